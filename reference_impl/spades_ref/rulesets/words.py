"""Finding options by players' words, which `spec/option-words.yaml` holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from spades_ref.files.yaml_tree import load_shipped
from spades_ref.resources import SPEC
from spades_ref.rulesets.options import (
    OPTIONS,
    PENALTY_FIELDS,
    USUAL_OFFENCES,
    Option,
    as_word,
    is_option,
    offence_named,
    option_name,
)

# Every option as a list shows it, where NAME stands for any offence.
LISTED_OPTIONS = (
    *OPTIONS.values(),
    *(replace(option, name=f"penalties.NAME.{part}") for part, option in PENALTY_FIELDS.items()),
)
_LONGEST_TERM = 4  # in words


@dataclass(frozen=True)
class Term:
    """One thing that players have words for. The head of `spec/option-words.yaml` explains the fields."""

    words: Sequence[str]
    options: Sequence[str]
    value: Sequence[str] = ()
    if_yes: Sequence[str] = ()
    if_no: Sequence[str] = ()


@cache
def terms() -> list[Term]:
    return [Term(**entry) for entry in load_shipped((SPEC / "option-words.yaml").read_text("utf-8"))]


def offence_term(offence: str) -> Term:
    """Return the term for an offence, whose options are the parts of its penalty."""
    costs = [f"penalties.{offence}.{part}" for part in ("tricks", "points", "result")]
    return Term([offence], [f"penalties.{offence}.{part}" for part in PENALTY_FIELDS], costs)


def term_for(typed: str) -> Term | None:
    """Return the term that the whole text is a word for."""
    offence = offence_named(as_word(typed).removesuffix("_penalty").removeprefix("penalty_for_"))
    return offence_term(offence) if offence in USUAL_OFFENCES else _terms_by_key().get(_key(typed))


def term_in(typed: str) -> Term | None:
    """Return the term of the longest run of the text's words that has one."""
    words = re.split("[._]", as_word(typed[:200]))
    for length in range(_LONGEST_TERM, 0, -1):
        for start in range(len(words) - length + 1):
            if term := term_for("_".join(words[start : start + length])):
                return term
    return None


def options_about(typed: str) -> list[Option]:
    """Return the options that the text names, is a players' word for, or is in the name or meaning of."""
    if is_option(name := option_name(typed)):
        return [OPTIONS[name]]
    stem = name.removesuffix("s") if len(name) > 3 else name
    by_name = [option for option in LISTED_OPTIONS if name in option.name.lower()]
    return (
        [*dict.fromkeys(_options_of(term_for(typed)) + by_name)]
        or [option for option in LISTED_OPTIONS if stem in as_word(f"{option.description} {option.takes}")]
        or _options_of(None if "." in name else term_in(typed))  # a dotted name is a slip, not a phrase
    )


def words_for(option: str) -> list[str]:
    """Return the players' words that mean this option before any other."""
    return [word for term in terms() if term.options[0] == option for word in term.words]


def _options_of(term: Term | None) -> list[Option]:
    return [OPTIONS[name] for name in term.options] if term else []


@cache
def _terms_by_key() -> dict[str, Term]:
    return {_key(word): term for term in terms() for word in term.words}


def _key(typed: str) -> str:
    return re.sub("[._]", "", as_word(typed)).removesuffix("s")
