"""A limit is named though the engine tests it wrongly, and none is invented where it only does that."""

import math

import pytest

from faults.classic_engine import questioned
from faults.measure import run
from faults.mixtures import UNPAID_OVERTRICKS, mixed, told
from spades_conformance.diagnosis.evidence import Evidence
from spades_conformance.diagnosis.limits import with_odd_limits_refitted
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.past import Past
from spades_ref import Bid, HandResult, load_ruleset


@pytest.mark.parametrize(
    ("fault", "clause", "limit", "figure"),
    [
        ("practice/target-is-tested-on-both-totals-together", "target", 420, "the two totals added together"),
        ("practice/floor-is-tested-on-the-total-before-the-hand", "floor", -150, "the total before the hand"),
        (
            "first_drafts/target-is-tested-on-the-lead-over-the-other-side",
            "target",
            750,
            "the gap between the sides",
        ),
    ],
    ids=["sum", "late", "gap"],
)
def test_a_limit_is_named_with_the_wrong_figure_that_it_is_tested_on(fault, clause, limit, figure):
    report = run(questioned(mixed(fault, **{clause: limit})), only=(clause,))
    assert report.house_rules == {f"end.{clause}": limit}
    (found,) = [each for each in report.findings if not each.house_rule]
    assert found.condition.endswith(f"Games end as if the {clause} were tested on {figure}.")


def test_a_limit_is_named_though_it_is_tested_only_in_some_cases():
    engine = mixed("first_drafts/floor-needs-the-other-side-above-zero", floor=-100)
    assert told(engine) == (["floor"], {"end.floor": -100})


@pytest.mark.parametrize("target", [500, 750])
def test_a_nearer_limit_for_one_side_is_not_named(target):
    faults, house_rules = told(mixed("first_drafts/east-west-still-play-to-an-old-target", target=target))
    assert faults == ["target"]
    assert house_rules.items() <= {("end.target", target)}


@pytest.mark.parametrize(
    ("fault", "clause", "limit"),
    [
        ("bags/east-west-pay-no-penalty", "bag-penalty", 5),
        ("bags/penalty-only-past-ten", "bag-penalty", 7),
        ("typos/penalty-comes-a-hand-late", "bag-penalty", 5),
        ("practice/first-overtrick-is-not-counted", "overtricks", 7),
    ],
    ids=["one side", "must be passed", "late", "miscounted"],
)
def test_a_bag_limit_is_named_beside_a_fault_in_the_bags(fault, clause, limit):
    assert told(mixed(fault, limit=limit), shard=(1, 1)) == ([clause], {"bags.limit": limit})


@pytest.mark.parametrize(
    "fault",
    [
        "typos/overtricks-score-one-point-in-all",
        "contracts/total-stops-at-the-target",
        "contracts/each-partner-must-make-their-own-bid",
        "bags/bags-read-from-the-last-digit",
    ],
)
def test_losses_that_only_grow_commoner_with_the_bags_show_no_limit(fault):
    report = run(mixed(fault), shard=(1, 8))
    assert len(report.findings) == 1
    assert not report.house_rules


def test_a_fault_at_the_floor_does_not_bear_out_a_nearer_target():
    engine = mixed(
        "first_drafts/east-west-still-play-to-an-old-target",
        "first_drafts/floor-needs-the-other-side-above-zero",
    )
    assert told(engine)[1] == {}


def test_a_target_that_a_set_side_cannot_win_by_is_caught_though_a_nil_is_worth_little():
    engine = mixed("practice/target-is-tested-only-after-a-made-contract", nil=60, **UNPAID_OVERTRICKS)
    assert told(engine, shard=(1, 1))[0] == ["target"]


def test_a_tie_at_a_floor_that_the_engine_lacks_does_not_pass_the_clause_on_ties():
    engine = questioned(mixed(target=2000, at_floor=lambda self, side: False, tie=lambda self: (True, 0)))
    engine.can = ()
    assert run(engine, only=("tie",)).clauses["tie"] != "passed"


@pytest.mark.parametrize("floor", [-100, -150, -330])
def test_an_end_that_is_tested_on_the_hands_scores_is_one_fault_and_leaves_the_target_alone(floor):
    assert told(mixed("ending/tests-the-hands-own-points", floor=floor)) == (["target"], {"end.floor": floor})


def test_a_floor_that_no_hands_score_can_settle_is_part_of_that_fault():
    (found,) = run(questioned(mixed("ending/tests-the-hands-own-points", floor=-350))).findings
    assert found.condition.endswith("floor has another value, which they do not settle.")


def test_a_target_that_is_tested_late_is_not_moved_to_where_some_game_happened_to_end():
    faults = ("ending/tests-the-totals-before-the-hand", "bags/penalty-only-on-exactly-ten")
    report = run(mixed(*faults, "deal/no-second-nil", floor=-150), only=("target",))
    assert report.house_rules == {"nil.both": "illegal", "end.floor": -150}


