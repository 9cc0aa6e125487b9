"""A clause that a fault breaks is not passed, though the finding is under another."""

import pytest

from faults.classic_engine import questioned
from faults.measure import run
from faults.mixtures import mixed


def status_of(clause, **members):
    report = run(questioned(mixed(**members)), shard=(1, 2))
    assert report.findings
    return report.clauses[clause]


def test_a_clause_is_not_passed_where_only_the_further_cases_break_it():
    # Under this house rule, none of the usual cases brings both sides to the floor.
    status = status_of(
        "higher-wins",
        set=lambda self, contract, taken: (10 * (taken - contract), 0),
        champion=lambda self: int(abs(self.scores[1]) > abs(self.scores[0])),
    )
    assert status != "passed"


def by_the_sides_tricks(self, seat):
    return -100 if self.tricks[seat] + self.tricks[(seat + 2) % 4] else 100


def unpaid_beside_an_overtrick(self, seat):
    partner = (seat + 2) % 4
    return -100 if self.tricks[seat] else 100 * (not 0 < self.bids[partner] < self.tricks[partner])


@pytest.mark.parametrize(
    ("nil_value", "status"), [(by_the_sides_tricks, "unchecked"), (unpaid_beside_an_overtrick, "passed")]
)
def test_two_nils_pass_only_if_each_way_that_they_can_go_is_scored_rightly(nil_value, status):
    assert status_of("both-nil", nil_value=nil_value) == status


def test_one_penalty_where_two_are_due_keeps_the_carrying_of_bags_from_passing():
    def only_past_the_limit(self, carried, new):
        penalties = max(carried + new - 1, 0) // 10
        return 100 * penalties, carried + new - 10 * penalties

    assert status_of("bags-carry", bag_penalty=only_past_the_limit) == "unchecked"
