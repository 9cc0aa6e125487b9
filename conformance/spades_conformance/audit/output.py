"""An audit as the command gives it: problems on standard error, then running scores and the report."""

import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from spades_conformance.audit import running_score
from spades_conformance.audit.run import audit
from spades_conformance.common.exits import Exit, NothingToCheck
from spades_conformance.common.printable import printable
from spades_conformance.common.progress import progress
from spades_conformance.findings.report import exit_code
from spades_conformance.reports.formats import ReportFile
from spades_conformance.reports.output import emit, reporting_failure
from spades_ref import InputError


def audit_and_report(
    files: Sequence[Path],
    ruleset: str | None,
    settings: Sequence[tuple[str, str]],
    format: str,
    report_files: Sequence[ReportFile],
    stage: str | None = None,
) -> Exit:
    """Audit the files, print and write the reports, and return the exit code."""
    with reporting_failure(format, report_files), progress("Auditing, kB") as show:
        result = audit(files, ruleset, settings, show, stage)
        if not result.reports and result.unreadable:
            raise InputError(*result.problems)
        if not result.reports:
            raise NothingToCheck("Nothing could be checked: the files hold no game.")
    for problem in result.problems:
        print(printable(str(problem)), file=sys.stderr)
    if format == "text":
        hands = [hand for each in result.reports for hand in each.running_score]
        columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
        sys.stdout.write(running_score.as_text(hands, columns))
    emit(result.reports, format, report_files)
    return Exit.BAD_INPUT if result.unreadable else exit_code(result.reports)
