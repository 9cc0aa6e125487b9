"""The end of the game, tested afresh after each hand."""

from collections.abc import Sequence
from typing import NamedTuple

from spades_ref.rules.scoring import Standing
from spades_ref.rulesets.ruleset import Ruleset


class Outcome(NamedTuple):
    over: bool = False
    winner: int | None = None  # None in a finished game is a draw
    clauses: tuple[str, ...] = ()  # the limits that were reached, then what settled between the sides


GOES_ON = Outcome()


def outcome(rules: Ruleset, standing: Standing) -> Outcome:
    """Return whether the game is over, who has won, and by which clauses.

    A Boston comes first, then sets, then the target, the floor and the number of hands.
    """
    if standing.boston is not None and rules["boston.wins"]:
        return Outcome(True, standing.boston, ("boston",))
    sides = range(rules.sides)
    if set_out := _set_out(rules, standing):
        losers = {side for side, _ in set_out}
        others = [side for side in sides if side not in losers]
        return _highest_wins(rules, standing, others or sides, set_out)
    if at_limit := _at_limit(rules, standing):
        return _highest_wins(rules, standing, sides, at_limit)
    return GOES_ON


def turns_on_contracts(rules: Ruleset) -> bool:
    """Return whether a game can end by how its contracts fared, and not only by its scores and its length."""
    return bool(rules["end.sets"] or rules["end.sets_in_a_row"] or rules["boston.wins"])


def turns_on_scores_alone(rules: Ruleset) -> bool:
    """Return whether the scores tell if a game is over, whatever hands led to them."""
    return not rules["end.hands"] and not turns_on_contracts(rules)


def _set_out(rules: Ruleset, standing: Standing) -> list[tuple[int, str]]:
    """Return each side that has been set too often, with the clause that says so."""
    in_all = _reached(standing.sets, rules["end.sets"], "set-limit")
    return in_all + _reached(standing.sets_in_a_row, rules["end.sets_in_a_row"], "sets-in-a-row")


def _at_limit(rules: Ruleset, standing: Standing) -> list[tuple[int, str]]:
    scores, floor = standing.scores, rules["end.floor"]
    reached = _reached(scores, rules["end.target"], "target")
    if floor is not None:
        reached += [(side, "floor") for side, score in enumerate(scores) if score <= floor]
    return reached + _reached([standing.hands] * len(scores), rules["end.hands"], "hand-limit")


def _reached(counts: Sequence[int], limit: int | None, clause: str) -> list[tuple[int, str]]:
    if limit is None or max(counts) < limit:
        return []
    return [(side, clause) for side, count in enumerate(counts) if count >= limit]


def _highest_wins(
    rules: Ruleset, standing: Standing, contenders: Sequence[int], reached: list[tuple[int, str]]
) -> Outcome:
    """Return the outcome in which the highest score wins. A shared one is a draw, or the game goes on."""
    limits = tuple(dict.fromkeys(clause for _, clause in reached))
    best = max(standing.scores[side] for side in contenders)
    leaders = [side for side in contenders if standing.scores[side] == best]
    if len(leaders) > 1:
        return Outcome(rules["end.tie"] == "draw", None, (*limits, "tie"))
    several = len({side for side, _ in reached}) > 1
    return Outcome(True, leaders[0], (*limits, "higher-wins") if several else limits)
