"""From a name or a file to a whole ruleset: `extends`, open points and settings."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path, PurePath
from typing import Any

from spades_ref.errors import InputError, Place, Problem, did_you_mean
from spades_ref.files.text import decode, read_text
from spades_ref.resources import SPEC
from spades_ref.ruleset_files.clashes import clashes
from spades_ref.ruleset_files.layer import Layer, in_stage, read_file_layer, read_settings
from spades_ref.ruleset_files.stages import choose_stage, inherit_stages
from spades_ref.rulesets.options import as_word
from spades_ref.rulesets.ruleset import DEFAULTS, Ruleset

MAX_BYTES = 256 * 1024
MAX_EXTENDS = 20
_SHIPPED = SPEC / "rulesets"

Settings = Mapping[str, Any] | Iterable[tuple[str, Any]]


def shipped_rulesets() -> list[str]:
    """Return the names of the shipped rulesets, `classic` first."""
    return sorted((path.stem for path in _SHIPPED.glob("*.yaml")), key=lambda name: (name != "classic", name))


def shipped_name(typed: str) -> str | None:
    """Return the shipped ruleset that the text names, whatever its letter case and separators."""
    name = as_word(typed).replace("_", "-")
    return name if name in shipped_rulesets() else None


def load_ruleset(
    source: str | os.PathLike[str] = "classic", settings: Settings = (), *, stage: str | None = None
) -> Ruleset:
    """Return a shipped ruleset or a file, or a stage of it, with any settings on top. Raises InputError."""
    text = os.fspath(source)
    rules = _resolve(text, Path(), Place(text), ())
    return with_settings(rules if stage is None else choose_stage(rules, stage, Place(text)), settings)


def parse_ruleset(text: str | bytes, file: str = "ruleset.yaml") -> Ruleset:
    """Return the ruleset that a file's contents give. Raises InputError.

    It may extend only a shipped ruleset, so no text can make this read a file. `file` is only for messages,
    and for the name where the text gives none.
    """
    layer = read_file_layer(ruleset_text(text, file), file)
    return _extend(layer, shipped_parent(layer), PurePath(file).stem)


def ruleset_text(contents: str | bytes, file: str) -> str:
    """Return a file's contents as text with plain line ends. Raises InputError."""
    data = contents.encode("utf-8", "replace") if isinstance(contents, str) else contents
    if len(data) > MAX_BYTES:
        raise InputError.at(Place(file, 1, 1), f"the file is over the limit of {MAX_BYTES // 1024} KB.")
    return decode(data, file)


def shipped_parent(layer: Layer) -> Ruleset:
    """Return the shipped ruleset that the layer extends. Raises InputError if it extends anything else."""
    typed = layer.texts.get("extends", "classic")
    if name := shipped_name(typed):
        return _shipped(name)
    cause = f'"{typed[:200]}" is not a shipped ruleset, and no other file can be opened from here.'
    advice = (
        did_you_mean(typed.lower(), shipped_rulesets()) or ' "spadespec rules show" makes one file of both.'
    )
    raise InputError(*sorted({*layer.problems, Problem(layer.places["extends"], cause + advice)}))


def shipped_base(rules: Ruleset) -> Ruleset:
    """Return the nearest shipped ruleset that this one is made from, which may be itself."""
    if is_shipped(rules):
        return _shipped(rules.name)
    return shipped_base(rules.parent) if rules.parent else _shipped("classic")


def is_shipped(rules: Ruleset) -> bool:
    """Return whether this is a shipped ruleset, with or without settings on top."""
    return rules.name in shipped_rulesets() and rules.description == _shipped(rules.name).description


def with_settings(rules: Ruleset, settings: Settings, origin: str = "--set") -> Ruleset:
    """Return the ruleset with these options set, each by its dotted name. Raises InputError."""
    pairs = list(settings.items() if isinstance(settings, Mapping) else settings)
    if not pairs:
        return rules
    layer = read_settings(pairs, origin)
    return _with_stages(_apply(layer, rules), inherit_stages(rules, layer))


@cache
def _shipped(name: str) -> Ruleset:
    layer = read_file_layer((_SHIPPED / f"{name}.yaml").read_text("utf-8"), f"{name}.yaml")
    parent = _shipped(layer.texts["extends"]) if "extends" in layer.texts else None
    return _extend(layer, parent, name)


