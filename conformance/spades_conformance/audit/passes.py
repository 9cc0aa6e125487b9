"""The cards passed after a nil in one recorded hand."""

from collections.abc import Sequence
from typing import NamedTuple

from spades_conformance.audit.bids import Auction
from spades_conformance.audit.holdings import Holdings, holds_what_it_gives, without
from spades_conformance.audit.notes import PlacedNotes
from spades_ref import Bid, Ruleset
from spades_ref.records import HandRecord, PassRecord
from spades_ref.rules import bidding
from spades_ref.rules.bidding import Pass


class _Exchanges(NamedTuple):
    """The passes of a hand, apart from exchanges that were declined or may have been."""

    due: list[Pass]
    made: list[PassRecord]
    untold: set[int]  # the seats of an optional exchange on which the record is silent

    def match(self, hand: HandRecord) -> bool:
        so_far = self.due if hand.plays else self.due[: len(self.made)]
        made = sorted((seat, len(cards)) for seat, cards in self.made)
        return made == sorted((each.giver, each.cards) for each in so_far)


def after_passing(notes: PlacedNotes, hand: HandRecord, dealt: Holdings, orders: list[Auction]) -> Holdings:
    """Judge the passes, and return what is known to be held at the first lead.

    `orders` is empty if the bids are not all known. Passes that the record leaves out make a hand unknown.
    """
    rules = notes.rules
    unknown: Holdings = [None] * rules.players
    if not orders:
        may_pass = hand.passes or any(bidding.exchanges(rules, [Bid(0, 0, blind)]) for blind in (False, True))
        return unknown if may_pass else dealt
    due = [bidding.exchanges(rules, order) for order in orders]
    if not hand.passes:
        givers = {each.giver for passes in due for each in passes}
        return [None if seat in givers else cards for seat, cards in enumerate(dealt)]
    readings = [_exchanges(rules, hand, passes) for passes in due]
    exchanges = next((each for each in readings if each.match(hand)), None)
    if exchanges is None:
        expected = _in_words(rules, [(each.giver, each.cards) for each in due[0]])
        made = _in_words(rules, sorted((seat, len(cards)) for seat, cards in hand.passes))
        notes.misfit("nil-exchange", "The bidding has ended.", expected, made)
        return unknown
    return _after_exchanges(notes, exchanges, dealt) or unknown


def _exchanges(rules: Ruleset, hand: HandRecord, due: list[Pass]) -> _Exchanges:
    exchanges = _Exchanges([], [*hand.passes], set())
    for offer, answer in zip(due[::2], due[1::2]):
        seats = (offer.giver, offer.taker)
        stated = [each for each in hand.passes if each.seat in seats]
        if not offer.may_be_declined(rules) or any(each.cards for each in stated):
            exchanges.due.extend((offer, answer))
        elif not stated:
            exchanges.untold.update(seats)
        else:
            exchanges.made[:] = [each for each in exchanges.made if each.seat not in seats]
    return exchanges


def _after_exchanges(notes: PlacedNotes, exchanges: _Exchanges, dealt: Holdings) -> Holdings | None:
    """Return the holdings once the passes are made; or None if a seat passes what it does not have."""
    held = [None if seat in exchanges.untold else cards for seat, cards in enumerate(dealt)]
    takers = {each.giver: each.taker for each in exchanges.due}
    unseen = {each.taker for each in exchanges.due if not each.is_seen_at_once(notes.rules)}
    for given in exchanges.made:
        seat, partner = given.seat, takers[given.seat]
        giver, taker = held[seat], held[partner]
        if giver is None or taker is None:
            held[seat] = held[partner] = None
            continue
        choice = dealt[seat] or () if seat in unseen else giver
        if not holds_what_it_gives(notes, "nil-exchange", "pass", given, choice):
            return None
        held[seat], held[partner] = without(giver, given.cards), (*taker, *given.cards)
    return held


def _in_words(rules: Ruleset, passes: Sequence[tuple[int, int]]) -> str:
    return ", ".join(f"{rules.seat_name(seat)} passes {count}" for seat, count in passes) or "no cards passed"
