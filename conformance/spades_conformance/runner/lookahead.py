"""Requests that are sent before their turn, so that the engine and the harness work at the same time."""

from collections.abc import Iterator, Sequence
from itertools import islice

from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.messages import Message
from spades_conformance.runner.traits import Traits

# A wrong guess costs a replay. After a few, guesses are made only as often as one in so many may be wrong.
_MISSES, _GUESSES_A_MISS = 3, 8
_NEVER_AGAIN = 10**9


class Lookahead:
    """It changes when requests are sent, and not which replies are judged: a wrong guess's are dropped."""

    def __init__(self, engine: Connection, traits: Traits) -> None:
        self._engine, self._traits = engine, traits
        self._guessed: list[Message] = []
        self._replies: Iterator[Message] = iter(())
        self._taken: Iterator[Message] = iter(())

    def is_welcome(self) -> bool:
        if self._guessed:
            return False
        self._traits.missed_guesses = max(self._traits.missed_guesses - 1, 0)
        return self._traits.missed_guesses < _MISSES * _GUESSES_A_MISS and not self._traits.breakdowns.counts

    def guess(self, requests: Sequence[Message]) -> None:
        """These are likely to be asked next, in this order."""
        self._guessed, self._replies = list(requests), self._engine.ask(requests)
        self._taken = iter(())

    def ask(self, requests: list[Message]) -> Iterator[Message] | None:
        """The replies; or None if other requests were guessed, which have taken the engine elsewhere."""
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
            broke = any("broke" in reply for reply in self._replies)
            self._traits.missed_guesses += _NEVER_AGAIN if broke else _GUESSES_A_MISS
