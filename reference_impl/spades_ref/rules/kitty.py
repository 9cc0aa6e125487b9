"""The kitty: the cards left over from the deal, which one seat takes and discards for."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from spades_ref.cards import CLUBS, Card
from spades_ref.rules.bidding import Auction
from spades_ref.rules.play import seat_chosen_by
from spades_ref.rulesets.ruleset import Ruleset


def has_kitty(rules: Ruleset) -> bool:
    return rules["deal.kitty"] is not None and rules.left_over > 0


def comes_after_bidding(rules: Ruleset) -> bool:
    return bool(rules["deal.kitty"] == "highest_bidder")


def comes_first(rules: Ruleset) -> bool:
    """Return whether a kitty is taken as soon as the cards are dealt."""
    return has_kitty(rules) and not comes_after_bidding(rules)


def taker_follows_cards(rules: Ruleset) -> bool:
    return bool(rules["deal.kitty"] == "lowest_club")


def kitty(rules: Ruleset, hands: Sequence[Sequence[Card]]) -> list[Card]:
    """Return the cards of the deck that were not dealt; none without a kitty, or without the whole deal."""
    if not has_kitty(rules) or sum(map(len, hands)) != rules.players * rules.tricks:
        return []
    return [*(Counter(rules.deck.cards) - Counter(chain(*hands))).elements()]


def as_dealt(rules: Ruleset, hands: Sequence[Sequence[Card]]) -> list[list[Card]]:
    """Return a deal that gives these hands once a seat has taken the kitty.

    Any of that seat's cards may have been the kitty. Its clubs are the last to be taken for it, and the
    lowest last of all, since that card may be why the seat took it.
    """
    dealt = [*map(list, hands)]
    for held in dealt:
        if rules.left_over and len(held) == rules.tricks + rules.left_over:
            clubs = rules.deck.sorted(rules.deck.of_suit(held, CLUBS))
            held[:] = [*clubs, *(card for card in held if card not in clubs)][: rules.tricks]
            break
    return dealt


def taker(rules: Ruleset, dealer: int, auction: Auction, hands: Sequence[Sequence[Card]]) -> int:
    """Return the seat that takes the kitty."""
    return seat_chosen_by(rules, rules["deal.kitty"], dealer, auction, hands)
