"""Every command that takes a ruleset takes one of its stages, and prints its warnings."""

import json
from pathlib import Path

import pytest

from command_line import invoke
from spades_conformance.check.config import Config
from spades_conformance.protocol.source import AdapterSource

RULESET = ("--ruleset", "cup.yaml")
COMMANDS = [
    *((name, *RULESET) for name in ("adapter", "check", "doctor", "export", "play", "simulate")),
    ("audit", "sheet.csv", *RULESET),
    *(("rules", name, "cup.yaml") for name in ("show", "validate", "book")),
    ("rules", "diff", "classic", "cup.yaml"),
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cup.yaml").write_text("name: Cup\nstages:\n  Final: {nil.points: 50}\n")


@pytest.mark.parametrize("words", COMMANDS, ids=" ".join)
def test_an_unknown_stage_is_refused_with_the_known_ones(words):
    result = invoke(*words, "--stage", "semi")
    assert result.exit_code == 2
    assert 'cup.yaml: there is no stage "semi". Choose from "Final".' in result.stderr


def test_a_stage_in_the_settings_is_checked_and_named():
    Path("spadespec.toml").write_text('ruleset = "cup.yaml"\nstage = "final"\n')
    Path("nil.feature").write_text(
        "Feature: Nil\n  Scenario: Made\n    Given North bids nil and South bids 4\n"
        "    When North takes 0 tricks and South takes 4\n    Then North-South score 90 for the hand\n"
    )
    report = json.loads(invoke("check", "--features", "nil.feature", "--format", "json").stdout)
    assert (report["ruleset"], report["cases"]) == ("Cup (Final)", {"passed": 1})


def test_the_rerun_line_has_the_stage():
    config = Config(AdapterSource(), ("cup.yaml",), stage="Last round")
    assert "--ruleset cup.yaml --stage 'Last round'" in config.rerun("target")


@pytest.mark.parametrize(
    "words",
    [
        ("rules", "show", "cut.yaml"),
        ("rules", "validate", "cut.yaml"),
        ("rules", "new", "--extends", "cut.yaml"),
        ("audit", "none.csv", "--ruleset", "cut.yaml"),
        ("check", "--ruleset", "cut.yaml", "--features", "none.feature"),
    ],
    ids=" ".join,
)
def test_a_cut_note_is_warned_of_once(words):
    Path("cut.yaml").write_text("notes:\n  - Meet at table #3.\n")
    assert invoke(*words).stderr.count('cut.yaml:2:5: warning: this note is cut short at "#3."') == 1
