"""One hand of a story as a script: a deal, then runs of legal moves with the story's questions between."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from spades_conformance.scenarios.story import Step
from spades_conformance.staging import deals
from spades_conformance.staging.auction import bids_follow_cards, fit_auction, hands_for_bids
from spades_conformance.staging.errors import Impossible, Unstageable
from spades_conformance.staging.plan import AT_TURN_TO_BID, PLAY_QUESTIONS, HandPlan, plays_of
from spades_conformance.staging.route import even_split
from spades_conformance.staging.steering import play_out, steer
from spades_ref import Bid, Card, HandResult, Move, Ruleset
from spades_ref.hand import Hand
from spades_ref.rules import bidding, dealing, play
from spades_ref.rules.scoring import Standing

_STATEMENTS = frozenset({"dealer", "holds", "stock", "broken", "dealt"})
_NEED_PLAY = frozenset({"takes", "to_lead", "leads", "trick", "plays", "passes", "to_play"}) | PLAY_QUESTIONS


class Moves(NamedTuple):
    moves: list[Move]
    stated: bool  # by the story, and so neither to be reordered nor replaced


class Script(NamedTuple):
    hands: list[list[Card]]
    stock: list[Card]
    items: Sequence[Moves | Step]
    takes: list[int] | None = None


class Setting(NamedTuple):
    rules: Ruleset
    dealer: int
    standing: Standing
    adapt: bool
    variety: int = 0


def dealer_for(plan: HandPlan, rules: Ruleset, unbid: bool) -> tuple[int | None, bool]:
    """The dealer that suits the hand, and whether the story depends on it."""
    if plan.dealer is not None:
        return plan.dealer, True
    seats = range(rules.players)
    if (
        plan.leader is not None
        and plan.tricks_before(rules) == 0
        and rules["play.first_lead"] != "lowest_club"
    ):
        return next(seat for seat in seats if play.first_leader(rules, seat, (), ()) == plan.leader), True
    for step in plan.steps:
        if step.kind == "draws":
            return rules.after(step.args[0], -1), True
    if plan.first_named is None or unbid:
        return None, False
    by_order = rules["bidding.form"] == "second_binds" or any(offer.blind for offer in plan.bids.values())
    asks_midway = bool(plan.kinds & (AT_TURN_TO_BID | {"turn", "bids_shown", "sees_none", "passes"}))
    return next(
        seat for seat in seats if bidding.first_bidder(rules, seat) == plan.first_named
    ), by_order or asks_midway


def write_script(plan: HandPlan, setting: Setting, dealt: list[list[Card]] | None = None) -> Script:
    """`dealt` is the engine's own deal, where it shuffles for itself."""
    last = Unstageable("no deal was found that gives these tricks")
    by_luck = plan.takes and not dealt and not setting.adapt and not plan.is_fully_dealt(setting.rules)
    for variety in range(30 if by_luck else 1):
        try:
            return _Writer(plan, setting._replace(variety=setting.variety + variety), dealt).script()
        except Impossible:
            raise
        except Unstageable as error:
            last = error
    raise last


def result_only(plan: HandPlan, setting: Setting) -> HandResult:
    """The bids and tricks of a hand that names no cards, for an engine that needs none."""
    takes = _takes(plan, setting)
    by_cards = bids_follow_cards(setting.rules)
    hands = hands_for_bids(setting.rules, plan.bids, Random(0)) if by_cards else []
    return HandResult(tuple(_auction(plan, setting, takes, hands)), tuple(takes))


def _line(plan: HandPlan, *kinds: str) -> int:
    return next((step.line for step in reversed(plan.steps) if step.kind in kinds), 0)


def _takes(plan: HandPlan, setting: Setting) -> list[int]:
    """The seats that are not named share the rest, and a nil among them takes none."""
    rules = setting.rules
    rest = rules.tricks - sum(plan.takes.values())
    unnamed = [seat for seat in range(rules.players) if seat not in plan.takes]
    takers = [seat for seat in unnamed if seat not in plan.bids or plan.bids[seat].tricks] or unnamed
    if rest < 0 or (rest and not takers) or min(plan.takes.values(), default=0) < 0:
        raise Impossible(f"a hand has {rules.tricks} tricks, and these do not add up", _line(plan, "takes"))
    shares = dict(zip(takers, even_split(rest, len(takers)))) | plan.takes
    return [shares.get(seat, 0) for seat in range(rules.players)]


