"""An adapter that is a Python object in this process. Messages still pass as JSON, so nothing is shared."""

import signal
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache, reduce
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from spades_conformance.protocol.answering import answer
from spades_conformance.protocol.messages import Message, decode, describe
from spades_conformance.protocol.transport import Broke


class _TimeUp(BaseException):
    """Raised in a hung engine. It is not an Exception, so that the engine's own handlers let it through."""


def _time_up(number: int, frame: FrameType | None) -> None:
    """Stop the engine at the second alarm. The first may only mark a pause of this process or the machine."""
    _, grace = signal.getitimer(signal.ITIMER_REAL)
    if not grace:
        raise _TimeUp
    signal.setitimer(signal.ITIMER_REAL, grace)


def _claim_alarm() -> bool:
    """Take the alarm signal, which alone can stop a hang, and return whether it is ours.

    Windows has none, and one that others use is theirs.
    """
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        return False
    if signal.getsignal(signal.SIGALRM) == signal.SIG_DFL:
        signal.signal(signal.SIGALRM, _time_up)
    return signal.getsignal(signal.SIGALRM) is _time_up


class Instance:
    def __init__(self, factory: str | Callable[[], Any], home: Path) -> None:
        try:
            with redirect_stdout(sys.stderr):
                self._adapter = (_find(factory, home) if isinstance(factory, str) else factory)()
        except (Exception, SystemExit) as error:
            raise Broke("died", f"cannot make {factory}: {describe(error)}") from None
        if not callable(getattr(self._adapter, "handle", None)):
            raise Broke("died", f"{factory} has no method handle(request)")
        self._unsent: deque[str] = deque()
        self._has_alarm = _claim_alarm()

    def send(self, lines: list[str]) -> None:
        self._unsent += lines

    def receive(self, number: int, timeout: float) -> Message:
        stdout, sys.stdout = sys.stdout, sys.stderr
        try:
            line = self._answer_within(timeout)
        except _TimeUp:
            raise Broke("hung", f"the adapter gave no reply within {timeout:g} s") from None
        except SystemExit as error:
            raise Broke("died", f"the adapter exited with code {error.code}") from None
        finally:
            sys.stdout = stdout
        reply = decode(line)
        if reply is None:
            raise Broke("garbled", f"handle() returned {line.strip()[:200]}, not a dict")
        return reply

    def _answer_within(self, timeout: float) -> str:
        if not self._has_alarm:
            return answer(self._adapter, self._unsent.popleft())
        signal.setitimer(signal.ITIMER_REAL, timeout / 2, timeout / 2)
        try:
            return answer(self._adapter, self._unsent.popleft())
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)

    def stop(self, *, gently: bool = False) -> str:
        return ""


def _find(name: str, home: Path) -> Any:
    """Return what "module:Class" or "file.py:Class" names.

    Its imports work as they would in a script there.
    """
    where, _, attribute = name.rpartition(":")
    if not where or not attribute:
        raise ValueError("write MODULE:CLASS or FILE.py:CLASS")
    is_file = where.endswith(".py")
    folder = (home / where).resolve().parent if is_file else home.resolve()
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    module = _load_file((home / where).resolve()) if is_file else import_module(where)
    return reduce(getattr, attribute.split("."), module)


@cache
def _load_file(path: Path) -> ModuleType:
    spec = spec_from_file_location(f"_adapter_{path.stem}", path)
    assert spec and spec.loader
    sys.modules[spec.name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
