"""The phrases of `spec/steps.yaml`, and the matching of a step's text against them."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from spades_conformance.scenarios.parameters import SeatName, parameters
from spades_conformance.scenarios.story import Step, StepKind
from spades_conformance.scenarios.words import LANGUAGES, folded, tidied
from spades_ref.files.yaml_tree import load_shipped
from spades_ref.resources import SPEC

MAX_STEP_LENGTH = 2000

_PARAMETER = re.compile(r"\{(\w+)\}")
LISTS_BY_SEAT = ("numbers", "bid_list")
_KEEP_THEIR_CASE = ("word", "value")


class Form(NamedTuple):
    """One entry of the vocabulary."""

    kind: StepKind
    is_then: bool
    phrases: Mapping[str, str]  # by language
    examples: Mapping[str, str]
    means: str
    types: tuple[str, ...]  # of its parameters, in the English order


class ParsedStep(NamedTuple):
    """A step, and what must fit the table that it is run at."""

    step: Step
    names: tuple[SeatName, ...]  # every seat and side, as it was named
    seats_listed: int | None  # the length of its list by seat, if it has one


def _form(kind: StepKind, section: str, entry: dict[str, str]) -> Form:
    phrases = {language: entry[language] for language in LANGUAGES if language in entry}
    examples = {
        language: entry["example" if language == "en" else f"example_{language}"] for language in phrases
    }
    types = tuple(_PARAMETER.findall(entry["en"]))
    return Form(kind, section == "outcome", phrases, examples, entry["means"], types)


FORMS = {
    kind: _form(kind, section, entry)
    for section, entries in load_shipped((SPEC / "steps.yaml").read_text("utf-8")).items()
    for kind, entry in entries.items()
}


@cache
def _registry(language: str) -> Any:
    from cucumber_expressions.parameter_type import ParameterType
    from cucumber_expressions.parameter_type_registry import ParameterTypeRegistry

    registry = ParameterTypeRegistry()
    for name in parameters(language):
        # A stand-in for the parameter's pattern, which is long, and slow to compile twice.
        registry.define_parameter_type(ParameterType(f"_{name}", f"<{name}>", str))
    return registry


@cache
def pattern(kind: str, language: str) -> re.Pattern[str]:
    """Return the pattern for the folded text of a step of this kind, with a group for each parameter."""
    from cucumber_expressions.expression import CucumberExpression

    phrase = folded(FORMS[kind].phrases[language]).replace("{", "{_")
    outline = CucumberExpression(phrase, _registry(language)).regexp
    return re.compile(re.sub(r"<(\w+)>", lambda name: parameters(language)[name[1]].pattern, outline))


@cache
def _fixed_words(is_then: bool, language: str) -> dict[StepKind, frozenset[str]]:
    """Return, by kind, the words that every such step has. They rule most kinds out without compiling."""
    return {
        form.kind: frozenset(word for word in folded(form.phrases[language]).split() if word.isalpha())
        for form in FORMS.values()
        if form.is_then == is_then
    }


def match(text: str, is_then: bool, language: str) -> tuple[StepKind, re.Match[str]] | None:
    """Return the kind of step that the text is and its match, or None."""
    if len(text) > MAX_STEP_LENGTH:
        return None
    lowered = folded(text)
    words = set(lowered.split())
    for kind, fixed in _fixed_words(is_then, language).items():
        if fixed <= words and (found := pattern(kind, language).match(lowered)):
            return kind, found
    return None


@lru_cache(maxsize=8192)
def read(text: str, is_then: bool, language: str) -> ParsedStep:
    """Return the step that the text means. Raises ValueError with the cause."""
    matched = match(text, is_then, language)
    if matched is None:
        raise ValueError(f'unknown step "{text[:120]}".')
    kind, found = matched
    values: dict[str, Any] = {}
    names: list[SeatName] = []
    seats_listed = None
    for group, name in enumerate(_PARAMETER.findall(FORMS[kind].phrases[language]), 1):
        parameter = parameters(language)[name]
        part = tidied(text)[slice(*found.span(group))] if name in _KEEP_THEIR_CASE else found[group]
        value = _numbered(parameter.read(part), names)
        if name in LISTS_BY_SEAT:
            seats_listed, value = len(value), tuple(pair for pair in value if pair[1] is not None)
        values["bags" if parameter.field in values else parameter.field] = value  # a second number
    return ParsedStep(Step(kind, **values), tuple(names), seats_listed)


def _numbered(value: Any, names: list[SeatName]) -> Any:
    """Return the value with a number in place of each name. The names are added to `names`."""
    if isinstance(value, SeatName):
        names.append(value)
        return value.number
    return tuple(_numbered(item, names) for item in value) if type(value) is tuple else value
