"""One hand at the table: the computer moves for every seat but the person's."""

from collections.abc import Sequence

from spades_conformance.playing import words
from spades_conformance.playing.clock import Clock
from spades_conformance.playing.terminal import Leave, ask, say
from spades_conformance.playing.typed import read_move
from spades_conformance.scenarios.vocabulary import spell_bid
from spades_ref import Card, Game, IllegalMove, Move, View
from spades_ref.players import Advice, advise

HELP = 'Type a bid (3, nil) or a card (AS, 10h), or "hint", "last", "score" or "quit". Enter takes the hint.'


class TerminalGame:
    def __init__(self, game: Game, seed: int = 0) -> None:
        self.game, self.rules, self.seed = game, game.rules, seed
        self.seat = self.rules.players // 2  # South, at a table of four
        self.clock: Clock | None = None  # until time is called

    def play_hand(self, hands: Sequence[Sequence[Card]] = ()) -> bool:
        """Deal and play a hand. Return whether it was scored, and not thrown in."""
        game = self.game
        game.deal(hands)
        say()
        say(f"Hand {game.standing.hands + 1}. {self.rules.seat_name(game.dealer)} deals.", bold=True)
        while (turn := game.turn) is not None:
            view = game.view(turn)
            advice = advise(view, self.seed)
            if turn == self.seat:
                move = self._take_turn(view, advice)
            else:
                self._move(move := advice.move)
            self._report(move)
        view = game.view(self.seat)
        if view.phase == "thrown in":
            say("The hand is thrown in.")
            return False
        say()
        for line in words.hand_score(game, view):
            say(line)
        say(f"Score: {words.standing(game)}", bold=True)
        return True

    def _move(self, move: Move) -> None:
        """Make a move. If time is up it is called first, so that it falls in the hand under way."""
        if self.clock and not self.clock.minutes_left:
            self.clock = None
            self.game.call_time()
            say(words.time_called(self.game), bold=True)
        self.game.move(move)

    def _take_turn(self, view: View, advice: Advice) -> Move:
        prompt = self._show(view, advice)
        while True:
            typed = ask(prompt)
            if answer := self._answer(typed.lower(), view, advice):
                say(answer)
                continue
            try:
                move = read_move(typed, view) if typed else advice.move
            except ValueError as error:
                say(f'Not understood: {error} Type "help" for more.')
                continue
            try:
                self._move(move)
            except IllegalMove as refusal:
                say(f"Not allowed ({refusal.clause}): {refusal.reason}")
            else:
                return move

    def _show(self, view: View, advice: Advice) -> str:
        """Show what the person needs for this move, and give the prompt."""
        rules = self.rules
        say()
        if view.phase == "play":
            say(f"Trick {len(view.played) + 1}: {words.progress(view)}")
        if view.hand:
            say(f"Your hand: {words.hand(view)}")
        if view.trick:
            say(f"On the table: {words.laid(rules, view.trick_seats, view.trick)}")
        if view.phase == "play":
            return "Your card" if view.trick else "Your lead"
        if view.phase == "pass":
            return f"Pass {view.to_pass} to your partner" + (', or "none"' if view.may_pass_none else "")
        if view.phase == "discard":
            return f"You have taken the kitty. Discard {view.to_discard}"
        if view.top_card:
            return f"Keep or discard {words.cards([view.top_card])}"
        if view.legal_blind:
            bids = ", ".join(spell_bid(rules, tricks, blind=True) for tricks in view.legal_blind)
            say(f'Your cards are face down. Type "look", or bid unseen: {bids}.')
        elif view.may_redeal:
            say('This hand may claim a new deal: type "redeal".')
        say(f"Suggested: {words.as_typed(rules, advice.move)}. {advice.reason}")
        return words.bid_prompt(view)

    def _answer(self, typed: str, view: View, advice: Advice) -> str | None:
        """Return the answer to a request that is not a move."""
        if typed in ("q", "quit", "exit"):
            raise Leave
        if typed in ("h", "hint"):
            return f"Hint: {words.as_typed(self.rules, advice.move)}. {advice.reason}"
        if typed in ("l", "last"):
            if not view.played:
                return "No trick has been played in this hand."
            return f"Last trick: {words.finished(self.rules, view.played[-1])}"
        if typed in ("s", "score"):
            left = f". {words.minutes_left(self.clock.minutes_left)}" if self.clock else ""
            return f"Score: {words.standing(self.game)}{left}"
        return HELP if typed in ("?", "help") else None

    def _report(self, move: Move) -> None:
        view = self.game.view(self.seat)
        if move.kind == "play" and not view.trick:
            say(f"  {words.finished(self.rules, view.played[-1])}")
        elif move.kind == "draw" and move.seat == self.seat:
            say(f"  You discard {words.cards(view.parted_with[-1:])}.")
        elif news := words.announced(self.rules, move, self.game.view(self.seat).auction):
            say(f"  {news}")
