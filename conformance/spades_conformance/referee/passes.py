"""What an engine's passes show of the form of its exchange."""

from collections import Counter
from collections.abc import Sequence

from spades_conformance.facts.base import Fact
from spades_conformance.facts.exchanges import CardsArrived, PassDeclined
from spades_ref import Card, Move
from spades_ref.hand import Hand
from spades_ref.rules.bidding import Pass


def pass_answered(hand: Hand, move: Move, accepted: bool) -> Fact | None:
    """Return the fact in the answer to a pass by the seat in turn, if tables differ on such a pass."""
    due = hand.passes[0]
    if not due.is_return:
        return None if move.cards else PassDeclined(due, accepted)
    made, cards, own = _under_way(hand)
    not_own = Counter(move.cards) - Counter(own)
    if len(move.cards) == due.cards and not_own and not_own <= Counter(cards):
        return CardsArrived(made, cards, own, accepted, tuple(move.cards))
    return None


def arrival_shown(hand: Hand, hands: Sequence[Sequence[Card]]) -> Fact | None:
    """Return the fact in the hands shown halfway through an exchange, if they fit either order."""
    if hand.phase != "pass" or not hand.passes[0].is_return:
        return None
    made, cards, own = _under_way(hand)
    held = sorted(hands[made.taker])
    if sorted(hands[made.giver]) != sorted(hand.held[made.giver]):
        return None
    if held not in (sorted(own), sorted(own + cards)):
        return None
    return CardsArrived(made, cards, own, len(held) > len(own))


def _under_way(hand: Hand) -> tuple[Pass, tuple[Card, ...], tuple[Card, ...]]:
    """Return the bidder's pass, its cards, and the partner's own."""
    back = hand.passes[0]
    cards = tuple(hand.parted_with[back.taker][-back.cards :])
    return Pass(back.taker, back.giver, back.cards), cards, tuple(hand.held[back.giver][: hand.rules.tricks])
