"""Our steps, as pytest-bdd's. They gather a story, and each Then runs the story so far on the engine."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

import pytest
from pytest_bdd import step
from pytest_bdd.parsers import StepParser
from pytest_bdd.scenario import scenario_wrapper_template_registry
from pytest_bdd.utils import registry_get_safe

from spades_conformance.pytest.judge import Judge
from spades_conformance.pytest.selection import group_if_last, our_part, require_some_run
from spades_conformance.pytest.shared_engine import plain_failures
from spades_conformance.scenarios.document import Scenario, Sentence
from spades_conformance.scenarios.phrases import FORMS, Form, match
from spades_conformance.scenarios.reader import case_id, case_of
from spades_conformance.scenarios.words import LANGUAGES, tidied
from spades_ref.errors import Place

_SET_UP: tuple[Literal["given", "when", "then"], ...] = ("given", "when")


@dataclass
class ScenarioRun:
    """One test's story, as far as it has been told."""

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

    def tell(self, text: str, is_then: bool, language: str) -> None:
        last = self.told[-1].line if self.told else 0
        written = (
            sentence
            for sentence in self.scenario.sentences
            if sentence.line > last and tidied(sentence.text) == tidied(text)
        )
        self.told.append(next(written, Sentence(text, is_then, 0)))
        if not is_then:
            return
        with plain_failures():
            so_far = self.scenario._replace(sentences=tuple(self.told), language=language)
            case = case_of(so_far, self.judge.shared.rules)
            self.not_run = self.judge.story_so_far(case, self.paths) or self.not_run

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

    def spades_step(request: pytest.FixtureRequest, text: str, is_then: bool, language: str) -> None:
        __tracebackhide__ = True
        node = request.node
        if _SCENARIO_RUN not in node.stash:
            tags = tuple(mark.name for mark in node.iter_markers())
            ScenarioRun.begin(
                request, judge, Scenario(node.name, node.name, tags, (), language, Place(node.nodeid), "")
            )
        run = node.stash[_SCENARIO_RUN]
        run.tell(text, is_then, language)
        if is_then and not run.paths:  # nothing of ours is called at the scenario's end
            if run.not_run and not judge.required:
                _gate_if_last(request, judge, scope or node.path)
            run.finish()

    for form in FORMS.values():
        for keyword in ("then",) if form.is_then else _SET_UP:
            step(_Phrase(form), keyword, stacklevel=stacklevel + 1)(spades_step)
