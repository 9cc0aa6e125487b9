"""Then steps: each reads one thing from the engine, and sets it against the step's literal."""

from collections.abc import Callable, Sequence
from typing import Any

from spades_conformance.facts.base import spell_cards
from spades_conformance.referee import mirror
from spades_conformance.runner.fairness import plays_fair
from spades_conformance.runner.legality_steps import (
    all_bids,
    all_plays,
    bids,
    finished,
    just_try,
    legality,
    only_these,
    plays,
)
from spades_conformance.runner.reading import StepContext, StepResult, partly_seen
from spades_conformance.runner.table import TableRoute
from spades_conformance.scenarios.story import Step
from spades_ref import Move
from spades_ref.rules.dealing import is_proper_deal


def check_then_step(context: StepContext, step: Step) -> StepResult | None:
    """None where the engine does not show it."""
    return _READERS[step.kind](context, *step.args)


def _field(
    name: str, pick: Callable[..., tuple[Any, Any]], any_time: bool = False
) -> Callable[..., StepResult | None]:
    """`pick` gives what the step expects and what the engine has, from the field and the step's values."""

    def read(context: StepContext, *args: Any) -> StepResult | None:
        shown = context.route.shown
        if name not in shown or (shown.get("turn") is None and not any_time):
            return None
        expected, got = pick(context, shown[name], *args)
        return StepResult(expected == got, str(got))

    return read


def _seat(context: StepContext, seat: int | None) -> str:
    return "nobody" if seat is None else context.route.rules.seat_name(seat)


def _of_side(context: StepContext, figures: Sequence[int], side: int) -> int:
    return figures[context.route.rules.side_of(side)]


def _hand_score(context: StepContext, scores: list[int], side: int, points: int) -> tuple[int, int]:
    return points, _of_side(context, scores, side) - _of_side(context, context.scores_before, side)


def _bags(context: StepContext, side: int, bags: int) -> StepResult | None:
    shown = context.route.shown.get("bags")
    if shown is None or context.route.rules["bags.limit"] is None:
        return None
    return StepResult(_of_side(context, shown, side) == bags, f"{_of_side(context, shown, side)} bags")


def _total_bags(context: StepContext, side: int, score: int, bags: int) -> StepResult | None:
    total, count = _READERS["total"](context, side, score), _bags(context, side, bags)
    if total is None or context.route.rules["bags.limit"] is None:
        return total
    if count is None:
        return partly_seen(context, total)
    return StepResult(total.agrees and count.agrees, f"{total.got} with {count.got}")


def _ending(context: StepContext, over: bool, winner: int | None) -> StepResult | None:
    route, shown = context.route, context.route.shown
    ended = shown.get("over", None if shown.get("winner") is None else True)
    is_scored = route.hand is not None and route.hand.phase == "scored"
    if ended is None and is_scored and isinstance(route, TableRoute):
        ended = route.refuses_a_deal()
    if ended is None:
        return None
    if not ended:
        has_winner = shown.get("winner") is not None
        return StepResult(not over and not has_winner, "the game goes on" + ", with a winner" * has_winner)
    if "winner" not in shown:
        return partly_seen(context, StepResult(over, "the game is over"))
    got = "a draw" if shown["winner"] is None else f"a win for {route.rules.side_name(shown['winner'])}"
    return StepResult(over and shown["winner"] == winner, got)


def _wins_trick(context: StepContext, seat: int) -> StepResult | None:
    winner = context.route.trick_winner
    return None if winner is None else StepResult(winner == seat, _seat(context, winner))


def _unscored(context: StepContext, goes_on: bool) -> StepResult | None:
    shown = context.route.shown
    if "turn" not in shown:
        return None
    scores = shown.get("scores", list(context.scores_before))
    agrees = (shown["turn"] is not None) == goes_on and scores == list(context.scores_before)
    return StepResult(agrees, f"{_seat(context, shown['turn'])} to move, at {scores}")


def _is_dealer(context: StepContext, seat: int) -> StepResult | None:
    route = context.route
    if not isinstance(route, TableRoute) or "dealer-rotates" in route.engine.unchecked:
        return None
    dealer = route.shown.get("dealer", route.referee.dealer)
    return StepResult(dealer == seat, _seat(context, dealer))


