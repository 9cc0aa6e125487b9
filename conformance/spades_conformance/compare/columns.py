"""JSON reports gathered into runs, each of which is a column of a comparison."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from spades_conformance.compare.reading import read_reports
from spades_conformance.gates.required import shortfalls

OUTCOMES = ("unchecked", "passed", "known", "house rule", "failed")  # the gravest last
_SAME_RUN = (
    "engine",
    "suite",
    "ruleset",
    "settings",
    "seed",
    "strict",
    "thorough",
    "games",
    "features",
    "only",
    "tags",
)
_OF_A_FINDING = ("clause", "summary", "house_rule", "known", "cases")


@dataclass
class RunColumn:
    """One run: a report, or the reports of its shards."""

    name: str
    file: str
    ruleset: str
    suite: str
    shards: int
    shards_given: list[int] = field(default_factory=list)
    interrupted: bool = False
    clauses: dict[str, str] = field(default_factory=dict)
    house_rules: dict[str, Any] = field(default_factory=dict)
    chosen: dict[str, Any] = field(default_factory=dict)
    findings: list[dict[str, Any]] = field(default_factory=list)
    scenarios: dict[str, str] = field(default_factory=dict)  # each one's status, by its id

    def add(self, report: dict[str, Any], shard: int) -> None:
        self.shards_given.append(shard)
        self.interrupted |= report.get("interrupted", False)
        self.chosen |= report["chosen"]
        self.findings += [{name: each.get(name) for name in _OF_A_FINDING} for each in report["findings"]]
        self.scenarios |= {each["id"]: each["status"] for each in report.get("scenarios", ())}
        outcomes = dict(report["clauses"])
        for finding in sorted(
            report["findings"], key=lambda found: (not found.get("known"), not found["house_rule"])
        ):
            outcomes[finding["clause"]] = (
                "known" if finding.get("known") else "house rule" if finding["house_rule"] else "failed"
            )
            self.house_rules |= finding["house_rule"] or {}
        for clause, outcome in outcomes.items():
            self.clauses[clause] = max(outcome, self.clauses.get(clause, outcome), key=OUTCOMES.index)

    @property
    def verdict(self) -> str:
        if not {"failed", "house rule", "known"}.isdisjoint(self.clauses.values()):
            return "differs"
        whole = len(self.shards_given) == self.shards and not self.interrupted
        return "conforms" if whole and "passed" in self.clauses.values() else "unchecked"

    def unmet(self, required: Sequence[str]) -> list[str]:
        sentences = shortfalls(required, self.clauses)
        if required and len(self.shards_given) < self.shards:
            sentences.append(f"Only {len(self.shards_given)} of its {self.shards} shards are here.")
        if required and self.interrupted:
            sentences.append("The run was interrupted.")
        return [f"{self.name}: {sentence}" for sentence in sentences]


def read_columns(paths: Sequence[Path]) -> list[RunColumn]:
    columns: list[RunColumn] = []
    latest: dict[str, RunColumn] = {}
    for path in paths:
        for report in read_reports(path):
            shard, shards = map(int, report.get("shard", (1, 1)))
            run = json.dumps([shards, *map(report.get, _SAME_RUN)], sort_keys=True)
            if run not in latest or shard in latest[run].shards_given:
                name = f"{report['engine']['name']} {report['engine'].get('version', '')}".strip()
                latest[run] = RunColumn(name, str(path), report["ruleset"], report["suite"], shards)
                columns.append(latest[run])
            latest[run].add(report, shard)
    return columns
