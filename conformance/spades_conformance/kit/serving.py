"""An adapter's main loop: requests from standard input, replies to standard output."""

import os
import sys
from contextlib import suppress

from spades_conformance.kit.loop import LoopAdapter
from spades_conformance.kit.loop_links import GreenletLink
from spades_conformance.protocol.answering import Handler, answer


def serve(adapter: Handler) -> None:
    """Answer requests until input ends. Whatever the engine prints goes to standard error."""
    if isinstance(adapter, LoopAdapter):
        adapter._link_type = GreenletLink  # every request comes from this thread
    serve_in_groups(adapter, 1)


def serve_in_groups(adapter: Handler, size: int) -> None:
    """Write up to `size` replies at once, and always before waiting for input.

    That is faster, but only for an engine that never hangs or dies: an earlier request would be blamed.
    """
    requests, replies = _take_standard_streams()
    unfinished = b""
    with suppress(BrokenPipeError), os.fdopen(replies, "wb") as out:
        while chunk := os.read(requests, 1 << 16) or (unfinished and b"\n"):
            whole, _, unfinished = (unfinished + chunk).rpartition(b"\n")
            lines = [line for line in whole.decode(errors="replace").split("\n") if line.strip()]
            for start in range(0, len(lines), size):
                out.write("".join([answer(adapter, line) for line in lines[start : start + size]]).encode())
                out.flush()


def _take_standard_streams() -> tuple[int, int]:
    """Keep both streams from the engine, native code included: it reads nothing, and prints to the log."""
    sys.stdout.flush()
    requests, replies = os.dup(0), os.dup(1)
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, replies
