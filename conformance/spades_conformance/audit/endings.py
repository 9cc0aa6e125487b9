"""Whether a recorded game ends when it should, and goes to the right side."""

from dataclasses import replace
from typing import NamedTuple

from spades_conformance.audit.notes import Ending, PlacedNotes
from spades_conformance.audit.offences import Offences
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.past import Past, standing_at
from spades_ref.rules import ending
from spades_ref.rules.penalties import Offence, forfeits
from spades_ref.rules.scoring import Standing


class KnownPast(NamedTuple):
    """What a record shows of a game so far."""

    past: Past
    is_whole: bool  # it goes back to the start of the game, so sets and hands can be counted
    has_scores: bool
    right_scores: tuple[int, ...] | None  # where the record's own are in doubt


class Endings:
    def __init__(self, notes: PlacedNotes, offences: Offences) -> None:
        self.notes, self.rules, self.offences = notes, notes.rules, offences
        self._is_noted = False  # a game has one wrong ending at most

    def ending(self, known: KnownPast, scores: tuple[int, ...] | None) -> Ending:
        """Return how the game ends on these scores. It is not over if it may go on."""
        first, *others = self._outcomes(known, scores, self.offences.listed)
        return Ending() if others else Ending(*first)

    def _outcomes(
        self, known: KnownPast, scores: tuple[int, ...] | None, offences: tuple[Offence, ...]
    ) -> set[tuple[bool, int | None]]:
        """Return whether the game is over and who has won: on these scores, or else whoever leads."""
        rules, sides = self.rules, range(self.rules.sides)
        if scores:
            standing = standing_at(rules, known.past)._replace(scores=scores)
            standings = [standing if known.is_whole else standing._replace(too_few=())]
        else:
            leads = [[int(side == leader) for side in sides] for leader in (*sides, None)]
            standings = [Standing.start(rules, lead) for lead in leads]
        return {ending.outcome(rules, each._replace(offences=offences))[:2] for each in standings}

    def judge(self, known: KnownPast, over: bool | None, winner: int | None = None) -> None:
        """Judge whether the game should be over after a hand. `over` is None if the record does not say."""
        rules, notes, past = self.rules, self.notes, known.past
        if self._has_unscored_forfeit(known):
            self._judge_forfeit(known, over, winner)
            return
        if over and self._may_end_by_an_unlisted_revoke(known, winner):
            return
        if not known.has_scores or self._takes_a_later_hand_for_the_first(known):
            return
        fact = Ended(past, over is not False, winner, winner is not None)
        if self._is_noted:
            notes.echoes.append(fact)
            return
        needs_every_hand = ending.turns_on_rulings(rules) or not ending.turns_on_scores_alone(rules)
        if over is None or (over and not known.is_whole and needs_every_hand):
            return
        others = [replace(past, scores=known.right_scores)] if known.right_scores else []
        if over and rules["end.minutes"] and not self.offences.time_called and not fact.judge(rules).ok:
            others += [_with_time_called(each) for each in (past, *others)]
            timed = replace(fact, past=_with_time_called(past))
            # The clock is what ended it, so at most the winner is wrong.
            fact = timed if ending.outcome(rules, standing_at(rules, timed.past)).over else fact
        if not any(replace(fact, past=other).judge(rules).ok for other in others):
            self._is_noted = not notes.add(fact)

    def _may_end_by_an_unlisted_revoke(self, known: KnownPast, winner: int | None) -> bool:
        listed, unlisted = self.offences.listed, self.offences.unlisted
        if not unlisted or forfeits(self.rules, listed + unlisted) == forfeits(self.rules, listed):
            return False
        return any(
            over and winner in (None, wins) for over, wins in self._outcomes(known, None, listed + unlisted)
        )

    def _takes_a_later_hand_for_the_first(self, known: KnownPast) -> bool:
        return not known.is_whole and bool(standing_at(self.rules, known.past).too_few)

    def _has_unscored_forfeit(self, known: KnownPast) -> bool:
        """Return whether a side has lost by offences, some of which are in hands that could not be scored."""
        rules, listed = self.rules, self.offences.listed
        return bool(
            listed and forfeits(rules, listed) - forfeits(rules, standing_at(rules, known.past).offences)
        )

    def _judge_forfeit(self, known: KnownPast, over: bool | None, winner: int | None) -> None:
        rules = self.rules
        scores = known.past.scores if known.has_scores and not known.right_scores else None
        outcomes = self._outcomes(known, scores, self.offences.listed)
        is_right = any(over == ends and winner in (None, wins) for ends, wins in outcomes)
        if self._is_noted or over is None or is_right or self.offences.are_pending:
            return
        losers = " and ".join(map(rules.side_name, sorted(forfeits(rules, self.offences.listed))))
        got = "the game goes on" if winner is None else f"a win for {rules.side_name(winner)}"
        expected = self.ending(known, scores).in_words(rules, self.notes.at.style) or "the game is over"
        self.notes.misfit("penalty", f"An offence costs {losers} the game.", expected, got)
        self._is_noted = True


def _with_time_called(past: Past) -> Past:
    return replace(past, result=replace(past.result, time_called=True)) if past.result else past
