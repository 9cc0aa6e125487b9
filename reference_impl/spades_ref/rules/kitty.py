"""The kitty: the cards left over from the deal, which one seat takes and discards for."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from spades_ref.cards import Card
from spades_ref.rules.bidding import Auction
from spades_ref.rules.play import seat_chosen_by
from spades_ref.rulesets.ruleset import Ruleset


def has_kitty(rules: Ruleset) -> bool:
    return rules["deal.kitty"] is not None and rules.left_over > 0


def comes_after_bidding(rules: Ruleset) -> bool:
    return bool(rules["deal.kitty"] == "highest_bidder")


def kitty(rules: Ruleset, hands: Sequence[Sequence[Card]]) -> list[Card]:
    """Return the cards of the deck that were not dealt, if the table plays with a kitty."""
    if not has_kitty(rules):
        return []
    return [*(Counter(rules.deck.cards) - Counter(chain(*hands))).elements()]


def taker(rules: Ruleset, dealer: int, auction: Auction, hands: Sequence[Sequence[Card]]) -> int:
    """Return the seat that takes the kitty."""
    return seat_chosen_by(rules, rules["deal.kitty"], dealer, auction, hands)
