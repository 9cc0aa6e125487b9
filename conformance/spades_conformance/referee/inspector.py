"""Making the inspection that goes with each of the referee's looks at the table."""

from typing import NamedTuple

from spades_conformance.facts.grounds import Clauses
from spades_conformance.facts.inspections import Inspection, Position, Subject
from spades_conformance.facts.past import Past
from spades_conformance.protocol.requests import Request
from spades_conformance.referee.crashes import after_move
from spades_ref import Move
from spades_ref.hand import Hand


class Inspector(NamedTuple):
    """Where a game stands, before the referee has judged the engine's last reply."""

    past: Past
    seed: int
    hand: Hand | None
    unjudged: Clauses  # as in `HandReferee`

    def of_deal(self, request: Request, dealer: int) -> Inspection:
        given = tuple(map(tuple, request.fields.get("hands", ())))
        return Inspection("deal", self.past, self.seed, self._position(), dealer, given=given)

    def of_late_deal(self) -> Inspection:
        """Return the inspection of the answer to a deal in a game that has ended."""
        return Inspection("late deal", self.past, self.seed, None)

    def of_view(self, request: Request) -> Inspection:
        seat = request.fields["seat"]
        return Inspection("view", self.past, self.seed, self._position(seat), seat)

    def of_choice(self) -> Inspection:
        """Return the inspection of the computer player's choice for the seat whose turn it is."""
        at = self._position()
        return Inspection("choice", self.past, self.seed, at, at.turn if at else None)

    def of_move(self, move: Move) -> Inspection:
        """Return the inspection of the state after a move that has been made."""
        return Inspection(
            "move", self.past, self.seed, self._position(), move.seat, move, not_kept=self.unjudged
        )

    def of_attempt(self, subject: Subject, move: Move, forbidden_by: str | None) -> Inspection:
        """Return the inspection of the answer to a move that is not made, or of the state after that."""
        return Inspection(
            subject, self.past, self.seed, self._position(move.seat), move.seat, move, forbidden_by
        )

    def of_unanswered(self, move: Move, forbidden_by: str | None) -> Inspection:
        """Return the inspection that a move would have had, if the engine had not broken on it."""
        if forbidden_by or self.hand is None:
            return self.of_attempt("illegal move", move, forbidden_by)
        return self._replace(hand=after_move(self.hand, move)).of_move(move)

    def _position(self, seat: int | None = None) -> Position | None:
        hand = self.hand
        return Position.of(hand, hand.turn if seat is None else seat) if hand else None
