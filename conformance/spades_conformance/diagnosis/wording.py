"""A fault's condition in words, with the cases that bear it out and the nearest case that is right."""

from collections.abc import Sequence
from functools import partial, reduce
from itertools import groupby, starmap
from math import comb
from operator import or_
from typing import NamedTuple

from spades_conformance.common.words import counted
from spades_conformance.diagnosis.circumstances import Circumstances, of_mismatch, of_offer
from spades_conformance.diagnosis.claims import Claim, claims_in
from spades_conformance.diagnosis.conditions import OUTWEIGHS, Condition, Test, members, shared_by
from spades_conformance.diagnosis.faults import Fault
from spades_conformance.diagnosis.figures import HAND, Working
from spades_conformance.diagnosis.inspection_circumstances import stage_of
from spades_conformance.diagnosis.parts import Part, bounding_part, wrong_by_table
from spades_conformance.diagnosis.slips import FEWEST_ALIKE, NEARLY_ALL, Slip
from spades_conformance.facts.base import Fact
from spades_conformance.facts.inspections import Inspection
from spades_conformance.facts.scores import SideScored
from spades_conformance.facts.turns import Breaking
from spades_conformance.referee.history import Violation
from spades_ref import Ruleset

_MOST_WAYS = 3  # a reader can hold in mind
_FEWEST_TOLD = FEWEST_ALIKE // 2  # wrong cases, below which the lack of a condition says nothing
_GRANTED = {
    "allowed": "{} forbids the move",
    "denied": "{} allows the move",
    "over": "the game should end",
    "not over": "the game should go on",
    "winner": "the game ends",
}
_DENIED = {
    "a ": "no ",
    "an ": "no ",
    "another ": "no other ",
    "both partners bid ": "at most one partner bids ",
    "each ": "not every ",
    "every ": "not every ",
}
_BROKEN = {"True": "the trick should leave spades broken", "False": "the trick should leave spades unbroken"}


def condition_of(fault: Fault, rules: Ruleset) -> str:
    """Return when the fault shows and how many cases say so; and what the engine does, if that is clear."""
    return _when(fault, rules) + _how(fault, rules)


def _how(fault: Fault, rules: Ruleset) -> str:
    scores = [Working(fact, rules) for fact in fault.facts if isinstance(fact, SideScored)]
    given = sum(map(fault.slip.gives, scores)) if fault.slip else 0
    if not fault.slip or given < max(NEARLY_ALL * len(scores), FEWEST_ALIKE):
        return ""
    which = "Each wrong answer" if given == len(scores) else f"{given:,} of the wrong answers"
    is_a_bonus = fault.clause == "boston" and fault.slip.fits_any_line  # which has no figure of its own
    slip = fault.slip._replace(figure=HAND) if is_a_bonus else fault.slip
    return f" {which} would follow if {_slip_in_words(slip)}."


def _slip_in_words(slip: Slip) -> str:
    figure, times, plus, of = slip
    if figure.unit == "flag" and times:
        return f"{figure.name.replace('{not}', '')} where it should not be, and not where it should"
    if figure.unit == "flag":
        return figure.name.replace("{not}", "" if plus else " not")
    amount = f"{abs(plus)} times {of}".removeprefix("1 times ") if of else str(abs(plus))
    if not times:
        return f"{figure.name} were {'minus ' * (plus < 0)}{amount}"
    if plus:
        return f"{figure.name} were too {'high' if plus > 0 else 'low'} by {amount}"
    return f"{figure.name} " + ("had the wrong sign" if times == -1 else f"were multiplied by {times}")


class _Counts(NamedTuple):
    """How some conditions fit a fault."""

    wrong: int  # of the cases that they hold of
    inside: int
    stray: int  # the fault's cases among the others
    others: int

    @classmethod
    def of(cls, told: Sequence[Part], fault: Fault) -> "_Counts":
        rows = []
        for table, own in wrong_by_table(fault.parts).items():
            held = reduce(or_, (part.held for part in told if part.table is table), 0)
            rows.append((held & table.wrong, held, own & ~held, (own | table.right) & ~held))
        return cls(*(sum(each.bit_count() for each in column) for column in zip(*rows)))


