"""Finding the condition that sets some wrong claims apart from the right ones.

A set of claims is held as a number, with a bit for each claim.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import reduce
from math import log
from operator import and_, itemgetter, or_
from typing import Any, Literal, NamedTuple

from spades_conformance.diagnosis.circumstances import Circumstance, Circumstances
from spades_conformance.diagnosis.claims import Claim

_MOST_TESTS = 4  # in one condition
_BEAM = 12  # half-made conditions that are followed up
_PLAINNESS = 0.85
_FEW_NAMES = range(3, 7)  # so many seats or suits that "not West" says something, and cards do not
BY_CHANCE = 20  # answers that bear something out, for each that may go against it because two errors cancel
OUTWEIGHS = 3  # one set of cases outweighs another if it has more than so many times as many


Bound = Literal["", " or more", " or less", "not "]
_BOUNDS: tuple[Bound, ...] = (" or more", " or less")


class Test(NamedTuple):
    circumstance: Circumstance
    value: Any
    bound: Bound = ""

    def holds(self, seen: Circumstances) -> bool:
        value = seen.get(self.circumstance)
        if value is None or not self.bound:
            return bool(value == self.value)
        if self.bound == "not ":
            return bool(value != self.value)
        return bool(value >= self.value if self.bound == " or more" else value <= self.value)

    def __str__(self) -> str:
        words = self.circumstance[0].replace("{not}", "" if self.value else " not")
        words = re.sub(r"\{(.+)\|(.+)\}", r"\1" if self.value else r"\2", words)
        return words.replace(
            "{}", f"not {self.value}" if self.bound == "not " else f"{self.value}{self.bound}"
        )


Condition = tuple[Test, ...]  # all of which hold


def meets(claim: Claim, condition: Condition) -> bool:
    """Return whether a claim's circumstances pass every test of the condition."""
    return all(test.holds(claim.circumstances) for test in condition)


class Found(NamedTuple):
    condition: Condition
    held: int  # the claims that it holds of
    worth: float


def plainness(condition: Condition) -> float:
    """Return how far to trust a condition. Each test, and each bound, is one more way to fit by chance."""
    return _PLAINNESS ** sum(1 + bool(test.bound) for test in condition)


def entropy(counts: Collection[int]) -> float:
    """Return the nats that it takes to say which group each thing is in, given the size of each group."""
    total = sum(counts)
    return -sum(count * log(count / total) for count in sorted(counts) if count)


def members(claims: int) -> Iterator[int]:
    return (place for place, bit in enumerate(reversed(bin(claims))) if bit == "1")


class ClaimTable:
    """Claims of one kind, indexed by their circumstances."""

    def __init__(self, claims: Sequence[Claim]) -> None:
        self.claims, self.kind = claims, claims[0].kind
        self.wrong = self.where(lambda claim: claim.is_wrong)
        self.right = ~self.wrong & ((1 << len(claims)) - 1)
        self._having: dict[Circumstance, dict[Any, int]] = defaultdict(lambda: defaultdict(int))
        for place, claim in enumerate(claims):
            bit = 1 << place
            for circumstance, value in claim.circumstances.items():
                if value is not None:
                    self._having[circumstance][value] |= bit

    def where(self, holds: Callable[[Claim], object]) -> int:
        return int("0" + "".join("1" if holds(claim) else "0" for claim in reversed(self.claims)), 2)

    def condition_for(self, seed: int, wanted: int) -> Found | None:
        """Return the condition that holds of the seed, most wanted claims and next to no right ones."""
        return self._condition_from([*self.tests_of(self.claims[seed].circumstances, wanted)], wanted)

    def condition_for_all(self, wanted: int) -> Found | None:
        """Return the condition that holds of every wanted claim and next to no right ones."""
        tests = self.tests_of(self.claims[next(members(wanted))].circumstances, wanted)
        return self._condition_from([each for each in tests if each[1] & wanted == wanted], wanted)

    def _condition_from(self, tests: Sequence[tuple[Test, int]], wanted: int) -> Found | None:
        best, most = None, 0.0
        open_: dict[int, Condition] = {self.wrong | self.right: ()}  # by the claims that each holds of
        for length in range(_MOST_TESTS + 1):
            unclean = []
            for held, condition in open_.items():
                wrong, right = (held & wanted).bit_count(), (held & self.right).bit_count()
                if right * BY_CHANCE > wrong:
                    unclean.append((wrong**3 / (wrong + right) ** 2, wrong, condition, held))
                elif wrong > most and (worth := (wrong - right) * plainness(condition)) > most:
                    best, most = Found(condition, held, worth), worth
            # A longer condition is worth at most its wanted claims, less the price of its tests.
            fewest, open_ = most / _PLAINNESS ** (length + 1), {}
            ranked = sorted((each for each in unclean if each[1] > most), key=itemgetter(0))
            for condition, held in _unlike(each[2:] for each in ranked[::-1] if length < _MOST_TESTS):
                own = held & wanted
                for test, passing in tests:
                    if (own & passing).bit_count() > fewest:
                        open_.setdefault(held & passing, (*condition, test))
        return best and self._with_a_better_test(best, dict(tests), wanted)

    def _with_a_better_test(self, found: Found, tests: dict[Test, int], wanted: int) -> Found:
        """Return the condition with one test changed, if that fits better, as another bound may."""
        best = found
        for old in found.condition:
            rest = [test for test in found.condition if test != old]
            others = reduce(and_, map(tests.__getitem__, rest), self.wrong | self.right)
            for test, passing in tests.items():
                wrong, right = ((others & passing & claims).bit_count() for claims in (wanted, self.right))
                worth = (wrong - right) * plainness((*rest, test))
                if right * BY_CHANCE <= wrong and worth > best.worth:
                    best = Found((*rest, test), others & passing, worth)
        return best

    def tests_of(self, seen: Circumstances, wanted: int) -> Iterator[tuple[Test, int]]:
        """Yield each test that these circumstances pass, with the claims that do, the plainest first."""
        known = {circumstance: value for circumstance, value in seen.items() if value is not None}
        for circumstance, value in known.items():
            yield Test(circumstance, value), self._having[circumstance][value]
        for circumstance, value in known.items():
            having = self._having[circumstance]
            if type(value) is str and len(having) in _FEW_NAMES:
                every = reduce(or_, having.values())
                others = (other for other in having if other != value)
                yield from ((Test(circumstance, other, "not "), every & ~having[other]) for other in others)
            for bound in _BOUNDS if type(value) in (int, float) else ():
                passing = 0
                for limit in sorted(having, reverse=bound == " or more"):
                    passing |= having[limit]
                    if having[limit] & wanted and (test := Test(circumstance, limit, bound)).holds(seen):
                        yield test, passing


def _unlike(ranked: Iterable[tuple[Condition, int]]) -> Iterable[tuple[Condition, int]]:
    """Return the first few conditions, but just one of those that differ only in their values."""
    kept: dict[frozenset[tuple[Circumstance, Bound]], tuple[Condition, int]] = {}
    for each in ranked:
        kept.setdefault(frozenset((test.circumstance, test.bound) for test in each[0]), each)
        if len(kept) == _BEAM:
            break
    return kept.values()


def shared_by(seen: Sequence[Circumstances]) -> Condition:
    """Return what is true or false of all these circumstances alike."""
    return tuple(
        Test(circumstance, value)
        for circumstance, value in seen[0].items()
        if type(value) is bool and all(each.get(circumstance) == value for each in seen)
    )
