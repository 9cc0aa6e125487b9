"""The JavaScript example is written from the specification alone, so the suite must accept it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ADAPTER = Path(__file__).resolve().parents[1] / "examples" / "javascript" / "adapter.js"


@pytest.mark.skipif(shutil.which("node") is None, reason="Node is not installed")
def test_it_conforms_with_every_clause_checked() -> None:
    run = subprocess.run(
        [sys.executable, "-m", "spades_conformance", "check", "--format", "json", "--", "node", str(ADAPTER)],
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        check=False,
    )
    assert run.stdout, run.stderr
    report = json.loads(run.stdout)
    assert report["verdict"] == "conforms", report["findings"]
    assert report["complete"], report.get("unchecked")
    assert run.returncode == 0, run.stderr
