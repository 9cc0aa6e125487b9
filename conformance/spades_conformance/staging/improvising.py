"""Earlier tricks made up card by card, for a position that the usual pattern of tricks does not reach."""

from random import Random

from spades_conformance.staging.orders import DealOrder, Play, at_first_lead
from spades_ref import Card, Ruleset
from spades_ref.cards import SUITS
from spades_ref.rules import play

_CHANCES_OF_A_VOID = (0, 0.03, 0.1, 0.3, 0.6)  # for each seat, at each trick


def improvised_tricks(
    rules: Ruleset, order: DealOrder, pool: list[Card], random: Random
) -> tuple[list[list[Play]], list[int]] | None:
    """Return the order's tricks and their winners, or None. The cards played are taken out of `pool`.

    Each seat plays as if it held its stated cards and the whole pool, less the suits that it has run out of.
    """
    kept = order.stated(rules.players)
    leader = random.randrange(rules.players) if order.first_leader is None else order.first_leader
    suit, chance = rules.deck.suit, random.choice(_CHANCES_OF_A_VOID)
    voids: list[set[str]] = [set() for _ in kept]
    hand = at_first_lead(rules, kept)
    for number in range(1, order.count + 1):
        for seat in rules.round_from(leader):
            trick = hand.trick
            if random.random() < chance:
                voids[seat] |= {suit[trick[0]] if trick else random.choice(SUITS)}
                voids[seat] -= {suit[card] for card in kept[seat]}
            spare = [card for card in pool if suit[card] not in voids[seat]]
            legal = hand.legal_among([*kept[seat], *spare])
            if not (cards := [*filter({*spare}.__contains__, legal)]):
                return None
            if order.broken is not None and not hand.broken:
                one_of_each = {suit[card]: card for card in cards}
                wanted = {
                    s
                    for s, c in one_of_each.items()
                    if play.breaks_spades(rules, [*trick, c], number == 1) == order.broken
                }
                cards = [card for card in cards if suit[card] in wanted] or cards
            card = random.choice(cards)
            if number == order.count and order.next_leader is not None:
                strength = rules.deck.strength[suit[(trick or [card])[0]]]
                rivals = cards if trick else rules.deck.of_suit(cards, suit[card])
                card = (max if seat == order.next_leader else min)(rivals, key=strength.__getitem__)
            pool.remove(card)
            hand.held[seat].append(card)
            hand.lay(seat, card)
        leader = hand.played[-1].winner
    tricks = [[*zip(done.seats, done.cards)] for done in hand.played]
    winners = [done.winner for done in hand.played]
    return (tricks, winners) if tricks and order.next_leader in (None, leader) else None
