"""Playing out cards that are already dealt: at random, or towards a split of the tricks."""

from collections.abc import Sequence
from copy import copy
from random import Random

from spades_ref import Card, Move
from spades_ref.cards import SPADES
from spades_ref.hand import Hand
from spades_ref.rules.play import legal_plays, winning_place

_TRUMP = 8  # what being a spade adds to a card's rank, as a guess at its power to take a trick
_SPOILT_NIL = 3  # a trick for a seat that was to take none is this much further from the split


def clone(hand: Hand) -> Hand:
    twin = copy(hand)
    vars(twin).update(
        {name: copy(value) for name, value in vars(hand).items() if isinstance(value, list | set)}
    )
    twin.held = [list(cards) for cards in hand.held]
    twin.parted_with = [list(cards) for cards in hand.parted_with]
    return twin


def play_out(hand: Hand, random: Random) -> tuple[list[Move], list[int]]:
    """Return random legal plays to the hand's end, and the tricks that they give. `hand` is not changed."""
    hand = clone(hand)
    moves = []
    while (seat := hand.turn) is not None:
        card = random.choice(hand.legal_plays(seat))
        moves.append(Move("play", seat, card))
        hand.lay(seat, card)
    return moves, hand.tricks


def steer(
    hand: Hand, takes: Sequence[int], random: Random, tries: int, by_side: bool = False
) -> tuple[list[Move], bool]:
    """Return the plays that come nearest to the split, and whether they give it exactly.

    With `by_side`, it does not matter which of a side's seats takes its tricks.
    """
    best: tuple[int, list[Move]] | None = None
    for _ in range(tries):
        trial = clone(hand)
        moves = _steered_plays(trial, takes, random, by_side)
        short = _still_wanted(trial, takes, by_side)
        miss = sum(abs(lack) + _SPOILT_NIL * (lack < 0 == wanted) for lack, wanted in zip(short, takes))
        if best is None or miss < best[0]:
            best = (miss, moves)
        if not miss:
            break
    assert best is not None
    return best[1], not best[0]


def _still_wanted(hand: Hand, takes: Sequence[int], by_side: bool) -> list[int]:
    short = [wanted - won for wanted, won in zip(takes, hand.tricks)]
    sides = hand.rules.sides
    return [sum(short[seat % sides :: sides]) for seat in range(len(short))] if by_side else short


def _steered_plays(hand: Hand, takes: Sequence[int], random: Random, by_side: bool) -> list[Move]:
    rules = hand.rules
    moves = []
    worth = {
        card: rules.deck.rank[card] + _TRUMP * (rules.deck.suit[card] == SPADES) for card in rules.deck.cards
    }
    while (leader := hand.turn) is not None:
        wanted = _still_wanted(hand, takes, by_side)
        cards = [] if hand.trick else _steered_trick(hand, leader, wanted, worth, random)
        for card in cards or [random.choice(hand.legal_plays(leader))]:
            moves.append(Move("play", hand.turn or 0, card))
            hand.lay(hand.turn or 0, card)
    return moves


def _steered_trick(
    hand: Hand, leader: int, wanted: list[int], worth: dict[Card, int], random: Random
) -> list[Card]:
    """Return a trick for a seat that wants one, to which seats with more than they need shed their best."""
    rules = hand.rules
    seats = rules.round_from(leader)
    power = [sum([worth[card] ** 3 for card in held]) + 1 for held in hand.held]
    need = [max(lack, 0) for lack in wanted]
    surplus = [own / sum(power) - lack / (sum(need) or 1) for own, lack in zip(power, need)]
    leads: dict[str, list[Card]] = {}
    for card in sorted(hand.legal_plays(leader), key=worth.__getitem__):
        leads.setdefault(rules.deck.suit[card], []).append(card)

    def shed(trick: list[Card]) -> float:
        return sum([surplus[seat] * worth[card] ** 2 for seat, card in zip(seats, trick)])

    for winner in sorted(seats, key=lambda seat: (not need[seat], surplus[seat] + random.random() / 2)):
        tricks = [_won_by(hand, seats, winner, cards, surplus, worth) for cards in leads.values()]
        if tricks := [trick for trick in tricks if trick]:
            return max(tricks, key=lambda trick: shed(trick) + random.random() * _TRUMP)
    return []


def _won_by(
    hand: Hand,
    seats: Sequence[int],
    winner: int,
    leads: list[Card],
    surplus: list[float],
    worth: dict[Card, int],
) -> list[Card]:
    """Return a legal trick in the suit of these leads that the seat wins; empty if none is found."""
    rules, number = hand.rules, len(hand.played) + 1
    strength = rules.deck.strength[rules.deck.suit[leads[0]]].__getitem__
    own = (
        leads if winner == seats[0] else legal_plays(rules, hand.held[winner], leads[:1], number, hand.broken)
    )
    top = max(map(strength, own))
    trick: list[Card] = []
    for seat in seats:
        legal = legal_plays(rules, hand.held[seat], trick, number, hand.broken) if trick else leads
        fitting = [
            card for card in legal if (strength(card) == top if seat == winner else strength(card) < top)
        ]
        if not fitting:
            return []
        trick.append((max if surplus[seat] > 0 else min)(fitting, key=worth.__getitem__))
    return trick if seats[winning_place(rules, trick, number == 1)] == winner else []
