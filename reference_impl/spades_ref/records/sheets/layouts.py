"""Sheets that give a hand several rows, gathered into a row to a hand."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby, zip_longest
from typing import NamedTuple

from spades_ref.errors import InputError
from spades_ref.records import words
from spades_ref.records.sheets.grid import GridRow, Table
from spades_ref.records.sheets.header import headings_of
from spades_ref.records.sheets.headings import OWNED, Heading
from spades_ref.rulesets.ruleset import Ruleset

_Part = tuple[str, GridRow]  # one seat's or side's row of a hand, with its name


class WideTable(NamedTuple):
    """A table with a row to a hand."""

    header: GridRow
    headings: list[Heading]
    rows: Iterator[GridRow]


def wide_tables(tables: Iterator[Table], rules: Ruleset) -> Iterator[WideTable]:
    """Yield the tables with a row to a hand, though they had a row to a player or a table to a side."""
    for table in tables:
        headings = headings_of(table.top)
        who = [index for index, heading in enumerate(headings) if heading.asks_who]
        has_caption = sum(map(bool, table.top.above)) == 1
        has_one_owner = [heading.name for heading in headings if heading.kind == "bids"] == [()]
        if not has_one_owner or not (who or has_caption):
            yield WideTable(table.top.header, headings, table.rows)
        elif who:
            yield from _gathered(table.top.header, headings, _hands_by_row(table.rows, headings, who), who)
        else:
            yield from _gathered(table.top.header, headings, _hands_by_table(table, tables, rules), [])


def _cell(row: GridRow, index: int) -> str:
    return row.cells[index] if index < len(row.cells) else ""


def _hands_by_row(rows: Iterator[GridRow], headings: list[Heading], who: list[int]) -> Iterator[list[_Part]]:
    """Yield each hand's rows. A hand ends at another hand's number, or at a name that it already has."""
    numbers = [index for index, heading in enumerate(headings) if heading.kind == "hand"][:1]
    # A seat says more than a player's name, and a side must come before its player.
    who = [at for at in who if "seat" in headings[at].name] or sorted(
        who, key=lambda at: not {"team", "side", "pair"} & set(headings[at].name)
    )
    hand: dict[str, _Part] = {}
    number = ""
    for row in rows:
        name = " ".join(filter(None, (_cell(row, at) for at in who)))
        if not name and len(row.filled) > 1:
            raise InputError.at(row.place_of(who[0]), "the row does not say whose it is.")
        if name.isdigit():
            name = f"{headings[who[0]].text} {name}"
        own = "".join(_cell(row, at) for at in numbers)
        if hand and (name.lower() in hand or own not in ("", number)):
            yield [*hand.values()]
            hand = {}
        number = own or number
        hand |= {name.lower(): (name, row)} if name else {}
    if hand:
        yield [*hand.values()]


def _hands_by_table(first: Table, tables: Iterator[Table], rules: Ruleset) -> Iterator[list[_Part]]:
    """Yield each hand's rows, from this table and those after it, which are a side's each."""
    sides = []
    for table in chain([first], tables):
        caption = "".join(table.top.above)
        sides.append([(caption, row) for row in table.rows if len(row.filled) > 1])
        if len(sides) == rules.sides:
            break
    return ([part for part in parts if part] for parts in zip_longest(*sides))


def _gathered(
    header: GridRow, headings: list[Heading], hands: Iterator[list[_Part]], who: Sequence[int]
) -> Iterator[WideTable]:
    own = [at for at, heading in enumerate(headings) if heading.kind in (*OWNED, "nil")]
    shared = [at for at in range(len(headings)) if at not in own and at not in who]
    names: list[str] = []

    def players(parts: list[_Part]) -> list[str]:
        """Return the names at the table, which stay as they are while a hand only lacks some."""
        nonlocal names
        if not {name.lower() for name, _ in parts} <= {name.lower() for name in names}:
            names = [name for name, _ in parts]
        return names

    def as_one_row(parts: list[_Part], at_table: list[str]) -> GridRow:
        rows = {name.lower(): row for name, row in parts}
        for name in at_table:
            if name.lower() not in rows:
                raise InputError.at(parts[0][1].place, f"the hand has no row for {words.quoted(name)}.")
        picked = [(next((row for row in rows.values() if _cell(row, at)), parts[0][1]), at) for at in shared]
        picked += [(rows[name.lower()], at) for name in at_table for at in own]
        texts, origins = [_cell(*each) for each in picked], [row.place_of(at) for row, at in picked]
        return GridRow(parts[0][1].place, texts, True, origins)

    for at_table, group in groupby(hands, key=players):
        wide = [headings[at] for at in shared] + [headings[at].under(name) for name in at_table for at in own]
        origins = [header.place_of(at) for at in shared + own * len(at_table)]
        top = GridRow(header.place, [heading.text for heading in wide], True, origins)
        yield WideTable(top, wide, (as_one_row(parts, at_table) for parts in group))
