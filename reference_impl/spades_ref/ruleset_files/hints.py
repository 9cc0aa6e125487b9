"""What to tell someone whose key is no option: where the meaning is plain, the very line to write."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches

from spades_ref.errors import did_you_mean
from spades_ref.rulesets import spellings
from spades_ref.rulesets.options import (
    BOOLEANS,
    OPTIONS,
    PENALTY_FIELDS,
    USUAL_OFFENCES,
    as_word,
    is_penalty,
    offence_named,
    option_name,
    spell,
)
from spades_ref.rulesets.words import Term, offence_term, term_for, term_in

_ANSWERS = BOOLEANS | {"allowed": True, "none": False, "null": False, "never": False, "not_allowed": False}
_PARTS = {"books": "tricks", "book": "tricks", "trick": "tricks", "point": "points"}
_PENALTIES = ("penalties", "penalty", "penaltys", "penalities", "offences", "offenses", "fouls")
_SWITCHES = ("allowed", "allow", "enabled", "use")  # as in "nil: {allowed: no}"
_NO_ONE_OFFENCE = ("any", "all", "name", "default", "other")
_A_SLIP = 0.85  # how alike two names are when one is only a slip of the hand for the other

Lines = Sequence[str]  # which are written together


def hint(name: str, typed: str | list[str], fields: Iterable[str] = (), as_flag: bool = False) -> str:
    """Return a sentence to follow the error for a name that is no option, given the value typed after it."""
    first, _, rest = name.partition(".")
    if first in _PENALTIES:
        return _penalty_hint(option_name(f"penalties.{rest}"), typed, as_flag)
    if offence_named(first) in USUAL_OFFENCES and rest:
        return _penalty_hint(option_name(f"penalties.{name}"), typed, as_flag)
    if term := term_for(first if rest in _SWITCHES else name):
        return _advice(term, typed, as_flag)
    group, _, last = name.rpartition(".")
    members = [option for option in OPTIONS if option.startswith(f"{group}.")]
    # Under a real group, "points" or "limit" is that group's own, and not another's.
    alike = [option for option in OPTIONS if option.endswith(f".{last}") and not members]
    term = term_for(last) or (Term([last], alike, alike) if len(alike) == 1 else None)
    is_of_the_group = term and not set(term.options).isdisjoint(members)
    slips = get_close_matches(name[:200], [*OPTIONS, *fields], n=1, cutoff=_A_SLIP)
    if slips and not is_of_the_group:
        return f' Did you mean "{slips[0]}"?'
    if term and (is_of_the_group or not did_you_mean(name, members)):
        opening = f'Outside "{group[:80]}", write' if group and not as_flag else "Write"
        return _write(_ways(term, typed), as_flag, opening) or _see(term.options)
    if not members and (term := term_in(name)):
        return _see(term.options)
    near = _see(alike) or did_you_mean(name, members or [*OPTIONS, *fields])
    return near or ' "spadespec rules options" lists them.'


def is_slip(name: str, fields: Iterable[str]) -> bool:
    """Return whether the name is one of the fields misspelt, as "stage" is."""
    return bool(get_close_matches(name[:200], [*fields], cutoff=_A_SLIP))


def group_hint(group: str, typed: str | list[str], as_flag: bool = False) -> str:
    """Return a sentence to follow the error for a group of options, such as `nil`, that is given a value."""
    if group.startswith("penalties"):
        return _penalty_hint(group, typed, as_flag)
    term = term_for(group)
    members = ", ".join(name for name in OPTIONS if name.startswith(f"{group}."))
    return _write(_ways(term, typed) if term else (), as_flag) or f" It holds the options {members}."


def way_to_drop(group: str) -> str:
    """Return a sentence on how to play without what a group of options is about, if that can be done."""
    term = term_for(group)
    return _write(_ways(term, "no") if term else (), False, "To play without it, write")


def doubt_about_offence(offence: str) -> str:
    """Return why a name that a table gives an offence may be a mistake, or nothing."""
    if offence in _NO_ONE_OFFENCE:
        return f'"{offence}" is read as one offence of that name. Give each offence a penalty of its own.'
    names = [*USUAL_OFFENCES, *(name for others in spellings.OFFENCES.values() for name in others)]
    near = [] if offence in USUAL_OFFENCES else get_close_matches(offence, names, n=1, cutoff=0.8)
    own = f'"{offence}" is read as an offence of this table\'s own.'
    return f'{own} Did you mean "{offence_named(near[0])}"?' if near else ""


def _penalty_hint(name: str, typed: str | list[str], as_flag: bool) -> str:
    _, offence, part = [*name.split(".", 2), "", ""][:3]
    if not offence or (not part and _PARTS.get(offence, offence) in PENALTY_FIELDS):
        return _write([["penalties.renege.tricks: 3"]], as_flag, "Name an offence and its cost, as in")
    if not is_penalty(f"penalties.{offence}.tricks"):
        return " The name of an offence is up to 40 letters, digits, spaces and hyphens."
    term = offence_term(offence)
    if _PARTS.get(part, part) in PENALTY_FIELDS:
        meant = [f"penalties.{offence}.{_PARTS.get(part, part)}"]
        return _advice(Term([part], meant, meant), typed, as_flag)
    return did_you_mean(part, PENALTY_FIELDS) or _advice(term, typed, as_flag)


def _advice(term: Term, typed: str | list[str], as_flag: bool) -> str:
    return _write(_ways(term, typed), as_flag) or _see(term.options)


def _ways(term: Term, typed: str | list[str]) -> Iterator[Lines]:
    """Yield each thing that the term may mean with this value."""
    answer = _ANSWERS.get(as_word(typed)) if isinstance(typed, str) else None
    if answer is not None and (lines := term.if_yes if answer else term.if_no):
        yield lines
    elif typed:
        for name in term.value:
            with suppress(ValueError):
                yield [f"{name}: {spell(OPTIONS[name].read(typed))}"]


def _write(ways: Iterable[Lines], as_flag: bool, opening: str = "Write") -> str:
    def shown(line: str) -> str:
        return f'--set "{line.replace(": ", "=", 1)}"' if as_flag else f'"{line}"'

    choices = " or ".join(" and ".join(map(shown, lines)) for lines in ways)
    return f" {opening} {choices}." if choices else ""


def _see(options: Sequence[str]) -> str:
    return " See " + ", ".join(f'"{name}"' for name in options) + "." if options else ""
