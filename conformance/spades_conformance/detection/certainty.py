"""Which values the facts really pin down. An option is known only if every rival value is refuted."""

from collections.abc import Collection, Iterator
from itertools import chain, islice
from random import Random
from typing import Any

from spades_conformance.findings.candidates import Changes, listed_values, pairs, singles
from spades_conformance.findings.fitting import STRUCTURE, by_area, options_read
from spades_conformance.referee.facts import Fact
from spades_ref import Ruleset
from spades_ref.rulesets.clashes import clashes
from spades_ref.rulesets.options import OPTIONS, Option, spell

_FAR = 3  # a limit within this of none at all, or of all the tricks, is no rule that a table would write
_LONGEST_RUN = 6  # of hands or sets; a game may reach the floor before many more sets
_WITNESSES = 4


class Certainty:
    def __init__(self, rules: Ruleset, facts: Collection[Fact]) -> None:
        self.rules = rules
        right = [fact for kept in by_area(facts).values() for fact in kept if not fact.distance(rules)]
        doubts = {fact for kept in by_area(facts).values() for fact in kept}.difference(right)
        verdicts = [fact.judge(rules) for fact in doubts]
        self.faulty = {verdict.involved[0] for verdict in verdicts if not verdict.ok}
        Random(0).shuffle(right)
        self.known = by_area(right)
        self._read = {area: set(options_read(rules, kept)) for area, kept in self.known.items()}
        self._refuters: list[Fact] = []
        self.twins: list[Changes] = []  # found by `unknown`: other values that fit just as well

    def _bearing_on(self, names: Collection[str]) -> list[Fact]:
        """An option that is never read in an area cannot change a verdict there."""
        areas = [area for area, read in self._read.items() if not read.isdisjoint(names)]
        return [fact for area in areas for fact in self.known[area]]

    def refuter(self, changes: dict[str, Any], simplest: bool = False) -> Fact | None:
        """A fact that would be wrong with these values."""
        rival = self.rules.varied(changes)
        if not simplest and (
            recent := next((fact for fact in self._refuters[-6:] if fact.distance(rival)), None)
        ):
            return recent
        facts = self._bearing_on(changes)
        found = next(
            (
                fact
                for fact in (sorted(facts, key=lambda fact: fact.size()) if simplest else facts)
                if fact.distance(rival)
            ),
            None,
        )
        self._refuters += [found] if found else []
        return found

    def unknown(self) -> dict[str, str]:
        """Why each option that is neither idle nor pinned down is not."""
        rules, reasons = self.rules, {}
        changed = [
            name
            for name, option in OPTIONS.items()
            if rules[name] != option.default and name not in STRUCTURE
        ]
        changed = [name for name in changed if self.refuter({name: OPTIONS[name].default})]
        for name, option in OPTIONS.items():
            if name in STRUCTURE or rules.is_idle(name):
                continue
            rivals = [value for value in _rivals(option, rules) if not clashes(rules.varied({name: value}))]
            alike = [value for value in rivals if not self.refuter({name: value})]
            if alike and option.clause in self.faulty:
                reasons[name] = f"a fault under {option.clause} hides it"
            elif alike and len(alike) == len(rivals):
                reasons[name] = "nothing that the engine shows depends on it"
            elif alike:
                reasons[name] = (
                    f"{spell(rules[name])} and {spell(alike[0])} behave alike here; this is the simpler"
                )
        # A word is plainer than a number that says the same, but neither of two numbers is.
        for name in changed:
            for stand_in in self.stand_ins(name) if type(rules[name]) is int else ():
                self.twins.append({name: OPTIONS[name].default, **stand_in})
                rival = rules.varied(self.twins[-1])
                lost = [other for other in changed if other == name or rival.is_idle(other)]
                reasons |= dict.fromkeys(lost, f"it can say the same here as {' with '.join(stand_in)}")
                reasons |= dict.fromkeys(stand_in, f"it can say the same here as {name}")
        return reasons

    def stand_ins(self, name: str) -> Iterator[Changes]:
        """Other options may say the same thing: a big bid of all the tricks is a Boston, for one."""
        without = {name: OPTIONS[name].default}
        plainer = self.rules.varied(without)
        wrong = [*islice((fact for fact in self._bearing_on([name]) if fact.distance(plainer)), _WITNESSES)]
        names = [other for other in options_read(plainer, wrong) if other != name]
        found: set[str] = set()
        for changes in chain(singles(plainer, wrong, names), pairs(plainer, wrong[:1], names)):
            if name in changes or not found.isdisjoint(changes):
                continue
            rival = plainer.varied(changes)
            fits = not any(fact.distance(rival) for fact in wrong)
            if fits and not clashes(rival) and not self.refuter(without | changes):
                found.update(changes)
                yield changes


def _rivals(option: Option, rules: Ruleset) -> list[Any]:
    value = rules[option.name]
    if option.type == "array" and not option.choices:
        values = [
            (*value, "2S"),
            *(value[:place] + value[place + 1 :] for place, card in enumerate(value) if card[1] != "J"),
        ][("2S" in value) :]
        values += [
            (*value[:place], value[place + 1], value[place], *value[place + 2 :])
            for place in range(len(value) - 1)
        ]
    elif option.type != "integer":
        values = listed_values(option, rules)
    elif value is not None:
        values = [value - 1, value + 1, option.default, *[None] * option.nullable]
    elif option.unit in ("tricks", "hands", "bags"):
        values = [_FAR, rules.tricks - _FAR if option.unit == "tricks" else _LONGEST_RUN]
    else:
        values = [option.default, *listed_values(option, rules)]
    in_range = [each for each in values if type(each) is not int or option.minimum <= each <= option.maximum]
    return [each for each in dict.fromkeys(in_range) if each != value]
