"""What a rulebook is made of, before it is Markdown or HTML. Nothing here holds markup."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias


class Piece(NamedTuple):
    """A run of text. A signed number and a card read left to right in every language."""

    text: str
    kind: Literal["words", "strong", "signed", "card", "typed", "typed_strong", "break"] = "words"


Form: TypeAlias = Literal["book", "summary", "sheet"]
Text: TypeAlias = tuple[Piece, ...]

NEW_LINE = Piece(" ", "break")

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def typed(text: str, strong: bool = False) -> Text:
    """Return a user's text on one line, with nothing that can act on a terminal or reverse its neighbours."""
    return (Piece(_CONTROLS.sub("\ufffd", " ".join(text.split())), "typed_strong" if strong else "typed"),)


def number(value: int, plus: bool = False) -> Text:
    if value < 0 or (plus and value):
        return (Piece(f"{value:+}".replace("-", "−"), "signed"),)
    return (Piece(str(value)),)


def joined(texts: Iterable[Text], between: str = " ") -> Text:
    return tuple(piece for text in texts if text for piece in (Piece(between), *text))[1:]


def bare(text: Text) -> str:
    return "".join(piece.text for piece in text)


@dataclass(frozen=True)
class BookSentence:
    text: Text
    anchor: str = ""  # the clause that it states
    link: str = ""  # the clause that it repeats
    differs: bool = False
    link_text: Text = ()


@dataclass(frozen=True)
class Heading:
    text: Text


@dataclass(frozen=True)
class Paragraph:
    sentences: Sequence[BookSentence]
    number: int | None = None  # of the rule that it is


@dataclass(frozen=True)
class Bullets:
    sentences: Sequence[BookSentence]


@dataclass(frozen=True)
class Table:
    caption: Text
    head: Sequence[Text]
    rows: Sequence[Sequence[Text]]


@dataclass(frozen=True)
class Ledger:
    """A worked score: labels with their points, the last of them the total."""

    caption: Text
    rows: Sequence[tuple[Text, Text]]


class ShownCard(NamedTuple):
    card: Piece
    label: Text = ()
    role: Text = ()
    wins: bool = False


@dataclass(frozen=True)
class Cards:
    caption: Text
    cards: Sequence[ShownCard]


Block: TypeAlias = Heading | Paragraph | Bullets | Table | Ledger | Cards


@dataclass(frozen=True)
class Section:
    id: str
    title: Text
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Document:
    form: Form
    language: str
    direction: str
    title: Text
    name: Text
    description: Text
    sections: Sequence[Section]
    footer: Text = ()
