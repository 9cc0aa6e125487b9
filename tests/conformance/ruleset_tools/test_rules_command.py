import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from spades_conformance.cli import spadespec
from spades_ref import load_ruleset, shipped_rulesets
from spades_ref.rulesets.options import OPTIONS, SCHEMA_PATH


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, exit_code=0, columns=200):
    result = CliRunner().invoke(spadespec, ["rules", *arguments], env={"COLUMNS": str(columns)})
    assert result.exit_code == exit_code, result.output
    return result


def test_list_fits_a_narrow_terminal():
    lines = run("list", columns=40).stdout.splitlines()
    assert [line.split()[0] for line in lines if line[0] != " "] == shipped_rulesets()
    assert max(map(len, lines)) <= 40


def test_show_says_where_each_value_came_from():
    Path("f.yaml").write_text("extends: pagat\nbags.limit: 5\n")
    shown = run("show", "f.yaml", "--set", "nil.points=50").stdout
    for line in (
        "limit: 5 +# f.yaml:2",
        "points: 50 +# --set nil.points=50",
        r"floor: null +# pagat.yaml:\d",
    ):
        assert re.search(line, shown)
    assert re.search("made: 200 +# classic, no effect here", shown)


@pytest.mark.parametrize("name", shipped_rulesets())
def test_what_show_prints_is_the_same_ruleset(name):
    Path("f.yaml").write_text(run("show", name).stdout, "utf-8")
    again, rules = load_ruleset("f.yaml"), load_ruleset(name)
    assert (again.name, again.options, again.open) == (name, rules.options, rules.open)


def test_show_as_json_has_every_option_flat():
    shown = json.loads(run("show", "Jokers", "--format", "json").stdout)
    assert (shown["name"], list(shown["options"])) == ("jokers", list(OPTIONS))
    assert shown["options"]["deck.top_trumps"] == ["BJ", "LJ", "2S"]


def test_show_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "spades_conformance", "rules", "show", "classic"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "yaml" in imports
    assert not re.search(r"\b(jsonschema|jinja2|babel|rich|gherkin)\b", imports)


def test_validate_notes_a_value_that_has_no_effect():
    Path("a.yaml").write_text("extends: classic\nblind_nil.behind_by: 100\n")
    valid, note = run("validate", "a.yaml").stdout.splitlines()
    assert valid == "a.yaml: valid"
    assert note.startswith('a.yaml:2:1: note: "blind_nil.behind_by" has no effect unless blind_nil.points')


@pytest.mark.parametrize(("word", "option"), [("jokers", "deck.top_trumps"), ("sandbags", "bags.limit")])
def test_an_option_is_found_by_a_players_word(word, option):
    assert option in run("options", word).stdout.splitlines()


def test_validate_goes_on_after_a_bad_file():
    Path("a.yaml").write_text("nil.point: 5\nbags.limit: x\n")
    Path("b.yaml").write_text("nil.points: 5\n")
    result = run("validate", "a.yaml", "b.yaml", "c.yaml", exit_code=2)
    assert result.stdout == "b.yaml: valid\n"
    assert [line.split(": ")[0] for line in result.stderr.splitlines()] == [
        "a.yaml:1:1",
        "a.yaml:2:13",
        "c.yaml",
    ]
    assert "clashes" in run("validate", "b.yaml", "--set", "table.sides=3", exit_code=2).stderr


def test_diff_speaks_plainly():
    assert run("diff", "classic", "classic", "--set", "nil.points=50").stdout.splitlines() == [
        "nil.points: 100 → 50",
        "  first   A nil bidder who takes no trick earns the side 100 points.",
        "  second  A nil bidder who takes no trick earns the side 50 points.",
    ]
    assert run("diff", "pagat", "Pagat").stdout == "The two rulesets have the same rules.\n"


def test_diff_shows_idle_options_open_points_and_notes():
    Path("f.yaml").write_text('big_bid.made: 150\nend.tie: play_on\nnotes: ["No \\e[2J talking."]\n')
    told = run("diff", "classic", "f.yaml").stdout
    for part in ("200 → 150", "no effect", "may choose play_on or draw", "fixed at play_on", "No \\x1b[2J"):
        assert part in told


def test_options_are_found_by_name_or_word():
    def found(*query):
        return [line.split()[0] for line in run("options", *query).stdout.splitlines() if line[:1].strip()]

    assert found() == [*OPTIONS, *found("penalties")]
    assert found("penalties")[0] == "penalties.NAME.tricks"
    assert found("revoke")[0] == "penalties.renege.tricks"
    assert found("board") == ["bidding.team_min"]
    assert found("nil.points") == ["nil.points"]
    assert found("Boston") == [name for name in OPTIONS if name.startswith("boston.")]
    assert found("joker") == ["deck.top_trumps", "deck.removed"]
    assert 'Did you mean "nil.points"?' in run("options", "nil.pionts", exit_code=2).stderr


def test_new_writes_a_starter_that_can_be_uncommented():
    run("new", "f.yaml", "--extends", "Pagat", "--name", "a: b", "--set", "Nil.Points=50")
    text = Path("f.yaml").read_text("utf-8")
    assert "$schema" not in text
    Path("all.yaml").write_text(re.sub(r"(?m)^# (?=[a-z_.]+:|  )", "", text), "utf-8")
    for rules in map(load_ruleset, ("f.yaml", "all.yaml")):
        assert (rules.name, rules.differences(load_ruleset("pagat"))) == ("a: b", {"nil.points": 50})
    assert load_ruleset("all.yaml").origins.keys() > OPTIONS.keys()


def test_penalties_and_stages_pass_through_new_show_diff_and_validate():
    run("new", "f.yaml", "--set", "penalties.Late start={points: 30, to_opponents: true}")
    with Path("f.yaml").open("a") as file:
        file.write("stages: {Final: {end.target: 600}}\n")
    Path("shown.yaml").write_text(run("show", "f.yaml").stdout)
    assert load_ruleset("shown.yaml", stage="Final").penalty("late_start").points == 30
    assert "no effect unless penalties.late_start.tricks" in run("validate", "f.yaml").stdout
    told = run("diff", "classic", "f.yaml").stdout
    for part in ("penalties.late_start.points: 0 → 30", 'the stage "Final"', "end.target: 600"):
        assert part in told


def test_schema_prints_the_schema():
    assert run("schema").stdout == SCHEMA_PATH.read_text("utf-8")


def test_new_finds_its_parent_from_another_folder_and_overwrites_nothing():
    Path("base.yaml").write_text("nil.points: 50")
    Path("club").mkdir()
    run("new", "club/f.yaml", "--extends", "base.yaml")
    assert load_ruleset("club/f.yaml")["nil.points"] == 50
    assert "there already" in run("new", "base.yaml", exit_code=2).stderr
    assert Path("base.yaml").read_text() == "nil.points: 50"
    assert "cannot be written" in run("new", "nowhere/f.yaml", exit_code=2).stderr


def test_book_takes_its_flags():
    assert "777 points" in run("book", "classic", "--set", "end.target=777").stdout
    assert run("book", "solo", "--summary").stdout.startswith("# Spades at a glance: Solo")
    assert run("book", "solo", "--score-sheet").stdout.startswith("# Spades score sheet: Solo")
    assert 'dir="rtl"' in run("book", "classic", "--lang", "ar", "--format", "html").stdout
    assert "Choose from ar, en" in run("book", "classic", "--lang", "../en", exit_code=2).stderr
