"""One hand of a story as a script: a deal, then runs of legal moves with the story's questions between."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain, starmap
from random import Random
from typing import NamedTuple

from spades_conformance.scenarios.moves import GIVES_CARDS, GIVING_STEPS, MAKES_A_MOVE, moves_in
from spades_conformance.scenarios.story import Step
from spades_conformance.staging.cards import NO_WAY_THERE, deal_for, stock_for
from spades_conformance.staging.errors import Impossible, Unstageable
from spades_conformance.staging.giving import plain_gift, swap_beforehand
from spades_conformance.staging.orders import Play
from spades_conformance.staging.outline import REACH_PLAY, HandContext, auction_for, dealer_for, takes_for
from spades_conformance.staging.plan import AT_TURN_TO_BID, PLAY_QUESTIONS, RULINGS, HandPlan, plays_of
from spades_conformance.staging.steering import play_out, steer
from spades_ref import Bid, Card, Move
from spades_ref.hand import GIVING, Hand
from spades_ref.rules import bidding, kitty

_STATEMENTS = frozenset({"dealer", "holds", "stock", "broken", "dealt", *RULINGS})
_AFTER_THE_HAND = ("hand_score", "wins_game", "drawn", "finished")
_ONLY_IN_TURN = ("may_play_only", "may_bid_only", "try_plays", "try_bids")
_DEALS_TRIED = 30  # for stated tricks that must come by steering
_PLAY_OUTS_IF_ADAPTED, _PLAY_OUTS = 3, 20


@cache
def _play(seat: int, card: Card) -> Move:
    return Move("play", seat, card)


class Moves(NamedTuple):
    moves: list[Move]
    stated: bool  # by the story, and so neither to be reordered nor replaced


class Script(NamedTuple):
    hands: list[list[Card]]
    stock: list[Card]
    items: Sequence[Moves | Step]
    takes: list[int] | None = None


def write_script(plan: HandPlan, context: HandContext, dealt: list[list[Card]] | None = None) -> Script:
    """Return the script for one hand. `dealt` is the engine's own deal, where it shuffles for itself."""
    last = Unstageable("no deal was found that gives these tricks")
    by_luck = plan.takes and not dealt and not context.adapt and not plan.is_fully_dealt(context.rules)
    for variety in range(_DEALS_TRIED if by_luck else 1):
        try:
            return _ScriptWriter(plan, context._replace(variety=context.variety + variety), dealt).script()
        except Impossible:
            raise
        except Unstageable as error:
            last = error
    raise last


