"""Several JSON reports side by side: engines by clauses, house rules and open points."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from spades_conformance.common.printable import printable
from spades_conformance.compare.reading import read_reports
from spades_conformance.gates.required import shortfalls
from spades_conformance.reports import markdown
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import spell

FORMAT = 1
_BY_GRAVITY = ("unchecked", "passed", "house rule", "failed")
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
)
_MAX_CELL = 28

Rows = list[list[str]]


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

    def add(self, report: dict[str, Any], shard: int) -> None:
        self.shards_given.append(shard)
        self.interrupted |= report.get("interrupted", False)
        self.chosen |= report["chosen"]
        outcomes = dict(report["clauses"])
        for finding in sorted(report["findings"], key=lambda found: not found["house_rule"]):
            outcomes[finding["clause"]] = "house rule" if finding["house_rule"] else "failed"
            self.house_rules |= finding["house_rule"] or {}
        for clause, outcome in outcomes.items():
            self.clauses[clause] = max(outcome, self.clauses.get(clause, outcome), key=_BY_GRAVITY.index)

    @property
    def verdict(self) -> str:
        if not {"failed", "house rule"}.isdisjoint(self.clauses.values()):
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


def render(columns: Sequence[RunColumn], format: str) -> str:
    if format == "json":
        runs = [{"verdict": column.verdict, **vars(column)} for column in columns]
        return json.dumps({"format": FORMAT, "runs": runs}, indent=2) + "\n"
    tables = [rows for rows in _tables(columns) if len(rows) > 1]
    if format == "markdown":
        names = [column.name for column in columns]
        return "\n\n".join(markdown.table([[head[0], *names], *body]) for head, *body in tables) + "\n"
    return _aligned(tables)


def _tables(columns: Sequence[RunColumn]) -> Iterator[Rows]:
    """Yield the tables, each with its heading as its first row."""
    counts = [Counter(column.clauses.values()) for column in columns]
    facts = {
        "Run": [column.name for column in columns],
        "file": [Path(column.file).name for column in columns],
        "ruleset": [column.ruleset for column in columns],
        "suite": [column.suite for column in columns],
        "verdict": [column.verdict for column in columns],
    }
    if any(column.shards > 1 for column in columns):
        facts["shards"] = [f"{len(column.shards_given)} of {column.shards}" for column in columns]
    facts |= {
        outcome: [str(count[outcome]) for count in counts] for outcome in (*_BY_GRAVITY[1:], "unchecked")
    }
    yield [[label, *cells] for label, cells in facts.items()]
    yield _table("Clause", [column.clauses for column in columns], list(clauses()))
    yield _table("House rule", [column.house_rules for column in columns])
    yield _table("Open point", [column.chosen for column in columns])


def _table(heading: str, cells: Sequence[dict[str, Any]], order: Sequence[str] = ()) -> Rows:
    names = {name for column in cells for name in column}
    ordered = [name for name in order if name in names] + sorted(names.difference(order))
    rows = [[name, *(spell(column[name]) if name in column else "-" for column in cells)] for name in ordered]
    return [[heading, *[""] * len(cells)], *rows]


def _aligned(tables: list[Rows]) -> str:
    tables = [[[printable(cell, _MAX_CELL) for cell in row] for row in rows] for rows in tables]
    widths = [max(map(len, cells)) for cells in zip(*(row for rows in tables for row in rows))]
    blocks = ["\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows) for rows in tables]
    return "\n\n".join(blocks) + "\n"
