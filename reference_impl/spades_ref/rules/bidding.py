"""The bidding: who bids, what they may say, and the contracts that result."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from spades_ref.cards import SPADES, Card
from spades_ref.rulesets.ruleset import Ruleset


class Bid(NamedTuple):
    seat: int
    tricks: int
    blind: bool = False


Auction = Sequence[Bid]  # the bids so far, in the order made
Refusals = tuple[str | None, ...]  # for each bid from 0 to all the tricks, the clause that refuses it


def is_unbid(rules: Ruleset, hands_scored: int) -> bool:
    """Return whether the next hand has no bidding, as a game's first has none at some tables."""
    return hands_scored == 0 and rules["bidding.first_hand"] == "unbid"


def first_bidder(rules: Ruleset, dealer: int) -> int:
    return dealer if rules["bidding.first"] == "dealer" else rules.after(dealer)


def dealer_opened_by(rules: Ruleset, seat: int) -> int:
    """Return the dealer under whom this seat bids first."""
    return next(dealer for dealer in range(rules.players) if first_bidder(rules, dealer) == seat)


def bids_follow_cards(rules: Ruleset) -> bool:
    """Return whether the spades that a seat holds decide what it may bid."""
    return rules["bidding.mode"] in ("mirror", "whiz")


def bids_add_up(rules: Ruleset) -> bool:
    """Return whether each seat's bid adds to its side's contract, so that their order cannot change it."""
    return bool(rules["bidding.form"] == "each")


def yet_to_bid(rules: Ruleset, auction: Auction, start: int) -> list[int]:
    """Return the seats still to bid, in order from `start`. One bid may speak for a whole side."""
    one_a_side = rules["bidding.form"] == "side"
    waiting = rules.round_from(start)
    if one_a_side:
        del waiting[rules.sides :]
    for seat, tricks, blind in auction:
        if one_a_side or (blind and tricks and not rules.blind_by_seat):
            waiting = [other for other in waiting if rules.side_of(other) != rules.side_of(seat)]
        elif seat in waiting:
            waiting.remove(seat)
    return waiting


def is_nil(rules: Ruleset, tricks: int) -> bool:
    return tricks == 0 and rules["bidding.zero"] == "nil"


def nil_bidders(rules: Ruleset, auction: Auction) -> list[int]:
    """Return the seats that have bid nil, in the order that they did."""
    return [bid.seat for bid in auction if is_nil(rules, bid.tricks)]


def side_bids(rules: Ruleset, auction: Auction, side: int) -> tuple[int, ...]:
    sides = rules.sides
    return tuple([bid.tricks for bid in auction if bid.seat % sides == side])


def binding_bids(rules: Ruleset, auction: Auction, side: int) -> list[Bid]:
    """Return the bids that make up a side's contract, which no nil does.

    A side's last bid is the whole of it where the second binds. So is its blind bid, where that may
    follow a partner's bid.
    """
    bids = [bid for bid in auction if bid.seat % rules.sides == side and not is_nil(rules, bid.tricks)]
    if rules["blind_bid.unseen_by"] == "bidder":
        bids = [bid for bid in bids if is_side_blind_bid(rules, bid)] or bids
    return bids[-1:] if rules["bidding.form"] == "second_binds" else bids


def is_side_blind_bid(rules: Ruleset, bid: Bid) -> bool:
    """Return whether the bid is a blind one for the side's whole contract."""
    return bid.blind and bid.tricks > 0 and not rules.blind_by_seat


def contract(rules: Ruleset, bids: Sequence[int]) -> int:
    """Return a side's contract: its bids add up, or the last that is not nil binds the side."""
    if rules["bidding.form"] == "second_binds":
        return next((bid for bid in reversed(bids) if not is_nil(rules, bid)), 0)
    return sum(bids)


def side_contract(rules: Ruleset, auction: Auction, side: int) -> int:
    """Return the contract that the auction gives a side."""
    return sum([bid.tricks for bid in binding_bids(rules, auction, side)])


def table_total(rules: Ruleset, auction: Auction) -> int:
    return sum(side_contract(rules, auction, side) for side in range(rules.sides))


def is_barred_total(rules: Ruleset, auction: Auction) -> bool:
    """Return whether the contracts come to all the tricks, at a table that bars that."""
    return bool(rules["bidding.total_not_all"]) and table_total(rules, auction) == rules.tricks


def is_thrown_in(rules: Ruleset, auction: Auction) -> bool:
    """Return whether the hand is thrown in, as it is when too little is bid."""
    least = rules["bidding.total_min"]
    return least is not None and table_total(rules, auction) < least


def legal_bids(rules: Ruleset, seat: int, hand: Sequence[Card], auction: Auction) -> list[int]:
    """Return what the seat may bid, having looked at its hand."""
    return [*_unrefused(bid_refusals(rules, seat, hand, auction))]


