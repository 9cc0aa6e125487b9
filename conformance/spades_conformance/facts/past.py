"""A game so far, with the figures that the engine showed, and where it stands under a ruleset."""

from dataclasses import dataclass, field
from functools import lru_cache
from math import inf

from spades_conformance.protocol.replies import Shown
from spades_ref import HandResult, Ruleset, score_hand
from spades_ref.rules import ending
from spades_ref.rules.scoring import SideScore, Standing


@dataclass(slots=True)
class Past:
    """A game so far: its start, or a hand after an earlier past, with the figures that the engine showed."""

    scores: tuple[int, ...] | None
    bags: tuple[int, ...] | None
    result: HandResult | None = None
    before: "Past | None" = None
    hands: int = field(init=False, compare=False)
    has_rulings: bool = field(init=False, compare=False)  # some hand had an offence, or time was called
    _hash: int = field(init=False, compare=False, repr=False)  # it is never changed, and often looked up

    def __post_init__(self) -> None:
        self.hands = self.before.hands + 1 if self.before and self.result else 0
        is_ruled_on = bool(self.result and (self.result.offences or self.result.time_called))
        self.has_rulings = is_ruled_on or bool(self.before and self.before.has_rulings)
        self._hash = hash((self.scores, self.bags, self.result, self.before))

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        # A hash holds in one process only, so a copy from the cache must work out its own.
        return Past, (self.scores, self.bags, self.result, self.before)

    def results(self) -> list[HandResult]:
        return [*self.before.results(), self.result] if self.before and self.result else []

    def start(self) -> "Past":
        return self.before.start() if self.before else self


def standing_at(rules: Ruleset, past: Past) -> Standing:
    """The engine's own figures stand, and the rules supply those that it did not show."""
    return _standing_at(rules.scorer, past)


@lru_cache(maxsize=4096)
def _standing_at(rules: Ruleset, past: Past) -> Standing:
    if past.before is None or past.result is None:
        return Standing.start(rules, past.scores or (), past.bags or ())
    right = _standing_at(rules, past.before).after(
        rules, past.result, hand_scores(rules, past.before, past.result)
    )
    return Standing(past.scores or right.scores, past.bags or right.bags, *right[2:])


@lru_cache(maxsize=512)
def hand_scores(rules: Ruleset, before: Past, result: HandResult) -> list[SideScore]:
    """Return each side's score by the rules for a hand that follows this past."""
    return score_hand(rules, result, before.bags or standing_at(rules, before).bags)


def past_after(before: Past, result: HandResult, shown: Shown) -> Past:
    """Return the game after one more hand, with the figures that the engine showed for it."""
    scores, bags = shown.get("scores"), shown.get("bags")
    return Past(
        None if scores is None else tuple(scores), None if bags is None else tuple(bags), result, before
    )


def could_start(rules: Ruleset, past: Past) -> bool:
    """Return whether the game's first figures are those of a game that goes on under these rules."""
    start = standing_at(rules, past.start())
    return max(start.bags) < (rules["bags.limit"] or inf) and not ending.outcome(rules, start).over
