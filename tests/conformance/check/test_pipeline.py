"""`spadespec check` from its command line, on the reference set to a house rule."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from jsonschema import Draft202012Validator

from command_line import invoke
from spades_conformance.compare.reading import SCHEMA_PATH

HALF_NIL = ["--class", "small_engines:CheapNil"]
RIGHT = ["--class", "small_engines:Keeper"]
OWN = """Feature: Nil
  @nil-made
  Scenario: A nil is worth 100
    Given North bids nil and South bids 4
    When North takes 0 tricks and South takes 4
    Then North-South score 140 for the hand
"""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("own.feature").write_text(OWN)


def check(*args):
    return invoke("check", "--features", "own.feature", "--strict", *args)


def test_one_run_prints_writes_and_saves():
    result = check("--report", "out/a.xml", "--report", "json=out/b", "--save", "found", *HALF_NIL)
    assert result.exit_code == 1
    assert "nil-made" in result.stdout
    assert "\x1b" not in result.output and "\r" not in result.output
    assert ElementTree.parse("out/a.xml").getroot().get("failures") == "2"  # the clause and the scenario
    report = json.loads(Path("out/b").read_text())
    Draft202012Validator(json.loads(SCHEMA_PATH.read_text("utf-8"))).validate(report)
    assert Path("found/nil-made.feature").read_text() == report["findings"][0]["scenario"]


def test_several_rulesets_give_an_array():
    result = check("--ruleset", "classic", "--ruleset", "relaxed", "--format", "json")
    assert [report["ruleset"] for report in json.loads(result.stdout)] == ["classic", "relaxed"]
    assert result.exit_code == 0


def test_known_failures_are_written_used_and_go_stale():
    assert check("--write-known-failures", *HALF_NIL).exit_code == 0
    assert check("--known-failures", "known-failures.yaml", *HALF_NIL).exit_code == 0
    changed = check("--known-failures", "known-failures.yaml", "--class", "small_engines:DearNil")
    assert changed.exit_code == 1
    assert "no longer fails in the way that is listed" in " ".join(changed.stdout.split())
    fixed = check("--known-failures", "known-failures.yaml", *RIGHT)
    assert fixed.exit_code == 1
    assert "nil-made now passes" in fixed.stdout


def test_two_reports_cannot_share_a_file():
    result = check("--report", "a.md", "--report", "html=a.md")
    assert (result.exit_code, "the same file" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--only", "nil-maid"], 'Did you mean "nil-made"?'),
        (["--only", ""], "no clause is called"),
        (["--shard", "3/2"], "I from 1 to N"),
        (["--report", "own.feature"], "does not say its format"),
        (["--report", "own.feature/a.md"], "is not a folder"),
        (["--save", "own.feature"], "is not a folder"),
        (["--known-failures", "none.yaml"], "--write-known-failures makes it"),
        (["--known-failures", "own.feature", "--write-known-failures"], "own.feature:"),
        (["--known-failures", "a.json", "--report", "a.json"], "written over"),
        (["--known-failures", "a.json", "--report", "a.json", "--jobs", "0"], "not in the range"),
        (["--write-known-failures", "--shard", "1/2"], "needs a whole run"),
    ],
)
def test_a_bad_command_line_is_refused_and_loses_nothing(args, message):
    result = check(*args)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"own.feature": OWN}
