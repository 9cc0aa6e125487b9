"""Handing the reports over: one format on standard output, and any number in files."""

import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from spades_conformance.common.exits import NothingToCheck
from spades_conformance.common.files import write_whole
from spades_conformance.findings.report import Report
from spades_conformance.reports import text
from spades_conformance.reports.formats import ReportFile, render
from spades_ref import InputError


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


@contextmanager
def reporting_failure(format: str, files: Sequence[ReportFile]) -> Iterator[None]:
    """If the run inside stops before it has a report, make each one asked for say that nothing was checked.

    Otherwise an earlier run's green report would stay, and pass for this run's.
    """
    try:
        yield
    except (NothingToCheck, InputError) as error:
        reports = [Report({"name": ""}, "", {}, [], notes=[str(error)])]
        write_whole({file.path: render(reports, file.format) for file in files})
        if format != "text" and isinstance(error, NothingToCheck):
            sys.stdout.write(render(reports, format))
        raise
