"""The schema that editors and other languages use says what the reader says."""

import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from spades_ref import load_ruleset, shipped_rulesets
from spades_ref.resources import SPEC
from spades_ref.ruleset_files.describing import resolved_yaml
from spades_ref.ruleset_files.layer import read_file_layer
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS, SCHEMA_PATH

SCHEMA = json.loads(SCHEMA_PATH.read_text("utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)


def test_the_schema_is_one():
    Draft202012Validator.check_schema(SCHEMA)
    assert {option.clause for option in OPTIONS.values()} <= set(clauses())


@pytest.mark.parametrize("name", shipped_rulesets())
def test_a_shipped_ruleset_validates_as_written_and_as_shown(name):
    VALIDATOR.validate(yaml.safe_load((SPEC / "rulesets" / f"{name}.yaml").read_text("utf-8")))
    VALIDATOR.validate(yaml.safe_load(resolved_yaml(load_ruleset(name))))


def values_to_try(option):
    """Not the loose spellings, such as a quoted number, that the reader alone takes."""
    if option.type == "array":
        item = option.choices[0] if option.choices else "BJ"
        return [[], [item], [item, item], ["nonsense"], [[item]], {"a": 1}, 7]
    edges = [option.minimum - 1, option.minimum, option.maximum, option.maximum + 1]
    return [*edges, *option.choices, option.default, None, True, 2.5, "nonsense", [1], {"a": 1}]


@pytest.mark.parametrize("name", OPTIONS)
def test_the_reader_and_the_schema_take_the_same_values(name):
    group, member = name.split(".")
    for value in values_to_try(OPTIONS[name]):
        for document in ({name: value}, {group: {member: value}}, {"open": {name: [value]}}):
            problems = read_file_layer(json.dumps(document), "f").problems
            assert VALIDATOR.is_valid(document) == (not problems), document


def test_the_reader_and_the_schema_take_the_same_keys():
    for key in (*SCHEMA["properties"], "remarks"):
        problems = read_file_layer(json.dumps({key: "x"}), "f").problems
        assert any("unknown option" in problem.cause for problem in problems) == (key == "remarks")
    assert not VALIDATOR.is_valid({"remarks": "x"})
    assert VALIDATOR.is_valid({"$schema": "x"})


@pytest.mark.parametrize(
    ("document", "is_valid"),
    [
        ({"nil": {}}, True),
        ({"penalties": {"late": {"points": 30}}}, True),
        ({"penalties.renege": {"tricks": 3}, "penalties.late.result": "set"}, True),
        ({"penalties": {"renege": 3}}, False),
        ({"penalties.renege.books": 3}, False),
        ({"penalties.renege.tricks": -1}, False),
        ({"open": {"penalties.renege.tricks": [2, 3]}}, False),
        ({"stages": {"Heats": None, "Final": {"end": {"target": 600}, "notes": ["Quiet."]}}}, True),
        ({"stages": "none"}, True),
        ({"stages": {"Final": {"end.target": 0}}}, False),
        ({"stages": {"Final": {"extends": "pagat"}}}, False),
        ({"stages": {"Final": {"stages": {}}}}, False),
        ({"stages": ["Final"]}, False),
    ],
    ids=str,
)
def test_the_reader_and_the_schema_agree_on_penalties_and_stages(document, is_valid):
    assert VALIDATOR.is_valid(document) == is_valid
    assert (not read_file_layer(json.dumps(document), "f").problems) == is_valid


def test_a_strict_validator_meets_no_keyword_of_ours():
    reached = json.dumps([SCHEMA["properties"], SCHEMA["patternProperties"], SCHEMA["$defs"]["card"]])
    assert '"x-' not in reached
    assert set(re.findall(r'"#/\$defs/(.*?)"', reached)) == {"card"}
