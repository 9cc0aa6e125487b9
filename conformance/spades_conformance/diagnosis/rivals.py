"""Other readings of the scoring rules, for when wrong scores are left under the one that was fitted.

Fitting goes by how many scores a value mends. Beside a fault, a false value may mend many and the true one
none. So each reading is given a cost, that of stating its house rules and its faults, and they are compared.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from heapq import nsmallest
from itertools import islice
from math import log

from spades_conformance.diagnosis.conditions import OUTWEIGHS, entropy
from spades_conformance.diagnosis.evidence import Evidence, spread
from spades_conformance.diagnosis.faults import Fault, find_faults
from spades_conformance.diagnosis.figures import Working, line_figure
from spades_conformance.diagnosis.proposal import Proposal
from spades_conformance.diagnosis.reading_costs import (
    cost_of_faults,
    count_variants,
    scoring_changes,
    unexplained_under,
)
from spades_conformance.diagnosis.rival_values import (
    TRIED,
    rival_changes,
    wider_variants,
    without_shared_work,
)
from spades_conformance.diagnosis.search import MOST_JUDGED
from spades_conformance.diagnosis.slips import FEWEST_ALIKE
from spades_conformance.diagnosis.verdict import may_stand
from spades_conformance.facts.base import Fact
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset
from spades_ref.ruleset_files.clashes import clashes
from spades_ref.rulesets.clauses import clauses_in_force
from spades_ref.rulesets.options import OPTIONS

_VARIANT = 8  # a usual number costs nothing, since a fault seldom gives one by chance
_SCATTER = 20  # times the log of the errors' entropy
_CLEAR_SAVING = 5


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
        return scatter(reading) + _VARIANT * count_variants(reading, base) + cost_of_faults(reading, known)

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

    def brings_an_imitation(rival: Ruleset) -> bool:
        added = (name for name, value in rival.differences(rules).items() if value != base[name])
        proposals = (Proposal([name], rival, base, known) for name in added)
        return any(_only_moves_a_fault(each) if each.is_number else not may_stand(each) for each in proposals)

    def improved() -> Ruleset | None:
        plainer = [rules.varied({name: base[name]}) for name in scoring_changes(rules, base)]
        joint = [*filter(is_a_rival, without_shared_work(rules, base))]
        # A slip can always stand for a plain number, so only the loss of a variant makes a reading clearer.
        fewer = (
            each for each in (*plainer, *joint) if count_variants(each, base) < count_variants(rules, base)
        )
        if clearer := [each for each in fewer if is_a_rival(each) and _is_clearer(each, rules, known)]:
            return min(clearer, key=cost)
        # One number may have been taken for two, such as a nil that wins 70 and loses 60.
        starts = [rules, *(each for each in plainer if None in each.differences(rules).values())]
        others = (start.varied(each) for start in starts for each in rival_changes(base, start, known))
        changed = (each for each in others if may_be_cheaper(each) and is_borne_out(each))
        rivals = [*filter(may_be_cheaper, plainer), *joint, *nsmallest(TRIED, changed, key=scatter)]
        sound = (each for each in rivals if _is_sound(each, rules, known) and not brings_an_imitation(each))
        best = min(sound, key=cost, default=None)
        return best if best and cost(best) <= cost(rules) - _CLEAR_SAVING else None

    def widened() -> Ruleset | None:
        """A detail spoils no score where its whole variant would, so fitting may have preferred it."""
        cheaper = (it for it in wider_variants(rules, base) if is_a_rival(it) and cost(it) < cost(rules))
        sound = (each for each in cheaper if _is_sound(each, rules, known) and not brings_an_imitation(each))
        return min(sound, key=cost, default=None)

    while known.wrong(rules, "scores") and (better := improved() or widened()):
        left.append(rules)
        rules = better
    return rules


def _only_moves_a_fault(number: Proposal) -> bool:
    """Return whether a number spoils about as many scores as it mends, or enough to make a fault of them.

    So a blind nil that wins 200 and loses 100 is not a blind nil of 100 that wins too much.
    """
    spoilt, faults = number.spoilt["scores"], find_faults(number.rules, number.known, ["scores"])
    is_a_fault = any(2 * len(spoilt.intersection(fault.facts)) > len(fault.facts) for fault in faults)
    return len(spoilt) >= FEWEST_ALIKE and (is_a_fault or not number.outweighs(OUTWEIGHS))


def _is_clearer(plainer: Ruleset, rules: Ruleset, known: Evidence) -> bool:
    """Return whether it has no more faults, and their slips give most of the scores that none gave before.

    Its errors may be many and various, but that is no cost where a slip gives them.
    """
    if (unexplained := unexplained_under(rules, known)) < FEWEST_ALIKE:
        return False
    now, then = (len(find_faults(each, known, ["scores"])) for each in (rules, plainer))
    left = unexplained_under(plainer, known)
    return then <= now and left * OUTWEIGHS < unexplained and _spoils_little(plainer, rules, known)


def _adds_no_rule(rival: Ruleset, rules: Ruleset, base: Ruleset) -> bool:
    """Return whether the rival brings in no rule, which would need cases of its own."""
    in_force = {*clauses_in_force(base), *clauses_in_force(rules)}
    return in_force.issuperset(clauses_in_force(rival)) and not clashes(rival)


def _is_sound(rival: Ruleset, rules: Ruleset, known: Evidence) -> bool:
    """Return whether the rival spoils little, and does more than tell a house rule as a fault."""
    if not _spoils_little(rival, rules, known) or _leaves_its_points_unused(rival, rules, known):
        return False
    right, still_right = ({*known.right(each, "scores")} for each in (rules, rival))
    if not right.issuperset(still_right):
        return True  # it mends some score
    faults = find_faults(rival, known, ["scores"])
    is_retold = any(2 * len(right.intersection(fault.facts)) > len(fault.facts) for fault in faults)
    spoilt = [fact for fact in known.right(rules, "scores") if fact not in still_right]
    return not is_retold and not _are_left_to_chance(spoilt, faults, rival)


def _leaves_its_points_unused(rival: Ruleset, rules: Ruleset, known: Evidence) -> bool:
    """Return whether a fault works out the rival's new points in another way, so that they go unused."""
    changed = (name for name in rival.differences(rules) if OPTIONS[name].unit == "points")
    new = {line_figure(OPTIONS[name].clause, "points") for name in changed}
    slips = (fault.slip for fault in find_faults(rival, known, ["scores"]) if fault.slip)
    return any(slip.figure in new and slip.of and not slip.times for slip in slips)


def _are_left_to_chance(spoilt: Collection[Fact], faults: Sequence[Fault], rules: Ruleset) -> bool:
    """Return whether there are many, and slips give under half. A sweeping fault would take them in."""
    if len(spoilt) < FEWEST_ALIKE:
        return False
    slips = [fault.slip for fault in faults if fault.slip]
    workings = (Working(fact, rules) for fact in spoilt if isinstance(fact, SideScored))
    return 2 * sum(any(slip.gives(each) for slip in slips) for each in workings) < len(spoilt)


def _spoils_little(rival: Ruleset, rules: Ruleset, known: Evidence) -> bool:
    """Return whether all else fits the rival as well, and half as many scores at least."""
    # With nearly every score wrong, one sweeping fault would always be the cheapest account.
    if 2 * len(known.right(rival, "scores")) < len(known.right(rules, "scores")):
        return False
    gains = known.gains(rival, rules)
    return sum(gain for fact, gain in gains if fact.area != "scores") >= 0
