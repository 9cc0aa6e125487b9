"""An adapter for an engine that is a loop, and calls player objects for their moves."""

from collections.abc import Iterable
from queue import SimpleQueue
from threading import Thread, local
from typing import Any, NamedTuple

from spades_conformance.kit.adapter import Adapter, Refused, Unsupported
from spades_conformance.protocol.messages import Message, describe


class _Abandoned(BaseException):
    """Raised to unwind an unfinished game. It is not an Exception, so an engine's handlers let it through."""


class _Wait(NamedTuple):
    op: str  # deal, bid or play; or "over" once the loop has returned, and "ended" once it has raised
    seat: int | None = None  # for a deal, the dealer
    legal: list[Any] | None = None


class _LoopLink:
    """The link to one game's loop, which runs in a thread of its own but never at once with the adapter."""

    def __init__(self) -> None:
        self.moves: SimpleQueue[Any] = SimpleQueue()
        self.waits: SimpleQueue[_Wait | BaseException] = SimpleQueue()
        self.refusal: str | None = None
        self.abandoned = False


_this_thread = local()  # each loop's thread knows its game, so that an abandoned one cannot touch the next


class LoopAdapter(Adapter):
    """An adapter for an engine that is a loop.

    Define `play_game`. It, and its player objects, call `next_deal`, `next_bid` and `next_card`.

    An exception named in `refusals` that leaves the loop is a refusal that ends the game.
    """

    _game: _LoopLink | None = None
    _wait = _Wait("ended")

    def play_game(self, request: Message) -> None:
        """Set up the engine from this `new_game` request, and run its loop until the game is over."""
        raise NotImplementedError("define play_game")

    def observe(self) -> Message:
        """Return the fields of `state` that the engine can tell, other than `turn`, `legal` and `over`."""
        return {}

    def next_deal(self, dealer: int) -> list[list[str]] | None:
        """Return the next deal by seat, or None if the engine is to shuffle. Call it before each hand."""
        hands: list[list[str]] | None = _wait_for(_Wait("deal", dealer))
        return hands

    def next_bid(self, seat: int, legal: Iterable[int] | None = None) -> Any:
        """Return the seat's bid, which may be any number."""
        return _wait_for(_Wait("bid", seat, None if legal is None else list(legal)))

    def next_card(self, seat: int, legal: Iterable[str] | None = None) -> str:
        return str(_wait_for(_Wait("play", seat, None if legal is None else list(legal))))

    def refuse(self, reason: str) -> None:
        """Report that the engine has turned down the last move, and goes on to ask again."""
        _this_thread.game.refusal = reason

    def new_game(self, request: Message) -> Message:
        if self._game:
            self._game.abandoned = True
            self._game.moves.put(None)
            if self._wait.op not in ("over", "ended"):
                self._game.waits.get()
        self._game = game = _LoopLink()
        Thread(target=self._run, args=[game, request], daemon=True).start()
        self._follow(game)
        if self._wait.op != "deal":
            raise RuntimeError("play_game must call next_deal before anything else")
        return {"dealer": self._wait.seat}

    def deal(self, request: Message) -> None:
        self._move("deal", self._wait.seat, request.get("hands"))

    def bid(self, request: Message) -> None:
        self._move("bid", request["seat"], request["bid"])

    def play(self, request: Message) -> None:
        self._move("play", request["seat"], request["card"])

    def state(self, request: Message) -> Message:
        op, seat, legal = self._wait
        if op == "ended":
            return {"turn": None}
        state = {"over": op == "over", **self.observe(), "turn": None if op == "deal" else seat}
        return state if legal is None else {**state, "legal": legal}

    def _move(self, op: str, seat: int | None, move: Any) -> None:
        if self._wait.op == "over":
            raise Refused("the engine's loop has finished")
        if self._game is None or self._wait[:2] != (op, seat):
            raise Unsupported("the engine is not asking for this move")
        self._game.moves.put(move)
        self._follow(self._game)

    def _follow(self, game: _LoopLink) -> None:
        """Let the loop run until it next needs something."""
        self._wait = _Wait("ended")
        wait = game.waits.get()
        if isinstance(wait, (Refused, *self.refusals)):
            raise Refused(str(wait) or type(wait).__name__, ended=True)
        if isinstance(wait, BaseException):
            raise wait if isinstance(wait, Exception) else RuntimeError(describe(wait))
        self._wait = wait
        reason, game.refusal = game.refusal, None
        if reason is not None:
            raise Refused(reason, ended=wait.op in ("deal", "over"))

    def _run(self, game: _LoopLink, request: Message) -> None:
        _this_thread.game = game
        try:
            self.play_game(request)
            game.waits.put(_Wait("over"))
        except BaseException as error:
            game.waits.put(error)


def _wait_for(wait: _Wait) -> Any:
    game = _this_thread.game
    game.waits.put(wait)
    move = game.moves.get()  # an engine that swallows _Abandoned and asks again waits here for ever
    if game.abandoned:
        raise _Abandoned
    return move
