"""Bytes to text, and typed text to words and numbers."""

import re
import unicodedata
from pathlib import Path

from spades_ref.errors import InputError, Place

_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff\ufe0e\ufe0f]")
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2212\u2010\u2011\u2012\u2013\u2014", "-")
    | dict.fromkeys("\u00a0\u202f\u2007", " ")
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u201c\u201d", '"')
    | {"\u060c": ","}
)
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,15})(?:\.0)?")


def encoding_of(data: bytes, file: str) -> str:
    """Return the encoding of the bytes: UTF-8, UTF-16, UTF-32 or Windows-1252. Raises InputError."""
    # The library goes by how likely the text looks, and would garble valid UTF-8 that is rich in suit signs.
    if 0 not in data and data.decode(errors="ignore").encode() == data:
        return "utf-8"
    from charset_normalizer import from_bytes

    if match := from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best():
        return match.encoding
    raise InputError.at(Place(file, 1, 1), "this is not a text file in UTF-8. Save it again as UTF-8.")


def decode(data: bytes, file: str) -> str:
    """Return the text of a file's bytes, with plain line ends. Raises InputError."""
    text = data.decode(encoding_of(data, file)).removeprefix("\ufeff")
    text = re.sub("\r\r?\n|\r", "\n", text).rstrip("\x1a")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError.at(Place(file, line, 1), "this is not a text file.")
    return text


def read_text(path: Path, max_bytes: int) -> str:
    """Return a file's text. Raises InputError."""
    return decode(read_bytes(path, max_bytes), str(path))


def read_bytes(path: Path, max_bytes: int) -> bytes:
    """Return a file's contents. Raises InputError."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError.at(Place(str(path)), f"cannot be read: {cause}.") from None
    if len(data) > max_bytes:
        raise InputError.at(Place(str(path), 1, 1), f"the file is over the limit of {max_bytes // 1024} KB.")
    return data


def plain(text: str) -> str:
    """Return the text without direction marks, and with ordinary digits, dashes, quotes and spaces."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).translate(_TYPOGRAPHY)
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def whole_number(text: str) -> int | None:
    """Return the whole number that the text spells, in decimal, or None."""
    match = _WHOLE_NUMBER.fullmatch(plain(text).strip())
    return int(match[1]) if match else None
