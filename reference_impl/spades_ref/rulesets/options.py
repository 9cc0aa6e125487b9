"""The catalogue of options, read from the ruleset schema, and the reading of one option's value."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any
from unicodedata import normalize

from spades_ref.cards import parse_card
from spades_ref.errors import did_you_mean
from spades_ref.files.text import plain, whole_number
from spades_ref.resources import SPEC
from spades_ref.rulesets import spellings

SCHEMA_PATH = SPEC / "schemas" / "ruleset.schema.json"
BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
USUAL_OFFENCES = ("renege", "false_call", "table_talk", "out_of_turn")
_PENALTY = re.compile(r"penalties\.\w{1,40}\.(?P<field>\w+)")
_VOWEL_MARKS = re.compile("[\u064b-\u0652]")  # Arabic is typed with them or without


@dataclass(frozen=True)
class Option:
    name: str
    description: str
    type: str  # integer, boolean, string or array
    default: Any
    clause: str
    nullable: bool
    choices: tuple[str, ...]  # of a string, or of a list's items; a list with none holds cards
    minimum: int
    maximum: int
    unit: str
    needs: tuple[str, ...]

    @property
    def takes(self) -> str:
        """Return the values that the option takes, in words."""
        if self.type == "integer":
            return f"a whole number from {self.minimum} to {self.maximum}" + ", or null" * self.nullable
        if self.type == "boolean":
            return "true or false"
        words = ", ".join(self.choices) + ", or null" * self.nullable
        return f"one of {words}" if self.type == "string" else f"a list of {words or 'cards'}"

    def allows(self, number: int) -> bool:
        return self.minimum <= number <= self.maximum

    def read(self, typed: str | list[str]) -> Any:
        """Return the value that the text means. Raises ValueError with the cause."""
        if self.type == "array":
            return self._read_list(typed)
        if isinstance(typed, list):
            raise ValueError(f'"{self.name}" takes {self.takes}, not a list.')
        word = as_word(typed)
        number = self._number(typed)
        if self.nullable and word in spellings.ONLY_NULLS.get(self.name, spellings.NULLS):
            return None
        if self.type == "boolean" and word in BOOLEANS:
            return BOOLEANS[word]
        if self.type == "integer" and number is not None and self.allows(number):
            return number
        if self.type == "integer" and number is not None and self.allows(-number):
            raise ValueError(f'"{self.name}" takes {self.takes}, not {number}. Did you mean {-number}?')
        return self._choice(typed)

    def _number(self, typed: str) -> int | None:
        """Return the number that the text gives, as in "300", "1,000 points" or "four books"."""
        figure, _, unit = plain(typed).strip().lower().partition(" ")
        if unit and unit.strip(" .").removesuffix("s") not in spellings.UNITS.get(self.unit, ()):
            return None
        if figure in spellings.NUMBERS:
            return spellings.NUMBERS.index(figure)
        return whole_number(re.sub(r"(?<=\d),(?=\d{3}\b)", "", figure))

    def read_items(self, typed: str) -> tuple[str, ...]:
        """Return what one entry of a list names: one value, or several cards, such as "red twos"."""
        if self.choices:
            return (self._choice(typed),)
        return spellings.CARDS.get(as_word(typed)) or (parse_card(typed),)

    def _read_phrase(self, phrase: str) -> list[str]:
        """Return the values of a phrase, which is one entry ("big joker") or several ("BJ LJ")."""
        try:
            return [*self.read_items(phrase)]
        except ValueError as error:
            with suppress(ValueError):
                return [item for word in phrase.split() for item in self.read_items(word)]
            raise error

    def _read_list(self, typed: str | list[str]) -> tuple[str, ...]:
        if isinstance(typed, str):
            typed = (
                [] if as_word(typed) in spellings.NULLS else re.split(r"[,\[\]]|\b(?:and|or)\b", plain(typed))
            )
            items = [item for phrase in typed for item in self._read_phrase(phrase.strip())]
        else:
            items = [item for entry in typed for item in self.read_items(entry)]
        for item in items:
            if items.count(item) > 1:
                raise ValueError(f'"{self.name}" names {item} twice.')
        return tuple(sorted(items, key=self.choices.index) if self.choices else items)

    def _choice(self, typed: str) -> str:
        word = as_word(typed)
        for choice in self.choices:
            if word == choice or word in spellings.CHOICES.get(choice, ()):
                return choice
        found = f'"{typed[:40]}"' if typed else "nothing"
        raise ValueError(f'"{self.name}" takes {self.takes}, not {found}.{did_you_mean(word, self.choices)}')


def as_word(text: str) -> str:
    """Return a name or a value in the schema's spelling, whatever its letter case and separators."""
    return re.sub(r"[\s-]+", "_", normalize("NFKC", plain(text)).strip().lower())


