"""The smallest scenario that fails on the engine, from a fresh start, and passes on the reference."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from spades_conformance.diagnosis.blame import Group
from spades_conformance.diagnosis.simplify_steps import smaller
from spades_conformance.diagnosis.to_scenario import after_another_game, retellings
from spades_conformance.facts.base import Hang
from spades_conformance.referee.history import Violation
from spades_conformance.runner.on_reference import try_on_reference
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case, Step, Story, stated_rules
from spades_conformance.scenarios.vocabulary import THEN_KINDS
from spades_conformance.staging.errors import Unstageable
from spades_ref import InputError, Ruleset, load_ruleset, shipped_rulesets
from spades_ref.rulesets.options import spell

_EXAMPLES = 4  # violations retold for one finding
_TRIALS, _FRESH_TRIALS = 150, 24  # a fresh trial costs a restart of the adapter


class Shrunk(NamedTuple):
    story: Story
    violation: Violation
    confirmed: bool = True
    minimal: bool = False  # no step of it can be left out
    with_history: bool = False  # its briefer tellings showed nothing on a fresh engine


def is_shipped(rules: Ruleset) -> bool:
    """Return whether the rules are a shipped ruleset, perhaps with settings, and not a user's file."""
    return rules.name in shipped_rulesets() and rules.source == load_ruleset(rules.name).source


def rules_steps(rules: Ruleset, engine_default: str | None) -> Story:
    """The steps that name the ruleset, so that a scenario needs no other file or flag."""
    base: Ruleset | None = rules
    while base and not is_shipped(base):
        base = base.parent
    shipped = load_ruleset(base.name if base else "classic")
    settings = [
        Step("house_rule", word=name, value=spell(value))
        for name, value in rules.differences(shipped).items()
    ]
    unnamed = shipped.name == "classic" and engine_default in (None, "classic")
    return (*[Step("ruleset", word=shipped.name)] * (not unnamed), *settings)


