"""Two ways to run an engine's loop in turns with its adapter: in a thread, or in a greenlet."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread, local
from typing import Any, NamedTuple

from greenlet import getcurrent, greenlet


class Wait(NamedTuple):
    """What a loop has stopped for."""

    op: str  # deal or a move; or "over" once the loop has returned, and "ended" once it has raised
    seat: int | None = None  # for a deal, the dealer
    legal: list[Any] | None = None
    passing: int = 0  # how many cards


class _Abandoned(BaseException):
    """Raised to unwind an unfinished game. It is not an Exception, so an engine's handlers let it through."""


_this_thread = local()  # a loop finds its own link here, so that an abandoned game cannot touch the next


def running_link() -> "LoopLink":
    """Return the link of the loop that calls this."""
    link: LoopLink = _this_thread.link
    return link


class LoopLink(ABC):
    """The link to one game's loop, which never runs at once with the adapter."""

    def __init__(self, loop: Callable[[], None]) -> None:
        self.refusal: str | None = None
        self._loop = loop
        self._is_abandoned = False

    @abstractmethod
    def resume(self, move: Any = None) -> Wait | BaseException:
        """Start the loop or give it a move, and return what it next stops for, or what it raises."""

    @abstractmethod
    def _pause(self, wait: Wait) -> Any:
        """Hand over to the adapter, and return the move that the loop is resumed with."""

    def wait_for(self, wait: Wait) -> Any:
        """Return the adapter's next move. The loop calls this."""
        move = self._pause(wait)  # an engine that swallows _Abandoned and asks again stays here for ever
        if self._is_abandoned:
            raise _Abandoned
        return move

    def abandon(self) -> None:
        """Unwind a loop that is waiting for a move."""
        self._is_abandoned = True
        self.resume()

    def _run(self) -> Wait | BaseException:
        try:
            self._loop()
        except BaseException as error:
            return error
        return Wait("over")


class ThreadLink(LoopLink):
    """A loop in a thread of its own. Any thread may resume it, and an alarm can end the wait for it."""

    def __init__(self, loop: Callable[[], None]) -> None:
        super().__init__(loop)
        self._moves: SimpleQueue[Any] = SimpleQueue()
        self._waits: SimpleQueue[Wait | BaseException] = SimpleQueue()
        Thread(target=self._run_when_resumed, daemon=True).start()

    def resume(self, move: Any = None) -> Wait | BaseException:
        self._moves.put(move)
        return self._waits.get()

    def _pause(self, wait: Wait) -> Any:
        self._waits.put(wait)
        return self._moves.get()

    def _run_when_resumed(self) -> None:
        _this_thread.link = self
        self._moves.get()
        self._waits.put(self._run())


class GreenletLink(LoopLink):
    """A loop in a greenlet, which is faster since it wakes no thread. Only its own thread may resume it."""

    def __init__(self, loop: Callable[[], None]) -> None:
        super().__init__(loop)
        self._adapter = getcurrent()
        self._engine = greenlet(lambda _: self._run())

    def resume(self, move: Any = None) -> Wait | BaseException:
        _this_thread.link = self
        wait: Wait | BaseException = self._engine.switch(move)
        del _this_thread.link
        if isinstance(wait, KeyboardInterrupt):  # Ctrl-C is meant for the program, and not for one game
            raise wait
        return wait

    def _pause(self, wait: Wait) -> Any:
        self._engine = getcurrent()  # the engine may have greenlets of its own
        return self._adapter.switch(wait)