@lru_cache(maxsize=1024)
def _unrefused(refusals: Refusals) -> list[int]:
    return [bid for bid, clause in enumerate(refusals) if clause is None]


def bid_refusals(rules: Ruleset, seat: int, hand: Sequence[Card], auction: Auction) -> Refusals:
    if bids_follow_cards(rules):
        spades = len(rules.deck.of_suit(hand, SPADES))
        allowed = (spades, 0) if rules["bidding.mode"] == "whiz" else (spades,)
        return tuple(None if bid in allowed else "bid-mode" for bid in _every_bid(rules))
    refusals = _side_refusals(rules, side_bids(rules, auction, rules.side_of(seat)))
    return _bar_total_of_all(rules, seat, auction, refusals, blind=False)


def _every_bid(rules: Ruleset) -> range:
    return range(rules.tricks + 1)


def bidders_a_side(rules: Ruleset) -> int:
    return 1 if rules["bidding.form"] == "side" else rules.players // rules.sides


@lru_cache(maxsize=4096)
def _side_refusals(rules: Ruleset, partners: tuple[int, ...]) -> Refusals:
    return tuple(_side_refusal(rules, partners, bid) for bid in _every_bid(rules))


def _side_refusal(rules: Ruleset, partners: tuple[int, ...], bid: int) -> str | None:
    return (
        _range_refusal(rules, bid)
        or _nil_refusal(rules, partners, bid)
        or _size_refusal(rules, partners, bid)
    )


def _range_refusal(rules: Ruleset, bid: int) -> str | None:
    if bid == 0:
        return "bid-range" if rules["bidding.zero"] == "illegal" else None
    return None if rules["bidding.min"] <= bid <= rules.highest_bid else "bid-range"


def _nil_refusal(rules: Ruleset, partners: tuple[int, ...], bid: int) -> str | None:
    """Return the clause that bars this nil, or this bid beside a nil, or None.

    In suicide the second partner takes the other role. Elsewhere a second nil may be barred.
    """
    if rules["bidding.mode"] == "suicide":
        return "bid-mode" if partners and (partners[0] == 0) == (bid == 0) else None
    return "both-nil" if is_nil(rules, bid) and 0 in partners and rules["nil.both"] == "illegal" else None


def _size_refusal(rules: Ruleset, partners: tuple[int, ...], bid: int) -> str | None:
    """Return the clause that bars a bid by its side's limits, or None.

    The side's last bid must leave its contract within the limits, and an earlier one must let it.
    """
    if rules["bidding.team_min"] is None and rules["bidding.team_max"] is None:
        return None
    bids = (*partners, bid)
    if len(bids) >= bidders_a_side(rules):
        return _contract_refusal(rules, contract(rules, bids))
    replies = set()
    for reply in _every_bid(rules):
        replies.add(_side_refusal(rules, bids, reply))
        if None in replies:
            return None
    return "contract-min" if "contract-min" in replies else "contract-cap"


def _contract_refusal(rules: Ruleset, size: int) -> str | None:
    if size < (rules["bidding.team_min"] or 0):
        return "contract-min"
    cap = rules["bidding.team_max"]
    return "contract-cap" if cap is not None and size > cap else None


def side_refusal(rules: Ruleset, auction: Auction, side: int) -> str | None:
    """Return the clause that bars every way for a side to bid its contract and its nils, or None.

    This needs no partner's share of the contract. A bid that goes by the cards or the scores is let pass.
    """
    own = [bid for bid in auction if rules.side_of(bid.seat) == side]
    if bids_follow_cards(rules) or any(is_side_blind_bid(rules, bid) for bid in own):
        return None
    return _refusal_of_every_way(rules, side_contract(rules, own, side), len(nil_bidders(rules, own)))


@lru_cache(maxsize=1024)
def _refusal_of_every_way(rules: Ruleset, size: int, nils: int) -> str | None:
    clauses = Counter(
        next(filter(None, (_side_refusal(rules, bids[:turn], bid) for turn, bid in enumerate(bids))), None)
        for bids in product(_every_bid(rules), repeat=bidders_a_side(rules))
        if contract(rules, bids) == size and sum(is_nil(rules, bid) for bid in bids) == nils
    )
    return (
        None
        if None in clauses
        else _contract_refusal(rules, size) or max(clauses, key=clauses.__getitem__, default="bid-range")
    )


def _bar_total_of_all(
    rules: Ruleset, seat: int, auction: Auction, refusals: Refusals, blind: bool
) -> Refusals:
    """Return the refusals with the bar on a total of all the tricks added.

    The last bid may not make the total all the tricks, unless a seat that has looked has no other.
    """
    if not rules["bidding.total_not_all"]:
        return refusals

    def makes_all(bid: int) -> bool:
        after = [*auction, Bid(seat, bid, blind)]
        return table_total(rules, after) == rules.tricks and not yet_to_bid(rules, after, seat)

    barred = [clause or ("total-not-all" if makes_all(bid) else None) for bid, clause in enumerate(refusals)]
    return tuple(barred) if blind or None in barred else refusals


