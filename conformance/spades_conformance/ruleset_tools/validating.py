"""Checking several ruleset files at once."""

from collections.abc import Iterator, Sequence

from spades_conformance.common.printable import printable
from spades_conformance.common.rulesets import load_and_warn
from spades_ref import InputError, Ruleset
from spades_ref.errors import Problem
from spades_ref.rulesets.options import OPTIONS, is_penalty


def validate(files: Sequence[str], settings: list[tuple[str, str]], stage: str | None) -> Iterator[str]:
    """Yield a line for each valid file, and then raise InputError with the problems of any others."""
    problems: list[Problem] = []
    for file in files:
        try:
            rules = load_and_warn(file, settings, stage)
        except InputError as error:
            problems += error.problems
        else:
            yield printable(f"{file}: valid")
            notes = [*_idle_changes(rules, rules.parent)] if rules.parent else []
            notes += [note for each in rules.stages.values() for note in _idle_changes(each, rules)]
            yield from map(printable, notes)
    if problems:
        raise InputError(*dict.fromkeys(problems))


def _idle_changes(rules: Ruleset, base: Ruleset) -> Iterator[str]:
    """Yield a note on each change from the base that has no effect."""
    for name in rules.differences(base):
        if rules.is_idle(name) and name in rules.origins:
            needs = " and ".join(need for need in OPTIONS[name].needs if not rules.holds(need))
            yield f'{rules.origins[name]}: note: "{name}" has no effect unless {needs}.'
        elif is_penalty(name) and name.endswith(".to_opponents") and rules[name]:
            tricks = name.replace(".to_opponents", ".tricks")
            if not rules[tricks]:
                yield f'{rules.origins[name]}: note: "{name}" has no effect unless {tricks} != 0.'
