from random import Random

import pytest

from audited import audit_games, found, house_rules
from random_rulesets import random_ruleset
from recorded_games import random_record, with_gaps
from spades_conformance.audit.run import audit
from spades_conformance.audit.tally import MAX_LISTED
from spades_ref import load_ruleset, shipped_rulesets
from spades_ref.records import HandRecord, PassRecord, write_records
from written_hands import REVOKE, TRICKS, a_hand, game_of, with_tricks


def test_a_right_hand_passes_what_it_shows_and_no_more(tmp_path):
    report = audit_games(tmp_path, game_of(a_hand(), over=False))
    assert (report.verdict, report.complete, report.hands) == ("conforms", False, 1)
    passed = {clause for clause, status in report.clauses.items() if status == "passed"}
    assert passed >= {
        "deal",
        "follow-suit",
        "void",
        "trump-wins",
        "winner-leads",
        "contract-made",
        "overtricks",
    }
    assert passed.isdisjoint(
        {"nil-made", "bag-penalty", "target", "running-total", "hidden-cards", "refusal"}
    )
    assert report.chosen == {"bidding.first": "after_dealer", "play.first_lead": "after_dealer"}


def test_what_a_record_leaves_out_is_unchecked(tmp_path):
    report = audit_games(tmp_path, game_of(HandRecord(bids=(3, 2, 3, 3))))
    assert [clause for clause, status in report.clauses.items() if status != "unchecked"] == ["bid-range"]
    assert audit_games(tmp_path, game_of(HandRecord())).exit_code == 3


@pytest.mark.parametrize("source", [*shipped_rulesets(), *range(10)])
def test_the_references_games_give_no_finding_whatever_is_left_out(tmp_path, source):
    rules = load_ruleset(source) if isinstance(source, str) else random_ruleset(source)
    games = [random_record(rules, seed, 4) for seed in range(2)]
    random = Random(source)
    report = audit_games(tmp_path, *games, *[with_gaps(game, random) for game in games * 3])
    assert [(finding.place, finding.summary) for finding in report.findings] == []
    assert report.verdict == "conforms"


WRONG = {
    "a revoke": (a_hand(REVOKE), "follow-suit", ", trick 3"),
    "a revoke with no deal": (a_hand(REVOKE, deal=None), "follow-suit", ", trick 3"),
    "a revoke in a hand cut short": (
        a_hand(REVOKE[:4], deal=None, tricks=None),
        "follow-suit",
        ", trick 3",
    ),
    "an early spade": (a_hand([(0, "5S 4S 3S AS", 3)]), "spade-lead", ", trick 1"),
    "another's card": (a_hand(with_tricks(t2=(0, "KC 6C 7C 5C", 0))), "own-card", ", trick 2"),
    "a card twice": (a_hand(with_tricks(t2=(0, "KC 4C 6C 5C", 0)), deal=None), "own-card", ", trick 2"),
    "a trump that loses": (a_hand(with_tricks(t4=(0, "JC 2S 2D 2H", 0))), "trump-wins", ", trick 4"),
    "a low card that wins": (a_hand(with_tricks(t1=(0, "AC 4C 3C 2C", 2))), "led-suit-wins", ", trick 1"),
    "a loser who leads": (a_hand(with_tricks(t2=(1, "7C 6C 5C KC", 0))), "winner-leads", ", trick 1"),
    "the wrong first lead": (a_hand(with_tricks(t1=(1, "4C 3C 2C AC", 0))), "first-lead", ", trick 1"),
    "a short trick": (a_hand(with_tricks(t2=(0, "KC 7C 6C", 0))), "turn-order", ", trick 2"),
    "a fourteenth trick": (a_hand([*TRICKS, TRICKS[0]]), "thirteen-tricks", ", trick 14"),
    "miscounted tricks": (a_hand(tricks=(4, 3, 3, 3)), "thirteen-tricks", ""),
    "the wrong first bidder": (a_hand(first_bidder=1), "bid-order", ""),
    "a bid of 14": (a_hand(bids=(14, 2, 3, 3)), "bid-range", ""),
    "a blind nil": (a_hand(bids=(0, 2, 3, 3), blind=(0,), points=None, scores=None), "blind-nil", ""),
    "cards passed": (a_hand(passes=(PassRecord(0, ("AC",)),)), "nil-exchange", ""),
    "a short deal": (a_hand(deal=(("AC",), None, None, None)), "deal", ""),
    "a joker": (a_hand(with_tricks(t1=(0, "BJ 4C 3C 2C", 0)), deal=None), "deck", ""),
    "wrong points": (a_hand(points=(60, 50)), "overtricks", ""),
    "a wrong total": (a_hand(scores=(60, 55)), "running-total", ""),
    "three bags from two overtricks": (a_hand(bags=(0, 3)), "overtricks", ""),
    "bags from no overtrick": (a_hand(bags=(1, 2)), "bag-penalty", ""),
}


@pytest.mark.parametrize("fault", WRONG)
def test_one_fault_is_one_finding_with_its_clause_and_place(tmp_path, fault):
    hand, clause, trick = WRONG[fault]
    report = audit_games(tmp_path, game_of(a_hand()), game_of(hand))
    assert found(report) == [(clause, f"2, hand 1{trick}")]
    assert (report.clauses[clause], report.exit_code) == ("failed", 1)


