"""What one ruleset file, or one list of `--set` flags, says by itself."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from spades_ref.errors import InputError, Place, Problem, did_you_mean
from spades_ref.files.text import whole_number
from spades_ref.files.yaml_tree import Node, parse_yaml
from spades_ref.rulesets.options import OPTIONS, Option, as_word, find_option, options_about, spell

FORMAT = 1
MAX_OPEN_VALUES = 20
MAX_STAGES = 20
_TEXTS = ("name", "description", "source", "extends")
_FIELDS = (*_TEXTS, "format", "notes", "open", "stages")
_STAGE_FIELDS = ("notes", "open")
_STAGE_EXAMPLE = '"Final: {end.target: 500}"'
_GROUPS = (*dict.fromkeys(name.split(".")[0] for name in OPTIONS), "penalties")


@dataclass
class Layer:
    texts: dict[str, str] = field(default_factory=dict)
    values: dict[str, Any] = field(default_factory=dict)
    open: dict[str, tuple[Any, ...]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    stages: dict[str, "Layer"] = field(default_factory=dict)
    drops_stages: bool = False  # those of the ruleset that it extends
    places: dict[str, Place] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    unread: set[str] = field(default_factory=set)  # options that were named, with an unusable value

    def complain(self, node: Node, cause: str) -> None:
        self.problems.append(Problem(node.place, cause))

    def is_first(self, name: str, key: Node) -> bool:
        if name in self.places:
            self.complain(key, f'"{name}" is given twice; the first is on line {self.places[name].line}.')
            return False
        self.places[name] = key.place
        return True


def read_file_layer(text: str, file: str) -> Layer:
    root = parse_yaml(text, file)
    if root is None:
        raise InputError.at(Place(file, 1, 1), 'the file is empty. The least ruleset is "extends: classic".')
    if root.kind != "map":
        raise InputError.at(root.place, 'a ruleset is a list of settings, such as "nil.points: 50".')
    return _read_layer(root, _FIELDS)


def in_stage(stage: str, problem: Problem) -> Problem:
    """Return the problem with the name of the stage that has it."""
    return Problem(problem.place, f'in the stage "{stage[:80]}", {problem.cause}')


def _read_layer(root: Node, fields: tuple[str, ...]) -> Layer:
    layer = Layer()
    for key, value in root.pairs:
        name = as_word(key.text)
        if name in fields:
            if layer.is_first(name, key):
                _read_field(layer, name, value)
        elif name in _FIELDS:
            layer.complain(key, f'"{name}" is for the whole file. A stage takes options, "open" and "notes".')
        elif name != "$schema" and (name not in _GROUPS or layer.is_first(name, key)):
            for option, at, node in _options_under(layer, key, value):
                if layer.is_first(option.name, at):
                    layer.values.update((option.name, read) for read in _read_values(layer, option, [node]))
    for name, values in layer.open.items():
        if layer.values.setdefault(name, values[0]) != values[0]:
            cause = f'"{name}" is set to {spell(layer.values[name])}, but its first open value is different.'
            layer.problems.append(Problem(layer.places[name], cause))
        layer.places.setdefault(name, layer.places[f"open {name}"])
    return layer


def read_settings(settings: list[tuple[str, Any]], origin: str) -> Layer:
    """Return the layer that sets options by name, from Python data or YAML text. The last of two wins."""
    layer = Layer()
    for name, value in settings:
        place = Place(f"{origin} {name}={spell(value)}"[:120])
        try:
            option = find_option(name)
            node = parse_yaml(spell(value), place.file) or Node("text", place, spell(value).strip())
            layer.values[option.name] = option.read(_typed(option, node))
            layer.places[option.name] = place
        except InputError as error:
            layer.problems += [Problem(place, problem.cause) for problem in error.problems]
        except ValueError as error:
            layer.problems.append(Problem(place, str(error)))
    return layer


def _read_field(layer: Layer, name: str, value: Node) -> None:
    if name == "format":
        if whole_number(value.text) != FORMAT:
            layer.complain(
                value, f"this release reads format {FORMAT}; a later format needs a later release."
            )
    elif name == "stages" and as_word(value.text) in ("none", "no", "null"):
        layer.drops_stages = True
    elif value.is_null:
        return
    elif name == "notes":
        for note in value.items if value.kind == "list" else [value]:
            if note.kind == "text":
                layer.notes.append(note.text.strip())
            else:
                layer.complain(note, "a note is text. Put it in quotes if it has a colon in it.")
    elif name == "open":
        _read_open_points(layer, value)
    elif name == "stages":
        _read_stages(layer, value)
    elif value.kind == "text":
        layer.texts[name] = value.text.strip()
    else:
        layer.complain(value, f'"{name}" takes text.')


def _read_stages(layer: Layer, stages: Node) -> None:
    if stages.kind != "map":
        layer.complain(stages, f'"stages" takes each name with its changes, and no dash: {_STAGE_EXAMPLE}.')
    elif len(stages.pairs) > MAX_STAGES:
        layer.complain(stages, f"there are more than the limit of {MAX_STAGES} stages.")
    else:
        for key, changes in stages.pairs:
            _read_stage(layer, key, changes)


def _read_stage(layer: Layer, key: Node, changes: Node) -> None:
    name = " ".join(key.text.split())
    if not stage_key(name):
        layer.complain(key, f"a stage needs a name, as in {_STAGE_EXAMPLE}.")
    elif changes.kind != "map" and not changes.is_null:
        layer.complain(
            changes, f'the stage "{name[:80]}" takes the options that change, as in {_STAGE_EXAMPLE}.'
        )
    elif stage_key(name) in map(stage_key, layer.stages):
        layer.complain(key, f'the stage "{name[:80]}" is given twice.')
    else:
        stage = layer.stages[name] = _read_layer(changes, _STAGE_FIELDS)
        layer.problems += [in_stage(name, problem) for problem in stage.problems]
        layer.warnings += [in_stage(name, warning) for warning in stage.warnings]


def stage_key(name: str) -> str:
    """Return what two spellings of a stage's name share: "Play-offs" and "playoffs" are one stage."""
    return as_word(name).replace("_", "")