class _ScriptWriter:
    def __init__(self, plan: HandPlan, context: HandContext, dealt: list[list[Card]] | None) -> None:
        self.plan, self.context, self.rules = plan, context, context.rules
        self.takes = takes_for(plan, self.rules)
        self.items: list[Moves | Step] = []
        self.earlier_tricks: list[list[Play]] = []
        self.auction: list[Bid] | None = None
        self.swapped: dict[int, list[Card]] = {}
        self.line = 0
        self.stock = stock_for(plan, self.rules) if plan.stock is not None else []
        self.hands = [] if self.stock else dealt or self._deal()
        if dealt and any(sorted(held) != sorted(dealt[seat]) for seat, held in plan.holds.items()):
            raise Unstageable("the engine shuffles for itself, and did not deal the stated cards")
        self.hand = Hand(self.rules, context.dealer, context.standing, self.hands, self.stock)

    def script(self) -> Script:
        for step in self.plan.steps:
            self.line = step.line
            if step.kind not in _STATEMENTS:
                self._take(step)
        return Script(self.hands, self.stock, self.items, self.takes if self.plan.takes else None)

    def _deal(self) -> list[list[Card]]:
        if not bidding.bids_follow_cards(self.rules):
            self.auction = auction_for(self.plan, self.context, [], self.takes)
        hands, self.earlier_tricks = deal_for(self.plan, self.context, self.auction or (), self.takes)
        kinds = self.plan.kinds
        needs_these_cards = (self.earlier_tricks or kinds & REACH_PLAY) and kinds.isdisjoint(GIVING_STEPS)
        if needs_these_cards and self.rules["nil.exchange_order"] == "at_once":
            self.auction = self.auction or auction_for(self.plan, self.context, hands, self.takes)
            hands, self.swapped = swap_beforehand(self.rules, hands, self.auction)
        return hands

    def _emit(self, move: Move, stated: bool = False) -> None:
        if stated and (clause := self.hand.refusal(move)):
            what = f"{move.kind} {move.value}" if move.kind in ("bid", "play") else "make this move"
            raise Impossible(f"{self.rules.seat_name(move.seat)} may not {what} here ({clause})", self.line)
        self.hand.apply(move)
        self._add([move], stated)

    def _add(self, moves: list[Move], stated: bool) -> None:
        last = self.items[-1] if self.items else None
        if isinstance(last, Moves) and last.stated == stated:
            last.moves.extend(moves)
        else:
            self.items.append(Moves(moves, stated))

    def _take(self, step: Step) -> None:
        kind, hand = step.kind, self.hand
        in_turn = kind != "may_not_bid" or self.plan.dealer is None
        if kind in AT_TURN_TO_BID and in_turn and hand.bids[step.seat] is None:
            self._bid_until(lambda: hand.turn == step.seat)
        if kind in GIVING_STEPS:
            self._reach_giving(GIVING_STEPS[kind])
        if kind == "bids":
            self._bid_until(lambda: all(hand.bids[seat] is not None for seat, _ in step.bids), stated=True)
        elif kind == "bidding_ends":
            self._finish_bidding()
        elif kind in MAKES_A_MOVE:
            self._emit(moves_in(step)[0], stated=True)
        elif kind in ("leads", "trick", "plays"):
            self._reach_position()
            if kind != "plays" and hand.trick:
                raise Impossible("the trick before this one is not finished", self.line)
            for seat, card in plays_of(step, self.rules):
                self._emit(Move("play", seat, card), stated=True)
        elif kind == "to_play":  # made-up cases alone say this
            self._reach_position()
        elif kind == "to_lead":
            self._reach_position()
            if hand.turn != step.seat or hand.trick:
                raise Impossible(f"{self.rules.seat_name(step.seat)} is not to lead here", self.line)
        elif kind in ("takes", "play_out"):
            self._finish()
        else:
            self._ask(step)

    def _ask(self, step: Step) -> None:
        hand = self.hand
        waits_for_position = (
            self.earlier_tricks and not self.plan.takes and self.plan.tricks_before(self.rules)
        )
        if (step.kind in PLAY_QUESTIONS and self.plan.leader is not None) or waits_for_position:
            self._reach_position()
        if step.kind in _AFTER_THE_HAND and hand.phase != "scored":
            raise Impossible("the hand is not finished: say who takes the tricks", self.line)
        if step.kind == "wins_trick" and (hand.trick or not hand.played):
            raise Impossible("no trick has just been finished", self.line)
        if step.kind in _ONLY_IN_TURN and hand.turn != step.seat:
            raise Impossible(f"it is not {self.rules.seat_name(step.seat)}'s turn", self.line)
        self.items.append(step)

    def _bid_until(self, reached: Callable[[], bool], stated: bool = False) -> None:
        hand = self.hand
        while hand.phase == "draw" and hand.turn is not None:
            self._emit(Move("draw", hand.turn, True))
        if kitty.comes_first(self.rules):
            self._give_while("discard")
        if hand.phase != "bid":
            return
        if self.auction is None:
            self.auction = auction_for(self.plan, self.context, hand.held, self.takes)
        order_matters = stated and dealer_for(self.plan, self.rules, False)[1] and not self.plan.plays
        while hand.phase == "bid" and not reached():
            bid = self.auction[len(hand.auction)]
            self._emit(
                Move("blind_bid" if bid.blind else "bid", bid.seat, bid.tricks), order_matters or bid.blind
            )

    def _finish_bidding(self) -> None:
        self._bid_until(lambda: False)

    def _give_while(self, *phases: str) -> None:
        while self.hand.phase in phases:
            self._emit(plain_gift(self.hand, self.swapped))

    def _reach_giving(self, kind: str) -> None:
        """Go on to where a pass or a discard is due, if one ever is."""
        if self.hand.phase != kind and not (kind == "discard" and kitty.comes_first(self.rules)):
            self._finish_bidding()
        if kind == "pass":
            self._give_while("discard")

    def _reach_position(self) -> None:
        hand = self.hand
        self._finish_bidding()
        self._give_while(*GIVING)
        tricks, self.earlier_tricks = self.earlier_tricks, []
        if tricks and hand.phase == "play" and hand.turn is not None:
            opening = dict(tricks[0])
            tricks = [[(seat, opening[seat]) for seat in self.rules.round_from(hand.turn)], *tricks[1:]]
            if any(step.cards for step in self.plan.steps if step.kind in GIVES_CARDS):
                raise Unstageable("after stated passes or discards, state the whole deal", self.line)
            moves = [*starmap(_play, chain(*tricks))]
            for seat, card in chain(*tricks):
                if seat != hand.turn:
                    raise Unstageable(NO_WAY_THERE, self.line)
                hand.lay(seat, card)
            self._add(moves, stated=False)

    def _finish(self) -> None:
        self._reach_position()
        plan, hand, adapt = self.plan, self.hand, self.context.adapt
        # With no nil, the score does not depend on how partners share their tricks.
        by_side = (adapt or plan.leads_in) and all(bid.tricks for bid in hand.auction)
        exact = not plan.takes or hand.tricks == self.takes
        if hand.phase == "play":
            random = Random(self.context.variety)
            if plan.takes:
                tries = _PLAY_OUTS_IF_ADAPTED if adapt else _PLAY_OUTS
                moves, exact = steer(hand, self.takes, random, tries, by_side)
            else:
                moves, _ = play_out(hand, random)
            for move in moves:
                self._emit(move)
        if exact:
            self.takes = list(hand.tricks)
        elif not adapt or (by_side and self.context.insist):
            raise Unstageable("no play of the cards was found that gives these tricks", self.line)
