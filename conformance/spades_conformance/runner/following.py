"""Following a script at the table. Moves are sent ahead for as long as the engine keeps to it."""

from collections.abc import Iterator
from itertools import chain, groupby
from operator import attrgetter
from typing import Any

from spades_conformance.protocol.messages import Message
from spades_conformance.referee.history import Violation
from spades_conformance.referee.messages import request_of
from spades_conformance.runner.game import RefereedGame
from spades_conformance.runner.replaying import STATE
from spades_conformance.runner.route import Derailed, Stop
from spades_conformance.staging.script import Moves
from spades_ref import Move
from spades_ref.hand import PHASE_OF, Hand
from spades_ref.rulesets.clauses import clauses

_KIND = attrgetter("kind")
_BARE = frozenset({"id"})  # all that is in the reply to a move that is taken
_ONLY_A_CHOICE = ("scores", "endings", "bids", "plays")  # wrong in these, it has still kept to the script


def follow(game: RefereedGame, run: Moves, careful: bool, watch: bool) -> None:
    """If `careful`, each move waits for the last one's answer. With `watch`, each is followed by `state`."""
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


def likely_requests(game: RefereedGame, run: Moves, watch: bool) -> list[Message] | None:
    """What `follow` will send if the engine keeps to the script. None if it lacks an op for that."""
    requests: list[Message] = []
    for _, moves in groupby(run.moves, key=lambda move: PHASE_OF[move.kind]):
        requests += _with_states([*map(request_of, moves)], watch or run.stated)
    return requests if game.engine.ops.issuperset(map(_KIND, run.moves)) else None


def _with_states(requests: list[Message], watch: bool) -> list[Message]:
    return [each for request in requests for each in (request, STATE)] if watch else [*requests, STATE]


def _safe_to_send(game: RefereedGame, hand: Hand, pending: list[Move]) -> int:
    """How many of the moves can go ahead without waiting for answers."""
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
    requests = [*map(request_of, moves)]
    replies = [*game.ask(_with_states(requests, watch))]
    known = len(game.notes.violations)
    if not watch and moves[0].kind == "play" and _BARE.issuperset(chain(*replies[:-1])):
        if not game.referee.follow_plays(moves):
            raise Derailed
        game.look_at(replies[-1])
    else:
        _judge_each(game, moves, iter(replies), watch)
    game.sent += requests
    unwatched = not watch and len(moves) > 1
    if unwatched and any(_may_have_begun_earlier(found, moves) for found in game.notes.violations[known:]):
        raise Derailed


def _judge_each(game: RefereedGame, moves: list[Move], replies: Iterator[Message], watch: bool) -> None:
    referee = game.referee
    for number, (move, reply) in enumerate(zip(moves, replies), 1):
        if referee.hand is None or move.seat != referee.hand.turn or "unsupported" in reply:
            raise Derailed
        if "error" in reply or "skipped" in reply:
            game.observe(request_of(move), reply)
            game.go_on(reply)
        answer_tells = "refused" in reply or (watch and "legal" not in referee.shown)
        if answer_tells and not referee.tried(move, reply):
            raise Derailed
        referee.follow(move)
        if watch or number == len(moves):
            game.look_at(next(replies))
            if referee.lost and number < len(moves):
                game.go_on({})


def _may_have_begun_earlier(violation: Violation, moves: list[Move]) -> bool:
    wrong_leader = moves[0].kind != "play" and violation.judgment.involved == ("first-lead",)
    return violation.fact.area not in _ONLY_A_CHOICE and not wrong_leader


def _one_move(game: RefereedGame, hand: Hand, pending: list[Move], stated: bool) -> None:
    """The seat that the engine gives the turn makes its next move of the script, or else any legal one."""
    own = (move for move in pending if (move.seat, PHASE_OF[move.kind]) == (hand.turn, hand.phase))
    planned = next(own, None)
    if planned is None or (stated and planned != pending[0]):
        raise Stop("blocked", "the engine gave the turn to another seat")
    game.off_script |= planned != pending[0]
    pending.remove(planned)
    made = next((move for move in _candidates(game, hand, planned, stated) if game.make(move)), None)
    if made is None:
        raise Stop("blocked", "the engine allows no move that the case can use")
    if made != planned:
        game.off_script = game.strayed = True
    elif hand.phase == "play" and len(hand.played) < 2 and not hand.trick and not game.strayed:
        # Another first bidder or first leader changes nothing once the first trick goes as planned.
        game.off_script = bool(pending) and pending[0].seat != hand.turn


def _candidates(game: RefereedGame, hand: Hand, planned: Move, stated: bool) -> Iterator[Move]:
    """The planned move and then its likest stand-ins, of those that both the rules and the engine allow."""
    kind, seat, value = planned
    if game.listed(planned) is not False and not hand.refusal(planned):
        yield planned
    if stated or kind not in ("bid", "play"):
        return
    suit = game.rules.deck.suit
    others: list[Any] = (
        sorted(hand.legal_plays(seat), key=lambda card: suit[card] != suit[value])
        if kind == "play"
        else sorted(hand.legal_bids(seat), key=lambda bid: abs(bid - value))
    )
    for other in dict.fromkeys(others):
        if other != value and game.listed(move := Move(kind, seat, other)) is not False:
            yield move
