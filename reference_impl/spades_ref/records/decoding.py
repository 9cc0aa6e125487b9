"""From plain data to a game record. It reads all that the schema allows, and what people type for it."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from spades_ref.cards import ALL_CARDS, Card, parse_card
from spades_ref.errors import did_you_mean
from spades_ref.files.text import plain
from spades_ref.records import words
from spades_ref.records.model import (
    FORMAT,
    MAX_HANDS,
    MAX_OFFENCES,
    Figures,
    GameRecord,
    HandRecord,
    PassRecord,
    TrickRecord,
)
from spades_ref.rules.penalties import Offence
from spades_ref.rulesets.options import BOOLEANS, as_word

T = TypeVar("T")
Readers = Mapping[str, Callable[[Any], Any] | None]

MOST_SEATS, MOST_CARDS = 6, 108


class Misfit(ValueError):
    """A value that is not what its field takes. `path` leads to it through the data."""

    def __init__(self, cause: str, *path: str | int) -> None:
        super().__init__(cause)
        self.path = path

    def under(self, step: str | int) -> "Misfit":
        self.path = (step, *self.path)
        return self

    def __str__(self) -> str:
        steps = [f"[{step}]" if isinstance(step, int) else f".{step[:40]}" for step in self.path]
        return f"{''.join(steps).lstrip('.')}: {self.args[0]}" if steps else str(self.args[0])


def game_from(data: Any) -> GameRecord:
    """Return the game record that plain data describes. Raises Misfit."""
    if isinstance(data, dict):
        version = next((value for key, value in data.items() if as_word(key) == "format"), None)
        if words.number(str(version)) is None:
            raise Misfit(f'a game needs "format": {FORMAT} and its "hands".')
        if words.number(str(version)) != FORMAT:
            raise Misfit(
                f"this release reads format {FORMAT}; a later format needs a later release.", "format"
            )
    stated = _fields(data, _GAME)
    if "hands" not in stated:
        raise Misfit('the game has no "hands".')
    return GameRecord(**stated)


def _fields(data: Any, readers: Readers) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise Misfit(f"expected fields such as {', '.join(list(readers)[:3])}, not {_shown(data)}.")
    stated = {}
    for key, value in data.items():
        name = key if key in readers else as_word(key)
        if name not in readers:
            raise Misfit(f"unknown field.{did_you_mean(name, readers)}", key)
        if name in stated:
            raise Misfit("the field is given twice.", key)
        reader = readers[name]
        if reader and value is not None:
            try:
                stated[name] = reader(value)
            except Misfit as misfit:
                raise misfit.under(key) from None
    return stated


def _list(data: Any, reader: Callable[[Any], T], most: int) -> tuple[T, ...]:
    if not isinstance(data, list):
        raise Misfit(f"expected a list, not {_shown(data)}.")
    if len(data) > most:
        raise Misfit(f"the list is over the limit of {most:,} entries.")
    items: list[T] = []
    try:
        for item in data:
            items.append(reader(item))
    except Misfit as misfit:
        raise misfit.under(len(items)) from None
    return tuple(items)


def _shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "named fields"
    return "nothing" if value is None else words.quoted(value)


def _text(value: Any) -> str:
    if isinstance(value, list | dict) or value is None:
        raise Misfit(f"expected text, not {_shown(value)}.")
    return str(value)


def _switch(value: Any) -> bool:
    switch = BOOLEANS.get(as_word(_text(value)))
    if switch is None:
        raise Misfit(f"expected true or false, not {_shown(value)}.")
    return switch


def _number(value: Any) -> int:
    if type(value) is int and abs(value) <= words.MAX_NUMBER:
        return value
    whole = words.number(value) if isinstance(value, str) else None
    if isinstance(value, float) and value.is_integer() and abs(value) <= words.MAX_NUMBER:
        whole = int(value)
    if whole is None:
        raise Misfit(
            f"expected a whole number no further from 0 than {words.MAX_NUMBER:,}, not {_shown(value)}."
        )
    return whole


def _seat(value: Any, names: Mapping[str, int] = words.SEATS) -> int:
    if type(value) is int and 0 <= value < MOST_SEATS:
        return value
    text = _text(value)
    seat = names.get(re.sub(r"[\W_]", "", plain(text).lower()), words.number(text))
    if seat is None or not 0 <= seat < MOST_SEATS:
        raise Misfit(f"expected a {'seat' if names is words.SEATS else 'side'} from 0, not {_shown(value)}.")
    return seat


def _side(value: Any) -> int:
    return _seat(value, words.SIDES)


def _kept_by_side(value: Any) -> str:
    if (word := _text(value).lower()) not in ("bids", "tricks"):
        raise Misfit(f'expected "bids" or "tricks", not {_shown(value)}.')
    return word


def _bid(value: Any) -> int | None:
    return 0 if isinstance(value, str) and words.bid(value) == (0, False) else _figure(value)


def _figure(value: Any) -> int | None:
    return None if value is None else _number(value)


def _figures(value: Any) -> Figures:
    return _list(value, _figure, MOST_SEATS)


def _numbers(value: Any) -> tuple[int, ...]:
    return _list(value, _number, MOST_SEATS)


def _card(value: Any) -> Card:
    try:
        return value if isinstance(value, str) and value in ALL_CARDS else parse_card(_text(value))
    except ValueError as error:
        raise Misfit(str(error)) from None


def _cards(value: Any) -> tuple[Card, ...]:
    if isinstance(value, str):
        cards = value.split()
        if ALL_CARDS.issuperset(cards) and len(cards) <= MOST_CARDS:
            return tuple(cards)
        value = plain(value).replace(",", " ").split()
    return _list(value, _card, MOST_CARDS)


def _trick(data: Any) -> TrickRecord:
    stated = _fields(data, _TRICK)
    if ("cards" in stated) == ("by_seat" in stated):
        raise Misfit('a trick takes either "cards" or "by_seat".')
    if "by_seat" in stated:
        stated.update(cards=stated["by_seat"], by_seat=True)
    return TrickRecord(**stated)


def _pass(data: Any) -> PassRecord:
    stated = _fields(data, {"seat": _seat, "cards": _cards})
    if len(stated) < 2:
        raise Misfit('a pass or a discard takes a "seat" and its "cards".')
    return PassRecord(**stated)


def _offence(data: Any) -> Offence:
    stated = _fields(data, {"side": _side, "offence": _text})
    if len(stated) < 2:
        raise Misfit('an offence takes a "side" and the name of the "offence".')
    return Offence(stated["side"], stated["offence"])


def _options(data: Any) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise Misfit(f"expected options by their dotted names, not {_shown(data)}.")
    for name, value in data.items():
        if any(isinstance(item, list | dict) for item in (value if isinstance(value, list) else [value])):
            raise Misfit('expected a plain value under a dotted name, such as "nil.points".', name)
    return {name: tuple(value) if isinstance(value, list) else value for name, value in data.items()}


_TRICK: Readers = {
    "leader": _seat,
    "cards": _cards,
    "winner": _seat,
    "by_seat": lambda data: _list(data, lambda card: None if card is None else _card(card), MOST_SEATS),
}
_HAND: Readers = {
    "deal": lambda data: _list(data, lambda cards: None if cards is None else _cards(cards), MOST_SEATS),
    "bids": lambda data: _list(data, _bid, MOST_SEATS),
    "plays": lambda data: _list(data, _trick, MOST_CARDS),
    "dealer": _seat,
    "first_bidder": _seat,
    "blind": lambda data: _list(data, _seat, MOST_SEATS),
    "redeal": _seat,
    "passes": lambda data: _list(data, _pass, MOST_SEATS),
    "discard": _pass,
    "offences": lambda data: _list(data, _offence, MAX_OFFENCES),
    "time_called": _switch,
    "by_side": lambda data: _list(data, _kept_by_side, 2),
    "tricks": _figures,
    "points": _figures,
    "scores": _figures,
    "bags": _figures,
    "notes": None,
}
_GAME: Readers = {
    "format": None,
    "hands": lambda data: _list(data, lambda hand: HandRecord(**_fields(hand, _HAND)), MAX_HANDS),
    "name": _text,
    "ruleset": _text,
    "options": _options,
    "excerpt": _switch,
    "start_scores": _numbers,
    "start_bags": _numbers,
    "over": _switch,
    "winner": _side,
    "notes": None,
    "$schema": None,
}
