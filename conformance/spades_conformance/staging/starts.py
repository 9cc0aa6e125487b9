"""The starting scores that a story implies."""

from collections.abc import Mapping

from spades_conformance.staging.errors import Impossible
from spades_ref import Ruleset
from spades_ref.rules import ending, standings
from spades_ref.rules.scoring import Standing


def starting_standing(
    rules: Ruleset, starts: Mapping[int, tuple[int, int | None]], adapt: bool, line: int = 0
) -> Standing:
    """Return the standing that a story's starting scores and bags give. Raises Impossible.

    With `adapt`, a pair that these rules cannot reach gives way to a near one that they can.
    """
    pairs = [_pair(rules, *starts.get(side, (0, 0)), adapt, line) for side in range(rules.sides)]
    standing = Standing.start(rules, *zip(*pairs))
    if ending.outcome(rules, standing).over:
        raise Impossible("at these scores the game is already over", line)
    return standing


def _pair(rules: Ruleset, score: int, bags: int | None, adapt: bool, line: int) -> tuple[int, int]:
    if bags is None:
        bags = standings.likeliest_bags(rules, score)
    if adapt:
        bags %= rules["bags.limit"] or 100
        off = (score - bags * rules["contract.overtrick_points"]) % standings.score_unit(rules)
        return score - (0 if standings.penalties_behind(rules, score, bags) is not None else off), bags
    if not standings.could_stand(rules, score, bags):
        raise Impossible(f"no game reaches {score} with {bags} bags", line)
    return score, bags
