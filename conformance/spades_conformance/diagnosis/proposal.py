"""A proposed house rule, with the facts that speak for it and against it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from spades_conformance.diagnosis.candidates import is_odd
from spades_conformance.diagnosis.conditions import BY_CHANCE, OUTWEIGHS
from spades_conformance.diagnosis.evidence import STRUCTURE, Evidence, spread
from spades_conformance.diagnosis.faults import find_faults
from spades_conformance.facts.base import Fact
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS

_SAMPLE = 30


class Proposal:
    """That the options of one clause have these values."""

    def __init__(self, names: Sequence[str], rules: Ruleset, base: Ruleset, known: Evidence) -> None:
        self.names, self.rules, self.base, self.known = names, rules, base, known
        self.without = without = rules.varied({name: base[name] for name in names})
        self.mended: dict[str, set[Fact]] = defaultdict(set)  # by area, as is the next
        self.spoilt: dict[str, set[Fact]] = defaultdict(set)
        for fact, gain in known.gains(rules, without):
            if gain > 0:
                self.mended[fact.area].add(fact)
            elif fact.could_arise(rules) and not _has_a_nearer_total(fact, rules, without):
                self.spoilt[fact.area].add(fact)
        # It brings in a rule that the table did not have, and does not only change one.
        self.is_new = any(
            each.in_force(rules) > each.in_force(without) for each in clauses().values()
        ) or any(without.is_idle(name) > rules.is_idle(name) for name in OPTIONS)
        # It puts one number in the place of another. Points that are null stand for some other option's.
        self.is_number = not self.is_new and all(
            type(rules[name]) is int and rules[name] and (without[name] is not None or self.is_of_points())
            for name in names
        )

    def strength(self) -> tuple[bool, bool, bool, int]:
        return not self.spoilt, self.is_number, not self.is_new, sum(map(len, self.mended.values()))

    def outweighs(self, times: int) -> bool:
        """Return whether it mends so many times the facts that it spoils."""
        spoilt, mended = (sum(map(len, each.values())) for each in (self.spoilt, self.mended))
        return spoilt * times < mended

    def is_left_over(self) -> bool:
        """Return whether the engine's first game did without it."""
        if self.is_of_points() and not self.outweighs(OUTWEIGHS):
            return False  # that game shows too few scores to tell a leftover from another fault
        wrong = [
            fact for fact in map(self.known.read, self.known.first_game) if not fact.judge(self.rules).ok
        ]
        if any(fact.judge(self.without).ok for fact in wrong):
            return True
        # That the game paid something there speaks against no points at all, unless later games pay it too.
        paid = [*filter(self.bears_on, wrong)] if any(map(self.is_zero, self.names)) else []
        faults = find_faults(self.rules, self.known, ["scores"]) if paid else []
        common = [fault for fault in faults if not fault.is_ragged and len(fault.facts) > BY_CHANCE]
        return not all(any(fault.shows_in(fact, self.rules) for fault in common) for fact in paid)

    def odd_values(self) -> list[str]:
        """Return the options whose value a table would hardly choose."""
        return [name for name in self.names if is_odd(name, self.rules[name], self.base)]

    def numbers(self) -> list[str]:
        return [name for name in self.names if type(self.rules[name]) is int]

    def is_of_points(self) -> bool:
        return all(OPTIONS[name].unit == "points" for name in self.names)

    def is_zero(self, name: str) -> bool:
        return OPTIONS[name].unit == "points" and self.rules[name] == 0

    def some_mended(self, area: str) -> Sequence[Fact]:
        """Return a sample of the facts that it makes wholly right."""
        right = self.known.right(self.rules, area)
        return spread([fact for fact in right if fact in self.mended.get(area, ())], _SAMPLE)

    def bears_on(self, fact: Fact) -> bool:
        """Return whether it changes the right answer to a fact that it leaves wrong."""
        if not fact.could_arise(self.without) or not fact.distance(self.without):
            return True
        if isinstance(fact, SideScored):  # the same points may only come under another clause
            return fact.tells_apart(self.without, self.rules)
        return fact.describe(self.without).expected != fact.describe(self.rules).expected


def by_clause(changes: Iterable[str]) -> dict[str, list[str]]:
    """Return the options grouped as house rules, by the clause that each governs."""
    groups: dict[str, list[str]] = {}
    for name in changes:
        if name not in STRUCTURE:
            groups.setdefault(OPTIONS[name].clause, []).append(name)
    return groups


def _has_a_nearer_total(fact: Fact, rules: Ruleset, other: Ruleset) -> bool:
    """Return whether a score's total is nearer under the first rules. Its bags may fit the other by luck."""
    return isinstance(fact, SideScored) and abs(fact.error(rules)) < abs(fact.error(other))
