"""ScenarioRun an engine's rules from the values that only imitate some part of a fault."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from spades_conformance.diagnosis.blame import VAGUE, by_clause, causes
from spades_conformance.diagnosis.evidence import STRUCTURE, Evidence, spread
from spades_conformance.diagnosis.house_rules import is_a_suit_reordered
from spades_conformance.facts.base import Fact
from spades_conformance.referee.notes import Notes
from spades_conformance.runner.ledger import Ledger
from spades_ref import Ruleset
from spades_ref.ruleset_files.clashes import clashes
from spades_ref.rulesets.options import OPTIONS

_BY_CHANCE = 0.05  # a fault elsewhere cancels a true value in up to so many facts for each that it mends
_OUTWEIGHS = 3  # a disputed value is still the one to check against if it mends so many times what it leaves
_TOO_MANY_TO_BE_CHANCE = 4  # options that together do just what one fault would
_SAMPLE = 100


class Weeded(NamedTuple):
    rules: Ruleset
    doubts: dict[str, str]  # by option, the clause whose fault leaves it in doubt


def weeded(rules: Ruleset, plainest: Ruleset, known: Evidence, trusted: Collection[str] = ()) -> Weeded:
    """The rules without the values that a fault accounts for. The `trusted` options are left alone."""
    doubts = dict(_disguises(rules, plainest, known))
    rules = reverted(rules, plainest, doubts)
    while known.wrong(rules):
        faults = _Faults(rules, known)
        changed = {name: None for name in rules.differences(plainest) if name not in STRUCTURE}
        for names in by_clause(changed).values():
            claim = _Claim(names, faults.rules, plainest, known)
            if set(names).isdisjoint(trusted) and claim.is_disputed(faults):
                doubts |= dict.fromkeys(names, claim.clause)
                rules = rules if claim.is_near(faults) else reverted(rules, plainest, names)
        if rules is faults.rules:
            return Weeded(rules, faults.doubts() | doubts)
    return Weeded(rules, doubts)


def reverted(rules: Ruleset, plainest: Ruleset, names: Collection[str]) -> Ruleset:
    """With these options at their plainest, unless the others cannot stand without them."""
    plainer = rules.varied({name: plainest[name] for name in names})
    return rules if not names or clashes(plainer) else plainer


def _disguises(rules: Ruleset, plainest: Ruleset, known: Evidence) -> Iterator[tuple[str, str]]:
    """Options that explain things only by spelling out a fault; each with that fault's clause."""
    changes = rules.differences(plainest)
    yield from ((name, "trump-wins") for name, value in changes.items() if is_a_suit_reordered(value))
    points = [name for name in changes if OPTIONS[name].unit == "points"]
    if len(points) >= _TOO_MANY_TO_BE_CHANCE:
        without = rules.varied({name: plainest[name] for name in points})
        sample = spread(known["scores"], _SAMPLE)
        wrong = [fact for fact in sample if fact.distance(without)]
        # A few wrong scores may well share a doubt by chance.
        for clause in wrong[0].doubts(without) if 2 * len(wrong) > len(sample) else ():
            if all(clause in fact.doubts(without) for fact in wrong):
                yield from ((name, clause) for name in points)


class _Faults:
    """What is still wrong under some rules, and the clauses to blame for it."""

    def __init__(self, rules: Ruleset, known: Evidence) -> None:
        notes, ledger = Notes(rules, {}), Ledger()
        for fact in known:
            notes.add(fact)
        ledger.enter(notes, "")
        self.rules = rules
        self.failures = Counter(clause for each in notes.violations for clause in each.judgment.involved)
        self.mostly_broken = {
            clause for clause, count in self.failures.items() if count > ledger.passes[clause]
        }
        self.blamed: dict[str, set[str]] = defaultdict(set)  # by area
        for cause in causes(rules, rules, ledger.observations(rules)):
            for violation in cause.violations:
                self.blamed[violation.fact.area].add(cause.clause)

    def doubts(self) -> dict[str, str]:
        """The few right facts of a clause that mostly fails may be right by chance."""
        clauses = {name: option.clause for name, option in OPTIONS.items() if name not in STRUCTURE}
        return {name: clause for name, clause in clauses.items() if clause in self.mostly_broken}


class _Claim:
    """That the options of one clause have these values: the facts that speak for it and against it."""

    def __init__(self, names: Sequence[str], rules: Ruleset, plainest: Ruleset, known: Evidence) -> None:
        self.clause, self.values = OPTIONS[names[0]].clause, [rules[name] for name in names]
        self.without = rules.varied({name: plainest[name] for name in names})
        self.mended: dict[str, list[Fact]] = defaultdict(list)  # by area
        self.spoilt: Counter[str] = Counter()
        for fact, distance in known.bearing_on(names, rules):
            otherwise = fact.distance(self.without)
            if otherwise and not distance:
                self.mended[fact.area].append(fact)
            self.spoilt[fact.area] += bool(distance and not otherwise)

    def is_disputed(self, faults: _Faults) -> bool:
        """One area is enough to bear it out: a card may rank as a top trump, though it follows its suit."""
        return all(self._is_disputed_in(area, faults) for area in self.mended)

    def _is_disputed_in(self, area: str, faults: _Faults) -> bool:
        mended, blamed = self.mended[area], faults.blamed[area]
        if self.spoilt[area] > _BY_CHANCE * len(mended) * (self.clause not in faults.mostly_broken):
            return True
        # A number is measured, and stands though its rule is misapplied. Any other value only comes nearest.
        if self.clause in blamed and not all(type(value) is int for value in self.values):
            return True
        # All that it mends may be a few more cases of the faults under other clauses.
        others = blamed.difference(VAGUE, [self.clause])
        return not any(others.isdisjoint(fact.judge(self.without).involved) for fact in mended)

    def is_near(self, faults: _Faults) -> bool:
        """Whether it is worth checking against. A named variant that the engine departs from is not."""
        left = max(faults.failures[self.clause], self.spoilt.total())
        is_named = any(isinstance(value, str) for value in self.values)
        return not is_named and 0 < _OUTWEIGHS * left <= sum(map(len, self.mended.values()))
