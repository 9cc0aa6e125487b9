"""Then steps: each reads one thing from the engine, and sets it against what the step says."""

from collections.abc import Callable

from spades_conformance.facts.past import standing_at
from spades_conformance.facts.scores import SideScored
from spades_conformance.referee.mismatches import dealt_in, hidden_cards
from spades_conformance.runner.fair_deal import deals_fairly
from spades_conformance.runner.fairness import plays_fair
from spades_conformance.runner.legality_steps import check_finished, check_moves, try_every_move
from spades_conformance.runner.route import StepContext, StepResult
from spades_conformance.runner.table_route import TableRoute
from spades_conformance.scenarios.moves import MOVES
from spades_conformance.scenarios.story import Step
from spades_conformance.scenarios.vocabulary import spell_cards
from spades_ref import Ruleset
from spades_ref.rules import dealing


def check_then_step(context: StepContext, step: Step) -> StepResult | None:
    """Return whether the engine agrees with the step; None where it does not show that."""
    return _CHECKS.get(step.kind, _check_state)(context, step)


def _check_state(context: StepContext, step: Step) -> StepResult | None:
    """Check a step that is about one field of `state`."""
    shown, rules, side = context.route.shown, context.route.rules, context.route.rules.side_of(step.seat)
    in_hand = shown.get("turn") is not None
    match step.kind:
        case "hand_score" if "scores" in shown:
            return _equal(step.number, shown["scores"][side] - context.scores_before[side])
        case "total" if "scores" in shown:
            return _equal(step.number, shown["scores"][side])
        case "bags" if "bags" in shown and rules["bags.limit"]:
            return _equal(f"{step.number} bags", f"{shown['bags'][side]} bags")
        case "turn" if "turn" in shown:
            return _equal(_name(rules, step.seat), _name(rules, shown["turn"]))
        case "tricks_won" if "tricks" in shown:
            return _equal([won for _, won in sorted(step.takes)], shown["tricks"])
        case "bids_shown" if in_hand and "bids" in shown:
            made = {seat: offer.tricks for seat, offer in step.bids}
            return _equal([made.get(seat) for seat in range(rules.players)], shown["bids"])
        case "trick_shown" if in_hand and "trick" in shown:
            return _equal(spell_cards(step.cards), spell_cards(shown["trick"]))
        case "left_with" if in_hand and "hands" in shown:
            return _equal(
                *(spell_cards(rules.deck.sorted(cards)) for cards in (step.cards, shown["hands"][step.seat]))
            )
        case "whole_deal" if in_hand and "hands" in shown:
            return StepResult(dealing.is_proper_deal(rules, dealt_in(rules, shown)), str(shown["hands"]))
        case "hand_goes_on" | "thrown_in" if "turn" in shown:
            scores = shown.get("scores", list(context.scores_before))
            agrees = in_hand == (step.kind == "hand_goes_on") and scores == list(context.scores_before)
            return StepResult(agrees, f"{_name(rules, shown['turn'])} to move, at {scores}")
    return None


def _equal(expected: object, got: object) -> StepResult:
    return StepResult(expected == got, str(got))


def _name(rules: Ruleset, seat: int | None) -> str:
    return "nobody" if seat is None else rules.seat_name(seat)


def _total_with_bags(context: StepContext, step: Step) -> StepResult | None:
    total = _check_state(context, step._replace(kind="total"))
    count = _check_state(context, Step("bags", step.seat, number=step.bags))
    if total is None or context.route.rules["bags.limit"] is None:
        return total
    if count is None:
        return context.partly_seen(total)
    return StepResult(total.agrees and count.agrees, f"{total.got} with {count.got}")


def _ending(context: StepContext, step: Step) -> StepResult | None:
    route, shown, over = context.route, context.route.shown, step.kind != "goes_on"
    winner = shown.get("winner")
    ended = shown.get("over", None if winner is None else True)
    if ended is None and route.hand and route.hand.phase == "scored" and isinstance(route, TableRoute):
        ended = route.refuses_a_deal()
    if ended is None:
        return None
    if not ended:
        return StepResult(
            not over and winner is None, "the game goes on" + ", with a winner" * (winner is not None)
        )
    if step.kind == "is_over":
        return StepResult(True)
    if "winner" not in shown:
        return context.partly_seen(StepResult(over, "the game is over"))
    expected = route.rules.side_of(step.seat) if step.kind == "wins_game" else None
    got = "a draw" if winner is None else f"a win for {route.rules.side_name(winner)}"
    return StepResult(over and winner == expected, got)


