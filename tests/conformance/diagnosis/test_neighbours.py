"""Faults and house rules that have some cases in common: each is still told once."""

import pytest

from faults.classic_engine import Engine, questioned
from faults.measure import run
from faults.mixtures import mixed, told

BONUS = {"big_bid.from": 10, "big_bid.bonus": 50}
TEN_FOR_200 = {"big_bid.from": 10}  # 200 is what a big bid scores by default


def with_a_bonus(self, contract, taken):
    return 10 * contract + 50 * (contract >= 10) + taken - contract, taken - contract


def ten_for_200(self, contract, taken):
    return (200 if contract >= 10 else 10 * contract) + taken - contract, taken - contract


@pytest.mark.parametrize(
    ("engine", "faults", "house_rules"),
    [
        pytest.param(
            mixed("first_drafts/every-penalty-comes-off-north-south", limit=7),
            ["bag-penalty"],
            {"bags.limit": 7},
            id="points that go to the wrong side",
        ),
        pytest.param(
            mixed("practice/tie-goes-to-north-south", "practice/leader-before-the-last-hand-wins"),
            ["higher-wins", "tie"],
            {},
            id="two faults that mostly name the same winner",
        ),
        pytest.param(
            mixed("first_drafts/made-nil-overwrites-the-running-total", made=with_a_bonus),
            ["running-total"],
            BONUS,
            id="a big bid beside a nil",
        ),
        pytest.param(
            mixed("at_the_sheet/all-thirteen-tricks-wrap-round-to-none", made=ten_for_200),
            ["contract-made"],
            TEN_FOR_200,
            id="a big bid that has most cases of a fault",
        ),
        pytest.param(
            mixed("practice/old-total-loses-its-last-digit", penalty=70),
            ["running-total"],
            {"bags.penalty": 70},
            id="a number behind a total that loses its last digit",
        ),
    ],
)
def test_neighbours_are_told_apart_by_cause(engine, faults, house_rules):
    assert told(engine) == (faults, house_rules)


class KeepsBagsInTheLastDigit(Engine):
    """Shows -50 with 3 bags as -53."""

    made = with_a_bonus

    def score_hand(self):
        self.scores = [score + 2 * bags * (score < 0) for score, bags in zip(self.scores, self.bags)]
        super().score_hand()
        self.scores = [score - 2 * bags * (score < 0) for score, bags in zip(self.scores, self.bags)]


@pytest.mark.parametrize("seed", range(4))
def test_a_fault_with_stray_cases_is_told_once_and_hides_no_house_rule(seed):
    report = run(questioned(KeepsBagsInTheLastDigit), seed=seed)
    assert [found.clause for found in report.findings if not found.house_rule] == ["running-total"]
    assert report.house_rules == BONUS


def test_no_bag_limit_is_named_beside_wrong_overtricks():
    engine = mixed(
        "typos/overtricks-are-counted-seat-by-seat", bag_penalty=lambda self, old, new: (0, old + new)
    )
    assert told(engine)[1] == {"bags.limit": None}


def test_a_big_bid_is_not_told_as_a_fault_beside_one_with_no_plain_condition():
    assert told(mixed("typos/east-west-carry-north-souths-bags", made=ten_for_200))[1] == TEN_FOR_200


def test_a_fault_that_is_taken_for_a_part_of_another_does_not_let_its_clause_pass():
    engine = mixed("typos/losing-hand-is-not-added", "practice/east-west-are-set-on-an-exact-contract")
    assert run(questioned(engine), shard=(1, 2)).clauses["contract-made"] != "passed"


def test_a_penalty_that_goes_to_the_other_side_is_one_fault_beside_a_nils():
    faults = (
        "practice/penalty-is-taken-from-the-other-side",
        "first_drafts/nils-partner-is-judged-as-a-nil-too",
    )
    engine = mixed(*faults, "practice/leader-before-the-last-hand-wins", limit=7, target=250)
    assert [each.clause for each in run(engine).findings if not each.house_rule].count("bag-penalty") == 1


def test_bags_that_are_lost_on_the_other_sides_penalty_are_one_fault():
    faults = ("misapplied/penalty-clears-both-sides-bags", "practice/tie-goes-to-north-south")
    engine = mixed(*faults, "typos/floor-must-be-passed", "play/no-trump-on-the-first-trick", nil=125)
    assert [each.clause for each in run(engine).findings].count("bag-penalty") == 1


def test_another_suit_that_breaks_spades_is_one_fault():
    faults = ("practice/hearts-break-spades", "first_drafts/sides-first-bid-must-be-nil-or-at-least-four")
    engine = mixed(
        *faults, "practice/side-with-no-contract-is-not-scored", nil=125, set=lambda self, *_: (0, 0)
    )
    assert [each.clause for each in run(engine).findings].count("spades-broken") == 1
