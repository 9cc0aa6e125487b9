"""The target or the floor of an engine that tests it wrongly, so that no value fits its endings.

Such an engine tests some other figure than the total, or tests the total only in some cases. Either way,
its games begin to end where that figure reaches the limit.
"""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from spades_conformance.diagnosis.claims import TOO_LATE
from spades_conformance.diagnosis.evidence import Evidence
from spades_conformance.diagnosis.faults import find_faults
from spades_conformance.diagnosis.probing import Prober
from spades_conformance.diagnosis.slips import FEWEST_ALIKE
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.past import standing_at
from spades_conformance.generate.variations import shifted_game
from spades_ref import Ruleset
from spades_ref.rules import ending

_SIGNS = {"end.target": 1, "end.floor": -1}
_STEP = 10  # tables play to multiples of this
_STEPS = 10  # that are tried short of the game that ended soonest

# From a side's total after the hand, its total before the hand, and the highest of the other totals.
Tested = Callable[[int, int, int], int]
_WRONG_FIGURES: tuple[Tested, ...] = (
    lambda total, before, other: before,
    lambda total, before, other: total - before,
    lambda total, before, other: 2 * total - before,
    lambda total, before, other: total - other,
    lambda total, before, other: total + other,
    lambda total, before, other: min(total, other),
)


def _the_total(total: int, before: int, other: int) -> int:
    return total


class _Edge(NamedTuple):
    """Where games begin to end, by one figure."""

    limit: int | None  # if the games leave only one round number for it
    soonest: Ended
    is_clean: bool  # no game goes on past it


def with_true_limits(rules: Ruleset, prober: Prober) -> Ruleset:
    """Return the rules with each limit that a fault hides, if fresh cases bear its value out."""
    known = prober.known
    for name, figure in product(_SIGNS, (*_WRONG_FIGURES, _the_total)):
        if not known.wrong(rules, "endings") or "endings" in known.misreadings:
            break
        if rules[name] and (edge := _telling_edge(name, figure, rules, known)):
            roomy, step = rules.varied(dict.fromkeys(_SIGNS)), -_SIGNS[name] * _STEP
            stories = shifted_game(roomy, edge.soonest.past, range(step, step * _STEPS, step))
            prober.probes.tell(roomy, "endings", stories)
            if (edge := _telling_edge(name, figure, rules, known)) and edge.limit:
                prober.sweep(other := rules.varied({name: edge.limit}), "endings")
                again = _telling_edge(name, figure, rules, known)
                rules = other if again and again.limit == edge.limit else rules
    return rules


def _telling_edge(name: str, figure: Tested, rules: Ruleset, known: Evidence) -> _Edge | None:
    """Return the figure's edge, if it is not at the limit of these rules and tells more than that does."""
    edge = _edge(name, figure, rules, known)
    if not edge or edge.is_clean:
        return edge
    if figure is not _the_total or not edge.limit:
        return None
    # Where every game ends at this limit, the engine has it, and a nearer one is a fault.
    now, then = (find_faults(each, known, ["endings"]) for each in (rules, rules.varied({name: edge.limit})))
    parts = [part for fault in now for part in fault.parts]
    is_simpler = sum(len(fault.parts) for fault in then) < len(parts)
    return edge if is_simpler and any(part.table.kind == TOO_LATE for part in parts) else None


def _edge(name: str, figure: Tested, rules: Ruleset, known: Evidence) -> _Edge | None:
    """Return the edge among the games that nothing else ends; None if the rules' own limit lies at it."""
    sign, without = _SIGNS[name], rules.varied({name: None})
    ended: dict[int, Ended] = {}
    going = {0}
    for fact in (each for each in known["endings"] if isinstance(each, Ended) and each.past.before):
        standing = standing_at(rules, fact.past)
        if len({*standing.scores}) > 1 and not ending.outcome(without, standing).clauses:
            reach = _reach(fact, figure, sign, rules)
            ended.setdefault(reach, fact) if fact.over else going.add(reach)
    if min(ended, default=0) <= 0:
        return None
    least = min(ended)
    between = range(max(each for each in going if each < least) // _STEP * _STEP + _STEP, least + 1, _STEP)
    if sign * rules[name] in between:
        return None
    is_clean = max(going) < least and len(ended) >= FEWEST_ALIKE
    return _Edge(sign * between[0] if len(between) == 1 else None, ended[least], is_clean)


def _reach(fact: Ended, figure: Tested, sign: int, rules: Ruleset) -> int:
    """Return how far towards the limit the figure goes, for the side that it takes furthest."""
    after, before = (
        [sign * score for score in standing_at(rules, past).scores]
        for past in (fact.past, fact.past.before or fact.past)
    )
    others = (max(after[:side] + after[side + 1 :]) for side in range(rules.sides))
    return max(map(figure, after, before, others))
