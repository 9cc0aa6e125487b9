"""Covering the wrong claims of one kind with conditions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import combinations
from math import log
from operator import or_
from typing import NamedTuple

from spades_conformance.diagnosis.claims import Claim
from spades_conformance.diagnosis.conditions import (
    BY_CHANCE,
    OUTWEIGHS,
    ClaimTable,
    Condition,
    Found,
    entropy,
    meets,
    members,
    plainness,
)

MOST_PARTS = 6  # conditions tried for one kind of claim
_SEEDS = 4  # claims that a condition is grown from
SURPRISE = 12  # so a condition is not taken for real if one in e**12 would fit as well by chance
_LONGEST_PLAIN = 3  # tests in a condition, of which one may be of a number


class Part(NamedTuple):
    """The wrong claims that one condition covers; or, with None, those that none was found for."""

    table: ClaimTable
    condition: Condition | None
    wrong: int  # as a set in the table
    held: int  # all that the condition holds of
    others: tuple[Condition, ...] = ()  # the conditions of other parts, whose claims are not its own

    def covers(self, claim: Claim) -> bool:
        """Return whether a claim, which need not be in the table, is one of the part's."""
        if not claim.is_wrong or claim.kind != self.table.kind:
            return False
        return meets(claim, self.condition or ()) and not any(meets(claim, each) for each in self.others)

    @property
    def claims(self) -> list[Claim]:
        return [self.table.claims[place] for place in members(self.wrong)]

    @property
    def is_ragged(self) -> bool:
        """Whether it has no condition, or one so long that it only goes along with the true one."""
        tests = self.condition
        return (
            tests is None or len(tests) > _LONGEST_PLAIN or sum(type(test.value) is int for test in tests) > 1
        )

    @property
    def plain_tests(self) -> Condition:
        """The tests of its condition, or none if it is ragged."""
        return () if self.is_ragged else self.condition or ()

    def without(self, inner: "Part") -> "Part":
        """Return the part less the claims of one within it."""
        others = (*self.others, inner.condition or ())
        return self._replace(wrong=self.wrong & ~inner.held, held=self.held & ~inner.held, others=others)

    def apart_from(self, parts: Iterable["Part"]) -> "Part":
        """Return the part without the claims that the condition of another covers too."""
        others = (other for other in parts if other is not self and other.table is self.table)
        return self._replace(wrong=self.wrong & ~held_by(others))


def parts_of(table: ClaimTable) -> list[Part]:
    """Cover the wrong claims with conditions, the best first. Those that have none are a last part."""
    parts: list[Part] = []
    while len(parts) < MOST_PARTS and (part := _best_part(table, table.wrong & ~held_by(parts))):
        parts.append(part)
    # Another fault's claims may have drawn a condition wider than its own need, or may be all that it has.
    for part in parts[::-1]:
        own = part.apart_from(parts).wrong
        better = _best_part(table, own) if own != part.wrong else part
        parts = [each for each in (better if other is part else other for other in parts) if each]
    while chance := [part for part in parts if not _is_surprising(part, table.wrong & ~held_by(parts))]:
        parts = [part for part in parts if part not in chance]
    parts = _with_branches_joined(parts)
    parts = [
        part._replace(wrong=part.held & table.wrong & ~held_by(parts[:place]))
        for place, part in enumerate(parts)
    ]
    return [*with_the_rest(table, parts)]


def with_the_rest(table: ClaimTable, parts: Sequence[Part]) -> tuple[Part, ...]:
    """Return the parts, and a last one with no condition if they leave some wrong claims out."""
    loose = Part(table, None, table.wrong & ~held_by(parts), 0, tuple(part.condition or () for part in parts))
    return tuple(part for part in (*parts, loose) if part.wrong)


def _with_branches_joined(parts: Sequence[Part]) -> list[Part]:
    """Return the parts, with any two as one where a shorter condition holds of all that both do."""
    for first, second in combinations(parts, 2):
        table, wanted = first.table, first.wrong | second.wrong
        found = table.condition_for_all(wanted)
        most = min(len(first.condition or ()) + len(second.condition or ()) - 1, _LONGEST_PLAIN)
        if found and len(found.condition) <= most:
            whole = Part(table, found.condition, wanted, found.held)
            rest = (each for each in parts if each is not second)
            return _with_branches_joined([whole if each is first else each for each in rest])
    return [*parts]


