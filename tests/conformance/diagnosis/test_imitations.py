"""Faults that a house rule would imitate, and house rules that a fault would hide."""

import pytest

import shape_faults
import shapes
from faults.catalogue import FAULTS
from faults.classic_engine import Engine, questioned
from faults.measure import run
from faults.mixtures import UNPAID_OVERTRICKS, mixed, told


@pytest.mark.parametrize(
    "name",
    [
        "at_the_sheet/contract-of-thirteen-is-taken-for-impossible",  # a Boston that is worth nothing
        "ending/tests-the-hands-own-points",  # no floor
        "at_the_sheet/test-for-the-end-adds-the-hand-once-more",  # a floor of -120
    ],
)
def test_a_fault_in_a_score_or_an_ending_is_not_taken_for_a_house_rule(name):
    faults, house_rules = told(mixed(name, set=lambda self, contract, taken: (0, 0)))
    assert house_rules == {"contract.set": "zero"}
    assert len(faults) == 1 and faults[0] in FAULTS[name].clauses


@pytest.mark.parametrize(
    "name",
    [
        "practice/spades-may-be-led-only-until-broken",  # spades may be led at any time
        "at_the_table/spades-may-be-led-once-any-seat-holds-nothing-else",  # or from trick 10
        "oddities/each-seat-is-shown-with-its-sides-tricks",  # a limit of 3 bags
    ],
)
def test_a_fault_at_the_table_is_not_taken_for_a_house_rule(name):
    report = run(FAULTS[name].engine, shard=(1, 4))
    assert report.findings and not report.house_rules


def test_a_rare_wrong_trick_gets_its_condition_and_is_not_blamed_on_the_ranks():
    (first,) = run(questioned(FAULTS["tricks/first-trump-wins"].engine), shard=(1, 2)).findings
    assert "only when the trick is trumped and the best card is not the first of its suit" in first.condition
    assert told(mixed("first_drafts/discard-raises-the-rank-to-beat")) == (["led-suit-wins"], {})


def test_a_wrong_rank_is_told_apart_from_a_wrong_seat_that_sometimes_cancels_it():
    faults, _ = told(mixed("tricks/aces-are-low", "tricks/winner-is-a-place-not-a-seat"))
    assert faults == ["deck", "led-suit-wins"]


def test_a_fault_with_no_exact_condition_says_where_it_can_show_at_all():
    engine = questioned(FAULTS["at_the_sheet/floor-is-tested-on-the-losses-alone"].engine)
    (found,) = run(engine, shard=(1, 2)).findings
    assert found.clause == "floor"
    assert "when the game should go on and the worst score for the hand is" in found.condition
    assert "though not always" in found.condition


def test_overtricks_that_leak_from_one_side_to_the_next_are_told_by_the_other_sides():
    engine = questioned(FAULTS["first_drafts/overtricks-are-not-cleared-between-the-sides"].engine)
    (found,) = run(engine, shard=(1, 2)).findings
    assert "the side is East-West and another side takes an overtrick (" in found.condition


def test_a_fault_that_allows_cards_and_one_that_denies_others_are_two():
    names = "seat-that-cannot-beat-the-lead-need-not-follow", "one-trump-to-a-trick"
    report = run(mixed(*(f"first_drafts/{name}" for name in names)), shard=(1, 8))
    assert [found.clause for found in report.findings] == ["follow-suit", "void"]


def test_an_engine_that_ends_no_game_in_its_first_hand_is_told_so_and_keeps_its_floor():
    (found,) = run(FAULTS["at_the_sheet/first-hand-cannot-end-the-game"].engine, shard=(1, 2)).findings
    assert found.condition.startswith("Wrong only when the game should end and the hand is number 1 (")


def test_a_number_is_named_though_a_fault_shifts_most_totals_that_depend_on_it():
    engine = mixed("practice/first-overtrick-is-not-counted", penalty=50)
    assert told(engine) == (["overtricks"], {"bags.penalty": 50})


