"""A check's observations and their explanation, put together as its report."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from spades_conformance.check.config import Config
from spades_conformance.diagnosis.explanation import Explanation
from spades_conformance.findings.describe import to_finding
from spades_conformance.findings.report import Report, ScenarioResult, settings_of
from spades_conformance.findings.statuses import clause_statuses
from spades_conformance.protocol.connection import Connection
from spades_conformance.runner.ledger import Observations
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses, clauses_in_force
from spades_ref.rulesets.options import OPTIONS


def empty_report(engine: Connection, rules: Ruleset, config: Config, skipped: Sequence[Case] = ()) -> Report:
    """Return the report of a check that has yet to show anything."""
    return Report(
        {"name": engine.name, "version": engine.version},
        rules.name,
        clauses={},
        findings=[],
        settings=settings_of(rules),
        seed=config.seed,
        strict=config.strict,
        thorough=config.thorough,
        games=config.games,
        features=[path.as_posix() for path in config.features],
        only=list(config.only),
        shard=config.shard,
        tags=config.tags,
        scenarios=[_result(case, "skipped", "it is tagged @skip") for case in skipped],
        is_default_engine=not config.source.is_named,
    )


def make_report(
    session: Session, config: Config, own: Sequence[Case], observed: Observations, explanation: Explanation
) -> Report:
    """Return the report, which has a finding for every cause."""
    engine, rules, results = session.engine, observed.rules, observed.own_cases
    in_force = clauses_in_force(rules) + session.optional_clauses()
    if own or observed.interrupted:
        why = "the run was interrupted" if observed.interrupted else "none of the scenarios shows it"
        observed = replace(observed, why_unseen=dict.fromkeys(clauses(), why), met={})
    statuses, why_unchecked = clause_statuses(in_force, observed, explanation, config.only)
    places = {case.id: str(case.place) for case in own}
    notes = [
        f"{clause} is not in force under {rules.name}." for clause in config.only if clause not in statuses
    ]
    if engine.declined and not (own or explanation.causes or explanation.decided):
        notes.append(
            f"The adapter turned requests down ({engine.declined:.200}). If the engine plays at another"
            " table, spadespec detect finds which, and --ruleset checks it there."
        )
    cut_short = [f"The run was cut short: {observed.cut_short}."] if observed.cut_short else []
    return replace(
        empty_report(engine, rules, config),
        clauses=statuses,
        unchecked=why_unchecked,
        texts={clause: clauses()[clause].text(rules) for clause in statuses},
        findings=[
            to_finding(cause, rules, places.get(cause.violations[0].case, ""), config.rerun(cause.clause))
            for cause in explanation.causes
        ],
        chosen={
            name: value
            for name, value in {**observed.chosen, **explanation.chosen}.items()
            if statuses.get(OPTIONS[name].clause) == "passed" or value != session.asked[name] or config.only
        },
        cases=dict(observed.cases),
        not_run={
            name: each.reason for name, each in results.items() if each.status in ("unsupported", "blocked")
        },
        # Known failures must not let such a run through. With no finding, it has no verdict anyway.
        gates=[*map(str, observed.mistakes.values()), *(cut_short if explanation.causes else [])],
        scenarios=[*_scenario_results(own, observed)],
        notes=[*observed.notes, *notes, *cut_short * (not explanation.causes)],
        cut_short=bool(cut_short),
        interrupted=observed.interrupted,
    )


def _scenario_results(own: Sequence[Case], observed: Observations) -> Iterator[ScenarioResult]:
    for case in own:
        if mistake := observed.mistakes.get(case.id):
            yield _result(case, "mistaken", mistake.cause, mistake.place.line)
        elif result := observed.own_cases.get(case.id):
            is_wrong = result.status == "failed" and result.last_step
            yield _result(
                case,
                result.status,
                result.reason,
                result.last_step.step.line if is_wrong and result.last_step else 0,
            )


def _result(case: Case, status: str, reason: str, step_line: int = 0) -> ScenarioResult:
    file = Path(case.place.file).as_posix()
    return ScenarioResult(case.id, case.name, file, case.place.line, status, reason, step_line)
