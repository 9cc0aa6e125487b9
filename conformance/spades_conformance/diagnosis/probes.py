"""Cases put to an engine under a guess at its rules, and the record of what they showed."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import cast

from spades_conformance.diagnosis.candidates import Changes
from spades_conformance.diagnosis.evidence import Evidence, options_read, spread
from spades_conformance.facts.base import Fact, Mismatch
from spades_conformance.facts.endings import Ended
from spades_conformance.generate.coverage import covering_ids
from spades_conformance.generate.endings import landing_on
from spades_conformance.generate.jobs import Effort, Job
from spades_conformance.generate.long_games import Fate, long_game
from spades_conformance.generate.suite import ASKED_BY, game_jobs, sweep_jobs
from spades_conformance.referee.notes import Notes
from spades_conformance.referee.stop import CaseStatus
from spades_conformance.runner.ledger import Ledger, Observations
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.building import start_steps
from spades_conformance.scenarios.story import Case, Story
from spades_conformance.staging.errors import Impossible
from spades_conformance.staging.plan import plan_story
from spades_conformance.staging.starts import starting_standing
from spades_ref import Bid, HandResult, Ruleset
from spades_ref.rules import bidding
from spades_ref.rulesets.clauses import clauses

_SAMPLED = 4  # one case in so many
# A wrong guess at these can block a case of any area.
ON_THE_WAY = ("table.direction", "bidding.first_hand", "bidding.form")
_OF_THE_SCORE = ("scores", "endings")
_AIMS, _AIMS_A_HAND = 8, 3  # tries at landing on given totals
_FIRST_GAME: list[Fate] = ["made beside a failed nil", "made with bags", "set"]


class Probes:
    """Runs cases under guessed rules, and adds what they show to `known`."""

    def __init__(self, session: Session, known: Evidence, is_brief: bool = False) -> None:
        """If `is_brief`, a check has been run, so the cards played on the way to a score are no news."""
        self.session, self.engine, self.known = session, session.engine, known
        self._is_brief = is_brief
        self.settled: set[Story] = set()  # passed by every route that the engine has, or covered by others
        self._runs: list[Observations] = []
        self._done: dict[str, list[Changes]] = {}  # by name: the options that bore on each run

    def sweep(self, rules: Ruleset, area: str, effort: Effort) -> Iterator[None]:
        """Run a sample of the area's sweep, pause once, and then run the rest."""
        scope = self._begin(rules, area).scope
        every = [*sweep_jobs(scope, effort, area)]
        covering = covering_ids(every, rules, effort)
        jobs = [job for job in every if job.id in covering]
        if scope.has_table == self.session.scope.has_table:
            self.settled |= {job.story for job in every if isinstance(job, Case) and job.id not in covering}
        if (
            area == "plays" and "set_deal" not in scope.can
        ):  # it shows its rules of play only in its own deals
            jobs += game_jobs(scope, Effort(effort.seed + 1))
        sample = set(Random(effort.seed).sample(range(len(jobs)), len(jobs) // _SAMPLED))
        sample |= {place for place, job in enumerate(jobs) if _is_untried(job, area, self.session.rules)}
        facts = self._run(rules, area, [job for place, job in enumerate(jobs) if place in sample])
        if self._is_brief:
            self.mark(area, rules, facts)
        yield
        facts = self._run(rules, area, [job for place, job in enumerate(jobs) if place not in sample])
        self.mark(area, rules, facts)

    def tell(self, rules: Ruleset, area: str, stories: Iterable[Story]) -> list[Fact]:
        """Run the stories, and return the facts of this area that they showed."""
        return self._run(
            rules, area, [Case(f"probe/{number}", story) for number, story in enumerate(stories) if story]
        )

    def play_first_game(self, rules: Ruleset) -> None:
        """Play a short game on a fresh engine, since what one game leaves to the next can pass for a rule."""
        self.engine.restart()
        self.tell(rules, "first game", [long_game(rules, 0, _FIRST_GAME, Random(0))])
        self.known.first_game = [*self._runs[-1].facts()]
        self._done["first game"] = [{}]

    def is_new(self, name: str, rules: Ruleset) -> bool:
        return not any(
            all(rules[option] == value for option, value in read.items()) for read in self._done.get(name, ())
        )

    def mark(self, name: str, rules: Ruleset, facts: Sequence[Fact]) -> None:
        """Note that a probe need not be run again until an option that bore on it changes."""
        read = [*options_read(rules, spread(facts, 200)), *ON_THE_WAY] if facts else rules.options
        self._done.setdefault(name, []).append({option: rules[option] for option in read})

    def observations(self, rules: Ruleset) -> Observations:
        """Return what the probes showed, judged under these rules."""
        ledger, decided = Ledger(), set[str]()
        for run in self._runs:
            decided |= run.decided
            for violation in run.violations:
                # What is wrong under any ruleset may still have followed from a wrong guess at this one.
                if isinstance(violation.fact, Mismatch) and run.rules.options == rules.options:
                    ledger.accuse([violation._replace(case=f"probe/{violation.case}")])
        first_seen = {each.fact: each for run in self._runs for each in run.violations}
        notes = Notes(rules, self.engine.unchecked)
        # What was right under these very rules need not be judged again.
        alike = [run for run in self._runs if run.rules.options == rules.options]
        notes.inspections = [each for run in alike for each in run.inspections]
        others = (fact for run in self._runs if run.rules.options != rules.options for fact in run.facts())
        for fact in dict.fromkeys([*first_seen, *others]):
            if not isinstance(fact, Mismatch) and fact.could_arise(rules):
                notes.add(fact)
        notes.violations = [
            first_seen.get(each.fact, each)._replace(judgment=each.judgment) for each in notes.violations
        ]
        ledger.enter(notes, "probe")
        ledger.decided = (ledger.decided & decided).union(*(run.decided for run in alike))
        ledger.decided -= self.session.traits.unprovable
        return ledger.observations(rules)

    def _begin(self, rules: Ruleset, area: str) -> Session:
        # Single questions are far quicker, and nothing on the way to them can go wrong.
        return self.session.under(rules, has_table=ASKED_BY.get(area) not in self.engine.ops)

    def _run(self, rules: Ruleset, area: str, jobs: Iterable[Job]) -> list[Fact]:
        session = self._begin(rules, area)
        for job in jobs:
            if isinstance(job, Case) and area == "endings":
                is_passed = (self._land if "set_scores" in self.engine.can else _lead_up)(session, job)
            else:
                is_passed = session.run(job).status == "passed"
            if (
                is_passed
                and isinstance(job, Case)
                and session.scope.has_table == self.session.scope.has_table
            ):
                self.settled.add(job.story)
        seen = session.ledger.observations(rules)
        self._runs.append(_about_the_score(seen) if self._is_brief and area in _OF_THE_SCORE else seen)
        self.known.add(facts := self._runs[-1].facts())
        return [
            self.known.read(fact) for fact in facts if fact.area == area and not isinstance(fact, Mismatch)
        ]

    def _land(self, session: Session, case: Case) -> bool:
        """Run a case, and return whether it passed.

        If a fault made its one hand miss the totals that it was made for, it is run again from a start
        that makes up for that; or, where that does not help, with another hand.
        """
        rules, random = session.rules, Random(0)
        aim = _aim(case.story, rules)
        results: list[CaseStatus] = []
        while case.story and len(results) < _AIMS:
            trial = session.under(rules, session.scope.has_table)
            results.append(trial.run(case).status)
            session.ledger.merge(seen := trial.ledger.observations(rules))
            ends = [fact for fact in seen.facts() if isinstance(fact, Ended) and fact.past.before]
            got = cast("Ended", self.known.read(ends[-1])).past.scores if ends else None
            if not aim or got == aim or (not got and results[-1] == "passed"):
                break
            if got and len(results) % _AIMS_A_HAND:
                start = ends[-1].past.start().scores or got
                scores = [before + wanted - now for before, wanted, now in zip(start, aim, got)]
                hand = (step for step in case.story if step.kind not in ("start", "start_score"))
                case = replace(case, story=(*start_steps(rules, scores), *hand))
            else:
                case = replace(case, story=landing_on(rules, aim, random, plain=len(results) <= _AIMS_A_HAND))
        return results == ["passed"]


def _lead_up(session: Session, case: Case) -> bool:
    """Run a case, and return whether it passed. If a score on the way was wrong, other hands are tried."""
    result = session.run(case)
    if any(each.fact.area == "scores" for each in result.violations):
        other = session.under(session.rules, session.scope.has_table, gentle=True)
        other.run(case)
        session.ledger.merge(other.ledger.observations(session.rules))
    return result.status == "passed"


def _is_untried(job: Job, area: str, checked: Ruleset) -> bool:
    """Return whether a check under other rules had nothing like it.

    That is so of a rule of play that those lack, and of the score for a second hand or a blind bid.
    """
    if not isinstance(job, Case):
        return False
    if area == "plays":
        return bool(job.clauses) and not any(clauses()[each].in_force(checked) for each in job.clauses)
    is_new = (step.kind == "next_hand" or any(offer.blind for _, offer in step.bids) for step in job.story)
    return area == "scores" and any(is_new)


def _about_the_score(seen: Observations) -> Observations:
    """Return the observations without the bids and cards that led up to each score."""
    kept = (*_OF_THE_SCORE, "shown", "crash")
    return replace(
        seen,
        violations=tuple(each for each in seen.violations if each.fact.area in kept),
        right={area: facts for area, facts in seen.right.items() if area in kept},
    )


def _aim(story: Story, rules: Ruleset) -> tuple[int, ...] | None:
    """Return the totals that a story of one whole hand ends on, by the rules."""
    (game, *others), tricks = plan_story(story, rules), range(rules.players)
    hand = game.hands[0]
    if others or len(game.hands) > 1 or len(hand.takes) < rules.players or bidding.is_unbid(rules, 0):
        return None
    with suppress(Impossible):
        start = starting_standing(rules, game.starts, adapt=True)
        auction = tuple(Bid(seat, int(offer.tricks), offer.blind) for seat, offer in hand.bids.items())
        result = HandResult(auction, tuple(hand.takes[seat] for seat in tricks))
        return start.after(rules, result).scores
    return None
