"""Runs features/advice. A position names only the cards that matter, so it is laid out and not played."""

import pytest
from pytest_bdd import given, parsers, scenarios, then

from spades_ref import Bid, Move, load_ruleset
from spades_ref.hand import Hand
from spades_ref.players import advise
from spades_ref.resources import FEATURES
from spades_ref.rules.scoring import Standing
from spades_ref.view import view_of

SEATS = ["North", "East", "South", "West"]
SOUTH = SEATS.index("South")

scenarios(str(FEATURES / "advice"))


@pytest.fixture
def hand():
    rules = load_ruleset()
    return Hand(rules, SEATS.index("West"), Standing.start(rules))


def by_seat(text):
    return [(SEATS.index(seat), value) for seat, value in map(str.split, text.split(","))]


def as_bid(text):
    return 0 if text == "nil" else int(text)


@given(parsers.parse("South holds {cards}"))
def _(hand, cards):
    hand.held[SOUTH] = cards.split()


@given(parsers.parse("the bids are {bids}"))
def _(hand, bids):
    hand.auction = [Bid(seat, as_bid(bid)) for seat, bid in by_seat(bids)]


@given(parsers.parse("North-South have {bags:d} bags"))
def _(hand, bags):
    hand.standing = hand.standing._replace(scores=(bags, 0), bags=(bags, 0))


@given(parsers.parse("the tricks taken are {tricks}"))
def _(hand, tricks):
    hand.tricks = [int(count) for _, count in by_seat(tricks)]


@given(parsers.parse("the trick so far is {cards}"))
def _(hand, cards):
    hand.trick_seats, hand.trick = map(list, zip(*by_seat(cards)))


@then(parsers.parse("South is advised to {kind} {value}"))
def _(hand, kind, value):
    hand.phase, hand.turn = kind, SOUTH
    expected = Move(kind, SOUTH, as_bid(value) if kind == "bid" else value)
    assert {advise(view_of(hand, SOUTH), seed).move for seed in range(5)} == {expected}