def greatest_contract(rules: Ruleset, partners: tuple[int, ...] = ()) -> int | None:
    """Return the most that a side can bid within the limits; None if it cannot bid at all."""
    if len(partners) == bidders_a_side(rules):
        return contract(rules, partners)
    legal = _unrefused(_side_refusals(rules, partners))
    sizes = [greatest_contract(rules, (*partners, bid)) for bid in {*legal[:1], *legal[-1:]}]
    return max((size for size in sizes if size is not None), default=None)


def legal_blind_bids(
    rules: Ruleset, seat: int, auction: Auction, scores: Sequence[int], looked: Collection[int] = ()
) -> list[int]:
    """Return what a seat that has not looked may bid: blind nil, or a number of tricks.

    `looked` is the seats that have seen their cards. Those that have bid need not be among them.
    """
    if rules["blind_nil.points"] is None and rules["blind_bid.min"] is None:
        return []
    side = rules.side_of(seat)
    behind = max(scores) - scores[side]
    partners = side_bids(rules, auction, side)
    refusals: list[str | None] = ["blind-nil", *["blind-bid"] * rules.tricks]
    if _offers(rules, "blind_nil", "points", behind) and not _has_its_blind_nils(rules, auction, side):
        refusals[0] = None if rules["bidding.mode"] == "whiz" else _side_refusal(rules, partners, 0)
    has_looked = bool(partners) or any(rules.side_of(other) == side for other in looked)
    is_too_late = has_looked and rules["blind_bid.unseen_by"] == "side" and not rules.blind_by_seat
    if _offers(rules, "blind_bid", "min", behind) and not is_too_late:
        for bid in _blind_range(rules):
            is_own = rules.blind_by_seat
            refusals[bid] = _side_refusal(rules, partners, bid) if is_own else _contract_refusal(rules, bid)
    if rules["bidding.mode"] == "whiz":
        return [*_unrefused(tuple(refusals))]
    return [*_unrefused(_bar_total_of_all(rules, seat, auction, tuple(refusals), blind=True))]


def _has_its_blind_nils(rules: Ruleset, auction: Auction, side: int) -> bool:
    """Return whether the side has bid as many blind nils as the table allows."""
    count = sum(bid.blind and not bid.tricks for bid in auction if rules.side_of(bid.seat) == side)
    return rules["blind_nil.per_side"] is not None and count >= rules["blind_nil.per_side"]


def _blind_range(rules: Ruleset) -> range:
    highest = rules.highest_bid if bidders_a_side(rules) == 1 else rules.tricks
    least = max(rules["blind_bid.min"], rules["bidding.min"])
    return range(least, min(highest, rules["blind_bid.max"] or highest) + 1)


def has_blind_score(rules: Ruleset, tricks: int) -> bool:
    """Return whether the rules give a score to a blind bid of this many tricks."""
    return rules["blind_bid.min" if tricks else "blind_nil.points"] is not None


def _offers(rules: Ruleset, group: str, switch: str, behind: int) -> bool:
    option = f"{group}.{switch}"
    return rules[option] is not None and not rules.is_idle(option) and behind >= rules[f"{group}.behind_by"]


class Pass(NamedTuple):
    giver: int
    taker: int
    cards: int
    is_return: bool = False  # the partner's, which ends an exchange

    def may_be_declined(self, rules: Ruleset) -> bool:
        """Return whether the giver may pass no cards, which calls the exchange off."""
        return rules["nil.exchange_optional"] and not self.is_return

    def is_seen_at_once(self, rules: Ruleset) -> bool:
        """Return whether the taker gets the cards now, and not only after passing its own."""
        return self.is_return or rules["nil.exchange_order"] == "in_turn"


def exchanges(rules: Ruleset, auction: Auction) -> list[Pass]:
    """Return the passes that are due, in order.

    A side's only nil bidder passes cards to its next partner, who then passes as many back. Where two nils
    exchange too, the first that has cards to pass starts their side's one exchange.
    """
    passes: list[Pass] = []
    for bid in auction:
        if is_nil(rules, bid.tricks) and rules.partners:
            side, partner = rules.side_of(bid.seat), rules.after(bid.seat, rules.sides)
            cards = rules["blind_nil.exchange" if bid.blind else "nil.exchange"]
            may = rules["nil.exchange_both"] or side_bids(rules, auction, side).count(0) == 1
            if cards and may and all(rules.side_of(earlier.giver) != side for earlier in passes):
                passes += [Pass(bid.seat, partner, cards), Pass(partner, bid.seat, cards, is_return=True)]
    return passes
