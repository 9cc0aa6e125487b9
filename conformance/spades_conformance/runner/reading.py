"""A Then step set against the engine."""

from collections.abc import Sequence
from typing import NamedTuple

from spades_conformance.runner.route import Route


class StepResult(NamedTuple):
    agrees: bool
    got: str


class StepContext(NamedTuple):
    route: Route
    scores_before: Sequence[int]  # the hand
    thoroughly: bool
    clauses: Sequence[str]


def partly_seen(context: StepContext, result: StepResult) -> StepResult | None:
    """Part of a step can fail it. To a thorough reader it cannot show that the step holds."""
    return None if result.agrees and context.thoroughly else result
