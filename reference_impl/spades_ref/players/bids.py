"""The computer player's bid."""

from math import ceil
from typing import cast

from spades_ref.hand import Move
from spades_ref.players.advice import Advice
from spades_ref.players.valuing import Worth, fair_share, nil_chance, worth
from spades_ref.rules.bidding import contract, is_nil, side_bids
from spades_ref.view import View

# The least chance at which nil is bid. Where the mode leaves a poor alternative, less will do.
_NIL_CHANCE = {"whiz": 0.25, "suicide": 0.15}
_COVERED_NIL_CHANCE, _LONE_NIL_CHANCE = 0.4, 0.6
_CAUTION = 0.3  # in tricks: one too few costs far more than one too many
_FAR_BEHIND = 20  # in tricks' worth of points


def advise_bid(view: View) -> Advice:
    rules, seat = view.rules, view.seat
    partners = side_bids(rules, view.auction, rules.side_of(seat))
    if view.legal_blind:
        return _blind_or_look(view, partners)
    legal = cast(tuple[int, ...], view.legal)
    counted = worth(rules, view.hand)
    if len(legal) > 1 and _suits_nil(view, partners):
        return Advice(Move("bid", seat, 0), "Your cards are low enough to lose every trick.")
    if view.may_redeal and sum(counted) < fair_share(rules):
        return Advice(Move("redeal", seat), "This hand is weaker than most, and may claim a new deal.")
    if len(legal) == 1:
        return Advice(Move("bid", seat, legal[0]), "The rules leave no other bid.")
    aim, reason = _aim(view, partners, counted)
    bid = min((bid for bid in legal if not is_nil(rules, bid)), key=lambda bid: abs(bid - aim))
    return Advice(Move("bid", seat, bid), reason)


def _blind_or_look(view: View, partners: tuple[int, ...]) -> Advice:
    """Return the advice to look, or to gamble on a blind bid if the side is far behind."""
    rules, scores = view.rules, view.standing.scores
    if max(scores) - scores[rules.side_of(view.seat)] >= _FAR_BEHIND * rules["contract.points"]:
        least = min(filter(None, view.legal_blind), default=None)
        if least and least <= ceil(rules.tricks / rules.sides):
            return Advice(
                Move("blind_bid", view.seat, least), "You are far behind, and average cards may do."
            )
        if 0 in view.legal_blind and sum(partners) > fair_share(rules) + 1:
            return Advice(Move("blind_bid", view.seat, 0), "You are far behind, and your partner is strong.")
    return Advice(Move("look", view.seat), "A blind bid is not worth its risk now.")


def _suits_nil(view: View, partners: tuple[int, ...]) -> bool:
    rules = view.rules
    if 0 not in view.legal or not is_nil(rules, 0) or 0 in partners or not rules["nil.points"]:
        return False
    usual = _COVERED_NIL_CHANCE if rules.partners else _LONE_NIL_CHANCE
    return nil_chance(rules, view.hand) >= _NIL_CHANCE.get(rules["bidding.mode"], usual)


def _aim(view: View, partners: tuple[int, ...], counted: Worth) -> tuple[float, str]:
    """Return the bid that the hand deserves, were every number allowed."""
    rules, own = view.rules, sum(counted)
    sources = zip(counted, ("from high cards", "from spades", "by trumping short suits"))
    parts = [f"{tricks:.1f} {source}" for tricks, source in sources if tricks >= 0.05]
    promised = contract(rules, partners)
    if rules["bidding.form"] == "side":
        others = (rules.tricks - own) * (rules.players // rules.sides - 1) / (rules.players - 1)
        own += others - _CAUTION  # once more, for a hand that is only guessed at
        parts.append(f"{others:.1f} from an average partner")
    elif rules["bidding.mode"] == "suicide" or any(is_nil(rules, bid) for bid in partners):
        own += 0.5
        parts.append("0.5 from covering a nil")
    overtricks_hurt = rules["contract.overtrick_points"] < 0 or rules["contract.overtrick_limit"] is not None
    aim = min(own - (0 if overtricks_hurt else _CAUTION), rules.tricks - promised)
    if rules["bidding.form"] == "second_binds" and promised:
        aim += promised
        parts.append(f"your partner's {promised}")
    return aim, f"Likely tricks: {', '.join(parts) or 'none'}."
