"""Sweeps of one side's scoring, with boundaries taken from the ruleset's own numbers."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, product
from random import Random

from spades_conformance.generate.hands import (
    SideBids,
    SideHand,
    bag_counts,
    hand_story,
    hands_in_turn,
    whole_hand,
)
from spades_conformance.generate.starts import one_side_at, random_start, score_near
from spades_conformance.scenarios.building import hand_steps, start_steps
from spades_conformance.scenarios.story import Offer, Step, Story, by_seat
from spades_conformance.staging.auction import fit_auction, hands_for_bids
from spades_conformance.staging.errors import Impossible
from spades_conformance.staging.route import even_split, random_split, side_auctions
from spades_ref import HandResult, Ruleset
from spades_ref.cards import SPADES
from spades_ref.rules import bidding, ending
from spades_ref.rules.scoring import Standing

_MOST_GROUPS = 12


def side_classes(rules: Ruleset, random: Random) -> Iterator[SideHand]:
    bids, most = SideBids(rules, random), rules.tricks
    limit, far = rules["bags.limit"] or 10, rules["contract.overtrick_limit"]
    for size in bids.plain:
        edges = {size - 1, size, size + 1, size + 2, most, random.randrange(max(size - 1, 1))}
        if far is not None:
            edges |= {size + far, size + far + 1}
        for taken in sorted(edges if size <= most else {most}):
            if 0 <= taken <= most:
                yield bids.taking(size, taken)
    yield bids.taking(4, 0)
    nils = list(bids.nils())
    yield from nils
    for carried in bag_counts(rules):
        for reached in (limit - 1, limit, limit + 1 + carried % 3, 2 * limit - 1, 2 * limit, 2 * limit + 1):
            if 0 <= reached - carried < most:
                yield bids.over_by(reached - carried)._replace(carried=carried, sign=random.choice((1, -1)))
    for sign in (1, -1):
        yield bids.taking(5, 3)._replace(carried=limit - 1, sign=sign)
        yield bids.over_by(1)._replace(carried=limit - 1, sign=sign)
        for nil in random.sample(nils, min(len(nils), 8)):
            yield nil._replace(carried=max(limit - random.randint(1, 2), 0), sign=sign)
    if rules["blind_nil.points"] is not None:
        yield from (nil._replace(blind=1) for nil in nils if nil.bids[0] == 0 and nil.takes[0] < 2)
    for size in range(rules["blind_bid.min"] or most + 1, most + 1):
        for taken in sorted({size - 2, size - 1, size, size + 1, most} & {*range(most + 1)}):
            yield SideHand((size,), random_split(taken, bids.seats, random), blind=1)


def every_side_hand(rules: Ruleset, distinct: bool) -> Iterator[SideHand]:
    """Yield every run of bids, split of tricks and count of bags; if `distinct`, one of each kind."""
    seen = set()
    splits = [
        takes
        for takes in product(range(rules.tricks + 1), repeat=rules.players // rules.sides)
        if sum(takes) <= rules.tricks
    ]
    for run, takes in product(side_auctions(rules), splits):
        zeros = tuple(sorted(won for bid, won in zip(run, takes) if bid == 0))
        kind = (bidding.contract(rules, run), zeros, sum(takes))
        if not distinct or kind not in seen:
            seen.add(kind)
            for carried in bag_counts(rules) if rules["bags.limit"] else (0,):
                yield SideHand(run, takes, carried, 1 if (carried + sum(takes)) % 2 else -1)


def start_for(rules: Ruleset, side: int, part: SideHand, random: Random, takes_scores: bool) -> Standing:
    """Return a start that suits the side's part. Without `takes_scores`, a hand or two will reach it."""
    zero = Standing.start(rules)
    unit = rules["contract.points"]
    if part.blind:
        gap = max(rules["blind_nil.behind_by"], rules["blind_bid.behind_by"])
        low = score_near(rules, min(0, (rules["end.target"] or 10**6) - gap - 1 - unit), 0)
        high = -score_near(rules, -low - gap, 0)
        start = Standing.start(rules, [low if other == side else high for other in range(rules.sides)])
    elif part.carried is None:
        return random_start(rules, random) if takes_scores and random.random() < 0.3 else zero
    else:
        wanted = part.sign * unit * (random.randint(2, 14) if takes_scores else 3)
        start = one_side_at(rules, side, score_near(rules, wanted, part.carried), part.carried)
    return zero._replace(bags=start.bags) if ending.outcome(rules, start).over else start


