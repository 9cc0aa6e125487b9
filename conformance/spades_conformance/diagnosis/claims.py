"""What each fact says, as claims that are right or wrong and have circumstances."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from spades_conformance.diagnosis.circumstances import (
    Circumstances,
    of_bid,
    of_breaking,
    of_opening,
    of_play,
    of_trick,
)
from spades_conformance.diagnosis.ending_circumstances import of_ending
from spades_conformance.diagnosis.inspection_circumstances import of_inspection
from spades_conformance.diagnosis.score_circumstances import of_score
from spades_conformance.facts.base import Fact
from spades_conformance.facts.choices import BidChoice, PlayChoice
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.grounds import Clauses
from spades_conformance.facts.inspections import Inspection
from spades_conformance.facts.past import standing_at
from spades_conformance.facts.scores import SideScored
from spades_conformance.facts.turns import Breaking, NextDealer, NextPlayer, Opening, TrickWon
from spades_ref import Ruleset
from spades_ref.rules import ending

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
            kind, seen = (fact.area,), of_score(fact, rules)
        case Ended():
            is_over = ending.outcome(rules, standing_at(rules, fact.past)).over
            kind, seen = TOO_LATE if is_over else TOO_SOON, of_ending(fact, rules)
            if is_over and fact.over:
                yield Claim(fact, kind, False, judgment.involved, seen)
                kind = WRONG_WINNER
        case TrickWon():
            kind, seen = (fact.area,), of_trick(fact, rules)
        case Breaking():
            kind, seen = (*kind, str(fact.after == judgment.ok)), of_breaking(fact, rules)
        case Inspection():
            kind, seen = (fact.area, fact.subject), of_inspection(fact, rules)
        case Opening():
            seen = of_opening(fact, rules)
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
        seen = of_play(fact, move, rules) if isinstance(fact, PlayChoice) else of_bid(fact, move, rules)
        seen |= {
            ("the seat is {}", ""): rules.seat_name(fact.seat),
            ("the move is{not} really sent", ""): not fact.listed,
        }
        yield Claim(fact, kind, is_wrong, suspects, seen)
