"""Run the default check on each faulty engine of tests/faults, and print how well it did."""

import argparse
import gc
import re
import sys
from collections import Counter
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from faults.catalogue import FAULTS
from faults.house_engine import with_house_rules
from faults.measure import Measure, detected, measure, step_count


def line(result: Measure) -> str:
    findings = [
        f"{found.clause}{found.house_rule or ''} ({step_count(found.scenario)} steps"
        f"{'' if replays else ', DOES NOT REPLAY'})"
        for found, replays in zip(result.report.findings, result.replays)
    ]
    mark = "ok" if result.flawless else "MISSED" if not result.caught else "FLAWED"
    return f"{mark:7}{result.fault.name}: {', '.join(findings)}"


def share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / max(total, 1):.0%})"


def summary(results: list[Measure], total: int) -> str:
    counts = Counter(len(result.report.findings) for result in results if result.caught)
    replays = [each for result in results for each in result.replays]
    steps = [step_count(found.scenario) for result in results for found in result.report.findings] or [0]
    faults = [found for result in results for found in result.report.findings if not found.house_rule]
    vague = sum(
        bool(re.search("^Seen in|No one condition|too few to show", found.condition)) for found in faults
    )
    return "\n".join(
        (
            f"caught            {share(sum(result.caught for result in results), total)}",
            f"blamed rightly    {share(sum(result.blamed_rightly for result in results), total)}",
            f"findings a fault  {', '.join(f'{size} for {count}' for size, count in sorted(counts.items()))}",
            f"with a condition  {share(len(faults) - vague, len(faults))}",
            f"scenarios replay  {share(sum(replays), len(replays))}",
            f"steps a scenario  median {median(steps):g}, most {max(steps)}",
        )
    )


def in_parallel(work, faults, jobs: int):
    """Yield the work's result for each fault. Engines cannot be pickled, so each goes by its name."""
    with Pool(jobs) as pool:
        for fault, result in zip(faults, pool.imap(partial(_by_name, work), [each.name for each in faults])):
            yield result._replace(fault=fault)


def _by_name(work, name: str):
    return work(FAULTS[name])._replace(fault=None)


def detect_each(faults, housed: bool, jobs: int) -> int:
    results = []
    for result in in_parallel(partial(detected, housed=housed), faults, jobs):
        results.append(result)
        flaws = {"MISSED": not result.noticed, "SPOILT": result.untrue, "FLAWED": not result.blamed_rightly}
        mark = next(filter(flaws.get, flaws), "ok")
        print(
            f"{mark:7}{result.fault.name}: {result.clauses} {result.untrue or ''} {result.hidden or ''}",
            flush=True,
        )
    counts = {
        "noticed": sum(result.noticed for result in results),
        "blamed rightly": sum(result.blamed_rightly for result in results),
        "no untrue value": sum(not result.untrue for result in results),
    }
    if housed:
        print(f"no house rule hidden  {share(sum(not result.hidden for result in results), len(faults))}")
    print("\n".join(f"{name:22}{share(count, len(faults))}" for name, count in counts.items()))
    return int(min(counts.values()) < len(faults))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="patterns to look for in the faults' names; all by default")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth fault")
    parser.add_argument(
        "--quick", action="store_true", help="stop at an eighth of the run if it finds something"
    )
    parser.add_argument("--show", action="store_true", help="print each finding and its scenario")
    parser.add_argument("--detect", action="store_true", help="run `detect` in place of `check`")
    parser.add_argument(
        "--housed", action="store_true", help="with --detect, give each engine house rules too"
    )
    options = parser.parse_args()
    faults = [fault for name, fault in FAULTS.items() if re.search("|".join(options.names), name)]
    faults = faults[:: options.every]
    if not faults:
        parser.error("no fault has such a name")
    gc.set_threshold(100_000)  # a run makes many small objects and few cycles
    if options.detect:
        faults = [fault for fault in faults if not options.housed or with_house_rules(fault)[1]]
        return detect_each(faults, options.housed, options.jobs)
    results = []
    for result in in_parallel(partial(measure, seed=options.seed, quick=options.quick), faults, options.jobs):
        results.append(result)
        print(line(result), flush=True)
        for found in result.report.findings if options.show else ():
            print(f"    {found.clause}: {found.summary}\n{found.scenario}", flush=True)
    print(summary(results, len(faults)))
    return int(sum(result.flawless for result in results) < len(faults))


if __name__ == "__main__":
    sys.exit(main())
