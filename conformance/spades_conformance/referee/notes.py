"""The referee's notes on one case."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from spades_conformance.facts.base import Fact, Judgment
from spades_conformance.facts.grounds import Clauses
from spades_conformance.facts.inspections import Inspection
from spades_conformance.referee.history import GameLog, Violation
from spades_ref import Ruleset


class Notes:
    """The facts that one case showed, each judged, and the clauses that it showed in other ways."""

    def __init__(self, rules: Ruleset, unchecked: Mapping[str, str]) -> None:
        self.rules = rules
        self.unchecked = unchecked  # the clauses that the engine leaves to its caller
        self.right: list[tuple[Fact, Judgment]] = []
        self.violations: list[Violation] = []
        self.inspections: list[Inspection] = []
        self.credits: set[str] = set()
        self.fair_deals = 0  # the most shuffles that were judged together, and found fair
        self.took_no_deal = False  # the engine refused a game's first deal, though it has taken others
        self.dropped = False  # something was wrong that cannot be held against the engine

    def add(self, fact: Fact, game: GameLog | None = None, doubts: Clauses = (), unproven: str = "") -> bool:
        """Judge the fact, keep it, and return whether it is right.

        `game` is where it happened, and `unproven` is a clause that it cannot show to be kept here.
        """
        judgment = fact.judge(self.rules)
        if not self.unchecked.keys().isdisjoint(judgment.involved):
            self.dropped |= not judgment.ok
            return judgment.ok
        if judgment.ok:
            if unproven in judgment.decided:
                judgment = judgment._replace(decided=tuple([c for c in judgment.decided if c != unproven]))
            self.right.append((fact, judgment))
        else:
            self.accuse(Violation(fact, judgment, game.moment() if game else None, doubts=doubts))
        return judgment.ok

    def accuse(self, violation: Violation) -> None:
        self.violations.append(violation)

    @contextmanager
    def inspecting(self, inspection: Inspection | None) -> Iterator[None]:
        """Keep the inspection, if there is one, and put down to it each violation that is noted meanwhile."""
        known = len(self.violations)
        try:
            yield
        finally:
            if inspection and (found := self.violations[known:]):
                broken = (each.judgment.involved[0] for each in found)
                inspection = replace(inspection, not_kept=(*inspection.not_kept, *broken))
                self.violations[known:] = [each._replace(inspection=inspection) for each in found]
            if inspection:
                self.inspections.append(inspection)

    def decided(self) -> set[str]:
        """Return the clauses that the case showed to be kept."""
        return self.credits.union(*[judgment.decided for _, judgment in self.right])
