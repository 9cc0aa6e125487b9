"""Stages: named changes to a ruleset, such as a longer game in the final."""

from dataclasses import replace

from spades_ref.errors import InputError, Place
from spades_ref.ruleset_files.layer import Layer, stage_key
from spades_ref.rulesets.ruleset import Ruleset


def choose_stage(rules: Ruleset, typed: str, place: Place) -> Ruleset:
    """Return the stage of that name, whatever its letter case and separators. Raises InputError."""
    for name, stage in rules.stages.items():
        if stage_key(name) == stage_key(typed):
            return stage
    names = ", ".join(f'"{name}"' for name in rules.stages)
    known = f"Choose from {names}." if names else "This ruleset has none."
    raise InputError.at(place, f'there is no stage "{typed[:80]}". {known}')


def stage_changes(rules: Ruleset, name: str) -> Layer:
    """Return what one of the ruleset's stages says by itself."""
    stage = rules.stages[name]
    places = {option: place for option, place in stage.origins.items() if place != rules.origins.get(option)}
    notes = [*stage.notes[len(rules.notes) :]]
    return Layer(
        values={option: stage[option] for option in places},
        open={option: values for option, values in stage.open.items() if option in places},
        notes=notes,
        translations={text: {**versions} for text, versions in stage.translations.items() if text in notes},
        places=places,
    )


def inherit_stages(parent: Ruleset, layer: Layer) -> dict[str, Layer]:
    """Return the changes of each stage: the parent's, with those that the layer gives on top."""
    stages = {name: stage_changes(parent, name) for name in parent.stages if not layer.drops_stages}
    inherited = {stage_key(name): name for name in stages}
    for typed, own in layer.stages.items():
        name = inherited.get(stage_key(typed), typed)
        stages[name] = _combined(stages.get(name, Layer()), own)
    return stages


def _combined(first: Layer, second: Layer) -> Layer:
    still_open = {option: values for option, values in first.open.items() if option not in second.values}
    return replace(
        second,
        values=first.values | second.values,
        open=still_open | second.open,
        notes=first.notes + second.notes,
        translations=first.translations | second.translations,
        places=first.places | second.places,
    )
