"""Who really won each game on a score sheet, and whether a slip changed that."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spades_conformance.audit.notes import Ending, Scored, side_title
from spades_ref import Ruleset


class GameResult(NamedTuple):
    last: Scored  # the hand that ended the game by the rules, or else the sheet's last
    written: Scored  # the sheet's last hand

    @property
    def is_changed(self) -> bool:
        """Return whether the sheet's own totals end the game in another way, or on another hand."""
        ending = self.written.written_ending
        is_late = self.last is not self.written and self.last.written_ending != self.last.ending
        return is_late or (self.last is self.written and ending != self.last.ending)


def game_results(hands: Sequence[Scored]) -> Iterator[GameResult]:
    starts = [place for place, hand in enumerate(hands) if hand.where.hand == 1]
    for start, end in zip(starts, [*starts[1:], len(hands)]):
        game = hands[start:end]
        yield GameResult(next((hand for hand in game if hand.ending.over), game[-1]), game[-1])


def change_in_words(rules: Ruleset, result: GameResult) -> str:
    """Return the sentences that say how a slip changed the result."""
    last, written = result
    is_other_winner = (
        last.ending.over and written.written_ending.over and last.ending != written.written_ending
    )
    what = "the winner" if is_other_winner else "the hand on which the game ends"
    return (
        f"A slip changes {what}. "
        f"By the totals as written, {_outcome(rules, written, written.written_ending)}. "
        f"By the right totals, {_outcome(rules, last, last.ending)}."
    )


def _outcome(rules: Ruleset, hand: Scored, ending: Ending) -> str:
    if ending.winner is None:
        return f"the game is {'drawn' if ending.over else 'not over'} after hand {hand.where.hand}"
    return (
        f"the game goes to {side_title(rules, hand.where.style, ending.winner)} after hand {hand.where.hand}"
    )
