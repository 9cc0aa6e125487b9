"""Whether the computer player bids nil. What a nil wins and risks is asked of the rules."""

from spades_ref.players.valuing import fair_share, nil_chance
from spades_ref.rules.bidding import Bid, is_nil, nil_bidders, side_contract
from spades_ref.rules.ending import outcome
from spades_ref.rules.scoring import HandResult, score_side
from spades_ref.view import View

# The least chance at which nil is bid, if it risks what it wins. Where the mode leaves a poor alternative,
# less will do.
_NIL_CHANCE = {"whiz": 0.25, "suicide": 0.15}
_COVERED_NIL_CHANCE, _LONE_NIL_CHANCE = 0.4, 0.6


def suits_nil(view: View, likely_tricks: float) -> bool:
    """Return whether nil is better than bidding the tricks that the hand is likely to take."""
    rules, side = view.rules, view.rules.side_of(view.seat)
    if 0 not in view.legal or not is_nil(rules, 0) or not rules["nil.points"]:
        return False
    if any(rules.side_of(seat) == side for seat in nil_bidders(rules, view.auction)):
        return False
    chance = nil_chance(rules, view.hand)
    if not chance or _risks_the_game(view):
        return False
    without = _points(view, None)
    gain, loss = _points(view, 0) - without, without - _points(view, 1)
    forgone = likely_tricks * rules["contract.points"]
    usual = _NIL_CHANCE.get(
        rules["bidding.mode"], _COVERED_NIL_CHANCE if rules.partners else _LONE_NIL_CHANCE
    )
    return bool(chance >= usual * _break_even(gain, loss, forgone) / _break_even(gain, gain, forgone))


def _break_even(gain: int, loss: int, forgone: float) -> float:
    """Return the chance at which a nil is worth as much as the points that a plain bid would bring."""
    return (loss + forgone) / (gain + loss)


def _risks_the_game(view: View) -> bool:
    """Return whether a made nil would leave the side too few tricks, or a failed one too many sets."""
    rules = view.rules
    made, failed = (view.standing.after(rules, _imagined(view, taken)) for taken in (0, 1))
    set_out = {"set-limit", "sets-in-a-row"}.intersection(outcome(rules, failed).clauses)
    return rules.side_of(view.seat) in made.too_few or bool(set_out)


def _points(view: View, nil_tricks: int | None) -> int:
    """Return the side's score for the imagined hand, its bags aside."""
    lines = score_side(view.rules, _imagined(view, nil_tricks), view.rules.side_of(view.seat)).lines
    return sum(line.points for line in lines if not line.bags)


def _imagined(view: View, nil_tricks: int | None) -> HandResult:
    """Return a hand in which a partner just makes the contract, and the seat's nil takes so many tricks.

    With None, the seat has no nil.
    """
    rules = view.rules
    auction, tricks = [], [0] * rules.players
    if rules.partners:
        partner = rules.after(view.seat, rules.sides)
        promised = side_contract(rules, view.auction, rules.side_of(view.seat))
        tricks[partner] = promised or max(round(fair_share(rules)), 1)
        auction.append(Bid(partner, tricks[partner]))
    if nil_tricks is not None:
        tricks[view.seat] = nil_tricks
        auction.append(Bid(view.seat, 0))
    return HandResult(tuple(auction), tuple(tricks))
