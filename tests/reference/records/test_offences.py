"""Offences, the clock, the kitty and declined exchanges, in records and on sheets."""

import pytest

from spades_ref import InputError, Move, load_ruleset
from spades_ref.records import PassRecord, RecordedGame, read_records, write_records
from spades_ref.records.offence_words import offences_in

OWN = ("renege", "table_talk", "late_start")
RULES = load_ruleset("classic", {f"penalties.{name}.tricks": 3 for name in OWN})
HEADER = "N bid,E bid,S bid,W bid,N tricks,E tricks,S tricks,W tricks"
HAND = "2,3,2,3,4,2,4,3"


def hands_of(tmp_path, columns, *rows, rules=RULES):
    (tmp_path / "sheet.csv").write_text("\n".join([f"{HEADER},{columns}", *rows]) + "\n", "utf-8")
    (game,) = read_records(tmp_path / "sheet.csv", rules)
    return game.hands


@pytest.mark.parametrize(
    ("cells", "names"),
    [
        (["renege", "Reneged", "REVOKE!", "1 renege", "didn\u2019t follow suit", "رينيج"], ["renege"]),
        (["table talk", "Talking", "table-talk", "table_talk", "الكلام عبر الطاولة"], ["table_talk"]),
        (["wrong call", "False call", "false renege", "اتهام باطل"], ["false_call"]),
        (["out of turn", "Led out of turn", "اللعب خارج الدور"], ["out_of_turn"]),
        (["Late start", "late_start"], ["late_start"]),
        (
            ["renege x2", "renege (x 2)", "2x revoke", "2 reneges", "reneged twice", "رينيج \u00d7\u0662"],
            ["renege", "renege"],
        ),
        (["renege, talking", "revoke and talk", "renege + talk;", "رينيج وكلام"], ["renege", "table_talk"]),
        (["", "none", "No", "0"], []),
    ],
)
def test_offences_are_read_as_people_write_them(cells, names):
    assert [offences_in(cell, OWN) for cell in cells] == [names] * len(cells)


def test_a_usual_offence_goes_by_the_tables_own_name_for_it():
    assert offences_in("reneged", ["revoke"]) == ["revoke"]
    assert offences_in("revoke, reneged", ["revoke", "renege"]) == ["revoke", "renege"]


@pytest.mark.parametrize(
    "cell", ["cheating", "renege 3", "renege (3)", "-30", "no renege", "renege?x", "yes"]
)
def test_an_offence_that_is_not_understood_is_refused_with_the_tables_own(tmp_path, cell):
    listed = "The table's offences are: renege, table talk, late start"
    with pytest.raises(InputError, match=f"sheet.csv:2:10: .* is not understood as an offence.*{listed}"):
        hands_of(tmp_path, "NS penalty,EW penalty", f"{HAND},,{cell}")


@pytest.mark.parametrize(
    "columns", ["NS penalty,EW penalty", "N/S Offences,Side 1 fouls", "مخالفة الشمال,E foul"]
)
def test_each_side_has_a_column_for_its_offences(tmp_path, columns):
    first, second = hands_of(tmp_path, columns, f"{HAND},renege,talking", f"{HAND},-,")
    assert (first.offences, second.offences) == (((0, "renege"), (1, "table_talk")), ())


def test_a_column_of_penalty_points_is_not_taken_for_scores_or_bags(tmp_path):
    (hand,) = hands_of(tmp_path, "NS penalty points,NS bag penalty,Penalty", f"{HAND},30,100,x")
    assert (hand.points, hand.scores, hand.bags, hand.offences) == (None, None, None, ())


def test_an_offence_in_a_row_of_its_own_is_not_lost(tmp_path):
    with pytest.raises(InputError, match="3: the row has an offence but no bids"):
        hands_of(tmp_path, "NS penalty", f"{HAND},", ",,,,,,,,renege")


def test_only_an_offence_that_can_end_a_hand_excuses_its_tricks(tmp_path):
    row, loses = "2,3,2,3,,,,,renege", load_ruleset("classic", {"penalties.renege.result": "loses"})
    assert hands_of(tmp_path, "NS penalty", row, rules=loses)[0].tricks is None
    with pytest.raises(InputError, match="bids but no tricks"):
        hands_of(tmp_path, "NS penalty", row)


@pytest.mark.parametrize(
    ("column", "rows", "called"),
    [
        ("Time called", [f"{HAND},no", f"{HAND},Yes"], [False, True]),
        ("Time called", [f"{HAND},8:45 pm", f"{HAND},"], [True, False]),
        ("Time", [f"{HAND},", f"{HAND},x"], [False, True]),
        ("Time", [f"{HAND},8:15", f"{HAND},8:45"], [False, False]),
        ("Start time,End time", [f"{HAND},8:15,8:20"], [False]),
        ("Notes", [HAND, "Time called", HAND, HAND], [False, True, False]),
        ("Notes", [HAND, HAND, "TIME'S UP!"], [False, True]),
        ("Notes", [HAND, "انتهى الوقت", HAND], [False, True]),
    ],
)
def test_a_sheet_says_when_time_was_called(tmp_path, column, rows, called):
    assert [hand.time_called for hand in hands_of(tmp_path, column, *rows)] == called


@pytest.mark.parametrize("suffix", ["jsonl", "json", "yaml"])
def test_a_record_keeps_offences_time_the_discard_and_a_declined_exchange(tmp_path, suffix):
    kitty = {"deck.top_trumps": ("BJ", "LJ"), "deal.kitty": "dealer"}
    game = RecordedGame(load_ruleset("classic", kitty | {"nil.exchange": 2, "nil.exchange_optional": True}))
    game.deal()
    discarded = tuple(game.hand.held[3][:2])
    game.move(Move("discard", 3, discarded))
    for seat, bid in enumerate([0, 3, 4, 3]):
        game.bid(seat, bid)
    game.move(Move("pass", 0, []))
    game.record_offence(1, "table_talk")
    game.call_time()
    write_records(tmp_path / f"game.{suffix}", [game.record()])
    ((hand,),) = [each.hands for each in read_records(tmp_path / f"game.{suffix}")]
    assert (hand.discard, hand.passes) == (PassRecord(3, discarded), (PassRecord(0, ()),))
    assert (hand.offences, hand.time_called) == (((1, "table_talk"),), True)
    assert [len(cards) for cards in hand.deal] == [13] * 4
    assert set(discarded) <= set(hand.deal[3])
