"""The phrases of `spec/steps.yaml`, and the matching of a step's text against them."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from spades_conformance.scenarios.parameters import Name, parameters
from spades_conformance.scenarios.words import LANGUAGES, folded, tidied
from spades_ref.files.yaml_tree import load_shipped
from spades_ref.resources import SPEC

MAX_STEP_LENGTH = 2000

_PARAMETER = re.compile(r"\{(\w+)\}")
_KEEP_THEIR_CASE = ("word", "value")


class Form(NamedTuple):
    """One entry of the vocabulary."""

    kind: str
    is_then: bool
    phrases: Mapping[str, str]  # by language
    examples: Mapping[str, str]
    means: str
    types: tuple[str, ...]  # of its parameters, in the English order


class ParsedStep(NamedTuple):
    kind: str
    args: tuple[Any, ...]
    names: tuple[Name, ...]  # every seat and side, as it was named


def _form(kind: str, section: str, entry: dict[str, str]) -> Form:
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
    """What matches the folded text of a step of this kind, with a group for each parameter."""
    from cucumber_expressions.expression import CucumberExpression

    phrase = folded(FORMS[kind].phrases[language]).replace("{", "{_")
    outline = CucumberExpression(phrase, _registry(language)).regexp
    return re.compile(re.sub(r"<(\w+)>", lambda name: parameters(language)[name[1]].pattern, outline))


@cache
def _fixed_words(is_then: bool, language: str) -> dict[str, frozenset[str]]:
    """By kind, the words that every such step has. They rule most kinds out without compiling them."""
    return {
        form.kind: frozenset(word for word in folded(form.phrases[language]).split() if word.isalpha())
        for form in FORMS.values()
        if form.is_then == is_then
    }


def match(text: str, is_then: bool, language: str) -> tuple[str, re.Match[str]] | None:
    """The kind of step that the text is, and its match."""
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
    """Raises ValueError with the cause."""
    matched = match(text, is_then, language)
    if matched is None:
        raise ValueError(_why_unknown(text, is_then, language))
    kind, found = matched
    typed = tidied(text)
    values = [
        (name, typed[slice(*found.span(group))] if name in _KEEP_THEIR_CASE else found[group])
        for group, name in enumerate(_PARAMETER.findall(FORMS[kind].phrases[language]), 1)
    ]
    values.sort(key=lambda value: FORMS[kind].types.index(value[0]))
    names: list[Name] = []
    args = tuple(_numbered(parameters(language)[name].read(part), names) for name, part in values)
    return ParsedStep(kind, args, tuple(names))


def _numbered(value: Any, names: list[Name]) -> Any:
    """The value with a number in place of each name. The names are added to `names`."""
    if isinstance(value, Name):
        names.append(value)
        return value.number
    return tuple(_numbered(item, names) for item in value) if type(value) is tuple else value


def _why_unknown(text: str, is_then: bool, language: str) -> str:
    from difflib import SequenceMatcher

    if len(text) > MAX_STEP_LENGTH:
        return f"the step is over the limit of {MAX_STEP_LENGTH:,} characters."
    quoted = f'"{text[:120]}"'
    if match(text, not is_then, language):
        if is_then:
            return f"{quoted} is set-up, not an outcome. Start it with Given or When."
        return f"{quoted} is an outcome, not set-up. Start it with Then."
    for other in LANGUAGES:
        if other != language and match(text, is_then, other):
            return f'{quoted} is a step for a file that starts with "# language: {other}".'
    start = folded(text[:120])
    nearest = max(
        (form.examples[language] for form in FORMS.values() if form.is_then == is_then),
        key=lambda example: SequenceMatcher(None, start, folded(example)).ratio(),
    )
    return f'unknown step {quoted}. The nearest is like "{nearest}"; `spadespec steps` lists them all.'
