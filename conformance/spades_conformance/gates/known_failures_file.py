"""Reading and writing the file of known failures."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from spades_conformance.common.files import write_whole
from spades_conformance.common.words import assignments
from spades_conformance.gates.known_failures import Entry, KnownFailures, KnownRun
from spades_conformance.gates.ways import Way
from spades_ref.errors import InputError, Place, did_you_mean
from spades_ref.files.text import plain, read_text, whole_number
from spades_ref.files.yaml_tree import Node, parse_yaml
from spades_ref.ruleset_files.layer import read_settings
from spades_ref.ruleset_files.writing import quote
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import as_word

FORMAT = 2
MAX_BYTES = 16 * 1024 * 1024
MAX_VALUES = 1_000_000
_MAX_SUMMARY = 300
_HEADER = """\
# Findings that spadespec lets through. `spadespec check --write-known-failures` writes this file.
# Delete an entry when its fault is fixed. An entry's `note` is kept; comments are not.
"""


def read_known_failures(path: Path) -> KnownFailures:
    """Return the known failures that a file lists. Raises InputError."""
    text = read_text(path, MAX_BYTES)
    try:
        root = parse_yaml(text, str(path), MAX_VALUES)
    except InputError:
        if tab := re.search(r"(?m)^ *\t", text):
            place = Place(str(path), text.count("\n", 0, tab.end()) + 1, len(tab[0]))
            raise InputError.at(
                place, "the line is indented with a tab. Use spaces, as its neighbours do."
            ) from None
        raise
    if root is None:
        return KnownFailures(path)
    version = next((value for key, value in root.pairs if as_word(key.text) == "format"), None)
    if root.kind != "map" or version is None:
        cause = f'this is not a file of known failures, which starts with "format: {FORMAT}".'
        raise InputError.at(Place(str(path), root.place.line, 1), cause)
    if whole_number(version.text) not in (1, FORMAT):
        raise InputError.at(
            version.place, f'this spadespec reads formats 1 and {FORMAT}, not "{version.text[:20]}".'
        )
    fields = _fields(root, ("format",), ("runs",))
    runs: dict[tuple[object, ...], KnownRun] = {}
    for node in _items(fields.get("runs")):
        run = _run(node)
        if runs.setdefault((run.ruleset, run.features, run.flags), run) is not run:
            raise InputError.at(node.place, f"this run of {run.ruleset} is listed twice.")
    return KnownFailures(path, list(runs.values()))


def _run(node: Node) -> KnownRun:
    fields = _fields(node, ("ruleset", "suite", "flags"), ("features", "failures"))
    return KnownRun(
        ruleset=_text(fields["ruleset"]),
        features=tuple(sorted(_text(path).replace("\\", "/") for path in _items(fields.get("features")))),
        suite=_word(fields["suite"]),
        flags=_word(fields["flags"]),
        entries=tuple(map(_entry, _items(fields.get("failures")))),
    )


def _entry(node: Node) -> Entry:
    fields = _fields(
        node, ("clause",), ("summary", "note", "house_rule", "wrong", "seen", "fingerprint", "cases")
    )
    if fields.keys().isdisjoint(("house_rule", "wrong", "fingerprint")):
        raise InputError.at(node.place, 'the entry does not say what is "wrong", or name a "house_rule".')
    clause = _word(fields["clause"]).lower()
    if clause not in clauses():
        cause = f'no clause is called "{clause[:80]}".{did_you_mean(clause, clauses())}'
        raise InputError.at(fields["clause"].place, cause)
    return Entry(
        clause=clause,
        house_rule=_house_rule(fields["house_rule"]) if "house_rule" in fields else {},
        ways=tuple(map(_way, _items(fields.get("wrong")))),
        seen=whole_number(_text(fields["seen"])) or 0 if "seen" in fields else 0,
        fingerprint=_word(fields["fingerprint"]) if "fingerprint" in fields else "",
        cases=frozenset(map(_text, _items(fields.get("cases")))),
        summary=_text(fields["summary"]) if "summary" in fields else "",
        note=_text(fields["note"]) if "note" in fields else "",
        line=node.place.line,
    )


def _house_rule(node: Node) -> dict[str, Any]:
    settings = [_word(each).partition("=") for each in _items(node)]
    layer = read_settings([(name, value) for name, _, value in settings], "house_rule")
    if layer.problems:
        raise InputError.at(node.place, layer.problems[0].cause)
    return layer.values


def _way(node: Node) -> Way:
    fields = _fields(node, ("answer",), ("when", "error"))
    when, errors = (tuple(map(_word, _items(fields.get(name)))) for name in ("when", "error"))
    return Way(_word(fields["answer"]).lower(), when, errors)


def _fields(node: Node, needed: tuple[str, ...], optional: tuple[str, ...]) -> dict[str, Node]:
    if node.kind != "map":
        raise InputError.at(node.place, f"expected the fields {', '.join(needed)}.")
    fields: dict[str, Node] = {}
    for key, value in node.pairs:
        name = as_word(key.text)
        if name not in needed + optional:
            hint = did_you_mean(name, needed + optional)
            raise InputError.at(key.place, f'unknown field "{key.text[:80]}".{hint}')
        if name in fields:
            raise InputError.at(key.place, f'"{name}" is given twice.')
        fields[name] = value
    for name in needed:
        if name not in fields:
            raise InputError.at(node.place, f'"{name}" is missing.')
    return fields


def _items(node: Node | None) -> list[Node]:
    if node is not None and node.kind != "list" and not node.is_null:
        raise InputError.at(node.place, "expected a list.")
    return node.items if node else []


def _text(node: Node) -> str:
    if node.kind != "text":
        raise InputError.at(node.place, "expected text. If it is, put it in quotes.")
    return node.text


def _word(node: Node) -> str:
    return " ".join(plain(_text(node)).split())


def write_known_failures(known: KnownFailures) -> None:
    lines = [f"format: {FORMAT}", "runs:", *(line for run in known.runs for line in _run_lines(run))]
    write_whole({known.path: _HEADER + "\n".join(lines) + "\n"})


def _run_lines(run: KnownRun) -> Iterator[str]:
    yield f"  - ruleset: {quote(run.ruleset)}"
    if run.features:
        yield f"    features: [{', '.join(map(quote, run.features))}]"
    yield f"    suite: {quote(run.suite)}"
    yield f"    flags: {quote(run.flags)}"
    yield "    failures:" if run.entries else "    failures: []"
    for entry in run.entries:
        yield f"      - clause: {entry.clause}"
        yield f"        summary: {quote(textwrap.shorten(entry.summary, _MAX_SUMMARY, placeholder=' …'))}"
        if entry.note:
            yield f"        note: {quote(entry.note)}"
        if entry.house_rule:
            yield f"        house_rule: {_listed(assignments(entry.house_rule))}"
        if not entry.house_rule and not entry.fingerprint:
            yield "        wrong:"
        for way in entry.ways:
            yield f"          - answer: {quote(way.answer)}"
            yield f"            when: {_listed(way.when)}"
            if way.errors:
                yield f"            error: {_listed(way.errors)}"
        yield (
            f"        fingerprint: {quote(entry.fingerprint)}"
            if entry.fingerprint
            else f"        seen: {entry.seen}"
        )
        if entry.cases:
            yield "        cases: ["
            yield from (
                f"          {row}" for row in _rows(f"{quote(case)}," for case in sorted(entry.cases))
            )
            yield "          ]"


def _listed(texts: Iterable[str]) -> str:
    return f"[{', '.join(map(quote, texts))}]"


def _rows(words: Iterable[str], width: int = 100) -> list[str]:
    """Return the words packed into lines. Unlike textwrap, it never breaks at a space within one."""
    rows: list[str] = []
    for word in words:
        if rows and len(rows[-1]) + len(word) < width:
            rows[-1] += f" {word}"
        else:
            rows.append(word)
    return rows
