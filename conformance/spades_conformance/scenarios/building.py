"""Steps made from a hand's facts, for the sweeps and for the scenarios of findings."""

from collections.abc import Sequence

from spades_conformance.scenarios.story import Offer, Step, Story, by_seat
from spades_ref import Bid, Card, HandResult, Ruleset
from spades_ref.rules.standings import could_stand, likeliest_bags


def start_steps(rules: Ruleset, scores: Sequence[int], bags: Sequence[int] = ()) -> Story:
    """Return the steps that state these starting scores and bags.

    A count of no bags goes without saying, unless the score alone would be taken to have some.
    """
    steps = []
    for side, score in enumerate(scores):
        count = bags[side] if bags else None
        if count or (count == 0 and likeliest_bags(rules, score) and could_stand(rules, score, 0)):
            steps.append(Step("start", side, number=score, bags=count or 0))
        elif score:
            steps.append(Step("start_score", side, number=score))
    return tuple(steps)


def bid_steps(auction: Sequence[Bid]) -> Story:
    bids = tuple((bid.seat, Offer(bid.tricks, bid.blind)) for bid in auction)
    return (Step("bids", bids=bids),) if bids else ()


def trick_step(leader: int, cards: Sequence[Card]) -> Story:
    if len(cards) < 2:
        return tuple(Step("leads", leader, card=card) for card in cards)
    return (Step("trick", leader, card=cards[0], cards=tuple(cards[1:])),)


def hand_steps(result: HandResult) -> Story:
    rulings = [Step("offends", side, word=name) for side, name in result.offences]
    if result.time_called:
        rulings.append(Step("time_called"))
    return (*bid_steps(result.auction), *rulings, Step("all_takes", takes=by_seat(result.tricks)))
