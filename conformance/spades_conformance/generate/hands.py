"""Making up the bids and tricks of a hand, for the sweeps of scoring and of the ending."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product, zip_longest
from random import Random
from typing import NamedTuple

from spades_conformance.scenarios.building import hand_steps, start_steps
from spades_conformance.scenarios.story import Offer, Step, Story
from spades_conformance.staging.auction import fit_auction, hands_for_bids
from spades_conformance.staging.errors import Impossible
from spades_conformance.staging.route import random_split, side_auctions
from spades_ref import HandResult, Ruleset
from spades_ref.rules import bidding
from spades_ref.rules.scoring import Standing

_MOST_BAG_COUNTS = 12


class SideHand(NamedTuple):
    """One side's part in a hand. Its bids and tricks are in the order that its seats bid."""

    bids: tuple[int, ...]
    takes: tuple[int, ...]
    carried: int | None = None  # None for any
    sign: int = 1  # of its score beforehand
    blind: int = 0  # how many of its bids, from the first


def whole_hand(
    rules: Ruleset,
    side: int,
    part: SideHand,
    random: Random,
    first: int = 0,
    scores: Sequence[int] = (),
    plain: bool = False,
) -> HandResult | None:
    """Return a hand around the side's part, or None if the rules allow none.

    The other seats bid near the tricks that are left; exactly, if `plain`.
    """
    seats = [seat for seat in rules.round_from(first) if rules.side_of(seat) == side]
    others = [seat for seat in range(rules.players) if seat not in seats]
    rest = random_split(rules.tricks - sum(part.takes), len(others), random)
    takes = dict(zip(seats, part.takes)) | dict(zip(others, rest))
    tricks = tuple(takes[seat] for seat in range(rules.players))
    stated = {seat: Offer(bid, place < part.blind) for place, (seat, bid) in enumerate(zip(seats, part.bids))}
    aims = [won if plain else max(won + random.choice((0, 0, 0, -1, -1, -2, 1)), 0) for won in tricks]
    hands = hands_for_bids(rules, stated, random) if bidding.bids_follow_cards(rules) else []
    try:
        return HandResult(tuple(fit_auction(rules, first, stated, aims, hands, scores, adapt=True)), tricks)
    except Impossible:
        return None


def hands_in_turn(rules: Ruleset, side: int, parts: Sequence[SideHand], random: Random) -> list[HandResult]:
    """Return a plain hand for each of the side's parts; or none, if the rules do not allow them all."""
    results = [
        whole_hand(rules, side, part, random, rules.after(0, n), plain=True) for n, part in enumerate(parts)
    ]
    return [*filter(None, results)] if all(results) else []


class SideBids:
    """One side's legal bids, sorted by what they amount to."""

    def __init__(self, rules: Ruleset, random: Random) -> None:
        self.rules, self.random = rules, random
        self.seats = rules.players // rules.sides
        self.plain: dict[int, list[tuple[int, ...]]] = {}  # by contract
        self.with_zero: dict[tuple[bool, ...], list[tuple[int, ...]]] = {}  # by which bids are zero
        for run in side_auctions(rules):
            if 0 in run:
                self.with_zero.setdefault(tuple(bid == 0 for bid in run), []).append(run)
            if 0 not in run or rules["bidding.mode"] == "suicide":
                self.plain.setdefault(bidding.contract(rules, run), []).append(run)
        self.plain = self.plain or {0: side_auctions(rules)}

    def taking(self, size: int, taken: int) -> SideHand:
        """Return a contract as near this size as the rules allow, with no nil failing."""
        bids = self.random.choice(self.plain[min(self.plain, key=lambda legal: abs(legal - size))])
        takers = [place for place in range(self.seats) if bids[place : place + 1] != (0,)] or [0]
        shares = dict(
            zip(takers, random_split(min(max(taken, 0), self.rules.tricks), len(takers), self.random))
        )
        return SideHand(bids, tuple(shares.get(place, 0) for place in range(self.seats)))

    def over_by(self, overtricks: int) -> SideHand:
        sizes = [size for size in self.plain if size + overtricks <= self.rules.tricks] or [min(self.plain)]
        size = self.random.choice(sorted(sizes)[:6])
        return self.taking(size, size + overtricks)

    def nils(self) -> Iterator[SideHand]:
        """Yield each way to bid zero, taking few tricks or many, with the partner short, exact or over."""
        most = self.rules.tricks
        for zeros in self.with_zero:
            nils = zeros.count(True)
            counts = (0, 1, 2, 3, most // 2, most - 2, most) if nils == 1 else (0, 1, 2, most // 2)
            for nil_takes in product(counts, repeat=nils) if nils < 3 else [(0, 0, 0), (0, 1, 2)]:
                margins = (-1, 0, 1, -2, 3) if sum(nil_takes) < 3 else (-1, 0)
                for margin in (0,) if all(zeros) else margins:
                    yield from self._beside_nils(zeros, [*nil_takes], margin)

    def _beside_nils(self, zeros: tuple[bool, ...], nil_takes: list[int], margin: int) -> Iterator[SideHand]:
        """Yield a hand in which the other seats beat the contract by `margin`, if the nils leave room."""
        rules, runs, room = self.rules, self.with_zero[zeros], self.rules.tricks - sum(nil_takes)
        fitting = [run for run in runs if 0 <= bidding.contract(rules, run) + margin <= room]
        bids = self.random.choice(fitting or runs)
        rest = 0 if all(zeros) else min(max(bidding.contract(rules, bids) + margin, 0), room)
        shares = [*random_split(rest, max(self.seats - zeros.count(True), 1), self.random)]
        if room >= 0:
            pools = [nil_takes if zero else shares for zero, _ in zip_longest(zeros, range(self.seats))]
            yield SideHand(bids, tuple(pool.pop() for pool in pools))


def bag_counts(rules: Ruleset) -> list[int]:
    limit = rules["bags.limit"] or 10
    return [0, *range(max(limit - _MOST_BAG_COUNTS, 1), limit)]


def with_a_trick_moved(result: HandResult, giver: int, taker: int) -> HandResult:
    tricks = [taken + (seat == taker) - (seat == giver) for seat, taken in enumerate(result.tricks)]
    return replace(result, tricks=tuple(tricks))


def hand_story(rules: Ruleset, start: Standing, results: Sequence[HandResult]) -> Story:
    steps = [item for result in results for item in (Step("next_hand"), *hand_steps(result))]
    return (*start_steps(rules, start.scores, start.bags), *steps[1:])
