"""Penalties, and the forms of big bids, Bostons, blind bids and nils. Each figure is worked from the rule."""

import pytest

from spades_ref import Game, HandResult, Move, load_ruleset, score_hand
from spades_ref.rules import ending
from spades_ref.rules.scoring import Standing

RENEGE = HandResult.of([2, 3, 2, 3], [4, 2, 4, 3], offences=[(0, "renege")])


def rules_with(**options):
    return load_ruleset("classic", {name.replace("__", "."): value for name, value in options.items()})


def with_penalty(**parts):
    return load_ruleset("classic", {f"penalties.renege.{name}": value for name, value in parts.items()})


@pytest.mark.parametrize(
    ("penalty", "scores"),
    [
        ({}, (164, 40)),
        ({"tricks": 3}, (161, 40)),
        ({"tricks": 3, "to_opponents": True}, (161, 162)),
        ({"tricks": 12, "to_opponents": True}, (80, 167)),
        ({"points": 30}, (134, 40)),
        ({"result": "set"}, (80, 40)),
        ({"result": "set_and_made"}, (80, 160)),
    ],
)
def test_a_renege_costs_what_the_table_says(penalty, scores):
    rules = with_penalty(**penalty)
    assert Standing.start(rules, [120, 100]).after(rules, RENEGE).scores == scores


@pytest.mark.parametrize(("penalty", "hands"), [({"result": "loses"}, 1), ({"second": "loses"}, 2)])
def test_an_offence_can_lose_the_game(penalty, hands):
    rules = with_penalty(**penalty)
    standing = Standing.start(rules)
    for _ in range(hands):
        assert not ending.outcome(rules, standing).over
        standing = standing.after(rules, RENEGE)
    assert ending.outcome(rules, standing) == (True, 1, ("penalty",))


@pytest.mark.parametrize(
    ("options", "bids", "tricks", "points", "bags"),
    [
        ({"big_bid__from": 10, "big_bid__bonus": 50}, (5, 5), (6, 5), 151, 1),
        ({"big_bid__from": 10, "big_bid__set": 200, "big_bid__exact": True}, (5, 5), (6, 5), -200, 0),
        ({"boston__points": 200}, (7, 6), (7, 6), 200, 0),
        ({"boston__wins": True, "boston__scored": False}, (7, 6), (7, 6), 0, 0),
        ({"nil__lost": 0}, (0, 4), (1, 4), 41, 1),
        ({"nil__failure": "sets_contract"}, (0, 4), (1, 4), -139, 1),
        ({"nil__both": "together", "nil__both_lost": 50}, (0, 0), (1, 0), -49, 1),
        ({"contract__scored": "alone"}, (3, 4), (2, 6), 12, 2),
    ],
)
def test_a_hand_is_scored_by_the_tables_form(options, bids, tricks, points, bags):
    result = HandResult.of([bids[0], 1, bids[1], 1], [tricks[0], 13 - sum(tricks), tricks[1], 0])
    assert score_hand(rules_with(**options), result)[0][1:3] == (points, bags)


def test_a_seats_own_blind_bid_doubles_only_its_own_tricks():
    rules = rules_with(blind_bid__min=1, blind_bid__form="seat")
    result = HandResult.of([3, 1, 4, 1], [3, 3, 4, 3], [True, False, False, False])
    assert score_hand(rules, result)[0].points == 2 * 30 + 40


def test_the_clock_waits_for_the_least_number_of_hands():
    rules = rules_with(end__minutes=30, end__min_hands=2)
    first = Standing.start(rules).after(rules, HandResult.of([3] * 4, [4, 3, 3, 3], time_called=True))
    second = first.after(rules, HandResult.of([3] * 4, [4, 3, 3, 3]))
    assert [ending.outcome(rules, each)[:2] for each in (first, second)] == [(False, None), (True, 0)]


def test_the_dealer_takes_the_kitty_and_discards_before_the_bidding():
    game = Game(rules_with(deck__top_trumps=["BJ", "LJ"], deal__kitty="dealer"), seed=1, dealer=2)
    game.deal()
    held = game.view(2).hand
    assert (game.turn, len(held), game.refusal(Move("discard", 2, held[:1]))) == (2, 15, "kitty")
    game.move(Move("discard", 2, held[:2]))
    assert (game.turn, game.view(2).hand, game.view(3).phase) == (3, held[2:], "bid")


def test_a_partner_who_passes_at_once_does_not_see_the_cards_first():
    game = Game(rules_with(nil__exchange=2, nil__exchange_order="at_once"), seed=1)
    game.deal()
    for seat, bid in enumerate([0, 3, 3, 3]):
        game.bid(seat, bid)
    passed = game.view(0).hand[:2]
    game.move(Move("pass", 0, passed))
    assert game.refusal(Move("pass", 2, passed)) == "nil-exchange"
    game.move(Move("pass", 2, back := game.view(2).hand[:2]))
    assert {*passed} < {*game.view(2).hand} and {*back} < {*game.view(0).hand}


def test_a_result_unpacks_as_its_auction_and_tricks():
    auction, tricks = RENEGE
    assert (auction, tricks) == (RENEGE.auction, (4, 2, 4, 3))
