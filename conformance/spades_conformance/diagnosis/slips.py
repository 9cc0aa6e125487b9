"""Which steps of scoring could have slipped so as to give an engine's wrong score.

A step is tried by having the reference score the hand again, with another value in that step's place.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, get_args

from spades_conformance.diagnosis.evidence import spread
from spades_conformance.facts.base import Fact
from spades_conformance.facts.past import standing_at
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset
from spades_ref.rules.contracts import Contract, contracts_of
from spades_ref.rules.scoring import SideScore, nils_of, score_bids

# Those that fit fewest wrong scores by chance come first.
Slip = Literal["nil", "bags", "paid bags", "penalty", "made or set", "contract", "tricks", "points"]
NEARLY_ALL = 0.9
SAMPLE = 60


def shared_slips(wrong: Iterable[Fact], rules: Ruleset) -> list[Slip]:
    """Return the slips that would give the most of these wrong scores, if that is over half of them."""
    facts = spread([fact for fact in wrong if isinstance(fact, SideScored)], SAMPLE)
    counts = Counter(slip for fact in facts for slip in slips_in(fact, rules))
    most = max(counts.values(), default=0)
    return [slip for slip in get_args(Slip) if 2 * most > len(facts) and counts[slip] >= NEARLY_ALL * most]


@lru_cache(maxsize=4096)
def slips_in(fact: SideScored, rules: Ruleset) -> frozenset[Slip]:
    """Return each slip that would, by itself, give just this wrong score."""
    return frozenset(_slips(fact, rules))


def _slips(fact: SideScored, rules: Ruleset) -> Iterator[Slip]:
    right, error, limit = fact.right(rules), fact.error(rules), rules["bags.limit"]
    before = standing_at(rules, fact.before)
    carried = before.bags[fact.side]
    first, *others = contracts_of(rules, fact.result.auction, fact.result.tricks, fact.side)
    nils = tuple(nils_of(rules, fact.result, fact.side))

    def scored(contract: Contract = first, more_bags: int = 0) -> SideScore:
        return score_bids(rules.scorer, (contract, *others), nils, carried + more_bags)

    def gives(other: SideScore, more_points: int = 0) -> bool:
        has_the_bags = fact.bags is None or not limit or fact.bags - right.bags == other.bags - plain.bags
        return has_the_bags and error == other.points + more_points - plain.points

    plain, counts = scored(), range(2 * rules.tricks + 1)
    miscounts = [(more, scored(more_bags=more)) for more in range(-carried - rules.tricks, rules.tricks + 1)]
    # A whole count of bags too many or too few is a penalty, and not a miscount.
    if any(gives(other) for more, other in miscounts if limit and more % limit):
        yield "bags"
    if any(gives(other, more * rules["contract.overtrick_points"]) for more, other in miscounts if more):
        yield "paid bags"
    if any(gives(scored(first._replace(size=size))) for size in counts):
        yield "contract"
    if any(gives(scored(first._replace(counted=counted))) for counted in counts):
        yield "tricks"
    turned = scored(first._replace(counted=first.size - (not plain.is_set)))
    by_bags = abs(error - turned.points + plain.points)  # which may differ too
    if plain.is_set != turned.is_set and by_bags < rules["contract.points"]:
        yield "made or set"
    is_due = any(line.clause == "bag-penalty" for line in right.lines)
    if is_due or (rules["bags.penalty"] and error and error % rules["bags.penalty"] == 0):
        yield "penalty"
    if gives(plain, error):
        yield "points"
        if rules["nil.points"] and error % rules["nil.points"] == 0:
            yield "nil"
    elif (fact.score, fact.bags) == (before.scores[fact.side], carried):  # the hand was not added at all
        yield "points"
