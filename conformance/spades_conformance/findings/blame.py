"""Grouping violations by cause, and naming the narrowest clause that accounts for each group."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from spades_conformance.findings.fitting import bearing_on, by_area
from spades_conformance.referee.history import Violation
from spades_conformance.referee.ledger import Ledger
from spades_conformance.reports.model import Status
from spades_ref import Ruleset
from spades_ref.rulesets.clashes import clashes
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS

# These bear on nearly everything, so they are blamed only when nearly everything goes wrong.
_UMBRELLAS = {"running-total": 0.8, "refusal": 0.95}


@dataclass
class Cause:
    clause: str
    violations: list[Violation]
    house_rule: dict[str, Any] | None = None
    also_changes: list[str] = field(default_factory=list)  # other clauses that the house rule alters


def fitting_everything(rules: Ruleset, fitted: Ruleset, ledger: Ledger, more: Iterable[Any] = ()) -> Ruleset:
    """The fit without any change that leaves some observation worse explained than it was."""
    known = by_area([*ledger.facts(), *more])
    for names in _by_clause(fitted.differences(rules)).values():
        without = fitted.varied({name: rules[name] for name in names})
        bearing = bearing_on(names, fitted, known)
        if any(fact.distance(fitted) and not fact.distance(without) for fact in bearing):
            fitted = without
    return rules if clashes(fitted) else fitted


def _by_clause(changes: Mapping[str, Any]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for name in changes:
        groups.setdefault(OPTIONS[name].clause, []).append(name)
    return groups


def causes(rules: Ruleset, fitted: Ruleset, ledger: Ledger) -> list[Cause]:
    """`fitted` is `rules` with the engine's house rules. What they do not explain is a fault."""
    explained, faults = [], []
    for violation in ledger.violations:
        verdict = violation.fact.judge(fitted) if fitted is not rules else violation.verdict
        if verdict.ok:
            explained.append(violation)
        else:
            faults.append(violation._replace(verdict=verdict))
    found = []
    for clause, names in _by_clause(fitted.differences(rules)).items():
        without, alone = (
            fitted.varied({name: rules[name] for name in names}),
            rules.varied({name: fitted[name] for name in names}),
        )
        own = [violation for violation in explained if not violation.fact.judge(without).ok]
        own = [violation for violation in own if violation.fact.judge(alone).ok] or own
        altered = [each.id for each in clauses().values() if each.text(without) != each.text(fitted)]
        suspected = [each for each in altered if any(each in violation.verdict.involved for violation in own)]
        if own:
            blamed = (
                clause
                if clause in suspected
                else _narrowest(suspected or own[0].verdict.involved, own, ledger.passes)
            )
            found.append(Cause(blamed, own, {name: fitted[name] for name in names}, altered))
    found += _cover([violation for violation in faults if violation.fact.area != "crash"], ledger.passes)
    found += _cover([violation for violation in faults if violation.fact.area == "crash"], ledger.passes)
    return sorted(found, key=lambda cause: list(clauses()).index(cause.clause))


def _cover(violations: list[Violation], passes: Counter[str]) -> list[Cause]:
    """Take the violation with fewest suspects, blame the one that best fits the rest, and go on."""
    groups: dict[str, list[Violation]] = {}
    while violations:
        simplest = min(violations, key=lambda violation: len(violation.verdict.involved))
        clause = _narrowest(simplest.verdict.involved, violations, passes)
        groups.setdefault(clause, []).extend(each for each in violations if clause in each.verdict.involved)
        violations = [each for each in violations if clause not in each.verdict.involved]
    return [Cause(clause, group) for clause, group in groups.items()]


def _narrowest(suspects: Sequence[str], violations: Sequence[Violation], passes: Counter[str]) -> str:
    """The suspect that is in most of the violations and in fewest of the right answers (Ochiai's measure)."""
    failures = Counter(clause for violation in violations for clause in violation.verdict.involved)
    pointed_at = Counter(clause for violation in violations for clause in set(violation.verdict.decided))

    def fit(clause: str) -> float:
        share = failures[clause] / (failures[clause] + passes[clause])
        return -1 if share < _UMBRELLAS.get(clause, 0) else share * (failures[clause] + pointed_at[clause])

    return max(suspects, key=fit)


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
    suspects = Counter(clause for violation in cause.violations for clause in violation.verdict.involved)
    clouded = [
        *cause.also_changes,
        *(clause for clause, count in suspects.items() if count > ledger.passes[clause]),
    ]
    for violation in cause.violations:
        if violation.fact.area in ("plays", "bids", "shown") or violation.verdict.involved[-1] == "refusal":
            clouded.append(violation.verdict.involved[0])
    if all(violation.verdict.also for violation in cause.violations):
        clouded += cause.violations[0].verdict.also
    return clouded
