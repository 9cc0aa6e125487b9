"""What one run of a case comes to."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from spades_conformance.common.words import parted, summary_of
from spades_conformance.facts.base import Fact, Judgment, Mismatch
from spades_conformance.facts.scores import SideScored
from spades_conformance.referee.history import Violation
from spades_conformance.referee.notes import Notes
from spades_conformance.referee.stop import CaseStatus, Stop
from spades_conformance.runner.story_runner import CheckedStep
from spades_conformance.scenarios.story import Case, Step
from spades_conformance.scenarios.vocabulary import THEN_KINDS, render_step
from spades_conformance.staging.errors import Unstageable
from spades_ref import Ruleset

NOT_SHOWN = "the adapter does not show it"
NO_OP = "the adapter lists no op that can be asked this"
# The area of the facts that each kind of Then step rests on.
_AREAS = {
    **dict.fromkeys(("hand_score", "total", "total_bags", "bags", "is_set", "is_made"), "scores"),
    **dict.fromkeys(("goes_on", "is_over", "wins_game", "drawn"), "endings"),
    **dict.fromkeys(("may_play", "may_play_only", "may_not_play"), "plays"),
    **dict.fromkeys(("may_bid", "may_bid_only", "may_not_bid"), "bids"),
    **dict.fromkeys(("wins_trick", "turn"), "tricks"),
}
# The kinds of Then step that are about just one clause.
_CLAUSES = {
    "is_broken": ("spades-broken",),
    "is_dealer": ("dealer-rotates",),
    "fair": ("fair-player",),
    "fair_deal": ("fair-deal",),
    **dict.fromkeys(("sees_own", "sees_none"), ("hidden-cards",)),
}


@dataclass(frozen=True)
class CaseResult:
    """How one case ended, by all the routes that it took."""

    status: CaseStatus
    reason: str = ""  # in words, unless it passed
    violations: Sequence[Violation] = ()
    unstageable: Unstageable | None = None
    last_step: CheckedStep | None = None  # of a user's case: its first wrong Then step, or else its last
    working: str = ""  # how the rules come to what was last seen of that step's subject
    was_stopped: bool = False  # its violations kept it from going on
    turned_by: int = 0  # as in `StoryRunner`


@dataclass
class RouteRun:
    """One case by one route."""

    notes: Notes
    stop: Stop | None = None
    unstageable: Unstageable | None = None
    checked: list[CheckedStep] = field(default_factory=list)
    turned_by: int = 0

    def attempt(self, action: Callable[[], None]) -> None:
        try:
            action()
        except Stop as stop:
            self.stop = stop
        except Unstageable as error:
            self.unstageable = error

    @property
    def first_wrong(self) -> CheckedStep | None:
        return next((read for read in self.checked if read.result and not read.result.agrees), None)


def hold_to_literals(run: RouteRun, case: Case, left_to_caller: Mapping[str, str]) -> None:
    """Make the notes agree with the case's Then steps."""
    notes, wrong = run.notes, run.first_wrong
    if not case.shipped:
        _keep_to_literals(run, case)
    excused = not left_to_caller.keys().isdisjoint(case.clauses) or (case.shipped and notes.dropped)
    if wrong and wrong.result and not notes.violations and not excused:
        suspects = case.clauses or _CLAUSES.get(wrong.step.kind) or _about(notes)
        expected = render_step(wrong.step, notes.rules)
        fact = Mismatch(suspects, f'In "{case.name}".', expected, wrong.result.got, case.story)
        notes.violations.append(Violation(fact, Judgment(False, suspects), story=case.story))


def result_of(run: RouteRun, case: Case, literal: bool) -> CaseResult:
    """Return how the case ended by one route."""
    result = _ending_of(run, case, literal)
    if case.shipped or not run.checked:
        return result
    step = run.first_wrong or run.checked[-1]
    return replace(result, last_step=step, working=_working(run.notes, step) if run.first_wrong else "")


