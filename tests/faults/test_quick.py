"""A quick part of the catalogue. `python tools/measure_faults.py` runs the whole of it."""

import pytest

from faults.catalogue import FAULTS
from faults.classic_engine import Engine, questioned
from faults.measure import EIGHTH, Measure, replays, run, step_count
from spades_ref import load_ruleset
from spades_ref.rulesets.clauses import clauses, clauses_in_force

# These show often enough for an eighth of the default run to find them.
QUICK = (
    "deal/dealer-never-moves+hidden",
    "play/played-card-stays-in-the-hand+hidden",
    "play/no-trumping-until-broken",
    "tricks/aces-are-low",
    "tricks/last-trick-is-not-counted+hidden",
    "contracts/neighbours-are-partners",
    "contracts/hand-is-added-twice",
    "nil/failed-nil-costs-a-hundred-a-trick",
    "bags/bags-reset-after-a-penalty",
    "ending/only-north-south-can-win",
    "conduct/finished-game-stays-over",
    "first_drafts/first-card-of-the-same-rank-leaves-the-hand",
    "first_drafts/only-spades-test-looks-at-one-card",
    "first_drafts/only-the-first-digit-of-a-bid-is-read",
    "crashes/crashes-on-an-overtrump",
    "crashes/crashes-on-every-trick",
)


def test_the_correct_engine_passes_every_clause():
    report = run(Engine)
    assert (report.findings, report.unchecked) == ([], {})
    assert set(report.clauses.values()) == {"passed"}


def test_the_catalogue_covers_every_classic_clause():
    named = {clause for fault in FAULTS.values() for clause in fault.clauses}
    assert set(clauses_in_force(load_ruleset())) <= named <= set(clauses())


@pytest.mark.parametrize("name", QUICK)
def test_a_fault_is_one_short_finding_under_the_right_clause(name):
    fault = FAULTS[name]
    report = run(fault.engine, fault.ruleset, shard=EIGHTH)
    (found,) = report.findings
    assert Measure(fault, report, []).blamed_rightly, (found.clause, found.house_rule)
    assert step_count(found.scenario) <= 6
    assert replays(found.scenario, fault.engine)


def test_a_shuffle_that_repeats_cards_is_one_short_finding():
    fault = FAULTS["first_drafts/hand-slices-overlap"]
    report = run(fault.engine, only=("deal",), games=0)
    (found,) = report.findings
    assert Measure(fault, report, []).blamed_rightly
    assert step_count(found.scenario) <= 6
    assert replays(found.scenario, fault.engine)


def test_a_clause_that_a_fault_keeps_from_being_seen_names_that_fault():
    report = run(FAULTS["play/played-card-stays-in-the-hand"].engine, shard=EIGHTH)
    blocked = {why for why in report.unchecked.values() if why.startswith("blocked")}
    assert (blocked, report.clauses["tie"]) == ({"blocked by the finding under own-card"}, "unchecked")


def test_a_saved_fault_is_not_taken_for_a_house_rule_that_fits_its_one_case(tmp_path):
    engine = FAULTS["bags/one-penalty-at-most+hidden"].engine
    (found,) = run(engine, only=("bag-penalty",)).findings
    (tmp_path / "saved.feature").write_text(found.scenario, encoding="utf-8")
    (again,) = run(engine, features=(tmp_path,)).findings
    assert (again.clause, again.house_rule) == (found.clause, None)


@pytest.mark.parametrize(
    ("name", "clause"),
    [
        ("misapplied/broken-spades-must-be-led", "spades-broken"),
        ("misapplied/bags-are-shown-as-the-scores-last-digit", "bag-penalty"),
        ("at_the_table/tricks-are-shown-as-zero-once-the-hand-is-scored", "thirteen-tricks"),
        ("at_the_table/crashes-when-all-four-seats-bid-nil", "both-nil"),
    ],
)
def test_a_fault_brings_no_finding_under_a_clause_that_it_keeps(name, clause):
    report = run(FAULTS[name].engine, only=(clause,), games=0)
    assert [found.clause for found in report.findings] == [clause]


