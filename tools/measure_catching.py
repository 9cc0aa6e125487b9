"""Print how many of the catalogue's faults a default check catches, and how soon. It skips the diagnosis."""

import argparse
import gc
import re
import sys
from itertools import product
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from faults.catalogue import FAULTS
from spades_conformance.check.caching import remembering, suite_jobs
from spades_conformance.check.config import Config
from spades_conformance.diagnosis.open_points import settle
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.runner.session import Session
from spades_ref import load_ruleset


def share_run_until_caught(fault, seed):
    """Return the share of the jobs that run before an answer that no open point permits; None if all do."""
    config = Config(AdapterSource(python=fault.engine), seed=seed)
    rules = load_ruleset(fault.ruleset, getattr(fault.engine, "settings", ()))
    permitted = [rules.varied(dict(zip(rules.open, values))) for values in product(*rules.open.values())]
    with config.connect() as engine, remembering(engine, rules, config) as memory:
        engine.set_rules(rules.options)
        session = Session(engine, rules, memory=memory)
        session = session.under(settle(session).applied_to(rules))
        jobs = [*suite_jobs(session.scope, config)]
        for done, job in enumerate(jobs):
            for violation in session.run(job).violations:
                permitted = [each for each in permitted if violation.fact.judge(each).ok]
            if not permitted:
                return done / len(jobs)
    facts = session.observations().facts()  # an engine may keep to no one choice
    return None if any(all(fact.judge(each).ok for fact in facts) for each in permitted) else 1.0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="patterns to look for in the faults' names; all by default")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    gc.set_threshold(100_000)  # a run makes many small objects and few cycles
    shares = []
    faults = [fault for name, fault in FAULTS.items() if re.search("|".join(options.names), name)]
    for fault in faults:
        share = share_run_until_caught(fault, options.seed)
        print(f"{'MISSED' if share is None else f'{share:.0%}':7}{fault.name}", flush=True)
        shares += [] if share is None else [share]
    print(f"caught {len(shares)} of {len(faults)}, half in the first {median(shares or [1]):.0%} of the run")
    return int(len(shares) < len(faults))


if __name__ == "__main__":
    sys.exit(main())
