"""What the reference tells those who judge a record. No game asks these, so no scenario holds them."""

import pytest

from shorthand import auction, rules_with
from spades_ref import Bid, HandResult, load_ruleset
from spades_ref.rules import bidding, dealing, ending, scoring


@pytest.mark.parametrize(
    ("settings", "bids", "clause"),
    [
        ("bidding.team_min=4", (2, 1, 2, 1), None),
        ("bidding.team_min=4", (2, 3, 1, 3), "contract-min"),
        ("bidding.team_max=10", (6, 1, 5, 1), "contract-cap"),
        ("bidding.max=5", (9, 1, 1, 1), None),  # 5 and 5 make the same contract
        ("bidding.max=5", (9, 1, 2, 1), "bid-range"),
        ("bidding.max=5", (0, 1, 6, 1), "bid-range"),  # a nil takes no share
        ("nil.both=illegal", (0, 5, 0, 5), "both-nil"),
        ("bidding.mode=suicide", (2, 0, 2, 5), "bid-mode"),
        ("bidding.mode=mirror bidding.team_min=4", (1, 5, 1, 6), None),
    ],
)
def test_a_side_is_refused_only_if_no_shares_make_its_contract(settings, bids, clause):
    assert bidding.side_refusal(rules_with(settings), auction(*bids), 0) == clause


def test_a_blind_contract_is_not_held_to_the_range_of_a_seat():
    rules = rules_with("bidding.max=5 blind_bid.min=6")
    assert bidding.side_refusal(rules, [Bid(0, 11, blind=True)], 0) is None


@pytest.mark.parametrize(
    ("settings", "last", "barred"),
    [("bidding.total_not_all=true", 4, True), ("bidding.total_not_all=true", 3, False), ("", 4, False)],
)
def test_a_total_of_thirteen_is_barred_only_by_that_rule(settings, last, barred):
    assert bidding.is_barred_total(rules_with(settings), auction(3, 3, 3, last)) is barred


@pytest.mark.parametrize(
    ("settings", "scored"), [("blind_nil.points=200", [True, False]), ("blind_bid.min=6", [False, True])]
)
def test_blind_nil_and_blind_contracts_have_a_score_apart(settings, scored):
    assert [bidding.has_blind_score(rules_with(settings), tricks) for tricks in (0, 6)] == scored


@pytest.mark.parametrize(
    ("settings", "may"), [("", False), ("deal.redeal=[no_spades]", True), ("bidding.total_min=10", True)]
)
def test_a_claim_or_a_low_total_can_throw_a_hand_in(settings, may):
    assert dealing.may_be_thrown_in(rules_with(settings)) is may


@pytest.mark.parametrize(
    ("settings", "carried", "penalties"),
    [("", 0, 0), ("", 1, 1), ("bags.limit=5", 1, 2), ("bags.limit=5 bags.after_penalty=reset", 1, 1)],
)
def test_bag_penalties_are_counted_for_nine_overtricks(settings, carried, penalties):
    rules, hand = rules_with(settings), HandResult.of([1, 1, 1, 1], [6, 1, 5, 1])
    assert scoring.bag_penalties(rules, scoring.score_side(rules, hand, 0, carried)) == penalties


@pytest.mark.parametrize(
    ("settings", "offenders", "winner"),
    [
        ("end.target=50", [], None),  # 61 points win only from some scores
        ("penalties.renege.result=loses", [0], 1),
        ("penalties.renege.result=loses end.tie=draw", [0, 1], None),
    ],
)
def test_a_hand_alone_wins_only_whatever_the_scores(settings, offenders, winner):
    hand = HandResult.of([3, 3, 3, 3], [4, 3, 3, 3], offences=[(side, "renege") for side in offenders])
    ended = ending.outcome_of_hand_alone(rules_with(settings), hand)
    assert (ended.over, ended.winner) == (winner is not None, winner)


@pytest.mark.parametrize(
    ("settings", "scores_alone", "contracts", "rulings"),
    [
        ("penalties.renege.points=30", True, False, False),
        ("end.hands=5", False, False, False),
        ("end.sets=2", False, True, False),
        ("end.minutes=30", True, False, True),
        ("penalties.renege.second=loses", True, False, True),
    ],
)
def test_what_an_ending_turns_on(settings, scores_alone, contracts, rulings):
    rules = rules_with(settings)
    assert ending.turns_on_scores_alone(rules) is scores_alone
    assert ending.turns_on_contracts(rules) is contracts
    assert ending.turns_on_rulings(rules) is rulings


def test_calling_time_ends_nothing_at_a_table_with_no_clock():
    rules, hand = load_ruleset(), HandResult.of([3, 3, 3, 3], [4, 3, 3, 3], time_called=True)
    assert not ending.outcome(rules, scoring.Standing.start(rules).after(rules, hand)).over
