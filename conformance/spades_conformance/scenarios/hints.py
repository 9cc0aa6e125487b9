"""What to write in place of a step that cannot be read."""

import re
from collections import Counter
from functools import cache

from spades_conformance.scenarios.phrases import FORMS, MAX_STEP_LENGTH, Form, match, read
from spades_conformance.scenarios.vocabulary import render_step
from spades_conformance.scenarios.wordings import Meaning, meanings, plainer, value_patterns, wordings
from spades_conformance.scenarios.words import LANGUAGES, folded
from spades_ref import load_ruleset

_MOST_HINTS = 3
_SAY_NOTHING = ("north", "south", "east", "west", "side", "the", "and", "for", "from", "with", "has", "have")


def why_unreadable(text: str, is_then: bool, language: str) -> str:
    """Return the cause for a step that has no meaning, or several."""
    if len(text) > MAX_STEP_LENGTH:
        return f"the step is over the limit of {MAX_STEP_LENGTH:,} characters."
    quoted = f'"{text[:120]}"'
    if several := meanings(text, is_then, language):
        either = " or ".join(f'"{_spelt(meaning, is_then)}"' for meaning in several)
        return f"{quoted} could mean {either}. Write the one that you mean."
    if meanings(text, not is_then, language):
        if is_then:
            return f"{quoted} is set-up, not an outcome. Start it with Given or When."
        return f"{quoted} is an outcome, not set-up. Start it with Then."
    for other in LANGUAGES:
        if other != language and match(text, is_then, other):
            return f'{quoted} is a step for a file that starts with "# language: {other}".'
    nearest = ", or ".join(f'"{each}"' for each in _nearest(text[:200], is_then, language))
    return f"unknown step {quoted}. Did you mean {nearest}? `spadespec steps` lists them all."


def _spelt(meaning: Meaning, is_then: bool) -> str:
    return " and ".join(_tidy(text, is_then) for text in meaning)


def _tidy(text: str, is_then: bool) -> str:
    """Return a step as the vocabulary spells it, with its seats and sides named as they were."""
    parsed = read(text, is_then, "en")
    if any(name.form in ("seat", "side") for name in parsed.names):
        return text[0].upper() + text[1:]
    is_solo = any(name.as_side and name.form == "compass" for name in parsed.names)
    return render_step(parsed.step, load_ruleset("solo" if is_solo else "classic"))


def _stems(text: str) -> set[str]:
    words = [word for word in re.findall(r"[^\W\d_]{3,}", text) if word not in _SAY_NOTHING]
    return {re.sub("(ing|ed|es|s|e)$", "", word)[:5] for word in words}


@cache
def _keywords(is_then: bool, language: str) -> dict[str, set[str]]:
    """Return, by kind of step, the words of its example and others that are near it in meaning."""
    return {
        form.kind: _stems(f"{folded(form.examples[language])} {wordings()['near'].get(form.kind, '')}")
        for form in FORMS.values()
        if form.is_then == is_then
    }


def _nearest(text: str, is_then: bool, language: str) -> list[str]:
    said, keywords = plainer(text) if language == "en" else folded(text), _keywords(is_then, language)
    spread = Counter(stem for stems in keywords.values() for stem in stems)
    values = _values(said)

    def likeness(form: Form) -> float:
        """Rare words count for most, and a step should have a place for each kind of value that was named."""
        shared = _stems(said) & keywords[form.kind]
        own = _stems(folded(form.examples[language]))
        wanted = _values(folded(form.examples["en"]))
        misfits = sum(bool(values[name]) != bool(wanted[name]) for name in values)
        misfits += form.types.count("int") > max(len(values["int"]), 1)
        return sum((1 + (stem in own)) / spread[stem] ** 0.5 for stem in shared) - misfits / 2

    forms = sorted((form for form in FORMS.values() if form.is_then == is_then), key=likeness, reverse=True)
    best = [
        form for form in forms[:_MOST_HINTS] if form is forms[0] or likeness(form) > likeness(forms[0]) / 2
    ]
    return [_with_values(form, values) if language == "en" else form.examples[language] for form in best]


def _values(text: str) -> dict[str, list[str]]:
    """Return the sides, the seats, the cards and the numbers that a plain text names."""
    found: dict[str, list[str]] = {}
    for name, pattern in _value_kinds().items():
        found[name], text = re.findall(pattern, text), re.sub(pattern, " ", text)
    return found


def _value_kinds() -> dict[str, str]:
    known, card = value_patterns(), r"(?:(?:10|[2-9tjqka])[shdc♠♥♦♣]|[bl]j)"
    patterns = {
        "pair": known["pair"],
        "seat": known["seat"],
        "cards": f"{card}(?:,?(?: and)? {card})*",
        "int": r"-?\d+",
    }
    return {name: rf"(?<![\w-])(?:{pattern})(?![\w-])" for name, pattern in patterns.items()}


def _with_values(form: Form, values: dict[str, list[str]]) -> str:
    """Return the form's example with these values in place of its own, if that is still such a step."""
    left = {name: iter(found) for name, found in values.items()}
    every = "|".join(f"(?P<{name}>{pattern})" for name, pattern in _value_kinds().items())
    example = folded(form.examples["en"])
    # A list of numbers, or a second seat, is cut short where the tester gave only one.
    example = example.partition(" and ")[0] if len(values["seat"]) == 1 else example
    example = (
        re.sub(r"(bid(?: only)?) .*\d$", r"\1 1", example)
        if "offers" in form.types and values["int"]
        else example
    )
    filled = re.sub(every, lambda value: next(left[value.lastgroup or ""], value[0]), example)
    filled = filled.replace("bids nil", f"bids {values['int'][0]}") if values["int"] else filled
    try:
        return _tidy(filled, form.is_then)
    except ValueError:
        return form.examples["en"]
