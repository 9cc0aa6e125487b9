"""The table route: real games, with moves sent ahead for as long as the engine keeps to the script."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from spades_conformance.referee import mirror
from spades_conformance.referee.history import GameLog
from spades_conformance.referee.ledger import Notes
from spades_conformance.referee.messages import request_of
from spades_conformance.referee.referee import Referee
from spades_conformance.running.route import Derailed, Stop
from spades_conformance.staging.script import Moves
from spades_conformance.wire.connection import Connection
from spades_conformance.wire.messages import Message
from spades_ref import Card, Move
from spades_ref.hand import PHASE_OF, Hand
from spades_ref.rules.scoring import Standing

_STATE: Message = {"op": "state"}
_ONLY_A_CHOICE = ("scores", "endings", "bids")  # wrong in these, an engine has still kept to the script
_TRIES_FOR_THE_SAME_DEALER = 60


@dataclass
class Habits:
    """What has been learnt of the engine so far in the run."""

    last_game: GameLog | None = None
    tricks_in_doubt: bool = False
    repeats_its_deals: bool = True
    refusal_ends_game: bool = False
    player_repeats: bool = True
    refusals: list[str] = field(default_factory=list)  # the engine's words, in the current case


class Table:
    def __init__(self, engine: Connection, notes: Notes, habits: Habits, careful: bool, watch: bool) -> None:
        self.engine, self.notes, self.habits, self.rules = engine, notes, habits, notes.rules
        self.refuses = "refuse" in engine.can
        self.careful = careful or not self.refuses
        self.watch = watch
        self.referee = Referee(notes, engine.ops, self.refuses, habits.last_game)
        self.referee.tricks_in_doubt = habits.tricks_in_doubt
        self.strayed = False
        self.sent: list[Message] = []  # all that made this game what it is
        self._first_dealer: int | None = None
        self._spoilt = False  # by a move that was only tried
        self._off_script = False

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

    def new_game(self, seed: int, dealer: int | None, start: Standing) -> int:
        request: Message = {"op": "new_game", "seed": seed}
        if "set_dealer" in self.engine.can:
            request["dealer"] = self.rules.after(0, -1) if dealer is None else dealer
        if any(start.scores) or any(start.bags):
            request |= {"scores": list(start.scores), "bags": list(start.bags)}
        self.sent, self._spoilt = [request], False
        (reply,) = self.engine.ask(self.sent)
        self.referee.new_game(request, reply)
        self.habits.last_game = self.referee.log
        self._first_dealer = reply.get("dealer")
        self._go_on(reply)
        return self.referee.dealer

    def deal(self, hands: Sequence[Sequence[Card]] = (), stock: Sequence[Card] = ()) -> Hand:
        if self.referee.over:
            raise Stop("blocked", "the game ended sooner than the case needs")
        self._ready()
        request: Message = {"op": "deal"}
        if stock:
            self._require("draw")
        if hands or stock:
            request |= {"stock": list(stock)} if stock else {"hands": [list(hand) for hand in hands]}
        self._off_script = False
        self._exchange([request, _STATE])
        self.sent.append(request)
        if self.hand is None or self.hand.turn is None:
            raise Stop("blocked", self.referee.lost or "the game ended sooner than the case needs")
        return self.hand

    def play(self, run: Moves) -> None:
        pending = list(run.moves)
        if "look" not in self.engine.ops:
            pending = [move for move in pending if move.kind != "look"]
        for kind in {move.kind for move in pending}:
            self._require(kind)
        while pending:
            self._ready()
            hand = self.hand
            assert hand
            if hand.turn is None:
                raise Stop("blocked", "the hand ended sooner than the case needs")
            if count := self._on_script(hand, pending):
                self._send_ahead(pending[:count], self.watch or run.stated)
                del pending[:count]
            else:
                self._one_move(hand, hand.turn, pending, run.stated)

    def _on_script(self, hand: Hand, pending: list[Move]) -> int:
        """How many of the moves can go ahead without waiting for answers."""
        if self.careful or self._off_script or pending[0].seat != hand.turn or not self._lists(pending[0]):
            return 0
        phase = PHASE_OF[pending[0].kind]
        if phase != hand.phase:
            return 0
        return next(
            (count for count, move in enumerate(pending) if PHASE_OF[move.kind] != phase), len(pending)
        )

    def _send_ahead(self, moves: list[Move], watch: bool) -> None:
        referee = self.referee
        requests = [request_of(move) for move in moves]
        batch = (
            [message for request in requests for message in (request, _STATE)]
            if watch
            else [*requests, _STATE]
        )
        replies = self.engine.ask(batch)
        known = len(self.notes.violations)
        for number, (move, request) in enumerate(zip(moves, requests), 1):
            reply = next(replies)
            if referee.hand is None or move.seat != referee.hand.turn:
                raise Derailed
            if "error" in reply or "skipped" in reply:
                referee.observe(request, reply)
                self._go_on(reply)
            if "unsupported" in reply:
                raise Derailed
            if (("refused" in reply) or (watch and "legal" not in referee.shown)) and not referee.tried(
                move, reply
            ):
                raise Derailed
            referee.follow(move)
            if watch or number == len(moves):
                referee.observe(_STATE, reply := next(replies))
                if "error" in reply or "unsupported" in reply or (referee.lost and number < len(moves)):
                    self._go_on(reply)
        self.sent += requests
        if (
            not watch
            and len(moves) > 1
            and any(
                violation.fact.area not in _ONLY_A_CHOICE
                and not (moves[0].kind != "play" and violation.verdict.involved == ("first-lead",))
                for violation in self.notes.violations[known:]
            )
        ):
            raise Derailed

    def _one_move(self, hand: Hand, seat: int, pending: list[Move], stated: bool) -> None:
        """The seat whose turn the engine says it is makes its next move of the script, or else any legal one."""
        planned = next(
            (move for move in pending if move.seat == seat and PHASE_OF[move.kind] == hand.phase), None
        )
        if planned is None or (stated and planned != pending[0]):
            raise Stop("blocked", "the engine gave the turn to another seat")
        if planned != pending[0]:
            self._off_script = True
        pending.remove(planned)
        for move in self._candidates(hand, planned, stated):
            if self._make(move):
                self._off_script = self._off_script or move != planned
                self.strayed = self.strayed or move != planned
                if hand.phase == "play" and not hand.trick and not self.strayed:
                    self._off_script = len(hand.played) > 1 or bool(pending and pending[0].seat != hand.turn)
                return
        raise Stop("blocked", "the engine allows no move that the case can use")

    def _candidates(self, hand: Hand, planned: Move, stated: bool) -> list[Move]:
        kind, seat, value = planned
        moves = [planned]
        if kind == "play" and not stated:
            suit = self.rules.deck.suit
            moves += [
                Move(kind, seat, card)
                for card in sorted(hand.legal_plays(seat), key=lambda card: suit[card] != suit[value])
            ]
        elif kind == "bid" and not stated:
            moves += [
                Move(kind, seat, bid)
                for bid in sorted(hand.legal_bids(seat), key=lambda bid: abs(bid - value))
            ]
        return [move for move in dict.fromkeys(moves) if self._lists(move) and not hand.refusal(move)]

    def _lists(self, move: Move) -> bool:
        """False only if the engine lists its legal moves, and this is not one."""
        listed = self._listed(move)
        return listed is None or move.value in listed

    def _listed(self, move: Move) -> list[object] | None:
        hand = self.hand
        if hand is None or hand.turn is None or move.kind not in ("bid", "play", "blind_bid"):
            return None
        legal: list[object] | None = self.shown.get("legal_blind" if move.kind == "blind_bid" else "legal")
        return legal if move.seat == hand.turn and PHASE_OF[move.kind] == hand.phase else None

    def _make(self, move: Move) -> bool:
        self._ready()
        request = request_of(move)
        replies = self.engine.ask([request, _STATE])
        reply = next(replies)
        self.referee.observe(request, reply)
        if "refused" in reply:
            return self._after_refusal(reply, next(replies))
        self._go_on(reply)
        self.sent.append(request)
        self.referee.observe(_STATE, reply := next(replies))
        if "error" in reply or "unsupported" in reply:
            self._go_on(reply)
        return True

    def _after_refusal(self, reply: Message, state: Message) -> bool:
        self.habits.refusals.append(reply["refused"])
        before = self.shown
        if reply.get("ended"):
            self.habits.refusal_ends_game = True
        else:
            self.referee.observe(_STATE, state)
            if "error" in state:
                self._go_on(state)
        if self.referee.lost:
            self.referee.lost, self.referee.shown, self._spoilt = "", before, True
        return False

    def allows(self, moves: Sequence[Move], thoroughly: bool) -> dict[Move, bool]:
        """Trying a move that is taken costs a replay, so unless `thoroughly` only a few legal ones are tried."""
        answers = {move: move.value in listed for move in moves if (listed := self._listed(move)) is not None}
        if not self.refuses:
            return answers
        refusals = {move: self.referee.refusal(move) for move in moves if move.kind in self.engine.ops}
        illegal = [
            move for move, clause in refusals.items() if clause and clause not in self.engine.unchecked
        ]
        legal = [move for move, clause in refusals.items() if not clause]
        if not thoroughly:
            illegal = _few(illegal, 3 if self.habits.refusal_ends_game else 6)
            legal = (
                legal[len(self.sent) % len(legal) :][:1] if legal and legal[0] in answers else _few(legal, 14)
            )
        for move in illegal + legal:
            accepted = self.attempt(move, illegal=move in illegal)
            # The engine is wrong about the move if either its list or its answer is.
            if accepted is not None and answers.get(move, move in legal) == (move in legal):
                answers[move] = accepted
        return answers

    def attempt(self, move: Move, illegal: bool) -> bool | None:
        """Put a move to the engine without making it part of the game. None if it cannot be put."""
        if self._spoilt and not self.habits.repeats_its_deals:
            return None
        self._ready()
        request = request_of(move) | {"_try": illegal}
        replies = self.engine.ask([request, _STATE])
        reply, state = replies
        if "unsupported" in reply:
            return None
        if "error" in reply:
            self.referee.observe(request, reply)
            self._go_on(reply)
        if self.referee.tried(move, reply):
            self._spoilt = True
            return True
        return self._after_refusal(reply, state)

    def refuses_a_deal(self) -> bool | None:
        if not self.refuses or "game-over" in self.engine.unchecked:
            return None
        self._ready()
        request = next(request for request in reversed(self.sent) if request["op"] == "deal")
        (reply,) = self.engine.ask([request | {"_try": True}])
        self.referee.observe(request, reply)
        if "error" in reply:
            self._go_on(reply)
        return None if "unsupported" in reply else "refused" in reply

    def view(self, seat: int) -> list[Card] | None:
        reply = self.query({"op": "view", "seat": seat})
        return reply.get("cards") if self.hand and self.hand.turn is not None else None

    def query(self, request: Message) -> Message:
        """Ask something that leaves the table as it is."""
        if request["op"] not in self.engine.ops:
            return {}
        self._ready()
        (reply,) = self.engine.ask([request])
        self.referee.observe(request, reply)
        if "error" in reply:
            self._go_on(reply)
        return reply

    def replay(self, requests: list[Message]) -> Message | None:
        """Start the game again, unjudged. Returns the state that it reaches, or None if it goes otherwise."""
        self._spoilt = True
        start, *rest = requests
        for _ in range(_TRIES_FOR_THE_SAME_DEALER):
            (reply,) = self.engine.ask([start])
            if reply.get("dealer") == self._first_dealer:
                break
        cuts = [place for place, request in enumerate(rest) if request["op"] == "deal" and place]
        state: Message | None = None
        for begin, end in zip([0, *cuts], [*cuts, len(rest)]):
            if state and state["turn"] is not None:
                return None
            *replies, state = self.engine.ask([*rest[begin:end], _STATE])
            if "turn" not in state or any(
                reply.keys() & {"refused", "error", "unsupported"} for reply in replies
            ):
                return None
        return state

    def _ready(self) -> None:
        self._go_on({})
        if self._spoilt:
            state = self.replay(self.sent)
            if state is None or mirror.differences(self.shown, state):
                self.habits.repeats_its_deals = "set_deal" in self.engine.can
                raise Stop("blocked", "the same requests did not bring the engine to the same position")
            self._spoilt = False

    def _exchange(self, requests: list[Message]) -> None:
        for request, reply in zip(requests, self.engine.ask(requests)):
            self.referee.observe(request, reply)
            self._go_on(reply)

    def _require(self, op: str) -> None:
        if op not in self.engine.ops:
            raise Stop("unsupported", f"the adapter does not list the op {op}")

    def _go_on(self, reply: Message) -> None:
        if "unsupported" in reply:
            raise Stop("unsupported", f"the adapter answered: {reply['unsupported']}")
        if "error" in reply or "skipped" in reply:
            raise Stop("broke", "the engine broke")
        if self.referee.lost:
            raise Stop("unsupported" if "adapter" in self.referee.lost else "blocked", self.referee.lost)


def _few(moves: list[Move], count: int) -> list[Move]:
    """Spread evenly from the first to the last."""
    if len(moves) <= count:
        return moves
    return [moves[place * (len(moves) - 1) // (count - 1)] for place in range(count)]
