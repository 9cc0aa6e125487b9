"""When the table goes wrong: what sets the inspections that had some violations apart from the others."""

from collections.abc import Sequence

from spades_conformance.diagnosis.claims import Claim, claims_in
from spades_conformance.diagnosis.conditions import ClaimTable
from spades_conformance.diagnosis.evidence import spread
from spades_conformance.diagnosis.faults import MOST_COMPARED, Fault
from spades_conformance.diagnosis.inspection_circumstances import SEAT, stage_of
from spades_conformance.diagnosis.parts import Part, parts_of, with_the_rest
from spades_conformance.diagnosis.slips import FEWEST_ALIKE, NEARLY_ALL
from spades_conformance.diagnosis.suspects import Candidate, Suspect
from spades_conformance.diagnosis.wording import condition_of
from spades_conformance.facts.base import Mismatch
from spades_conformance.facts.choices import Choice
from spades_conformance.facts.inspections import Inspection


def with_a_plainer_condition(candidate: Candidate, every: Sequence[Inspection]) -> Candidate:
    """Return the fault with the condition of its inspections, if its own facts have given it no plain one."""
    suspect, fault = candidate.suspect, candidate.fault
    # A fact such as "East dealt after North" is the same in every game, so its few forms show no condition.
    own = fault if fault and len(fault.parts[0].table.claims) > 2 * FEWEST_ALIKE else None
    is_of_the_next_move = isinstance(suspect.violations[0].fact, Choice)  # and an inspection is of the last
    if is_of_the_next_move or (own and not own.is_ragged):
        return candidate
    inspected = _as_inspected(suspect, every)
    if not inspected or (own and inspected.is_ragged):
        return candidate
    condition = condition_of(inspected, suspect.rules)
    if any(isinstance(each.fact, Mismatch) and each.fact.is_judged_once for each in suspect.violations):
        condition += " Only the first wrong state of a hand is counted."
    return candidate._replace(condition=condition, inspected=inspected)


def favour_the_same_seat(one: Candidate, other: Candidate) -> bool:
    """Return whether both faults take illegal moves from just one seat, as when its turn is not checked."""

    def seats(candidate: Candidate) -> set[str]:
        parts = candidate.inspected.parts if candidate.inspected else ()
        tests = (test for part in parts if part.table.kind[1] == "illegal move" for test in part.plain_tests)
        return {test.value for test in tests if test.circumstance == SEAT and not test.bound}

    return not seats(one).isdisjoint(seats(other))


def _as_inspected(suspect: Suspect, every: Sequence[Inspection]) -> Fault | None:
    """Return the suspect as a fault in the inspections, if nearly all its cases at a table were in one."""
    at_a_table = [each.inspection for each in suspect.violations if each.moment]
    seen = [*filter(None, at_a_table)]
    if len(seen) <= NEARLY_ALL * len(at_a_table):
        return None
    broken = {each.judgment.involved[0] for each in suspect.violations}
    kept = [each for each in every if broken.isdisjoint(each.not_kept)]
    subjects = dict.fromkeys(each.subject for each in seen)
    by_subject = ([each for each in dict.fromkeys(seen) if each.subject == subject] for subject in subjects)
    tables = (_table(suspect, wrong, kept) for wrong in by_subject)
    return Fault(suspect.clause, tuple(part for table in tables for part in _trusted_parts(table)))


def _table(suspect: Suspect, wrong: Sequence[Inspection], kept: Sequence[Inspection]) -> ClaimTable:
    """Return some wrong inspections of one subject, with the right ones of the same stages."""
    stages = {stage_of(each) for each in wrong}
    alike = (each for each in kept if each.subject == wrong[0].subject and stage_of(each) in stages)
    right = spread([*dict.fromkeys(alike)], MOST_COMPARED)

    def claim(inspection: Inspection, is_wrong: bool) -> Claim:
        found = next(claims_in(inspection, suspect.rules))
        return found._replace(is_wrong=is_wrong, suspects=(suspect.clause,))

    return ClaimTable([*(claim(each, True) for each in wrong), *(claim(each, False) for each in right)])


def _trusted_parts(table: ClaimTable) -> tuple[Part, ...]:
    """Return the plain conditions that have several cases for each test, and then the rest as one part.

    The cases of one staged hand are much alike, so a few of them share many things by chance.
    """
    plain = (part for part in parts_of(table) if not part.is_ragged)
    parts = [part for part in plain if 2 * part.wrong.bit_count() >= FEWEST_ALIKE * len(part.plain_tests)]
    return with_the_rest(table, parts)
