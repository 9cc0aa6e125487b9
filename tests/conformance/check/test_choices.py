"""Open points, and the flags that choose what is run."""

import pytest

import shape_faults as faults
from shapes import SCORE_KEEPER, SHAPES, TABLE, assert_scenario_tells_them_apart, blamed, passed, run
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.check.config import Config
from spades_conformance.check.stages import check
from spades_conformance.protocol.source import AdapterSource
from spades_ref import load_ruleset

SAMPLE = {"shard": (1, 64)}
OTHER_CHOICES = {
    "bidding.first": "dealer",
    "bidding.team_max": 13,
    "play.first_lead": "dealer",
    "end.tie": "draw",
}
SETTINGS = tuple((name, str(value)) for name, value in OTHER_CHOICES.items())


@pytest.mark.parametrize("name", ["table", "callback loop", "turn and scores"])
def test_an_engine_may_take_any_permitted_value(name):
    report = run(SHAPES[name], settings=SETTINGS, shard=(1, 16))  # enough to try a bid past the cap
    assert blamed(report) == []
    assert report.chosen == OTHER_CHOICES


def test_strict_holds_an_engine_to_the_first_value():
    report = run(SCORE_KEEPER, settings=(("end.tie", "draw"),), strict=True)
    assert [(found.clause, found.house_rule) for found in report.findings] == [("tie", {"end.tie": "draw"})]


class LeadWavers(faults.Sound):
    def first_leader(self, hand, right):
        return hand.dealer if hand.dealer % 2 else right


def test_an_engine_that_wavers_between_permitted_values_fails(tmp_path):
    report = run(TABLE, LeadWavers, **SAMPLE)
    assert blamed(report) == ["first-lead"]
    assert_scenario_tells_them_apart(report.findings[0], tmp_path, TABLE, LeadWavers)


def test_jobs_and_shards_share_out_the_same_cases():
    def engine(**flags):
        return run(SCORE_KEEPER, faults.OnlySideZeroWins, strict=True, only=("target",), **flags)

    whole, together, shards = engine(), engine(jobs=3), [engine(shard=(part, 2)) for part in (1, 2)]
    assert (together.clauses, together.cases) == (whole.clauses, whole.cases)
    assert together.findings[0].fingerprint == whole.findings[0].fingerprint
    assert {outcome: sum(shard.cases[outcome] for shard in shards) for outcome in whole.cases} == whole.cases
    assert passed(shards[0]) | passed(shards[1]) >= passed(whole)


def test_each_ruleset_has_its_own_report():
    def plays_classic():
        return ReferenceAdapter(load_ruleset("classic"))

    flags = {"rulesets": ("relaxed", "classic"), "only": ("target",), "games": 0, "shard": (1, 8)}
    with_settings = check(Config(AdapterSource(python=ReferenceAdapter), **flags))
    fixed = check(Config(AdapterSource(python=plays_classic), **flags))
    assert [(report.ruleset, blamed(report)) for report in with_settings] == [
        ("relaxed", []),
        ("classic", []),
    ]
    assert [("target" in blamed(report), report.exit_code) for report in fixed] == [(True, 1), (False, 0)]
