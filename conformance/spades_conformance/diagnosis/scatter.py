"""How various the errors in an engine's scores are, under one reading of its rules against another.

A true value takes one term out of every error that it bears on, whatever the faults beside it. A false one
cancels a fault in a few cases, and adds a term to the rest.
"""

from collections import Counter
from collections.abc import Hashable, Iterable
from math import log

from spades_conformance.diagnosis.evidence import Evidence
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset


def scatter_removed(before: Ruleset, after: Ruleset, known: Evidence) -> float:
    """Return how much less entropy, in nats, the errors in all the scores have under the second rules."""
    errors = zip(*(known.remembered(rules, "scores", _errors) for rules in (before, after)))
    pairs = [pair for pair in errors if None not in pair]
    return _entropy(old for old, _ in pairs) - _entropy(new for _, new in pairs)


def _errors(rules: Ruleset, known: Evidence, area: str) -> list[tuple[int, int] | None]:
    """Return the errors in each score's total and bags; None for a score that could not arise."""
    return [
        (fact.errors(rules) if distance else (0, 0))
        if isinstance(fact, SideScored) and fact.could_arise(rules)
        else None
        for fact, distance in zip(known[area], known.distances(rules, area))
    ]


def _entropy(values: Iterable[Hashable]) -> float:
    counts = sorted(Counter(values).values())
    total = sum(counts)
    return -sum(count * log(count / total) for count in counts)
