"""Our steps, as pytest-bdd's. They gather a story, and each Then runs the story so far on the engine."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

import pytest
from pytest_bdd import step
from pytest_bdd.parsers import StepParser
from pytest_bdd.scenario import scenario_wrapper_template_registry
from pytest_bdd.steps import step_function_context_registry
from pytest_bdd.utils import registry_get_safe

from spades_conformance.pytest.judge import Judge
from spades_conformance.pytest.selection import group_if_last, our_part, require_some_run
from spades_conformance.pytest.shared_engine import plain_failures
from spades_conformance.scenarios.document import Scenario, Sentence
from spades_conformance.scenarios.phrases import FORMS, Form, match
from spades_conformance.scenarios.reader import case_id, case_of
from spades_conformance.scenarios.story import Case, Step
from spades_conformance.scenarios.tables import takes_a_table
from spades_conformance.scenarios.wordings import meanings
from spades_conformance.scenarios.words import LANGUAGES, tidied
from spades_ref import Ruleset
from spades_ref.errors import Place

# Phrases that a team may have defined for itself, as release 1.0.0 had none of them.
_EVERYDAY = ("start_bags", "offends", "time_called", "is_set", "is_made", "rejected", "accepted", "is_over")


@dataclass
class ScenarioRun:
    """The scenario under way, as far as it has been told. A team's own step gets it as `spades_scenario`."""

    judge: Judge
    scenario: Scenario
    paths: Sequence[Path] = ()  # none where pytest-bdd's own functions bound the scenario
    told: list[Sentence] = field(default_factory=list)
    not_run: str = ""

    @classmethod
    def begin(
        cls, request: pytest.FixtureRequest, judge: Judge, scenario: Scenario, paths: Sequence[Path] = ()
    ) -> "ScenarioRun":
        request.node.stash[_SCENARIO_RUN] = run = cls(judge, scenario, paths)
        return run

    @property
    def steps(self) -> list[str]:
        """Return the text of each step so far."""
        return [sentence.text for sentence in self.told]

    @property
    def rules(self) -> Ruleset:
        """Return the ruleset, with any house rules that the scenario has stated."""
        with plain_failures():
            return self._case().home or self.judge.shared.rules

    def state(self) -> dict[str, Any]:
        """Run the steps so far, and return what the engine then shows, in the fields of the `state` reply."""
        with plain_failures():
            case = self._case()
            return self.judge.shown_after(replace(case, story=(*case.story, Step("kept"))))

    def given(self, text: str) -> None:
        """Add a step of set-up."""
        self.tell(text, False, self.scenario.language)

    when = given

    def then(self, text: str) -> None:
        """Add an outcome, and fail the test unless the engine agrees with it."""
        self.tell(text, True, self.scenario.language)
        if self.not_run and not self.paths:
            self.finish()

    def _case(self) -> Case:
        return case_of(self.scenario._replace(sentences=tuple(self.told)), self.judge.shared.rules)

    def tell(self, text: str, is_then: bool, language: str, table: Sequence[Sequence[str]] = ()) -> None:
        last = max((sentence.line for sentence in self.told), default=0)
        self.scenario = self.scenario._replace(language=language)
        written = (
            sentence
            for sentence in self.scenario.sentences
            if sentence.line > last and tidied(sentence.text) == tidied(text)
        )
        self.told.append(next(written, Sentence(text, is_then, 0, tuple(map(tuple, table)))))
        if is_then:
            with plain_failures():
                self.not_run = self.judge.story_so_far(self._case(), self.paths) or self.not_run

    def finish(self) -> None:
        """A skip waits until now, so that it hides no later step's failure."""
        self.judge.story_told(case_id(self.scenario), self.not_run, self.paths)


_SCENARIO_RUN = pytest.StashKey[ScenarioRun]()


@lru_cache(maxsize=4096)
def _kind_and_language(text: str, is_then: bool) -> tuple[str, str]:
    for language in LANGUAGES:
        if matched := match(text, is_then, language):
            return matched[0], language
    return "", ""