def _auction(plan: HandPlan, setting: Setting, takes: Sequence[int], hands: list[list[Card]]) -> list[Bid]:
    rules = setting.rules
    if bidding.is_unbid(rules, setting.standing.hands):
        return []
    try:
        return fit_auction(
            rules,
            bidding.first_bidder(rules, setting.dealer),
            plan.bids,
            takes,
            hands,
            setting.standing.scores,
            adapt=setting.adapt,
            to_be_played=bool(plan.kinds & _NEED_PLAY) or not plan.bids,
        )
    except Impossible as error:
        raise Impossible(str(error), _line(plan, "bids")) from None


class _Writer:
    def __init__(self, plan: HandPlan, setting: Setting, dealt: list[list[Card]] | None) -> None:
        self.plan, self.setting, self.rules = plan, setting, setting.rules
        self.takes = _takes(plan, setting)
        self.items: list[Moves | Step] = []
        self.earlier_tricks: list[list[deals.Play]] = []
        self.auction: list[Bid] | None = None
        self.line = _line(plan, "holds", "leads", "trick", "plays", "broken", "to_lead", "stock")
        self.stock = self._stock() if plan.stock is not None else []
        self.hands = [] if self.stock else dealt or self._deal()
        if dealt and any(sorted(held) != sorted(dealt[seat]) for seat, held in plan.holds.items()):
            raise Unstageable("the engine shuffles for itself, and did not deal the stated cards")
        self.hand = Hand(self.rules, setting.dealer, setting.standing, self.hands, self.stock)

    def script(self) -> Script:
        for step in self.plan.steps:
            self.line = step.line
            if step.kind not in _STATEMENTS:
                self._take(step)
        return Script(self.hands, self.stock, self.items, self.takes if self.plan.takes else None)

    def _check_cards(self, cards: list[Card]) -> None:
        for card in Counter(cards) - Counter(self.rules.deck.cards):
            trouble = (
                "is named more often than the deck has it"
                if card in self.rules.deck.cards
                else "is not in the deck"
            )
            raise Impossible(f"{card} {trouble}", self.line)

    def _stock(self) -> list[Card]:
        top = list(self.plan.stock or ())
        self._check_cards(top)
        stock = [*top, *(Counter(self.rules.deck.cards) - Counter(top)).elements()]
        if not dealing.is_proper_stock(self.rules, stock):
            raise Impossible("these rules have no draw", self.line)
        return stock

    def _deal(self) -> list[list[Card]]:
        plan, rules, setting = self.plan, self.rules, self.setting
        by_cards = bids_follow_cards(rules)
        if not by_cards:
            self.auction = _auction(plan, setting, self._strengths(), [])
        leader = None
        if rules["play.first_lead"] != "lowest_club":
            leader = play.first_leader(rules, setting.dealer, self.auction or (), ())
        if plan.takes and plan.plays and not plan.is_fully_dealt(rules):
            raise Impossible("state the tricks taken or the cards played, not both", self.line)
        if not plan.names_cards and by_cards and plan.bids:
            return hands_for_bids(rules, plan.bids, Random(setting.variety))
        whole = not plan.names_cards and (
            plan.takes or (plan.leader is None and plan.steps[-1:] and plan.steps[-1].kind == "play_out")
        )
        deal = deals.find_split(rules, leader, self.takes) if whole else None
        deal = deal or self._position(leader)
        self.earlier_tricks = deal.tricks
        return deal.hands

    def _strengths(self) -> list[int]:
        """What the unstated bids aim at. A stated first leader bids high, in case that is how it leads."""
        if self.plan.leader is None or self.rules["play.first_lead"] != "highest_bidder":
            return self.takes
        return [
            self.rules.tricks // 2 if seat == self.plan.leader else 1 for seat in range(self.rules.players)
        ]

    def _position(self, first_leader: int | None) -> deals.Deal:
        plan, rules = self.plan, self.rules
        if plan.is_fully_dealt(rules):
            hands = [list(plan.holds[seat]) for seat in range(rules.players)]
            self._check_cards([card for hand in hands for card in hand])
            if plan.broken:
                raise Impossible("spades cannot be broken before the first trick", self.line)
            return deals.Deal(hands, [])
        order = deals.Order(0, first_leader, (), plan.leader, plan.broken, plan.holds, plan.plays)
        order.also_holds = [(seat, card) for seat, card in plan.also_holds if card in rules.deck.cards]
        self._check_cards([card for cards in order.stated(rules.players) for card in cards])
        for seat, card in plan.plays:
            if seat in plan.holds and plan.plays.count((seat, card)) > plan.holds[seat].count(card):
                raise Impossible(f"{rules.seat_name(seat)} does not hold {card}", self.line)
        before = plan.tricks_before(rules)
        if before == 0 and not plan.holds and plan.broken:
            before = None
        easiest = [2, 3, 1, 0] if plan.broken else [1, 2, 0, 3]
        for order.count in [*easiest, *range(4, rules.tricks)] if before is None else [before]:
            attempts = 6 if before is None else 40 if self.setting.adapt else 500
            if order.count * rules.players + len(plan.plays) <= rules.tricks * rules.players and (
                deal := deals.find_deal(rules, order, attempts, self.setting.variety)
            ):
                return deal
        raise Unstageable("no legal play was found that leads to this position", self.line)

    def _emit(self, move: Move, stated: bool = False) -> None:
        if stated and (clause := self.hand.refusal(move)):
            what = f"{move.kind} {move.value}" if move.kind in ("bid", "play") else "make this move"
            raise Impossible(f"{self.rules.seat_name(move.seat)} may not {what} here ({clause})", self.line)
        self.hand.apply(move)
        last = self.items[-1] if self.items else None
        if isinstance(last, Moves) and last.stated == stated:
            last.moves.append(move)
        else:
            self.items.append(Moves([move], stated))

    def _take(self, step: Step) -> None:
        kind, args, hand = step.kind, step.args, self.hand
        in_turn = kind != "may_not_bid" or self.plan.dealer is None
        if kind in AT_TURN_TO_BID and in_turn and hand.bids[args[0]] is None:
            self._bid_until(lambda: hand.turn == args[0])
        if kind == "bids":
            self._bid_until(lambda: all(hand.bids[seat] is not None for seat, _ in args[0]), stated=True)
        elif kind == "bidding_ends":
            self._bid_until(lambda: False)
        elif kind in ("looks", "redeal", "draws"):
            self._emit(Move({"looks": "look", "redeal": "redeal", "draws": "draw"}[kind], *args), stated=True)
        elif kind == "passes":
            self._bid_until(lambda: False)
            self._emit(Move("pass", *args), stated=True)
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
            if hand.turn != args[0] or hand.trick:
                raise Impossible(f"{self.rules.seat_name(args[0])} is not to lead here", self.line)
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
        elif step.kind == "may_not_pass":
            self._bid_until(lambda: False)
        if (
            step.kind in ("hand_score", "goes_on", "wins_game", "drawn", "finished")
            and hand.phase != "scored"
        ):
            if step.kind != "goes_on":
                raise Impossible("the hand is not finished: say who takes the tricks", self.line)
        elif step.kind == "wins_trick" and (hand.trick or not hand.played):
            raise Impossible("no trick has just been finished", self.line)
        elif (
            step.kind in ("may_play_only", "may_bid_only", "try_plays", "try_bids")
            and hand.turn != step.args[0]
        ):
            raise Impossible(f"it is not {self.rules.seat_name(step.args[0])}'s turn", self.line)
        self.items.append(step)

    def _bid_until(self, reached: Callable[[], bool], stated: bool = False) -> None:
        hand = self.hand
        while hand.phase == "draw" and hand.turn is not None:
            self._emit(Move("draw", hand.turn, True))
        if hand.phase != "bid":
            return
        if self.auction is None:
            self.auction = _auction(self.plan, self.setting, self._strengths(), hand.held)
        order_matters = stated and dealer_for(self.plan, self.rules, False)[1] and not self.plan.plays
        while hand.phase == "bid" and not reached():
            bid = self.auction[len(hand.auction)]
            self._emit(
                Move("blind_bid" if bid.blind else "bid", bid.seat, bid.tricks), order_matters or bid.blind
            )

    def _reach_position(self) -> None:
        hand = self.hand
        self._bid_until(lambda: False)
        while hand.phase == "pass" and hand.turn is not None:
            # Passing the same cards back leaves the deal as it was made.
            self._emit(Move("pass", hand.turn, tuple(hand.held[hand.turn][-hand.passes[0].cards :])))
        tricks, self.earlier_tricks = self.earlier_tricks, []
        if tricks and hand.phase == "play" and hand.turn is not None:
            opening = dict(tricks[0])
            tricks = [[(seat, opening[seat]) for seat in self.rules.round_from(hand.turn)], *tricks[1:]]
            if "passes" in self.plan.kinds:
                raise Unstageable("after stated passes, state the whole deal", self.line)
            for seat, card in (played for trick in tricks for played in trick):
                if seat != hand.turn:
                    raise Unstageable("no legal play was found that leads to this position", self.line)
                self._emit(Move("play", seat, card))

    def _finish(self) -> None:
        self._reach_position()
        if self.hand.phase == "play":
            random = Random(self.setting.variety)
            if self.plan.takes:
                moves, _ = steer(self.hand, self.takes, random, 3 if self.setting.adapt else 60)
            else:
                moves, _ = play_out(self.hand, random)
            for move in moves:
                self._emit(move)
        if self.plan.takes and not self.setting.adapt and self.hand.tricks != self.takes:
            raise Unstageable("no play of the cards was found that gives these tricks", self.line)
