"""Seats, bids and numbers as people write them in any kind of record."""

import re

from spades_ref.files.text import plain

MAX_NUMBER = 10**9
_SEAT_WORDS = ("n north شمال الشمال", "e east شرق الشرق", "s south جنوب الجنوب", "w west غرب الغرب")
SEATS = {word: seat for seat, words in enumerate(_SEAT_WORDS) for word in words.split()}
SIDES = {"ns": 0, "sn": 0, "northsouth": 0, "ew": 1, "we": 1, "eastwest": 1}

# "1,020" and "1.020" can only be thousands; "1.000" could also be 1.
_NUMBER = re.compile(
    r"(\d{1,10})(?:[.,]00?)?|(?!\d+[.,]000$)(\d{1,3}(?:[,. ']\d{3}){1,3})(?:[.,]00?)?|(\d+,000)"
)
_ARABIC_MARKS = str.maketrans("\u066b\u066c", ".,")
_BLIND = re.compile(r"(?:blind|b|أعمى)\s*(\d+|nil|n|نيل)|(\d+|nil|نيل)\s*\(?(?:blind|b|أعمى)\)?")
_TIME_CALLED = re.compile(
    r"(time|time( was| is| s)? (called|up)|called time|انتهى الوقت|انتهاء الوقت)( at [\d ]+([ap]m)?)?"
)


def number(text: str) -> int | None:
    """Return the whole number that the text spells, in any of a spreadsheet's formats, or None."""
    text = plain(text).translate(_ARABIC_MARKS).strip().removeprefix("'")
    sign = 1
    if negative := re.fullmatch(r"-(.*)|(.*)-|\((.*)\)", text):
        text, sign = negative[negative.lastindex or 0], -1
    else:
        text = text.removeprefix("+")
    match = _NUMBER.fullmatch(text.strip()) if len(text) < 30 else None
    value = int(re.sub(r"\D", "", match[match.lastindex or 0])) if match else None
    return None if value is None or value > MAX_NUMBER else sign * value


def bid(text: str) -> tuple[int, bool] | None:
    """Return the tricks bid and whether they were bid blind, or None if the text is no bid."""
    word = re.sub(r"(?<=[a-z])[-_]", " ", plain(text).strip().lower())
    if blind := _BLIND.fullmatch(word):
        word = blind[1] or blind[2]
    tricks = 0 if word in ("nil", "n", "نيل") else number(word)
    return None if tricks is None else (tricks, bool(blind))


def says_time(text: str) -> bool:
    """Return whether the text says that time was called."""
    return bool(_TIME_CALLED.fullmatch(" ".join(re.findall(r"\w+", plain(text[:100]).lower()))))


def quoted(text: object) -> str:
    return f'"{str(text)[:40]}"'
