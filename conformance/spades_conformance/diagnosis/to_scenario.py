"""Stories that might show a violation again, from the briefest to the whole history."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from spades_conformance.facts.base import Mismatch
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.scores import SideScored
from spades_conformance.generate.endings import landing_on
from spades_conformance.generate.long_games import long_game
from spades_conformance.referee.history import GameLog, HandLog, Refusal, Violation
from spades_conformance.scenarios.building import bid_steps, hand_steps, start_steps, trick_step
from spades_conformance.scenarios.moves import move_step, try_steps
from spades_conformance.scenarios.story import Step, Story
from spades_conformance.scenarios.vocabulary import THEN_KINDS
from spades_ref import Bid, Card, Move, Ruleset, trick_winner
from spades_ref.hand import GIVING

_NEXT, _NEW_GAME = (Step("next_hand"),), (Step("new_game"),)
_MOST_REHEARSALS = 8
_Order = Callable[[list[Card]], list[Card]]


def retellings(violation: Violation, rules: Ruleset, shuffles: bool) -> Iterator[Story]:
    """Within the violation's own game. Each ends with what the engine got wrong."""
    fact, moment = violation.fact, violation.moment
    then = fact.then_steps(rules) or (Step("kept"),)
    brief = fact.story(rules)
    if isinstance(fact, Mismatch) and fact.whole:
        yield fact.whole
    if brief or moment is None:
        yield (*brief, *then)
    if moment is None:
        if isinstance(fact, SideScored | Ended):
            past = fact.past if isinstance(fact, Ended) else fact.before
            results = [*past.results(), *([fact.result] if isinstance(fact, SideScored) else [])]
            steps = [item for result in results for item in (*_NEXT, *hand_steps(result))]
            yield (*start_steps(rules, past.start().scores or (), past.start().bags or ()), *steps[1:], *then)
        return
    game = moment.game
    start = start_steps(rules, game.scores, game.bags)
    if not moment.hands:
        yield (*start, Step("dealt"), *then)
        return
    *earlier, last = game.hands[: moment.hands]
    moves = last.moves[: moment.moves]
    played = sum(move.kind == "play" for move in moves)
    tricks = played // rules.players
    outline = () if last.result is None or len(moves) < len(last.moves) else hand_steps(last.result)
    # Who is to lead, and who has won what, is shown by the trick before and not by a step that says so.
    needs_its_trick = then[-1].kind in ("turn", "tricks_won") and played % rules.players == 0
    cuts = (
        []
        if shuffles
        else [
            _hand(last, moves, rules, cut)
            for cut in (tricks, tricks - 1, tricks - 2)
            if 0 < cut < rules.tricks and not (cut == tricks and needs_its_trick)
        ]
    )
    briefly = tuple(item for item in brief if item.kind not in ("start", "start_score"))
    endings = [ending for ending in dict.fromkeys([outline, *cuts, _hand(last, moves, rules)]) if ending]
    seed = (Step("seed", number=game.seed),) * shuffles
    for ending in endings if not earlier or not shuffles else ():
        yield (*seed, *start_steps(rules, *last.standing), *ending, *then)
    for refusal in last.refused[::-1] if not shuffles else ():
        if refusal.after <= len(moves) and (ending := _with_refusal(last, moves, rules, refusal)):
            yield (*start_steps(rules, *last.standing), *ending, *then)
    for kept in dict.fromkeys((1, 2, len(earlier))) if earlier and not shuffles else ():
        before = earlier[-kept:]
        outlined = [item for hand in before for item in (*_outline(hand, rules), *_NEXT)]
        for ending in filter(None, [briefly, *endings]):
            undealt = [item for item in ending if item.kind != "dealer" or item is ending[-1]]
            yield (
                *start_steps(rules, *before[0].standing),
                Step("dealer", before[0].dealer),
                *outlined,
                *undealt,
                *then,
            )
    if not shuffles and (as_dealt := _hand(last, moves, rules, order=list)) not in endings:
        yield (*start_steps(rules, *last.standing), *as_dealt, *then)  # an engine may go by a card's place
    if earlier:
        told = [item for hand in earlier for item in (*_hand(hand, hand.moves, rules), *_NEXT)]
        yield (*seed, *start, *told, *_hand(last, moves, rules), *then)


