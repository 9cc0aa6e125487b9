"""The usual pattern of made-up tricks: whole rounds of the plain suits, left-over cards, then spades."""

from collections import Counter
from itertools import chain
from random import Random

from spades_conformance.staging.orders import DealOrder, Play
from spades_ref import Card, Ruleset
from spades_ref.cards import CLUBS, SPADES, SUITS
from spades_ref.rules import play

_MIXED = "mixed"


def patterned_tricks(
    rules: Ruleset, order: DealOrder, cards: list[Card], random: Random, attempt: int
) -> tuple[list[list[Play]], list[int]] | None:
    """Return the order's tricks, and their winners. The cards played are taken out of `cards`."""
    has_twins = rules["deck.packs"] > 1
    tidy = attempt % 3 < 2 and (not has_twins or rules["play.must_beat"])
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
        elif shape == CLUBS and not number and play.opens_with_lowest_clubs(rules):
            *rest, best = [pool[CLUBS].pop(0) for _ in range(rules.players)]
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
    cards[:] = chain(*pool.values())
    return tricks, winners


def _shapes(
    rules: Ruleset, order: DealOrder, pool: dict[str, list[Card]], random: Random
) -> tuple[list[str], bool]:
    """Return the suit of each made-up trick, and whether spades are led before any is trumped."""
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


def _winners(
    rules: Ruleset, order: DealOrder, shapes: list[str], unbroken: bool, random: Random
) -> list[int]:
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
    """Return the winners changed so that each trick goes to the last seat to play to it.

    Where each card beats the one before, no seat could be made to part with a high card that it keeps.
    """
    winners = [*winners]
    for number in range(len(winners) - 1, 0, -1):
        is_trumped_at_once = shapes[number] == _MIXED and rules["play.must_trump"]
        winners[number - 1] = rules.after(winners[number], -1 if is_trumped_at_once else 1)
    return winners


def _round(
    rules: Ruleset, suit: list[Card], random: Random, tidy: bool, opening: bool
) -> tuple[Card, list[Card]]:
    """Take a trick to which every seat follows out of the suit, and return its best card and the rest.

    A tidy round is the suit's highest cards, so that nobody could have beaten them.
    """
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
    """Return a tidy round from two packs, won at this place. The rest rise, so each beats those before it."""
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
