"""An adapter that is a child process: finding its replies among whatever else it prints."""

import signal
import subprocess
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import IO

from spades_conformance.protocol import children, pipes
from spades_conformance.protocol.messages import Message, decode
from spades_conformance.protocol.transport import MAX_LINE, MAX_LINE_TEXT, Broke, Log

MAX_PRINTED = 256 * 1024 * 1024  # while one reply is awaited
_TAIL_BYTES, _TAIL_LINES = 1500, 12
_GLANCE = 0.1  # seconds between looks at whether the child lives: a grandchild may hold its pipes open
_GRACE = 0.5  # seconds allowed for a child to exit, or to follow a doubtful reply with the real one


class Child:
    def __init__(self, command: Sequence[str], folder: Path, log: Log) -> None:
        try:
            self._process = process = children.spawn(command, folder)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise Broke("died", f"cannot run {command[0]}: {cause}{_hint(command[0])}") from None
        assert process.stdin and process.stdout
        self._pipes = pipes.Pipes(process.stdin, process.stdout)
        self._log = log
        self._lines: deque[str] = deque()
        self._unfinished = bytearray()
        self._last_printed = ""
        self._last_glued: int | None = None
        self._doubtful: Message | None = None
        self._doubt_ends = inf
        self._stderr_tail = b""
        self._stderr_reader = Thread(target=self._read_stderr, args=[process.stderr], daemon=True)
        self._stderr_reader.start()

    def send(self, lines: list[str]) -> None:
        self._pipes.write(("\n".join(lines) + "\n").encode())

    def end_input(self) -> None:
        self._pipes.end_input()

    def receive(self, number: int, timeout: float) -> Message:
        return self._find_reply(number) or self._wait_for_reply(number, timeout)

    def _wait_for_reply(self, number: int, timeout: float) -> Message:
        left, printed, reply = timeout, 0, None
        while reply is None:
            start = monotonic()
            try:
                printed += self._read_more(min(left, self._doubt_ends - start), timeout)
            except Broke:
                if self._doubtful is None:
                    raise
                return self._believe(self._doubtful)
            if printed > MAX_PRINTED:
                raise Broke("hung", f"the adapter printed more than {MAX_PRINTED >> 20} MiB and no reply")
            reply = self._find_reply(number)
            left -= min(monotonic() - start, _GLANCE)  # any more was a pause of this process or the machine
        return reply

    def _find_reply(self, number: int) -> Message | None:
        """Return the first reply among the lines read so far.

        One that follows printing with no line break may be only a log's copy. It is believed when no proper
        one follows it, and from then on so are others like it.
        """
        while self._lines:
            line = self._lines.popleft()
            whole = decode(line)
            if self._doubtful and _is_reply_to(whole or _reply_at_end(line, number + 1), number + 1):
                self._lines.appendleft(line)
                return self._believe(self._doubtful)
            if whole and "id" in whole:
                if self._last_glued is None or whole["id"] != self._last_glued:
                    self._doubtful, self._doubt_ends = None, inf
                    return whole
                continue
            self._keep(line)
            if whole is None and (glued := _reply_at_end(line, number)):
                if self._last_glued is not None:
                    return self._believe(glued)
                self._doubtful, self._doubt_ends = glued, monotonic() + _GRACE
        return None

    def _believe(self, reply: Message) -> Message:
        self._last_glued, self._doubtful, self._doubt_ends = reply["id"], None, inf
        return reply

    def _read_more(self, left: float, timeout: float) -> int:
        """Wait for output, and queue its whole lines. Return the number of bytes read."""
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


def _hint(program: str) -> str:
    with suppress(OSError):
        if Path(program).is_file():
            return ". Name the program that runs that file, as in -- python3 adapter.py"
    return ". Give the command's words without quotes around them" * (" " in program)


def _is_reply_to(message: Message | None, number: int) -> bool:
    return message is not None and message.get("id") == number and "op" not in message


def _reply_at_end(line: str, number: int) -> Message | None:
    if str(number) not in line or not line.rstrip().endswith("}"):
        return None
    start = len(line)
    for _ in range(8):
        start = line.rfind("{", 0, start)
        if start <= 0:
            break
        reply = decode(line[start:])
        if _is_reply_to(reply, number):
            return reply
    return None
