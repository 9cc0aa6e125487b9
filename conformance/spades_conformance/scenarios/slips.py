"""Telling a mistyped line of Gherkin from the free description that the parser takes it for."""

import re
from functools import cache

from gherkin.dialect import Dialect

from spades_conformance.scenarios.phrases import match
from spades_conformance.scenarios.words import folded

_COLOUR_CODES = re.compile(r"\x1b\[[\d;]*m")
_BULLET = re.compile(r"^[\W\d_]+")
_LIKENESS = 0.8
_NOT_KEYWORDS = ("the", "ten", "give", "gives")  # ordinary first words that look like one


def is_meant_to_run(text: str, language: str, is_heading: bool) -> bool:
    """Return whether a line of description looks like a step, a title or a table's row.

    `is_heading` says that it is under a Feature or a Rule, where prose may well start with "When".
    """
    from difflib import get_close_matches

    if text.startswith("|"):
        return True
    line = _BULLET.sub("", folded(_COLOUR_CODES.sub("", text[:400])))
    label, colon, _ = line.partition(":")
    titles = _keywords(language, "scenario", "scenario_outline", "background", "examples")
    if colon and get_close_matches(label.strip(), titles, cutoff=_LIKENESS):
        return True
    openers, joiners = _keywords(language, "given", "when", "then"), _keywords(language, "and", "but")
    first, _, rest = line.partition(" ")
    steps = {line, rest, *(line.removeprefix(keyword) for keyword in openers + joiners)}
    if any(match(step, is_then, language) for step in steps for is_then in (False, True)):
        return True
    misspelt = first not in _NOT_KEYWORDS and get_close_matches(first, openers, cutoff=_LIKENESS)
    return not is_heading and (first in joiners or bool(misspelt))


@cache
def _keywords(language: str, *parts: str) -> list[str]:
    """Return the language's keywords and the English ones, since a file may mix them by mistake."""
    return [
        folded(keyword)
        for name in dict.fromkeys((language, "en"))
        for part in parts
        for keyword in getattr(Dialect.for_name(name), f"{part}_keywords")
        if keyword.strip() != "*"
    ]
