"""The hand that an argument is about: its form, and the reference's score for it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from spades_ref import HandResult, Ruleset
from spades_ref.files.text import whole_number
from spades_ref.records import words
from spades_ref.rulebook.numbering import Rule, rule_for
from spades_ref.rulebook.score_lines import ExplainedScore, explain_score
from spades_ref.rules import bidding, ending

MOST_OF_AN_OFFENCE = 3


class Ruling(NamedTuple):
    lacks: str = ""  # "bids" or "tricks", if the hand cannot be scored yet
    tricks: int = 0
    scores: tuple[ExplainedScore, ...] = ()
    barred: tuple[tuple[int, Rule], ...] = ()  # each side whose bid is not allowed, and by which rule
    winner: tuple[int, Rule] | None = None  # if the hand ends the game whatever the totals


def seats_asked(rules: Ruleset, side: int) -> range:
    """Return the side's seats that need a bid and tricks of their own."""
    has_one_figure = not bidding.bids_add_up(rules) and not bidding.is_nil(rules, 0)
    return rules.seats_of(side)[: 1 if has_one_figure else None]


def calls(rules: Ruleset) -> Iterator[tuple[int, bool]]:
    """Yield each bid that has a score, with whether it is blind."""
    for blind in (False, True):
        for tricks in range(int(rules["bidding.zero"] == "illegal"), rules.tricks + 1):
            if not blind or bidding.has_blind_score(rules, tricks):
                yield tricks, blind


def ruling_on(rules: Ruleset, form: Mapping[str, str], code: str) -> Ruling:
    """Return the score of the hand in the form, or what the form still lacks."""

    def count(name: str, most: int) -> int:
        return min(max(whole_number(form.get(name, "")) or 0, 0), most)

    sides, allowed = range(rules.sides), {*calls(rules)}
    asked = [seat for side in sides for seat in seats_asked(rules, side)]
    written = [
        words.bid(form.get(f"bid-{seat}", "")) if seat in asked else None for seat in range(rules.players)
    ]
    bids = [call if call in allowed else None for call in written]
    tricks = [count(f"tricks-{seat}", rules.tricks) * (seat in asked) for seat in range(rules.players)]
    offences = [
        (side, name)
        for side in sides
        for name in rules.offences
        for _ in range(count(f"offence-{side}-{name}", MOST_OF_AN_OFFENCE))
    ]
    result = HandResult.of(
        [call and call[0] for call in bids], tricks, [bool(call and call[1]) for call in bids], offences
    )
    is_unbid = not result.auction and bidding.is_unbid(rules, 0)
    if not is_unbid and not all(bidding.side_bids(rules, result.auction, side) for side in sides):
        return Ruling("bids")
    if sum(tricks) != rules.tricks:
        return Ruling("tricks", sum(tricks))
    bags = [count(f"bags-{side}", (rules["bags.limit"] or 1) - 1) for side in sides]
    refusals = {side: bidding.side_refusal(rules, result.auction, side) for side in sides if not is_unbid}
    _, winner, reasons = ending.outcome_of_hand_alone(rules, result)
    return Ruling(
        scores=tuple(explain_score(rules, result, bags, code)),
        barred=tuple((side, rule_for(rules, clause, code)) for side, clause in refusals.items() if clause),
        winner=None if winner is None else (winner, rule_for(rules, reasons[0], code)),
    )
