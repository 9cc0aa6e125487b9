"""A fault that one hand leaves to the next is told by what is left, and apart from its neighbours."""

import pytest

from faults.classic_engine import questioned
from faults.measure import run
from faults.mixtures import mixed, told


@pytest.mark.parametrize(
    ("name", "slip"),
    [
        (
            "amateur/hand-points-are-not-cleared-between-hands",
            "the score for the hand were too high by the same figure in all the earlier hands",
        ),
        (
            "practice/set-side-takes-its-last-overtricks-as-bags-again",
            "the count of bags from this hand were the same figure in the hand before",
        ),
    ],
    ids=["added up", "stale"],
)
def test_a_figure_that_is_not_cleared_is_named(name, slip):
    (found,) = run(questioned(mixed(name)), shard=(1, 2)).findings
    assert slip in found.condition


def test_a_nil_that_stays_failed_is_found_beside_a_fault_that_spoils_most_scores():
    engine = mixed(
        "practice/first-seats-tricks-are-counted-for-both-partners",
        "misapplied/failed-nil-stays-failed-in-later-hands",
    )
    assert "nil-made" in told(engine, shard=(1, 1))[0]


def test_a_leftover_keeps_its_exact_condition():
    (found,) = run(questioned(mixed("practice/nil-bidder-stays-one-in-later-hands"))).findings
    assert found.clause == "fresh-start"
    assert "a seat that bid nil in an earlier hand bids tricks" in found.condition
