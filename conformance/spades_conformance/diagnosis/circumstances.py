"""The circumstances of each kind of fact, in which the condition of a fault is looked for."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from math import inf
from operator import lt
from typing import Any, NamedTuple

from spades_conformance.facts.base import Fact
from spades_conformance.facts.choices import BidChoice, PlayChoice
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.grounds import Clauses
from spades_conformance.facts.past import hand_scores, standing_at
from spades_conformance.facts.scores import SideScored
from spades_conformance.facts.turns import Breaking, NextDealer, NextPlayer, Opening, TrickWon
from spades_conformance.referee.history import Violation
from spades_ref import Bid, Card, Ruleset, score_hand
from spades_ref.cards import SPADES
from spades_ref.rules import bidding, contracts, ending, play
from spades_ref.rulesets.clauses import clauses

_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


# A circumstance is its words, and the clause that it brings into play. The words have {} for its value, or,
# where that is true or false, {not} or {if so|if not}. Its value is None where it has no meaning.
# Files of known failures store the words, so those of a release must stay as they are.
Circumstance = tuple[str, str]
Circumstances = dict[Circumstance, Any]
Kind = tuple[str, ...]  # claims of one kind go wrong in the same way, and are compared with each other
TOO_SOON, TOO_LATE, WRONG_WINNER = ("endings", "not over"), ("endings", "over"), ("endings", "winner")


class Claim(NamedTuple):
    """One thing that a fact says, such as that this card was allowed."""

    fact: Fact
    kind: Kind
    is_wrong: bool
    suspects: Clauses
    circumstances: Circumstances


def facts_of(claims: Iterable[Claim]) -> list[Fact]:
    """Return the facts that make these claims, each once."""
    return [*dict.fromkeys(claim.fact for claim in claims)]


def claims_in(fact: Fact, rules: Ruleset, kinds: Collection[Kind] | None = None) -> Iterator[Claim]:
    """Yield what the fact says, right or wrong, less its right moves that are not of `kinds`."""
    if isinstance(fact, PlayChoice | BidChoice):
        yield from _moves(fact, rules, kinds)
        return
    judgment = fact.judge(rules)
    kind: Kind = (fact.area, type(fact).__name__, *judgment.involved[:1])
    seen: Circumstances = {}
    match fact:
        case SideScored():
            kind, seen = (fact.area,), _of_score(fact, rules)
        case Ended():
            is_over = ending.outcome(rules, standing_at(rules, fact.past)).over
            kind, seen = TOO_LATE if is_over else TOO_SOON, _of_ending(fact, rules)
            if is_over and fact.over:
                yield Claim(fact, kind, False, judgment.involved, seen)
                kind = WRONG_WINNER
        case TrickWon():
            kind, seen = (fact.area,), _of_trick(fact, rules)
        case Breaking():
            kind, seen = (*kind, str(fact.after == judgment.ok)), _of_breaking(fact, rules)
        case Opening():
            seen = {
                ("it is{not} the game's first hand", ""): fact.first_hand,
                ("the dealer is {}", ""): rules.seat_name(fact.dealer),
                ("the seat that should move has{not} bid nil", ""): Bid(fact.right(rules)[0] or 0, 0)
                in fact.auction,
                ("the bids made so far are {}", ""): len(fact.auction),
            }
        case NextDealer() | NextPlayer():
            seen = {("the turn passes from {}", ""): rules.seat_name(fact.last)}
    yield Claim(fact, kind, not judgment.ok, judgment.involved, seen)


def _moves(fact: PlayChoice | BidChoice, rules: Ruleset, kinds: Collection[Kind] | None) -> Iterator[Claim]:
    refusals = fact.refusals(rules)
    for move in dict.fromkeys([*(refusals if fact.listed else fact.refused), *fact.allowed]):
        is_legal = refusals.get(move, "") is None
        suspects = fact.in_favour(rules, move) if is_legal else fact.against(rules, move, refusals.get(move))
        kind = (fact.area, "denied" if is_legal else "allowed", *suspects[-1:])
        is_wrong = (move in fact.allowed) != is_legal
        if not (is_wrong or kinds is None or kind in kinds):
            continue
        seen = _of_play(fact, move, rules) if isinstance(fact, PlayChoice) else _of_bid(fact, move, rules)
        seen |= {
            ("the seat is {}", ""): rules.seat_name(fact.seat),
            ("the move is{not} really sent", ""): not fact.listed,
        }
        yield Claim(fact, kind, is_wrong, suspects, seen)


def of_offer(bid: float, rules: Ruleset) -> Circumstances:
    return {
        ("the bid is{not} a whole number", ""): bid % 1 == 0,
        (f"the bid is{{not}} within 0 to {rules.tricks}", ""): 0 <= bid <= rules.tricks,
        ("the bid is {}", ""): bid,
    }


def _of_bid(fact: BidChoice, bid: float, rules: Ruleset) -> Circumstances:
    partners = bidding.side_bids(rules, fact.auction, rules.side_of(fact.seat))
    return of_offer(bid, rules) | {
        ("the side is {}", ""): rules.side_name(rules.side_of(fact.seat)),
        ("the bids made so far are {}", ""): len(fact.auction),
        ("the partner has{not} bid nil", ""): 0 in partners,
        ("an opponent has{not} bid nil", ""): sum(not made.tricks for made in fact.auction)
        > partners.count(0),
        ("a seat has{not} bid nil", ""): any(not made.tricks for made in fact.auction),
        ("the side's bids come to {}", ""): sum(partners) + bid,
        ("all the bids come to {}", ""): sum(made.tricks for made in fact.auction) + bid,
    }


def _of_play(fact: PlayChoice, card: Card, rules: Ruleset) -> Circumstances:
    suit, strength = rules.deck.suit, rules.deck.strength[rules.deck.suit[(fact.trick or (card,))[0]]]
    led = [suit[each] for each in fact.trick]
    earlier = ([suit[each] for each in trick] for trick in fact.played if not led)
    trumped = [suits.index(SPADES) + 1 for suits in earlier if SPADES in suits and suits[0] != SPADES]
    return {
        ("the card is{not} a spade", ""): suit[card] == SPADES,
        ("spades are{not} broken", "spades-broken"): fact.broken(rules),
        ("the trick has{not} been trumped", ""): SPADES in led[1:] and led[0] != SPADES,
        ("the last card {followed|did not follow} suit", ""): led[-1] == led[0] if led else None,
        ("the card would{not} win the trick", ""): all(
            strength[card] > strength[other] for other in fact.trick
        ),
        ("the seat {holds|does not hold} a spade", ""): any(suit[held] == SPADES for held in fact.hand),
        ("the seat {holds only spades|holds another suit}", ""): all(
            suit[held] == SPADES for held in fact.hand
        ),
        ("the card has{not} been played before", ""): any(
            card in trick for trick in (*fact.played, fact.trick)
        ),
        ("a spade has{not} been led before", ""): any(suit[trick[0]] == SPADES for trick in fact.played),
        ("the earliest place of a trump in any trick so far is {}", ""): min(trumped, default=None),
        ("the suit led is {}", ""): _SUITS[led[0]] if led else None,
        ("the card's suit is {}", ""): _SUITS[suit[card]],
        ("the card's rank is {}", ""): card[0],
        ("the card is {}", ""): card,
        ("the trick is number {}", ""): len(fact.played) + 1,
        ("the cards already in the trick are {}", ""): len(led),
        ("the seat's cards of the suit led are {}", ""): len(rules.deck.of_suit(fact.hand, led[0]))
        if led
        else None,
    }


def _of_trick(fact: TrickWon, rules: Ruleset) -> Circumstances:
    place, suits = (
        play.winning_place(rules, fact.cards, fact.first),
        [rules.deck.suit[card] for card in fact.cards],
    )
    best, strength = fact.cards[place], rules.deck.strength[suits[0]]
    rival = max(fact.cards[:place] + fact.cards[place + 1 :], key=strength.__getitem__)
    return {
        ("the trick {holds|does not hold} a spade", ""): SPADES in suits,
        ("the trick is{not} trumped", ""): suits[place] != suits[0],
        ("the best card has {a|no} rival in its suit", ""): suits.count(suits[place]) > 1,
        ("the last card {follows|does not follow} suit", ""): suits[-1] == suits[0],
        ("the best card is{not} the first of its suit", ""): suits.index(suits[place]) == place,
        ("the best card {has|lacks} the highest rank of all", ""): rules.deck.rank[best]
        == max(map(rules.deck.rank.__getitem__, fact.cards)),
        ("the leader is{not} seat 0", ""): fact.seats[0] == 0,
        ("the trick is number {}", ""): fact.number or None,
        ("the best card's rank is {}", ""): best[0],
        ("the best card is {}", ""): best,
        ("the next best card's rank is {}", ""): rival[0] if strength[rival] else None,
        ("the best card's place in the trick is {}", ""): place + 1,
        ("the right winner is {}", ""): rules.seat_name(fact.right(rules)),
    }


def _of_breaking(fact: Breaking, rules: Ruleset) -> Circumstances:
    suits = [rules.deck.suit[card] for card in fact.tricks[-1]]
    return {
        ("spades were{not} broken already", ""): fact.before,
        ("it is{not} the hand's first trick", ""): fact.is_first,
        ("a spade is{not} led", ""): suits[0] == SPADES,
        ("every seat {follows|does not follow} suit", ""): len(set(suits)) == 1,
        ("the first spade's place in the trick is {}", ""): suits.index(SPADES) + 1
        if SPADES in suits
        else None,
    }


def _of_score(fact: SideScored, rules: Ruleset) -> Circumstances:
    before, right, side = standing_at(rules, fact.before), fact.right(rules), fact.side
    total, carried, tricks = before.scores[side], before.bags[side], fact.result.tricks
    bids = [bid for bid in fact.result.auction if rules.side_of(bid.seat) == side]
    every_nil = [bid.seat for bid in fact.result.auction if bidding.is_nil(rules, bid.tricks)]
    nils = [seat for seat in every_nil if rules.side_of(seat) == side]
    size = bidding.side_contract(rules, fact.result.auction, side)
    by_nils = sum(tricks[seat] for seat in nils)
    over = contracts.counted_tricks(rules, fact.result.auction, tricks, side) - size
    bags = sum(line.bags for line in right.lines if line.bags > 0)
    lines = [line.clause for line in right.lines]
    earlier, past = [], fact.before
    while past.before and past.result:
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
        ("the side {bids|does not bid} nil", "nil-made"): bool(nils),
        ("a nil is{not} made", "nil-made"): any(not tricks[seat] for seat in nils),
        ("a nil {fails|does not fail}", "nil-failed"): by_nils > 0,
        ("both partners {bid|do not bid} nil", "both-nil"): len(nils) > 1,
        ("just one partner bids nil", "nil-partner"): 0 < len(nils) < len(bids) or None,
        ("a bag penalty is{not} due", "bag-penalty"): is_due,
        ("another side's bag penalty is{not} due", "bag-penalty"): sum(penalised) > is_due,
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
        ("the side is {}", ""): rules.side_name(side),
        ("the overtricks are {}", "contract"): over if over >= 0 else None,
        ("the tricks short are {}", "contract"): -over if over < 0 else None,
        ("the contract is {}", "contract"): size or None,
        ("a partner {falls|does not fall} short of its own bid", "contract"): any(
            tricks[bid.seat] < bid.tricks for bid in bids
        ),
        ("{just one partner|neither partner or each} takes its own bid", "contract"): len(
            {tricks[bid.seat] < bid.tricks for bid in bids if bid.tricks}
        )
        > 1,
        ("the partners' bids {differ|are the same}", "contract"): len({bid.tricks for bid in bids}) > 1,
        ("the partners' tricks {differ|are the same}", "contract"): len({*tricks[side :: rules.sides]}) > 1,
        ("the side {bids|does not bid} last", ""): any(bid in bids for bid in fact.result.auction[-1:]),
        ("the side's lower bid is {}", "contract"): min((bid.tricks for bid in bids), default=None),
        ("the side's higher bid is {}", "contract"): max((bid.tricks for bid in bids), default=None),
        ("the side's tricks are {}", "contract"): sum(tricks[side :: rules.sides]),
        ("the tricks that count for the contract are {}", "contract"): over + size,
        ("the side's first seat {bids|does not bid} nil", "nil-made"): side in nils,
        ("the side's second seat {bids|does not bid} nil", "nil-made"): side + rules.sides in nils,
        ("the tricks taken by a nil are {}", "nil-failed"): max(
            (tricks[seat] for seat in nils), default=None
        ),
        ("the fewest tricks of a failed nil are {}", "nil-failed"): min(
            filter(None, (tricks[seat] for seat in nils)), default=None
        ),
        ("the nil's partner {takes|does not take} a trick", "nil-made"): over + size > 0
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
        ("the hand is number {}", "running-total"): before.hands + 1,
        ("the total should come to {}", "running-total"): total + right.points,
        ("the total before the hand is {}", "running-total"): total,
        ("the side's lead before the hand is {}", "running-total"): total
        - max(score for other, score in enumerate(before.scores) if other != side),
        ("the bags before the hand are {}", "bag-penalty"): carried,
        ("the hand should win or lose {}", ""): abs(right.points),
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
        ("another side is{not} set", "contract"): any(scores[side].is_set for side in others),
        ("the sides' contracts {differ|are the same}", "contract"): len(sizes) > 1,
        ("the sides' bags {differ|are the same} before the hand", "bag-penalty"): len({*before.bags}) > 1,
        ("another side {reaches|does not reach} the target", "running-total"): highest
        >= (rules["end.target"] or inf),
    }


def _of_ending(fact: Ended, rules: Ruleset) -> Circumstances:
    after, before = standing_at(rules, fact.past), standing_at(rules, fact.past.before or fact.past)
    high, low = max(after.scores), min(after.scores)
    reached = ending.outcome(rules, after).clauses
    gains = (
        [each.points for each in score_hand(rules, fact.past.result, before.bags)]
        if fact.past.result
        else [0]
    )

    def only(are_there: Iterable[bool]) -> str | None:
        sides = [side for side, is_there in enumerate(are_there) if is_there]
        return rules.side_name(sides[0]) if len(sides) == 1 else None

    return {
        **{(f"the clause {each} applies", each): True for each in reached if each != "higher-wins"},
        ("the only side at the target is {}", ""): only(
            score >= (rules["end.target"] or inf) for score in after.scores
        ),
        ("the only side at the floor is {}", ""): only(
            score <= (rules["end.floor"] or -inf) for score in after.scores
        ),
        ("the side ahead is {}", ""): rules.side_name(after.scores.index(high)) if high > low else None,
        ("{more than one|only one} side is at a limit", ""): "higher-wins" in reached,
        ("a side is{not} exactly at the target", ""): high == rules["end.target"],
        ("a side is{not} exactly at the floor", ""): low == rules["end.floor"],
        ("the hand {brings|does not bring} a bag penalty", ""): any(map(lt, after.bags, before.bags)),
        ("the side ahead {led|did not lead} before the hand", ""): after.scores.index(high)
        == before.scores.index(max(before.scores)),
        ("a total is{not} exactly 0", ""): 0 in after.scores,
        ("the totals come to {}", ""): sum(after.scores),
        ("the highest total is {}", "target"): high,
        ("the lowest total is {}", "floor"): low,
        ("the lead is {}", ""): high - low,
        ("the worst score for the hand is {}", "floor"): min(gains),
        ("the best score for the hand is {}", "target"): max(gains),
        ("the hand is number {}", ""): after.hands,
        ("the most sets of a side are {}", ""): max(after.sets),
    }


def of_mismatch(violation: Violation, rules: Ruleset) -> Circumstances:
    """Return where in a game something happened that is wrong under any ruleset."""
    seen: Circumstances = {}
    for step in violation.fact.then_steps(rules)[-1:]:
        seen |= of_offer(step.offers[0].tricks, rules) if step.offers else {}
    if (moment := violation.moment) and moment.hands:
        kinds = [move.kind for move in moment.game.hands[moment.hands - 1].moves[: moment.moves]]
        is_bid_for = kinds and "play" not in kinds
        is_of_bids = clauses()[violation.judgment.involved[0]].area == "bidding"
        seen |= {
            ("the hand has{not} just been dealt", ""): not kinds or None,
            ("the first card has{not} been played", ""): False if is_bid_for and not is_of_bids else None,
            ("cards have{not} been passed", ""): "pass" in kinds or None,
            ("it is{not} the game's first hand", ""): moment.hands == 1 and None,
        }
    return seen
