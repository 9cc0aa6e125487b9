"""Playing out cards that are already dealt: at random, or towards a split of the tricks."""

from collections.abc import Sequence
from copy import copy
from random import Random

from spades_ref import Card, Move
from spades_ref.hand import Hand
from spades_ref.rules.play import winning_place


def clone(hand: Hand) -> Hand:
    twin = copy(hand)
    vars(twin).update(
        {name: copy(value) for name, value in vars(hand).items() if isinstance(value, list | set)}
    )
    twin.held = [list(cards) for cards in hand.held]
    twin.parted_with = [list(cards) for cards in hand.parted_with]
    return twin


def play_out(hand: Hand, random: Random, takes: Sequence[int] = ()) -> tuple[list[Move], list[int]]:
    """Legal plays to the end of the hand, which is left as it is, and the tricks that they give."""
    hand = clone(hand)
    moves = []
    favourite = None
    while (seat := hand.turn) is not None:
        if takes and (favourite is None or not hand.trick):
            wanting = [max(wanted - won, 0) ** 2 + 0.001 for wanted, won in zip(takes, hand.tricks)]
            favourite = random.choices(range(len(takes)), wanting)[0]
        legal = hand.legal_plays(seat)
        card = random.choice(legal) if favourite is None else _steered(hand, legal, seat == favourite, random)
        moves.append(Move("play", seat, card))
        hand.lay(seat, card)
    return moves, hand.tricks


def _steered(hand: Hand, legal: Sequence[Card], to_win: bool, random: Random) -> Card:
    rules, trick = hand.rules, hand.trick
    ranked = sorted(legal, key=lambda card: rules.deck.rank[card] + random.random() * 3)
    if not trick:
        return ranked[-1 if to_win else 0]
    winning = [card for card in ranked if winning_place(rules, [*trick, card]) == len(trick)]
    losing = [card for card in ranked if card not in winning]
    if to_win:
        return winning[-1] if winning else ranked[0]
    return losing[-1] if losing else ranked[0]


def steer(hand: Hand, takes: Sequence[int], random: Random, tries: int) -> tuple[list[Move], bool]:
    """The plays that come nearest to the split, and whether they give it exactly."""
    best: tuple[int, list[Move]] | None = None
    for _ in range(tries):
        moves, tricks = play_out(hand, random, takes)
        miss = sum(abs(wanted - won) + 3 * (won > 0 == wanted) for wanted, won in zip(takes, tricks))
        if best is None or miss < best[0]:
            best = (miss, moves)
        if not miss:
            break
    assert best is not None
    return best[1], not best[0]
