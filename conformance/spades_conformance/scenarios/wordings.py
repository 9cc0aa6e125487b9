"""Steps in a tester's own English, read as steps of the vocabulary by `spec/wordings.yaml`."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from spades_conformance.scenarios.parameters import parameters
from spades_conformance.scenarios.phrases import MAX_STEP_LENGTH, match
from spades_conformance.scenarios.words import folded
from spades_ref.files.yaml_tree import load_shipped
from spades_ref.resources import SPEC

Meaning = tuple[str, ...]  # the text of one or more steps of the vocabulary

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_DECADES = "twenty thirty forty fifty sixty seventy eighty ninety"
_TENS = dict(zip(_DECADES.split(), range(20, 100, 10)))
_VALUES = {
    word: value for value, word in enumerate(f"{_UNITS} sixteen seventeen eighteen nineteen".split())
} | _TENS
_NUMBER = re.compile(rf"(?<!no )\b(?:({'|'.join(_TENS)})[- ])?({'|'.join(_VALUES)})\b")
_RANKS = {"ace": "a", "king": "k", "queen": "q", "jack": "j", "10": "t", "deuce": "2"}
_CARD = re.compile(
    r"\b(?:(?:the|an?) )?(ace|king|queen|jack|deuce|10|[2-9akqj]) of ([shdc])(?:pade|eart|iamond|lub)s?\b"
)
_JOKER = re.compile(r"\b(?:the )?(?:(big|high|red)|little|low|small|black) joker\b")
_ARTICLE = re.compile(r"\bthe (?=(?:10|[2-9tjqka])[shdc♠♥♦♣](?!\w))")
_BETWEEN_CLAUSES = re.compile(r"(?:[,;]? (?:and|but|while) |[,;] )")
_MOST_CLAUSES = 16


@cache
def wordings() -> dict[str, Any]:
    data: dict[str, Any] = load_shipped((SPEC / "wordings.yaml").read_text("utf-8"))
    return data


@cache
def value_patterns() -> dict[str, str]:
    """Return what each parameter of a wording matches."""
    known = {name: each.pattern for name, each in parameters("en").items()}
    pair = f"(?!{known['seat']}(?![-/])){known['side']}"
    return known | {
        "pair": pair,
        "bids": known["offers"],
        "bid": r"(?:blind )?(?:nil|[-+]?\d+(?:\.\d+)?)(?: blind)?",
    }


@cache
def _patterns(is_then: bool) -> list[tuple[re.Pattern[str], list[str]]]:
    return [
        (
            re.compile(re.sub(r"\{(\w+)\}", lambda name: f"({value_patterns()[name[1]]})", pattern)),
            [steps] if isinstance(steps, str) else steps,
        )
        for pattern, steps in wordings()["outcome" if is_then else "setup"].items()
    ]


def plainer(text: str) -> str:
    """Return the text in lower case, with its cards and numbers as figures and its usual words."""
    text = folded(text).removesuffix(".")
    text = _NUMBER.sub(lambda words: str(_TENS.get(words[1], 0) + _VALUES[words[2]]), text)
    text = re.sub(r"\b(?:a|(\d)) hundred\b", lambda words: f"{words[1] or 1}00", text)
    text = _CARD.sub(lambda card: _RANKS.get(card[1], card[1]) + card[2], text)
    text = _ARTICLE.sub("", _JOKER.sub(lambda joker: "bj" if joker[1] else "lj", text))
    text = text.replace("the first ", "the 1st ").replace("the second ", "the 2nd ")
    for pattern, replacement in wordings()["words"].items():
        text = re.sub(rf"(?<![\w-])(?:{pattern})(?![\w-])", replacement, text)
    return " ".join(text.split())


@lru_cache(maxsize=8192)
def meanings(text: str, is_then: bool, language: str) -> tuple[Meaning, ...]:
    """Return each thing that a step could mean. A step that can be run has exactly one."""
    if match(text, is_then, language):
        return ((text,),)
    if language != "en" or len(text) > MAX_STEP_LENGTH:
        return ()
    return _of_sentence(plainer(text), is_then)


def _of_clause(text: str, is_then: bool) -> tuple[Meaning, ...]:
    if match(text, is_then, "en"):
        return ((text,),)
    return tuple(dict.fromkeys(_reworded(text, is_then)))


def _reworded(text: str, is_then: bool) -> Iterator[Meaning]:
    for pattern, steps in _patterns(is_then):
        if found := pattern.fullmatch(text):
            values = [value for value in found.groups() if value is not None]
            meaning = tuple(step.format("", *values) for step in steps)
            if all(match(step, is_then, "en") for step in meaning):
                yield meaning


def _of_sentence(text: str, is_then: bool, room: int = _MOST_CLAUSES) -> tuple[Meaning, ...]:
    """Return the meanings of one clause, or of several with "and" or commas between them."""
    if whole := _of_clause(text, is_then):
        return whole
    subject = re.match(f"{value_patterns()['side']} ", text)
    for gap in reversed([*_BETWEEN_CLAUSES.finditer(text)][:_MOST_CLAUSES]) if room else ():
        if firsts := _of_clause(text[: gap.start()], is_then):
            rest = text[gap.end() :]
            # "North bids 3 and takes 4" names its seat once.
            rest = subject[0] + rest if subject and _starts_with_a_verb(rest) else rest
            return tuple(first + more for first in firsts for more in _of_sentence(rest, is_then, room - 1))[
                :2
            ]
    return ()


def _starts_with_a_verb(text: str) -> bool:
    return not re.match(rf"(?:{value_patterns()['side']}|the|it|spades)\b", text)
