"""What a story needs from a way into the engine, and how a run can stop short."""

from collections.abc import Sequence
from typing import Literal, Protocol

from spades_conformance.protocol.messages import Message
from spades_conformance.referee.ledger import Notes
from spades_conformance.staging.script import Moves
from spades_ref import Card, Move, Ruleset
from spades_ref.hand import Hand
from spades_ref.rules.scoring import Standing

CaseStatus = Literal["passed", "failed", "broke", "unsupported", "blocked"]
SHUNNED = "the engine keeps hanging or dying in such cases"
TIE_NOT_SHOWN = "the engine does not show whether a tie ended the game"


class Stop(Exception):
    """The case can go no further on this engine."""

    def __init__(self, status: CaseStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status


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
    def shown(self) -> Message:
        """The engine's account of this moment, in the fields of `state`."""

    @property
    def trick_winner(self) -> int | None: ...

    def play(self, run: Moves) -> None: ...

    def allows(self, moves: Sequence[Move], thoroughly: bool) -> dict[Move, bool]:
        """The engine's answer for each of the moves that can be put to it. The table stays as it is."""

    def view(self, seat: int) -> list[Card] | None: ...
