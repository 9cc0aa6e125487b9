"""What must hold throughout any game, under any valid ruleset."""

from collections import Counter
from random import Random

import pytest

from random_play import random_move
from random_rulesets import random_ruleset
from spades_ref import Game, Move, load_ruleset, shipped_rulesets
from spades_ref.rulesets.clauses import clauses

MOST_DEALS = 25


@pytest.mark.parametrize("source", [*shipped_rulesets(), *range(120)])
def test_a_random_game_keeps_its_moves_its_cards_and_its_sums(source):
    rules = load_ruleset(source) if isinstance(source, str) else random_ruleset(source)
    random = Random(source)
    game = Game(rules, seed=random.getrandbits(32))
    for _ in range(MOST_DEALS):
        before = game.standing
        game.deal()
        _play_hand(game, random)
        if game.hand.phase == "thrown in":
            assert game.standing == before
        else:
            _check_score(game, before)
        if game.outcome.over:
            break


def _play_hand(game, random):
    hand, rules = game.hand, game.rules
    dealt, discarded = _all_cards(hand), []
    assert dealt <= Counter(rules.deck.cards)
    assert rules.deck_size - dealt.total() < rules.players
    while game.turn is not None:
        view = game.view(game.turn)
        assert view.legal or view.legal_blind or view.to_pass or view.to_discard or view.top_card, (
            "a seat has no move"
        )
        if view.legal and not hand.played:
            kind, tried = ("play", view.hand) if view.phase == "play" else ("bid", range(rules.tricks + 1))
            allowed = {value for value in tried if not game.refusal(Move(kind, view.seat, value))}
            assert allowed == set(view.legal)
        game.move(move := random_move(view, random))
        discarded += move.cards if move.kind == "discard" else []
        if not hand.trick:
            assert _all_cards(hand, discarded) == dealt


def _all_cards(hand, discarded=()):
    places = [
        *hand.held,
        hand.stock,
        hand.kitty,
        hand.in_transit,
        hand.trick,
        *(trick.cards for trick in hand.played),
    ]
    if hand.rules["deal.method"] == "draw":
        places += hand.parted_with
    places.append(discarded)
    return Counter(card for place in places for card in place)


def _check_score(game, before):
    assert not any(game.hand.held)
    assert sum(game.hand.tricks) == game.rules.tricks
    for side, score in enumerate(game.last_score):
        assert game.scores[side] - before.scores[side] == sum(line.points for line in score.lines)
        assert game.bags[side] - before.bags[side] == sum(line.bags for line in score.lines)
        assert 0 <= game.bags[side] < (game.rules["bags.limit"] or 10_000)
        assert all(clauses()[line.clause].in_force(game.rules) for line in score.lines)
