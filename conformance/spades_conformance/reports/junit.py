"""The report as JUnit XML: a test suite to a ruleset, and a test case to a clause or a scenario."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from spades_conformance.common.exits import Exit
from spades_conformance.common.printable import printable
from spades_conformance.findings.report import Finding, Report
from spades_conformance.reports import phrases
from spades_conformance.reports.text import render_finding
from spades_conformance.version import VERSION

_COUNTS = {"failures": "failure", "errors": "error", "skipped": "skipped"}
_RESULTS = {"passed": "", "failed": "failure", "mistaken": "failure", "broke": "error"}


class _Test(NamedTuple):
    name: str
    result: str = ""  # the element: failure, error or skipped
    message: str = ""
    details: str = ""
    file: str = ""  # of a user's scenario


def render(reports: Sequence[Report]) -> str:
    root = Element("testsuites", name="spadespec")
    root.extend([_suite(report) for report in reports])
    for element in (root, *root):
        element.set("tests", str(len(element.findall(".//testcase"))))
        for count, tag in _COUNTS.items():
            element.set(count, str(len(element.findall(f".//{tag}"))))
    del root.attrib["skipped"]  # Jenkins' schema has no place for it
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _suite(report: Report) -> Element:
    suite = Element("testsuite", name=printable(phrases.title(report)), time="0")
    properties = SubElement(suite, "properties")
    for name, value in {"suite": VERSION, "seed": str(report.seed), "verdict": report.verdict}.items():
        SubElement(properties, "property", name=name, value=value)
    # Servers merge test cases of one name, so a shard's pass could hide another shard's failure.
    group = f"spadespec.{report.ruleset}" + f".shard{report.shard[0]}" * (report.shard[1] > 1)
    for test in _tests(report):
        owner = f"{group}.{PurePosixPath(test.file).stem}" if test.file else group
        case = SubElement(suite, "testcase", classname=printable(owner), name=printable(test.name), time="0")
        if test.result:
            result = SubElement(case, test.result, message=printable(test.message))
            result.text = printable(test.details, keep_lines=True)
    summary = (phrases.ruling(report), phrases.coverage(report), phrases.effort(report), *report.notes)
    SubElement(suite, "system-out").text = "\n".join(map(printable, filter(None, summary)))
    return suite


def _tests(report: Report) -> Iterator[_Test]:
    for clause, outcome in phrases.clause_outcomes(report).items():
        if findings := [finding for finding in report.findings if finding.clause == clause]:
            yield _failed(clause, findings)
        elif outcome == "unchecked":
            yield _Test(clause, "skipped", f"Not checked: {phrases.why_unchecked(report, clause)}")
        else:
            yield _Test(clause, "" if outcome == "passed" else "failure")
    for each in report.scenarios:
        outcome, place = phrases.scenario_outcome(each), f"{each.file}:{each.line}"
        message = f"{outcome.capitalize()}: {each.reason}"
        yield _Test(f"{each.name} ({place})", _RESULTS.get(each.status, "skipped"), message, "", each.file)
    # A server that reads only this file must turn red whenever the command does.
    if report.gates:
        yield _Test("gates", "failure", report.gates[0], "\n".join(report.gates))
    if report.exit_code in (Exit.INTERRUPTED, Exit.NOTHING_CHECKED):
        yield _Test("verdict", "error", phrases.ruling(report))


def _failed(clause: str, findings: list[Finding]) -> _Test:
    new = [finding for finding in findings if not finding.known]
    details = "\n\n".join(map(render_finding, new or findings))
    if not new:
        return _Test(clause, "skipped", f"Known failure: {findings[0].summary}", details)
    return _Test(
        clause, "error" if all(finding.broke for finding in new) else "failure", new[0].summary, details
    )
