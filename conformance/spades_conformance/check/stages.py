"""`spadespec check`: ruleset and features → jobs → sessions → ledger → findings → report."""

import shlex
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from spades_conformance.check.config import Config, Progress
from spades_conformance.check.workload import connected_and_ready, is_in_shard, run_suite
from spades_conformance.diagnosis.open_points import settle
from spades_conformance.findings.describe import conclude
from spades_conformance.findings.report import NOT_ASKED_FOR, Finding, Report
from spades_conformance.findings.statuses import statuses
from spades_conformance.protocol.connection import Connection
from spades_conformance.runner.on_reference import doubt_about, try_on_reference
from spades_conformance.runner.route import CaseStatus
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.reader import read_cases
from spades_conformance.scenarios.story import Case
from spades_conformance.staging.errors import Unstageable
from spades_ref import InputError, Ruleset, load_ruleset
from spades_ref.errors import Problem
from spades_ref.rulesets.clauses import clauses, clauses_in_force
from spades_ref.rulesets.options import OPTIONS


def check(config: Config, progress: Progress | None = None) -> list[Report]:
    """One report for each ruleset. Raises InputError or NothingToCheck."""
    rulesets = [load_ruleset(name, config.settings) for name in config.rulesets]
    reports: list[Report] = []
    with connected_and_ready(config) as engine:
        rulesets = rulesets or [load_ruleset(engine.ruleset or "classic", config.settings)]
        own = [_own_cases(config, rules) for rules in rulesets]
        for number, rules in enumerate(rulesets):
            named = replace(config, rulesets=config.rulesets[number : number + 1])
            reports.append(check_under(engine, rules, named, own[number], progress))
            if reports[-1].interrupted:
                break
    return reports


def _own_cases(config: Config, rules: Ruleset) -> list[Case]:
    cases = read_cases(config.features, rules) if config.features else []
    problems = []
    for case in cases:
        try:
            try_on_reference(case)
        except Unstageable as error:
            place = case.place._replace(line=error.line or case.place.line)
            problems.append(Problem(place, f"impossible position: {error}."))
    if problems:
        raise InputError(*dict.fromkeys(problems))
    return cases


def check_under(
    engine: Connection,
    rules: Ruleset,
    config: Config,
    own: Sequence[Case] = (),
    progress: Progress | None = None,
    configure: bool = True,
    suite: Callable[[Session, Config, Progress | None], None] = run_suite,
) -> Report:
    """Without `configure`, an engine that has settings is left as it is."""
    report = Report({"name": engine.name, "version": engine.version}, rules.name, {}, [], seed=config.seed)
    report.settings = {
        name: rules[name] for name, place in rules.origins.items() if place.file.startswith("--set")
    }
    report.thorough = config.thorough and not (own or config.only) and config.shard[1] == 1
    homes: dict[str, list[Case]] = {}
    for case in own:
        if is_in_shard(case.id, config.shard) and (
            not config.only or not set(config.only).isdisjoint(case.clauses)
        ):
            homes.setdefault(
                repr((case.home and case.home.options, case.home and case.home.open)), []
            ).append(case)
    for cases in homes.values() if own else [[]]:
        home = cases[0].home if cases and cases[0].home else rules
        session = Session(
            engine, home.varied({name: home[name] for name in home.open}) if config.strict else home
        )
        try:
            if configure:
                engine.set_rules(home.options)
            if cases:
                _run_own(session, cases, report, progress)
            else:
                suite(session, config, progress)
        except KeyboardInterrupt:
            report.interrupted = True
        _add_results(report, session, config, {case.id: case for case in cases})
        if report.interrupted:
            break
    return report


def _run_own(session: Session, cases: list[Case], report: Report, progress: Progress | None) -> None:
    if session.asked.open:
        settle(session)
        session.engine.restart()
    for done, case in enumerate(cases, 1):
        result = session.run(case)
        if result.status in ("unsupported", "blocked"):
            report.not_run[case.id] = result.reason
        elif result.status == "failed" and (doubt := doubt_about(case, session.rules_for(case))):
            report.notes.append(f"{case.place}: {doubt}")
        if progress:
            progress(done, len(cases))


def _add_results(report: Report, session: Session, config: Config, own: dict[str, Case]) -> None:
    engine, rules = session.engine, session.rules
    withdrawn = next(iter(engine.withdrawn.values()), "")
    session.ledger.violations.sort(key=lambda violation: violation.case)
    try:
        causes, findings = conclude(session, own, probe=not report.interrupted, only=config.only)
    except KeyboardInterrupt:
        report.interrupted = True
        causes, findings = conclude(session, own, probe=False, only=config.only)
    in_force = clauses_in_force(rules) + [
        each.id for each in clauses().values() if each.optional and "choose" in engine.ops
    ]
    if not session.traits.player_repeats:
        session.ledger.decided.discard("fair-player")
        session.obstacles["fair-player"] = "the computer player does not repeat its choices"
    status, reasons = statuses(in_force, causes, session.ledger, engine.unchecked)
    for clause, state in status.items():
        if (
            config.only
            and clause not in config.only
            and not any(found.clause == clause for found in findings)
        ):
            state, reasons[clause] = "unchecked", NOT_ASKED_FOR
        earlier = report.clauses.get(clause, "unchecked")
        report.clauses[clause] = max(earlier, state, key=("unchecked", "passed", "failed").index)
        report.texts.setdefault(clause, clauses()[clause].text(rules))
        unseen = "none of the scenarios shows it" if own else withdrawn or session.why_unseen(clause)
        report.unchecked[clause] = reasons.get(
            clause, "the run was interrupted" if report.interrupted else unseen
        )
    report.unchecked = {
        clause: why for clause, why in report.unchecked.items() if report.clauses[clause] == "unchecked"
    }
    report.findings += [replace(found, rerun=_rerun(config, found)) for found in findings]
    report.chosen |= {
        name: value
        for name, value in session.chosen.items()
        if status.get(OPTIONS[name].clause) == "passed" or value != session.asked[name] or config.only
    }
    counts: Counter[CaseStatus] = Counter(report.cases) + session.statuses
    report.cases = dict(counts)


def _rerun(config: Config, finding: Finding) -> str:
    words = ["spadespec", "check", *(word for name in config.rulesets for word in ("--ruleset", name))]
    words += [word for name, value in config.settings for word in ("--set", f"{name}={value}")]
    words += ["--strict"] * config.strict + ["--thorough"] * config.thorough
    words += ["--no-settings"] * config.from_settings
    for flag, value in (("--seed", config.seed), ("--games", config.games), ("--timeout", config.timeout)):
        words += [flag, str(value)] * bool(value)
    words += [word for path in config.features for word in ("--features", str(path))] or [
        "--only",
        finding.clause,
    ]
    return shlex.join([*words, *config.source.flags()])
