"""Bytes to text, and typed text to words and numbers."""

import codecs
import re
import unicodedata
from pathlib import Path

from spades_ref.errors import InputError, Place

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff\ufe0e\ufe0f]")
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2212\u2010\u2011\u2012\u2013\u2014", "-")
    | dict.fromkeys("\u00a0\u202f\u2007", " ")
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u201c\u201d", '"')
    | {"\u060c": ","}
)
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,15})(?:\.0)?")


def encoding_of(start: bytes) -> str:
    """Return the Unicode encoding that a file's first bytes announce; UTF-8 when they announce none."""
    for mark, encoding in _BOMS:
        if start.startswith(mark):
            return encoding
    if len(start) > 1 and (start[0] == 0) != (start[1] == 0):
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return "utf-8"


def decode(data: bytes, file: str) -> str:
    """Return the text of bytes in UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line ends."""
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        # Western text has its accents one or two at a time. A longer run is a script that would be garbled.
        if encoding != "utf-8" or re.search(rb"[\xc0-\xff]{4}|[\xd8\xd9][\x80-\xbf][\xd8\xd9]", data):
            line = data[: error.start].decode(encoding, "replace").count("\n") + 1
            cause = f"the file is not valid {encoding.removesuffix('-sig').upper()}. Save it again as UTF-8."
            raise InputError.at(Place(file, line, 1), cause) from None
        text = data.decode("cp1252", "replace")
    text = re.sub("\r\r?\n|\r", "\n", text).rstrip("\x1a")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError.at(Place(file, line, 1), "this is not a text file.")
    return text


def read_text(path: Path, max_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError.at(Place(str(path)), f"cannot be read: {cause}.") from None
    if len(data) > max_bytes:
        raise InputError.at(Place(str(path), 1, 1), f"the file is over the limit of {max_bytes // 1024} KB.")
    return decode(data, str(path))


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
