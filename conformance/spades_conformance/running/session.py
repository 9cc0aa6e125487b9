"""One engine under one ruleset: runs cases by every route that it has, and keeps the ledger."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from spades_conformance.referee.facts import Mismatch, Verdict
from spades_conformance.referee.history import Violation
from spades_conformance.referee.ledger import Ledger, Notes, stable_hash
from spades_conformance.referee.scores import Past
from spades_conformance.reports.model import Outcome
from spades_conformance.running.director import Director
from spades_conformance.running.outcomes import Reading
from spades_conformance.running.questions import Question, Questions, ask_all
from spades_conformance.running.route import Derailed, Stop
from spades_conformance.running.table import Habits, Table
from spades_conformance.scenarios.story import Case, Step
from spades_conformance.scenarios.vocabulary import render_step
from spades_conformance.staging.errors import Unstageable
from spades_conformance.staging.plan import BID_QUESTIONS, PLAY_QUESTIONS
from spades_conformance.wire.connection import Connection
from spades_conformance.wire.messages import Message
from spades_ref import HandResult, Ruleset

_DERAILMENTS = 12  # after which moves of that kind of case are no longer sent ahead
_DEALS_TRIED = 40  # for a stated split of the tricks, on an engine that shuffles
_WORST_FIRST: tuple[Outcome, ...] = ("broke", "failed", "passed", "blocked", "unsupported")
_ASKS = {
    "score": {"takes", "all_takes", "play_out"},
    "trick_winner": {"trick", "plays"},
    "legal_plays": PLAY_QUESTIONS,
    "legal_bids": BID_QUESTIONS,
}


@dataclass
class CaseResult:
    outcome: Outcome
    reason: str = ""  # in words, unless it passed
    violations: list[Violation] = field(default_factory=list)
    unstageable: Unstageable | None = None


@dataclass
class _Run:
    notes: Notes
    stop: Stop | None = None
    unstageable: Unstageable | None = None
    readings: list[tuple[Step, Reading | None, int]] = field(default_factory=list)


class Session:
    def __init__(self, engine: Connection, rules: Ruleset) -> None:
        """`rules` are in force; their open points take the engine's choices in `open_points.settle`."""
        self.engine, self.asked, self.rules = engine, rules, rules
        self.chosen: dict[str, object] = {}
        self.ledger = Ledger()
        self.habits = Habits()
        self.outcomes: Counter[Outcome] = Counter()
        self.obstacles: dict[str, str] = {}  # by clause, what stopped a case that was about it
        self.has_table = "play" in engine.ops
        self.thorough = False
        self._derailments: Counter[bool] = Counter()
        self._scored: dict[tuple[Past, HandResult], Message] = {}

    def hold_to(self, chosen: dict[str, object]) -> None:
        """From now on the open points take these values."""
        self.chosen = chosen
        if any(self.rules[name] != value for name, value in chosen.items()):
            self.rules = self.asked.varied(chosen)
            self._scored.clear()

    def under(self, rules: Ruleset) -> "Session":
        """A session with a ledger of its own on the same engine, which is not told of these rules."""
        other = Session(self.engine, self.asked)
        other.rules, other.habits, other._derailments = rules, self.habits, self._derailments
        return other

    def run(self, case: Case) -> CaseResult:
        """A user's case is judged by its literals; any other by the referee, and by its literals at home."""
        rules = self.rules_for(case)
        retold = not case.shipped and case.home is not None and case.home.options != self.asked.options
        if retold and case.home:
            self.engine.set_rules(case.home.options)
        result = self._run(case, rules)
        if result.unstageable and not case.shipped and case.home and rules.options != case.home.options:
            result = self._run(case, case.home)
        if retold:
            self.engine.set_rules(self.asked.options)
        self.outcomes[result.outcome] += 1
        for clause in case.clauses if result.outcome in ("unsupported", "blocked") else ():
            self.obstacles.setdefault(clause, result.reason)
        return result

    def rules_for(self, case: Case) -> Ruleset:
        if (
            case.shipped
            or case.home is None
            or (case.home.options, case.home.open) == (self.asked.options, self.asked.open)
        ):
            return self.rules
        chosen = {
            name: self.rules[name]
            for name, values in case.home.open.items()
            if name in self.asked.open and self.rules[name] in values
        }
        return case.home.varied(chosen)

    def _run(self, case: Case, rules: Ruleset) -> CaseResult:
        at_home = case.home is not None and case.home.options == rules.options
        literal = not case.shipped or (
            (at_home and "set_deal" in self.engine.can) or (at_home and not self.has_table)
        )
        director = Director(case.story, rules, not literal, not case.shipped or self.thorough, case.clauses)
        director.variety = stable_hash(case.id) % 1000 if case.home is None and case.shipped else 0
        runs = [self._story_at_table(director)] if self.has_table else []
        kinds = {step.kind for step in case.story}
        if any(op in self.engine.ops and not kinds.isdisjoint(asks) for op, asks in _ASKS.items()):
            runs.append(self._story_by_questions(replace(director, readings=[])))
        if not runs:
            return CaseResult("unsupported", "the adapter lists no op that can be asked this")
        results = [self._judge(run, case, literal) for run in runs]
        result = min(results, key=lambda result: _WORST_FIRST.index(result.outcome))
        result.violations = [violation for each in results for violation in each.violations]
        return result

    def _story_at_table(self, director: Director) -> _Run:
        by_luck = "set_deal" not in self.engine.can and not director.adapt
        for attempt in range(_DEALS_TRIED if by_luck else 1):

            def play(table: Table, variety: int = director.variety + attempt) -> None:
                nonlocal director
                director = replace(director, readings=[], variety=variety)
                director.at_table(table)

            run = self._at_table(play, director.rules, watch=False)
            if run.unstageable is None or any(step.kind == "seed" for step in director.story):
                break
        run.readings = director.readings
        return run

    def _story_by_questions(self, director: Director) -> _Run:
        run = _Run(Notes(director.rules, self.engine.unchecked), readings=director.readings)
        scored = self._scored if director.adapt and director.rules is self.rules else {}
        _attempt(run, lambda: director.by_questions(Questions(self.engine, run.notes, scored)))
        return run

    def _at_table(self, play: Callable[[Table], None], rules: Ruleset, watch: bool) -> _Run:
        ahead = _Run(Notes(rules, self.engine.unchecked))
        self.habits.refusals.clear()
        if self._derailments[watch] < _DERAILMENTS:
            try:
                _attempt(ahead, lambda: play(Table(self.engine, ahead.notes, self.habits, False, watch)))
                return ahead
            except Derailed:
                self._derailments[watch] += 1
        run = _Run(Notes(rules, self.engine.unchecked))
        _attempt(run, lambda: play(Table(self.engine, run.notes, self.habits, True, watch)))
        # A fault that depends on what came before may not show a second time.
        run.notes.violations = run.notes.violations or ahead.notes.violations[:1]
        return run

    def run_at_table(self, name: str, play: Callable[[Table], None]) -> None:
        """Let `play` drive a fully watched table. It may be called twice, and must then do the same."""
        run = self._at_table(play, self.rules, watch=True)
        self.outcomes[self._judge(run, Case(name, ()), literal=False).outcome] += 1

    def ask(self, name: str, questions: Sequence[Question]) -> None:
        notes = Notes(self.rules, self.engine.unchecked)
        if ask_all(self.engine, notes, questions):
            self.outcomes[self._judge(_Run(notes), Case(name, ()), literal=False).outcome] += 1

    def _judge(self, run: _Run, case: Case, literal: bool) -> CaseResult:
        notes = run.notes
        if any(violation.fact.area == "tricks" for violation in notes.violations):
            self.habits.tricks_in_doubt = True
        wrong = [
            (step, reading, seen) for step, reading, seen in run.readings if reading and not reading.agrees
        ]
        unseen = [step for step, reading, _ in run.readings if reading is None]
        if not case.shipped:
            _keep_to_literals(run, case, wrong[0][2] if wrong else None)
        left_to_caller = not self.engine.unchecked.keys().isdisjoint(case.clauses) or (
            case.shipped and notes.dropped
        )
        if literal and wrong and not notes.violations and not left_to_caller:
            step, reading, _ = wrong[0]
            suspects = case.clauses or _about(notes)
            fact = Mismatch(
                suspects, f'In "{case.name}".', render_step(step, notes.rules), reading.got, case.story
            )
            notes.violations.append(Violation(fact, Verdict(False, suspects), story=case.story))
        self.ledger.enter(notes, case.id)
        if notes.violations:
            broke = any(violation.fact.area == "crash" for violation in notes.violations)
            account = notes.violations[0].fact.describe(notes.rules)
            reason = f"{account.situation} Expected {account.expected}; got {account.got}."
            return CaseResult("broke" if broke else "failed", reason, notes.violations)
        if run.unstageable:
            return CaseResult("unsupported", str(run.unstageable), unstageable=run.unstageable)
        if run.stop:
            return CaseResult("blocked" if run.stop.outcome == "broke" else run.stop.outcome, str(run.stop))
        if literal and wrong:
            return CaseResult("unsupported", "the engine leaves this rule to its caller")
        if not case.shipped and unseen:
            return CaseResult(
                "unsupported", f'the engine does not show whether "{render_step(unseen[0], notes.rules)}"'
            )
        if case.home and run.readings and len(unseen) == len(run.readings):
            return CaseResult("unsupported", "the adapter does not show it")
        return (
            CaseResult("passed")
            if notes.right or notes.credits or run.readings
            else CaseResult("unsupported", "the adapter does not show it")
        )


