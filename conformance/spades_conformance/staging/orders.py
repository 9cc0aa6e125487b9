"""What a deal is asked to bring about, and the deal that does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from spades_ref import Card, Ruleset
from spades_ref.hand import Hand
from spades_ref.rules.scoring import Standing

Play = tuple[int, Card]


class Deal(NamedTuple):
    hands: list[list[Card]]
    tricks: list[list[Play]]  # the made-up ones, each in the order played

    def turned(self, places: int) -> "Deal":
        seats = len(self.hands)
        tricks = [_turned(trick, places, seats) for trick in self.tricks]
        return Deal(self.hands[-places:] + self.hands[:-places], tricks)


def _turned(plays: Sequence[Play], places: int, seats: int) -> list[Play]:
    return [((seat + places) % seats, card) for seat, card in plays]


@dataclass
class DealOrder:
    """What a deal must bring about: `count` tricks, and then the stated position."""

    count: int
    first_leader: int | None  # None where the cards decide
    winners: Sequence[int] = ()  # in any order
    next_leader: int | None = None
    broken: bool | None = None
    holds: Mapping[int, Sequence[Card]] = field(default_factory=dict)
    plays: Sequence[Play] = ()
    also_holds: Sequence[Play] = ()

    def __hash__(self) -> int:
        return hash((self.count, self.next_leader, *self.plays, *self.winners))

    def turned(self, places: int, seats: int) -> "DealOrder":
        first, then = (
            None if seat is None else (seat + places) % seats
            for seat in (self.first_leader, self.next_leader)
        )
        winners = sorted((seat + places) % seats for seat in self.winners)
        holds = {(seat + places) % seats: cards for seat, cards in self.holds.items()}
        plays, also = (_turned(cards, places, seats) for cards in (self.plays, self.also_holds))
        return DealOrder(self.count, first, winners, then, self.broken, holds, plays, also)

    def stated(self, seats: int) -> list[list[Card]]:
        cards = [[card for holder, card in self.plays if holder == seat] for seat in range(seats)]
        for seat, held in self.holds.items():
            cards[seat] = list(held)
        for seat, card in self.also_holds:
            if not any(card in held for held in cards):
                cards[seat].append(card)
        return cards


def at_first_lead(rules: Ruleset, hands: Sequence[Sequence[Card]]) -> Hand:
    """Return the reference's hand with these cards, for trying plays on with no bidding."""
    hand = Hand(rules, 0, Standing.start(rules))
    hand.held = [*map(list, hands)]  # not dealt, so that no seat takes what is left over
    return hand
