"""An engine with no fault, checked against rules that are not its own, gets no finding of a fault."""

from functools import partial

import pytest

import shapes
from faults.catalogue import FAULTS
from faults.measure import run
from random_rulesets import random_ruleset
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_ref import load_ruleset

PART = (1, 8)


def checked(ruleset="classic", shard=PART, **settings):
    return run(partial(ReferenceAdapter, load_ruleset(ruleset, settings)), shard=shard)


@pytest.mark.parametrize(
    ("ruleset", "clause", "table"),
    [
        ("new-york", "deal", "4 seats in 2 sides, with LJ BJ, without 2C 2H."),
        ("solo", "partners", "4 seats in 4 sides."),
        ("two-player", "partners", "2 seats in 2 sides, where the hands are drawn."),
    ],
)
def test_another_table_is_one_finding_that_leaves_every_other_clause_unchecked(ruleset, clause, table):
    report = checked(ruleset, shard=(1, 32))
    (found,) = report.findings
    assert found.clause == clause
    assert found.condition.startswith(f"The engine plays at another table: {table}")
    assert "passed" not in report.clauses.values()


def test_a_fault_in_the_deal_is_not_taken_for_another_table():
    report = run(FAULTS["deal/shuffle-repeats-a-card"].engine, shard=(1, 32))
    assert report.findings
    assert not any("another table" in found.condition for found in report.findings)


@pytest.mark.parametrize(("shape", "highest"), [("table", 8), ("turn and scores", 7)])
def test_a_highest_bid_is_not_taken_for_a_cap_on_the_contract(shape, highest):
    report = shapes.run(shapes.SHAPES[shape], settings=[("bidding.max", str(highest))], only=("bid-range",))
    assert [found.house_rule for found in report.findings] == [{"bidding.max": highest}]
    assert report.chosen["bidding.team_max"] is None


def test_the_rules_behind_an_unbid_first_hand_are_read():
    house = {"bidding.first_hand": "unbid", "blind_bid.min": 6}
    report = checked(shard=(1, 1), **house)
    assert report.house_rules == house
    assert all(found.house_rule for found in report.findings)


def test_two_rules_of_ending_that_each_need_the_other_are_both_named():
    report = run(partial(ReferenceAdapter, random_ruleset(238)))
    assert all(found.house_rule for found in report.findings)
    assert report.house_rules.items() >= {("end.sets", 3), ("nil.failure", "counts_as_set")}
