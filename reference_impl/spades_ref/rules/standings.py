"""Which scores and bags can stand together in a real game."""

from functools import lru_cache
from math import gcd

from spades_ref.rulesets.options import OPTIONS
from spades_ref.rulesets.ruleset import Ruleset

_PENALTIES_TRIED = 20


@lru_cache(maxsize=64)
def score_unit(rules: Ruleset) -> int:
    """Return the number that every score is a multiple of, apart from what bags bring."""
    figures = [
        name for name, option in OPTIONS.items() if option.unit == "points" and not rules.is_idle(name)
    ]
    by_bags = ("contract.overtrick_points", "bags.penalty")
    return gcd(*[rules[name] or 0 for name in figures if name not in by_bags])


@lru_cache(maxsize=4096)
def penalties_behind(rules: Ruleset, score: int, bags: int) -> int | None:
    """Return the fewest bag penalties after which overtricks alone give this score and bags, or None."""
    limit = rules["bags.limit"]
    for penalties in range(_PENALTIES_TRIED if limit else 1):
        from_bags = (bags + penalties * (limit or 0)) * rules["contract.overtrick_points"]
        if (score - from_bags + penalties * rules["bags.penalty"]) % score_unit(rules) == 0:
            return penalties
    return None


@lru_cache(maxsize=1024)
def likeliest_bags(rules: Ruleset, score: int) -> int:
    """Return the count of bags that goes with this score after the fewest penalties."""
    fitting = [
        bags for bags in range(rules["bags.limit"] or 10) if penalties_behind(rules, score, bags) is not None
    ]
    return min(fitting, key=lambda bags: penalties_behind(rules, score, bags) or 0, default=0)


def could_stand(rules: Ruleset, score: int, bags: int) -> bool:
    """Return whether a game may reach this score with these bags. True where it is in doubt.

    In Classic the bags are the score modulo 10.
    """
    if bags < 0 or (rules["bags.limit"] is not None and bags >= rules["bags.limit"]):
        return False
    if fines := [points for name in rules.offences if (points := rules.penalty(name).points)]:
        return score % gcd(score_grain(rules), *fines) == 0
    free_nil_bags = not rules["nil.bag_points"] and not rules.is_idle("nil.bag_points")
    free_bags = free_nil_bags or (rules["boston.points"] is not None and rules.boston_bid < rules.tricks)
    count_is_lost = rules["bags.after_penalty"] == "reset" or rules["bags.paid_to_opponents"]
    if free_bags or count_is_lost or rules["bags.limit"] is None:
        return score % score_grain(rules) == 0
    return penalties_behind(rules, score, bags) is not None


def score_grain(rules: Ruleset) -> int:
    """Return the number that every score is a multiple of."""
    penalty = 0 if rules.is_idle("bags.penalty") else rules["bags.penalty"]
    return gcd(score_unit(rules), rules["contract.overtrick_points"], penalty)
