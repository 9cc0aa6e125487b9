"""From a `--trace` file to episodes: each game at the table, and each run of single questions."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from spades_conformance.audit.notes import Episode, PlacedNotes, Where
from spades_conformance.audit.requests import Exchange, misfit_of, question_in
from spades_conformance.audit.rules import RulesFor
from spades_conformance.facts.base import Fact
from spades_conformance.facts.choices import PlayChoice
from spades_conformance.protocol.greeting import Greeting, read_greeting
from spades_conformance.protocol.messages import OPS, QUESTION_OPS
from spades_conformance.protocol.replies import Reply, read_reply
from spades_conformance.protocol.requests import Request
from spades_conformance.protocol.transport import Broke
from spades_conformance.referee.history import Violation
from spades_conformance.referee.referee import Referee
from spades_conformance.scenarios.moves import MOVES
from spades_ref import InputError, shipped_rulesets
from spades_ref.errors import Place, Problem
from spades_ref.hand import Hand
from spades_ref.records.native import json_lines
from spades_ref.records.source import Source

MAX_EXCHANGES = 50_000  # in one game
_EXCHANGES_A_HAND = 60
_SAFE_UNSEEN = ("scores", "endings", "bids", "crash")


class TraceReader:
    def __init__(self, source: Source, rules_for: RulesFor) -> None:
        self.source, self.rules_for = source, rules_for
        self.greeting = Greeting("", "", frozenset(OPS), frozenset(["refuse"]), None, {})
        self.rules = rules_for.default
        self._was_told = False
        self._game: list[Exchange] = []
        self._questions: list[Exchange] = []

    def episodes(self) -> Iterator[Episode | Problem]:
        for line, entry in json_lines(self.source):
            try:
                if isinstance(entry, Problem):
                    raise InputError(entry)
                if not (isinstance(entry, dict) and "log" in entry):
                    yield from self._take(_exchange(entry, self.source.at(line)))
            except InputError as error:
                yield from self._flush()  # the rest of the game cannot be followed
                yield error.problems[0]
        yield from self._flush()

    def _take(self, exchange: Exchange) -> Iterator[Episode]:
        line, request, reply = exchange
        op, place = request.op, self.source.at(line)
        if op in ("hello", "rules", "new_game") or len(self._questions) >= _EXCHANGES_A_HAND:
            yield from self._flush(game=op not in QUESTION_OPS)
        if cause := misfit_of(self.rules, request):
            raise InputError.at(place, cause)
        if op == "hello" and reply.status != "error":
            self._greet(reply, place)
        elif op == "rules" and reply.status == "done":
            self.rules, self._was_told = self.rules_for.told(request.fields["options"], place), True
        elif op in QUESTION_OPS:
            self._questions.append(exchange)
        elif op == "new_game" or self._game:
            self._game.append(exchange)
            if len(self._game) > MAX_EXCHANGES:
                raise InputError.at(place, f"the game is over the limit of {MAX_EXCHANGES:,} requests.")

    def _greet(self, reply: Reply, place: Place) -> None:
        try:
            self.greeting = read_greeting(reply)
        except Broke as broke:
            raise InputError.at(place, f"the adapter cannot be checked: {broke}.") from None
        if self.greeting.ruleset and not self._was_told:
            if self.greeting.ruleset not in shipped_rulesets() and not self.rules_for.is_given:
                raise InputError.at(place, "the adapter names a ruleset file. Give it with --ruleset.")
            self.rules = self.rules_for.named(self.greeting.ruleset, {}, place)

    def _flush(self, game: bool = True) -> Iterator[Episode]:
        if self._questions:
            judge = partial(_judge_answers, self._questions)
            yield Episode(self.rules, 1, judge, self.greeting.unchecked)
            self._questions = []
        if game and self._game:
            size = 1 + len(self._game) // _EXCHANGES_A_HAND
            yield Episode(
                self.rules, size, partial(_referee_game, self._game, self.greeting), self.greeting.unchecked
            )
            self._game = []


def _exchange(entry: Any, place: Place) -> Exchange:
    request, reply = (entry.get("request"), entry.get("reply")) if isinstance(entry, dict) else (None, None)
    if not isinstance(request, dict) or not isinstance(request.get("op"), str):
        raise InputError.at(place, 'a line of a trace has a "request" with its "op", or a "log".')
    if "broke" in entry:
        answer = Reply("error", reason=str(entry.get("error")))
    elif isinstance(reply, dict):
        answer = read_reply(request["op"], reply)
    else:
        raise InputError.at(place, 'the request has no "reply".')
    return Exchange(place.line, Request.from_message(request), answer)


def _judge_answers(exchanges: list[Exchange], notes: PlacedNotes) -> None:
    for line, request, reply in exchanges:
        notes.at = Where(line)
        if reply.status != "refused":
            question_in(notes.rules, request).note_answer(notes, reply)


def _referee_game(exchanges: list[Exchange], greeting: Greeting, notes: PlacedNotes) -> None:
    """Put one game's exchanges to a referee, who writes in the notes.

    `check` sends moves ahead without looking, and plays a game again with care if they go astray. So what
    goes wrong while the table is unseen ends the game here, and is left for that second playing.
    """
    referee = Referee(notes, greeting.ops, "refuse" in greeting.can)
    unseen: list[str] = []  # the ops that have changed the table since its last state
    deals = 0
    for line, request, reply in exchanges:
        op, known = request.op, len(notes.violations)
        changes, taken = op in MOVES or op == "deal", reply.status not in ("refused", "unsupported")
        if changes and unseen and ("deal" in (op, *unseen) or not taken):
            return
        deals += op == "deal"
        notes.at = Where(line, "", deals)
        referee.observe(request, reply)
        new = notes.violations[known:]
        if len(unseen) > (op == "state") and any(_needs_a_look(each, op, unseen) for each in new):
            notes.forget_after(known)
            return
        if new and referee.hand:
            notes.places[known:] = [
                notes.at._replace(trick=_trick_of(each.fact, referee.hand)) for each in new
            ]
        if referee.stop:
            return
        unseen = [] if op == "state" else [*unseen, op] if changes and taken else unseen


def _needs_a_look(violation: Violation, op: str, unseen: list[str]) -> bool:
    """Return whether the violation may only follow from something earlier that was not seen."""
    after_bids = op == "state" and "play" not in unseen and violation.judgment.involved == ("first-lead",)
    return violation.fact.area not in _SAFE_UNSEEN and not after_bids


def _trick_of(fact: Fact, hand: Hand) -> int:
    if isinstance(fact, PlayChoice):
        return len(fact.played) + 1
    in_play = hand.phase == "play" or fact.area == "tricks"
    return len(hand.played) + bool(hand.trick) if in_play else 0
