"""Running the shipped suite: all of it or a shard, on one adapter or several."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from threading import Event

from spades_conformance.check.config import Config, Progress, connected
from spades_conformance.diagnosis.open_points import choices_shown, settle
from spades_conformance.generate.suite import Effort, Job, all_jobs
from spades_conformance.protocol.connection import Connection
from spades_conformance.referee.ledger import stable_hash
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.reader import shipped_cases


def is_in_shard(name: str, shard: tuple[int, int]) -> bool:
    return stable_hash(name) % shard[1] == shard[0] - 1


@contextmanager
def connected_and_ready(config: Config) -> Iterator[Connection]:
    """The shipped features are read while the adapter starts."""
    with ThreadPoolExecutor(1) as background:
        shipped = background.submit(list if config.features else shipped_cases)
        with connected(config) as engine:
            shipped.result()
            yield engine


def run_suite(session: Session, config: Config, progress: Progress | None) -> None:
    settle(session)
    _run_everything(session, config, progress)
    if session.ledger.violations or session.chosen.keys() != session.asked.open.keys():
        # A choice that the first few cases did not show is still no fault.
        before = session.rules
        session.hold_to(session.chosen | choices_shown(session.asked, session.ledger.facts()))
        if session.rules.options != before.options:
            earlier = session.start_afresh().violations
            session.ledger.accuse(found for found in earlier if found.fact.area == "crash")
            _run_everything(session, config, progress)


def _run_everything(session: Session, config: Config, progress: Progress | None) -> None:
    if config.jobs > 1 and not config.source.url:  # one endpoint is one table
        _run_in_workers(session, config, progress)
    else:
        _run_jobs(session, config, (0, 1), progress)


def _run_jobs(session: Session, config: Config, share: tuple[int, int], progress: Progress | None) -> None:
    def jobs() -> Iterable[Job]:
        every = all_jobs(
            session, Effort(config.seed, config.thorough, config.games), shipped_cases(), config.only
        )
        mine = (job for job in every if is_in_shard(job.id, config.shard))
        return (job for number, job in enumerate(mine) if number % share[1] == share[0])

    session.thorough = config.thorough
    total = sum(1 for _ in jobs()) if progress else 0
    for done, job in enumerate(jobs(), 1):
        job.run(session)
        if progress:
            progress(done, total)


def _run_in_workers(session: Session, config: Config, progress: Progress | None) -> None:
    """Each further job is a thread with an adapter of its own: it is a slow engine that is waited for."""
    stopping = Event()

    def work(number: int) -> Session:
        def halt(done: int, total: int) -> None:
            if stopping.is_set():
                raise KeyboardInterrupt

        with connected(replace(config, trace=None)) as engine:
            engine.set_rules(session.asked.options)
            worker = Session(engine, session.asked)
            worker.hold_to(session.chosen)
            _run_jobs(worker, config, (number, config.jobs), halt)
            return worker

    with ThreadPoolExecutor(config.jobs) as pool:
        workers = [pool.submit(work, number) for number in range(1, config.jobs)]
        try:
            _run_jobs(session, config, (0, config.jobs), progress)
            for worker in [future.result() for future in workers]:
                session.absorb(worker)
        finally:
            stopping.set()
