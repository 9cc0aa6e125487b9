"""Cases put to an engine under a guess at its rules, and the record of what has been put."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from spades_conformance.diagnosis.blame import NEARLY_ALL
from spades_conformance.diagnosis.candidates import Changes
from spades_conformance.diagnosis.evidence import Evidence, options_read, spread
from spades_conformance.facts.base import Fact, Mismatch
from spades_conformance.generate.suite import ASKED_BY, Effort, Job, game_jobs, is_large, sweep_jobs
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case, Story
from spades_ref import Ruleset

_SAMPLED = 4  # one case in so many
_ON_THE_WAY = ("bidding.first_hand", "bidding.form")  # a wrong guess at these can block a case of any area
_RETRIED = 4  # of the cases that went wrong in one way


def _key(job: Job) -> Story | str:
    return job.story if isinstance(job, Case) else job.id


@dataclass
class Probe:
    """Some jobs, and the session that they were run in."""

    session: Session
    area: str
    effort: Effort
    jobs: dict[str, Job] = field(default_factory=dict)  # by id
    passed: set[Story | str] = field(default_factory=set)  # each one's story, or else its id

    def run(self, jobs: Iterable[Job]) -> None:
        for job in jobs:
            self.jobs[job.id] = job
            result = self.session.run(job)
            if result.status == "passed" if isinstance(job, Case) else not result.violations:
                self.passed.add(_key(job))

    def left_for(self, other: Session) -> list[Job]:
        """The jobs of the same sweep, under the other's rules, that have not been passed here."""
        jobs = sweep_jobs(other.scope, self.effort, self.area)
        return [job for job in jobs if _key(job) not in self.passed]

    def shown(self) -> Iterator[tuple[Fact, Job]]:
        ledger = self.session.ledger
        yield from ((fact, self.jobs[case]) for kept in ledger.right.values() for fact, case in kept.items())
        yield from ((violation.fact, self.jobs[violation.case]) for violation in ledger.violations)


class Probes:
    def __init__(self, session: Session, known: Evidence) -> None:
        """What the probes show is added to `known`."""
        self.session, self.engine, self.known = session, session.engine, known
        self._all: list[Probe] = []
        self._done: dict[str, list[Changes]] = {}  # by name: the options that bore on each run
        self._sweeps: dict[str, tuple[Changes, Probe]] = {}  # by area: the last, and what bore on it

    def sweep(self, rules: Ruleset, area: str, seed: int) -> Iterator[None]:
        """It pauses once, after a sample of its cases."""
        probe = self._begin(rules, area, Effort(seed, one_side=is_large(rules)))
        # An engine that shuffles shows its rules of play only in the games that it deals.
        by_games = area == "plays" and "set_deal" not in self.engine.can
        games = game_jobs(probe.session.scope, Effort(seed + 1)) if by_games else ()
        jobs = [*sweep_jobs(probe.session.scope, probe.effort, area), *games]
        sample = set(Random(seed).sample(range(len(jobs)), len(jobs) // _SAMPLED))
        self._run(probe, [job for place, job in enumerate(jobs) if place in sample])
        yield
        facts = self._run(probe, [job for place, job in enumerate(jobs) if place not in sample])
        went_well = len(probe.passed) >= NEARLY_ALL * len({*map(_key, jobs)})
        self._sweeps[area] = (self.mark(area, rules, facts, () if went_well else _ON_THE_WAY), probe)

    def tell(self, rules: Ruleset, area: str, stories: Iterable[Story]) -> list[Fact]:
        """Returns the facts of this area that the stories showed."""
        jobs = [Case(f"probe/{number}", story) for number, story in enumerate(stories) if story]
        return self._run(self._begin(rules, area, Effort()), jobs)

    def is_new(self, name: str, rules: Ruleset) -> bool:
        return not any(read.items() <= rules.options.items() for read in self._done.get(name, ()))

    def mark(
        self, name: str, rules: Ruleset, facts: Sequence[Fact], also: Sequence[str] = _ON_THE_WAY
    ) -> Changes:
        """A probe need not be run again until an option that bore on it changes. Returns those options."""
        read = [*options_read(rules, spread(facts, 200)), *also]
        bearing = {option: rules[option] for option in (read if facts else rules.options)}
        self._done.setdefault(name, []).append(bearing)
        return bearing

    def sweeps_under(self, rules: Ruleset) -> list[Probe]:
        """Those that were run whole, and judged as they would be under these rules."""
        return [probe for bearing, probe in self._sweeps.values() if bearing.items() <= rules.options.items()]

    def in_doubt(self, rules: Ruleset) -> list[Job]:
        """For each kind of thing seen that these rules do not explain, the latest jobs that showed it."""
        wrong = set(self.known.wrong(rules))
        kinds: dict[tuple[str, ...], list[Job]] = defaultdict(list)
        for probe in self._all:
            for fact, job in probe.shown():
                if isinstance(fact, Mismatch) or (wrong and fact in wrong):
                    jobs = kinds[fact.area, *fact.judge(rules).involved[:1]]
                    jobs += [job] * (job not in jobs[-1:])
        return [job for jobs in kinds.values() for job in jobs[-_RETRIED:]]

    def _begin(self, rules: Ruleset, area: str, effort: Effort) -> Probe:
        # Single questions are far quicker, and nothing on the way to them can go wrong.
        session = self.session.under(rules, has_table=ASKED_BY.get(area) not in self.engine.ops)
        self._all.append(Probe(session, area, effort))
        return self._all[-1]

    def _run(self, probe: Probe, jobs: Iterable[Job]) -> list[Fact]:
        probe.run(jobs)
        facts = probe.session.observations().facts()
        self.known.add(facts)
        return [fact for fact in facts if fact.area == probe.area]
