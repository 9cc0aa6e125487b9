"""The tests that a pytest run has selected, which every worker of pytest-xdist knows in the same order."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import pytest

from spades_conformance.pytest.judge import Judge
from spades_conformance.pytest.shared_engine import plain_failures
from spades_conformance.scenarios.document import Scenario
from spades_conformance.scenarios.reader import case_of, is_our_step

_MAY_NOT_FAIL = ("skip", "skipif", "xfail")


def selected(
    request: pytest.FixtureRequest, belongs: Callable[[pytest.Function], object]
) -> Iterator[pytest.Function]:
    """Yield a group of the run's tests, last first, less those that a mark may keep from failing."""
    for item in reversed(request.session.items):
        if (
            isinstance(item, pytest.Function)
            and belongs(item)
            and not any(map(item.get_closest_marker, _MAY_NOT_FAIL))
        ):
            yield item


def group_if_last(
    request: pytest.FixtureRequest, belongs: Callable[[pytest.Function], object]
) -> list[pytest.Function]:
    """Return the selected tests of a group if the running test is the last of them, and otherwise none."""
    is_last = next(selected(request, belongs), None) is request.node
    return [*selected(request, belongs)][::-1] if is_last else []


@contextmanager
def then_gate(gate: Callable[[], None]) -> Iterator[None]:
    """Call `gate` once the test inside has ended in any way that is not a failure."""
    __tracebackhide__ = True
    try:
        yield
    except (pytest.skip.Exception, pytest.xfail.Exception):
        gate()
        raise
    gate()


def our_part(scenario: Scenario) -> Scenario | None:
    """Return the scenario with only our steps in it, or None if no Then step is ours."""
    ours = tuple(each for each in scenario.sentences if is_our_step(each, scenario.language))
    return scenario._replace(sentences=ours) if any(each.is_then for each in ours) else None


def require_some_run(judge: Judge, scenarios: Iterable[Scenario]) -> None:
    """Fail if the engine can run none of a team's scenarios. Those with no Then of ours do not count."""
    with plain_failures():
        judge.require_some_run(case_of(ours, judge.shared.rules) for ours in map(our_part, scenarios) if ours)
