"""examples/team-project, run as its team would run it, with the spadespec that this interpreter has."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

ROOT = Path(__file__).parents[1]
CHECK = ("spades_conformance", "check")
# Each fault as the engine has it, and as it is when that is put in.
TAKES_14 = ("list(range(14))", "list(range(15))")
SPADES_AT_ONCE = ('!= "S" or self.broken]', '!= "S" or self.broken or len(hand) == 13]')
PENALTY_OF_90 = ("self.scores[side] -= 100", "self.scores[side] -= 90")


@pytest.fixture
def project(tmp_path):
    ignored = shutil.ignore_patterns("reports", "__pycache__")
    return shutil.copytree(ROOT / "examples" / "team-project", tmp_path / "project", ignore=ignored)


def run(project, *words):
    # An edit of the same size within a second would be hidden by the engine's bytecode.
    os.utime(project / "engine.py", (0, hash((project / "engine.py").read_text()) % 10**9))
    result = subprocess.run(
        [sys.executable, "-m", *words], cwd=project, capture_output=True, encoding="utf-8"
    )
    return result.returncode, " ".join((result.stdout + result.stderr).split())


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), "utf-8")


def test_a_teams_week(project):
    engine = project / "engine.py"

    def step(code, reason, *flags):
        got, output = run(project, *CHECK, *flags)
        assert (got, reason in output) == (code, True), output

    edit(engine, *TAKES_14)
    edit(engine, *SPADES_AT_ONCE)
    (project / "known-failures.yaml").unlink()
    step(0, "Wrote 3 known failures", "--write-known-failures")

    edit(engine, *TAKES_14[::-1])
    step(1, "the known failure of bid-range now passes")
    listed = yaml.safe_load((project / "known-failures.yaml").read_text("utf-8"))
    del listed["runs"][0]["failures"][0]
    (project / "known-failures.yaml").write_text(yaml.safe_dump(listed))

    step(0, "Passes: nothing differs from friday but 2 known failures.", "--seed", "7")
    step(0, "Passes", "--only", "bag-penalty", "--shard", "1/2")

    edit(engine, *PENALTY_OF_90)
    step(1, "✗ bag-penalty")
    edit(engine, *PENALTY_OF_90[::-1])

    feature = project / "features" / "friday.feature"
    added = "Scenario: Twenty bags\nGiven NS have 9 bags\nAnd NS bid 2\n"
    added += "When NS take 13 tricks\nThen NS have {} points\n"
    written = feature.read_text("utf-8")
    feature.write_text(written + added.format(-160))
    step(0, "known failure features/friday.feature:16 Twenty bags", "--features", "features")
    feature.write_text(written + added.format(-150))
    step(1, "friday.feature:20: the scenario is mistaken", "--features", "features")
    (case,) = ElementTree.parse(project / "reports" / "spades.xml").findall(
        ".//testcase[failure][@classname='spadespec.friday.friday']"
    )
    assert case.get("name") == "Twenty bags (features/friday.feature:16)"


def test_the_action_is_green_and_then_annotates_the_step_that_fails(project):
    step = yaml.safe_load((ROOT / "action.yml").read_text("utf-8"))["runs"]["steps"][-1]
    given = {"FEATURES": "features", "ARGS": "--only 'nil-made, target'"}
    runner = {
        "RUNNER_TEMP": project,
        "GITHUB_WORKSPACE": project.parent,
        "GITHUB_STEP_SUMMARY": project / "job.md",
    }
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    env = {**os.environ, **dict.fromkeys(step["env"], ""), **given, **runner, **path}

    def action():
        return subprocess.run(
            ["bash", "-eo", "pipefail", "-c", step["run"]],
            cwd=project,
            env=env,
            capture_output=True,
            text=True,
        )

    assert action().returncode == 0
    edit(project / "engine.py", "else NIL_POINTS", "else 0")
    red = action()
    assert red.returncode == 1
    assert "\n::error title=A nil is worth 50,file=project/features/friday.feature,line=7::" in red.stdout
    assert [(project / "job.md").read_text("utf-8").count(mark) for mark in ("## ✅", "## ❌")] == [2, 2]


def test_it_is_green_as_it_stands(project):
    code, output = run(project, *CHECK)
    assert (code, "nothing differs from friday but 1 known failure" in output) == (0, True)
    code, output = run(project, "pytest", "-q", "-k", "test_feature or bag and penalt")
    assert (code, "xfailed" in output) == (0, True), output


def test_its_pytest_file_is_red_with_a_fault_put_in(project):
    edit(project / "engine.py", "-NIL_POINTS if tricks else NIL_POINTS", "-NIL_POINTS if tricks else 0")
    code, output = run(project, "pytest", "-q", "-m", "nil-made", "-k", "test_feature or second-partner")
    assert code == 1
    assert "FAILED test_spades.py::test_shipped" in output
    assert "FAILED test_spades.py::test_feature" in output
