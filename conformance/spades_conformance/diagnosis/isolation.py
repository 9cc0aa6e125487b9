"""Scoring rules that a fault beside them kept from being fitted, so that they are left among the faults.

Each fault is fitted by itself, with the cases of the others left out.
"""

from collections.abc import Iterator

from spades_conformance.diagnosis.candidates import is_odd
from spades_conformance.diagnosis.claims import facts_of
from spades_conformance.diagnosis.conditions import BY_CHANCE, members
from spades_conformance.diagnosis.evidence import Evidence
from spades_conformance.diagnosis.faults import find_faults
from spades_conformance.diagnosis.fitting import fit, simplified
from spades_conformance.diagnosis.parts import held_by
from spades_conformance.diagnosis.probing import Prober
from spades_conformance.diagnosis.proposal import Proposal, by_clause
from spades_conformance.diagnosis.slips import FEWEST_ALIKE
from spades_conformance.diagnosis.verdict import holds, may_stand
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses_in_force


def with_faults_expressed(base: Ruleset, rules: Ruleset, prober: Prober) -> Ruleset:
    """Return the rules with each usual value that puts one whole fault right, in fresh cases too."""
    while other := next(_expressing(base, rules, prober.known), None):
        prober.sweep(other, "scores")
        if other.options not in (each.options for each in _expressing(base, rules, prober.known)):
            break
        rules = other
    return rules


def _expressing(base: Ruleset, rules: Ruleset, known: Evidence) -> Iterator[Ruleset]:
    """Yield, for each fault that is one of several, any rules under which its own cases are right."""
    faults = find_faults(rules, known, ["scores"])
    for fault in faults if faults[1:] else ():
        others = [part for other in faults if other is not fault for part in other.parts]
        own = facts_of(claim for part in fault.parts for claim in part.apart_from(others).claims)
        if len(own) < 2 * FEWEST_ALIKE:
            continue
        # Under another fault's condition, a score is right only where the two errors cancel.
        table, lucky = fault.parts[0].table, held_by(part for part in others if part.plain_tests)
        alone = Evidence([*own, *(table.claims[place].fact for place in members(table.right & ~lucky))])
        other = simplified(fit(rules, alone, ["scores"]), rules, alone)
        changes = other.differences(rules)
        # A rule that is switched off takes any fault of its own with it.
        is_usual = not any(value is None or is_odd(name, value, base) for name, value in changes.items())
        left = len(alone.wrong(other))  # a fault with no plain condition may have cases among these
        is_put_right = left * BY_CHANCE < len(own) or (
            2 * left < len(own)
            and all(each.clause != fault.clause for each in find_faults(other, known, ["scores"]))
        )
        proposals = (Proposal(names, other, rules, known) for names in by_clause(changes).values())
        if is_usual and is_put_right and all(map(_may_be_a_rule, proposals)):
            yield other


def _may_be_a_rule(proposal: Proposal) -> bool:
    """Return whether it may be a house rule. No points at all take a fault with them, so they must hold."""
    if any(map(proposal.is_zero, proposal.names)):
        return holds(proposal, was_probed=True)
    is_dropped = not {*clauses_in_force(proposal.rules)}.issuperset(clauses_in_force(proposal.without))
    # A score that only a dropped rule gives shows that the engine still has it.
    return may_stand(proposal) and (not is_dropped or proposal.outweighs(BY_CHANCE))