def after_another_game(violation: Violation, story: Story, rules: Ruleset) -> Iterator[Story]:
    """For what is left over from one game to the next."""
    yield (Step("play_out"), *_NEW_GAME, *story)
    rehearsal = (*(item for item in story if item.kind not in THEN_KINDS), *_NEW_GAME)
    yield (*rehearsal, *story)
    for side in range(rules.sides):
        yield (*long_game(rules, side, ["made with bags"], Random(0)), *_NEW_GAME, *story)
    if rules["end.target"] and (
        won := landing_on(rules, [rules["end.target"], *[None] * (rules.sides - 1)], Random(0))
    ):
        yield (*won, *_NEW_GAME, *story)
    game: GameLog | None = violation.moment.earlier_game if violation.moment else None
    if game:
        steps = [item for hand in game.hands for item in (*_NEXT, *_outline(hand, rules))]
        yield (*start_steps(rules, game.scores, game.bags), *steps[1:], *_NEW_GAME, *story)
    if isinstance(violation.fact, Ended) and (sets := rules["end.sets"] or rules["end.sets_in_a_row"]):
        yield (*rehearsal * min(sets, _MOST_REHEARSALS), *story)


def _with_refusal(hand: HandLog, moves: Sequence[Move], rules: Ruleset, refusal: Refusal) -> Story:
    """From the trick in which the move was refused, in case the engine was not left as it was."""
    before, after = moves[: refusal.after], moves[refusal.after :]
    played = sum(move.kind == "play" for move in before)
    opening = _hand(hand, before, rules, played // rules.players)
    steps = [move_step(move) for move in after[: -played % rules.players]]
    rest = after[-played % rules.players :]
    if any(move.kind != "play" for move in after):
        steps = [move_step(move) for move in after]
    else:
        steps += _tricks(rest, rules)
    return opening and (*opening, *try_steps(refusal.move, refusal.clause), *steps)


def _tricks(plays: Sequence[Move], rules: Ruleset) -> list[Step]:
    tricks = [plays[start : start + rules.players] for start in range(0, len(plays), rules.players)]
    return [item for trick in tricks for item in trick_step(trick[0].seat, [move.card for move in trick])]


def _outline(hand: HandLog, rules: Ruleset) -> Story:
    return hand_steps(hand.result) if hand.result else _hand(hand, hand.moves, rules)


def _hand(
    hand: HandLog, moves: Sequence[Move], rules: Ruleset, cut: int = 0, order: _Order | None = None
) -> Story:
    """Return the hand card by card, from trick `cut` on. Each seat's cards are sorted, or put in `order`."""
    order = order or rules.deck.sorted
    held = [list(cards) for cards in hand.hands]
    plays = [move for move in moves if move.kind == "play"]
    if cut and (hand.stock or any(move.kind in GIVING for move in moves)):
        return ()
    for move in plays[: cut * rules.players]:
        held[move.seat].remove(move.card)
    steps: list[Step] = [Step("dealer", hand.dealer)]
    steps += (
        [Step("stock", cards=hand.stock)]
        if hand.stock
        else [Step("holds", seat, cards=tuple(order(cards))) for seat, cards in enumerate(held)]
    )
    bids = [
        Bid(move.seat, move.tricks, move.kind == "blind_bid")
        for move in moves
        if move.kind in ("bid", "blind_bid")
    ]
    if len(bids) + len(plays) == len(moves):
        steps += bid_steps(bids)
    else:
        steps += [move_step(move) for move in moves if move.kind != "play"]
    rest = plays[cut * rules.players :]
    steps += _tricks(rest, rules)
    if cut and not rest:
        last = plays[-rules.players :]
        steps.append(
            Step("to_lead", trick_winner(rules, last[0].seat, [move.card for move in last], cut == 1))
        )
    return tuple(steps)
