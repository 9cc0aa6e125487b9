"""Check the reference against Classic while it plays random rulesets, and print how well they are told."""

import argparse
import gc
import sys
from functools import partial
from itertools import count, islice
from multiprocessing import Pool
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from faults.measure import run
from random_rulesets import random_ruleset
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.diagnosis.evidence import STRUCTURE
from spades_ref import load_ruleset
from spades_ref.rulesets.options import spell


def is_at_the_classic_table(seed: int) -> bool:
    rules, classic = random_ruleset(seed), load_ruleset()
    return rules.deck.distinct == classic.deck.distinct and rules.differences(classic).keys().isdisjoint(
        STRUCTURE
    )


def measure(seed: int) -> tuple[bool, bool]:
    """Return whether no fault is reported, and whether the house rules that are named leave nothing."""
    engine = partial(ReferenceAdapter, random_ruleset(seed))
    report = run(engine)
    faults = [found.clause for found in report.findings if not found.house_rule]
    settings = tuple((name, spell(value)) for name, value in report.house_rules.items())
    left = [found.summary for found in run(engine, settings=settings, seed=1).findings]
    print(f"{'FLAWED' if faults or left else 'ok':7}{seed:3} faults {faults}, left {left}", flush=True)
    return not faults, not left


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--first", type=int, default=0, help="the first ruleset's seed")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    gc.set_threshold(100_000)  # a run makes many small objects and few cycles
    seeds = islice(filter(is_at_the_classic_table, count(options.first)), options.count)
    with Pool(options.jobs) as pool:
        faultless, whole = zip(*pool.map(measure, seeds, 1))
    print(f"no fault reported      {sum(faultless)} of {len(whole)}")
    print(f"nothing left to find   {sum(whole)} of {len(whole)}")
    return int(not all(faultless + whole))


if __name__ == "__main__":
    sys.exit(main())
