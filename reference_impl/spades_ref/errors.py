"""The two ways to be wrong: an illegal move, and input that cannot be used."""

from collections.abc import Iterable
from typing import NamedTuple


class IllegalMove(Exception):
    """A move or a deal that the rules refuse. `clause` is the id of the clause that refuses it."""

    def __init__(self, clause: str, reason: str) -> None:
        super().__init__(clause, reason)
        self.clause = clause
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.clause}: {self.reason}"


class Place(NamedTuple):
    """A place in a file. Lines and columns count from 1, and 0 is unknown."""

    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part)


class Problem(NamedTuple):
    place: Place
    cause: str

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


class InputError(ValueError):
    """A file or a setting that cannot be used, with every problem found in it."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    @classmethod
    def at(cls, place: Place, cause: str) -> "InputError":
        return cls(Problem(place, cause))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Return a sentence that suggests the nearest known word, or nothing when none is near."""
    from difflib import get_close_matches

    nearest = get_close_matches(word[:200], list(known), n=1)
    return f' Did you mean "{nearest[0]}"?' if nearest else ""
