"""A finding's scenario is short, says all that its outcome rests on, and works as a saved test."""

from itertools import count

from click.testing import CliRunner

from faults.catalogue import FAULTS
from faults.measure import run
from faults.mixtures import mixed
from spades_conformance.cli import spadespec
from spades_conformance.diagnosis.simplify_steps import smaller
from spades_conformance.reports.text import render
from spades_conformance.scenarios.reader import parse_cases
from spades_ref import load_ruleset

RULES = load_ruleset()


def story_of(*steps):
    (case,) = parse_cases("\n".join(("Feature: x", "Scenario: x", *steps)), "x.feature", RULES)
    return case.story


def smallest(story):
    """What is left if every cut still shows the fault."""
    while cuts := [each for each in smaller(story, RULES, True) if each != story]:
        story = cuts[0]
    return story


def test_a_score_keeps_the_bids_and_tricks_of_its_own_side():
    story = story_of(
        "Given East-West have 100",
        "And North bids 2, East bids 3, South bids 4 and West bids 1",
        "When the tricks are 2, 5, 4, 2",
        "Then East-West score 43 for the hand",
    )
    bids, takes, _ = smallest(story)
    assert [(seat, offer.tricks) for seat, offer in bids.bids] == [(1, 3), (3, 1)]
    assert takes.takes == ((1, 5), (3, 2))


def test_a_spade_lead_keeps_the_hand_and_whether_spades_are_broken():
    story = story_of(
        "Given North bids 3",
        "And North holds 2H 9H AS",
        "And spades are not broken",
        "Then North may not play AS",
    )
    assert [step[0] for step in smallest(story)] == ["holds", "broken", "may_not_play"]


def test_the_trick_that_breaks_spades_is_kept():
    story = story_of(
        "Given North bids 3", "When North leads 2H and the others play 3H 4H AS", "Then spades are broken"
    )
    assert [step.kind for step in smallest(story)] == ["trick", "is_broken"]


def test_a_fault_that_needs_an_earlier_game_keeps_it():
    (found,) = run(FAULTS["conduct/bags-survive-into-a-new-game"].engine, shard=(1, 8)).findings
    assert found.clause == "fresh-start"
    assert "a new game starts" in found.scenario


def test_a_saved_scenario_fails_on_the_engine_and_passes_once_it_is_mended(tmp_path):
    def check(engine, *flags):
        return CliRunner().invoke(spadespec, ["check", "--class", f"faults.{engine}", *flags]).exit_code

    faulty = "contracts:ExactContractIsSet"
    assert check(faulty, "--shard", "1/8", "--save", str(tmp_path)) == 1
    assert len(list(tmp_path.glob("*.feature"))) == 1
    assert check(faulty, "--features", str(tmp_path)) == 1
    assert check("classic_engine:Engine", "--features", str(tmp_path)) == 0


def test_a_scenario_names_the_cards_that_its_fault_turns_on():
    def holder_of_the_two_of_clubs(self):
        return next(seat for seat, hand in enumerate(self.hands) if "2C" in hand)

    (found,) = run(mixed(first_leader=holder_of_the_two_of_clubs), shard=(1, 4)).findings
    assert "only when the seat that should move does not hold 2C" in found.condition
    assert " 2C " in found.scenario


def test_the_text_says_when_a_scenario_did_not_fail_again():
    scored = count()
    engine = mixed(total=lambda self, score, points: score + points + (next(scored) == 200))
    assert "It was not seen to fail again by itself." in render([run(engine, shard=(1, 4))])
