from random import Random

import pytest

from faults import measure
from faults.catalogue import FAULTS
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


PINNED = """Feature: Voids show where every hidden card lies
  @fair-player
  Scenario: Only East can hold clubs, and only South diamonds
    Given East deals
    And North holds AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S AC
    And East holds KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C 2S
    And South holds AD KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D
    When South leads 2D
    And West plays 2H
    And North plays 3S
    And East plays 2S
    And North leads AC
    And East plays 2C
    And South plays 3D
    And West plays 3H
    Then the computer player plays fair
"""


def test_a_player_is_not_passed_where_no_hidden_card_can_move(tmp_path):
    (path := tmp_path / "pinned.feature").write_text(PINNED)
    report = run(WITH_PLAYER, inner=Peeks, features=(path,), strict=True)
    assert (blamed(report), report.not_run) == ([], {})
    assert report.clauses["fair-player"] != "passed"


def test_a_player_that_takes_the_illegal_moves_of_a_fault_does_not_pass():
    class LaxWithAPlayer(FAULTS["play/singleton-need-not-follow"].engine):
        def choose(self, request):
            return {"bid": 3} if self.bidding() else {"card": min(self.listed())}

    report = measure.run(LaxWithAPlayer, only=("fair-player",), games=0)
    assert blamed(report) == ["follow-suit"]
    assert report.unchecked["fair-player"] == "blocked by the finding under follow-suit"
