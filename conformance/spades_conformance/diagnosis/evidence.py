"""Facts by area, how wrong each is under a ruleset, and which options bear on them.

Which options bear on a fact is seen by watching the reference read them.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from random import Random
from typing import Any, TypeVar, cast

from spades_conformance.diagnosis.misreadings import Misreading
from spades_conformance.diagnosis.refutations import Refutation
from spades_conformance.facts.base import Fact, Mismatch
from spades_ref import Ruleset
from spades_ref.rulesets.options import OPTIONS

# These shape the table itself, so facts from one table say nothing under another.
STRUCTURE = ("table.players", "table.sides", "deck.packs", "deck.removed", "deal.method")
_NEIGHBOURS = 4
_T = TypeVar("_T")


class _Watched(dict[str, Any]):
    read: dict[str, Any]

    def __getitem__(self, name: str) -> Any:
        self.read[name] = value = dict.__getitem__(self, name)
        return value

    def __missing__(self, name: str) -> Any:
        return OPTIONS[name].default


def _watching(rules: Ruleset, read: dict[str, Any]) -> Ruleset:
    """A copy that notes in `read` each value that is asked of it. Being new, it is in no cache."""
    options = _Watched(rules.options)
    options.read = read
    return replace(rules, options=options)


def _in_order(read: Collection[str]) -> list[str]:
    penalties = [name for name in read if name not in OPTIONS]
    return [name for name in OPTIONS if name in read and name not in STRUCTURE] + sorted(penalties)


def options_read(rules: Ruleset, facts: Iterable[Fact]) -> list[str]:
    read: dict[str, Any] = {}
    cost(_watching(rules, read), facts)
    return _in_order(read)


def cost(rules: Ruleset, facts: Iterable[Fact]) -> int:
    return sum([fact.distance(rules) for fact in facts])


def spread(items: Sequence[_T], count: int) -> Sequence[_T]:
    """Return at most so many of the items, evenly spaced."""
    return items[:: -(-len(items) // count)] if items else items


def mixed(items: Sequence[_T]) -> list[_T]:
    """Each part of a sweep comes early. Neighbours stay together, since they often share a hand."""
    runs = [items[start : start + _NEIGHBOURS] for start in range(0, len(items), _NEIGHBOURS)]
    Random(0).shuffle(runs)
    return [*chain(*runs)]


@dataclass
class _Distances:
    """It stands under any ruleset that has the values that were read."""

    read: dict[str, Any] = field(default_factory=dict)
    distances: list[int] = field(default_factory=list)


class Evidence:
    """The facts that some ruleset could find right, each once, and the values that they have refuted."""

    def __init__(self, facts: Iterable[Fact] = ()) -> None:
        self.refuted: list[Refutation] = []
        self.searches: dict[Hashable, Any] = {}  # for a change of option, by where each began
        self.first_game: list[Fact] = []  # of a fresh engine, which no earlier game can have spoilt
        self.limits: dict[str, Counter[int | None]] = {}  # by option, where games were measured to end
        self._results: dict[Hashable, object] = {}
        self.misreadings: dict[str, Misreading] = {}  # by area
        self.areas: dict[str, list[Fact]] = {}
        self._seen: set[Fact] = set()
        self._judgments: defaultdict[str, list[_Distances]] = defaultdict(list)
        self._unset: dict[str, Any] = {}  # the defaults of penalties, which a ruleset does not list
        self.add(facts)

    def add(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            known = len(self._seen)
            self._seen.add(fact)
            if len(self._seen) > known and not isinstance(fact, Mismatch):
                self.areas.setdefault(fact.area, []).append(self.read(fact))

    def bars(self, changes: Mapping[str, Any]) -> bool:
        """Return whether the changes have been refuted, or others that fared no worse."""
        return any(each.covers(changes) for each in self.refuted)

    def read(self, fact: Fact) -> Fact:
        """Return the fact with the figures that the engine went by."""
        return self.misreadings[fact.area].corrected(fact) if fact.area in self.misreadings else fact

    def adopt(self, misreading: Misreading) -> None:
        """From now on, hold the facts of its area as the engine reads them."""
        self.misreadings[misreading.area] = misreading
        self.areas[misreading.area] = [*map(misreading.corrected, self[misreading.area])]
        self._judgments.pop(misreading.area, None)
        self.limits.clear()

    def __iter__(self) -> Iterator[Fact]:
        return chain(*self.areas.values())

    def __getitem__(self, area: str) -> Sequence[Fact]:
        return self.areas.get(area, ())

    def distances(self, rules: Ruleset, area: str) -> Sequence[int]:
        """How wrong each fact of the area is."""
        return self._judgment(rules, area).distances

    def right(self, rules: Ruleset, area: str) -> list[Fact]:
        return [fact for fact, distance in zip(self[area], self.distances(rules, area)) if not distance]

    def wrong(self, rules: Ruleset, *areas: str) -> list[Fact]:
        """In these areas, or in all."""
        return [
            fact
            for area in areas or self.areas
            for fact, distance in zip(self[area], self.distances(rules, area))
            if distance
        ]

    def remembered(self, rules: Ruleset, area: str, work: Callable[[Ruleset, "Evidence", str], _T]) -> _T:
        """Return the result of some work on an area, which is done again only for new facts or new values."""
        key = (work, area, len(self[area]), len(self.misreadings), *self.values_read(rules, area))
        if key not in self._results:
            self._results[key] = work(rules, self, area)
        return cast("_T", self._results[key])

    def values_read(self, rules: Ruleset, area: str) -> tuple[tuple[str, Any], ...]:
        return tuple((name, rules[name]) for name in self.options_read(rules, area))

    def options_read(self, rules: Ruleset, area: str) -> list[str]:
        """No other option can change a judgment in the area."""
        return _in_order(self._judgment(rules, area).read)

    def _judgment(self, rules: Ruleset, area: str) -> _Distances:
        made, values = self._judgments[area], {**self._unset, **rules.options}.items()
        judgment = next((each for each in made if each.read.items() <= values), None)
        if judgment is None:
            made.append(judgment := _Distances())
        if new := self[area][len(judgment.distances) :]:
            watched = _watching(rules, judgment.read)
            judgment.distances += [fact.distance(watched) for fact in new]
            self._unset |= {name: OPTIONS[name].default for name in judgment.read.keys() - OPTIONS.keys()}
        return judgment

    def areas_reading(self, names: Collection[str], rules: Ruleset) -> list[str]:
        """Return the areas in which a change to these options could change a judgment."""
        return [area for area in self.areas if not self._judgment(rules, area).read.keys().isdisjoint(names)]

    def bearing_on(self, names: Collection[str], rules: Ruleset) -> list[tuple[Fact, int]]:
        """Return each fact of the areas where these options are read, with its distance."""
        areas = self.areas_reading(names, rules)
        return [judged for area in areas for judged in zip(self[area], self.distances(rules, area))]

    def gains(self, rules: Ruleset, other: Ruleset) -> Iterator[tuple[Fact, int]]:
        """Yield each fact that two rulesets judge differently, with how much nearer the first comes."""
        for area in self.areas_reading(rules.differences(other), rules):
            for fact, near, far in zip(self[area], self.distances(rules, area), self.distances(other, area)):
                if near != far:
                    yield fact, far - near
