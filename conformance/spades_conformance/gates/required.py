"""The coverage gate: an adapter that stops answering must not stay green."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from spades_conformance.findings.report import Report


def shortfalls(
    required: Sequence[str], statuses: Mapping[str, str], not_run: Sequence[str] = ()
) -> list[str]:
    """Return a sentence for each unmet requirement, which is "all", a number of clauses, or a clause."""
    checked = [clause for clause, status in statuses.items() if status != "unchecked"]
    least = max((int(word) for word in required if word.isdecimal()), default=0)
    named = [word for word in required if word != "all" and not word.isdecimal()]
    wanted = dict.fromkeys([*statuses, *named] if "all" in required else named)
    missing = [clause for clause in wanted if clause not in checked]
    sentences = [f"Required, but not checked: {', '.join(missing)}."] if missing else []
    if len(checked) < least:
        sentences.append(f"Too few clauses were checked: {len(checked)}, and --require asks for {least}.")
    if not_run:
        sentences.append(f"Required, but not run: {', '.join(not_run)}.")
    return sentences


def narrowed(required: Sequence[str], only: Sequence[str]) -> list[str]:
    """Return what the requirements ask of a run of just these clauses. Too large a number asks for each."""
    counts = [str(min(int(word), len(only))) for word in required if word.isdecimal()]
    return [*counts, *(word for word in required if word == "all" or word in only)]


def with_requirements(report: Report, required: Sequence[str]) -> Report:
    """Return the report with a gate for each shortfall. A narrowed run is asked only for its own part."""
    if not required or report.interrupted or (report.only and report.verdict == "unchecked"):
        return report
    statuses: Mapping[str, str] = report.clauses
    notes = []
    if report.shard[1] > 1:
        notes.append(
            "One shard cannot meet --require. Give every shard's JSON report to spadespec compare --require."
        )
        required = ()
    elif report.features:
        notes.append("With --features, --require asks only that every scenario is run.")
        required = ()
    elif report.only:
        statuses = {clause: status for clause, status in statuses.items() if clause in report.only}
        required = narrowed(required, report.only)
    gates = shortfalls(required, statuses, list(report.not_run))
    return replace(report, gates=report.gates + gates, notes=report.notes + notes)
