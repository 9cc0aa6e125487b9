"""The count of bags at which an engine's penalties begin.

A fault in the penalty can spoil more scores under the true limit than under another, so fitting misses it.
"""

from collections import Counter
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from spades_conformance.diagnosis.candidates import MOST_COUNTED, ROUND_NUMBER, is_usual
from spades_conformance.diagnosis.conditions import OUTWEIGHS
from spades_conformance.diagnosis.evidence import Evidence
from spades_conformance.diagnosis.slips import FEWEST_ALIKE
from spades_conformance.facts.past import standing_at
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset
from spades_ref.rulesets.options import OPTIONS

_SMALL = 1 / (1 + OUTWEIGHS)


class _Gain(NamedTuple):
    """A hand that brings a side bags, and what the engine took from the side for them."""

    carried: int
    reached: int
    bags_lost: int
    points_lost: int


def measured_bag_limit(rules: Ruleset, known: Evidence) -> int | None:
    """Return the count from which sides lose by their bags, or else the bags that a penalty takes away."""
    gains = known.remembered(rules.varied({"bags.limit": OPTIONS["bags.limit"].maximum}), "scores", _gains)
    step = next((count for count in range(2, MOST_COUNTED) if _is_the_step(count, gains)), None)
    paid = Counter(each.bags_lost for each in gains if 0 < each.bags_lost < each.points_lost)
    taken = next((bags for bags, count in paid.items() if 2 * count > max(paid.total(), FEWEST_ALIKE)), None)
    # A limit that must be passed looks just like one a bag higher that leaves a bag too many.
    is_passed = step and taken == step - 1 and step % ROUND_NUMBER
    limit = taken if is_passed or not step else step
    return limit if is_usual("bags.limit", limit) else None


def _is_the_step(count: int, gains: Iterable[_Gain]) -> bool:
    """Return whether sides lose something at this count as often as above it, and one below it as seldom."""
    groups: dict[int, list[bool]] = {offset: [] for offset in range(-2, 2)}
    for each in gains:
        if each.carried < count:
            groups[max(min(each.reached - count, 1), -2)].append(each.bags_lost > 0 or each.points_lost > 0)
    if min(map(len, groups.values())) < FEWEST_ALIKE:
        return False
    low, below, at, above = map(fmean, groups.values())
    rise = above - low
    return rise > _SMALL and max(below - low, above - at) < _SMALL * rise


def _gains(unlimited: Ruleset, known: Evidence, area: str) -> list[_Gain]:
    gains = []
    for fact in (each for each in known[area] if isinstance(each, SideScored)):
        is_counted = fact.before.bags is not None or not fact.before.hands  # with no unseen penalty
        carried, reached = standing_at(unlimited, fact.before).bags[fact.side], fact.right(unlimited).bags
        if is_counted and reached > carried:
            points, bags = fact.errors(unlimited)
            gains.append(_Gain(carried, reached, -bags, -points))
    return gains
