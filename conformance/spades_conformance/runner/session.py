"""One engine under one ruleset: runs cases by every route that it has, and keeps the ledger."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cached_property, partial

from spades_conformance.common.words import stable_hash
from spades_conformance.facts.past import Past
from spades_conformance.generate.jobs import Job, RandomGame, Scope
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.replies import Reply
from spades_conformance.referee.mismatches import still_over
from spades_conformance.referee.notes import Notes
from spades_conformance.referee.shuffles import bias_seen
from spades_conformance.referee.stop import CaseStatus
from spades_conformance.runner.blind_spots import lack
from spades_conformance.runner.case_result import (
    NO_OP,
    NOT_SHOWN,
    CaseResult,
    RouteRun,
    hold_to_literals,
    result_of,
)
from spades_conformance.runner.ledger import Ledger, Observations, Tally
from spades_conformance.runner.memory import JobRun, Memory
from spades_conformance.runner.obstacles import Obstacles
from spades_conformance.runner.question_route import QuestionRoute, ask_all
from spades_conformance.runner.random_games import play_job
from spades_conformance.runner.route import Derailed
from spades_conformance.runner.story_runner import StoryRunner
from spades_conformance.runner.table_route import TableRoute
from spades_conformance.runner.traits import Breakdowns, Traits
from spades_conformance.scenarios.story import Case
from spades_conformance.staging.errors import Impossible
from spades_conformance.staging.plan import BID_QUESTIONS, PLAY_QUESTIONS, RULINGS
from spades_ref import HandResult, Ruleset
from spades_ref.rulesets.clauses import clauses, clauses_in_force

# Once this many cases of a kind have derailed, moves are sent ahead only as often as one in so many may.
_DERAILMENTS, _CASES_A_DERAILMENT = 12, 4
_DEALS_TRIED, _DEALS_TRIED_IF_ADAPTED = 100, 6
_VAIN_RESTARTS = 3  # after which the engine is not taken to stay over from one game to the next
_WORST_FIRST: tuple[CaseStatus, ...] = ("broke", "failed", "passed", "blocked", "unsupported")
_ASKS = {
    "score": {"takes", "all_takes", "play_out", *RULINGS},
    "trick_winner": {"trick", "plays"},
    "legal_plays": PLAY_QUESTIONS,
    "legal_bids": BID_QUESTIONS,
}


class Session:
    """Runs jobs on one engine under one ruleset, and gathers what they show."""

    def __init__(
        self,
        engine: Connection,
        asked: Ruleset,
        *,
        rules: Ruleset | None = None,
        traits: Traits | None = None,
        has_table: bool = True,
        thorough: bool = False,
        gentle: bool = False,  # as in StoryRunner
        memory: Memory | None = None,
    ) -> None:
        """Start a session on an engine that is meant to play `asked`, and is judged by `rules` if given."""
        self.engine, self.asked, self.rules = engine, asked, rules or asked
        self.traits = traits or Traits()
        self.scope = Scope(self.rules, asked, engine.ops, engine.can, has_table and "play" in engine.ops)
        self.ledger = Ledger()
        self.memory = memory
        self._thorough, self._gentle = thorough, gentle
        self._cases: Counter[CaseStatus] = Counter()
        self._own_cases: dict[str, CaseResult] = {}
        self._obstacles = Obstacles()
        self._scored: dict[tuple[Past, HandResult], Reply] = {}

    def under(
        self, rules: Ruleset, has_table: bool = True, thorough: bool = False, gentle: bool = False
    ) -> "Session":
        """Return a fresh session on the same engine, which is judged by these rules but not told of them."""
        return Session(
            self.engine,
            self.asked,
            rules=rules,
            traits=self.traits,
            has_table=has_table,
            thorough=thorough,
            gentle=gentle,
            memory=self.memory,
        )

    def observations(self) -> Observations:
        """Return what has been seen so far."""
        observed = self.ledger.observations(self.rules)
        deals = 0 if "fair-deal" in self._suspected() else self.ledger.fair_deals
        withdrawn = next(iter(self.engine.withdrawn.values()), "")
        lacks = {clause: withdrawn or lack(self.engine, self.traits, clause) for clause in clauses()}
        return replace(
            observed,
            decided=observed.decided - self.traits.unprovable,
            cases=+self._cases,
            own_cases=dict(self._own_cases),
            beyond_the_adapter=frozenset(() if withdrawn else filter(lacks.get, lacks)),
            why_unseen={clause: why or self._obstacles.reason(clause) for clause, why in lacks.items()},
            met={clause: +suspects for clause, suspects in self._obstacles.met.items() if not lacks[clause]},
            player_broke=self.traits.player_broke,
            left_to_caller=self.engine.unchecked,
            cut_short=self.engine.cut_short,
            notes=(bias_seen(self.rules, deals),) if deals else (),
        )

    def optional_clauses(self) -> list[str]:
        """Return the optional clauses that this engine is held to. A shuffle counts only if it is shown."""
        offered = [each.id for each in clauses().values() if each.optional and self.scope.offers(each)]
        return [each for each in offered if each != "fair-deal" or self.traits.fields & {"hands", "stock"}]

    def absorb(self, other: "Session") -> None:
        """Take in what another adapter of the same engine showed."""
        self.ledger.merge(other.observations())
        self.ledger.fair_deals = max(self.ledger.fair_deals, other.ledger.fair_deals)
        self._cases += other._cases
        self.engine.withdrawn |= other.engine.withdrawn
        self._obstacles.merge(other._obstacles)
        self.traits.player_repeats &= other.traits.player_repeats
        self.traits.player_broke |= other.traits.player_broke
        self.traits.refusal_ends_game |= other.traits.refusal_ends_game
        self.traits.fields |= other.traits.fields

    def run(self, job: Job) -> CaseResult:
        """Run one job, enter what it shows in the ledger, and return how it ended."""
        perform = partial(self._perform, job)
        if self.memory and (key := self._memory_key(job)):
            result, tallies = self.memory.run(key, self.engine, self.traits, perform)
        else:
            result, tallies = perform()
        for tally in tallies:
            self.ledger.add(tally, job.id)
        if isinstance(job, Case):
            self._count_case(job, result)
        elif tallies:
            self._cases[result.status] += 1
        return result

    def _memory_key(self, job: Job) -> Hashable:
        """Return what a job's run depends on; None if that includes more than a memory can know."""
        if "score" in self.engine.ops and "set_scores" not in self.engine.can:
            return None  # it is not asked again for a score that an earlier job had
        if isinstance(job, Case):
            at_home = job.home and job.home.options == self.rules.options
            return (self._conditions, job.id, job.story, job.clauses, at_home) if job.shipped else None
        return (
            (self._conditions, job, self._unseen())
            if isinstance(job, RandomGame)
            else (self._conditions, job.id)
        )

    @cached_property
    def _conditions(self) -> str:
        return repr((self.rules.options, self.scope.has_table, self._thorough, self._gentle))

    def _perform(self, job: Job) -> JobRun:
        if isinstance(job, Case):
            return self._run_case(job)
        if isinstance(job, RandomGame):
            run = self._at_table(partial(play_job, job), self.rules, self._breakdowns(), True, self._unseen())
        else:
            run = RouteRun(Notes(self.rules, self.engine.unchecked))
            if not ask_all(self.engine, run.notes, job.questions(), self._breakdowns()):
                return JobRun(CaseResult("unsupported", NOT_SHOWN), [])
        return JobRun(self._judge(run, Case(job.id, ()), literal=False), [Tally.of(run.notes)])

    def _run_case(self, case: Case) -> JobRun:
        """Judge a user's case by its literals, and any other by the referee and, at home, by its literals."""
        rules = self.rules_for(case)
        retold = not case.shipped and case.home is not None and case.home.options != self.asked.options
        if retold and case.home:
            self.engine.set_rules(case.home.options)
        run = self._run(case, rules)
        if run.result.unstageable and not case.shipped and case.home and rules.options != case.home.options:
            again = self._run(case, case.home)
            run = JobRun(again.result, run.tallies + again.tallies)
        if retold:
            self.engine.set_rules(self.asked.options)
        return run

    def _count_case(self, case: Case, result: CaseResult) -> None:
        # A shipped scenario whose moves these rules forbid is no case of theirs.
        from_elsewhere = case.shipped and case.home is not None and case.home.options != self.rules.options
        if not (from_elsewhere and isinstance(result.unstageable, Impossible)):
            self._cases[result.status] += 1
        if not case.shipped:
            self._own_cases[case.id] = result
        self._obstacles.note(case, result)

    def rules_for(self, case: Case) -> Ruleset:
        """Return the rules that the case is judged by."""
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

    def _run(self, case: Case, rules: Ruleset) -> JobRun:
        at_home = case.home is not None and case.home.options == rules.options
        takes_any_deal = "set_deal" in self.engine.can or not self.scope.has_table
        literal = not case.shipped or (at_home and takes_any_deal)
        runner = StoryRunner(case.story, rules, not literal, not case.shipped or self._thorough, case.clauses)
        runner.variety = stable_hash(case.id) % 1000 if case.home is None and case.shipped else case.variety
        runner.gentle = self._gentle
        # A user's case is always put to the engine, whatever that has cost before.
        breakdowns = self._breakdowns() if case.shipped else Breakdowns()
        kinds = {step.kind for step in case.story}
        needs = [ability for kind, ability in RULINGS.items() if kind in kinds]
        if lacked := [ability for ability in needs if ability not in self.engine.can]:
            return JobRun(CaseResult("unsupported", f'the adapter does not have {lacked[0]} in "can"'), [])
        runs = [self._story_at_table(runner, breakdowns)] if self.scope.has_table and not needs else []
        if any(op in self.engine.ops and not kinds.isdisjoint(asks) for op, asks in _ASKS.items()):
            runs.append(self._story_by_questions(replace(runner), breakdowns))
        if not runs:
            return JobRun(CaseResult("unsupported", NO_OP), [])
        results = [self._judge(run, case, literal) for run in runs]
        result = min(results, key=lambda result: _WORST_FIRST.index(result.status))
        if result.status == "blocked":  # one route may tell why the other could not go on
            result = next((each for each in results if isinstance(each.unstageable, Impossible)), result)
        violations = [violation for each in results for violation in each.violations]
        result = replace(result, violations=violations, turned_by=runs[0].turned_by)
        return JobRun(result, [Tally.of(run.notes) for run in runs])

    def _story_at_table(self, runner: StoryRunner, breakdowns: Breakdowns) -> RouteRun:
        first, tries = runner.variety, self._deals_to_try(runner)
        for attempt in range(tries):
            runner = replace(runner, variety=first + attempt, insist=attempt < tries - 1)
            run = self._at_table(runner.at_table, runner.rules, breakdowns, watch=False)
            if run.unstageable is None or isinstance(run.unstageable, Impossible):
                break
        run.checked, run.turned_by = runner.checked, runner.turned_by
        return run

    def _deals_to_try(self, runner: StoryRunner) -> int:
        """Return how often an engine that shuffles may deal, in search of the stated tricks."""
        kinds = {step.kind for step in runner.story}
        if "set_deal" in self.engine.can or "seed" in kinds:
            return 1
        if not runner.adapt:
            return _DEALS_TRIED
        return 1 if "next_hand" in kinds else _DEALS_TRIED_IF_ADAPTED

    def _story_by_questions(self, runner: StoryRunner, breakdowns: Breakdowns) -> RouteRun:
        run = RouteRun(Notes(runner.rules, self.engine.unchecked))
        scored = self._scored if runner.adapt and runner.rules is self.rules else {}
        questions = QuestionRoute(self.engine, run.notes, breakdowns, scored)
        run.attempt(lambda: runner.by_questions(questions))
        self.traits.fields |= questions.fields
        run.checked = runner.checked
        return run

    def _at_table(
        self,
        play: Callable[[TableRoute], None],
        rules: Ruleset,
        breakdowns: Breakdowns,
        watch: bool,
        unseen: frozenset[str] = frozenset(),
    ) -> RouteRun:
        """Let `play` drive a table; and again on a fresh engine, if an earlier game stood in the way."""
        run = self._played(play, rules, breakdowns, watch, unseen)
        traits = self.traits
        if not (run.notes.took_no_deal and (traits.stays_over or traits.vain_restarts < _VAIN_RESTARTS)):
            return run
        self.engine.restart()
        again = self._played(play, rules, breakdowns, watch, unseen)
        if again.notes.took_no_deal:  # so it is this game's start that it will not take
            traits.vain_restarts += 1
            return run
        traits.stays_over = True
        # The starting scores play no part in it, so it is told only of the games that have none.
        again.notes.violations[:0] = [each for each in run.notes.violations if each.fact == still_over()]
        return again

    def _played(
        self,
        play: Callable[[TableRoute], None],
        rules: Ruleset,
        breakdowns: Breakdowns,
        watch: bool,
        unseen: frozenset[str],
    ) -> RouteRun:
        """Let `play` drive a table with moves sent ahead, and again move by move if that goes astray."""

        def go(run: RouteRun, careful: bool) -> RouteRun:
            table = TableRoute(
                self.engine, run.notes, self.traits, breakdowns, careful=careful, watch=watch, unseen=unseen
            )
            try:
                run.attempt(lambda: play(table))
            except Derailed:
                table.lookahead.drop()
                raise
            table.lookahead.drop()
            return run

        ahead = RouteRun(Notes(rules, self.engine.unchecked))
        self.traits.derailments[watch] = max(self.traits.derailments[watch] - 1, 0)
        if self.traits.derailments[watch] < _DERAILMENTS * _CASES_A_DERAILMENT:
            try:
                return go(ahead, careful=False)
            except Derailed:
                self.traits.derailments[watch] += _CASES_A_DERAILMENT
        run = go(RouteRun(Notes(rules, self.engine.unchecked)), careful=True)
        # A fault that depends on what came before may not show a second time. But a move sent unwatched
        # may have been refused for something earlier, which only the very same game rules out.
        same_game = self.engine.can >= {"set_deal", "set_dealer"} and not run.notes.dropped
        if not run.notes.violations and (watch or same_game):
            run.notes.violations = ahead.notes.violations[:1]
        return run

    def _unseen(self) -> frozenset[str]:
        """Return the clauses that this engine could show and has not, if only random games can reach them."""
        if "set_deal" in self.engine.can:
            return frozenset()
        settled = self.ledger.decided.union(self._suspected(), self.engine.unchecked)
        waiting = set(clauses_in_force(self.rules)) - settled
        return frozenset(clause for clause in waiting if not lack(self.engine, self.traits, clause))

    def _suspected(self) -> set[str]:
        return {clause for found in self.ledger.violations for clause in found.judgment.involved}

    def _breakdowns(self) -> Breakdowns:
        self.traits.breakdowns.passes = self.ledger.passes
        return self.traits.breakdowns

    def _judge(self, run: RouteRun, case: Case, literal: bool) -> CaseResult:
        if any(violation.fact.area == "tricks" for violation in run.notes.violations):
            self.traits.miscounts_tricks = True
        if literal:
            hold_to_literals(run, case, self.engine.unchecked)
        return result_of(run, case, literal)
