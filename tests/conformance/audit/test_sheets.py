import pytest

from audited import audit_games, audit_sheet, found, house_rules, report_on
from spades_conformance.audit.notes import Episode
from spades_conformance.audit.running_score import as_text
from spades_ref.records import GameRecord, HandRecord

TOTALS = "NS total,EW total"
# North-South bid 5 and take 8, for 53; East-West bid 5 and take 5, for 50. The fourth brings 12 bags.
HAND = "2,2,3,3,4,2,4,3"
RIGHT = [53, 106, 159, 112, 165]
NIL_MADE, NIL_FAILED = "nil,3,4,3,0,4,5,4", "nil,3,4,3,1,4,3,5"


def rows(totals):
    return [f"{HAND},{total},{50 * number}" for number, total in enumerate(totals, 1)]


def test_a_sheet_with_no_totals_is_scored(tmp_path):
    report = audit_sheet(tmp_path, "", *[HAND] * 4, NIL_FAILED)
    assert (report.verdict, report.clauses["contract-made"]) == ("conforms", "unchecked")
    assert [hand["sides"][0]["total"] for hand in report.running_score] == [53, 106, 159, 112, -27]
    lines = [" ".join(line.split()) for line in as_text(report.running_score).splitlines()]
    assert "4 North-South -47 112 2 contract of 5 +50, 3 overtricks +3, bag penalty -100" in lines


def test_the_running_score_fits_a_narrow_terminal_and_loses_no_word(tmp_path):
    hands = audit_sheet(tmp_path, "", *[HAND] * 4, NIL_FAILED).running_score
    narrow = as_text(hands, 40)
    assert max(map(len, narrow.splitlines()[1:])) <= 40
    assert narrow.split() == as_text(hands).split()


def test_right_totals_pass_the_clauses_that_they_show(tmp_path):
    report = audit_sheet(tmp_path, TOTALS, *rows(RIGHT))
    assert report.findings == []
    assert {report.clauses[clause] for clause in ("bag-penalty", "running-total", "overtricks")} == {"passed"}


@pytest.mark.parametrize(
    "totals",
    [[53, 116, 169, 122, 175], [53, 116, 159, 112, 165], [53, 116, 169, 112, 165], [53, 107, 60, 113, 166]],
    ids=["carried on", "a slip of the pen", "put right later", "with a bag too many"],
)
def test_one_wrong_total_is_one_finding(tmp_path, totals):
    report = audit_sheet(tmp_path, TOTALS, *rows(totals))
    assert (found(report), house_rules(report)) == ([("running-total", "3, hand 2")], [None])
    assert [hand["sides"][0]["total"] for hand in report.running_score] == RIGHT


def test_two_wrong_totals_are_two_findings(tmp_path):
    report = audit_sheet(tmp_path, TOTALS, *rows([53, 116, 169, 122, 185]))
    assert found(report) == [("running-total", "3, hand 2"), ("running-total", "6, hand 5")]


def test_a_missed_penalty_is_one_finding_though_the_count_of_bags_goes_on(tmp_path):
    counted = [f"{row},{3 * number}" for number, row in enumerate(rows([53, 106, 159, 212, 265]), 1)]
    assert found(audit_sheet(tmp_path, f"{TOTALS},NS bags", *counted)) == [("bag-penalty", "5, hand 4")]


def test_a_wrong_total_does_not_end_the_game(tmp_path):
    assert found(audit_sheet(tmp_path, TOTALS, *rows([53, 601, 159]))) == [("running-total", "3, hand 2")]


def test_bags_brought_forward_are_worked_out_from_the_score(tmp_path):
    start = ",,,,,,,,248,0"
    assert audit_sheet(tmp_path, TOTALS, start, *rows([201])).clauses["bag-penalty"] == "passed"
    assert found(audit_sheet(tmp_path, TOTALS, start, *rows([301]))) == [("bag-penalty", "3, hand 1")]


def test_tricks_that_do_not_add_up_are_one_finding(tmp_path):
    report = audit_sheet(tmp_path, TOTALS, "2,2,3,3,4,2,5,3,54,50", f"{HAND},107,100")
    assert found(report) == [("thirteen-tricks", "2, hand 1")]


