import runpy
from pathlib import Path
from random import Random

import pytest

from random_play import random_move
from random_rulesets import random_ruleset
from spades_ref import Game, load_ruleset, shipped_rulesets
from spades_ref.players import advise


@pytest.mark.parametrize("source", [*shipped_rulesets(), *range(80)])
def test_advice_is_legal_repeatable_and_explained_wherever_a_game_goes(source):
    rules = load_ruleset(source) if isinstance(source, str) else random_ruleset(source)
    random = Random(source)
    # One side starts far behind, which is when blind bids are offered and taken.
    game = Game(rules, seed=1, scores=[-90] + [150] * (rules.sides - 1))
    for _ in range(2):
        game.deal()
        while game.turn is not None:
            view = game.view(game.turn)
            move, reason = advise(view, 3)
            assert game.refusal(move) is None
            assert reason.endswith(".") and "\n" not in reason
            assert advise(view, 3).move == move
            game.move(random_move(view, random) if random.random() < 0.3 else move)
        if game.outcome.over:
            break


@pytest.mark.parametrize(
    "settings",
    [
        {"table.players": 6, "deck.removed": [rank + suit for rank in "3456789TJQKA" for suit in "CDH"]},
        {"deck.removed": [rank + "S" for rank in "23456789TJQKA"]},
        {"deck.removed": [rank + suit for rank in "23456789TJQK" for suit in "CDHS"]},
        {"deck.packs": 2, "table.players": 2, "deal.method": "draw"},
    ],
)
def test_the_player_copes_with_a_strange_deck(settings):
    for seed in range(5):
        game = Game(load_ruleset("classic", settings), seed=seed)
        game.deal()
        while game.turn is not None:
            game.move(advise(game.view(game.turn)).move)
        assert game.standing.hands == 1


def test_a_seat_gets_no_advice_out_of_turn():
    game = Game(seed=1)
    game.deal()
    with pytest.raises(ValueError, match="not the turn of East"):
        advise(game.view(1))


def test_the_player_beats_random_play_and_makes_its_contracts():
    benchmark = runpy.run_path(str(Path(__file__).parents[3] / "benchmarks" / "player_strength.py"))
    assert benchmark["share_won"](60) >= 0.95
    assert benchmark["share_of_contracts_made"](20) >= 0.75
