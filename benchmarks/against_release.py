"""Today's checks side by side with those of release 1.0.0, which is taken from the repository's history."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

RELEASE, ROUNDS = "0661011", 3
ROOT = Path(__file__).resolve().parent.parent
SPADESPEC = [sys.executable, "-m", "spades_conformance"]
TABLE = [sys.executable, str(ROOT / "benchmarks/engines/table.py")]
LOOP = [sys.executable, str(ROOT / "benchmarks/engines/loop.py")]
BYTECODE = tempfile.TemporaryDirectory()


def path_of(root):
    return os.pathsep.join(str(root / part) for part in ("conformance", "reference_impl"))


def seconds(command, root, cache, stdin=subprocess.DEVNULL):
    env = os.environ | {"PYTHONPATH": path_of(root), "XDG_CACHE_HOME": str(cache)}
    env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": BYTECODE.name}  # as once installed
    start = time.perf_counter()
    done = subprocess.run(command, env=env, stdin=stdin, capture_output=True, text=True)
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        sys.exit(done.stderr)
    return time.perf_counter() - start


def side_by_side(name, words, release, keep_cache=None):
    """Print the medians of both releases, taken in turn, and return today's."""
    rounds = []
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as empty:
            rounds.append(
                [seconds([*SPADESPEC, *words], root, keep_cache or empty) for root in (release, ROOT)]
            )
    then, now = map(median, zip(*rounds))
    print(f"{name:<18}{then:5.1f} s then, {now:4.1f} s now: {then / now:.1f} times as fast", flush=True)
    return now


def adapter_alone(adapter, folder):
    """Return the time in which the adapter answers a check's requests from a file. It fills the cache."""
    trace, requests = folder / "trace.jsonl", folder / "requests.jsonl"
    seconds([*SPADESPEC, "check", "--trace", str(trace), "--", *adapter], ROOT, folder)
    entries = map(json.loads, trace.read_text("utf-8").splitlines())
    lines = [json.dumps(entry["request"]) + "\n" for entry in entries if "request" in entry]
    requests.write_text("".join(lines), "utf-8")
    times = []
    for _ in range(ROUNDS):
        with requests.open() as file:
            times.append(seconds(adapter, ROOT, folder, file))
    print(f"the adapter alone answers {len(lines):,} requests in {median(times):.1f} s", flush=True)
    return median(times)


with tempfile.TemporaryDirectory() as name:
    folder, release = Path(name), Path(name, "release")
    subprocess.run(
        ["git", "archive", RELEASE, "--prefix=release/", "-o", folder / "r.tar"], cwd=ROOT, check=True
    )
    subprocess.run(["tar", "-xf", "r.tar"], cwd=folder, check=True)
    # Both releases are given the very same adapter, but for the loop, whose kit is what is measured.
    table = ["env", f"PYTHONPATH={path_of(release)}", *TABLE]
    for root in (release, ROOT):
        seconds([*SPADESPEC, "check", "--shard", "1/99", "--", *table], root, folder / "warm")  # compiles it
    side_by_side("a first check", ["check", "--", *table], release)
    alone = adapter_alone(table, folder)
    repeated = side_by_side("a repeated check", ["check", "--", *table], release, keep_cache=folder)
    print(f"a repeated check takes {repeated / alone:.1f} times the adapter alone")
    side_by_side("two faults", ["check", "--", *table, "faulty"], release)
    side_by_side("detect", ["detect", "--", *table], release)
    side_by_side("a loop engine", ["check", "--", *LOOP], release)
