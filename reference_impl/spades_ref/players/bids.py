"""The computer player's bid."""

from math import ceil
from typing import cast

from spades_ref.hand import Move
from spades_ref.players.advice import Advice
from spades_ref.players.nils import suits_nil
from spades_ref.players.valuing import Worth, fair_share, worth
from spades_ref.rules.bidding import Bid, is_nil, side_bids, side_contract
from spades_ref.rules.contracts import contracts_of, set_by
from spades_ref.view import View

_CAUTION = 0.3  # in tricks: one too few costs far more than one too many
_FAR_BEHIND = 20  # in tricks' worth of points


def advise_bid(view: View) -> Advice:
    rules, seat = view.rules, view.seat
    partners = side_bids(rules, view.auction, rules.side_of(seat))
    if view.legal_blind:
        return _blind_or_look(view, partners)
    legal = cast(tuple[int, ...], view.legal)
    counted = worth(rules, view.hand)
    if len(legal) > 1 and suits_nil(view, sum(counted)):
        return Advice(Move("bid", seat, 0), "Your cards are low enough to lose every trick.")
    if view.may_redeal and sum(counted) < fair_share(rules):
        return Advice(Move("redeal", seat), "This hand is weaker than most, and may claim a new deal.")
    if len(legal) == 1:
        return Advice(Move("bid", seat, legal[0]), "The rules leave no other bid.")
    aim, reason = _aim(view, partners, counted)
    nearest = sorted((bid for bid in legal if not is_nil(rules, bid)), key=lambda bid: abs(bid - aim))
    bid = next((bid for bid in nearest if not _must_be_exact(view, bid)), nearest[0])
    if bid != nearest[0]:
        reason += " Stay below a big bid, which must be made exactly."
    return Advice(Move("bid", seat, bid), reason)


def _blind_or_look(view: View, partners: tuple[int, ...]) -> Advice:
    """Return the advice to look, or to gamble on a blind bid if the side is far behind."""
    rules, scores = view.rules, view.standing.scores
    if max(scores) - scores[rules.side_of(view.seat)] >= _FAR_BEHIND * rules["contract.points"]:
        least = min(filter(None, view.legal_blind), default=None)
        if least and least <= ceil(_average_share(view, partners)):
            return Advice(
                Move("blind_bid", view.seat, least), "You are far behind, and average cards may do."
            )
        if 0 in view.legal_blind and sum(partners) > fair_share(rules) + 1:
            return Advice(Move("blind_bid", view.seat, 0), "You are far behind, and your partner is strong.")
    return Advice(Move("look", view.seat), "A blind bid is not worth its risk now.")


def _average_share(view: View, partners: tuple[int, ...]) -> float:
    """Return the tricks that a blind bid could count on, with average cards in each hand not yet bid."""
    rules = view.rules
    if rules.blind_by_seat and rules["bidding.form"] == "each":
        return fair_share(rules)
    return sum(partners) + fair_share(rules) * (rules.players // rules.sides - len(partners))


def _must_be_exact(view: View, bid: int) -> bool:
    """Return whether the bid would give the side a big bid that one overtrick sets."""
    rules = view.rules
    contracts = contracts_of(
        rules, [*view.auction, Bid(view.seat, bid)], view.tricks, rules.side_of(view.seat)
    )
    return any(set_by(rules, each._replace(counted=each.size + 1)) == "big-bid" for each in contracts)


def _aim(view: View, partners: tuple[int, ...], counted: Worth) -> tuple[float, str]:
    """Return the bid that the hand deserves, were every number allowed."""
    rules, own = view.rules, sum(counted)
    sources = zip(counted, ("from high cards", "from spades", "by trumping short suits"))
    parts = [f"{tricks:.1f} {source}" for tricks, source in sources if tricks >= 0.05]
    promised = side_contract(rules, view.auction, rules.side_of(view.seat))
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
