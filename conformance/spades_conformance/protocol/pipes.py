"""Bytes to and from a child, with writes that never block and reads that time out."""

import os
import select
import sys
from contextlib import suppress
from queue import Empty, Full, Queue, SimpleQueue
from threading import Thread
from typing import IO

CHUNK = 1 << 16


class PolledPipes:
    """A child's pipes, read with no thread, so that a round trip costs only a write, a poll and a read."""

    def __init__(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        self._stdin, self._stdout = stdin, stdout
        self._in, self._out = stdin.fileno(), stdout.fileno()
        os.set_blocking(self._in, False)
        self._unsent = bytearray()
        self._readable, self._either = select.poll(), select.poll()
        self._readable.register(self._out, select.POLLIN)
        self._either.register(self._out, select.POLLIN)
        self._either.register(self._in, select.POLLOUT)

    def write(self, data: bytes) -> None:
        self._unsent += data
        try:
            del self._unsent[: os.write(self._in, self._unsent)]
        except BlockingIOError:
            pass
        except OSError:
            self._unsent.clear()  # the child has gone, as reading will show

    def read(self, wait: float) -> bytes | None:
        """Return some bytes; empty ones at the end of output; or None if nothing has come yet."""
        if not self._unsent:
            return os.read(self._out, CHUNK) if self._readable.poll(wait * 1000) else None
        ready = dict(self._either.poll(wait * 1000))
        if self._in in ready:
            self.write(b"")
        return os.read(self._out, CHUNK) if self._out in ready else None

    def end_input(self) -> None:
        self._unsent.clear()
        self._stdin.close()

    def close(self) -> None:
        self._stdin.close()
        self._stdout.close()


class ThreadedPipes:
    """A child's pipes, served by threads, for Windows, where a pipe cannot be polled."""

    def __init__(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        self._unsent: SimpleQueue[bytes] = SimpleQueue()
        self._unread: Queue[bytes] = Queue(maxsize=64)
        self._closed = False
        Thread(target=self._keep_writing, args=[stdin], daemon=True).start()
        Thread(target=self._keep_reading, args=[stdout], daemon=True).start()

    def _keep_writing(self, stdin: IO[bytes]) -> None:
        with suppress(OSError), stdin:
            while data := memoryview(self._unsent.get()):
                while data:
                    data = data[stdin.write(data) :]

    def _keep_reading(self, stdout: IO[bytes]) -> None:
        with stdout:
            chunk = stdout.read(CHUNK)
            while not self._closed:
                with suppress(Full):
                    self._unread.put(chunk, timeout=0.1)
                    chunk = chunk and stdout.read(CHUNK)

    def write(self, data: bytes) -> None:
        self._unsent.put(data)

    def read(self, wait: float) -> bytes | None:
        try:
            return self._unread.get(timeout=wait)
        except Empty:
            return None

    def end_input(self) -> None:
        self._unsent.put(b"")

    def close(self) -> None:
        self.end_input()
        self._closed = True


Pipes: type[PolledPipes | ThreadedPipes] = ThreadedPipes if sys.platform == "win32" else PolledPipes
