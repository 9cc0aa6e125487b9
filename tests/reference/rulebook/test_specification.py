"""The maker of spec/RULES.md and its twin."""

import re
import runpy
from pathlib import Path

import pytest

from spades_ref import load_ruleset
from spades_ref.rulesets.clauses import clauses

PAGES = Path(__file__).parents[3] / "tools" / "pages"
MAKER = runpy.run_path(str(PAGES / "rules.py"))


def test_every_wording_of_every_clause_is_shown():
    for clause in clauses().values():
        tables = [load_ruleset(), *(rules for _, rules in MAKER["variations"](clause))]
        shown = {text for rules in tables for text in MAKER["wordings_used"](clause, rules)}
        assert shown - {"absent"} == {text for _, text in clause.wordings + clause.additions}, clause.id


@pytest.mark.parametrize("code", ["en", "ar"])
def test_each_clause_has_one_anchor_and_a_link_to_its_scenarios(code):
    page = MAKER["page"](code)
    assert sorted(re.findall(r'<a id="(.+?)">', page)) == sorted(clauses())
    assert set(re.findall(r"SCENARIOS.md#(.+?)\)", page)) == set(clauses())


def test_a_clause_lists_the_scenarios_tagged_with_it(tmp_path, monkeypatch):
    (tmp_path / "a.feature").write_text(
        "@void\nFeature: F\n  @deck\n  Scenario: One\n    Given x\n"
        "  Rule: R\n    Scenario: Two\n      Given y\n"
    )
    page = runpy.run_path(str(PAGES / "scenarios.py"))["page"]
    monkeypatch.setitem(page.__globals__, "FEATURES", tmp_path)
    entries = dict(entry.split("\n", 1) for entry in page().split("\n## ")[1:])
    links = {name: re.findall(r"\(\.\./features/(.+?)\)", entry) for name, entry in entries.items()}
    linked = {"deck": ["a.feature#L4"], "void": ["a.feature#L4", "a.feature#L7"]}
    assert links == {name: linked.get(name, []) for name in clauses()}
