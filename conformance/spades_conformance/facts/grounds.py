"""Which clauses a result rests on, narrowest first. A referee credits these, or suspects them."""

from collections.abc import Sequence
from typing import NamedTuple

from spades_ref.cards import SPADES, Card
from spades_ref.rules import bidding, contracts, play
from spades_ref.rules.bidding import Auction
from spades_ref.rules.ending import Outcome
from spades_ref.rules.scoring import HandResult, SideScore, Standing
from spades_ref.rulesets.ruleset import Ruleset

Clauses = tuple[str, ...]
# Clauses that lift a restriction, so that a move's being allowed is what shows them.
PERMISSIONS = frozenset({"void", "only-spades", "spades-broken", "spades-free", "top-trumps"})
_SCORING_ORDER = (
    *(
        "penalty",
        "nil-sets",
        "boston",
        "overtrick-limit",
        "blind-bid",
        "blind-nil",
        "big-bid",
        "bags-paid",
        "both-nil",
        "bag-penalty",
    ),
    *("bags-carry", "nil-made", "nil-failed", "nil-partner", "nil-bags", "overtricks", "contract-made"),
    *("contract-set", "unbid-hand", "contract"),
)


class Grounds(NamedTuple):
    involved: Clauses  # a fault in any of these could spoil the result
    decided: Clauses  # the result would differ without these


def why_playable(
    rules: Ruleset, hand: Sequence[Card], trick: Sequence[Card], number: int, broken: bool, card: Card
) -> Clauses:
    """The clauses by which a legal card is legal."""
    suit = rules.deck.suit
    promoted = ("top-trumps",) if _has_promoted(rules, [*hand, *trick[:1]]) else ()
    if trick:
        follows = play.can_follow(rules, hand, trick)
        # A duty to win the trick may be taken too far, and bar a card for the sake of a stronger one.
        duty, option = ("must-beat", "play.must_beat") if follows else ("must-trump", "play.must_trump")
        strength = rules.deck.strength[suit[trick[0]]]
        rivals = rules.deck.of_suit(hand, suit[card]) if follows else hand
        outdone = rules[option] and any(strength[other] > strength[card] for other in rivals)
        if number == 1 and play.opens_with_lowest_clubs(rules):
            return (*promoted, "lowest-clubs", "follow-suit" if follows else "void")
        return (*promoted, *[duty] * outdone, "follow-suit" if follows else "void")
    if suit[card] != SPADES:
        return ("first-lead" if number == 1 else "winner-leads",)
    if rules["play.spade_lead"] == "any_time":
        return ("spade-lead",)
    reasons = (
        ("only-spades", all(suit[held] == SPADES for held in hand)),
        ("spades-broken", broken),
        ("spades-free", play.spades_are_free(rules, number)),
    )
    return tuple(clause for clause, holds in reasons if holds)


def why_unplayable(rules: Ruleset, refusal: str, cards: Sequence[Card], spade_played: bool) -> Clauses:
    """The clauses that an engine may have wrong if it allows a card which `refusal` refuses."""
    promoted = ("top-trumps",) if _has_promoted(rules, cards) and refusal != "own-card" else ()
    if refusal != "spade-lead":
        return (*promoted, refusal)
    return (*promoted, *(["spades-broken"] if spade_played else []), refusal)


def _has_promoted(rules: Ruleset, cards: Sequence[Card]) -> bool:
    return any(card in cards for card in rules["deck.top_trumps"])


def why_biddable(rules: Ruleset, seat: int, auction: Auction, bid: int) -> Clauses:
    """The clauses by which a legal bid is legal."""
    if bidding.bids_follow_cards(rules):
        return ("bid-mode",)
    partners = bidding.side_bids(rules, auction, rules.side_of(seat))
    if bidding.is_nil(rules, bid) and 0 in partners:
        return ("both-nil", "bid-range")
    size = bidding.contract(rules, (*partners, bid))
    is_last = rules["bidding.total_not_all"] and len(bidding.yet_to_bid(rules, auction, seat)) == 1
    is_large = bool(partners) and (size > rules.tricks or size == rules["bidding.team_max"])
    return (*["contract-cap"] * is_large, *["total-not-all"] * is_last, "bid-range")


