"""The engine that a test file's tests share. It starts with the first test that needs it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from spades_conformance.check.config import Config
from spades_conformance.check.stages import check
from spades_conformance.common.exits import NothingToCheck
from spades_conformance.common.printable import printable
from spades_conformance.common.words import stable_hash
from spades_conformance.diagnosis.open_points import settle
from spades_conformance.findings.report import Report
from spades_conformance.protocol.connection import DEFAULT_TIMEOUT, Connection
from spades_conformance.runner.session import Session
from spades_ref import InputError, Ruleset

_LONGEST_WAIT = 86_400  # seconds, for another worker to finish with an endpoint


@contextmanager
def plain_failures() -> Iterator[None]:
    """Bad input, and an adapter that does not start, fail with their message and no traceback."""
    __tracebackhide__ = True
    try:
        yield
    except (InputError, NothingToCheck) as error:
        raise pytest.fail.Exception(printable(str(error), keep_lines=True), pytrace=False) from None


def _key(rules: Ruleset) -> str:
    return repr((rules.options, rules.open))


class SharedEngine:
    def __init__(self, config: Config, pytest_config: pytest.Config) -> None:
        self.config = config
        self._pytest = pytest_config
        self._engine: Connection | None = None
        self._not_started: NothingToCheck | None = None
        self._has_told = False
        self._rules: Ruleset | None = None
        self._sessions: dict[tuple[str, bool], Session] = {}
        self._told = ""  # the rules that the engine was last sent
        self._reports: dict[tuple[str, ...], Report] = {}

    @property
    def rules(self) -> Ruleset:
        """Those named, or else the adapter's own."""
        if self._rules is None:
            with self._turn():
                named = self.config.rulesets or (self._started().own_ruleset(),)
            self._rules = self.config.load(named[0])
        return self._rules

    @contextmanager
    def session(self, home: Ruleset, settled: bool = True) -> Iterator[Session]:
        """Give the engine under these rules. If `settled`, it is held to its choices on their open points."""
        key = _key(home)
        with self._turn():
            engine = self._started()
            if key != self._told:
                engine.set_rules(home.options)
                self._told = key
            if (key, False) not in self._sessions:
                self._sessions[key, False] = Session(engine, home.strictly() if self.config.strict else home)
            first = self._sessions[key, False]
            if settled and first.asked.open and (key, True) not in self._sessions:
                self._sessions[key, True] = first.under(settle(first).applied_to(first.asked))
                engine.restart()
            yield self._sessions.get((key, True), first)

    def decided(self) -> frozenset[str]:
        """Return the clauses that the cases run so far have shown to be kept, under `rules`."""
        key = _key(self.rules)
        session = self._sessions.get((key, True)) or self._sessions.get((key, False))
        return session.observations().decided.difference(session.engine.unchecked) if session else frozenset()

    def check(self, only: tuple[str, ...] = ()) -> Report:
        """Return what `spadespec check` would report, on an engine of its own."""
        if only not in self._reports:
            with self._turn():
                self._started()
                self._hang_up()
                (report,) = check(replace(self.config, only=only))
            if report.interrupted:
                raise KeyboardInterrupt
            self._reports[only] = report
        return self._reports[only]

    def _started(self) -> Connection:
        if self._engine is None and self._not_started is None:
            try:
                self._engine = Connection(
                    self.config.source, self.config.timeout or DEFAULT_TIMEOUT
                ).__enter__()
                self._pytest.add_cleanup(self._hang_up)
            except NothingToCheck as error:
                self._not_started = error
        if self._engine is None and not self._is_first_to_tell():
            pytest.skip("the adapter did not start, as the test that failed says")
        if self._engine is None:
            raise NothingToCheck(str(self._not_started))
        return self._engine

    def _is_first_to_tell(self) -> bool:
        """Return whether no test has failed yet for this adapter's not starting, on any worker."""
        is_first, self._has_told = not self._has_told, True
        if is_first and hasattr(self._pytest, "workerinput"):
            name = f"spadespec-{stable_hash(' '.join(self.config.source.flags()))}.failed"
            try:
                (Path(self._pytest.option.basetemp).parent / name).touch(exist_ok=False)
            except FileExistsError:
                return False
        return is_first

    def _hang_up(self) -> None:
        """The connection opens again, under the same rules, when it is next asked something."""
        if self._engine:
            self._engine.__exit__(None)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """One endpoint is one table, so pytest-xdist's workers take turns at it."""
        if not self.config.source.url:
            yield
            return
        is_worker = hasattr(self._pytest, "workerinput")
        # SQLite's lock works on every system, and is freed if its holder dies.
        shared = Path(self._pytest.option.basetemp).parent / "spadespec.lock" if is_worker else ":memory:"
        with closing(sqlite3.connect(shared, _LONGEST_WAIT)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            try:
                yield
            finally:
                self._hang_up()
