"""Then steps about what is allowed, which are read by putting moves to the engine."""

from collections.abc import Sequence

from spades_conformance.facts.base import spell_bid, spell_cards
from spades_conformance.runner.reading import StepContext, StepResult, partly_seen
from spades_conformance.runner.table import TableRoute
from spades_conformance.scenarios.story import Offer
from spades_ref import Move


def finished(context: StepContext) -> StepResult | None:
    table = context.route
    if not isinstance(table, TableRoute) or "game-over" in table.engine.unchecked:
        return None
    if table.shown.get("over") is False:
        return StepResult(False, "the game goes on")
    refused = table.refuses_a_deal()
    if not refused:
        return None if refused is None else StepResult(False, "another deal taken")
    rules = table.rules
    first = rules.after(table.referee.next_dealer)
    moves = [Move("bid", first, rules.highest_bid // 2), Move("play", first, rules.deck.cards[0])]
    return legality(context, moves, ()) or partly_seen(context, StepResult(True, ""))


def legality(
    context: StepContext, moves: Sequence[Move], legal: Sequence[Move], only: bool = False
) -> StepResult | None:
    route = context.route
    known = len(route.notes.violations)
    answers = route.allows(moves, context.thoroughly)
    if any(each.judgment.involved == ("refusal",) for each in route.notes.violations[known:]):
        return StepResult(False, "a refusal that changed the table")
    wrong = [move for move, allowed in answers.items() if allowed != (move in legal)]
    strangers = set(route.shown.get("legal", ())).difference(move.value for move in moves) if only else set()
    if not wrong and not strangers:
        if len(answers) == len(set(moves)):
            return StepResult(True, "")
        return partly_seen(context, StepResult(True, "")) if answers else None
    words = [f"{_spell(context, move)} {'allowed' if answers[move] else 'not allowed'}" for move in wrong]
    return StepResult(False, ", ".join([*words, *(f"{value} allowed" for value in strangers)]))


def _spell(context: StepContext, move: Move) -> str:
    if move.kind in ("bid", "blind_bid"):
        return spell_bid(context.route.rules, move.value, move.kind == "blind_bid")
    return spell_cards(move.value) if move.kind == "pass" else move.value or "the claim"


def plays(seat: int, cards: Sequence[str]) -> list[Move]:
    return [Move("play", seat, card) for card in cards]


def bids(seat: int, offers: Sequence[Offer]) -> list[Move]:
    return [Move("blind_bid" if offer.blind else "bid", seat, offer.tricks) for offer in offers]


def all_plays(context: StepContext, seat: int) -> list[Move]:
    hand = context.route.hand
    return plays(seat, hand.rules.deck.sorted(set(hand.held[seat])) if hand else ())


def all_bids(context: StepContext, seat: int) -> list[Move]:
    return [Move("bid", seat, bid) for bid in range(context.route.rules.tricks + 1)]


def only_these(context: StepContext, every: list[Move], legal: list[Move]) -> StepResult | None:
    return legality(context, [*dict.fromkeys([*every, *legal])], legal, only=True)


def just_try(context: StepContext, moves: list[Move]) -> None:
    """A made-up case has no literal: the referee alone judges the answers."""
    context.route.allows(moves, context.thoroughly)
