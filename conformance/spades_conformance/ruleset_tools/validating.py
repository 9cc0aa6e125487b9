"""Checking several ruleset files at once."""

from collections.abc import Iterator, Sequence

from spades_conformance.common.printable import printable
from spades_ref import InputError, load_ruleset
from spades_ref.errors import Problem
from spades_ref.rulesets.options import OPTIONS


def validate(files: Sequence[str], settings: list[tuple[str, str]]) -> Iterator[str]:
    """Yield a line for each valid file, and then raise InputError with the problems of any others."""
    problems: list[Problem] = []
    for file in files:
        try:
            rules = load_ruleset(file, settings)
        except InputError as error:
            problems += error.problems
        else:
            yield printable(f"{file}: valid")
            for name in rules.differences(rules.parent) if rules.parent else ():
                if rules.is_idle(name) and name in rules.origins:
                    needs = " and ".join(need for need in OPTIONS[name].needs if not rules.holds(need))
                    yield printable(f'{rules.origins[name]}: note: "{name}" has no effect unless {needs}.')
    if problems:
        raise InputError(*dict.fromkeys(problems))
