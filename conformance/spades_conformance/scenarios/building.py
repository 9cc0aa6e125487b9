"""Steps made from a hand's facts, for the sweeps and for the scenarios of findings."""

from collections.abc import Sequence

from spades_conformance.scenarios.story import Offer, Story, step
from spades_ref import Bid, Card, HandResult, Ruleset
from spades_ref.rules.standings import could_stand, likeliest_bags


def start_steps(rules: Ruleset, scores: Sequence[int], bags: Sequence[int] = ()) -> Story:
    """No bags go without saying, unless the score alone would be taken to have some."""
    steps = []
    for side, score in enumerate(scores):
        count = bags[side] if bags else None
        if count or (count == 0 and likeliest_bags(rules, score) and could_stand(rules, score, 0)):
            steps.append(step("start", side, score, count))
        elif score:
            steps.append(step("start_score", side, score))
    return tuple(steps)


def bid_steps(auction: Sequence[Bid]) -> Story:
    return (step("bids", tuple((bid.seat, Offer(bid.tricks, bid.blind)) for bid in auction)),) * bool(auction)


def trick_step(leader: int, cards: Sequence[Card]) -> Story:
    if len(cards) < 2:
        return tuple(step("leads", leader, card) for card in cards)
    return (step("trick", leader, cards[0], tuple(cards[1:])),)


def hand_steps(result: HandResult) -> Story:
    return (*bid_steps(result.auction), step("all_takes", result.tricks))
