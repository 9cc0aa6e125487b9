"""Pairs of hands that differ in one thing, so that a fault which has no part in that thing cancels out."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from spades_conformance.generate.hands import SideBids, hand_story, whole_hand, with_a_trick_moved
from spades_conformance.generate.starts import one_side_at, score_near
from spades_conformance.scenarios.story import Story
from spades_ref import HandResult, Ruleset
from spades_ref.rules.bidding import is_nil
from spades_ref.rules.scoring import Standing

_OVERTRICKS = (2, 3)  # so that some bags are left after the penalty
_HANDS = 3  # for each side and count of overtricks


class Pair(NamedTuple):
    side: int  # whose scores are compared
    one: Story
    other: Story


def by_carried_bags(rules: Ruleset, random: Random) -> Iterator[Pair]:
    """Yield a hand from no bags, and from so many that it brings a penalty."""
    for side, _, result in _with_overtricks(rules, random):
        starts = (_start(rules, side, bags) for bags in (0, rules["bags.limit"] - 1))
        yield Pair(side, *(hand_story(rules, start, [result]) for start in starts))


def by_overtricks(rules: Ruleset, random: Random) -> Iterator[Pair]:
    """Yield a hand that brings a penalty, and the same hand with the overtricks given to another side."""
    for side, over, result in _with_overtricks(rules, random):
        start, exact = _start(rules, side, rules["bags.limit"] - 1), result
        for _ in range(over):
            giver = max(rules.seats_of(side), key=exact.tricks.__getitem__)
            exact = with_a_trick_moved(exact, giver, rules.after(giver))
        yield Pair(side, hand_story(rules, start, [exact]), hand_story(rules, start, [result]))


def by_a_nils_tricks(rules: Ruleset, random: Random) -> Iterator[Pair]:
    """Yield a hand with one failed nil, and the same hand with a trick of the partner's going to the nil."""
    parts = (part for part in SideBids(rules, random).nils() if part.bids.count(0) == 1)
    small = [part for part in parts if min(part.takes) > 0 and max(part.takes) <= rules.tricks // 2]
    for number, part in enumerate(small if rules.players == 2 * rules.sides and is_nil(rules, 0) else ()):
        side, start = number % rules.sides, Standing.start(rules)
        if result := whole_hand(rules, side, part, random, plain=True):
            nil, partner = sorted(
                (bid for bid in result.auction if rules.side_of(bid.seat) == side), key=lambda bid: bid.tricks
            )
            moved = with_a_trick_moved(result, partner.seat, nil.seat)
            yield Pair(side, hand_story(rules, start, [result]), hand_story(rules, start, [moved]))


def _with_overtricks(rules: Ruleset, random: Random) -> Iterator[tuple[int, int, HandResult]]:
    """Yield hands in which a side takes a few overtricks, each with the side and their number."""
    bids, few = SideBids(rules, random), [each for each in _OVERTRICKS if each < (rules["bags.limit"] or 0)]
    for side, over, _ in product(range(2), few, range(_HANDS)):
        if result := whole_hand(rules, side, bids.over_by(over), random, plain=True):
            yield side, over, result


def _start(rules: Ruleset, side: int, bags: int) -> Standing:
    return one_side_at(rules, side, score_near(rules, (rules["end.target"] or 0) // 2, bags), bags)
