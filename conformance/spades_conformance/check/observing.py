"""Running a check's cases: the shipped suite or a user's own, on one adapter or several."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice, takewhile
from threading import Event

from spades_conformance.check.config import Config
from spades_conformance.common.progress import Progress
from spades_conformance.diagnosis.open_points import Choices, choices_shown
from spades_conformance.facts.base import Mismatch
from spades_conformance.generate.suite import Effort, Job, all_jobs
from spades_conformance.runner.ledger import Observations
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.reader import shipped_cases
from spades_conformance.scenarios.story import Case


def observe(
    session: Session, choices: Choices, config: Config, own: Sequence[Case], progress: Progress | None
) -> Observations:
    """Run the user's cases, or else the suite, with the engine held to its choices on open points."""
    asked = session.asked
    session = session.under(choices.applied_to(asked), thorough=config.thorough and not own)
    try:
        if own:
            if choices.trials:
                session.engine.restart()
            _run(session, lambda: own, progress)
            return replace(session.observations(), chosen=choices.chosen)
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


def _run(session: Session, jobs: Callable[[], Iterable[Job]], progress: Progress | None) -> None:
    total = sum(1 for _ in jobs()) if progress else 0
    for done, job in enumerate(jobs(), 1):
        session.run(job)
        if progress:
            progress(done, total)


def _run_suite(session: Session, config: Config, progress: Progress | None) -> None:
    """Run this shard's jobs. Each further worker is a thread with its own adapter, which is what is slow."""
    workers = 1 if config.source.url else config.jobs  # one endpoint is one table
    stopping = Event()

    def share(number: int) -> Iterable[Job]:
        effort = Effort(config.seed, config.thorough, config.games)
        every = all_jobs(session.scope, effort, shipped_cases(), config.only)
        return islice((job for job in every if config.is_in_shard(job.id)), number, None, workers)

    def work(number: int) -> Session:
        with replace(config, trace=None).connect() as engine:
            engine.set_rules(session.asked.options)
            worker = Session(engine, session.asked, rules=session.rules, thorough=config.thorough)
            _run(worker, lambda: takewhile(lambda _: not stopping.is_set(), share(number)), None)
            return worker

    with ThreadPoolExecutor(workers) as pool:
        others = [pool.submit(work, number) for number in range(1, workers)]
        try:
            _run(session, lambda: share(0), progress)
            for other in others:
                session.absorb(other.result())
        finally:
            stopping.set()
