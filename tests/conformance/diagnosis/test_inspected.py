"""The conditions of faults that are wrong under any ruleset, which come from the referee's inspections."""

import re
from itertools import chain

import pytest

from faults.catalogue import FAULTS
from faults.classic_engine import Engine, of_suit
from faults.measure import EIGHTH, run
from faults.mixtures import mixed


def the_finding(engine, **narrowing):
    (found,) = run(engine, **narrowing).findings
    return found


@pytest.mark.parametrize(
    ("name", "when"),
    [
        ("tricks/lead-passes-on-after-a-ruff", "a trick has just ended and the trick is trumped"),
        ("play/ace-of-hearts-stays-in-the-hand", "the card is AH"),
        ("at_the_table/crashes-on-a-hand-dealt-with-no-spade", "the fewest spades in any hand are 0"),
        ("first_drafts/dealer-wraps-to-seat-one", "the last dealer was West"),
    ],
)
def test_a_wrong_table_has_its_condition_and_a_right_case(name, when):
    found = the_finding(FAULTS[name].engine, shard=EIGHTH)
    assert found.condition.startswith("Wrong only when")
    assert f"{when} (" in found.condition
    assert found.nearest.endswith("Got the right state.")


def test_a_field_that_stays_wrong_is_said_to_be_counted_once_a_hand():
    found = the_finding(FAULTS["conduct/trick-is-shown-backwards"].engine, shard=EIGHTH)
    assert found.condition.endswith("Only the first wrong state of a hand is counted.")


def test_a_leak_says_who_sees_it_and_when():
    found = the_finding(
        FAULTS["conduct/west-sees-the-partners-hand-while-bidding"].engine, only=("deal", "hidden-cards")
    )
    assert found.condition.startswith("Wrong only when the bidding is under way and the seat is West (")
    assert found.nearest.endswith("Got no card of another seat.")


def test_a_deal_that_mostly_passes_rightly_is_not_said_to_be_always_wrong():
    engine = FAULTS["rare/bag-penalty-returns-before-the-deal-passes"].engine
    found = the_finding(engine)
    assert "a bag penalty was charged in the hand before (" in found.condition


@pytest.mark.parametrize(("viewer", "laid"), [(0, 1), (1, 2), (3, 0)])
def test_one_seats_view_at_one_turn_of_the_last_trick_is_looked_at(viewer, laid):
    def visible(self, seat):
        is_leaked = (seat, sum(self.tricks), len(self.trick)) == (viewer, 12, laid)
        return [*Engine.visible(self, seat), *(chain(*self.hands) if is_leaked else ())]

    assert (
        the_finding(mixed(visible=visible), only=("deal", "hidden-cards"), games=4).clause == "hidden-cards"
    )


@pytest.mark.parametrize("op", ["deal", "state"])
def test_a_crash_on_a_rare_deal_has_a_scenario_that_holds_the_cards(op):
    def breaks_on_a_hand_with_no_spade(self, request):
        reply = getattr(Engine, op)(self, request)
        if any(len(hand) == 13 and not of_suit(hand, "S") for hand in self.hands):
            raise ValueError("no spade")
        return reply

    found = the_finding(mixed(**{op: breaks_on_a_hand_with_no_spade}), shard=EIGHTH)
    assert " holds " in found.scenario
    assert "not seen to fail again" not in found.scenario


def test_a_seat_whose_turn_is_never_checked_is_one_fault():
    engine = FAULTS["rare/seat-zero-is-falsy-and-skips-the-test-of-the-turn"].engine
    report = run(engine, only=("bid-once", "turn-order"), games=4)
    assert ["the seat is North" in found.condition for found in report.findings] == [True]
    assert "passed" not in (report.clauses["bid-once"], report.clauses["turn-order"])


def test_a_fault_of_the_computer_player_has_its_condition():
    found = the_finding(FAULTS["unseen/player-crashes-on-wests-last-card"].engine, only=("fair-player",))
    assert "the seat is West and the trick is number 13 (" in found.condition


def test_a_crash_of_the_computer_player_tells_what_its_seat_holds_and_no_other():
    engine = FAULTS["unseen/player-crashes-with-only-spades-to-lead"].engine
    found = the_finding(engine, only=("fair-player",))
    (seat, cards), *others = re.findall(r"(\w+) holds (.+)", found.scenario)
    assert f"is to play for {seat}, holding {cards}." in found.summary
    assert ({card[1] for card in cards.split()}, others) == ({"S"}, [])
