"""`spadespec detect`: read the rules, check the engine against them, and read again if that shows more."""

from dataclasses import dataclass, replace
from typing import Any

from spades_conformance.check.config import Config
from spades_conformance.check.stages import conclude
from spades_conformance.common.progress import Progress
from spades_conformance.detect.closing import TwinFits, observe_closing
from spades_conformance.diagnosis.candidates import Changes
from spades_conformance.diagnosis.certainty import hidden_by
from spades_conformance.diagnosis.read_rules import EngineRules, RuleReader
from spades_conformance.findings.report import FORMAT, Report
from spades_conformance.runner.session import Session
from spades_ref.rulesets.options import OPTIONS, spell
from spades_ref.rulesets.ruleset import DEFAULTS

_CHECKS = 3


@dataclass
class Detection:
    reading: EngineRules
    report: Report

    def as_json(self) -> dict[str, Any]:
        reading, checked = self.reading, self.report.as_json()
        return {
            "format": FORMAT,
            "name": reading.rules.name,
            "engine": checked["engine"],
            "extends": reading.parent.name,
            "options": dict(reading.rules.options),
            "evidence": reading.evidence,
            "unknown": list(reading.unknown),
            "why_unknown": reading.unknown,
            "idle": [name for name in OPTIONS if reading.rules.is_idle(name)],
            "clauses": checked["clauses"],
            "findings": checked["findings"],
        }


def detect(config: Config, progress: Progress | None = None) -> Detection:
    with config.connect() as engine:
        reader = RuleReader(engine)
        for left in reversed(range(_CHECKS)):
            reading = reader.read()
            try:
                report = _checked(reader, reading, reading.twins if left else [], config, progress)
            except TwinFits as fits:
                reader.take(fits.twin)
                continue
            chosen = {name: value for name, value in report.chosen.items() if value != reading.rules[name]}
            missed = report.house_rules | chosen or _twin_favoured(reading, report)
            if report.interrupted or not (missed or (report.findings and reader.can_read_more(reading))):
                break
            reader.take(missed)
        return Detection(_in_the_light_of(report, reading), report)


def _checked(
    reader: RuleReader, reading: EngineRules, twins: list[Changes], config: Config, progress: Progress | None
) -> Report:
    rules = reading.rules
    held = rules.varied({name: rules[name] for name in rules.open if name not in reading.unknown})
    settings = tuple((name, spell(value)) for name, value in reading.values.items())
    again = replace(config, rulesets=(reading.parent.name,), settings=settings)
    session = Session(reader.engine, held)
    return conclude(session, observe_closing(reader.prober.probes, twins, session, again, progress), again)


def _in_the_light_of(report: Report, reading: EngineRules) -> EngineRules:
    """Where the clause that a named variant sets is broken, that variant is only the nearest."""
    failed = {finding.clause for finding in report.findings}
    words = [name for name, value in reading.rules.differences(DEFAULTS).items() if isinstance(value, str)]
    hidden = {name: hidden_by(OPTIONS[name].clause) for name in words if OPTIONS[name].clause in failed}
    unknown = hidden | reading.unknown
    return replace(reading, unknown={name: unknown[name] for name in OPTIONS if name in unknown})


def _twin_favoured(reading: EngineRules, report: Report) -> Changes:
    """The check may reach a case that parts two readings, and it must not be taken for a fault."""
    failed = {finding.clause for finding in report.findings}
    return next((twin for twin in reading.twins if any(OPTIONS[name].clause in failed for name in twin)), {})
