"""What the default run makes of one faulty engine."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from faults.entry import Fault
from faults.house_engine import with_house_rules
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.check.config import Config
from spades_conformance.check.stages import check
from spades_conformance.detect.detector import detect
from spades_conformance.findings.report import Report
from spades_conformance.protocol.source import AdapterSource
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
    (report,) = check(Config(AdapterSource(python=engine), (ruleset,), **more))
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


class Detected(NamedTuple):
    fault: Fault
    clauses: list[str]  # of the findings
    untrue: dict  # values given as known
    hidden: list[str]  # the engine's house rules that are listed as unknown
    read_as_its_house_rule: bool

    @property
    def noticed(self):
        return bool(self.clauses) or self.read_as_its_house_rule

    @property
    def blamed_rightly(self):
        return self.noticed and set(self.clauses) <= set(self.fault.clauses)


def detected(fault, housed=False):
    """What `detect` makes of the fault's engine, or of the same fault in an engine with house rules."""
    engine, house = with_house_rules(fault) if housed else (fault.engine, {})
    detection = detect(Config(AdapterSource(python=engine)))
    reading, own = detection.reading, fault.house_rule or {}
    true = load_ruleset(fault.ruleset, getattr(engine, "settings", ())).varied(house | own)
    untrue = {
        name: value
        for name, value in reading.rules.differences(true).items()
        if name not in reading.unknown
        and not reading.rules.is_idle(name)
        and value not in true.open.get(name, ())
    }
    return Detected(
        fault,
        [found.clause for found in detection.report.findings],
        untrue,
        [name for name in house if name in reading.unknown],
        bool(own) and own.items() <= reading.rules.options.items(),
    )
