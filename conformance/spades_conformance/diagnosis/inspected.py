"""When the table goes wrong: what sets the inspections that had some violations apart from the others."""

from collections.abc import Sequence

from spades_conformance.diagnosis.claims import Claim, claims_in
from spades_conformance.diagnosis.conditions import ClaimTable
from spades_conformance.diagnosis.evidence import spread
from spades_conformance.diagnosis.faults import MOST_COMPARED, Fault
from spades_conformance.diagnosis.inspection_circumstances import stage_of
from spades_conformance.diagnosis.parts import Part, parts_of, with_the_rest
from spades_conformance.diagnosis.slips import FEWEST_ALIKE, NEARLY_ALL
from spades_conformance.diagnosis.suspects import Suspect
from spades_conformance.facts.inspections import Inspection


def as_inspected(suspect: Suspect, every: Sequence[Inspection]) -> Fault | None:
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
