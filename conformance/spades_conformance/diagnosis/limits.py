"""The target or the floor of an engine that tests it wrongly, so that no value fits its endings.

Such an engine tests some other figure than the total, or tests the total only in some cases. Either way,
its games begin to end where that figure reaches the limit.
"""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from spades_conformance.diagnosis.candidates import LIMIT_SIGNS, LIMIT_STEP, limit_meant
from spades_conformance.diagnosis.claims import TOO_LATE, TOO_SOON
from spades_conformance.diagnosis.evidence import Evidence
from spades_conformance.diagnosis.faults import Fault, find_faults
from spades_conformance.diagnosis.fitting import fit
from spades_conformance.diagnosis.parts import shared_suspects
from spades_conformance.diagnosis.probing import Prober
from spades_conformance.diagnosis.slips import FEWEST_ALIKE
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.past import standing_at
from spades_conformance.generate.variations import shifted_game
from spades_ref import Ruleset
from spades_ref.rules import ending
from spades_ref.rulesets.options import OPTIONS

_STEPS = 10  # that are tried short of the game that ended soonest
_TOTAL, _GAP = "the total", "the gap between the sides"
# Each is worked out from a side's total, its total before the hand, and the best of the other totals.
_FIGURES: dict[str, Callable[[int, int, int], int]] = {
    "the total before the hand": lambda total, before, other: before,
    "the score for the hand": lambda total, before, other: total - before,
    "the total with the hand added again": lambda total, before, other: 2 * total - before,
    _GAP: lambda total, before, other: total - other,
    "the two totals added together": lambda total, before, other: total + other,
    "the total that is further from it": lambda total, before, other: min(total, other),
    _TOTAL: lambda total, before, other: total,
}


class _Edge(NamedTuple):
    """Where games begin to end, by one figure."""

    limits: list[int]  # the round numbers that it could be at
    soonest: Ended
    is_clean: bool  # many games end past it, and none goes on


def with_true_limits(rules: Ruleset, prober: Prober) -> Ruleset:
    """Return the rules with each limit that a fault hides, if fresh cases bear its value out."""
    known, roomy = prober.known, rules.varied(dict.fromkeys(LIMIT_SIGNS))
    unclear = [name for name in LIMIT_SIGNS if not figure_tested(OPTIONS[name].clause, rules, known)]
    for name, figure in product(unclear, _FIGURES):
        if (name, figure) == ("end.floor", _GAP):
            continue  # a game that ends on a great lead has a rule of its own, and no floor
        if edge := _telling_edge(name, figure, rules, known):
            step = -LIMIT_SIGNS[name] * LIMIT_STEP
            stories = shifted_game(roomy, edge.soonest.past, range(step, step * _STEPS, step))
            prober.probes.tell(roomy, "endings", stories)
            edge = _telling_edge(name, figure, rules, known)
        if edge and len(edge.limits) == 1:
            prober.sweep(other := rules.varied({name: edge.limits[0]}), "endings")
            again = _telling_edge(name, figure, rules, known)
            rules = other if again and again.limits == edge.limits else rules
    return rules


def with_odd_limits_refitted(rules: Ruleset, known: Evidence) -> Ruleset:
    """Return the rules with a limit such as 259 fitted again, since it was only the least seen so far."""
    odd = [name for name in LIMIT_SIGNS if (rules[name] or 0) % LIMIT_STEP]
    refitted = fit(rules, known, ["endings"]) if odd else rules
    return rules.varied({name: refitted[name] for name in odd if refitted[name]})


def with_wrong_figures_joined(faults: Sequence[Fault], rules: Ruleset, known: Evidence) -> list[Fault]:
    """Return the faults. A limit that is tested on the wrong figure is one, though it errs both ways."""
    for clause in (OPTIONS[name].clause for name in LIMIT_SIGNS):
        soon = [each for each in faults if each.kind == TOO_SOON and each.clause != "tie"]
        late = [each for each in faults if (each.kind, each.clause) == (TOO_LATE, clause)]
        if soon and late and figure_tested(clause, rules, known):
            whole = Fault(clause, tuple(part for each in soon + late for part in each.parts))
            faults = [*(each for each in faults if each not in soon + late), whole]
    return [*faults]


def figure_tested(clause: str, rules: Ruleset, known: Evidence) -> str:
    """Return the wrong figure that the engine tests against this clause's limit, if that is clear."""
    name = f"end.{clause}"
    edges = {each: _edge(name, each, rules, known) for each in _FIGURES if name in LIMIT_SIGNS}
    fitting = [each for each, edge in edges.items() if edge and edge.is_clean and rules[name] in edge.limits]
    return fitting[0] if len(fitting) == 1 and fitting != [_TOTAL] else ""


def _telling_edge(name: str, figure: str, rules: Ruleset, known: Evidence) -> _Edge | None:
    """Return the figure's edge, if it is not at the limit of these rules and tells more than that does."""
    edge = _edge(name, figure, rules, known)
    if not edge or rules[name] in edge.limits:
        return None
    if edge.is_clean:
        return edge
    measured = {each for each in known.limits.get(name, ()) if each and not each % LIMIT_STEP} - {rules[name]}
    if figure != _TOTAL or len(edge.limits) != 1 or not measured.issubset(edge.limits):
        return None  # an engine with two limits may have meant either
    now, then = (
        [part for fault in find_faults(each, known, ["endings"]) for part in fault.parts]
        for each in (rules, rules.varied({name: edge.limits[0]}))
    )
    # If no game goes on past the limit of these rules, the engine has it, and a nearer one is a fault.
    passed = {each for part in now if part.table.kind == TOO_LATE for each in shared_suspects(part.claims)}
    return edge if len(then) < len(now) and OPTIONS[name].clause in passed else None


def _edge(name: str, figure: str, rules: Ruleset, known: Evidence) -> _Edge | None:
    """Return the edge among the games that nothing else ends, unless there is nothing to explain by it."""
    if not rules[name] or not known.wrong(rules, "endings") or "endings" in known.misreadings:
        return None
    sign, open_games = LIMIT_SIGNS[name], known.remembered(rules.varied({name: None}), "endings", _left_open)
    reaches = {fact: _reach(fact, figure, sign, rules) for fact in open_games}
    ended = {reach: fact for fact, reach in reaches.items() if fact.over}
    going = {0, *(reach for fact, reach in reaches.items() if not fact.over)}
    if (least := min(ended, default=0)) <= 0:
        return None
    short = max(reach for reach in going if reach < least)
    limits = [sign * each for each in range(short + 1, least + 1) if each % LIMIT_STEP == 0]
    if least == short + 1 and (meant := limit_meant(sign * least)):
        limits = [meant]
    return _Edge(limits, ended[least], short == max(going) and len(ended) >= FEWEST_ALIKE)


def _left_open(without: Ruleset, known: Evidence, area: str) -> list[Ended]:
    """Return the endings that neither a tie nor anything in the rules without the limit bears on."""
    ends = ((fact, standing_at(without, fact.past)) for fact in known[area] if isinstance(fact, Ended))
    return [fact for fact, at in ends if len({*at.scores}) > 1 and not ending.outcome(without, at).clauses]


def _reach(fact: Ended, figure: str, sign: int, rules: Ruleset) -> int:
    """Return how far towards the limit the figure goes, for the side that it takes furthest."""
    after, before = (
        [sign * score for score in standing_at(rules, past).scores]
        for past in (fact.past, fact.past.before or fact.past)
    )
    others = (max(after[:side] + after[side + 1 :]) for side in range(rules.sides))
    return max(map(_FIGURES[figure], after, before, others))
