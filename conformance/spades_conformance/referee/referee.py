"""The referee at the table. It follows requests and replies with a hand of its own, and takes notes."""

from collections.abc import Collection
from typing import Any

from spades_conformance.referee import mirror
from spades_conformance.referee.choices import BidChoice, PlayChoice, RedealClaim
from spades_conformance.referee.facts import Fact, Mismatch, spell_cards
from spades_conformance.referee.history import GameLog, HandLog, Moment
from spades_conformance.referee.ledger import Notes
from spades_conformance.referee.messages import MOVE_OPS, move_of, spell_move, try_step
from spades_conformance.referee.scores import Ended, Past, facts_of_hand, standing_at
from spades_conformance.referee.turns import Breaking, NextDealer, NextPlayer, Opening, TrickWon
from spades_conformance.scenarios.story import step
from spades_conformance.wire.messages import Message
from spades_ref import HandResult, Move
from spades_ref.hand import PHASE_OF, Hand
from spades_ref.rules import dealing, ending, grounds
from spades_ref.rules.scoring import Standing


class Referee:
    """`lost` says why the rest of a game cannot be judged; the next `new_game` clears it."""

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
        self._unscored = False

    @property
    def standing(self) -> Standing:
        return standing_at(self.rules, self.past)

    @property
    def next_dealer(self) -> int:
        if self.hand is None:
            return self.dealer
        return dealing.next_dealer(self.rules, self.dealer, self.hand.phase == "thrown in")

    def note(self, fact: Fact) -> bool:
        known = len(self.notes.violations)
        right = self.notes.add(fact)
        if len(self.notes.violations) > known and self.log:
            hands = self.log.hands
            moment = Moment(self.log, len(hands), len(hands[-1].moves) if hands else 0, self.earlier_log)
            self.notes.violations[-1] = self.notes.violations[-1]._replace(moment=moment)
        return right

    def give_up(self, fact: Fact) -> None:
        self.note(fact)
        self.lost = f"the game could not go on past a difference in {fact.judge(self.rules).involved[0]}"

    def observe(self, request: Message, reply: Message) -> None:
        op = request["op"]
        if op == "new_game":
            self.new_game(request, reply)
        elif self.lost or "unsupported" in reply or "skipped" in reply:
            return
        elif "error" in reply:
            self.note(mirror.crash(self, request, reply))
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
        if self.log and self.log.hands:
            self.earlier_log = self.log
        self.log = GameLog(request.get("seed", 0), start.scores, start.bags)
        self._start(
            Past(start.scores, start.bags),
            dealer % self.rules.players,
        )
        if "error" in reply:
            self.give_up(mirror.crash(self, request, reply))
        elif "refused" in reply:
            situation = f"A game is started for {self.rules.players} seats and {self.rules.sides} sides."
            self.give_up(Mismatch(("partners",), situation, "a new game", f"refused: {reply['refused']}"))
        elif "unsupported" in reply or "skipped" in reply:
            self.lost = reply.get("unsupported", "the engine broke")

    def deal(self, request: Message, reply: Message) -> None:
        if self._unscored:
            self._score({})
        if self.over or (
            self.past.result and "over" not in self.shown and ending.outcome(self.rules, self.standing).over
        ):
            self._deal_after_the_end(reply)
        elif "refused" not in reply:
            self._dealing = request
        elif self.past.result or (any(self.standing.scores) and "over" in reply["refused"].lower()):
            self.give_up(Ended(self.past, True, None, False))
        else:
            situation = f"{self.rules.players} hands of {self.rules.tricks} cards are dealt from the deck."
            self.give_up(Mismatch(("deal",), situation, "the deal taken", f"refused: {reply['refused']}"))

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
            self.note(fact)
        elif (clause := self.refusal(move)) and not accepted:
            self.notes.credits.add(clause)
        elif clause or not accepted:
            turn = "Nobody" if not hand or hand.turn is None else self.rules.seat_name(hand.turn)
            situation = f"{turn} is to move, and {spell_move(self.rules, move)}."
            suspects = (clause, "refusal") if clause else (MOVE_OPS[move.kind],)
            answers = ("refused", "accepted") if clause else ("accepted", f"refused: {reply['refused']}")
            self.note(Mismatch(suspects, situation, *answers, try_step(move, clause)))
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
            self._unscored = hand.phase == "scored"
            self._hand_log.moves.append(move)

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
            self._after_deal(self._dealing, shown)
        elif not moves or self.hand is None:
            return None
        elif moves[-1].kind == "play":
            self._after_play(self.hand, moves, shown)
        else:
            self._after_other(self.hand, moves[-1], shown)
        hand = self.hand
        if self.lost or hand is None:
            return None
        if self._unscored:
            return self._score(shown)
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

    def _after_deal(self, request: Message, shown: Message) -> None:
        rules, last = self.rules, self.hand
        self._dealing = None
        stock = request.get("stock") or (shown.get("stock") if "hands" not in request else None) or ()
        hands = () if stock else request.get("hands") or shown.get("hands")
        if hands is None:
            self.lost = "the engine does not show the hands that it deals"
            return
        if not (dealing.is_proper_stock(rules, stock) if stock else dealing.is_proper_deal(rules, hands)):
            got = " / ".join(spell_cards(cards) for cards in hands or [stock])
            expected = f"{rules.players} hands of {rules.tricks} cards, each card once from the deck"
            return self.give_up(
                Mismatch(("deal",), "The engine shuffles and deals.", expected, got, (step("whole_deal"),))
            )
        if last is None:
            self.past = mirror.check_start(self, shown)
        expected_dealer = self.next_dealer
        first = Hand(rules, expected_dealer, self.standing, hands, stock)
        dealer = shown.get("dealer", expected_dealer) % rules.players
        inferred = (
            last is not None
            and "dealer" not in shown
            and shown["turn"] is not None
            and first.turn is not None
        )
        if inferred and first.phase != "play":
            dealer = (
                expected_dealer + shown["turn"] - (first.turn or 0) - self._first_turn_offset
            ) % rules.players
        self.hand = hand = (
            first if dealer == expected_dealer else Hand(rules, dealer, self.standing, hands, stock)
        )
        self._hand_log = HandLog(dealer, tuple(map(tuple, hands)), tuple(stock), self.standing[:2])
        self._dealt = self._hand_log.hands
        self.muted: set[str] = set()
        self._tricks_seen = 0
        self._broken_seen = False
        if self.log:
            self.log.hands.append(self._hand_log)
        if last is not None:
            self.note(NextDealer(self.dealer, last.phase == "thrown in", dealer, "dealer" in shown))
        self.dealer = dealer
        self._first_turn_offset: int = (shown["turn"] or 0) - (hand.turn or 0)
        if "hands" not in request and "stock" not in request:
            self.notes.credits.add("deal")
        self._after_other(hand, None, shown)

    def _after_other(self, hand: Hand, move: Move | None, shown: Message) -> None:
        turn, phase = shown["turn"], mirror.phase_of(shown)
        if hand.phase == "draw" or (move and move.kind == "redeal"):
            if turn == hand.turn:
                return
            clause = "draw" if hand.phase == "draw" else "redeal"
            return self.give_up(mirror.wrong_turn(self.rules, (clause,), move, hand.turn, turn))
        if hand.phase == "pass" and "pass" not in self.ops:
            self.lost = "the adapter does not list the op pass"
            return None
        if not self._dealt or hand.phase == "play":
            self._dealt = tuple(map(tuple, hand.held))
        passes = sum(made.kind == "pass" for made in self._hand_log.moves)
        first_hand = not hand.standing.hands
        opening = Opening(
            hand.dealer,
            first_hand,
            self._dealt,
            tuple(hand.auction),
            passes,
            turn,
            phase,
            shown.get("passing"),
        )
        if self.note(opening):
            return None
        same_phase = turn is not None and phase in (None, hand.phase)
        if same_phase and (hand.phase == "play" or (hand.phase == "bid" and hand.bids[turn] is None)):
            hand.turn = turn
        else:
            self.lost = (
                f"the game could not go on past a difference in {opening.judge(self.rules).involved[0]}"
            )
        return None

    def _after_play(self, hand: Hand, moves: list[Move], shown: Message) -> None:
        turn = shown["turn"]
        if (turn is None) != (hand.turn is None):
            situation = f"{len(hand.played)} of the {self.rules.tricks} tricks are finished."
            expected, got = ("the hand goes on", "the hand is over")[:: 1 if turn is None else -1]
            then = (step("hand_goes_on"),) * (turn is None)
            return self.give_up(Mismatch(("thirteen-tricks",), situation, expected, got, then))
        if not hand.trick:
            self._after_trick(hand, shown)
        elif not self.note(NextPlayer(moves[-1].seat, turn)):
            hand.turn = turn
            if turn in hand.trick_seats:
                self.lost = "the game could not go on past a difference in turn-order"
        return None

    def _after_trick(self, hand: Hand, shown: Message) -> None:
        rules, trick, turn = self.rules, hand.played[-1], shown["turn"]
        self.trick_winner = turn
        if "tricks" in shown and "tricks" not in self.muted:
            hand.tricks[trick.winner] -= 1
            gains = [now - before for now, before in zip(shown["tricks"], hand.tricks)]
            hand.tricks[trick.winner] += 1
            if sorted(gains) == [0] * (rules.players - 1) + [1]:
                self.trick_winner = gains.index(1)
                self.note(TrickWon(trick.seats, trick.cards, self.trick_winner, True))
            else:
                suspects = (*grounds.trick_grounds(rules, trick.cards), "thirteen-tricks")
                situation = f"Trick {len(hand.played)} is {spell_cards(trick.cards)}."
                then = (step("tricks_won", tuple(hand.tricks)),)
                self.note(
                    Mismatch(suspects, situation, f"tricks won {hand.tricks}", str(shown["tricks"]), then)
                )
                self.trick_winner = trick.winner
            hand.tricks[:] = shown["tricks"]
            if turn == self.trick_winner:
                self.notes.credits.add("winner-leads")
            elif turn not in (None, trick.winner):
                self.note(mirror.wrong_turn(rules, ("winner-leads",), None, trick.winner, turn, trick.cards))
        elif turn is not None and not self.note(TrickWon(trick.seats, trick.cards, turn, False)):
            self.muted.add("score")
        if turn is not None:
            hand.turn = turn
            if "broken" in shown:
                since = tuple([past.cards for past in hand.played[self._tricks_seen :]])
                self.note(Breaking(self._broken_seen, trick.seats[0], since, shown["broken"]))
                hand.broken = self._broken_seen = shown["broken"]
                self._tricks_seen = len(hand.played)

    def adopt_broken(self, broken: bool) -> None:
        if self.hand:
            self.hand.broken = self._broken_seen = broken

    def _score(self, shown: Message) -> None:
        assert self.hand
        self._unscored = False
        self._hand_log.result = self.hand.result
        self.notes.credits.update(("thirteen-tricks", "deal"))
        scores, bags = (tuple(shown[field]) if field in shown else None for field in ("scores", "bags"))
        before, self.past = self.past, Past(scores, bags, self.hand.result, self.past)
        facts = facts_of_hand(self.past, shown.get("over"), shown.get("winner"), "winner" in shown)
        ended = facts.pop() if facts and isinstance(facts[-1], Ended) else None
        in_doubt = "score" in self.muted or (self.tricks_in_doubt and "tricks" not in shown)
        if (
            in_doubt
            and not all(fact.judge(self.rules).ok for fact in facts)
            and ("score" in self.muted or self._another_last_trick_explains(before))
        ):
            self.lost = "the engine's count of the tricks is in doubt"
            return
        right = sum(map(self.note, facts)) == len(facts)
        counts_sets = self.rules["end.sets"] or self.rules["end.sets_in_a_row"] or self.rules["boston.wins"]
        if ended and (right or not counts_sets) and not self.note(ended):
            self.lost = "the engine and the rules differ on whether the game is over"
        if not right and (counts_sets or (bags is None and self.rules["bags.limit"])):
            self.lost = "after a wrong score, the engine's bags and sets are not known"
        self.over = isinstance(ended, Ended) and ended.over

    def _another_last_trick_explains(self, before: Past) -> bool:
        assert self.hand
        for seat in range(self.rules.players):
            tricks = list(self.hand.tricks)
            tricks[self.hand.played[-1].winner] -= 1
            tricks[seat] += 1
            other = Past(
                self.past.scores, self.past.bags, HandResult(tuple(self.hand.auction), tuple(tricks)), before
            )
            if all(fact.judge(self.rules).ok for fact in facts_of_hand(other, None, None, False)):
                return True
        return False
