"""A line of progress on standard error, shown only on a terminal."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Progress = Callable[[int, int], None]  # takes how much is done, and how much there is
_BAR = 24
_SECONDS_BETWEEN = 0.1


@contextmanager
def progress(label: str) -> Iterator[Progress | None]:
    """Yield a function to call with (done, total), or None off a terminal. The line is wiped at the end."""
    if not sys.stderr.isatty() or os.environ.get("TERM") == "dumb":
        yield None
        return
    shown, due = 0, 0.0

    def show(done: int, total: int) -> None:
        nonlocal shown, due
        if time.monotonic() < due:
            return
        due = time.monotonic() + _SECONDS_BETWEEN
        filled = _BAR * min(done, total) // max(total, 1)
        line = f"{label} {done:,} of {total:,}  {'━' * filled}{'·' * (_BAR - filled)}"
        line = line[: shutil.get_terminal_size().columns - 1]
        print(f"\r{line:<{shown}}", end="", file=sys.stderr, flush=True)
        shown = max(shown, len(line))

    try:
        yield show
    finally:
        print(f"\r{' ' * shown}\r", end="", file=sys.stderr, flush=True)
