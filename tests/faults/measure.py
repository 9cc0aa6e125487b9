"""What the default run makes of one faulty engine."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from faults.entry import Fault
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.check import check
from spades_conformance.detection.detector import detect
from spades_conformance.reports.model import Report
from spades_conformance.request import Request
from spades_conformance.wire.connection import Source
from spades_ref import load_ruleset

MOST_FINDINGS = 3
EIGHTH = (1, 8)
_KEYWORDS = ("Given ", "When ", "Then ", "And ")


class Measure(NamedTuple):
    fault: Fault
    report: Report
    replays: list[bool]  # by finding

    @property
    def caught(self):
        return bool(self.report.findings)

    @property
    def blamed_rightly(self):
        """Every finding names a right clause, and no house rule but the fault's own."""
        return self.caught and all(
            found.clause in self.fault.clauses and found.house_rule == self.fault.house_rule
            for found in self.report.findings
        )

    @property
    def flawless(self):
        return self.blamed_rightly and len(self.report.findings) <= MOST_FINDINGS and all(self.replays)


def run(engine, ruleset="classic", **more):
    (report,) = check(Request(Source(python=engine), (ruleset,), **more))
    return report


def step_count(scenario):
    return sum(line.strip().startswith(_KEYWORDS) for line in scenario.splitlines())


def replays(scenario, engine):
    """Whether the text, given to --features, fails on the engine and passes on the reference."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "finding.feature")
        path.write_text(scenario, encoding="utf-8")
        faulty, reference = (run(each, features=(path,)) for each in (engine, ReferenceAdapter))
    return bool(faulty.findings) and reference.verdict == "conforms" and not reference.not_run


def measure(fault, seed=0, quick=False):
    """If `quick`, the whole of the default run is made only when an eighth of it finds nothing."""
    request = {"seed": seed, "settings": getattr(fault.engine, "settings", ())}
    report = run(fault.engine, fault.ruleset, shard=EIGHTH, **request) if quick else None
    if not (report and report.findings):
        report = run(fault.engine, fault.ruleset, **request)
    return Measure(fault, report, [replays(found.scenario, fault.engine) for found in report.findings])


def detected(fault):
    """The clauses that `detect` finds broken, and the known values that are not those of the fault's ruleset.

    The shard shortens only the whole suite, which is not run unless something has failed already.
    """
    detection = detect(Request(Source(python=fault.engine), shard=EIGHTH))
    reading, claimed = detection.reading, load_ruleset(fault.ruleset, getattr(fault.engine, "settings", ()))
    values = {
        name: value
        for name, value in reading.rules.differences(claimed).items()
        if name not in reading.unknown
        and not reading.rules.is_idle(name)
        and value not in claimed.open.get(name, ())
    }
    return [found.clause for found in detection.report.findings], values
