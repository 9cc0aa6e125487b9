"""YAML and JSON as a tree of texts with their places.

Scalars stay text, since only the reader of a field knows its type: PyYAML alone would read `010` as 8.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from spades_ref.errors import InputError, Place

MAX_DEPTH = 10
MAX_NODES = 10_000  # counted with every alias expanded

_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels."
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_INDENT = re.compile("(?m)^[ \t\u00a0\u200e\u200f\u061c\ufeff]+")
_GLUED_VALUE = re.compile(r" *[\w.-]+:(?=[^\s/])")
_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_COMMENT = re.compile(r"[ \t]+(#.*)")
_INDENT_SIGNS = str.maketrans("\u00a0", " ", "\u200e\u200f\u061c\ufeff")
_JSON_ESCAPE = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)


@dataclass
class Node:
    kind: Literal["text", "list", "map"]
    place: Place
    text: str = ""
    quoted: bool = False
    items: list["Node"] = field(default_factory=list)  # a map's keys and values alternate
    size: int = 1
    height: int = 0
    comment: str = ""  # the one that ends a text with no quotes

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.items[::2], self.items[1::2]))

    @property
    def is_null(self) -> bool:
        return self.kind == "text" and not self.quoted and self.text.lower() in ("", "~", "null")


def parse_yaml(text: str, file: str, max_nodes: int = MAX_NODES) -> Node | None:
    """Return the file's one document, or None when it has none."""
    text = tidied(text)
    try:
        documents = [node for node in _build(text, file, max_nodes) if not node.is_null]
    except yaml.MarkedYAMLError as error:
        raise _in_plain_words(error, text, file) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(max(error.character, 0))), 0)) + 1
        raise InputError.at(Place(file, line, 1), f"not valid YAML: {error.reason}.") from None
    except UnicodeError:
        raise InputError.at(Place(file, 1, 1), "the text is not valid Unicode.") from None
    if len(documents) > 1:
        raise InputError.at(documents[1].place, "a second document starts here; the file may hold only one.")
    return documents[0] if documents else None


def _in_plain_words(error: yaml.MarkedYAMLError, text: str, file: str) -> InputError:
    cause, place = ", ".join(filter(None, (error.context, error.problem))), _place(file, error.problem_mark)
    if "nesting depth" in cause:  # reading ahead, libyaml can meet its own limit before ours is seen
        return InputError.at(place, _TOO_DEEP)
    if "flow" in cause and (bracket := _unclosed_bracket(text)):
        closing = "]" if bracket.id == "[" else "}"
        cause = f'the "{bracket.id}" here is never closed. Put "{closing}" after its last value.'
        return InputError.at(_place(file, bracket.start_mark), cause)
    if "quoted scalar" in cause and "unexpected" in cause:
        return InputError.at(_place(file, error.context_mark), "the quote here is never closed.")
    if "':'" in cause or "mapping values" in cause:  # noticed on the line after, as a rule
        for number, line in [*enumerate(text.split("\n"), 1)][max(place.line - 2, 0) : place.line]:
            if glued := _GLUED_VALUE.match(line):
                return InputError.at(Place(file, number, glued.end()), "put a space after the colon.")
    if "block mapping" in cause or "mapping values" in cause:
        cause += ". Indent this line as its neighbours are, and put any text with a colon in quotes"
    return InputError.at(place, f"not valid YAML: {cause}.")


def _unclosed_bracket(text: str) -> Any:
    """Return the token of the innermost bracket that nothing closes, or None."""
    opened: list[Any] = []
    for token in _tokens(text):
        if isinstance(token, yaml.FlowSequenceStartToken | yaml.FlowMappingStartToken):
            opened.append(token)
        elif opened and isinstance(token, yaml.FlowSequenceEndToken | yaml.FlowMappingEndToken):
            if opened[-1].id + token.id not in ("[]", "{}"):
                break
            opened.pop()
        if len(opened) > MAX_DEPTH:
            break
    return opened[-1] if opened else None


