"""The project's own format, as JSON Lines, JSON or YAML. A game that cannot be read is a Problem."""

import json
import re
from collections.abc import Iterator
from typing import Any

from spades_ref.errors import InputError, Problem
from spades_ref.files.yaml_tree import Node, parse_yaml
from spades_ref.records.decoding import Misfit, game_from
from spades_ref.records.model import GameRecord
from spades_ref.records.source import Source
from spades_ref.records.words import quoted
from spades_ref.rulesets.options import as_word

MAX_VALUES = 500_000  # in a JSON or YAML file, with every alias expanded
_SURROGATE_ESCAPE = re.compile(r"\\\\|(?:\\ud[89a-f][0-9a-f]{2})+", re.IGNORECASE)


def json_lines(source: Source) -> Iterator[tuple[int, Any]]:
    """Yield each line's number, with its data or its Problem."""
    for number, text in source.lines:
        if not text.isspace() and text:
            try:
                yield number, _parse_json(source, text.rstrip(), number)
            except InputError as error:
                yield number, error.problems[0]


def read_lines(source: Source) -> Iterator[GameRecord | Problem]:
    for number, data in json_lines(source):
        try:
            game = data if isinstance(data, Problem) else game_from(data)
        except Misfit as misfit:
            game = Problem(source.at(number), str(misfit))
        if isinstance(game, GameRecord):
            game.lines = {"": number}
            for hand in game.hands:
                hand.lines = game.lines
        yield game


def read_document(source: Source) -> Iterator[GameRecord | Problem]:
    text = source.whole()
    if source.kind == "json":
        _parse_json(source, text.rstrip(), 1)
        # The YAML parser knows each value's line, but not how JSON escapes a character such as an emoji.
        text = _SURROGATE_ESCAPE.sub(_unescaped, text)
    root = parse_yaml(text, source.name, MAX_VALUES)
    if root is None or (root.kind == "list" and not root.items):
        raise InputError.at(source.at(1), "the file holds no game.")
    for node in root.items if root.kind == "list" else [root]:
        try:
            game = game_from(_data(node))
        except Misfit as misfit:
            yield Problem(_follow(node, misfit.path).place, str(misfit))
        except InputError as error:
            yield error.problems[0]
        else:
            yield _with_lines(game, node)


def _unescaped(escape: re.Match[str]) -> str:
    text: str = json.loads(f'"{escape[0]}"')
    return escape[0] if text == "\\" else text.encode("utf-8", "replace").decode()


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        twice = next(key for key, _ in pairs if data.pop(key, pairs) is pairs)
        raise Misfit(f"{quoted(twice)} is given twice.")
    return data


_JSON = json.JSONDecoder(object_pairs_hook=_once_each)


def _parse_json(source: Source, text: str, first_line: int) -> Any:
    try:
        return _JSON.decode(text)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text) or error.msg.startswith("Unterminated")
        cause = "it is cut short" if cut else error.msg.removesuffix(" at").lower()
        place = source.at(first_line + error.lineno - 1, error.colno)
        raise InputError.at(place, f"not valid JSON: {cause}.") from None
    except Misfit as misfit:
        if source.kind == "json":
            return None  # the tree gives its line
        raise InputError.at(source.at(first_line), str(misfit)) from None
    except (RecursionError, ValueError):
        cause = "the JSON is nested too deeply, or has too long a number."
        raise InputError.at(source.at(first_line), cause) from None


def _data(node: Node) -> Any:
    if node.kind == "text":
        return None if node.is_null else node.text
    if node.kind == "list":
        return [_data(item) for item in node.items]
    data = {}
    for key, value in node.pairs:
        if key.text in data:
            raise InputError.at(key.place, f"{quoted(key.text)} is given twice.")
        data[key.text] = _data(value)
    return data


def _follow(node: Node, path: tuple[str | int, ...]) -> Node:
    """Return the node that the path leads to, or the last one on the way."""
    for step in path:
        if isinstance(step, str):
            node = next((value for key, value in node.pairs if key.text == step), node)
        elif node.kind == "list":
            node = node.items[step]
    return node


def _with_lines(game: GameRecord, node: Node) -> GameRecord:
    game.lines = _lines(node)
    for hand, hand_node in zip(game.hands, _items(node, "hands")):
        hand.lines = _lines(hand_node)
        for trick, trick_node in zip(hand.plays, _items(hand_node, "plays")):
            trick.line = trick_node.place.line
    return game


def _lines(node: Node) -> dict[str, int]:
    return {"": node.place.line} | {as_word(key.text): key.place.line for key, _ in node.pairs}


def _items(node: Node, name: str) -> list[Node]:
    return [item for key, value in node.pairs if as_word(key.text) == name for item in value.items]