def _when(fault: Fault, rules: Ruleset) -> str:
    ranked = sorted(fault.parts, key=lambda part: -part.wrong.bit_count())
    # A condition for a small share of the cases was fitted by chance, if it is long or they are very few.
    share = (1 - NEARLY_ALL) * len(fault.claims)
    real = [p for p in ranked if p.wrong.bit_count() >= (share if p.is_ragged else min(share, FEWEST_ALIKE))]
    # The clause and the example go by the first part, so the reader must be told of it.
    real += [part for part in fault.parts[:1] if part not in real and not part.is_ragged]
    told = [part for part in real if part.condition is not None][:_MOST_WAYS]
    counts = _Counts.of(told, fault)
    if counts.wrong < NEARLY_ALL * (counts.wrong + counts.stray):
        # Conditions that leave much out were fitted by chance. Where it can go wrong at all says more.
        bounds = [*filter(None, starmap(bounding_part, wrong_by_table(fault.parts).items()))]
        if (looser := _Counts.of(bounds, fault)).stray * OUTWEIGHS < counts.stray:
            told, counts = bounds, looser
    wrong, inside, stray, others = counts
    # Of so many circumstances, one would set a very few cases apart by chance.
    is_by_chance = wrong and others and comb(inside + others, wrong) < len(ranked[0].claims[0].circumstances)
    if stray >= wrong or is_by_chance:
        _, _, stray, others = _Counts.of((), fault)
        is_sure = all(claim.suspects == (fault.clause,) for claim in fault.claims)
        doubt = "" if is_sure else ", so the clause is only the likeliest"
        when = "".join(f" when {each}" for each in _stage(ranked[0]) if not ranked[1:])
        cases, is_few = counted(others, "case"), stray < _FEWEST_TOLD or is_by_chance
        why = "That is too few to show when" if is_few else "No one condition sets those apart"
        return f"Wrong in {stray:,} of {cases}{when}. {why}{doubt}."
    if not others:
        words = _stage(told[0]) or _shared_by_all(told, rules)
        when = f"when {' and '.join(words)}" if words else "where the clause applies"
        return f"Wrong in {wrong:,} of {counted(inside, 'distinct case')} {when}."
    ways = "; or when ".join(dict.fromkeys(map(_way, told)))
    ways += "".join(f", leaving aside the cases where {_sentence(each)}" for each in told[0].others)
    ways += ", though not always" * (wrong < NEARLY_ALL * inside)
    figures = f"{wrong:,} of {counted(inside, 'such case')}; {stray:,} of {counted(others, 'other')}"
    is_thin = wrong < FEWEST_ALIKE and any(
        type(test.value) is int for part in told for test in part.plain_tests
    )
    doubt = " So few cases may share a number by chance." * is_thin
    return f"Wrong {'mostly' if stray else 'only'} when {ways} ({figures}).{doubt}"


def _shared_by_all(parts: Sequence[Part], rules: Ruleset) -> list[str]:
    """Return what the parts' claims share. With no right case, what did not happen is mostly an accident."""
    seen = [claim.circumstances for part in parts for claim in part.claims]
    telling = (
        test
        for test in _worth_saying(seen, rules)
        if test.value or test.circumstance[1] or test.circumstance in of_offer(1, rules)
    )
    granted = _granted(parts[0]) if parts[0].table.kind[0] == "plays" else []
    return [*granted, *map(_in_words, telling)][:_MOST_WAYS]


def _worth_saying(seen: Sequence[Circumstances], rules: Ruleset) -> Condition:
    """Return what some cases share, less what is so of any ordinary bid."""
    ordinary = of_offer(1, rules)
    return tuple(test for test in shared_by(seen) if not test.holds(ordinary))