def trick_grounds(rules: Ruleset, trick: Sequence[Card], first: bool = False) -> Clauses:
    """The clauses that give the trick to its winner. `first` marks a hand's first trick."""
    suit = rules.deck.suit
    best = trick[play.winning_place(rules, trick, first)]
    beats_a_spade = suit[best] != SPADES and bool(rules.deck.of_suit(trick, SPADES))
    rivals = sum(suit[card] == suit[best] for card in trick)
    return (
        *(["lowest-clubs"] if beats_a_spade else []),
        *(["duplicate-cards"] if trick.count(best) > 1 else []),
        *(["top-trumps"] if best in rules["deck.top_trumps"] else []),
        "trump-wins" if suit[best] == SPADES else "led-suit-wins",
        *(["deck"] if rivals > 1 else []),
    )


def score_grounds(
    rules: Ruleset, result: HandResult, side: int, carried: int, score: SideScore, bags_seen: bool
) -> Grounds:
    decided = {line.clause for line in score.lines}
    involved = set()
    bids = [bid for bid in result.auction if bid.seat % rules.sides == side]
    nils = [bid for bid in bids if bidding.is_nil(rules, bid.tricks)]
    size = bidding.side_contract(rules, result.auction, side)
    taken = result.tricks[side :: rules.sides]
    if result.offences:
        involved.add("penalty")
    if size:
        decided.add("contract")
        if contracts.is_big(rules, size):
            involved.add("big-bid")
        if not rules.partners or all(taken):
            decided.add("partners")
    if nils:
        nil_tricks = sum([result.tricks[nil.seat] for nil in nils])
        if nil_tricks and rules["nil.failed_tricks"] != "help_partner":
            decided.add("nil-bags")
        if size and nil_tricks and rules["nil.failure"] == "sets_contract":
            involved.add("nil-sets")
        if size and rules.partners:
            rescued = sum(taken) - nil_tricks < size <= sum(taken)
            (decided if rescued else involved).add("nil-partner")
        if len(nils) > 1:
            decided.add("both-nil")
    if "bag-penalty" in decided:
        bags = carried + sum([line.bags for line in score.lines if line.bags > 0])
        if bags > rules["bags.limit"]:
            (decided if bags_seen or bags >= 2 * rules["bags.limit"] else involved).add("bags-carry")
    if score.boston and rules["boston.bonus"]:
        decided.add("boston")
    elif (rules["boston.bonus"] or rules["boston.points"] is not None) and sum(taken) == rules.tricks:
        involved.add("boston")
    ordered = tuple([clause for clause in _SCORING_ORDER if clause in decided or clause in involved])
    return Grounds(ordered, tuple(decided))


def ending_suspects(rules: Ruleset, standing: Standing, right: Outcome, over: bool) -> Clauses:
    """The clauses that an engine may have wrong if its ending is not the right one."""
    settled = tuple(clause for clause in right.clauses if clause in ("tie", "higher-wins"))
    limits = tuple(clause for clause in right.clauses if clause not in settled)
    # Every side reaches these limits, so there is nothing to settle.
    if limits in (("hand-limit",), ("time-limit",)) and not over:
        return (*limits, *(clause for clause in settled if clause == "tie"))
    if right.clauses:
        return (*settled, *limits) if over else (*limits, *settled)
    # It ended a game that had reached no limit, so the limit that was nearest is the likeliest.
    nearness = {
        "target": max(standing.scores) / (rules["end.target"] or 500),
        "floor": min(standing.scores) / (rules["end.floor"] or -200),
    }
    for clause, option, count in (
        ("hand-limit", "end.hands", standing.hands),
        ("set-limit", "end.sets", max(standing.sets)),
        ("sets-in-a-row", "end.sets_in_a_row", max(standing.sets_in_a_row)),
    ):
        if rules[option]:
            nearness[clause] = count / rules[option]
    if standing.offences:
        nearness["penalty"] = 1
    if standing.hands == 1 and rules["end.first_hand_min"]:
        nearness["first-hand-min"] = 1
    ranked = sorted(nearness, key=lambda clause: -nearness[clause])
    # Sets are not shown, so an engine may have counted one for any hand.
    miscounted = [
        clause
        for clause, option in (("set-limit", "end.sets"), ("sets-in-a-row", "end.sets_in_a_row"))
        if rules[option] and standing.hands >= rules[option]
    ]
    return (ranked[0], *[clause for clause in ranked[1:] if nearness[clause] >= 0.5 or clause in miscounted])
