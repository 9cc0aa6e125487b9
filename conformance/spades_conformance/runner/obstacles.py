"""What stood in the way of each clause's cases, to say why a clause was not checked."""

from collections import Counter, defaultdict

from spades_conformance.facts.grounds import Clauses
from spades_conformance.runner.case_result import NO_OP, NOT_SHOWN, CaseResult
from spades_conformance.scenarios.story import Case
from spades_ref.rulesets.clauses import clauses

_NOT_DECISIVE = "nothing that the adapter shows was decided by it"


class Obstacles:
    """By clause, what stopped the cases that were about it."""

    def __init__(self) -> None:
        self.met: defaultdict[str, Counter[Clauses]] = defaultdict(Counter)  # the suspects of wrong answers
        self._reasons: dict[str, str] = {}

    def note(self, case: Case, result: CaseResult) -> None:
        """Take note of how a case ended."""
        if result.status in ("failed", "broke"):
            met = {each.judgment.involved for each in result.violations}
            for clause in case.clauses:
                # A wrong answer on another matter is no obstacle, unless it stops the case or comes first.
                comes_last = clauses()[clause].area in ("scoring", "ending")
                if found := [each for each in met if result.was_stopped or comes_last or clause in each]:
                    self._reasons[clause] = "blocked: its cases ran into a finding"
                    self.met[clause].update(found)
        elif result.status in ("unsupported", "blocked") and not result.unstageable:
            for clause in case.clauses:
                if self._reasons.get(clause, NO_OP) == NO_OP:  # a case that could be asked tells more
                    self._reasons[clause] = result.reason

    def merge(self, other: "Obstacles") -> None:
        self._reasons = other._reasons | self._reasons
        for clause, suspects in other.met.items():
            self.met[clause] += suspects

    def reason(self, clause: str) -> str:
        """Return in words why the clause's cases did not show it."""
        reason = self._reasons.get(clause, NOT_SHOWN)
        return _NOT_DECISIVE if reason == NOT_SHOWN else reason
