from random import Random

import pytest

from shapes import TABLE, assert_scenario_tells_them_apart, blamed, run
from spades_conformance.adapters.reference import ReferenceAdapter

WITH_PLAYER = TABLE.but(ops=(*TABLE.ops, "choose"))


class Player(ReferenceAdapter):
    def choose(self, request):
        if self.game.hand.phase == "bid":
            return {"bid": 3}
        return {"card": self.card(sorted(self.game.legal_plays()), request["seat"])}


class Peeks(Player):
    def card(self, legal, seat):
        next_hand = self.game.hand.held[(seat + 1) % 4]
        return legal[sum(card[1] == "S" for card in next_hand) % len(legal)]


class Dithers(Player):
    random = Random(0)

    def card(self, legal, seat):
        return self.random.choice(legal)


class Revokes(Player):
    def card(self, legal, seat):
        return min(self.game.hand.held[seat], key=lambda card: card in legal)


def watch(player, shape=WITH_PLAYER):
    return run(shape, inner=player, only=("fair-player",), games=0, strict=True, shard=(1, 2))


def test_our_player_passes():
    assert watch(ReferenceAdapter).clauses["fair-player"] == "passed"


@pytest.mark.parametrize("player", [Peeks, Revokes])
def test_a_player_that_peeks_or_plays_illegally_is_caught(player, tmp_path):
    report = watch(player)
    assert blamed(report) == ["fair-player"]
    assert_scenario_tells_them_apart(report.findings[0], tmp_path, WITH_PLAYER, inner=player)


def test_a_player_that_does_not_repeat_itself_is_not_accused():
    report = watch(Dithers)
    assert blamed(report) == []
    assert "does not repeat" in report.unchecked["fair-player"]


def test_hidden_cards_cannot_be_moved_in_an_engine_that_shuffles():
    report = watch(Peeks, WITH_PLAYER.without("set_deal"))
    assert blamed(report) == []
    assert "shuffles for itself" in report.unchecked["fair-player"]
