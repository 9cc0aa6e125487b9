"""The circumstances of a side's score."""

from dataclasses import replace
from math import inf

from spades_conformance.diagnosis.circumstances import Circumstances
from spades_conformance.facts.past import hand_scores, standing_at
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset
from spades_ref.rules import bidding, contracts
from spades_ref.rulesets.clauses import clauses

HAS_A_NIL = ("the side {bids|does not bid} nil", "nil-made")
ANOTHERS_PENALTY = ("another side's bag penalty is{not} due", "bag-penalty")
CONTRACT_SIZE = ("the contract is {}", "contract")
COUNTED_TRICKS = ("the tricks that count for the contract are {}", "contract")
SIDES_TRICKS = ("the side's tricks are {}", "contract")
SIDE = ("the side is {}", "")
SIZE = ("the hand should win or lose {}", "")


def of_score(fact: SideScored, rules: Ruleset) -> Circumstances:
    before, right, side = standing_at(rules, fact.before), fact.right(rules), fact.side
    total, carried, tricks = before.scores[side], before.bags[side], fact.result.tricks
    bids = [bid for bid in fact.result.auction if rules.side_of(bid.seat) == side]
    every_nil = [bid.seat for bid in fact.result.auction if bidding.is_nil(rules, bid.tricks)]
    nils = [seat for seat in every_nil if rules.side_of(seat) == side]
    failed = [seat for seat in nils if tricks[seat]]
    blind_nils = [tricks[bid.seat] for bid in bids if bid.blind and bid.seat in nils]  # their tricks
    size = bidding.side_contract(rules, fact.result.auction, side)
    taken, by_nils = sum(tricks[side :: rules.sides]), sum(tricks[seat] for seat in nils)
    over = contracts.counted_tricks(rules, fact.result.auction, tricks, side) - size
    bags = sum(line.bags for line in right.lines if line.bags > 0)
    lines = [line.clause for line in right.lines]
    earlier, earlier_nils, past = [], set[int](), fact.before
    while past.before and past.result:
        earlier_nils.update(bidding.nil_bidders(rules, past.result.auction))
        earlier += [
            (past.bags, line)
            for line in replace(fact, before=past.before, result=past.result).right(rules).lines
        ]
        past = past.before
    unseen = [*right.lines, *(line for shown, line in earlier if shown is None)]
    is_due = "bag-penalty" in lines
    every_side = hand_scores(rules.scorer, fact.before, fact.result)
    penalised = [any(line.clause == "bag-penalty" for line in each.lines) for each in every_side]
    return {
        ("the contract is{not} set", "contract"): right.is_set,
        ("the hand {has|does not have} an offence", "penalty"): bool(fact.result.offences) or None,
        ("the offence is {}", "penalty"): next((name for _, name in fact.result.offences), None),
        HAS_A_NIL: bool(nils),
        ("a nil is{not} made", "nil-made"): any(not tricks[seat] for seat in nils),
        ("a nil {fails|does not fail}", "nil-failed"): by_nils > 0,
        ("a blind nil is{not} made", "blind-nil"): not all(blind_nils) if blind_nils else None,
        ("both partners {bid|do not bid} nil", "both-nil"): len(nils) > 1,
        ("just one partner bids nil", "nil-partner"): 0 < len(nils) < len(bids) or None,
        ("a bag penalty is{not} due", "bag-penalty"): is_due,
        ANOTHERS_PENALTY: sum(penalised) > is_due,
        ("the hand {brings|does not bring} a bag", "bag-penalty"): bags > 0,
        ("bags are{not} carried into the hand", "bag-penalty"): carried > 0,
        ("bags should{not} be left after the hand", ""): right.bags > 0,
        ("the total is{not} below zero before the hand", "running-total"): total < 0,
        ("the total is{not} below zero after the hand", "running-total"): total + right.points < 0,
        # Engines that keep the bags in a total's last digit go wrong here.
        ("the bags in a total below zero {change|do not change}", "running-total"): carried * (total < 0)
        != right.bags * (total + right.points < 0),
        ("the side {has|does not have} a score already", "running-total"): total != 0,
        ("the sides' totals {differ|are the same} before the hand", "running-total"): len({*before.scores})
        > 1,
        ("the hand {loses|does not lose} points", "running-total"): right.points < 0,
        SIDE: rules.side_name(side),
        ("the overtricks are {}", "contract"): over if over >= 0 else None,
        ("the tricks short are {}", "contract"): -over if over < 0 else None,
        CONTRACT_SIZE: size or None,
        ("the contract is {odd|even}", "contract"): size % 2 == 1 if size else None,
        ("the side {takes|does not take} twice its contract", "contract"): over >= size if size else None,
        ("a partner {falls|does not fall} short of its own bid", "contract"): any(
            tricks[bid.seat] < bid.tricks for bid in bids
        ),
        ("{just one partner|neither partner or each} takes its own bid", "contract"): len(
            {tricks[bid.seat] < bid.tricks for bid in bids if bid.tricks}
        )
        > 1,
        ("{a|no} seat bids tricks and takes none", "contract"): any(
            bid.tricks and not tricks[bid.seat] for bid in bids
        ),
        ("each partner {takes|does not take} more than its own bid", "contract"): all(
            tricks[bid.seat] > bid.tricks for bid in bids
        ),
        ("the partners' bids {differ|are the same}", "contract"): len({bid.tricks for bid in bids}) > 1,
        ("the partners' tricks {differ|are the same}", "contract"): len({*tricks[side :: rules.sides]}) > 1,
        ("the side {bids|does not bid} last", ""): any(bid in bids for bid in fact.result.auction[-1:]),
        ("the side's lower bid is {}", "contract"): min((bid.tricks for bid in bids), default=None),
        ("the side's higher bid is {}", "contract"): max((bid.tricks for bid in bids), default=None),
        SIDES_TRICKS: taken,
        COUNTED_TRICKS: over + size,
        ("the side's first seat {bids|does not bid} nil", "nil-made"): side in nils,
        ("the side's second seat {bids|does not bid} nil", "nil-made"): side + rules.sides in nils,
        ("the side's first seat {fails|does not fail} a nil", "nil-failed"): side in failed,
        ("the side's second seat {fails|does not fail} a nil", "nil-failed"): side + rules.sides in failed,
        ("the tricks taken by a nil are {}", "nil-failed"): max(
            (tricks[seat] for seat in nils), default=None
        ),
        ("the fewest tricks of a failed nil are {}", "nil-failed"): min(
            filter(None, (tricks[seat] for seat in nils)), default=None
        ),
        ("the nil's partner {takes|does not take} a trick", "nil-made"): taken > by_nils
        if len(nils) == 1
        else None,
        ("the nil's tricks would{not} have made the contract", "nil-partner"): over < 0 <= over + by_nils,
        ("another side {bids|does not bid} nil", "nil-made"): len(every_nil) > len(nils),
        ("the nils at the table are {}", "nil-made"): len(every_nil) or None,
        ("a nil's bags {bring|do not bring} the penalty", "nil-bags"): is_due
        and sum(line.bags for line in unseen if line.clause == "nil-bags") > right.bags,
        ("the side's bags come to {}", "bag-penalty"): carried + bags,
        ("the bags left after the penalty are {}", "bag-penalty"): right.bags if is_due else None,
        ("the bags from this hand are {}", "bag-penalty"): bags if is_due else None,
        ("the side's earlier bag penalties are {}", "bag-penalty"): sum(
            line.clause == "bag-penalty" for _, line in earlier
        )
        if is_due
        else None,
        **_of_other_sides(fact, rules),
        **{
            (f"{each} applied to the side in an earlier hand", each): True
            for each in dict.fromkeys(line.clause for _, line in earlier)
        },
        ("a seat that bid nil in an earlier hand bids tricks", "fresh-start"): any(
            bid.tricks and bid.seat in earlier_nils for bid in bids
        )
        or None,
        ("the hand is number {}", "running-total"): before.hands + 1,
        ("the total should come to {}", "running-total"): total + right.points,
        ("the total before the hand is {}", "running-total"): total,
        ("the side's lead before the hand is {}", "running-total"): total
        - max(score for other, score in enumerate(before.scores) if other != side),
        ("the bags before the hand are {}", "bag-penalty"): carried,
        SIZE: abs(right.points),
        **{
            (f"the clause {each} applies", each): True
            for each in lines
            if clauses()[each].standing == "house"
        },
    }