def _way(part: Part) -> str:
    """Return a part's condition, after what its kind of claim takes for granted."""
    order = [*part.claims[0].circumstances].index  # the search finds tests in any order
    tests = sorted(
        dict.fromkeys(part.condition or ()),
        key=lambda test: (order(test.circumstance), test.bound != " or more"),
    )
    by_circumstance = (_together([*each]) for _, each in groupby(tests, lambda test: test.circumstance))
    return " and ".join([*_granted(part), *by_circumstance]) or "the clause applies"


def _granted(part: Part) -> list[str]:
    _, *kind = part.table.kind
    if isinstance(part.table.claims[0].fact, Breaking) and kind[-1] in _BROKEN:
        return [_BROKEN[kind[-1]]]
    return [_GRANTED[kind[0]].format(kind[-1])] if kind and kind[0] in _GRANTED else _stage(part)


def _stage(part: Part) -> list[str]:
    """Return the stage that all the inspections of its table are of, if there is one."""
    stages = {stage_of(each.fact) for each in part.table.claims if isinstance(each.fact, Inspection)}
    return [*filter(None, stages)] if len(stages) == 1 else []


def _together(tests: Sequence[Test]) -> str:
    """Return the tests of one circumstance in words, with two bounds as a range."""
    if [test.bound for test in tests] == [" or more", " or less"]:
        return tests[0].circumstance[0].format(f"from {tests[0].value} to {tests[1].value}")
    return _sentence(tuple(tests))


def shared_circumstances(violations: Sequence[Violation], rules: Ruleset) -> str:
    """Return what some violations have in common, which have no right cases to be compared with."""
    seen = [of_mismatch(violation, rules) for violation in violations]
    shared = _worth_saying(seen, rules) if len(seen) > 1 else ()
    cases = counted(len(violations), "case")
    return f"Seen in {cases}, each time when {_sentence(shared)}." if shared else f"Seen in {cases}."


def nearest_right(fault: Fault, example: Fact, rules: Ruleset) -> str:
    """Return the case that the engine gets right and that differs least from the example, in words."""
    tables = {part.table.kind: part.table for part in fault.parts}
    situation = example.describe(rules).situation
    for claim in claims_in(example, rules):
        if claim.is_wrong and (table := tables.get(claim.kind)):
            right = (table.claims[place] for place in members(table.right))
            whole = [other for other in right if not other.fact.distance(rules)]
            for other in sorted(whole, key=partial(_gap, claim)):
                account = other.fact.describe(rules)
                if account.situation != situation:
                    return f"{account.situation} Got {account.got}."
                if unlike := _outside(fault, other):  # which neither situation tells
                    return f"The same, but {_sentence(unlike)}. Got {account.got}."
    return ""


def _outside(fault: Fault, claim: Claim) -> Condition:
    """Return the circumstances of a claim that keep it out of the fault's plain conditions."""
    seen = claim.circumstances
    failed = (test.circumstance for part in fault.parts for test in part.plain_tests if not test.holds(seen))
    return tuple(Test(each, seen[each]) for each in dict.fromkeys(failed) if seen.get(each) is not None)


def _gap(one: Claim, other: Claim) -> tuple[int, int]:
    seen = other.circumstances
    return sum(seen.get(name) != value for name, value in one.circumstances.items()), other.fact.size()


def _sentence(condition: Condition) -> str:
    return " and ".join(map(_in_words, condition))


def _in_words(test: Test) -> str:
    """Return a test in words. "No nil fails" has one meaning, where "a nil does not fail" has two."""
    denied = str(test._replace(value=True)) if test.value is False else ""
    starts = filter(denied.startswith, _DENIED)
    return next((denied.replace(start, _DENIED[start], 1) for start in starts), str(test))
