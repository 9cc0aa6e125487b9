"""Starting scores for made-up cases."""

from random import Random

from spades_ref import Ruleset
from spades_ref.rules import ending, standings
from spades_ref.rules.scoring import Standing


def score_near(rules: Ruleset, wanted: int, bags: int) -> int:
    """Return the score at or just below `wanted` that plain hands reach with these bags."""
    return wanted - int(wanted - bags * rules["contract.overtrick_points"]) % standings.score_unit(rules)


def one_side_at(rules: Ruleset, side: int, score: int, bags: int = 0) -> Standing:
    """Return a start with this side on this score and these bags, and the others on none."""
    scores, counts = [0] * rules.sides, [0] * rules.sides
    scores[side], counts[side] = score, bags
    return Standing.start(rules, scores, counts)


def random_start(rules: Ruleset, random: Random) -> Standing:
    """Return a random start, often negative or nearly finished, and often close to a bag penalty."""
    hand = 6 * rules["contract.points"]
    high, low = rules["end.target"] or 8 * hand, rules["end.floor"] or -5 * hand
    limit = rules["bags.limit"] or 1

    def some_bags() -> int:
        return random.choice((random.randrange(limit), max(limit - random.randint(1, 3), 0)))

    def some_score() -> int:
        anywhere = random.randint(low, high)
        near_an_end = (high - random.randint(1, 3 * hand), low + random.randint(1, 2 * hand))
        return random.choice((anywhere, *near_an_end))

    for _ in range(20):
        bags = [some_bags() for _ in range(rules.sides)]
        start = Standing.start(rules, [score_near(rules, some_score(), count) for count in bags], bags)
        if not ending.outcome(rules, start).over:
            return start
    return Standing.start(rules)
