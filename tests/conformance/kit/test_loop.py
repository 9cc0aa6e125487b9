import asyncio
import gc
import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from spades_conformance.check.config import Config
from spades_conformance.check.stages import check
from spades_conformance.kit import LoopAdapter
from spades_conformance.kit.loop_links import GreenletLink, ThreadLink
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


@pytest.fixture(params=[ThreadLink, GreenletLink])
def table(request):
    table = Looping()
    table._link_type = request.param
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


def test_an_unfinished_game_is_unwound_before_the_next_starts(table):
    events = []

    def play_game(request):
        events.append("start")
        try:
            table.next_deal(0)
        finally:
            events.append("end")

    table.play_game = play_game
    table.ask("new_game", seed=1)
    table.ask("new_game", seed=1)
    assert events == ["start", "end", "start"]


def test_a_game_that_swallows_every_exception_cannot_touch_the_next(table):
    dealt = []

    def play_game(request):
        while True:
            with suppress(BaseException):
                dealt.append((request["seed"], table.next_deal(request["seed"])))

    table.play_game = play_game
    for seed in range(3):
        assert table.ask("new_game", seed=seed) == {"dealer": seed}
        gc.collect()
        assert table.ask("deal", hands=SUITS) == {}
    assert dealt == [(seed, SUITS) for seed in range(3)]


def test_a_loop_may_use_asyncio_or_exit(table):
    async def hand():
        table.next_deal(2)
        sys.exit("the end")

    table.play_game = lambda request: asyncio.run(hand())
    assert table.ask("new_game", seed=1) == table.ask("new_game", seed=1) == {"dealer": 2}
    assert "the end" in table.ask("deal", hands=SUITS)["error"]


def test_an_adapter_that_is_not_under_serve_may_be_asked_from_any_thread():
    table = Looping()
    table.ask("new_game", seed=1)
    with ThreadPoolExecutor() as pool:
        assert pool.submit(table.ask, "deal", hands=SUITS).result() == {}


STUBBORN = """
import threading
from spades_conformance.kit import LoopAdapter, serve

class Stubborn(LoopAdapter):
    def play_game(self, request):
        while True:
            try:
                self.next_deal(threading.active_count())
            except BaseException:
                pass

serve(Stubborn())
"""


def test_a_served_loop_needs_no_thread_and_exits_with_its_games_unfinished():
    requests = '{"id":1,"op":"new_game","seed":1}\n' * 2
    done = subprocess.run(
        [sys.executable, "-c", STUBBORN], input=requests, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert [*map(json.loads, done.stdout.splitlines())] == [{"id": 1, "dealer": 1}] * 2


class LeadsSpadesAtWill(Looping):
    in_force = load_ruleset("classic", {"play.spade_lead": "any_time"})


@pytest.mark.parametrize(("adapter", "status"), [(Looping, "passed"), (LeadsSpadesAtWill, "failed")])
def test_a_loop_is_checked_like_any_engine(adapter, status):
    (report,) = check(
        Config(AdapterSource(python=adapter), only=("spade-lead",), games=1, strict=True, shard=(1, 8))
    )
    assert report.clauses["spade-lead"] == status
