"""Following a script at the table. Moves are sent ahead for as long as the engine keeps to it."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import Any

from spades_conformance.protocol.replies import Reply
from spades_conformance.protocol.requests import STATE, Request, move_request
from spades_conformance.referee.history import Violation
from spades_conformance.referee.stop import Stop
from spades_conformance.runner.game import RefereedGame
from spades_conformance.runner.route import Derailed
from spades_conformance.staging.script import Moves
from spades_ref import Move
from spades_ref.hand import PHASE_OF, Hand
from spades_ref.rulesets.clauses import clauses

_KIND = attrgetter("kind")
_ONLY_A_CHOICE = ("scores", "endings", "bids", "plays")  # wrong in these, it has still kept to the script


def follow(game: RefereedGame, run: Moves, careful: bool, watch: bool) -> None:
    """Make a run of moves. If `careful`, each waits for its answer; with `watch`, `state` follows each."""
    pending = [move for move in run.moves if move.kind != "look" or "look" in game.engine.ops]
    for kind in dict.fromkeys(map(_KIND, pending)):
        game.require(kind)
    while pending:
        game.ready()
        hand = game.hand
        if hand is None or hand.turn is None:
            raise Stop("blocked", "the hand ended sooner than the case needs")
        if count := 0 if careful else _safe_to_send(game, hand, pending):
            _send_ahead(game, pending[:count], watch or run.stated)
            del pending[:count]
        else:
            _one_move(game, hand, pending, run.stated)


def likely_requests(game: RefereedGame, run: Moves, watch: bool) -> list[Request] | None:
    """Return what `follow` will send if the engine keeps to the script; None if it lacks an op for that."""
    requests: list[Request] = []
    for _, moves in groupby(run.moves, key=lambda move: PHASE_OF[move.kind]):
        requests += _with_states([*map(move_request, moves)], watch or run.stated)
    return requests if game.engine.ops.issuperset(map(_KIND, run.moves)) else None


def _with_states(requests: list[Request], watch: bool) -> list[Request]:
    return [each for request in requests for each in (request, STATE)] if watch else [*requests, STATE]


def _safe_to_send(game: RefereedGame, hand: Hand, pending: list[Move]) -> int:
    """Return how many of the moves can go ahead without waiting for answers."""
    first = pending[0]
    is_next = (first.seat, PHASE_OF[first.kind]) == (hand.turn, hand.phase)
    if game.off_script or not is_next or game.listed(first) is False:
        return 0
    count = next((n for n, move in enumerate(pending) if PHASE_OF[move.kind] != hand.phase), len(pending))
    if not game.breakdowns.shunned:
        return count
    at_last_card = all(clauses()[clause].area in ("scoring", "ending") for clause in game.breakdowns.shunned)
    return count - 1 if at_last_card else 0


def _send_ahead(game: RefereedGame, moves: list[Move], watch: bool) -> None:
    requests = [*map(move_request, moves)]
    replies = [*game.ask(_with_states(requests, watch))]
    known = len(game.notes.violations)
    if not watch and moves[0].kind == "play" and all(reply.status == "done" for reply in replies[:-1]):
        if not game.referee.follow_plays(moves):
            raise Derailed
        game.look_at(replies[-1])
    else:
        _judge_each(game, moves, iter(replies), watch)
    game.sent += requests
    unwatched = not watch and len(moves) > 1
    if unwatched and any(_may_have_begun_earlier(found, moves) for found in game.notes.violations[known:]):
        raise Derailed


def _judge_each(game: RefereedGame, moves: list[Move], replies: Iterator[Reply], watch: bool) -> None:
    referee = game.referee
    for number, (move, reply) in enumerate(zip(moves, replies), 1):
        if referee.hand is None or move.seat != referee.hand.turn or reply.status == "unsupported":
            raise Derailed
        if reply.status in ("error", "skipped"):
            game.observe(move_request(move), reply)
            game.go_on(reply)
        answer_tells = reply.status == "refused" or (watch and "legal" not in referee.shown)
        if answer_tells and not referee.tried(move, reply):
            raise Derailed
        referee.follow(move)
        if watch or number == len(moves):
            game.look_at(next(replies))
            if referee.stop and number < len(moves):
                game.go_on()


def _may_have_begun_earlier(violation: Violation, moves: list[Move]) -> bool:
    wrong_leader = moves[0].kind != "play" and violation.judgment.involved == ("first-lead",)
    return violation.fact.area not in _ONLY_A_CHOICE and not wrong_leader


def _one_move(game: RefereedGame, hand: Hand, pending: list[Move], stated: bool) -> None:
    """Make the next move in the script of the seat whose turn it is, or else a legal stand-in."""
    own = (move for move in pending if (move.seat, PHASE_OF[move.kind]) == (hand.turn, hand.phase))
    planned = next(own, None)
    if planned is None or (stated and planned != pending[0]):
        raise Stop("blocked", "the engine gave the turn to another seat")
    game.off_script |= planned != pending[0]
    pending.remove(planned)
    made = next((move for move in _candidates(game, hand, planned, stated) if game.make(move)), None)
    if made is None and game.referee.is_needless(planned):
        return
    if made is None:
        raise Stop("blocked", "the engine allows no move that the case can use")
    if made != planned:
        game.off_script = game.strayed = True
    elif hand.phase == "play" and len(hand.played) < 2 and not hand.trick and not game.strayed:
        # Another first bidder or first leader changes nothing once the first trick goes as planned.
        game.off_script = bool(pending) and pending[0].seat != hand.turn


def _candidates(game: RefereedGame, hand: Hand, planned: Move, stated: bool) -> Iterator[Move]:
    """Yield the planned move and then its likest stand-ins, if both the rules and the engine allow them."""
    kind, seat, value = planned
    if game.listed(planned) is not False and not hand.refusal(planned):
        yield planned
    if stated or kind not in ("bid", "play"):
        return
    suit = game.rules.deck.suit
    others: list[Any] = (
        sorted(hand.legal_plays(seat), key=lambda card: suit[card] != suit[planned.card])
        if kind == "play"
        else sorted(hand.legal_bids(seat), key=lambda bid: abs(bid - planned.tricks))
    )
    for other in dict.fromkeys(others):
        if other != value and game.listed(move := Move(kind, seat, other)) is not False:
            yield move
