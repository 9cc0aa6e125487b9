"""What the diagnosis hands on: the wrong observations, arranged by cause."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from spades_conformance.diagnosis.claims import Kind
from spades_conformance.diagnosis.conditions import Condition
from spades_conformance.diagnosis.headings import passes_on_reference, rules_steps
from spades_conformance.diagnosis.to_scenario import retellings
from spades_conformance.referee.history import Violation
from spades_conformance.runner.ledger import Observations
from spades_conformance.scenarios.story import Step, Story
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses

_RETELLINGS_TRIED = 3


class Example(NamedTuple):
    """A scenario that shows a cause, and the violation that it brings."""

    story: Story
    violation: Violation
    rules: Ruleset  # that its outcome is worked out by
    confirmed: bool  # it was seen to fail on the engine by itself


@dataclass(frozen=True)
class Cause:
    """One fault or house rule."""

    clause: str
    violations: tuple[Violation, ...]
    example: Example
    house_rule: Mapping[str, Any] | None = None
    also_changes: tuple[str, ...] = ()  # other clauses that it alters or hides
    condition: str = ""  # when it shows, and how many cases say so
    nearest: str = ""  # the likest case that the engine gets right
    conditions: tuple[tuple[Kind, Condition], ...] = ()  # the same as `condition`, to be tested

    def clouded(self) -> set[str]:
        """Return the clauses that cannot be called passed while it stands, though they are not blamed."""
        wrong = () if self.house_rule else self.violations  # under a house rule they are right
        judgments = [violation.judgment for violation in wrong]
        # An answer that the blamed clause has no part in may be wrong by those that its error points at.
        pointed_at = (each.decided for each in judgments if self.clause not in each.involved)
        return {*self.also_changes}.union(*pointed_at, *(each.broken for each in judgments))


@dataclass(frozen=True)
class Explanation:
    """Every wrong observation under its cause, or its causes. Make it with `accounting_for`."""

    causes: tuple[Cause, ...]
    decided: frozenset[str]  # the clauses that were shown to be kept, under the engine's house rules too
    chosen: Mapping[str, Any] = field(default_factory=dict)  # on open points that only those rules showed

    @classmethod
    def accounting_for(cls, observed: Observations, causes: Iterable[Cause]) -> "Explanation":
        """Return the causes, and one more for each clause that has violations which they leave out.

        So a poor diagnosis can cost a reader time, but cannot turn a wrong answer into a pass.
        """
        kept = [cause for cause in causes if cause.violations]
        claimed = {id(each.fact) for cause in kept for each in cause.violations}
        left: dict[str, list[Violation]] = {}
        for violation in observed.violations:
            if id(violation.fact) not in claimed:
                left.setdefault(violation.judgment.involved[0], []).append(violation)
        kept += [
            Cause(clause, tuple(group), retold(group[0], observed.rules)) for clause, group in left.items()
        ]
        fitted = observed.rules.varied(
            {name: value for cause in kept for name, value in (cause.house_rule or {}).items()}
        )
        explained = (
            each.fact.judge(fitted) for cause in kept if cause.house_rule for each in cause.violations
        )
        decided = observed.decided.union(*(judgment.decided for judgment in explained if judgment.ok))
        return cls(tuple(sorted(kept, key=lambda cause: list(clauses()).index(cause.clause))), decided)


def retold(violation: Violation, rules: Ruleset) -> Example:
    """Return a scenario that tells what happened, without trying it on the engine."""
    heading = rules_steps(rules, None)
    stories = ((*heading, *story) for story in islice(retellings(violation, rules, False), _RETELLINGS_TRIED))
    story = next(
        (story for story in stories if passes_on_reference(story, violation.judgment.involved[0])), None
    )
    return Example(story or (*heading, Step("play_out"), Step("kept")), violation, rules, False)
