"""Mutate the reference's rule code, with the shipped scenarios as the only test. Needs os.fork.

Each mutant lives in a forked copy of this process, so no file is changed.
"""

import argparse
import gc
import os
import re
import signal
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import yaml
from mutants import Mutant, mutants_of

from spades_conformance.facts import endings, past
from spades_conformance.runner.on_reference import try_on_reference
from spades_conformance.scenarios.reader import shipped_cases
from spades_conformance.scenarios.story import Case
from spades_conformance.scenarios.vocabulary import turned
from spades_ref.rules import bidding, dealing, ending, play, scoring
from spades_ref.rulesets.clauses import clauses

# Each module, with the area of the clauses whose scenarios are tried first.
AREAS = {dealing: "deal", bidding: "bidding", play: "play", scoring: "scoring", ending: "ending"}
SURVIVORS = Path(__file__).with_name("surviving_mutants.yaml")
_CPU_SECONDS = 10  # for one scenario, after which the mutant has hung


def forget_results() -> None:
    for module in (*AREAS, past, endings):
        for value in vars(module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


def cases_by_line(cases: Sequence[Case]) -> dict[tuple[str, int], set[int]]:
    """Which cases run each line. They must all pass, or a failure would say nothing about a mutant."""
    files = {module.__file__ for module in AREAS}
    reached = defaultdict(set)

    def trace(frame, event, argument):
        if frame.f_code.co_filename not in files:
            return None
        reached[frame.f_code.co_filename, frame.f_lineno].add(number)
        return trace

    for number, case in enumerate(cases):  # noqa: B007 (`trace` reads it)
        forget_results()
        sys.settrace(trace)
        failure = try_on_reference(case)
        sys.settrace(None)
        if failure:
            sys.exit(f"{case.place}: fails with no mutation: {failure}")
    return reached


def killer(mutant: Mutant, cases: Sequence[Case]) -> int | None:
    """The place of the first case that fails, breaks or hangs."""
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        status = 1
        try:
            mutant.function.__code__ = mutant.code
            forget_results()
            for case in cases:
                os.write(writer, b".")
                signal.setitimer(signal.ITIMER_VIRTUAL, _CPU_SECONDS)
                if try_on_reference(case):
                    break
            else:
                status = 0
        finally:
            os._exit(status)
    os.close(writer)
    with os.fdopen(reader, "rb") as started:
        count = len(started.read())
    return count - 1 if os.waitpid(child, 0)[1] else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="patterns to look for in the mutants' names; all by default")
    pattern = "|".join(parser.parse_args().names)
    groups = yaml.safe_load(SURVIVORS.read_text(encoding="utf-8"))["survivors"]
    explained = {name for group in groups for name in group["mutants"]}
    # The seat changes from case to case, as a check runs each from every seat.
    cases = [
        replace(case, story=turned(case.story, number % case.home.players, case.home))
        for number, case in enumerate(shipped_cases())
    ]
    reached = cases_by_line(cases)
    gc.freeze()
    tally: Counter[str] = Counter()
    kills: Counter[int] = Counter()
    unmet = {name for name in explained if re.search(pattern, name)}
    for module, area in AREAS.items():
        for mutant in mutants_of(module):
            if not re.search(pattern, mutant.name):
                continue
            numbers = sorted(
                set().union(*(reached[module.__file__, line] for line in mutant.lines)),
                key=lambda each: (-kills[each], clauses()[cases[each].clauses[0]].area != area, each),
            )
            place = killer(mutant, [cases[number] for number in numbers])
            if place is not None:
                kills[numbers[place]] += 1
            fate = "killed" if place is not None else "explained" if mutant.name in explained else "SURVIVED"
            tally[fate] += 1
            unmet -= {mutant.name} if fate == "explained" else set()
            if fate == "SURVIVED":
                print(f"{fate} {mutant.name}", flush=True)
    for name in sorted(unmet):
        print(f"LISTED BUT NO SURVIVOR {name}")
    print(f"{tally.total()} mutants: {', '.join(f'{count} {fate.lower()}' for fate, count in tally.items())}")
    return int(bool(tally["SURVIVED"] or unmet))


if __name__ == "__main__":
    sys.exit(main())
