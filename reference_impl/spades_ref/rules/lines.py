"""One line of a score."""

from typing import NamedTuple


class Line(NamedTuple):
    clause: str
    points: int
    label: str
    bags: int = 0

    def __str__(self) -> str:
        return f"{self.points:+} {'for ' * self.label[0].isdigit()}{self.label}"


def count(number: int, noun: str) -> str:
    """Return a number with its noun, for a label."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
