"""A detection as a ruleset file that also says, in comments, what is unknown and what is faulty."""

from spades_conformance.detect.detector import Detection
from spades_ref.ruleset_files.writing import comment, ruleset_yaml


def detection_yaml(detection: Detection) -> str:
    reading, report = detection.reading, detection.report
    header = [
        f"The rules that {report.engine['name']} {report.engine['version']} plays, read from its behaviour."
    ]
    text = ruleset_yaml(reading.rules.name, reading.parent.name, reading.values, reading.evidence, header)
    by_reason: dict[str, list[str]] = {}
    for name, reason in reading.unknown.items():
        by_reason.setdefault(reason, []).append(name)
    notes = ["", "Unknown, and so left as they stand:"] * bool(by_reason)
    notes += [f"- {', '.join(names)}: {reason}" for reason, names in by_reason.items()]
    if report.findings:
        notes += ["", "Faults, which no ruleset explains:"]
        notes += [f"- {finding.clause}: {' '.join(finding.summary.split())}" for finding in report.findings]
    passed = sum(status == "passed" for status in report.clauses.values())
    notes += ["", f"Checked against these rules, it passed {passed} of {len(report.clauses)} clauses."]
    return text + "".join(f"{line}\n" for note in notes for line in (comment(note) if note else [""]))
