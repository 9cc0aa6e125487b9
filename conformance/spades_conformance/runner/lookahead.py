"""Requests that are sent before their turn, so that the engine and the harness work at the same time."""

from collections.abc import Iterator, Sequence
from itertools import islice

from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.replies import Reply
from spades_conformance.protocol.requests import Request
from spades_conformance.runner.traits import Traits

# A wrong guess costs a replay. After a few, guesses are made only as often as one in so many may be wrong.
_MISSES, _GUESSES_A_MISS = 3, 8
_NEVER_AGAIN = 10**9


class Lookahead:
    """Sends the requests that are likely to come next. The replies to a wrong guess are dropped."""

    def __init__(self, engine: Connection, traits: Traits) -> None:
        self._engine, self._traits = engine, traits
        self._guessed: list[Request] = []
        self._replies: Iterator[Reply] = iter(())
        self._taken: Iterator[Reply] = iter(())

    def is_welcome(self) -> bool:
        if self._guessed:
            return False
        self._traits.missed_guesses = max(self._traits.missed_guesses - 1, 0)
        return self._traits.missed_guesses < _MISSES * _GUESSES_A_MISS and not self._traits.breakdowns.counts

    def guess(self, requests: Sequence[Request]) -> None:
        """Send these requests, which are likely to be asked for next."""
        self._guessed, self._replies = list(requests), self._engine.ask(requests)
        self._taken = iter(())

    def ask(self, requests: list[Request]) -> Iterator[Reply] | None:
        """Return the replies; or None if other requests were guessed, and took the engine elsewhere."""
        if not self._guessed:
            return self._engine.ask(requests)
        count = len(requests)
        if self._guessed[:count] != requests:
            self.drop()
            return None
        for _ in self._taken:
            pass
        del self._guessed[:count]
        self._taken = islice(self._replies, count)
        return self._taken

    def drop(self) -> None:
        if self._guessed:
            self._guessed = []
            broke = any(reply.breakdown for reply in self._replies)
            self._traits.missed_guesses += _NEVER_AGAIN if broke else _GUESSES_A_MISS
