"""The shipped features cover the rules, and are true of the reference."""

from dataclasses import replace
from itertools import permutations
from pathlib import Path

import pytest

from spades_conformance.runner.on_reference import try_on_reference
from spades_conformance.scenarios.reader import ID_TAG, parse_cases, shipped_cases
from spades_conformance.scenarios.vocabulary import turned
from spades_conformance.staging.errors import Impossible, Unstageable
from spades_ref import load_ruleset, shipped_rulesets
from spades_ref.ruleset_files.clashes import clashes
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS

CASES = shipped_cases()
RELEASED = Path(__file__).with_name("released_case_ids.txt")


def test_every_clause_is_what_some_scenario_is_about():
    assert set(clauses()) - {case.tags[0] for case in CASES} == set()


def test_every_scenario_has_a_clause_in_force_an_id_and_no_other_tag():
    for case in CASES:
        assert case.clauses, case.place
        assert case.tags[:-1] == case.clauses, case.place
        assert case.tags[-1].startswith(ID_TAG), case.place
        assert clauses()[case.clauses[0]].in_force(case.home), case.place


def test_every_scenario_names_its_ruleset_and_every_ruleset_is_named():
    assert {case.story[0].kind for case in CASES} == {"ruleset"}
    assert {case.story[0].word for case in CASES} == set(shipped_rulesets())


def test_case_ids_stay():
    """Known failures name these ids. List a new one in the file, and never take one out."""
    assert sorted(case.id for case in CASES) == RELEASED.read_text().split()


@pytest.mark.parametrize("file", sorted({case.place.file for case in CASES}))
def test_every_position_arises_and_every_value_holds_from_other_seats(file, pytestconfig):
    """Each case is run as written and from one other seat, or with --whole from all."""
    for number, case in enumerate(case for case in CASES if case.place.file == file):
        seats = case.home.players
        for places in range(seats) if pytestconfig.getoption("whole") else (0, 1 + number % (seats - 1)):
            moved = replace(case, story=turned(case.story, places, case.home))
            assert try_on_reference(moved) is None, f"{case.place}, turned by {places}"


@pytest.mark.parametrize(
    "position",
    [
        "North-South have 480 with 9 bags",
        "North-South have 500",
        "North holds AS KS\n And East holds AS QS",
        "North holds BJ",
        "North bids 14",
        "the tricks are 4, 4, 4, 4",
        "East holds 9H 4D\n And North leads 5H\n And East plays 4D",
        "West deals\n And North holds AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2H\n And North leads AS",
    ],
)
def test_a_position_that_cannot_arise_is_caught(position):
    text = f"Feature: x\n Scenario: x\n Given {position}\n Then no rule is broken"
    (case,) = parse_cases(text, "x.feature", load_ruleset())
    with pytest.raises(Unstageable):
        try_on_reference(case)


def fails_under(case, name, value):
    rules = case.home.varied({name: value})
    if name == "table.players" and not case.home.partners:
        rules = rules.varied({"table.sides": value})
    if clashes(rules):
        return False
    try:
        return " Expected " in (try_on_reference(replace(case, shipped=False), rules) or "")
    except Impossible:  # the scenario has a move that is illegal there
        return True
    except Unstageable:
        return False


def is_told(option, values, other):
    """Whether some scenario holds under one of these values, and fails under the other."""
    cases = [case for case in CASES if case.home[option.name] in values]
    cases.sort(key=lambda case: option.clause not in case.clauses)
    return any(fails_under(case, option.name, other) for case in cases)


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_every_value_of_an_option_is_told_from_the_others(option):
    if option.type == "boolean":
        pairs = permutations((True, False))
    elif option.type == "string":
        pairs = permutations(option.choices, 2)
    elif option.choices:
        lists = [(choice,) for choice in option.choices]
        pairs = [*permutations(lists, 2), *[(value, ()) for value in lists]]
    else:
        assert is_told(option, {case.home[option.name] for case in CASES} - {option.default}, option.default)
        return
    assert [(value, other) for value, other in pairs if not is_told(option, [value], other)] == []
