"""A hand in outline: who deals, what is bid, and who takes the tricks."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from spades_conformance.scenarios.moves import GIVES_CARDS
from spades_conformance.staging.auction import fit_auction, hands_for_bids
from spades_conformance.staging.errors import Impossible
from spades_conformance.staging.plan import AT_TURN_TO_BID, PLAY_QUESTIONS, HandPlan
from spades_conformance.staging.route import even_split
from spades_ref import Bid, Card, HandResult, Ruleset
from spades_ref.rules import bidding, play
from spades_ref.rules.scoring import Standing

REACH_PLAY = frozenset({"takes", "to_lead", "leads", "trick", "plays", "to_play"}) | PLAY_QUESTIONS
_NEED_PLAY = REACH_PLAY | GIVES_CARDS
_MIDWAY_IN_BIDDING = AT_TURN_TO_BID | GIVES_CARDS | {"turn", "bids_shown", "sees_none"}


class HandContext(NamedTuple):
    rules: Ruleset
    dealer: int
    standing: Standing
    adapt: bool  # what the story states may give way
    variety: int = 0  # another number gives another deal
    insist: bool = False  # another deal can be had, so the stated tricks do not give way yet


def dealer_for(plan: HandPlan, rules: Ruleset, unbid: bool) -> tuple[int | None, bool]:
    """Return the dealer that suits the hand, and whether the story depends on it."""
    if plan.dealer is not None:
        return plan.dealer, True
    seats = range(rules.players)
    states_first_lead = plan.leader is not None and plan.tricks_before(rules) == 0
    if states_first_lead and not play.leader_follows_cards(rules):
        return next(seat for seat in seats if play.first_leader(rules, seat, (), ()) == plan.leader), True
    for step in plan.steps:
        if step.kind == "draws":
            return rules.after(step.seat, -1), True
    if plan.first_named is None or unbid:
        return None, False
    dealer = bidding.dealer_opened_by(rules, plan.first_named)
    by_order = rules["bidding.form"] == "second_binds" or any(offer.blind for offer in plan.bids.values())
    return dealer, by_order or not plan.kinds.isdisjoint(_MIDWAY_IN_BIDDING)


def is_thrown_in(plan: HandPlan, rules: Ruleset) -> bool:
    """Return whether the story says so, or states a whole auction that comes to too little."""
    if not plan.kinds.isdisjoint(("redeal", "thrown_in")):
        return True
    auction = [Bid(seat, int(offer.tricks), offer.blind) for seat, offer in plan.bids.items()]
    is_whole = bool(auction) and not bidding.yet_to_bid(rules, auction, auction[0].seat)
    return is_whole and plan.kinds.isdisjoint(_NEED_PLAY) and bidding.is_thrown_in(rules, auction)


def result_only(plan: HandPlan, context: HandContext) -> HandResult:
    """Return the bids and tricks of a hand that names no cards, for an engine that needs none."""
    by_cards = bidding.bids_follow_cards(context.rules)
    hands = hands_for_bids(context.rules, plan.bids, Random(0)) if by_cards else []
    takes = takes_for(plan, context.rules)
    return HandResult(tuple(auction_for(plan, context, hands, takes)), tuple(takes))


def takes_for(plan: HandPlan, rules: Ruleset) -> list[int]:
    """Return each seat's tricks.

    The seats that are not named share the rest, and a nil among them takes none.
    """
    rest = rules.tricks - sum(plan.takes.values())
    unnamed = [seat for seat in range(rules.players) if seat not in plan.takes]
    takers = [seat for seat in unnamed if seat not in plan.bids or plan.bids[seat].tricks] or unnamed
    if rest < 0 or (rest and not takers) or min(plan.takes.values(), default=0) < 0:
        raise Impossible(f"a hand has {rules.tricks} tricks, and these do not add up", plan.line_of("takes"))
    shares = dict(zip(takers, even_split(rest, len(takers)))) | plan.takes
    return [shares.get(seat, 0) for seat in range(rules.players)]


def auction_for(
    plan: HandPlan, context: HandContext, hands: list[list[Card]], takes: Sequence[int]
) -> list[Bid]:
    """Return the stated bids, with the other seats bidding for their `takes`."""
    rules = context.rules
    if bidding.is_unbid(rules, context.standing.hands):
        return []
    if plan.leader is not None and rules["play.first_lead"] == "highest_bidder":
        takes = [rules.tricks // 2 if seat == plan.leader else 1 for seat in range(rules.players)]
    try:
        return fit_auction(
            rules,
            bidding.first_bidder(rules, context.dealer),
            plan.bids,
            takes,
            hands,
            context.standing.scores,
            adapt=context.adapt,
            to_be_played=bool(plan.kinds & _NEED_PLAY) or not plan.bids,
        )
    except Impossible as error:
        raise Impossible(str(error), plan.line_of("bids")) from None
