"""A detection as a ruleset file that also says, in comments, what is unknown and what is faulty."""

from typing import Any

from spades_conformance.common.words import assignments
from spades_conformance.detect.detector import Detection
from spades_conformance.diagnosis.read_rules import EngineRules
from spades_ref.ruleset_files.writing import comment, ruleset_yaml
from spades_ref.rulesets.ruleset import DEFAULTS


def detection_yaml(detection: Detection) -> str:
    reading, report = detection.reading, detection.report
    header = [
        f"The rules that {report.engine['name']} {report.engine['version']} plays, read from its behaviour."
    ]
    text = ruleset_yaml(reading.rules.name, reading.parent.name, reading.values, reading.evidence, header)
    by_reason: dict[str, list[str]] = {}
    for name, reason in reading.unknown.items():
        by_reason.setdefault(reason, []).append(name)
    inherited = ", ".join(assignments(_inherited(reading)))
    notes = ["", f"Like {reading.parent.name}, it differs from classic in {inherited}."] * bool(inherited)
    notes += ["", "Unknown, and so left as they stand:"] * bool(by_reason)
    notes += [f"- {', '.join(names)}: {reason}" for reason, names in by_reason.items()]
    if report.findings:
        notes += ["", "Faults, which no ruleset explains:"]
        notes += [f"- {finding.clause}: {' '.join(finding.summary.split())}" for finding in report.findings]
    passed = sum(status == "passed" for status in report.clauses.values())
    notes += ["", f"Checked against these rules, it passed {passed} of {len(report.clauses)} clauses."]
    return text + "".join(f"{line}\n" for note in notes for line in (comment(note) if note else [""]))


def _inherited(reading: EngineRules) -> dict[str, Any]:
    """Return the known departures from Classic that have no line, since the parent has them."""
    rules, told = reading.rules, {*reading.values, *reading.unknown}
    differences = rules.differences(DEFAULTS).items()
    return {name: value for name, value in differences if name not in told and not rules.is_idle(name)}
