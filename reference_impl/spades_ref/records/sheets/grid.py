"""A score sheet as rows of cells, in tables that each have a header."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice
from typing import NamedTuple

from spades_ref.errors import InputError, Place
from spades_ref.files.text import plain
from spades_ref.records.sheets import cells
from spades_ref.records.sheets.headings import read_heading
from spades_ref.records.source import NumberedLine, Source

MAX_TITLE_LINES = 1000
MAX_COLUMNS = 200
_SEPARATORS = ",;\t|\u061b"
_RULE = re.compile(r":?-{3,}:?")  # under the header of a Markdown table


class GridRow(NamedTuple):
    place: Place
    cells: list[str]
    ended: bool = True  # by a line end
    origins: Sequence[Place] = ()  # of each cell, where they are gathered from several rows

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def place_of(self, index: int) -> Place:
        return self.origins[index] if index < len(self.origins) else self.place._replace(column=index + 1)


class Top(NamedTuple):
    """A header, and the row above it, which may name the sides."""

    header: GridRow
    above: list[str]


class Table(NamedTuple):
    top: Top
    rows: Iterator[GridRow]


def tables(source: Source) -> Iterator[Table]:
    """Yield each header with the rows under it. Raises InputError if there is none."""
    head = _head(source)
    separator, line = _find_header(head)
    title = [row for each in head if each[0] < line and (row := _title_row(source, each, separator)).filled]
    rows = _rows(source, chain((each for each in head if each[0] >= line), source.lines), separator, line)
    for top, group in groupby(_under_tops(title[-1:], rows), key=lambda pair: pair[0]):
        yield Table(top, (row for _, row in group if row))
    if not line:
        example = "Hand, Us bid, Us tricks, Us total, Them bid, Them tricks, Them total"
        cause = f"no header of a score sheet is in the first {MAX_TITLE_LINES:,} lines. This one would work"
        raise InputError.at(source.at(1), f"{cause}: {example}")


def has_header(source: Source) -> bool:
    with source:
        return bool(_find_header(_head(source))[1])


def as_written(source: Source) -> list[GridRow]:
    """Return every row that is not blank, with its cells as they were written."""
    with source:
        head = _head(source)
        separator, line = _find_header(head)
        title = [_title_row(source, each, separator) for each in head if each[0] < line]
        lines = chain((each for each in head if each[0] >= line), source.lines)
        rows = chain(title, _split(source, lines, separator, line))
        return [row._replace(cells=row.cells[:MAX_COLUMNS]) for row in rows if row.filled]


def _head(source: Source) -> list[NumberedLine]:
    """Return the lines up to and just past the first that could be a header or a hand."""
    head = []
    for line in islice(source.lines, MAX_TITLE_LINES):
        head.append(line)
        if any(_names_columns(row) or _is_packed(row) for row in _readings(line[1]).values()):
            break
    return head


def _find_header(head: list[NumberedLine]) -> tuple[str, int]:
    """Return what parts the cells, and the header's line, which is 0 if there is none."""
    for separator, row in _readings(head[-1][1]).items():
        if _names_columns(row):
            return separator, head[-1][0]
        # A header may be no more than the sides' names, where each cell has a bid and its tricks.
        for number, text in reversed(head[:-1]) if _is_packed(row) else ():
            above = _cells(text, separator)
            if sum(map(bool, above)) > 1 and not any(map(_is_figure, above)):
                return separator, number
    return _SEPARATORS[0], 0


def _readings(text: str) -> dict[str, list[str]]:
    return {separator: _cells(text, separator) for separator in _SEPARATORS}


def _cells(text: str, separator: str) -> list[str]:
    try:
        row = next(csv.reader([text.rstrip("\n")], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []
    return [plain(cell).strip() for cell in row[: MAX_COLUMNS + 1]]


def _title_row(source: Source, line: NumberedLine, separator: str) -> GridRow:
    return GridRow(source.at(line[0]), _cells(line[1], separator))


def _is_figure(cell: str) -> bool:
    return cell.lstrip("+-(")[:1].isdigit() and not re.search(r"[^\W\d]{2}", cell)


def _is_packed(row: list[str]) -> bool:
    return sum(map(cells.is_packed, row)) > 1


def _names_columns(row: list[str]) -> bool:
    if len(row) < 3 or sum(map(_is_figure, row)) > len(row) // 4:
        return False
    headings = [read_heading(cell) for cell in row]
    is_a_table = len(row) > 3 or any(heading.asks_who or heading.kind == "hand" for heading in headings)
    return is_a_table and {"bids", "tricks"} <= {heading.kind for heading in headings}


def _split(source: Source, lines: Iterator[NumberedLine], separator: str, first: int) -> Iterator[GridRow]:
    last_line, ended = first - 1, True

    def texts() -> Iterator[str]:
        nonlocal last_line, ended
        for number, text in lines:
            last_line, ended = number, text.endswith("\n")
            yield text

    reader = csv.reader(texts(), delimiter=separator, skipinitialspace=True, strict=True)
    while first:
        place = source.at(last_line + 1)
        try:
            row = next(reader, None)
        except csv.Error as error:
            cause = f"the row is cut short, or its quotes do not match ({error})."
            raise InputError.at(place, cause) from None
        if row is None:
            return
        yield GridRow(place, row, ended)


def _rows(source: Source, lines: Iterator[NumberedLine], separator: str, first: int) -> Iterator[GridRow]:
    for row in _split(source, lines, separator, first):
        tidy = row._replace(cells=[plain(cell).strip() for cell in row.cells])
        if not all(map(_RULE.fullmatch, tidy.filled)):
            yield tidy


def _under_tops(title: list[GridRow], rows: Iterator[GridRow]) -> Iterator[tuple[Top, GridRow | None]]:
    """Yield each row with the header that it is under, and each header once with no row."""
    if (header := next(rows, None)) is None:
        return
    top = Top(header, title[0].cells if title else [])
    first = next(rows, None)
    if first and _is_second_header_row(first):
        top, first = Top(first, header.cells), None
    yield top, None
    held: GridRow | None = None  # a row of words, which may name the sides of a header to come
    for row in chain([first] if first else [], rows):
        is_again = _lowered(row.cells) == _lowered(top.header.cells)
        if is_again or (_names_columns(row.cells) and _lowered(row.cells) != _lowered(top.above)):
            if held and len(held.filled) == 1:
                yield top, held
            if not is_again or (held and _lowered(held.cells) != _lowered(top.above)):
                top = Top(row, held.cells if held else [])
            held = None
            continue
        if held:
            yield top, held
        held = None if any(map(_is_figure, row.cells)) else row
        if not held:
            yield top, row
    if held:
        yield top, held


def _is_second_header_row(row: GridRow) -> bool:
    """Return whether the row repeats the sides' names, under a header that has each kind of column once."""
    names = row.filled
    return (
        len(names) >= 4
        and len(set(names)) < len(names)
        and not any(map(cells.calls, names))
        and not any(map(_is_figure, names))
    )


def _lowered(row: list[str]) -> list[str]:
    return [cell.lower() for cell in row if cell]
