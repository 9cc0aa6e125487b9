"""A record of requests and their replies, which can be heard again without asking the adapter twice."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import tee
from typing import NamedTuple

from spades_conformance.protocol.replies import Reply
from spades_conformance.protocol.requests import Request


class Batch(NamedTuple):
    """Requests that were sent together, and the replies to them."""

    requests: tuple[Request, ...]
    replies: tuple[Reply, ...]


class Diverged(Exception):
    """Other requests were made than those that the adapter has already answered."""


class Tape:
    """Records each batch. Those that are `answered` already come first, and are not sent again."""

    def __init__(self, answered: Iterable[Batch]) -> None:
        self._answered = deque(answered)
        self._recorded: list[tuple[tuple[Request, ...], Iterator[Reply]]] = []

    def ask(
        self, requests: Sequence[Request], send: Callable[[Sequence[Request]], Iterator[Reply]]
    ) -> Iterator[Reply]:
        """Return the replies to the requests, which are given to `send` unless they are answered."""
        self._finish_last()
        if self._answered and self._answered[0].requests != tuple(requests):
            raise Diverged
        replies, copy = tee(self._answered.popleft().replies if self._answered else send(requests))
        self._recorded.append((tuple(requests), copy))
        return replies

    def batches(self) -> list[Batch]:
        """Return all that was asked and answered."""
        return [Batch(requests, tuple(replies)) for requests, replies in self._recorded]

    def _finish_last(self) -> None:
        """Take the replies that nobody has read, before the connection drops them."""
        if self._recorded:
            requests, replies = self._recorded[-1]
            self._recorded[-1] = (requests, iter(tuple(replies)))
