"""The header of a score sheet: what each column holds, and whose it is."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from spades_ref.errors import InputError, Problem
from spades_ref.records.model import SheetStyle
from spades_ref.records.sheets import cells
from spades_ref.records.sheets.grid import MAX_COLUMNS, GridRow, Top
from spades_ref.records.sheets.headings import BY_SEAT, OWNED, Heading, read_heading
from spades_ref.records.sheets.owners import Name, Owners, find_owners, stated_seats
from spades_ref.records.words import quoted
from spades_ref.rulesets.ruleset import Ruleset


class SheetColumn(NamedTuple):
    kind: str
    owner: int = 0  # the seat or the side
    whole_side: bool = False  # a side's bids or tricks
    is_named: bool = False  # by the table's own name for its owner


@dataclass(frozen=True)
class Header:
    row: GridRow
    columns: Mapping[int, SheetColumn]
    style: SheetStyle = field(default_factory=SheetStyle)
    is_mixed: bool = False  # some columns go by compass point and some by name
    tricks_first: bool = False  # in a cell such as "7/5"

    @cached_property
    def indexes(self) -> dict[tuple[str, int], int]:
        """Return each column's index by its kind and owner. A "packed" one holds both bids and tricks."""
        return {
            (kind, column.owner): index
            for index, column in self.columns.items()
            for kind in (BY_SEAT if column.kind == "packed" else [column.kind])
        }

    def renamed(self, kind: str, new: str) -> "Header":
        changed = {index: self.columns[index]._replace(kind=new) for index in self.of_kind(kind)}
        return replace(self, columns={**self.columns, **changed})

    def of_kind(self, kind: str) -> list[int]:
        return [index for index, column in self.columns.items() if column.kind == kind]


def headings_of(top: Top) -> list[Heading]:
    """Return the headings, joined with the row above where merged cells there tell like ones apart."""
    written = [cell.lower() for cell in top.header.filled]
    if len(set(written)) == len(written) or sum(map(bool, top.above)) < 2:
        return [*map(read_heading, top.header.cells)]
    headings, over = [], ""
    for index, cell in enumerate(top.header.cells):
        above = top.above[index] if index < len(top.above) else ""
        over = above or over
        if read_heading(cell).kind in (*OWNED, "nil"):
            headings.append(read_heading(cell).under(over))
        elif cell and read_heading(over).kind in OWNED:
            headings.append(read_heading(over).under(cell))
        else:
            headings.append(read_heading(cell or above))
    return headings


def read_header(
    row: GridRow,
    headings: Sequence[Heading],
    sample: Sequence[GridRow],
    rules: Ruleset,
    unread: list[Problem],
) -> Header:
    """Return the header, given some of the rows under it. Raises InputError with all that is wrong."""
    if len(headings) > MAX_COLUMNS:
        raise InputError.at(row.place, f"the header is over the limit of {MAX_COLUMNS} columns.")
    below = [
        [each.cells[at] for each in sample if any(each.cells[at : at + 1])] for at in range(len(headings))
    ]
    headings = [_as_used(heading, texts, headings) for heading, texts in zip(headings, below)]
    owners = find_owners([each for each in headings if each.kind in (*OWNED, "packed")], rules)
    columns: dict[int, SheetColumn] = {}
    problems = []
    for index, heading in enumerate(headings):
        try:
            column = _column(heading, bool(below[index]), owners, rules)
            same = [at for at, other in columns.items() if column and other[:3] == column[:3]]
            if same and column and column.kind not in ("hand", "clock"):
                raise ValueError(f"says the same as column {row.place_of(same[0]).column}.")
        except ValueError as error:
            problems.append(Problem(row.place_of(index), f"the column {quoted(heading.text)} {error}"))
            continue
        if column and not same:
            columns[index] = column
    for index in [*_redundant(columns, rules)]:
        del columns[index]
    header = Header(row, columns, SheetStyle(owners.titles), owners.is_mixed)
    if missing := ", ".join(_missing(header, rules)) if columns.keys() or not problems else "":
        problems.append(Problem(row.place, f"the header has no column {missing}."))
    if problems:
        raise InputError(*problems, Problem(row.place, f"this header would work: {_example(header, rules)}"))
    unread += [
        Problem(row.place_of(index), f"the column {quoted(heading.text)} is not read.")
        for index, heading in enumerate(headings)
        if heading.text and index not in columns and heading.kind != "hand"
    ]
    return header


