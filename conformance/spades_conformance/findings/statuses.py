"""Which clauses passed, which failed, and which a finding leaves in doubt."""

from collections import Counter
from collections.abc import Mapping, Sequence

from spades_conformance.diagnosis.blame import Cause
from spades_conformance.findings.report import Status
from spades_conformance.referee.ledger import Ledger
from spades_ref.rulesets.clauses import clauses


def statuses(
    in_force: Sequence[str], found: Sequence[Cause], ledger: Ledger, left_to_caller: Mapping[str, str]
) -> tuple[dict[str, Status], dict[str, str]]:
    """Each clause's status, and the reasons that are known for those that are unchecked."""
    reasons = {clause: f"left to the engine's caller: {why}" for clause, why in left_to_caller.items()}
    failed = {cause.clause for cause in found}
    for cause in found:
        for clause in _clouded_by(cause, ledger):
            reasons.setdefault(clause, f"blocked by the finding under {cause.clause}")
    for clause in in_force:
        bases = [base for base in clauses()[clause].builds_on if base in in_force]
        if bases and ledger.decided.isdisjoint(bases) and (culprits := failed.intersection(bases)):
            reasons.setdefault(clause, f"blocked by the finding under {min(culprits)}")
    status: dict[str, Status] = {
        clause: "failed"
        if clause in failed
        else "passed"
        if clause in ledger.decided and clause not in reasons
        else "unchecked"
        for clause in clauses()
        if clause in in_force or clause in failed
    }
    return status, {clause: why for clause, why in reasons.items() if status.get(clause) == "unchecked"}


def _clouded_by(cause: Cause, ledger: Ledger) -> list[str]:
    """The clauses that cannot be called passed while this finding stands, though they are not blamed."""
    if cause.house_rule:
        return cause.also_changes
    suspects = Counter(clause for violation in cause.violations for clause in violation.judgment.involved)
    clouded = [
        *cause.also_changes,
        *(clause for clause, count in suspects.items() if count > ledger.passes[clause]),
    ]
    for violation in cause.violations:
        if violation.fact.area in ("plays", "bids", "shown") or violation.judgment.involved[-1] == "refusal":
            clouded.append(violation.judgment.involved[0])
    if suspects["deck"] == len(cause.violations):  # each time, two cards of one suit were ranked wrongly
        clouded.append("deck")
    if all(violation.judgment.also for violation in cause.violations):
        clouded += cause.violations[0].judgment.also
    return clouded
