"""Handing the reports over: one format on standard output, and any number in files."""

import os
import shutil
import sys
from collections.abc import Sequence

from spades_conformance.common.files import write_whole
from spades_conformance.findings.report import Report
from spades_conformance.reports import text
from spades_conformance.reports.formats import ReportFile, render


def emit(reports: Sequence[Report], format: str = "text", extra_files: Sequence[ReportFile] = ()) -> None:
    # Files come first, since the reader of standard output may leave. Their failure must not lose the result.
    try:
        write_whole({file.path: render(reports, file.format) for file in extra_files})
    finally:
        on_terminal = format == "text" and sys.stdout.isatty()
        sys.stdout.write(_for_terminal(reports) if on_terminal else render(reports, format))


def _for_terminal(reports: Sequence[Report]) -> str:
    colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return text.render(reports, min(shutil.get_terminal_size().columns, text.WIDTH), colour=colour)
