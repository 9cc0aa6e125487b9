"""Records of random games, for the tests of reading and of auditing."""

from random import Random

from random_play import random_move
from spades_ref.records import RecordedGame


def random_record(rules, seed, most_hands=6):
    random = Random(seed)
    game = RecordedGame(rules, seed=seed)
    for _ in range(most_hands):
        if not game.outcome.over:
            game.deal()
        while game.turn is not None:
            game.move(random_move(game.view(game.turn), random))
    return game.record(f"game {seed}")