def _tokens(text: str) -> Iterator[Any]:
    """Yield the text's tokens, as far as they can be read."""
    with suppress(yaml.YAMLError):
        yield from yaml.scan(text, _LOADER)


def comments(text: str) -> list[str]:
    """Return the comments of a YAML text, in order."""
    scalars: list[Any] = [token for token in _tokens(text) if isinstance(token, yaml.ScalarToken)]
    starts = [0, *(token.end_mark.index for token in scalars)]
    ends = [*(token.start_mark.index for token in scalars), len(text)]
    return [
        found.rstrip() for start, end in zip(starts, ends) for found in re.findall("#.*", text[start:end])
    ]


def tidied(text: str) -> str:
    """Return the text without what editors and pasting add and YAML refuses. Every line keeps its number."""
    text = re.sub(r"\A(\s*)```\w*(\n.*\n)```\s*\Z", r"\1\2", text, flags=re.DOTALL)
    text = re.sub("(?<=[:,-])\u00a0", " ", text)
    text = _INDENT.sub(lambda indent: indent[0].translate(_INDENT_SIGNS), text)
    # A tab stands for one level, which is as wide as the file's narrowest indent.
    level = min(map(len, re.findall(r"(?m)^ +(?=[^\s#])", text)), default=2)
    text = _INDENT.sub(lambda indent: indent[0].expandtabs(min(level, 8)), text)
    return _JSON_ESCAPE.sub(_whole_character, text) if text.lstrip().startswith("{") else text


def _whole_character(escape: re.Match[str]) -> str:
    """Return the character that JSON writes as two escapes, such as an emoji, since YAML refuses those."""
    return bytes.fromhex(escape[1] + escape[2]).decode("utf-16-be") if escape[1] else escape[0]


def _place(file: str, mark: Any) -> Place:
    return Place(file, mark.line + 1, mark.column + 1) if mark else Place(file, 1, 1)


def _comment_at(lines: list[str], mark: Any) -> str:
    comment = _COMMENT.match(lines[mark.line], mark.column) if mark.line < len(lines) else None
    return comment[1].rstrip() if comment else ""


def _build(text: str, file: str, max_nodes: int) -> list[Node]:
    stack: list[tuple[Node, str | None]] = [(Node("list", Place(file)), None)]
    anchors: dict[str | None, Node] = {}
    count = 0
    lines = _LINE_END.split(text) if "#" in text else []
    for event in yaml.parse(text, _LOADER):
        place = _place(file, event.start_mark)
        anchor = getattr(event, "anchor", None)
        if isinstance(event, yaml.CollectionStartEvent):
            node = Node("map" if isinstance(event, yaml.MappingStartEvent) else "list", place, height=1)
        elif isinstance(event, yaml.CollectionEndEvent):
            node, anchor = stack.pop()
        elif isinstance(event, yaml.ScalarEvent):
            node = Node("text", place, event.value, quoted=bool(event.style))
            if lines and not node.quoted:
                node.comment = _comment_at(lines, event.end_mark)
        elif isinstance(event, yaml.AliasEvent):
            if anchor not in anchors:
                raise InputError.at(place, f'the alias "*{anchor}" names nothing that is complete before it.')
            node = anchors[anchor]
        else:
            continue
        count += 0 if isinstance(event, yaml.CollectionEndEvent) else node.size
        if count > max_nodes:
            raise InputError.at(
                place, f"over the limit of {max_nodes:,} values, counting each alias in full."
            )
        if len(stack) - 1 + node.height > MAX_DEPTH:
            raise InputError.at(place, _TOO_DEEP)
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append((node, anchor))
            continue
        anchors[anchor] = node
        parent = stack[-1][0]
        parent.items.append(node)
        parent.size += node.size
        parent.height = max(parent.height, node.height + 1)
    return stack[0][0].items


def load_shipped(text: str) -> Any:
    """Return plain data from one of the project's own files, which need no guards."""
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
