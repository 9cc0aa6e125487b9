"""The tally of a run: what was seen to be right, and what was seen to be wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from zlib import crc32

from spades_conformance.facts.base import Fact, Judgment
from spades_conformance.referee.history import Violation
from spades_ref import Ruleset

# Past these, facts are counted but not kept, so memory does not grow with the run.
MAX_FACTS = 8000  # in each area
MAX_VIOLATIONS = 400  # with the same suspects


class Notes:
    """What one case showed. It joins the ledger only if the case's run can be trusted."""

    def __init__(self, rules: Ruleset, unchecked: Mapping[str, str]) -> None:
        self.rules = rules
        self.unchecked = unchecked
        self.right: list[tuple[Fact, Judgment]] = []
        self.violations: list[Violation] = []
        self.credits: set[str] = set()
        self.dropped = False  # something was wrong that the engine leaves to its caller

    def add(self, fact: Fact) -> bool:
        """Whether the fact is right. One that the engine leaves to its caller is dropped either way."""
        judgment = fact.judge(self.rules)
        if judgment.ok:
            if self.unchecked.keys().isdisjoint(judgment.involved):
                self.right.append((fact, judgment))
        elif self.unchecked.keys().isdisjoint(judgment.involved):
            self.violations.append(Violation(fact, judgment))
        else:
            self.dropped = True
        return judgment.ok

    def decided(self) -> set[str]:
        return self.credits.union(*[judgment.decided for _, judgment in self.right])


class Ledger:
    def __init__(self) -> None:
        self.right: defaultdict[str, dict[Fact, str]] = defaultdict(dict)  # by area, each with its case
        self.violations: list[Violation] = []
        self.passes: Counter[str] = Counter()  # right facts that each clause was involved in
        self.score_passes: Counter[str] = Counter()  # the same, of scores alone
        self.decided: set[str] = set()
        self._kept: Counter[tuple[str, ...]] = Counter()

    def enter(self, notes: Notes, case: str) -> None:
        for fact, judgment in notes.right:
            if fact.area == "scores":
                self.score_passes.update(judgment.involved)
            kept = self.right[fact.area]
            if len(kept) < MAX_FACTS:
                kept[fact] = case
        self.passes.update([clause for _, judgment in notes.right for clause in judgment.involved])
        self.passes.update(notes.credits)
        self.decided |= notes.decided()
        if notes.violations:
            self.accuse(violation._replace(case=case) for violation in notes.violations)

    def accuse(self, violations: Iterable[Violation]) -> None:
        for violation in violations:
            self._kept[violation.judgment.involved] += 1
            if self._kept[violation.judgment.involved] <= MAX_VIOLATIONS:
                self.violations.append(violation)

    def merge(self, other: "Ledger") -> None:
        for area, facts in other.right.items():
            self.right[area].update([*facts.items()][: MAX_FACTS - len(self.right[area])])
        self.passes += other.passes
        self.score_passes += other.score_passes
        self.decided |= other.decided
        self.accuse(other.violations)

    def facts(self) -> list[Fact]:
        wrong = dict.fromkeys(violation.fact for violation in self.violations)
        return [*wrong, *(fact for facts in self.right.values() for fact in facts)]


def stable_hash(text: str) -> int:
    """The same in every process, as `hash` is not."""
    return crc32(text.encode("utf-8", "replace")) >> 1