def _as_used(heading: Heading, texts: list[str], headings: Sequence[Heading]) -> Heading:
    """Return the heading with the kind that its cells show, where they hold both bids and tricks."""
    is_alone = all(other.kind != "tricks" for other in headings)
    is_packed = heading.kind in (None, "bids") and is_alone and any(map(cells.is_packed, texts))
    return heading._replace(kind="packed") if is_packed and heading.name else heading


def _column(heading: Heading, is_filled: bool, owners: Owners, rules: Ruleset) -> SheetColumn | None:
    """Return what a column holds, or None if it is not read. Raises ValueError."""
    kind, name, words = heading.kind, heading.name, heading.text.lower()
    seats = owners.seats.get(name) or _seats_within(name, owners, rules) * (kind not in OWNED) or ()
    if kind == "nil" and is_filled:
        raise ValueError(
            'cannot be read. Write a nil or a blind bid with the bids, as in "Nil+4" or "blind 7".'
        )
    if kind in ("unread", "nil") or (kind == "offences" and not seats):
        return None
    if kind not in (*OWNED, "packed"):
        is_of_a_name = {"name", "names", "player", "players"} & set(name) or (
            "team" in name and not owners.titles
        )
        if seats and not is_of_a_name and (is_filled or not owners.titles):
            raise ValueError("does not say what it holds.")
        return SheetColumn(kind) if kind and not seats else None
    if not name and kind in BY_SEAT and ("total" in words or "all" in words.split()):
        return None
    if not seats or max(seats) >= rules.players:
        raise ValueError(_unplaced(name, rules))
    if len({rules.side_of(seat) for seat in seats}) > 1:
        raise ValueError(f"names seats that are not partners in {rules.name}.")
    is_by_seat, is_named = kind in (*BY_SEAT, "packed"), not stated_seats(name, [*owners.seats], rules)
    if is_by_seat and len(seats) == 1:
        return SheetColumn(kind, min(seats), False, is_named)
    return SheetColumn(kind, rules.side_of(min(seats)), is_by_seat, is_named)


def _seats_within(name: Name, owners: Owners, rules: Ruleset) -> tuple[int, ...]:
    """Return the seats of any owner who is named in a heading beside other words."""
    named = [seats for known, seats in owners.seats.items() if name[: len(known)] == known]
    return tuple(named[0] if named else stated_seats(name, [*owners.seats], rules))


def _unplaced(name: Name, rules: Ruleset) -> str:
    cause = f"names no seat or side of the {rules.players} seats and {rules.sides} sides in {rules.name}."
    return cause + " A player's name does not say who partners whom." * (rules.partners and bool(name))


def _redundant(columns: Mapping[int, SheetColumn], rules: Ruleset) -> Iterator[int]:
    """Yield a side's column of bids or tricks if each seat has its own, and otherwise the seats' columns."""
    for index, column in columns.items():
        own = [
            at
            for at, other in columns.items()
            if other.kind == column.kind
            and not other.whole_side
            and rules.side_of(other.owner) == column.owner
        ]
        if column.whole_side:
            yield from [index] if len(own) == len(rules.seats_of(column.owner)) else own


def _missing(header: Header, rules: Ruleset) -> Iterator[str]:
    for kind, word in (("bids", "bid"), ("tricks", "tricks")):
        for side in range(rules.sides):
            found = {seat: header.indexes.get((kind, seat)) for seat in rules.seats_of(side)}
            if all(index is None for index in found.values()):
                yield f'"{_side_title(header, rules, side)} {word}"'
            elif not any(header.columns[index].whole_side for index in found.values() if index is not None):
                yield from (f'"{rules.seat_name(seat)} {word}"' for seat, at in found.items() if at is None)


def _side_title(header: Header, rules: Ruleset, side: int) -> str:
    if header.style.names:
        return header.style.names[side]
    if any(column.kind in OWNED for column in header.columns.values()):
        return rules.side_name(side)
    return (
        ("Us", "Them")[side] if rules.sides == 2 else f"{'Team' if rules.partners else 'Player'} {side + 1}"
    )


def _example(header: Header, rules: Ruleset) -> str:
    kinds = ["bid", "tricks", *["penalty"] * bool(rules.offences), "total"]
    titles = [_side_title(header, rules, side) for side in range(rules.sides)]
    return ", ".join(["Hand", *(f"{title} {kind}" for title in titles for kind in kinds)])
