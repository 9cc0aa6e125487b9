"""How well the computer player plays Classic: against random play, and against itself."""

import sys
from collections.abc import Callable, Iterator
from random import Random

from spades_ref import Game, Move, View
from spades_ref.players import advise


def play(seed: int, choose: Callable[[View], Move]) -> Iterator[Game]:
    """The game, after each of its hands."""
    game = Game(seed=seed)
    while not game.outcome.over:
        game.deal()
        while game.turn is not None:
            game.move(choose(game.view(game.turn)))
        yield game


def beats_random_play(seed: int) -> bool:
    """The other side's seats each bid 3 and play any legal card. The sides change places every game."""
    random, our_side = Random(f"opponents {seed}"), seed % 2

    def choose(view: View) -> Move:
        if view.rules.side_of(view.seat) == our_side:
            return advise(view, seed).move
        if view.phase == "bid":
            return Move("bid", view.seat, 3)
        return Move("play", view.seat, random.choice(view.legal))

    *_, game = play(seed, choose)
    return game.outcome.winner == our_side


def share_won(games: int) -> float:
    return sum(map(beats_random_play, range(games))) / games


def share_of_contracts_made(games: int) -> float:
    made = [
        not side.is_set
        for seed in range(games)
        for game in play(seed, lambda view: advise(view).move)
        for side in game.last_score
    ]
    return sum(made) / len(made)


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    print(
        f"{games} games each: wins {share_won(games):.1%} against random play, "
        f"and makes {share_of_contracts_made(games):.1%} of its contracts against itself"
    )
