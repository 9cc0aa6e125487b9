"""A user's features: their literals stand, and one that was not run has not passed."""

import pytest

import shape_faults as faults
from faults.measure import run as check
from faults.mixtures import mixed
from shapes import SCORE_KEEPER, SHAPES, TABLE, blamed, passed, run
from spades_ref import InputError

BAGS = """
    Given North-South have 248 with 8 bags
    And North bids 2 and South bids 3
    When North takes 4 tricks and South takes 4
    Then North-South have 201 with 1 bag
"""
FOLLOWING = """
    Given East holds 9H 2S
    When North leads 5H
    Then East may play only 9H
"""
FIRST_TRICK = """
    Given West deals
    When North leads AH and the others play 3H 4H 2H
    Then North wins the trick
"""


@pytest.fixture
def feature(tmp_path):
    def write(steps, tag=""):
        path = tmp_path / "own.feature"
        path.write_text(f"Feature: Ours\n  {tag}\n  Scenario: One{steps}", encoding="utf-8")
        return (path,)

    return write


@pytest.mark.parametrize(
    "name", ["score keeper from zero", "no starting score", "fixed dealer", "shuffles", "closed box"]
)
def test_a_score_is_held_to_its_literal_by_any_route(name, feature):
    right = run(SHAPES[name], strict=True, features=feature(BAGS, "@bag-penalty"))
    assert (right.verdict, right.not_run, passed(right)) == ("conforms", {}, {"bag-penalty"})
    wrong = run(SHAPES[name], strict=True, features=feature(BAGS.replace("201", "301"), "@bag-penalty"))
    assert (wrong.exit_code, wrong.scenarios[0].status) == (1, "mistaken")


def test_a_scenario_that_the_reference_fails_too_blames_no_clause(feature):
    report = run(TABLE, strict=True, features=feature(BAGS.replace("201", "301"), "@bag-penalty"))
    assert (report.findings, report.clauses["bag-penalty"]) == ([], "unchecked")
    assert "own.feature:7: the scenario is mistaken" in report.gates[0]
    assert "-100 bag penalty" in report.gates[0]
    report = run(TABLE, faults.TrumpsAtWill, strict=True, features=feature(FOLLOWING, "@follow-suit"))
    assert (blamed(report), report.notes) == (["follow-suit"], [])


def test_a_literal_stands_even_where_the_rules_say_otherwise(feature):
    steps = FOLLOWING.replace("only 9H", "only 9H 2S")
    assert blamed(run(TABLE, faults.TrumpsAtWill, strict=True, features=feature(steps, "@follow-suit"))) == []
    assert run(TABLE, strict=True, features=feature(steps, "@follow-suit")).scenarios[0].status == "mistaken"


@pytest.mark.parametrize(
    ("shape", "steps", "why"),
    [
        (SCORE_KEEPER, FOLLOWING, "no op"),
        (SHAPES["shuffles"], FOLLOWING, "shuffles for itself"),
        (SHAPES["mute"], FOLLOWING, "does not show"),
        (SHAPES["turn alone"], BAGS, "does not show"),
        (SHAPES["turn and scores"], BAGS, "does not show"),
        (SCORE_KEEPER, BAGS + "    And no further move is taken\n", "does not show"),
    ],
)
def test_a_case_that_cannot_be_run_is_not_passed(shape, steps, why, feature):
    report = run(shape, strict=True, features=feature(steps))
    assert (report.verdict, passed(report), report.cases) == ("unchecked", set(), {"unsupported": 1})
    assert why in next(iter(report.not_run.values()))


def test_a_case_whose_set_up_meets_a_fault_is_blocked_by_it(feature):
    report = run(TABLE, faults.WrongFirstLeader, strict=True, features=feature(FIRST_TRICK, "@led-suit-wins"))
    assert blamed(report) == ["first-lead"]
    assert report.clauses["led-suit-wins"] == "unchecked"


@pytest.mark.parametrize("name", ["no dealer", "fixed dealer", "unseeded dealer"])
def test_a_scenario_is_turned_to_fit_the_engines_dealer(name, feature):
    steps = FIRST_TRICK.replace("West", "North").replace("North leads", "East leads")
    assert run(SHAPES[name], strict=True, features=feature(steps)).scenarios[0].status == "mistaken"
    report = run(SHAPES[name], strict=True, features=feature(steps.replace("North wins", "East wins")))
    assert (report.verdict, report.not_run) == ("conforms", {})


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        (BAGS.replace("248", "480"), "no game reaches 480 with 8 bags"),
        (BAGS.replace("takes 4 tricks", "takes 10 tricks"), "do not add up"),
        (FOLLOWING.replace("5H", "9H"), "9H is named more often"),
    ],
)
def test_an_impossible_position_is_bad_input(steps, cause, feature):
    with pytest.raises(InputError, match=rf"own\.feature:\d+.*{cause}"):
        run(TABLE, features=feature(steps))


def test_a_wrong_score_is_reported_though_the_ending_after_it_is_wrong_too(feature):
    steps = """
        Given North bids nil and South bids nil
        When North takes 1 trick and South takes 2
        Then North-South score -197 for the hand
    """
    engine = mixed(nil_bags=lambda self, nils, made: (0, 0), at_floor=lambda self, side: False)
    (found,) = check(engine, features=feature(steps)).findings
    assert (found.clause, found.got) == ("nil-bags", "-200 with 0 bags")


def test_an_untagged_scenario_is_blamed_on_the_clause_that_its_failed_step_is_about(feature):
    steps = """
    Given spades are not broken
    When North leads 2S and the others play 3H 4D AD
    Then spades are broken
"""
    engine = mixed(breaks=lambda self, card: card[1] == "S" and len(self.trick) > 1)
    report = check(engine, features=feature(steps), settings=(("play.broken_by", "any_spade"),))
    assert [found.clause for found in report.findings] == ["spades-broken"]
