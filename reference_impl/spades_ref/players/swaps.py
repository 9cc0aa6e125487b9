"""The computer player's choice of cards to draw, to discard and to pass."""

from collections import Counter

from spades_ref.cards import SPADES, Card
from spades_ref.hand import Move
from spades_ref.players.advice import Advice
from spades_ref.players.valuing import is_worth_keeping, nil_chance
from spades_ref.rules.bidding import nil_bidders
from spades_ref.view import View

_SAFE_NIL_CHANCE = 0.9  # the partner's lowest cards are unlikely to better such a hand
_SPOILS_NIL = "These are the cards most likely to spoil your nil."


def advise_draw(view: View) -> Advice:
    if view.top_card and is_worth_keeping(view.rules, view.top_card):
        return Advice(Move("draw", view.seat, True), "Spades and high cards win tricks.")
    return Advice(Move("draw", view.seat, False), "The next card is likely to be better.")


def advise_discard(view: View) -> Advice:
    if _has_bid_nil(view):
        return Advice(Move("discard", view.seat, _by_danger(view)[-view.to_discard :]), _SPOILS_NIL)
    rules, deck = view.rules, view.rules.deck
    lengths = Counter(deck.suit[card] for card in view.hand)

    def use(card: Card) -> tuple[bool, bool, int, str, int]:
        suit = deck.suit[card]
        return suit == SPADES, is_worth_keeping(rules, card), lengths[suit], suit, deck.rank[card]

    cards = tuple(sorted(view.hand, key=use)[: view.to_discard])
    return Advice(Move("discard", view.seat, cards), "Shed low cards of a short suit, to trump it sooner.")


def advise_pass(view: View) -> Advice:
    if not _has_bid_nil(view):
        cards = _by_danger(view)[: view.to_pass]
        return Advice(Move("pass", view.seat, cards), "Low cards are safe for your partner's nil.")
    if view.may_pass_none and nil_chance(view.rules, view.hand) >= _SAFE_NIL_CHANCE:
        return Advice(
            Move("pass", view.seat, ()), "Your cards are safe, and those you got back might not be."
        )
    return Advice(Move("pass", view.seat, _by_danger(view)[-view.to_pass :]), _SPOILS_NIL)


def _has_bid_nil(view: View) -> bool:
    return view.seat in nil_bidders(view.rules, view.auction)


def _by_danger(view: View) -> tuple[Card, ...]:
    """Return the hand, with the cards most likely to spoil a nil last."""
    deck = view.rules.deck
    # A middling spade endangers a nil as much as another suit's ace.
    return tuple(sorted(view.hand, key=lambda card: deck.rank[card] + 6 * (deck.suit[card] == SPADES)))
