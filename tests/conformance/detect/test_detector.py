"""Reading a ruleset from the reference's behaviour alone."""

from functools import partial

import pytest

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.check.config import Config
from spades_conformance.detect.detector import detect
from spades_conformance.detect.writing import detection_yaml
from spades_conformance.diagnosis.certainty import Certainty
from spades_conformance.diagnosis.read_rules import RuleReader
from spades_conformance.diagnosis.table_shape import read_table
from spades_conformance.kit import Refused
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.messages import TABLE_OPS
from spades_conformance.protocol.source import AdapterSource
from spades_ref import load_ruleset
from spades_ref.rulesets.options import OPTIONS
from spades_ref.rulesets.ruleset import DEFAULTS

TABLES = {
    "odd numbers": "nil.points=60 bags.limit=7 bags.penalty=70 end.target=420 end.floor=-330"
    " contract.set=zero end.tie=draw bidding.first=dealer play.first_lead=highest_bidder"
    " play.broken_by=any_spade"
    " nil.bag_points=false nil.bags_when_set=false bidding.team_max=11 deal.redeal=[no_spades]",
    "blind": "blind_bid.min=6 blind_bid.behind_by=40 blind_bid.made_times=3 blind_bid.set_times=1"
    " blind_nil.points=150 blind_nil.behind_by=60 blind_nil.exchange=2 nil.exchange=1 nil.both=together"
    " nil.both_points=250 end.sets=3 blind_nil.per_side=1",
    "big bids": "big_bid.from=9 big_bid.made=150 big_bid.set=120 contract.overtrick_limit=2"
    " boston.min_bid=11 blind_bid.min=7"
    " contract.overtrick_limit_spares=[big_bid] boston.bonus=75 boston.wins=true contract.points=20"
    " contract.overtrick_points=2 bidding.zero=plain bidding.total_not_all=true end.sets_in_a_row=2",
    "strict play": "table.direction=anticlockwise play.must_beat=true play.must_trump=true bidding.min=2"
    " play.trump_first_trick=false play.spades_free_from=4 bidding.max=8 bidding.team_min=5 end.hands=5"
    " bidding.total_min=11 bags.after_penalty=reset bags.paid_to_opponents=true",
    "two packs": "table.players=6 table.sides=3 deck.packs=2 deck.removed=[2C,2H] deck.top_trumps=[BJ,LJ]"
    " play.duplicate_winner=earlier play.spade_lead=any_time bidding.form=second_binds"
    " nil.failed_tricks=help_partner",
    "kitty": "deck.top_trumps=[BJ,LJ] deal.kitty=lowest_club deal.redeal=[one_spade] nil.lost=50"
    " deal.after_redeal=next_dealer play.first_trick_breaks=false end.first_hand_min=4 blind_bid.min=3"
    " blind_bid.form=seat big_bid.from=10 big_bid.exact=true big_bid.bonus=50 boston.points=300"
    " boston.min_bid=8 nil.both=together nil.both_lost=100",
    "forms": "play.first_lead=all_lowest_clubs contract.scored=alone nil.exchange=2 end.sets=3"
    " nil.exchange_order=at_once nil.exchange_optional=true nil.exchange_both=true nil.failure=counts_as_set"
    " blind_bid.min=6 blind_bid.max=10 blind_bid.unseen_by=bidder boston.wins=true boston.scored=false",
    "draw": "table.players=2 deal.method=draw bidding.mode=whiz bidding.first_hand=unbid",
}


NOT_READ = {"end.minutes", "end.min_hands"}  # no engine is asked about the clock


def settings(table):
    return [setting.split("=") for setting in TABLES[table].split()]


def read(adapter):
    with Connection(AdapterSource(python=adapter)) as engine:
        return RuleReader(engine).read()


def test_every_option_is_detected_at_some_table():
    assert {name for table in TABLES for name, _ in settings(table)} == set(OPTIONS) - NOT_READ


@pytest.mark.parametrize("table", TABLES)
def test_each_setting_is_read_with_its_evidence(table):
    rules = load_ruleset("classic", settings(table))
    reading = read(partial(ReferenceAdapter, rules))
    assert [name for name in rules.differences(reading.rules) if not rules.is_idle(name)] == []
    assert [name for name, _ in settings(table) if name in reading.unknown] == []
    assert all(reading.evidence[name] for name in reading.values)


@pytest.mark.parametrize(
    "house",
    [
        {"table.direction": "anticlockwise", "bidding.first_hand": "unbid"},
        {"bags.after_penalty": "reset", "bags.paid_to_opponents": True},
        {"bidding.first_hand": "unbid", "end.target": 300},
        {"bidding.min": 3, "bidding.total_min": 6},
        {"big_bid.from": 14, "big_bid.set": 150},
        {"end.hands": 3, "end.sets_in_a_row": 2},
    ],
)
def test_options_that_hide_each_other_are_both_read(house):
    reading = read(partial(ReferenceAdapter, load_ruleset("classic", house)))
    assert reading.values == house
    assert house.keys().isdisjoint(reading.unknown)


def test_two_ways_to_say_the_same_thing_are_both_unknown():
    # With eight tricks to a hand, a contract of eight is a Boston.
    house = {"table.players": 6, "big_bid.from": 8, "big_bid.made": 150, "bidding.team_max": 8}
    reading = read(partial(ReferenceAdapter, load_ruleset("classic", house)))
    assert {"big_bid.from", "big_bid.made", "boston.bonus"} <= reading.unknown.keys()


