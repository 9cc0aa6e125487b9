"""No wrong answer, and no run that checked nothing, exits 0."""

import json
import os
import shlex
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from command_line import COMMAND, invoke, start

NIL = """Feature: Nil
  @nil-made
  Scenario: A nil is worth 100
    Given North bids nil and South bids 4
    When North takes 0 tricks and South takes 4
    Then North-South score 140 for the hand
"""
OWN = ("--features", "nil.feature", "--strict")
REPORTS = ("r.xml", "r.json", "r.md", "r.html", "r.txt")
needs_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("nil.feature").write_text(NIL)


def check(engine, *flags):
    """Return the exit code and the report. --strict saves the time of finding out the engine's choices."""
    result = invoke("check", "--class", f"small_engines:{engine}", "--format", "json", "--strict", *flags)
    return result.exit_code, json.loads(result.stdout)


@pytest.mark.parametrize(
    ("engine", "clause", "shard"),
    [
        ("FirstSideAtTheTargetWins", "higher-wins", "1/1"),
        ("LowerScoreWins", "higher-wins", "1/1"),
        ("BagsNeverDrop", "bags-carry", "1/6"),
    ],
)
def test_a_wrong_engine_fails_under_only_and_its_clause_never_passes(engine, clause, shard):
    code, report = check(engine, "--only", clause, "--shard", shard)
    assert (code, report["verdict"]) == (1, "differs")
    assert report["clauses"][clause] != "passed"


def test_nor_does_a_whole_run_pass_the_clause():
    code, report = check("FirstSideAtTheTargetWins")
    assert (code, report["clauses"]["higher-wins"] == "passed") == (1, False)


def test_only_reports_a_finding_under_another_clause():
    code, report = check("CheapNil", "--only", "contract-made", "--shard", "1/8")
    assert (code, [found["clause"] for found in report["findings"]]) == (1, ["nil-made"])


@pytest.mark.parametrize("require", [[], ["--require", "1", "--require", "all"]])
@pytest.mark.parametrize(
    ("engine", "clause"), [("Keeper", "follow-suit"), ("Keeper", "blind-nil"), ("NeverAnswers", "target")]
)
def test_only_a_clause_that_cannot_be_shown_or_is_not_in_force_checks_nothing(engine, clause, require):
    code, report = check(engine, "--only", clause, "--games", "1", *require)
    assert (code, report["verdict"]) == (3, "unchecked")


@pytest.fixture(scope="module")
def known(tmp_path_factory):
    """The file that lets the cheap nil through."""
    path = tmp_path_factory.mktemp("known") / "known.yaml"
    assert check("CheapNil", "--known-failures", str(path), "--write-known-failures")[0] == 0
    return path


def test_a_known_failure_elsewhere_does_not_stand_in_for_the_clause_asked_for(known):
    flags = ("--known-failures", str(known), "--shard", "1/16", "--only")
    assert check("CheapNil", *flags, "nil-made")[0] == 0
    assert check("CheapNil", *flags, "hidden-cards")[0] == 3


def test_a_typed_number_that_only_cannot_meet_is_refused():
    result = invoke("check", "--only", "target", "--require", "2")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "--require" in result.stderr


@pytest.mark.parametrize(("other", "code"), [("floor", 0), ("follow-suit", 1), ("blind-nil", 1)])
def test_a_number_in_the_settings_asks_for_each_clause_of_only(other, code):
    Path("spadespec.toml").write_text("require = 30")
    assert check("Keeper", "--only", "target", "--only", other)[0] == code


