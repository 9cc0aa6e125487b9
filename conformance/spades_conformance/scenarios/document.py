"""Gherkin text as scenarios, refusing whatever the parser would pass over in silence."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from gherkin.dialect import Dialect
from gherkin.errors import ParserError
from gherkin.parser import Parser
from gherkin.pickles.compiler import Compiler

from spades_conformance.scenarios.slips import is_meant_to_run
from spades_conformance.scenarios.words import LANGUAGES
from spades_ref.errors import InputError, Place, Problem
from spades_ref.files.text import plain

MAX_LINES = 20_000
MAX_CASES = 5_000  # in one file
MAX_STEPS = 2_000  # in one scenario
MAX_STEPS_IN_FILE = 100_000  # with every outline's rows written out
MAX_COLUMNS = 50
MAX_LINE_LENGTH = 10_000
MAX_WRITTEN_OUT = 20_000_000  # characters in a file's outlines, with every row filled in

_KEYWORD_ADVICE = "Check its keyword's spelling and capitals, and the colon or space after it."

_Node = dict[str, Any]


class Sentence(NamedTuple):
    text: str
    is_then: bool
    line: int
    table: tuple[tuple[str, ...], ...] = ()
    has_doc_string: bool = False


class Scenario(NamedTuple):
    """A scenario, or one row of an outline with its values filled in."""

    name: str
    title: str  # the name as written, which an outline's rows share
    tags: tuple[str, ...]
    sentences: tuple[Sentence, ...]
    language: str
    place: Place
    row: str  # the row's `case` cell, or else its number; empty outside an outline


def scenarios_in(text: str, file: str) -> list[Scenario]:
    """Return the scenarios in a file's text, one for each row of an outline. Raises InputError."""
    lines = [plain(line) for line in re.split("\r\n|\r|\n", text)]
    if len(lines) > MAX_LINES:
        raise InputError.at(Place(file, MAX_LINES + 1), f"the file is over the limit of {MAX_LINES:,} lines.")
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_LENGTH:
            cause = f"the line is over the limit of {MAX_LINE_LENGTH:,} characters."
            raise InputError.at(Place(file, number), cause)
    document = _parse(lines, file)
    feature = document.get("feature")
    if feature is None:
        raise InputError.at(Place(file, 1), 'the file has no "Feature:", and so tests nothing.')
    if feature["language"] not in LANGUAGES:
        cause = f'there are no steps in the language "{feature["language"]}". Use {" or ".join(LANGUAGES)}.'
        raise InputError.at(Place(file, 1), cause)
    if problems := [Problem(Place(file, line), cause) for line, cause in _faults(feature, lines)]:
        raise InputError(*sorted(problems))
    steps = {step["id"]: step for _, node in _parts(feature) for step in node.get("steps", ())}
    titles = {node["id"]: node["name"] for node in _scenarios(feature)}
    rows = {row: label for node in _scenarios(feature) for row, label in _row_labels(node)}
    return [
        Scenario(
            name=pickle["name"],
            title=titles[pickle["astNodeIds"][0]],
            tags=tuple(dict.fromkeys(tag["name"][1:] for tag in pickle["tags"])),
            sentences=tuple(_sentences(pickle, steps)),
            language=feature["language"],
            place=Place(file, _line(pickle)),
            row=rows.get(pickle["astNodeIds"][-1], ""),
        )
        for pickle in Compiler().compile({**document, "uri": file})
    ]


def _parse(lines: list[str], file: str) -> _Node:
    try:
        return dict(Parser().parse("\n".join(lines) + "\n"))
    except ParserError as failure:
        error = getattr(failure, "errors", [failure])[0]
        line = min(getattr(error, "location", {}).get("line", 1), len(lines))
        cause = re.sub(r"^\(\d+:\d+\): ", "", str(error))[:200]
        if cause.startswith("expected"):
            cause = f'"{lines[line - 1].strip()[:80]}" cannot stand here. {_KEYWORD_ADVICE}'
            if not lines[line - 1].isascii() and not any("language" in earlier for earlier in lines[:line]):
                cause += ' A file in Arabic starts with "# language: ar".'
        raise InputError.at(Place(file, line), f"not valid Gherkin: {cause.removesuffix('.')}.") from None


def _sentences(pickle: _Node, steps: dict[str, _Node]) -> Iterator[Sentence]:
    is_then = False
    for step in pickle["steps"]:
        written = steps[step["astNodeIds"][0]]
        if written["keywordType"] in ("Context", "Action", "Outcome"):  # And, But and * carry on
            is_then = written["keywordType"] == "Outcome"
        argument = step.get("argument", {})
        table = tuple(tuple(_cells(row)) for row in argument.get("dataTable", {}).get("rows", ()))
        yield Sentence(step["text"], is_then, _line(written), table, "docString" in argument)


def _row_labels(scenario: _Node) -> Iterator[tuple[str, str]]:
    rows = [(examples, row) for examples in scenario["examples"] for row in examples["tableBody"]]
    for number, (examples, row) in enumerate(rows, 1):
        cells = dict(zip(_cells(examples["tableHeader"]), _cells(row)))
        yield row["id"], cells.get("case") or str(number)


