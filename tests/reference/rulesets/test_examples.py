"""The tables in `examples/rulesets` load, fit the schema, and leave no rule to their notes."""

import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator, Draft202012Validator

from spades_ref import HandResult, load_ruleset, score_hand
from spades_ref.rulesets.options import SCHEMA_PATH

FOLDER = Path(__file__).parents[3] / "examples" / "rulesets"
PENALTIES = {
    "block-party": {"renege": "loses 3 tricks", "false_call": "loses 3 tricks"},
    "cash-tournament": {"renege": "loses the game", "false_call": "is set", "table_talk": "loses 3 tricks"},
    "community-event": {"renege": "loses 3 tricks", "table_talk": "loses the game"},
    "family-table": {},
    "homecoming": {"renege": "loses 3 tricks"},
    "whist-club": {
        **dict.fromkeys(("renege", "out_of_turn"), "is set while the others score exactly their bids"),
        "table_talk": "loses 3 tricks",
    },
}


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_table_is_all_options_and_fits_the_schema(path):
    rules = load_ruleset(path)
    assert (rules.notes, rules.warnings, rules.tricks, rules.left_over) == ((), (), 13, 0)
    assert {name: str(rules.penalty(name)) for name in rules.offences} == PENALTIES[path.stem]
    assert not any(map(rules.is_idle, rules.differences(load_ruleset())))
    for validator in (Draft7Validator, Draft202012Validator):
        validator(json.loads(SCHEMA_PATH.read_text("utf-8"))).validate(
            yaml.safe_load(path.read_text("utf-8"))
        )


def test_the_cash_tournament_gets_longer():
    rules = load_ruleset(FOLDER / "cash-tournament.yaml")
    assert [each["end.target"] for each in (rules, *rules.stages.values())] == [300, 350, 500]


@pytest.mark.parametrize(
    ("table", "bids", "tricks", "points", "boston"),
    [
        ("block-party", [3, 3, 2, 3], [4, 3, 3, 3], 50, False),
        ("family-table", [0, 4, 4, 4], [1, 4, 4, 4], 41, False),
        ("family-table", [6, 1, 7, 1], [6, 0, 7, 0], 200, True),
        ("cash-tournament", [3, 1, 10, 4], [5, 2, 5, 1], 150, False),
        ("cash-tournament", [3, 1, 10, 4], [5, 2, 4, 2], -150, False),
        ("cash-tournament", [6, 1, 13, 4], [6, 0, 7, 0], 200, True),
        ("whist-club", [2, 2, 4, 4], [6, 0, 7, 0], 40, True),
        ("whist-club", [5, 2, 10, 4], [5, 2, 4, 2], -100, False),
        ("community-event", [0, 3, 4, 3], [2, 3, 5, 3], 40, False),
        ("homecoming", [6, 2, 5, 2], [6, 1, 5, 1], 200, False),
    ],
)
def test_north_south_score_as_the_source_says(table, bids, tricks, points, boston):
    score, _ = score_hand(load_ruleset(FOLDER / f"{table}.yaml"), HandResult.of(bids, tricks))
    assert (score.points, score.boston) == (points, boston)
