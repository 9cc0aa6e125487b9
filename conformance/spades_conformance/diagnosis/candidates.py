"""The changes of option that might explain some wrong facts.

Values come from the catalogue, or are solved for from the size of an error, so a new option needs no code.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import inf
from typing import Any

from spades_conformance.diagnosis.evidence import options_read
from spades_conformance.facts.base import Fact
from spades_conformance.facts.choices import BidChoice, PlayChoice
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.past import standing_at
from spades_conformance.facts.scores import SideScored
from spades_conformance.facts.turns import TrickWon
from spades_ref import Ruleset
from spades_ref.cards import JOKERS
from spades_ref.rules.standings import score_grain
from spades_ref.rulesets.options import OPTIONS, Option

Changes = dict[str, Any]
MOST_COUNTED = 30  # bags or hands
ROUND_NUMBER = 5
LIMIT_SIGNS = {"end.target": 1, "end.floor": -1}
LIMIT_STEP = 10  # tables play to multiples of this
COMMON_LIMIT_STEP = 50  # and most of them to multiples of this
_STAND_IN = 200  # switches a rule on until its points are measured
_WAKES = {
    name: [other for other, option in OPTIONS.items() if any(name in need.split() for need in option.needs)]
    for name in OPTIONS
}


def is_usual(name: str, value: object) -> bool:
    """Return whether a table would be likely to choose the value, as it would a round number."""
    option = OPTIONS[name]
    if type(value) is not int or value % ROUND_NUMBER == 0:
        return True
    if option.unit == "bags":  # a shorter game has a lower limit
        return option.minimum < value < option.default
    is_small = option.default == 1 and abs(value) < ROUND_NUMBER  # as are the points for an overtrick
    return option.unit not in ("points", "total") or is_small


def is_odd(name: str, value: Any, base: Ruleset) -> bool:
    """Return whether a table would hardly change its rules to the value, as from 10 bags to 9 or 20."""
    is_of_bags = OPTIONS[name].unit == "bags" and value and base[name]
    is_off = is_of_bags and (abs(value - base[name]) == 1 or value >= 2 * OPTIONS[name].default)
    return is_off or not is_usual(name, value)


def is_a_multiple(name: str, value: int, rules: Ruleset) -> bool:
    """Return whether it would pay the points several times, or not at all, as a fault does."""
    return not value % (rules[name] or inf)


def far_limit(option: Option) -> int:
    """Return the total that games must be seen to pass before an engine is said to lack this limit."""
    return int(option.default) * 5 // 2


def limit_meant(total: int) -> int | None:
    """Return the limit of an engine whose games first end at this total, if that is one past a round one.

    At 301, the engine wants 300 to be passed. At 291, it rounds the total up, since tables prefer 300 to 290.
    """
    sign = 1 if total > 0 else -1
    passed, rounded = total - sign, total - sign + sign * LIMIT_STEP
    if not passed or passed % LIMIT_STEP:
        return None
    return passed if rounded % COMMON_LIMIT_STEP else rounded


def value_step(option: Option, rules: Ruleset) -> int:
    """Return the least change to a number that a game could show. Totals may all be multiples of 10."""
    return score_grain(rules) if option.unit == "total" else 1


def listed_values(option: Option, rules: Ruleset) -> list[Any]:
    """The values that are few enough to try one by one, the plainest first."""
    values: list[Any] = [option.default, *[None] * option.nullable]
    if option.type == "boolean":
        values += [True, False]
    elif option.type == "string":
        values += option.choices
    elif option.choices:
        values += [group for size in (1, 2) for group in combinations(option.choices, size)]
    elif option.unit in ("tricks", "cards"):
        bidders = rules.players // rules.sides if option.clause in ("contract-cap", "big-bid") else 1
        values += range(option.minimum, rules.tricks * bidders + 3)
    elif option.unit in ("bags", "hands"):
        values += range(option.minimum, MOST_COUNTED + 1)
    elif option.unit == "seats":
        values += range(option.minimum, rules.players // rules.sides)
    elif option.unit == "points" and option.nullable and rules[option.name] is None:
        values.append(_STAND_IN)
    return list(dict.fromkeys(values))


def solved_values(option: Option, rules: Ruleset, facts: Sequence[Fact]) -> Iterator[Any]:
    """The values that would make one of these facts right."""
    if option.unit in ("points", "times"):
        at = rules[option.name] or 0
        here, there = rules.varied({option.name: at}), rules.varied({option.name: at + 1})
        for fact in facts:
            if isinstance(fact, SideScored) and (slope := fact.error(here) - fact.error(there)):
                yield from [at + fact.error(here) // slope] * (fact.error(here) % slope == 0)
    elif option.unit == "total":
        for fact in facts:
            if isinstance(fact, Ended) and fact.over:
                yield from standing_at(rules, fact.past).scores
            elif isinstance(fact, BidChoice) and fact.blind:
                yield max(fact.scores) - fact.scores[rules.side_of(fact.seat)] + (not fact.allowed)
    elif option.type == "array" and not option.choices:
        yield from _card_lists(rules, rules[option.name], facts)


def _card_lists(rules: Ruleset, now: tuple[str, ...], facts: Sequence[Fact]) -> Iterator[tuple[str, ...]]:
    """The list with one card put in, moved or taken out. A joker is there because it was dealt."""
    cards = [card for fact in facts if isinstance(fact, TrickWon) for card in fact.cards]
    for fact in facts:
        if isinstance(fact, PlayChoice):
            cards += [
                *fact.trick[:1],
                *(card for wrong in fact.errors(fact.refusals(rules)) for card in wrong[:2]),
            ]
            cards += [card for card in fact.hand if card[0] == "2"]
    for card in dict.fromkeys([*now, *cards]):
        rest = [other for other in now if other != card]
        yield from ((*rest[:place], card, *rest[place:]) for place in range(len(rest), -1, -1))
        yield from [tuple(rest)] * (card not in JOKERS)


def singles(
    rules: Ruleset, facts: Sequence[Fact], names: Iterable[str], counts: bool = True
) -> Iterator[Changes]:
    """Without `counts`, whole numbers are only solved for, and not tried one by one."""
    for name in names:
        option = OPTIONS[name]
        listed = listed_values(option, rules) if counts or option.type != "integer" else []
        for value in dict.fromkeys([*listed, *solved_values(option, rules, facts)]):
            if value != rules[name] and (type(value) is not int or option.allows(value)):
                yield {name: value}


def pairs(rules: Ruleset, facts: Sequence[Fact], names: Sequence[str]) -> Iterator[Changes]:
    """A change that is not enough alone, with an option that it wakes or one of the same group."""
    before = _errors(rules, facts)
    for first in singles(rules, facts, names):
        (name,) = first
        changed = rules.varied(first)
        woken = [other for other in _WAKES.get(name, ()) if rules.is_idle(other) > changed.is_idle(other)]
        yield from (first | second for second in singles(changed, facts, woken))
        undoes = first[name] == OPTIONS[name].default  # a like option may have been taken for this one
        if undoes or _errors(changed, facts) != before:
            group = name.split(".")[0] + "."
            read = options_read(changed, facts)
            akin = [other for other in read if other.startswith(group) and not changed.is_idle(other)]
            others = [other for other in akin if other != name and other not in woken]
            yield from (first | second for second in singles(changed, facts, others, counts=undoes))
        elif rules.is_idle(name):
            switches = [other for other in OPTIONS if name in _WAKES[other]]
            yield from (first | second for second in singles(changed, facts, switches, counts=False))


def _errors(rules: Ruleset, facts: Sequence[Fact]) -> list[int]:
    return [fact.error(rules) if isinstance(fact, SideScored) else fact.distance(rules) for fact in facts]
