"""Faults that spoil every answer of an area, so that no case can be staged around them.

In each, the engine applies its rules to the wrong figures. Read with those figures, its facts show its rules.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, product
from operator import sub
from typing import Any, NamedTuple

from spades_conformance.facts.base import Fact
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset


class Misreading(NamedTuple):
    clause: str
    area: str
    words: str
    corrected: Callable[[Any], Fact]  # from a fact of the area


def misreadings(rules: Ruleset) -> Iterator[Misreading]:
    yield Misreading(
        "target", "endings", "the totals before the hand are tested, not those after it", _a_hand_late
    )
    yield Misreading("target", "endings", "the scores for the hand are tested, not the totals", _by_the_hand)
    yield Misreading(
        "target", "endings", "the hand is added again to the totals that are tested", _added_again
    )
    yield Misreading("running-total", "scores", "the hand's score is added twice", _added_once)
    in_order = f"the bids are scored in the order made, with the first as {rules.seat_name(0)}'s"
    yield Misreading("partners", "scores", in_order, _bids_in_order)
    seats = range(rules.players)
    pairs = [{one: other, other: one} for one, other in combinations(seats, 2)]
    orders = [rules.round_from(rules.after(0)), *([swap.get(seat, seat) for seat in seats] for swap in pairs)]
    for order, with_bids in product(orders, (True, False)):
        what = "bids and tricks" if with_bids else "tricks"
        words = f"the {what} of {', '.join(map(rules.seat_name, order))} are scored in that order of seats"
        yield Misreading("partners", "scores", words, partial(_reseated, order, with_bids))


def _a_hand_late(fact: Ended) -> Fact:
    return _tested_on((fact.past.before or fact.past).scores, fact)


def _by_the_hand(fact: Ended) -> Fact:
    before, after = (fact.past.before or fact.past).scores, fact.past.scores
    return _tested_on(before and after and tuple(map(sub, after, before)), fact)


def _added_again(fact: Ended) -> Fact:
    before, after = (fact.past.before or fact.past).scores, fact.past.scores
    return _tested_on(before and after and tuple(2 * new - old for new, old in zip(after, before)), fact)


def _tested_on(figures: tuple[int, ...] | None, fact: Ended) -> Fact:
    """Return the ending with these figures for its totals, made level just if the totals are."""
    totals = fact.past.scores
    if figures and totals and (len({*figures}) == 1) != (is_level := len({*totals}) == 1):
        furthest = max(figures, key=abs)
        figures = (furthest, *[furthest * is_level] * (len(figures) - 1))
    return Ended(replace(fact.past, scores=figures or totals), fact.over, None, False)


def _added_once(fact: SideScored) -> Fact:
    start = fact.before.scores[fact.side] if fact.before.scores else 0
    return replace(fact, score=(start + fact.score) // 2)


def _bids_in_order(fact: SideScored) -> Fact:
    auction = tuple(bid._replace(seat=place) for place, bid in enumerate(fact.result.auction))
    return replace(fact, result=replace(fact.result, auction=auction))


def _reseated(order: Sequence[int], with_bids: bool, fact: SideScored) -> Fact:
    auction = tuple(
        bid._replace(seat=order.index(bid.seat)) if with_bids else bid for bid in fact.result.auction
    )
    tricks = tuple(fact.result.tricks[seat] for seat in order)
    return replace(fact, result=replace(fact.result, auction=auction, tricks=tricks))
