"""Giving each cause its scenario, which may show that an earlier hand, game or refusal is to blame."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from spades_conformance.common.words import counted, summary_of
from spades_conformance.diagnosis.explanation import Cause
from spades_conformance.diagnosis.shrinking import Shrinker, Shrunk
from spades_conformance.diagnosis.suspects import Candidate
from spades_conformance.diagnosis.wording import nearest_right
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case, Story
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS

_AFTER = {"fresh-start": "an earlier hand or game", "refusal": "a move has been refused"}
_WITHIN_A_HAND = ("spade-lead", "spades-broken", "thirteen-tricks", "contract", "partners")


def with_examples(
    found: Sequence[Candidate], session: Session, own: Mapping[str, Case], ask_engine: bool
) -> list[Cause]:
    """Return the candidates as causes. Those that follow from the same leftover or refusal become one."""
    shrinkers = [Shrinker(session, each.suspect) for each in found]
    told = [
        (each, shrinker, scenario_of(shrinker, own, ask_engine)) for each, shrinker in zip(found, shrinkers)
    ]
    told.sort(key=lambda each: (not _spans_games(each[2]), not each[2].minimal))
    leaks = bool(told) and _spans_games(told[0][2])
    is_stale = any(_shown_by(shrunk, each.suspect.clause) == "fresh-start" for each, _, shrunk in told)
    causes: dict[object, Cause] = {}
    for (suspect, condition, fault, house_rule, also, inspected), shrinker, shrunk in told:
        example = shrinker.as_example(shrunk)
        compared, wrong = (
            (inspected, shrunk.violation.inspection) if inspected else (fault, shrunk.violation.fact)
        )
        nearest = nearest_right(compared, wrong, suspect.rules) if compared and wrong else ""
        parts = fault.parts if fault else ()
        tested = tuple((each.table.kind, each.condition) for each in parts if each.condition is not None)
        cause = Cause(
            suspect.clause, tuple(suspect.violations), example, house_rule, also, condition, nearest, tested
        )
        # A house rule has predicted fresh cases, so a scenario that never failed says nothing against it.
        may_leak = leaks and (shrunk.confirmed or not house_rule)
        is_left_over = (is_stale and _follows_any_hand(shrunk, cause.clause)) or (
            may_leak and shrinker.needs_an_earlier_game(shrunk)
        )
        is_miscounted = (
            fault and fault.slip and fault.slip.figure.unit == "tricks" and fault.clause != "running-total"
        )
        clause = (
            "fresh-start"
            if is_left_over
            else _shown_by(shrunk, "contract" if is_miscounted else cause.clause)
        )
        # Points and limits were measured on the engine, though a leftover may help a scenario to reach them.
        is_measured = house_rule and all(OPTIONS[name].unit in ("points", "total") for name in house_rule)
        if clause and clause != cause.clause and not is_measured:
            after = f"Wrong only after {_AFTER[clause]} ({counted(len(cause.violations), 'case')})."
            is_exact = len(parts) == 1 and parts[0].plain_tests
            condition = f"{after} {condition}" if is_exact else after
            # An illegal move that is taken on a second try breaks its own clause.
            is_own = clause == "refusal" and _is_second_try(shrunk)
            blamed, other = (cause.clause, clause) if is_own else (clause, cause.clause)
            cause = Cause(blamed, cause.violations, example, None, (*also, other), condition)
        # What is left over, or what a refusal changes, spoils many kinds of answer.
        key = (
            cause.clause if cause.clause in _AFTER and shrunk.violation.fact.area != "crash" else len(causes)
        )
        if first := causes.get(key):
            cause = _joined(first, cause)
        causes[key] = cause
    return [*causes.values()]


def _joined(first: Cause, other: Cause) -> Cause:
    """Return the first cause with the other's violations. The other may be a second fault, so it is told."""
    summary = summary_of(*other.example.violation.fact.describe(other.example.rules)[:3])
    cases = counted(len(other.violations), "more case")
    return replace(
        first,
        violations=first.violations + other.violations,
        also_changes=first.also_changes + other.also_changes,
        condition=f"{first.condition} It also shows in {cases}, such as this: {summary}",
    )


def scenario_of(shrinker: Shrinker, own: Mapping[str, Case], ask_engine: bool) -> Shrunk:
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
