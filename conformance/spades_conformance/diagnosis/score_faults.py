"""Sorting wrong scores into faults by their slips. Two sets are two faults if that is the cheaper account."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations

from spades_conformance.diagnosis.blame import brought_by, clause_of_slip, family
from spades_conformance.diagnosis.claims import Claim
from spades_conformance.diagnosis.conditions import ClaimTable
from spades_conformance.diagnosis.figures import Working
from spades_conformance.diagnosis.parts import Part
from spades_conformance.diagnosis.slips import (
    FEWEST_ALIKE,
    NEARLY_ALL,
    Fit,
    Slip,
    SlipFinder,
    WrongScores,
    sample_of,
)
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset

_RAGGED_FAULT = 4  # the cost of one more fault, unless a plain condition sets it apart
Parts = tuple[Part, ...]


def sorted_by_slips(own: Mapping[Part, list[Claim]], rules: Ruleset) -> list[tuple[str, Parts, Slip | None]]:
    """Return each fault's clause, parts and slip. `own` has the claims that each part alone covers."""
    if not own:
        return []
    finder = slip_finder(next(iter(own)).table, rules)
    wrong = {part: WrongScores(scores_of(claims), rules, not part.is_ragged) for part, claims in own.items()}

    @cache
    def fit(parts: Parts) -> Fit:
        brought = brought_by(parts)
        likely = brought.union(family("contract") if "contract" in brought else ())
        return finder.best([wrong[part] for part in parts], likely)

    def saving(pair: tuple[Parts, Parts]) -> float:
        one, other, whole = fit(pair[0]), fit(pair[1]), fit(pair[0] + pair[1])
        if any(stands_alone(parts, rest, whole.slip) for parts, rest in (pair, pair[::-1])):
            return -1
        is_either_ragged = pair[0][0].is_ragged or pair[1][0].is_ragged
        saved = one.cost + other.cost + _RAGGED_FAULT * is_either_ragged - whole.cost
        return max(saved, 0) if one.slip and one.slip == other.slip and not one.slip.is_vague else saved

    def stands_alone(parts: Parts, rest: Parts, joint: Slip | None) -> bool:
        """Return whether a plain condition has a slip of its own, of another kind, that a joint one loses."""
        slip, other, scores = fit(parts).slip, fit(rest).slip, wrong[parts[0]]
        is_large = min(scores.count, wrong[rest[0]].count) >= FEWEST_ALIKE
        if not (slip and other and scores.is_plain and is_large):
            return False
        if family(slip.figure.clause) == family(other.figure.clause):
            return False
        if joint and joint.fits_any_line:  # so it may join two errors that are only of the same size
            return not rest[0].is_ragged and _are_unrelated(parts, rest)
        is_lost = not joint or 2 * scores.count_given(joint) < scores.count
        return is_lost and scores.count_given(slip) >= NEARLY_ALL * scores.count

    def sample(parts: Parts) -> list[Working]:
        return sample_of(scores_of(claim for part in parts for claim in own[part]), rules)

    groups: list[Parts] = [(part,) for part in sorted(wrong, key=lambda part: -wrong[part].count)]
    while (pair := max(combinations(groups, 2), key=saving, default=None)) and saving(pair) >= 0:
        groups = [pair[0] + pair[1] if each is pair[0] else each for each in groups if each is not pair[1]]
    found = [(parts, fit(parts).slip) for parts in groups]
    return [(clause_of_slip(slip, parts, sample(parts)), parts, slip) for parts, slip in found]


def _are_unrelated(one: Parts, other: Parts) -> bool:
    """Return whether each condition brings some rules into play, and none that the other does."""
    first, second = ({*map(family, brought_by(parts))} for parts in (one, other))
    return bool(first and second) and first.isdisjoint(second)


def slip_finder(table: ClaimTable, rules: Ruleset) -> SlipFinder:
    return SlipFinder(scores_of(claim for claim in table.claims if not claim.is_wrong), rules)


def scores_of(claims: Iterable[Claim]) -> list[SideScored]:
    return [claim.fact for claim in claims if isinstance(claim.fact, SideScored)]
