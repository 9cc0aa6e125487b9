"""The referee at the table. It follows requests and replies with a hand of its own, and takes notes."""

from collections.abc import Collection, Sequence
from typing import Any

from spades_conformance.facts.base import Fact, Mismatch
from spades_conformance.facts.choices import BidChoice, PlayChoice, RedealClaim
from spades_conformance.facts.grounds import Clauses
from spades_conformance.facts.scores import Ended, Past, standing_at
from spades_conformance.protocol.messages import Message
from spades_conformance.referee import course, crashes, mirror
from spades_conformance.referee.history import GameLog, HandLog, Moment, Refusal
from spades_conformance.referee.ledger import Notes
from spades_conformance.referee.messages import MOVE_OPS, move_of, spell_move, try_step
from spades_conformance.referee.scoring import judge_score
from spades_conformance.scenarios.story import step
from spades_ref import Card, Move
from spades_ref.hand import PHASE_OF, Hand
from spades_ref.rules import dealing, ending
from spades_ref.rules.scoring import Standing


class Referee:
    """`lost` says why the rest of a game cannot be judged; the next `new_game` clears it."""

    # Of the hand in play, from its deal.
    hand_log: HandLog
    dealt: tuple[tuple[Card, ...], ...]
    muted: set[str]  # the fields of `state` that were wrong once
    tricks_seen: int  # when the engine last showed whether spades are broken
    broken_seen: bool
    first_turn_offset: int  # of the engine's first bidder from the right one

    def __init__(self, notes: Notes, ops: Collection[str], refuses: bool, log: GameLog | None = None) -> None:
        self.notes, self.rules, self.ops, self.refuses = notes, notes.rules, ops, refuses
        self.log = log
        self.earlier_log: GameLog | None = None
        self.tricks_in_doubt = False  # the engine is known to give some tricks to the wrong seat
        self._start(Past(None, None), 0)
        self.lost = "no game has started"

    def _start(self, past: Past, dealer: int) -> None:
        self.past, self.dealer = past, dealer
        self.hand: Hand | None = None
        self.shown: Message = {}
        self.over = False
        self.lost = ""
        self.trick_winner: int | None = None  # of the last trick, by the engine's account
        self._dealing: Message | None = None
        self._unseen: list[Move] = []  # made since the last state
        self._refused: Move | None = None
        self.unscored = False

    @property
    def standing(self) -> Standing:
        return standing_at(self.rules, self.past)

    @property
    def next_dealer(self) -> int:
        if self.hand is None:
            return self.dealer
        return dealing.next_dealer(self.rules, self.dealer, self.hand.phase == "thrown in")

    def note(self, fact: Fact, doubts: Clauses = ()) -> bool:
        known = len(self.notes.violations)
        right = self.notes.add(fact)
        if len(self.notes.violations) > known and self.log:
            hands = self.log.hands
            moment = Moment(self.log, len(hands), len(hands[-1].moves) if hands else 0, self.earlier_log)
            self.notes.violations[-1] = self.notes.violations[-1]._replace(moment=moment, doubts=doubts)
        return right

    def give_up(self, fact: Fact, doubts: Clauses = ()) -> None:
        self.note(fact, doubts)
        self.lost = f"the game could not go on past a difference in {fact.judge(self.rules).involved[0]}"

    def observe(self, request: Message, reply: Message) -> None:
        op = request["op"]
        if op == "new_game":
            self.new_game(request, reply)
        elif self.lost or "unsupported" in reply or "skipped" in reply:
            return
        elif "error" in reply:
            self.note(crashes.crash(self, request, reply))
            self.lost = "the engine broke"
        elif op == "state":
            self.state(reply)
        elif op in MOVE_OPS:
            move = move_of(request)
            if self.tried(move, reply):
                self.follow(move)
        elif op == "deal":
            self.deal(request, reply)
        elif op == "view" and self.hand and self.hand.turn is not None and "cards" in reply:
            mirror.check_view(self, self.hand, request["seat"], reply["cards"])

    def new_game(self, request: Message, reply: Message) -> None:
        start = Standing.start(self.rules, request.get("scores", ()), request.get("bags", ()))
        dealer: int = (request | reply).get("dealer", -1)
        if self.log:
            self.earlier_log = self.log if self.log.hands else self.log.earlier
            self.log.earlier = None  # or every game of the run would be kept
        self.log = GameLog(request.get("seed", 0), start.scores, start.bags, earlier=self.earlier_log)
        self._start(
            Past(start.scores, start.bags),
            dealer % self.rules.players,
        )
        if "error" in reply:
            self.give_up(crashes.crash(self, request, reply))
        elif "refused" in reply:
            situation = f"A game is started for {self.rules.players} seats and {self.rules.sides} sides."
            self.give_up(Mismatch(("partners",), situation, "a new game", f"refused: {reply['refused']}"))
        elif "unsupported" in reply or "skipped" in reply:
            self.lost = reply.get("unsupported", "the engine broke")

    def deal(self, request: Message, reply: Message) -> None:
        if self.unscored:
            judge_score(self, {})
        after_an_end = self.hand is None and self.earlier_log is not None and self.earlier_log.over
        doubts = ("fresh-start",) * after_an_end
        if self.over or (
            self.past.result and "over" not in self.shown and ending.outcome(self.rules, self.standing).over
        ):
            self._deal_after_the_end(reply)
        elif "refused" not in reply:
            self._dealing = request
        elif self.past.result or (any(self.standing.scores) and "over" in reply["refused"].lower()):
            self.give_up(Ended(self.past, True, None, False), doubts)
        else:
            situation = f"{self.rules.players} hands of {self.rules.tricks} cards are dealt from the deck."
            got = f"refused: {reply['refused']}"
            self.give_up(Mismatch(("deal",), situation, "the deal taken", got), doubts)

    def _deal_after_the_end(self, reply: Message) -> None:
        if "refused" in reply:
            self.notes.credits.add("game-over")
            if not self.over:
                self.note(Ended(self.past, True, None, False))
            self.over = True
            return
        limits = () if self.over else ending.outcome(self.rules, self.standing).clauses[:1]
        situation = (
            f"The game has ended at {' to '.join(map(str, self.standing.scores))}, and another hand is dealt."
        )
        self.give_up(
            Mismatch(
                (*limits, "game-over"), situation, "the deal refused", "the deal taken", (step("finished"),)
            )
        )

    def refusal(self, move: Move) -> str | None:
        if self.over or self.hand is None:
            return "game-over" if self.over else "deal"
        return self.hand.refusal(move)

    def tried(self, move: Move, reply: Message) -> bool:
        """Judge the engine's answer to a move, without making the move. Returns whether it was accepted."""
        accepted = "refused" not in reply
        hand = self.hand
        if accepted and not self.refuses:
            return True
        if (
            hand
            and not self.over
            and move.seat == hand.turn
            and PHASE_OF[move.kind] == hand.phase
            and (
                fact := self._choice(
                    hand, move.kind, (move.value,) * accepted, (move.value,) * (not accepted), False
                )
            )
        ):
            # An engine that still has a played card in the hand may want that one played.
            self.note(fact, ("own-card",) * bool(hand.played and not accepted))
        elif (clause := self.refusal(move)) and not accepted:
            self.notes.credits.add(clause)
        elif clause or not accepted:
            turn = "Nobody" if not hand or hand.turn is None else self.rules.seat_name(hand.turn)
            situation = f"{turn} is to move, and {spell_move(self.rules, move)}."
            suspects = (clause, "refusal") if clause else (MOVE_OPS[move.kind],)
            answers = ("refused", "accepted") if clause else ("accepted", f"refused: {reply['refused']}")
            self.note(Mismatch(suspects, situation, *answers, try_step(move, clause)))
        if not accepted and hand and (clause := self.refusal(move)):
            self.hand_log.refused.append(Refusal(len(self.hand_log.moves), move, clause))
        if not accepted and not self._unseen:
            self._refused = move
        if reply.get("ended"):
            self._refused, self.lost = None, "a refusal ended the game"
        return accepted

    def follow(self, move: Move) -> None:
        """Make a move that the engine accepted, legal or not, if it can be made at all."""
        hand = self.hand
        kind, seat, value = move
        if hand is None or seat != hand.turn or PHASE_OF[kind] != hand.phase:
            self.lost = "the engine took a move out of turn"
        elif (
            value not in hand.held[seat]
            if kind == "play"
            else hand.refusal(move) in ("bid-range", "nil-exchange")
        ):
            self.lost = "the engine took a move that cannot be made"
        else:
            hand.apply(move)
            self._unseen.append(move)
            self._refused = None
            self.unscored = hand.phase == "scored"
            self.hand_log.moves.append(move)

    def follow_plays(self, moves: Sequence[Move]) -> bool:
        """The same, and quicker, for cards that were dealt. False if a seat is out of turn."""
        hand = self.hand
        assert hand
        for _, seat, card in moves:
            if seat != hand.turn or card not in hand.held[seat]:
                return False
            hand.lay(seat, card)
        self._unseen += moves
        self._refused = None
        self.unscored = hand.phase == "scored"
        self.hand_log.moves += moves
        return True

    def _choice(
        self, hand: Hand, kind: str, allowed: tuple[Any, ...], refused: tuple[Any, ...], listed: bool
    ) -> Fact | None:
        seat = hand.turn or 0
        held = tuple(hand.held[seat])
        if kind == "play":
            played = tuple([trick.cards for trick in hand.played])
            flag = hand.broken if "broken" in self.shown else None
            return PlayChoice(seat, allowed, refused, listed, held, tuple(hand.trick), played, flag)
        if kind == "redeal":
            return RedealClaim(seat, held, bool(allowed))
        if kind == "bid" or (kind == "blind_bid" and seat not in hand.looked):
            return BidChoice(
                seat, allowed, refused, listed, held, tuple(hand.auction), hand.standing.scores, kind != "bid"
            )
        return None

    def state(self, shown: Message) -> None:
        if "refused" in shown or "turn" not in shown:
            return
        earlier, self.shown = self.shown, shown
        moves, self._unseen = self._unseen, []
        refused, self._refused = self._refused, None
        if wrong := mirror.wrong_table(self.rules, shown):
            return self.give_up(wrong)
        if refused:
            return mirror.check_unchanged(self, refused, earlier, shown)
        if self._dealing is not None:
            request, self._dealing = self._dealing, None
            course.after_deal(self, request, shown)
        elif not moves or self.hand is None:
            return None
        elif moves[-1].kind == "play":
            course.after_play(self, self.hand, moves, shown)
        else:
            course.after_other(self, self.hand, moves[-1], shown)
        hand = self.hand
        if self.lost or hand is None:
            return None
        if "winner" not in self.muted and (early := mirror.early_winner(self.rules, shown)):
            self.muted.add("winner")
            self.note(early)
        if self.unscored:
            return judge_score(self, shown)
        mirror.check_shown(self, hand, shown, moves)
        if not self.lost and hand.turn is not None:
            self._check_lists(hand, shown)
        return None

    def _check_lists(self, hand: Hand, shown: Message) -> None:
        for field, kind in (("legal", hand.phase), ("legal_blind", "blind_bid")):
            if field in shown and PHASE_OF.get(kind) == hand.phase:
                fact = self._choice(hand, kind, tuple(shown[field]), (), True)
                if fact and not self.note(fact) and fact.judge(self.rules).involved[0] == "own-card":
                    self.lost = "the engine's cards are not the ones that were dealt"

    def adopt_broken(self, broken: bool) -> None:
        if self.hand:
            self.hand.broken = self.broken_seen = broken
