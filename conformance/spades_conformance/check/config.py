"""What a check is asked to do."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path

from spades_conformance.common.files import tracing
from spades_conformance.common.rulesets import load_and_warn, rules_flags
from spades_conformance.common.shell import join_command
from spades_conformance.common.words import stable_hash
from spades_conformance.protocol.connection import DEFAULT_TIMEOUT, Connection
from spades_conformance.protocol.source import AdapterSource
from spades_ref import Ruleset


@dataclass(frozen=True)
class Config:
    """The engine, the rules and the effort of one check."""

    source: AdapterSource
    rulesets: tuple[str, ...] = ()
    settings: tuple[tuple[str, str], ...] = ()
    strict: bool = False
    seed: int = 0
    features: tuple[Path, ...] = ()
    only: tuple[str, ...] = ()
    timeout: float | None = None
    trace: Path | None = None
    thorough: bool = False
    games: int | None = None
    jobs: int = 1
    shard: tuple[int, int] = (1, 1)
    # By ruleset, the ids of cases to run even if they cover nothing new.
    also: Mapping[str, frozenset[str]] = field(default_factory=dict)
    cache: bool = True
    from_settings: bool = False  # a rerun must not write over the reports that they name
    stage: str | None = None
    tags: str = ""  # a Cucumber tag expression, which chooses among `features`

    def load(self, ruleset: str) -> Ruleset:
        """Return the ruleset at this check's stage and with its settings. Raises InputError."""
        # A scenario's house rule must not be refused for clashing with a stage that is not being checked.
        return replace(load_and_warn(ruleset, self.settings, self.stage), stages={})

    def is_in_shard(self, case_id: str) -> bool:
        return stable_hash(case_id) % self.shard[1] == self.shard[0] - 1

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """Start the adapter. Raises NothingToCheck."""
        timeout = self.timeout or DEFAULT_TIMEOUT
        with tracing(self.trace) as trace, Connection(self.source, timeout, trace) as engine:
            yield engine

    def rerun(self, clause: str) -> str:
        """Return a command that shows a finding under the clause again."""
        folder = self.source.folder

        def path(name: str | Path) -> str:
            is_elsewhere = folder != Path() and Path(name).exists()
            return os.path.relpath(name, folder) if is_elsewhere else str(name)

        flags = rules_flags([*map(path, self.rulesets)], self.stage, self.settings)
        flags += ["--tags", self.tags] if self.tags else []
        switches = {"--strict": self.strict, "--thorough": self.thorough, "--no-settings": self.from_settings}
        numbers = {"--seed": self.seed, "--games": self.games, "--timeout": self.timeout}
        words = ["spadespec", "check", *flags, *(flag for flag, is_on in switches.items() if is_on)]
        words += chain(*((flag, str(value)) for flag, value in numbers.items() if value))
        words += [*chain(*(("--features", path(name)) for name in self.features))] or ["--only", clause]
        command = join_command([*words, *self.source.flags()])
        return command if folder == Path() else f"(cd {join_command([str(folder)])} && {command})"