def _contract(context: StepContext, step: Step) -> StepResult | None:
    """Check that a side is set, or is not. An engine shows that only by its score."""
    rules, notes = context.route.rules, context.route.notes
    side, hands = rules.side_of(step.seat), context.route.standing.hands
    for fact in (*(each.fact for each in notes.violations[::-1]), *(fact for fact, _ in notes.right[::-1])):
        if (
            isinstance(fact, SideScored)
            and fact.side == side
            and standing_at(rules, fact.before).hands + 1 == hands
        ):
            right = fact.right(rules)
            got = f"{right.points + fact.error(rules)} for the hand"
            return StepResult(right.is_set == (step.kind == "is_set") and not fact.error(rules), got)
    return None


def _wins_trick(context: StepContext, step: Step) -> StepResult | None:
    winner = context.route.trick_winner
    return None if winner is None else StepResult(winner == step.seat, _name(context.route.rules, winner))


def _is_dealer(context: StepContext, step: Step) -> StepResult | None:
    route = context.route
    if not isinstance(route, TableRoute) or "dealer-rotates" in route.engine.unchecked:
        return None
    dealer = route.shown.get("dealer", route.referee.dealer)
    return StepResult(dealer == step.seat, _name(route.rules, dealer))


def _is_broken(context: StepContext, step: Step) -> StepResult | None:
    shown, hand = context.route.shown, context.route.hand
    between_tricks = hand is not None and hand.turn is not None and not hand.trick
    if "broken" not in shown or not between_tricks or context.route.rules.is_idle("play.broken_by"):
        return None
    return StepResult(shown["broken"] == step.flag, "broken" if shown["broken"] else "not broken")


def _sees(context: StepContext, step: Step) -> StepResult | None:
    route, nothing = context.route, step.kind == "sees_none"
    cards = route.view(step.seat)
    can_look = isinstance(route, TableRoute) and "look" in route.engine.ops
    if cards is None or route.hand is None or (nothing and not can_look):
        return None
    extra = cards if nothing else hidden_cards(route.hand, step.seat, cards)
    return StepResult(not extra, spell_cards(extra))


def _fair(context: StepContext, step: Step) -> StepResult | None:
    fair = plays_fair(context.route) if isinstance(context.route, TableRoute) else None
    return None if fair is None else StepResult(fair, "a choice that is illegal, or depends on hidden cards")


def _fair_deal(context: StepContext, step: Step) -> StepResult | None:
    fair = deals_fairly(context.route, step.number) if isinstance(context.route, TableRoute) else None
    return None if fair is None else StepResult(fair, "deals that repeat, or favour a seat")


def _kept(context: StepContext, step: Step) -> StepResult | None:
    notes = context.route.notes
    for violation in notes.violations:
        if not context.clauses or not set(context.clauses).isdisjoint(violation.judgment.involved):
            return StepResult(False, f"a breach of {violation.judgment.involved[0]}")
    return StepResult(True) if notes.right else None


_CHECKS: dict[str, Callable[[StepContext, Step], StepResult | None]] = {
    **{kind: check_moves for form in MOVES.values() for kind in (form.allowed, form.forbidden) if kind},
    **dict.fromkeys(("may_play_only", "may_bid_only"), check_moves),
    **dict.fromkeys(("try_plays", "try_bids"), try_every_move),
    **dict.fromkeys(("goes_on", "is_over", "wins_game", "drawn"), _ending),
    **dict.fromkeys(("is_set", "is_made"), _contract),
    **dict.fromkeys(("sees_own", "sees_none"), _sees),
    "total_bags": _total_with_bags,
    "finished": check_finished,
    "wins_trick": _wins_trick,
    "is_dealer": _is_dealer,
    "is_broken": _is_broken,
    "fair": _fair,
    "fair_deal": _fair_deal,
    "kept": _kept,
}
