"""The formats of a report. Each is a module here with `render(reports) -> str`, imported only when used."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from spades_conformance.findings.report import Report

# Each with the endings of the file names that imply it.
FORMATS = {
    "text": (".txt",),
    "json": (".json",),
    "junit": (".xml",),
    "markdown": (".md",),
    "html": (".html", ".htm"),
    "github": (),
}


class ReportFile(NamedTuple):
    format: str
    path: Path


def report_file(typed: str) -> ReportFile:
    """What FILE or FORMAT=FILE asks for. Raises ValueError."""
    name, equals, file = typed.partition("=")
    if equals and name.lower() in FORMATS:
        if not file:
            raise ValueError(f'"{typed}" names no file.')
        return ReportFile(name.lower(), Path(file))
    for name, endings in FORMATS.items():
        if typed.lower().endswith(endings):
            return ReportFile(name, Path(typed))
    usual = ", ".join(endings[0] for endings in FORMATS.values() if endings)
    raise ValueError(f'"{typed}" does not say its format. End it in {usual}, or write FORMAT=FILE.')


def render(reports: Sequence["Report"], format: str) -> str:
    text: str = import_module(f"{__package__}.{format}").render(reports)
    return text
