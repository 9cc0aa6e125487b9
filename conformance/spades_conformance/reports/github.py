"""The text report, followed by the annotations that GitHub Actions shows on a team's files."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from spades_conformance.common.printable import printable
from spades_conformance.findings.report import Report
from spades_conformance.reports import text

_LEVELS = {
    "failed": "error",
    "broke": "error",
    "mistaken": "error",
    "unsupported": "warning",
    "blocked": "warning",
}
_IN_MESSAGE = str.maketrans({"%": "%25", "\n": "%0A"})
_IN_PROPERTY = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})


def render(reports: Sequence[Report]) -> str:
    return text.render(reports) + "".join(line for report in reports for line in _annotations(report))


def _annotations(report: Report) -> Iterator[str]:
    for each in report.scenarios:
        if each.status in _LEVELS:
            place = {"file": _from_the_root(each.file), "line": str(each.step_line or each.line)}
            yield _command(_LEVELS[each.status], each.reason, title=each.name, **place)
    for finding in report.findings:
        if not finding.known and not finding.place:
            message = "\n".join(
                filter(None, (finding.text, finding.condition, finding.summary, finding.rerun))
            )
            yield _command("error", message, title=finding.clause)
    mistakes = [each.reason for each in report.scenarios if each.status == "mistaken"]
    yield from (
        _command("error", gate, title="spadespec") for gate in report.gates if not gate.endswith((*mistakes,))
    )


def _from_the_root(file: str) -> str:
    """Return the path from the root of the repository, which is where GitHub looks for it."""
    path, root = Path(file).resolve(), Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
    return path.relative_to(root).as_posix() if path.is_relative_to(root) else file


def _command(level: str, message: str, **properties: str) -> str:
    named = ",".join(
        f"{name}={printable(value, 200).translate(_IN_PROPERTY)}" for name, value in properties.items()
    )
    return f"::{level} {named}::{printable(message, 2000, keep_lines=True).translate(_IN_MESSAGE)}\n"
