"""An .xlsx workbook, whose worksheets are read as if each had been saved as CSV."""

import csv
import warnings
from collections.abc import Iterator
from datetime import date
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from spades_ref.errors import InputError, Place, Problem
from spades_ref.files.text import read_bytes
from spades_ref.records.sheets.grid import MAX_COLUMNS, has_header
from spades_ref.records.source import Source

SUFFIXES = (".xlsx", ".xlsm")
MAX_UNPACKED = 32 * 2**20
MAX_ROWS = 50_000  # in all its worksheets


def worksheets(path: Path, data: bytes | None = None) -> list[Source]:
    """Return each worksheet that has the header of a score sheet, or else the first. Raises InputError."""
    texts = _texts(read_bytes(path, MAX_UNPACKED) if data is None else data, Place(str(path)))
    tabs = [
        Source(Path(f"{path}[{title}]") if len(texts) > 1 else path, text.encode(), "sheet")
        for title, text in texts.items()
    ]
    sheets = [tab for tab in tabs if has_header(tab.again())] or tabs[:1] or [Source(path, b"")]
    cause = "the worksheet has no header of a score sheet, and is not read."
    sheets[0].unread += [Problem(Place(tab.name), cause) for tab in tabs if tab not in sheets]
    return sheets


def _texts(data: bytes, place: Place) -> dict[str, str]:
    """Return each worksheet that is not blank as CSV, by its title."""
    from openpyxl import load_workbook

    try:
        if sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()) > MAX_UNPACKED:
            raise InputError.at(
                place, f"the workbook unpacks to over the limit of {MAX_UNPACKED // 2**20} MB."
            )
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            book = load_workbook(BytesIO(data), read_only=True, data_only=True)
            texts = {title: StringIO() for title in book.sheetnames}
            for count, (title, cells) in enumerate(_rows(book)):
                if count == MAX_ROWS:
                    raise InputError.at(place, f"the workbook is over the limit of {MAX_ROWS:,} rows.")
                csv.writer(texts[title], lineterminator="\n").writerow(cells)
    except InputError:
        raise
    except Exception as error:  # a damaged workbook can fail anywhere in the zip and XML libraries
        raise InputError.at(place, f"this is not a workbook that can be read ({error}).") from None
    return {title: text.getvalue() for title, text in texts.items() if text.getvalue().strip(',"\n ')}


def _rows(book: Any) -> Iterator[tuple[str, list[str]]]:
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs state a size that cuts rows off
        for values in sheet.iter_rows(values_only=True):
            yield sheet.title, [_text(value) for value in values[: MAX_COLUMNS + 1]]


def _text(value: object) -> str:
    """Return a cell as one line of text, so that a line's number is its row's."""
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    return (
        "" if value is None else f"{value:.12g}" if isinstance(value, float) else " ".join(str(value).split())
    )
