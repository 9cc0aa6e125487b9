"""A Then step set against the engine."""

from collections.abc import Sequence
from typing import NamedTuple

from spades_conformance.running.route import Route


class Reading(NamedTuple):
    agrees: bool
    got: str


class Asking(NamedTuple):
    route: Route
    scores_before: Sequence[int]  # the hand
    thoroughly: bool
    clauses: Sequence[str]


def partly_seen(asking: Asking, reading: Reading) -> Reading | None:
    """Part of a step can fail it. To a thorough reader it cannot show that the step holds."""
    return None if reading.agrees and asking.thoroughly else reading