def _is_broken(context: StepContext, broken: bool) -> StepResult | None:
    shown, hand = context.route.shown, context.route.hand
    between_tricks = hand is not None and hand.turn is not None and not hand.trick
    if "broken" not in shown or not between_tricks or context.route.rules.is_idle("play.broken_by"):
        return None
    return StepResult(shown["broken"] == broken, "broken" if shown["broken"] else "not broken")


def _sees(context: StepContext, seat: int, nothing: bool) -> StepResult | None:
    route = context.route
    cards = route.view(seat)
    can_look = isinstance(route, TableRoute) and "look" in route.engine.ops
    if cards is None or route.hand is None or (nothing and not can_look):
        return None
    extra = cards if nothing else mirror.hidden_cards(route.hand, seat, cards)
    return StepResult(not extra, spell_cards(extra))


def _fair(context: StepContext) -> StepResult | None:
    fair = plays_fair(context.route) if isinstance(context.route, TableRoute) else None
    return None if fair is None else StepResult(fair, "a choice that is illegal, or depends on hidden cards")


def _kept(context: StepContext) -> StepResult | None:
    notes = context.route.notes
    broken = [
        violation.judgment.involved[0]
        for violation in notes.violations
        if not context.clauses or not set(context.clauses).isdisjoint(violation.judgment.involved)
    ]
    return (
        StepResult(not broken, f"a breach of {broken[0]}" if broken else "")
        if broken or notes.right
        else None
    )


def _sorted_cards(context: StepContext, cards: Sequence[str]) -> str:
    return spell_cards(context.route.rules.deck.sorted(cards))


_READERS: dict[str, Callable[..., StepResult | None]] = {
    "hand_score": _field("scores", _hand_score, any_time=True),
    "total": _field(
        "scores", lambda a, scores, side, score: (score, _of_side(a, scores, side)), any_time=True
    ),
    "total_bags": _total_bags,
    "bags": _bags,
    "goes_on": lambda a: _ending(a, False, None),
    "wins_game": lambda a, side: _ending(a, True, a.route.rules.side_of(side)),
    "drawn": lambda a: _ending(a, True, None),
    "finished": finished,
    "may_play": lambda a, seat, cards: legality(a, plays(seat, cards), plays(seat, cards)),
    "may_play_only": lambda a, seat, cards: only_these(a, all_plays(a, seat), plays(seat, cards)),
    "may_not_play": lambda a, seat, cards: legality(a, plays(seat, cards), ()),
    "try_plays": lambda a, seat: just_try(a, all_plays(a, seat)),
    "may_bid": lambda a, seat, offers: legality(a, bids(seat, offers), bids(seat, offers)),
    "may_bid_only": lambda a, seat, offers: only_these(a, all_bids(a, seat), bids(seat, offers)),
    "may_not_bid": lambda a, seat, offers: legality(a, bids(seat, offers), ()),
    "try_bids": lambda a, seat: just_try(a, all_bids(a, seat)),
    "may_redeal": lambda a, seat: legality(a, [Move("redeal", seat)], [Move("redeal", seat)]),
    "may_not_redeal": lambda a, seat: legality(a, [Move("redeal", seat)], ()),
    "may_not_pass": lambda a, seat, cards: legality(a, [Move("pass", seat, tuple(cards))], ()),
    "wins_trick": _wins_trick,
    "turn": _field("turn", lambda a, turn, seat: (_seat(a, seat), _seat(a, turn)), any_time=True),
    "is_dealer": _is_dealer,
    "is_broken": _is_broken,
    "hand_goes_on": lambda a: _unscored(a, True),
    "thrown_in": lambda a: _unscored(a, False),
    "tricks_won": _field("tricks", lambda a, tricks, won: (list(won), tricks), any_time=True),
    "bids_shown": _field(
        "bids", lambda a, made, offers: ([offer and offer.tricks for offer in offers], made)
    ),
    "trick_shown": _field("trick", lambda a, trick, cards: (spell_cards(cards), spell_cards(trick))),
    "left_with": _field(
        "hands", lambda a, hands, seat, cards: (_sorted_cards(a, cards), _sorted_cards(a, hands[seat]))
    ),
    "whole_deal": _field(
        "hands", lambda a, hands: (hands if is_proper_deal(a.route.rules, hands) else None, hands)
    ),
    "sees_own": lambda a, seat: _sees(a, seat, nothing=False),
    "sees_none": lambda a, seat: _sees(a, seat, nothing=True),
    "fair": _fair,
    "kept": _kept,
}
