"""A file of any length as numbered lines, and the format that they are in."""

import io
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Literal

from spades_ref.errors import InputError, Place, Problem
from spades_ref.files.text import encoding_of

MAX_LINE = 4 * 2**20  # characters
MAX_DOCUMENT = 4 * 2**20  # characters of a JSON or YAML file, which is read whole

FileKind = Literal["json", "yaml", "jsonl", "trace", "ptn", "sheet"]
NumberedLine = tuple[int, str]

_BY_SUFFIX: dict[str, FileKind] = {
    ".yaml": "yaml",
    ".yml": "yaml",
    ".ptn": "ptn",
    ".pbn": "ptn",
    ".csv": "sheet",
    ".tsv": "sheet",
}
_LINES_TO_TELL = 5
_NOT_TEXT = "this is not a text file. Save a spreadsheet as CSV or as an .xlsx workbook."
_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .ods and .xls files start
_SAMPLE = 2**16  # bytes, from which the encoding is told
_WHOLE_CHARACTERS = re.compile(rb"(?s)(?:.{4})*.{3}[\0-\x7f]")
_TRACE_KEY = re.compile(r'\s*\{\s*"(request|reply|log)"\s*:')


class Source:
    """A file as numbered lines, opened by `with`. It is read once, from start to end, so it may be a pipe.

    With `data`, those are its contents, and `path` only names it.
    """

    def __init__(self, path: Path, data: bytes | None = None, kind: FileKind | None = None) -> None:
        self.path, self._data, self._known_kind = path, data, kind
        self.name = str(path)
        self.kind: FileKind = "jsonl"
        self.lines: Iterator[NumberedLine] = iter(())  # each with its line end, if it has one
        self.bytes_read = 0
        self.unread: list[Problem] = []  # what a reader passed over, for the user to see

    def __enter__(self) -> "Source":
        try:
            raw = self.path.open("rb", buffering=0) if self._data is None else io.BytesIO(self._data)
            self._file = io.BufferedReader(raw, _SAMPLE)
        except (OSError, ValueError) as error:
            raise self._unreadable(error) from None
        try:
            self._tell_kind(self._numbered())
        except BaseException:
            self._file.close()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()

    def again(self) -> "Source":
        """Return the same file, to be read from its start."""
        return Source(self.path, self._data, self._known_kind)

    def at(self, line: int, column: int = 0) -> Place:
        return Place(self.name, line, column)

    def whole(self) -> str:
        parts, size, last = [], 0, 0
        for number, text in self.lines:
            size += len(text) + number - last - 1
            if size > MAX_DOCUMENT:
                cause = f"the file is over the limit of {MAX_DOCUMENT // 2**20} MB for JSON and YAML."
                raise InputError.at(self.at(number), f"{cause} Write a long log as JSON Lines.")
            parts.append("\n" * (number - last - 1) + text)
            last = number
        return "".join(parts)

    def _tell_kind(self, lines: Iterator[NumberedLine]) -> None:
        head = list(islice(lines, _LINES_TO_TELL))
        if not head:
            raise InputError.at(self.at(1), "the file is empty.")
        if "\0" in head[0][1]:
            raise InputError.at(self.at(1), _NOT_TEXT)
        self.kind = self._known_kind or _kind(self.path.suffix.lower(), [text for _, text in head])
        self.lines = chain(head, lines)

    def _numbered(self) -> Iterator[NumberedLine]:
        """Yield the numbered lines. Empty ones are dropped only at the start of the file."""
        number, started = 0, False
        try:
            sample = self._file.peek(_SAMPLE)
            if sample.startswith(_SPREADSHEETS):
                raise InputError.at(self.at(1), _NOT_TEXT)
            whole = _WHOLE_CHARACTERS.match(sample) if len(sample) >= io.DEFAULT_BUFFER_SIZE // 2 else None
            text = io.TextIOWrapper(
                self._file, encoding_of(whole[0] if whole else sample, self.name), "replace"
            )
            while line := text.readline(MAX_LINE + 1):
                number += 1
                self.bytes_read += len(line)
                if len(line) > MAX_LINE:
                    cause = (
                        f"the line is over the limit of {MAX_LINE // 2**20} MB, and the reading stops here."
                    )
                    raise InputError.at(self.at(number), cause)
                line = line.lstrip("\ufeff")  # files joined end to end keep their marks
                started = started or bool(line.strip())
                if started and line != "\x1a":
                    yield number, line
        except (OSError, UnicodeError) as error:
            raise self._unreadable(error) from None

    def _unreadable(self, error: Exception) -> InputError:
        return InputError.at(
            Place(self.name), f"cannot be read: {getattr(error, 'strerror', None) or error}."
        )


def _kind(suffix: str, head: list[str]) -> FileKind:
    if suffix in _BY_SUFFIX:
        return _BY_SUFFIX[suffix]
    first = head[0].strip()
    if any(map(_TRACE_KEY.match, head)):
        return "trace"
    if re.match(r'%|\[\s*[A-Za-z]+\s+"', first):
        return "ptn"
    one_a_line = first[0] != "[" and any(re.match(r"\{.*\}\s*$", text) for text in head)
    if one_a_line or (suffix in (".jsonl", ".ndjson") and first[0] != "["):
        return "jsonl"
    if suffix == ".json" or first[0] in "[{":
        return "json"
    return "yaml" if any(re.match(r"(?i)---|(- )?(format|hands):", text) for text in head) else "sheet"