def _resolve(source: str, folder: Path, named_at: Place, children: tuple[Path, ...]) -> Ruleset:
    if name := shipped_name(source):
        return _shipped(name)
    path = folder / source.replace("\\", "/")
    # Unlike Path.exists, os.path.exists takes a name of any length.
    if not source or not os.path.exists(path):  # noqa: PTH110
        beside = [file.name for file in folder.glob("*.y*ml")]
        hint = did_you_mean(source.lower(), [*shipped_rulesets(), *beside])
        raise InputError.at(named_at, f'"{source[:200]}" is neither a shipped ruleset nor a file.{hint}')
    if path.resolve() in children:
        circle = " -> ".join(child.name for child in (*children[children.index(path.resolve()) :], path))
        raise InputError.at(named_at, f'"extends" goes round in a circle: {circle}.')
    if len(children) >= MAX_EXTENDS:
        raise InputError.at(named_at, f'"extends" goes through more than the limit of {MAX_EXTENDS} files.')
    layer = read_file_layer(read_text(path, MAX_BYTES), str(path))
    try:
        at = layer.places.get("extends", named_at)
        parent = _resolve(layer.texts.get("extends", "classic"), path.parent, at, (*children, path.resolve()))
    except InputError as error:
        raise InputError(*sorted({*layer.problems, *error.problems})) from None
    return _extend(layer, parent, path.stem)


def _extend(layer: Layer, parent: Ruleset | None, default_name: str) -> Ruleset:
    base = parent or DEFAULTS
    rules = replace(
        _apply(layer, base),
        name=layer.texts.get("name") or default_name,
        description=layer.texts.get("description", ""),
        source=layer.texts.get("source", ""),
        parent=parent,
        words=base.words if layer.words is None else layer.words,
    )
    return _with_stages(rules, inherit_stages(base, layer))


def _with_stages(rules: Ruleset, changes: Mapping[str, Layer]) -> Ruleset:
    """Return the ruleset with these stages, each of which is checked as a ruleset of its own."""
    stages, problems = {}, []
    for name, layer in changes.items():
        try:
            stage = _apply(layer, rules)
            titles = {
                code: f"{title} ({name})" for code, title in rules.translations.get(rules.name, {}).items()
            }
            title = f"{rules.name} ({name})"
            translations = {**stage.translations, **({title: titles} if titles else {})}
            stages[name] = replace(
                stage, name=title, translations=translations, stages={}, warnings=rules.warnings
            )
        except InputError as error:
            problems += [in_stage(name, problem) for problem in error.problems]
    if problems:
        raise InputError(*problems)
    return replace(rules, stages=stages)


def _apply(layer: Layer, base: Ruleset) -> Ruleset:
    rules = base.varied(layer.values)
    for name, values in rules.open.items():
        kept = tuple(value for value in values if _still_means(base, rules, name, value)) or values[:1]
        rules = rules.varied({name: kept[0]})
        if len(kept) > 1:
            rules = replace(rules, open={**rules.open, name: kept})
    points = {**rules.open, **{name: values for name, values in layer.open.items() if len(values) > 1}}
    origins = {**base.origins, **{name: layer.places[name] for name in layer.values}}
    notes, warnings = (*base.notes, *layer.notes), (*base.warnings, *layer.warnings)
    translations = {**base.translations, **layer.translations}
    rules = replace(
        rules, open=points, origins=origins, notes=notes, warnings=warnings, translations=translations
    )
    choices = [rules.varied({name: value}) for name, values in layer.open.items() for value in values[1:]]
    problems = set(layer.problems)
    for choice in (rules, *choices):
        for clash in clashes(choice):
            if layer.unread.isdisjoint(clash.options):
                places = [layer.places[name] for name in clash.options if name in layer.places]
                problems.add(Problem((places or [*layer.places.values()])[0], clash.message(choice)))
    if problems:
        raise InputError(*sorted(problems))
    return rules


def _still_means(parent: Ruleset, child: Ruleset, option: str, value: Any) -> bool:
    """Return whether an open value that a child inherits still makes sense under the child's settings."""
    if value != parent[option]:
        # A cap of all the parent's tricks is about partners' bids adding up to more than there are.
        caps_at_all = option == "bidding.team_max" and value == parent.tricks
        adds_up = child["bidding.form"] == "each" and child["bidding.mode"] == "free"
        if child.is_idle(option) or (caps_at_all and (child.tricks != value or not adds_up)):
            return False
    return not any(option in clash.options for clash in clashes(child.varied({option: value})))
