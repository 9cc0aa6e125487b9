import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from spades_conformance.cli import spadespec


@pytest.mark.parametrize("language", ["python", "javascript", "java"])
def test_a_starter_runs_as_written(language, tmp_path):
    def run(*words):
        command = [sys.executable, "-m", "spades_conformance", *words]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    adapter = run("init", language).splitlines()[-1].partition(" -- ")[2].split()
    if not shutil.which(adapter[0]):
        pytest.skip(f"{adapter[0]} is not installed")
    assert "No mistake" in run("doctor", "--timeout", "60", "--", *adapter)
    flags = ("--timeout", "60", "--shard", "1/16", "--format", "json")
    assert '"verdict": "conforms"' in run("check", *flags, "--", *adapter)


def test_init_overwrites_nothing_and_then_writes_nothing(tmp_path):
    (tmp_path / "stand_in.py").write_text("mine")
    result = CliRunner().invoke(spadespec, ["init", "python", str(tmp_path)])
    assert result.exit_code == 2 and "stand_in.py: this file is there already" in result.output
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("stand_in.py", "mine")]
