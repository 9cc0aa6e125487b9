"""What a check keeps in the cache: its list of jobs, and its memory of those that went right."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from spades_conformance.check.config import Config
from spades_conformance.common import cache
from spades_conformance.generate.coverage import covering_ids
from spades_conformance.generate.jobs import Effort, Job, Scope
from spades_conformance.generate.suite import all_jobs
from spades_conformance.protocol.connection import Connection
from spades_conformance.runner.memory import Memory
from spades_conformance.scenarios.reader import shipped_cases
from spades_ref import Ruleset


def suite_jobs(scope: Scope, config: Config) -> Iterable[Job]:
    """Return the jobs of the shipped suite, for every shard."""
    effort = Effort(config.seed, config.thorough, config.games)
    if config.thorough:
        return all_jobs(scope, effort, shipped_cases(), config.only)  # too many to hold
    also = config.also.get(scope.asked.name.casefold(), frozenset())

    def choose() -> list[Job]:
        every = [*all_jobs(scope, effort, shipped_cases())]
        kept = also | covering_ids(every, scope.rules, effort)  # so that part of a run is part of the whole
        wanted = all_jobs(scope, effort, shipped_cases(), config.only) if config.only else every
        return [job for job in wanted if job.id in kept]

    rules = (scope.rules.options, scope.asked.options)
    engine = (sorted(scope.ops), sorted(scope.can), scope.has_table)
    key = ("jobs", rules, engine, effort, config.only, sorted(also))
    return cache.cached(key, choose) if config.cache else choose()


@contextmanager
def remembering(engine: Connection, rules: Ruleset, config: Config) -> Iterator[Memory | None]:
    """Yield the memory of earlier checks like this one, and store it again afterwards."""
    if not config.cache or config.features or config.thorough:
        yield None
        return
    # The name only keeps engines from writing over each other's memos. No memo is believed unheard.
    greeting = (engine.name, sorted(engine.ops), sorted(engine.can), engine.unchecked)
    key = ("memory", greeting, rules.options, rules.open, config.seed)
    yield (memory := Memory(cache.load(key) or {}))
    if memory.has_news:
        cache.store(key, memory.memos())
