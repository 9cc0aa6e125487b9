"""Which values the facts really pin down. An option is known only if every rival value is refuted."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice, zip_longest
from typing import Any

from spades_conformance.diagnosis.candidates import (
    Changes,
    far_limit,
    listed_values,
    pairs,
    singles,
    value_step,
)
from spades_conformance.diagnosis.evidence import STRUCTURE, Evidence, mixed, options_read
from spades_conformance.diagnosis.slips import FEWEST_ALIKE, NEARLY_ALL
from spades_conformance.facts.base import Fact
from spades_conformance.facts.endings import Ended
from spades_ref import Ruleset
from spades_ref.rules import dealing
from spades_ref.ruleset_files.clashes import clashes
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS, Option, spell

_FAR = 3  # a limit within this of none at all, or of all the tricks, is no rule that a table would write
_LONGEST_RUN = 6  # of hands or sets; a game may reach the floor before many more sets
_WITNESSES = 4
_RECENT = 6  # facts that refuted a rival lately, and so are likely to refute the next
HIDDEN = "a fault hides it"


class Certainty:
    def __init__(self, rules: Ruleset, known: Evidence) -> None:
        self.rules = rules
        self._wrong = {fact: fact.distance(rules) for fact in known.wrong(rules)}
        judgments = [fact.judge(rules) for fact in self._wrong]
        self.faulty = {judgment.involved[0] for judgment in judgments if not judgment.ok}
        self._right = {area: mixed(known.right(rules, area)) for area in known.areas}
        # A game that goes to the wrong side still shows where games end.
        ends = (replace(fact, winner_shown=False) for fact in self._wrong if isinstance(fact, Ended))
        self._right.setdefault("endings", []).extend(fact for fact in ends if not fact.distance(rules))
        self._read = {area: set(known.options_read(rules, area)) for area in known.areas}
        self._refuters: list[Fact] = []
        self.twins: list[Changes] = []  # found by `unknown`: other values that fit just as well

    def _areas(self, names: Collection[str]) -> list[str]:
        return [area for area, read in self._read.items() if not read.isdisjoint(names)]

    def _bearing_on(self, names: Collection[str]) -> Iterator[Fact]:
        """The areas take turns, since any of them may be the one that tells."""
        return filter(
            None, chain.from_iterable(zip_longest(*map(self._right.__getitem__, self._areas(names))))
        )

    @cached_property
    def _simplest_first(self) -> list[Fact]:
        return sorted(chain(*self._right.values()), key=lambda fact: fact.size())

    def refuter(self, changes: Changes) -> Fact | None:
        """A fact that would be wrong with these values."""
        rival, recent = self.rules.varied(changes), self._refuters[-_RECENT:]
        found = next(
            (fact for fact in chain(recent, self._bearing_on(changes)) if fact.distance(rival)), None
        )
        if found and not any(found is fact for fact in recent):
            self._refuters.append(found)
        return found

    def simplest_refuter(self, changes: Changes) -> Fact | None:
        rival, areas = self.rules.varied(changes), self._areas(changes)
        return next(
            (fact for fact in self._simplest_first if fact.area in areas and fact.distance(rival)), None
        )

    def fits_spoilt_cases_better(self, changes: Changes) -> bool:
        """Return whether many wrong answers are further out with these values, and next to none nearer."""
        return _are_nearly_all_further(self._gaps(changes))

    def _gaps(self, changes: Changes) -> list[int]:
        """Return how much further out each wrong answer is with these values, where they bear on it."""
        rival, areas = self.rules.varied(changes), self._areas(changes)
        gaps = (fact.distance(rival) - was for fact, was in self._wrong.items() if fact.area in areas)
        return [*filter(None, gaps)]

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
            if name in STRUCTURE or rules.is_idle(name) or option.clause == "time-limit":  # never asked
                continue
            rivals = [value for value in _rivals(option, rules) if not clashes(rules.varied({name: value}))]
            rivals = [value for value in rivals if not _is_same_rule(option, rules, value)]
            gaps = {value: self._gaps({name: value}) for value in rivals if not self.refuter({name: value})}
            is_decided = rules[name] != option.default  # though a fault may spoil all its cases
            alike = [value for value in gaps if not (is_decided and _are_nearly_all_further(gaps[value]))]
            if any(gaps[value] or option.clause in self.faulty for value in alike):
                reasons[name] = HIDDEN
            elif alike and len(alike) == len(rivals):
                reasons[name] = "nothing that the engine showed depends on it"
            elif alike:
                reasons[name] = (
                    f"{spell(rules[name])} and {spell(alike[0])} behave alike here, and the first is given"
                )
        # A word is plainer than a number that says the same, but neither of two numbers is.
        for name in changed:
            for stand_in in self.stand_ins(name) if type(rules[name]) is int else ():
                self.twins.append({name: OPTIONS[name].default, **stand_in})
                rival = rules.varied(self.twins[-1])
                lost = [other for other in changed if other == name or rival.is_idle(other)]
                reasons |= dict.fromkeys(lost, f"a change to {' with '.join(stand_in)} fits as well")
                reasons |= dict.fromkeys(stand_in, f"a change to {name} fits as well")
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


def _are_nearly_all_further(gaps: Collection[int]) -> bool:
    return sum(gap > 0 for gap in gaps) >= max(NEARLY_ALL * len(gaps), FEWEST_ALIKE)


def _is_same_rule(option: Option, rules: Ruleset, value: Any) -> bool:
    """Return whether this value of the option would make no difference to the game."""
    rival, clause = rules.varied({option.name: value}), clauses()[option.clause]
    if option.name == "deal.redeal":
        return dealing.redeal_grounds(rival) == dealing.redeal_grounds(rules)
    if clause.in_force(rules) or clause.in_force(rival):
        return False
    return all(each.text(rules) == each.text(rival) for each in clauses().values())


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
        step = value_step(option, rules)
        values = [value - step, value + step, option.default, *[None] * option.nullable]
        if option.unit == "tricks":  # the sides share the tricks, so a far number may say the same
            values += range(rules.tricks + 1)
    elif option.unit in ("tricks", "hands", "bags"):
        values = [_FAR, rules.tricks - _FAR if option.unit == "tricks" else _LONGEST_RUN]
    elif option.unit == "total" and option.default:
        values = [option.default, far_limit(option)]
    else:
        values = [option.default, *listed_values(option, rules)]
    in_range = [each for each in values if type(each) is not int or option.allows(each)]
    return [each for each in dict.fromkeys(in_range) if each != value]
