"""Which clause a fault in the scores breaks."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import or_
from statistics import mode
from typing import NamedTuple

from spades_conformance.diagnosis.blame import brought_by, family
from spades_conformance.diagnosis.conditions import BY_CHANCE, OUTWEIGHS, members
from spades_conformance.diagnosis.figures import (
    BAGS_LEFT,
    CARRIED,
    CONTRACT,
    COUNTED,
    HAND,
    IS_MADE,
    IS_SCORED,
    NILS,
    PENALTIES,
    Figure,
    Working,
)
from spades_conformance.diagnosis.parts import Part, held_by, largest
from spades_conformance.diagnosis.score_circumstances import (
    CONTRACT_SIZE,
    COUNTED_TRICKS,
    HAS_A_NIL,
    SIDES_TRICKS,
    SIZE,
)
from spades_conformance.diagnosis.slips import FEWEST_ALIKE, NEARLY_ALL, Slip
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset


class _Grounds(NamedTuple):
    """The clauses that some wrong scores rest on."""

    counts: Counter[str]
    shared: list[str]  # by nearly all of them


def clause_of_slip(slip: Slip | None, parts: Sequence[Part], scores: Sequence[Working]) -> str:
    """Return the clause of the figure that slipped, or a narrower one that the wrong scores share."""
    counts = Counter(clause for each in scores for clause in each.fact.grounds(each.rules).involved)
    if [(test.circumstance, test.bound) for test in largest(parts).plain_tests] == [(SIZE, " or more")]:
        return "running-total"  # the number is too large for the engine, whichever line made it so
    if _rewards_every_trick(parts, scores):
        return "boston"  # whether or not the rules pay for one
    # Only two failed nils may bring a total as low as a fault in the totals needs.
    is_of_two_nils = counts["both-nil"] == len(scores) and "running-total" not in brought_by(parts)
    shared = [clause for clause, count in counts.items() if count >= NEARLY_ALL * len(scores)]
    if slip is None or (is_of_two_nils and _all_rest_on("both-nil", parts, scores[0].rules)):
        return _likeliest(parts, shared)
    grounds = _Grounds(counts, shared)
    clause = _clause_in_its_stead(slip, parts, scores, grounds) or _clause_of_figure(slip, scores, grounds)
    return clause or _likeliest(parts, shared)


def _rewards_every_trick(parts: Sequence[Part], scores: Sequence[Working]) -> bool:
    """Return whether most scores are too high, under a condition that the side takes every trick."""
    tests = (
        each for each in largest(parts).plain_tests if each.circumstance in (SIDES_TRICKS, COUNTED_TRICKS)
    )
    takes_all = any(test.value == scores[0].rules.tricks for test in tests)
    made = [each for each in scores if not any(nil.taken for nil in each.nils)]  # a loss may be doubled too
    return takes_all and 2 * sum(each.errors[0] > 0 for each in made) > len(made)


def _likeliest(parts: Sequence[Part], shared: Sequence[str]) -> str:
    """Return the clause to blame where no figure tells: one that the scores share or the condition needs."""
    brought = brought_by(parts)
    if brought == {"running-total"}:
        return "running-total"
    needed = brought - {"contract"} or brought
    narrower = (each for each in (*shared, *(() if len(needed) > 1 else needed)) if each != "running-total")
    return next(narrower, "running-total")


def _all_have_a_nil(scores: Sequence[Working]) -> bool:
    return sum(bool(each.nils) for each in scores) >= NEARLY_ALL * len(scores)


def _has_wrong_bags_left_over(score: Working) -> bool:
    """Return whether a penalty is rightly charged, and should leave some bags."""
    return bool(score.values[PENALTIES] and score.values[BAGS_LEFT]) and not score.errors[0]


def _is_stray(figure: Figure, scores: Sequence[Working]) -> bool:
    """Return whether the figure has no part in most of the scores."""
    return 2 * sum(figure in each.absent for each in scores) > len(scores)


def _clause_in_its_stead(
    slip: Slip, parts: Sequence[Part], scores: Sequence[Working], grounds: _Grounds
) -> str | None:
    """Return the clause that the condition points to, where the figure may only stand for another."""
    figure, (counts, shared), brought = slip.figure, grounds, brought_by(parts)
    is_exact = slip.gives_nearly_all(scores)
    is_of_no_line = brought in ({"running-total"}, {"fresh-start"})
    if is_of_no_line and figure.unit in ("points", "tricks") and not is_exact:
        return brought.pop()  # any line's points can stand for an error in the total, or for a leftover
    if sum(map(_has_wrong_bags_left_over, scores)) >= max(NEARLY_ALL * len(scores), FEWEST_ALIKE):
        return "bags-carry"
    # The whole hand's figure stands for some line of it, unless the condition too is about the totals.
    is_of_a_line = figure in (HAND, IS_SCORED) and "running-total" not in brought
    lines, is_unclear = brought - {"running-total", "contract"}, slip.fits_any_line or not is_exact
    if figure.clause == "running-total" and not is_of_a_line and is_unclear and len(lines) == 1:
        return lines.pop()  # the total stands for the line that the condition needs
    if _all_have_a_nil(scores) and (is_of_a_line or figure.clause == "contract"):
        return "nil-partner"
    # Where the bags are hidden, any fault in them shows only with a penalty.
    may_be_a_penalty = brought == {"bag-penalty"} or not (brought or scores[0].fact.bags is None)
    is_by_a_penalty = may_be_a_penalty and is_unclear
    if (is_of_a_line or is_by_a_penalty) and "bag-penalty" in shared:
        return "bag-penalty"
    tested = {test.circumstance for test in largest(parts).plain_tests}
    is_by_size = _is_stray(figure, scores) and tested == {CONTRACT_SIZE}
    is_by_the_contract = is_of_a_line and brought == {"contract"}
    if is_by_size or (is_by_the_contract and 2 * sum(map(slip.gives, scores)) > len(scores)):
        return max(("contract-made", "contract-set"), key=counts.__getitem__)  # the right one is paid wrongly
    if figure == CONTRACT or is_by_the_contract:
        return "contract-set" if counts["contract-set"] == len(scores) else "contract"
    # Any count of bags can stand for a nil's. Where none is shown, only a penalty gives them away.
    is_by_a_nil = figure == CARRIED and all(any(nil.taken for nil in each.nils) for each in scores)
    is_unseen = figure.clause == "bag-penalty" and any(each.fact.bags is None for each in scores)
    if (is_by_a_nil and "bag-penalty" not in shared) or (is_unseen and "nil-bags" in brought):
        return "nil-bags"
    # A line of the contract is right without a nil, so what is wrong is how a nil bears on it.
    if figure.clause in family("contract") and _needs_a_nil(figure.clause, parts):
        return "nil-bags" if "bags" in figure.unit and "nil-bags" in shared else "nil-partner"
    return None


def _clause_of_figure(slip: Slip, scores: Sequence[Working], grounds: _Grounds) -> str | None:
    """Return the clause that gives the figure in these scores, unless the figure is only a guess."""
    figure, (counts, shared) = slip.figure, grounds
    if figure in (COUNTED, IS_MADE):
        turned = [each.values[IS_MADE] for each in scores if IS_MADE in each.implied]
        if len(turned) * OUTWEIGHS < len(scores):
            return "overtricks"
        return "contract-made" if mode(turned) else "contract-set"
    if figure == NILS and counts["blind-nil"] == len(scores):
        return "blind-nil"
    is_failed = counts["nil-failed"] > counts["nil-made"] and _all_have_a_nil(scores)
    clause = "nil-failed" if figure == NILS and is_failed else figure.clause
    # Any error in the points can be put down to a line that is not due, so that needs a clear pattern.
    is_absent = figure.unit == "points" and figure.clause in {*family("contract")}.difference(shared)
    is_unclear = slip.is_vague or slip.is_off_the_grain(scores[0].rules)
    is_guessed = is_unclear and (is_absent or _is_stray(figure, scores))
    return None if is_guessed else clause


def _needs_a_nil(clause: str, parts: Sequence[Part]) -> bool:
    """Return whether the conditions hold only beside a nil, and the clause is often right without one."""
    if brought_by(parts).isdisjoint(family("nil-made")):
        return False  # a nil's bags may be all that gives the fault away
    table = parts[0].table
    plain = table.where(lambda claim: not claim.circumstances[HAS_A_NIL])
    right = table.where(lambda claim: clause in claim.suspects) & table.right & plain
    held = reduce(or_, (part.held | part.wrong for part in parts))
    return right.bit_count() >= FEWEST_ALIKE and (held & plain).bit_count() * BY_CHANCE < held.bit_count()


def _all_rest_on(clause: str, parts: Sequence[Part], rules: Ruleset) -> bool:
    """Return whether all wrong scores under the conditions rest on the clause, other faults' too."""
    table = parts[0].table
    held = (table.claims[place].fact for place in members(held_by(parts) & table.wrong))
    return all(clause in fact.grounds(rules).involved for fact in held if isinstance(fact, SideScored))
