"""A ruleset that is still being written, whose options may clash for the time being."""

from dataclasses import replace
from typing import NamedTuple

from spades_ref.errors import InputError
from spades_ref.ruleset_files.clashes import Clash, clashes
from spades_ref.ruleset_files.layer import Layer, read_file_layer
from spades_ref.ruleset_files.loading import parse_ruleset, ruleset_text, shipped_parent
from spades_ref.rulesets.ruleset import Ruleset


class Draft(NamedTuple):
    layer: Layer  # what the text itself says
    parent: Ruleset
    stage: str  # the one that is being written, or nothing for the whole event
    values: Ruleset  # every option's value, which cannot be played by unless `rules` is there too
    rules: Ruleset | None
    clashes: list[Clash]
    problems: list[str]  # what else keeps it from being a ruleset, such as a clash in another stage


def read_draft(text: str, stage: str = "", file: str = "ruleset.yaml") -> Draft:
    """Return the draft of a text, which reads no file. Raises InputError for more than a clash."""
    layer = read_file_layer(ruleset_text(text, file), file)
    parent = shipped_parent(layer)
    if layer.problems:
        raise InputError(*layer.problems)
    stage = stage if stage in layer.stages else ""
    try:
        whole = parse_ruleset(text, file)
    except InputError as error:
        values = replace(parent, words=layer.words or ()).varied(layer.values)
        values = values.varied(layer.stages[stage].values) if stage else values
        found = clashes(values)
        return Draft(layer, parent, stage, values, None, found, [] if found else [*map(str, error.problems)])
    if "name" not in layer.texts:
        whole = replace(whole, name=parent.name, description=whole.description or parent.description)
    rules = whole.stages[stage] if stage else whole
    return Draft(layer, parent, stage, rules, rules, [], [])
