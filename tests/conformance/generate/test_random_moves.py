from random import Random

from spades_conformance.generate.random_moves import moves_towards
from spades_ref import Game


def hands_with_a_nil_made(unseen):
    count = 0
    for seed in range(30):
        game = Game(seed=seed)
        game.deal()
        for move in moves_towards(frozenset(unseen), game.hand, Random(seed), frozenset()):
            game.move(move)
        count += any(line.clause == "nil-made" for side in game.last_score for line in side.lines)
    return count


def test_moves_are_steered_towards_a_clause_not_yet_seen():
    assert hands_with_a_nil_made({"nil-made"}) > 2 * hands_with_a_nil_made(()) > 0
