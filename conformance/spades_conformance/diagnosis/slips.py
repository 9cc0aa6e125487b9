"""Which figure an engine has wrong in some scores, and what it takes in that figure's place.

Each account of the scores has a cost, which is roughly the nats that it takes to state: the slip, the scores
that the slip does not give, and which of the scores that it could spoil are right. The cheapest is taken.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from math import log
from typing import NamedTuple

from spades_conformance.diagnosis.conditions import OUTWEIGHS, entropy
from spades_conformance.diagnosis.evidence import spread
from spades_conformance.diagnosis.figures import (
    COUNTED,
    ELSEWHERE,
    IS_MADE,
    NEW_BAGS,
    NILS,
    OTHER_SIDES,
    SHORTFALL,
    Figure,
    Working,
)
from spades_conformance.facts.base import Fact
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset
from spades_ref.rulesets.options import OPTIONS

NEARLY_ALL = 0.9
FEWEST_ALIKE = 10  # wrong scores, which no slip would give by chance
_SAMPLE, _RIGHT_SAMPLE = 30, 150
_TRIED = 2  # slips for each figure
CHOICE = 2  # the cost of one thing out of a handful, such as an unusual number or a score that is apart
NO_ACCOUNT = 9  # the cost of a score that no value of the figure gives
_WEIGHT = 2  # scores with one condition are much alike, so any number of them count as so many
_PLAIN_FACTORS, _ROUND_FACTORS = (0, -1, 2), (10, Fraction(1, 2))


class Slip(NamedTuple):
    """That a figure is taken as `times` the right one, plus `plus`, or plus so many `of` some quantity.

    With only a figure, it says that the figure is wrong, but not how.
    """

    figure: Figure
    times: int | Fraction = 1
    plus: int | Fraction = 0
    of: str = ""

    @property
    def is_vague(self) -> bool:
        return self == Slip(self.figure)

    @property
    def fits_any_line(self) -> bool:
        """Whether it is a fixed number of points, which another figure could have as well."""
        return self.figure.unit == "points" and bool(self.plus) and not self.of

    def is_off_the_grain(self, rules: Ruleset) -> bool:
        """Return whether it is a fixed number of points that its line never comes to."""
        return self.fits_any_line and bool(self.plus % _grain(self.figure, rules))

    def cost(self, rules: Ruleset) -> float:
        if self.of:
            is_odd = self.of in ELSEWHERE and abs(self.plus) != 1
            return 2 * CHOICE + _factor_cost(self.plus) * is_odd + (self.times != 0) - 1 / 2
        if self.figure.unit == "flag" and self.times < 0:
            return CHOICE
        if self.plus:
            size = _size(int(self.plus), _grain(self.figure, rules)) + 1 / 2
            return size if self.times else min(size, 1 + CHOICE)  # a cap may be any number
        if self.is_vague or self.times in _PLAIN_FACTORS:
            return self.is_vague
        return _factor_cost(self.times)

    def _value(self, working: Working) -> int | None:
        if (right := working.values.get(self.figure)) is None:
            return None
        value = self.times * right + self.plus * (working.quantity(self.of, self.figure) if self.of else 1)
        return int(value) if value == int(value) else None

    def gives(self, working: Working) -> bool:
        """Return whether it gives the engine's answer."""
        value = self._value(working)
        return value is not None and working.gives(self.figure, value)

    def gives_nearly_all(self, scores: Sequence[Working]) -> bool:
        return sum(map(self.gives, scores)) >= NEARLY_ALL * len(scores)

    def undone(self, working: Working) -> SideScored:
        """Return the score that the engine would have given without this slip."""
        fact, value = working.fact, self._value(working)
        points, bags = (0, 0) if value is None else working.effect(self.figure, value)
        return replace(fact, score=fact.score - points, bags=None if fact.bags is None else fact.bags - bags)

    def could_spoil(self, working: Working) -> bool:
        """Return whether it would make the score wrong; or, if vague, whether the figure has a part in it."""
        if (value := self._value(working)) is None:
            return False
        return bool(value) if self.is_vague else any(working.effect(self.figure, value))

    def misfit(self, working: Working) -> float:
        """Return the cost of stating the engine's value of the figure, once the slip is known."""
        figure, right = self.figure, working.values.get(self.figure)
        if right is None or figure not in working.implied:
            return NO_ACCOUNT
        is_of_totals = figure.clause == "running-total"  # whose figures can give any error in the points
        is_absent = figure in working.absent
        if self.gives(working):
            is_stray = is_absent or (is_of_totals and self.times == 1 and not self.of)  # a line from nowhere
            is_reward = is_absent and figure.clause in ("bag-penalty", "nil-failed") and working.errors[0] > 0
            return CHOICE * (is_stray + is_reward) * (self.of not in ELSEWHERE)
        size = _size(working.implied[figure][0] - right, _grain(figure, working.rules))
        return min(CHOICE * (1 + is_absent) + size, NO_ACCOUNT - CHOICE) + CHOICE * is_of_totals


