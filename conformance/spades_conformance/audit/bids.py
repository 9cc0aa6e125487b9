"""The bidding of one recorded hand, whose order the record may leave out."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from spades_conformance.audit.holdings import Holdings
from spades_conformance.audit.notes import PlacedNotes
from spades_conformance.facts.choices import BidChoice
from spades_ref import Bid, Ruleset
from spades_ref.records import HandRecord
from spades_ref.rules import bidding

Auction = tuple[Bid, ...]

_FAR_AHEAD = 10**6


class GameSoFar(NamedTuple):
    """What the game so far says of a hand."""

    dealer: int | None
    first_hand: bool | None  # of its game; None if that is unknown
    scores: tuple[int, ...] | None

    def scores_for_blind_bid(self, rules: Ruleset, seat: int) -> tuple[int, ...]:
        """Return the scores. Where they are unknown, the side may be as far behind as any rule asks."""
        own = rules.side_of(seat)
        return self.scores or tuple(0 if side == own else _FAR_AHEAD for side in range(rules.sides))


@lru_cache(maxsize=64)
def open_readings(rules: Ruleset, *options: str) -> list[Ruleset]:
    """Return the ruleset under each permitted value of these options, itself first."""
    values = [dict.fromkeys((rules[name], *rules.open.get(name, ()))) for name in options]
    return [rules.varied(dict(zip(options, chosen))) for chosen in product(*values)]


def is_whole(rules: Ruleset, auction: Auction) -> bool:
    return len(auction) == rules.players or not bidding.yet_to_bid(rules, auction, 0)


def orders_of(rules: Ruleset, hand: HandRecord, dealer: int | None) -> list[Auction]:
    """Return the stated bids, in each order that they may have been made in."""
    if hand.bids is None:
        return []
    if hand.first_bidder is not None:
        firsts = [hand.first_bidder]
    elif dealer is not None:
        firsts = [bidding.first_bidder(each, dealer) for each in open_readings(rules, "bidding.first")]
    else:
        firsts = list(range(rules.players))
    bids = [None if bid is None else Bid(seat, bid, seat in hand.blind) for seat, bid in enumerate(hand.bids)]
    orders = [tuple([bid for seat in rules.round_from(first) if (bid := bids[seat])]) for first in firsts]
    orders = [order for order in dict.fromkeys(orders) if order]
    if hand.blind:  # a side's blind bid ends its bidding, so a partner's bid came before it
        orders = [order for order in orders if not _bid_too_many(rules, _turns(order))] or orders
    return orders


def judge_bids(
    notes: PlacedNotes, so_far: GameSoFar, orders: list[Auction], dealt: Holdings
) -> list[Auction]:
    """Judge the bids, and return the orders that have the fewest illegal ones."""
    rules = notes.rules
    if not orders or not orders[0]:
        return orders
    legal = _is_plainly_legal(rules, orders[0], dealt)
    if len(orders) > 1 and not (legal and bidding.bids_add_up(rules)):
        errors = [
            sum(not bid.judge(rules).ok for bid in _choices(rules, so_far, each, dealt)) for each in orders
        ]
        orders = [order for order, count in zip(orders, errors) if count == min(errors)]
    for choice in _choices(rules, so_far, orders[0], dealt) if notes.thorough or not legal else ():
        if choice.blind and so_far.scores is None and choice.judge(rules).ok:
            continue
        # A bid out of range leaves nothing that its partner's could be held to.
        if not notes.chose(choice) and not 0 <= choice.allowed[0] <= rules.tricks:
            break
        notes.credits.add("bid-range")
    return orders


def _is_plainly_legal(rules: Ruleset, auction: Auction, dealt: Holdings) -> bool:
    return all(
        not blind
        and 0 <= tricks <= rules.tricks
        and bidding.bid_refusals(rules, seat, dealt[seat] or (), auction[:place])[tricks] is None
        for place, (seat, tricks, blind) in enumerate(auction)
    )


def _choices(rules: Ruleset, so_far: GameSoFar, auction: Auction, dealt: Holdings) -> list[BidChoice]:
    """Return the bids that the record says enough to judge."""
    whole, by_cards = is_whole(rules, auction), bidding.bids_follow_cards(rules)
    choices = []
    for place, (seat, tricks, blind) in enumerate(auction):
        cards = dealt[seat]
        scores = so_far.scores_for_blind_bid(rules, seat) if blind else so_far.scores or ()
        # With bids missing, those before this one may have been others.
        enough = cards is not None if by_cards and not blind else whole or not place
        if enough or not 0 <= tricks <= rules.tricks:
            held = tuple(cards or ())
            choices.append(BidChoice(seat, (tricks,), (), False, held, auction[:place], scores, blind))
    return choices


def is_bid_once(notes: PlacedNotes, first_hand: bool, auction: Auction) -> bool:
    """Return whether there are no more bids than there should be."""
    rules = notes.rules
    if first_hand and bidding.is_unbid(rules, 0):
        notes.misfit("unbid-hand", "The game's first hand is dealt.", "no bidding", "bids")
        return False
    if extra := _bid_too_many(rules, _turns(auction)):
        name = rules.seat_name(extra[0])
        notes.misfit("bid-once", f"{name}'s side has made its bid.", f"no bid from {name}", "a bid")
    return not extra


def _turns(auction: Auction) -> tuple[tuple[int, bool], ...]:
    return tuple([(seat, tricks > 0 and blind) for seat, tricks, blind in auction])


@lru_cache(maxsize=256)
def _bid_too_many(rules: Ruleset, turns: tuple[tuple[int, bool], ...]) -> list[int]:
    """Return the seats that bid with no turn, given each bidder and whether it bid a blind contract."""
    auction = [Bid(seat, 1, blind) for seat, blind in turns]
    return [
        bid.seat
        for place, bid in enumerate(auction)
        if place and bid.seat not in bidding.yet_to_bid(rules, auction[:place], bid.seat)
    ]
