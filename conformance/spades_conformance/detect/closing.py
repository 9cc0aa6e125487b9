"""The check that ends a detection: brief while the engine passes, and the whole suite once it does not."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from spades_conformance.check.config import Config
from spades_conformance.check.observing import observe
from spades_conformance.common.progress import Progress
from spades_conformance.diagnosis.candidates import Changes
from spades_conformance.diagnosis.evidence import cost
from spades_conformance.diagnosis.open_points import settle
from spades_conformance.diagnosis.probes import Probes
from spades_conformance.generate.suite import Effort, all_jobs
from spades_conformance.referee.notes import Notes
from spades_conformance.runner.ledger import Ledger, Observations
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.reader import shipped_cases


class TwinFits(Exception):
    """All that went wrong is right under a reading that the probes could not tell from the one checked."""

    def __init__(self, twin: Changes) -> None:
        self.twin = twin


def observe_closing(
    probes: Probes, twins: Sequence[Changes], session: Session, config: Config, progress: Progress | None
) -> Observations:
    """Run the closing check, and return what it showed. Raises TwinFits."""
    choices = settle(session)
    brief = session.under(choices.applied_to(session.asked))
    brief.ledger.accuse(
        each for trial in choices.trials for each in trial.violations if each.fact.area == "crash"
    )
    if _passes_briefly(probes, brief, progress):
        return replace(brief.observations(), chosen=choices.chosen)
    first = brief.observations()
    for twin in twins if first.violations else ():
        if not cost(first.rules.varied(twin), [violation.fact for violation in first.violations]):
            raise TwinFits(twin)
    whole = observe(session, choices, config, (), progress)
    probes.known.add(whole.facts())
    # The suite is a sample too, and may not have met what the probes did.
    same_rules = whole.rules.options == first.rules.options
    return replace(whole, violations=whole.violations + first.violations) if same_rules else whole


def _passes_briefly(probes: Probes, session: Session, progress: Progress | None) -> bool:
    """First what the probes left in doubt; and then, until a case fails, what they have not covered."""
    for job in probes.in_doubt(session.rules):
        session.run(job)
    if session.ledger.violations or probes.known.wrong(session.rules):
        return False
    sweeps = probes.sweeps_under(session.rules)
    for probe in sweeps:
        session.ledger.merge(_still_decided(probe.session.ledger, session))
    played = [probe for probe in sweeps if probe.session.scope.has_table == session.scope.has_table]
    effort, done = Effort(one_side=True, brief=True), [probe.area for probe in played]
    jobs = [job for probe in played for job in probe.left_for(session)]
    jobs += all_jobs(session.scope, effort, shipped_cases(), done=done)
    for count, job in enumerate(jobs, 1):
        session.run(job)
        if session.ledger.violations:
            return False
        if progress:
            progress(count, len(jobs))
    return True


def _still_decided(earlier: Ledger, session: Session) -> Observations:
    """What passed under an earlier guess, for the clauses that it decides under this one too."""
    notes, passed = Notes(session.rules, session.engine.unchecked), Ledger()
    for fact in chain(*earlier.right.values()):
        notes.add(fact)
    passed.enter(notes, "")
    passed.decided &= earlier.decided
    return passed.observations(session.rules)
