"""A fault's condition in words, with the cases that bear it out and the nearest case that is right."""

from collections.abc import Sequence
from functools import partial, reduce
from operator import or_

from spades_conformance.common.words import counted
from spades_conformance.diagnosis.circumstances import Claim, claims_in, of_mismatch
from spades_conformance.diagnosis.conditions import Condition, members, shared_by
from spades_conformance.diagnosis.faults import Fault
from spades_conformance.facts.base import Fact
from spades_conformance.referee.history import Violation
from spades_ref import Ruleset


def condition_of(fault: Fault) -> str:
    """Return when the fault shows, and how many cases say so."""
    ways, inside, wrong, others, stray = [], 0, 0, 0, 0
    for table in dict.fromkeys(part.table for part in fault.parts):
        parts = [part for part in fault.parts if part.table is table]
        held = reduce(or_, (part.held for part in parts), 0)
        ways += [_sentence(part.condition) for part in parts if part.condition is not None]
        inside += held.bit_count()
        wrong += (held & table.wrong).bit_count()
        loose = sum(part.wrong.bit_count() for part in parts if part.condition is None)
        others, stray = others + (table.right & ~held).bit_count() + loose, stray + loose
    if not ways:
        return f"Wrong in {stray:,} of {counted(others, 'case')}. No one condition sets those apart."
    if not others:
        return f"Wrong in {wrong:,} of {counted(inside, 'case')} where the clause applies."
    counts = f"{wrong:,} of {counted(inside, 'such case')}; {stray:,} of {counted(others, 'other')}"
    return f"Wrong {'mostly' if stray else 'only'} when {'; or when '.join(dict.fromkeys(ways))} ({counts})."


def circumstances_of(violations: Sequence[Violation], rules: Ruleset) -> str:
    """Return what some violations have in common, where there is nothing right to compare them with."""
    shared = shared_by([of_mismatch(violation, rules) for violation in violations])
    cases = counted(len(violations), "case")
    return f"Seen in {cases}, each time when {_sentence(shared)}." if shared else f"Seen in {cases}."


def nearest_right(fault: Fault, example: Fact, rules: Ruleset) -> str:
    """Return the case that the engine gets right and that differs least from the example, in words."""
    tables = {part.table.claims[0].kind: part.table for part in fault.parts}
    for claim in claims_in(example, rules):
        if claim.is_wrong and (table := tables.get(claim.kind)):
            right = (table.claims[place] for place in members(table.right))
            whole = [other for other in right if not other.fact.distance(rules)]
            if whole:
                account = min(whole, key=partial(_gap, claim)).fact.describe(rules)
                return f"{account.situation} Got {account.got}."
    return ""


def _gap(one: Claim, other: Claim) -> tuple[int, int]:
    seen = other.circumstances
    return sum(seen.get(name) != value for name, value in one.circumstances.items()), other.fact.size()


def _sentence(condition: Condition) -> str:
    return " and ".join(map(str, condition)) or "the clause applies"
