"""When an engine breaks in scoring a hand: what sets those hands apart from the ones that it scored."""

from collections.abc import Callable, Sequence
from itertools import chain

from spades_conformance.diagnosis.claims import Claim, claims_in
from spades_conformance.diagnosis.conditions import ClaimTable
from spades_conformance.diagnosis.evidence import Evidence, spread
from spades_conformance.diagnosis.faults import MOST_COMPARED, Fault
from spades_conformance.diagnosis.parts import Part, parts_of, with_the_rest
from spades_conformance.diagnosis.slips import NEARLY_ALL
from spades_conformance.diagnosis.suspects import Suspect
from spades_conformance.facts.base import Fact, Mismatch
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.past import Past, standing_at
from spades_conformance.facts.scores import scores_in
from spades_ref import Ruleset

# By area, the facts that an answer would have given. Only their circumstances are used.
_ANSWERS: dict[str, Callable[[Past], Sequence[Fact]]] = {
    "scores": scores_in,
    "endings": lambda past: [Ended(past, False, None, False)],
}


def as_unscored(suspect: Suspect, known: Evidence) -> Fault | None:
    """Return crashes as a fault with plain conditions, if each came in scoring a hand and there are any."""
    rules = suspect.rules
    games = [each.fact.unscored for each in suspect.violations if isinstance(each.fact, Mismatch)]
    if not games or not all(games):
        return None
    pasts = [Past(*standing_at(rules, each)[:2], each.result, each.before) for each in games if each]
    found = (
        _parts([answers(past) for past in pasts], known[area], rules) for area, answers in _ANSWERS.items()
    )
    full = [each for each in found if sum(part.wrong.bit_count() for part in each) >= NEARLY_ALL * len(pasts)]
    if not full:
        return None
    parts = min(full, key=lambda each: (len(each), (each[0].held ^ each[0].table.wrong).bit_count()))
    return Fault(suspect.clause, with_the_rest(parts[0].table, parts))


def _parts(crashes: Sequence[Sequence[Fact]], given: Sequence[Fact], rules: Ruleset) -> list[Part]:
    """Return the plain conditions. One fact of each crash is to blame, and the other sides' are not."""
    right = [_claim(fact, rules, False) for fact in spread(given, MOST_COMPARED) if fact.could_arise(rules)]
    left = [[_claim(fact, rules, True) for fact in facts] for facts in crashes]

    def worth(part: Part) -> tuple[int, int]:
        """A side's own circumstances are listed before those that mirror them for the other side."""
        order = [*part.claims[0].circumstances].index
        last = max((order(test.circumstance) for test in part.condition or ()), default=0)
        return sum(any(map(part.covers, claims)) for claims in left), -last

    blamed: list[Claim] = []
    while left and right and (plain := _plain_parts([*chain(*left), *right])):
        covers = max(plain, key=worth).covers
        blamed += [max(claims, key=covers) for claims in left if any(map(covers, claims))]
        left = [claims for claims in left if not any(map(covers, claims))]
    return _plain_parts([*blamed, *(claims[0] for claims in left), *right]) if blamed else []


def _plain_parts(claims: Sequence[Claim]) -> list[Part]:
    return [part for part in parts_of(ClaimTable(claims)) if not part.is_ragged]


def _claim(fact: Fact, rules: Ruleset, is_wrong: bool) -> Claim:
    return Claim(fact, (fact.area,), is_wrong, ("running-total",), next(claims_in(fact, rules)).circumstances)
