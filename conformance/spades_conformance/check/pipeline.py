"""A check as one step of a team's pipeline: run it, apply their gates, and hand over the results."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from pathlib import Path

from spades_conformance.check.config import Config
from spades_conformance.check.stages import check
from spades_conformance.common.exits import Exit
from spades_conformance.common.files import check_writable
from spades_conformance.common.printable import printable
from spades_conformance.common.progress import progress
from spades_conformance.common.words import counted
from spades_conformance.findings.report import Report, exit_code
from spades_conformance.findings.saving import save_scenarios
from spades_conformance.gates.known_failures import DEFAULT_FILE, KnownFailures
from spades_conformance.gates.known_failures_file import read_known_failures, write_known_failures
from spades_conformance.gates.required import with_requirements
from spades_conformance.reports.formats import ReportFile
from spades_conformance.reports.output import emit, reporting_failure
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


def run(config: Config, handling: Handling) -> Exit:
    """Run the check, apply the gates, write the reports, and return the exit code."""
    _keep_reports_off_known_failures(handling)
    with reporting_failure(handling.format, handling.report_files), progress("Checking") as show:
        _check_paths(handling)
        known = _known_failures(handling)
        if known and not handling.write_known_failures:
            config = replace(config, also=known.earlier_cases())
        # Adapters in this process swap `sys.stdout`, and under --jobs they may not put it back in order.
        with redirect_stdout(sys.stderr):
            reports = [with_requirements(report, handling.require) for report in check(config, show)]
    try:
        if known and handling.write_known_failures:
            _write(known, reports, named=handling.known_failures is not None)
        if known:
            reports = [known.applied_to(report) for report in reports]
        if handling.save:
            paths = save_scenarios((found for report in reports for found in report.findings), handling.save)
            _tell(f"Saved {counted(len(paths), 'scenario')} in {handling.save}.")
    finally:
        emit(reports, handling.format, handling.report_files)
    return exit_code(reports)


def _keep_reports_off_known_failures(handling: Handling) -> None:
    known = handling.known_failures or DEFAULT_FILE
    is_used = handling.known_failures or handling.write_known_failures
    if is_used and any(file.path.resolve() == known.resolve() for file in handling.report_files):
        raise InputError.at(Place(str(known)), "a report would be written over the known failures.")


def _check_paths(handling: Handling) -> None:
    if handling.write_known_failures:
        check_writable(handling.known_failures or DEFAULT_FILE)
    if handling.save:
        check_writable(handling.save, folder=True)


def _known_failures(handling: Handling) -> KnownFailures | None:
    if not handling.known_failures and not handling.write_known_failures:
        return None
    path = handling.known_failures or DEFAULT_FILE
    if path.exists():
        return read_known_failures(path)
    if not handling.write_known_failures:
        raise InputError.at(Place(str(path)), "there is no such file. --write-known-failures makes it.")
    return KnownFailures(path)


def _write(known: KnownFailures, reports: Sequence[Report], *, named: bool) -> None:
    if not reports or any(
        report.interrupted or report.cut_short or report.verdict == "unchecked" for report in reports
    ):
        _tell(f"{known.path} was left as it is, because the run was not whole or gave no verdict.")
        return
    known.accept(reports)
    write_known_failures(known)
    written = counted(sum(len(report.findings) for report in reports), "known failure")
    _tell(f"Wrote {written} to {known.path}." + f" Use it with --known-failures {known.path}." * (not named))


def _tell(message: str) -> None:
    print(printable(message), file=sys.stderr)
