"""Earlier tricks made up card by card, for a position that the usual pattern of tricks does not reach."""

from collections.abc import Sequence
from random import Random

from spades_conformance.staging.orders import Play, at_first_lead
from spades_ref import Card, Ruleset
from spades_ref.cards import SUITS
from spades_ref.rules import play

_CHANCES_OF_A_VOID = (0, 0.03, 0.1, 0.3, 0.6)  # for each seat, at each trick


def improvised_tricks(
    rules: Ruleset,
    kept: Sequence[Sequence[Card]],
    pool: list[Card],
    count: int,
    ends: tuple[int, int | None],
    wants_broken: bool | None,
    random: Random,
) -> list[list[Play]] | None:
    """`ends` are the first leader and the last winner. The cards played are taken out of `pool`.

    Each seat plays as if it held its `kept` cards and the whole pool, less the suits that it has run out of.
    """
    suit, chance = rules.deck.suit, random.choice(_CHANCES_OF_A_VOID)
    voids: list[set[str]] = [set() for _ in kept]
    (leader, last_winner), hand = ends, at_first_lead(rules, kept)
    for number in range(1, count + 1):
        for seat in rules.round_from(leader):
            trick = hand.trick
            if random.random() < chance:
                voids[seat] |= {suit[trick[0]] if trick else random.choice(SUITS)}
                voids[seat] -= {suit[card] for card in kept[seat]}
            spare = [card for card in pool if suit[card] not in voids[seat]]
            legal = hand.legal_among([*kept[seat], *spare])
            if not (cards := [*filter({*spare}.__contains__, legal)]):
                return None
            if wants_broken is not None and not hand.broken:
                one_of_each = {suit[card]: card for card in cards}
                wanted = {
                    s
                    for s, c in one_of_each.items()
                    if play.breaks_spades(rules, [*trick, c]) == wants_broken
                }
                cards = [card for card in cards if suit[card] in wanted] or cards
            card = random.choice(cards)
            if number == count and last_winner is not None:
                strength = rules.deck.strength[suit[(trick or [card])[0]]]
                rivals = cards if trick else rules.deck.of_suit(cards, suit[card])
                card = (max if seat == last_winner else min)(rivals, key=strength.__getitem__)
            pool.remove(card)
            hand.held[seat].append(card)
            hand.lay(seat, card)
        leader = hand.played[-1].winner
    tricks = [[*zip(done.seats, done.cards)] for done in hand.played]
    return tricks if last_winner in (None, leader) else None
