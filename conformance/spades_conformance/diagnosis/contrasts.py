"""Measuring a rule of scoring by the difference between two hands, where a fault spoils both.

Under the engine's true value, the two scores of a pair are out by just as much.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from operator import ne, sub
from random import Random
from statistics import multimode

from spades_conformance.diagnosis.candidates import Changes, is_a_multiple, is_odd, listed_values
from spades_conformance.diagnosis.conditions import OUTWEIGHS
from spades_conformance.diagnosis.evidence import Evidence, spread
from spades_conformance.diagnosis.probes import Probes
from spades_conformance.diagnosis.search import MOST_JUDGED
from spades_conformance.diagnosis.slips import NEARLY_ALL
from spades_conformance.facts.scores import SideScored
from spades_conformance.generate.pairs import Pair, by_a_nils_tricks, by_carried_bags, by_overtricks
from spades_ref import Ruleset
from spades_ref.rulesets.options import OPTIONS

_FEWEST_PAIRS = 6
Scores = tuple[SideScored, SideScored]
# The options that are measured, each with the clause of the scores that show it, and the pairs that may.
_CONTRASTS: Sequence[tuple[str, str, Callable[[Ruleset, Random], Iterator[Pair]]]] = (
    ("nil.failed_tricks", "nil-failed", by_a_nils_tricks),
    ("bags.after_penalty", "bag-penalty", by_carried_bags),
    ("bags.penalty", "bag-penalty", by_carried_bags),
    ("bags.penalty", "bag-penalty", by_overtricks),
)


def contrasted(base: Ruleset, rules: Ruleset, probes: Probes) -> Changes:
    """Return the values that pairs of hands bear out, of the options whose scores are often wrong."""
    found: Changes = {}
    for name, clause, make in _CONTRASTS if "set_scores" in probes.engine.can else ():
        reading = rules.varied(found)
        if name not in found and not reading.is_idle(name) and _is_often_wrong(clause, reading, probes.known):
            scored = (_scored(pair, reading, probes) for pair in make(reading, Random(0)))
            found |= _borne_out(name, [*filter(None, scored)], reading, base, probes.known)
    return found


def _borne_out(name: str, pairs: Sequence[Scores], rules: Ruleset, base: Ruleset, known: Evidence) -> Changes:
    """Return the option's value that closes the gaps, if one does."""
    plain = rules.varied({name: base[name]})
    if _closes_the_gaps(plain, rules, pairs):
        return {name: base[name]}
    # One variant does not give way to another, since an engine that heeds neither hand leaves a pair level.
    is_named = rules[name] != base[name] and OPTIONS[name].unit != "points"
    values = [rules[name]] if is_named else _values(name, plain, pairs)
    for value in (each for each in values if not is_odd(name, each, base)):
        other = plain.varied({name: value})
        # A fault may leave each pair level too, but it then has scores that the value would spoil.
        if _closes_the_gaps(other, plain, pairs) and not _mostly_spoils(other, plain, known):
            return {name: value}
    return {}


def _mostly_spoils(rules: Ruleset, other: Ruleset, known: Evidence) -> bool:
    """Return whether the rules fit far more facts worse than better. Beside a fault, many move by chance."""
    is_better = Counter(gain > 0 for _, gain in known.gains(rules, other))
    return is_better[False] > OUTWEIGHS * is_better[True]


def _is_often_wrong(clause: str, rules: Ruleset, known: Evidence) -> bool:
    """Return whether many of the scores that have a line under the clause are wrong."""
    scores = [fact for fact in spread(known["scores"], 5 * MOST_JUDGED) if isinstance(fact, SideScored)]
    alike = [fact for fact in scores if any(line.clause == clause for line in fact.right(rules).lines)]
    return OUTWEIGHS * sum(fact.distance(rules) > 0 for fact in alike) > len(alike)


def _scored(pair: Pair, rules: Ruleset, probes: Probes) -> Scores | None:
    """Return the side's score in each hand of the pair, if the engine gave both."""
    told = [fact for story in pair[1:] for fact in probes.tell(rules, "scores", [story])[-rules.sides :]]
    own = [fact for fact in told if isinstance(fact, SideScored) and fact.side == pair.side]
    return (own[0], own[1]) if len(own) == 2 else None


def _values(name: str, plain: Ruleset, pairs: Sequence[Scores]) -> list[object]:
    """Return the option's other values; or, for points, those that most pairs solve for."""
    if OPTIONS[name].unit != "points":
        return [each for each in listed_values(OPTIONS[name], plain) if each != plain[name]]
    more = plain.varied({name: plain[name] + 1})
    gaps = ((_gap(pair, plain)[0], _gap(pair, more)[0]) for pair in pairs)
    solved = multimode(plain[name] + gap // (gap - then) for gap, then in gaps if gap != then)
    return [each for each in solved if OPTIONS[name].allows(each) and not is_a_multiple(name, each, plain)]


def _closes_the_gaps(rules: Ruleset, other: Ruleset, pairs: Sequence[Scores]) -> bool:
    """Return whether the rules leave next to no gap in the totals or bags that the other has otherwise."""
    new, old = (zip(*(_gap(pair, each) for pair in pairs)) for each in (rules, other))
    changed = [gaps for gaps, before in zip(new, old) if sum(map(ne, gaps, before)) >= _FEWEST_PAIRS]
    return bool(changed) and all(gaps.count(0) >= NEARLY_ALL * len(pairs) for gaps in changed)


def _gap(pair: Scores, rules: Ruleset) -> tuple[int, ...]:
    """Return how much further out the first score is than the second, in its total and in its bags."""
    return tuple(map(sub, pair[0].errors(rules), pair[1].errors(rules)))
