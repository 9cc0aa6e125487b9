"""Finding a fault in the scores that lies within the condition of another.

No condition sets its scores apart from right ones, but the other fault's slip does not give them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import nlargest
from itertools import filterfalse

from spades_conformance.diagnosis.blame import brought_by, family
from spades_conformance.diagnosis.claims import Claim
from spades_conformance.diagnosis.conditions import ClaimTable, meets
from spades_conformance.diagnosis.faults import Fault
from spades_conformance.diagnosis.figures import HAND, Errors, Working
from spades_conformance.diagnosis.parts import Part, parts_of, wrong_by_table
from spades_conformance.diagnosis.score_blame import clause_of_slip
from spades_conformance.diagnosis.score_faults import scores_of, slip_finder
from spades_conformance.diagnosis.slips import FEWEST_ALIKE, Slip, WrongScores, sample_of
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses

_TRIED = 3  # slips, for the scores that they leave


def with_nested(faults: Sequence[Fault], rules: Ruleset) -> Iterator[Fault]:
    """Yield the faults. One that is really two, with an exact slip each, is yielded as those."""
    for fault in faults:
        others = [other for other in faults if other is not fault]
        parts = [part for other in others for part in other.parts]
        two = _split(fault, [claim for part in fault.parts for claim in part.apart_from(parts).claims], rules)
        is_new = two and all(each.slip != other.slip for each in two for other in others)
        yield from two if is_new and _stands_apart(two[0], two[1], others) else [fault]


def _stands_apart(inner: Fault, outer: Fault, others: Sequence[Fault]) -> bool:
    """Return whether the inner fault is more than a case of the others, or of two of them meeting.

    Its clause must be akin to no other's. Nor may its condition turn on a rule that one of them breaks.
    """
    own, broken = family(inner.clause), {family(other.clause) for other in others}
    brought = {*map(family, brought_by(inner.parts))} - {own}
    return own not in broken and brought.isdisjoint({*broken, family(outer.clause)})


def _split(fault: Fault, claims: Sequence[Claim], rules: Ruleset) -> list[Fault]:
    """Return a fault within this one, and the rest of it; or nothing. `claims` are its own."""
    if not clauses()[fault.clause].in_force(rules):
        return []  # it is a rule of the engine's own, which may replace several lines of a score
    if len(facts := scores_of(claims)) < 2 * FEWEST_ALIKE:
        return []
    wrong, workings = WrongScores(facts, rules), [Working(fact, rules) for fact in facts]
    for slip in nlargest(_TRIED, wrong.slips, key=wrong.count_given):
        marked = [claim._replace(is_wrong=not slip.gives(each)) for claim, each in zip(claims, workings)]
        if sum(claim.is_wrong for claim in marked) < FEWEST_ALIKE:
            break
        if (inner := _inner_part(fault, marked)) and (two := _apart(fault, inner, claims, rules)):
            return two
    return []


def _apart(fault: Fault, inner: Part, claims: Sequence[Claim], rules: Ruleset) -> list[Fault]:
    """Return the inner part and the rest as two faults, if they have unlike slips; or nothing."""
    inside, outside = scores_of(filter(inner.covers, claims)), scores_of(filterfalse(inner.covers, claims))
    outer = tuple(part for each in fault.parts if (part := each.without(inner)).wrong)
    if not (first := _telling_slip(outer, outside, rules)):
        return []
    if (error := _usual_error(inside, rules)) and error == _usual_error(outside, rules):
        return []  # it is the same slip, in hands that lack the figure
    # The inner fault may act alone, or on top of the outer one.
    undone = [first.undone(Working(each, rules)) for each in inside]
    on_top = [fact for fact in undone if fact.distance(rules)]
    in_its_place = [replace(fact, score=each.score) for fact, each in zip(undone, inside)]
    for scores in (inside, on_top, in_its_place) if 2 * len(on_top) > len(inside) else ():
        second = _telling_slip((inner,), scores, rules)
        if second and second.gives_nearly_all(sample_of(outside, rules)):
            break  # so it is the slip of the whole
        if second and _are_unlike(first, second):
            # The outer fault goes on under the inner one, so its whole condition says what it breaks.
            return [
                Fault(clause_of_slip(second, (inner,), sample_of(scores, rules)), (inner,), second),
                Fault(clause_of_slip(first, fault.parts, sample_of(outside, rules)), outer, first),
            ]
    return []


def _usual_error(scores: Sequence[SideScored], rules: Ruleset) -> Errors | None:
    """Return the error that most of the scores have, if there is one."""
    errors = Counter(fact.errors(rules) for fact in scores)
    return next((error for error, count in errors.items() if 2 * count > len(scores)), None)


def _inner_part(fault: Fault, marked: Sequence[Claim]) -> Part | None:
    """Return the fault's claims under a plain condition that sets apart those which are marked as wrong."""
    table = fault.parts[0].table
    found = parts_of(ClaimTable([*marked, *(claim for claim in table.claims if not claim.is_wrong)]))[0]
    if found.is_ragged:
        return None
    held = table.where(lambda claim: meets(claim, found.condition or ()))
    return Part(table, found.condition, held & wrong_by_table(fault.parts)[table], held)


def _telling_slip(parts: Sequence[Part], scores: Sequence[SideScored], rules: Ruleset) -> Slip | None:
    """Return the slip that gives nearly all the scores, unless it is points that any line could have."""
    if not parts or len(scores) < FEWEST_ALIKE:
        return None
    slip = slip_finder(parts[0].table, rules).best([WrongScores(scores, rules, True)]).slip
    is_telling = slip and not slip.fits_any_line and slip.gives_nearly_all(sample_of(scores, rules))
    return slip if is_telling else None


def _are_unlike(first: Slip, second: Slip) -> bool:
    """Return whether just one slip is of bags, under another clause; or they are points of unlike rules."""
    one, other = first.figure, second.figure
    if HAND in (one, other) and first[1:] == second[1:]:
        return False  # the whole hand's points stand for the other's, where it has no further line
    of_bags = ["bags" in each.unit or each.unit == "penalties" for each in (one, other)]
    is_apart = one.clause != other.clause if any(of_bags) else family(one.clause) != family(other.clause)
    return is_apart and not all(of_bags)
