"""The kinds of job that make up a check, and what they are made for."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from spades_conformance.referee.questions import Question
from spades_conformance.scenarios.story import Case
from spades_ref import Ruleset
from spades_ref.rules import kitty
from spades_ref.rulesets.clauses import Clause


class Scope(NamedTuple):
    """What the jobs are made for: the rules, and what the engine offers."""

    rules: Ruleset  # with the engine's choices on open points
    asked: Ruleset
    ops: frozenset[str]
    can: frozenset[str]
    has_table: bool

    def offers(self, clause: Clause) -> bool:
        """Return whether the engine has what an optional clause is about."""
        if clause.id == "fair-deal":
            return shows_its_shuffle(self.rules, self.ops, self.can)
        return clause.in_force(self.rules) and (clause.op in self.ops or clause.can in self.can)


def shows_its_shuffle(rules: Ruleset, ops: Collection[str], can: Collection[str]) -> bool:
    """Return whether an engine has a shuffle of its own, whose deals can be seen."""
    # A kitty that is taken at once cannot be told from the cards that its seat was dealt.
    return "deal" in ops and ("set_deal" not in can or "shuffle" in can) and not kitty.comes_first(rules)


class QuestionBatch(NamedTuple):
    """Single questions that are sent together. They are made only when they are wanted."""

    id: str
    questions: Callable[[], Sequence[Question]]


class RandomGame(NamedTuple):
    id: str
    seed: str
    purpose: Literal["rules", "player", "retry", "turns"] = "rules"
    number: int = 0  # among those with its purpose


Job = Case | QuestionBatch | RandomGame


@dataclass(frozen=True)
class Effort:
    seed: int = 0
    thorough: bool = False
    games: int | None = None
    one_side: bool = False  # each class of score falls to one side, and not to two
    brief: bool = False  # for the check that ends a detection, whose probes have covered much of the ground

    def random(self, name: str) -> Random:
        return Random(f"{self.seed} {name}")
