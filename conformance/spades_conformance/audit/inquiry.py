"""The games of one file that are held to one ruleset.

The first of them suggest the choices on open points and any house rules, and all of them are then judged
in one pass. If later games tell against those, the file is read once more. A long game is judged whole, but
suggests rules by its parts, as if they were games.
"""

from typing import Any

from spades_conformance.audit import explaining
from spades_conformance.audit.notes import PART_HANDS, Episode
from spades_conformance.audit.tally import Tally
from spades_conformance.diagnosis.open_points import choices_shown
from spades_ref import Ruleset

SAMPLE_HANDS = 200
_THOROUGH_EVERY = 100  # games, past the sample


def _sample_of(episode: Episode) -> list[Episode]:
    """Return the episode, or a long game's first parts and its last, which shows how it ends."""
    if not episode.parts:
        return [episode]
    *parts, last = episode.parts
    return [*parts[: SAMPLE_HANDS // PART_HANDS], last]


class Inquiry:
    def __init__(self, asked: Ruleset, is_by_hand: bool = False) -> None:
        self.asked, self.is_by_hand = asked, is_by_hand
        self.unchecked: dict[str, str] = {}
        self._first_games: list[Episode] = []
        self._sample: list[Episode] = []  # the same, with only some parts of a long game
        self._size = 0
        self._tally: Tally | None = None
        self._earlier: Tally | None = None

    def add(self, episode: Episode) -> None:
        self.unchecked |= episode.unchecked
        if self._tally:
            games = self._tally.games
            self._tally.add(episode, games % _THOROUGH_EVERY == 0, keep=games < len(self._first_games))
            return
        self._first_games.append(episode)
        self._sample += _sample_of(episode)
        self._size += episode.size or 1
        if self._size >= SAMPLE_HANDS:
            self._start()

    def _start(self) -> Tally:
        self._tally = self._suggested_by(self._sample)
        for episode in self._first_games:
            self._tally.add(episode, thorough=True, keep=True)
        return self._tally

    def _suggested_by(self, sample: list[Episode]) -> Tally:
        rules = explaining.best_reading(self.asked, sample)
        return Tally(rules, explaining.house_rules(rules, sample, self.is_by_hand))

    def starts_again(self) -> bool:
        """Whether games past the sample suggest other rules. If so, it is to be given all its games again."""
        tally = self._tally or self._start()
        later = [episode for episode in tally.telling if not any(episode is early for early in self._sample)]
        if not later or self._earlier:
            return False
        other = self._suggested_by(self._sample + later)
        if (other.rules.options, other.house_rules) == (tally.rules.options, tally.house_rules):
            return False
        self._earlier, self._tally = tally, other
        return True

    @property
    def tally(self) -> Tally:
        tally, earlier = self._tally or self._start(), self._earlier
        return earlier if earlier and earlier.counts.total() < tally.counts.total() else tally

    @property
    def chosen(self) -> dict[str, Any]:
        rules = self.tally.rules
        shown = choices_shown(self.asked, self.tally.facts)
        chosen = {name: value for name, value in shown.items() if rules[name] == value}
        return chosen | rules.differences(self.asked)
