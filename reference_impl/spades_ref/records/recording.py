"""A game that keeps its own record."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from spades_ref.cards import Card
from spades_ref.game import Game
from spades_ref.hand import Hand, Move
from spades_ref.records.model import GameRecord, HandRecord, PassRecord, TrickRecord
from spades_ref.rules.penalties import Offence
from spades_ref.ruleset_files.loading import load_ruleset, shipped_rulesets
from spades_ref.rulesets.ruleset import Ruleset


class RecordedGame(Game):
    """A `Game` whose `record()` gives, at any moment, all that has happened."""

    def __init__(self, rules: Ruleset | None = None, **settings: Any) -> None:
        super().__init__(rules, **settings)
        self._start = self.standing
        self._earlier: list[HandRecord] = []
        self._noted = HandRecord()  # what the hand under way does not keep for itself

    def deal(self, hands: Sequence[Sequence[Card]] = (), *, stock: Sequence[Card] = ()) -> None:
        last = self._this_hand()
        super().deal(hands, stock=stock)
        self._earlier += last
        self._noted = HandRecord()
        self._note_deal()

    def move(self, move: Move) -> None:
        super().move(move)
        if move.kind == "pass":
            self._noted.passes += (PassRecord(move.seat, tuple(move.cards)),)
        elif move.kind == "discard":
            self._noted.discard = PassRecord(move.seat, tuple(move.cards))
        elif move.kind == "redeal":
            self._noted.redeal = move.seat
        elif move.kind == "draw":
            self._note_deal()

    def record_offence(self, side: int, name: str) -> None:
        super().record_offence(side, name)
        self._noted.offences += (Offence(side, name),)

    def call_time(self) -> None:
        super().call_time()
        self._noted.time_called = True

    def record(self, name: str = "") -> GameRecord:
        shipped = _nearest_shipped(self.rules)
        return GameRecord(
            hands=(*self._earlier, *self._this_hand()),
            name=name,
            ruleset=shipped.name,
            options=self.rules.differences(shipped),
            start_scores=self._start.scores if any(self._start.scores) else None,
            start_bags=self._start.bags if any(self._start.bags + self._start.scores) else None,
            over=self.outcome.over,
            winner=self.outcome.winner,
        )

    def _note_deal(self) -> None:
        if self.hand and self.hand.phase != "draw":
            dealt = self.hand.dealt or self.hand.held  # the draw deals no hands
            self._noted.deal = tuple(tuple(self.rules.deck.sorted(cards)) for cards in dealt)

    def _this_hand(self) -> list[HandRecord]:
        hand = self.hand
        if hand is None:
            return []
        record = replace(
            self._noted,
            dealer=hand.dealer,
            first_bidder=hand.auction[0].seat if hand.auction else None,
            bids=tuple(hand.bids) if hand.auction else None,
            blind=tuple(bid.seat for bid in hand.auction if bid.blind),
            plays=_plays(hand),
        )
        if hand.phase == "scored":
            record.tricks = tuple(hand.tricks)
            record.points = tuple(side.points for side in self.last_score)
            record.scores, record.bags = self.scores, self.bags
        return [record]


def _plays(hand: Hand) -> tuple[TrickRecord, ...]:
    finished = tuple(TrickRecord(trick.cards, trick.seats[0], trick.winner) for trick in hand.played)
    return (*finished, TrickRecord(tuple(hand.trick), hand.trick_seats[0])) if hand.trick else finished


def _nearest_shipped(rules: Ruleset) -> Ruleset:
    """Return the shipped ruleset that this one extends, so that a record need name no file."""
    ancestor: Ruleset | None = rules
    while ancestor and ancestor.name not in shipped_rulesets():
        ancestor = ancestor.parent
    return load_ruleset(ancestor.name if ancestor else "classic")
