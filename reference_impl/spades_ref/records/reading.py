"""From a file in any of the formats to game records."""

import os
from collections.abc import Iterator
from pathlib import Path

from spades_ref.errors import InputError, Problem
from spades_ref.records.model import GameRecord
from spades_ref.records.native import read_document, read_lines
from spades_ref.records.ptn import read_ptn
from spades_ref.records.sheets import workbook
from spades_ref.records.sheets.games import read_sheet
from spades_ref.records.source import Source
from spades_ref.ruleset_files.loading import load_ruleset
from spades_ref.rulesets.ruleset import Ruleset


def read_records(path: str | os.PathLike[str], rules: Ruleset | None = None) -> Iterator[GameRecord]:
    """Yield the games in a record, PTN or score-sheet file.

    Raises InputError at the first that cannot be read.

    Only a score sheet needs `rules`, for its seats and sides.
    """
    for source in sources_in(Path(path)):
        with source:
            for game in games_in(source, rules or load_ruleset()):
                if isinstance(game, Problem):
                    raise InputError(game)
                yield game


def sources_in(path: Path, data: bytes | None = None) -> list[Source]:
    """Return the file, or each score sheet of a workbook. Raises InputError."""
    return (
        workbook.worksheets(path, data) if path.suffix.lower() in workbook.SUFFIXES else [Source(path, data)]
    )


def games_in(source: Source, rules: Ruleset) -> Iterator[GameRecord | Problem]:
    """Yield each game, or why it cannot be read. Raises InputError when the rest of the file cannot be."""
    if source.kind == "sheet":
        return read_sheet(source, rules)
    if source.kind == "ptn":
        return read_ptn(source)
    return read_document(source) if source.kind in ("json", "yaml") else read_lines(source)
