"""The deal."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from random import Random

from spades_ref.cards import SPADES, Card
from spades_ref.rulesets.ruleset import Ruleset

_COURT_RANKS = "JQK"


def next_dealer(rules: Ruleset, dealer: int, thrown_in: bool = False) -> int:
    """Return the next dealer: the deal passes to the next seat, unless the hand was thrown in."""
    return dealer if thrown_in else rules.after(dealer)


def shuffled(rules: Ruleset, random: Random) -> list[Card]:
    return sorted(rules.deck.cards, key=lambda _: random.random())


def share_out(rules: Ruleset, cards: Sequence[Card]) -> list[list[Card]]:
    """Return an equal share for each seat. Any cards over stay unseen."""
    size = rules.tricks
    return [list(cards[seat * size : (seat + 1) * size]) for seat in range(rules.players)]


def is_proper_deal(rules: Ruleset, hands: Sequence[Sequence[Card]]) -> bool:
    """Return whether every seat has a full hand, and no card is there more often than in the deck."""
    if len(hands) != rules.players or {*map(len, hands)} != {rules.tricks}:
        return False
    if len(rules.deck.distinct.intersection(chain(*hands))) == rules.players * rules.tricks:
        return True  # the cards all differ, so none need be counted
    copies = Counter(chain(*hands))
    return copies.keys() <= rules.deck.distinct and max(copies.values()) <= rules["deck.packs"]


def is_proper_stock(rules: Ruleset, stock: Sequence[Card]) -> bool:
    """Return whether the table draws its hands, and the stock is the whole deck."""
    return rules["deal.method"] == "draw" and Counter(stock) == Counter(rules.deck.cards)


def may_be_thrown_in(rules: Ruleset) -> bool:
    """Return whether the table has any way to throw a hand in."""
    return bool(rules["deal.redeal"] or rules["bidding.total_min"])


def may_claim_redeal(rules: Ruleset, hand: Sequence[Card]) -> bool:
    """Return whether the hand may claim a new deal: for no spades or no court cards, if the table says so."""
    grounds = rules["deal.redeal"]
    no_spades = not rules.deck.of_suit(hand, SPADES)
    no_court_cards = not any(card[0] in _COURT_RANKS for card in hand)
    return ("no_spades" in grounds and no_spades) or ("no_court_cards" in grounds and no_court_cards)
