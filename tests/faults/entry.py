"""An entry of the catalogue, and the decorator that makes one."""

import re
from collections.abc import Callable
from typing import NamedTuple

# What a terse engine leaves out of `state`: all but the turn, the scores and the end of the game.
TERSE = "bags tricks broken legal hands bids trick dealer"


class Fault(NamedTuple):
    name: str
    engine: Callable
    clauses: tuple[str, ...]  # those that are right to blame, by the rules, the likeliest first
    house_rule: dict | None = None  # the options that describe it exactly, if any do
    ruleset: str = "classic"

    @property
    def clause(self):
        return self.clauses[0]


FAULTS: dict[str, Fault] = {}


def fault(clauses, hides=None, house_rule=None, ruleset="classic"):
    """`clauses` and `hides` are words. With `hides`, a second entry has those fields left out of `state`."""

    def enter(engine):
        name = re.sub(r"(?<=.)(?=[A-Z])", "-", engine.__name__).lower()
        name = f"{engine.__module__.rpartition('.')[2]}/{name}"
        FAULTS[name] = entry = Fault(name, engine, tuple(clauses.split()), house_rule, ruleset)
        if hides:
            reticent = type(engine.__name__, (engine,), {"hides": tuple(hides.split())})
            FAULTS[f"{name}+hidden"] = entry._replace(name=f"{name}+hidden", engine=reticent)
        return engine

    return enter
