"""examples/team-project, run as its team would run it, with the spadespec that this interpreter has."""

import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

PROJECT = Path(__file__).parents[1] / "examples" / "team-project"
CHECK = ("spades_conformance", "check")
REWRITE = "If the suite has changed, run `spadespec check --write-known-failures` in examples/team-project."


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(
        PROJECT, tmp_path / "project", ignore=shutil.ignore_patterns("reports", "__pycache__")
    )


def run(project, *words):
    result = subprocess.run(
        [sys.executable, "-m", *words], cwd=project, capture_output=True, encoding="utf-8"
    )
    return result.returncode, " ".join((result.stdout + result.stderr).split())


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), "utf-8")


def test_it_is_green_as_it_stands(project):
    code, output = run(project, *CHECK)
    assert code == 0, f"{REWRITE}\n{output}"
    assert "Differs from friday: 1 known failure." in output
    assert ElementTree.parse(project / "reports" / "spades.xml").getroot().get("failures") == "0"
    assert run(project, *CHECK, "--features", "features")[0] == 0


def test_its_pytest_file_is_green_as_it_stands(project):
    code, output = run(project, "pytest", "-q", "-k", "test_feature or bag and penalt")
    assert code == 0, f"{REWRITE}\n{output}"
    assert "xfailed" in output


def test_its_pytest_file_is_red_with_a_fault_put_in(project):
    edit(project / "engine.py", "-NIL_POINTS if tricks else NIL_POINTS", "-NIL_POINTS if tricks else 0")
    code, output = run(project, "pytest", "-q", "-m", "nil-made", "-k", "test_feature or second-partner")
    assert code == 1
    assert "FAILED test_spades.py::test_shipped" in output
    assert "FAILED test_spades.py::test_feature" in output