def _of_other_sides(fact: SideScored, rules: Ruleset) -> Circumstances:
    """Return how the other sides fare, which shows a figure that is taken from the wrong side."""
    before, auction = standing_at(rules, fact.before), fact.result.auction
    scores = hand_scores(rules.scorer, fact.before, fact.result)
    others = [side for side in range(rules.sides) if side != fact.side]
    lines = {line.clause for side in others for line in scores[side].lines}
    sizes = {bidding.side_contract(rules, auction, side) for side in range(rules.sides)}
    highest = max(before.scores[side] + scores[side].points for side in others)
    return {
        ("another side's nil {fails|does not fail}", "nil-failed"): "nil-failed" in lines,
        ("another side's nil is{not} made", "nil-made"): "nil-made" in lines,
        ("another side {takes|does not take} an overtrick", "overtricks"): "overtricks" in lines,
        ("another side {takes|does not take} a bag", "bag-penalty"): any(
            line.bags > 0 for side in others for line in scores[side].lines
        ),
        ("another side is{not} set", "contract"): any(scores[side].is_set for side in others),
        ("the sides' contracts {differ|are the same}", "contract"): len(sizes) > 1,
        ("the sides' bags {differ|are the same} before the hand", "bag-penalty"): len({*before.bags}) > 1,
        ("another side {reaches|does not reach} the target", "running-total"): highest
        >= (rules["end.target"] or inf),
        ("the hand should{not} leave the side level with the best of the others", "running-total"): highest
        == before.scores[fact.side] + scores[fact.side].points,
    }