def score_stories(rules: Ruleset, random: Random, takes_scores: bool, turns: int) -> Iterator[Story]:
    """Yield stories that give each class of hand to `turns` sides. If that is not all, they take turns."""
    if bidding.is_unbid(rules, 0):
        for _ in range(4):
            yield (Step("all_takes", takes=by_seat(random_split(rules.tricks, rules.players, random))),)
    for turn in range(turns):
        for number, part in enumerate(side_classes(rules, random)):
            side = (turn + number * (rules.sides > min(turns, 2))) % rules.sides
            start = start_for(rules, side, part, random, takes_scores)
            if result := whole_hand(rules, side, part, random, random.randrange(rules.players), start.scores):
                yield hand_story(rules, start, [result])
        yield from _bags_carried_on(rules, turn, random, takes_scores)
    yield from _nils_on_several_sides(rules, random)
    for side in range(turns):
        yield from _many_bags_first(rules, side % rules.sides, random)
    yield from _two_blind_nils(rules, random, takes_scores)


def unbid_sweeps(rules: Ruleset) -> Iterator[Story]:
    """Yield unbid hands in which one side takes every trick. With no contract, that is no Boston."""
    for side in range(rules.sides) if bidding.is_unbid(rules, 0) else ():
        takes = dict(zip(seats := rules.seats_of(side), even_split(rules.tricks, len(seats))))
        yield (Step("all_takes", takes=by_seat([takes.get(seat, 0) for seat in range(rules.players)])),)


def sweeps_by_trumps(rules: Ruleset) -> Iterator[Story]:
    """Yield hands in which a seat with the most bags holds every trump, and its side bids little.

    It takes every trick however an engine ranks the cards, so a fault there cannot hide a second penalty.
    """
    trumps, bags = rules.deck.of_suit(rules.deck.cards, SPADES), bag_counts(rules)[-1]
    for side in range(2) if len(trumps) == rules.tricks and rules["bags.limit"] else ():
        start = one_side_at(rules, side, score_near(rules, 3 * rules["contract.points"], bags), bags)
        bids = tuple((seat, Offer(1)) for seat in rules.seats_of(side))
        hand = (Step("holds", side, cards=tuple(trumps)), Step("bids", bids=bids), Step("play_out"))
        yield (*start_steps(rules, start.scores, start.bags), *hand)


def _two_blind_nils(rules: Ruleset, random: Random, takes_scores: bool) -> Iterator[Story]:
    """Yield hands in which two partners bid blind nil, and each makes it or just fails."""
    nils = SideBids(rules, random).nils() if rules["blind_nil.points"] is not None else ()
    parts = [nil._replace(blind=2) for nil in nils if nil.bids[:2] == (0, 0) and max(nil.takes[:2]) < 2]
    for part, side in product(parts, range(2)):
        start = start_for(rules, side, part, random, takes_scores)
        if result := whole_hand(rules, side, part, random, scores=start.scores):
            yield hand_story(rules, start, [result])


def _nils_on_several_sides(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield hands with nils on several sides: all made, one failed, and at random.

    Every set of seats is tried, or a sample at a large table.
    """
    seats = range(rules.players)
    groups = [
        group
        for size in range(2, rules.players + 1)
        for group in combinations(seats, size)
        if len({*map(rules.side_of, group)}) > 1
    ]
    for group in random.sample(groups, min(len(groups), _MOST_GROUPS)):
        others = [seat for seat in seats if seat not in group]
        for takers in (others, [*others, random.choice(group)], seats):
            shares = dict(zip(takers, random_split(rules.tricks, len(takers) or 1, random)))
            tricks = tuple(shares.get(seat, 0) for seat in seats)
            nils = dict.fromkeys(group, Offer(0))
            hands = hands_for_bids(rules, nils, random)
            with suppress(Impossible):
                auction = fit_auction(rules, random.choice(seats), nils, tricks, hands)
                yield from [hand_steps(HandResult(tuple(auction), tricks))] * bool(takers)


def _bags_carried_on(rules: Ruleset, side: int, random: Random, takes_scores: bool) -> Iterator[Story]:
    """Yield games with two bag penalties, since an engine may show the bags left over only by the next."""
    bids, limit = SideBids(rules, random), rules["bags.limit"] or 10
    for left in range(1, min(limit, 4)):
        parts = [bids.over_by(left + 1)._replace(carried=limit - 1), bids.over_by(limit - left)]
        if results := hands_in_turn(rules, side, parts, random):
            yield hand_story(rules, start_for(rules, side, parts[0], random, takes_scores), results)


def _many_bags_first(rules: Ruleset, side: int, random: Random) -> Iterator[Story]:
    """Yield a game whose two penalties fall in one hand if an engine adds its hands up backwards."""
    bids, limit = SideBids(rules, random), rules["bags.limit"] or 10
    if results := hands_in_turn(rules, side, [bids.over_by(limit + 1), bids.over_by(limit - 1)], random):
        yield hand_story(rules, Standing.start(rules), results)
