"""One game on the engine under the referee. A move that was only tried is undone by replaying the game."""

from collections.abc import Iterator, Sequence
from typing import cast

from spades_conformance.facts.endings import may_have_been_drawn
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.replies import DONE, Reply, Shown
from spades_conformance.protocol.requests import (
    STATE,
    Request,
    RequestFields,
    deal_request,
    move_request,
    start_fields,
)
from spades_conformance.referee.mismatches import differences
from spades_conformance.referee.notes import Notes
from spades_conformance.referee.referee import Referee
from spades_conformance.referee.stop import Stop
from spades_conformance.runner.lookahead import Lookahead
from spades_conformance.runner.replaying import Start, replay
from spades_conformance.runner.route import SHUNNED, TIE_NOT_SHOWN
from spades_conformance.runner.traits import Breakdowns, Traits
from spades_conformance.scenarios.moves import MOVES
from spades_ref import Card, Move
from spades_ref.hand import PHASE_OF, Hand
from spades_ref.rules import ending
from spades_ref.rules.scoring import Standing

_LISTED_IN = {"bid": "legal", "play": "legal", "blind_bid": "legal_blind"}
_ENDED_TOO_SOON = "the game ended sooner than the case needs"


class RefereedGame:
    """Sends a game's requests to the engine, and shows each reply to the referee."""

    def __init__(self, engine: Connection, notes: Notes, traits: Traits, breakdowns: Breakdowns) -> None:
        self.engine, self.notes, self.traits, self.rules = engine, notes, traits, notes.rules
        self.breakdowns = breakdowns
        self.lookahead = Lookahead(engine, traits)
        self.refuses = "refuse" in engine.can
        self.referee = Referee(notes, engine.ops, self.refuses, traits.last_game, traits.miscounts_tricks)
        self.strayed = False  # it played something other than what the story states
        self.off_script = False  # the rest of this hand's script may no longer fit
        self.sent: list[Request] = []  # all that made this game what it is
        self._start = Start(None, [])
        self._spoilt = False  # the engine is no longer where `sent` leads

    @property
    def hand(self) -> Hand | None:
        return self.referee.hand

    @property
    def standing(self) -> Standing:
        return self.referee.standing

    @property
    def shown(self) -> Shown:
        return self.referee.shown

    @property
    def trick_winner(self) -> int | None:
        return self.referee.trick_winner

    @property
    def is_over(self) -> bool:
        """Whether the engine or the rules hold the game to have ended."""
        standing = self.standing
        return self.referee.over or (standing.hands > 0 and ending.outcome(self.rules, standing).over)

    @property
    def is_beyond_recall(self) -> bool:
        return self._spoilt and not self.traits.repeats_its_deals

    def ask(self, requests: list[Request]) -> Iterator[Reply]:
        replies = self.lookahead.ask(requests)
        if replies is None and requests[0].op != "new_game":
            self._spoilt = True
            self.ready()
        return replies or self.engine.ask(requests)

    def new_game_request(self, seed: int, dealer: int | None, start: Standing) -> Request:
        fields: RequestFields = {"seed": seed}
        if "set_dealer" in self.engine.can:
            fields["dealer"] = self.rules.after(0, -1) if dealer is None else dealer
        return Request.of("new_game", **fields | start_fields(start.scores, start.bags))

    def new_game(self, seed: int, dealer: int | None, start: Standing) -> int:
        """Start a game, and return its dealer, who may not be the one asked for."""
        request = self.new_game_request(seed, dealer, start)
        self.sent, self._spoilt, self.strayed = [request], False, False
        (reply,) = self.ask([request])
        self.referee.observe(request, reply)
        self.traits.last_game = self.referee.log
        self._start = Start(reply.shown.get("dealer"), [])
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
        """Return whether the engine lists the move as legal; None if it shows no list that could hold it."""
        hand, legal = self.hand, cast("list[object] | None", self.shown.get(_LISTED_IN.get(move.kind, "")))
        if hand is None or legal is None or (move.seat, PHASE_OF[move.kind]) != (hand.turn, hand.phase):
            return None
        return move.value in legal

    def make(self, move: Move) -> bool:
        """Make one move and look at the table. False if it is refused."""
        self.ready()
        request = move_request(move)
        if self.breakdowns.shunned and not self.breakdowns.shunned.isdisjoint(self.referee.at_stake(request)):
            raise Stop("blocked", SHUNNED)
        reply, state = self.ask([request, STATE])
        self.observe(request, reply)
        if reply.status == "refused":
            self._after_refusal(reply, state)
            return False
        self.go_on(reply)
        self.sent.append(request)
        self.look_at(state)
        return True

    def attempt(self, move: Move, illegal: bool) -> bool | None:
        """Try a move that is no part of the game. Returns whether it is taken, or None if unasked."""
        if self.is_beyond_recall:
            return None
        self.ready()
        request = move_request(move, illegal)
        reply, state = self.ask([request, STATE])
        if reply.status == "unsupported":
            return None
        self._stop_if_broken(request, reply)
        accepted = self.referee.tried(move, reply)
        if accepted:
            self._spoilt = True
        else:
            self._after_refusal(reply, state)
            # A plain bid implies a look, which an engine may grant before it turns the bid down.
            self._spoilt |= move.kind == "bid" and bool(self.hand and self.hand.legal_blind_bids(move.seat))
        return accepted

    def attempt_deal(self) -> Reply:
        """Try a deal that is no part of the game, and return the reply, unjudged."""
        self.ready()
        request = next(request for request in reversed(self.sent) if request.op == "deal")._replace(
            is_illegal=True
        )
        (reply,) = self.ask([request])
        self._stop_if_broken(request, reply)
        self._spoilt = reply.ended or reply.status == "done"
        return reply

    def _after_refusal(self, reply: Reply, state: Reply) -> None:
        before = self.shown
        if reply.ended:
            self.traits.refusal_ends_game = True
            self.notes.credits.add("refusal")  # enough to clear it of blame; the session does not pass it
        else:
            self.look_at(state)
        if self.referee.stop:
            self.referee.resume(before)
            self._spoilt = True

    def query(self, request: Request) -> Shown:
        """Ask something that leaves the table as it is. The answer is empty if it cannot be asked."""
        if request.op not in self.engine.ops or self.is_beyond_recall:
            return {}
        self.ready()
        (reply,) = self.ask([request])
        self.observe(request, reply)
        if reply.status == "error":
            self.go_on(reply)
        return reply.shown

    def replay(self, requests: list[Request]) -> Shown | None:
        """Start the game again, unjudged. Returns the state that it reaches, or None if it goes otherwise."""
        self.leave()
        return replay(self.engine, requests, self._start)

    def leave(self) -> None:
        """Free the engine for other games. This one is replayed if it is wanted again."""
        self._spoilt = True
        self.lookahead.drop()

    def ready(self) -> None:
        """Bring the engine to where the game stands, or stop the case."""
        self.go_on()
        if not self._spoilt:
            return
        state = None if self.is_beyond_recall else self.replay(self.sent)
        if state is None and "set_deal" not in self.engine.can and not self._start.deals_matched:
            self.traits.repeats_its_deals = False
        if self.is_beyond_recall:
            raise Stop(
                "unsupported", "the engine does not repeat its deals, so a game cannot be taken up again"
            )
        if state is None or differences(self.shown, state):
            raise Stop("blocked", "the same requests did not bring the engine to the same position")
        self._spoilt = False

    def observe(self, request: Request, reply: Reply) -> None:
        # The other ops can be withdrawn without the loss of anything else.
        if reply.breakdown and request.op in (*MOVES, "state") and not request.is_illegal:
            self.breakdowns.record(self.referee.at_stake(request))
        self.referee.observe(request, reply)

    def look_at(self, state: Reply) -> None:
        self.observe(STATE, state)
        if state.status != "done":
            self.go_on(state)
        self.traits.fields.update(state.shown)

    def require(self, op: str) -> None:
        if op not in self.engine.ops:
            raise Stop("unsupported", f"the adapter does not list the op {op}")

    def go_on(self, reply: Reply = DONE) -> None:
        """Raise Stop unless the game can go on after this reply."""
        if reply.status == "unsupported":
            raise Stop("unsupported", f"the adapter answered: {reply.reason}")
        if reply.status in ("error", "skipped"):
            raise Stop("broke", "the engine broke")
        if stop := self.referee.stop:
            raise Stop(stop.status, stop.reason)

    def _stop_if_broken(self, request: Request, reply: Reply) -> None:
        if reply.status == "error":
            self.observe(request, reply)
            self.go_on(reply)
