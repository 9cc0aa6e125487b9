"""One engine under one ruleset: runs cases by every route that it has, and keeps the ledger."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from spades_conformance.facts.scores import Past
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.messages import Message
from spades_conformance.referee.ledger import Ledger, Notes, stable_hash
from spades_conformance.runner.blind_spots import lack
from spades_conformance.runner.case_result import NOT_SHOWN, CaseResult, RouteRun, hold_to_literals, result_of
from spades_conformance.runner.questions import Question, QuestionRoute, ask_all
from spades_conformance.runner.route import CaseStatus, Derailed
from spades_conformance.runner.story_runner import StoryRunner
from spades_conformance.runner.table import TableRoute
from spades_conformance.runner.traits import Breakdowns, Traits
from spades_conformance.scenarios.story import Case
from spades_conformance.staging.errors import Impossible
from spades_conformance.staging.plan import BID_QUESTIONS, PLAY_QUESTIONS
from spades_ref import HandResult, Ruleset
from spades_ref.rulesets.clauses import clauses_in_force

# Once this many cases of a kind have derailed, moves are sent ahead only as often as one in so many may.
_DERAILMENTS, _CASES_A_DERAILMENT = 12, 4
_DEALS_TRIED, _DEALS_TRIED_IF_ADAPTED = 100, 6
_NOT_DECISIVE = "nothing that the adapter shows was decided by it"
_WORST_FIRST: tuple[CaseStatus, ...] = ("broke", "failed", "passed", "blocked", "unsupported")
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
        self.traits = Traits()
        self.statuses: Counter[CaseStatus] = Counter()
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
        ledger, self.ledger, self.statuses = self.ledger, Ledger(), Counter()
        return ledger

    def under(self, rules: Ruleset) -> "Session":
        """A session with a ledger of its own on the same engine, which is not told of these rules."""
        other = Session(self.engine, self.asked)
        other.rules, other.traits, other._derailments = rules, self.traits, self._derailments
        return other

    def absorb(self, other: "Session") -> None:
        """Take in what another adapter of the same engine showed."""
        self.ledger.merge(other.ledger)
        self.statuses += other.statuses
        self.obstacles = other.obstacles | self.obstacles
        self.traits.player_repeats &= other.traits.player_repeats
        self.traits.refusal_ends_game |= other.traits.refusal_ends_game
        self.traits.fields |= other.traits.fields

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
            self.statuses[result.status] += 1
        if result.status in ("failed", "broke"):
            self.obstacles |= dict.fromkeys(case.clauses, "blocked: its cases ran into a finding")
        elif result.status in ("unsupported", "blocked") and not result.unstageable:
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
        runner = StoryRunner(case.story, rules, not literal, not case.shipped or self.thorough, case.clauses)
        runner.variety = stable_hash(case.id) % 1000 if case.home is None and case.shipped else 0
        # A user's case is always put to the engine, whatever that has cost before.
        breakdowns = self._breakdowns() if case.shipped else Breakdowns()
        runs = [self._story_at_table(runner, breakdowns)] if self.has_table else []
        kinds = {step.kind for step in case.story}
        if any(op in self.engine.ops and not kinds.isdisjoint(asks) for op, asks in _ASKS.items()):
            runs.append(self._story_by_questions(replace(runner, checked=[]), breakdowns))
        if not runs:
            return CaseResult("unsupported", "the adapter lists no op that can be asked this")
        results = [self._judge(run, case, literal) for run in runs]
        result = min(results, key=lambda result: _WORST_FIRST.index(result.status))
        if result.status == "blocked":  # one route may tell why the other could not go on
            result = next((each for each in results if isinstance(each.unstageable, Impossible)), result)
        result.violations = [violation for each in results for violation in each.violations]
        return result

    def _story_at_table(self, runner: StoryRunner, breakdowns: Breakdowns) -> RouteRun:
        def play(table: TableRoute) -> None:
            runner.checked = []
            runner.at_table(table)

        first, tries = runner.variety, self._deals_to_try(runner)
        for attempt in range(tries):
            runner = replace(runner, variety=first + attempt, insist=attempt < tries - 1)
            run = self._at_table(play, runner.rules, breakdowns, watch=False)
            if run.unstageable is None or isinstance(run.unstageable, Impossible):
                break
        run.checked = runner.checked
        return run

    def _deals_to_try(self, runner: StoryRunner) -> int:
        """An engine that shuffles may have to deal many times before the stated tricks can be taken."""
        kinds = {step.kind for step in runner.story}
        if "set_deal" in self.engine.can or "seed" in kinds:
            return 1
        if not runner.adapt:
            return _DEALS_TRIED
        return 1 if "next_hand" in kinds else _DEALS_TRIED_IF_ADAPTED

    def _story_by_questions(self, runner: StoryRunner, breakdowns: Breakdowns) -> RouteRun:
        run = RouteRun(Notes(runner.rules, self.engine.unchecked), checked=runner.checked)
        scored = self._scored if runner.adapt and runner.rules is self.rules else {}
        questions = QuestionRoute(self.engine, run.notes, breakdowns, scored)
        run.attempt(lambda: runner.by_questions(questions))
        self.traits.fields |= questions.fields
        return run

    def _at_table(
        self, play: Callable[[TableRoute], None], rules: Ruleset, breakdowns: Breakdowns, watch: bool
    ) -> RouteRun:
        def go(run: RouteRun, careful: bool) -> RouteRun:
            self.traits.refusals.clear()
            table = TableRoute(self.engine, run.notes, self.traits, breakdowns, careful=careful, watch=watch)
            try:
                run.attempt(lambda: play(table))
            except Derailed:
                table.lookahead.drop()
                raise
            table.lookahead.drop()
            return run

        ahead = RouteRun(Notes(rules, self.engine.unchecked))
        self._derailments[watch] = max(self._derailments[watch] - 1, 0)
        if self._derailments[watch] < _DERAILMENTS * _CASES_A_DERAILMENT:
            try:
                return go(ahead, careful=False)
            except Derailed:
                self._derailments[watch] += _CASES_A_DERAILMENT
        run = go(RouteRun(Notes(rules, self.engine.unchecked)), careful=True)
        # A fault that depends on what came before may not show a second time. But a move sent unwatched
        # may have been refused for something earlier, which only the very same game rules out.
        same_game = self.engine.can >= {"set_deal", "set_dealer"} and not run.notes.dropped
        if not run.notes.violations and (watch or same_game):
            run.notes.violations = ahead.notes.violations[:1]
        return run

    def run_at_table(self, name: str, play: Callable[[TableRoute], None]) -> None:
        """Let `play` drive a fully watched table. It may be called twice, and must then do the same."""

        def steered(table: TableRoute) -> None:
            table.unseen = unseen
            play(table)

        unseen = frozenset() if "set_deal" in self.engine.can else self._unseen()
        run = self._at_table(steered, self.rules, self._breakdowns(), watch=True)
        self.statuses[self._judge(run, Case(name, ()), literal=False).status] += 1

    def _unseen(self) -> frozenset[str]:
        """The clauses that this engine could show, and has not."""
        suspected = {clause for found in self.ledger.violations for clause in found.judgment.involved}
        waiting = (
            set(clauses_in_force(self.rules)) - self.ledger.decided - suspected - {*self.engine.unchecked}
        )
        return frozenset(clause for clause in waiting if not lack(self.engine, self.traits, clause))

    def why_unseen(self, clause: str) -> str:
        """For a clause that is neither passed, failed, blocked nor left to the engine's caller."""
        obstacle = self.obstacles.get(clause, NOT_SHOWN)
        vague = obstacle == NOT_SHOWN
        return lack(self.engine, self.traits, clause) or (_NOT_DECISIVE if vague else obstacle)

    def ask(self, name: str, questions: Sequence[Question]) -> None:
        notes = Notes(self.rules, self.engine.unchecked)
        if ask_all(self.engine, notes, questions, self._breakdowns()):
            self.statuses[self._judge(RouteRun(notes), Case(name, ()), literal=False).status] += 1

    def _breakdowns(self) -> Breakdowns:
        self.traits.breakdowns.passes = self.ledger.passes
        return self.traits.breakdowns

    def _judge(self, run: RouteRun, case: Case, literal: bool) -> CaseResult:
        if any(violation.fact.area == "tricks" for violation in run.notes.violations):
            self.traits.tricks_in_doubt = True
        if literal:
            hold_to_literals(run, case, self.engine.unchecked)
        self.ledger.enter(run.notes, case.id)
        if self.traits.refusal_ends_game:
            self.ledger.decided.discard("refusal")
        return result_of(run, case, literal)
