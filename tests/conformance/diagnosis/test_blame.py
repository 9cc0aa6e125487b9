"""A fault is put under the clause that its condition points to, and the condition is the true one."""

import pytest

from faults.catalogue import FAULTS
from faults.classic_engine import questioned
from faults.house import Spoilt
from faults.measure import EIGHTH, run
from faults.mixtures import mixed, told


@pytest.mark.parametrize(
    ("name", "clause"),
    [
        ("rare/made-nil-is-paid-only-up-to-the-target", "nil-made"),
        ("rare/penalty-takes-one-bag-too-many-from-east-west", "bags-carry"),
        ("amateur/target-is-tested-on-a-rounded-total", "target"),
        ("misapplied/penalty-clears-both-sides-bags", "bag-penalty"),
    ],
)
def test_a_fault_is_one_finding_under_its_own_clause(name, clause):
    assert told(FAULTS[name].engine) == ([clause], {})


def test_a_wrong_total_that_no_slip_gives_is_not_put_under_the_contract():
    engine = mixed("rare/total-is-summed-from-the-last-six-hands", target=250, floor=-150)
    assert told(engine, shard=(1, 1)) == (["running-total"], {"end.target": 250, "end.floor": -150})


def test_a_rare_fault_in_the_sets_does_not_hide_a_house_rule_on_them():
    engine = mixed("rare/contract-overflows-its-four-bits", set=lambda self, contract, taken: (0, 0))
    assert told(engine, shard=(1, 1)) == (["contract-set"], {"contract.set": "zero"})


@pytest.mark.parametrize(
    ("name", "condition"),
    [
        ("amateur/contract-is-twice-the-average-bid-rounded-down", "the contract is odd"),
        ("amateur/diamond-lead-cannot-be-trumped", "the trick is trumped and the suit led is diamonds"),
        ("tricks/lowest-spade-wins", "the spades in the trick are 2 or more"),
    ],
)
def test_the_condition_is_the_one_in_the_engines_code(name, condition):
    (found,) = run(questioned(FAULTS[name].engine), shard=(1, 2)).findings
    assert found.condition.startswith(f"Wrong only when {condition} (")


def test_a_winner_that_is_picked_by_the_last_hand_is_told_by_that_hand():
    (found,) = run(
        questioned(FAULTS["typos/side-with-the-better-last-hand-wins"].engine), shard=(1, 2)
    ).findings
    assert "the game ends and the side ahead does not have the best score for the hand (" in found.condition


def test_following_the_card_before_is_one_fault_though_it_errs_in_three_ways():
    (found,) = run(FAULTS["play/follows-the-previous-card"].engine, shard=EIGHTH).findings
    assert (found.clause, "the last card's suit" in found.condition) == ("follow-suit", True)


def test_a_joker_that_need_not_follow_spades_is_put_under_the_clause_that_makes_it_one():
    class KeepsItsJoker(Spoilt):
        plays = "jokers"

        def state(self, request):
            state = super().state(request)
            if state.get("phase") == "play" and {*state["legal"]} <= {"BJ", "LJ"} and state["trick"]:
                state["legal"] = state["hands"][state["turn"]]
            return state

    assert run(KeepsItsJoker, "jokers", only=("top-trumps",)).clauses["top-trumps"] == "failed"