def _factor_cost(factor: int | Fraction) -> float:
    return CHOICE + log(abs(factor.numerator) * factor.denominator) * (factor not in _ROUND_FACTORS)


def _grain(figure: Figure, rules: Ruleset) -> int:
    """Return the number that the figure's values are multiples of."""
    clause = {"nil-failed": NILS.clause, "contract-set": "contract-made"}.get(figure.clause, figure.clause)
    stakes = (name for name, each in OPTIONS.items() if (each.clause, each.unit) == (clause, "points"))
    return abs(next(filter(None, map(rules.__getitem__, stakes)), 1)) if figure.unit == "points" else 1


def _size(error: int, grain: int) -> float:
    """Return the cost of stating an error, in steps of the grain, or else of 10 or 1."""
    step = next((each for each in (grain, 10) if error % each == 0), 1)
    return log(step + abs(error)) - log(step) + (CHOICE + 1) * (step != grain)


def _slips_giving(working: Working) -> Iterator[Slip]:
    rules = working.rules
    stakes = (rules["contract.points"], -rules["contract.points"], -rules["nil.points"])
    for figure, values in working.implied.items():
        right = working.values[figure]
        for value in values:
            yield Slip(figure, 0, value)
            if figure.unit == "flag":
                yield from [Slip(figure, -1, 1)] * (figure == IS_MADE)  # the other way, whichever is right
                continue
            yield Slip(figure, 1, value - right)
            if right and value:
                yield Slip(figure, _ratio(value, right))
            for name, kept in product((*working.quantities, *ELSEWHERE), (0, 1)):
                if (quantity := working.quantity(name, figure)) and (more := value - kept * right):
                    each = _ratio(more, quantity)
                    is_a_stake = figure.unit == "points" and (each in stakes or name == OTHER_SIDES)
                    if abs(each) == 1 or is_a_stake:
                        yield Slip(figure, kept, each, name)


def _says_something_new(slip: Slip) -> bool:
    """Return False for a slip that only restates a house rule, or a slip of another figure."""
    if slip.figure == NEW_BAGS:  # unless they are worked out anew, the bags carried in would do as well
        return bool(slip.of) and not slip.times
    return (slip.figure, slip.of) != (COUNTED, SHORTFALL)  # as where each partner is scored alone


