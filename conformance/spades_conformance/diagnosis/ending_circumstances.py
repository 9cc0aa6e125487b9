"""The circumstances of a game that ends or goes on."""

from collections.abc import Iterable, Sequence
from math import inf
from operator import gt, lt

from spades_conformance.diagnosis.circumstances import Circumstances
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.past import hand_scores, standing_at
from spades_ref import Ruleset
from spades_ref.rules import bidding, ending

AFTER_A_TIE = ("the hand before ended in a tie at a limit", "")


def of_ending(fact: Ended, rules: Ruleset) -> Circumstances:
    past = fact.past
    after, before = standing_at(rules, past), standing_at(rules, past.before or past)
    high, low = max(after.scores), min(after.scores)
    reached, are_set = ending.outcome(rules, after).clauses, [*map(gt, after.sets, before.sets)]
    scores = hand_scores(rules.scorer, past.before, past.result) if past.before and past.result else []
    gains = [each.points for each in scores] or [0]
    lines = {line.clause for each in scores for line in each.lines}
    sweeper, auction = fact.sweeper(rules), past.result.auction if past.result else ()

    def only(are_there: Iterable[bool]) -> str | None:
        sides = [side for side, is_there in enumerate(are_there) if is_there]
        return rules.side_name(sides[0]) if len(sides) == 1 else None

    return {
        # Of tests that fit equally the first is taken, and a tie says more than the limit that it is at.
        **{(f"the clause {each} applies", each): True for each in reached[::-1] if each != "higher-wins"},
        ("the only side at the target is {}", ""): only(
            score >= (rules["end.target"] or inf) for score in after.scores
        ),
        ("the only side at the floor is {}", ""): only(
            score <= (rules["end.floor"] or -inf) for score in after.scores
        ),
        ("the side ahead is {}", ""): rules.side_name(after.scores.index(high)) if high > low else None,
        ("{more than one|only one} side is at a limit", ""): "higher-wins" in reached,
        ("two sides are{not} at the same limit", ""): "higher-wins" in reached
        and not {*reached}.issuperset(("target", "floor")),
        ("a side is{not} exactly at the target", ""): rules["end.target"] in after.scores,
        ("a side is{not} exactly at the floor", ""): rules["end.floor"] in after.scores,
        ("the hand {brings|does not bring} a bag penalty", ""): any(map(lt, after.bags, before.bags)),
        ("the side ahead {led|did not lead} before the hand", ""): after.scores.index(high)
        == before.scores.index(max(before.scores)),
        ("the side ahead is{not} set", ""): are_set[after.scores.index(high)] if high > low else None,
        ("the side behind is{not} set", ""): are_set[after.scores.index(low)] if high > low else None,
        ("the sides' bags {differ|are the same}", ""): len({*(past.bags or after.bags)}) > 1
        if high == low
        else None,
        ("a total is{not} exactly 0", ""): 0 in after.scores,
        ("a total is below zero", "floor"): low < 0 or None,
        ("a total was{not} below zero before the hand", ""): min(before.scores) < 0,
        ("{a|no} nil is bid in the hand", ""): bool(bidding.nil_bidders(rules, auction)),
        ("{a|no} nil fails in the hand", ""): "nil-failed" in lines,
        **(_of_the_side_ahead(fact, after.scores.index(high), gains, rules) if high > low else {}),
        ("a side's seats take every trick", "boston"): sweeper is not None or None,
        ("{a|no} side bids every trick and its seats take them all", "boston"): sweeper is not None
        and bidding.side_contract(rules, auction, sweeper) == rules.tricks,
        AFTER_A_TIE: "tie" in ending.outcome(rules, before).clauses or None,
        ("the totals come to {}", ""): sum(after.scores),
        ("the highest total is {}", "target"): high,
        ("the lowest total is {}", "floor"): low,
        ("the lead is {}", ""): high - low,
        ("the worst score for the hand is {}", "floor"): min(gains),
        ("the best score for the hand is {}", "target"): max(gains),
        ("the hand is number {}", ""): after.hands,
        ("the most sets of a side are {}", ""): max(after.sets),
    }


def _of_the_side_ahead(fact: Ended, side: int, gains: Sequence[int], rules: Ruleset) -> Circumstances:
    """Return how the side fared in the last hand, by which an engine may pick the winner."""
    if not (result := fact.past.result):
        return {}
    tricks = [sum(result.tricks[each :: rules.sides]) for each in range(rules.sides)]
    sizes = [bidding.side_contract(rules, result.auction, each) for each in range(rules.sides)]
    return {
        ("the side ahead {bid|did not bid} last", ""): any(
            rules.side_of(bid.seat) == side for bid in result.auction[-1:]
        ),
        ("the side ahead {has|does not have} the best score for the hand", ""): gains[side] == max(gains),
        ("the side ahead {takes|does not take} the most tricks", ""): tricks[side] == max(tricks),
        ("the side ahead {has|does not have} the highest contract", ""): sizes[side] == max(sizes),
        ("the side ahead {has|does not have} bags", ""): standing_at(rules, fact.past).bags[side] > 0,
    }
