"""Other readings of the scoring rules, for when wrong scores are left under the one that was fitted.

Fitting goes by how many scores a value mends. Beside a fault, a false value may mend many and the true one
none. So each reading is given a cost, that of stating its house rules and its faults, and they are compared.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from fractions import Fraction
from functools import cache
from heapq import nsmallest
from itertools import islice, permutations
from math import inf, log

from spades_conformance.diagnosis.candidates import Changes, is_odd, listed_values, solved_values
from spades_conformance.diagnosis.conditions import OUTWEIGHS, entropy
from spades_conformance.diagnosis.evidence import Evidence, spread
from spades_conformance.diagnosis.faults import find_faults
from spades_conformance.diagnosis.figures import Working
from spades_conformance.diagnosis.parts import own_claims
from spades_conformance.diagnosis.score_faults import scores_of
from spades_conformance.diagnosis.search import MOST_JUDGED
from spades_conformance.diagnosis.slips import CHOICE, FEWEST_ALIKE
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset
from spades_ref.ruleset_files.clashes import clashes
from spades_ref.rulesets.clauses import clauses, clauses_in_force
from spades_ref.rulesets.options import OPTIONS

# These weights were fitted on the tuned part of the catalogue of faults.
_FAULT, _VARIANT = 5, 8  # a usual number costs nothing, since a fault seldom gives one by chance
_SLIP = 2  # times its cost in `slips.py`
_SCATTER, _UNEXPLAINED = 20, 4  # times the log of the errors' entropy, and of the scores that no slip gives
_CLEAR_SAVING = 5
_TRIED = 3  # new values, since finding the faults again is slow


def with_cheapest_scoring(base: Ruleset, rules: Ruleset, known: Evidence, kept: Collection[str]) -> Ruleset:
    """Return the rules after each change to their scoring that clearly makes the whole account cheaper.

    The options that are `kept` do not change.
    """
    every = [fact for fact in known["scores"] if isinstance(fact, SideScored) and fact.could_arise(rules)]
    sample = spread(every, 3 * MOST_JUDGED // 2)
    left: list[Ruleset] = []  # readings that were improved on, and are not gone back to

    @cache
    def scatter(reading: Ruleset) -> float:
        errors = Counter(fact.errors(reading) for fact in sample)
        return _SCATTER * log(FEWEST_ALIKE / 2 + entropy(errors.values()))

    @cache
    def cost(reading: Ruleset) -> float:
        return scatter(reading) + _VARIANT * _variants(reading, base) + _cost_of_faults(reading, known)

    def is_a_rival(other: Ruleset) -> bool:
        if any(other[name] != rules[name] for name in kept) or not _adds_no_rule(other, rules, base):
            return False
        is_new = all(other.differences(each) for each in left)
        return is_new and any(fact.tells_apart(other, rules) for fact in sample)

    def may_be_cheaper(rival: Ruleset) -> bool:
        return is_a_rival(rival) and scatter(rival) < scatter(rules) + _CLEAR_SAVING

    def is_borne_out(rival: Ruleset) -> bool:
        telling = (fact for fact in every if fact.tells_apart(rival, rules))
        return scatter(rival) <= scatter(rules) and len([*islice(telling, FEWEST_ALIKE)]) == FEWEST_ALIKE

    def improved() -> Ruleset | None:
        plainer = [rules.varied({name: base[name]}) for name in scoring_changes(rules, base)]
        joint = [*filter(is_a_rival, _without_shared_work(rules, base))]
        # A slip can always stand for a plain number, so only the loss of a variant makes a reading clearer.
        fewer = (each for each in (*plainer, *joint) if _variants(each, base) < _variants(rules, base))
        if clearer := [each for each in fewer if is_a_rival(each) and _is_clearer(each, rules, known)]:
            return min(clearer, key=cost)
        # One number may have been taken for two, such as a nil that wins 70 and loses 60.
        starts = [rules, *(each for each in plainer if None in each.differences(rules).values())]
        others = (start.varied(each) for start in starts for each in _changes(base, start, known))
        changed = (each for each in others if may_be_cheaper(each) and is_borne_out(each))
        rivals = [*filter(may_be_cheaper, plainer), *joint, *nsmallest(_TRIED, changed, key=scatter)]
        best = min((each for each in rivals if _is_sound(each, rules, known)), key=cost, default=None)
        return best if best and cost(best) <= cost(rules) - _CLEAR_SAVING else None

    while known.wrong(rules, "scores") and (better := improved()):
        left.append(rules)
        rules = better
    return rules


def scoring_changes(rules: Ruleset, base: Ruleset) -> list[str]:
    """Return the options of scoring in which the rules differ from the base."""
    return [name for name in rules.differences(base) if clauses()[OPTIONS[name].clause].area == "scoring"]


def _without_shared_work(rules: Ruleset, base: Ruleset) -> Iterator[Ruleset]:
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


def _is_clearer(plainer: Ruleset, rules: Ruleset, known: Evidence) -> bool:
    """Return whether it has no more faults, and their slips give most of the scores that none gave before.

    Its errors may be many and various, but that is no cost where a slip gives them.
    """
    if (unexplained := known.remembered(rules, "scores", _count_unexplained)) < FEWEST_ALIKE:
        return False
    now, then = (len(find_faults(each, known, ["scores"])) for each in (rules, plainer))
    left = known.remembered(plainer, "scores", _count_unexplained)
    return then <= now and left * OUTWEIGHS < unexplained and _spoils_little(plainer, rules, known)


def _variants(rules: Ruleset, base: Ruleset) -> int:
    """Return how many house rules do more than put one round number in the place of another."""
    changes = ((base[name], rules[name]) for name in scoring_changes(rules, base))
    # Points for an overtrick may be any number, so one of those fits a fault far more often.
    return sum(not type(old) is type(new) is int or (old == 1 and new > 0) for old, new in changes)


def _cost_of_faults(rules: Ruleset, known: Evidence) -> float:
    """Return the cost of the faults in the scores, their slips, and the scores that those do not give."""
    faults = find_faults(rules, known, ["scores"])
    slips = _SLIP * sum(fault.slip.cost(rules) for fault in faults if fault.slip)
    unexplained = known.remembered(rules, "scores", _count_unexplained)
    return _FAULT * len(faults) + slips + _UNEXPLAINED * log(FEWEST_ALIKE + unexplained)


def _count_unexplained(rules: Ruleset, known: Evidence, area: str) -> int:
    """Return how many scores their fault's slip does not give. Where two faults meet, neither would."""
    faults = find_faults(rules, known, [area])
    own = own_claims([part for fault in faults for part in fault.parts])
    return sum(
        not (fault.slip and fault.slip.gives(Working(fact, rules)))
        for fault in faults
        for part in fault.parts
        for fact in scores_of(own[part])
    )


