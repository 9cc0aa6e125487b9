"""The route of single questions, for engines made of plain functions and for score keepers."""

from collections.abc import Sequence
from dataclasses import replace

from spades_conformance.facts.endings import may_have_been_drawn
from spades_conformance.facts.past import Past, past_after, standing_at
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.replies import Reply, Shown
from spades_conformance.referee.mismatches import wrong_table
from spades_conformance.referee.notes import Notes
from spades_conformance.referee.questions import (
    Question,
    can_be_asked,
    in_seat_order,
    score_question,
    trick_questions,
    turn_question,
)
from spades_conformance.referee.stop import Stop
from spades_conformance.runner.route import SHUNNED, TIE_NOT_SHOWN
from spades_conformance.runner.traits import Breakdowns
from spades_conformance.staging.script import Moves
from spades_ref import Card, HandResult, Move
from spades_ref.hand import Hand
from spades_ref.rules import ending
from spades_ref.rules.penalties import Offence
from spades_ref.rules.scoring import Standing

_MOST_REMEMBERED = 5000
_NOT_ASKED = Reply("unsupported")


def ask_all(
    engine: Connection, notes: Notes, questions: Sequence[Question], breakdowns: Breakdowns
) -> list[Reply]:
    """Put those of the questions that the engine takes, all at once, and return their answers."""
    waiting = [question for question in questions if question.request.op in engine.ops]
    replies = []
    while waiting := [question for question in waiting if not is_shunned(question, breakdowns)]:
        asked, waiting = waiting, []
        for question, reply in zip(asked, engine.ask([question.request for question in asked])):
            if reply.status == "skipped":
                waiting.append(question)
                continue
            replies.append(reply)
            if reply.breakdown:
                breakdowns.record(question.at_stake()[0])
            question.note_answer(notes, reply)
    return replies


def is_shunned(question: Question, breakdowns: Breakdowns) -> bool:
    return bool(breakdowns.shunned) and not breakdowns.shunned.isdisjoint(question.at_stake()[0])


class QuestionRoute:
    """Follows a story on a hand of its own, and asks the engine whatever it can about each step."""

    def __init__(
        self,
        engine: Connection,
        notes: Notes,
        breakdowns: Breakdowns,
        scored: dict[tuple[Past, HandResult], Reply],
    ) -> None:
        self.engine, self.notes, self.rules = engine, notes, notes.rules
        self.scored = scored  # answers already judged right; many routes to a score start alike
        self.breakdowns = breakdowns
        self.fields: set[str] = set()  # that the engine has given in `score`
        self.strayed = False
        self.hand: Hand | None = None
        self.past = Past(None, None)
        self.shown: Shown = {}
        self.trick_winner: int | None = None
        self._trusted = True  # it is known where the engine's game stands, and the game goes on
        self._unanswered = self._may_be_over = False
        self._offences: tuple[Offence, ...] = ()  # since the last hand that was scored
        self._time_called = False

    @property
    def standing(self) -> Standing:
        return standing_at(self.rules, self.past)

    def new_game(self, start: Standing) -> None:
        self.past, self.hand, self.shown = Past(start.scores, start.bags), None, {}
        self._trusted, self._unanswered, self._may_be_over = True, False, False
        self._offences, self._time_called = (), False

    def note_rulings(self, offences: Sequence[Offence], time_called: bool) -> None:
        """Note what is to go with the next hand that is scored."""
        self._offences += tuple(offences)
        self._time_called |= time_called

    def deal(self, dealer: int, hands: Sequence[Sequence[Card]], stock: Sequence[Card]) -> None:
        self.hand, self.shown = Hand(self.rules, dealer, self.standing, hands, stock), {}

    def clear_table(self) -> None:
        self.hand, self.shown = None, {}

    def play(self, run: Moves) -> None:
        hand = self.hand
        assert hand
        for move in run.moves:
            hand.apply(move)
            self.trick_winner = None
            if run.stated and move.kind == "play" and not hand.trick:
                for question in trick_questions(hand)[-1:]:
                    self.trick_winner = self._ask(question).shown.get("winner")
        if hand.phase == "scored":
            self.score(hand.result)

    def score(self, result: HandResult) -> None:
        if self._unanswered:
            raise Stop("unsupported", "the engine could not be asked to score an earlier hand")
        if not self._trusted:
            raise Stop("blocked", "an earlier hand was scored wrongly, or ended the game")
        if self._may_be_over:
            raise Stop("unsupported", TIE_NOT_SHOWN)
        result = replace(result, offences=self._offences, time_called=self._time_called)
        self._offences, self._time_called = (), False
        result, before = in_seat_order(self.rules, result), self.past
        known = len(self.notes.violations)
        reply = self.scored.get((before, result))
        if reply is None:
            can_say = "score_blind" in self.engine.can or not any(bid.blind for bid in result.auction)
            reply = self._ask(score_question(self.rules, before, result)) if can_say else _NOT_ASKED
        self.shown = {} if wrong_table(self.rules, reply.shown) else reply.shown
        self.fields.update(self.shown)
        self.past = past_after(before, result, self.shown)
        self._may_be_over = may_have_been_drawn(self.rules, self.standing, self.shown)
        self._unanswered = reply.status == "unsupported"
        wrong = {violation.fact.area for violation in self.notes.violations[known:]}
        # A fault in one hand must not hide all that comes after it.
        shows_all = "bags" in self.shown and not ending.turns_on_contracts(self.rules)
        may_go_on = not wrong or (wrong == {"scores"} and shows_all)
        self._trusted = bool(self.shown) and may_go_on and not self.shown.get("over")
        is_asked_again = self._trusted and not wrong and "set_scores" not in self.engine.can
        if is_asked_again and len(self.scored) < _MOST_REMEMBERED:
            self.scored[before, result] = reply

    def allows(self, moves: Sequence[Move], thoroughly: bool) -> dict[Move, bool]:
        hand = self.hand
        moves = [move for move in moves if hand and (move.kind, move.seat) == (hand.phase, hand.turn)]
        if hand is None or not moves or not can_be_asked(hand):
            return {}
        legal = self._ask(turn_question(hand)).shown.get("legal")
        self.shown = {} if legal is None else {"legal": legal}
        return {} if legal is None else {move: move.value in legal for move in moves}

    def view(self, seat: int) -> list[Card] | None:
        return None

    def _ask(self, question: Question) -> Reply:
        if is_shunned(question, self.breakdowns):
            raise Stop("blocked", SHUNNED)
        for reply in ask_all(self.engine, self.notes, [question], self.breakdowns):
            if reply.status == "error":
                raise Stop("broke", "the engine broke")
            return reply
        return _NOT_ASKED
