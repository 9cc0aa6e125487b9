"""Which clauses passed, which failed, and which were not checked."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from spades_conformance.diagnosis.explanation import Explanation
from spades_conformance.facts.grounds import Clauses
from spades_conformance.findings.report import NOT_ASKED_FOR, Status
from spades_conformance.runner.ledger import Observations
from spades_ref.rulesets.clauses import clauses


class Statuses(NamedTuple):
    by_clause: dict[str, Status]
    why_unchecked: dict[str, str]


def clause_statuses(
    in_force: Collection[str], observed: Observations, explanation: Explanation, only: Collection[str] = ()
) -> Statuses:
    """Return each clause's status. A pass needs a right answer to rest on it, and no wrong one."""
    failed = {cause.clause for cause in explanation.causes}
    doubts = {clause: NOT_ASKED_FOR for clause in in_force if only and clause not in only}
    for clause, why in observed.left_to_caller.items():
        doubts.setdefault(clause, f"left to the engine's caller: {why}")
    for clause in observed.beyond_the_adapter - explanation.decided:  # no mended fault would help these
        doubts.setdefault(clause, observed.why_unseen[clause])
    for cause in explanation.causes:
        clouded = cause.clouded()
        if not cause.house_rule and not observed.player_broke.isdisjoint({cause.clause, *clouded}):
            clouded.add("fair-player")  # it chooses the illegal moves that the fault lets through
        for clause in clouded:
            doubts.setdefault(clause, f"blocked by the finding under {cause.clause}")
    for clause in in_force:
        bases = [base for base in clauses()[clause].builds_on if base in in_force]
        if bases and explanation.decided.isdisjoint(bases) and (culprits := failed.intersection(bases)):
            doubts.setdefault(clause, f"blocked by the finding under {min(culprits)}")
    for clause, met in observed.met.items():
        if clause not in explanation.decided and (culprit := _most_met(clause, met, explanation)):
            doubts.setdefault(clause, f"blocked by the finding under {culprit}")
    statuses = Statuses({}, {})
    for clause in clauses():
        if clause in failed:
            statuses.by_clause[clause] = "failed"
        elif clause in in_force and clause in explanation.decided and clause not in doubts:
            statuses.by_clause[clause] = "passed"
        elif clause in in_force:
            statuses.by_clause[clause] = "unchecked"
            statuses.why_unchecked[clause] = doubts.get(clause) or observed.why_unseen[clause]
    return statuses


def _most_met(clause: str, met: Counter[Clauses], explanation: Explanation) -> str | None:
    """Return the clause of the cause that most of a clause's cases ran into, going by their suspects.

    A cause that the clause itself has a part in comes before those that were only met on the way. Of those,
    a fault comes before a house rule, under which the cases were run again.
    """
    ranked = []
    for cause in explanation.causes:
        shared = {each.judgment.involved for each in cause.violations}.intersection(met)
        if count := sum(map(met.__getitem__, shared)):
            has_a_part = any(clause in suspects for suspects in shared)
            ranked.append((has_a_part, not cause.house_rule, count, cause.clause))
    return max(ranked)[-1] if ranked else None
