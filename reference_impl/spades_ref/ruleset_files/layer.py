"""What one ruleset file, or one list of `--set` flags, says by itself."""

from dataclasses import dataclass, field
from typing import Any

from spades_ref.errors import InputError, Place, Problem
from spades_ref.files.text import whole_number
from spades_ref.files.yaml_tree import Node, parse_yaml
from spades_ref.resources import languages
from spades_ref.ruleset_files.entries import GROUPS, EntryReader
from spades_ref.rulesets.options import TABLE_WORDS, as_word, is_penalty, spell

FORMAT = 1
MAX_OPEN_VALUES = 20
MAX_STAGES = 20
_TEXTS = ("name", "description", "source", "extends")
_FIELDS = (*_TEXTS, "format", "notes", "words", "open", "stages")
_PROSE = ("name", "description", "source", "notes")
_STAGE_FIELDS = ("notes", "open")
_STAGE_EXAMPLE = '"Final: {end.target: 500}"'


@dataclass
class Layer:
    texts: dict[str, str] = field(default_factory=dict)
    values: dict[str, Any] = field(default_factory=dict)
    open: dict[str, tuple[Any, ...]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    words: tuple[str, ...] | None = None
    translations: dict[str, dict[str, str]] = field(default_factory=dict)
    stages: dict[str, "Layer"] = field(default_factory=dict)
    drops_stages: bool = False  # those of the ruleset that it extends
    places: dict[str, Place] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    unread: set[str] = field(default_factory=set)  # options that were named, with an unusable value

    def complain(self, node: Node, cause: str) -> None:
        self.problems.append(Problem(node.place, cause))

    def reader(self, fields: tuple[str, ...] = (), as_flag: bool = False) -> EntryReader:
        return EntryReader(self.problems, self.warnings, fields, as_flag, self.unread)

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
    reader = layer.reader(fields)
    for key, value in root.pairs:
        name = as_word(key.text)
        if name in fields:
            if layer.is_first(name, key):
                _read_field(layer, name, value)
        elif name in _FIELDS:
            layer.complain(key, f'"{name}" is for the whole file. A stage takes options, "open" and "notes".')
        elif name != "$schema" and (name not in GROUPS or layer.is_first(name, key)):
            for option, at, node in reader.options(key, value):
                if layer.is_first(option.name, at):
                    layer.values.update((option.name, read) for read in reader.values(option, [node]))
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
        reader = EntryReader([], [], as_flag=origin == "--set")
        try:
            root = parse_yaml(spell(value), place.file) or Node("text", place, spell(value).strip())
            for option, _, node in reader.options(Node("text", place, name), root):
                layer.values.update((option.name, read) for read in reader.values(option, [node]))
                layer.places[option.name] = place
        except InputError as error:
            reader.problems += error.problems
        layer.problems += [Problem(place, problem.cause) for problem in reader.problems]
        layer.warnings += [Problem(place, warning.cause) for warning in reader.warnings]
        layer.unread |= reader.unread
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
        _warn_if_cut(layer, name, value)
    elif name == "notes":
        notes = value.items if value.kind == "list" else [value]
        layer.notes += [_read_prose(layer, name, note) for note in notes]
    elif name in ("name", "description"):
        layer.texts[name] = _read_prose(layer, name, value)
    elif name == "words":
        layer.words = next(layer.reader().values(TABLE_WORDS, [value]), None)
    elif name == "open":
        _read_open_points(layer, value)
    elif name == "stages":
        _read_stages(layer, value)
    elif value.kind == "text":
        layer.texts[name] = value.text.strip()
        _warn_if_cut(layer, name, value)
    else:
        layer.complain(value, f'"{name}" takes text.')


def _read_prose(layer: Layer, name: str, value: Node) -> str:
    """Return a text. Of one in several languages, return the English or the first, and keep them all."""
    if value.kind == "text":
        _warn_if_cut(layer, name, value)
        return value.text.strip()
    codes = [key.text.lower() for key, _ in value.pairs] if value.kind == "map" else []
    if not codes or not set(codes) <= set(languages()) or any(item.kind != "text" for item in value.items):
        what = "a note is" if name == "notes" else f'"{name}" takes'
        each = " and ".join(f'"{code}:"' for code in languages())
        advice = f"Put it in quotes if it has a colon in it, or give it in each language under {each}."
        layer.complain(value, f"{what} text. {advice}")
        return ""
    texts: dict[str, str] = {}
    for code, (key, text) in zip(codes, value.pairs):
        if code in texts:
            layer.complain(key, f'"{code}" is given twice.')
        elif told := _read_prose(layer, name, text):
            texts[code] = told
    first = texts.get("en") or next(iter(texts.values()), "")
    if first:
        layer.translations[first] = texts
    return first


def _warn_if_cut(layer: Layer, name: str, value: Node) -> None:
    """Warn where YAML has taken the end of a text for a comment, as it does in `Table #3`."""
    is_only_a_comment = not value.text and value.comment.startswith("# ")
    if name in _PROSE and value.comment and not is_only_a_comment:
        what = "note" if name == "notes" else name
        cause = f'this {what} is cut short at "{value.comment[:30]}", since "#" starts a comment.'
        layer.warnings.append(Problem(value.place, f"{cause} Put quotes round the whole {what}."))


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
    reader = layer.reader()
    for key, value in points.pairs:
        for option, at, node in reader.options(key, value):
            if is_penalty(option.name):
                layer.complain(at, "a penalty cannot be an open point.")
            elif node.kind != "list" or not node.items:
                layer.complain(node, f'the open point "{option.name}" takes a list of its permitted values.')
            elif len(node.items) > MAX_OPEN_VALUES:
                layer.complain(node, f"an open point is over the limit of {MAX_OPEN_VALUES} values.")
            elif layer.is_first(f"open {option.name}", at):
                values = tuple(dict.fromkeys(reader.values(option, node.items)))
                if values:
                    layer.open[option.name] = values
