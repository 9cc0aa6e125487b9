"""The kinds of move, and the steps that make, allow and forbid each."""

from typing import NamedTuple

from spades_conformance.scenarios.story import Offer, Step, StepKind, Story
from spades_conformance.scenarios.vocabulary import render_step
from spades_ref import Move, Ruleset
from spades_ref.hand import GIVING, MoveKind


class MoveForm(NamedTuple):
    clause: str  # that gives a seat this move
    made: StepKind
    allowed: StepKind | None = None
    forbidden: StepKind | None = None
    doing: str = ""  # for a move that a phase is named after, what the seat at turn is then to do

    @property
    def steps(self) -> list[StepKind]:
        return [step for step in (self.made, self.allowed, self.forbidden) if step]


MOVES: dict[MoveKind, MoveForm] = {
    "play": MoveForm("turn-order", "plays", "may_play", "may_not_play", doing="to lead"),
    "bid": MoveForm("bid-once", "bids", "may_bid", "may_not_bid", doing="to bid"),
    "blind_bid": MoveForm("blind-bid", "bids", "may_bid", "may_not_bid"),
    "look": MoveForm("blind-nil", "looks"),
    "pass": MoveForm("nil-exchange", "passes", "may_pass", "may_not_pass", doing="to pass cards"),
    "discard": MoveForm("kitty", "discards", None, "may_not_discard", doing="to discard"),
    "redeal": MoveForm("redeal", "redeal", "may_redeal", "may_not_redeal"),
    "draw": MoveForm("draw", "draws", doing="to draw"),
}
PHASES: dict[str, MoveForm] = {kind: form for kind, form in MOVES.items() if form.doing}
_MOVE_IN = {step: kind for kind, form in MOVES.items() for step in form.steps}
# The steps that make, allow or forbid the giving up of cards, each with its kind of move.
GIVING_STEPS = {step: kind for step, kind in _MOVE_IN.items() if kind in GIVING}
# The steps that make one move of one seat, and those of them that give up cards.
MAKES_A_MOVE = frozenset(form.made for form in MOVES.values()) - {"bids", "plays"}
GIVES_CARDS = MAKES_A_MOVE.intersection(GIVING_STEPS)


def move_step(move: Move) -> Step:
    """Return the step that makes the move."""
    kind = MOVES[move.kind].made
    if kind == "bids":
        return Step(kind, bids=((move.seat, Offer(move.tricks, move.kind == "blind_bid")),))
    if kind == "plays":
        return Step(kind, move.seat, card=move.card)
    return Step(
        kind, move.seat, cards=tuple(move.cards) if move.kind in GIVING else (), flag=move.value is True
    )


def try_steps(move: Move, refusal: str | None) -> Story:
    """Return the steps that put the move to an engine, and expect a refusal if a clause is given."""
    if refusal == "game-over":
        return (Step("finished"),)
    made, form = move_step(move), MOVES[move.kind]
    kind = form.forbidden if refusal else form.allowed
    if kind is None:
        return (made, Step("kept"))
    cards = (made.card,) if made.card else made.cards
    return (Step(kind, move.seat, cards=cards, offers=tuple(offer for _, offer in made.bids)),)


def moves_in(step: Step) -> list[Move]:
    """Return the moves of one seat that a step makes, allows or forbids."""
    if step.offers:
        return [Move("blind_bid" if blind else "bid", step.seat, tricks) for tricks, blind in step.offers]
    kind = _MOVE_IN.get(step.kind, "play")
    if kind == "play":
        return [Move(kind, step.seat, card) for card in step.cards]
    if kind in GIVING:
        return [Move(kind, step.seat, step.cards)]
    return [Move(kind, step.seat, step.flag if kind == "draw" else None)]


def spell_move(rules: Ruleset, move: Move) -> str:
    return render_step(move_step(move), rules)
