"""One job at a time, on an engine in this process."""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from small_engines import CheapNil, Keeper, LeavesFollowingToItsCaller, NeverAnswers, Right
from spades_conformance.generate.jobs import RandomGame
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.reader import shipped_cases
from spades_ref import load_ruleset

RULES = load_ruleset("classic")
CASES = {case.id: case for case in shipped_cases()}
NIL, FOLLOWING = CASES["second-partner-nil"], CASES["need-not-beat"]


class WrongOnlyWhenAsked(Right):
    def score(self, request):
        return CheapNil().score(request)


class WrongOnlyAtTheTable(Right):
    settings = CheapNil.settings

    def score(self, request):
        return Right().score(request)


class Crashes(Keeper):
    def score(self, request):
        raise KeyError(2)


@contextmanager
def session_on(engine):
    with Connection(AdapterSource(python=engine)) as connection:
        yield Session(connection, RULES)


@pytest.mark.parametrize(
    ("engine", "case", "status"),
    [
        (Right, NIL, "passed"),
        (Keeper, NIL, "passed"),
        (WrongOnlyWhenAsked, NIL, "failed"),
        (WrongOnlyAtTheTable, NIL, "failed"),
        (Crashes, NIL, "broke"),
        (Keeper, FOLLOWING, "unsupported"),
        (NeverAnswers, NIL, "unsupported"),
    ],
)
def test_a_case_ends_as_its_worst_route_did_and_is_entered_so(engine, case, status):
    with session_on(engine) as session:
        assert session.run(case).status == status
    observed = session.observations()
    assert observed.cases == {status: 1}
    assert {each.case for each in observed.violations} == (
        {case.id} if status in ("failed", "broke") else set()
    )
    if status in ("passed", "unsupported"):
        assert (case.clauses[0] in observed.decided) == (status == "passed")


def test_a_shipped_case_follows_the_rules_asked_for_and_a_users_keeps_its_literals():
    with session_on(CheapNil) as session:
        cheap = Session(session.engine, load_ruleset("classic", CheapNil.settings))
        assert cheap.run(NIL).status == "passed"
        assert cheap.run(replace(NIL, shipped=False)).status == "failed"
    assert [*cheap.observations().own_cases] == [NIL.id]


def test_a_clause_left_to_the_caller_is_not_decided():
    with session_on(LeavesFollowingToItsCaller) as session:
        session.run(FOLLOWING)
    observed = session.observations()
    assert ("follow-suit" in observed.decided, [*observed.left_to_caller]) == (False, ["follow-suit"])


def test_a_random_game_repeats_for_its_seed():
    def facts(seed):
        with session_on(Right) as session:
            assert session.run(RandomGame("game", seed)).status == "passed"
        return session.observations().facts()

    assert facts("1") == facts("1") != facts("2")


def test_what_another_adapter_showed_is_absorbed_and_earlier_observations_stay_as_they_were():
    with session_on(Right) as first, session_on(CheapNil) as second:
        first.run(FOLLOWING)
        second.run(NIL)
        before = first.observations()
        first.absorb(second)
    after = first.observations()
    assert (before.cases, before.violations) == ({"passed": 1}, ())
    assert (after.cases, after.violations) == ({"passed": 1, "failed": 1}, second.observations().violations)
