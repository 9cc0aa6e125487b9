"""From a session's ledger to its findings and the status of each clause."""

import hashlib
from collections.abc import Mapping, Sequence
from copy import copy

from spades_conformance.diagnosis.blame import Cause, causes, root_causes
from spades_conformance.diagnosis.house_rules import house_rules
from spades_conformance.diagnosis.shrinking import Shrinker, Shrunk, rules_steps
from spades_conformance.findings.report import Finding
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case, Story
from spades_conformance.scenarios.writer import feature_text
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses

_SHOWN_BY_SHRINKING = ("fresh-start", "refusal")
_WITHIN_A_HAND = ("spade-lead", "spades-broken", "contract")


def conclude(
    session: Session, cases: Mapping[str, Case], probe: bool = True, only: Sequence[str] = ()
) -> tuple[list[Cause], list[Finding]]:
    """`cases` are a user's own, by id. Without `probe` the engine is asked nothing more."""
    found = root_causes(session.rules, session.ledger)
    accounted_for = {id(violation) for cause in found for violation in cause.violations}
    rest = copy(session.ledger)
    rest.violations = [violation for violation in rest.violations if id(violation) not in accounted_for]
    fitted = house_rules(session, rest) if probe else session.rules
    found += causes(session.rules, fitted, rest)
    merged: dict[tuple[object, ...], tuple[Cause, Shrunk]] = {}
    told = [
        (cause, _scenario(session, cause, fitted, cases, probe))
        for cause in found
        if not only or not {cause.clause, *cause.also_changes, *_SHOWN_BY_SHRINKING}.isdisjoint(only)
    ]
    told.sort(key=lambda each: (not _spans_games(each[1]), not each[1].minimal))
    leaks = bool(told) and _spans_games(told[0][1])
    is_stale = any(_shown_by(shrunk, cause) == "fresh-start" for cause, shrunk in told)
    for cause, shrunk in told:
        is_left_over = (is_stale and _follows_any_hand(shrunk, cause)) or (
            leaks and Shrinker(session, cause, fitted).needs_an_earlier_game(shrunk)
        )
        if clause := "fresh-start" if is_left_over else _shown_by(shrunk, cause):
            cause.also_changes.append(cause.clause)
            cause.clause, cause.house_rule = clause, None
        key = (cause.clause, repr(cause.house_rule), shrunk.violation.fact.area == "crash")
        if key in merged:
            merged[key][0].violations += cause.violations
        elif not only or not {cause.clause, *cause.also_changes}.isdisjoint(only):
            merged[key] = (cause, shrunk)
    findings = [_finding(session, cause, shrunk, cases) for cause, shrunk in merged.values()]
    return found, sorted(findings, key=lambda finding: list(clauses()).index(finding.clause))


def _spans_games(shrunk: Shrunk) -> bool:
    return (shrunk.with_history or shrunk.minimal) and any(item.kind == "new_game" for item in shrunk.story)


def _follows_any_hand(shrunk: Shrunk, cause: Cause) -> bool:
    """Whether a wrong score needs an earlier hand, though nothing about that hand matters."""
    is_score = clauses()[cause.clause].area == "scoring"
    return is_score and shrunk.minimal and _headed((), shrunk.story)[0].kind == "next_hand"


def _shown_by(shrunk: Shrunk, cause: Cause) -> str | None:
    """The clause to blame if the smallest scenario needs what should have had no bearing on its outcome."""
    if _spans_games(shrunk):
        return "fresh-start"
    if not shrunk.confirmed or not shrunk.minimal:
        return None
    kinds = {item.kind for item in shrunk.story[:-1]}
    if "next_hand" in kinds and cause.clause in _WITHIN_A_HAND:
        return "fresh-start"
    by_refusal = shrunk.story[-1].kind != "kept" and any(kind.startswith("may_not") for kind in kinds)
    return "refusal" if by_refusal else None


def _scenario(
    session: Session, cause: Cause, fitted: Ruleset, cases: Mapping[str, Case], probe: bool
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


def _finding(session: Session, cause: Cause, shrunk: Shrunk, cases: Mapping[str, Case]) -> Finding:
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
