"""Check engines that have three faults and two house rules each, and print how well they are told."""

import argparse
import gc
import sys
from functools import partial
from multiprocessing import Pool
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from faults.measure import run
from faults.mixtures import FAULT_COUNT, HOUSE_RULE_COUNT, Grade, grade, mixture


def measure(tuned: bool, seed: int) -> Grade:
    mixed = mixture(seed, tuned)
    result = grade(mixed, run(mixed.engine))
    flaws = {name: flaw for name, flaw in result._asdict().items() if flaw}
    parts = [
        *(fault.name for fault in mixed.faults),
        *(f"{name}={value}" for name, value in mixed.house_rules.items()),
    ]
    print(f"{'FLAWED' if flaws else 'ok':7}{seed:3} {', '.join(parts)} {flaws or ''}", flush=True)
    return result


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--first", type=int, default=0, help="the first mixture's seed")
    parser.add_argument("--tuned", action="store_true", help="mix the faults that the suite is tuned on")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    gc.set_threshold(100_000)  # a run makes many small objects and few cycles
    with Pool(options.jobs) as pool:
        grades = pool.map(
            partial(measure, options.tuned), range(options.first, options.first + options.count), 1
        )
    faults, rules = FAULT_COUNT * len(grades), HOUSE_RULE_COUNT * len(grades)
    print(f"wholly right       {sum(each.is_wholly_right for each in grades)} of {len(grades)}")
    print(f"faults found       {faults - sum(len(each.missed_faults) for each in grades)} of {faults}")
    print(f"house rules named  {rules - sum(len(each.missed_rules) for each in grades)} of {rules}")
    print(f"false findings     {sum(len(each.false_findings) for each in grades)}")
    print(f"repeated findings  {sum(len(each.repeats) for each in grades)}")
    print(f"invented values    {sum(len(each.invented) for each in grades)}")
    return int(not all(each.is_wholly_right for each in grades))


if __name__ == "__main__":
    sys.exit(main())