def own_claims(parts: Sequence[Part]) -> dict[Part, list[Claim]]:
    """Return for each part the claims that no other covers; or all its claims, if there are no such."""
    return {part: part.apart_from(parts).claims or part.claims for part in parts}


def largest(parts: Iterable[Part]) -> Part:
    return max(parts, key=lambda part: part.wrong.bit_count())


def wrong_by_table(parts: Iterable[Part]) -> dict[ClaimTable, int]:
    """Return all the parts' wrong claims, as one set in each table."""
    wrong: dict[ClaimTable, int] = defaultdict(int)
    for part in parts:
        wrong[part.table] |= part.wrong
    return wrong


def held_by(parts: Iterable[Part]) -> int:
    """Return all the claims that one of the parts' conditions holds of."""
    return reduce(or_, (part.held for part in parts), 0)


def _best_part(table: ClaimTable, wanted: int) -> Part | None:
    """Return the best condition that grows from a few wanted claims, with one for each clause."""
    ranked = sorted(members(wanted), key=lambda place: len(table.claims[place].suspects))
    found: list[Found] = []
    of_each_clause = {table.claims[place].suspects[:1]: place for place in ranked[::-1]}.values()
    for seed in dict.fromkeys([*ranked[:: len(ranked) // _SEEDS + 1], *of_each_clause]):
        if not any(each.held >> seed & 1 for each in found) and (each := table.condition_for(seed, wanted)):
            found.append(each)
    # A condition that has a test for each claim that it covers only lists them.
    real = [each for each in found if (each.held & wanted).bit_count() > len(each.condition)]
    best = max(real, key=lambda each: each.worth, default=None)
    return best and Part(table, best.condition, best.held & wanted, best.held)


def bounding_part(table: ClaimTable, wrong: int) -> Part | None:
    """Return the claims under a short condition that holds of nearly all of them, and of right ones too."""
    count, part = wrong.bit_count(), Part(table, (), wrong, wrong | table.right)
    seeds = [*members(wrong)][:: count // _SEEDS + 1]
    tests = dict(each for seed in seeds for each in table.tests_of(table.claims[seed].circumstances, wrong))

    def surprise(held: int) -> float:
        """Return how much better a narrower set of claims foretells which are wrong."""
        inside, outside = (part.held & held, part.held & ~held)
        if (wrong & ~inside).bit_count() * BY_CHANCE > count:
            return 0
        is_telling = outside.bit_count() * OUTWEIGHS > inside.bit_count()
        return is_telling * (_doubt(part.held, wrong) - _doubt(inside, wrong) - _doubt(outside, wrong))

    for _ in range(_LONGEST_PLAIN - 1):
        test = max(tests, key=lambda each: surprise(tests[each]) * plainness((each,)), default=None)
        if test is None or surprise(tests[test]) <= SURPRISE:
            break
        part = Part(table, (*(part.condition or ()), test), part.wrong & tests[test], part.held & tests[test])
    return part if part.condition else None


def _doubt(claims: int, wrong: int) -> float:
    """Return the nats that it takes to say which of the claims are wrong."""
    return entropy([(claims & wrong).bit_count(), (claims & ~wrong).bit_count()])


def _is_surprising(part: Part, loose: int) -> bool:
    """Return whether the condition stands out, given how often other claims like its own are wrong."""
    table, shared = part.table, set(shared_suspects(part.claims)[:1])
    alike = table.where(lambda claim: shared.issubset(claim.suspects)) & ~part.held if loose else 0
    wrong, right = (alike & loose).bit_count(), (alike & table.right).bit_count()
    may_stand_out = wrong < right or not part.is_ragged
    return not wrong or (may_stand_out and part.wrong.bit_count() * log((wrong + right) / wrong) > SURPRISE)


def shared_suspects(claims: Sequence[Claim]) -> list[str]:
    """Return the clauses that all the claims rest on, narrowest first; or else the commonest one."""
    counts = Counter(clause for claim in claims for clause in claim.suspects)
    return [clause for clause in claims[0].suspects if counts[clause] == len(claims)] or [
        max(counts, key=counts.__getitem__)
    ]
