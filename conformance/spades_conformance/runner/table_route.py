"""The table route: a story's moves and questions, put to a real game."""

from collections.abc import Collection, Sequence
from random import Random

from spades_conformance.facts.endings import Ended
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.requests import STATE, Request, deal_request, move_request
from spades_conformance.referee.notes import Notes
from spades_conformance.runner.following import follow, likely_requests
from spades_conformance.runner.game import RefereedGame
from spades_conformance.runner.traits import Breakdowns, Traits
from spades_conformance.staging.script import Moves, Script
from spades_ref import Card, Move

_ILLEGAL_TRIED, _ILLEGAL_TRIED_IF_FATAL, _UNLISTED_TRIED = 6, 3, 14


class TableRoute(RefereedGame):
    def __init__(
        self,
        engine: Connection,
        notes: Notes,
        traits: Traits,
        breakdowns: Breakdowns,
        *,
        careful: bool,
        watch: bool,
        unseen: frozenset[str] = frozenset(),
    ) -> None:
        super().__init__(engine, notes, traits, breakdowns)
        self.careful = careful or not self.refuses  # such an engine must never be sent a move on trust
        self.watch = watch
        self.unseen = unseen  # clauses that random moves are to steer towards

    def play(self, run: Moves) -> None:
        follow(self, run, self.careful, self.watch)

    def may_guess(self) -> bool:
        """Return whether to send likely requests early, which needs an engine that can be brought back."""
        can_return = self.engine.can >= {"set_deal", "set_dealer"} and not self.engine.withdrawn
        return can_return and not self.careful and not self._spoilt and self.lookahead.is_welcome()

    def expect(self, script: Script, *before: Request) -> None:
        """Send the deal and its moves, as far as the first step that may ask something of its own."""
        if script.stock:
            return
        requests = [*before, deal_request(script.hands, ()), STATE]
        for item in script.items:
            if isinstance(item, Moves) and (likely := likely_requests(self, item, self.watch)):
                requests += likely
            else:
                break
        self.lookahead.guess(requests)

    def expect_tries(
        self, moves: Sequence[Move], illegal: Collection[Move], viewers: Sequence[int] = ()
    ) -> None:
        """Send tries and views together, since refused moves and views leave the table as it is."""
        count = next((n for n, move in enumerate(moves, 1) if move not in illegal), len(moves))
        requests = [each for move in moves[:count] for each in (move_request(move, move in illegal), STATE)]
        requests += [Request.of("view", seat=seat) for seat in viewers if "view" in self.engine.ops]
        if len(requests) > 2 and not self.traits.refusal_ends_game and self.may_guess():
            self.lookahead.guess(requests)

    def allows(self, moves: Sequence[Move], thoroughly: bool) -> dict[Move, bool]:
        """Return the engine's answer for each move. Unless `thoroughly`, only a few are tried."""
        answers = {move: listed for move in moves if (listed := self.listed(move)) is not None}
        if not self.refuses:
            return answers
        refusals = {move: self.referee.refusal(move) for move in moves if move.kind in self.engine.ops}
        illegal = [move for move, why in refusals.items() if why and why not in self.engine.unchecked]
        legal = [move for move, why in refusals.items() if not why]
        if not thoroughly:
            fatal = self.traits.refusal_ends_game
            illegal = self._few(illegal, _ILLEGAL_TRIED_IF_FATAL if fatal else _ILLEGAL_TRIED)
            legal = self._few(legal, 1 if answers.keys() >= {*legal} else _UNLISTED_TRIED)
        tried = self._in_trying_order(illegal, legal)
        self.expect_tries(tried, illegal)
        for move in tried:
            accepted = self.attempt(move, illegal=move in illegal)
            # The engine is wrong about the move if either its list or its answer is.
            if accepted is not None and answers.get(move, move in legal) == (move in legal):
                answers[move] = accepted
        return answers

    def _few(self, moves: list[Move], count: int) -> list[Move]:
        """Return this many of the moves, spread evenly from the first to the last."""
        if len(moves) <= count:
            return moves
        if count == 1:
            return [moves[len(self.sent) % len(moves)]]
        return [moves[place * (len(moves) - 1) // (count - 1)] for place in range(count)]

    def _in_trying_order(self, illegal: list[Move], legal: list[Move]) -> list[Move]:
        """Return the moves in the order to try them. Where a game cannot be replayed, they take turns."""
        if self.traits.repeats_its_deals:
            return illegal + legal
        random = Random(self.sent[0].text)
        illegal, legal = random.sample(illegal, len(illegal)), random.sample(legal, len(legal))
        return legal + illegal if self.traits.refusal_ends_game and random.random() < 0.5 else illegal + legal

    def refuses_a_deal(self) -> bool | None:
        """Return whether another deal is refused, as in a finished game; None if that tells nothing."""
        if not self.refuses or "game-over" in self.engine.unchecked or self.is_beyond_recall:
            return None
        reply = self.attempt_deal()
        if reply.status == "unsupported" or not (reply.status == "refused" or self.referee.keeps_score):
            return None
        if reply.status == "refused" or self.is_over:
            self.referee.observe(deal_request(), reply)
        elif "over" not in self.shown:
            self.referee.note(Ended(self.referee.past, False, None, False))
        return reply.status == "refused"

    def ask_whether_over(self) -> None:
        """Try one more deal at the end of a case, if the state does not say whether the game is over."""
        scored = self.hand is not None and self.hand.phase == "scored"
        is_known = "over" in self.shown or self.referee.over
        if scored and not is_known and not self.referee.stop and not self._spoilt:
            self.refuses_a_deal()

    def view(self, seat: int) -> list[Card] | None:
        reply = self.query(Request.of("view", seat=seat))
        return reply.get("cards") if self.hand and self.hand.turn is not None else None
