"""What a run of episodes showed under one reading of the rules, in memory that does not grow with the run."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from spades_conformance.audit.notes import Episode, PlacedNotes, Scored, Wrong
from spades_conformance.diagnosis.candidates import Changes
from spades_conformance.facts.base import Fact
from spades_conformance.facts.choices import Choice
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.scores import SideScored
from spades_conformance.facts.turns import TrickWon
from spades_conformance.referee.history import Violation
from spades_conformance.referee.stop import CaseStatus
from spades_conformance.runner.ledger import Ledger
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS

MAX_LISTED = 25  # findings of one kind in one file; the rest are counted
MAX_SCORED = 1000  # hands of a sheet whose running score is kept
_TELLING_HANDS = 100


class Kind(NamedTuple):
    clause: str
    house_rule: int | None  # its place among the tally's


def clause_of(violation: Violation, rules: Ruleset) -> str:
    """Return the clause that this one place shows to be broken, with no others to compare it with."""
    fact, judgment = violation.fact, violation.judgment
    suspects = [clause for clause in judgment.involved if clause != "refusal"] or judgment.involved
    if isinstance(fact, Choice) and "refusal" in judgment.involved:
        return suspects[-1]
    if isinstance(fact, TrickWon):
        return "winner-leads" if not fact.shown else next(each for each in suspects if each.endswith("-wins"))
    if isinstance(fact, SideScored) and (judgment.decided or "running-total" in suspects):
        # An error may be the size of a rule that the table does not have. It is then in the hand's own lines.
        own = [line.clause for line in fact.right(rules).lines] if judgment.decided else []
        return next(
            (each for each in (*judgment.decided, *own) if clauses()[each].in_force(rules)), "running-total"
        )
    return suspects[0]


def _differs(fact: Fact, one: Ruleset, other: Ruleset) -> bool:
    """Whether the two rulesets expect different things of a fact that the second finds wrong."""
    if isinstance(fact, SideScored):
        return fact.error(one) != fact.error(other)
    return fact.judge(one).ok or fact.describe(one).expected != fact.describe(other).expected


def together(rules: Ruleset, house_rules: list[Changes]) -> Ruleset:
    return rules.varied({name: value for changes in house_rules for name, value in changes.items()})


@dataclass
class Tally:
    """Each episode is also judged under the house rules, which tests them and shows what each explains."""

    rules: Ruleset
    house_rules: list[Changes] = field(default_factory=list)
    ledger: Ledger = field(default_factory=Ledger)
    listed: list[tuple[Wrong, Kind]] = field(default_factory=list)
    counts: Counter[Kind] = field(default_factory=Counter)
    hands_explained: Counter[int] = field(default_factory=Counter)  # by each house rule
    refuted: set[int] = field(default_factory=set)  # house rules that break something, or explain too little
    telling: list[Episode] = field(default_factory=list)  # some that the house rules leave unexplained
    facts: list[Fact] = field(default_factory=list)  # of the games that were added to be kept
    running: list[Scored] = field(default_factory=list)
    asides: set[str] = field(default_factory=set)
    games: int = 0
    hands: int = 0
    cases: Counter[CaseStatus] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self._telling_hands = 0
        house = self.house_rules
        self._fitted = together(self.rules, house)
        self._without = [
            together(self.rules, house[:place] + house[place + 1 :]) for place in range(len(house))
        ]

    def add(self, episode: Episode, thorough: bool, keep: bool = False) -> None:
        notes = episode.under(self.rules, thorough or keep)
        self.facts += notes.facts if keep else ()
        self.asides |= notes.asides
        self.games += 1
        self.hands += episode.size
        decided = notes.decided()
        self.cases["failed" if notes.violations else "passed"] += bool(notes.violations or decided)
        self.ledger.decided |= decided
        if notes.thorough:
            self.ledger.passes.update([clause for _, judgment in notes.right for clause in judgment.involved])
            self.ledger.passes.update(notes.credits)
        self.running += (notes.running or [])[: MAX_SCORED - len(self.running)]
        fitted = episode.under(self._fitted) if self.house_rules else notes
        if notes.violations or fitted.violations:
            self._enter(episode, notes, fitted)

    def _enter(self, episode: Episode, notes: PlacedNotes, fitted: PlacedNotes) -> None:
        before, left = {wrong.key for wrong in notes.wrong}, {wrong.key for wrong in fitted.wrong}
        without = [before] * len(self.house_rules)
        if len(without) > 1:
            without = [{wrong.key for wrong in episode.under(rules).wrong} for rules in self._without]
        for wrong in fitted.wrong if self.house_rules else ():
            self.refuted.update(self._refuted_by(wrong, before, without))
        for wrong in fitted.wrong:
            self._keep_as_telling(episode.part_with(wrong.where.hand))
        for number, keys in enumerate(without):
            self.hands_explained[number] += len({where.hand or where.line for where, *_ in keys - left})
            # Each hand that is played on past a wrong ending bears out the rule that would allow it.
            self.hands_explained[number] += sum(
                isinstance(echo, Ended) and echo.judge(self._fitted).ok > echo.judge(self._without[number]).ok
                for echo in notes.echoes
            )
        for wrong in notes.wrong:
            needed = [place for place, keys in enumerate(without) if wrong.key in keys]
            place = None if wrong.key in left else next(iter(needed), 0)
            kind = Kind(self._clause(wrong.violation, place), place)
            self.counts[kind] += 1
            if self.counts[kind] <= MAX_LISTED:
                self.listed.append((wrong, kind))

    def _keep_as_telling(self, episode: Episode) -> None:
        is_new = not any(episode is kept for kept in self.telling[-1:])
        if is_new and self._telling_hands < _TELLING_HANDS:
            self.telling.append(episode)
            self._telling_hands += episode.size

    def _refuted_by(self, wrong: Wrong, before: set[Any], without: list[set[Any]]) -> list[int]:
        """A house rule must break nothing that was right, and leave nothing wrong that it bears on."""
        places = range(len(self.house_rules))
        if wrong.key not in before:
            return [place for place in places if wrong.key not in without[place]] or list(places)
        return [
            place for place in places if _differs(wrong.violation.fact, self._without[place], self._fitted)
        ]

    def _clause(self, violation: Violation, house_rule: int | None) -> str:
        changed = (
            [] if house_rule is None else [OPTIONS[name].clause for name in self.house_rules[house_rule]]
        )
        suspects = violation.judgment.involved
        if changed and isinstance(violation.fact, SideScored):
            return next(
                (
                    clause
                    for clause in (*violation.judgment.decided, *changed)
                    if clause in changed and clause in suspects
                ),
                changed[0],
            )
        return clause_of(violation, self.rules)
