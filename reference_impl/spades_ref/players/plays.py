"""The computer player's card: first what the seat is playing for, then the card that serves it."""

from typing import cast

from spades_ref.cards import SPADES, Card
from spades_ref.hand import Move
from spades_ref.players.advice import Advice
from spades_ref.players.position import Position
from spades_ref.rules.contracts import is_boston, set_by
from spades_ref.rulesets.clauses import clauses
from spades_ref.view import View

CardAndReason = tuple[Card, str]

_NEAR_THE_BAG_LIMIT = 3
_WITHIN_REACH = 2  # an opponent who can spare fewer tricks than this is worth trying to set


def advise_play(view: View, seed: int) -> Advice:
    legal = cast(tuple[Card, ...], view.legal)
    if len(legal) == 1:
        return Advice(Move("play", view.seat, legal[0]), "It is the only card that you may play.")
    start = seed % len(legal)  # of equal cards, min and max take the first
    card, reason = _choose(Position(view, [*legal[start:], *legal[:start]]))
    return Advice(Move("play", view.seat, card), reason)


def _choose(at: Position) -> CardAndReason:
    if at.view.seat in at.unspoilt_nils:
        return _lose(at), "Stay under the other cards to keep your nil."
    if choice := _cover_a_nil(at) or _attack_a_nil(at):
        return choice
    if reason := _why_avoid_tricks(at):
        return _lose(at), reason
    return _follow_to_win(at) if at.view.trick else _lead_to_win(at)


def _cover_a_nil(at: Position) -> CardAndReason | None:
    nils = [seat for seat in at.unspoilt_nils if at.is_ours(seat)]
    if at.holder in nils and at.winners:
        return min(at.winners, key=at.cost), "Overtake to save your partner's nil."
    if not any(seat in at.yet_to_play for seat in nils) or not at.winners:
        return None
    if not at.view.trick:
        card = max(at.legal, key=lambda card: (at.height(card), at.suit[card] != SPADES))
        return card, "Lead high, so that your partner's nil can play under it."
    if at.above(at.best) == 0 or at.suit[at.best] != at.suit[at.view.trick[0]]:
        return None
    trumping = at.suit[at.winners[0]] != at.suit[at.best]
    card = min(at.winners, key=at.cost) if trumping else max(at.winners, key=at.cost)
    return card, "Take the trick, so that your partner's nil can play under it."


def _attack_a_nil(at: Position) -> CardAndReason | None:
    nils = [seat for seat in at.unspoilt_nils if not at.is_ours(seat)]
    if at.holder in nils and at.losers:
        return max(at.losers, key=at.cost), "Leave this trick to the opponent who bid nil."
    if any(seat in at.yet_to_play for seat in nils) and at.needs(at.view.seat) <= 0 and not at.has_too_few:
        return _lose(at), "Keep the trick low, so that the opponent who bid nil may have to win it."
    return None


def _why_avoid_tricks(at: Position) -> str | None:
    """Return why the seat should take no more tricks, or None.

    The contract comes first. After it, a trick is worth having only for its points or to set a side.
    """
    rules, view = at.rules, at.view
    if at.has_too_few:
        return None
    if view.seat in at.nils and rules["nil.failed_tricks"] != "help_partner":
        return "Your tricks do not count towards the contract."
    contract, bag_limit = at.contract(view.seat), rules["bags.limit"]
    over = contract.counted - contract.size
    if not view.auction or set_by(rules, contract) or _may_make_a_boston(at):
        return None
    two_more = contract._replace(counted=contract.counted + 2)
    if rules["contract.overtrick_points"] < 0 or set_by(rules, two_more):
        return "The contract is made, and more tricks would cost you."
    if any(at.needs(seat) > 0 for seat in rules.seats_of(at.side)):
        return "Your own bid is made, so leave the tricks for your partner's."
    if bag_limit is None or not rules["bags.penalty"]:
        return None
    if view.standing.bags[at.side] + over + _NEAR_THE_BAG_LIMIT >= bag_limit:
        return "The contract is made and the bag penalty is near, so take no more."
    left = len(view.hand)
    if any(0 <= left - need < _WITHIN_REACH for need in map(at.needs, range(rules.players)) if need > 0):
        return None
    return "The contract is made, and more tricks are only bags."


