"""`spadespec check` as a real process, on an engine that errors, dies or hangs."""

import json
import signal
import subprocess
import sys
import time

import pytest

from shape_process import COMMAND

CHECK = (sys.executable, "-m", "spades_conformance", "check", "--format", "json")
LATER_CLAUSES = ("nil-made", "nil-failed", "bag-penalty", "target", "floor")  # most of their cases come after


@pytest.mark.parametrize("how", ["errors", "dies", "hangs"])
def test_breaking_on_two_nils_loses_no_other_result(how):
    flags = (
        "--timeout",
        "1",
        "--shard",
        "1/10",
        "--games",
        "5",
        *(f"--only={each}" for each in ("both-nil", *LATER_CLAUSES)),
        "--strict",
    )
    done = subprocess.run(
        [*CHECK, *flags, "--", *COMMAND, how, "scores_two_nils"], capture_output=True, text=True
    )
    report = json.loads(done.stdout)
    assert done.returncode == 1
    assert [(found["clause"], found["broke"]) for found in report["findings"]] == [("both-nil", True)]
    for clause in LATER_CLAUSES:
        assert report["clauses"][clause] == "passed", report["unchecked"]


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_reports_what_there_is(tmp_path):
    stuck = tmp_path / "stuck"
    command = [*CHECK, "--timeout", "50", "--", *COMMAND, "hangs", "has_played_a_while", str(stuck)]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        while not stuck.exists() and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate(timeout=30)
    report = json.loads(output)
    assert (process.returncode, report["verdict"], report["interrupted"]) == (130, "unchecked", True)
    assert report["clauses"]["trump-wins"] == "passed"
    assert report["unchecked"]["tie"] == "the run was interrupted"
    assert "Traceback" not in errors