def test_a_word_is_preferred_to_a_number_that_says_the_same():
    reading = read(partial(ReferenceAdapter, load_ruleset("classic", {"play.spade_lead": "any_time"})))
    assert "play.spade_lead" not in reading.unknown
    assert reading.evidence["play.spade_lead"].endswith("play.spades_free_from=1 says the same.")


def test_the_direction_of_play_is_read_from_trick_winners_alone():
    class TrickJudge(ReferenceAdapter):
        def hello(self, request):
            return super().hello(request) | {"ops": ["trick_winner"], "can": []}

    house = {"table.direction": "anticlockwise"}
    assert read(partial(TrickJudge, load_ruleset("classic", house))).values == house


def test_what_the_scores_showed_is_not_undone_to_explain_an_ending():
    class TableOnly(ReferenceAdapter):
        legal_bids = legal_plays = trick_winner = score = None

    # A blind nine that takes all is no Boston here, as it would not be if it were set for its overtricks.
    reading = read(partial(TableOnly, load_ruleset("new-york")))
    assert (reading.parent.name, reading.values) == ("new-york", {})


def test_classic_is_named_and_needs_no_lines():
    reading = read(ReferenceAdapter)
    assert (reading.parent.name, reading.values, reading.unknown) == ("classic", {}, {})


class ScoreKeeper(ReferenceAdapter):
    def hello(self, request):
        return super().hello(request) | {"ops": ["score"], "can": ["set_scores"]}


def test_what_a_score_keeper_cannot_show_is_unknown():
    reading = read(partial(ScoreKeeper, load_ruleset("classic", {"nil.points": 50, "play.must_beat": True})))
    assert reading.values == {"nil.points": 50}
    assert {"play.must_beat", "play.first_lead", "bidding.team_max", "deck.removed"} <= reading.unknown.keys()
    assert "bags.limit" not in reading.unknown


@pytest.mark.parametrize(("deck", "tricks"), [({"deck.packs": 2}, 26), ({"deck.removed": "[2H]"}, 12)])
def test_a_score_keeper_is_read_whatever_its_number_of_tricks(deck, tricks):
    reading = read(partial(ScoreKeeper, load_ruleset("classic", {"nil.points": 50, **deck})))
    assert (reading.rules.tricks, reading.rules["nil.points"]) == (tricks, 50)
    assert deck.keys() <= reading.unknown.keys()


@pytest.mark.parametrize("ops", [["trick_winner"], ["legal_plays"], ["legal_bids", "score"], list(TABLE_OPS)])
@pytest.mark.parametrize(("jokers", "twos"), [(("BJ", "LJ"), ("2C", "2D")), (("BJ",), ("2H",))])
def test_jokers_in_place_of_any_twos_are_read_from_the_cards_that_are_refused(ops, jokers, twos):
    class ShowsNoDeck(ReferenceAdapter):
        def hello(self, request):
            return super().hello(request) | {"ops": ops, "can": ["set_deal"] * ("play" in ops)}

    deck = {"deck.top_trumps": jokers, "deck.removed": twos}
    with Connection(AdapterSource(python=partial(ShowsNoDeck, DEFAULTS.varied(deck)))) as engine:
        assert read_table(engine, DEFAULTS).rules.differences(DEFAULTS) == deck


@pytest.mark.parametrize(
    "refuses", [lambda cards: cards[0][0] == "2", lambda cards: "2C" in cards or "BJ" in cards]
)
def test_refusals_that_no_deck_explains_bring_no_jokers(refuses):
    class Fussy(ReferenceAdapter):
        def hello(self, request):
            return super().hello(request) | {"ops": ["trick_winner"], "can": []}

        def trick_winner(self, request):
            if refuses(request["cards"]):
                raise Refused("no")
            return {"winner": 0}

    with Connection(AdapterSource(python=Fussy)) as engine:
        assert read_table(engine, DEFAULTS).rules.differences(DEFAULTS) == {}


def test_a_number_of_tricks_is_unknown_if_a_far_one_plays_the_same_game():
    """In a game of one hand, the side with under 3 tricks is the only one with under 11."""
    rules = load_ruleset("classic", {"end.hands": 1, "end.first_hand_min": 3})
    with Connection(AdapterSource(python=partial(ReferenceAdapter, rules))) as engine:
        reader = RuleReader(engine)
        reader.read()
    certainty = Certainty(rules.varied({"end.first_hand_min": 11}), reader.prober.known)
    assert "11 and 3 behave alike" in certainty.unknown()["end.first_hand_min"]


def test_departures_that_come_with_the_parent_are_told_and_a_target_is_known_to_the_grain():
    class Keeper(ReferenceAdapter):
        def hello(self, request):
            return super().hello(request) | {"ops": ["score"], "can": ["set_scores"]}

    rules = load_ruleset("relaxed", {"contract.overtrick_points": 0})
    detection = detect(Config(AdapterSource(python=partial(Keeper, rules))))
    assert "end.target" not in detection.reading.unknown
    notes = " ".join(detection_yaml(detection).replace("#", "").split())
    assert "Like relaxed, it differs from classic in" in notes
    assert "end.target=250" in notes