@pytest.mark.parametrize("words", [[], [""], [" "]])
@pytest.mark.parametrize("command", ["check", "detect", "doctor"])
def test_an_empty_adapter_command_is_refused(command, words):
    result = invoke(command, "--", *words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "no adapter command" in result.stderr


def test_the_verdict_says_when_the_reference_was_checked_by_default():
    assert "No engine was named" in " ".join(invoke("check", *OWN).stdout.split())
    named = invoke("check", *OWN, "--class", "small_engines:Right")
    assert (named.exit_code, "No engine was named" in " ".join(named.stdout.split())) == (0, False)


def test_an_empty_settings_file_does_not_hide_the_table_beside_it():
    Path("spadespec.toml").touch()
    Path("pyproject.toml").write_text('[tool.spadespec]\nclass = "small_engines:CheapNil"')
    assert invoke("check", *OWN).exit_code == 1


@pytest.mark.parametrize(
    "engine", [f"command = {json.dumps([COMMAND[0], 'ours.py'])}", 'class = "ours.py:Ours"']
)
def test_settings_above_are_found_and_their_paths_start_from_their_folder(engine):
    Path("ours.py").write_text(
        "from spades_conformance.adapters.reference import ReferenceAdapter, load_ruleset\n"
        "from spades_conformance.kit import serve\n"
        "def Ours(): return ReferenceAdapter(load_ruleset('classic', {'nil.points': 50}))\n"
        "if __name__ == '__main__': serve(Ours())\n"
    )
    Path("house.yaml").write_text("name: house\nextends: classic\n")
    Path("spadespec.toml").write_text(
        f'{engine}\nruleset = "house.yaml"\nfeatures = "nil.feature"\nstrict = true\n'
        'report = "out/r.json"\nsave = "found"\ntrace = "t.jsonl"\nknown-failures = "known.yaml"\n'
    )
    below = Path("src", "deep")
    below.mkdir(parents=True)
    Path("src", "pyproject.toml").write_text('[project]\nname = "another"')

    assert start("check", "--write-known-failures", cwd=below).returncode == 0
    assert [*below.iterdir()] == []
    assert all(Path(name).exists() for name in ("found", "t.jsonl", "known.yaml"))
    report = json.loads(Path("out/r.json").read_text())
    (found,) = report["findings"]
    assert (report["ruleset"], found["known"]) == ("house", True)
    assert invoke("check").exit_code == 0
    rerun = found["rerun"].replace("spadespec check", shlex.join([*COMMAND, "check"]))
    again = subprocess.run(["sh", "-c", rerun], cwd=below, capture_output=True, text=True)
    assert (again.returncode, "nil-made" in again.stdout) == (1, True), again.stderr


def test_a_run_whose_adapter_is_lost_writes_no_known_failures():
    scenario = NIL.partition("\n")[2]
    Path("nil.feature").write_text(NIL + "".join(scenario.replace("A nil", f"Nil {n}") for n in range(30)))
    code, report = check("DiesForGood", "--features", "nil.feature", "--write-known-failures")
    assert (code, report["cut_short"], Path("known-failures.yaml").exists()) == (1, True, False)


def test_a_run_whose_adapter_is_lost_fails_whatever_is_listed(known):
    code, report = check("DiesForGood", "--known-failures", str(known), "--only", "tie", "--shard", "1/2")
    assert (code, report["cut_short"], len(report["gates"])) == (1, True, 1)


def test_adapters_in_several_threads_leave_the_report_on_standard_output():
    assert check("Keeper", "--only", "target", "--jobs", "4")[1]["verdict"] == "conforms"


def assert_nothing_was_checked():
    assert ElementTree.parse("r.xml").getroot().get("errors") == "1"
    assert json.loads(Path("r.json").read_text())["verdict"] == "unchecked"
    assert [name for name in REPORTS[2:] if "Nothing could be checked" not in Path(name).read_text()] == []


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("check -- no-such-adapter", 3),
        ("check --class small_engines:Missing", 3),
        ("check --ruleset missing.yaml", 2),
        ("check --features missing.feature --class small_engines:Right", 2),
        ("check --known-failures missing.yaml", 2),
        ("check --save nil.feature", 2),
        ("check --only nil-maid", 2),
        ("check --onyl nil-made", 2),
        ("check --only target --require 2", 2),
        ("check --engine reference -- node", 2),
        ("check --report nil.feature/r.md", 2),
        ("check --report nil.feature", 2),
        ("check --seed", 2),
        ("check --", 2),
        ("audit missing.csv", 2),
        ("audit missing.csv --set nil", 2),
    ],
)
def test_no_earlier_report_outlives_a_run_that_checked_nothing(words, code):
    command, *rest = words.split()
    for name in REPORTS:
        Path(name).write_text("an earlier run's")
    assert invoke(command, *(f"--report={name}" for name in REPORTS), *rest).exit_code == code
    assert_nothing_was_checked()


@pytest.mark.parametrize(("setting", "flags"), [("jobs = 0", []), ("", ["--only", "nil-maid"]), ("", ["--"])])
def test_nor_does_a_report_that_the_settings_ask_for(setting, flags, monkeypatch):
    Path("spadespec.toml").write_text(f"{setting}\nreport = {json.dumps(REPORTS)}")
    Path("below").mkdir()
    with monkeypatch.context() as patch:
        patch.chdir("below")
        assert invoke("check", *flags).exit_code == 2
    assert_nothing_was_checked()


@pytest.mark.parametrize("flag", ["--no-settings", "--report=other.json", "--help"])
def test_a_report_that_this_run_does_not_ask_for_is_left_alone(flag):
    Path("spadespec.toml").write_text('report = "r.json"')
    Path("r.json").write_text("an earlier run's")
    invoke("check", flag, "--only", "nil-maid")
    assert Path("r.json").read_text() == "an earlier run's"


@pytest.mark.parametrize("engine", ["ShuffleRepeatsACard", "RepeatsACardOnlyInItsOwnShuffle"])
def test_the_deck_does_not_pass_when_a_shuffle_repeats_a_card(engine):
    code, report = check(engine, "--only", "deck", "--games", "4")
    assert (code, report["clauses"]["deck"] == "passed") == (1, False)


@pytest.mark.parametrize(("step", "code"), [("East may bid 3", 0), ("East may not bid -1", 1)])
def test_a_scenario_fails_only_for_what_it_says(step, code):
    Path("bid.feature").write_text(f"Feature: Bids\n  Scenario: One step\n    Then {step}\n")
    assert check("TakesABidOfMinusOne", "--features", "bid.feature")[0] == code


def assert_one_line_and_exit_2(done):
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1), done.stderr
    assert "cannot be written" in done.stderr


QUICK_CHECK = ("check", *OWN, "--class", "spades_conformance.adapters.reference:ReferenceAdapter")


@needs_full_disk
@pytest.mark.parametrize("flags", [("--trace", "/dev/full"), ("--report", "json=/dev/full")])
def test_a_file_on_a_full_disk_gives_one_line(flags):
    assert_one_line_and_exit_2(start(*QUICK_CHECK, *flags))


@needs_full_disk
@pytest.mark.parametrize("words", [QUICK_CHECK, ("rules", "options"), ("--version",)])
def test_standard_output_on_a_full_disk_gives_one_line(words):
    with Path("/dev/full").open("w") as full:
        assert_one_line_and_exit_2(start(*words, stdout=full))


@pytest.mark.skipif(os.name == "nt", reason="a child cannot be started without standard output")
def test_closed_standard_output_gives_one_line_and_leaves_no_earlier_report():
    Path("r.json").write_text("an earlier run's")
    assert_one_line_and_exit_2(start(*QUICK_CHECK, "--report", "r.json", preexec_fn=lambda: os.close(1)))
    assert json.loads(Path("r.json").read_text())["verdict"] in ("conforms", "unchecked")
