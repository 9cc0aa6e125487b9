"""The cards that a hand of a story is dealt."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from spades_conformance.staging import deals
from spades_conformance.staging.auction import hands_for_bids
from spades_conformance.staging.errors import Impossible, Unstageable
from spades_conformance.staging.orders import Deal, DealOrder
from spades_conformance.staging.outline import HandContext
from spades_conformance.staging.plan import HandPlan
from spades_ref import Bid, Card, Ruleset
from spades_ref.rules import bidding, dealing, play

NO_WAY_THERE = "no legal play was found that leads to this position"
_NAMING_CARDS = ("holds", "leads", "trick", "plays", "broken", "to_lead", "stock")
_ATTEMPTS_AT_ANY_TRICK, _ATTEMPTS_IF_ADAPTED, _ATTEMPTS = 6, 40, 500


def stock_for(plan: HandPlan, rules: Ruleset) -> list[Card]:
    top = list(plan.stock or ())
    _check_cards(plan, rules, top)
    stock = [*top, *(Counter(rules.deck.cards) - Counter(top)).elements()]
    if not dealing.is_proper_stock(rules, stock):
        raise Impossible("these rules have no draw", _line(plan))
    return stock


def deal_for(plan: HandPlan, context: HandContext, auction: Sequence[Bid], takes: Sequence[int]) -> Deal:
    """Return a deal, with the tricks that lead to the stated position, or to the end if no card is named."""
    rules = context.rules
    leader = (
        None if play.leader_follows_cards(rules) else play.first_leader(rules, context.dealer, auction, ())
    )
    if plan.is_fully_dealt(rules):
        return _stated_deal(plan, rules)
    if plan.takes and plan.plays:
        raise Impossible("state the tricks taken or the cards played, not both", _line(plan))
    if not plan.names_cards:
        if plan.bids and bidding.bids_follow_cards(rules):
            return Deal(hands_for_bids(rules, plan.bids, Random(context.variety)), [])
        just_played_out = plan.leader is None and bool(plan.steps) and plan.steps[-1].kind == "play_out"
        if (plan.takes or just_played_out) and (deal := deals.find_split(rules, leader, takes)):
            return deal
    return _position(plan, context, leader)


def _stated_deal(plan: HandPlan, rules: Ruleset) -> Deal:
    hands = [list(plan.holds[seat]) for seat in range(rules.players)]
    _check_cards(plan, rules, [card for hand in hands for card in hand])
    if plan.broken:
        raise Impossible("spades cannot be broken before the first trick", _line(plan))
    return Deal(hands, [])


def _position(plan: HandPlan, context: HandContext, first_leader: int | None) -> Deal:
    rules = context.rules
    order = DealOrder(0, first_leader, (), plan.leader, plan.broken, plan.holds, plan.plays)
    order.also_holds = [(seat, card) for seat, card in plan.also_holds if card in rules.deck.cards]
    _check_cards(plan, rules, [card for cards in order.stated(rules.players) for card in cards])
    for seat, card in plan.plays:
        if seat in plan.holds and plan.plays.count((seat, card)) > plan.holds[seat].count(card):
            raise Impossible(f"{rules.seat_name(seat)} does not hold {card}", _line(plan))
    for order.count, attempts in _counts_to_try(plan, context, first_leader):
        has_room = len(plan.plays) <= (rules.tricks - order.count) * rules.players
        if has_room and (deal := deals.find_deal(rules, order, attempts, context.variety)):
            return deal
    raise Unstageable(NO_WAY_THERE, _line(plan))


def _counts_to_try(plan: HandPlan, context: HandContext, first_leader: int | None) -> list[tuple[int, int]]:
    """Return how many tricks may come before the position, each with the attempts that it is worth."""
    rules, before = context.rules, plan.tricks_before(context.rules)
    if before is not None and (plan.holds or not plan.broken):
        return [(before, _ATTEMPTS_IF_ADAPTED if context.adapt else _ATTEMPTS)]
    early, late = [2, 3, 1, 0] if plan.broken else [1, 2, 0, 3], [*range(4, rules.tricks)]
    if None not in (first_leader, plan.leader) and first_leader != plan.leader:
        early.remove(0)
    tries = [(count, _ATTEMPTS_AT_ANY_TRICK) for count in (*early, *late)]
    # At the last trick any card is legal. Where spades must be played, few tricks of discards come sooner.
    last = (rules.tricks - 1, _ATTEMPTS_IF_ADAPTED)
    tries.insert(len(early) if rules["play.must_trump"] else len(tries), last)
    return tries


def _check_cards(plan: HandPlan, rules: Ruleset, cards: list[Card]) -> None:
    for card in Counter(cards) - Counter(rules.deck.cards):
        trouble = (
            "is named more often than the deck has it" if card in rules.deck.cards else "is not in the deck"
        )
        raise Impossible(f"{card} {trouble}", _line(plan))


def _line(plan: HandPlan) -> int:
    return plan.line_of(*_NAMING_CARDS)