def _read_open_points(layer: Layer, points: Node) -> None:
    if points.kind != "map":
        layer.complain(points, '"open" takes options with lists of values, as in "end.tie: [play_on, draw]".')
        return
    for key, value in points.pairs:
        for option, at, node in _options_under(layer, key, value):
            if node.kind != "list" or not node.items:
                layer.complain(node, f'the open point "{option.name}" takes a list of its permitted values.')
            elif len(node.items) > MAX_OPEN_VALUES:
                layer.complain(node, f"an open point is over the limit of {MAX_OPEN_VALUES} values.")
            elif layer.is_first(f"open {option.name}", at):
                values = tuple(dict.fromkeys(_read_values(layer, option, node.items)))
                if values:
                    layer.open[option.name] = values


def _options_under(layer: Layer, key: Node, value: Node) -> Iterator[tuple[Option, Node, Node]]:
    """Yield the options that a key names: itself if it is dotted, or those nested in it."""
    group = as_word(key.text)
    if group in _GROUPS and value.kind != "map":
        if not value.is_null:
            members = ", ".join(name for name in OPTIONS if name.startswith(group + "."))
            layer.complain(value, f'"{group}" takes no value itself; it holds the options {members}.')
        return
    nested = value.kind == "map" and group not in OPTIONS and value.items
    for at, node in value.pairs if nested else [(key, value)]:
        if nested and group == "penalties" and node.kind == "map":
            yield from _options_under(layer, replace(at, text=f"{key.text}.{at.text}"), node)
            continue
        try:
            yield find_option(f"{key.text}.{at.text}" if nested else key.text), at, node
        except ValueError as error:
            field_hint = (
                ""
                if "." in group or group in _GROUPS or options_about(group)
                else did_you_mean(group, _FIELDS)
            )
            cause = f'unknown key "{key.text[:80]}".{field_hint}' if field_hint else str(error)
            layer.complain(at if group in _GROUPS else key, cause)


def _read_values(layer: Layer, option: Option, nodes: list[Node]) -> Iterator[Any]:
    for node in nodes:
        known = len(layer.problems)
        for item in node.items if option.type == "array" and node.kind == "list" else []:
            try:
                option.read_item(item.text)
            except ValueError as error:
                layer.complain(item, str(error))
        try:
            if len(layer.problems) == known:
                yield option.read(_typed(option, node))
        except ValueError as error:
            layer.complain(node, str(error))
        if len(layer.problems) > known:
            layer.unread.add(option.name)


def _typed(option: Option, node: Node) -> str | list[str]:
    if node.kind == "map" or any(item.kind != "text" for item in node.items):
        raise ValueError(f'"{option.name}" takes {option.takes}, not nested values.')
    if node.kind == "text" and not node.text and option.type != "array":
        raise ValueError(f'"{option.name}" has no value. It takes {option.takes}.')
    return [item.text for item in node.items] if node.kind == "list" else node.text
