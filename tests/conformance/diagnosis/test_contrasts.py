"""House rules that are measured by pairs of hands, since a fault spoils every score that shows them."""

from random import Random

import pytest

from faults.mixtures import mixed, told
from spades_conformance.generate.pairs import by_a_nils_tricks, by_carried_bags, by_overtricks
from spades_ref import load_ruleset

WHOLE = (1, 1)


@pytest.mark.parametrize(
    "fault",
    ["oddities/only-the-second-seats-bid-is-multiplied-by-ten", "practice/overtricks-are-one-too-many"],
)
def test_a_penalty_is_named_though_every_made_contract_is_wrong(fault):
    faults, house_rules = told(mixed(fault, penalty=70))
    assert (len(faults), house_rules) == (1, {"bags.penalty": 70})


def test_a_nil_is_seen_to_help_its_partner_though_the_contract_is_wrong():
    engine = mixed("practice/contract-is-the-first-seats-bid-twice", "nil/nil-tricks-help-the-partner")
    assert told(engine, WHOLE) == (["contract"], {"nil.failed_tricks": "help_partner"})


def test_a_penalty_that_varies_has_no_value():
    engine = mixed("at_the_sheet/penalty-costs-what-a-set-would", limit=7, penalty=70)
    assert told(engine, WHOLE) == (["bag-penalty"], {"bags.limit": 7})


@pytest.mark.parametrize(
    ("make", "step"),
    [(by_carried_bags, "start"), (by_overtricks, "all_takes"), (by_a_nils_tricks, "all_takes")],
)
def test_the_hands_of_a_pair_differ_in_one_step(make, step):
    pairs = [*make(load_ruleset(), Random(0))]
    assert {pair.side for pair in pairs} == {0, 1}
    assert all({each.kind for each in {*pair.other} - {*pair.one}} == {step} for pair in pairs)


def test_there_are_no_pairs_for_rules_that_a_table_lacks():
    assert not [*by_carried_bags(load_ruleset().varied({"bags.limit": None}), Random(0))]
    assert not [*by_a_nils_tricks(load_ruleset().varied({"bidding.zero": "plain"}), Random(0))]
