"""From a session's ledger to its findings and the status of each clause."""

import hashlib
from collections.abc import Mapping, Sequence

from spades_conformance.findings import blame
from spades_conformance.findings.fitting import fit, simplified
from spades_conformance.findings.probing import Prober
from spades_conformance.findings.shrinking import MAY_BE_LEFT_OVER, Shrinker, Shrunk, rules_steps
from spades_conformance.reports.model import Finding
from spades_conformance.running.session import Session
from spades_conformance.scenarios.story import Case, Story
from spades_conformance.scenarios.writer import feature_text
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses


def house_rules(session: Session) -> Ruleset:
    """The rules in force, with each house rule that fits all that was seen and stands up to more probing."""
    rules, ledger = session.rules, session.ledger
    areas = [
        area
        for area in dict.fromkeys(violation.fact.area for violation in ledger.violations)
        if area not in ("shown", "crash")
    ]
    fitted = fit(rules, ledger.facts(), areas) if areas else rules
    if fitted is rules and "endings" not in areas:
        return rules
    prober = Prober(session, ledger.facts())
    changed = [
        area
        for area in areas
        if area == "endings"
        or any(
            v.fact.area == area and v.fact.distance(fitted) < v.fact.distance(rules)
            for v in ledger.violations
        )
    ]
    for area in changed:
        fitted = prober.refine(prober.measure_all(fitted, area), [area])
    fitted = blame.fitting_everything(rules, simplified(fitted, rules, prober.facts), ledger, prober.facts)
    return fitted if fitted.differences(rules) else rules


def conclude(
    session: Session, cases: Mapping[str, Case], probe: bool = True, only: Sequence[str] = ()
) -> tuple[list[blame.Cause], list[Finding]]:
    """`cases` are a user's own, by id. Without `probe` the engine is asked nothing more."""
    fitted = house_rules(session) if probe else session.rules
    merged: dict[tuple[object, ...], tuple[blame.Cause, Shrunk]] = {}
    causes = blame.causes(session.rules, fitted, session.ledger)
    for cause in causes:
        if (
            only
            and cause.clause not in only
            and not ("fresh-start" in only and cause.clause in MAY_BE_LEFT_OVER)
        ):
            continue
        shrunk = _scenario(session, cause, fitted, cases, probe)
        if shrunk.left_over:
            cause.also_changes.append(cause.clause)
            cause.clause = "fresh-start"
        key = (cause.clause, repr(cause.house_rule), shrunk.violation.fact.area == "crash")
        if key in merged:
            merged[key][0].violations += cause.violations
        elif not only or cause.clause in only:
            merged[key] = (cause, shrunk)
    return causes, [_finding(session, cause, shrunk, cases) for cause, shrunk in merged.values()]


def _scenario(
    session: Session, cause: blame.Cause, fitted: Ruleset, cases: Mapping[str, Case], probe: bool
) -> Shrunk:
    first = cause.violations[0]
    heading = rules_steps(session.asked, session.engine.ruleset)
    literal = next((violation for violation in cause.violations if violation.story), None)
    if literal and all(violation.story for violation in cause.violations):
        return Shrunk(_headed(heading, literal.story), literal)
    shrunk = Shrinker(session, cause, fitted).shrink(probe)
    if not shrunk.confirmed and first.case in cases:
        return Shrunk(_headed(heading, cases[first.case].story), first)
    return shrunk


def _headed(heading: Story, story: Story) -> Story:
    return (*heading, *(item for item in story if item.kind not in ("ruleset", "house_rule")))


def _finding(session: Session, cause: blame.Cause, shrunk: Shrunk, cases: Mapping[str, Case]) -> Finding:
    rules, clause = session.rules, clauses()[cause.clause]
    account = shrunk.violation.fact.describe(rules)
    broke = shrunk.violation.fact.area == "crash"
    seen = sorted(
        {(each.case, "" if broke else repr(each.fact.describe(rules)[:3])) for each in cause.violations}
    )
    notes = (
        [] if shrunk.confirmed else ["This retells what happened. It was not seen to fail again by itself."]
    )
    own = cases.get(cause.violations[0].case)
    return Finding(
        clause=clause.id,
        text=clause.text(rules),
        standing=clause.standing,
        situation=account.situation,
        expected=account.expected,
        got=account.got,
        scenario=feature_text(clause.id, clause.text(rules), [clause.id], shrunk.story, rules, notes),
        cases=sorted({case for case, _ in seen}),
        fingerprint=hashlib.sha256(repr(seen).encode("utf-8", "replace")).hexdigest()[:16],
        house_rule=cause.house_rule,
        broke=broke,
        place=str(own.place) if own else "",
        cards={caption: list(cards) for caption, cards in account.cards.items()},
    )
