"""A fault is not read as a rule, and leaves the reading of the other rules alone."""

from functools import partial
from itertools import count
from random import Random

import pytest

from faults.catalogue import FAULTS
from faults.classic_engine import Engine, questioned
from faults.house_engine import with_house_rules
from faults.mixtures import mixed
from random_rulesets import random_ruleset
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.diagnosis.read_rules import RuleReader
from spades_conformance.diagnosis.table_shape import read_table
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.source import AdapterSource
from spades_ref import load_ruleset
from spades_ref.cards import PACK

SCORING = ("nil.points", "bags.limit", "bags.penalty", "end.target")


def read(adapter):
    with Connection(AdapterSource(python=adapter)) as engine:
        return RuleReader(engine).read()


@pytest.mark.parametrize(
    ("name", "imitation"),
    [
        ("contracts/set-costs-a-hundred-at-most", "big_bid.from"),
        ("contracts/contract-is-the-higher-bid", "bidding.form"),
        ("nil/second-nil-is-not-scored", "nil.both"),
        ("tricks/lowest-spade-wins", "deck.top_trumps"),
    ],
)
def test_a_value_that_imitates_a_fault_is_unknown_and_the_house_rules_are_still_read(name, imitation):
    engine, house = with_house_rules(FAULTS[name])
    reading = read(questioned(engine))
    assert reading.values == {option: value for option, value in house.items() if option in SCORING}
    assert reading.values.keys().isdisjoint(reading.unknown)
    assert reading.unknown[imitation] == "a fault hides it"


def test_a_target_that_must_be_hit_exactly_is_not_read_as_another():
    engine, house = with_house_rules(FAULTS["ending/target-must-be-hit-exactly"])
    assert read(questioned(engine)).values == {option: house[option] for option in house if option in SCORING}


def test_a_number_stands_though_its_own_rule_is_misapplied():
    engine, _ = with_house_rules(FAULTS["bags/set-wipes-the-bags"])
    reading = read(questioned(engine))
    assert (reading.values["bags.limit"], reading.values["bags.penalty"]) == (7, 70)
    assert "bags.limit" not in reading.unknown


def test_every_point_doubled_is_a_fault_and_some_of_them_are_rules():
    reading = read(questioned(FAULTS["contracts/hand-is-added-twice"].engine))
    assert reading.values == {}

    class HighStakes(Engine):
        def made(self, contract, taken):
            return 20 * contract + taken - contract, taken - contract

        def set(self, contract, taken):
            return -20 * contract, 0

    assert read(questioned(HighStakes)).values == {"contract.points": 20}


def test_a_long_list_of_top_trumps_is_a_rule_unless_it_reorders_the_spades():
    class TrickJudge(ReferenceAdapter):
        def hello(self, request):
            return super().hello(request) | {"ops": ["trick_winner"], "can": []}

    house = {"deck.top_trumps": ("3H", "3D", "3C", "2H", "2D", "2C", "2S")}
    assert read(partial(TrickJudge, load_ruleset().varied(house))).values == house


def test_a_rule_that_was_refuted_with_a_false_number_is_read_with_its_true_one():
    # A first-hand minimum of 11 ends most games after one hand, so it is fitted before the number of hands.
    rules = random_ruleset(19)
    assert (rules["end.hands"], rules["end.first_hand_min"]) == (1, 3)
    values = read(partial(ReferenceAdapter, rules)).values
    assert (values["end.hands"], values["end.first_hand_min"]) == (1, 3)


def test_what_one_game_leaves_to_the_next_is_no_rule():
    reading = read(FAULTS["conduct/second-game-has-no-nil"].engine)
    assert reading.values == {}
    assert reading.unknown["nil.points"] == "a fault hides it"


def test_a_card_that_a_repeat_keeps_out_of_every_deal_is_not_taken_for_a_removed_one():
    with Connection(AdapterSource(python=FAULTS["deal/shuffle-repeats-a-card"].engine)) as engine:
        rules, seen = read_table(engine, load_ruleset())
    assert rules["deck.removed"] == ()
    assert "deck.removed" not in seen


class PlaysOneHand(Engine):
    def ending(self):
        return True, self.champion()


def test_an_ending_that_the_first_game_lacks_is_no_rule():
    class CutsLaterGamesShort(PlaysOneHand):
        def ending(self):
            return (False, None) if self.games == 1 else super().ending()

    assert read(questioned(PlaysOneHand)).values == {"end.hands": 1}
    assert "end.hands" not in read(questioned(CutsLaterGamesShort)).values


@pytest.mark.parametrize(
    ("settings", "has_a_clock"),
    [({}, False), ({"end.minutes": 30}, True), ({"end.minutes": 30, "end.min_hands": 3}, True)],
)
def test_a_clock_is_seen_if_calling_time_ends_a_game(settings, has_a_clock):
    with Connection(
        AdapterSource(python=lambda: ReferenceAdapter(load_ruleset("classic", settings)))
    ) as engine:
        assert RuleReader(engine).prober.has_a_clock(load_ruleset()) == has_a_clock


def test_a_value_that_only_spoilt_cases_show_is_given_as_known():
    members = {
        "counted": lambda self, seats, nils: Engine.counted(self, seats, ()),
        "nil_bags": lambda *_: (0, 0),
    }
    reading = read(
        questioned(mixed(**members, nil_value=lambda self, seat: 100 - 30 * bool(self.tricks[seat])))
    )
    assert reading.values["nil.failed_tricks"] == "help_partner"
    assert "nil.failed_tricks" not in reading.unknown
    assert reading.evidence["nil.failed_tricks"].startswith("a fault spoils each case")


class ShowsNoStock(ReferenceAdapter):
    """It deals two hands of 13 from a whole deck, and sets the rest aside."""

    def state(self, request):
        cards = Random(next(self.deals)).sample(PACK, 26)
        return {"turn": 0, "scores": [0, 0], "hands": [cards[:13], cards[13:]]}

    deals = count()


def test_a_draw_is_not_known_from_half_a_deck_alone():
    with Connection(AdapterSource(python=partial(ShowsNoStock, load_ruleset("two-player")))) as engine:
        shape = read_table(engine, load_ruleset())
    assert (shape.rules.players, "deal.method" in shape.evidence) == (2, False)
