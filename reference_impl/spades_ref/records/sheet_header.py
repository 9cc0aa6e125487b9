"""The header of a score sheet: which row it is, what parts the cells, and what each column holds."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from spades_ref.errors import InputError, Problem
from spades_ref.files.text import plain
from spades_ref.records import words
from spades_ref.records.source import NumberedLine, Source
from spades_ref.records.words import quoted
from spades_ref.rulesets.ruleset import Ruleset

MAX_TITLE_LINES = 50
MAX_COLUMNS = 200
_SEPARATORS = ",;\t|\u061b"
# The first kind of which a heading has a word is its kind. A "figure" is either "points" or "scores",
# and a "clock" is either the "time" being called or the time of day.
_KINDS = {
    "bids": "bid bids call calls مزايدة المزايدة",
    "bags": "bag bags sandbags أكياس الأكياس",
    "tricks": "trick tricks took taken won made books لمات اللمات",
    "scores": "total totals running cumulative مجموع المجموع",
    "figure": "score scores points pts نقاط النقاط",
    "dealer": "dealer موزع الموزع",
    "hand": "hand round deal no nr number # جولة الجولة",
    "game": "game match لعبة اللعبة",
    "offences": "penalty penalties offence offences offense offenses foul fouls infraction infractions "
    "مخالفة المخالفة مخالفات المخالفات عقوبة العقوبة عقوبات العقوبات جزاء الجزاء",
    "clock": "time وقت الوقت",
}
_BY_SEAT, _BY_SIDE = ("bids", "tricks"), ("points", "scores", "figure", "bags", "offences")
_PART_OF_A_SCORE = re.compile(r"bags? penalt|penalty (points|pts)")
_EXAMPLE = '"North bid", "North tricks" or "NS total"'


class SheetColumn(NamedTuple):
    kind: str
    owner: int = 0  # the seat or the side
    whole_side: bool = False  # a side's bid or tricks, held for its first seat


@dataclass
class Header:
    separator: str
    line: int
    cells: list[str]
    columns: dict[int, SheetColumn] = field(default_factory=dict)

    @cached_property
    def indexes(self) -> dict[tuple[str, int], int]:
        return {(column.kind, column.owner): index for index, column in self.columns.items()}

    def rename(self, kind: str, new: str) -> None:
        for index in self.of_kind(kind).values():
            self.columns[index] = self.columns[index]._replace(kind=new)
        vars(self).pop("indexes", None)

    def of_kind(self, kind: str) -> dict[int, int]:
        """Return the index of each such column, by its owner."""
        return {column.owner: index for index, column in self.columns.items() if column.kind == kind}


def find_header(source: Source, rules: Ruleset) -> Header:
    """Read up to and including the header, the first row to name bids and tricks, and return it."""
    above: NumberedLine = (0, "")
    for count, (number, text) in enumerate(source.lines):
        if count > MAX_TITLE_LINES:
            break
        for separator in _SEPARATORS:
            cells = _cells(text, separator)
            kinds = [_kind(_words(cell)) for cell in cells]
            if "bids" in kinds and "tricks" in kinds and len(cells) >= 4:
                header = Header(separator, number, cells)
                _read_columns(source, rules, header, _headings(cells, _cells(above[1], separator), rules))
                return header
        above = (number, text) if text.strip() else above
    cause = f"no header of a score sheet was found. It needs a column for each of {_EXAMPLE} and the like."
    raise InputError.at(source.at(1), cause)


def _cells(text: str, separator: str) -> list[str]:
    try:
        cells = next(csv.reader([text.rstrip("\n")], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []
    return [cell.strip() for cell in cells[: MAX_COLUMNS + 1]]


def _words(heading: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", plain(heading[:200]))
    return re.findall(r"#|\d+|[^\W\d_]+", re.sub("(?<=\\w)'s\\b|[\u064b-\u0652]", "", spaced.lower()))


def _kind(heading: list[str]) -> str | None:
    kind = next((kind for kind, names in _KINDS.items() if set(names.split()) & set(heading)), None)
    if kind == "clock" and {"called", "up", "انتهى", "انتهاء"} & set(heading):
        return "time"
    return "points" if kind == "figure" and {"hand", "round", "الجولة"} & set(heading) else kind


def _seats(heading: list[str], rules: Ruleset) -> set[int]:
    """Return the seats that a heading names: by compass point, or as "seat 2" or "side 1"."""
    seats = set()
    for word, following in zip(heading, [*heading[1:], ""]):
        if word == "seat" and following.isdigit():
            seats.add(int(following))
        elif word == "side" and following.isdigit():
            seats.update(rules.seats_of(int(following)) if int(following) < rules.sides else [rules.players])
        elif word in words.SEATS and rules.players == 4:
            seats.add(words.SEATS[word])
        elif word in words.SIDES and rules.players == 4:
            seats.update((words.SIDES[word], words.SIDES[word] + 2))
    return seats


def _headings(cells: list[str], above: list[str], rules: Ruleset) -> list[str]:
    """Return the headings, with the seats from the row above where merged cells name them there."""
    if any(_seats(_words(cell), rules) for cell in cells) or sum(map(bool, above)) < 2:
        return cells
    headings, over = [], ""
    for index, cell in enumerate(cells):
        top = above[index] if index < len(above) else ""
        over = top or over
        headings.append(
            f"{over} {cell}".strip() if _kind(_words(cell)) in (*_BY_SEAT, *_BY_SIDE) else cell or top
        )
    return headings


def _read_columns(source: Source, rules: Ruleset, header: Header, headings: list[str]) -> None:
    if len(headings) > MAX_COLUMNS:
        raise InputError.at(source.at(header.line), f"the header is over the limit of {MAX_COLUMNS} columns.")
    problems = []
    for index, heading in enumerate(headings):
        place = source.at(header.line, index + 1)
        try:
            column = _column(heading, rules)
        except ValueError as error:
            problems.append(Problem(place, f"the column {quoted(heading)} {error}"))
            continue
        if column == SheetColumn("clock") and column in header.columns.values():
            column = None  # as with "Start time" and "End time"
        if column in header.columns.values():
            first = next(at for at, other in header.columns.items() if other == column)
            problems.append(
                Problem(place, f"the column {quoted(heading)} says the same as column {first + 1}.")
            )
        elif column:
            header.columns[index] = column
        elif heading:
            source.unread.append(Problem(place, f"the column {quoted(heading)} is not read."))
    for index in list(_redundant(header, rules)):
        del header.columns[index]
        cause = f"the column {quoted(headings[index])} is not read."
        source.unread.append(Problem(source.at(header.line, index + 1), cause))
    if problems:
        raise InputError(*problems)
    if missing := ", ".join(_missing(header, rules)):
        why = " Under these rules each seat needs its own." * (rules["bidding.form"] != "side")
        raise InputError.at(source.at(header.line), f"the header has no column {missing}.{why}")


def _column(heading: str, rules: Ruleset) -> SheetColumn | None:
    parts = _words(heading)
    kind, seats = _kind(parts), _seats(parts, rules)
    if _PART_OF_A_SCORE.search(" ".join(parts)) or (kind == "offences" and not seats):
        return None
    if kind not in (*_BY_SEAT, *_BY_SIDE):
        if seats and not {"name", "player", "team"} & set(parts):
            raise ValueError(f"does not say what it holds. Name it like {_EXAMPLE}.")
        return SheetColumn(kind) if kind and not seats else None
    if not seats and kind in _BY_SEAT and {"total", "all"} & set(parts):
        return None
    if not seats or max(seats) >= rules.players:
        example = _EXAMPLE if rules.players == 4 else '"Seat 0 bid", "Seat 0 tricks" or "Side 0 total"'
        raise ValueError(
            f"names no seat or side of the {rules.players} seats in {rules.name}. Name it like {example}."
        )
    if len({rules.side_of(seat) for seat in seats}) > 1:
        raise ValueError(f"names seats that are not partners in {rules.name}.")
    if kind in _BY_SEAT and len(seats) == 1:
        return SheetColumn(kind, min(seats))
    return SheetColumn(kind, rules.side_of(min(seats)), kind in _BY_SEAT)


def _redundant(header: Header, rules: Ruleset) -> Iterator[int]:
    """Yield the columns of a side's bid or tricks, which stand alone only where a side makes one bid."""
    by_seat = {column.kind for column in header.columns.values() if not column.whole_side}
    for index, column in header.columns.items():
        if column.whole_side and (column.kind in by_seat or rules["bidding.form"] != "side"):
            yield index


def _missing(header: Header, rules: Ruleset) -> Iterator[str]:
    for kind, word in (("bids", "bid"), ("tricks", "tricks")):
        columns = [column for column in header.columns.values() if column.kind == kind]
        by_side = any(column.whole_side for column in columns)
        owners = {column.owner for column in columns}
        for owner in sorted(set(range(rules.sides if by_side else rules.players)) - owners):
            yield f'"{rules.side_name(owner) if by_side else rules.seat_name(owner)} {word}"'
