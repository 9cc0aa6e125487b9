import pytest

from shorthand import auction, rules_with
from spades_ref import Bid, legal_bids, load_ruleset
from spades_ref.rules import bidding

THREE_SPADES = ["2S", "9S", "AS", "2H", "3H"]


@pytest.mark.parametrize(
    ("settings", "earlier", "legal"),
    [
        ("", (13, 1), range(14)),
        ("bidding.zero=illegal bidding.min=2 bidding.max=8", (), range(2, 9)),
        ("bidding.team_max=13", (9, 1), range(5)),
        ("bidding.team_max=10 bidding.zero=illegal bidding.min=2", (), range(2, 9)),
        ("bidding.team_min=4", (0, 1), range(4, 14)),
        ("bidding.team_min=9 bidding.max=6", (), range(3, 7)),
        ("bidding.team_min=4 bidding.form=second_binds", (5, 1), [0, *range(4, 14)]),
        ("nil.both=illegal", (0, 1), range(1, 14)),
        ("bidding.total_not_all=true", (4, 4), range(14)),
        ("bidding.total_not_all=true", (4, 4, 3), [0, 1, *range(3, 14)]),
        ("bidding.total_not_all=true bidding.mode=suicide", (0, 6, 7), [0]),
        ("bidding.mode=mirror bidding.max=2", (), [3]),
        ("bidding.mode=whiz nil.both=illegal", (0, 1), [0, 3]),
        ("bidding.mode=suicide", (0, 4), range(1, 14)),
        ("bidding.mode=suicide bidding.team_min=4", (), [0, *range(4, 14)]),
    ],
)
def test_legal_bids(settings, earlier, legal):
    assert legal_bids(rules_with(settings), len(earlier), THREE_SPADES, auction(*earlier)) == list(legal)


@pytest.mark.parametrize(
    ("settings", "bids", "size"),
    [
        ("", (3, 4), 7),
        ("bidding.form=second_binds", (3, 4), 4),
        ("bidding.form=second_binds", (3, 0), 3),
        ("bidding.form=second_binds bidding.zero=plain", (3, 0), 0),
    ],
)
def test_contract(settings, bids, size):
    assert bidding.contract(rules_with(settings), bids) == size


@pytest.mark.parametrize(
    ("settings", "earlier", "scores", "legal"),
    [
        ("", (), (0, 400), []),
        ("blind_nil.points=200 blind_nil.behind_by=100", (), (0, 99), []),
        ("blind_nil.points=200 blind_nil.behind_by=100", (), (0, 100), [0]),
        ("blind_nil.points=200 nil.both=illegal", (0, 1), (0, 0), []),
        ("blind_nil.points=200 bidding.mode=mirror", (), (0, 0), []),
        ("blind_bid.min=6 bidding.team_max=8", (), (0, 0), [6, 7, 8]),
        ("blind_bid.min=6", (3, 3), (0, 0), []),
    ],
)
def test_legal_blind_bids(settings, earlier, scores, legal):
    assert bidding.legal_blind_bids(rules_with(settings), len(earlier), auction(*earlier), scores) == legal


def test_a_blind_contract_or_a_sides_one_bid_speaks_for_the_partner():
    assert bidding.yet_to_bid(rules_with("blind_bid.min=6"), [Bid(0, 6, blind=True)], 0) == [1, 3]
    assert bidding.yet_to_bid(load_ruleset("jokers"), [], 3) == [3, 0]


def test_a_hand_is_thrown_in_only_under_the_least_total():
    rules = rules_with("bidding.total_min=11")
    assert bidding.is_thrown_in(rules, auction(3, 3, 2, 2))
    assert not bidding.is_thrown_in(rules, auction(3, 3, 3, 2))


def test_only_a_sides_single_nil_exchanges_cards():
    passes = bidding.exchanges(rules_with("nil.exchange=2"), auction(0, 0, 4, 0))
    assert passes == [(0, 2, 2, False), (2, 0, 2, True)]


def test_a_blind_bid_replaces_a_partners_bid_whichever_seat_is_listed_first():
    rules, bids = rules_with("blind_bid.min=6 blind_bid.unseen_by=bidder"), [Bid(2, 3), Bid(0, 6, blind=True)]
    assert [bidding.side_contract(rules, order, 0) for order in (bids, bids[::-1])] == [6, 6]


def test_two_blind_bids_of_a_side_add_up():
    assert bidding.side_contract(rules_with("blind_bid.min=6"), [Bid(0, 3, True), Bid(2, 4, True)], 0) == 7
