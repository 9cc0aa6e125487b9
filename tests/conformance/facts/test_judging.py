"""A fact holds no ruleset: one that is wrong under classic is right under the house rule that it shows."""

from dataclasses import replace

import pytest

from spades_conformance.facts.base import Crash, Mismatch
from spades_conformance.facts.choices import BidChoice, PlayChoice
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.past import Past
from spades_conformance.facts.scores import SideScored
from spades_conformance.facts.turns import NextDealer, NextPlayer, TrickWon
from spades_ref import HandResult, load_ruleset
from spades_ref.cards import PACK

CLASSIC = load_ruleset("classic")
START = Past((0, 0), (0, 0))
NIL_MADE = HandResult.of([0, 4, 4, 4], [0, 5, 4, 4])
TO_440 = Past((440, 81), (0, 1), NIL_MADE, Past((300, 0), (0, 0)))
LEAD = PlayChoice(0, ("2H", "AS"), (), True, ("2H", "AS"), (), (), False)
BIDS = BidChoice(0, tuple(range(11)), (), True, PACK[:13], (), (0, 0))
# A fact, what would make it right under classic, its clause, and the rules under which it is right as it is.
FACTS = [
    (SideScored(START, NIL_MADE, 0, 90, 0), {"score": 140}, "nil-made", {"nil.points": 50}),
    (Ended(TO_440, True, 0, True), {"over": False, "winner": None}, "target", {"end.target": 400}),
    (LEAD, {"allowed": ("2H",)}, "spade-lead", {"play.spade_lead": "any_time"}),
    (BIDS, {"allowed": tuple(range(14))}, "bid-range", {"bidding.max": 10}),
    (NextPlayer(0, 3), {"turn": 1}, "turn-order", {"table.direction": "anticlockwise"}),
    (NextDealer(0, False, 3, True), {"dealer": 1}, "dealer-rotates", {"table.direction": "anticlockwise"}),
    (
        TrickWon((0, 1, 2, 3), ("AS", "2S", "3S", "4S"), 1, True),
        {"winner": 0},
        "deck",
        {"deck.top_trumps": ["2S"]},
    ),
]
each_fact = pytest.mark.parametrize(
    ("fact", "mended", "clause", "house"), FACTS, ids=[type(row[0]).__name__ for row in FACTS]
)


@each_fact
def test_a_fact_is_judged_by_the_rules_that_it_is_given(fact, mended, clause, house):
    wrong, right = fact.judge(CLASSIC), replace(fact, **mended).judge(CLASSIC)
    assert (wrong.ok, right.ok, fact.judge(load_ruleset("classic", house)).ok) == (False, True, True)
    assert clause in wrong.involved


@each_fact
def test_a_wrong_fact_can_be_told_and_made_into_steps(fact, mended, clause, house):
    account = fact.describe(CLASSIC)
    assert account.situation and account.expected != account.got
    assert fact.then_steps(CLASSIC)


def test_equal_facts_are_kept_once():
    again = SideScored(Past((0, 0), (0, 0)), NIL_MADE, 0, 90, 0)
    assert len({FACTS[0][0], again, replace(again, score=91)}) == 2


def test_a_wrong_answer_contradicts_its_clause_and_a_crash_does_not():
    mismatch, crash = (kind(("deal", "deck"), "", "", "").judge(CLASSIC) for kind in (Mismatch, Crash))
    assert (mismatch.ok, mismatch.broken, crash.ok, crash.broken) == (False, ("deal",), False, ())
