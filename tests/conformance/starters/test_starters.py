import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from command_line import COMMAND
from spades_conformance.cli import spadespec
from spades_conformance.starters import STARTERS, write_starter

NODE_MODULES = Path(sys.prefix) / "node" / "node_modules"  # where .ci/run installs tsx and TypeScript
ALSO_NEEDS = {"typescript": NODE_MODULES, "cpp": Path("/usr/include/nlohmann/json.hpp")}


@pytest.mark.parametrize("language", STARTERS)
def test_a_starter_runs_as_written(language, tmp_path):
    def run(*command):
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    adapter = shlex.split(run(*COMMAND, "init", language).splitlines()[-1].partition(" -- ")[2])
    build = STARTERS[language].build.split()
    if not shutil.which((build or adapter)[0]) or not ALSO_NEEDS.get(language, tmp_path).exists():
        pytest.skip(f"the tools for {language} are not installed")
    if language == "typescript":
        (tmp_path / "node_modules").symlink_to(NODE_MODULES)
        run("npx", "tsc", "--strict", "--noEmit", "--module", "nodenext", "--types", "node", "adapter.mts")
    elif build:
        run(*build)
    assert "No mistake" in run(*COMMAND, "doctor", "--timeout", "60", "--", *adapter)
    part = ("--only", "blind-nil,nil-exchange") if language == "python-loop" else ("--shard", "1/16")
    report = json.loads(run(*COMMAND, "check", "--timeout", "60", *part, "--format", "json", "--", *adapter))
    assert report["verdict"] == "conforms"
    assert all(report["clauses"][clause] == "passed" for clause in report["only"])


@pytest.mark.skipif(not shutil.which("node"), reason="node is not on PATH")
def test_the_node_kit_converts_collects_seeds_and_reads_results(tmp_path):
    write_starter("javascript", tmp_path)
    script = """
      import { cardTable, refusedIfFailed, seedRandom } from "./spadespec-kit.mjs";
      const cards = cardTable((rank, suit) => ({ rank, suit, id: Math.random() }),
        { key: (c) => c.rank + c.suit });
      const shown = { me: [cards.toEngine("AS")], deep: new Map([[1, { card: cards.toEngine("2C") }]]) };
      Object.assign(shown, { none: null, again: shown });
      const draw = () => (seedRandom(5), Math.random());
      const results = [false, { ok: false, error: "no" }, { ok: true }, undefined].map(refusedIfFailed);
      process.stdout.write(JSON.stringify([cards.collect(shown), draw() === draw(), results]));
    """
    done = subprocess.run(["node", "--input-type=module", "-e", script], cwd=tmp_path, capture_output=True)
    assert json.loads(done.stdout) == [
        ["AS", "2C"],
        True,
        [{"refused": "illegal"}, {"refused": "no"}, None, None],
    ]


def test_init_overwrites_nothing_and_then_writes_nothing(tmp_path):
    (tmp_path / "stand_in.py").write_text("mine")
    result = CliRunner().invoke(spadespec, ["init", "python", str(tmp_path)])
    assert result.exit_code == 2 and "stand_in.py: this file is there already" in result.output
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("stand_in.py", "mine")]
