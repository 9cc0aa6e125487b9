"""How a case ends, and how it stops short."""

from typing import Literal

from spades_conformance.facts.base import Fact
from spades_ref import Ruleset

CaseStatus = Literal["passed", "failed", "broke", "unsupported", "blocked"]


class Stop(Exception):
    """The case can go no further on this engine. Code reads `status`; `reason` is for people."""

    def __init__(self, status: CaseStatus, reason: str) -> None:
        super().__init__(reason)
        self.status, self.reason = status, reason


def blocked_by(fact: Fact, rules: Ruleset) -> Stop:
    """Return the stop for a wrong fact that a game cannot be followed past."""
    return Stop("blocked", f"the game could not go on past a difference in {fact.judge(rules).involved[0]}")
