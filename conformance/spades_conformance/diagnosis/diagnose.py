"""The way in to the diagnosis: from what a run showed to its causes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from spades_conformance.common.words import counted
from spades_conformance.diagnosis.causes import Candidate, candidates
from spades_conformance.diagnosis.decide import decide
from spades_conformance.diagnosis.evidence import Evidence
from spades_conformance.diagnosis.explanation import Cause, Explanation
from spades_conformance.diagnosis.fitting import fit
from spades_conformance.diagnosis.other_table import is_of_the_table, other_table
from spades_conformance.diagnosis.probing import Prober
from spades_conformance.diagnosis.shrinking import Shrinker, Shrunk, Suspect
from spades_conformance.diagnosis.wording import nearest_right
from spades_conformance.referee.history import Violation
from spades_conformance.runner.ledger import Observations
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case, Story
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS

_AFTER = {"fresh-start": "an earlier hand or game", "refusal": "a move has been refused"}
_WITHIN_A_HAND = ("spade-lead", "spades-broken", "contract", "partners")


def diagnose(
    observed: Observations,
    session: Session,
    wanted: Collection[str],
    own: Sequence[Case] = (),
    prober: Prober | None = None,
) -> Explanation:
    """Return the wrong observations arranged by cause. The engine is asked more, unless it was interrupted.

    A fault that only those further cases show is added if its clause is `wanted`. `own` are the user's cases,
    if those were run. A `prober` that is given has found the engine's rules already.
    """
    if not prober and not observed.interrupted and (table := other_table(observed, session)):
        return Explanation.accounting_for(observed, [_at_another_table(table, observed, session)])
    rules = fitted = observed.rules
    known = prober.known if prober else Evidence(observed.facts() if observed.violations else ())
    # Too little can be staged to trust any value, where the seats or sides are not as they should be.
    is_unseated = any(
        each.fact.area == "shown" and each.judgment.involved[0] == "partners" for each in observed.violations
    )
    if not prober and known.wrong(rules) and not observed.interrupted and not is_unseated:
        prober = Prober(session.under(rules), known, seed=1, is_brief=True)
        fitted = decide(rules, fit(rules, known), known, prober).rules
        fitted = fitted if fitted.differences(rules) else rules
    run = sorted(observed.violations, key=lambda each: each.case)
    probed = prober.probes.observations(fitted) if prober else None
    further = [*probed.violations] if probed else []
    if probed and fitted is not rules:  # a house rule may hide a fault behind answers that look right
        further += _wrong_only_under(fitted, observed, known)
    every = replace(observed, violations=(*run, *further))
    ours = {id(each.fact) for each in run}
    found = [
        each
        for each in candidates(every, fitted, known)
        if each.suspect.clause in wanted
        or any(id(violation.fact) in ours for violation in each.suspect.violations)
    ]
    causes = _with_examples(found, session, {case.id: case for case in own}, not observed.interrupted)
    # A cause is told by the run's own cases, where it has any.
    causes = [
        replace(
            cause,
            violations=tuple(each for each in cause.violations if id(each.fact) in ours) or cause.violations,
        )
        for cause in causes
    ]
    added = [each for cause in causes for each in cause.violations if id(each.fact) not in ours]
    decided = observed.decided | (probed.decided if probed and not own else set())
    return Explanation.accounting_for(replace(observed, violations=(*run, *added), decided=decided), causes)


def _at_another_table(table: str, observed: Observations, session: Session) -> Cause:
    """Return the one cause of every wrong answer, which leaves no other clause checked."""
    suspects = min((each.judgment.involved for each in filter(is_of_the_table, observed.violations)), key=len)

    def shows_in(violation: Violation) -> bool:
        return is_of_the_table(violation) and violation.judgment.involved == suspects

    shown = [*filter(shows_in, observed.violations)]
    shrinker = Shrinker(session, Suspect(suspects[0], shown, observed.rules, shows_in))
    condition = f"The engine plays at another table: {table}. Its other answers cannot be judged at this one."
    example = shrinker.as_example(_scenario(shrinker, {}, True))
    return Cause(suspects[0], observed.violations, example, None, tuple(clauses()), condition)


def _wrong_only_under(fitted: Ruleset, observed: Observations, known: Evidence) -> list[Violation]:
    wrong = {*known.wrong(fitted)}
    return [
        Violation(fact, fact.judge(fitted), case=case)
        for facts in observed.right.values()
        for fact, case in facts.items()
        if known.read(fact) in wrong and fact.could_arise(fitted) and not fact.judge(fitted).ok
    ]


def _with_examples(
    found: Sequence[Candidate], session: Session, own: Mapping[str, Case], ask_engine: bool
) -> list[Cause]:
    """Give each candidate its scenario, which may show that a leftover, or a refusal, is to blame."""
    shrinkers = [Shrinker(session, each.suspect) for each in found]
    told = [
        (each, shrinker, _scenario(shrinker, own, ask_engine)) for each, shrinker in zip(found, shrinkers)
    ]
    told.sort(key=lambda each: (not _spans_games(each[2]), not each[2].minimal))
    leaks = bool(told) and _spans_games(told[0][2])
    is_stale = any(_shown_by(shrunk, each.suspect.clause) == "fresh-start" for each, _, shrunk in told)
    causes: dict[object, Cause] = {}
    for (suspect, condition, fault, house_rule, also), shrinker, shrunk in told:
        example = shrinker.as_example(shrunk)
        nearest = nearest_right(fault, shrunk.violation.fact, suspect.rules) if fault else ""
        parts = fault.parts if fault else ()
        tested = tuple(
            (each.table.claims[0].kind, each.condition) for each in parts if each.condition is not None
        )
        cause = Cause(
            suspect.clause, tuple(suspect.violations), example, house_rule, also, condition, nearest, tested
        )
        # A house rule has predicted fresh cases, so a scenario that never failed says nothing against it.
        may_leak = leaks and (shrunk.confirmed or not house_rule)
        is_left_over = (is_stale and _follows_any_hand(shrunk, cause.clause)) or (
            may_leak and shrinker.needs_an_earlier_game(shrunk)
        )
        is_miscounted = fault and fault.slip and fault.slip.figure.unit == "tricks"
        clause = (
            "fresh-start"
            if is_left_over
            else _shown_by(shrunk, "contract" if is_miscounted else cause.clause)
        )
        # Points and limits were measured on the engine, though a leftover may help a scenario to reach them.
        is_measured = house_rule and all(OPTIONS[name].unit in ("points", "total") for name in house_rule)
        if clause and clause != cause.clause and not is_measured:
            condition = f"Wrong only after {_AFTER[clause]} ({counted(len(cause.violations), 'case')})."
            # An illegal move that is taken on a second try breaks its own clause.
            is_own = clause == "refusal" and _is_second_try(shrunk)
            blamed, other = (cause.clause, clause) if is_own else (clause, cause.clause)
            cause = Cause(blamed, cause.violations, example, None, (*also, other), condition)
        # What is left over, or what a refusal changes, spoils many kinds of answer.
        key = (
            cause.clause if cause.clause in _AFTER and shrunk.violation.fact.area != "crash" else len(causes)
        )
        if first := causes.get(key):
            cause = replace(
                first,
                violations=first.violations + cause.violations,
                also_changes=first.also_changes + cause.also_changes,
            )
        causes[key] = cause
    return [*causes.values()]


def _scenario(shrinker: Shrinker, own: Mapping[str, Case], ask_engine: bool) -> Shrunk:
    """Return the smallest scenario; or the one that failed, where it alone shows what is wrong."""
    violations = shrinker.suspect.violations
    first = violations[0]
    if all(violation.story for violation in violations):
        return Shrunk(_unheaded(first.story), first)
    shrunk = shrinker.shrink(ask_engine)
    return (
        Shrunk(_unheaded(own[first.case].story), first)
        if not shrunk.confirmed and first.case in own
        else shrunk
    )


def _spans_games(shrunk: Shrunk) -> bool:
    return (shrunk.with_history or shrunk.minimal) and any(item.kind == "new_game" for item in shrunk.story)


def _follows_any_hand(shrunk: Shrunk, clause: str) -> bool:
    """Return whether a wrong score needs an earlier hand, though nothing about that hand matters."""
    is_score = clauses()[clause].area == "scoring"
    return is_score and shrunk.minimal and shrunk.story[0].kind == "next_hand"


def _shown_by(shrunk: Shrunk, clause: str) -> str | None:
    """Return the clause to blame if the smallest scenario needs what should have no bearing on it."""
    if _spans_games(shrunk):
        return "fresh-start"
    if not shrunk.confirmed or not shrunk.minimal:
        return None
    kinds = {item.kind for item in shrunk.story[:-1]}
    if "next_hand" in kinds and clause in _WITHIN_A_HAND:
        return "fresh-start"
    by_refusal = shrunk.story[-1].kind != "kept" and any(kind.startswith("may_not") for kind in kinds)
    return "refusal" if by_refusal else None


def _is_second_try(shrunk: Shrunk) -> bool:
    *earlier, last = ((step.kind, step.seat) for step in shrunk.story)
    return last[0].startswith("may_not") and last in earlier


def _unheaded(story: Story) -> Story:
    return tuple(step for step in story if step.kind not in ("ruleset", "house_rule"))
