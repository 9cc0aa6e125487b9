"""What a check is asked to do, and the connection to its engine."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from spades_conformance.protocol.connection import DEFAULT_TIMEOUT, Connection
from spades_conformance.protocol.source import AdapterSource
from spades_ref import InputError
from spades_ref.errors import Place

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Config:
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
    from_settings: bool = False  # a rerun must not write over the reports that they name


@contextmanager
def connected(config: Config) -> Iterator[Connection]:
    with ExitStack() as stack:
        try:
            trace = stack.enter_context(config.trace.open("w", encoding="utf-8")) if config.trace else None
        except OSError as error:
            raise InputError.at(Place(str(config.trace)), f"cannot be written: {error.strerror}.") from None
        yield stack.enter_context(Connection(config.source, config.timeout or DEFAULT_TIMEOUT, trace))
