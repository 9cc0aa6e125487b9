"""An engine's bag limit, measured by where its penalties begin.

A fault in the penalty can spoil more scores under the true limit than under another, so fitting misses it.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from spades_conformance.diagnosis.candidates import ROUND_NUMBER
from spades_conformance.diagnosis.conditions import OUTWEIGHS
from spades_conformance.diagnosis.evidence import Evidence
from spades_conformance.diagnosis.slips import FEWEST_ALIKE
from spades_conformance.facts.past import standing_at
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset
from spades_ref.rulesets.options import OPTIONS

_LIMIT = OPTIONS["bags.limit"]
_SMALL = 1 / (1 + OUTWEIGHS)


class _Gain(NamedTuple):
    """A hand that brings a side bags, and how far the engine leaves the side short of having no penalty."""

    reached: int
    bags_lost: int
    points_lost: int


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
    losses = [(each.reached, each.bags_lost > 0 or each.points_lost > 0) for each in gains]
    shares: dict[int, list[float]] = {}  # by count: of those far below it, one below, at it, and above
    for count in {reached for reached, _ in losses}:
        groups: list[list[bool]] = [[], [], [], []]
        for reached, loses in losses:
            groups[max(min(reached - count, 1), -2) + 2].append(loses)
        if min(map(len, groups)) >= FEWEST_ALIKE:
            shares[count] = [*map(fmean, groups)]
    if step := max(shares, key=lambda count: shares[count][2] - shares[count][1], default=None):
        low, below, at, above = shares[step]
        if above - low > _SMALL and max(below - low, above - at) < _SMALL * (above - low):
            return step
    return None


def _gains(scores: Sequence[SideScored], unlimited: Ruleset) -> list[_Gain]:
    """Return the hands that bring bags, but none that may follow a penalty which was not shown."""
    gains = []
    for fact in (each for each in scores if each.before.bags is not None or not each.before.hands):
        if (reached := fact.right(unlimited).bags) > standing_at(unlimited, fact.before).bags[fact.side]:
            points, bags = fact.errors(unlimited)
            gains.append(_Gain(reached, -bags, -points))
    return gains
