"""Bids and tricks for the worked examples. The side that an example is about is the first."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from spades_ref.cards import SPADES, Card
from spades_ref.rules.bidding import (
    Bid,
    bidders_a_side,
    bids_follow_cards,
    binding_bids,
    is_nil,
    legal_bids,
    legal_blind_bids,
    nil_bidders,
    side_contract,
    yet_to_bid,
)
from spades_ref.rules.contracts import contracts_of
from spades_ref.rules.scoring import HandResult
from spades_ref.rulesets.ruleset import Ruleset

Bids = tuple[Bid, ...]


def contract_size(rules: Ruleset, auction: Bids) -> int:
    return side_contract(rules, auction, 0)


def first_contract(rules: Ruleset, auction: Bids) -> int:
    """Return the size of the side's contract, or of its first bidder's where each is scored alone."""
    return contracts_of(rules, auction, [0] * rules.players, 0)[0].size


@lru_cache(maxsize=16)
def auctions(rules: Ruleset, start: Bids = ()) -> list[Bids]:
    """Return each way for the side to finish a bidding that can be made, the most everyday first."""
    share = max(rules.tricks // rules.players, 1)

    def oddness(auction: Bids) -> tuple[int, int]:
        zeros = sum(not bid.tricks for bid in auction)
        return zeros, sum(abs(bid.tricks - share + place % 2) for place, bid in enumerate(auction))

    possible = (
        auction for auction in _endings(rules, start) if contract_size(rules, auction) <= rules.tricks
    )
    return sorted(possible, key=oddness)


def _endings(rules: Ruleset, made: Bids) -> Iterator[Bids]:
    seats = rules.seats_of(0)[: bidders_a_side(rules)]
    if len(made) == len(seats) or seats[len(made)] not in yet_to_bid(rules, made, 0):
        yield made
        return
    seat = seats[len(made)]
    hands: list[list[Card]] = [[]]
    if bids_follow_cards(rules):
        spades = rules.deck.of_suit(rules.deck.cards, SPADES)[sum(bid.tricks for bid in made) :]
        hands = [spades[:count] for count in range(len(spades) + 1)]
    for bid in sorted({bid for hand in hands for bid in legal_bids(rules, seat, hand, made)}):
        yield from _endings(rules, (*made, Bid(seat, bid)))


def everyday(rules: Ruleset, least: int = 1) -> Bids:
    """Return the most everyday bidding whose first contract is at least this, or () if there is none."""
    fitting = [auction for auction in auctions(rules) if first_contract(rules, auction) >= least]
    if least > 1:
        fitting.sort(key=lambda auction: first_contract(rules, auction))
    return fitting[0] if fitting else ()


def with_nils(rules: Ruleset, nils: int) -> Bids:
    """Return the most everyday bidding with so many nils, or () if there is none."""
    return next((auction for auction in auctions(rules) if len(nil_bidders(rules, auction)) == nils), ())


def with_blind_bid(rules: Ruleset) -> Bids:
    """Return a bidding that opens with the least blind bid of tricks, or () if there is none."""
    far_behind = [0] + [rules["blind_bid.behind_by"]] * (rules.sides - 1)
    for tricks in filter(None, legal_blind_bids(rules, 0, (), far_behind)):
        for auction in auctions(rules, (Bid(0, tricks, blind=True),)):
            if binding_bids(rules, auction, 0)[:1] == [auction[0]]:
                return auction
    return ()


def tricks_for(rules: Ruleset, auction: Bids, over: int = 0, nil_tricks: int = 0) -> list[int]:
    """Return tricks by seat that put the first contract so far over, and give the first nil so many."""
    tricks = [0] * rules.players
    takers = [bid for bid in auction if not is_nil(rules, bid.tricks)]
    if len(contracts_of(rules, auction, tricks, 0)) > 1:
        for place, bid in enumerate(takers):
            wanted = bid.tricks if place else max(bid.tricks + over, 0)
            tricks[bid.seat] = min(wanted, rules.tricks - sum(tricks))
    else:
        for trick in range(contract_size(rules, auction) + over):
            tricks[takers[trick % len(takers)].seat] += 1
    for seat in nil_bidders(rules, auction)[:1]:
        tricks[seat] = nil_tricks
    return tricks


def alone_at_table(rules: Ruleset, auction: Bids, tricks: Sequence[int]) -> HandResult:
    """Return the hand in which an opponent takes the other tricks, and scores them without a bag or a set."""
    rest = rules.tricks - sum(tricks)
    return HandResult((*auction, Bid(1, rest)), (tricks[0], rest, *tricks[2:]))
