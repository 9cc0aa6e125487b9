import json
import re
import runpy
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.cli import spadespec
from spades_ref import load_ruleset
from vector_runner import SCHEMA, passes

PROJECT = Path(__file__).parents[3] / "examples" / "team-project"


def exported(*flags):
    result = CliRunner().invoke(spadespec, ["export", *flags], catch_exceptions=False)
    assert result.exit_code == 0
    document = json.loads(result.stdout)
    assert document["vectors"]
    return document


def test_the_file_fits_its_schema_and_repeats():
    document = exported("--only", "follow-suit")
    Draft202012Validator(SCHEMA).validate(document)
    assert document == exported("--only", "follow-suit")
    vectors = document["vectors"]
    assert {vector["kind"] for vector in vectors} == {"question", "exchange"}
    assert len({vector["id"] for vector in vectors}) == len(vectors)
    assert {"refused": "follow-suit"} in [step["reply"] for vector in vectors for step in vector["steps"]]


def test_an_engine_that_shares_no_code_passes_its_own_rules_and_fails_others(monkeypatch):
    monkeypatch.syspath_prepend(PROJECT)
    adapter = runpy.run_path(str(PROJECT / "adapter.py"))["FridayAdapter"]()
    flags = ["--kind", "exchange", "--only", "nil-made,spade-lead,target"]
    own = exported("--ruleset", str(PROJECT / "friday.yaml"), *flags)["vectors"]
    # Its one known fault is in the bag penalty.
    assert all("bag-penalty" in vector["clauses"] for vector in own if not passes(adapter, vector))
    classic = exported("--kind", "exchange", "--only", "nil-made")["vectors"]
    assert not all(passes(adapter, vector) for vector in classic)


@pytest.mark.parametrize(
    ("name", "clause"), [("two-player", "draw"), ("pagat", "blind-nil"), ("solo", "bid-range")]
)
def test_each_vector_stands_alone(name, clause):
    for vector in exported("--ruleset", name, "--only", clause)["vectors"]:
        assert passes(ReferenceAdapter(load_ruleset(name)), vector), vector["id"]


def test_what_the_protocol_leaves_free_is_not_demanded():
    vectors = exported("--ruleset", "relaxed", "--only", "overtricks,follow-suit")["vectors"]
    replies = [step["reply"] for vector in vectors for step in vector["steps"]]
    assert not any("bags" in reply or (reply.get("trick") and "broken" in reply) for reply in replies)
    assert not any(reply.get("turn", 0) is None and "hands" in reply for reply in replies)


@pytest.mark.skipif(not shutil.which("node"), reason="node is not on PATH")
def test_the_small_set_has_every_clause_and_the_javascript_runner_tells_right_from_wrong(tmp_path):
    def ran(data):
        (tmp_path / "vectors.json").write_text(json.dumps(data))
        command = ["node", "run-vectors.js", tmp_path / "vectors.json", "node", "adapter.js"]
        return subprocess.run(command, cwd=PROJECT.with_name("javascript"), capture_output=True, text=True)

    small = exported("--small")
    named = [set(vector["clauses"]) for vector in small["vectors"]]
    assert all(named)
    assert set().union(*named) >= {"follow-suit", "bag-penalty", "nil-partner", "tie", "dealer-rotates"}
    assert len(json.dumps(small)) < 500_000
    assert re.fullmatch(r"\d{3} passed, 0 failed, \d skipped\n", ran(small).stdout)
    wrong = ran(exported("--small", "--kind", "question", "--only", "nil-made", "--set", "nil.points=50"))
    assert (wrong.returncode, "(nil-made" in wrong.stdout) == (1, True)
