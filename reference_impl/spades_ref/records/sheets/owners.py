"""Whose each column of a score sheet is: by compass point, by number, by "Us" and "Them", or by name."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from spades_ref.records import words
from spades_ref.records.sheets.headings import BY_SEAT, Heading
from spades_ref.rulesets.ruleset import Ruleset

Name = tuple[str, ...]

_PLACES = {
    word: place
    for place, names in enumerate(
        [
            "us we our ours home a 1 one لنا نحن أ",
            "them they their theirs away b 2 two لهم هم ب",
            "c 3",
            "d 4",
            "5",
            "6",
        ]
    )
    for word in names.split()
}
_BEFORE_A_PLACE = ("team", "t", "side", "pair", "player", "p", "الفريق", "فريق", "اللاعب", "لاعب")


class Owners(NamedTuple):
    seats: dict[Name, frozenset[int]]  # for each name that could be placed
    titles: tuple[str, ...]  # the sheet's own names for the sides, if it has any
    is_mixed: bool  # some columns go by compass point and some by name


def find_owners(headings: Sequence[Heading], rules: Ruleset) -> Owners:
    """Return the seats that each of these headings speaks for."""
    titles = {heading.name: heading.title for heading in reversed(headings)}
    names = [name for name in dict.fromkeys(heading.name for heading in headings) if name]
    fixed = {name: stated for name in names if (stated := stated_seats(name, names, rules))}
    own = [name for name in names if name not in fixed]
    of_sides = [
        name for name in own if any(each.name == name and each.kind not in BY_SEAT for each in headings)
    ]
    sides = _in_order(of_sides if len(of_sides) == rules.sides else own)
    if len(sides) != rules.sides:
        # Sides that are numbered from 1, as on a printed sheet, keep those names.
        numbered = {min(seats): titles[name] for name, seats in fixed.items() if name[0] == "side"}
        is_from_one = len(numbered) == rules.sides and not any(name[1:2] == ("0",) for name in fixed)
        return Owners(fixed, tuple(numbered[side] for side in sorted(numbered)) if is_from_one else (), False)
    seats = {name: frozenset(rules.seats_of(side)) for side, name in enumerate(sides)}
    for name in sides:
        members = [each for each in own if each not in sides and _belongs(each, name, sides)]
        if len(members) in (1, len(seats[name])):
            places = (
                [seats[name]] if len(members) == 1 else [frozenset([seat]) for seat in sorted(seats[name])]
            )
            seats.update(zip(members, places))
    return Owners(fixed | seats, tuple(titles[name] for name in sides), bool(fixed))


def stated_seats(name: Name, names: Sequence[Name], rules: Ruleset) -> frozenset[int]:
    """Return the seats that a name gives by compass point, or as "seat 2" or "side 1", among these names."""
    return frozenset(_stated(name, names, rules))


def _stated(name: Name, names: Sequence[Name], rules: Ruleset) -> Iterator[int]:
    for word, following in pairwise((*name, "")):
        if word in ("seat", "side") and following.isdigit():
            count = rules.players if word == "seat" else rules.sides
            # Printed sheets count from 1, and records from 0.
            place = int(following) - any((word, str(count)) in pairwise(other) for other in names)
            yield from (
                [place] if word == "seat" else rules.seats_of(place) if place < count else [rules.players]
            )
        elif word in words.SEATS and rules.players == 4 and not _is_a_name(name, names):
            yield words.SEATS[word]
        elif word in words.SIDES and rules.players == 4 and not _is_a_name(name, names):
            yield from (words.SIDES[word], words.SIDES[word] + 2)


def _is_a_name(name: Name, names: Sequence[Name]) -> bool:
    """Return whether a compass word means something else, as "We" does, and "West" in "West End"."""
    compass = {*words.SEATS, *words.SIDES}
    others = {word for other in names if other != name for word in other}
    return compass.isdisjoint(others) or ("we" in name and not others.isdisjoint(("they", "them")))


def _in_order(names: list[Name]) -> list[Name]:
    """Return the names by their numbers, letters or "us" and "them", or else as they come."""
    places = {_place(name): name for name in names}
    return (
        [places[place] for place in range(len(names))] if places.keys() == set(range(len(names))) else names
    )


def _place(name: Name) -> int | None:
    return _PLACES.get(next((word for word in name if word not in _BEFORE_A_PLACE), ""))


def _belongs(name: Name, side: Name, sides: list[Name]) -> bool:
    """Return whether this is a player of that side alone, as "Ann" is of "Ann & Cy", or "Us Ann" of "Us"."""

    def is_within(part: Name, whole: Name) -> bool:
        return any(whole[start : start + len(part)] == part for start in range(len(whole)))

    return [each for each in sides if is_within(name, each) or is_within(each, name)] == [side]
