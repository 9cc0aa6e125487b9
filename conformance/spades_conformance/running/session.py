"""One engine under one ruleset: runs cases by every route that it has, and keeps the ledger."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from spades_conformance.referee.ledger import Ledger, Notes, stable_hash
from spades_conformance.referee.scores import Past
from spades_conformance.reports.model import Outcome
from spades_conformance.running.director import Director
from spades_conformance.running.habits import Breakdowns, Habits
from spades_conformance.running.judging import NOT_SHOWN, CaseResult, Run, hold_to_literals, result_of
from spades_conformance.running.limits import lack
from spades_conformance.running.questions import Question, Questions, ask_all
from spades_conformance.running.route import Derailed
from spades_conformance.running.table import Table
from spades_conformance.scenarios.story import Case
from spades_conformance.staging.errors import Impossible
from spades_conformance.staging.plan import BID_QUESTIONS, PLAY_QUESTIONS
from spades_conformance.wire.connection import Connection
from spades_conformance.wire.messages import Message
from spades_ref import HandResult, Ruleset
from spades_ref.rulesets.clauses import clauses_in_force

__all__ = ["CaseResult", "Session"]

# Once this many cases of a kind have derailed, moves are sent ahead only as often as one in so many may.
_DERAILMENTS, _CASES_A_DERAILMENT = 12, 4
_DEALS_TRIED, _DEALS_TRIED_IF_ADAPTED = 100, 6
_NOT_DECISIVE = "nothing that the adapter shows was decided by it"
_WORST_FIRST: tuple[Outcome, ...] = ("broke", "failed", "passed", "blocked", "unsupported")
_ASKS = {
    "score": {"takes", "all_takes", "play_out"},
    "trick_winner": {"trick", "plays"},
    "legal_plays": PLAY_QUESTIONS,
    "legal_bids": BID_QUESTIONS,
}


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

    def start_afresh(self) -> Ledger:
        """Count nothing that has been run so far, and hand over its ledger."""
        ledger, self.ledger, self.outcomes = self.ledger, Ledger(), Counter()
        return ledger

    def under(self, rules: Ruleset) -> "Session":
        """A session with a ledger of its own on the same engine, which is not told of these rules."""
        other = Session(self.engine, self.asked)
        other.rules, other.habits, other._derailments = rules, self.habits, self._derailments
        return other

    def absorb(self, other: "Session") -> None:
        """Take in what another adapter of the same engine showed."""
        self.ledger.merge(other.ledger)
        self.outcomes += other.outcomes
        self.obstacles = other.obstacles | self.obstacles
        self.habits.player_repeats &= other.habits.player_repeats
        self.habits.refusal_ends_game |= other.habits.refusal_ends_game
        self.habits.fields |= other.habits.fields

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
        # A shipped scenario whose moves these rules forbid is no case of theirs.
        from_elsewhere = case.shipped and case.home is not None and case.home.options != rules.options
        if not (from_elsewhere and isinstance(result.unstageable, Impossible)):
            self.outcomes[result.outcome] += 1
        if result.outcome in ("failed", "broke"):
            self.obstacles |= dict.fromkeys(case.clauses, "blocked: its cases ran into a finding")
        elif result.outcome in ("unsupported", "blocked") and not result.unstageable:
            for clause in case.clauses:
                self.obstacles.setdefault(clause, result.reason)
        return result

    def rules_for(self, case: Case) -> Ruleset:
        if case.shipped or case.home is None:
            return self.rules
        if (case.home.options, case.home.open) == (self.asked.options, self.asked.open):
            return self.rules
        chosen = {
            name: self.rules[name]
            for name, values in case.home.open.items()
            if name in self.asked.open and self.rules[name] in values
        }
        return case.home.varied(chosen)

    def _run(self, case: Case, rules: Ruleset) -> CaseResult:
        at_home = case.home is not None and case.home.options == rules.options
        takes_any_deal = "set_deal" in self.engine.can or not self.has_table
        literal = not case.shipped or (at_home and takes_any_deal)
        director = Director(case.story, rules, not literal, not case.shipped or self.thorough, case.clauses)
        director.variety = stable_hash(case.id) % 1000 if case.home is None and case.shipped else 0
        # A user's case is always put to the engine, whatever that has cost before.
        breakdowns = self._breakdowns() if case.shipped else Breakdowns()
        runs = [self._story_at_table(director, breakdowns)] if self.has_table else []
        kinds = {step.kind for step in case.story}
        if any(op in self.engine.ops and not kinds.isdisjoint(asks) for op, asks in _ASKS.items()):
            runs.append(self._story_by_questions(replace(director, readings=[]), breakdowns))
        if not runs:
            return CaseResult("unsupported", "the adapter lists no op that can be asked this")
        results = [self._judge(run, case, literal) for run in runs]
        result = min(results, key=lambda result: _WORST_FIRST.index(result.outcome))
        if result.outcome == "blocked":  # one route may tell why the other could not go on
            result = next((each for each in results if isinstance(each.unstageable, Impossible)), result)
        result.violations = [violation for each in results for violation in each.violations]
        return result

    def _story_at_table(self, director: Director, breakdowns: Breakdowns) -> Run:
        def play(table: Table) -> None:
            director.readings = []
            director.at_table(table)

        first, tries = director.variety, self._deals_to_try(director)
        for attempt in range(tries):
            director = replace(director, variety=first + attempt, insist=attempt < tries - 1)
            run = self._at_table(play, director.rules, breakdowns, watch=False)
            if run.unstageable is None or isinstance(run.unstageable, Impossible):
                break
        run.readings = director.readings
        return run

    def _deals_to_try(self, director: Director) -> int:
        """An engine that shuffles may have to deal many times before the stated tricks can be taken."""
        kinds = {step.kind for step in director.story}
        if "set_deal" in self.engine.can or "seed" in kinds:
            return 1
        if not director.adapt:
            return _DEALS_TRIED
        return 1 if "next_hand" in kinds else _DEALS_TRIED_IF_ADAPTED

    def _story_by_questions(self, director: Director, breakdowns: Breakdowns) -> Run:
        run = Run(Notes(director.rules, self.engine.unchecked), readings=director.readings)
        scored = self._scored if director.adapt and director.rules is self.rules else {}
        questions = Questions(self.engine, run.notes, breakdowns, scored)
        run.attempt(lambda: director.by_questions(questions))
        self.habits.fields |= questions.fields
        return run

    def _at_table(
        self, play: Callable[[Table], None], rules: Ruleset, breakdowns: Breakdowns, watch: bool
    ) -> Run:
        def go(run: Run, careful: bool) -> Run:
            self.habits.refusals.clear()
            table = Table(self.engine, run.notes, self.habits, breakdowns, careful=careful, watch=watch)
            try:
                run.attempt(lambda: play(table))
            except Derailed:
                table.lookahead.drop()
                raise
            table.lookahead.drop()
            return run

        ahead = Run(Notes(rules, self.engine.unchecked))
        self._derailments[watch] = max(self._derailments[watch] - 1, 0)
        if self._derailments[watch] < _DERAILMENTS * _CASES_A_DERAILMENT:
            try:
                return go(ahead, careful=False)
            except Derailed:
                self._derailments[watch] += _CASES_A_DERAILMENT
        run = go(Run(Notes(rules, self.engine.unchecked)), careful=True)
        # A fault that depends on what came before may not show a second time. But a move sent unwatched
        # may have been refused for something earlier, which only the very same game rules out.
        same_game = self.engine.can >= {"set_deal", "set_dealer"} and not run.notes.dropped
        if not run.notes.violations and (watch or same_game):
            run.notes.violations = ahead.notes.violations[:1]
        return run

    def run_at_table(self, name: str, play: Callable[[Table], None]) -> None:
        """Let `play` drive a fully watched table. It may be called twice, and must then do the same."""

        def steered(table: Table) -> None:
            table.unseen = unseen
            play(table)

        unseen = frozenset() if "set_deal" in self.engine.can else self._unseen()
        run = self._at_table(steered, self.rules, self._breakdowns(), watch=True)
        self.outcomes[self._judge(run, Case(name, ()), literal=False).outcome] += 1

    def _unseen(self) -> frozenset[str]:
        """The clauses that this engine could show, and has not."""
        suspected = {clause for found in self.ledger.violations for clause in found.verdict.involved}
        waiting = (
            set(clauses_in_force(self.rules)) - self.ledger.decided - suspected - {*self.engine.unchecked}
        )
        return frozenset(clause for clause in waiting if not lack(self.engine, self.habits, clause))

    def why_unseen(self, clause: str) -> str:
        """For a clause that is neither passed, failed, blocked nor left to the engine's caller."""
        obstacle = self.obstacles.get(clause, NOT_SHOWN)
        vague = obstacle == NOT_SHOWN
        return lack(self.engine, self.habits, clause) or (_NOT_DECISIVE if vague else obstacle)

    def ask(self, name: str, questions: Sequence[Question]) -> None:
        notes = Notes(self.rules, self.engine.unchecked)
        if ask_all(self.engine, notes, questions, self._breakdowns()):
            self.outcomes[self._judge(Run(notes), Case(name, ()), literal=False).outcome] += 1

    def _breakdowns(self) -> Breakdowns:
        self.habits.breakdowns.passes = self.ledger.passes
        return self.habits.breakdowns

    def _judge(self, run: Run, case: Case, literal: bool) -> CaseResult:
        if any(violation.fact.area == "tricks" for violation in run.notes.violations):
            self.habits.tricks_in_doubt = True
        if literal:
            hold_to_literals(run, case, self.engine.unchecked)
        self.ledger.enter(run.notes, case.id)
        if self.habits.refusal_ends_game:
            self.ledger.decided.discard("refusal")
        return result_of(run, case, literal)
