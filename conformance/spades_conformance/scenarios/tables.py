"""A step's data table, of hands or of scores, read as steps."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spades_conformance.scenarios.wordings import plainer, value_patterns, wordings

Table = Sequence[Sequence[str]]


class _Cell(NamedTuple):
    who: str
    kind: str
    value: str


def takes_a_table(text: str) -> bool:
    return bool(re.fullmatch(wordings()["before_a_table"], plainer(text[:200])))


def table_steps(table: Table, is_then: bool) -> Iterator[tuple[str, bool]]:
    """Yield the text of each step that the table means, with whether it is an outcome. Raises ValueError."""
    columns = wordings()["columns"]
    hands = [*_hands(table)]
    if not hands:
        raise ValueError("the table has no figures under its headings.")
    for number, cells in enumerate(hands):
        is_played = any(cell.kind == "tricks" for cell in cells)
        if number:
            yield "the next hand is dealt", False
        for who, kind, value in sorted(cells, key=lambda cell: [*columns].index(cell.kind)):
            # Beside a hand's tricks, a score is what the hand leads to.
            is_outcome = is_then or (is_played and "outcome" in columns[kind])
            if not (step := columns[kind].get("outcome" if is_outcome else "setup")):
                raise ValueError(
                    f'a table after {"Then" if is_then else "Given or When"} has no "{kind}" column.'
                )
            yield step.format("", who, value), is_outcome


def _label(text: str) -> tuple[str, str]:
    """Return the seat or side that a heading names, and its kind of column. Either may be empty."""
    found = re.fullmatch(rf"({value_patterns()['side']})?(?:'s?)? ?(.*)", plainer(text))
    who, rest = (found[1] or "", found[2]) if found else ("", text)
    kinds = (kind for kind, column in wordings()["columns"].items() if re.fullmatch(column["heading"], rest))
    if not (kind := next(kinds, "")) and rest:
        raise ValueError(
            f'"{text[:40]}" is no seat, side or heading of a table. '
            "The headings are seat, side, hand, cards, bid, tricks, hand score, score and bags."
        )
    return who, kind


def _hands(table: Table) -> Iterator[list[_Cell]]:
    """Yield each hand's cells. A hand ends at another number, or where a seat's figure comes again."""
    head, *rows = table
    labels, cells, number = [*map(_label, head)], list[_Cell](), ""
    for row in rows:
        named = [_label(text) for label, text in zip(labels, row) if label in (("", "who"), ("", ""))]
        row_who, row_kind = named[0] if named else ("", "")
        own = "".join(text for label, text in zip(labels, row) if label == ("", "hand"))
        more = [
            _Cell(who or row_who, kind or row_kind or "total", text)
            for (who, kind), text in zip(labels, row)
            if text and (who or kind not in ("", "who", "hand"))
        ]
        if any(not cell.who for cell in more):
            raise ValueError(
                'the table does not say whose its figures are. Give it a "seat" or a "side" column.'
            )
        if cells and (own not in ("", number) or {cell[:2] for cell in more} & {cell[:2] for cell in cells}):
            yield cells
            cells = []
        cells, number = cells + more, own or number
    if cells:
        yield cells
