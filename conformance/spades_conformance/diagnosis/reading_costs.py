"""What it costs to state a reading of the scoring: its house rules, its faults, and the scores left over."""

from math import log

from spades_conformance.diagnosis.evidence import Evidence
from spades_conformance.diagnosis.faults import find_faults
from spades_conformance.diagnosis.figures import Working
from spades_conformance.diagnosis.parts import own_claims
from spades_conformance.diagnosis.score_faults import scores_of
from spades_conformance.diagnosis.slips import FEWEST_ALIKE
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS

# These weights, and those of `rivals.py`, were fitted on the tuned part of the catalogue of faults.
_FAULT = 5
_SLIP = 2  # times its cost in `slips.py`
_UNEXPLAINED = 4  # times the log of the scores that no slip gives


def scoring_changes(rules: Ruleset, base: Ruleset) -> list[str]:
    """Return the options of scoring in which the rules differ from the base."""
    return [name for name in rules.differences(base) if clauses()[OPTIONS[name].clause].area == "scoring"]


def count_variants(rules: Ruleset, base: Ruleset) -> int:
    """Return how many house rules do more than put one round number in the place of another."""
    changes = ((base[name], rules[name]) for name in scoring_changes(rules, base))
    # Points for an overtrick may be any number, so one of those fits a fault far more often.
    return sum(not type(old) is type(new) is int or (old == 1 and new > 0) for old, new in changes)


def cost_of_faults(rules: Ruleset, known: Evidence) -> float:
    """Return the cost of the faults in the scores, their slips, and the scores that those do not give."""
    faults = find_faults(rules, known, ["scores"])
    slips = _SLIP * sum(fault.slip.cost(rules) for fault in faults if fault.slip)
    unexplained = unexplained_under(rules, known)
    return _FAULT * len(faults) + slips + _UNEXPLAINED * log(FEWEST_ALIKE + unexplained)


def unexplained_under(rules: Ruleset, known: Evidence) -> int:
    """Return how many scores their fault's slip does not give. Where two faults meet, neither would."""
    return known.remembered(rules, "scores", _count_unexplained)


def _count_unexplained(rules: Ruleset, known: Evidence, area: str) -> int:
    faults = find_faults(rules, known, [area])
    own = own_claims([part for fault in faults for part in fault.parts])
    return sum(
        not (fault.slip and fault.slip.gives(Working(fact, rules)))
        for fault in faults
        for part in fault.parts
        for fact in scores_of(own[part])
    )
