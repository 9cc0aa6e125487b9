import pytest

from shorthand import rules_with
from spades_ref import HandResult, load_ruleset, score_hand


def score(settings, bids, tricks, bags=0, blind=False):
    """North and South bid and take these. East bids 1, West bids 1, and East takes the rest."""
    rules = rules_with(settings)
    taken = [tricks[0], 13 - sum(tricks), tricks[1], 0]
    result = HandResult.of([bids[0], 1, bids[1], 1], taken, [blind, False, False, False])
    return score_hand(rules, result, [bags, 0])


@pytest.mark.parametrize(
    ("settings", "bags", "bids", "tricks", "points", "bags_after"),
    [
        ("", 0, (3, 4), (4, 5), 72, 2),
        ("", 0, (3, 4), (3, 3), -70, 0),
        ("", 0, (0, 4), (0, 5), 141, 1),
        ("", 0, (0, 4), (1, 3), -139, 1),
        ("", 0, (0, 4), (2, 4), -58, 2),
        ("", 0, (0, 0), (0, 2), 2, 2),
        ("", 8, (2, 3), (4, 4), -47, 1),
        ("", 9, (1, 1), (6, 7), -169, 0),
        ("bags.after_penalty=reset", 9, (1, 1), (6, 7), 20 + 11 - 100, 0),
        ("bags.limit=null", 9, (1, 1), (6, 7), 31, 20),
        ("bidding.zero=plain", 0, (0, 4), (1, 3), 40, 0),
        ("contract.set=zero", 0, (3, 4), (3, 2), 0, 0),
        ("contract.set=minus_shortfall", 0, (3, 4), (3, 2), -20, 0),
        ("contract.overtrick_points=-10", 0, (2, 2), (3, 3), 20, 2),
        ("contract.overtrick_limit=2", 0, (2, 2), (3, 3), 42, 2),
        ("contract.overtrick_limit=2", 0, (2, 2), (3, 4), -40, 0),
        ("contract.overtrick_limit=0 bidding.zero=plain", 0, (0, 0), (1, 1), 2, 2),
        ("contract.overtrick_limit=0 big_bid.from=8", 0, (4, 4), (5, 4), -80, 0),
        (
            "contract.overtrick_limit=0 big_bid.from=8 contract.overtrick_limit_spares=big_bid",
            0,
            (4, 4),
            (5, 4),
            201,
            1,
        ),
        ("big_bid.from=10 big_bid.set=150", 0, (5, 5), (5, 4), -150, 0),
        ("boston.bonus=75 boston.min_bid=10", 0, (5, 5), (6, 7), 100 + 3 + 75, 3),
        ("boston.bonus=75 boston.min_bid=10", 0, (0, 10), (1, 12), 100 + 2 - 100 + 1, 3),
        ("nil.failed_tricks=help_partner", 0, (0, 4), (1, 3), -60, 0),
        ("nil.failed_tricks=ignored", 0, (0, 4), (1, 3), -140, 0),
        ("nil.bag_points=false", 0, (0, 4), (1, 3), -140, 1),
        ("nil.bags_when_set=false", 0, (0, 4), (1, 3), -140, 0),
        ("nil.both=together nil.both_points=250", 0, (0, 0), (0, 0), 250, 0),
        ("nil.both=together nil.both_points=250", 0, (0, 0), (0, 2), -248, 2),
    ],
)
def test_a_sides_score(settings, bags, bids, tricks, points, bags_after):
    ours, _ = score(settings, bids, tricks, bags)
    assert (ours.points, ours.bags) == (points, bags_after)


@pytest.mark.parametrize(
    ("settings", "bids", "tricks", "points"),
    [
        ("blind_nil.points=150", (0, 4), (0, 4), 190),
        ("blind_bid.min=6", (6, None), (4, 3), 121),
        ("blind_bid.min=6 blind_bid.set_times=3", (6, None), (2, 3), -180),
        (
            "blind_bid.min=6 big_bid.from=10 boston.min_bid=10 boston.bonus=75",
            (10, None),
            (7, 6),
            400 + 3 + 75,
        ),
    ],
)
def test_a_blind_bids_score(settings, bids, tricks, points):
    assert score(settings, bids, tricks, blind=True)[0].points == points


def test_a_penalty_paid_to_opponents_still_takes_the_bags_off():
    ours, theirs = score("bags.paid_to_opponents=true", (5, 4), (6, 5), bags=9)
    assert (ours.points, ours.bags, theirs.points) == (92, 1, 120)


def test_an_unbid_hand_scores_each_trick_and_no_bags():
    sides = score_hand(load_ruleset("new-york"), HandResult.of([None] * 4, [5, 1, 4, 3]))
    assert [(side.points, side.bags) for side in sides] == [(90, 0), (40, 0)]
