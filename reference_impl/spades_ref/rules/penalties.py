"""Offences, and what their penalties do to a hand."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spades_ref.rules.contracts import Contract
from spades_ref.rules.lines import Line, count
from spades_ref.rulesets.ruleset import Ruleset


class Offence(NamedTuple):
    side: int
    name: str  # as under `penalties`, such as "renege"


class Transfer(NamedTuple):
    """Tricks that an offence takes from its side."""

    offence: Offence
    tricks: int
    to: int | None  # the side that gets them


def transfers(rules: Ruleset, offences: Sequence[Offence], counts: Sequence[int]) -> list[Transfer]:
    """Return the tricks that each offence takes from the sides' counts, none of which goes below 0."""
    left, found = [*counts], []
    for offence in offences:
        penalty = rules.penalty(offence.name)
        if tricks := min(penalty.tricks, left[offence.side]):
            left[offence.side] -= tricks
            other = (offence.side + 1) % rules.sides
            found.append(Transfer(offence, tricks, other if penalty.to_opponents else None))
    return found


def tricks_gained(moved: Sequence[Transfer], side: int) -> int:
    """Return the tricks that a side gets by penalties, less those that it loses."""
    return sum(each.tricks * ((each.to == side) - (each.offence.side == side)) for each in moved)


def with_tricks(contracts: Sequence[Contract], change: int) -> Iterator[Contract]:
    """Yield the contracts with tricks added to the first, or taken from each in turn."""
    for contract in contracts:
        counted = max(contract.counted + change, 0)
        change -= counted - contract.counted
        yield contract._replace(counted=counted)


def is_set_by_penalty(rules: Ruleset, offences: Sequence[Offence], side: int) -> bool:
    results = {rules.penalty(name).result for offender, name in offences if offender == side}
    return not results.isdisjoint(("set", "set_and_made"))


def is_given_its_bids(rules: Ruleset, offences: Sequence[Offence], side: int) -> bool:
    """Return whether another side's offence makes this one score exactly what it bid."""
    results = {rules.penalty(name).result for offender, name in offences if offender != side}
    return "set_and_made" in results and not is_set_by_penalty(rules, offences, side)


def penalty_lines(
    rules: Ruleset, offences: Sequence[Offence], moved: Sequence[Transfer], side: int
) -> Iterator[Line]:
    """Yield the lines for the tricks and points that offences cost a side, or bring it."""
    for offence, tricks, to in moved:
        if side in (offence.side, to):
            verb = "gained" if side == to else "lost"
            yield Line("penalty", 0, f"{_words(offence)}: {count(tricks, 'trick')} {verb}")
    for offence in offences:
        if offence.side == side and (points := rules.penalty(offence.name).points):
            yield Line("penalty", -points, _words(offence))


def forfeits(rules: Ruleset, offences: Sequence[Offence]) -> set[int]:
    """Return the sides that have lost by the offences of a game so far."""
    return {
        side
        for (side, name), times in Counter(offences).items()
        if rules.penalty(name).result == "loses" or (times > 1 and rules.penalty(name).second == "loses")
    }


def _words(offence: Offence) -> str:
    return offence.name.replace("_", " ")
