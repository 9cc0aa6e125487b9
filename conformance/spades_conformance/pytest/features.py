"""A team's feature files as pytest-bdd's scenarios, behind the same guards as `--features`."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import pytest
from gherkin.parser import Parser
from pytest_bdd.exceptions import StepDefinitionNotFoundError
from pytest_bdd.gherkin_parser import GherkinDocument
from pytest_bdd.parser import FeatureParser, ScenarioTemplate
from pytest_bdd.scenario import _execute_scenario

from spades_conformance.common.printable import printable
from spades_conformance.scenarios.document import Scenario, scenarios_in
from spades_conformance.scenarios.hints import why_unreadable
from spades_conformance.scenarios.reader import MAX_BYTES, case_id, refuse_near_misses, repeated_ids
from spades_conformance.scenarios.story import Case
from spades_ref.errors import InputError, Place, Problem
from spades_ref.files.text import read_text

_DIRECTION_MARKS = re.compile("[\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff]")
_FIXED_SPACES = re.compile("[\u00a0\u202f\u2007]")


class OwnScenario(NamedTuple):
    id: str
    scenario: Scenario
    template: ScenarioTemplate
    row: dict[str, str]

    def execute(self, request: pytest.FixtureRequest) -> None:
        __tracebackhide__ = True
        try:
            _execute_scenario(self.template.feature, self.template.render(self.row), request)
        except StepDefinitionNotFoundError as error:
            cause = self._why_unknown(str(error))
        else:
            return
        pytest.fail(printable(cause), pytrace=False)

    def _why_unknown(self, message: str) -> str:
        """pytest-bdd's message names the line, and ours can name the nearest step."""
        for sentence in self.scenario.sentences:
            if f". Line {sentence.line} in scenario" in message and not sentence.table:
                cause = why_unreadable(sentence.text, sentence.is_then, self.scenario.language)
                return f"{Place(self.scenario.place.file, sentence.line)}: {cause}"
        return message


class _TextParser(FeatureParser):
    """Parses decoded text. Only marks are taken out, so that a team's own steps keep their wording."""

    def __init__(self, path: Path, text: str) -> None:
        super().__init__(str(path.parent), path.name)
        self._text = _FIXED_SPACES.sub(" ", _DIRECTION_MARKS.sub("", text))

    def _parse_feature_file(self) -> GherkinDocument:
        parsed: Any = Parser().parse(self._text + "\n")
        return GherkinDocument.from_dict(parsed)


def own_scenarios(files: Iterable[Path]) -> list[OwnScenario]:
    """Raises InputError."""
    found = [own for path in files for own in _scenarios_of(path)]
    for own in found:
        refuse_near_misses(own.scenario)
    problems = [
        Problem(own.scenario.place, "the scenario does not end with a Then step, so its end tests nothing.")
        for own in found
        if not own.scenario.sentences[-1].is_then
    ]
    problems += repeated_ids(Case(own.id, (), place=own.scenario.place) for own in found)
    if problems:
        raise InputError(*problems)
    return found


def _scenarios_of(path: Path) -> Iterator[OwnScenario]:
    text = read_text(path, MAX_BYTES)
    scenarios = scenarios_in(text, str(path))
    rows = [
        (template, row)
        for template in _TextParser(path, text).parse().scenarios.values()
        for row in [row for examples in template.examples for row in examples.as_contexts()] or [{}]
    ]
    for scenario, (template, row) in zip(scenarios, rows, strict=True):
        yield OwnScenario(case_id(scenario), scenario, template, row)
