"""Detect rulesets that the reference serves, and say how many were read rightly.

python tools/measure_detection.py 0 200     # random rulesets by seed
python tools/measure_detection.py           # the shipped ones
"""

import gc
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.detection.detector import detect
from spades_conformance.request import Request
from spades_conformance.wire.connection import Source
from spades_ref import load_ruleset, shipped_rulesets

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
from random_rulesets import random_ruleset

gc.set_threshold(50_000)  # as in the command
seeds = range(*map(int, sys.argv[1:])) if sys.argv[1:] else None
times, right = [], 0
for rules in map(random_ruleset, seeds) if seeds else map(load_ruleset, shipped_rulesets()):
    start = time.process_time()
    detection = detect(Request(Source(python=partial(ReferenceAdapter, rules))))
    times.append(time.process_time() - start)
    reading, findings = detection.reading, [finding.clause for finding in detection.report.findings]
    missed = {
        name: (value, reading.rules[name])
        for name, value in rules.differences(reading.rules).items()
        if name not in reading.unknown and not reading.rules.is_idle(name)
    }
    right += not missed and not findings
    print(
        f"{rules.name}: {times[-1]:.1f} s, misread {missed}, found {findings}, unknown {[*reading.unknown]}",
        flush=True,
    )
print(f"{right} of {len(times)} read rightly; median {median(times):.1f} s, slowest {max(times):.1f} s")
