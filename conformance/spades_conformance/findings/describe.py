"""A cause in words, as a finding."""

import hashlib
from collections.abc import Iterable

from spades_conformance.diagnosis.explanation import Cause
from spades_conformance.findings.report import Finding
from spades_conformance.referee.history import Violation
from spades_conformance.scenarios.writer import feature_text
from spades_ref import Ruleset
from spades_ref.ruleset_files.standings import standing_under
from spades_ref.rulesets.clauses import clauses

_UNCONFIRMED = "This retells what happened. It was not seen to fail again by itself."


def to_finding(cause: Cause, rules: Ruleset, place: str = "", rerun: str = "") -> Finding:
    """Return the finding for a cause. `place` is in the user's file, where there is one."""
    clause, (story, violation, own_rules, confirmed) = clauses()[cause.clause], cause.example
    account, broke = violation.fact.describe(own_rules), violation.fact.area == "crash"
    comments = [_UNCONFIRMED] * (not confirmed and bool(violation.case))
    return Finding(
        clause=clause.id,
        text=clause.text(own_rules),
        standing=standing_under(own_rules, clause),
        situation=f"{account.situation} {account.caveat}".rstrip(),
        expected=account.expected,
        got=account.got,
        scenario=feature_text(clause.id, clause.text(own_rules), [clause.id], story, own_rules, comments),
        cases=sorted({each.case for each in cause.violations if each.case}),
        fingerprint=fingerprint(cause.violations, rules, broke, place),
        evidence=(cause, rules),
        house_rule=None if cause.house_rule is None else dict(cause.house_rule),
        broke=broke,
        rerun=rerun,
        condition=cause.condition,
        nearest=cause.nearest,
        place=place,
        cards={caption: list(cards) for caption, cards in account.cards.items()},
    )


def fingerprint(violations: Iterable[Violation], rules: Ruleset, broke: bool, place: str = "") -> str:
    """Return a short hash of the violations' cases, and of their wrong answers unless the engine broke."""
    seen = {(each.case or place, "" if broke else repr(each.fact.describe(rules)[:3])) for each in violations}
    return hashlib.sha256(repr(sorted(seen)).encode("utf-8", "replace")).hexdigest()[:16]