def test_a_house_rule_is_named_beside_a_slip_that_it_has_nothing_to_do_with(tmp_path):
    report = audit_sheet(tmp_path, TOTALS, f"{NIL_MADE},91,62", f"{NIL_MADE},182,124", f"{HAND},235,164")
    assert [clause for clause, _ in found(report)] == ["nil-made", "nil-made", "running-total"]
    assert house_rules(report) == [{"nil.points": 50}, {"nil.points": 50}, None]


@pytest.mark.parametrize(
    ("second", "count"), [(232, 1), (207, 2)], ids=["breaks a right row", "leaves a wrong one"]
)
def test_a_house_rule_is_not_named_unless_it_explains_every_such_row(tmp_path, second, count):
    report = audit_sheet(tmp_path, TOTALS, f"{NIL_MADE},91,62", f"{NIL_MADE},{second},124")
    assert house_rules(report) == [None] * count


def test_a_game_played_on_is_one_finding_and_its_end_suggests_a_target(tmp_path):
    report = audit_sheet(tmp_path, "", *["4,1,5,3,4,1,5,3"] * 12)
    assert (found(report), house_rules(report)) == ([("target", "8, hand 7")], [{"end.target": 1000}])
    assert report.running_score[5]["remark"] == "the game goes to North-South"


def test_a_bid_that_depends_on_an_unknown_order_is_not_guessed(tmp_path):
    form = {"bidding__form": "second_binds"}
    unknown = audit_sheet(tmp_path, "", "2,3,6,3,3,3,3,4", **form)
    assert unknown.running_score[0]["sides"][0]["total"] is None
    dealt = audit_sheet(tmp_path, "Dealer", "2,3,6,3,3,3,3,4,West", **form)
    assert dealt.running_score[0]["sides"][0]["total"] == 60


def test_a_sheet_for_three(tmp_path):
    header = ",".join(f"Seat {seat} {kind}" for kind in ("bid", "tricks", "total") for seat in range(3))
    (tmp_path / "three.csv").write_text(f"{header},Weather\n5,5,5,5,6,6,50,40,40,wet\n")
    report = report_on(tmp_path / "three.csv", "three-player")
    assert (report.findings, report.clauses["overtricks"]) == ([], "passed")
    assert report.notes[0].endswith('three.csv:1:10: the column "Weather" is not read.')


def long_game(hands):
    """Rows in which each side makes its bid exactly, for 70 and 60."""
    return [f"3,3,4,3,3,3,4,3,{70 * number},{60 * number}" for number in range(1, hands + 1)]


def test_a_long_game_is_judged_whole_only_once_and_to_its_last_row(tmp_path, monkeypatch):
    sizes, under = [], Episode.under

    def counted(episode, rules, thorough=False):
        sizes.append(episode.size)
        return under(episode, rules, thorough)

    monkeypatch.setattr(Episode, "under", counted)
    monkeypatch.setattr("spades_conformance.audit.inquiry.SAMPLE_HANDS", 20)
    report = audit_sheet(
        tmp_path, TOTALS, *long_game(209), "3,3,4,3,3,3,4,3,14690,12600", end__target="50000"
    )
    assert found(report) == [("running-total", "211, hand 210")]
    assert sizes.count(210) == 1


def test_a_house_rule_that_shows_only_in_the_middle_of_a_long_game_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("spades_conformance.audit.inquiry.SAMPLE_HANDS", 20)
    hands = ["3,3,4,3,3,3,4,3,70,60"] * 210
    hands[100:102] = ["nil,3,7,3,0,3,7,3,120,60"] * 2
    report = audit_sheet(tmp_path, "NS score,EW score", *hands, end__target="50000")
    assert found(report) == [("nil-made", "102, hand 101"), ("nil-made", "103, hand 102")]
    assert house_rules(report) == [{"nil.points": 50}] * 2


def test_the_target_of_a_long_game_is_read_from_its_end(tmp_path, monkeypatch):
    monkeypatch.setattr("spades_conformance.audit.inquiry.SAMPLE_HANDS", 20)
    hands = [
        HandRecord(bids=(3, 3, 4, 3), tricks=(3, 3, 4, 3), scores=(70 * n, 60 * n)) for n in range(1, 216)
    ]
    report = audit_games(tmp_path, GameRecord(tuple(hands), over=True, winner=0))
    assert house_rules(report) == [{"end.target": 15000}]
