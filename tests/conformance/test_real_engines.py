"""The two bundled adapters, run for real. The expected faults were read from the engines' sources."""

import json
import subprocess
import sys

import pytest

from spades_conformance.check.config import Config
from spades_conformance.detect.detector import detect
from spades_conformance.detect.writing import detection_yaml
from spades_conformance.protocol.source import AdapterSource
from spades_ref import load_ruleset


def spadespec(*words, cwd=None):
    command = [sys.executable, "-m", "spades_conformance", *words]
    return subprocess.run(command, capture_output=True, encoding="utf-8", cwd=cwd)


@pytest.mark.parametrize(
    ("engine", "shard", "findings", "chosen", "unchecked"),
    [
        (
            "openspiel",
            "1/4",
            {
                "spades-broken": None,
                "bag-penalty": None,
                "target": None,
                "nil-partner": {"nil.failed_tricks": "help_partner"},
            },
            {"bidding.team_max": 13},
            {"dealer-rotates", "floor", "game-over"},
        ),
        (
            "games-collection",
            "1/1",  # few cases bring two penalties in one hand
            {
                "bid-range": None,
                "first-lead": None,
                "bag-penalty": None,
                "floor": {"end.floor": None},
                "spades-broken": {"play.broken_by": "any_spade"},
                "nil-bags": {"nil.failed_tricks": "ignored"},
            },
            {"end.tie": "draw"},
            {"dealer-rotates", "bid-order"},
        ),
    ],
)
def test_check_tells_the_truth(engine, shard, findings, chosen, unchecked, tmp_path):
    done = spadespec(
        "check", "--engine", engine, "--shard", shard, "--format", "json", "--save", str(tmp_path)
    )
    report = json.loads(done.stdout)
    assert done.returncode == 1
    assert len(report["findings"]) == len(findings)
    assert {finding["clause"]: finding["house_rule"] for finding in report["findings"]} == findings
    assert chosen.items() <= report["chosen"].items()
    assert {report["clauses"][clause] for clause in unchecked} == {"unchecked"}

    again = json.loads(
        spadespec("check", "--engine", engine, "--format", "json", "--features", str(tmp_path)).stdout
    )
    assert again["cases"] == {"failed": len(findings)}
    reference = json.loads(spadespec("check", "--format", "json", "--features", str(tmp_path)).stdout)
    assert reference["cases"] == {"passed": len(findings)}


def detected(engine):
    return detect(Config(AdapterSource(engine=engine), shard=(1, 4)))


def test_detect_writes_openspiels_house_rules_and_keeps_its_faults_apart(tmp_path):
    text = detection_yaml(detected("openspiel"))
    (tmp_path / "found.yaml").write_text(text, "utf-8")
    house_rules = {"nil.failed_tricks": "help_partner", "bidding.team_max": 13}
    assert load_ruleset(tmp_path / "found.yaml").differences(load_ruleset()) == house_rules
    faults = [line.split()[2] for line in text.partition("Faults")[2].splitlines() if line.startswith("# - ")]
    assert faults == ["spades-broken:", "bag-penalty:", "target:"]


def test_detect_reads_games_collection_past_its_faults():
    found = detected("games-collection")
    assert found.reading.rules.differences(load_ruleset()) == {
        "play.broken_by": "any_spade",
        "nil.failed_tricks": "ignored",
        "end.floor": None,
        "end.tie": "draw",
    }
    assert [each.clause for each in found.report.findings] == ["bid-range", "first-lead", "bag-penalty"]
    assert "passes over the deck's lowest club" in found.report.findings[1].condition


def test_openspiels_ending_on_one_ruinous_hand_is_reached():
    done = spadespec("check", "--engine", "openspiel", "--only", "target", "--games", "0", "--format", "json")
    (finding,) = (each for each in json.loads(done.stdout)["findings"] if each["clause"] == "target")
    assert any(case.startswith("sweep/swings/") for case in finding["cases"])
