"""Signs of life on standard error: a bar on a terminal, and a plain line now and then anywhere else."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from time import monotonic

from spades_conformance.common.printable import printable

_BAR = 24
SECONDS_TO_FIRST_LINE, SECONDS_BETWEEN_LINES = 5.0, 10.0
_SECONDS_BETWEEN_BARS = 0.1


class Progress:
    """How far some work has got. One that is made directly is shown nowhere."""

    def __init__(self, label: str = "") -> None:
        self.label, self.done, self.total = label, 0, 0
        self.news: list[str] = []

    def __call__(self, done: int, total: int) -> None:
        self.done, self.total = done, total

    def start(self, label: str) -> None:
        """Begin another stage of the work."""
        self.label, self.done, self.total = label, 0, 0

    def tell(self, line: str) -> None:
        """Have a line shown with the next sign of life."""
        self.news.append(line)

    def __str__(self) -> str:
        return f"{self.label} {self.done:,} of {self.total:,}" if self.total else self.label


@contextmanager
def progress(label: str) -> Iterator[Progress]:
    """Yield a Progress that is shown while the block runs. Off a terminal, quick work shows nothing."""
    state, finished = Progress(label), Event()
    is_terminal = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"

    def show() -> None:
        with suppress(OSError, ValueError):  # the work goes on without standard error
            (_draw_bars if is_terminal else _print_lines)(state, finished)

    thread = Thread(target=show, daemon=True)
    thread.start()
    try:
        yield state
    finally:
        finished.set()
        thread.join()


def _print_lines(state: Progress, finished: Event) -> None:
    started, wait = monotonic(), SECONDS_TO_FIRST_LINE
    while not finished.wait(wait):
        while state.news:
            _write(f"spadespec: {printable(state.news.pop(0))}\n")
        _write(f"spadespec: {state} ({monotonic() - started:.0f} s)\n")
        wait = SECONDS_BETWEEN_LINES


def _draw_bars(state: Progress, finished: Event) -> None:
    wipe = ""
    while not finished.wait(_SECONDS_BETWEEN_BARS):
        while state.news:
            _write(f"{wipe}{printable(state.news.pop(0))}\n")
        filled = _BAR * min(state.done, state.total) // max(state.total, 1)
        bar = f"  {'━' * filled}{'·' * (_BAR - filled)}" if state.total else "…"
        line = f"{state}{bar}"[: shutil.get_terminal_size().columns - 1]
        _write(wipe + line)
        wipe = f"\r{' ' * len(line)}\r"
    _write(wipe)


def _write(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)
