"""A check as one step of a team's pipeline: run it, apply their gates, and hand over the results."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from spades_conformance.check import check
from spades_conformance.exits import Exit
from spades_conformance.known_failures import DEFAULT_FILE, KnownFailures
from spades_conformance.known_failures_file import read_known_failures, write_known_failures
from spades_conformance.printable import printable
from spades_conformance.progress import progress
from spades_conformance.reports.files import check_writable, save_scenarios
from spades_conformance.reports.formats import ReportFile
from spades_conformance.reports.model import Report, exit_code
from spades_conformance.reports.output import emit
from spades_conformance.reports.phrases import counted
from spades_conformance.request import Request
from spades_conformance.required import apply_requirements
from spades_ref.errors import InputError, Place


@dataclass(frozen=True)
class Handling:
    """What is done with a check's reports."""

    format: str = "text"
    report_files: Sequence[ReportFile] = ()
    save: Path | None = None
    require: Sequence[str] = ()
    known_failures: Path | None = None
    write_known_failures: bool = False


def run(request: Request, handling: Handling) -> Exit:
    known = _known_failures(handling)
    if handling.save:
        check_writable(handling.save, folder=True)
    with progress("Checking") as show:
        reports = check(request, show)
    for report in reports:
        _note_scope(report, request)
        apply_requirements(report, handling.require)
    try:
        if known and handling.write_known_failures:
            _write(known, reports, named=handling.known_failures is not None)
        if known:
            for report in reports:
                known.apply(report)
        if handling.save:
            paths = save_scenarios((found for report in reports for found in report.findings), handling.save)
            _tell(f"Saved {counted(len(paths), 'scenario')} in {handling.save}.")
    finally:
        emit(reports, handling.format, handling.report_files)
    return exit_code(reports)


def _known_failures(handling: Handling) -> KnownFailures | None:
    if not handling.known_failures and not handling.write_known_failures:
        return None
    path = handling.known_failures or DEFAULT_FILE
    if any(file.path.resolve() == path.resolve() for file in handling.report_files):
        raise InputError.at(Place(str(path)), "a report would be written over the known failures.")
    if handling.write_known_failures:
        check_writable(path)
    if path.exists():
        return read_known_failures(path)
    if not handling.write_known_failures:
        raise InputError.at(Place(str(path)), "there is no such file. --write-known-failures makes it.")
    return KnownFailures(path)


def _note_scope(report: Report, request: Request) -> None:
    report.seed, report.strict = request.seed, request.strict
    report.thorough, report.games = request.thorough, request.games
    report.only, report.shard = list(request.only), request.shard
    report.features = [path.as_posix() for path in request.features]


def _write(known: KnownFailures, reports: Sequence[Report], *, named: bool) -> None:
    if not reports or any(report.interrupted or report.verdict == "unchecked" for report in reports):
        _tell(f"{known.path} was left as it is, because the run gave no verdict.")
        return
    known.accept(reports)
    write_known_failures(known)
    written = counted(sum(len(report.findings) for report in reports), "known failure")
    _tell(f"Wrote {written} to {known.path}." + f" Use it with --known-failures {known.path}." * (not named))


def _tell(message: str) -> None:
    print(printable(message), file=sys.stderr)
