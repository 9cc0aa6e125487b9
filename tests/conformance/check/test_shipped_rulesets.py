"""The reference under each shipped ruleset."""

from functools import partial

import pytest

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.check.config import Config
from spades_conformance.check.stages import check
from spades_conformance.protocol.source import AdapterSource
from spades_ref import load_ruleset, shipped_rulesets


@pytest.mark.parametrize("name", shipped_rulesets())
def test_the_reference_passes_every_clause(name):
    """Half of the cases are enough for most rulesets, and keep the tests short."""
    for shard in ((1, 2), (1, 1)):
        (report,) = check(Config(AdapterSource(python=ReferenceAdapter), rulesets=(name,), shard=shard))
        if report.findings or not report.unchecked:
            break
    assert (report.findings, report.unchecked, report.verdict) == ([], {}, "conforms")


@pytest.mark.parametrize(
    ("asked", "settings", "played", "clause", "house_rule"),
    [
        ("classic", {"nil.points": "50"}, {"bidding.zero": "plain"}, "nil-made", {"bidding.zero": "plain"}),
        ("classic", {"bags.limit": "5"}, {}, "bag-penalty", {"bags.limit": 10}),
        ("classic", {}, {"end.target": 420}, "target", {"end.target": 420}),
        ("three-player", {}, {}, "partners", None),
    ],
)
def test_an_engine_that_plays_other_rules_differs(asked, settings, played, clause, house_rule):
    engine = AdapterSource(python=partial(ReferenceAdapter, load_ruleset("classic", played)))
    (report,) = check(Config(engine, (asked,), tuple(settings.items()), only=(clause,), games=2))
    assert [finding.house_rule for finding in report.findings] == [house_rule]


def test_a_deck_that_lacks_a_suit_is_checked():
    clubs = ",".join(f"{rank}C" for rank in "23456789TJQKA")
    settings = (("deck.removed", f"[{clubs}]"),)
    (report,) = check(
        Config(AdapterSource(python=ReferenceAdapter), settings=settings, only=("void",), games=2)
    )
    assert (report.findings, report.clauses["void"]) == ([], "passed")
