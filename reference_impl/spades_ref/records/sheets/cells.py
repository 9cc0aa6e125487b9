"""What one cell of a score sheet says: bids, tricks, both at once, or a score."""

import re

from spades_ref.records import words
from spades_ref.records.model import Notation

Call = tuple[int, bool]  # the tricks bid, and whether blind

_BETWEEN = re.compile(r"\s*(?:[+&,;/]|\band\b)\s*", re.IGNORECASE)
_TENTHS = re.compile(r"([-+]?)(\d{0,8})[.,\u066b](\d)0?")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{2,4}|\d\d?-[A-Za-z]{3}|[A-Za-z]{3}-\d\d?")


def calls(text: str) -> list[Call] | None:
    """Return the bids in a cell, such as "4", "Nil+4" or "3 and 2"; or None if it holds something else."""
    if call := words.bid(text):
        return [call]
    found = [words.bid(part) for part in _parts(text)]
    return [call for call in found if call] if all(found) else None


def counts(text: str) -> list[int] | None:
    """Return the tricks in a cell, such as "7" or "0+7"; or None if it holds something else."""
    if (count := words.number(text)) is not None:
        return [count]
    found = [words.number(part) for part in _parts(text)]
    return None if None in found else [count or 0 for count in found]


def _parts(text: str) -> list[str]:
    parts = _BETWEEN.split(text[:100])
    return parts if len(parts) > 1 else text[:100].split()


def is_packed(text: str) -> bool:
    """Return whether a cell holds both a bid and tricks, as "5/7" and "Nil+4/5" do."""
    bids, slash, tricks = text.rpartition("/")
    return bool(slash and not is_date(text) and calls(bids) and calls(tricks))


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text))


def score(text: str, notation: Notation) -> int | None:
    """Return the points that a score stands for, or None if the text is no score in this notation."""
    if notation == "tenths" and (decimal := _TENTHS.fullmatch(text)):
        return int("".join(decimal.groups()))
    figure = words.number(text)
    if figure is None or notation == "points":
        return figure
    if notation == "tenths":
        return figure * 10
    return figure + 2 * (-figure % 10) if figure < 0 else figure
