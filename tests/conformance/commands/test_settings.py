from pathlib import Path

import pytest

from spades_conformance.cli import spadespec
from spades_conformance.commands import detect, doctor
from spades_conformance.commands.check import command
from spades_ref import InputError

SETTINGS = """\
command = ["node", "my adapter.js"]
ruleset = "pagat"
strict = true
seed = 7
timeout = 0.5
known_failures = "known.yaml"
require = 30
report = ["out/junit.xml"]
set = {nil.points = 50, "deck.removed" = ["2C", "2D"]}
"""


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def parsed(command, *args):
    # Click keeps the first help flags that a command is given, so they must be the real ones.
    return command.make_context("", list(args), **spadespec.context_settings).params


def options(text, *args, file="spadespec.toml"):
    Path(file).write_text(text, "utf-8-sig", newline="\r\n")
    return parsed(command, *args)


def test_settings_mean_what_the_flags_mean():
    flags = ["--ruleset", "pagat", "--strict", "--seed", "7", "--timeout", "0.5", "--require", "30"]
    flags += ["--known-failures", "known.yaml", "--report", "out/junit.xml"]
    flags += ["--set", "nil.points=50", "--set", "deck.removed=[2C, 2D]", "--", "node", "my adapter.js"]
    typed = options("", *flags)
    assert options(SETTINGS) == typed
    Path("spadespec.toml").unlink()
    assert options(f'[project]\nname = "x"\n[tool.spadespec]\n{SETTINGS}', file="pyproject.toml") == typed


def test_the_command_line_wins():
    given = options(SETTINGS, "--ruleset", "solo", "--engine", "reference")
    assert (given["rulesets"], given["words"], given["seed"]) == (("solo",), (), 7)
    assert options('engine = "openspiel"', "--", "node")["engine"] is None
    assert options(SETTINGS, "--no-settings") == options("")


@pytest.mark.parametrize("module", [detect, doctor])
def test_other_commands_examine_the_same_engine(module):
    Path("spadespec.toml").write_text(SETTINGS)
    given = parsed(module.command)
    assert (given["words"], given["timeout"], given.get("ruleset")) == (("node", "my adapter.js"), 0.5, None)


def test_a_command_may_be_one_string():
    assert options("command = \"node 'my adapter.js'\"")["words"] == ("node", "my adapter.js")


def test_a_pyproject_without_our_table_is_left_alone():
    assert options('[project\ndependencies = [\n  "spadespec",\n]', file="pyproject.toml")["seed"] == 0


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('rulset = "pagat"', 'Did you mean "ruleset"'),
        ('known-failures =\u00a0""', "it is empty"),
        ("jobs = 0", "not in the range"),
        ("jobs = true", "not a valid integer"),
        ("jobs = [1, 2]", "takes one value"),
        ("games = 2026-01-01", "takes one value"),
        ('strict = "maybe"', "not a valid boolean"),
        ("timeout = -1", "above 0"),
        ('require = "bag-penalti"', 'Did you mean "bag-penalty"'),
        ("set.nil.point = 50", 'Did you mean "nil.points"'),
        ("set.nil.points = 2026-01-01", "takes a whole number"),
        ('url = "http://localhost"', "only one of"),
        ("write-known-failures = true", "only on the command line"),
        ("ENGINE = 'reference'", "given twice"),
        ("ruleset = pagat", "not valid TOML"),
    ],
)
def test_a_bad_setting_is_refused_at_its_line(line, message):
    with pytest.raises(InputError, match=rf"^spadespec\.toml:3:\d+: .*{message}"):
        options(f'# ours\nengine = "reference"\n{line}\n')
