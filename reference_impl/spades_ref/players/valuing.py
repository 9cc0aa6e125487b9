"""What a hand is worth before the play: the tricks that it should take, and its chance of taking none."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, prod
from random import Random
from typing import NamedTuple

from spades_ref.cards import SPADES, SUITS, Card
from spades_ref.rules.dealing import shuffled
from spades_ref.rulesets.ruleset import Ruleset

# What is left of a card's worth for each card that outranks it. A king comes to about half a trick.
_OUTRANKED, _OUTRANKED_SPADE = 0.6, 0.85
_LONG_SPADE = 0.85
_RUFF = 0.7
_SAMPLE_HANDS = 300
# How likely a nil's lowest, second lowest, ... card of a side suit is to be forced out.
_FORCED_OUT = (0.9, 0.75, 0.45, 0.15)
_SHED_IN_TIME = 0.6  # the chance of being rid of each ace or king after the first
_UNCOVERED = 0.55  # how often a partner fails to overtake a nil's winning card


class Worth(NamedTuple):
    """Expected tricks, by where they come from."""

    high_cards: float
    spades: float
    trumping: float


class _Suit(NamedTuple):
    held: list[int]  # ranks, highest first
    outside: list[int]

    def above(self, rank: int) -> float:
        """Return how many cards outside the hand outrank this one.

        Its twin from a second pack counts half.
        """
        return sum(other > rank for other in self.outside) + self.outside.count(rank) / 2


def worth(rules: Ruleset, hand: Sequence[Card]) -> Worth:
    scale = _scale(rules)
    return Worth(*(tricks * scale for tricks in _count(rules, hand)))


def fair_share(rules: Ruleset) -> float:
    """Return the tricks that an average hand takes."""
    return rules.tricks / rules.players


def is_worth_keeping(rules: Ruleset, card: Card) -> bool:
    """Return whether a card turned up in the draw is better than an unknown one."""
    return rules.deck.suit[card] == SPADES or card[0] in "AKQ"


def nil_chance(rules: Ruleset, hand: Sequence[Card]) -> float:
    """Return a cautious guess at how often the hand takes no trick; 0 with the ace of spades or better."""
    spades = rules.deck.of_suit(hand, SPADES)
    if any(rules.deck.rank[card] >= rules.deck.rank["AS"] for card in spades):
        return 0
    high_cards = sum(card[0] in "AK" for card in hand)
    return _SHED_IN_TIME ** max(high_cards - 1, 0) * prod(
        _escapes(rules, _suit(rules, hand, name), name == SPADES) for name in SUITS
    )


def _escapes(rules: Ruleset, suit: _Suit, is_spades: bool) -> float:
    """Return the chance that no card of this suit wins a trick. Low cards shelter the higher ones."""
    chance = 1.0
    for place, rank in enumerate(reversed(suit.held)):
        beats_one = 1 - suit.above(rank) / len(suit.outside) if suit.outside else 1
        wins = beats_one ** min(rules.players - 1, 2) * (_UNCOVERED if rules.partners else 1)
        if is_spades:
            chance *= 1 - max(wins, _LONG_SPADE * _is_long(rules, suit, place))
        else:
            chance *= 1 - wins * _FORCED_OUT[min(place // rules["deck.packs"], len(_FORCED_OUT) - 1)]
    return chance


def _suit(rules: Ruleset, hand: Sequence[Card], name: str) -> _Suit:
    deck = rules.deck
    held = sorted((deck.rank[card] for card in deck.of_suit(hand, name)), reverse=True)
    outside = [deck.rank[card] for card in deck.of_suit(deck.cards, name)]
    for rank in held:
        outside.remove(rank)
    return _Suit(held, outside)


def _count(rules: Ruleset, hand: Sequence[Card]) -> Worth:
    spades = _suit(rules, hand, SPADES)
    side_suits = [_suit(rules, hand, name) for name in SUITS if name != SPADES]
    spade_tricks = sum(_spade(rules, spades, place) for place in range(len(spades.held)))
    # A short suit lets a spade that would not win otherwise trump the rounds that others still follow.
    ruffs = sum(
        _all_follow(rules, len(suit.outside), round_) * _RUFF
        for suit in side_suits
        for round_ in range(len(suit.held) + 1, rules.tricks // len(SUITS) + 1)
    )
    return Worth(
        high_cards=sum(
            _high_card(rules, suit, place) for suit in side_suits for place in range(len(suit.held))
        ),
        spades=spade_tricks,
        trumping=min(ruffs, (len(spades.held) - spade_tricks) * _RUFF),
    )


def _high_card(rules: Ruleset, suit: _Suit, place: int) -> float:
    """Return the chance that a side suit's card takes a trick.

    A card wins once those above it have gone, if it has lasted so long and nobody trumps it.
    """
    above = suit.above(suit.held[place])
    round_ = place + int(above) + 1
    if round_ > len(suit.held):
        return 0
    return float(_OUTRANKED**above * _all_follow(rules, len(suit.outside), round_))


def _spade(rules: Ruleset, spades: _Suit, place: int) -> float:
    """Return the chance that a spade takes a trick.

    A spade wins by being high and guarded, or by outlasting the other seats' spades.
    """
    above = spades.above(spades.held[place])
    guarded = place + int(above) < len(spades.held)
    return float(max(guarded * _OUTRANKED_SPADE**above, _is_long(rules, spades, place) * _LONG_SPADE))


def _is_long(rules: Ruleset, spades: _Suit, place: int) -> bool:
    """Return whether the other seats are likely to have run out once this many spades have gone."""
    return place >= len(spades.outside) / (rules.players - 1)


@lru_cache(maxsize=4096)
def _all_follow(rules: Ruleset, outside: int, round_: int) -> float:
    """Return the chance that every opponent can follow to this round of a suit with so many cards outside."""
    unseen, size = rules.deck_size - rules.tricks, rules.tricks
    short = sum(comb(outside, held) * comb(unseen - outside, size - held) for held in range(round_))
    opponents = rules.players - rules.players // rules.sides
    return (1 - short / comb(unseen, size)) ** opponents


@lru_cache(maxsize=64)
def _scale(rules: Ruleset) -> float:
    """Return the factor that makes an average hand count as its fair share, whatever the deck and table."""
    random = Random(0)
    total = sum(sum(_count(rules, _sample_hand(rules, random))) for _ in range(_SAMPLE_HANDS))
    return fair_share(rules) * _SAMPLE_HANDS / total if total else 1


def _sample_hand(rules: Ruleset, random: Random) -> list[Card]:
    cards = shuffled(rules, random)
    if rules["deal.method"] == "draw":
        cards = [
            top if is_worth_keeping(rules, top) else next_ for top, next_ in zip(cards[::2], cards[1::2])
        ]
    return cards[: rules.tricks]
