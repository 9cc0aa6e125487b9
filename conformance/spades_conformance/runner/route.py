"""What a story needs from a way into the engine, and how a run can stop short."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from spades_conformance.protocol.replies import Shown
from spades_conformance.referee.notes import Notes
from spades_conformance.staging.script import Moves
from spades_ref import Card, Move, Ruleset
from spades_ref.hand import Hand
from spades_ref.rules.scoring import Standing

SHUNNED = "the engine keeps hanging or dying in such cases"
TIE_NOT_SHOWN = "the engine does not show whether a tie ended the game"


class Derailed(Exception):
    """Moves sent ahead met something unexpected, so the case must be run again one move at a time."""


class Route(Protocol):
    rules: Ruleset
    notes: Notes
    strayed: bool  # it played something other than what the story states

    @property
    def hand(self) -> Hand | None: ...

    @property
    def standing(self) -> Standing: ...

    @property
    def shown(self) -> Shown:
        """The engine's account of this moment, in the fields of `state`."""

    @property
    def trick_winner(self) -> int | None: ...

    def play(self, run: Moves) -> None: ...

    def allows(self, moves: Sequence[Move], thoroughly: bool) -> dict[Move, bool]:
        """Return the engine's answer for each of the moves that can be put to it. The table is unchanged."""

    def view(self, seat: int) -> list[Card] | None: ...


class StepResult(NamedTuple):
    """Whether the engine agrees with a Then step, and what it showed."""

    agrees: bool
    got: str = ""


class StepContext(NamedTuple):
    """Where a Then step is checked."""

    route: Route
    scores_before: Sequence[int]  # the hand
    thoroughly: bool
    clauses: Sequence[str]  # the case's

    def partly_seen(self, result: StepResult) -> StepResult | None:
        """Return the result of seeing part of a step, which can fail it, but not pass it `thoroughly`."""
        return None if result.agrees and self.thoroughly else result