def _parts(parent: _Node) -> Iterator[tuple[str, _Node]]:
    """Yield every rule, background and scenario, each after its kind."""
    for child in parent.get("children", ()):
        for kind, node in child.items():
            yield kind, node
            yield from _parts(node)


def _scenarios(parent: _Node) -> list[_Node]:
    return [node for kind, node in _parts(parent) if kind == "scenario"]


def _cells(row: _Node) -> list[str]:
    return [cell["value"] for cell in row["cells"]]


def _line(node: _Node) -> int:
    return int(node["location"]["line"])


def _faults(feature: _Node, lines: list[str]) -> Iterator[tuple[int, str]]:
    language = feature["language"]
    lost = list(_lost_lines(feature, lines, language, is_heading=True))
    for kind, node in _parts(feature):
        for part in (node, *node.get("examples", ())):
            lost += _lost_lines(part, lines, language, is_heading=kind == "rule")
    if lost:  # what else is wrong most likely follows from these
        yield from lost
        return
    for parent in (feature, *[node for kind, node in _parts(feature) if kind == "rule"]):
        if not _scenarios(parent):
            yield _line(parent), f'this "{parent["keyword"]}:" has no scenario, and so tests nothing.'
    shared = sum(len(node["steps"]) for kind, node in _parts(feature) if kind == "background")
    first_lines: dict[str, int] = {}
    cases = steps = size = 0
    for scenario in _scenarios(feature):
        line = _line(scenario)
        first = first_lines.setdefault(scenario["name"], line)
        if first != line:
            yield line, f'the name "{scenario["name"][:80]}" is already used on line {first}.'
        yield from _scenario_faults(scenario, language)
        rows = sum(len(examples["tableBody"]) for examples in scenario["examples"]) or 1
        length = shared + len(scenario["steps"])
        cases, steps = cases + rows, steps + rows * length
        size += _size_written_out(scenario)
        for count, limit, what in (
            (length, MAX_STEPS, "steps in a scenario"),
            (cases, MAX_CASES, "cases in a file"),
            (steps, MAX_STEPS_IN_FILE, "steps in a file, counting every row of examples"),
            (size, MAX_WRITTEN_OUT, "characters in a file, with every row of examples filled in"),
        ):
            if count > limit:
                yield line, f"over the limit of {limit:,} {what}."
                return


def _template(scenario: _Node) -> str:
    """Return all the text that an outline's rows are filled into."""
    return (
        json.dumps([scenario["name"], scenario["steps"]], ensure_ascii=False) if scenario["examples"] else ""
    )


def _size_written_out(scenario: _Node) -> int:
    template = _template(scenario)
    gaps = template.count("<")
    rows = [row for examples in scenario["examples"] for row in examples["tableBody"]]
    return sum(len(template) + gaps * max(map(len, _cells(row)), default=0) for row in rows)


def _scenario_faults(scenario: _Node, language: str) -> Iterator[tuple[int, str]]:
    if not scenario["steps"]:
        yield _line(scenario), "the scenario has no steps, and so tests nothing."
    if (
        not scenario["examples"]
        and scenario["keyword"] in Dialect.for_name(language).scenario_outline_keywords
    ):
        yield _line(scenario), "the outline has no examples, and so tests nothing."
    written = _template(scenario)
    for examples in scenario["examples"]:
        if not examples["tableBody"]:
            yield _line(examples), "the examples have no row under their heading, and so test nothing."
            continue
        line, columns = _line(examples["tableHeader"]), _cells(examples["tableHeader"])
        if len(columns) > MAX_COLUMNS:
            yield line, f"over the limit of {MAX_COLUMNS} columns."
            continue
        for row in examples["tableBody"]:  # the parser would fill these in as well, without bound
            if not set(columns).isdisjoint(re.findall("<([^<>]*)>", " ".join(_cells(row)))):
                yield _line(row), "a cell may not hold a column's <name>."
                break
        for column in dict.fromkeys(columns):
            if not re.fullmatch(r"[\w' -]+", column):  # the parser reads the name as a regular expression
                yield line, f'name the column "{column[:40]}" with letters, digits, spaces and hyphens only.'
            elif columns.count(column) > 1:
                yield line, f'two columns are named "{column[:40]}".'
            elif column not in ("case", "note") and f"<{column}>" not in written:
                yield line, f'no step uses the column "{column[:40]}". A column of remarks is named "note".'


def _lost_lines(node: _Node, lines: list[str], language: str, is_heading: bool) -> Iterator[tuple[int, str]]:
    """Yield the first line that Gherkin took for description because its keyword is misspelt."""
    number = _line(node)
    for text in filter(None, map(str.strip, node["description"].split("\n"))):
        number = next((at + 1 for at in range(number, len(lines)) if lines[at].strip() == text), number)
        if is_meant_to_run(text, language, is_heading):
            yield number, f'"{text[:80]}" is read as description, and would not run. {_KEYWORD_ADVICE}'
            return
