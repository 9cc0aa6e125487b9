"""Plain hands that lead from 0-0 to a given score."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from math import ceil, inf
from operator import or_
from random import Random
from typing import NamedTuple

from spades_ref import Bid, HandResult, Ruleset, score_hand
from spades_ref.rules import bidding, ending, standings
from spades_ref.rules.scoring import Standing, score_side

_WALKS = 60
_PAIR = 128  # more than the tricks of a hand, so that two counts add up separately in one number
_LONGEST = 24
_SPLITS_A_STEP = 8
_GENTLE = 2.5  # tricks above or below a fair share, which nearly any deal can be steered to
Gain = tuple[int, int]  # points and bags
_Bids = tuple[int, ...]  # one side's, in the order made


class _BidsAndGain(NamedTuple):
    points: int
    bags: int
    bids: _Bids


@dataclass(frozen=True, eq=False)
class _Gains:
    """What one side can gain in a hand."""

    rules: Ruleset
    takes: range
    by_tricks: list[list[_BidsAndGain]]
    bids_for: dict[Gain, dict[int, _Bids]]  # and then by tricks


def even_split(tricks: int, seats: int) -> list[int]:
    return [tricks // seats + (seat < tricks % seats) for seat in range(seats)]


def random_split(total: int, parts: int, random: Random) -> tuple[int, ...]:
    cuts = sorted(random.randint(0, total) for _ in range(parts - 1))
    return tuple(high - low for low, high in zip([0, *cuts], [*cuts, total]))


def unbid_opening(rules: Ruleset) -> HandResult:
    return HandResult((), tuple(even_split(rules.tricks, rules.players)))


@lru_cache(maxsize=4096)
def route_to(
    rules: Ruleset, scores: tuple[int, ...], bags: tuple[int, ...], gentle: bool = False
) -> tuple[HandResult, ...] | None:
    """Return hands, plainly made or set, after which the sides stand so; None if none were found.

    `gentle` hands have middling bids and tricks, for an engine whose deals cannot be chosen or that
    scores a great hand wrongly.
    """
    opening = (unbid_opening(rules),) if bidding.is_unbid(rules, 0) else ()
    head_start = _standing_after(rules, opening) or Standing.start(rules)
    needs = []
    for score, count, ahead in zip(scores, bags, head_start.scores):
        penalties = standings.penalties_behind(rules, score, count)
        if penalties is None:
            return None
        points = score - ahead + penalties * rules["bags.penalty"]
        needs.append((points, count + penalties * (rules["bags.limit"] or 0)))
    random = Random(0)
    found = []
    for walk in range(_WALKS):
        hands = _walk(_gains(rules, gentle), needs, random, bag_weight=1 + 4 * (walk // 6))
        for order in _orders(rules, hands, scores) if hands is not None else ():
            end = _standing_after(rules, (*opening, *order))
            if end and (end.scores, end.bags) == (scores, bags):
                found.append((*opening, *order))
                break
        if found and (len(found) > 1 or walk > 5):
            break
    return min(found, key=len, default=None)


def _orders(rules: Ruleset, hands: list[HandResult], scores: Sequence[int]) -> Iterator[list[HandResult]]:
    """Yield the hands as they are, and then in an order that keeps the game far from its limits."""
    yield hands
    high, low = rules["end.target"], rules["end.floor"]
    gains = [(hand, [side.points for side in score_hand(rules, hand)]) for hand in hands]

    def room(gain: list[int]) -> list[float]:
        before = [score - points for score, points in zip(scores, gain)]
        return sorted(min(high - s if high else inf, s - low if low else inf) for s in before)

    backwards = []
    while gains:
        hand, gain = gains.pop(max(range(len(gains)), key=lambda place: room(gains[place][1])))
        scores = [score - points for score, points in zip(scores, gain)]
        backwards.append(hand)
    yield backwards[::-1]
    if rules["end.first_hand_min"]:
        yield sorted(hands, key=lambda hand: bool(Standing.start(rules).after(rules, hand).too_few))


def _standing_after(rules: Ruleset, hands: Sequence[HandResult]) -> Standing | None:
    """Return the standing after these hands, or None if one is thrown in, is barred or ends the game."""
    standing = Standing.start(rules)
    for result in hands:
        barred = bidding.is_barred_total(rules, result.auction)
        standing = standing.after(rules, result)
        if result.auction and (barred or bidding.is_thrown_in(rules, result.auction)):
            return None
        if ending.outcome(rules, standing).over:
            return None
    return standing


def _walk(gains: _Gains, needs: list[Gain], random: Random, bag_weight: int) -> list[HandResult] | None:
    """Step greedily towards the goal until one or two hands reach it exactly.

    Bags come only with points, so a low score with many bags is reached only by a high `bag_weight`.
    """
    rules, least = gains.rules, gains.takes[0]
    spare = rules.tricks - least * rules.sides
    hands: list[HandResult] = []
    while any(need != (0, 0) for need in needs):
        if last := _sharing_tricks([gains.bids_for.get(need, {}) for need in needs], rules.tricks):
            return [*hands, _result(rules, last)]
        if both := _sharing_tricks(
            [_in_two_hands(gains, need) for need in needs], rules.tricks * (_PAIR + 1)
        ):
            first = [(taken // _PAIR, bids[: len(bids) // 2]) for taken, bids in both]
            second = [(taken % _PAIR, bids[len(bids) // 2 :]) for taken, bids in both]
            return [*hands, *random.sample([_result(rules, first), _result(rules, second)], 2)]
        steps = []
        for _ in range(_SPLITS_A_STEP):
            split = [least + extra for extra in random_split(spare, rules.sides, random)]
            nearest = [_nearest(gains, taken, need, bag_weight) for taken, need in zip(split, needs)]
            choice = [best for best in nearest if best]
            if len(choice) == rules.sides:
                steps.append((sum(miss for miss, _ in choice), split, [option for _, option in choice]))
        if not steps or len(hands) == _LONGEST:
            return None
        _, split, chosen = min(steps)
        hands.append(_result(rules, [(taken, option.bids) for taken, option in zip(split, chosen)]))
        needs = [(points - got.points, bags - got.bags) for (points, bags), got in zip(needs, chosen)]
    return hands


@lru_cache(maxsize=8192)
def _nearest(gains: _Gains, taken: int, need: Gain, bag_weight: int) -> tuple[float, _BidsAndGain] | None:
    """Return the best that a side can do with these tricks, and how far that leaves it."""
    points, bags = need
    unit = gains.rules["contract.points"]
    misses = [
        ((_miss(points - option.points) / unit + (bags - option.bags) * bag_weight) ** 2, option)
        for option in gains.by_tricks[taken]
        if option.bags <= bags
    ]
    return min(misses, default=None)


def _miss(points: int) -> int:
    """Return how far off these points are. Overshooting counts for more, since it may end the game."""
    return max(points, -3 * points)


@lru_cache(maxsize=1024)
def _in_two_hands(gains: _Gains, need: Gain) -> dict[int, _Bids]:
    """Return the bids of two hands that meet the need, by both hands' tricks written as one number."""
    exact = gains.bids_for
    return {
        first * _PAIR + second: (*first_bids, *second_bids)
        for (points, bags), firsts in exact.items()
        for second, second_bids in exact.get((need[0] - points, need[1] - bags), {}).items()
        for first, first_bids in firsts.items()
    }


