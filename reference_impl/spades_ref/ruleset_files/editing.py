"""Changing a ruleset file's text, with its layout, its notes and its comments kept."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from io import StringIO
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from spades_ref.errors import InputError, Place
from spades_ref.files.yaml_tree import comments, tidied
from spades_ref.ruleset_files.layer import Layer, read_file_layer, read_settings, stage_key
from spades_ref.ruleset_files.loading import ruleset_text, shipped_parent
from spades_ref.ruleset_files.writing import in_order, quote
from spades_ref.rulesets.options import option_name, spell

_FIELDS = ("name", "description", "source", "extends", "words", "notes")


def edit_ruleset(
    text: str | bytes,
    changes: Mapping[str, Any],
    *,
    confirmed: Collection[str] = (),
    stage: str | None = None,
    file: str = "ruleset.yaml",
) -> str:
    """Return the file's text with these changes made, and all else kept. A blank text starts a new file.

    `changes` has options by dotted name, and any of `name`, `description`, `source`, `extends`, `words` and
    `notes`. An empty one of those six is removed, and a name, a description or a note may be a mapping from
    language to text. An option that would have its value anyway is left out, unless it is `confirmed` or its
    line has a comment. With `stage`, the options and the notes are that stage's, which may be new.

    No file is read. Raises InputError for an unusable text or value; `parse_ruleset` finds any clash.
    """
    source = tidied(ruleset_text(text, file))
    if not source.strip():
        source = "extends: classic\n"
    settings = read_settings([each for each in changes.items() if each[0] not in _FIELDS], "the setting")
    if problems := read_file_layer(source, file).problems + settings.problems:
        raise InputError(*problems)
    root = _load(source, file)
    part = root if stage is None else _stage(root, stage)
    for name in _FIELDS[:-1]:
        if name in changes:
            _set_field(root, name, changes[name])
    layer = read_file_layer(_dump(root), file)
    for option in in_order(settings.values):
        value = settings.values[option]
        for points, key in _entries(part, "open"):
            _remove(_own(points, key), option)
            if not points[key]:
                del points[key]
        is_implied = option not in confirmed and _is_implied(layer, stage, option, value)
        if is_implied and not _has_comment(part, option):
            _remove(part, option)
        else:
            _put(part, option, _flow([*value]) if isinstance(value, tuple) else spell(value))
    if "notes" in changes:
        _set_field(part, "notes", changes["notes"])
    edited = _dump(root)
    # A comment goes with the entry before it, so one that has lost that entry moves to the end.
    lost = Counter(comments(source)) - Counter(comments(edited))
    return edited + "".join(f"{comment}\n" for comment in lost.elements())


def _is_implied(layer: Layer, stage: str | None, option: str, value: Any) -> bool:
    """Return whether the option would be fixed at this value if the file, or its stage, did not name it."""
    parent = shipped_parent(layer)
    if stage is not None and option in layer.values:
        return bool(layer.values[option] == value) and option not in layer.open
    return bool(parent[option] == value) and option not in parent.open


def _set_field(part: CommentedMap, name: str, value: Any) -> None:
    if not value:
        _remove(part, name)
    elif name == "words":
        _put(part, name, _flow([*map(_text, value)]))
    elif name == "notes":
        notes = [*map(_text, value)]
        if [entries[key] for entries, key in _entries(part, name)] != [notes]:
            _put(part, name, notes)
    elif name == "name" and not any(_entries(part, name)):
        part.insert(0, name, _text(value))
    else:
        _put(part, name, _text(value))


def _text(text: str | Mapping[str, str]) -> Any:
    if not isinstance(text, str):
        return CommentedMap((_text(code), _text(version)) for code, version in text.items())
    return text if quote(text) == text else DoubleQuotedScalarString(text)


def _flow(items: list[str]) -> CommentedSeq:
    sequence = CommentedSeq(items)
    sequence.fa.set_flow_style()
    return sequence


def _stage(root: CommentedMap, name: str) -> CommentedMap:
    stages = _own(root, next((key for _, key in _entries(root, "stages")), "stages"))
    return _own(stages, next((key for key in stages if stage_key(key) == stage_key(name)), _text(name)))


def _own(entries: CommentedMap, key: str) -> CommentedMap:
    """Return the map under a key, to be changed: a new one if there is none, and a copy if it is shared."""
    inner = entries.get(key)
    if not isinstance(inner, CommentedMap):
        entries[key] = CommentedMap()
    elif inner.anchor.value:
        entries[key] = _unshared(inner)
    own: CommentedMap = entries[key]
    return own


def _unshared(value: Any) -> Any:
    if isinstance(value, CommentedMap):
        return CommentedMap((key, _unshared(inner)) for key, inner in value.items())
    return value


def _groups(entries: CommentedMap, name: str, within: str) -> list[str]:
    """Return the keys under which the name would be nested, however they are spelt."""
    return [key for key in entries if name.startswith(f"{option_name(within + key)}.")]


def _entries(entries: CommentedMap, name: str, within: str = "") -> Iterator[tuple[CommentedMap, str]]:
    """Yield the map and the key that give a dotted name, nested or not."""
    yield from [(entries, key) for key in entries if option_name(within + key) == name]
    for key in _groups(entries, name, within):
        if isinstance(entries[key], CommentedMap):
            yield from _entries(entries[key], name, f"{within}{key}.")


def _has_comment(part: CommentedMap, name: str) -> bool:
    return any("#" in repr(entries.ca.items.get(key)) for entries, key in _entries(part, name))


def _put(entries: CommentedMap, name: str, value: Any, within: str = "") -> None:
    """Set a dotted name where the file has it, or else in the nearest group that it has."""
    groups = _groups(entries, name, within)
    holding = [
        key
        for key in groups
        if isinstance(entries[key], CommentedMap) and any(_entries(entries[key], name, f"{within}{key}."))
    ]
    first, *rest = name.split(".")[within.count(".") :]
    if keys := [key for key in entries if option_name(within + key) == name]:
        entries[keys[0]] = value
    elif rest:
        key = [*holding, *groups, _text(first)][0]
        _put(_own(entries, key), name, value, f"{within}{key}.")
    else:
        entries[first] = value


def _remove(entries: CommentedMap, name: str, within: str = "") -> None:
    """Remove a dotted name, and any group that this leaves empty."""
    for key in [key for key in entries if option_name(within + key) == name]:
        del entries[key]
    for key in _groups(entries, name, within):
        if isinstance(entries[key], CommentedMap) and any(_entries(entries[key], name, f"{within}{key}.")):
            _remove(_own(entries, key), name, f"{within}{key}.")
            if not entries[key]:
                del entries[key]


class _TextResolver(VersionedResolver):
    """Takes every scalar for text, as the reader of rulesets does, so that each is written as it was read."""

    @property
    def versioned_resolver(self) -> dict[str, Any]:
        return {}


def _yaml() -> YAML:
    yaml = YAML()
    yaml.Resolver = _TextResolver
    yaml.preserve_quotes, yaml.width = True, 1_000_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _load(text: str, file: str) -> CommentedMap:
    try:
        root: CommentedMap = next(each for each in _yaml().load_all(text) if isinstance(each, CommentedMap))
    except YAMLError as error:
        cause = getattr(error, "problem", None) or "its YAML is unusual"
        raise InputError.at(Place(file), f"this file can be changed only in an editor: {cause}.") from None
    return root


def _dump(root: CommentedMap) -> str:
    stream = StringIO()
    _yaml().dump(root or {"extends": "classic"}, stream)
    return stream.getvalue()
