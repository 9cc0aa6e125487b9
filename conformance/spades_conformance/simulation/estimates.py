"""Ratios of counts, with 95% confidence intervals.

Hands of one game are not independent, so the game is the unit, and a ratio's variance comes from the delta
method. Two rulesets play the same seeds, so their difference is paired.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

Key = tuple[int, str]  # which ruleset, and which of its counts


class Estimate(NamedTuple):
    value: float
    margin: float  # half the interval's width


class Sample:
    """Sums and sums of products, which take the same memory however many games there are."""

    def __init__(self) -> None:
        self.games = 0
        self.sums: Counter[Key] = Counter()
        self._products: Counter[tuple[Key, Key]] = Counter()

    def add(self, by_ruleset: Sequence[Mapping[str, int]]) -> None:
        game = {(which, name): n for which, counts in enumerate(by_ruleset) for name, n in counts.items()}
        self.games += 1
        self.sums.update(game)
        self._products.update({(one, other): game[one] * game[other] for one in game for other in game})

    def merge(self, other: "Sample") -> None:
        self.games += other.games
        self.sums.update(other.sums)
        self._products.update(other._products)

    def ratio(self, count: str, per: str, signs: Mapping[int, int]) -> Estimate | None:
        """Return one ruleset's ratio, `{0: 1}`, or a difference, `{0: 1, 1: -1}`. None if `per` is 0."""
        value = 0.0
        slopes: dict[Key, float] = {}
        for which, sign in signs.items():
            top, bottom = self.sums[which, count], self.sums[which, per]
            if not bottom:
                return None
            value += sign * top / bottom
            slopes |= {(which, count): sign / bottom, (which, per): -sign * top / bottom**2}
        squares = sum(
            slopes[one] * slopes[other] * self._products[one, other] for one in slopes for other in slopes
        )
        variance = max(squares, 0) * self.games / (self.games - 1)
        return Estimate(value, _student_t(self.games - 1) * sqrt(variance))


def _student_t(freedom: int) -> float:
    """Return the 97.5th percentile by Fisher's expansion, within 0.2% from 9 degrees of freedom on."""
    z = NormalDist().inv_cdf(0.975)
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
