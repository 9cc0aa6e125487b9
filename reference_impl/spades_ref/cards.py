"""Cards and the deck. A card is its two-letter name, such as "AS", "TD" or "BJ"."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from spades_ref.files.text import plain

Card: TypeAlias = str

RANKS = "23456789TJQKA"
SUITS = "CDHS"
CLUBS, SPADES = "C", "S"
JOKERS = ("BJ", "LJ")
PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)
ALL_CARDS = frozenset(PACK + JOKERS)

_FACES = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})
_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2)
_NAMES = {
    **dict(zip(("TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE", "TEN"), RANKS)),
    **{"DEUCE": "2", "TREY": "3", "10": "T", "JACK": "J", "QUEEN": "Q", "KING": "K", "ACE": "A"},
    **{"CLUB": "C", "DIAMOND": "D", "HEART": "H", "SPADE": "S"},
    **{"BIGJOKER": "BJ", "HIGHJOKER": "BJ", "LITTLEJOKER": "LJ", "SMALLJOKER": "LJ", "LOWJOKER": "LJ"},
}
_NAME = re.compile("|".join(_NAMES))
_FILLER = re.compile(r"^THE|OF|(?:(?<=CLUB)|(?<=DIAMOND)|(?<=HEART)|(?<=SPADE))S|[\s_-]")


def parse_card(text: str) -> Card:
    """Return the card that a person typed: "2d", "A♠" and "ten of hearts" are "2D", "AS" and "TH"."""
    card = plain(text).strip().upper().translate(_SUIT_SIGNS)
    if card not in ALL_CARDS:
        card = _NAME.sub(lambda name: _NAMES[name[0]], _FILLER.sub("", card))
    if card in ALL_CARDS:
        return card
    is_joker = "JOKER" in text.upper()
    form = (
        "BJ for the big joker or LJ for the little"
        if is_joker
        else "the rank and then the suit, as in AS, TD or 2C"
    )
    raise ValueError(f'unknown card "{text[:40]}". Write {form}.')


def face(card: Card) -> str:
    """Return the card as it is printed: "TH" is "10♥". A joker keeps its name."""
    return card.translate(_FACES)


class Deck:
    """The cards in play, and the suit and strength that each has there."""

    def __init__(self, packs: int, top_trumps: Sequence[Card], removed: Sequence[Card]) -> None:
        self.suit = {card: card[1] for card in PACK} | dict.fromkeys([*JOKERS, *top_trumps], SPADES)
        self.rank = {card: RANKS.index(card[0]) for card in PACK} | dict.fromkeys(JOKERS, -1)
        self.rank |= {card: len(RANKS) + height for height, card in enumerate(reversed(top_trumps))}
        self._order = {card: 100 * SUITS.index(self.suit[card]) + self.rank[card] for card in self.suit}
        self.suits = {
            suit: frozenset(card for card in self.suit if self.suit[card] == suit) for suit in SUITS
        }
        # By the card led: a test of whether a card follows suit, which `filter` runs faster than any loop.
        self.follows = {led: self.suits[suit].__contains__ for led, suit in self.suit.items()}
        self.distinct = frozenset([*PACK, *top_trumps]).difference(removed)
        self.cards = tuple(self.sorted([*self.distinct] * packs))
        # By the suit led: how strongly each card bids for the trick. A discard has no strength.
        self.strength = {led: {card: self._strength(card, led) for card in self.suit} for led in SUITS}
        self.strength_after = {led: self.strength[suit] for led, suit in self.suit.items()}  # by the card led

    def _strength(self, card: Card, led: str) -> int:
        if self.suit[card] == SPADES:
            return 200 + self.rank[card]
        return 100 + self.rank[card] if self.suit[card] == led else 0

    def of_suit(self, cards: Iterable[Card], wanted: str) -> list[Card]:
        return [*filter(self.suits[wanted].__contains__, cards)]

    def sorted(self, cards: Iterable[Card]) -> list[Card]:
        """Return the cards as clubs, diamonds, hearts and spades, each from its lowest."""
        return sorted(cards, key=self._order.__getitem__)
