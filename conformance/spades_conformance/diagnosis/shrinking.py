"""The smallest scenario that fails on the engine, from a fresh start, and passes on the reference."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from spades_conformance.diagnosis.explanation import Example
from spades_conformance.diagnosis.headings import passes_on_reference, rules_steps
from spades_conformance.diagnosis.in_the_text import is_in_the_text
from spades_conformance.diagnosis.simplify_steps import smaller
from spades_conformance.diagnosis.suspects import Suspect
from spades_conformance.diagnosis.to_scenario import after_another_game, retellings
from spades_conformance.facts.base import Hang, Mismatch
from spades_conformance.referee.history import Violation
from spades_conformance.runner.case_result import CaseResult
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case, Step, Story
from spades_conformance.scenarios.vocabulary import THEN_KINDS, turned
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses

_EXAMPLES = 4  # violations retold for one finding
_TRIALS, _FRESH_TRIALS = 150, 24  # a fresh trial costs a restart of the adapter
_OTHER_DEALS = 8  # with which a scenario must fail too, where it leaves cards unsaid


class Shrunk(NamedTuple):
    story: Story
    violation: Violation
    confirmed: bool = True
    minimal: bool = False  # no step of it can be left out
    with_history: bool = False  # its briefer tellings showed nothing on a fresh engine


_Trial = Callable[[Story], Shrunk | None]  # runs a story, and returns it as it showed the fault, if it did


class Shrinker:
    """Retells a suspect's violations as scenarios, and simplifies one for as long as it still fails."""

    def __init__(self, session: Session, suspect: Suspect) -> None:
        self.asked, self.suspect, self.rules = session.asked, suspect, suspect.rules
        self.session = Session(session.engine, suspect.rules, traits=session.traits)
        self.crash = suspect.violations[0].fact.area == "crash"
        self.hangs = any(
            isinstance(each.fact, Hang) for each in suspect.violations
        )  # a trial would cost a timeout
        self.trials, self.fresh_trials = _TRIALS, _FRESH_TRIALS

    def shrink(self, ask_engine: bool) -> Shrunk:
        """Return the smallest scenario that was found, without the steps that name its rules."""
        examples = self._examples()
        shuffles = self.session.scope.has_table and "set_deal" not in self.session.engine.can

        def stories(violations: Iterable[Violation]) -> Iterator[Story]:
            return chain.from_iterable(retellings(each, self.rules, shuffles) for each in violations)

        if ask_engine and not self.hangs:
            fact, shows, afresh = examples[0].fact, self._shows, self._shows_afresh
            whole = [fact.whole] if isinstance(fact, Mismatch) and len(fact.whole) == 1 else []
            if found := self._first(whole, afresh):
                return found
            # Another fault may spoil one example's outcome, so the others are tried before it is left out.
            briefest = (story for each in examples for story in islice(stories([each]), 1))
            every = chain.from_iterable(map(_with_and_without_outcome, stories(examples)))
            found = self._first(briefest, shows) or self._first(every, shows)
            if found and afresh((found := self._minimal(found, shows)).story):
                return self._without_luck(found, stories(examples))
            if found := self._first(self._with_history(examples, found, shuffles), afresh):
                found = self._minimal(found, afresh)
                # An earlier game may matter only by changing the cards that fill out the last one.
                is_spanning = any(step.kind == "new_game" for step in found.story)
                if is_spanning and self._can_isolate() and not self.needs_an_earlier_game(found):
                    return found._replace(minimal=False)
                return found._replace(with_history=True)
        told = [(Step("play_out"), Step("kept")), *filter(self._passes, stories(examples[:1]))]
        return Shrunk(told[-1], examples[0], False)

    def _without_luck(self, found: Shrunk, stories: Iterable[Story]) -> Shrunk:
        """Return the scenario; or a fuller one, if it fails only by the cards that it leaves unsaid."""
        if not self._needs_luck(found.story):
            return found
        self.trials = _TRIALS
        fuller = self._first(stories, self._shows_without_luck)
        fuller = fuller and self._minimal(fuller, self._shows_without_luck)
        return fuller if fuller and self._shows_afresh(fuller.story) else found

    def _shows_without_luck(self, story: Story) -> Shrunk | None:
        shown = self._shows(story)
        return None if shown and self._needs_luck(story) else shown

    def _needs_luck(self, story: Story) -> bool:
        """Return whether other cards, in the place of those that the story leaves out, can hide the fault."""
        is_of_cards = self.suspect.violations[0].fact.area not in ("scores", "endings", "crash")
        may_vary = is_of_cards and self.session.scope.has_table and "set_deal" in self.session.engine.can
        others = (self._run(story, 1 + number) for number in range(_OTHER_DEALS if may_vary else 0))
        return any(each.status == "passed" for each in others)

    def _run(self, story: Story, variety: int = 0) -> CaseResult:
        clause = (self.suspect.clause,)
        case = Case("trial", story, "", clause, home=self.rules, shipped=False, variety=variety)
        return self.session.under(self.rules).run(case)

    def as_example(self, shrunk: Shrunk) -> Example:
        """Return the scenario under the fewest of the engine's choices and house rules that it needs."""
        rules, fact = self.rules, shrunk.violation.fact

        def told_under(rules: Ruleset) -> Story:
            return (*rules_steps(rules, self.session.engine.ruleset), *shrunk.story)

        own, is_in_force = [*rules.differences(self.asked)], clauses()[self.suspect.clause].in_force
        for names in (own, *([name] for name in reversed(own))):
            fewer = rules.varied({name: self.asked[name] for name in names})
            is_alike = not fact.judge(fewer).ok and fact.describe(fewer) == fact.describe(self.rules)
            # The finding quotes its clause under these rules, so they must have the clause that is broken.
            if (
                is_alike
                and is_in_force(fewer) >= is_in_force(rules)
                and passes_on_reference(told_under(fewer), self.suspect.clause)
            ):
                rules = fewer
        return Example(told_under(rules), shrunk.violation, rules, shrunk.confirmed)

    def _passes(self, story: Story) -> bool:
        return passes_on_reference(story, self.suspect.clause, self.rules)

    def needs_an_earlier_game(self, shrunk: Shrunk) -> bool:
        """Return whether the scenario passes once each game has a fresh engine. A try replays the game."""
        engine = self.session.engine
        if not self._can_isolate():
            return False
        engine.isolates_games = True
        try:
            return self._shows(shrunk.story) is None
        finally:
            engine.isolates_games = False

    def _can_isolate(self) -> bool:
        return self.session.scope.has_table and not self.session.engine.source.url and not self.hangs

    def _examples(self) -> list[Violation]:
        def plainness(violation: Violation) -> tuple[int, ...]:
            fact, moment = violation.fact, violation.moment
            mixed = self.rules is not self.asked and fact.describe(self.asked) != fact.describe(self.rules)
            return (
                bool(violation.doubts),
                self.suspect.clause not in violation.judgment.involved,
                fact.area == "endings" and self.suspect.clause not in violation.judgment.involved[:1],
                mixed,
                len(violation.judgment.involved),
                fact.size(),
                *((moment.hands, moment.moves) if moment else (0, 0)),
            )

        ranked = sorted(
            [*filter(self.suspect.shows_in, self.suspect.violations)] or self.suspect.violations,
            key=plainness,
        )
        return [*ranked[: _EXAMPLES - 1], ranked[len(ranked) // 2]]

    def _with_history(
        self, examples: list[Violation], found: Shrunk | None, shuffles: bool
    ) -> Iterator[Story]:
        if found:
            yield from islice(after_another_game(examples[0], found.story, self.rules), 2)
            yield (Step("play_out"), Step("next_hand"), *found.story)
        most_left = max(self.suspect.violations, key=lambda violation: violation.fact.left_behind(self.rules))
        for violation in (most_left, *examples):
            told = [story for story in retellings(violation, self.rules, shuffles) if self._passes(story)]
            for story in dict.fromkeys([*told[:1], *told[-1:]]):
                yield story
                yield from after_another_game(violation, story, self.rules)

    def _first(self, stories: Iterable[Story], shows: _Trial) -> Shrunk | None:
        return next(filter(None, map(shows, filter(self._passes, stories))), None)

    def _minimal(self, found: Shrunk, shows: _Trial) -> Shrunk:
        """Leave out or lessen one thing at a time, for as long as the scenario still does its job."""
        tried: set[Story] = set()
        while self.trials > 0 and self.fresh_trials > 0:
            for story in smaller(found.story, self.rules, "set_scores" in self.session.engine.can):
                if story != found.story and story not in tried and self.trials > 0:
                    tried.add(story)
                    self.trials -= 1
                    if self._passes(story) and (shown := shows(story)):
                        found = shown
                        break
            else:
                return found._replace(minimal=self.trials > 0 and self.fresh_trials >= -_FRESH_TRIALS)
        return found

    def _shows_afresh(self, story: Story) -> Shrunk | None:
        return self._shows(story, fresh=True)

    def _shows(self, story: Story, fresh: bool = False) -> Shrunk | None:
        engine = self.session.engine
        if fresh or self.crash:
            self.fresh_trials -= 1
            if self.fresh_trials < -_FRESH_TRIALS:
                return None
        if fresh:
            engine.restart()
        if self.crash:
            engine.withdrawn.clear()
        result, rules = self._run(story), self.rules
        at_the_table = turned(story, result.turned_by, rules)  # so the scenario has its summary's seats
        seen = (Shrunk(at_the_table if each.moment else story, each) for each in result.violations)
        told = (each for each in seen if is_in_the_text(each.violation.fact, each.story, rules))
        shown = [each for each in told if not each.violation.story and self.suspect.shows_in(each.violation)]
        at_the_outcome = (each for each in shown if each.story[-1] in each.violation.fact.then_steps(rules))
        return next(chain(at_the_outcome, shown), None)


def _with_and_without_outcome(story: Story) -> tuple[Story, Story]:
    return story, (*(step for step in story if step.kind not in THEN_KINDS), Step("kept"))
