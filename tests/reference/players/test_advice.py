"""Runs features/advice. A position names only the cards that matter, so it is laid out and not played."""

import pytest
import yaml
from pytest_bdd import given, parsers, scenarios, then

from spades_ref import Bid, Move, load_ruleset
from spades_ref.hand import Hand
from spades_ref.players import advise
from spades_ref.resources import FEATURES
from spades_ref.rules.bidding import exchanges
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


@given(parsers.parse("the house rules are {settings}"))
def _(hand, settings):
    hand.rules = load_ruleset("classic", yaml.safe_load(f"{{{settings}}}"))


@given(parsers.parse("North-South are {points:d} behind"))
def _(hand, points):
    hand.standing = hand.standing._replace(scores=(0, points))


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


def advised(hand, phase):
    hand.phase, hand.turn = phase, SOUTH
    [move] = {advise(view_of(hand, SOUTH), seed).move for seed in range(5)}
    return move


@then(parsers.re(r"South is advised to bid (?P<blind>blind )?(?P<bid>\w+)"))
def _(hand, blind, bid):
    assert advised(hand, "bid") == Move("blind_bid" if blind else "bid", SOUTH, as_bid(bid))


@then("South is advised to look")
def _(hand):
    assert advised(hand, "bid") == Move("look", SOUTH)


@then(parsers.parse("South is advised to play {card}"))
def _(hand, card):
    assert advised(hand, "play") == Move("play", SOUTH, card)


@then(parsers.re("South is advised to (?P<kind>pass|discard) (?P<cards>.+)"))
def _(hand, kind, cards):
    hand.passes = [due for due in exchanges(hand.rules, hand.auction) if due.giver == SOUTH]
    move = advised(hand, kind)
    assert (move.kind, sorted(move.cards)) == (kind, [] if cards == "nothing" else sorted(cards.split()))