def _attempt(run: _Run, action: Callable[[], None]) -> None:
    try:
        action()
    except Stop as stop:
        run.stop = stop
    except Unstageable as error:
        run.unstageable = error


def _keep_to_literals(run: _Run, case: Case, seen_by_then: int | None) -> None:
    """A user's case fails by its own Then steps. The referee only explains them, or what blocked them."""
    notes = run.notes
    suspected = {clause for violation in notes.violations for clause in violation.verdict.involved}
    agreed = (
        bool(run.readings)
        and all(reading and reading.agrees for _, reading, _ in run.readings)
        and not run.stop
    )
    credited = (notes.decided() - suspected) if agreed else set()
    notes.credits = credited.intersection(case.clauses or credited)
    notes.right = [(fact, verdict._replace(decided=())) for fact, verdict in notes.right]
    if seen_by_then is not None:
        earlier = notes.violations[:seen_by_then]
        about = [
            violation for violation in earlier if not set(case.clauses).isdisjoint(violation.verdict.involved)
        ]
        notes.violations = about or earlier[-1:]
    elif run.stop is None or run.stop.outcome == "unsupported":
        notes.violations = []
    else:
        notes.violations = notes.violations[-1:]


def _about(notes: Notes) -> tuple[str, ...]:
    """For a scenario with no clause tag: what the last thing observed rested on."""
    return next(
        (verdict.involved for fact, verdict in reversed(notes.right) if verdict.involved), ("refusal",)
    )
