"""Then steps about what is allowed, which are checked by putting moves to the engine."""

from collections.abc import Sequence

from spades_conformance.runner.route import StepContext, StepResult
from spades_conformance.runner.table_route import TableRoute
from spades_conformance.scenarios.moves import MOVES, moves_in
from spades_conformance.scenarios.story import Step
from spades_conformance.scenarios.vocabulary import spell_bid, spell_cards
from spades_conformance.staging.plan import BID_QUESTIONS
from spades_ref import Move, Ruleset
from spades_ref.hand import GIVING


def check_moves(context: StepContext, step: Step) -> StepResult | None:
    """Check a step that allows some moves, allows only those, or forbids them."""
    named = moves_in(step)
    if step.kind in ("may_play_only", "may_bid_only"):
        return _check(context, [*dict.fromkeys([*_every_move(context, step), *named])], named, only=True)
    return _check(context, named, named if step.kind == MOVES[named[0].kind].allowed else ())


def try_every_move(context: StepContext, step: Step) -> None:
    """Put a seat's every bid or card to the engine, for the referee alone to judge."""
    context.route.allows(_every_move(context, step), context.thoroughly)


def check_finished(context: StepContext, step: Step) -> StepResult | None:
    """Check that the engine takes no further deal, bid or card."""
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
    return _check(context, moves, ()) or context.partly_seen(StepResult(True))


def _every_move(context: StepContext, step: Step) -> list[Move]:
    rules, hand = context.route.rules, context.route.hand
    if step.kind in BID_QUESTIONS:
        return [Move("bid", step.seat, bid) for bid in range(rules.tricks + 1)]
    return [
        Move("play", step.seat, card) for card in rules.deck.sorted(set(hand.held[step.seat]) if hand else ())
    ]


def _check(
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
            return StepResult(True)
        return context.partly_seen(StepResult(True)) if answers else None
    words = [f"{_spell(route.rules, move)} {'allowed' if answers[move] else 'not allowed'}" for move in wrong]
    return StepResult(False, ", ".join([*words, *(f"{value} allowed" for value in strangers)]))


def _spell(rules: Ruleset, move: Move) -> str:
    if move.kind in ("bid", "blind_bid"):
        return spell_bid(rules, move.tricks, move.kind == "blind_bid")
    return spell_cards(move.cards) if move.kind in GIVING else move.card or "the claim"