def _sharing_tricks(sides: list[dict[int, _Bids]], tricks: int) -> list[tuple[int, _Bids]] | None:
    """Return one entry of each side's table, such that the tricks add up."""
    totals = [1]  # bit n of totals[k] is set if the first k sides can take n tricks between them
    for side in sides:
        totals.append(reduce(or_, (totals[-1] << taken for taken in side), 0))
    if not totals.pop() >> tricks & 1:
        return None
    entries = []
    for side in reversed(sides):
        before = totals.pop()
        taken = next(taken for taken in side if taken <= tricks and before >> (tricks - taken) & 1)
        entries.append((taken, side[taken]))
        tricks -= taken
    return entries[::-1]


def _result(rules: Ruleset, sides: Sequence[tuple[int, _Bids]]) -> HandResult:
    auction, tricks = [], [0] * rules.players
    for side, (taken, bids) in enumerate(sides):
        seats = rules.seats_of(side)
        auction += [Bid(seat, bid) for seat, bid in zip(seats, bids)]
        takers = [seat for place, seat in enumerate(seats) if bids[place : place + 1] != (0,)] or list(seats)
        for seat, share in zip(takers, even_split(taken, len(takers))):
            tricks[seat] = share
    return HandResult(tuple(sorted(auction)), tuple(tricks))


@lru_cache(maxsize=16)
def side_auctions(rules: Ruleset) -> list[_Bids]:
    """Return every legal run of one side's bids, as far as the side alone decides."""
    limits: dict[str, object] = {"bidding.total_not_all": False}
    if bidding.bids_follow_cards(rules):
        limits = {"bidding.mode": "free", "bidding.team_max": rules.tricks if rules.partners else None}
    alone = rules.varied(limits)
    runs: list[_Bids] = [()]
    for seat in [seat for seat in bidding.yet_to_bid(rules, (), 0) if rules.side_of(seat) == 0]:
        runs = [
            (*run, bid)
            for run in runs
            for bid in bidding.legal_bids(alone, seat, (), [Bid(0, made) for made in run])
        ]
    return runs


@lru_cache(maxsize=16)
def _gains(rules: Ruleset, gentle: bool) -> _Gains:
    share, reach = rules.tricks / rules.sides, _GENTLE if gentle else rules.tricks
    takes = range(max(ceil(share - reach), 0), min(int(share + reach), rules.tricks) + 1)
    plainest: dict[int, _Bids] = {}
    for bids in sorted(side_auctions(rules), key=lambda bids: (bids.count(0), max(bids) - min(bids))):
        size = bidding.contract(rules, bids)
        if 0 < size <= takes[-1] and size == bidding.contract(rules, bids[::-1]):
            plainest.setdefault(size, bids)
    runs = [bids for bids in plainest.values() if 0 not in bids] or [*plainest.values()]
    unpenalised = rules.varied({"bags.limit": None})
    if all(score_side(unpenalised, _result(rules, [(0, bids)]), 0).points >= 0 for bids in runs):
        runs += [bids for bids in side_auctions(rules) if not any(bids)]  # no set takes a side below zero
    options: list[list[_BidsAndGain]] = [[] for _ in range(rules.tricks + 1)]
    exact: dict[Gain, dict[int, _Bids]] = {}
    for bids in runs:
        for taken in takes:
            score = score_side(unpenalised, _result(rules, [(taken, bids)]), 0)
            if not score.boston:
                options[taken].append(_BidsAndGain(score.points, score.bags, bids))
                exact.setdefault((score.points, score.bags), {})[taken] = bids
    return _Gains(rules, takes, options, exact)
