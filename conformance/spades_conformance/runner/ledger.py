"""The tally of a run: what was seen to be right, and what was seen to be wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

from spades_conformance.facts.base import Fact
from spades_conformance.facts.grounds import Clauses
from spades_conformance.facts.inspections import Inspection
from spades_conformance.referee.history import Violation
from spades_conformance.referee.notes import Notes
from spades_conformance.referee.stop import CaseStatus
from spades_conformance.runner.case_result import CaseResult
from spades_ref import Ruleset
from spades_ref.errors import Problem

# Past these, facts are counted but not kept, so memory does not grow with the run.
MAX_FACTS = 8000  # in each area, and inspections of each subject
MAX_VIOLATIONS = 400  # with the same suspects


@dataclass(frozen=True)
class Observations:
    """All that a run showed. It is what the runner hands to the diagnosis."""

    rules: Ruleset  # that it was judged under
    violations: tuple[Violation, ...]
    right: Mapping[str, Mapping[Fact, str]]  # by area, each with its case
    passes: Counter[str]  # the right facts that each clause was involved in
    decided: frozenset[str]  # the clauses that a right answer showed to be kept
    inspections: tuple[Inspection, ...] = ()
    chosen: Mapping[str, Any] = field(default_factory=dict)  # the engine's choices on open points
    cases: Counter[CaseStatus] = field(default_factory=Counter)
    own_cases: Mapping[str, CaseResult] = field(default_factory=dict)  # a user's, by id
    mistakes: Mapping[str, Problem] = field(default_factory=dict)  # of those that the reference fails too
    beyond_the_adapter: frozenset[str] = frozenset()  # the clauses that it lacks the means to show
    why_unseen: Mapping[str, str] = field(default_factory=dict)  # for each clause, should it not be decided
    # By clause, the suspects of the violations that the cases about it ran into.
    met: Mapping[str, Counter[Clauses]] = field(default_factory=dict)
    player_broke: frozenset[str] = frozenset()  # as in Traits
    left_to_caller: Mapping[str, str] = field(default_factory=dict)
    cut_short: str = ""  # why the adapter was sent no more
    interrupted: bool = False
    notes: tuple[str, ...] = ()  # sentences for the report, on how closely something was looked at

    def facts(self) -> list[Fact]:
        wrong = dict.fromkeys(violation.fact for violation in self.violations)
        return [*wrong, *(fact for facts in self.right.values() for fact in facts)]


class Tally(NamedTuple):
    """What one case's notes add to a ledger."""

    right: list[Fact]
    passes: Counter[str]
    decided: set[str]
    fair_deals: int
    violations: list[Violation]
    inspections: list[Inspection]

    @classmethod
    def of(cls, notes: Notes) -> "Tally":
        passes = Counter([clause for _, judgment in notes.right for clause in judgment.involved])
        passes.update(notes.credits)
        right = [fact for fact, _ in notes.right]
        return cls(right, passes, notes.decided(), notes.fair_deals, notes.violations, notes.inspections)


class Ledger:
    """Gathers the notes of many cases, in memory that does not grow with the run."""

    def __init__(self) -> None:
        self.right: defaultdict[str, dict[Fact, str]] = defaultdict(dict)
        self.violations: list[Violation] = []
        self.inspections: defaultdict[str, list[Inspection]] = defaultdict(list)
        self.passes: Counter[str] = Counter()
        self.decided: set[str] = set()
        self.fair_deals = 0
        self._kept: Counter[tuple[str, ...]] = Counter()

    def enter(self, notes: Notes, case: str) -> None:
        self.add(Tally.of(notes), case)

    def add(self, tally: Tally, case: str) -> None:
        for fact in tally.right:
            kept = self.right[fact.area]
            if len(kept) < MAX_FACTS:
                kept[fact] = case
        self._add_inspections(tally.inspections)
        self.passes.update(tally.passes)
        self.decided |= tally.decided
        self.fair_deals = max(self.fair_deals, tally.fair_deals)
        if tally.violations:
            self.accuse(violation._replace(case=case) for violation in tally.violations)

    def _add_inspections(self, inspections: Iterable[Inspection]) -> None:
        for inspection in inspections:
            if len(kept := self.inspections[inspection.subject]) < MAX_FACTS:
                kept.append(inspection)

    def accuse(self, violations: Iterable[Violation]) -> None:
        for violation in violations:
            self._kept[violation.judgment.involved] += 1
            if self._kept[violation.judgment.involved] <= MAX_VIOLATIONS:
                self.violations.append(violation)

    def merge(self, other: Observations) -> None:
        for area, facts in other.right.items():
            self.right[area].update([*facts.items()][: MAX_FACTS - len(self.right[area])])
        self._add_inspections(other.inspections)
        self.passes += other.passes
        self.decided |= other.decided
        self.accuse(other.violations)

    def observations(self, rules: Ruleset) -> Observations:
        """Return what has been entered so far."""
        right = {area: dict(facts) for area, facts in self.right.items()}
        violations, decided = tuple(self.violations), frozenset(self.decided)
        inspections = tuple(chain(*self.inspections.values()))
        return Observations(rules, violations, right, +self.passes, decided, inspections)
