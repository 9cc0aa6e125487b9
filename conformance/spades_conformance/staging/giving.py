"""Cards that a story does not say are given up. Each seat is left with the cards that were planned."""

from collections.abc import Sequence

from spades_conformance.staging.errors import Unstageable
from spades_ref import Bid, Card, Move, Ruleset
from spades_ref.cards import SPADES
from spades_ref.hand import Hand
from spades_ref.rules import bidding


def plain_gift(hand: Hand, swapped: dict[int, list[Card]]) -> Move:
    """Return the move that is due: a pass of the seat's `swapped` cards, or else of those it got last."""
    seat = hand.turn or 0
    if hand.phase == "pass" and seat in swapped:
        return Move("pass", seat, tuple(swapped[seat]))
    return hand.giving_back()


def swap_beforehand(
    rules: Ruleset, hands: Sequence[Sequence[Card]], auction: Sequence[Bid]
) -> tuple[list[list[Card]], dict[int, list[Card]]]:
    """Return a deal that becomes these hands when partners pass at once, and the cards that each passes."""
    dealt, swapped = [*map(list, hands)], {}
    for due in bidding.exchanges(rules, auction):
        if not due.is_seen_at_once(rules):
            for giver, taker in ((due.giver, due.taker), (due.taker, due.giver)):
                spades_last = sorted(hands[taker], key=lambda card: rules.deck.suit[card] == SPADES)
                swapped[giver] = spades_last[: due.cards]
                for card in swapped[giver]:
                    dealt[taker].remove(card)
                    dealt[giver].append(card)
    if bidding.bids_follow_cards(rules) and _spades(rules, dealt) != _spades(rules, hands):
        raise Unstageable("no exchange was found that leaves each seat the spades that it bid for")
    return dealt, swapped


def _spades(rules: Ruleset, hands: Sequence[Sequence[Card]]) -> list[int]:
    return [len(rules.deck.of_suit(held, SPADES)) for held in hands]
