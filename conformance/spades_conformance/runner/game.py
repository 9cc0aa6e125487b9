"""One game on the engine under the referee. A move that was only tried is undone by replaying the game."""

from collections.abc import Iterator, Sequence

from spades_conformance.facts.scores import may_have_been_drawn
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.messages import Message
from spades_conformance.referee import crashes, mirror
from spades_conformance.referee.ledger import Notes
from spades_conformance.referee.messages import MOVE_OPS, deal_request, request_of, try_request
from spades_conformance.referee.referee import Referee
from spades_conformance.runner.lookahead import Lookahead
from spades_conformance.runner.replaying import STATE, Start, replay
from spades_conformance.runner.route import SHUNNED, TIE_NOT_SHOWN, Stop
from spades_conformance.runner.traits import Breakdowns, Traits
from spades_ref import Card, Move
from spades_ref.hand import PHASE_OF, Hand
from spades_ref.rules.scoring import Standing

_LISTED_IN = {"bid": "legal", "play": "legal", "blind_bid": "legal_blind"}
_ENDED_TOO_SOON = "the game ended sooner than the case needs"


class RefereedGame:
    def __init__(self, engine: Connection, notes: Notes, traits: Traits, breakdowns: Breakdowns) -> None:
        self.engine, self.notes, self.traits, self.rules = engine, notes, traits, notes.rules
        self.breakdowns = breakdowns
        self.lookahead = Lookahead(engine, traits)
        self.refuses = "refuse" in engine.can
        self.referee = Referee(notes, engine.ops, self.refuses, traits.last_game)
        self.referee.tricks_in_doubt = traits.tricks_in_doubt
        self.strayed = False  # it played something other than what the story states
        self.off_script = False  # the rest of this hand's script may no longer fit
        self.sent: list[Message] = []  # all that made this game what it is
        self._start = Start(None, [])
        self._spoilt = False  # the engine is no longer where `sent` leads

    @property
    def hand(self) -> Hand | None:
        return self.referee.hand

    @property
    def standing(self) -> Standing:
        return self.referee.standing

    @property
    def shown(self) -> Message:
        return self.referee.shown

    @property
    def trick_winner(self) -> int | None:
        return self.referee.trick_winner

    @property
    def is_beyond_recall(self) -> bool:
        return self._spoilt and not self.traits.repeats_its_deals

    def ask(self, requests: list[Message]) -> Iterator[Message]:
        replies = self.lookahead.ask(requests)
        if replies is None and requests[0]["op"] != "new_game":
            self._spoilt = True
            self.ready()
        return replies or self.engine.ask(requests)

    def new_game_request(self, seed: int, dealer: int | None, start: Standing) -> Message:
        request: Message = {"op": "new_game", "seed": seed}
        if "set_dealer" in self.engine.can:
            request["dealer"] = self.rules.after(0, -1) if dealer is None else dealer
        if any(start.scores) or any(start.bags):
            request |= {"scores": list(start.scores), "bags": list(start.bags)}
        return request

    def new_game(self, seed: int, dealer: int | None, start: Standing) -> int:
        """Returns the dealer, who may not be the one asked for."""
        request = self.new_game_request(seed, dealer, start)
        self.sent, self._spoilt, self.strayed = [request], False, False
        (reply,) = self.ask([request])
        self.referee.new_game(request, reply)
        self.traits.last_game = self.referee.log
        self._start = Start(reply.get("dealer"), [])
        self.go_on(reply)
        return self.referee.dealer

    def deal(self, hands: Sequence[Sequence[Card]] = (), stock: Sequence[Card] = ()) -> Hand:
        if self.referee.over:
            raise Stop("blocked", _ENDED_TOO_SOON)
        if not self.refuses and may_have_been_drawn(self.rules, self.standing, self.shown):
            raise Stop("unsupported", TIE_NOT_SHOWN)
        self.ready()
        if stock:
            self.require("draw")
        request = deal_request(hands, stock)
        self.off_script = False
        for asked, reply in zip((request, STATE), self.ask([request, STATE])):
            self.observe(asked, reply)
            self.go_on(reply)
        self.sent.append(request)
        self._start.deals.append(None if hands or stock else self.shown)
        if self.hand is None or self.hand.turn is None:
            raise Stop("blocked", _ENDED_TOO_SOON)
        return self.hand

    def listed(self, move: Move) -> bool | None:
        """Whether the engine lists the move as legal; None if it shows no list that could hold it."""
        hand, legal = self.hand, self.shown.get(_LISTED_IN.get(move.kind, ""))
        if hand is None or legal is None or (move.seat, PHASE_OF[move.kind]) != (hand.turn, hand.phase):
            return None
        return move.value in legal

    def make(self, move: Move) -> bool:
        """Make one move and look at the table. False if it is refused."""
        self.ready()
        request = request_of(move)
        if self.breakdowns.shunned and not self.breakdowns.shunned.isdisjoint(self._at_stake(request)):
            raise Stop("blocked", SHUNNED)
        reply, state = self.ask([request, STATE])
        self.observe(request, reply)
        if "refused" in reply:
            self._after_refusal(reply, state)
            return False
        self.go_on(reply)
        self.sent.append(request)
        self.look_at(state)
        return True

    def attempt(self, move: Move, illegal: bool) -> bool | None:
        """Whether the engine takes a move that is no part of the game. None if it cannot be asked."""
        if self.is_beyond_recall:
            return None
        self.ready()
        request = try_request(move, illegal)
        reply, state = self.ask([request, STATE])
        if "unsupported" in reply:
            return None
        self._stop_if_broken(request, reply)
        accepted = self.referee.tried(move, reply)
        if accepted:
            self._spoilt = True
        else:
            self._after_refusal(reply, state)
        return accepted

    def attempt_deal(self) -> Message:
        """The engine's answer to a deal that is no part of the game, which is left unjudged."""
        self.ready()
        request = next(request for request in reversed(self.sent) if request["op"] == "deal") | {"_try": True}
        (reply,) = self.ask([request])
        self._stop_if_broken(request, reply)
        self._spoilt = bool(reply.get("ended")) or reply.keys().isdisjoint(("refused", "unsupported"))
        return reply

    def _after_refusal(self, reply: Message, state: Message) -> None:
        self.traits.refusals.append(reply["refused"])
        before = self.shown
        if reply.get("ended"):
            self.traits.refusal_ends_game = True
            self.notes.credits.add("refusal")  # enough to clear it of blame; the session does not pass it
        else:
            self.look_at(state)
        if self.referee.lost:
            self.referee.lost, self.referee.shown, self._spoilt = "", before, True

    def query(self, request: Message) -> Message:
        """Ask something that leaves the table as it is. The answer is empty if it cannot be asked."""
        if request["op"] not in self.engine.ops or self.is_beyond_recall:
            return {}
        self.ready()
        (reply,) = self.ask([request])
        self.observe(request, reply)
        if "error" in reply:
            self.go_on(reply)
        return reply

    def replay(self, requests: list[Message]) -> Message | None:
        """Start the game again, unjudged. Returns the state that it reaches, or None if it goes otherwise."""
        self._spoilt = True
        self.lookahead.drop()
        return replay(self.engine, requests, self._start)

    def ready(self) -> None:
        """Bring the engine to where the game stands, or stop the case."""
        self.go_on({})
        if not self._spoilt:
            return
        state = None if self.is_beyond_recall else self.replay(self.sent)
        if state is None and "set_deal" not in self.engine.can and not self._start.deals_matched:
            self.traits.repeats_its_deals = False
        if self.is_beyond_recall:
            raise Stop(
                "unsupported", "the engine does not repeat its deals, so a game cannot be taken up again"
            )
        if state is None or mirror.differences(self.shown, state):
            raise Stop("blocked", "the same requests did not bring the engine to the same position")
        self._spoilt = False

    def observe(self, request: Message, reply: Message) -> None:
        # The other ops can be withdrawn without the loss of anything else.
        if "broke" in reply and request["op"] in (*MOVE_OPS, "state") and not request.get("_try"):
            self.breakdowns.record(self._at_stake(request))
        self.referee.observe(request, reply)

    def look_at(self, state: Message) -> None:
        self.observe(STATE, state)
        if "turn" not in state:
            self.go_on(state)
        self.traits.fields.update(state)

    def require(self, op: str) -> None:
        if op not in self.engine.ops:
            raise Stop("unsupported", f"the adapter does not list the op {op}")

    def go_on(self, reply: Message) -> None:
        """Stop the case unless the game can go on after this reply."""
        if "unsupported" in reply:
            raise Stop("unsupported", f"the adapter answered: {reply['unsupported']}")
        if "error" in reply or "skipped" in reply:
            raise Stop("broke", "the engine broke")
        if self.referee.lost:
            raise Stop("unsupported" if "adapter" in self.referee.lost else "blocked", self.referee.lost)

    def _stop_if_broken(self, request: Message, reply: Message) -> None:
        if "error" in reply:
            self.observe(request, reply)
            self.go_on(reply)

    def _at_stake(self, request: Message) -> Sequence[str]:
        return crashes.crash(self.referee, request, {"error": ""}).suspects
