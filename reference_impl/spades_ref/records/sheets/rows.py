"""One row of a score sheet, read through its header."""

import re
from typing import NamedTuple

from spades_ref.errors import InputError, Place
from spades_ref.records import words
from spades_ref.records.model import MAX_OFFENCES, Figures
from spades_ref.records.offence_words import offences_in
from spades_ref.records.sheets import cells
from spades_ref.records.sheets.grid import GridRow
from spades_ref.records.sheets.header import Header
from spades_ref.records.words import quoted
from spades_ref.rules.penalties import Offence
from spades_ref.rulesets.ruleset import Ruleset

_NOTHING = ("", "-", "--")
_YES = ("yes", "y", "x", "true", "1", "called", "\u2713", "\u2714", "نعم")
_NO = ("", "no", "n", "false", "0", "لا")
_TIME_OF_DAY = re.compile(r"\d\d?([:.]\d\d){1,2} ?([ap]m)?")


class Row(NamedTuple):
    header: Header
    grid: GridRow

    @property
    def place(self) -> Place:
        return self.grid.place

    def column(self, kind: str, owner: int = 0) -> int | None:
        return self.header.indexes.get((kind, owner))

    def is_by_side(self, kind: str, side: int) -> bool:
        index = self.column(kind, side)
        return index is not None and self.header.columns[index].whole_side

    def cell(self, kind: str, owner: int = 0) -> str:
        index = self.column(kind, owner)
        if index is None or index >= len(self.grid.cells):
            return ""
        text = self.grid.cells[index]
        if self.header.columns[index].kind == "packed" and "/" in text and not cells.is_date(text):
            first, _, second = text.rpartition("/")
            text = (first if (kind == "tricks") == self.header.tricks_first else second).strip()
        elif self.header.columns[index].kind == "packed" and kind == "tricks":
            text = ""
        return "" if text in _NOTHING else text

    def place_of(self, kind: str, owner: int = 0) -> Place:
        index = self.column(kind, owner)
        return self.place if index is None else self.grid.place_of(index)

    def refuse(self, kind: str, owner: int, cause: str) -> InputError:
        return InputError.at(self.place_of(kind, owner), cause)

    @property
    def is_played(self) -> bool:
        return any(
            self.cell(kind, owner) for kind, owner in self.header.indexes if kind in ("bids", "tricks")
        )

    def require_whole(self) -> None:
        have, want = len(self.grid.cells), len(self.header.row.cells)
        if have <= max(self.header.columns) and not self.grid.ended:
            raise InputError.at(
                self.place, f"the row is cut short: it has {have} of the header's {want} cells."
            )
        last = self.header.columns.get(have - 1)
        if last and not self.grid.ended and not self.grid.cells[-1] and last.owner and self.cell(last.kind):
            raise InputError.at(
                self.place, "the row is cut short: the file ends where its last cell should be."
            )
        if any(self.grid.cells[want:]):
            raise InputError.at(self.place, f"the row has {have} cells, but the header has {want}.")

    def figure(self, kind: str, owner: int) -> int | None:
        """Return a score or a count, or None if the cell holds none."""
        notation = "points" if kind in ("bags", "nil_tricks") else self.header.style.notation
        return cells.score(text, notation) if (text := self.cell(kind, owner)) else None

    def figures(self, kind: str, count: int) -> Figures | None:
        """Return each owner's figure, or None if there is none at all. Raises InputError."""
        figures = tuple([self.figure(kind, owner) for owner in range(count)])
        for owner, figure in enumerate(figures):
            if figure is None and (text := self.cell(kind, owner)):
                raise self.refuse(kind, owner, f"expected a whole number, not {quoted(text)}.")
        return None if figures.count(None) == count else figures

    def offences(self, rules: Ruleset) -> tuple[Offence, ...]:
        found: list[Offence] = []
        for side in range(rules.sides):
            try:
                found += [
                    Offence(side, name) for name in offences_in(self.cell("offences", side), rules.offences)
                ]
            except ValueError as error:
                raise InputError.at(self.place_of("offences", side), str(error)) from None
        if len(found) > MAX_OFFENCES:
            raise InputError.at(self.place, f"the hand is over the limit of {MAX_OFFENCES} offences.")
        return tuple(found)

    def time_called(self) -> bool:
        text = self.cell("time").lower()
        if not is_yes_or_no(text) and not _TIME_OF_DAY.fullmatch(text):
            cause = f'expected "yes" in the hand in which time was called, not {quoted(text)}.'
            raise InputError.at(self.place_of("time"), cause)
        return text not in _NO


def is_yes_or_no(text: str) -> bool:
    return text.lower() in (*_YES, *_NO) or words.says_time(text)


def seat_named(text: str, rules: Ruleset) -> int | None:
    seat = words.SEATS.get(text.lower()) if rules.players == 4 else None
    seat = words.number(text.lower().removeprefix("seat")) if seat is None else seat
    return seat if seat in range(rules.players) else None
