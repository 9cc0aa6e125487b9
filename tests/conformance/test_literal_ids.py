"""Each string in the harness that is spelt like a clause or an option is one."""

import ast
import re
from pathlib import Path

import spades_conformance
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS

ROOT = Path(spades_conformance.__file__).parent
WAYS_IN = ("adapters", "commands", "pytest", "reports", "starters")  # their hyphened words are names
OTHER_NAMES = {"all-set", "games-collection", "long-games"}
OTHER_NAMES |= {
    "blind-partners",
    "exchange-forms",
    "fair-bids",
    "first-trick",
    "nils-in-turn",
    "second-offence",
    "two-spades",
}  # sweeps


def spelt_like(pattern, leaving_out=()):
    """Return the file of each string that matches. A clause of one word cannot be told from other words."""
    return {
        node.value: path.name
        for path in ROOT.rglob("*.py")
        if path.parent.name not in leaving_out
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant)
        and isinstance(node.value, str)
        and re.fullmatch(pattern, node.value)
    }


def test_each_hyphened_word_is_a_clause():
    found = spelt_like(r"[a-z]+(-[a-z]+)+", WAYS_IN)
    assert "follow-suit" in found
    assert {word: found[word] for word in found.keys() - clauses().keys() - OTHER_NAMES} == {}


def test_each_dotted_word_in_a_group_of_options_is_an_option():
    groups = "|".join({name.partition(".")[0] for name in OPTIONS})
    found = spelt_like(rf"({groups})\.[a-z_]+")
    assert "bags.limit" in found
    assert {word: found[word] for word in found.keys() - OPTIONS.keys()} == {}