def test_a_number_is_named_though_another_fault_is_out_by_as_many_points():
    names = (
        "practice/failed-nils-tricks-cost-a-point-each",
        "at_the_sheet/penalty-is-charged-again-in-the-next-hand",
    )
    assert told(mixed(*names, nil=50, penalty=50))[1] == {"nil.points": 50, "bags.penalty": 50}


def test_a_limit_is_measured_though_the_other_sides_total_goes_astray():
    engine = mixed(
        "practice/east-wests-hand-is-added-to-north-souths-old-total",
        "at_the_sheet/side-is-not-tested-at-the-target-in-a-hand-with-a-penalty",
        floor=-100,
    )
    assert told(engine, shard=(1, 1))[1] == {"end.floor": -100}


def test_counts_of_tricks_that_are_only_shown_wrongly_hide_no_fault_in_the_scores():
    engine = mixed(
        "at_the_table/tricks-are-shown-as-zero-once-the-hand-is-scored",
        "practice/negative-total-restarts-from-zero",
    )
    assert [found.clause for found in run(engine, shard=(1, 8)).findings] == [
        "thirteen-tricks",
        "running-total",
    ]


def test_wrong_points_are_not_put_down_to_a_nil_that_was_never_bid():
    (found,) = run(
        questioned(mixed("oddities/partners-bids-are-joined-as-text", penalty=50)), shard=(1, 4)
    ).findings[:1]
    assert found.clause == "contract"


@pytest.mark.parametrize(
    ("paid", "is_a_boston"),
    [(lambda points: points + 100, True), (lambda points: 2 * points, True), (lambda points: -500, False)],
    ids=["a bonus", "double", "a loss"],
)
def test_a_reward_for_every_trick_goes_under_boston_whatever_was_bid(paid, is_a_boston):
    class Rewards(Engine):
        def side_score(self, seats):
            points, bags = super().side_score(seats)
            return paid(points) if sum(self.tricks[seat] for seat in seats) == 13 else points, bags

    (found,) = run(questioned(Rewards), shard=(1, 4)).findings
    assert (found.clause == "boston") == is_a_boston
    assert "score for nils" not in found.condition or not is_a_boston


def test_a_double_nil_is_not_read_into_a_fault_that_fails_other_made_nils_too():
    names = (
        "at_the_sheet/one-failed-nil-fails-every-nil-at-the-table",
        "oddities/bags-left-over-are-subtracted-the-wrong-way-round",
    )
    assert not told(mixed(*names))[1]


def test_an_engine_that_must_hit_its_target_exactly_is_not_said_to_have_none():
    engine = mixed("ending/target-must-be-hit-exactly", target=250)
    assert told(engine, shard=(1, 1)) == (["target"], {"end.target": 250})


def test_a_bag_limit_is_not_lowered_to_fit_bags_that_are_counted_twice():
    names = ("practice/new-bags-are-added-twice", "practice/first-overtrick-is-not-counted")
    assert told(mixed(*names, limit=5))[1].items() <= {"bags.limit": 5}.items()


@pytest.mark.parametrize(
    ("fault", "clause", "house"),
    [
        (shape_faults.WrongFirstLeader, "first-lead", {"blind_bid.min": 6}),
        (shape_faults.NoDiscardedClubs, "void", {"play.trump_first_trick": False}),
    ],
)
def test_a_new_rule_is_named_though_a_fault_spoils_some_of_its_cases(fault, clause, house):
    report = shapes.run(shapes.TABLE, fault, settings=house, shard=(1, 4))
    assert [found.clause for found in report.findings if not found.house_rule] == [clause]
    assert report.house_rules == house


def test_a_fault_in_one_trick_of_the_hand_says_which():
    (found,) = shapes.run(shapes.TABLE, shape_faults.FifthTrickMiscounted, shard=(1, 8)).findings
    assert found.condition.startswith("Wrong only when the trick is number 5 (")


