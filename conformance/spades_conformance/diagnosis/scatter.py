"""How various the errors in an engine's scores are, under one reading of its rules against another.

A true value takes one term out of every error that it bears on, whatever the faults beside it. A false one
cancels a fault in a few cases, and adds a term to the rest.
"""

from collections import Counter

from spades_conformance.diagnosis.conditions import entropy
from spades_conformance.diagnosis.evidence import Evidence
from spades_conformance.diagnosis.figures import Errors
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset


def scatter_removed(before: Ruleset, after: Ruleset, known: Evidence, with_bags: bool = True) -> float:
    """Return how much less entropy, in nats, the errors in all the scores have under the second rules."""
    pairs = _paired_errors(before, after, known)
    old, new = (Counter(pair[place][: 1 + with_bags] for pair in pairs) for place in range(2))
    return entropy(old.values()) - entropy(new.values())


def is_one_of_many(points: int, before: Ruleset, after: Ruleset, known: Evidence) -> bool:
    """Return whether two other numbers would each put right half as many totals as these points, or more.

    A total that has the points a wrong number of times speaks for no other number. Nor does one whose
    error is as common where the number has no part.
    """
    pairs = _paired_errors(before, after, known)
    left = Counter(new[0] for old, new in pairs if old[0] != new[0])
    elsewhere = Counter(new[0] for old, new in pairs if old[0] == new[0])
    rivals = (count for error, count in left.items() if error % points and elsewhere[error] < count)
    return sum(2 * count >= left[0] for count in rivals) > 1


def _paired_errors(before: Ruleset, after: Ruleset, known: Evidence) -> list[tuple[Errors, Errors]]:
    errors = zip(*(known.remembered(rules, "scores", _errors) for rules in (before, after)))
    return [(old, new) for old, new in errors if old and new]


def _errors(rules: Ruleset, known: Evidence, area: str) -> list[Errors | None]:
    """Return the errors in each score's total and bags; None for a score that could not arise."""
    return [
        (fact.errors(rules) if distance else (0, 0))
        if isinstance(fact, SideScored) and fact.could_arise(rules)
        else None
        for fact, distance in zip(known[area], known.distances(rules, area))
    ]
