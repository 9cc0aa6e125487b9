"""Checking several ruleset files at once."""

from collections.abc import Iterator, Sequence

from spades_conformance.printable import printable
from spades_ref import InputError, load_ruleset
from spades_ref.errors import Problem


def validate(files: Sequence[str], settings: list[tuple[str, str]]) -> Iterator[str]:
    """A line for each valid file. After the last, raises InputError with the problems of all the others."""
    problems: list[Problem] = []
    for file in files:
        try:
            load_ruleset(file, settings)
        except InputError as error:
            problems += error.problems
        else:
            yield printable(f"{file}: valid")
    if problems:
        raise InputError(*dict.fromkeys(problems))
