"""The other values of the scoring rules that are worth trying, when wrong scores are left."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations

from spades_conformance.diagnosis.candidates import (
    Changes,
    is_a_multiple,
    is_odd,
    listed_values,
    solved_values,
)
from spades_conformance.diagnosis.conditions import OUTWEIGHS
from spades_conformance.diagnosis.evidence import Evidence, spread
from spades_conformance.diagnosis.faults import find_faults
from spades_conformance.diagnosis.reading_costs import scoring_changes, unexplained_under
from spades_conformance.diagnosis.search import MOST_JUDGED
from spades_conformance.diagnosis.slips import CHOICE, FEWEST_ALIKE
from spades_ref import Ruleset
from spades_ref.rulesets.options import OPTIONS

TRIED = 3  # new values, since finding the faults again is slow


def rival_changes(base: Ruleset, rules: Ruleset, known: Evidence) -> Iterator[Changes]:
    """Yield the usual numbers that were dropped or that the wrong scores suggest, and each variant.

    A slip by a fraction, such as a penalty of minus a half, suggests points that are scaled by it.
    """
    dropped = (each.values for each in known.refuted if each.may_return)
    yield from (each for each in dropped if not any(is_a_multiple(*it, base) for it in each.items()))
    faults = find_faults(rules, known, ["scores"])
    is_dear = any(fault.slip and fault.slip.cost(rules) >= CHOICE for fault in faults)
    if not is_dear and unexplained_under(rules, known) < FEWEST_ALIKE:
        return
    wrong = spread(known.wrong(rules, "scores"), MOST_JUDGED // 2)
    factors = [each for fault in faults if fault.slip for each in fault.slip[1:3] if type(each) is Fraction]
    for name in known.options_read(rules, "scores"):
        option = OPTIONS[name]
        # A rule of bidding changes what a hand's bids mean, so wrong scores alone cannot speak for one.
        if rules[name] is None or rules.is_idle(name) or name.startswith("bidding."):
            continue
        if name == "bags.limit":
            continue  # it is measured
        values = listed_values(option, rules)
        if option.unit == "points":
            votes = Counter(solved_values(option, rules, wrong)).most_common(TRIED)
            common = (value for value, count in votes if count >= OUTWEIGHS)
            values = [value for value in common if not is_a_multiple(name, value, rules)]
            values += [int(rules[name] * abs(each)) for each in factors]
        for value in dict.fromkeys(values):
            is_on = option.type != "integer" or (value and option.allows(value))
            if is_on and value != rules[name] and not is_odd(name, value, base):
                yield {name: value}


def wider_variants(rules: Ruleset, base: Ruleset) -> Iterator[Ruleset]:
    """Yield the rules with each variant in place of the details of scoring that it would leave idle."""
    changes = scoring_changes(rules, base)
    names = (name for name, option in OPTIONS.items() if option.type == "string")
    others = (rules.varied({name: value}) for name in names for value in OPTIONS[name].choices)
    for other in (each for each in others if scoring_changes(each, rules)):
        if details := [name for name in changes if other.is_idle(name) > rules.is_idle(name)]:
            yield other.varied({name: base[name] for name in details})


def without_shared_work(rules: Ruleset, base: Ruleset) -> Iterator[Ruleset]:
    """Yield the rules without values that may share the work of one fault, so that none can go alone."""
    changes = scoring_changes(rules, base)
    variants = [name for name in changes if not (type(rules[name]) is int and rules[name] and base[name])]
    if variants[1:]:
        yield rules.varied({name: base[name] for name in variants})
    # A fault that takes off the same in either case makes a nil of 50 seem to win 40 and lose 60.
    points = [name for name, option in OPTIONS.items() if option.unit == "points" and rules[name]]
    for second, first in permutations(points, 2):
        is_split = base[second] is None and second.split(".")[0] == first.split(".")[0]
        if is_split and not is_odd(first, between := (rules[first] + rules[second]) // 2, base):
            yield rules.varied({first: between, second: None})
