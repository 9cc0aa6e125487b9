"""An engine's bag limit, measured by where its penalties begin.

A fault in the penalty can spoil more scores under the true limit than under another, so fitting misses it.
"""

from collections import Counter
from collections.abc import Sequence
from math import inf, sqrt
from statistics import fmean, mode, pstdev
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

    carried: int
    reached: int
    bags_lost: int
    points_lost: int

    @property
    def loses(self) -> bool:
        return self.bags_lost > 0 or self.points_lost > 0

    @property
    def left(self) -> int:
        """The bags that the engine shows after the hand."""
        return self.reached - self.bags_lost


def measured_bag_limit(rules: Ruleset, known: Evidence) -> int | None:
    """Return the limit, if the scores show it clearly."""
    return known.remembered(rules.varied({_LIMIT.name: _LIMIT.maximum}), "scores", _limit)


def at_first_penalty(rules: Ruleset, known: Evidence) -> Ruleset:
    """Return the rules with the least limit that is no worse. It serves where none can be measured."""
    while (limit := rules[_LIMIT.name]) not in (None, _LIMIT.minimum):
        lower, wrong = rules.varied({_LIMIT.name: limit - 1}), known.wrong(rules, "scores")
        if not wrong or len(known.wrong(lower, "scores")) > len(wrong):
            break
        rules = lower
    return rules


def _limit(unlimited: Ruleset, known: Evidence, area: str) -> int | None:
    """Return the bags that a penalty takes away, or else the count from which sides lose by their bags."""
    gains = _gains([fact for fact in known[area] if isinstance(fact, SideScored)], unlimited)
    step, taken = _step(gains), _bags_taken(gains)
    # A limit that must be passed looks just like one a bag higher that leaves a bag too many.
    limit = step if step and (not taken or (taken == step - 1 and step % ROUND_NUMBER == 0)) else taken
    # An engine that miscounts the bags would seem to have a limit that is out by as many.
    miscounted = [each.bags_lost != 0 for each in gains if each.reached < limit]
    return limit if 2 * sum(miscounted) < len(miscounted) else _ceiling(gains)


def _ceiling(gains: Sequence[_Gain]) -> int | None:
    """Return the count that the engine never shows, since a side that comes to it pays and is left with 0.

    This holds however the engine counts a hand's bags.
    """
    for limit in sorted({each.left + 1 for each in gains if each.left > 0}):
        under = [each for each in gains if each.carried < limit <= each.reached < 2 * limit]
        on_the_brink = [each for each in under if each.carried == limit - 1]
        paying = [each for each in on_the_brink if each.points_lost > 2 * limit]
        is_paid = 2 * len(paying) > max(len(on_the_brink), FEWEST_ALIKE)
        if is_paid and all(each.left < limit for each in under) and any(not each.left for each in paying):
            return limit
    return None


def _bags_taken(gains: Sequence[_Gain]) -> int:
    """Return the bags that most penalties take, or 0. It is no limit if every side had far more."""
    paying = [each for each in gains if 0 < each.bags_lost < each.points_lost]
    lost = [each.bags_lost for each in paying]
    commonest = mode(lost or [0])
    # A fault in the points may hide more of the hands with one penalty than of those with two.
    others = [each for each in lost if each != commonest]
    halves = sum(2 * each == commonest for each in others)
    taken = commonest // 2 if halves >= FEWEST_ALIKE and 2 * halves > len(others) else commonest
    reached = [each.reached for each in paying if each.bags_lost in (taken, 2 * taken)]
    return taken if 2 * len(reached) > max(len(paying), FEWEST_ALIKE) and min(reached) <= taken + 1 else 0


def _step(gains: Sequence[_Gain]) -> int | None:
    """Return the one count at which sides lose far more often than below it, if a penalty begins there."""

    def losses(least: int, beyond: float) -> list[bool]:
        return [each.loses for each in gains if least <= each.reached < beyond]

    def next_rise(start: int) -> int | None:
        """Return the first count at which far more sides lose than from the start up to it."""
        later = [count for count in counts if count >= start][1:]
        rises = ((each, fmean(losses(each, each + 1)) - fmean(losses(start, each))) for each in later)
        return next((count for count, rise in rises if rise * OUTWEIGHS > 1), None)

    hands = Counter(each.reached for each in gains)
    counts = sorted(count for count in hands if hands[count] >= FEWEST_ALIKE)
    if not (step := next_rise(0)) or next_rise(step):
        return None
    # An engine that reads the bags from a total's last digit loses count of them past one penalty.
    is_kept_up = all(losses(step, 2 * step)) or _are_alike(losses(step, step + 1), losses(step + 1, inf))
    is_sudden = _are_alike(losses(step - 1, step), losses(0, step)) and is_kept_up
    # A fault in the hand's own score may also grow commoner with the bags, but its cost is small or varies.
    costs = [each.points_lost for each in gains if step <= each.reached < 2 * step and each.loses]
    is_penalty = mode(costs) > 2 * step and 2 * costs.count(mode(costs)) > len(costs)
    return step if is_sudden and is_penalty else None


def _are_alike(one: Sequence[bool], other: Sequence[bool]) -> bool:
    """Return whether two fair samples differ by no more than chance or a rare fault would make them."""
    if min(len(one), len(other)) < FEWEST_ALIKE:
        return False
    spread = pstdev([*one, *other]) * sqrt(1 / len(one) + 1 / len(other))
    return abs(fmean(one) - fmean(other)) <= 2 * spread + 1 / BY_CHANCE


def _gains(scores: Sequence[SideScored], unlimited: Ruleset) -> list[_Gain]:
    """Return the hands that bring bags, but none that may follow a penalty which was not shown."""
    gains = []
    for fact in (each for each in scores if each.before.bags is not None or not each.before.hands):
        carried, reached = standing_at(unlimited, fact.before).bags[fact.side], fact.right(unlimited).bags
        if reached > carried:
            points, bags = fact.errors(unlimited)
            gains.append(_Gain(carried, reached, -bags, -points))
    return gains
