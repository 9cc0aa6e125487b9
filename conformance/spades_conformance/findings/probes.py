"""Cases put to an engine under a guess at its rules, and the record of what has been put."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from spades_conformance.findings.candidates import Changes
from spades_conformance.findings.evidence import Evidence, options_read, spread
from spades_conformance.referee.facts import Fact, Mismatch
from spades_conformance.running.session import Session
from spades_conformance.scenarios.story import Case, Story
from spades_conformance.search.suite import ASKED_BY, Effort, Job, case_job, game_jobs, sweep_jobs
from spades_ref import Ruleset
from spades_ref.cards import PACK

_SAMPLED = 4  # one case in so many
_MOST_IN_DOUBT = 12


class Probes:
    def __init__(self, session: Session, known: Evidence) -> None:
        """What the probes show is added to `known`."""
        self.engine, self.habits, self.known = session.engine, session.habits, known
        self._done: dict[str, list[Changes]] = {}  # by probe: the options that bore on each run
        self._sweeps: dict[str, tuple[Changes, Session]] = {}  # by area: the last, and what bore on it
        self._failed: list[tuple[Job, list[Fact]]] = []

    def sweep(self, rules: Ruleset, area: str, seed: int) -> Iterator[None]:
        """It pauses once, after a sample of its cases."""
        probe = self._session(rules, area)
        # An engine that shuffles shows its rules of play only in the games that it deals.
        by_games = area == "plays" and "set_deal" not in self.engine.can
        games = game_jobs(probe, Effort(seed + 1)) if by_games else ()
        is_large = rules.players * rules.tricks > len(PACK) or rules.players > 2 * rules.sides
        jobs = [*sweep_jobs(probe, Effort(seed, one_side=is_large), area), *games]
        sample = set(Random(seed).sample(range(len(jobs)), len(jobs) // _SAMPLED))
        self._run(probe, area, [job for place, job in enumerate(jobs) if place in sample])
        yield
        facts = self._run(probe, area, [job for place, job in enumerate(jobs) if place not in sample])
        self._sweeps[area] = (self.mark(area, rules, facts), probe)

    def tell(self, rules: Ruleset, area: str, stories: Iterable[Story]) -> list[Fact]:
        """Returns the facts of this area that the stories showed."""
        jobs = [case_job(Case("probe", story)) for story in stories if story]
        return self._run(self._session(rules, area), area, jobs)

    def is_new(self, probe: str, rules: Ruleset) -> bool:
        return not any(read.items() <= rules.options.items() for read in self._done.get(probe, ()))

    def mark(self, probe: str, rules: Ruleset, facts: Sequence[Fact]) -> Changes:
        """A probe need not be run again until an option that bore on it changes. Returns those options."""
        names = [*options_read(rules, spread(facts, 200)), "bidding.first_hand", "bidding.form"]
        bearing = {name: rules[name] for name in (names if facts else rules.options)}
        self._done.setdefault(probe, []).append(bearing)
        return bearing

    def sweeps_under(self, rules: Ruleset) -> dict[str, Session]:
        """Those that were run whole, and as they would be under these rules."""
        values = rules.options.items()
        return {area: probe for area, (bearing, probe) in self._sweeps.items() if bearing.items() <= values}

    def in_doubt(self, rules: Ruleset) -> list[Job]:
        """The latest of the jobs that failed in a way that these rules do not explain."""
        wrong, mismatched = [], []
        for job, facts in self._failed:
            if any(fact.distance(rules) for fact in facts if not isinstance(fact, Mismatch)):
                wrong.append(job)
            elif any(isinstance(fact, Mismatch) for fact in facts):  # a wrong guess brings many of these
                mismatched.append(job)
        return wrong[-_MOST_IN_DOUBT:] + mismatched[-_MOST_IN_DOUBT:]

    def _session(self, rules: Ruleset, area: str) -> Session:
        probe = Session(self.engine, rules)
        probe.habits = self.habits
        # Single questions are far quicker, and nothing on the way to them can go wrong.
        probe.has_table &= ASKED_BY.get(area) not in self.engine.ops
        return probe

    def _run(self, probe: Session, area: str, jobs: Iterable[Job]) -> list[Fact]:
        for job in jobs:
            before = len(probe.ledger.violations)
            job.run(probe)
            if violations := probe.ledger.violations[before:]:
                self._failed.append((job, [violation.fact for violation in violations]))
        facts = probe.ledger.facts()
        self.known.add(facts)
        return [fact for fact in facts if fact.area == area]
