from itertools import chain, product
from random import Random

import pytest

from spades_conformance.generate.random_moves import skewed_deal
from spades_conformance.staging.deals import find_deal, find_split
from spades_conformance.staging.orders import DealOrder
from spades_conformance.staging.steering import steer
from spades_ref import Game, Move, load_ruleset

CLASSIC_SPLITS = [takes for takes in product(range(14), repeat=4) if sum(takes) == 13]


def bid_through(rules, dealer, hands=(), seed=0):
    game = Game(rules, dealer=dealer, seed=seed)
    game.deal(hands)
    while game.hand.phase == "bid":
        game.bid(game.turn, min(game.legal_bids(), key=lambda bid: abs(bid - 3)))
    return game


def tricks_when_played(rules, leader, takes):
    deal = find_split(rules, leader, takes)
    assert deal, takes
    dealer = leader if rules["play.first_lead"] == "dealer" else rules.after(leader, -1)
    game = bid_through(rules, dealer, deal.hands)
    for trick in deal.tricks:
        for seat, card in trick:
            game.play(seat, card)
    return tuple(game.hand.tricks)


def test_every_classic_split_of_the_tricks_has_a_deal():
    rules = load_ruleset("classic")
    assert len(CLASSIC_SPLITS) == 560
    for number, takes in enumerate(CLASSIC_SPLITS):
        assert tricks_when_played(rules, number % 4, takes) == takes


@pytest.mark.parametrize("name", ["solo", "jokers", "six-player"])
def test_splits_are_found_with_other_decks_and_stricter_play(name):
    rules, random = load_ruleset(name), Random(1)
    for _ in range(40):
        winners = random.choices(range(rules.players), k=rules.tricks)
        takes = tuple(winners.count(seat) for seat in range(rules.players))
        assert tricks_when_played(rules, 0, takes) == takes


@pytest.mark.parametrize("twin", ["earlier", "later"])
def test_splits_are_found_with_two_packs_where_a_trick_must_be_beaten(twin):
    rules = load_ruleset("classic", {"deck.packs": 2, "play.must_beat": True, "play.duplicate_winner": twin})
    for takes in [(26, 0, 0, 0), (0, 13, 0, 13), (7, 6, 7, 6), (1, 2, 3, 20), (0, 9, 8, 9), (12, 1, 12, 1)]:
        assert tricks_when_played(rules, 0, takes) == takes


@pytest.mark.parametrize(
    ("takes", "by_side"), [([4, 3, 3, 3], False), ([0, 4, 5, 4], False), ([9, 4, 0, 0], True)]
)
def test_most_shuffles_can_be_steered_to_an_ordinary_split(takes, by_side):
    reached = 0
    for seed in range(20):
        game = bid_through(load_ruleset("classic"), 3, seed=seed)
        moves, exact = steer(game.hand, takes, Random(seed), 10, by_side)
        for move in moves:
            game.move(move)
        won = game.hand.tricks
        assert game.turn is None
        assert exact == (sum(won[::2]) == sum(takes[::2]) if by_side else won == takes)
        reached += exact
    assert reached > 10


def test_nearly_every_position_late_in_a_real_game_can_be_dealt_again():
    rules, random, found = load_ruleset("classic"), Random(2), 0
    for _ in range(100):
        hand = bid_through(rules, 3, skewed_deal(rules, random)).hand
        count = random.randrange(6, 13)
        while len(hand.played) < count:
            hand.apply(Move("play", hand.turn, random.choice(hand.legal_plays(hand.turn))))
        holds = {seat: tuple(cards) for seat, cards in enumerate(hand.held)}
        order = DealOrder(count, 0, next_leader=hand.turn, broken=hand.broken, holds=holds)
        if deal := find_deal(rules, order, attempts=400):
            again = bid_through(rules, 3, deal.hands)
            for seat, card in chain(*deal.tricks):
                again.play(seat, card)
            assert (again.turn, again.hand.broken) == (hand.turn, hand.broken)
            assert [*map(set, again.hand.held)] == [*map(set, hand.held)]
            found += 1
    assert found >= 97
