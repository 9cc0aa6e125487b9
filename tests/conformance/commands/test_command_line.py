"""What every command has in common."""

import os
import subprocess
import sys
from pathlib import Path

import click
import pytest

from spades_conformance.cli import spadespec

COMMAND = [sys.executable, "-m", "spades_conformance"]


def leaves(command, words=()):
    if not isinstance(command, click.Group):
        return [(words, command)]
    context = click.Context(command)
    names = command.list_commands(context)
    return [leaf for name in names for leaf in leaves(command.get_command(context, name), (*words, name))]


@pytest.mark.parametrize(
    ("words", "command"),
    leaves(spadespec),
    ids=lambda value: " ".join(value) if isinstance(value, tuple) else "",
)
def test_help_has_an_example(words, command):
    assert f"spadespec {' '.join(words)}" in command.help


def test_help_imports_nothing_heavy():
    code = (
        "import sys; from spades_conformance.cli import spadespec;"
        "spadespec(['--help'], standalone_mode=False); print(*sys.modules, file=sys.stderr)"
    )
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr.split()
    assert "click" in modules
    assert {"yaml", "rich", "jsonschema", "gherkin", "jinja2", "spades_ref"}.isdisjoint(modules)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("det", "detect"),
        ("check --ruleset new", "new-york"),
        ("check --set nil.po", "nil.points="),
        ("rules options nil.po", "nil.points"),
        ("rules book --lang a", "ar"),
    ],
)
def test_the_shell_completes(typed, offered):
    environment = {
        "_SPADESPEC_COMPLETE": "bash_complete",
        "COMP_WORDS": f"spadespec {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    script = Path(sys.executable).with_name("spadespec")
    done = subprocess.run([script], env=os.environ | environment, capture_output=True, text=True)
    assert f"plain,{offered}" in done.stdout.split()


def test_a_pipe_that_closes_early_gives_no_traceback():
    with subprocess.Popen(
        [*COMMAND, "rules", "options"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


def test_help_fits_a_narrow_terminal_but_for_its_examples():
    done = subprocess.run(
        [*COMMAND, "check", "--help"], env=os.environ | {"COLUMNS": "40"}, capture_output=True, text=True
    )
    too_wide = [line for line in done.stdout.splitlines() if len(line) > 40]
    assert [line for line in too_wide if not line.lstrip().startswith(("spadespec", "--"))] == []
    assert "--strict" in done.stdout


@pytest.mark.parametrize(("word", "hint"), [("adapter.py", "the program that runs"), ("node a.js", "quotes")])
def test_a_command_that_cannot_run_gets_a_hint(word, hint, tmp_path):
    (tmp_path / "adapter.py").touch()
    done = subprocess.run([*COMMAND, "check", "--", word], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, hint in done.stderr) == (3, True)