def _may_make_a_boston(at: Position) -> bool:
    contract = at.contract(at.view.seat)
    at_best = contract._replace(counted=contract.counted + len(at.view.hand))
    if not is_boston(at.rules, at_best) or set_by(at.rules, at_best):
        return False
    return clauses()["boston"].in_force(at.rules)


def _lose(at: Position) -> Card:
    """Return the most dangerous card that loses; or else the one most likely to be overtaken."""
    if at.losers:
        return max(at.losers, key=lambda card: (at.suit[card] == SPADES, at.height(card), at.rank[card]))
    if not at.yet_to_play:
        return max(at.legal, key=at.cost)
    return min(at.legal, key=lambda card: (at.height(card), at.cost(card)))


def _lead_to_win(at: Position) -> CardAndReason:
    side_cards = [card for card in at.legal if at.suit[card] != SPADES]
    safe = [card for card in side_cards if not at.may_trump(at.opponents_to_play, at.suit[card])]
    masters = [card for card in at.legal if at.above(card) == 0]
    if cash := [card for card in masters if card in safe]:
        card = max(cash, key=lambda card: len(at.unseen[at.suit[card]]))
        return card, "It is the highest left in its suit: win with it before it can be trumped."
    partners = [seat for seat in at.yet_to_play if at.is_better_left_to(seat)]
    if ruffs := [card for card in safe if at.may_trump(partners, at.suit[card])]:
        return min(ruffs, key=at.cost), "Your partner has none of this suit, and may trump it."
    top_spades = [card for card in masters if at.suit[card] == SPADES]
    if top_spades and at.length(SPADES) * (at.rules.players - 1) > len(at.unseen[SPADES]):
        return min(top_spades, key=at.cost), "You are long in spades: draw the others' with the highest left."
    card = min(safe or side_cards or at.legal, key=lambda card: (at.length(at.suit[card]), at.cost(card)))
    return card, "Lead low from a short suit, and keep your high cards for later."


def _follow_to_win(at: Position) -> CardAndReason:
    led = at.suit[at.view.trick[0]]
    if at.is_better_left_to(at.holder) and at.losers and _is_likely_to_hold(at, led):
        return _throw(at), "Your partner is already winning this trick."
    if not at.winners:
        return _throw(at), "You cannot win this trick, so give up your least useful card."
    cheapest = min(at.winners, key=at.cost)
    if not at.opponents_to_play:
        return cheapest, "It is the cheapest card that wins the trick."
    if at.suit[cheapest] != led:
        return cheapest, "You cannot follow suit, so trump as cheaply as you can."
    if at.may_trump(at.opponents_to_play, led):
        return min(at.legal, key=at.cost), "An opponent may trump this, so save your high cards."
    if masters := [card for card in at.winners if at.above(card) == 0]:
        return min(masters, key=at.cost), "No higher card of this suit is left to beat it."
    if any(seat in at.nils or at.is_better_left_to(seat) for seat in at.yet_to_play if at.is_ours(seat)):
        return min(at.legal, key=at.cost), "Play low: your partner is still to play."
    if at.is_ours(at.holder) and at.losers and at.above(max(at.winners, key=at.cost)) == at.above(at.best):
        return _throw(at), "Your partner's card is as good as any of yours."
    fewest = min(map(at.above, at.winners))
    card = min((card for card in at.winners if at.above(card) == fewest), key=at.cost)
    return card, "Play high, to win the trick or force out a higher card."


def _is_likely_to_hold(at: Position, led: str) -> bool:
    return not at.opponents_to_play or at.suit[at.best] != led or at.above(at.best) <= 1


def _throw(at: Position) -> Card:
    """Return a low card that is no winner, from a short suit, so that the suit can be trumped sooner."""
    return min(
        at.losers,
        key=lambda card: (
            at.suit[card] == SPADES,
            at.above(card) <= 1,
            at.length(at.suit[card]),
            at.rank[card],
        ),
    )
