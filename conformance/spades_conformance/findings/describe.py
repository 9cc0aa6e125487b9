"""A cause in words, as a finding."""

import hashlib

from spades_conformance.diagnosis.explanation import Cause
from spades_conformance.findings.report import Finding
from spades_conformance.scenarios.writer import feature_text
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses

_UNCONFIRMED = "This retells what happened. It was not seen to fail again by itself."


def to_finding(cause: Cause, rules: Ruleset, place: str = "", rerun: str = "") -> Finding:
    """Return the finding for a cause. `place` is in the user's file, where there is one."""
    clause, (story, violation, confirmed) = clauses()[cause.clause], cause.example
    account, broke = violation.fact.describe(rules), violation.fact.area == "crash"
    seen = sorted(
        {
            (each.case or place, "" if broke else repr(each.fact.describe(rules)[:3]))
            for each in cause.violations
        }
    )
    comments = [_UNCONFIRMED] * (not confirmed and bool(violation.case))
    return Finding(
        clause=clause.id,
        text=clause.text(rules),
        standing=clause.standing,
        situation=account.situation,
        expected=account.expected,
        got=account.got,
        scenario=feature_text(clause.id, clause.text(rules), [clause.id], story, rules, comments),
        cases=sorted({each.case for each in cause.violations if each.case}),
        fingerprint=hashlib.sha256(repr(seen).encode("utf-8", "replace")).hexdigest()[:16],
        house_rule=None if cause.house_rule is None else dict(cause.house_rule),
        broke=broke,
        rerun=rerun,
        place=place,
        cards={caption: list(cards) for caption, cards in account.cards.items()},
    )
