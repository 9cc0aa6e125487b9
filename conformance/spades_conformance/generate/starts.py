"""Starting scores for made-up cases."""

from random import Random

from spades_ref import Ruleset
from spades_ref.rules import ending, standings
from spades_ref.rules.scoring import Standing


def score_near(rules: Ruleset, wanted: int, bags: int) -> int:
    """The score at or just below `wanted` that plain hands reach with these bags."""
    return wanted - int(wanted - bags * rules["contract.overtrick_points"]) % standings.score_unit(rules)


def random_start(rules: Ruleset, random: Random) -> Standing:
    """Often negative or nearly finished, and often close to a bag penalty."""
    hand = 6 * rules["contract.points"]
    high, low = rules["end.target"] or 8 * hand, rules["end.floor"] or -5 * hand
    limit = rules["bags.limit"] or 1
    for _ in range(20):
        bags = [
            random.choice((random.randrange(limit), max(limit - random.randint(1, 3), 0)))
            for _ in range(rules.sides)
        ]
        wishes = [
            random.choice(
                (
                    random.randint(low, high),
                    high - random.randint(1, 3 * hand),
                    low + random.randint(1, 2 * hand),
                )
            )
            for _ in bags
        ]
        start = Standing.start(
            rules, [score_near(rules, wish, count) for wish, count in zip(wishes, bags)], bags
        )
        if not ending.outcome(rules, start).over:
            return start
    return Standing.start(rules)
