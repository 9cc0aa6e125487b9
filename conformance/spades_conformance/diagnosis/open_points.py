"""What the engine does where the ruleset lets it choose."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from spades_conformance.diagnosis.evidence import Evidence, spread
from spades_conformance.diagnosis.fitting import fit
from spades_conformance.facts.base import Fact
from spades_conformance.generate.jobs import Effort
from spades_conformance.generate.suite import SWEEPS_FOR, sweep_jobs
from spades_conformance.runner.ledger import Observations
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS

_CLEAR_MAJORITY = 0.8  # an engine that strays from its choice less often than this has still made one
_MOST_JUDGED = 1500


def choices_shown(rules: Ruleset, facts: Iterable[Fact]) -> dict[str, Any]:
    """The value of each open point that the facts single out."""
    known = Evidence(fact for kept in Evidence(facts).areas.values() for fact in spread(kept, _MOST_JUDGED))
    chosen: dict[str, Any] = {}
    for name, values in rules.open.items():
        held = rules.varied(chosen)
        telling = _telling(held, name, values, known)
        if not _is_unanimous(telling):
            # A house rule may pass for a choice, as a highest bid does for a cap on the contract.
            refit = _telling(fit(held, known, known.areas_reading([name], held)), name, values, known)
            telling = refit if refit and _is_unanimous(refit) else telling
        votes = [sum(each[place] == min(each) for each in telling) for place in range(len(values))]
        if telling and max(votes) >= _CLEAR_MAJORITY * len(telling):
            chosen[name] = values[votes.index(max(votes))]
    return chosen


def _is_unanimous(telling: Sequence[tuple[int, ...]]) -> bool:
    """Return whether some one value makes every fact right."""
    return not telling or not all(map(any, zip(*telling)))


def _telling(rules: Ruleset, name: str, values: Sequence[Any], known: Evidence) -> list[tuple[int, ...]]:
    """Return, for each fact that tells an option's values apart, how wrong it is under each."""
    ways = [rules.varied({name: value}) for value in values]
    by_area = (
        zip(*(known.distances(way, area) for way in ways)) for area in known.areas_reading([name], rules)
    )
    return [distances for distances in chain(*by_area) if min(distances) < max(distances)]


class Choices(NamedTuple):
    """What a few cases on each open point showed."""

    chosen: Mapping[str, Any]
    trials: tuple[Observations, ...] = ()

    def applied_to(self, asked: Ruleset) -> Ruleset:
        return (
            asked.varied(self.chosen)
            if any(asked[name] != value for name, value in self.chosen.items())
            else asked
        )


def settle(session: Session) -> Choices:
    """Try a few cases on each open point, and return what the engine does in them."""
    asked = session.asked
    trials = []
    done = set()
    for name, values in asked.open.items():
        clause = clauses()[OPTIONS[name].clause]
        # A value that switches a rule on has the boundary that tells it from the others.
        rules = asked.varied({name: values[-1]}) if None in values and clause.area != "bidding" else asked
        for sweep in SWEEPS_FOR[clause.area][:2] if clause.area != "play" else ("order",):
            probe = session.under(rules)
            jobs = sweep_jobs(probe.scope, Effort(), sweep)
            if sweep in ("order", "bids"):
                jobs = islice(jobs, 0, 32 * ((sweep, rules) not in done), 4)
            elif sweep == "scores":
                jobs = islice(jobs, 0, None, 7)
            elif sweep == "endings":
                jobs = islice(
                    (job for job in jobs if isinstance(job, Case) and clause.id in job.clauses),
                    1 if clause.id == "tie" else 4,
                )
            done.add((sweep, rules))
            for job in jobs:
                probe.run(job)
            trials.append(probe.observations())
    return Choices(choices_shown(asked, [fact for trial in trials for fact in trial.facts()]), tuple(trials))
