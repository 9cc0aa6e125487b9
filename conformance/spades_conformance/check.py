"""`spadespec check`: ruleset and features → jobs → sessions → ledger → findings → report."""

import shlex
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from spades_conformance.findings.open_points import settle
from spades_conformance.findings.statuses import statuses
from spades_conformance.findings.verdict import conclude
from spades_conformance.reports.model import Finding, Outcome, Report
from spades_conformance.reports.phrases import NOT_ASKED_FOR
from spades_conformance.request import Progress, Request
from spades_conformance.running.session import Session
from spades_conformance.running.trial import doubt_about, try_on_reference
from spades_conformance.scenarios.reader import read_cases
from spades_conformance.scenarios.story import Case
from spades_conformance.staging.errors import Unstageable
from spades_conformance.wire.connection import Connection
from spades_conformance.workload import connected_and_ready, is_in_shard, run_suite
from spades_ref import InputError, Ruleset, load_ruleset
from spades_ref.errors import Problem
from spades_ref.rulesets.clauses import clauses, clauses_in_force
from spades_ref.rulesets.options import OPTIONS


def check(request: Request, progress: Progress | None = None) -> list[Report]:
    """One report for each ruleset. Raises InputError or NothingToCheck."""
    rulesets = [load_ruleset(name, request.settings) for name in request.rulesets]
    reports: list[Report] = []
    with connected_and_ready(request) as engine:
        rulesets = rulesets or [load_ruleset(engine.ruleset or "classic", request.settings)]
        own = [_own_cases(request, rules) for rules in rulesets]
        for number, rules in enumerate(rulesets):
            named = replace(request, rulesets=request.rulesets[number : number + 1])
            reports.append(check_under(engine, rules, named, own[number], progress))
            if reports[-1].interrupted:
                break
    return reports


def _own_cases(request: Request, rules: Ruleset) -> list[Case]:
    cases = read_cases(request.features, rules) if request.features else []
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
    request: Request,
    own: Sequence[Case] = (),
    progress: Progress | None = None,
    configure: bool = True,
    suite: Callable[[Session, Request, Progress | None], None] = run_suite,
) -> Report:
    """Without `configure`, an engine that has settings is left as it is."""
    report = Report({"name": engine.name, "version": engine.version}, rules.name, {}, [], seed=request.seed)
    report.settings = {
        name: rules[name] for name, place in rules.origins.items() if place.file.startswith("--set")
    }
    report.thorough = request.thorough and not (own or request.only) and request.shard[1] == 1
    homes: dict[str, list[Case]] = {}
    for case in own:
        if is_in_shard(case.id, request.shard) and (
            not request.only or not set(request.only).isdisjoint(case.clauses)
        ):
            homes.setdefault(
                repr((case.home and case.home.options, case.home and case.home.open)), []
            ).append(case)
    for cases in homes.values() if own else [[]]:
        home = cases[0].home if cases and cases[0].home else rules
        session = Session(
            engine, home.varied({name: home[name] for name in home.open}) if request.strict else home
        )
        try:
            if configure:
                engine.set_rules(home.options)
            if cases:
                _run_own(session, cases, report, progress)
            else:
                suite(session, request, progress)
        except KeyboardInterrupt:
            report.interrupted = True
        _add_results(report, session, request, {case.id: case for case in cases})
        if report.interrupted:
            break
    return report


def _run_own(session: Session, cases: list[Case], report: Report, progress: Progress | None) -> None:
    if session.asked.open:
        settle(session)
        session.engine.restart()
    for done, case in enumerate(cases, 1):
        result = session.run(case)
        if result.outcome in ("unsupported", "blocked"):
            report.not_run[case.id] = result.reason
        elif result.outcome == "failed" and (doubt := doubt_about(case, session.rules_for(case))):
            report.notes.append(f"{case.place}: {doubt}")
        if progress:
            progress(done, len(cases))


def _add_results(report: Report, session: Session, request: Request, own: dict[str, Case]) -> None:
    engine, rules = session.engine, session.rules
    withdrawn = next(iter(engine.withdrawn.values()), "")
    session.ledger.violations.sort(key=lambda violation: violation.case)
    try:
        causes, findings = conclude(session, own, probe=not report.interrupted, only=request.only)
    except KeyboardInterrupt:
        report.interrupted = True
        causes, findings = conclude(session, own, probe=False, only=request.only)
    in_force = clauses_in_force(rules) + [
        each.id for each in clauses().values() if each.optional and "choose" in engine.ops
    ]
    if not session.habits.player_repeats:
        session.ledger.decided.discard("fair-player")
        session.obstacles["fair-player"] = "the computer player does not repeat its choices"
    status, reasons = statuses(in_force, causes, session.ledger, engine.unchecked)
    for clause, state in status.items():
        if (
            request.only
            and clause not in request.only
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
    report.findings += [replace(found, rerun=_rerun(request, found)) for found in findings]
    report.chosen |= {
        name: value
        for name, value in session.chosen.items()
        if status.get(OPTIONS[name].clause) == "passed" or value != session.asked[name] or request.only
    }
    counts: Counter[Outcome] = Counter(report.cases) + session.outcomes
    report.cases = dict(counts)


def _rerun(request: Request, finding: Finding) -> str:
    words = ["spadespec", "check", *(word for name in request.rulesets for word in ("--ruleset", name))]
    words += [word for name, value in request.settings for word in ("--set", f"{name}={value}")]
    words += ["--strict"] * request.strict + ["--thorough"] * request.thorough
    words += ["--no-settings"] * request.from_settings
    for flag, value in (("--seed", request.seed), ("--games", request.games), ("--timeout", request.timeout)):
        words += [flag, str(value)] * bool(value)
    words += [word for path in request.features for word in ("--features", str(path))] or [
        "--only",
        finding.clause,
    ]
    return shlex.join([*words, *request.source.flags()])
