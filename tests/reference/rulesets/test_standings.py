import pytest

from spades_ref import load_ruleset
from spades_ref.ruleset_files.standings import standing_under
from spades_ref.rulesets.clauses import clauses


@pytest.mark.parametrize(
    ("name", "settings", "clause", "standing"),
    [
        ("classic", {}, "nil-made", "stated"),
        ("classic", {"nil.points": 50}, "nil-made", "house"),
        ("classic", {"nil.points": 50}, "follow-suit", "stated"),
        ("classic", {"bags.after_penalty": "reset"}, "bags-carry", "house"),
        ("classic", {"play.first_lead": "dealer"}, "first-lead", "open"),
        ("classic", {"play.first_lead": "lowest_club"}, "first-lead", "house"),
        ("classic", {}, "floor", "stated"),
        ("relaxed", {}, "target", "stated"),
        ("relaxed", {}, "floor", "open"),
        ("jokers", {}, "nil-made", "house"),
        ("classic", {}, "running-total", "conventional"),
        ("classic", {}, "nil-bags", "conventional"),
        ("classic", {}, "fair-player", "stated"),
    ],
)
def test_only_what_the_source_says_is_stated(name, settings, clause, standing):
    assert standing_under(load_ruleset(name, settings), clauses()[clause]) == standing
