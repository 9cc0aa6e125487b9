"""Run `spadespec detect` on rulesets that the reference serves, and say how well and how fast it did."""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from spades_ref import load_ruleset, shipped_rulesets
from spades_ref.ruleset_files.writing import ruleset_yaml
from spades_ref.rulesets.options import spell

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
from random_rulesets import random_ruleset


def spadespec(*words, serving):
    """The seconds that the command took from start to exit, and its JSON."""
    command = [sys.executable, "-m", "spades_conformance"]
    adapter = [*command, "adapter", "--ruleset", serving]
    start = time.perf_counter()
    done = subprocess.run([*command, *words, "--format", "json", "--", *adapter], stdout=subprocess.PIPE)
    return time.perf_counter() - start, json.loads(done.stdout)


def measure(rules, serving, checks):
    seconds, read = spadespec("detect", serving=serving)
    values = {name: spell(tuple(v) if isinstance(v, list) else v) for name, v in read["options"].items()}
    excused = {*read["unknown"], *read["idle"]}
    errors = [
        f"{name} misread" for name in values if values[name] != spell(rules[name]) and name not in excused
    ]
    errors += [f"detect found {finding['clause']}" for finding in read["findings"]]
    line = f"{rules.name}: {seconds:.1f} s"
    ratio = None
    if checks:
        settings = [f"--set={name}={values[name]}" for name in read["evidence"]]
        checking, report = spadespec(
            "check", "--strict", "--ruleset", read["extends"], *settings, serving=serving
        )
        errors += [f"check found {finding['clause']}" for finding in report["findings"]]
        line, ratio = f"{line}, check {checking:.1f} s", seconds / checking
    unchecked = [name for name, status in read["clauses"].items() if status == "unchecked"]
    print(
        f"{line}; {', '.join(errors) or 'right'}; unknown {read['unknown']}; unchecked {unchecked}",
        flush=True,
    )
    return not errors, seconds, ratio


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", nargs="*", type=int, help="a range of random rulesets; or else the shipped")
    parser.add_argument(
        "--no-check", action="store_true", help="leave out the `check --strict` of each reading"
    )
    options = parser.parse_args()
    seeds, checks = options.seeds, not options.no_check
    results = [] if seeds else [measure(load_ruleset(name), name, checks) for name in shipped_rulesets()]
    with TemporaryDirectory() as folder:
        for rules in map(random_ruleset, range(*seeds) if seeds else ()):
            file = Path(folder, "served.yaml")
            file.write_text(ruleset_yaml(rules.name, "classic", rules.differences(load_ruleset()), {}, []))
            results.append(measure(rules, str(file), checks))
    right, times, ratios = zip(*results)
    most = quantiles(times, n=10, method="inclusive")[-1]
    print(
        f"{sum(right)} of {len(right)} read rightly. Median {median(times):.1f} s,"
        f" nine in ten within {most:.1f} s, slowest {max(times):.1f} s."
    )
    if checks:
        print(f"Against `check --strict`: median {median(ratios):.2f} times, most {max(ratios):.2f}.")
    return int(not all(right))


if __name__ == "__main__":
    sys.exit(main())