def _ratio(one: float, other: float) -> int | Fraction:
    """Return the exact ratio, as an int where it is whole, since that is far quicker."""
    return Fraction(one) / Fraction(other) if one % other else int(one // other)


def sample_of(facts: Sequence[SideScored], rules: Ruleset, count: int = _SAMPLE) -> list[Working]:
    """Return the working of at most so many of the scores."""
    return [Working(fact, rules) for fact in spread(facts, count)]


def _votes(scores: Iterable[Working]) -> Counter[Slip]:
    given = (slip for working in scores for slip in dict.fromkeys(_slips_giving(working)))
    return Counter(filter(_says_something_new, given))


def exact_slips(facts: Iterable[Fact], rules: Ruleset, others: Iterable[Slip] = ()) -> list[Slip]:
    """Return the slips that give nearly all of these scores, of those that they suggest and the `others`."""
    sample = sample_of([fact for fact in facts if isinstance(fact, SideScored)], rules)
    # Where a figure is always 0, nothing shows that it is replaced, and not only added to.
    shown = {figure for each in sample for figure, value in each.values.items() if value}
    votes = ((slip, count) for slip, count in _votes(sample).items() if slip.times or slip.figure in shown)
    common = (slip for slip, count in votes if 2 * count > len(sample))
    return [slip for slip in (*common, *others) if sample and slip.gives_nearly_all(sample)]


def most_gained(
    slips: Sequence[Slip], wrong: Sequence[SideScored], right: Sequence[SideScored], rules: Ruleset
) -> float:
    """Return about how many wrong scores the best of the slips gives, less a few for each that it spoils."""

    def counts(scores: Sequence[SideScored], test: Callable[[Slip, Working], bool]) -> list[float]:
        sample = sample_of(scores, rules, _RIGHT_SAMPLE) if slips else []
        hits = (sum(test(slip, each) for each in sample if slip.figure not in each.absent) for slip in slips)
        return [count * len(scores) / max(len(sample), 1) for count in hits]

    both = zip(counts(wrong, Slip.gives), counts(right, Slip.could_spoil))
    return max((given - OUTWEIGHS * spoilt for given, spoilt in both), default=0)


class WrongScores:
    """Wrong scores that one condition covers, with the slips that give most of them."""

    def __init__(self, facts: Sequence[SideScored], rules: Ruleset, is_plain: bool = False) -> None:
        self.count, self.is_plain = len(facts), is_plain
        self.sample = sample_of(facts, rules)
        self.mostly_absent = self._in_most(figure for working in self.sample for figure in working.absent)
        self.mostly_zero = self._in_most(
            figure for working in self.sample for figure, value in working.values.items() if not value
        )
        votes = _votes(self.sample)
        by_figure: dict[Figure, list[Slip]] = defaultdict(list)
        for slip in sorted(votes, key=lambda slip: (-votes[slip], slip.cost(rules))):
            by_figure[slip.figure].append(slip)
        vague = filter(_says_something_new, map(Slip, by_figure))
        self.slips = [*(slip for each in by_figure.values() for slip in each[:_TRIED]), *vague]
        self._given = cache(lambda slip: [*map(slip.gives, self.sample)])
        self.misfit = cache(self._misfit)

    def _in_most(self, figures: Iterable[Figure]) -> set[Figure]:
        return {figure for figure, count in Counter(figures).items() if 2 * count > len(self.sample)}

    def count_given(self, slip: Slip) -> float:
        """Return about how many of the scores the slip gives."""
        return self.count * sum(self._given(slip)) / len(self.sample)

    def _misfit(self, slip: Slip) -> float:
        # A slip that gives only some of the scores must also say which, or any lucky one would be free.
        which = entropy(Counter(self._given(slip)).values())
        return min(_WEIGHT, self.count) * (which + sum(map(slip.misfit, self.sample))) / len(self.sample)


class Fit(NamedTuple):
    cost: float
    slip: Slip | None  # None where no one figure accounts for the scores


class SlipFinder:
    """Finds the slip that best sets some wrong scores apart from these right ones."""

    def __init__(self, right: Sequence[SideScored], rules: Ruleset) -> None:
        self._rules = rules
        self._sample = sample_of(right, rules, _RIGHT_SAMPLE)
        self._scale = len(right) / max(len(self._sample), 1)
        self._spared = cache(self._count_spared)

    def _count_spared(self, slip: Slip) -> float:
        return self._scale * sum(map(slip.could_spoil, self._sample))

    def _right_by_luck(self, slip: Slip, groups: Sequence[WrongScores]) -> float:
        """Return how many right scores the slip could have spoilt."""
        if slip.is_vague and any(slip.figure in each.mostly_absent for each in groups):
            return self._scale * len(self._sample)  # it is wrong where it has no part, so could be anywhere
        if slip.is_vague and any(slip.figure in each.mostly_zero for each in groups):
            return self._scale * sum(slip.figure in working.values for working in self._sample)
        return self._spared(slip)

    def best(self, groups: Sequence[WrongScores], likely: Collection[str] = ()) -> Fit:
        """Return the cheapest account of all the groups. A figure under a `likely` clause costs less."""
        count = sum(group.count for group in groups)
        best = Fit(_WEIGHT * NO_ACCOUNT * len(groups), None)
        costs = {
            slip: slip.cost(self._rules)
            + (slip.figure.clause not in likely)
            + sum(each.misfit(slip) for each in groups)
            for slip in dict.fromkeys(slip for group in groups for slip in group.slips)
            # Or a few scores with a clear slip would draw in many that have none.
            if slip.is_vague or (1 + OUTWEIGHS) * sum(each.count_given(slip) for each in groups) >= count
        }
        for slip in sorted(costs, key=costs.__getitem__):
            if costs[slip] >= best.cost:
                break
            spared = self._right_by_luck(slip, groups)
            if (cost := costs[slip] + _WEIGHT * log(1 + spared / count)) < best.cost:
                best = Fit(cost, slip)
        # A plain condition shows a fault of its own, even where no slip tells what the engine does.
        unexplained = NO_ACCOUNT * len(groups) - 2 * CHOICE * groups[0].is_plain
        return best._replace(cost=min(best.cost, _WEIGHT * unexplained))
