from dataclasses import replace
from pathlib import Path

import pytest

from spades_conformance.check.config import Config
from spades_conformance.check.own_cases import read_own_cases
from spades_conformance.protocol.source import AdapterSource
from spades_ref import load_ruleset

NODE = Config(AdapterSource(("node", "my adapter.js")))
FEATURE = """Feature: Ours
  @bid-range @case-plain
  Scenario: Plain
    Then East may bid 3

  @bid-order @case-house
  Scenario: With a house rule
    Given the house rule bidding.max is 10
    Then East may not bid 11
"""


def test_each_case_is_in_exactly_one_shard_and_no_shard_is_empty():
    cases = [f"game/{number}" for number in range(60)]
    shards = [[*filter(replace(NODE, shard=(part, 3)).is_in_shard, cases)] for part in (1, 2, 3)]
    assert all(shards)
    assert sorted(case for shard in shards for case in shard) == sorted(cases)


@pytest.mark.parametrize(
    ("changes", "flags"),
    [
        ({"shard": (1, 2), "jobs": 4, "only": ("floor",)}, "--only tie"),
        ({"rulesets": ("pagat",), "strict": True, "seed": 7}, "--ruleset pagat --strict --seed 7 --only tie"),
        ({"settings": (("nil.points", "50"),)}, "--set nil.points=50 --only tie"),
        ({"features": (Path("ours"),), "from_settings": True}, "--no-settings --features ours"),
    ],
)
def test_a_rerun_keeps_what_decides_the_cases(changes, flags):
    assert replace(NODE, **changes).rerun("tie") == f"spadespec check {flags} -- node 'my adapter.js'"


@pytest.mark.parametrize(
    ("only", "groups"),
    [((), [(None, ["plain"]), (10, ["house"])]), (("bid-order",), [(10, ["house"])]), (("tie",), [])],
)
def test_a_users_cases_are_grouped_by_their_rules_and_narrowed_by_their_tags(only, groups, tmp_path):
    (tmp_path / "ours.feature").write_text(FEATURE)
    read = read_own_cases(replace(NODE, features=(tmp_path,), only=only), load_ruleset("classic"))
    assert [(rules["bidding.max"], [case.id for case in cases]) for rules, cases in read.groups] == groups
