"""Sorting wrong scores into faults by their slips. Two sets are two faults if that is the cheaper account."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import combinations, product
from math import inf
from typing import NamedTuple

from spades_conformance.diagnosis.blame import brought_by, family
from spades_conformance.diagnosis.claims import Claim
from spades_conformance.diagnosis.conditions import ClaimTable, Test
from spades_conformance.diagnosis.figures import Working
from spades_conformance.diagnosis.parts import Part
from spades_conformance.diagnosis.score_blame import clause_of_slip
from spades_conformance.diagnosis.score_circumstances import ANOTHERS_PENALTY, SIDE
from spades_conformance.diagnosis.slips import (
    FEWEST_ALIKE,
    NEARLY_ALL,
    Fit,
    Slip,
    SlipFinder,
    WrongScores,
    sample_of,
)
from spades_conformance.facts.past import Past
from spades_conformance.facts.scores import SideScored
from spades_ref import HandResult, Ruleset

_RAGGED_FAULT = 4  # the cost of one more fault, unless a plain condition sets it apart
Parts = tuple[Part, ...]


class Group(NamedTuple):
    """Parts that are taken for one fault."""

    clause: str
    parts: Parts
    slip: Slip | None
    also_breaks: tuple[str, ...] = ()  # what its large, plain parts would be put under, each by itself


def sorted_by_slips(own: Mapping[Part, list[Claim]], rules: Ruleset) -> list[Group]:
    """Return the parts as faults. `own` has the claims that each part alone covers."""
    if not own:
        return []
    accounts = _Accounts(own, rules)
    ranked = sorted(own, key=lambda part: -len(own[part]))
    hosts = _hosts_of_strays({part: scores_of(own[part]) for part in ranked}, rules)
    groups = [accounts.group((part,)) for part in ranked if part not in hosts]
    clear = {each.parts[0]: each.clause for each in groups if not each.parts[0].is_ragged}
    while whole := accounts.best_join(groups):
        kept = (each for each in groups if each.parts[0] not in whole.parts[1:])
        groups = [whole if each.parts[0] is whole.parts[0] else each for each in kept]
    return [
        group._replace(
            parts=(*group.parts, *(each for each in hosts if hosts[each] in group.parts)),
            also_breaks=tuple(
                clear[each] for each in group.parts if each in clear and len(own[each]) >= FEWEST_ALIKE
            ),
        )
        for group in groups
    ]


class _Accounts:
    """The cheapest account of each group of parts, and what is saved by joining two groups."""

    def __init__(self, own: Mapping[Part, list[Claim]], rules: Ruleset) -> None:
        self._own, self._rules, self._finder = own, rules, slip_finder(next(iter(own)).table, rules)
        self._wrong = {part: WrongScores(scores_of(own[part]), rules, not part.is_ragged) for part in own}
        self.fit = cache(self._fit)

    def group(self, parts: Parts, clause: str = "") -> Group:
        """Return the parts as one fault, under the clause that their slip points to unless one is given."""
        slip = self.fit(parts).slip
        return Group(clause or clause_of_slip(slip, parts, self._sample(parts)), parts, slip)

    def best_join(self, groups: Sequence[Group]) -> Group | None:
        """Return two of the groups as one, if any two are one fault."""
        best = max(combinations([each.parts for each in groups], 2), key=self._saving, default=None)
        if best and self._saving(best) >= 0:
            return self.group(best[0] + best[1])
        for one, other in combinations(groups, 2):
            if one.clause == other.clause and not self._are_told_apart(one.parts, other.parts):
                return self.group(one.parts + other.parts, one.clause)
        return None

    def _fit(self, parts: Parts) -> Fit:
        brought = brought_by(parts)
        likely = brought.union(family("contract") if "contract" in brought else ())
        return self._finder.best([self._wrong[part] for part in parts], likely)

    def _saving(self, pair: tuple[Parts, Parts]) -> float:
        if _spoil_the_same_hands(*pair):
            return inf
        one, other, whole = self.fit(pair[0]), self.fit(pair[1]), self.fit(pair[0] + pair[1])
        if any(self._stands_alone(parts, rest, whole.slip) for parts, rest in (pair, pair[::-1])):
            return -1
        is_either_ragged = pair[0][0].is_ragged or pair[1][0].is_ragged
        saved = one.cost + other.cost + _RAGGED_FAULT * is_either_ragged - whole.cost
        return max(saved, 0) if one.slip and other.slip and _are_alike(one.slip, other.slip) else saved

    def _stands_alone(self, parts: Parts, rest: Parts, joint: Slip | None) -> bool:
        """Return whether a plain condition has a slip of its own, of another kind, that a joint one loses."""
        slip, other, scores = self.fit(parts).slip, self.fit(rest).slip, self._wrong[parts[0]]
        is_large = min(scores.count, self._wrong[rest[0]].count) >= FEWEST_ALIKE
        if not (slip and other and scores.is_plain and is_large):
            return False
        is_lost = not joint or 2 * scores.count_given(joint) < scores.count
        is_drawn_in = is_lost and joint == other and not other.is_vague  # by a slip that does not give it
        if is_drawn_in and _are_unrelated(brought_by(parts), {other.figure.clause, *brought_by(rest)}):
            return True
        if joint and joint.fits_any_line:  # so it may join two errors that are only of the same size
            return _are_unrelated(brought_by(parts), brought_by(rest))
        if family(slip.figure.clause) == family(other.figure.clause):
            return False
        return is_lost and scores.count_given(slip) >= NEARLY_ALL * scores.count

    def _are_told_apart(self, one: Parts, other: Parts) -> bool:
        """Return whether their slips, or plain conditions, show them to be two faults."""
        if _are_each_sides_share(one[0], other[0]) or _spoil_mostly_the_same_hands(one, other):
            return False
        if all(Test(ANOTHERS_PENALTY, True) in (parts[0].condition or ()) for parts in (one, other)):
            return False  # two faults would seldom both turn on that
        are_plain = all(len(parts) == 1 and not parts[0].is_ragged for parts in (one, other))
        return are_plain or not (self._is_unexplained(one) and self._is_unexplained(other))

    def _is_unexplained(self, parts: Parts) -> bool:
        slip = self.fit(parts).slip
        return not slip or not slip.gives_nearly_all(self._sample(parts))

    def _sample(self, parts: Parts) -> list[Working]:
        return sample_of(scores_of(claim for part in parts for claim in self._own[part]), self._rules)


def _are_each_sides_share(one: Part, other: Part) -> bool:
    """Return whether two conditions have a test in common, and are about different sides.

    Sides are scored in turn, so one mistake may come before the score of one and after that of another.
    """
    first, second = ({*part.plain_tests} for part in (one, other))
    sides = {test for test in first ^ second if test.circumstance == SIDE}
    return len(sides) > 1 and not first.isdisjoint(second)


def _spoil_mostly_the_same_hands(one: Parts, other: Parts) -> bool:
    """Return whether nearly all of one's hands are most of the other's. A third fault may have the rest."""
    few, many = sorted(map(_hands, (one, other)), key=len)
    return len(few & many) >= max(NEARLY_ALL * len(few), len(many) / 2, FEWEST_ALIKE)


def _are_alike(one: Slip, other: Slip) -> bool:
    """Return whether two clear slips are the same, or scale the points of kindred clauses alike."""
    is_scaled = one.times != 0 and not one.plus and one.figure.unit == other.figure.unit == "points"
    is_akin = is_scaled and family(one.figure.clause) == family(other.figure.clause)
    return not one.is_vague and one[1:] == other[1:] and (is_akin or one.figure == other.figure)


def _hosts_of_strays(scores: Mapping[Part, list[SideScored]], rules: Ruleset) -> dict[Part, Part]:
    """Return, for each part that has few scores, the first large one that makes every one of its errors.

    A condition may miss the odd case of its fault, and some slip or other would fit so few.
    """
    errors = cache(lambda part: {fact.errors(rules) for fact in scores[part]})
    large = [part for part in scores if len(scores[part]) >= FEWEST_ALIKE]
    pairs = product((part for part in scores if part not in large), large[::-1])
    return {part: host for part, host in pairs if errors(part) <= errors(host)}


def _spoil_the_same_hands(one: Parts, other: Parts) -> bool:
    """Return whether each is wrong for one side just when the other is for another, so points go astray."""
    first, second = _hands(one), _hands(other)
    return len(first & second) >= max(NEARLY_ALL * len(first | second), FEWEST_ALIKE)


def _hands(parts: Parts) -> set[tuple[Past, HandResult]]:
    return {(each.before, each.result) for part in parts for each in scores_of(part.claims)}


def _are_unrelated(one: Iterable[str], other: Iterable[str]) -> bool:
    """Return whether each has some clauses, and none that is worked out together with one of the other's."""
    first, second = {*map(family, one)}, {*map(family, other)}
    return bool(first and second) and first.isdisjoint(second)


def slip_finder(table: ClaimTable, rules: Ruleset) -> SlipFinder:
    return SlipFinder(scores_of(claim for claim in table.claims if not claim.is_wrong), rules)


def scores_of(claims: Iterable[Claim]) -> list[SideScored]:
    return [claim.fact for claim in claims if isinstance(claim.fact, SideScored)]
