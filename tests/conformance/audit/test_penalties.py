"""Offences, forfeits, the first-hand minimum and the clock."""

import pytest

from audited import audit_games, audit_sheet, found, house_rules
from spades_conformance.audit.run import audit
from spades_ref.records import GameRecord, HandRecord, Offence, write_records
from written_hands import REVOKE, a_hand, game_of

COLUMNS = "NS penalty,EW penalty,NS total,EW total"
# North-South bid 4 and take 8, for 44; East-West bid 6 and take 5, for -60.
HAND = "2,3,2,3,4,2,4,3"
RENEGE = (Offence(0, "renege"),)
THREE_TRICKS, LOSES = {"penalties__renege__tricks": "3"}, {"penalties__renege__result": "loses"}
CLOCK = {"end__minutes": "30"}


def plain(**fields):
    return HandRecord(**{"bids": (2, 3, 2, 3), "tricks": (4, 2, 4, 3), **fields})


def clauses_of(report):
    return [finding.clause for finding in report.findings]


@pytest.mark.parametrize(
    ("penalty", "totals"),
    [
        ({"tricks": "3"}, "161,40"),
        ({"tricks": "3", "to_opponents": "true"}, "161,162"),
        ({"points": "30"}, "134,40"),
        ({"result": "set"}, "80,40"),
        ({"result": "set_and_made"}, "80,160"),
    ],
)
def test_a_sheet_is_scored_with_its_penalties(tmp_path, penalty, totals):
    rules = {f"penalties__renege__{name}": value for name, value in penalty.items()}
    start = ",,,,,,,,,,120,100"
    assert audit_sheet(tmp_path, COLUMNS, start, f"{HAND},Reneged,,{totals}", **rules).findings == []
    assert audit_sheet(tmp_path, COLUMNS, start, f"{HAND},Reneged,,164,40", **rules).findings


def test_an_offence_with_no_penalty_is_said_to_cost_nothing(tmp_path):
    report = audit_sheet(tmp_path, COLUMNS, f"{HAND},talking,,44,-60", **THREE_TRICKS)
    assert (report.findings, report.clauses["penalty"]) == ([], "unchecked")
    assert 'has no penalty for "table talk", so it costs nothing.' in report.notes[0]


def test_an_offence_in_a_hand_thrown_in_is_paid_for_in_the_next(tmp_path):
    rows = ["1,1,1,1,,,,,renege,,,", f"{HAND},,,41,-60"]
    assert audit_sheet(tmp_path, COLUMNS, *rows, bidding__total_min="8", **THREE_TRICKS).findings == []


@pytest.mark.parametrize(
    ("offence", "cause"), [((0, "renge"), 'Did you mean "renege"'), ((2, "renege"), "side 2")]
)
def test_a_record_with_an_unknown_offence_or_offender_is_refused(tmp_path, offence, cause):
    write_records(tmp_path / "game.yaml", [game_of(plain(offences=(offence,)))])
    assert cause in audit([tmp_path / "game.yaml"]).problems[0].cause


@pytest.mark.parametrize(
    ("offences", "points", "clauses"),
    [((), 60, []), ((), -60, []), (RENEGE, -60, []), (RENEGE, 60, ["a score"]), ((), 50, ["a score"])],
    ids=["unnoticed", "paid for", "listed and paid for", "listed and not paid for", "wrongly scored"],
)
def test_a_revoke_says_what_it_costs(tmp_path, offences, points, clauses):
    hand = a_hand(REVOKE, offences=offences, points=(points, 52), scores=None)
    revoke, *others = audit_games(tmp_path, game_of(hand), **THREE_TRICKS).findings
    assert (revoke.clause, len(others)) == ("follow-suit", len(clauses))
    assert ("The record lists the revoke." in revoke.situation) == bool(offences)
    assert revoke.situation.endswith(
        "For a revoke, a side loses 3 tricks. With the penalty the hand scores North-South -60 and "
        "East-West +52; without it, North-South +60 and East-West +52."
    )


