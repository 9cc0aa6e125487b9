"""The search for the circumstances that set wrong claims apart from right ones."""

from itertools import product

from spades_conformance.diagnosis.claims import Claim
from spades_conformance.diagnosis.conditions import ClaimTable, members
from spades_conformance.diagnosis.parts import parts_of

BELOW, BAGS, SIDE = ("the total is{not} below zero", ""), ("the bags are {}", ""), ("the side is {}", "")


def condition(is_wrong):
    cases = product((True, False), range(10), "ABC")
    claims = [Claim(None, (), is_wrong(*case), (), dict(zip((BELOW, BAGS, SIDE), case))) for case in cases]
    table = ClaimTable(claims)
    found = table.condition_for(next(members(table.wrong)), table.wrong)
    assert found.held == table.wrong
    return {*map(str, found.condition)}


def test_only_the_circumstances_that_matter_are_named():
    assert condition(lambda below, bags, side: below) == {"the total is below zero"}
    assert condition(lambda below, bags, side: side == "B" and not below) == {
        "the side is B",
        "the total is not below zero",
    }


def test_a_number_is_given_as_a_bound_or_exactly():
    assert condition(lambda below, bags, side: bags >= 7) == {"the bags are 7 or more"}
    assert condition(lambda below, bags, side: bags == 4) == {"the bags are 4"}


def test_all_but_one_of_a_few_names_is_one_test():
    assert condition(lambda below, bags, side: side != "B") == {"the side is not B"}


def test_a_fault_in_every_case_has_no_condition():
    assert condition(lambda *case: True) == set()


def test_a_few_claims_beside_many_are_covered_by_the_one_condition_that_holds_of_all():
    # One test fits all but a few of the wrong claims, and would leave those to a second condition.
    cases = [(True, 0, "A")] * 90 + [(True, 0, "B")] * 9 + [(False, 0, "B"), (True, 1, "B")] * 30
    claims = [
        Claim(None, (), case[:2] == (True, 0), ("deck",), dict(zip((BELOW, BAGS, SIDE), case)))
        for case in cases
    ]
    (part,) = parts_of(ClaimTable(claims))
    assert {*map(str, part.condition)} == {"the total is below zero", "the bags are 0"}