def spell(value: Any) -> str:
    """Return an option's value as a ruleset file or `--set` writes it."""
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(spell, value))}]"
    return value if isinstance(value, str) else json.dumps(value)


def option_name(typed: str) -> str:
    """Return a dotted name in the schema's spelling, whether or not there is such an option."""
    parts = [as_word(part) for part in typed.split(".")]
    if parts[0] == "penalties" and len(parts) > 1:
        parts[1] = offence_named(parts[1])
    return ".".join(parts)


def offence_named(typed: str) -> str:
    """Return an offence's name in a ruleset: "Table-Talk" is table_talk, and "revoke" is renege."""
    word = _VOWEL_MARKS.sub("", as_word(typed))
    return next((usual for usual, others in spellings.OFFENCES.items() if word in others), word)


def is_option(name: str) -> bool:
    return name in OPTIONS or is_penalty(name)


def find_option(typed: str) -> Option:
    """Return the option of that name. Raises ValueError with the nearest name."""
    name = option_name(typed)
    if not is_option(name):
        raise ValueError(f'unknown option "{typed[:80]}".{did_you_mean(name, OPTIONS)}')
    return OPTIONS[name]


def _option(name: str, schema: dict[str, Any]) -> Option:
    types = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    return Option(
        name=name,
        description=schema["description"],
        type=types[0],
        default=tuple(schema["default"]) if types[0] == "array" else schema["default"],
        clause=schema["x-clause"],
        nullable="null" in types,
        choices=tuple(filter(None, schema.get("items", schema).get("enum", ()))),
        minimum=schema.get("minimum", 0),
        maximum=schema.get("maximum", 0),
        unit=schema.get("x-unit", ""),
        needs=tuple(schema.get("x-needs", ())),
    )


def is_penalty(name: str) -> bool:
    """Return whether this is an option of some offence's penalty, such as `penalties.renege.tricks`."""
    match = _PENALTY.fullmatch(name)
    return match is not None and match["field"] in PENALTY_FIELDS


class _Options(dict[str, Option]):
    """The options that every ruleset has. A table names its own offences, so theirs are made on demand."""

    def __missing__(self, name: str) -> Option:
        if not is_penalty(name):
            raise KeyError(name)
        return _penalty_option(name)


@lru_cache(maxsize=256)
def _penalty_option(name: str) -> Option:
    return replace(PENALTY_FIELDS[name.rpartition(".")[2]], name=name)


_SCHEMA = json.loads(SCHEMA_PATH.read_text("utf-8"))
_DECLARED = [_option(name, schema) for name, schema in _SCHEMA["$defs"].items() if "x-clause" in schema]
# It is read as an option is, but it changes no rule, so no ruleset has it among its options.
TABLE_WORDS = _option("words", _SCHEMA["properties"]["words"] | {"default": [], "x-clause": ""})
PENALTY_FIELDS = {each.name.rpartition(".")[2]: each for each in _DECLARED if _PENALTY.fullmatch(each.name)}
OPTIONS = _Options((each.name, each) for each in _DECLARED if not _PENALTY.fullmatch(each.name))
