import re
from random import Random

import pytest
from click.testing import CliRunner

from spades_conformance.cli import spadespec
from spades_conformance.simulation.estimates import Sample
from spades_conformance.simulation.games import MOST_DEALS, count_game, count_hand
from spades_ref import Game, load_ruleset
from spades_ref.cards import PACK


def simulate(arguments):
    result = CliRunner().invoke(spadespec, ["simulate", *arguments.split()], env={"COLUMNS": "120"})
    assert result.exit_code == 0
    return result.stdout


def test_a_house_rule_shows_as_a_difference_whatever_the_number_of_jobs():
    arguments = "--games 20 --ruleset relaxed --set end.hands=1 --set end.tie=draw --against relaxed"
    output = simulate(f"{arguments} --jobs 1")
    assert re.search(r"Hands a game +1\.00 ± 0\.00 .* \* -\d", output)
    assert simulate(f"{arguments} --jobs 2") == output


def test_a_game_that_only_the_clock_ends_is_refused():
    result = CliRunner().invoke(
        spadespec, ["simulate", "--set", "end.minutes=30", "--set", "end.target=null"]
    )
    assert result.exit_code == 2
    assert "relies on its clock" in result.stderr


def test_it_says_what_it_ignores():
    output = simulate("--games 10 --set end.hands=1 --set end.minutes=30 --set penalties.renege.tricks=3")
    assert "The clock is ignored" in output and "Penalties are ignored" in output


def test_a_hand_is_counted():
    game = Game(scores=(0, 9), bags=(0, 9))
    game.deal([PACK[start : start + 13] for start in range(0, 52, 13)])
    for bid in (0, 1, 4, 1):
        game.bid(game.turn, bid)
    while game.turn is not None:
        game.play(game.turn, game.legal_plays()[0])
    # West holds every spade: North's nil is made, South is set, and 9 + 11 bags are two penalties.
    expected = {
        "deals": 1,
        "hands": 1,
        "contracts": 2,
        "sets": 1,
        "nils": 1,
        "nils_made": 1,
        "bag_penalties": 2,
    }
    assert count_hand(game) == expected


def test_a_game_that_never_ends_is_cut_off():
    counts = count_game(load_ruleset("classic", {"bidding.total_min": 25}), 0)
    assert (counts["thrown_in"], counts["hands"], counts["unfinished"]) == (MOST_DEALS, 0, 1)


def test_a_mean_has_the_textbook_interval():
    sample = Sample()
    for hands in range(1, 11):
        sample.add([{"games": 1, "hands": hands}, {"games": 1, "hands": hands + 2}])
    # The standard deviation is 3.028, and t with 9 degrees of freedom is 2.262.
    assert sample.ratio("hands", "games", {0: 1}) == pytest.approx((5.5, 2.262 * 3.028 / 10**0.5), rel=0.002)
    assert sample.ratio("hands", "games", {0: 1, 1: -1}) == pytest.approx((-2, 0), abs=1e-6)
    assert sample.ratio("nils_made", "nils", {0: 1}) is None


def test_a_ratios_interval_covers_the_truth_when_a_games_hands_go_together():
    random, covered = Random(1), 0
    for _ in range(400):
        sample = Sample()
        for _ in range(40):
            contracts = random.randint(5, 15)
            sample.add([{"contracts": contracts, "sets": contracts * (random.random() < 0.5)}])
        value, margin = sample.ratio("sets", "contracts", {0: 1})
        covered += abs(value - 0.5) <= margin
    assert 0.92 <= covered / 400 <= 0.98
