"""Other readings of the scoring rules, for when the one that was fitted leaves several faults.

Fitting goes by how many facts a value mends. Beside a fault, the true value may mend fewer than a false one,
or none until a second is changed too. What gives it away is that fewer faults are left.
"""

from collections.abc import Iterator, Sequence
from heapq import nsmallest
from itertools import starmap
from math import prod

from spades_conformance.diagnosis.candidates import Changes, is_usual, pairs, singles
from spades_conformance.diagnosis.conditions import BY_CHANCE, OUTWEIGHS
from spades_conformance.diagnosis.evidence import Evidence, cost, options_read, spread
from spades_conformance.diagnosis.faults import find_faults
from spades_conformance.diagnosis.parts import MOST_PARTS
from spades_conformance.diagnosis.proposal import Proposal
from spades_conformance.diagnosis.scatter import scatter_removed
from spades_conformance.diagnosis.search import MOST_JUDGED
from spades_conformance.diagnosis.verdict import holds
from spades_conformance.facts.base import Fact
from spades_ref import Ruleset
from spades_ref.ruleset_files.clashes import clashes
from spades_ref.rulesets.options import OPTIONS

_TARGETS = 6  # facts of a fault that a change is worked out from
_KEPT = 2  # changes for each fault


def with_fewest_faults(base: Ruleset, rules: Ruleset, known: Evidence) -> Ruleset:
    """Return the rules, or a rival reading of the scoring that leaves fewer faults to be explained."""
    while (now := _left(rules, known))[0] > 1:
        rivals = (each for each in _rivals(base, rules, known) if _may_stand(each, base, rules, known))
        best = min(rivals, key=lambda each: (_left(each, known), len(each.differences(base))), default=rules)
        parts, facts = _left(best, known)
        # One sweeping fault is no simpler than two small ones.
        if parts >= now[0] or parts * facts >= prod(now):
            break
        rules = best
    return rules


def _left(rules: Ruleset, known: Evidence) -> tuple[int, int]:
    """Return how many parts and facts the faults have. A large part with no condition counts as many."""
    faults = find_faults(rules, known, ["scores"])
    parts = [part for fault in faults for part in fault.parts]
    is_loose = any(part.condition is None and part.wrong.bit_count() > BY_CHANCE for part in parts)
    return len(parts) + MOST_PARTS * is_loose, sum(len(fault.facts) for fault in faults)


def _may_stand(rival: Ruleset, base: Ruleset, rules: Ruleset, known: Evidence) -> bool:
    """Return whether the rival's new values are borne out, and it gives up no number but for a better one."""
    changes = rival.differences(rules)
    added = [name for name in changes if rival[name] != base[name]]
    replaced = {OPTIONS[name].clause for name in added}
    if any(type(rules[name]) is int and OPTIONS[name].clause not in replaced for name in changes):
        return False
    if scatter_removed(rules, rival, known) < 0:
        return False
    if sum(gain for fact, gain in known.gains(rival, rules) if fact.area not in ("scores", "endings")) < 0:
        return False  # another area, such as the bids, bears out what it gives up
    if not added:
        return True
    proposal = Proposal(added, rival, base, known)
    is_borne_out = len(proposal.mended["scores"]) > BY_CHANCE // 2 and proposal.outweighs(OUTWEIGHS)
    return is_borne_out and not proposal.is_new and not proposal.odd_values() and holds(proposal, True)


def _rivals(base: Ruleset, rules: Ruleset, known: Evidence) -> Iterator[Ruleset]:
    """Yield the rules without each of their own values, and the changes that best mend each fault."""
    own = [name for name in known.options_read(rules, "scores") if rules[name] != base[name]]
    for start in (rules, *(rules.varied({name: base[name]}) for name in own)):
        yield start
        parts = [part for fault in find_faults(start, known, ["scores"]) for part in fault.parts]
        right = spread(known.right(start, "scores"), MOST_JUDGED // 4)
        for part in parts:
            wrong = spread([claim.fact for claim in part.apart_from(parts).claims], MOST_JUDGED // 4)
            changed = map(start.varied, _changes(start, spread(wrong, _TARGETS)))
            costs = {each: cost(each, [*wrong, *right]) for each in changed if not clashes(each)}
            yield from nsmallest(_KEPT, costs, key=costs.__getitem__)


def _changes(rules: Ruleset, wrong: Sequence[Fact]) -> Iterator[Changes]:
    """Yield the usual values, of rules that the table has already, that bring most of these facts nearer."""
    names = [name for name in options_read(rules, wrong) if rules[name] is not None]
    tried = [*singles(rules, wrong, names), *pairs(rules, wrong[:2], names)]
    for changes in {repr(each): each for each in tried}.values():
        is_switched_off = any(not value and type(value) is not bool for value in changes.values())
        if all(starmap(is_usual, changes.items())) and not is_switched_off:
            other = rules.varied(changes)
            if 3 * sum(fact.distance(other) < fact.distance(rules) for fact in wrong) >= len(wrong):
                yield changes
