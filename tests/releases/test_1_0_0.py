"""Files that release 1.0.0 wrote or read still open, with the same result. They are never edited."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from command_line import invoke
from faults.classic_engine import Engine, questioned
from faults.measure import run
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.gates.known_failures_file import read_known_failures
from spades_ref import load_ruleset
from vector_runner import SCHEMA, passes


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name("1.0.0"), tmp_path / "copy"))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


def output(*words):
    result = invoke(*words)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_rulesets_are_valid_in_each_encoding():
    files = ("ruleset-utf-16.yaml", "ruleset-windows-1252.yaml")
    output("rules", "validate", "friday.yaml", *files)
    assert [load_ruleset(file).name for file in files] == ["Café", "Café"]


@pytest.mark.parametrize("files", [("game.jsonl", "sheet-windows-1252.csv"), ("trace.jsonl",)])
def test_records_are_audited(files):
    assert "Conforms" in output("audit", *files)


def test_a_teams_features_pass():
    report = json.loads(output("check", "--no-settings", "--features", "ours.feature", "--format", "json"))
    assert report["cases"] == {"passed": 3}


def test_the_settings_and_the_known_failures_are_read():
    (found,) = json.loads(output("check", "--format", "json"))["findings"]
    assert (found["clause"], found["house_rule"], found["known"]) == ("nil-made", {"nil.points": 50}, True)


def is_known(file, can=(), **methods):
    keeper = type("Keeper", (questioned(type("Faulty", (Engine,), methods)),), {"can": can})
    known = read_known_failures(Path("score-keepers", file))
    report = known.applied_to(run(keeper, also=known.earlier_cases()))
    return [found.known for found in report.findings] == [True] and not report.gates


@pytest.mark.parametrize(
    ("file", "method", "fault"),
    [
        ("no-penalty.yaml", "bag_penalty", lambda self, carried, new: (0, carried + new)),
        ("debt-is-forgiven.yaml", "total", lambda self, score, points: max(score, 0) + points),
        ("set-costs-half.yaml", "set", lambda self, contract, taken: (-5 * contract, 0)),
    ],
    ids=["no penalty", "debt is forgiven", "set costs half"],
)
def test_a_known_failure_holds_though_its_cases_now_go_further(file, method, fault):
    assert is_known(file, **{method: fault})


def test_a_known_failure_does_not_hold_for_another_fault_in_the_same_cases():
    assert not is_known("debt-is-forgiven.yaml", total=lambda self, score, points: abs(score) + points)


def test_a_known_failure_does_not_hold_for_a_fault_that_changed_beyond_its_example():
    def half_or_worse(self, contract, taken):
        return (-5 if contract < 6 else -20) * contract, 0

    assert not is_known("set-costs-half.yaml", set=half_or_worse)


def test_a_known_failure_does_not_hold_for_a_fault_that_has_spread():
    def half_at(*sizes):
        return lambda self, contract, taken: ((-5 if contract in sizes else -10) * contract, 0)

    assert is_known("twelve-costs-half.yaml", Engine.can, set=half_at(12))
    assert not is_known("twelve-costs-half.yaml", Engine.can, set=half_at(2, 12))


def test_a_report_is_compared():
    assert "nil-made" in output("compare", "report.json")


def test_the_vectors_fit_the_schema_and_replay_on_the_reference():
    document = json.loads(Path("vectors.json").read_text("utf-8"))
    Draft202012Validator(SCHEMA).validate(document)
    adapter = ReferenceAdapter()
    assert adapter.handle({"id": 1, "op": "rules", "options": document["options"]}) == {"id": 1}
    assert {passes(adapter, vector) for vector in document["vectors"]} == {True}
