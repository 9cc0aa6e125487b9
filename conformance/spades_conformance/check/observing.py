"""Running a check's cases: the shipped suite or a user's own, on one adapter or several."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice, takewhile
from textwrap import shorten
from threading import Event

from spades_conformance.check.caching import suite_jobs
from spades_conformance.check.config import Config
from spades_conformance.common.progress import Progress
from spades_conformance.diagnosis.open_points import Choices, choices_shown
from spades_conformance.facts.base import Mismatch
from spades_conformance.generate.jobs import Job
from spades_conformance.runner.ledger import Observations
from spades_conformance.runner.on_reference import mistake_in
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case
from spades_ref.errors import Problem

_MOST_TOLD = 10  # kinds of unexpected answer, while the run goes on


def observe(
    session: Session, choices: Choices, config: Config, own: Sequence[Case], progress: Progress
) -> Observations:
    """Run the user's cases, or else the suite, with the engine held to its choices on open points."""
    asked = session.asked
    session = session.under(choices.applied_to(asked), thorough=config.thorough and not own)
    try:
        if own:
            if choices.trials:
                session.engine.restart()
            mistakes = _mistakes(session, own)
            _run(session, [case for case in own if case.id not in mistakes], len(own), progress)
            return replace(session.observations(), chosen=choices.chosen, mistakes=mistakes)
        _run_suite(session, config, progress)
        first = session.observations()
        if first.violations or choices.chosen.keys() != asked.open.keys():
            # A choice that the first few cases did not show is still no fault.
            choices = Choices({**choices.chosen, **choices_shown(asked, first.facts())}, choices.trials)
            if (rules := choices.applied_to(asked)).options != session.rules.options:
                choices = choices._replace(trials=(*choices.trials, first))
                session = session.under(rules, thorough=config.thorough)
                _run_suite(session, config, progress)
    except KeyboardInterrupt:
        return replace(session.observations(), chosen=choices.chosen, interrupted=True)
    is_whole = not config.only and config.shard[1] == 1
    for trial in choices.trials:
        _enter_what_was_missed(session, trial, is_whole)
    return replace(session.observations(), chosen=choices.chosen)


def _mistakes(session: Session, own: Sequence[Case]) -> dict[str, Problem]:
    """Return what is wrong with each case that both the engine and the reference fail, by its id."""
    aside = session.under(session.rules)
    return {
        case.id: mistake
        for case in own
        if (mistake := mistake_in(case, session.rules_for(case))) and aside.run(case).status == "failed"
    }


def _enter_what_was_missed(session: Session, trial: Observations, is_whole: bool) -> None:
    """Enter the wrong answers from before the choices were known, where the run met none like them.

    Part of a run takes only the crashes, since the other cases are not its own.
    """
    met = {(each.fact.area, each.judgment.involved) for each in session.ledger.violations}
    same_rules = trial.rules.options == session.rules.options
    for violation in trial.violations:
        fact, judgment = violation.fact, violation.fact.judge(session.rules)
        # What is wrong under any ruleset may still have followed from a wrong guess at this one.
        stands = is_whole and not judgment.ok and (same_rules or not isinstance(fact, Mismatch))
        is_new = (fact.area, judgment.involved) not in met and trial.left_to_caller.keys().isdisjoint(
            judgment.involved
        )
        if fact.area == "crash" or (stands and is_new):
            session.ledger.accuse([violation._replace(judgment=judgment)])


def _run(session: Session, jobs: Iterable[Job], total: int, progress: Progress) -> None:
    """Run the jobs, and tell of the first wrong answer of each kind as soon as it is seen."""
    told: set[tuple[str, ...]] = set()
    progress.start("Checking")
    for done, job in enumerate(jobs, 1):
        result = session.run(job)
        for violation in result.violations[:1]:
            if (kind := violation.judgment.involved[:1]) not in told and len(told) < _MOST_TOLD:
                told.add(kind)
                progress.tell(f"Unexpected answer: {shorten(result.reason, 300)}")
        progress(done, total)


def _run_suite(session: Session, config: Config, progress: Progress) -> None:
    """Run this shard's jobs. Each further worker is a thread with its own adapter, which is what is slow."""
    workers = 1 if config.source.url else config.jobs  # one endpoint is one table
    stopping = Event()

    def share(number: int) -> Iterable[Job]:
        jobs = (job for job in suite_jobs(session.scope, config) if config.is_in_shard(job.id))
        return takewhile(lambda _: not stopping.is_set(), islice(jobs, number, None, workers))

    def work(number: int) -> Session:
        with replace(config, trace=None).connect() as engine:
            engine.set_rules(session.asked.options)
            worker = Session(
                engine, session.asked, rules=session.rules, thorough=config.thorough, memory=session.memory
            )
            _run(worker, share(number), 0, Progress())
            return worker

    with ThreadPoolExecutor(workers) as pool:
        try:
            jobs = share(0) if config.thorough else [*share(0)]
            total = sum(1 for _ in (share(0) if config.thorough else jobs))
            others = [pool.submit(work, number) for number in range(1, workers)]
            _run(session, jobs, total, progress)
            for other in others:
                session.absorb(other.result())
        finally:
            stopping.set()
