"""The check that ends a detection: brief while the engine passes, and the whole suite once it does not."""

from collections.abc import Sequence
from itertools import chain

from spades_conformance.check.config import Config, Progress
from spades_conformance.check.workload import run_suite
from spades_conformance.diagnosis.candidates import Changes
from spades_conformance.diagnosis.evidence import cost
from spades_conformance.diagnosis.open_points import settle
from spades_conformance.diagnosis.probes import Probes
from spades_conformance.generate.suite import Effort, all_jobs
from spades_conformance.referee.ledger import Ledger, Notes
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.reader import shipped_cases


class TwinFits(Exception):
    """All that went wrong is right under a reading that the probes could not tell from the one checked."""

    def __init__(self, twin: Changes) -> None:
        self.twin = twin


def run_closing(
    probes: Probes, twins: Sequence[Changes], session: Session, config: Config, progress: Progress | None
) -> None:
    if _passes_briefly(probes, session, progress):
        return
    wrong = [violation.fact for violation in session.ledger.violations]
    for twin in twins if wrong else ():
        if not cost(session.rules.varied(twin), wrong):
            raise TwinFits(twin)
    brief, judged_by = session.start_afresh(), session.rules
    run_suite(session, config, progress)
    probes.known.add(session.ledger.facts())
    if session.rules.options == judged_by.options:
        # The suite is a sample too, and may not have met what the probes did.
        session.ledger.accuse(brief.violations)


def _passes_briefly(probes: Probes, session: Session, progress: Progress | None) -> bool:
    """First what the probes left in doubt; and then, until a case fails, what they have not covered."""
    settle(session)
    for job in probes.in_doubt(session.rules):
        job.run(session)
    if session.ledger.violations or probes.known.wrong(session.rules):
        return False
    sweeps = probes.sweeps_under(session.rules)
    for probe in sweeps:
        session.ledger.merge(_still_decided(probe.session.ledger, session))
    played = [probe for probe in sweeps if probe.session.has_table == session.has_table]
    effort, done = Effort(one_side=True, brief=True), [probe.area for probe in played]
    jobs = [job for probe in played for job in probe.left_for(session)]
    jobs += all_jobs(session, effort, shipped_cases(), done=done)
    for count, job in enumerate(jobs, 1):
        job.run(session)
        if session.ledger.violations:
            return False
        if progress:
            progress(count, len(jobs))
    return True


def _still_decided(earlier: Ledger, session: Session) -> Ledger:
    """What passed under an earlier guess, for the clauses that it decides under this one too."""
    notes, passed = Notes(session.rules, session.engine.unchecked), Ledger()
    for fact in chain(*earlier.right.values()):
        notes.add(fact)
    passed.enter(notes, "")
    passed.decided &= earlier.decided
    return passed
