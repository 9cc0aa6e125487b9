"""Finding the option values under which facts are right.

Nothing here knows any one option: which of them bear on a fact is seen by watching the reference read
them, and their values come from the catalogue, or are solved for from the size of an error.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import Any

from spades_conformance.referee.choices import BidChoice, PlayChoice
from spades_conformance.referee.facts import Fact, Mismatch
from spades_conformance.referee.scores import Ended, SideScored, standing_at
from spades_conformance.referee.turns import TrickWon
from spades_ref import Ruleset
from spades_ref.rulesets.clashes import clashes
from spades_ref.rulesets.options import OPTIONS, Option

Changes = dict[str, Any]
AREAS = ("bids", "order", "tricks", "plays", "scores", "endings")
# These shape the table itself, so facts from one table say nothing under another.
STRUCTURE = ("table.players", "table.sides", "deck.packs", "deck.removed", "deal.method")
MOST_COUNTED = 30  # bags or hands
_TARGETS, _SAMPLE, _FINALISTS, _MOST_JUDGED, _ROUNDS = 8, 40, 4, 1200, 24


class _Watched(dict[str, Any]):
    read: set[str]

    def __getitem__(self, name: str) -> Any:
        self.read.add(name)
        return super().__getitem__(name)


def options_read(rules: Ruleset, facts: Iterable[Fact]) -> list[str]:
    options = _Watched(rules.options)
    options.read = set()
    cost(replace(rules, options=options), facts)
    return [name for name in OPTIONS if name in options.read and name not in STRUCTURE]


def cost(rules: Ruleset, facts: Iterable[Fact]) -> int:
    return sum([fact.distance(rules) for fact in facts])


def by_area(facts: Iterable[Fact]) -> dict[str, list[Fact]]:
    """Only the facts that some ruleset could find right."""
    areas = defaultdict(list)
    for fact in facts:
        if not isinstance(fact, Mismatch):
            areas[fact.area].append(fact)
    return areas


def spread(facts: Sequence[Fact], count: int) -> Sequence[Fact]:
    return facts[:: -(-len(facts) // count)] if facts else facts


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
        values += range(
            option.minimum, rules.tricks * (rules.players // rules.sides if "team" in option.name else 1) + 3
        )
    elif option.unit in ("bags", "hands"):
        values += range(option.minimum, MOST_COUNTED + 1)
    elif option.unit == "points" and option.nullable and rules[option.name] is None:
        values.append(2 * rules["nil.points"])  # a stand-in that switches the rule on, until it is measured
    return list(dict.fromkeys(values))


def _solved_values(option: Option, rules: Ruleset, facts: Sequence[Fact]) -> Iterator[Any]:
    """The values that would make one of these facts right."""
    name = option.name
    if option.unit in ("points", "times"):
        at = rules[name] or 0
        here, there = rules.varied({name: at}), rules.varied({name: at + 1})
        for fact in facts:
            if isinstance(fact, SideScored) and (slope := fact.error(here) - fact.error(there)):
                yield from [at + fact.error(here) // slope] * (fact.error(here) % slope == 0)
    elif option.unit == "total":
        for fact in facts:
            if isinstance(fact, Ended):
                yield from standing_at(rules, fact.past).scores
            elif isinstance(fact, BidChoice):
                gap = max(fact.scores) - fact.scores[rules.side_of(fact.seat)]
                yield from (gap, gap + 1)
    elif option.type == "array" and not option.choices:
        cards = [card for fact in facts if isinstance(fact, TrickWon) for card in fact.cards]
        for fact in facts:
            if isinstance(fact, PlayChoice):
                cards += [
                    *fact.trick[:1],
                    *(fact.allowed + fact.refused)[:3],
                    *fact.errors(fact.refusals(rules))[1][:3],
                ]
        for card in dict.fromkeys([*rules[name], *cards]):
            rest = [other for other in rules[name] if other != card]
            yield from ((*rest[:place], card, *rest[place:]) for place in range(len(rest) + 1))
            yield from [tuple(rest)] * (card[1] != "J")


def _changes(
    rules: Ruleset, facts: Sequence[Fact], names: Iterable[str], listed: bool = True
) -> Iterator[Changes]:
    for name in names:
        option = OPTIONS[name]
        solved = [
            value
            for value in _solved_values(option, rules, facts)
            if not isinstance(value, int) or option.minimum <= value <= option.maximum
        ]
        for value in dict.fromkeys([*(listed_values(option, rules) if listed else ()), *solved]):
            if value != rules[name]:
                yield {name: value}


def _pairs(rules: Ruleset, facts: Sequence[Fact], names: list[str]) -> Iterator[Changes]:
    """One change that does nothing alone, with another option that it wakes or that belongs with it."""
    for first in _changes(rules, (), names):
        changed = rules.varied(first)
        (name,) = first
        group = name.split(".")[0]
        errors = [
            [fact.error(each) if isinstance(fact, SideScored) else 0 for fact in facts]
            for each in (rules, changed)
        ]
        read = options_read(changed, facts)
        woken = [
            other
            for other in read
            if other not in names or (rules.is_idle(other) and not changed.is_idle(other))
        ]
        akin = [other for other in read if other != name and other.startswith(group) and other not in woken]
        for second in _changes(changed, facts, woken):
            yield first | second
        if errors[0] != errors[1] or group in ("boston", "blind_bid", "blind_nil"):
            for second in _changes(changed, facts, akin, listed=False):
                yield first | second


def fit(
    rules: Ruleset, facts: Iterable[Fact], areas: Sequence[str] = AREAS, hints: Sequence[Changes] = ()
) -> Ruleset:
    """Change options, one or two at a time, for as long as that leaves less wrong."""
    known = by_area(facts)
    for area in areas:
        for _ in range(_ROUNDS):
            better = _improved(rules, known, area, hints)
            if better is None:
                break
            rules = better
    return rules


def _improved(
    rules: Ruleset, known: Mapping[str, list[Fact]], area: str, hints: Sequence[Changes]
) -> Ruleset | None:
    facts = known.get(area, [])
    wrong = [fact for fact in facts if fact.distance(rules)]
    if not wrong:
        return None
    targets = _unlike(rules, wrong)
    sample = [*spread(wrong, _SAMPLE), *spread(facts, _SAMPLE)]
    judged = [
        *dict.fromkeys(
            [
                *spread(wrong, _MOST_JUDGED),
                *spread(facts, _MOST_JUDGED * len(wrong) // min(len(wrong), _MOST_JUDGED)),
            ]
        )
    ]
    judged += [fact for other, kept in known.items() if other != area for fact in spread(kept, 2 * _SAMPLE)]
    names = options_read(rules, targets)
    now = [fact.distance(rules) for fact in targets]
    best, least = None, cost(rules, judged)
    left = cost(rules, wrong)
    for candidates in ([*hints, *_changes(rules, targets, names)], _pairs(rules, targets, names)):
        tried = (rules.varied(changes) for changes in candidates)
        helpful = [
            each for each in tried if any(fact.distance(each) < was for fact, was in zip(targets, now))
        ]
        ranked = sorted(helpful, key=lambda each: cost(each, sample))
        valid = (
            each
            for each in ranked
            if not clashes(each) and _is_seen_to_end(each, rules, known.get("endings", []))
        )
        for each, _ in zip(valid, range(_FINALISTS)):
            if (total := cost(each, judged)) < least:
                best, least = each, total
        # A change that spoils nothing, or nearly nothing, needs no partner.
        if (
            best
            and cost(best, judged) - cost(rules, judged)
            <= 0.9 * (cost(best, spread(wrong, _MOST_JUDGED)) - cost(rules, spread(wrong, _MOST_JUDGED)))
            and left
        ):
            break
    return best


def _unlike(rules: Ruleset, wrong: list[Fact]) -> list[Fact]:
    """The simplest wrong facts, of as many kinds as there are."""
    kinds: dict[tuple[str, ...], list[Fact]] = defaultdict(list)
    for fact in sorted(spread(wrong, 600), key=lambda fact: fact.size()):
        kinds[fact.judge(rules).involved].append(fact)
    simplest = [kinds[kind] for kind in sorted(kinds, key=len)]
    firsts = [facts[0] for facts in simplest]
    chosen = [
        *firsts[: _TARGETS // 2],
        *spread(firsts[_TARGETS // 2 :], _TARGETS // 2),
        *(facts[-1] for facts in simplest),
    ]
    return list(dict.fromkeys([*chosen, *spread(wrong, _TARGETS)]))[:_TARGETS]


def _is_seen_to_end(candidate: Ruleset, rules: Ruleset, endings: list[Fact]) -> bool:
    """An engine that never ends a game does not have a house rule of no target: it has a fault."""
    if candidate["end.target"] is not None or rules["end.target"] is None:
        return True
    ended = [
        fact for fact in endings if isinstance(fact, Ended) and fact.over and not fact.distance(candidate)
    ]
    missed = [
        fact for fact in endings if isinstance(fact, Ended) and not fact.over and fact.distance(candidate)
    ]
    return len(ended) > len(missed)


def simplified(fitted: Ruleset, base: Ruleset, facts: Iterable[Fact]) -> Ruleset:
    """The same fit, without the changes that nothing needs."""
    known = by_area(facts)
    for name, _ in fitted.differences(base).items():
        plainer = fitted.varied({name: base[name]})
        bearing = bearing_on([name], fitted, known)
        if name not in STRUCTURE and not clashes(plainer) and cost(plainer, bearing) <= cost(fitted, bearing):
            fitted = plainer
    return fitted


_read_in = lru_cache(maxsize=64)(options_read)


def bearing_on(names: Iterable[str], rules: Ruleset, known: Mapping[str, list[Fact]]) -> list[Fact]:
    """The facts of each area in which the option is read."""
    groups = tuple(name.split(".")[0] for name in names)
    return [
        fact
        for facts in known.values()
        if any(read.startswith(groups) for read in _read_in(rules, tuple(spread(facts, 3 * _SAMPLE))))
        for fact in facts
    ]