@pytest.mark.parametrize(
    ("rules", "cost"), [({}, "has no penalty for a revoke."), (LOSES, "costs North-South the game.")]
)
def test_a_revoke_may_cost_nothing_or_the_game(tmp_path, rules, cost):
    (revoke,) = audit_games(tmp_path, game_of(a_hand(REVOKE)), **rules).findings
    assert revoke.situation.endswith(cost)


def test_a_game_may_be_forfeited_by_a_revoke_that_only_the_cards_show(tmp_path):
    for_others, for_revokers = (game_of(a_hand(REVOKE), winner=side) for side in (1, 0))
    assert clauses_of(audit_games(tmp_path, for_others, **LOSES)) == ["follow-suit"]
    assert len(audit_games(tmp_path, for_revokers, **LOSES).findings) == 2


@pytest.mark.parametrize("tricks", [(4, 2, 4, 3), None], ids=["played out", "given up"])
def test_a_forfeit_ends_the_game_for_the_other_side(tmp_path, tricks):
    hand = plain(offences=RENEGE, tricks=tricks)
    assert audit_games(tmp_path, game_of(hand, winner=1), **LOSES).findings == []
    for wrong in (game_of(hand, winner=0), game_of(hand, plain(), plain())):
        assert clauses_of(audit_games(tmp_path, wrong, **LOSES)) == ["penalty"]


def test_a_second_offence_is_counted_across_a_hand_that_cannot_be_scored(tmp_path):
    rules = {"penalties__renege__second": "loses"}
    hands = [HandRecord(offences=RENEGE, scores=(50, 50)), plain(offences=RENEGE)]
    assert audit_games(tmp_path, game_of(*hands, winner=1), **rules).findings == []
    assert clauses_of(audit_games(tmp_path, game_of(*hands, over=False), **rules)) == ["penalty"]


def test_only_a_games_first_hand_needs_the_minimum(tmp_path):
    rules, hands = {"end__first_hand_min": "6"}, (plain(scores=(44, -60)), plain())
    assert audit_games(tmp_path, game_of(hands[0], winner=0), **rules).findings == []
    assert clauses_of(audit_games(tmp_path, game_of(*hands), **rules)) == ["first-hand-min"]
    assert audit_games(tmp_path, GameRecord(hands, excerpt=True), **rules).findings == []


def test_the_clock_ends_a_game_once_enough_hands_are_in(tmp_path):
    called = plain(time_called=True)
    report = audit_games(tmp_path, game_of(called, winner=0), **CLOCK)
    assert (report.findings, report.clauses["time-limit"]) == ([], "passed")
    assert clauses_of(audit_games(tmp_path, game_of(called, plain()), **CLOCK)) == ["time-limit"]
    assert (
        audit_games(tmp_path, game_of(called, plain(), winner=0), **CLOCK, end__min_hands="2").findings == []
    )


def test_under_a_clock_a_game_may_stop_early_with_no_word_of_it(tmp_path):
    report = audit_games(tmp_path, game_of(plain(), winner=0), **CLOCK)
    assert (report.findings, report.clauses["time-limit"]) == ([], "unchecked")
    (wrong_winner,) = audit_games(tmp_path, game_of(plain(), winner=1), **CLOCK).findings
    assert wrong_winner.expected == "a win for North-South"
    assert audit_games(tmp_path, game_of(plain(), winner=0), **CLOCK, end__min_hands="2").findings


def test_a_rare_house_rule_needs_more_than_one_hand(tmp_path):
    # A made nil scores 100 and a failed one costs 50.
    made, failed = "nil,3,4,3,0,4,5,4,141,62", "nil,3,4,3,1,4,4,4,-9,62"
    columns = "NS hand score,EW hand score"
    once = audit_sheet(tmp_path, columns, made, failed)
    assert ([place for _, place in found(once)], house_rules(once)) == (["3, hand 2"], [None])
    assert house_rules(audit_sheet(tmp_path, columns, made, failed, failed)) == [{"nil.lost": 50}] * 2