def test_a_finding_in_yaml_is_on_the_line_of_its_trick_and_has_a_scenario(tmp_path):
    (finding,) = audit_games(tmp_path, game_of(a_hand(REVOKE), name="Friday"), name="game.yaml").findings
    line, place = finding.place.rpartition(":")[2].split(", ", 1)
    assert place == 'game "Friday", hand 1, trick 3'
    assert "QC TC 2D 8C" in (tmp_path / "game.yaml").read_text().splitlines()[int(line) - 1]
    assert "Then South may not play 2D" in finding.scenario


def test_the_deal_must_pass_and_the_game_must_end_when_it_should(tmp_path):
    again = a_hand(scores=(120, 104), bags=(0, 4))
    assert found(audit_games(tmp_path, game_of(a_hand(), again))) == [("dealer-rotates", "1, hand 2")]
    near = {"start_scores": (440, 0), "start_bags": (0, 0)}
    last = a_hand(scores=(500, 52))
    assert audit_games(tmp_path, game_of(last, winner=0, **near)).clauses["target"] == "passed"
    for ending in ({"winner": 1}, {"over": False}):
        assert found(audit_games(tmp_path, game_of(last, **ending, **near))) == [("target", "1, hand 1")]


def test_an_open_point_is_a_choice_that_the_file_is_then_held_to(tmp_path):
    dealer_first = game_of(a_hand(dealer=0))
    report = audit_games(tmp_path, dealer_first)
    assert (report.findings, report.chosen) == ([], {"bidding.first": "dealer", "play.first_lead": "dealer"})
    report = audit_games(tmp_path, game_of(a_hand()), dealer_first, dealer_first)
    assert found(report) == [("bid-order", "1, hand 1"), ("first-lead", "1, hand 1, trick 1")]


@pytest.mark.parametrize(
    "house_rule",
    [{"play.spade_lead": "any_time"}, {"contract.set": "zero"}, {"nil.points": 60}, {"bags.limit": 5}],
    ids=str,
)
def test_a_log_played_under_a_house_rule_is_explained_by_it(tmp_path, house_rule):
    games = [random_record(load_ruleset("classic", house_rule), seed) for seed in range(4)]
    assert audit_games(tmp_path, *games).findings == []
    assert {str(found) for found in house_rules(audit_games(tmp_path, *games, ruleset="classic"))} == {
        str(house_rule)
    }


def test_a_log_gives_the_highest_threshold_that_fits_and_no_choice_that_a_house_rule_overrides(tmp_path):
    house = {"blind_bid.min": 6, "play.first_lead": "highest_bidder"}
    games = [random_record(load_ruleset("classic", house), seed) for seed in range(12)]
    report = audit_games(tmp_path, *games, ruleset="classic")
    assert report.house_rules == house
    assert "play.first_lead" not in report.chosen


def test_what_shows_only_late_in_a_long_log_still_counts(tmp_path, monkeypatch):
    monkeypatch.setattr("spades_conformance.audit.inquiry.SAMPLE_HANDS", 3)
    plain = [game_of(a_hand())] * 5
    nil = {"bids": (0, 4, 3, 4), "tricks": (0, 4, 5, 4)}
    for_50, for_100 = (game_of(HandRecord(**nil, scores=(points + 32, 80))) for points in (50, 100))
    assert house_rules(audit_games(tmp_path, *plain, for_50)) == [{"nil.points": 50}]
    assert house_rules(audit_games(tmp_path, for_50, *plain, for_100)) == [None]
    tie = game_of(HandRecord(bids=(3, 3, 3, 4), tricks=(3, 3, 3, 4)), start_scores=(440, 430), over=True)
    report = audit_games(tmp_path, *plain, tie)
    assert (report.findings, report.chosen["end.tie"]) == ([], "draw")
    assert found(audit_games(tmp_path, *plain, game_of(a_hand(REVOKE)))) == [
        ("follow-suit", "6, hand 1, trick 3")
    ]


def test_findings_past_the_limit_are_counted_and_hide_no_other_kind(tmp_path):
    games = [game_of(a_hand(REVOKE))] * (MAX_LISTED + 7)
    report = audit_games(tmp_path, *games, game_of(a_hand(bids=(14, 2, 3, 3))))
    assert [clause for clause, _ in found(report)] == ["follow-suit"] * MAX_LISTED + ["bid-range"]
    assert report.unlisted == {"follow-suit": 7}


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (game_of(HandRecord(bids=(3, 3, 3))), '"bids" has 3 entries, but classic has 4 seats'),
        (game_of(HandRecord(dealer=4)), "seat 4 is named"),
        (game_of(winner=2), "the winner is side 2"),
        (game_of(ruleset="pagatt"), 'Did you mean "pagat"'),
        (game_of(options={"nil.point": 5}), 'unknown option "nil.point"'),
    ],
)
def test_a_game_that_does_not_fit_the_table_is_a_problem_that_hides_no_other(tmp_path, game, cause):
    write_records(tmp_path / "games.jsonl", [game, game_of(a_hand(REVOKE))])
    result = audit([tmp_path / "games.jsonl"])
    ((problem,), (report,)) = result.problems, result.reports
    assert problem.place.line == 1 and cause in problem.cause
    assert (found(report), report.exit_code) == ([("follow-suit", "2, hand 1, trick 3")], 2)
