"""A question for each option of the schema, in players' words where there are any."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from spades_conformance.web.texts import Texts, texts_in
from spades_ref.rulebook.document import bare
from spades_ref.ruleset_files.clashes import Clash
from spades_ref.ruleset_files.draft import Draft
from spades_ref.rulesets.options import (
    OPTIONS,
    PENALTY_FIELDS,
    TABLE_WORDS,
    USUAL_OFFENCES,
    is_penalty,
    spell,
)


class Choice(NamedTuple):
    value: str
    label: str
    is_chosen: bool


class Question(NamedTuple):
    name: str
    text: str
    control: Literal["number", "cards", "one", "several"]
    value: str
    choices: list[Choice]  # of a list of cards, the usual answers
    if_empty: str  # what no answer means, where that is allowed
    clause: str
    is_asked: bool  # it has a meaning under the other answers
    is_common: bool
    is_changed: bool
    complaints: list[str]
    keywords: str


class Group(NamedTuple):
    key: str
    title: str
    questions: list[Question]


def question_groups(draft: Draft, texts: Texts, more_offences: Sequence[str]) -> list[Group]:
    """Return the questions by subject, each with its answer and what is wrong with that."""
    subjects: dict[str, list[str]] = texts.questions["subjects"]
    offences = dict.fromkeys([*USUAL_OFFENCES, *draft.values.offences, *more_offences])
    names = [*OPTIONS, *(f"penalties.{each}.{field}" for each in offences for field in PENALTY_FIELDS)]
    order = {prefix: place for place, prefixes in enumerate(subjects.values()) for prefix in prefixes}
    keys = [*subjects, "other"]

    def place(name: str) -> int:
        return order.get(name.partition(".")[0], len(subjects))

    groups = []
    for at, group in groupby(sorted(names, key=place), key=place):
        questions = [_question(name, draft, texts) for name in group]
        groups.append(Group(keys[at], texts.plain(texts.page[f"subject_{keys[at]}"]), questions))
    return groups


def words_question(draft: Draft, texts: Texts) -> Question:
    """Return the question of which words the table uses, which changes no rule."""
    said = texts.questions["words"]
    choices = [Choice(word, said[word], word in draft.values.words) for word in TABLE_WORDS.choices]
    return Question("words", said["ask"], "several", "", choices, "", "", True, True, False, [], "")


def _question(name: str, draft: Draft, texts: Texts) -> Question:
    option, value = OPTIONS[name], draft.values[name]
    said, text = _said(name, texts), _asking(name, texts)
    clashes = [clash for clash in draft.clashes if name in clash.options[:2]]
    choices = [
        Choice(each, texts.plain(said.get(each, each.replace("_", " "))), is_on)
        for each, is_on in _choices(name, value, said)
    ]
    if option.type == "boolean":
        choices = [each._replace(label=texts.page[f"answer_{each.value}"]) for each in choices]
    is_cards = option.type == "array" and not option.choices
    is_changed = value != draft.parent[name]
    in_all_words = (
        _asking(name, texts_in(texts.code, TABLE_WORDS.choices)),
        _asking(name, texts_in(texts.code)),
    )
    return Question(
        name=name,
        text=text,
        control="cards" if is_cards else {"integer": "number", "array": "several"}.get(option.type, "one"),  # type: ignore[arg-type]
        value=" ".join(value) if is_cards else "" if value is None else spell(value),
        choices=choices,
        if_empty=texts.plain(said.get("empty", texts.page["empty"])) if option.nullable else "",
        clause=option.clause,
        is_asked=bool(clashes) or not _is_idle(name, draft),
        is_common=_kind_of(name) in texts.questions["common"] or is_changed or bool(clashes),
        is_changed=is_changed,
        complaints=[_explained(clash, name, texts) for clash in clashes],
        keywords=" ".join([name, *in_all_words, *(each.label for each in choices)]).lower(),
    )


def _kind_of(name: str) -> str:
    return f"penalties.any.{name.rpartition('.')[2]}" if is_penalty(name) else name


def _said(name: str, texts: Texts) -> dict[str, str]:
    """Return an option's question, as "ask", and the words for its answers."""
    said = texts.questions.get(_kind_of(name), OPTIONS[name].description)
    return {"ask": said} if isinstance(said, str) else {str(key): text for key, text in said.items()}


def _asking(name: str, texts: Texts) -> str:
    question = texts.plain(_said(name, texts)["ask"])
    return f"{bare(texts.language.offence(name.split('.')[1]))}: {question}" if is_penalty(name) else question


def _choices(name: str, value: object, said: dict[str, str]) -> Iterator[tuple[str, bool]]:
    option = OPTIONS[name]
    if option.type == "boolean":
        yield from (("true", value is True), ("false", value is False))
    elif option.type == "string":
        yield from (
            (each, each == (value or "none")) for each in ["none"] * option.nullable + [*option.choices]
        )
    elif isinstance(value, tuple) and option.choices:
        yield from ((each, each in value) for each in option.choices)
    elif isinstance(value, tuple):
        yield from ((each, each == (" ".join(value) or "none")) for each in said if each != "ask")


def _is_idle(name: str, draft: Draft) -> bool:
    if not is_penalty(name):
        return draft.values.is_idle(name)
    return not draft.values.penalty(name.split(".")[1]).has_use_for(name.rpartition(".")[2])


def _explained(clash: Clash, name: str, texts: Texts) -> str:
    other = next(each for each in clash.options[:2] if each != name)
    cause = texts.questions["clashes"].get(clash.cause, clash.cause).format(clash.figure)
    return f"{texts.page['clash']} “{_asking(other, texts)}” {texts.plain(cause[0].upper() + cause[1:])}."
