"""What a test file calls."""

import os
import sys
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pytest
from pytest_bdd.steps import find_unique_name
from pytest_bdd.utils import CONFIG_STACK

from spades_conformance.check.config import Config
from spades_conformance.common.printable import printable
from spades_conformance.common.shell import split_command
from spades_conformance.gates.known_failures_file import read_known_failures
from spades_conformance.generate.suite import applies
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.pytest.features import OwnScenario, own_scenarios
from spades_conformance.pytest.judge import Judge
from spades_conformance.pytest.selection import group_if_last, our_part, require_some_run, selected, then_gate
from spades_conformance.pytest.shared_engine import SharedEngine, plain_failures
from spades_conformance.pytest.steps import ScenarioRun, register_steps
from spades_conformance.scenarios.reader import ID_TAG, feature_files, shipped_cases
from spades_conformance.scenarios.story import Case
from spades_ref import Ruleset, load_ruleset, shipped_rulesets
from spades_ref.errors import did_you_mean
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import as_word, spell

_Path = str | os.PathLike[str]
_WHOLE_CHECK = "whole-check"


class Spades:
    """An engine, and the rules that it is held to. Paths are relative to the file that makes this."""

    def __init__(
        self,
        *,
        command: str | Sequence[_Path] = (),
        url: str = "",
        adapter: str | Callable[[], Any] = "",
        engine: str = "",
        ruleset: _Path | None = None,
        stage: str | None = None,
        settings: Mapping[str, Any] | None = None,
        strict: bool = False,
        timeout: float | None = None,
        known_failures: _Path | None = None,
        require: str | int | Sequence[str] = (),
    ) -> None:
        words = split_command(command) if isinstance(command, str) else command
        if sum(map(bool, (words, url, adapter, engine))) != 1:
            raise ValueError("name the engine by exactly one of command, url, adapter and engine")
        if url and not url.lower().startswith(("http://", "https://")):
            raise ValueError("the url must start with http:// or https://")
        if timeout is not None and not timeout > 0:
            raise ValueError("the timeout is a number of seconds above 0")
        self._folder = Path(sys._getframe(1).f_globals.get("__file__", "")).resolve().parent
        if ruleset is not None and str(ruleset).lower() not in shipped_rulesets():
            ruleset = self._folder / ruleset if (self._folder / ruleset).exists() else ruleset
        request = Config(
            source=AdapterSource(tuple(os.fspath(word) for word in words), url, adapter, engine),
            timeout=timeout,
            rulesets=() if ruleset is None else (os.fspath(ruleset),),
            settings=tuple((as_word(name), spell(value)) for name, value in (settings or {}).items()),
            stage=stage,
            strict=strict,
        )
        with plain_failures():
            self._named = [load_ruleset(name, request.settings, stage=stage) for name in request.rulesets]
            known = None if known_failures is None else read_known_failures(self._folder / known_failures)
        for warning in (warning for rules in self._named for warning in rules.warnings):
            warnings.warn(printable(str(warning)), stacklevel=2)
        self._judge = Judge(SharedEngine(request, CONFIG_STACK[-1]), known, _requirements(require))

    def suite(self) -> None:
        """Add to the calling file a test for each shipped case, and one that runs the whole check."""
        judge = self._judge

        def test_shipped(request: pytest.FixtureRequest, case: Case) -> None:
            with then_gate(lambda: gate(request)):
                judge.shipped(case)

        def gate(request: pytest.FixtureRequest) -> None:
            tests = group_if_last(request, lambda test: test.function is test_shipped)
            if tests and not any(selected(request, lambda test: test.function is test_whole_check)):
                judge.require_some_run(map(_case_of, tests))
                judge.require_coverage([*map(_case_of, tests)])

        def test_whole_check() -> None:
            judge.whole_check()

        cases = [
            pytest.param(case, id=case.id, marks=_marks(case.tags))
            for case in shipped_cases()
            if all(_may_apply(case, rules) for rules in self._named)
        ]
        _add_test(pytest.mark.parametrize("case", cases)(test_shipped))
        _add_test(_marks([_WHOLE_CHECK])[0](test_whole_check))

    def features(self, path: _Path, *more: _Path) -> None:
        """Add to the calling file our steps, and a test for each case in these files and folders."""
        judge, paths = self._judge, [self._folder / each for each in (path, *more)]

        def test_feature(request: pytest.FixtureRequest, case: OwnScenario) -> None:
            __tracebackhide__ = True
            run = ScenarioRun.begin(request, judge, case.scenario, paths)
            case.execute(request)
            if run.not_run and not judge.required and (tests := group_if_last(request, needs_the_engine)):
                require_some_run(judge, (_case_of(test).scenario for test in tests))
            run.finish()

        def needs_the_engine(test: pytest.Function) -> bool:
            return test.function is test_feature and our_part(_case_of(test).scenario) is not None

        with plain_failures():
            found = own_scenarios(feature_files(paths))
        cases = [pytest.param(case, id=case.id, marks=_marks(case.scenario.tags)) for case in found]
        _add_test(pytest.mark.parametrize("case", cases)(test_feature))
        register_steps(judge, stacklevel=2)

    def steps(self) -> None:
        """Add only our steps to the calling file, for scenarios that pytest-bdd's own functions bind."""
        register_steps(self._judge, stacklevel=2)


def _may_apply(case: Case, rules: Ruleset) -> bool:
    """Return whether the case applies under some choice on the ruleset's open points."""
    choices = [rules.varied({name: value}) for name, values in rules.open.items() for value in values[1:]]
    return any(applies(case, each) for each in (rules, *choices))


def _case_of(test: pytest.Function) -> Any:
    return test.callspec.params["case"]


def _add_test(test: Callable[..., None]) -> None:
    names = sys._getframe(2).f_locals
    names[find_unique_name(test.__name__, names)] = test


def _marks(tags: Iterable[str]) -> list[pytest.MarkDecorator]:
    """Each tag is a mark, as in pytest-bdd. Ours are declared here; a team declares its own."""
    marks = []
    for tag in tags:
        line = f"{tag}: spadespec's {'clause' if tag in clauses() else 'sweeps and random games'}"
        if (tag in clauses() or tag == _WHOLE_CHECK) and line not in CONFIG_STACK[-1].getini("markers"):
            CONFIG_STACK[-1].addinivalue_line("markers", line)
        if not tag.startswith((ID_TAG, "_")):
            marks.append(getattr(pytest.mark, tag))
    return marks


def _requirements(require: str | int | Sequence[str]) -> tuple[str, ...]:
    words = (str(require),) if isinstance(require, str | int) else tuple(map(str, require))
    for word in words:
        if word != "all" and not word.isdecimal() and word not in clauses():
            raise ValueError(f'require: no clause is called "{word}".{did_you_mean(word, clauses())}')
    return words
