"""Runs side by side, by clauses, house rules and open points, in each format."""

import json
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from spades_conformance.common.printable import printable
from spades_conformance.compare.changes import changes
from spades_conformance.compare.columns import OUTCOMES, RunColumn
from spades_conformance.reports import html, markdown
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import spell

FORMAT = 1
_MAX_CELL = 28

Rows = list[list[str]]


def render(columns: Sequence[RunColumn], format: str) -> str:
    """Return the runs side by side. Of two runs, it says first what changed."""
    changed = [*changes(*columns)] if len(columns) == 2 else None
    if format == "json":
        runs = [{"verdict": column.verdict, **vars(column)} for column in columns]
        listed = [each._asdict() for each in changed or ()]
        return json.dumps({"format": FORMAT, "runs": runs, "changes": listed}, indent=2) + "\n"
    said = (
        []
        if changed is None
        else [f"{kind}: {subject}. {detail}".rstrip() for kind, subject, detail in changed]
        or ["Nothing changed."]
    )
    tables = [rows for rows in _tables(columns) if len(rows) > 1]
    names = [column.name for column in columns]
    named = [[[head[0], *names], *body] for head, *body in tables]
    if format == "html":
        return html.template("comparison.html").render(names=names, changes=changed, tables=named)
    if format == "markdown":
        bullets = "\n".join(f"- {markdown.escaped(line)}" for line in said)
        return "\n\n".join(filter(None, [bullets, *map(markdown.table, named)])) + "\n"
    lines = "".join(
        textwrap.fill(printable(line, 500), 100, subsequent_indent="    ") + "\n" for line in said
    )
    return f"{lines}\n{_aligned(tables)}" if lines else _aligned(tables)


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
    facts |= {outcome: [str(count[outcome]) for count in counts] for outcome in (*OUTCOMES[1:], "unchecked")}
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
