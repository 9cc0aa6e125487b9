"""Deals made to order. The tricks are chosen first, and each seat is dealt what it plays.

The pattern is whole rounds of the plain suits, a trick of left-over cards, then rounds of spades. It is
only a guess: the reference replays every deal, and another is tried if any card is illegal.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain, filterfalse
from random import Random
from typing import NamedTuple

from spades_conformance.staging.improvising import Play, improvised_tricks
from spades_ref import Card, Ruleset
from spades_ref.cards import CLUBS, SPADES, SUITS
from spades_ref.rules import play

_MIXED = "mixed"
_USUAL_ATTEMPTS = 20


class Deal(NamedTuple):
    hands: list[list[Card]]
    tricks: list[list[Play]]  # the made-up ones, each in the order played

    def turned(self, places: int) -> "Deal":
        seats = len(self.hands)
        tricks = [_turned(trick, places, seats) for trick in self.tricks]
        return Deal(self.hands[-places:] + self.hands[:-places], tricks)


def _turned(plays: Sequence[Play], places: int, seats: int) -> list[Play]:
    return [((seat + places) % seats, card) for seat, card in plays]


@dataclass
class Order:
    """`count` tricks, and then the stated position."""

    count: int
    first_leader: int | None  # None where the cards decide
    winners: Sequence[int] = ()  # in any order
    next_leader: int | None = None
    broken: bool | None = None
    holds: Mapping[int, Sequence[Card]] = field(default_factory=dict)
    plays: Sequence[Play] = ()
    also_holds: Sequence[Play] = ()

    def __hash__(self) -> int:
        return hash((self.count, self.next_leader, *self.plays, *self.winners))

    def turned(self, places: int, seats: int) -> "Order":
        first, then = (
            None if seat is None else (seat + places) % seats
            for seat in (self.first_leader, self.next_leader)
        )
        winners = sorted((seat + places) % seats for seat in self.winners)
        holds = {(seat + places) % seats: cards for seat, cards in self.holds.items()}
        plays, also = (_turned(cards, places, seats) for cards in (self.plays, self.also_holds))
        return Order(self.count, first, winners, then, self.broken, holds, plays, also)

    def stated(self, seats: int) -> list[list[Card]]:
        cards = [[card for holder, card in self.plays if holder == seat] for seat in range(seats)]
        for seat, held in self.holds.items():
            cards[seat] = list(held)
        for seat, card in self.also_holds:
            if not any(card in held for held in cards):
                cards[seat].append(card)
        return cards


def find_deal(rules: Ruleset, order: Order, attempts: int, variety: int = 0) -> Deal | None:
    """A story is staged from each seat in turn, so one search serves them all."""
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
def _search(rules: Ruleset, order: Order, attempts: int, variety: int) -> Deal | None:
    random = Random(variety)
    for attempt in range(attempts):
        improvises = attempt >= _USUAL_ATTEMPTS and attempt % 8 and not order.winners
        if (
            deal := _improvised(rules, order, random)
            if improvises
            else _attempt(rules, order, random, attempt)
        ):
            return deal
    return None


def find_split(rules: Ruleset, first_leader: int | None, takes: Sequence[int]) -> Deal | None:
    """A whole hand in which each seat takes these tricks."""
    turn = first_leader or 0
    deal = _split(rules, None if first_leader is None else 0, (*takes[turn:], *takes[:turn]))
    return deal and deal.turned(turn)


@lru_cache(maxsize=4096)
def _split(rules: Ruleset, first_leader: int | None, takes: tuple[int, ...]) -> Deal | None:
    order = Order(rules.tricks, first_leader, [seat for seat, won in enumerate(takes) for _ in range(won)])
    variety = hash(takes)
    cautious = find_deal(_strictest(rules), order, 2, variety) if rules["deck.packs"] == 1 else None
    return cautious or find_deal(rules, order, 40, variety)


@lru_cache(maxsize=16)
def _strictest(rules: Ruleset) -> Ruleset:
    """Set-up that is legal here does not trip on a fault that is not under test."""
    limits = {"must_beat": True, "must_trump": True, "spade_lead": "once_broken", "spades_free_from": None}
    return rules.varied({f"play.{name}": value for name, value in limits.items()})


def _attempt(rules: Ruleset, order: Order, random: Random, attempt: int) -> Deal | None:
    has_twins = rules["deck.packs"] > 1
    tidy = attempt % 3 < 2 and (not has_twins or rules["play.must_beat"])
    cards = _unstated(rules, order)
    pool = {suit: rules.deck.of_suit(cards, suit) for suit in SUITS}
    shapes, spades_led_unbroken = _shapes(rules, order, pool, random)
    winners = _winners(rules, order, shapes, spades_led_unbroken, random)
    rising = rules["play.must_beat"] and not order.winners and attempt % 2
    if rising:
        winners = _won_by_the_last(rules, shapes, winners)
    leader = order.first_leader
    if leader is None:
        leader = (
            rules.after(winners[0], random.randrange(1, rules.players)) if winners else order.next_leader or 0
        )
    tricks = []
    for number, (shape, winner) in enumerate(zip(shapes, winners)):
        if shape == _MIXED:
            best, rest = _mixed_trick(rules, pool, random)
        elif tidy and has_twins:
            best, rest = _round_of_twins(
                rules, pool[shape], rules.round_from(leader).index(winner), not number
            )
        else:
            best, rest = _round(rules, pool[shape], random, tidy, opening=number == 0)
        if len(rest) != rules.players - 1:
            return None
        if rising and shape != _MIXED and not (tidy and has_twins):
            rest = rules.deck.sorted(rest)
        tricks.append([(seat, best if seat == winner else rest.pop(0)) for seat in rules.round_from(leader)])
        leader = winner
    return _dealt(rules, order, tricks, winners, [*chain(*pool.values())], random)


def _improvised(rules: Ruleset, order: Order, random: Random) -> Deal | None:
    cards, kept = _unstated(rules, order), order.stated(rules.players)
    leader = random.randrange(rules.players) if order.first_leader is None else order.first_leader
    ends = (leader, order.next_leader)
    if not (tricks := improvised_tricks(rules, kept, cards, order.count, ends, order.broken, random)):
        return None
    winners = [play.trick_winner(rules, trick[0][0], [card for _, card in trick]) for trick in tricks]
    return _dealt(rules, order, tricks, winners, cards, random)


def _unstated(rules: Ruleset, order: Order) -> list[Card]:
    cards = list(rules.deck.cards)
    for card in chain(*order.stated(rules.players)):
        cards.remove(card)
    return cards


def _dealt(
    rules: Ruleset,
    order: Order,
    tricks: list[list[Play]],
    winners: list[int],
    rest: list[Card],
    random: Random,
) -> Deal | None:
    """The deal in which these tricks are played, if they are legal in one."""
    hands, plays = order.stated(rules.players), [*chain(*tricks), *order.plays]
    for seat, card in chain(*tricks):
        hands[seat].append(card)
    is_legal = _fill(rules, hands, plays, rest, random) and _replays(rules, order, hands, plays, winners)
    return Deal(hands, tricks) if is_legal else None


def _shapes(
    rules: Ruleset, order: Order, pool: dict[str, list[Card]], random: Random
) -> tuple[list[str], bool]:
    """The suit of each made-up trick, and whether spades are led before any is trumped."""
    seats, count = rules.players, order.count
    plain = [suit for suit in SUITS if suit != SPADES for _ in range(len(pool[suit]) // seats)]
    plain[1:] = random.sample(plain[1:], len(plain[1:]))
    if random.random() < 0.2 and not order.winners:
        random.shuffle(plain)
    leads_spade = any(rules.deck.suit[card] == SPADES for _, card in order.plays[::seats])
    trumped = order.broken
    if trumped is None:
        trumped = (count > len(plain) or leads_spade) and random.random() < 0.75
    plain = plain[: max(count - trumped, 0)]
    spare = sum(len(cards) for suit, cards in pool.items() if suit != SPADES) - seats * len(plain)
    rest = count - len(plain)
    if not trumped:
        rounds = min(rest, len(pool[SPADES]) // seats)
        return [*plain, *[SPADES] * rounds, *[_MIXED] * (rest - rounds)], rest > 0
    mixed = min(rest, max(1, -(-spare // (seats - 1))))
    if mixed > 1 and random.random() < 0.5:
        mixed -= 1
    shapes = [*plain, *[_MIXED] * mixed, *[SPADES] * (rest - mixed)]
    # Some tables bar a trump on the first trick.
    if len(plain) > 1 and not order.winners and random.random() < 0.5:
        shapes.insert(len(plain) - 1, shapes.pop(len(plain)))
    return shapes, False


def _winners(rules: Ruleset, order: Order, shapes: list[str], unbroken: bool, random: Random) -> list[int]:
    winners = list(order.winners) or [random.randrange(rules.players) for _ in shapes]
    random.shuffle(winners)
    if unbroken and random.random() < 0.8:
        # Only a seat with nothing else may go on leading spades.
        long = Counter(winners).most_common(1)[0][0] if order.next_leader is None else order.next_leader
        if any(rules.deck.suit[card] != SPADES for card in order.holds.get(long, ())):
            long = rules.after(long, random.randrange(1, rules.players))
        if order.winners:
            winners.sort(key=lambda seat: seat == long)
        else:
            start = max(len(shapes) - shapes.count(SPADES) - shapes.count(_MIXED) - 1, 0)
            winners[start:] = [long] * (len(shapes) - start)
    elif _MIXED in shapes[1:] and order.winners:
        # Trumped at once with the best spade, the trick leaves nobody a duty to trump.
        at = shapes.index(_MIXED, 1)
        for _ in range(20):
            if winners[at] == rules.after(winners[at - 1]):
                break
            random.shuffle(winners)
    if winners and order.next_leader is not None:
        winners[-1] = order.next_leader
    if rules["play.must_trump"] and not order.winners and not unbroken:
        for at in reversed(range(1, len(shapes))):
            winners[at - 1] = rules.after(winners[at], -1) if shapes[at] == _MIXED else winners[at - 1]
    return winners


def _won_by_the_last(rules: Ruleset, shapes: list[str], winners: list[int]) -> list[int]:
    """Where each card beats the one before, no seat could be made to part with a high card that it keeps."""
    winners = [*winners]
    for number in range(len(winners) - 1, 0, -1):
        is_trumped_at_once = shapes[number] == _MIXED and rules["play.must_trump"]
        winners[number - 1] = rules.after(winners[number], -1 if is_trumped_at_once else 1)
    return winners


def _round(
    rules: Ruleset, suit: list[Card], random: Random, tidy: bool, opening: bool
) -> tuple[Card, list[Card]]:
    """Every seat follows. A tidy round is the suit's highest cards, so that nobody could have beaten them."""
    if len(suit) < rules.players:
        return "", []
    best = suit.pop()
    # Some tables open with the lowest club, so it goes to the first trick.
    rest = [suit.pop(0)] if opening and rules.deck.suit[best] == CLUBS else []
    # With two packs, the twin of the next round's best card goes now, or it might tie with it then.
    if len(suit) > 1 and best != suit[-1] == suit[-2] and len(rest) < rules.players - 1:
        rest.append(suit.pop())
    while len(rest) < rules.players - 1:
        rest.append(suit.pop(-1 if tidy else random.randrange(max(1, len(suit) // 2))))
    return best, rest


def _round_of_twins(rules: Ruleset, suit: list[Card], place: int, opening: bool) -> tuple[Card, list[Card]]:
    """A tidy round from two packs, won at this place. The rest rise, so each beats those before it."""
    if len(suit) < rules.players:
        return "", []
    best = suit.pop()
    twin = [suit.pop()] if suit[-1] == best else []
    pair_place = play.winning_place(rules, [best, best])  # a twin loses on the other side of the winner
    has_room = place > 0 if pair_place else place < rules.players - 1
    kept, twin = ([], twin) if has_room else (twin, [])
    if len(suit) + len(twin) < rules.players - 1:
        return "", []
    is_lowest_due = opening and rules.deck.suit[best] == CLUBS and len(twin) < rules.players - 1
    low = [suit.pop(0)] if is_lowest_due else []
    high = [suit.pop() for _ in range(rules.players - 1 - len(twin) - len(low))]
    # The next round goes best if its highest card has no twin left.
    if high and not kept and len(suit) > 2 and suit[-1] == suit[-2]:
        suit.append(high.pop())
        low.append(suit.pop(0))
    suit += kept
    rest = [*low, *reversed(high)]
    at = place - 1 if pair_place else len(rest)
    return best, [*rest[:at], *twin, *rest[at:]]


def _mixed_trick(rules: Ruleset, pool: dict[str, list[Card]], random: Random) -> tuple[Card, list[Card]]:
    rest: list[Card] = []
    for suit in [*random.sample([suit for suit in SUITS if suit != SPADES], 3), SPADES]:
        while len(pool[suit]) > (suit == SPADES) and len(rest) < rules.players - 1:
            rest.append(pool[suit].pop(0))
    return (pool[SPADES].pop(), rest) if pool[SPADES] else ("", [])


def _fill(
    rules: Ruleset, hands: list[list[Card]], plays: list[Play], cards: list[Card], random: Random
) -> bool:
    """Make up each hand with cards that would not have barred any of its plays."""
    short = [seat for seat, hand in enumerate(hands) if len(hand) < rules.tricks]
    if not short:
        return all(len(hand) == rules.tricks for hand in hands)
    barred: dict[int, set[Card]] = {seat: set() for seat in short}
    by_suit = [suit for suit in (rules.deck.of_suit(cards, suit) for suit in SUITS) if suit]
    broken = False
    for start in range(0, len(plays), rules.players):
        trick: list[Card] = []
        number = start // rules.players + 1
        for seat, card in plays[start : start + rules.players]:
            # Unless it might have been beaten, a card that follows suit bars nothing.
            is_free = trick and not rules["play.must_beat"] and rules.deck.follows[trick[0]](card)
            for suit in by_suit if seat in barred and not is_free else ():
                for other in filterfalse(barred[seat].__contains__, reversed(suit)):
                    if card in play.legal_plays(rules, (card, other), trick, number, broken):
                        break
                    barred[seat].add(other)
            trick.append(card)
        broken = broken or play.breaks_spades(rules, trick)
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
    rules: Ruleset, order: Order, hands: list[list[Card]], plays: list[Play], winners: list[int]
) -> bool:
    leader = plays[0][0] if plays else order.next_leader
    if order.first_leader is None and leader not in (
        None,
        play.first_leader(rules, rules.after(leader or 0, -1), (), hands),
    ):
        return False
    held = [list(hand) for hand in hands]
    broken = False
    for number, start in enumerate(range(0, len(plays) + 1, rules.players), 1):
        if number == order.count + 1 and order.broken not in (None, broken):
            return False
        trick: list[Card] = []
        for seat, card in plays[start : start + rules.players]:
            if card not in play.legal_plays(rules, held[seat], trick, number, broken):
                return False
            held[seat].remove(card)
            trick.append(card)
        if number <= order.count and play.trick_winner(rules, plays[start][0], trick) != winners[number - 1]:
            return False
        broken = broken or (bool(trick) and play.breaks_spades(rules, trick))
    return True
