"""The referee at the table. It is told each request and reply, and takes notes of what they show."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import NoReturn

from spades_conformance.facts import grounds
from spades_conformance.facts.base import Fact, Mismatch
from spades_conformance.facts.endings import Ended, ending_in
from spades_conformance.facts.grounds import Clauses
from spades_conformance.facts.inspections import Inspection
from spades_conformance.facts.past import Past, past_after, standing_at
from spades_conformance.facts.scores import SideScored, scores_in
from spades_conformance.facts.turns import NextDealer
from spades_conformance.protocol.replies import Reply, Shown
from spades_conformance.protocol.requests import Request, RequestFields
from spades_conformance.referee.crashes import crash, story_of_deal
from spades_conformance.referee.hand_referee import HandReferee
from spades_conformance.referee.history import GameLog
from spades_conformance.referee.inspector import Inspector
from spades_conformance.referee.mismatches import (
    changed_by_refusal,
    dealt_after_the_end,
    dealt_in,
    still_over,
    wrong_deal,
    wrong_first_dealer,
    wrong_start,
    wrong_table,
)
from spades_conformance.referee.notes import Notes
from spades_conformance.referee.stop import Stop, blocked_by
from spades_conformance.scenarios.moves import MOVES, spell_move, try_steps
from spades_conformance.scenarios.story import Step
from spades_ref import HandResult, Move, Ruleset
from spades_ref.hand import Hand
from spades_ref.rules import dealing, ending
from spades_ref.rules.scoring import Standing


class Referee:
    """Follows games from one deal to the next, and leaves each hand to a `HandReferee`.

    Its attributes are for reading. While `stop` is set the game cannot be judged, until the next `new_game`.
    """

    def __init__(
        self,
        notes: Notes,
        ops: Collection[str],
        refuses: bool,
        last_game: GameLog | None = None,
        miscounts_tricks: bool = False,
    ) -> None:
        self.notes, self.rules = notes, notes.rules
        self.log = last_game or GameLog(0, (), ())
        self._ops, self._refuses, self._miscounts_tricks = ops, refuses, miscounts_tricks
        self._start(Past(None, None), 0)
        self.stop: Stop | None = Stop("blocked", "no game has started")

    def _start(self, past: Past, dealer: int) -> None:
        self.past, self.dealer, self.over, self.stop = past, dealer, False, None
        self.shown: Shown = {}  # by the last `state`
        self.hand: Hand | None = None
        self._of_hand: HandReferee | None = None
        self._dealing: tuple[Request, Reply] | None = None  # a deal whose state is still to come
        self._refused: Move | None = None  # the same, of a refused move
        self._is_scored = False

    @property
    def standing(self) -> Standing:
        return standing_at(self.rules, self.past)

    @property
    def next_dealer(self) -> int:
        if self.hand is None:
            return self.dealer
        return dealing.next_dealer(self.rules, self.dealer, self.hand.phase == "thrown in")

    @property
    def trick_winner(self) -> int | None:
        return self._of_hand.trick_winner if self._of_hand else None

    @property
    def keeps_score(self) -> bool:
        """Whether the engine is seen to keep score. If not, a deal that it takes says nothing of the game."""
        return bool(self.past.scores) or "over" in self.shown or self.over

    def refusal(self, move: Move) -> str | None:
        """Return the clause that refuses the move now, or None if it is legal."""
        if self.over or self.hand is None:
            return "game-over" if self.over else "deal"
        return self.hand.refusal(move)

    def is_needless(self, move: Move) -> bool:
        """Return whether the move is a look with no blind bid to decline, which an engine may refuse."""
        if move.kind != "look" or self.hand is None:
            return False
        return not (self.hand.legal_blind_bids(move.seat) and self.shown.get("legal_blind", True))

    def at_stake(self, request: Request) -> Clauses:
        """Return the clauses that the engine would have to apply to answer the request."""
        return crash(self.rules, self.past, self.hand, self.over, request, Reply("error")).suspects

    def note(self, fact: Fact, doubts: Clauses = ()) -> bool:
        """Judge a fact of the game as it now stands, and return whether it is right."""
        return self.notes.add(fact, self.log, doubts)

    def inspecting_a_choice(self) -> AbstractContextManager[None]:
        """Return a context in which the computer player's choice for the seat in turn is judged."""
        return self.notes.inspecting(self._inspector.of_choice())

    def observe(self, request: Request, reply: Reply) -> None:
        """Judge one exchange, and go on from what the engine did."""
        op = request.op
        try:
            if op == "new_game":
                self._new_game(request, reply)
            elif self.stop or reply.status in ("unsupported", "skipped"):
                return
            elif reply.status == "error":
                self._note_crash(request, reply)
                raise Stop("blocked", "the engine broke")
            elif op == "state" and reply.status == "done":
                self._state(reply.shown)
            elif op in MOVES and self.tried(request.move, reply):
                self.follow(request.move)
            elif op == "deal":
                self._deal(request, reply)
            elif op == "view" and self._of_hand:
                with self.notes.inspecting(self._inspector.of_view(request)):
                    self._of_hand.see_view(request.fields["seat"], reply.shown.get("cards", ()))
        except Stop as stop:
            self.stop = stop

    def tried(self, move: Move, reply: Reply) -> bool:
        """Judge the engine's answer to a move, without making the move. Returns whether it was accepted."""
        accepted, of_hand = reply.status != "refused", self._of_hand
        if accepted and not self._refuses:
            return True
        clause = self.refusal(move)
        with self.notes.inspecting(
            self._inspector.of_attempt("illegal move", move, clause) if clause else None
        ):
            self._judge_answer(move, clause, reply)
        if not accepted and of_hand and clause:
            of_hand.log_refusal(move, clause)
        if reply.ended:
            self._refused, self.stop = None, Stop("blocked", "a refusal ended the game")
        elif not accepted and not (of_hand and of_hand.last_unseen):
            self._refused = move
        return accepted

    def _judge_answer(self, move: Move, clause: str | None, reply: Reply) -> None:
        """Judge whether the engine was right to take or refuse a move, which `clause` forbids."""
        accepted, of_hand, hand = reply.status != "refused", self._of_hand, self.hand
        if accepted and of_hand and of_hand.has_refused(move) and clause:
            tries = try_steps(move, clause) * 2
            situation = f"{spell_move(self.rules, move)}, is refused, and does so again."
            self.note(
                Mismatch((clause,), situation, "refused again", "accepted", tries, also_broken=("refusal",))
            )
        elif hand and of_hand and not self.over and (fact := of_hand.choice(move, accepted)):
            self.note(fact, of_hand.card_doubts)
        elif clause and not accepted:
            self.notes.credits.add(clause)
        elif clause or not (accepted or self.is_needless(move)):
            turn = "Nobody" if not hand or hand.turn is None else self.rules.seat_name(hand.turn)
            has_looked = move.kind == "blind_bid" and hand is not None and move.seat in hand.looked
            situation = f"{turn} is to move, and {spell_move(self.rules, move)}."
            suspects = (clause, "refusal") if clause else (MOVES[move.kind].clause,)
            answers = ("refused", "accepted") if clause else ("accepted", f"refused: {reply.reason}")
            caveat = "The seat has already looked at its cards." * has_looked
            self.note(Mismatch(suspects, situation, *answers, try_steps(move, clause), caveat=caveat))

    def follow(self, move: Move) -> None:
        """Make a move that the engine accepted, without judging it."""
        self._refused = None
        try:
            if self._of_hand is None:
                raise Stop("blocked", "the engine took a move out of turn")
            self._of_hand.follow(move)
        except Stop as stop:
            self.stop = stop

    def follow_plays(self, moves: Sequence[Move]) -> bool:
        """Play cards that the engine accepted, more quickly than `follow`. Returns False if one cannot be."""
        self._refused = None
        return self._of_hand is not None and self._of_hand.follow_plays(moves)

    def resume(self, shown: Shown) -> None:
        """Go on from the state before a refusal that spoilt the game, which is to be replayed to there."""
        self.stop, self.shown = None, shown

    @property
    def _inspector(self) -> Inspector:
        return Inspector(self.past, self.log.seed, self.hand, self._of_hand.unjudged if self._of_hand else ())

    def _note_crash(self, request: Request, reply: Reply) -> None:
        fact = crash(self.rules, self.past, self.hand, self.over, request, reply)
        cause = self._dealing[0] if self._dealing and request.op == "state" else request
        with self.notes.inspecting(self._inspection_missed(cause)):
            self.note(replace(fact, whole=story_of_deal(self.rules, cause)) if cause.op == "deal" else fact)

    def _inspection_missed(self, request: Request) -> Inspection | None:
        """Return the inspection that an answer to the request would have had."""
        if request.op in MOVES:
            return self._inspector.of_unanswered(request.move, self.refusal(request.move))
        if request.op == "deal":
            return self._inspector.of_deal(request, self.next_dealer)
        if request.op == "state" and self._of_hand and (last := self._of_hand.last_unseen):
            return self._inspector.of_move(last)
        if request.op == "choose":
            return self._inspector.of_choice()
        return self._inspector.of_view(request) if request.op == "view" else None

    def _give_up(self, fact: Fact, doubts: Clauses = ()) -> NoReturn:
        self.note(fact, doubts)
        raise blocked_by(fact, self.rules)

    def _new_game(self, request: Request, reply: Reply) -> None:
        rules, fields = self.rules, request.fields
        start = Standing.start(rules, fields.get("scores", ()), fields.get("bags", ()))
        earlier = self.log if self.log.hands else self.log.earlier
        self.log.earlier = None  # or every game of the run would be kept
        self.log = GameLog(fields.get("seed", 0), start.scores, start.bags, earlier=earlier)
        self._start(
            Past(start.scores, start.bags),
            reply.shown.get("dealer", fields.get("dealer", -1)) % rules.players,
        )
        if reply.status == "error":
            self._give_up(crash(rules, self.past, None, False, request, reply))
        if reply.status == "refused":
            situation = f"A game is started for {rules.players} seats and {rules.sides} sides."
            self._give_up(Mismatch(("partners",), situation, "a new game", f"refused: {reply.reason}"))
        if reply.status != "done":
            raise Stop("blocked", reply.reason or "the engine broke")

    def _deal(self, request: Request, reply: Reply) -> None:
        self._score({})
        is_refused = reply.status == "refused"
        right = ending.outcome(self.rules, self.standing)
        if self.over or (self.past.result and "over" not in self.shown and right.over):
            if not is_refused and not self.over:
                if not self.keeps_score:
                    why = "the adapter shows neither the scores nor whether a game is over"
                    raise Stop("unsupported", why)
                self._give_up(Ended(self.past, False, None, False))
            with self.notes.inspecting(self._inspector.of_late_deal()):
                if not is_refused:
                    self._give_up(dealt_after_the_end(self.standing))
            self.notes.credits.add("game-over")
            if not self.over:
                self.note(Ended(self.past, True, None, False))
            self.over = True
        elif is_refused and self.past.result:
            self._give_up(Ended(self.past, True, None, False))
        else:
            # This is its only sign that the game goes on.
            if self.past.result and self.keeps_score and "over" not in self.shown:
                self.note(Ended(self.past, False, None, False))
            self._dealing = (request, reply)

    def _refused_deal(self, reply: Reply, shown: Shown) -> NoReturn:
        """Judge a game that took no deal. An engine that has taken others holds it to be over already."""
        rules, earlier = self.rules, self.log.earlier
        doubts = ("fresh-start",) * bool(self.hand is None and earlier and earlier.over)
        self.notes.took_no_deal = self.hand is None and earlier is not None
        if doubts and not any(self.standing.scores):
            self._give_up(still_over())
        if any(self.standing.scores) and shown.get("over", earlier is not None):
            self._give_up(Ended(self.past, True, None, False), doubts)
        situation = f"{rules.players} hands of {rules.tricks} cards are dealt from the deck."
        self._give_up(Mismatch(("deal",), situation, "the deal taken", f"refused: {reply.reason}"), doubts)

    def _state(self, shown: Shown) -> None:
        earlier, self.shown = self.shown, shown
        refused, self._refused = self._refused, None
        dealt, self._dealing = self._dealing, None
        if dealt and dealt[1].status == "refused":
            self._refused_deal(dealt[1], shown)
        if wrong := wrong_table(self.rules, shown):
            self._give_up(wrong)
        if refused:
            clause = self.refusal(refused)
            with self.notes.inspecting(self._inspector.of_attempt("refusal", refused, clause)):
                if wrong := changed_by_refusal(self.rules, refused, clause, earlier, shown):
                    self._give_up(wrong)
            self.notes.credits.add("refusal")
        elif dealt:
            with self.notes.inspecting(self._inspector.of_deal(dealt[0], self.next_dealer)):
                self._begin_hand(dealt[0].fields, shown).see(shown)
        elif self._of_hand and (last := self._of_hand.last_unseen):
            with self.notes.inspecting(self._inspector.of_move(last)):
                self._of_hand.see(shown)
            self._score(shown)

    def _begin_hand(self, given: RequestFields, shown: Shown) -> HandReferee:
        rules, last = self.rules, self._of_hand
        stock = given.get("stock") or (() if "hands" in given else shown.get("stock", ()))
        hands = () if stock else given.get("hands") or dealt_in(rules, shown)
        if not stock and not hands and "hands" not in shown:
            raise Stop("blocked", "the engine does not show the hands that it deals")
        if wrong := wrong_deal(rules, hands, stock):
            whole = (Step("seed", number=self.log.seed), Step("dealt"), *wrong.then)
            self._give_up(wrong if last else replace(wrong, whole=whole))
        if last is None:
            self._adopt_start(shown)
        hand = Hand(rules, self.next_dealer, self.standing, hands, stock)
        dealer, turn = shown.get("dealer", hand.dealer), shown["turn"]
        by_cards = hand.turn_follows_cards()
        if last and "dealer" not in shown and turn is not None and hand.turn is not None and not by_cards:
            dealer += turn - hand.turn - last.first_turn_offset
        is_other = dealer % rules.players != hand.dealer
        if is_other:
            hand = Hand(rules, dealer % rules.players, self.standing, hands, stock)
        # A dealer that is only worked out from the first bidder may not be the one that the lead goes by.
        doubts = ("dealer-rotates",) * (is_other and "dealer" not in shown)
        self.hand, self._is_scored = hand, False
        self._of_hand = HandReferee(self.notes, self.log, self._ops, hand, turn, doubts)
        if last:
            self.note(NextDealer(self.dealer, last.hand.phase == "thrown in", hand.dealer, "dealer" in shown))
        elif hand.dealer != self.dealer:
            self.note(wrong_first_dealer(rules, self.dealer, hand.dealer))
        self.dealer = hand.dealer
        if not given:
            self.notes.credits.add("deal")
        return self._of_hand

    def _adopt_start(self, shown: Shown) -> None:
        start = self.standing
        bags = shown.get("bags", start.bags) if self.rules["bags.limit"] else start.bags
        self.past = Past(tuple(shown.get("scores", start.scores)), tuple(bags))
        if wrong := wrong_start(self.rules, start, self.past):
            self.note(wrong)

    def _score(self, shown: Shown) -> None:
        """Judge the scores and the end of the game, if the hand has just been finished."""
        rules, of_hand = self.rules, self._of_hand
        if of_hand is None or of_hand.hand.phase != "scored" or self._is_scored:
            return
        self._is_scored, last = True, of_hand.hand.played[-1]
        self.notes.credits.update(("thirteen-tricks", "deal"))

        def wrongness(result: HandResult) -> int:
            return sum(fact.error(rules) != 0 for fact in scores_in(past_after(self.past, result, shown)))

        self.past = past_after(self.past, of_hand.finish(wrongness), shown)
        scores, ended = scores_in(self.past), ending_in(self.past, shown)
        right = all(fact.judge(rules).ok for fact in scores)
        assumed = [replace(fact, last_taker=last.winner) for fact in scores] if "tricks" not in shown else []
        by_last_trick = not right and bool(assumed) and _last_trick_explains(rules, assumed)
        # A score that could not have been held wrong is no evidence when it is right, either.
        if of_hand.has_lost_count or (self._miscounts_tricks and by_last_trick):
            self.notes.dropped = True
            raise Stop("blocked", "the engine's count of the tricks is in doubt")
        doubts = ("thirteen-tricks", *grounds.trick_grounds(rules, last.cards)) * by_last_trick
        for fact in assumed if assumed and self._miscounts_tricks else scores:
            self.note(fact, (*of_hand.doubts, *doubts))
        self.over = self.log.over = ended is not None and ended.over
        counts_sets = ending.turns_on_contracts(rules)
        ends_rightly = ended is None or (counts_sets and not right) or self.note(ended)
        if not right and (counts_sets or (self.past.bags is None and rules["bags.limit"])):
            raise Stop("blocked", "after a wrong score, the engine's bags and sets are not known")
        if not ends_rightly:
            raise Stop("blocked", "the engine and the rules differ on whether the game is over")


def _last_trick_explains(rules: Ruleset, scores: Sequence[SideScored]) -> bool:
    """Return whether the scores are right if the last trick went elsewhere, which no later lead shows."""
    ways = zip(*(fact.with_each_last_taker() for fact in scores))
    return any(all(fact.judge(rules).ok for fact in way) for way in ways)
