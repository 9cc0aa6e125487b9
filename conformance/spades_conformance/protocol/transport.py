"""What the three ways of reaching an adapter have in common."""

from collections.abc import Callable
from typing import Literal, Protocol

from spades_conformance.protocol.messages import Message

MAX_LINE = 16 * 1024 * 1024
MAX_LINE_TEXT = "16 MiB"

Breakdown = Literal["died", "hung", "garbled"]
Log = Callable[[str], None]


class Broke(Exception):
    """The adapter gave no reply to a request, and must be started again."""

    def __init__(self, how: Breakdown, what: str) -> None:
        super().__init__(what)
        self.how = how


class Transport(Protocol):
    """One run of an adapter. Making one starts the adapter, or raises Broke."""

    def send(self, lines: list[str]) -> None:
        """Take these requests, without waiting for the adapter."""

    def receive(self, number: int, timeout: float) -> Message:
        """Return the next reply, which ought to have this id. Raises Broke."""

    def stop(self, *, gently: bool = False) -> str:
        """End the run. Return the adapter's last words, if there are any."""
