import json
import re

import pytest
from click.testing import CliRunner

from sample_reports import finding, house_rule, report
from spades_conformance.cli import spadespec
from spades_conformance.reports.formats import render


@pytest.fixture
def compare(tmp_path):
    def run(*reports, flags=()):
        paths = [tmp_path / f"{number}.json" for number in range(len(reports))]
        for path, one in zip(paths, reports):
            path.write_text(one if isinstance(one, str) else render([one], "json"), "utf-8-sig")
        return CliRunner().invoke(spadespec, ["compare", *map(str, paths), *flags])

    return run


def test_engines_stand_side_by_side(compare):
    other = report(house_rule(), engine={"name": "Other"}, chosen={})
    rows = [line.split() for line in compare(report(finding()), other).stdout.split("\n")]
    assert ["bag-penalty", "failed", "passed"] in rows
    assert ["nil-made", "passed", "house", "rule"] in rows
    assert ["nil.points", "-", "50"] in rows
    assert ["end.tie", "draw", "-"] in rows
    assert "| Clause | Toy 1.2 | Other |" in compare(report(), other, flags=["--format", "markdown"]).stdout


def test_a_fault_outweighs_a_house_rule_under_one_clause(compare):
    result = compare(report(finding(clause="nil-made"), house_rule()), flags=["--format", "json"])
    assert json.loads(result.stdout)["runs"][0]["clauses"]["nil-made"] == "failed"


def test_shards_make_one_column_and_meet_a_requirement_together(compare):
    first = report(shard=(1, 2), clauses={"deal": "passed", "deck": "unchecked"})
    second = report(shard=(2, 2), clauses={"deal": "unchecked", "deck": "passed"})
    both = compare(first, second, flags=["--require", "all", "--format", "json"])
    assert both.exit_code == 0
    assert [run["clauses"] for run in json.loads(both.stdout)["runs"]] == [
        {"deal": "passed", "deck": "passed"}
    ]
    alone = compare(first, flags=["--require", "deal"])
    assert alone.exit_code == 1
    assert "Only 1 of its 2 shards" in alone.stderr


def test_two_runs_of_one_engine_stay_apart(compare):
    assert len(json.loads(compare(report(), report(), flags=["--format", "json"]).stdout)["runs"]) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Toy against classic", "0.json:1:1: not JSON"),
        ("[]", "holds no report"),
        ("[3]", "not a report"),
        ('{"format": 2}', "has format 2"),
        (render([report()], "json").replace('"passed",', '"fine",'), "at $.clauses"),
        ("[" * 100_000, "0.json"),
    ],
    ids=range(6),
)
def test_what_is_no_report_is_refused(compare, text, message):
    result = compare(text)
    assert result.exit_code == 2
    assert message in result.stderr


def test_it_says_what_changed_between_two_runs(compare):
    before = report(finding(), house_rule())
    after = report(finding(known=True), finding(clause="target", situation="<b>At 500.</b>"))
    changes = json.loads(compare(before, after, flags=["--format", "json"]).stdout)["changes"]
    assert [(each["change"], each["subject"]) for each in changes] == [
        ("now known", "bag-penalty"),
        ("new", "target"),
        ("fixed", "nil-made"),
    ]
    assert re.search(r"bag-penalty +failed +known", compare(before, after).stdout)
    assert "&lt;b&gt;At 500." in compare(before, after, flags=["--format", "html"]).stdout
    assert compare(before, before).stdout.startswith("Nothing changed.")
