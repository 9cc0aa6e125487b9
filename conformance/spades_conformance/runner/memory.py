"""Jobs that went right in an earlier run, kept so that they need no staging and no referee.

A job's outcome follows from its replies. So its requests are sent again as they were, and if every reply is
the same, so is the outcome. At the first that differs, the job is run in earnest and given the replies so
far. The engine therefore gets the same requests with a memory as without.
"""

from collections.abc import Callable, Hashable, Mapping
from hashlib import blake2b
from typing import NamedTuple

from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.messages import encode
from spades_conformance.protocol.replies import DONE, Reply
from spades_conformance.protocol.requests import Request
from spades_conformance.protocol.tape import Batch, Diverged, Tape
from spades_conformance.referee.history import GameLog
from spades_conformance.runner.case_result import CaseResult
from spades_conformance.runner.ledger import Tally
from spades_conformance.runner.traits import Snapshot, Traits

MAX_REQUESTS = 100_000  # past this, no more jobs are remembered, so memory does not grow with the run


class JobRun(NamedTuple):
    """How a job ended, and what it showed by each route."""

    result: CaseResult
    tallies: list[Tally]


class Sent(NamedTuple):
    """Requests that were sent together, and a digest of the replies."""

    requests: tuple[Request, ...]
    digest: bytes


class Memo(NamedTuple):
    """One run of a job in which nothing was wrong."""

    batches: list[Sent]
    run: JobRun
    after: Snapshot
    last_game: GameLog | None  # if it dealt a hand

    @property
    def size(self) -> int:
        return sum(len(batch.requests) for batch in self.batches)


class Memory:
    """Runs jobs by their memos where it can, and makes memos of the others."""

    def __init__(self, earlier: Mapping[Hashable, Memo]) -> None:
        self.has_news = False
        self._earlier = earlier
        self._memos: dict[Hashable, Memo] = {}
        self._size = 0

    def run(self, key: Hashable, engine: Connection, traits: Traits, perform: Callable[[], JobRun]) -> JobRun:
        """Return what `perform` would. The key names all that it depends on but replies and traits."""
        if engine.has_broken or self._size >= MAX_REQUESTS:
            return perform()
        before, last_game = traits.snapshot(), traits.last_dealt
        key = (key, before)
        memo = self._earlier.get(key)
        answered: list[Batch] = []
        if memo and _gets_same_replies(engine, memo, answered):
            traits.restore(memo.after, memo.last_game or last_game)
            self._keep(key, memo)
            return memo.run
        engine.tape = tape = Tape(answered)
        try:
            run = perform()
        except Diverged:
            engine.tape = None
            traits.restore(before, last_game)
            return perform()
        finally:
            engine.tape = None
        batches = [Sent(requests, _digest(replies)) for requests, replies in tape.batches()]
        if not engine.has_broken and not any(tally.violations for tally in run.tallies):
            dealt = None if traits.last_dealt is last_game else traits.last_dealt
            self._keep(key, Memo(batches, run, traits.snapshot(), dealt))
            self.has_news = True
        return run

    def memos(self) -> dict[Hashable, Memo]:
        """Return this run's memos, and as many of the earlier ones as there is room for."""
        for key, memo in self._earlier.items():
            if self._size < MAX_REQUESTS and key not in self._memos:
                self._keep(key, memo)
        return self._memos

    def _keep(self, key: Hashable, memo: Memo) -> None:
        self._size += memo.size
        self._memos[key] = memo


def _gets_same_replies(engine: Connection, memo: Memo, answered: list[Batch]) -> bool:
    """Send the memo's batches until one gets other replies, and add each to `answered`."""
    for requests, digest in memo.batches:
        answered.append(batch := Batch(requests, tuple(engine.ask(requests))))
        if _digest(batch.replies) != digest:
            return False
    return True


def _digest(replies: tuple[Reply, ...]) -> bytes:
    fields = [None if reply is DONE else [*reply] for reply in replies]
    return blake2b(encode(fields).encode(), digest_size=16).digest()
