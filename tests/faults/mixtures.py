"""Engines with three faults of the catalogue and two house rules, and how well a report tells them."""

from itertools import permutations
from random import Random
from typing import NamedTuple

from faults.catalogue import FAULTS
from faults.classic_engine import Engine, questioned
from faults.entry import Fault
from faults.measure import run
from spades_ref import load_ruleset
from spades_ref.rulesets.clauses import clauses

FAULT_COUNT, HOUSE_RULE_COUNT = 3, 2
# No hand is ever scored under these, so no suite could see the rest of the mixture.
STOP_EVERY_HAND = ("tricks/hand-ends-after-twelve-tricks", "crashes/crashes-on-every-trick")


def _numbers(option, attribute, *values):
    return [({option: value}, {attribute: value}) for value in values]


def _entry(name):
    fault = FAULTS[name]
    return fault.house_rule, {"mixin": fault.engine}


# Each is its options, and the members of the engine that it replaces.
HOUSE_RULES = [
    *_numbers("nil.points", "nil", 50, 60, 125),
    *_numbers("bags.limit", "limit", 5, 7),
    *_numbers("bags.penalty", "penalty", 50, 70),
    *_numbers("end.target", "target", 250, 300, 420, 750),
    *_numbers("end.floor", "floor", -100, -150, -330),
    ({"end.floor": None}, {"at_floor": lambda self, side: False}),
    ({"contract.set": "zero"}, {"set": lambda self, contract, taken: (0, 0)}),
    (
        {"contract.set": "minus_shortfall"},
        {"set": lambda self, contract, taken: (10 * (taken - contract), 0)},
    ),
    ({"nil.failed_tricks": "ignored"}, {"nil_bags": lambda self, nils, made: (0, 0)}),
    ({"play.spade_lead": "any_time"}, {"leads": lambda self, hand: hand}),
    _entry("nil/nil-tricks-help-the-partner"),
    _entry("bags/bags-reset-after-a-penalty"),
    _entry("play/forced-lead-breaks-spades"),
    _entry("play/no-trump-on-the-first-trick"),
    _entry("deal/no-second-nil"),
]

UNPAID_OVERTRICKS = {
    "made": lambda self, contract, taken: (10 * contract, taken - contract),
    "nil_bags": lambda self, nils, made: (0, sum(self.tricks[seat] for seat in nils)),
}


def is_tuned_on(name):
    return not name.startswith("held_out/")


class Mixture(NamedTuple):
    engine: type
    faults: list[Fault]
    house_rules: dict


def _members(kind):
    return {name for name in vars(kind) if not name.startswith("__") and name != "hides"}


def mixture(seed, tuned, kinds=""):
    """The parts replace different members of the engine, and each fault's first clause is in force."""
    random = Random(f"{seed} {tuned}")
    pool = [
        fault
        for name, fault in FAULTS.items()
        if fault.engine.__bases__ == (Engine,)
        and not fault.house_rule
        and name not in STOP_EVERY_HAND
        and is_tuned_on(name) == tuned
        and name.startswith(kinds)
    ]
    while True:
        faults, house = random.sample(pool, FAULT_COUNT), random.sample(HOUSE_RULES, HOUSE_RULE_COUNT)
        options = {name: value for values, _ in house for name, value in values.items()}
        parts = [fault.engine for fault in faults]
        parts += [members.get("mixin") or type("HouseRule", (Engine,), members) for _, members in house]
        members = [name for part in parts for name in _members(part)]
        rules = load_ruleset().varied(options)
        if (
            len(members) == len(set(members))
            and len(options) == HOUSE_RULE_COUNT
            and not any(map(rules.is_idle, options))
            and len({fault.clause for fault in faults}) == FAULT_COUNT
            and all(clauses()[fault.clause].in_force(rules) for fault in faults)
        ):
            hides = tuple(field for part in parts for field in part.hides)
            return Mixture(type("Mixture", tuple(parts), {"hides": hides}), faults, options)


def mixed(*names, **members):
    """Return the engine with these faults, and these of its members replaced."""
    return type("Mixture", tuple(FAULTS[name].engine for name in names) or (Engine,), members)


def told(engine, shard=(1, 2)):
    """Return the clauses of the faults, and the house rules, that a part of a check finds."""
    report = run(questioned(engine), shard=shard)
    return [found.clause for found in report.findings if not found.house_rule], report.house_rules


class Grade(NamedTuple):
    missed_faults: list[str]
    missed_rules: list[str]
    false_findings: list[str]  # under a clause that no fault breaks
    repeats: list[str]  # a second finding for one fault
    invented: dict

    @property
    def is_wholly_right(self):
        return not any(self)


def grade(mix, report):
    """Match each fault with a finding of its own, in the way that matches most."""
    blamed = [found.clause for found in report.findings if not found.house_rule]
    slots = [*range(len(blamed)), *[None] * len(mix.faults)]

    def matched(order):
        return {
            fault.name: place
            for fault, place in zip(mix.faults, order)
            if place is not None and blamed[place] in fault.clauses
        }

    best = max(map(matched, permutations(slots, len(mix.faults))), key=len)
    extra = [clause for place, clause in enumerate(blamed) if place not in best.values()]
    broken = {clause for fault in mix.faults for clause in fault.clauses}
    named = report.house_rules.items()
    return Grade(
        [fault.name for fault in mix.faults if fault.name not in best],
        [name for name, value in mix.house_rules.items() if (name, value) not in named],
        [clause for clause in extra if clause not in broken],
        [clause for clause in extra if clause in broken],
        {name: value for name, value in named if (name, value) not in mix.house_rules.items()},
    )
