import json
import re
from dataclasses import fields
from pathlib import Path
from xml.etree import ElementTree

import pytest
from jsonschema import Draft202012Validator
from markdown_it import MarkdownIt

from sample_reports import AWKWARD, awkward_report, finding, house_rule, report
from spades_conformance.common.printable import printable
from spades_conformance.compare.reading import SCHEMA_PATH
from spades_conformance.findings.report import Finding, Report, exit_code
from spades_conformance.reports.formats import FORMATS, render, report_file
from spades_conformance.reports.markdown import escaped
from spades_conformance.reports.phrases import ruling

SCHEMA = json.loads(SCHEMA_PATH.read_text("utf-8"))
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def junit(*reports):
    return ElementTree.fromstring(render(reports, "junit").encode())


def results(root):
    return {case.get("name"): [child.tag for child in case] for case in root.iter("testcase")}


def test_json_is_an_object_for_one_ruleset_and_an_array_for_several():
    one, several = (json.loads(render([report(finding(), house_rule())] * n, "json")) for n in (1, 2))
    assert several == [one, one]
    assert (one["verdict"], one["complete"]) == ("differs", False)
    assert [found["house_rule"] for found in one["findings"]] == [None, {"nil.points": 50}]
    Draft202012Validator.check_schema(SCHEMA)
    for data in (one, several):
        Draft202012Validator(SCHEMA).validate(data)


@pytest.mark.parametrize(("model", "name"), [(Report, "report"), (Finding, "finding")])
def test_the_schema_describes_every_field(model, name):
    stored = {field.name for field in fields(model)} - {"seen", "evidence"}  # which only the gates read
    assert stored <= SCHEMA["$defs"][name]["properties"].keys()


def test_junit_has_a_test_case_to_a_clause():
    root = junit(
        report(finding(), finding(clause="target", broke=True), finding(clause="nil-made", known=True))
    )
    assert results(root) == {
        "follow-suit": [],
        "bag-penalty": ["failure"],
        "nil-made": ["skipped"],
        "target": ["error"],
        "hidden-cards": ["skipped"],
    }
    assert [root[0].get(count) for count in ("tests", "failures", "errors", "skipped")] == list("5112")
    # These are all that Jenkins' schema allows there.
    assert root.attrib == {"name": "spadespec", "tests": "5", "failures": "1", "errors": "1"}


@pytest.mark.parametrize(
    "sample",
    [
        report(),
        report(finding(known=True)),
        report(finding(known=True), finding(fingerprint="new")),
        report(gates=["Required, but not checked: deal."]),
        report(interrupted=True),
        report(clauses={"deal": "unchecked"}, cases={}),
    ],
)
def test_junit_is_red_exactly_when_the_command_is(sample):
    root = junit(sample)
    assert (root.get("failures") == root.get("errors") == "0") == (sample.exit_code == 0)


def test_junit_keeps_text_as_text():
    root = junit(awkward_report())
    assert printable(AWKWARD) in root[0].get("name")
    assert printable(AWKWARD) in root.find(".//failure").text


def test_markdown_keeps_text_as_text():
    page = MARKDOWN.render(render([awkward_report()], "markdown"))
    assert not any(markup in page for markup in ("<script", "<a ", "<em>", "<code>tick", "\x1b"))
    assert page.count("<details>") == page.count("</details>") == 2
    assert page.count("<td>") == 4 + 5 * 3


@pytest.mark.parametrize(
    "text", ["# a", "- a", "+ a", "1. a", "2026) a", "---", "~~a~~", "_a_", "![a](b)", "a\\"]
)
def test_escaped_markdown_reads_as_written(text):
    assert MARKDOWN.render(escaped(text)) == f"<p>{text}</p>\n"


def test_a_files_format_comes_from_its_ending_or_its_prefix():
    assert report_file("out/a=b.XML") == ("junit", Path("out/a=b.XML"))
    assert report_file("markdown=summary") == ("markdown", Path("summary"))
    for typed in ("engine.py", "markdown="):
        with pytest.raises(ValueError, match=typed):
            report_file(typed)


def test_the_gravest_exit_code_wins():
    nothing = report(clauses={}, cases={})
    assert exit_code([report(), nothing]) == exit_code([]) == 3
    assert exit_code([nothing, report(finding())]) == 1
    assert exit_code([report(finding()), report(interrupted=True)]) == 130


@pytest.mark.parametrize("form", FORMATS)
def test_nothing_that_an_engine_says_can_start_a_command_to_ci(form):
    said = "word " * 19 + "::error::x\n  ::add-mask::y ##[error]z"
    page = render([report(finding(got=said), engine={"name": "::error::name"}, notes=[said])], form)
    assert re.findall(r"(?m)^\s*::.{5}|##\[", page) == ["::error"] * (form == "github")


def test_the_headline_agrees_with_the_exit_code():
    assert ruling(report(finding(known=True))).startswith("Passes")
    assert ruling(report(finding(known=True), finding(clause="target"))).startswith("Differs")
    assert ruling(report(gates=["Required, but not checked: deal."])).startswith("Fails")