def _is_about(fact: Fact, step: Step, rules: Ruleset) -> bool:
    """Return whether a Then step rests on facts of this kind, and for a score on this side's."""
    is_its_side = not isinstance(fact, SideScored) or fact.side == rules.side_of(step.seat)
    return fact.area == _AREAS.get(step.kind) and is_its_side


def _working(notes: Notes, read: CheckedStep) -> str:
    for fact, _ in notes.right[: read.right_so_far][::-1]:
        if _is_about(fact, read.step, notes.rules):
            account = fact.describe(notes.rules)
            value, lines = parted(account.expected)
            return f"{account.situation} The rules give {value}{f' ({lines})' * bool(lines)}."
    return ""


def _ending_of(run: RouteRun, case: Case, literal: bool) -> CaseResult:
    notes = run.notes
    if notes.violations:
        broke = any(violation.fact.area == "crash" for violation in notes.violations)
        reason = summary_of(*notes.violations[0].fact.describe(notes.rules)[:3])
        was_stopped = run.stop is not None and run.stop.status != "unsupported"
        return CaseResult("broke" if broke else "failed", reason, notes.violations, was_stopped=was_stopped)
    if run.unstageable:
        return CaseResult("unsupported", str(run.unstageable), unstageable=run.unstageable)
    if run.stop:
        return CaseResult("blocked" if run.stop.status == "broke" else run.stop.status, str(run.stop))
    if literal and run.first_wrong:
        return CaseResult("unsupported", "the engine leaves this rule to its caller")
    unseen = [read.step for read in run.checked if read.result is None]
    if unseen and not case.shipped:
        step = render_step(unseen[0], notes.rules)
        return CaseResult("unsupported", f'the engine does not show whether "{step}"')
    no_literal_seen = case.home and unseen and len(unseen) == len(run.checked)
    anything_seen = notes.right or notes.credits or len(unseen) < len(run.checked)
    return (
        CaseResult("passed")
        if anything_seen and not no_literal_seen
        else CaseResult("unsupported", NOT_SHOWN)
    )


def _keep_to_literals(run: RouteRun, case: Case) -> None:
    """Keep the violations that explain a user's failed Then step, or that blocked the case, and no others."""
    notes, wrong = run.notes, run.first_wrong
    suspected = {clause for violation in notes.violations for clause in violation.judgment.involved}
    all_seen = bool(run.checked) and all(read.result for read in run.checked)
    agreed = all_seen and not (wrong or run.stop or run.unstageable)
    credited = (notes.decided() - suspected) if agreed else set()
    notes.credits = credited.intersection(case.clauses or credited)
    notes.right = [(fact, judgment._replace(decided=())) for fact, judgment in notes.right]
    if wrong:
        earlier = notes.violations[: wrong.violations_so_far]
        about = [each for each in earlier if not set(case.clauses).isdisjoint(each.judgment.involved)]
        alike = [each for each in earlier if _is_about(each.fact, wrong.step, notes.rules)]
        notes.violations = [_for_its_tags(each, case) for each in about] or (alike or earlier)[-1:]
    elif run.stop is None or run.stop.status == "unsupported":
        notes.violations = []
    else:
        # The step that was due next went unchecked, though the answer to it may have been seen to be wrong.
        due = [step for step in case.story if step.kind in THEN_KINDS][len(run.checked) :][:1]
        seen = [
            each for each in notes.violations[:-1] for step in due if _is_about(each.fact, step, notes.rules)
        ]
        notes.violations = [*seen[-1:], *notes.violations[-1:]]


def _for_its_tags(violation: Violation, case: Case) -> Violation:
    """Return the violation with `refusal` left out of its suspects, unless the case is tagged with that."""
    involved = [each for each in violation.judgment.involved if each != "refusal" or each in case.clauses]
    decided = (*violation.judgment.decided, *case.clauses[:1])
    return violation._replace(judgment=violation.judgment._replace(involved=tuple(involved), decided=decided))


def _about(notes: Notes) -> tuple[str, ...]:
    """Return what the last thing observed rested on, for a scenario with no clause tag."""
    return next(
        (judgment.involved for _, judgment in reversed(notes.right) if judgment.involved), ("refusal",)
    )
