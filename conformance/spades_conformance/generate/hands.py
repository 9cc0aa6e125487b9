"""Making up the bids and tricks of a hand, for the sweeps of scoring and of the ending."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from spades_conformance.scenarios.building import hand_steps, start_steps
from spades_conformance.scenarios.story import Offer, Step, Story
from spades_conformance.staging.auction import fit_auction, hands_for_bids
from spades_conformance.staging.errors import Impossible
from spades_conformance.staging.route import side_auctions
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
    blind: bool = False


def random_split(total: int, parts: int, random: Random) -> tuple[int, ...]:
    cuts = sorted(random.randint(0, total) for _ in range(parts - 1))
    return tuple(high - low for low, high in zip([0, *cuts], [*cuts, total]))


def whole_hand(
    rules: Ruleset,
    side: int,
    part: SideHand,
    random: Random,
    first: int = 0,
    scores: Sequence[int] = (),
    plain: bool = False,
) -> HandResult | None:
    """The side's part, with the other seats bidding near the tricks that are left; exactly, if `plain`."""
    seats = [seat for seat in rules.round_from(first) if rules.side_of(seat) == side]
    others = [seat for seat in range(rules.players) if seat not in seats]
    takes = dict(zip(seats, part.takes)) | dict(
        zip(others, random_split(rules.tricks - sum(part.takes), len(others), random))
    )
    tricks = tuple(takes[seat] for seat in range(rules.players))
    stated = {
        seat: Offer(bid, part.blind and place == 0) for place, (seat, bid) in enumerate(zip(seats, part.bids))
    }
    aims = [won if plain else max(won + random.choice((0, 0, 0, -1, -1, -2, 1)), 0) for won in tricks]
    hands = hands_for_bids(rules, stated, random) if bidding.bids_follow_cards(rules) else []
    try:
        return HandResult(tuple(fit_auction(rules, first, stated, aims, hands, scores, adapt=True)), tricks)
    except Impossible:
        return None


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
        """A contract as near this size as the rules allow, with no nil failing."""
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
        """Each way of bidding zero, taking few tricks or many, with the partner short, exact or over."""
        most = self.rules.tricks
        for zeros, runs in self.with_zero.items():
            counts = (
                (0, 1, 2, 3, most // 2, most - 2, most) if zeros.count(True) == 1 else (0, 1, 2, most // 2)
            )
            for nil_takes in (
                product(counts, repeat=zeros.count(True)) if zeros.count(True) < 3 else [(0, 0, 0), (0, 1, 2)]
            ):
                few = sum(nil_takes) < 3
                for margin in (0,) if all(zeros) else (-1, 0, 1, -2, 3) if few else (-1, 0):
                    room = most - sum(nil_takes)
                    fitting = [
                        run for run in runs if 0 <= bidding.contract(self.rules, run) + margin <= room
                    ] or runs
                    bids = self.random.choice(fitting)
                    rest = 0 if all(zeros) else min(max(bidding.contract(self.rules, bids) + margin, 0), room)
                    shares, nil_shares = (
                        [*random_split(rest, max(self.seats - zeros.count(True), 1), self.random)],
                        [*nil_takes],
                    )
                    if room >= 0:
                        yield SideHand(
                            bids,
                            tuple(
                                (nil_shares if zeros[place : place + 1] == (True,) else shares).pop()
                                for place in range(self.seats)
                            ),
                        )


def bag_counts(rules: Ruleset) -> list[int]:
    limit = rules["bags.limit"] or 10
    return [0, *range(max(limit - _MOST_BAG_COUNTS, 1), limit)]


def hand_story(rules: Ruleset, start: Standing, results: Sequence[HandResult]) -> Story:
    steps = [item for result in results for item in (Step("next_hand"), *hand_steps(result))]
    return (*start_steps(rules, start.scores, start.bags), *steps[1:])
