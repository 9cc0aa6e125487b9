"""Where a game stood at each look that the referee took, so that wrong looks can be compared with right ones.

A mismatch has no right form of its own: nothing is noted when a played card leaves the hand, as it should.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from spades_conformance.facts.base import Account, Area, Fact, Judgment, spell_auction
from spades_conformance.facts.grounds import Clauses
from spades_conformance.facts.past import Past, standing_at
from spades_conformance.scenarios.moves import spell_move
from spades_conformance.scenarios.vocabulary import spell_cards
from spades_ref import Bid, Card, Move, Ruleset
from spades_ref.hand import Hand, Phase, Trick

# The table after a deal, a move or a refusal; the answer to an illegal move, or to a deal once the game is
# over; what a seat is shown; or what the computer player chooses.
Subject = Literal["deal", "move", "refusal", "illegal move", "late deal", "view", "choice"]
_RIGHT_ANSWERS = {
    "refusal": "no change",
    "illegal move": "refused",
    "late deal": "the deal refused",
    "view": "no card of another seat",
    "choice": "a legal move",
}


class Position(NamedTuple):
    """A hand at one moment."""

    phase: Phase
    dealer: int
    turn: int | None
    auction: tuple[Bid, ...]
    won: tuple[int, ...]  # by seat
    tricks: int  # that are finished
    last_trick: Trick | None
    trick: tuple[Card, ...]
    broken: bool
    held: tuple[Card, ...]  # by the seat that tries to move or looks, or else by the one whose turn it is
    has_looked: bool  # the same seat, at its cards
    has_given_cards: bool  # some seat has passed or discarded

    @classmethod
    def of(cls, hand: Hand, seat: int | None) -> "Position":
        played = hand.played
        return cls(
            hand.phase,
            hand.dealer,
            hand.turn,
            tuple(hand.auction),
            tuple(hand.tricks),
            len(played),
            played[-1] if played else None,
            tuple(hand.trick),
            hand.broken,
            tuple(hand.held[seat]) if seat is not None and 0 <= seat < len(hand.held) else (),
            seat in hand.looked,
            any(hand.parted_with),
        )


def spell_turn_of_the_player(at: Position, rules: Ruleset) -> str:
    """Return in words what the computer player is to choose, and from which cards."""
    name, held = rules.seat_name(at.turn or 0), spell_cards(at.held)
    return f"The computer player is to {at.phase} for {name}, holding {held}."


@dataclass(slots=True, unsafe_hash=True)
class Inspection(Fact):
    """One look at the table. At a deal, `position` is the end of the hand before, if there was one."""

    area: ClassVar[Area] = "shown"
    subject: Subject
    past: Past
    seed: int  # of the game
    position: Position | None
    seat: int | None = None  # that deals, moves or looks
    move: Move | None = None
    forbidden_by: str | None = None
    given: tuple[tuple[Card, ...], ...] = ()  # the hands of a deal, unless the engine is to shuffle
    not_kept: Clauses = ()  # the clauses that were broken in it, or that it no longer judged

    def judge(self, rules: Ruleset) -> Judgment:
        return Judgment(not self.not_kept, self.not_kept)

    def describe(self, rules: Ruleset) -> Account:
        """Return a right inspection in words. A wrong one is told by its violations."""
        answer = _RIGHT_ANSWERS.get(self.subject, "the right state")
        return Account(self._situation(rules), answer, answer)

    def size(self) -> int:
        return self.past.hands + (self.position.tricks if self.position else 0)

    def _situation(self, rules: Ruleset) -> str:
        at, name = self.position, rules.seat_name
        if self.subject == "late deal":
            scores = " to ".join(map(str, standing_at(rules, self.past).scores))
            return f"The game has ended at {scores}, and another hand is dealt."
        if at is None or self.subject == "deal":
            return f"Hand {self.past.hands + 1} is dealt." + (
                f" {name(at.dealer)} dealt the last." if at else ""
            )
        if self.subject == "choice":
            return spell_turn_of_the_player(at, rules)
        does = spell_move(rules, self.move) if self.move else f"{name(self.seat or 0)} looks at the table"
        if self.subject != "move":
            turn = "Nobody" if at.turn is None else name(at.turn)
            bids = f"{spell_auction(rules, at.auction)}. " * bool(at.phase == "bid" and at.auction)
            where = f" in trick {at.tricks + 1}" * (at.phase == "play")
            where += f", after {spell_cards(at.trick)}" * bool(at.trick)
            refused = ", which is refused" * (self.subject == "refusal")
            return f"{bids}{turn} is to move{where}, and {does}{refused}."
        if at.trick:
            return f"{does}, and trick {at.tricks + 1} is {spell_cards(at.trick)} so far."
        if last := at.last_trick:
            return f"{name(last.seats[0])} leads, and trick {at.tricks} is {spell_cards(last.cards)}."
        is_bid = self.move and self.move.kind in ("bid", "blind_bid")
        return f"{spell_auction(rules, at.auction) if is_bid else does}."
