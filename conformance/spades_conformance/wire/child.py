"""An adapter that is a child process: finding its replies among whatever else it prints."""

import signal
import subprocess
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from threading import Thread
from time import monotonic
from typing import IO

from spades_conformance.wire import children, pipes
from spades_conformance.wire.messages import Message, decode
from spades_conformance.wire.transport import MAX_LINE, MAX_LINE_TEXT, Broke, Log

MAX_PRINTED = 256 * 1024 * 1024  # while one reply is awaited
_TAIL_BYTES, _TAIL_LINES = 1500, 12
_GLANCE = 0.1  # seconds between looks at whether the child lives: a grandchild may hold its pipes open
_GRACE = 0.5  # seconds allowed for a child to exit, or to follow a doubtful reply with the real one


class Child:
    def __init__(self, command: Sequence[str], log: Log) -> None:
        try:
            self._process = process = children.spawn(command)
        except (OSError, ValueError) as error:
            raise Broke("died", f"cannot run {command[0]}: {getattr(error, 'strerror', error)}") from None
        assert process.stdin and process.stdout
        self._pipes = pipes.Pipes(process.stdin, process.stdout)
        self._log = log
        self._lines: deque[str] = deque()
        self._unfinished = bytearray()
        self._last_printed = ""
        self._last_glued: int | None = None
        self._stderr_tail = b""
        self._stderr_reader = Thread(target=self._read_stderr, args=[process.stderr], daemon=True)
        self._stderr_reader.start()

    def send(self, lines: list[str]) -> None:
        self._pipes.write(("\n".join(lines) + "\n").encode())

    def end_input(self) -> None:
        self._pipes.end_input()

    def receive(self, number: int, timeout: float) -> Message:
        lines = self._lines
        deadline, printed, glued = 0.0, 0, None
        while True:
            while lines:
                line = lines.popleft()
                reply = decode(line)
                if reply is None or "id" not in reply:
                    found = _reply_at_end(line, number) if reply is None else None
                    if found and self._last_glued is not None:
                        self._last_glued = number
                        return found
                    if found:
                        glued, deadline = found, monotonic() + min(timeout, _GRACE)
                    self._keep(line)
                elif glued and reply["id"] != number:
                    lines.appendleft(line)
                    self._last_glued = number
                    return glued
                elif self._last_glued is None or reply["id"] != self._last_glued:
                    return reply
            deadline = deadline or monotonic() + timeout
            try:
                printed += self._read_more(deadline, timeout)
            except Broke:
                if not glued:
                    raise
                self._last_glued = number
                return glued
            if printed > MAX_PRINTED:
                raise Broke("hung", f"the adapter printed more than {MAX_PRINTED >> 20} MiB and no reply")

    def _read_more(self, deadline: float, timeout: float) -> int:
        """Wait for output, and queue its whole lines. Returns the number of bytes read."""
        left = deadline - monotonic()
        chunk = self._pipes.read(min(left, _GLANCE)) if left > 0 else None
        if chunk is None and self._process.poll() is not None:
            chunk = self._pipes.read(_GLANCE) or b""
        if chunk is None:
            if left > 0:
                return 0
            stuck = ", and its last line has no line break" if self._unfinished else ""
            raise Broke("hung", f"the adapter gave no reply within {timeout:g} s{stuck}")
        if not chunk and not self._unfinished:
            raise Broke("died", f"the adapter {self._how_it_ended()}")
        whole, ended, rest = (chunk or b"\n").rpartition(b"\n")
        if ended:
            text = (self._unfinished + whole if self._unfinished else whole).decode(errors="replace")
            self._unfinished.clear()
            if "{" in text:
                self._lines.extend(text.split("\n"))
            else:
                self._keep(text)
        self._unfinished += rest
        if len(self._unfinished) > MAX_LINE:
            raise Broke("garbled", f"the adapter printed a line longer than the limit of {MAX_LINE_TEXT}")
        return len(chunk)

    def _keep(self, printed: str) -> None:
        if printed and not printed.isspace():
            self._last_printed = printed
            self._log(printed)

    def _how_it_ended(self) -> str:
        try:
            code = self._process.wait(_GRACE)
        except subprocess.TimeoutExpired:
            return "closed its standard output"
        with suppress(ValueError):
            return f"was ended by {signal.Signals(-code).name}"
        return f"exited with code {code}"

    def _read_stderr(self, stderr: IO[bytes]) -> None:
        with stderr:
            while chunk := stderr.read(pipes.CHUNK):
                self._stderr_tail = (self._stderr_tail + chunk)[-_TAIL_BYTES:]

    def stop(self, *, gently: bool = False) -> str:
        try:
            if gently:
                self._pipes.end_input()
                # Its standard error ends as it exits, and waiting for that needs no polling.
                self._stderr_reader.join(_GRACE)
        finally:
            children.kill(self._process)
            self._pipes.close()
        self._stderr_reader.join(_GRACE)
        if tail := self._stderr_tail.decode(errors="replace").strip().splitlines()[-_TAIL_LINES:]:
            return "\n  ".join(["Its standard error ended:", *tail])
        last = self._last_printed.strip().rpartition("\n")[2]
        return last and f"The last line that it printed: {last[:200]}"


def _reply_at_end(line: str, number: int) -> Message | None:
    """A reply that follows printing with no line break. It may only be a log's copy, so it is doubtful."""
    if str(number) not in line or not line.rstrip().endswith("}"):
        return None
    start = len(line)
    for _ in range(8):
        start = line.rfind("{", 0, start)
        if start <= 0:
            break
        reply = decode(line[start:])
        if reply and reply.get("id") == number and "op" not in reply:
            return reply
    return None
