"""An adapter for an engine that is a loop, and calls player objects for their moves."""

from collections.abc import Collection, Iterable
from typing import Any

from spades_conformance.kit.adapter import METHODS, Adapter, Refused, Unsupported
from spades_conformance.kit.loop_links import LoopLink, ThreadLink, Wait, running_link
from spades_conformance.protocol.messages import Message, describe

_ENDED = Wait("ended")
_OPS_FOR = {"blind_bid": ("look", "blind_bid"), "pass": ("pass",)}


class LoopAdapter(Adapter):
    """An adapter for an engine that is a loop.

    Define `play_game`. It, and its player objects, call `next_deal`, `next_bid` and `next_card`.
    A loop that also calls `next_blind_bid` or `next_pass` names "blind_bid" or "pass" in `asks_for`.

    An exception named in `refusals` that leaves the loop is a refusal that ends the game.
    """

    asks_for: Collection[str] = ()

    _link_type: type[LoopLink] = ThreadLink  # `serve` has a faster one
    _game: LoopLink | None = None
    _wait = _ENDED

    def play_game(self, request: Message) -> None:
        """Set up the engine from this `new_game` request, and run its loop until the game is over."""
        raise NotImplementedError("define play_game")

    def observe(self) -> Message:
        """Return the fields of `state` that the engine can tell, other than `turn`, `legal` and `over`."""
        return {}

    def next_deal(self, dealer: int) -> list[list[str]] | None:
        """Return the next deal by seat, or None if the engine is to shuffle. Call it before each hand."""
        hands: list[list[str]] | None = running_link().wait_for(Wait("deal", dealer))
        return hands

    def next_bid(self, seat: int, legal: Iterable[int] | None = None) -> Any:
        """Return the seat's bid, which may be any number."""
        return running_link().wait_for(Wait("bid", seat, None if legal is None else list(legal)))

    def next_card(self, seat: int, legal: Iterable[str] | None = None) -> str:
        return str(running_link().wait_for(Wait("play", seat, None if legal is None else list(legal))))

    def next_blind_bid(self, seat: int, legal: Iterable[int] | None = None) -> Any:
        """Return the seat's blind bid, or None if it looks at its cards. Call it just before `next_bid`.

        With `legal`, no other blind bid is passed on, which suits an engine that asks only yes or no.
        """
        return running_link().wait_for(Wait("blind_bid", seat, None if legal is None else list(legal)))

    def next_pass(self, seat: int, count: int) -> list[str]:
        """Return the cards that the seat passes to its partner, of which there should be `count`."""
        return list(running_link().wait_for(Wait("pass", seat, passing=count)))

    def refuse(self, reason: str) -> None:
        """Report that the engine has turned down the last move, and goes on to ask again."""
        running_link().refusal = reason

    def hello(self, request: Message) -> Message:
        reply = super().hello(request)
        unasked = [op for name, ops in _OPS_FOR.items() if name not in self.asks_for for op in ops]
        inherited = [
            op for op in unasked if getattr(type(self), METHODS[op]) is getattr(LoopAdapter, METHODS[op])
        ]
        return reply | {"ops": [op for op in reply["ops"] if op not in inherited]}

    def new_game(self, request: Message) -> Message:
        if self._game and self._wait.op not in ("over", "ended"):
            self._game.abandon()
        self._game = self._link_type(lambda: self.play_game(request))
        self._follow(self._game)
        if self._wait.op != "deal":
            raise RuntimeError("play_game must call next_deal before anything else")
        return {"dealer": self._wait.seat}

    def deal(self, request: Message) -> None:
        self._move("deal", self._wait.seat, request.get("hands"))

    def bid(self, request: Message) -> None:
        if self._wait[:2] == ("blind_bid", request["seat"]):
            self.look(request)
        self._move("bid", request["seat"], request["bid"])

    def look(self, request: Message) -> None:
        if self._wait[:2] != ("bid", request["seat"]):  # a seat that is asked to bid has seen its cards
            self._move("blind_bid", request["seat"], None)

    def blind_bid(self, request: Message) -> None:
        if self._wait[:2] == ("bid", request["seat"]):
            raise Refused("the engine offers no blind bid now")
        if self._wait.op == "blind_bid" and request["bid"] not in (self._wait.legal or [request["bid"]]):
            raise Unsupported("the engine cannot be given that blind bid")
        self._move("blind_bid", request["seat"], request["bid"])

    def pass_(self, request: Message) -> None:
        self._move("pass", request["seat"], request["cards"])

    def play(self, request: Message) -> None:
        self._move("play", request["seat"], request["card"])

    def state(self, request: Message) -> Message:
        op, seat, legal, passing = self._wait
        if op == "ended":
            return {"turn": None}
        state = {"over": op == "over", **self.observe(), "turn": None if op == "deal" else seat}
        if op == "pass":
            return {**state, "phase": op, "passing": passing}
        return state if legal is None else {**state, "legal_blind" if op == "blind_bid" else "legal": legal}

    def _move(self, op: str, seat: int | None, move: Any) -> None:
        if self._wait.op == "over":
            raise Refused("the engine's loop has finished")
        if self._game is None or self._wait[:2] != (op, seat):
            raise Unsupported("the engine is not asking for this move")
        self._follow(self._game, move)

    def _follow(self, game: LoopLink, move: Any = None) -> None:
        """Let the loop run until it next needs something."""
        self._wait = _ENDED
        wait = game.resume(move)
        if isinstance(wait, BaseException):
            if isinstance(wait, (Refused, *self.refusals)):
                raise Refused(str(wait) or type(wait).__name__, ended=True)
            raise wait if isinstance(wait, Exception) else RuntimeError(describe(wait))
        self._wait = wait
        reason, game.refusal = game.refusal, None
        if reason is not None:
            raise Refused(reason, ended=wait.op in ("deal", "over"))
