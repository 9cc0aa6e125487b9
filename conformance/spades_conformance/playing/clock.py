"""The clock of a game that has a time limit."""

import time
from collections.abc import Callable
from math import ceil


class Clock:
    """Counts down from the moment that it is made. `now` gives a time in seconds."""

    def __init__(self, minutes: int, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._end = now() + minutes * 60

    @property
    def minutes_left(self) -> int:
        """Return the minutes left, rounded up, so that 0 means that time is up."""
        return max(ceil((self._end - self._now()) / 60), 0)
