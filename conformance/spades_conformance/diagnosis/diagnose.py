"""The way in to the diagnosis: from what a run showed to its causes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from spades_conformance.diagnosis.blame import Group, causes, root_causes
from spades_conformance.diagnosis.explanation import Cause, Example, Explanation
from spades_conformance.diagnosis.house_rules import house_rules
from spades_conformance.diagnosis.shrinking import Shrinker, Shrunk, rules_steps
from spades_conformance.runner.ledger import Observations
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case, Story
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses

_WITHIN_A_HAND = ("spade-lead", "spades-broken", "contract")


def diagnose(observed: Observations, session: Session, own: Sequence[Case] = ()) -> Explanation:
    """Return the wrong observations arranged by cause. The engine is asked more, unless it was interrupted.

    `own` are the user's cases, if those are what was run.
    """
    session, probe = session.under(observed.rules), not observed.interrupted
    observed = replace(observed, violations=tuple(sorted(observed.violations, key=lambda each: each.case)))
    groups = root_causes(observed.rules, observed)
    accounted_for = {id(violation) for group in groups for violation in group.violations}
    rest = replace(
        observed, violations=tuple(each for each in observed.violations if id(each) not in accounted_for)
    )
    fitted = house_rules(session, rest) if probe else observed.rules
    groups += causes(observed.rules, fitted, rest)
    told = [
        (group, _scenario(session, group, fitted, {case.id: case for case in own}, probe)) for group in groups
    ]
    told.sort(key=lambda each: (not _spans_games(each[1]), not each[1].minimal))
    leaks = bool(told) and _spans_games(told[0][1])
    is_stale = any(_shown_by(shrunk, group) == "fresh-start" for group, shrunk in told)
    merged: dict[tuple[object, ...], Cause] = {}
    for group, shrunk in told:
        is_left_over = (is_stale and _follows_any_hand(shrunk, group)) or (
            leaks and Shrinker(session, group, fitted).needs_an_earlier_game(shrunk)
        )
        example = Example(shrunk.story, shrunk.violation, shrunk.confirmed)
        cause = Cause(
            group.clause, tuple(group.violations), example, group.house_rule, tuple(group.also_changes)
        )
        if clause := "fresh-start" if is_left_over else _shown_by(shrunk, group):
            cause = replace(
                cause, clause=clause, house_rule=None, also_changes=(*cause.also_changes, cause.clause)
            )
        key = (cause.clause, repr(cause.house_rule), shrunk.violation.fact.area == "crash")
        if first := merged.get(key):
            cause = replace(
                first,
                violations=first.violations + cause.violations,
                also_changes=first.also_changes + cause.also_changes,
            )
        merged[key] = cause
    return Explanation.accounting_for(observed, merged.values())


def _spans_games(shrunk: Shrunk) -> bool:
    return (shrunk.with_history or shrunk.minimal) and any(item.kind == "new_game" for item in shrunk.story)


def _follows_any_hand(shrunk: Shrunk, cause: Group) -> bool:
    """Whether a wrong score needs an earlier hand, though nothing about that hand matters."""
    is_score = clauses()[cause.clause].area == "scoring"
    return is_score and shrunk.minimal and _headed((), shrunk.story)[0].kind == "next_hand"


def _shown_by(shrunk: Shrunk, cause: Group) -> str | None:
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
    session: Session, cause: Group, fitted: Ruleset, cases: Mapping[str, Case], probe: bool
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
