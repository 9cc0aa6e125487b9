"""A default `check` of the reference, against its adapter answering the same requests from a file."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

ROUNDS = 3
SPADESPEC = [sys.executable, "-m", "spades_conformance"]


def seconds(command, stdin=subprocess.DEVNULL):
    start = time.perf_counter()
    subprocess.run(command, stdin=stdin, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


with tempfile.TemporaryDirectory() as folder:
    trace, requests = Path(folder, "trace.jsonl"), Path(folder, "requests.jsonl")
    seconds([*SPADESPEC, "check", "--trace", str(trace)])
    entries = map(json.loads, trace.read_text("utf-8").splitlines())
    lines = [json.dumps(entry["request"]) + "\n" for entry in entries if "request" in entry]
    requests.write_text("".join(lines), "utf-8")
    checks, alone = [], []
    for _ in range(ROUNDS):
        checks.append(seconds([*SPADESPEC, "check"]))
        with requests.open() as file:
            alone.append(seconds([*SPADESPEC, "adapter"], file))

check, adapter = median(checks), median(alone)
print(f"{len(lines):,} requests: check {check:.1f} s, adapter {adapter:.1f} s, ratio {check / adapter:.1f}")
