"""An engine's bag limit, measured by where its penalties begin.

A fault in the penalty can spoil more scores under the true limit than under another, so fitting misses it.
"""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, pstdev
from typing import NamedTuple

from spades_conformance.diagnosis.candidates import ROUND_NUMBER
from spades_conformance.diagnosis.conditions import BY_CHANCE, OUTWEIGHS
from spades_conformance.diagnosis.evidence import Evidence
from spades_conformance.diagnosis.slips import FEWEST_ALIKE
from spades_conformance.facts.past import standing_at
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset
from spades_ref.rulesets.options import OPTIONS

_LIMIT = OPTIONS["bags.limit"]


class _Gain(NamedTuple):
    """A hand that brings a side bags, and how far the engine leaves the side short of having no penalty."""

    reached: int
    bags_lost: int
    points_lost: int


class _Split(NamedTuple):
    """Whether the side lost something in each hand, by where its bags come to beside some count."""

    far_below: list[bool]
    one_below: list[bool]
    at: list[bool]
    above: list[bool]


def measured_bag_limit(rules: Ruleset, known: Evidence) -> int | None:
    """Return the limit, if the scores show it clearly."""
    return known.remembered(rules.varied({_LIMIT.name: _LIMIT.maximum}), "scores", _limit)


def _limit(unlimited: Ruleset, known: Evidence, area: str) -> int | None:
    """Return the count from which sides lose by their bags, or else the bags that a penalty takes away."""
    gains = _gains([fact for fact in known[area] if isinstance(fact, SideScored)], unlimited)
    paid = Counter(each.bags_lost for each in gains if 0 < each.bags_lost < each.points_lost)
    taken = next((bags for bags, count in paid.items() if 2 * count > max(paid.total(), FEWEST_ALIKE)), 0)
    step = _step(gains)
    # A limit that must be passed looks just like one a bag higher that leaves a bag too many.
    limit = taken if not step or (taken == step - 1 and step % ROUND_NUMBER) else step
    # An engine that miscounts the bags would seem to have a limit that is out by as many.
    miscounted = [each.bags_lost != 0 for each in gains if each.reached < limit]
    return limit if 2 * sum(miscounted) < len(miscounted) else None


def _step(gains: Sequence[_Gain]) -> int | None:
    """Return the count from which sides most clearly lose something, if that begins all at once."""
    splits = {count: _split(gains, count) for count in sorted({each.reached for each in gains})}
    rises = {
        count: fmean(split.at) - fmean(split.one_below)
        for count, split in splits.items()
        if min(map(len, split)) >= FEWEST_ALIKE
    }
    if (step := max(rises, key=rises.__getitem__, default=None)) is None:
        return None
    far_below, one_below, at, above = splits[step]
    is_sudden = _are_alike(far_below, one_below) and _are_alike(at, above)
    return step if is_sudden and rises[step] * OUTWEIGHS > 1 else None


def _split(gains: Sequence[_Gain], count: int) -> _Split:
    split = _Split([], [], [], [])
    for each in gains:
        split[max(min(each.reached - count, 1), -2) + 2].append(each.bags_lost > 0 or each.points_lost > 0)
    return split


def _are_alike(one: Sequence[bool], other: Sequence[bool]) -> bool:
    """Return whether the two shares differ by no more than chance or a rare fault would make them."""
    spread = pstdev([*one, *other]) * sqrt(1 / len(one) + 1 / len(other))
    return abs(fmean(one) - fmean(other)) <= 2 * spread + 1 / BY_CHANCE


def _gains(scores: Sequence[SideScored], unlimited: Ruleset) -> list[_Gain]:
    """Return the hands that bring bags, but none that may follow a penalty which was not shown."""
    gains = []
    for fact in (each for each in scores if each.before.bags is not None or not each.before.hands):
        if (reached := fact.right(unlimited).bags) > standing_at(unlimited, fact.before).bags[fact.side]:
            points, bags = fact.errors(unlimited)
            gains.append(_Gain(reached, -bags, -points))
    return gains
