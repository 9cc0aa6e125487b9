"""Engines with several faults and house rules at once: each is told once, and nothing else is."""

import pytest

from faults.catalogue import FAULTS
from faults.classic_engine import Engine, questioned
from faults.measure import run


def mixed(*names, **members):
    return type("Mixture", tuple(FAULTS[name].engine for name in names) or (Engine,), members)


def told(engine):
    report = run(questioned(engine), shard=(1, 2))
    return [found.clause for found in report.findings if not found.house_rule], report.house_rules


def on_exactly_ten(self, carried, new):
    return (self.penalty, 0) if carried + new == 10 else (0, carried + new)


@pytest.mark.parametrize(
    ("engine", "faults", "house_rules"),
    [
        (mixed(nil=60, bag_penalty=on_exactly_ten), ["bag-penalty"], {"nil.points": 60}),
        (mixed("ending/tests-the-totals-before-the-hand", floor=-150), ["target"], {"end.floor": -150}),
        (mixed("bags/bags-do-not-add-up", penalty=50), ["bag-penalty"], {"bags.penalty": 50}),
        (mixed(target=501), ["target"], {}),
        (mixed(set=lambda self, contract, taken: (-10 * taken, 0)), ["contract-set"], {}),
        (
            mixed("nil/failed-nil-costs-a-hundred-a-trick", nil_bags=lambda self, nils, made: (0, 0)),
            ["nil-failed"],
            {"nil.failed_tricks": "ignored"},
        ),
        (
            mixed("nil/nil-tricks-help-the-partner", nil=50),
            [],
            {"nil.points": 50, "nil.failed_tricks": "help_partner"},
        ),
        (
            mixed("contracts/total-is-the-last-hand", limit=7, penalty=50),
            ["running-total"],
            {"bags.limit": 7, "bags.penalty": 50},
        ),
        (
            mixed("contracts/set-keeps-a-point-a-trick", "nil/nil-tricks-help-the-partner"),
            ["contract-set"],
            {"nil.failed_tricks": "help_partner"},
        ),
        (mixed("bags/east-west-pay-no-penalty", penalty=50), ["bag-penalty"], {"bags.penalty": 50}),
        (
            mixed("contracts/seven-scores-sixty", target=420, floor=-100),
            ["contract-made"],
            {"end.target": 420, "end.floor": -100},
        ),
    ],
    ids=[
        "a number beside a fault",
        "a limit behind a fault that spoils every ending",
        "a number of a rule that is misapplied",
        "a limit that is out by one",
        "a fault that a big bid would imitate",
        "a variant whose every case a fault spoils",
        "a variant whose every case another house rule changes",
        "two numbers of one rule behind a fault that spoils most scores",
        "a variant whose errors are unlike those of the fault around it",
        "a fault that switching the rule off would imitate",
        "two limits that each end the same game",
    ],
)
def test_each_fault_and_house_rule_is_told_once(engine, faults, house_rules):
    assert told(engine) == (faults, house_rules)


def test_an_engine_whose_finished_game_stays_over_still_shows_its_house_rule():
    report = run(mixed("conduct/finished-game-stays-over", target=300), only=("target",))
    assert [found.clause for found in report.findings if not found.house_rule] == ["fresh-start"]
    assert report.house_rules == {"end.target": 300}


def test_a_finding_says_when_it_happens_and_gives_a_case_that_is_right():
    (found,) = run(questioned(mixed("contracts/seven-scores-sixty")), shard=(1, 2)).findings
    assert found.condition.startswith("Wrong only when the contract is 7 and the contract is not set (")
    assert "; 0 of " in found.condition
    assert found.nearest.startswith(("North-South have", "East-West have"))


def test_a_hand_that_wins_at_once_need_not_be_scored():
    class Moon(mixed("nil/nil-tricks-help-the-partner", at_floor=lambda self, side: False)):
        def shooter(self):
            totals = [(sum(self.bids[side::2]), sum(self.tricks[side::2])) for side in (0, 1)]
            return totals.index((13, 13)) if (13, 13) in totals else None

        def made(self, contract, taken):
            return 10 * contract + taken - contract + 50 * (contract >= 10), taken - contract

        def score_hand(self):
            if self.shooter() is None:
                super().score_hand()

        def ending(self):
            return super().ending() if self.shooter() is None else (True, self.shooter())

    house_rules = {"nil.failed_tricks": "help_partner", "boston.wins": True, "end.floor": None}
    assert told(Moon) == ([], house_rules | {"big_bid.from": 10, "big_bid.bonus": 50})
