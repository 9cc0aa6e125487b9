"""What is passed and what is named, where an engine shows little or a fault hides the rest."""

from faults.classic_engine import NORTH, Engine, questioned
from faults.measure import run
from faults.mixtures import mixed, told
from spades_conformance.diagnosis.candidates import is_usual
from spades_conformance.facts.turns import Breaking
from spades_ref import load_ruleset


def test_no_rule_on_tricks_passes_if_one_seat_always_leads_and_no_tricks_are_shown():
    report = run(mixed(next_leader=lambda self, taker: NORTH, hides=("tricks",)), shard=(1, 4))
    assert [found.clause for found in report.findings] == ["winner-leads"]
    assert {report.clauses[each] for each in ("trump-wins", "led-suit-wins", "deck")} == {"unchecked"}


def test_the_bags_left_by_a_penalty_do_not_pass_if_no_bags_are_carried():
    engine = mixed(bag_penalty=lambda self, carried, new: Engine.bag_penalty(self, 0, new))
    report = run(questioned(engine), shard=(1, 2))
    assert [found.clause for found in report.findings] == ["bag-penalty"]
    assert report.clauses["bags-carry"] == "unchecked"


def test_no_floor_is_named_where_only_a_bag_penalty_loses_points():
    engine = mixed(set=lambda self, contract, taken: (0, 0), at_floor=lambda self, side: False)
    settings = (("bidding.zero", "illegal"), ("contract.set", "zero"))
    assert run(questioned(engine), settings=settings).house_rules == {"end.floor": None}


def test_no_bag_limit_is_named_beside_a_fault_that_needs_an_overtrick():
    class NilIsLostByAnOvertrick(Engine):
        hides = ("bags",)

        def bag_penalty(self, carried, new):
            return 0, 0

        def nil_value(self, seat):
            partner = (seat + 2) % 4
            is_over = self.tricks[partner] > self.bids[partner]
            return 0 if is_over and not self.tricks[seat] else super().nil_value(seat)

    assert told(NilIsLostByAnOvertrick) == (["nil-made"], {"bags.limit": None})


def test_an_overtrick_is_seldom_worth_a_large_number_that_is_not_round():
    values = [value for value in (-10, -9, -1, 2, 7, 10) if is_usual("contract.overtrick_points", value)]
    assert values == [-10, -1, 2, 10]


def test_breaking_is_not_judged_while_one_seat_leads_spades_that_nobody_can_follow():
    rules = load_ruleset().varied({"play.broken_by": "any_spade"})
    alone, followed = (
        Breaking(False, NORTH, (("AS", "2H", "3H", last),), False).judge(rules) for last in ("4H", "4S")
    )
    assert (alone.ok, alone.decided, followed.ok) == (True, (), False)


NO_SCORE = {"hides": ("scores", "bags", "over", "winner"), "ending": lambda self: (False, None)}


def test_an_engine_that_keeps_no_score_is_not_faulted_for_dealing_on():
    report = run(mixed(**NO_SCORE, can=("set_deal", "set_dealer", "refuse")), shard=(1, 4))
    assert report.findings == []
    assert {report.clauses[each] for each in ("target", "floor", "tie", "game-over")} == {"unchecked"}


def test_no_rule_of_scoring_is_read_from_endings_alone():
    engine = mixed(**NO_SCORE | {"hides": ("scores", "bags")}, can=("set_deal", "set_dealer", "refuse"))
    report = run(engine, shard=(1, 2))
    assert report.findings
    assert all(name.startswith("end.") for name in report.house_rules)
