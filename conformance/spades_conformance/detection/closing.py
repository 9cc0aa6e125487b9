"""The check that ends a detection: brief while the engine passes, and the whole suite once it does not."""

from spades_conformance.findings.open_points import settle
from spades_conformance.findings.probes import Probes
from spades_conformance.referee.ledger import Notes
from spades_conformance.request import Progress, Request
from spades_conformance.running.session import Session
from spades_conformance.scenarios.reader import shipped_cases
from spades_conformance.search.suite import Effort, all_jobs
from spades_conformance.workload import run_suite


def run_closing(probes: Probes, session: Session, request: Request, progress: Progress | None) -> None:
    trial = Session(session.engine, session.asked)
    is_in_doubt = False
    try:
        _run_briefly(probes, trial, progress)
        is_in_doubt = bool(trial.ledger.violations)
    finally:  # an interrupted run still reports what it saw
        if not is_in_doubt:
            session.hold_to(trial.chosen)
            session.absorb(trial)
    if not is_in_doubt:
        return
    run_suite(session, request, progress)
    if session.rules.options == trial.rules.options:
        # The suite is a sample too, and may not have met what the probes did.
        failed = {violation.fact.area for violation in session.ledger.violations}
        session.ledger.accuse(each for each in trial.ledger.violations if each.fact.area not in failed)


def _run_briefly(probes: Probes, trial: Session, progress: Progress | None) -> None:
    """First what the probes left in doubt; and then, until a case fails, what they have not covered."""
    settle(trial)
    for job in probes.in_doubt(trial.rules):
        job.run(trial)
    if trial.ledger.violations:
        return
    done = [sweep for sweep, probe in probes.sweeps_under(trial.rules).items() if _take_over(trial, probe)]
    jobs = [*all_jobs(trial, Effort(one_side=True, brief=True), shipped_cases(), done=done)]
    for count, job in enumerate(jobs, 1):
        job.run(trial)
        if trial.ledger.violations:
            return
        if progress:
            progress(count, len(jobs))


def _take_over(trial: Session, probe: Session) -> bool:
    """Count the cases that passed under an earlier guess, if all that they showed is right under this one."""
    notes = Notes(trial.rules, trial.engine.unchecked)
    if probe.ledger.violations or not all(map(notes.add, probe.ledger.facts())):
        return False
    again = Session(trial.engine, trial.rules)
    again.outcomes, again.obstacles, again.habits = probe.outcomes, probe.obstacles, probe.habits
    again.ledger.enter(notes, "")
    again.ledger.decided &= probe.ledger.decided
    trial.absorb(again)
    return True
