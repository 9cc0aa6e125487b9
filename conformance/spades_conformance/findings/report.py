"""The result of a check or an audit. `spec/schemas/report.schema.json` describes its JSON."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

from spades_conformance.common.exits import Exit
from spades_conformance.common.words import summary_of
from spades_conformance.referee.stop import CaseStatus
from spades_conformance.version import VERSION
from spades_ref import Ruleset

if TYPE_CHECKING:
    from spades_conformance.diagnosis.explanation import Cause

FORMAT = 1
Status = Literal["passed", "failed", "unchecked"]
NOT_ASKED_FOR = "not asked for"
_BY_WEIGHT = ("unchecked", "passed", "failed")


def are_rival_scores(summary: str, other: str) -> bool:
    """Return whether two findings' summaries give different wrong scores for the very same hand."""
    (asked, _, was), (again, _, now) = (each.rpartition("; got ") for each in (summary, other))
    return (
        asked == again
        and was != now
        and all(re.fullmatch(r"-?\d+( with \d+ bags?)?\.", each) for each in (was, now))
    )


@dataclass(frozen=True)
class Finding:
    """One fault or house rule, as every format tells it."""

    clause: str
    text: str  # the clause, with the ruleset's figures
    standing: str
    situation: str
    expected: str
    got: str
    scenario: str  # a whole feature file
    cases: list[str]  # the ids of the cases that show it, sorted
    fingerprint: str  # of all that was seen wrong, so another fault under the same clause changes it
    house_rule: dict[str, Any] | None = None
    broke: bool = False  # the engine crashed or hung
    condition: str = ""  # when it shows, and how many cases bear that out
    nearest: str = ""  # the likest case that the engine gets right
    rerun: str = ""
    place: str = ""  # in a feature file or a record, where there is one
    cards: dict[str, list[str]] = field(default_factory=dict)  # to draw, by caption
    known: bool = False  # listed as a known failure
    evidence: "tuple[Cause, Ruleset] | None" = field(default=None, repr=False, compare=False)

    @property
    def summary(self) -> str:
        return summary_of(self.situation, self.expected, self.got)


@dataclass(frozen=True)
class ScenarioResult:
    """How one of a user's own scenarios ended."""

    id: str
    name: str
    file: str
    line: int
    status: str  # a case's, or "known", "mistaken" or "skipped"
    reason: str = ""
    step_line: int = 0  # of the step that failed


@dataclass(frozen=True)
class Report:
    """What one engine showed under one ruleset."""

    engine: dict[str, str]  # name and version
    ruleset: str
    clauses: dict[str, Status]
    findings: list[Finding]
    texts: dict[str, str] = field(default_factory=dict)  # of each clause in `clauses`
    settings: dict[str, Any] = field(default_factory=dict)  # given with --set
    chosen: dict[str, Any] = field(default_factory=dict)
    unchecked: dict[str, str] = field(default_factory=dict)  # why, by clause
    cases: dict[CaseStatus, int] = field(default_factory=dict)
    not_run: dict[str, str] = field(default_factory=dict)  # why, for each of a user's own cases
    gates: list[str] = field(default_factory=list)  # what else fails the run, such as a stale known failure
    seed: int = 0
    thorough: bool = False
    interrupted: bool = False
    strict: bool = False
    games: int | None = None
    features: list[str] = field(default_factory=list)  # a user's own, run in place of the shipped suite
    only: list[str] = field(default_factory=list)
    shard: tuple[int, int] = (1, 1)
    cut_short: bool = False  # the adapter broke down so often that it was sent no more
    is_default_engine: bool = False  # none was named, so the reference was checked
    notes: list[str] = field(default_factory=list)  # what the reader should know; they fail nothing
    tags: str = ""
    scenarios: list[ScenarioResult] = field(default_factory=list)

    def __post_init__(self) -> None:
        # An option that a house rule sets has none of the values that the engine was free to choose from.
        chosen = {name: value for name, value in self.chosen.items() if name not in self.house_rules}
        object.__setattr__(self, "chosen", chosen)

    @property
    def partial(self) -> bool:
        """Whether some of the run's cases were left out."""
        return bool(self.only or self.tags) or self.shard[1] > 1 or self.interrupted

    @property
    def verdict(self) -> str:
        if self.findings:
            return "differs"
        # A user's scenario may pass without showing any one clause.
        checked = "passed" in self.clauses.values() or (self.features and self.cases.get("passed"))
        return "conforms" if checked and not self.interrupted and not self.cut_short else "unchecked"

    @property
    def complete(self) -> bool:
        return bool(self.clauses) and "unchecked" not in self.clauses.values() and not self.interrupted

    @property
    def house_rules(self) -> dict[str, Any]:
        """The settings that would accept every finding that a house rule explains."""
        return {name: value for found in self.findings for name, value in (found.house_rule or {}).items()}

    @property
    def exit_code(self) -> Exit:
        if self.interrupted:
            return Exit.INTERRUPTED
        if self.gates or any(not finding.known for finding in self.findings):
            return Exit.FINDINGS
        return Exit.NOTHING_CHECKED if self.verdict == "unchecked" or self.misses_its_aim else Exit.OK

    @property
    def misses_its_aim(self) -> bool:
        """Whether clauses were asked for by name, and none of them could be checked."""
        statuses = {self.clauses.get(clause, "unchecked") for clause in self.only}
        return statuses == {"unchecked"} and not self.features

    def as_json(self) -> dict[str, Any]:
        head = {"format": FORMAT, "suite": VERSION, "engine": self.engine, "ruleset": self.ruleset}
        findings = [
            {"clause": found.clause, "summary": found.summary}
            | {name: value for name, value in vars(found).items() if name != "evidence"}
            for found in self.findings
        ]
        parts = {"findings": findings, "scenarios": [*map(vars, self.scenarios)]}
        return head | {"verdict": self.verdict, "complete": self.complete} | vars(self) | parts


def exit_code(reports: Sequence[Report]) -> Exit:
    """Return the gravest of the reports' exit codes."""
    codes = {report.exit_code for report in reports}
    gravest_first = (Exit.INTERRUPTED, Exit.FINDINGS, Exit.NOTHING_CHECKED, Exit.OK)
    return next((code for code in gravest_first if code in codes), Exit.NOTHING_CHECKED)


def merged(first: Report, second: Report) -> Report:
    """Return one report for two parts of a run, in which each clause has the more telling status."""
    statuses = {
        clause: max((part.clauses.get(clause, "unchecked") for part in (first, second)), key=_BY_WEIGHT.index)
        for clause in first.clauses | second.clauses
    }
    return replace(
        first,
        clauses=statuses,
        findings=first.findings + second.findings,
        texts=second.texts | first.texts,
        chosen=first.chosen | second.chosen,
        unchecked={
            clause: why
            for clause, why in (first.unchecked | second.unchecked).items()
            if statuses[clause] == "unchecked"
        },
        cases=dict(Counter(first.cases) + Counter(second.cases)),
        not_run=first.not_run | second.not_run,
        scenarios=sorted(first.scenarios + second.scenarios, key=lambda each: (each.file, each.line)),
        gates=[*dict.fromkeys(first.gates + second.gates)],
        notes=[*dict.fromkeys(first.notes + second.notes)],
        cut_short=first.cut_short or second.cut_short,
        interrupted=first.interrupted or second.interrupted,
    )


def settings_of(rules: Ruleset) -> dict[str, Any]:
    """Return the options that were given with --set."""
    return {name: rules[name] for name, place in rules.origins.items() if place.file.startswith("--set")}
