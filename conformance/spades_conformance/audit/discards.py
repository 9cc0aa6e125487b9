"""The kitty of one recorded hand: who took it, and what was discarded."""

from collections.abc import Sequence

from spades_conformance.audit.bids import Auction, GameSoFar
from spades_conformance.audit.holdings import Holdings, holds_what_it_gives, without
from spades_conformance.audit.notes import PlacedNotes
from spades_conformance.scenarios.vocabulary import spell_cards
from spades_ref import Ruleset
from spades_ref.records import HandRecord
from spades_ref.rules import bidding, kitty


def takers_of(rules: Ruleset, dealer: int | None, orders: list[Auction], dealt: Holdings) -> Sequence[int]:
    """Return each seat that may be the one to take the kitty. `orders` is empty if bids are missing."""
    if not kitty.has_kitty(rules):
        return ()
    seats = range(rules.players)
    lacks_cards = kitty.taker_follows_cards(rules) and None in dealt
    if lacks_cards or (kitty.comes_after_bidding(rules) and not orders):
        return seats
    hands = [cards or () for cards in dealt]
    dealers = seats if dealer is None else [dealer]
    return sorted({kitty.taker(rules, each, order, hands) for each in dealers for order in orders or [()]})


def after_discarding(
    notes: PlacedNotes, hand: HandRecord, dealt: Holdings, takers: Sequence[int]
) -> Holdings:
    """Judge the discard, and return what is known to be held after it. One that is left out hides a hand."""
    rules, discard = notes.rules, hand.discard
    if discard is None:
        return [None if seat in takers else cards for seat, cards in enumerate(dealt)]
    held = [None if seat == discard.seat else cards for seat, cards in enumerate(dealt)]
    if discard.seat not in takers or len(discard.cards) != rules.left_over:
        names = " or ".join(map(rules.seat_name, takers))
        expected = f"{names} to take the kitty and discard {rules.left_over}" if takers else "no kitty"
        got = f"{rules.seat_name(discard.seat)} discards {spell_cards(discard.cards)}"
        notes.misfit("kitty", "The cards have been dealt.", expected, got)
    elif None not in dealt:
        hands = [cards or () for cards in dealt]
        with_kitty = (*hands[discard.seat], *kitty.kitty(rules, hands))
        if holds_what_it_gives(notes, "kitty", "discard", discard, with_kitty):
            held[discard.seat] = without(with_kitty, discard.cards)
    return held


def judge_blind_bids(notes: PlacedNotes, so_far: GameSoFar, auction: Auction, taker: int) -> None:
    """Note a blind bid that is ruled out only because this seat has taken the kitty, and so has looked."""
    rules = notes.rules
    for place, (seat, tricks, blind) in enumerate(auction):
        position = (rules, seat, auction[:place], so_far.scores_for_blind_bid(rules, seat))
        if not blind or tricks not in bidding.legal_blind_bids(*position):
            continue
        if seat == taker or tricks not in bidding.legal_blind_bids(*position, looked=[taker]):
            situation = f"{rules.seat_name(taker)} has taken the kitty, and so has looked."
            clause = "blind-bid" if tricks else "blind-nil"
            notes.misfit(clause, situation, f"no blind bid from {rules.seat_name(seat)}", "a blind bid")
