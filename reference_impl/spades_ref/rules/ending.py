"""The end of the game, tested afresh after each hand."""

from collections.abc import Sequence
from typing import NamedTuple

from spades_ref.rules.penalties import Offence, forfeits
from spades_ref.rules.scoring import HandResult, Standing
from spades_ref.rulesets.ruleset import Ruleset


class Outcome(NamedTuple):
    over: bool = False
    winner: int | None = None  # None in a finished game is a draw
    clauses: tuple[str, ...] = ()  # the limits that were reached, then what settled between the sides


GOES_ON = Outcome()


def outcome(rules: Ruleset, standing: Standing) -> Outcome:
    """Return whether the game is over, who has won, and by which clauses.

    A forfeit comes first, then a Boston, then sets and the first hand's tricks, and then the target,
    the floor, the number of hands and the clock.
    """
    if standing.offences and (losers := forfeits(rules, standing.offences)):
        return _others_win(rules, standing, [(side, "penalty") for side in sorted(losers)])
    if standing.boston is not None and rules["boston.wins"]:
        return Outcome(True, standing.boston, ("boston",))
    if out := _set_out(rules, standing) + [(side, "first-hand-min") for side in standing.too_few]:
        return _others_win(rules, standing, out)
    if at_limit := _at_limit(rules, standing):
        return _highest_wins(rules, standing, range(rules.sides), at_limit)
    return GOES_ON


def outcome_of_hand_alone(rules: Ruleset, result: HandResult) -> Outcome:
    """Return the outcome if a hand wins the game for one side whatever came before it."""
    after = Standing.start(rules).after(rules, result)
    level = Standing.start(rules)._replace(boston=after.boston, offences=after.offences)
    return ended if (ended := outcome(rules, level)).winner is not None else GOES_ON


def turns_on_contracts(rules: Ruleset) -> bool:
    """Return whether a game can end by how its contracts fared, and not only by its scores and its length."""
    return any(rules[name] for name in ("end.sets", "end.sets_in_a_row", "end.first_hand_min", "boston.wins"))


def turns_on_scores_alone(rules: Ruleset) -> bool:
    """Return whether the scores tell if a game is over, whatever hands led to them."""
    return not rules["end.hands"] and not turns_on_contracts(rules)


def turns_on_rulings(rules: Ruleset) -> bool:
    """Return whether an offence or the clock can end a game."""
    return bool(rules["end.minutes"] or forfeits(rules, [Offence(0, name) for name in rules.offences] * 2))


def _set_out(rules: Ruleset, standing: Standing) -> list[tuple[int, str]]:
    """Return each side that has been set too often, with the clause that says so."""
    in_all = _reached(standing.sets, rules["end.sets"], "set-limit")
    return in_all + _reached(standing.sets_in_a_row, rules["end.sets_in_a_row"], "sets-in-a-row")


def _at_limit(rules: Ruleset, standing: Standing) -> list[tuple[int, str]]:
    scores, floor = standing.scores, rules["end.floor"]
    reached = _reached(scores, rules["end.target"], "target")
    if floor is not None:
        reached += [(side, "floor") for side, score in enumerate(scores) if score <= floor]
    if standing.time_called and rules["end.minutes"]:
        reached += _reached([standing.hands] * len(scores), rules["end.min_hands"] or 1, "time-limit")
    return reached + _reached([standing.hands] * len(scores), rules["end.hands"], "hand-limit")


def _reached(counts: Sequence[int], limit: int | None, clause: str) -> list[tuple[int, str]]:
    if limit is None or max(counts) < limit:
        return []
    return [(side, clause) for side, count in enumerate(counts) if count >= limit]


def _others_win(rules: Ruleset, standing: Standing, out: list[tuple[int, str]]) -> Outcome:
    """Return the outcome when these sides lose: the highest of the others wins, or of all if none is left."""
    sides, losers = range(rules.sides), {side for side, _ in out}
    return _highest_wins(rules, standing, [side for side in sides if side not in losers] or sides, out)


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
