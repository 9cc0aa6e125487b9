"""Which clauses an engine was being asked to apply when it broke."""

from dataclasses import replace
from typing import TYPE_CHECKING

from spades_conformance.facts import grounds
from spades_conformance.facts.base import Crash, crash_of
from spades_conformance.facts.grounds import Clauses
from spades_conformance.protocol.messages import Message
from spades_conformance.referee.messages import MOVE_OPS, move_of, move_step, spell_move, try_step
from spades_conformance.scenarios.building import hand_steps, start_steps
from spades_conformance.scenarios.story import Story, step
from spades_conformance.staging.steering import clone
from spades_ref import HandResult, Move, Ruleset, score_hand
from spades_ref.hand import Hand
from spades_ref.rules import ending
from spades_ref.rules.scoring import Standing

if TYPE_CHECKING:
    from spades_conformance.referee.referee import Referee


def crash(referee: "Referee", request: Message, reply: Message) -> Crash:
    """The engine broke. The suspects are the clauses that it was being asked to apply."""
    op, hand, rules = request["op"], referee.hand, referee.rules
    situation, then = f"The engine is sent {op}.", (step("kept"),)
    suspects: Clauses = {
        "view": ("hidden-cards",),
        "choose": ("fair-player",),
        "new_game": ("fresh-start",),
    }.get(op, ())
    steps: Story = then
    whole: Story = ()
    likeliest: Clauses = ()
    if op in MOVE_OPS and hand:
        move = move_of(request)
        clause = referee.refusal(move)
        situation = f"{spell_move(rules, move)}{', which is illegal' * bool(clause)}."
        suspects = (clause, "refusal") if clause else _at_stake(hand, move)
        steps = try_step(move, clause) if clause else (*move_step(move), *then)
        if not clause and (after := _after(hand, move)).phase == "scored":
            whole = (*start_steps(rules, *hand.standing[:2]), *hand_steps(after.result), *then)
        elif not clause:  # it had to settle the trick, but need not yet have looked at the next lead
            likeliest = _trick_just_won(after)
    elif op == "view":
        steps = (step("sees_own", request["seat"]),)
    elif op == "choose":
        steps = (step("fair"),)
    elif op == "deal":
        suspects = ("game-over",) if referee.over else ("deal", "dealer-rotates")[: 1 + bool(hand)]
        steps = (step("finished"),) if referee.over else (*[step("next_hand")] * bool(hand), *then)
    elif op == "state":
        suspects = _shown_at_stake(hand) if hand else ("deal",)
    broke = crash_of(reply, suspects or ("turn-order",), situation, steps)
    return replace(broke, whole=whole, likeliest=likeliest)


def _after(hand: Hand, move: Move) -> Hand:
    after = clone(hand)
    after.apply(move)
    return after


def _at_stake(hand: Hand, move: Move) -> Clauses:
    rules = hand.rules
    if move.kind == "bid":
        return (*grounds.why_biddable(rules, move.seat, hand.auction, move.value), "bid-once")
    if move.kind != "play":
        return (MOVE_OPS[move.kind],)
    after = _after(hand, move)
    reasons = grounds.why_playable(
        rules, hand.held[move.seat], hand.trick, len(hand.played) + 1, hand.broken, move.value
    )
    return (*(() if after.turn is None else reasons), *_shown_at_stake(after))


def _shown_at_stake(hand: Hand) -> Clauses:
    rules = hand.rules
    if hand.phase == "scored":
        return (*scoring_at_stake(rules, hand.standing, hand.result), "thirteen-tricks")
    if hand.phase != "play" or hand.turn is None:
        return ("bid-once",)
    legal = hand.legal_plays(hand.turn)
    reasons = grounds.why_playable(
        rules, hand.held[hand.turn], hand.trick, len(hand.played) + 1, hand.broken, legal[-1]
    )
    return tuple(dict.fromkeys((*reasons, *_trick_just_won(hand), "turn-order")))


def _trick_just_won(hand: Hand) -> Clauses:
    return grounds.trick_grounds(hand.rules, hand.played[-1].cards) if hand.played and not hand.trick else ()


def scoring_at_stake(rules: Ruleset, before: Standing, result: HandResult) -> Clauses:
    scores = score_hand(rules, result, before.bags)
    clauses = [*ending.outcome(rules, before.after(scores)).clauses]
    for side, score in enumerate(scores):
        clauses += grounds.score_grounds(rules, result, side, before.bags[side], score, True).involved
    return tuple(dict.fromkeys((*clauses, "running-total")))
