"""A rulebook as Markdown."""

import re
from collections.abc import Iterator, Sequence

from spades_ref.rulebook.document import (
    Block,
    BookSentence,
    Bullets,
    Cards,
    Document,
    Heading,
    Ledger,
    Paragraph,
    Piece,
    Text,
    joined,
)

_LTR_MARK, _RTL_MARK = "\u200e", "\u200f"
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_SPECIAL = re.compile(r"[\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])|^[-+=]|(?<=\{)[{%]")


def escape(text: str) -> str:
    """Return the text with nothing that Markdown, or a site generator after it, would act on."""
    text = _SPECIAL.sub(r"\\\g<0>", text.translate(_ENTITIES))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", text)


def inline(text: Text, direction: str) -> str:
    return "".join(_piece(piece, direction == "rtl") for piece in text)


def _piece(piece: Piece, rtl: bool) -> str:
    if piece.kind == "break":
        return "<br>"
    if piece.kind == "strong":
        return f"**{piece.text}**"
    if piece.kind == "typed_strong":
        return f"**{_piece(Piece(piece.text, 'typed'), rtl)}**"
    if piece.kind == "typed":
        return f'<span dir="auto">{escape(piece.text)}</span>' if rtl else escape(piece.text)
    if rtl and piece.kind != "words":
        # The last mark keeps two cards in a list from joining into one left-to-right run.
        return f"{_LTR_MARK}{piece.text}{_LTR_MARK}{_RTL_MARK}"
    return piece.text


def page(blocks: Sequence[str], direction: str) -> str:
    if direction == "rtl":
        blocks = ['<div dir="rtl">', *blocks, "</div>"]
    return "\n\n".join(filter(None, blocks)) + "\n"


def table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))


def as_markdown(document: Document) -> str:
    direction = document.direction
    blocks = [
        f"# {inline(joined([document.title, document.name], ': '), direction)}",
        inline(document.description, direction),
    ]
    for section in document.sections:
        if document.form != "sheet":
            blocks.append(f"## {inline(section.title, direction)}")
        blocks += [part for block in section.blocks for part in _block(block, direction)]
    return page([*blocks, inline(document.footer, direction)], direction)


def _block(block: Block, direction: str) -> Iterator[str]:
    def line(text: Text) -> str:
        return inline(text, direction)

    if isinstance(block, Heading):
        yield f"### {line(block.text)}"
    elif isinstance(block, Paragraph):
        number = f"**{block.number}.** " if block.number else ""
        yield number + " ".join(_sentence(sentence, direction) for sentence in block.sentences)
    elif isinstance(block, Bullets):
        yield "\n".join(f"- {_sentence(sentence, direction)}" for sentence in block.sentences)
    elif isinstance(block, Ledger):
        *lines, (label, total) = block.rows
        yield f"> {line(block.caption)}\n>\n" + "\n".join(
            [
                *(f"> - {line(name)}: {line(points)}" for name, points in lines),
                f"> - {line(label)}: **{line(total)}**",
            ]
        )
    elif isinstance(block, Cards):
        yield line(block.caption)
        faces = [line((shown.card,)) for shown in block.cards]
        if block.cards[0].label:
            head = [line(joined([shown.label, shown.role])) for shown in block.cards]
            yield table(head, [faces])
        else:
            yield "> " + " · ".join(faces)
    else:
        yield line(block.caption)
        yield table([*map(line, block.head)], [[*map(line, row)] for row in block.rows])


def _sentence(sentence: BookSentence, direction: str) -> str:
    anchor = f'<a id="{sentence.anchor}"></a>' if sentence.anchor else ""
    link = f" ([{inline(sentence.link_text, direction)}](#{sentence.link}))" if sentence.link else ""
    marks = " ◆" if sentence.differs else ""
    return anchor + inline(sentence.text, direction) + marks + link
