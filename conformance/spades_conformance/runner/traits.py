"""What has been learnt of the engine so far in a run."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from spades_conformance.referee.history import GameLog

_BREAKDOWNS_TO_SHUN = 2


@dataclass
class Breakdowns:
    """Hangs and deaths. Too many cost the whole op, so a clause that keeps bringing them is left alone."""

    passes: Counter[str] = field(default_factory=Counter)  # right answers that each clause was involved in
    counts: Counter[str] = field(default_factory=Counter)
    shunned: set[str] = field(default_factory=set)

    def record(self, suspects: Sequence[str]) -> None:
        self.counts.update(suspects)
        worst = max(suspects, key=lambda clause: self.counts[clause] / (1 + self.passes[clause]))
        if self.counts[worst] >= max(_BREAKDOWNS_TO_SHUN, self.passes[worst]):
            self.shunned.add(worst)


class Snapshot(NamedTuple):
    """All of an unbroken engine's traits that bear on how a job goes."""

    last_was_over: bool | None
    miscounts_tricks: bool
    repeats_its_deals: bool
    refusal_ends_game: bool
    player_repeats: bool
    player_broke: frozenset[str]
    derailments: tuple[int, int]
    missed_guesses: int
    fields: frozenset[str]


@dataclass
class Traits:
    """What an engine has been seen to do, beyond what its greeting says."""

    last_game: GameLog | None = None
    miscounts_tricks: bool = False  # it has given a trick to the wrong seat
    repeats_its_deals: bool = True
    refusal_ends_game: bool = False
    player_repeats: bool = True
    player_broke: frozenset[str] = frozenset()  # clauses, by moves that the engine itself allows
    derailments: Counter[bool] = field(default_factory=Counter)  # recent ones, by whether moves were watched
    missed_guesses: int = 0  # see `Lookahead`
    stays_over: bool = False  # a restart made it take a game's first deal, which it had refused
    vain_restarts: int = 0  # those that did not
    fields: set[str] = field(default_factory=set)  # that it has given in `state` or `score`
    breakdowns: Breakdowns = field(default_factory=Breakdowns)

    @property
    def last_dealt(self) -> GameLog | None:
        """Return the last game in which a hand was dealt."""
        game = self.last_game
        return game if game is None or game.hands else game.earlier

    @property
    def unprovable(self) -> set[str]:
        """The clauses that no right answer of this engine shows to be kept."""
        reasons = {"refusal": self.refusal_ends_game, "fair-player": not self.player_repeats}
        return {clause for clause, is_so in reasons.items() if is_so}

    def snapshot(self) -> Snapshot:
        return Snapshot(
            self.last_dealt.over if self.last_dealt else None,
            self.miscounts_tricks,
            self.repeats_its_deals,
            self.refusal_ends_game,
            self.player_repeats,
            self.player_broke,
            (self.derailments[False], self.derailments[True]),
            self.missed_guesses,
            frozenset(self.fields),
        )

    def restore(self, snapshot: Snapshot, last_game: GameLog | None) -> None:
        self.last_game = last_game
        self.miscounts_tricks = snapshot.miscounts_tricks
        self.repeats_its_deals = snapshot.repeats_its_deals
        self.refusal_ends_game = snapshot.refusal_ends_game
        self.player_repeats = snapshot.player_repeats
        self.player_broke = snapshot.player_broke
        self.derailments[False], self.derailments[True] = snapshot.derailments
        self.missed_guesses = snapshot.missed_guesses
        self.fields = set(snapshot.fields)