def _changes(base: Ruleset, rules: Ruleset, known: Evidence) -> Iterator[Changes]:
    """Yield the usual numbers that were dropped or that the wrong scores suggest, and each variant.

    A slip by a fraction, such as a penalty of minus a half, suggests points that are scaled by it.
    """
    dropped = (each.values for each in known.refuted if each.may_return)
    yield from (each for each in dropped if not any(_is_a_multiple(*it, rules) for it in each.items()))
    faults = find_faults(rules, known, ["scores"])
    is_dear = any(fault.slip and fault.slip.cost(rules) >= CHOICE for fault in faults)
    if not is_dear and known.remembered(rules, "scores", _count_unexplained) < FEWEST_ALIKE:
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
            votes = Counter(solved_values(option, rules, wrong)).most_common(_TRIED)
            common = (value for value, count in votes if count >= OUTWEIGHS)
            values = [value for value in common if not _is_a_multiple(name, value, rules)]
            values += [int(rules[name] * abs(each)) for each in factors]
        for value in dict.fromkeys(values):
            is_on = option.type != "integer" or (value and option.allows(value))
            if is_on and value != rules[name] and not is_odd(name, value, base):
                yield {name: value}


def _is_a_multiple(name: str, value: int, rules: Ruleset) -> bool:
    """Return whether it would pay the points several times: a fault, however plain it makes the rest."""
    return not value % (rules[name] or inf)


def _adds_no_rule(rival: Ruleset, rules: Ruleset, base: Ruleset) -> bool:
    """Return whether the rival brings in no rule, which would need cases of its own."""
    in_force = {*clauses_in_force(base), *clauses_in_force(rules)}
    return in_force.issuperset(clauses_in_force(rival)) and not clashes(rival)


def _is_sound(rival: Ruleset, rules: Ruleset, known: Evidence) -> bool:
    """Return whether the rival spoils little, and does more than tell a house rule as a fault."""
    if not _spoils_little(rival, rules, known) or _leaves_scores_to_chance(rival, rules, known):
        return False
    right, faults = {*known.right(rules, "scores")}, find_faults(rival, known, ["scores"])
    is_retold = any(2 * len(right.intersection(fault.facts)) > len(fault.facts) for fault in faults)
    return not (is_retold and right.issuperset(known.right(rival, "scores")))


def _leaves_scores_to_chance(rival: Ruleset, rules: Ruleset, known: Evidence) -> bool:
    """Return whether it only spoils scores, and no slip gives those. A sweeping fault would take them in."""
    right, still_right = ({*known.right(each, "scores")} for each in (rules, rival))
    spoilt = [fact for fact in known["scores"] if fact in right and fact not in still_right]
    if len(spoilt) < FEWEST_ALIKE or not right.issuperset(still_right):
        return False
    slips = [fault.slip for fault in find_faults(rival, known, ["scores"]) if fault.slip]
    workings = (Working(fact, rival) for fact in spoilt if isinstance(fact, SideScored))
    return 2 * sum(any(slip.gives(each) for slip in slips) for each in workings) < len(spoilt)


def _spoils_little(rival: Ruleset, rules: Ruleset, known: Evidence) -> bool:
    """Return whether all else fits the rival as well, and half as many scores at least."""
    # With nearly every score wrong, one sweeping fault would always be the cheapest account.
    if 2 * len(known.right(rival, "scores")) < len(known.right(rules, "scores")):
        return False
    gains = known.gains(rival, rules)
    return sum(gain for fact, gain in gains if fact.area != "scores") >= 0
