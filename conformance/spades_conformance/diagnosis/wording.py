"""A fault's condition in words, with the cases that bear it out and the nearest case that is right."""

from collections.abc import Sequence
from functools import partial, reduce
from operator import or_

from spades_conformance.common.words import counted
from spades_conformance.diagnosis.circumstances import Claim, claims_in, of_mismatch
from spades_conformance.diagnosis.conditions import Condition, members, shared_by
from spades_conformance.diagnosis.faults import Fault
from spades_conformance.diagnosis.parts import Part
from spades_conformance.facts.base import Fact
from spades_conformance.referee.history import Violation
from spades_ref import Ruleset

_MOST_WAYS = 3  # a reader can hold in mind
_GRANTED = {
    "allowed": "{} forbids the move",
    "denied": "the move is legal",
    "over": "the game should end",
    "not over": "the game should go on",
    "winner": "the game ends",
}


def condition_of(fault: Fault) -> str:
    """Return when the fault shows, and how many cases say so."""
    tables = [*dict.fromkeys(part.table for part in fault.parts)]
    ranked = sorted(fault.parts, key=lambda part: -part.wrong.bit_count())
    told = [part for part in ranked if part.condition is not None][:_MOST_WAYS]
    inside = wrong = others = stray = 0
    for table in tables:
        own = reduce(or_, (part.wrong for part in fault.parts if part.table is table))
        held = reduce(or_, (part.held for part in told if part.table is table), 0)
        inside, wrong = inside + held.bit_count(), wrong + (held & table.wrong).bit_count()
        others, stray = others + ((own | table.right) & ~held).bit_count(), stray + (own & ~held).bit_count()
    if not told:
        doubt = "No one condition sets those apart, so the clause is only the likeliest."
        return f"Wrong in {stray:,} of {counted(others, 'case')}. {doubt}"
    if not others:
        shared = shared_by([claim.circumstances for part in told for claim in part.claims])
        when = f"when {_sentence(shared[:_MOST_WAYS])}" if shared else "where the clause applies"
        return f"Wrong in {wrong:,} of {counted(inside, 'case')} {when}."
    ways = "; or when ".join(dict.fromkeys(map(_way, told)))
    counts = f"{wrong:,} of {counted(inside, 'such case')}; {stray:,} of {counted(others, 'other')}"
    return f"Wrong {'mostly ' if wrong > stray > 0 else '' if stray else 'only '}when {ways} ({counts})."


def _way(part: Part) -> str:
    """Return a part's condition, after what its kind of claim takes for granted."""
    _, *kind = part.table.claims[0].kind
    order = [*part.claims[0].circumstances].index  # the search finds tests in any order
    tests = sorted(
        part.condition or (), key=lambda test: (order(test.circumstance), test.bound != " or more")
    )
    granted = [_GRANTED[kind[0]].format(kind[-1])] if kind and kind[0] in _GRANTED else []
    return " and ".join([*granted, *map(str, tests)]) or "the clause applies"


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
    return " and ".join(map(str, condition))
