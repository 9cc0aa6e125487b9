"""The computer player's choice of cards to draw and to pass."""

from spades_ref.cards import SPADES
from spades_ref.hand import Move
from spades_ref.players.advice import Advice
from spades_ref.players.valuing import is_worth_keeping
from spades_ref.view import View


def advise_draw(view: View) -> Advice:
    if view.top_card and is_worth_keeping(view.rules, view.top_card):
        return Advice(Move("draw", view.seat, True), "Spades and high cards win tricks.")
    return Advice(Move("draw", view.seat, False), "The next card is likely to be better.")


def advise_pass(view: View) -> Advice:
    deck = view.rules.deck
    # A middling spade endangers a nil as much as another suit's ace.
    by_danger = sorted(view.hand, key=lambda card: deck.rank[card] + 6 * (deck.suit[card] == SPADES))
    if any(bid.seat == view.seat and bid.tricks == 0 for bid in view.auction):
        cards, reason = by_danger[-view.to_pass :], "These are the cards most likely to spoil your nil."
    else:
        cards, reason = by_danger[: view.to_pass], "Low cards are safe for your partner's nil."
    return Advice(Move("pass", view.seat, tuple(cards)), reason)
