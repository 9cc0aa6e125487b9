"""Auditing records and sheets that a test has made."""

from spades_conformance.audit.run import audit
from spades_ref.records import write_records

HEADER = "N bid,E bid,S bid,W bid,N tricks,E tricks,S tricks,W tricks"


def report_on(path, ruleset=None, **settings):
    result = audit([path], ruleset, [(name.replace("__", "."), value) for name, value in settings.items()])
    assert result.problems == []
    (report,) = result.reports
    return report


def audit_games(tmp_path, *games, name="games.jsonl", **rules):
    write_records(tmp_path / name, games)
    return report_on(tmp_path / name, **rules)


def audit_sheet(tmp_path, columns, *rows, **rules):
    (tmp_path / "sheet.csv").write_text("\n".join([f"{HEADER},{columns}".rstrip(","), *rows]) + "\n")
    return report_on(tmp_path / "sheet.csv", **rules)


def found(report):
    """Each finding's clause and its place, without the file."""
    return [(finding.clause, finding.place.rpartition(":")[2]) for finding in report.findings]


def house_rules(report):
    return [finding.house_rule for finding in report.findings]