@pytest.mark.parametrize(
    ("engine", "faults", "house_rules"),
    [
        (
            mixed("typos/nils-partner-has-no-contract", "deal/no-second-nil"),
            ["nil-partner"],
            {"nil.both": "illegal"},
        ),
        (
            mixed("practice/failed-nils-bags-are-the-partners-tricks", "deal/no-second-nil"),
            ["nil-bags"],
            {"nil.both": "illegal"},
        ),
        (mixed("practice/failed-nil-is-added", nil=125), ["nil-failed"], {"nil.points": 125}),
        (mixed("bags/penalty-keeps-the-bags", penalty=50), ["bag-penalty"], {"bags.penalty": 50}),
        (
            mixed(
                "contracts/total-is-the-last-hand",
                set=lambda self, contract, taken: (10 * (taken - contract), 0),
            ),
            ["running-total"],
            {"contract.set": "minus_shortfall"},
        ),
        (
            mixed("first_drafts/second-bid-is-added-to-the-overtricks", limit=5),
            ["overtricks"],
            {"bags.limit": 5},
        ),
    ],
    ids=["no contract", "a quantity of 0", "the wrong sign", "bags kept", "no total", "no misreading"],
)
def test_a_value_is_told_from_the_slip_of_a_fault_in_the_same_scores(engine, faults, house_rules):
    report = run(engine)
    assert [found.clause for found in report.findings if not found.house_rule] == faults
    assert report.house_rules == house_rules


@pytest.mark.parametrize(
    ("fault", "members", "clause", "house_rules"),
    [
        ("practice/penalty-is-taken-from-the-other-side", {"limit": 5}, "bag-penalty", {"bags.limit": 5}),
        ("oddities/partners-shortfall-uses-up-a-failed-nils-bags", {}, "nil-bags", {}),
        ("nil/nil-only-for-a-sides-first-seat", {"nil": 125}, "nil-failed", {"nil.points": 125}),
    ],
    ids=["a rule brought in", "a variant", "a rule dropped"],
)
def test_a_rule_is_not_named_if_a_fault_lies_just_where_it_applies(fault, members, clause, house_rules):
    assert told(mixed(fault, **members), shard=(1, 1)) == ([clause], house_rules)


def test_a_new_rule_is_named_if_only_its_bags_go_wrong():
    class TwoNilsStandOrFallWithNoBags(mixed(**UNPAID_OVERTRICKS)):
        def side_score(self, seats):
            if self.contract(seats):
                return super().side_score(seats)
            return -200 if any(self.tricks[seat] for seat in seats) else 200, 0

    house_rules = {"contract.overtrick_points": 0, "nil.both": "together"}
    assert told(TwoNilsStandOrFallWithNoBags) == (["both-nil"], house_rules)


def test_a_table_with_no_nil_is_named_beside_a_penalty_that_only_low_bids_reach():
    class PaysNothingForAGreatHaul(Engine):
        def nil_bidders(self, seats):
            return []

        def bag_penalty(self, carried, new):
            return (0, (carried + new) % 10) if new > 11 else super().bag_penalty(carried, new)

    assert told(PaysNothingForAGreatHaul)[1] == {"bidding.zero": "plain"}


def test_points_are_not_changed_to_move_a_fault_from_the_nils_made_to_those_that_fail():
    fault = FAULTS["house/made-blind-nil-earns-ten-less"]
    (found,) = run(fault.engine, fault.ruleset, only=("blind-nil",), games=0).findings
    assert found.condition.startswith("Wrong only when a blind nil is made")


def test_nil_is_not_dropped_where_two_nils_are_still_scored():
    faults = (
        "typos/penalty-is-added",
        "first_drafts/nil-is-seen-only-when-the-side-bids-zero",
        "conduct/spades-stay-broken-into-a-new-hand",
    )
    assert "bidding.zero" not in run(mixed(*faults, limit=7, floor=-330)).house_rules


def test_a_rule_is_named_though_another_fault_cancels_it_in_some_scores():
    engine = mixed(
        "practice/contract-is-the-first-seats-bid-twice",
        set=lambda self, contract, taken: (10 * (taken - contract), 0),
        nil=125,
    )
    assert told(engine, shard=(1, 1)) == (
        ["contract"],
        {"contract.set": "minus_shortfall", "nil.points": 125},
    )
