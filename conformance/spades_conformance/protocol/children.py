"""Starting and ending child processes, so that none outlives the run."""

import atexit
import os
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from types import FrameType

Process = subprocess.Popen[bytes]

_parents: dict[Process, int] = {}  # a forked worker inherits this, and must leave its parent's children alone


def spawn(command: Sequence[str], folder: Path) -> Process:
    """Start the command in a process group of its own, which Ctrl-C does not reach."""
    guard_against_signals()
    flags = 0
    if sys.platform == "win32":
        command, flags = [shutil.which(command[0]) or command[0], *command[1:]], 0x200  # a new process group
    pipe = subprocess.PIPE
    process = subprocess.Popen(
        command,
        cwd=folder,
        bufsize=0,
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        start_new_session=True,
        creationflags=flags,
    )
    _parents[process] = os.getpid()
    return process


def kill(process: Process) -> None:
    """End the process and all that it started."""
    _kill_group(process)
    process.wait()
    _parents.pop(process, None)


def _kill_group(process: Process) -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)


@atexit.register
def _kill_all() -> None:
    for process, parent in list(_parents.items()):
        if parent == os.getpid():
            _kill_group(process)


def _end_by_signal(number: int, frame: FrameType | None) -> None:
    _kill_all()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)


def guard_against_signals() -> None:
    """End the children on the signals that skip `atexit`. A handler that is already there is left alone."""
    if threading.current_thread() is threading.main_thread():
        for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
            number = getattr(signal, name, None)
            if number is not None and signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, _end_by_signal)
