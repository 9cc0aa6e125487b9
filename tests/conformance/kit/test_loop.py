import threading

import pytest

from spades_conformance.check.config import Config
from spades_conformance.check.stages import check
from spades_conformance.kit import LoopAdapter
from spades_conformance.protocol.source import AdapterSource
from spades_ref import Game, IllegalMove, load_ruleset
from spades_ref.cards import PACK

SUITS = [list(PACK[start : start + 13]) for start in range(0, 52, 13)]  # West holds every spade


class Looping(LoopAdapter):
    can = ("set_deal", "set_dealer", "set_scores", "refuse")
    refusals = (IllegalMove,)
    asks_again = False
    in_force = load_ruleset()

    def play_game(self, request):
        self.game = game = Game(
            self.in_force, **{name: request[name] for name in ("dealer", "scores", "bags") if name in request}
        )
        while not game.outcome.over:
            game.deal(self.next_deal(game.dealer))
            while (seat := game.turn) is not None:
                try:
                    if bids := game.legal_bids():
                        game.bid(seat, self.next_bid(seat, bids) + 0)
                    else:
                        game.play(seat, self.next_card(seat, game.legal_plays()))
                except IllegalMove as refusal:
                    if not self.asks_again:
                        raise
                    self.refuse(refusal.clause)

    def observe(self):
        return {"scores": list(self.game.scores)}

    def ask(self, op, **fields):
        reply = self.handle({"id": 1, "op": op, **fields})
        return {name: value for name, value in reply.items() if name != "id"}


@pytest.fixture
def table():
    table = Looping()
    assert table.ask("new_game", seed=1, scores=[0, 490]) == {"dealer": 3}
    assert table.ask("state") == {"turn": None, "over": False, "scores": [0, 490]}
    assert table.ask("deal", hands=SUITS) == {}
    return table


def test_a_game_is_played_to_its_end(table):
    for seat in range(4):
        assert table.ask("bid", seat=seat, bid=3) == {}
    while (state := table.ask("state"))["turn"] is not None:
        assert table.ask("play", seat=state["turn"], card=state["legal"][0]) == {}
    assert state == {"turn": None, "over": True, "scores": [-60, 490 + 60 + 7]}
    assert "refused" in table.ask("deal", hands=SUITS)


def test_a_refusal_that_leaves_the_loop_ends_the_game(table):
    reply = table.ask("bid", seat=0, bid=14)
    assert reply["refused"].startswith("bid-range") and reply["ended"]
    assert "unsupported" in table.ask("bid", seat=0, bid=3)
    assert table.ask("new_game", seed=1) == {"dealer": 3}


def test_an_engine_that_asks_again_goes_on(table):
    table.asks_again = True
    assert table.ask("bid", seat=0, bid=14) == {"refused": "bid-range"}
    assert table.ask("bid", seat=0, bid=3) == {}


def test_a_move_that_the_loop_is_not_asking_for_is_unsupported(table):
    assert "unsupported" in table.ask("bid", seat=1, bid=3)
    assert "unsupported" in table.ask("play", seat=0, card="2C")
    assert table.ask("state")["turn"] == 0


def test_a_crash_is_an_error(table):
    assert table.ask("bid", seat=0, bid="three")["error"].startswith("TypeError")


def test_unfinished_games_leave_no_threads(table):
    before = threading.active_count()
    for _ in range(50):
        table.ask("new_game", seed=1)
    assert threading.active_count() < before + 10


class LeadsSpadesAtWill(Looping):
    in_force = load_ruleset("classic", {"play.spade_lead": "any_time"})


@pytest.mark.parametrize(("adapter", "status"), [(Looping, "passed"), (LeadsSpadesAtWill, "failed")])
def test_a_loop_is_checked_like_any_engine(adapter, status):
    (report,) = check(
        Config(AdapterSource(python=adapter), only=("spade-lead",), games=1, strict=True, shard=(1, 8))
    )
    assert report.clauses["spade-lead"] == status
