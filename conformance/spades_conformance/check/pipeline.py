"""A check as one step of a team's pipeline: run it, apply their gates, and hand over the results."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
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
from spades_conformance.gates.required import apply_requirements
from spades_conformance.reports.formats import ReportFile
from spades_conformance.reports.output import emit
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
    known = _known_failures(handling)
    if handling.save:
        check_writable(handling.save, folder=True)
    with progress("Checking") as show:
        reports = check(config, show)
    for report in reports:
        _note_scope(report, config)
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


def _note_scope(report: Report, config: Config) -> None:
    report.seed, report.strict = config.seed, config.strict
    report.thorough, report.games = config.thorough, config.games
    report.only, report.shard = list(config.only), config.shard
    report.features = [path.as_posix() for path in config.features]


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
