"""The check that ends a detection: brief while the engine passes, and the whole suite once it does not."""

from itertools import chain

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
    has_passed = True
    try:
        has_passed = _passes_briefly(probes, trial, progress)
    finally:  # an interrupted run still reports what it saw
        if has_passed:
            session.hold_to(trial.chosen)
            session.absorb(trial)
    if has_passed:
        return
    run_suite(session, request, progress)
    if session.rules.options == trial.rules.options:
        # The suite is a sample too, and may not have met what the probes did.
        failed = {violation.fact.area for violation in session.ledger.violations}
        session.ledger.accuse(each for each in trial.ledger.violations if each.fact.area not in failed)


def _passes_briefly(probes: Probes, trial: Session, progress: Progress | None) -> bool:
    """First what the probes left in doubt; and then, until a case fails, what they have not covered."""
    settle(trial)
    for job in probes.in_doubt(trial.rules):
        job.run(trial)
    if trial.ledger.violations or probes.known.wrong(trial.rules):
        return False
    done = []
    for sweep, probe in probes.sweeps_under(trial.rules).items():
        _take_over(trial, probe)
        if probe.has_table == trial.has_table and not probe.ledger.violations:
            done.append(sweep)
    jobs = [*all_jobs(trial, Effort(one_side=True, brief=True), shipped_cases(), done=done)]
    for count, job in enumerate(jobs, 1):
        job.run(trial)
        if trial.ledger.violations:
            return False
        if progress:
            progress(count, len(jobs))
    return True


def _take_over(trial: Session, probe: Session) -> None:
    """Count what passed under an earlier guess, for the clauses that it decides under this one too."""
    notes, passed = Notes(trial.rules, trial.engine.unchecked), Session(trial.engine, trial.rules)
    for fact in chain(*probe.ledger.right.values()):
        notes.add(fact)
    passed.ledger.enter(notes, "")
    passed.ledger.decided &= probe.ledger.decided
    passed.outcomes["passed"] = probe.outcomes["passed"]
    trial.absorb(passed)
