"""What was played, kept so that a finding can tell it again."""

from dataclasses import dataclass, field
from typing import NamedTuple

from spades_conformance.facts.base import Fact, Judgment
from spades_conformance.facts.grounds import Clauses
from spades_conformance.facts.inspections import Inspection
from spades_conformance.scenarios.story import Story
from spades_ref import Card, HandResult, Move, Ruleset


class Refusal(NamedTuple):
    after: int  # this many moves of the hand
    move: Move
    clause: str


@dataclass
class HandLog:
    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    standing: tuple[tuple[int, ...], tuple[int, ...]]  # the scores and bags at the deal
    result: HandResult | None = None
    moves: list[Move] = field(default_factory=list)
    refused: list[Refusal] = field(default_factory=list)


@dataclass
class GameLog:
    seed: int
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    hands: list[HandLog] = field(default_factory=list)
    over: bool = False
    earlier: "GameLog | None" = None  # the last game before it in which a hand was dealt

    def moment(self) -> "Moment":
        """Return where the game has got to."""
        return Moment(self, len(self.hands), len(self.hands[-1].moves) if self.hands else 0, self.earlier)


class Moment(NamedTuple):
    game: GameLog
    hands: int  # dealt so far
    moves: int  # made so far in the last of them
    earlier_game: GameLog | None


class Violation(NamedTuple):
    """A fact that is wrong, and where it was seen."""

    fact: Fact
    judgment: Judgment
    moment: Moment | None = None
    case: str = ""
    story: Story = ()  # where it is a scenario's own literal that failed
    doubts: Clauses = ()  # as `Fact.doubts`, from what else happened at the table
    inspection: Inspection | None = None  # that it was seen in

    def all_doubts(self, rules: Ruleset) -> Clauses:
        return (*self.doubts, *self.fact.doubts(rules))
