"""Made-up cases come out as they were meant, under rules that make that hard."""

from collections import Counter
from functools import partial
from random import Random

import pytest

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.generate.tricks import trick_stories
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.runner.on_reference import try_on_reference
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.building import start_steps
from spades_conformance.scenarios.reader import parse_cases
from spades_conformance.scenarios.story import Case, Step
from spades_conformance.staging.plan import plan_story
from spades_conformance.staging.starts import starting_standing
from spades_ref import load_ruleset


def outcomes(rules, stories):
    with Connection(AdapterSource(python=partial(ReferenceAdapter, rules))) as engine:
        session = Session(engine, rules)
        return Counter(session.run(Case(f"case/{n}", story)).status for n, story in enumerate(stories))


def test_nearly_every_trick_of_the_sweep_is_reached_where_a_void_must_trump():
    rules = load_ruleset("call-break")
    counts = outcomes(rules, trick_stories(rules, Random(0), every=False))
    assert counts["passed"] >= 0.98 * counts.total()


def test_spades_stay_unbroken_late_in_a_hand_of_two_packs():
    story = (
        Step("holds", 1, cards=("3C", "QC", "AC", "5S", "9S")),
        Step("broken", flag=False),
        Step("try_plays", 1),
    )
    assert outcomes(load_ruleset("classic", {"deck.packs": 2}), [story]) == {"passed": 1}


@pytest.mark.parametrize("bids", ["1, 1, 1, 1", "3, 3, 3, 3"])
def test_a_later_hand_may_name_its_dealer_whether_or_not_the_first_is_thrown_in(bids):
    text = f"""Feature: x
      Scenario: y
        Given the house rule bidding.total_min is 10
        When the bids are {bids}
        And the next hand is dealt
        And East deals
        Then it is South's turn"""
    (case,) = parse_cases(text, "x.feature", load_ruleset())
    assert try_on_reference(case) is None


@pytest.mark.parametrize(
    ("house", "score", "kind"),
    [
        ({}, 40, "start_score"),
        # Eight penalties and their 56 overtricks leave a 6 at the end with no bags, as six bags alone would.
        ({"bags.limit": 7, "bags.penalty": 70}, 146, "start"),
    ],
)
def test_a_start_with_no_bags_is_staged_with_none(house, score, kind):
    rules = load_ruleset("classic", house)
    story = start_steps(rules, (score, 0), (0, 0))
    start = starting_standing(rules, plan_story(story, rules)[0].starts, adapt=False)
    assert ([item.kind for item in story], start.scores, start.bags) == ([kind], (score, 0), (0, 0))