def test_a_penalty_that_comes_late_is_no_higher_limit():
    engine = mixed("misapplied/penalty-comes-a-hand-late", penalty=70)
    assert told(engine, shard=(1, 1)) == (["bag-penalty"], {"bags.penalty": 70})


def test_a_floor_that_is_tested_late_does_not_take_a_higher_target_with_it():
    faults = (
        "practice/floor-is-tested-on-the-total-before-the-hand",
        "first_drafts/every-penalty-comes-off-north-south",
    )
    clauses, house_rules = told(mixed(*faults, target=750, nil=50), shard=(1, 1))
    assert ({*clauses}, house_rules) == ({"floor", "bag-penalty"}, {"end.target": 750, "nil.points": 50})


def test_a_target_between_two_faults_is_not_rounded_to_a_worse_value():
    engine = mixed(
        "ending/target-is-tested-before-the-penalty",
        "ending/both-past-the-target-plays-on",
        target=420,
        penalty=50,
    )
    assert told(engine, shard=(1, 1))[1] == {"end.target": 420, "bags.penalty": 50}


def test_two_farther_limits_are_not_taken_for_an_end_that_is_tested_on_the_hands_scores():
    engine = mixed(
        "typos/contract-is-made-if-either-partner-makes-its-bid",
        "at_the_sheet/only-the-bags-of-the-hand-before-are-carried",
        "oddities/failed-nil-is-charged-at-once-and-again-with-the-hand",
        target=750,
        floor=-330,
    )
    assert run(engine).house_rules.items() >= {"end.target": 750, "end.floor": -330}.items()


@pytest.mark.parametrize(("guess", "targets"), [(259, {251, 252, 253}), (260, {260})])
def test_an_odd_limit_gives_way_to_a_game_that_ends_sooner_and_a_round_one_does_not(guess, targets):
    hand = HandResult(tuple(Bid(seat, 3) for seat in range(4)), (3, 3, 3, 4))

    def ending(total):
        past = Past((total, 61), (total % 10, 1), hand, Past((total - 60, 0), (total % 10, 0)))
        return Ended(past, total > 250, 0 if total > 250 else None, True)

    known = Evidence(map(ending, (230, 240, 250, 253, 259, 260, 270)))
    rules = load_ruleset().varied({"end.target": guess})
    assert with_odd_limits_refitted(rules, known)["end.target"] in targets


def test_a_target_that_must_be_passed_is_named_beside_a_fault_in_ties():
    engine = mixed("practice/tie-goes-to-north-south", at_target=lambda self, side: self.scores[side] > 300)
    assert told(engine, shard=(1, 1)) == (["target", "tie"], {"end.target": 300})


def from_zero(engine):
    return type("FromZero", (questioned(engine),), {"can": ()})


def test_a_target_is_named_though_a_fault_diverts_each_game_that_is_aimed_at_it():
    report = run(from_zero(mixed("contracts/exact-contract-is-set", target=750)))
    assert [found.clause for found in report.findings] == ["contract-made", "target"]
    assert report.house_rules == {"end.target": 750}


def test_the_floor_is_met_exactly_by_failed_nils_where_a_set_costs_nothing():
    engine = mixed(
        set=lambda self, contract, taken: (0, 0), at_floor=lambda self, side: self.scores[side] < -200
    )
    report = run(from_zero(engine), settings=(("contract.set", "zero"),), only=("floor",))
    assert report.clauses["floor"] == "failed"


@pytest.mark.parametrize("target", [500, 300])
def test_a_total_that_is_rounded_up_is_not_a_lower_target_that_must_be_passed(target):
    engine = mixed(at_target=lambda self, side: math.ceil(self.scores[side] / 10) * 10 >= target)
    assert told(engine, shard=(1, 1)) == (["target"], {} if target == 500 else {"end.target": target})


@pytest.mark.parametrize("floor", [-200, -150])
def test_a_total_that_is_rounded_down_is_not_a_higher_floor_that_must_be_passed(floor):
    engine = mixed(at_floor=lambda self, side: self.scores[side] // 10 * 10 <= floor)
    assert told(engine, shard=(1, 1)) == (["floor"], {} if floor == -200 else {"end.floor": floor})


@pytest.mark.parametrize(
    ("fault", "clause"),
    [
        ("ending/a-great-lead-wins", "target"),
        ("practice/floor-is-tested-on-the-gap-between-the-sides", "floor"),
    ],
    ids=["lead", "gap"],
)
def test_a_high_target_is_named_though_a_lead_ends_most_games_first(fault, clause):
    assert told(mixed(fault, target=750)) == ([clause], {"end.target": 750})
