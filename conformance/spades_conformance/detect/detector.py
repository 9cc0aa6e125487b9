"""`spadespec detect`: read the rules, check the engine against them, and read again if that shows more."""

from dataclasses import dataclass, replace
from typing import Any

from spades_conformance.check.config import Config
from spades_conformance.check.observing import observe
from spades_conformance.check.stages import conclude
from spades_conformance.common.progress import Progress
from spades_conformance.diagnosis.certainty import HIDDEN
from spades_conformance.diagnosis.open_points import Choices
from spades_conformance.diagnosis.probing import Prober
from spades_conformance.diagnosis.read_rules import EngineRules, RuleReader
from spades_conformance.findings.report import FORMAT, Report
from spades_conformance.generate.coverage import covering_ids
from spades_conformance.generate.jobs import Effort
from spades_conformance.generate.suite import all_jobs, is_large
from spades_conformance.runner.ledger import Observations
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.reader import shipped_cases
from spades_conformance.scenarios.story import Case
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
    """Return the rules that the engine plays, and the report of a check against them."""
    progress = progress or Progress()
    with config.connect() as engine:
        reader = RuleReader(engine)
        reading = reader.read()
        for checks_left in reversed(range(_CHECKS)):
            session = Session(engine, reading.rules.strictly(), traits=reader.prober.probes.session.traits)
            observed = _closing_check(reader.prober, session, config, progress)
            if observed.interrupted or not observed.violations or not checks_left:
                break
            progress.start("Reading the rules again")
            reader.prober.known.add(observed.facts())
            reading, checked = reader.read(), reading
            if reading.rules.options == checked.rules.options:
                break
        settings = tuple((name, spell(value)) for name, value in reading.values.items())
        again = replace(config, rulesets=(reading.parent.name,), settings=settings)
        progress.start("Working out the causes")
        report = conclude(session, observed, again, reader=reader)
        return Detection(_in_the_light_of(report, reading), report)


def _closing_check(prober: Prober, session: Session, config: Config, progress: Progress) -> Observations:
    """Run a brief check, less what probes have settled; and the whole suite once anything is wrong."""
    if not prober.known.wrong(session.rules) and not prober.known.misreadings:
        effort, settled = Effort(one_side=is_large(session.rules), brief=True), prober.probes.settled
        every = all_jobs(session.scope, effort, shipped_cases())
        left = [job for job in every if not isinstance(job, Case) or job.story not in settled]
        covering = covering_ids(left, session.rules, effort)
        jobs = [job for job in left if job.id in covering]
        progress.start("Checking")
        for done, job in enumerate(jobs, 1):
            if session.run(job).violations:
                break
            progress(done, len(jobs))
        else:
            return session.observations()
    whole = observe(session, Choices({}), config, (), progress)
    return replace(whole, violations=(*whole.violations, *session.ledger.violations))


def _in_the_light_of(report: Report, reading: EngineRules) -> EngineRules:
    """Return the reading with each named variant unknown whose clause is broken: it is only the nearest."""
    failed = {finding.clause for finding in report.findings}
    words = [name for name, value in reading.rules.differences(DEFAULTS).items() if isinstance(value, str)]
    hidden = {name: HIDDEN for name in words if OPTIONS[name].clause in failed}
    unknown = hidden | reading.unknown
    return replace(reading, unknown={name: unknown[name] for name in OPTIONS if name in unknown})
