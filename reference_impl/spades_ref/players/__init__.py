"""A computer player. It is given one seat's view and nothing else, and holds no rule of its own."""

from spades_ref.players.advice import Advice
from spades_ref.players.bids import advise_bid
from spades_ref.players.plays import advise_play
from spades_ref.players.swaps import advise_discard, advise_draw, advise_pass
from spades_ref.view import View

__all__ = ["Advice", "advise"]


def advise(view: View, seed: int = 0) -> Advice:
    """Return a legal move for the seat whose turn it is, and why.

    The seed chooses between equally good cards.
    """
    if view.turn != view.seat:
        raise ValueError(f"it is not the turn of {view.rules.seat_name(view.seat)}")
    if view.phase == "play":
        return advise_play(view, seed)
    if view.phase == "bid":
        return advise_bid(view)
    if view.phase == "discard":
        return advise_discard(view)
    return advise_pass(view) if view.phase == "pass" else advise_draw(view)
