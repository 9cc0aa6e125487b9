"""The adapters pass on what their engines do, right or wrong."""

import pytest

from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.requests import Request
from spades_conformance.protocol.source import BUNDLED, AdapterSource
from spades_ref.cards import PACK

SUITS = [list(PACK[start : start + 13]) for start in range(0, 52, 13)]  # West holds every spade


@pytest.fixture
def ask(engine):
    pytest.importorskip(BUNDLED[engine])
    with Connection(AdapterSource(engine=engine), timeout=30) as connection:

        def ask(op, **fields):
            """Return what the reply shows, or else its reason under its status."""
            (reply,) = connection.ask([Request.of(op, **fields)])
            return reply.shown if reply.status == "done" else {reply.status: reply.reason}

        yield ask


@pytest.mark.parametrize("engine", ["openspiel", "games-collection"])
def test_a_hand_is_translated(ask):
    ask("new_game", seed=1, scores=[52, 40], bags=[2, 0])
    assert "unsupported" in ask("deal", hands=SUITS[:3])
    ask("deal", hands=SUITS)
    assert "refused" in ask("bid", seat=0, bid=14)
    assert "unsupported" in ask("bid", seat=1, bid=3)
    for seat in range(4):
        ask("bid", seat=seat, bid=seat + 1)
    assert "refused" in ask("play", seat=0, card="AS")
    ask("play", seat=0, card="2C")
    state = ask("state")
    assert (state["turn"], state["bids"], state["trick"]) == (1, [1, 2, 3, 4], ["2C"])
    assert list(map(set, state["hands"])) == list(map(set, [SUITS[0][1:], *SUITS[1:]]))
    while state["turn"] is not None:
        ask("play", seat=state["turn"], card=state["legal"][0])
        state = ask("state")
    assert (state["tricks"], state["scores"]) == ([0, 0, 0, 13], [52 - 40, 40 + 60 + 7])
    ask("deal", hands=SUITS)
    assert ask("state")["scores"] == [12, 107]


@pytest.mark.parametrize("engine", ["openspiel"])
def test_what_openspiel_cannot_be_told_is_unsupported(ask):
    assert "unsupported" in ask("new_game", seed=1, scores=[52, 0])
    assert ask("new_game", seed=1, scores=[-52, 0], bags=[8, 0])["dealer"] == 3
    ask("deal", hands=SUITS)
    assert "unsupported" in ask("bid", seat=0, bid=-1) and "unsupported" in ask("bid", seat=0, bid=2.5)
    for seat in range(4):
        ask("bid", seat=seat, bid=3)
    ask("play", seat=0, card="TC")
    assert set(ask("view", seat=1)["cards"]) == {*SUITS[1], "TC"}


@pytest.mark.parametrize("engine", ["games-collection"])
def test_the_faults_of_games_collection_come_through(ask):
    ask("new_game", seed=1)
    ask("deal", hands=SUITS[::-1])
    for seat in range(4):
        ask("bid", seat=seat, bid=2.5)
    state = ask("state")
    assert (state["bids"], state["turn"], state["legal"]) == ([2.5] * 4, 3, ["2C"])
    twenty_bags = {"hands": [{"bids": [1] * 4, "tricks": [13, 0, 0, 0]}], "scores": [109, 0], "bags": [9, 0]}
    assert ask("score", **twenty_bags)["bags"] == [10, 0]