class Shrinker:
    def __init__(self, session: Session, cause: Group, fitted: Ruleset) -> None:
        self.session, self.cause, self.fitted, self.rules = session, cause, fitted, session.rules
        self.heading = rules_steps(session.asked, session.engine.ruleset)
        self.crash = cause.violations[0].fact.area == "crash"
        self.trials, self.fresh_trials = _TRIALS, _FRESH_TRIALS

    def shrink(self, ask_engine: bool) -> Shrunk:
        examples = self._examples()
        shuffles = self.session.scope.has_table and "set_deal" not in self.session.engine.can

        def stories(violations: Iterable[Violation]) -> Iterator[Story]:
            return chain.from_iterable(retellings(each, self.rules, shuffles) for each in violations)

        if ask_engine and not self._hangs():
            found = self._first(stories(examples), fresh=False)
            if found and self._shows((found := self._minimal(found, fresh=False)).story, fresh=True):
                return self._with_heading(found)
            if found := self._first(self._with_history(examples, found, shuffles), fresh=True):
                return self._with_heading(self._minimal(found, fresh=True))._replace(with_history=True)
            # Where the deals are a matter of luck, a few games that showed it once may not again.
            counts = (30, 100) if shuffles else (3, 30)
            if found := self._first(
                [(Step("random_games", number=n), Step("kept")) for n in counts], fresh=False
            ):
                return self._with_heading(found)
        told = [story for story in stories(examples[:1]) if self._passes(story)] or [
            examples[0].fact.then_steps(self.rules) or (Step("kept"),)
        ]
        return self._with_heading(Shrunk(told[-1], examples[0], confirmed=False))

    def needs_an_earlier_game(self, shrunk: Shrunk) -> bool:
        """Trying a move replays the game, so even a scenario of one game may meet what another left."""
        engine = self.session.engine
        if not self.session.scope.has_table or engine.source.url or self._hangs():
            return False
        engine.isolates_games = True
        try:
            return self._shows(shrunk.story, fresh=False) is None
        finally:
            engine.isolates_games = False

    def _hangs(self) -> bool:
        """Each trial of a hang would cost a whole timeout."""
        return any(isinstance(violation.fact, Hang) for violation in self.cause.violations if self.crash)

    def _examples(self) -> list[Violation]:
        def plainness(violation: Violation) -> tuple[int, ...]:
            fact, moment = violation.fact, violation.moment
            mixed = (
                self.fitted is not self.rules
                and not self.cause.house_rule
                and fact.describe(self.fitted) != fact.describe(self.rules)
            )
            return (
                mixed,
                len(violation.judgment.involved),
                fact.size(),
                *((moment.hands, moment.moves) if moment else (0, 0)),
            )

        ranked = sorted(self.cause.violations, key=plainness)
        return [*ranked[: _EXAMPLES - 1], ranked[len(ranked) // 2]]

    def _with_history(
        self, examples: list[Violation], found: Shrunk | None, shuffles: bool
    ) -> Iterator[Story]:
        if found:
            yield from islice(after_another_game(examples[0], found.story, self.rules), 2)
            yield (Step("play_out"), Step("next_hand"), *found.story)
        most_left = max(self.cause.violations, key=lambda violation: violation.fact.left_behind(self.rules))
        for violation in (most_left, *examples):
            told = [story for story in retellings(violation, self.rules, shuffles) if self._passes(story)]
            for story in dict.fromkeys([*told[:1], *told[-1:]]):
                yield story
                yield from after_another_game(violation, story, self.rules)

    def _first(self, stories: Iterable[Story], fresh: bool) -> Shrunk | None:
        for story in stories:
            for variant in (story, (*(item for item in story if item.kind not in THEN_KINDS), Step("kept"))):
                if self._passes(variant) and (violation := self._shows(variant, fresh)):
                    return Shrunk(variant, violation)
                if fresh:
                    break
        return None

    def _minimal(self, found: Shrunk, fresh: bool) -> Shrunk:
        """Leave out or lessen one thing at a time, for as long as the scenario still does its job."""
        tried: set[Story] = set()
        while self.trials > 0 and self.fresh_trials > 0:
            for story in smaller(found.story, self.rules):
                if story not in tried and self.trials > 0:
                    tried.add(story)
                    self.trials -= 1
                    if self._passes(story) and (violation := self._shows(story, fresh)):
                        found = Shrunk(story, violation)
                        break
            else:
                return found._replace(minimal=self.trials > 0 and self.fresh_trials >= -_FRESH_TRIALS)
        return found

    def _shows(self, story: Story, fresh: bool) -> Violation | None:
        engine = self.session.engine
        if fresh or self.crash:
            self.fresh_trials -= 1
            if self.fresh_trials < -_FRESH_TRIALS:
                return None
        if fresh:
            engine.restart()
        if self.crash:
            engine.withdrawn.clear()
        trial = self.session.under(self.rules)
        result = trial.run(
            Case("trial", story, "", (self.cause.clause,), home=self.session.asked, shipped=False)
        )
        for violation in result.violations:
            same_kind = not violation.story and any(
                violation.fact.area == each.fact.area for each in self.cause.violations
            )
            is_fault = not violation.fact.judge(self.fitted).ok
            if same_kind and is_fault != bool(self.cause.house_rule) and self._is_about(violation):
                return violation
        return None

    def _is_about(self, violation: Violation) -> bool:
        suspects = violation.judgment.involved
        if self.cause.house_rule and any(
            suspects == each.judgment.involved for each in self.cause.violations
        ):
            return True
        return self.cause.clause in (*suspects, *violation.all_doubts(self.rules))

    def _passes(self, story: Story) -> bool:
        return any(passes_on_reference((*heading, *story), self.cause.clause) for heading in self._headings())

    def _headings(self) -> list[Story]:
        """The engine's choices on open points are stated only if the scenario needs them."""
        chosen = tuple(
            Step("house_rule", word=name, value=spell(value))
            for name, value in self.rules.differences(self.session.asked).items()
        )
        return list(dict.fromkeys([self.heading, (*self.heading, *chosen)]))

    def _with_heading(self, found: Shrunk) -> Shrunk:
        stories = [(*heading, *found.story) for heading in self._headings()]
        return found._replace(
            story=next(
                (story for story in stories if passes_on_reference(story, self.cause.clause)), stories[0]
            )
        )


def passes_on_reference(story: Story, clause: str) -> bool:
    try:
        home = stated_rules(story, load_ruleset())
        return try_on_reference(Case("trial", story, "", (clause,), home=home, shipped=False)) is None
    except (Unstageable, InputError):
        return False