@pytest.mark.parametrize(
    ("name", "clause"),
    [
        ("counting/no-end-after-a-tied-last-hand", "hand-limit"),
        ("counting/a-redeal-counts-as-a-hand", "hand-limit"),
        ("counting/a-thrown-in-hand-ends-the-run-of-sets", "sets-in-a-row"),
        ("counting/two-nils-leave-the-run-of-sets-standing", "sets-in-a-row"),
        ("counting/the-target-comes-before-the-sets", "sets-in-a-row"),
        ("ending/a-great-lead-wins", "target"),
        ("amateur/seat-is-paid-for-one-nil-in-a-game", "nil-made"),
        ("rare/nil-bidders-ruff-breaks-nothing", "spades-broken"),
        ("rare/second-tie-of-a-game-goes-to-north-south", "tie"),
        ("at_the_sheet/nil-fails-on-a-ruff-that-is-overtrumped", "nil-made"),
        ("misapplied/failed-nil-stays-failed-in-later-hands", "nil-made"),
        ("house/one-card-may-be-passed-twice", "nil-exchange"),
        ("house/an-ace-is-a-court-card", "redeal"),
        ("play/last-players-partner-may-play-for-it", "turn-order"),
        ("unseen/player-crashes-with-only-spades-to-lead", "fair-player"),
        ("unseen/nils-partner-crashes-with-one-long-suit", "fair-player"),
        ("unseen/player-bids-one-for-each-spade-and-each-ace", "fair-player"),
    ],
)
def test_the_sweeps_reach_a_rare_fault_with_no_help_from_luck(name, clause):
    fault = FAULTS[name]
    settings = getattr(fault.engine, "settings", ())
    report = run(fault.engine, fault.ruleset, settings=settings, only=(clause,), games=0, strict=True)
    assert Measure(fault, report, []).blamed_rightly
    assert report.clauses[clause] != "passed"


def test_a_player_that_crashes_after_several_voids_has_a_scenario_that_replays():
    engine = FAULTS["unseen/nils-partner-crashes-with-one-long-suit"].engine
    (found,) = run(engine, shard=EIGHTH).findings
    assert replays(found.scenario, engine)


def test_a_first_hand_by_another_dealer_than_the_one_named_is_found_as_that():
    report = run(FAULTS["oddities/deal-passes-before-the-first-hand-too"].engine, shard=EIGHTH)
    assert [found.clause for found in report.findings] == ["dealer-rotates"]


def test_an_ending_that_is_right_for_the_totals_due_is_no_second_finding():
    report = run(questioned(FAULTS["oddities/totals-are-cleared-as-the-game-ends"].engine), shard=(1, 2))
    assert [found.clause for found in report.findings] == ["running-total"]


@pytest.mark.parametrize("route", [lambda engine: engine, questioned], ids=["at the table", "by questions"])
@pytest.mark.parametrize(
    ("name", "condition"),
    [
        ("oddities/crashes-on-a-total-below-zero", "the total is below zero after the hand"),
        ("crashes/crashes-on-a-bag-penalty", "a bag penalty is due"),
        ("crashes/crashes-on-a-tie", "the clause tie applies"),
    ],
)
def test_a_crash_in_scoring_says_when_it_happens(name, condition, route):
    shard = (1, 2) if "tie" in condition else EIGHTH  # a smaller part has no level scores but the ties
    (found,) = run(route(FAULTS[name].engine), shard=shard).findings
    assert found.clause in FAULTS[name].clauses
    assert found.condition.startswith(f"Wrong only when {condition} (")


def test_scores_that_go_by_a_wrong_count_do_not_hide_that_count():
    engine = FAULTS["at_the_table/tricks-are-shown-as-zero-once-the-hand-is-scored"].engine
    (found,) = run(engine, shard=EIGHTH).findings
    assert (found.expected.startswith("tricks won"), replays(found.scenario, engine)) == (True, True)
