"""`spadespec check`: its stages, in order."""

from collections.abc import Sequence
from dataclasses import replace

from spades_conformance.check.caching import remembering
from spades_conformance.check.config import Config
from spades_conformance.check.observing import observe
from spades_conformance.check.own_cases import read_own_cases
from spades_conformance.check.reporting import empty_report, make_report
from spades_conformance.common.progress import Progress
from spades_conformance.diagnosis.diagnose import diagnose
from spades_conformance.diagnosis.open_points import settle
from spades_conformance.diagnosis.read_rules import RuleReader
from spades_conformance.findings.report import Report, merged
from spades_conformance.protocol.connection import Connection
from spades_conformance.runner.ledger import Observations
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses


def check(config: Config, progress: Progress | None = None) -> list[Report]:
    """Hold the engine to each ruleset, and return a report on each. Raises InputError or NothingToCheck."""
    rulesets = [config.load(name) for name in config.rulesets]
    reports: list[Report] = []
    progress = progress or Progress()
    with config.connect() as engine:
        rulesets = rulesets or [config.load(engine.own_ruleset())]
        parts = [read_own_cases(config, rules) for rules in rulesets]
        for number, rules in enumerate(rulesets):
            named = replace(config, rulesets=config.rulesets[number : number + 1])
            report = empty_report(engine, rules, named, parts[number].skipped)
            for home, own in parts[number].groups:
                report = merged(report, check_under(engine, home, named, own, progress))
                if report.interrupted:
                    return [*reports, report]
            reports.append(report)
    return reports


def check_under(
    engine: Connection, rules: Ruleset, config: Config, own: Sequence[Case], progress: Progress
) -> Report:
    """Run the user's own cases, or else the suite, under one ruleset, and return the report."""
    asked = rules.strictly() if config.strict else rules
    with remembering(engine, asked, config) as memory:
        session = Session(engine, asked, memory=memory)
        try:
            engine.set_rules(rules.options)
            choices = settle(session)
        except KeyboardInterrupt:
            return replace(empty_report(engine, rules, config), interrupted=True)
        observed = observe(session, choices, config, own, progress)
    progress.start("Working out the causes")
    session.memory = None
    return conclude(session, observed, config, own)


def conclude(
    session: Session,
    observed: Observations,
    config: Config,
    own: Sequence[Case] = (),
    reader: RuleReader | None = None,
) -> Report:
    """Diagnose what was observed, and return the report of it."""
    # Part of a run reports no more than its own part.
    wanted = () if own or config.shard[1] > 1 else config.only or clauses()
    try:
        explanation = diagnose(observed, session, wanted, own, reader)
    except KeyboardInterrupt:
        observed = replace(observed, interrupted=True)
        explanation = diagnose(observed, session, wanted, own, reader)
    return make_report(session, config, own, observed, explanation)
