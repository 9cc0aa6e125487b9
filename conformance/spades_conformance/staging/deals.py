"""Deals made to order. The tricks are chosen first, and each seat is dealt what it plays.

The tricks are only a guess: the reference replays every deal, and another is tried if any card is illegal.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, filterfalse
from random import Random

from spades_conformance.staging.improvising import improvised_tricks
from spades_conformance.staging.orders import Deal, DealOrder, Play, at_first_lead
from spades_conformance.staging.patterns import patterned_tricks
from spades_ref import Card, Ruleset
from spades_ref.cards import SUITS
from spades_ref.rules import play

_USUAL_ATTEMPTS = 20


def find_deal(rules: Ruleset, order: DealOrder, attempts: int, variety: int = 0) -> Deal | None:
    """Return a deal that fills the order, or None if none is found.

    A story is staged from each seat in turn, so the order is turned to seat 0 and one search serves them all.
    """
    leader, places = order.first_leader, order.next_leader
    if leader is not None and places is not None and order.count:
        # Where all follow to the first trick, it seldom matters who led it.
        alike = replace(order.turned(-places, rules.players), first_leader=0)
        if deal := _search(rules, alike, attempts, variety):
            hands, (first, *rest) = deal.turned(places)
            tricks = [[(seat, dict(first)[seat]) for seat in rules.round_from(leader)], *rest]
            winners = [*(trick[0][0] for trick in rest), order.next_leader or 0]
            if _replays(rules, order, hands, [*chain(*tricks), *order.plays], winners):
                return Deal(hands, tricks)
    places = (places if leader is None else leader) or 0
    deal = _search(rules, order.turned(-places, rules.players), attempts, variety)
    return deal and deal.turned(places)


@lru_cache(maxsize=64)
def _search(rules: Ruleset, order: DealOrder, attempts: int, variety: int) -> Deal | None:
    random = Random(variety)
    for attempt in range(attempts):
        cards = _unstated(rules, order)
        if attempt >= _USUAL_ATTEMPTS and attempt % 8 and not order.winners:
            made = improvised_tricks(rules, order, cards, random)
        else:
            made = patterned_tricks(rules, order, cards, random, attempt)
        if made and (deal := _dealt(rules, order, *made, cards, random)):
            return deal
    return None


def find_split(rules: Ruleset, first_leader: int | None, takes: Sequence[int]) -> Deal | None:
    """Return a whole hand in which each seat takes these tricks."""
    turn = first_leader or 0
    deal = _split(rules, None if first_leader is None else 0, (*takes[turn:], *takes[:turn]))
    return deal and deal.turned(turn)


@lru_cache(maxsize=4096)
def _split(rules: Ruleset, first_leader: int | None, takes: tuple[int, ...]) -> Deal | None:
    winners = [seat for seat, won in enumerate(takes) for _ in range(won)]
    order = DealOrder(rules.tricks, first_leader, winners)
    variety = hash(takes)
    cautious = find_deal(_strictest(rules), order, 2, variety) if rules["deck.packs"] == 1 else None
    return cautious or find_deal(rules, order, 40, variety)


@lru_cache(maxsize=16)
def _strictest(rules: Ruleset) -> Ruleset:
    """Return the rules at their strictest on play, so that set-up trips on no fault that is not tested."""
    limits = {"must_beat": True, "must_trump": True, "spade_lead": "once_broken", "spades_free_from": None}
    return rules.varied({f"play.{name}": value for name, value in limits.items()})


def _unstated(rules: Ruleset, order: DealOrder) -> list[Card]:
    cards = list(rules.deck.cards)
    for card in chain(*order.stated(rules.players)):
        cards.remove(card)
    return cards


def _dealt(
    rules: Ruleset,
    order: DealOrder,
    tricks: list[list[Play]],
    winners: list[int],
    rest: list[Card],
    random: Random,
) -> Deal | None:
    """Return the deal in which these tricks are played, if they are legal in one."""
    hands, plays = order.stated(rules.players), [*chain(*tricks), *order.plays]
    for seat, card in chain(*tricks):
        hands[seat].append(card)
    is_legal = _fill(rules, hands, plays, rest, random) and _replays(rules, order, hands, plays, winners)
    return Deal(hands, tricks) if is_legal else None


def _fill(
    rules: Ruleset, hands: list[list[Card]], plays: list[Play], cards: list[Card], random: Random
) -> bool:
    """Make up each hand with cards that would not have barred any of its plays."""
    short = [seat for seat, hand in enumerate(hands) if len(hand) < rules.tricks]
    if not short:
        return all(len(hand) == rules.tricks for hand in hands)
    barred: dict[int, set[Card]] = {seat: set() for seat in short}
    by_suit = [suit for suit in (rules.deck.of_suit(cards, suit) for suit in SUITS) if suit]
    hand = at_first_lead(rules, hands)
    for seat, card in plays:
        # Unless it might have been beaten, a card that follows suit bars nothing.
        is_free = hand.trick and not rules["play.must_beat"] and rules.deck.follows[hand.trick[0]](card)
        must_be_lowest = not hand.played and play.opens_with_lowest_clubs(rules)
        for suit in by_suit if seat in barred and (must_be_lowest or not is_free) else ():
            for other in filterfalse(barred[seat].__contains__, suit if must_be_lowest else reversed(suit)):
                if card in hand.legal_among((card, other)):
                    break
                barred[seat].add(other)
        hand.lay(seat, card)
    random.shuffle(cards)
    short.sort(key=lambda seat: -len(barred[seat]))
    while short:
        seat = short.pop(0)
        unwanted = Counter(chain(*map(barred.__getitem__, short)))
        choice = [*filterfalse(barred[seat].__contains__, cards)]
        if unwanted:
            choice.sort(key=lambda card: unwanted.get(card, 0), reverse=True)
        for card in choice[: rules.tricks - len(hands[seat])]:
            cards.remove(card)
            hands[seat].append(card)
    return all(len(hand) == rules.tricks for hand in hands)


def _replays(
    rules: Ruleset, order: DealOrder, hands: list[list[Card]], plays: list[Play], winners: list[int]
) -> bool:
    leader = plays[0][0] if plays else order.next_leader
    cards_decide = order.first_leader is None and leader is not None
    if cards_decide and leader != play.first_leader(rules, rules.after(leader or 0, -1), (), hands):
        return False
    hand = at_first_lead(rules, hands)
    for place, (seat, card) in enumerate(plays):
        if place == order.count * rules.players and order.broken not in (None, hand.broken):
            return False
        if card not in hand.legal_plays(seat):
            return False
        hand.lay(seat, card)
    won = [trick.winner for trick in hand.played[: order.count]]
    return won == winners[: order.count] and (bool(order.plays) or order.broken in (None, hand.broken))