class _Phrase(StepParser):
    """Matches one kind of step, and leaves every other text to other definitions."""

    def __init__(self, form: Form) -> None:
        super().__init__(form.phrases["en"])
        self._form = form

    def is_matching(self, name: str) -> bool:
        return _kind_and_language(name, self._form.is_then)[0] == self._form.kind

    def parse_arguments(self, name: str) -> dict[str, Any]:
        is_then = self._form.is_then
        return {"text": name, "is_then": is_then, "language": _kind_and_language(name, is_then)[1]}


class _Wording(StepParser):
    """Matches the other ways to write a step. They are everyday English, so a team's own definition wins."""

    def __init__(self, is_then: bool) -> None:
        super().__init__("a step in plain English")
        self._is_then = is_then

    def is_matching(self, name: str) -> bool:
        kind = _kind_and_language(name, self._is_then)[0]
        is_ours = kind in _EVERYDAY if kind else meanings(name, self._is_then, "en") or takes_a_table(name)
        return bool(is_ours) and not any(
            each.parser.is_matching(name)
            for each in step_function_context_registry.values()
            if not isinstance(each.parser, _Phrase | _Wording)
            and each.type in (None, *_keywords(self._is_then))
        )

    def parse_arguments(self, name: str) -> dict[str, Any]:
        language = _kind_and_language(name, self._is_then)[1] or "en"
        return {"text": name, "is_then": self._is_then, "language": language}


def _keywords(is_then: bool) -> tuple[Literal["given", "when", "then"], ...]:
    return ("then",) if is_then else ("given", "when")


def _bound_scenario(test: pytest.Function) -> Scenario | None:
    """Return our part of the scenario that pytest-bdd's own functions bound to the test, if there is any."""
    template = registry_get_safe(scenario_wrapper_template_registry, test.function)
    if template is None:
        return None
    row: Any = test.callspec.params.get("_pytest_bdd_example", {}) if hasattr(test, "callspec") else {}
    sentences = tuple(Sentence(each.name, each.type == "then", 0) for each in template.render(row).steps)
    languages = (_kind_and_language(each.text, each.is_then)[1] for each in sentences)
    language = next(filter(None, languages), "en")
    return our_part(Scenario(test.nodeid, test.nodeid, (), sentences, language, Place(test.nodeid), ""))


def _gate_if_last(request: pytest.FixtureRequest, judge: Judge, scope: Path) -> None:
    """At the last selected scenario in this file or folder, fail if the engine can run none of them."""
    if tests := group_if_last(
        request, lambda test: test.path.is_relative_to(scope) and _bound_scenario(test)
    ):
        require_some_run(judge, filter(None, map(_bound_scenario, tests)))


def register_steps(judge: Judge, stacklevel: int) -> None:
    """Define each step in the module that is `stacklevel` calls up."""
    file = Path(sys._getframe(stacklevel).f_globals.get("__file__", ""))
    scope = file.parent if file.name == "conftest.py" else None

    def under_way(request: pytest.FixtureRequest) -> ScenarioRun:
        node = request.node
        if _SCENARIO_RUN not in node.stash:
            tags = tuple(mark.name for mark in node.iter_markers())
            ScenarioRun.begin(
                request, judge, Scenario(node.name, node.name, tags, (), "en", Place(node.nodeid), "")
            )
        run: ScenarioRun = node.stash[_SCENARIO_RUN]
        return run

    def spades_step(
        request: pytest.FixtureRequest, text: str, is_then: bool, language: str, datatable: Any = None
    ) -> None:
        __tracebackhide__ = True
        node, run = request.node, under_way(request)
        run.tell(text, is_then, language, datatable or ())
        if is_then and not run.paths:  # nothing of ours is called at the scenario's end
            if run.not_run and not judge.required:
                _gate_if_last(request, judge, scope or node.path)
            run.finish()

    parsers = [(_Phrase(form), form.is_then) for form in FORMS.values() if form.kind not in _EVERYDAY]
    for parser, is_then in (*parsers, (_Wording(False), False), (_Wording(True), True)):
        for keyword in _keywords(is_then):
            step(parser, keyword, stacklevel=stacklevel + 1)(spades_step)
    sys._getframe(stacklevel).f_locals["spades_scenario"] = pytest.fixture(under_way, name="spades_scenario")
