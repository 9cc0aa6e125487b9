"""The deal."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from random import Random

from spades_ref.cards import SPADES, Card
from spades_ref.rulesets.ruleset import Ruleset

_COURT_RANKS, _HONOUR_RANKS = {*"JQK"}, {*"JQKA"}
_NARROWER = {"one_spade": "no_spades", "no_court_cards": "no_honours"}


def next_dealer(rules: Ruleset, dealer: int, thrown_in: bool = False) -> int:
    """Return the next dealer: the next seat, unless a thrown-in hand is dealt again by the same one."""
    return dealer if thrown_in and rules["deal.after_redeal"] == "same_dealer" else rules.after(dealer)


def shuffled(rules: Ruleset, random: Random) -> list[Card]:
    return sorted(rules.deck.cards, key=lambda _: random.random())


def share_out(rules: Ruleset, cards: Sequence[Card]) -> list[list[Card]]:
    """Return an equal share for each seat. Any cards over stay unseen."""
    size = rules.tricks
    return [list(cards[seat * size : (seat + 1) * size]) for seat in range(rules.players)]


def random_hands(rules: Ruleset, random: Random) -> list[list[Card]]:
    """Return each seat's share of a shuffled deck."""
    return share_out(rules, shuffled(rules, random))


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


def redeal_grounds(rules: Ruleset) -> set[str]:
    """Return the table's grounds for a new deal, with those that they take in."""
    return {*rules["deal.redeal"], *(_NARROWER.get(name, name) for name in rules["deal.redeal"])}


def may_claim_redeal(rules: Ruleset, hand: Sequence[Card]) -> bool:
    """Return whether the hand may claim a new deal, on any of the grounds that the table allows."""
    spades, ranks = len(rules.deck.of_suit(hand, SPADES)), {card[0] for card in hand}
    grounds = {
        "no_spades": spades == 0,
        "one_spade": spades <= 1,
        "no_court_cards": ranks.isdisjoint(_COURT_RANKS),
        "no_honours": ranks.isdisjoint(_HONOUR_RANKS),
    }
    return any(grounds[name] for name in rules["deal.redeal"])
