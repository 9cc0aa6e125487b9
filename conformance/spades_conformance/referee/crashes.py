"""Which clauses an engine was being asked to apply when it broke."""

from dataclasses import replace

from spades_conformance.facts import grounds
from spades_conformance.facts.base import Crash, crash_of
from spades_conformance.facts.grounds import Clauses
from spades_conformance.facts.inspections import Position, spell_turn_of_the_player
from spades_conformance.facts.past import Past, past_after
from spades_conformance.protocol.replies import Reply
from spades_conformance.protocol.requests import Request
from spades_conformance.scenarios.building import hand_steps, start_steps
from spades_conformance.scenarios.moves import MOVES, move_step, spell_move, try_steps
from spades_conformance.scenarios.story import Step, Story
from spades_conformance.staging.steering import clone
from spades_ref import HandResult, Move, Ruleset, score_hand
from spades_ref.hand import GIVING, Hand
from spades_ref.rules import ending
from spades_ref.rules.scoring import Standing


def crash(rules: Ruleset, past: Past, hand: Hand | None, over: bool, request: Request, reply: Reply) -> Crash:
    """Return the fact that the engine broke. Its suspects are the clauses that it had to apply."""
    op, situation = request.op, f"The engine is sent {request.op}."
    kept = (Step("kept"),)
    suspects: Clauses = ("turn-order",)
    steps: Story = kept
    whole: Story = ()
    likeliest: Clauses = ()
    unscored = None
    if op in MOVES and hand:
        move = request.move
        clause = "game-over" if over else hand.refusal(move)
        situation = f"{spell_move(rules, move)}{', which is illegal' * bool(clause)}."
        suspects = (clause, "refusal") if clause else _at_stake(hand, move)
        steps = try_steps(move, clause) if clause else (move_step(move), *kept)
        if not clause and (after := after_move(hand, move)).phase == "scored":
            whole = (*start_steps(rules, *hand.standing[:2]), *hand_steps(after.result), *kept)
            situation = f"{spell_move(rules, move)}, which ends the hand."
            unscored = past_after(past, after.result, {})
        elif not clause:  # it had to settle the trick, but need not yet have looked at the next lead
            likeliest = _trick_just_won(after)
    elif op == "new_game":
        suspects = ("fresh-start",)
    elif op == "view":
        suspects, steps = ("hidden-cards",), (Step("sees_own", request.fields["seat"]),)
    elif op == "choose":
        suspects, steps = ("fair-player",), (Step("fair"),)
        situation = spell_turn_of_the_player(Position.of(hand, hand.turn), rules) if hand else situation
    elif op == "deal":
        suspects = ("game-over",) if over else ("deal", "dealer-rotates")[: 1 + bool(hand)]
        steps = (Step("finished"),) if over else (*[Step("next_hand")] * bool(hand), *kept)
    elif op == "state":
        suspects = _shown_at_stake(hand) if hand else ("deal",)
    fact = crash_of(reply, suspects, situation, steps)
    return replace(fact, whole=whole, likeliest=likeliest, unscored=unscored)


def story_of_deal(rules: Ruleset, deal: Request) -> Story:
    """Return a story that deals the same cards. No log holds a deal that the engine broke on."""
    hands = enumerate(deal.fields.get("hands", ()))
    holds = [Step("holds", seat, cards=tuple(rules.deck.sorted(cards))) for seat, cards in hands]
    return (*holds, Step("kept")) if holds else ()


def after_move(hand: Hand, move: Move) -> Hand:
    """Return a copy of the hand in which the move has been made."""
    after = clone(hand)
    after.apply(move)
    return after


def _at_stake(hand: Hand, move: Move) -> Clauses:
    rules = hand.rules
    if move.kind == "bid":
        return grounds.why_biddable(rules, move.seat, hand.auction, move.tricks)
    if move.kind != "play":
        return (MOVES[move.kind].clause,)
    after = after_move(hand, move)
    reasons = grounds.why_playable(
        rules, hand.held[move.seat], hand.trick, len(hand.played) + 1, hand.broken, move.card
    )
    return (*(() if after.turn is None else reasons), *_shown_at_stake(after))


def _shown_at_stake(hand: Hand) -> Clauses:
    rules = hand.rules
    if hand.phase == "scored":
        return (
            *scoring_at_stake(rules, hand.standing, hand.result),
            "thirteen-tricks",
            *_trick_just_won(hand),
        )
    if hand.phase in GIVING:
        return (MOVES[hand.phase].clause,)
    if hand.phase != "play" or hand.turn is None:
        return ("bid-once",)
    legal = hand.legal_plays(hand.turn)
    reasons = grounds.why_playable(
        rules, hand.held[hand.turn], hand.trick, len(hand.played) + 1, hand.broken, legal[-1]
    )
    return tuple(dict.fromkeys((*reasons, *_trick_just_won(hand), "turn-order")))


def _trick_just_won(hand: Hand) -> Clauses:
    return (
        ()
        if not hand.played or hand.trick
        else grounds.trick_grounds(hand.rules, hand.played[-1].cards, len(hand.played) == 1)
    )


def scoring_at_stake(rules: Ruleset, before: Standing, result: HandResult) -> Clauses:
    scores = score_hand(rules, result, before.bags)
    clauses = [*ending.outcome(rules, before.after(rules, result, scores)).clauses]
    for side, score in enumerate(scores):
        clauses += grounds.score_grounds(rules, result, side, before.bags[side], score, True).involved
    return tuple(dict.fromkeys((*clauses, "running-total")))
