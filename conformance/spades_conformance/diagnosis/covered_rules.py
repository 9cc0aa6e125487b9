"""House rules of scoring that lie wholly under a fault, so that their true values put no score right.

An engine may score each bid alone, and pay for a set in place of charging for it. What gives the rule away is
that, with it, a plainer slip gives the engine's scores. Costs are those of `slips.py`.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from statistics import fmean

from spades_conformance.diagnosis.candidates import Changes, is_odd, singles
from spades_conformance.diagnosis.evidence import Evidence, spread
from spades_conformance.diagnosis.faults import find_faults
from spades_conformance.diagnosis.figures import Working
from spades_conformance.diagnosis.search import MOST_JUDGED
from spades_conformance.diagnosis.slips import CHOICE, FEWEST_ALIKE, NEARLY_ALL, NO_ACCOUNT, Slip, exact_slips
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset
from spades_ref.ruleset_files.clashes import clashes
from spades_ref.rulesets.clauses import clauses_in_force
from spades_ref.rulesets.options import OPTIONS


def with_covered_rules(base: Ruleset, rules: Ruleset, known: Evidence) -> Ruleset:
    """Return the rules, or a rival under which the wrong scores have a much cheaper account."""
    if not known.wrong(rules, "scores"):
        return rules
    slips = _slips(rules, known)
    every = [fact for fact in known["scores"] if isinstance(fact, SideScored) and fact.could_arise(rules)]
    scores = spread(every, 2 * MOST_JUDGED)
    costs = {fact: _cost(fact, rules, slips) for fact in scores}
    if len(dear := [fact for fact in scores if costs[fact] > CHOICE]) < FEWEST_ALIKE:
        return rules
    for rival in dict.fromkeys(_rivals(base, rules, known, dear)):
        changed = [fact for fact in scores if fact.tells_apart(rival, rules)]
        left = [fact for fact in changed if fact.distance(rival)]
        if len(left) < max(FEWEST_ALIKE, NEARLY_ALL * len(changed)):
            continue  # a value that mends some of its scores is for the verdict to judge
        most = fmean(map(costs.__getitem__, changed)) - CHOICE
        # Finding the faults again is slow, so a few scores must first suggest a slip that is cheap enough.
        suggested = exact_slips(spread(left, 2 * FEWEST_ALIKE), rival) if most > 0 else []
        is_likely = any(slip.cost(rival) < most for slip in suggested)
        if is_likely and _is_plainer(rival, rules, known) and _costs_less(changed, most, rival, known):
            return rival
    return rules


def _slips(rules: Ruleset, known: Evidence) -> list[Slip]:
    return [fault.slip for fault in find_faults(rules, known, ["scores"]) if fault.slip]


def _cost(fact: SideScored, rules: Ruleset, slips: Sequence[Slip]) -> float:
    """Return the cost of the cheapest slip that gives the score; nothing, if the score is right."""
    if not fact.distance(rules):
        return 0
    working = Working(fact, rules)
    return min((slip.cost(rules) for slip in slips if slip.gives(working)), default=NO_ACCOUNT)


def _costs_less(scores: Sequence[SideScored], most: float, rival: Ruleset, known: Evidence) -> bool:
    """Return whether the rival's slips give nearly all the scores, for less than `most` on average."""
    slips = _slips(rival, known)
    costs = [_cost(fact, rival, slips) for fact in scores]
    return fmean(costs) < most and costs.count(NO_ACCOUNT) <= (1 - NEARLY_ALL) * len(costs)


def _is_plainer(rival: Ruleset, rules: Ruleset, known: Evidence) -> bool:
    """Return whether the rival needs no more conditions, and fits the other areas as well."""
    now, then = (sum(len(each.parts) for each in find_faults(it, known, ["scores"])) for it in (rules, rival))
    return then <= now and sum(gain for fact, gain in known.gains(rival, rules) if fact.area != "scores") >= 0


def _rivals(base: Ruleset, rules: Ruleset, known: Evidence, dear: Sequence[SideScored]) -> Iterator[Ruleset]:
    """Yield the rules with one usual value of scoring changed, alone or in place of one of their own.

    A slip by a fraction, such as a penalty of minus a half, suggests points that are scaled by it.
    """
    names = [name for name in known.options_read(rules, "scores") if rules[name] is not None]
    points = [name for name in names if OPTIONS[name].unit == "points"]
    variants = [name for name in names if OPTIONS[name].type != "integer" and not name.startswith("bidding.")]
    factors = (each for slip in _slips(rules, known) for each in slip[1:3] if isinstance(each, Fraction))
    tried: list[Changes] = [{name: int(rules[name] * abs(each))} for each in factors for name in points]
    tried += singles(rules, spread(dear, FEWEST_ALIKE), [*variants, *points])
    starts = [*(rules.varied({name: base[name]}) for name in names if rules[name] != base[name]), rules]
    in_force = {*clauses_in_force(base), *clauses_in_force(rules)}  # a new rule needs cases of its own
    for ((name, value),) in map(dict.items, tried):
        if (value or name in variants) and not is_odd(name, value, base):
            rivals = (start.varied({name: value}) for start in starts)
            yield from (
                each for each in rivals if in_force >= {*clauses_in_force(each)} and not clashes(each)
            )
