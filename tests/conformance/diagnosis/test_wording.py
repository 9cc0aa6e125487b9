"""The condition that a finding states."""

import pytest

from faults.catalogue import FAULTS
from faults.classic_engine import questioned
from faults.measure import EIGHTH, run
from faults.mixtures import mixed


@pytest.mark.parametrize(
    ("name", "condition"),
    [
        ("play/nil-bidder-need-not-follow", "the seat has bid nil"),
        ("misapplied/one-side-card-counts-as-only-spades", "the seat's cards that are not spades are 1"),
        ("at_the_table/forced-spade-lead-must-be-the-lowest-spade", "not the seat's lowest of its suit"),
        ("typos/hearts-are-trumps-too", "hearts are discarded"),
        ("at_the_table/cards-after-a-discard-are-not-looked-at", "a card is discarded before the best card"),
    ],
)
def test_a_fault_in_the_play_is_told_by_what_it_turns_on(name, condition):
    (found,) = run(FAULTS[name].engine, shard=EIGHTH).findings
    assert found.condition.startswith("Wrong only when")
    assert f"{condition} (" in found.condition


def test_a_condition_that_leaves_out_most_of_the_fault_is_not_stated():
    engine = FAULTS["at_the_table/winners-place-is-read-from-a-sorted-copy-of-the-trick"].engine
    (found,) = run(engine, shard=EIGHTH).findings
    assert "No one condition sets those apart" in found.condition


def test_a_number_that_few_cases_share_is_said_to_be_in_doubt():
    engine = mixed(total=lambda self, score, points: score + points + 7 * (score == -133))
    (found,) = run(questioned(engine), shard=(1, 2)).findings
    assert found.condition.endswith("So few cases may share a number by chance.")


def test_what_holds_of_none_is_not_said_of_one():
    (found,) = run(questioned(mixed(is_made=lambda self, contract, taken: taken > contract))).findings
    assert found.condition.startswith("Wrong only when at most one partner bids nil and the overtricks are 0")


def test_a_fault_with_few_cases_is_not_said_to_have_no_condition():
    engine = mixed(champion=lambda self: int(self.scores[1] > self.scores[0] or self.scores == [501, 500]))
    (found,) = run(questioned(engine), only=("higher-wins",)).findings
    assert "That is too few to show when" in found.condition


def test_the_last_trump_winning_is_one_fault_with_one_condition():
    (found,) = run(questioned(mixed("practice/last-trump-wins")), shard=(1, 1)).findings
    assert "when the trick is trumped and the best card is not the last of its suit (" in found.condition


def test_a_test_of_broken_spades_that_is_turned_round_is_one_fault():
    report = run(mixed("practice/spades-may-be-led-only-until-broken"), shard=EIGHTH)
    assert [found.clause for found in report.findings] == ["spade-lead"]


def test_a_handful_of_scores_gives_no_condition_and_no_house_rule():
    engine = mixed(
        "oddities/crashes-when-nobody-follows-the-lead",  # so that few hands are scored
        "misapplied/failed-nil-is-paid-to-the-opponents",
        "contracts/contract-over-thirteen-counts-as-thirteen",
        set=lambda self, contract, taken: (10 * (taken - contract), 0),
        nil=125,
    )
    report = run(engine)
    (found,) = (each for each in report.findings if each.clause != "trump-wins")
    assert "too few to show when" in found.condition
    assert not report.house_rules


def test_many_cases_with_no_condition_are_not_said_to_be_few():
    engine = mixed(total=lambda self, score, points: score + points + 7 * (hash((score, points)) % 3 == 0))
    (found,) = run(questioned(engine), shard=EIGHTH).findings
    assert "No one condition sets those apart" in found.condition
