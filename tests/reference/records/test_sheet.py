import pytest

from spades_ref import InputError, load_ruleset
from spades_ref.records import HandRecord, read_records
from spades_ref.records.words import bid, number

SEATS = "N bid,E bid,S bid,W bid,N tricks,E tricks,S tricks,W tricks"
SHEET = f"""Hand,{SEATS},NS total,EW total
1,nil,3,4,3,1,4,3,5,-139,63
2,3,3,4,2,4,2,5,2,-67,13
"""
HANDS = (
    HandRecord(bids=(0, 3, 4, 3), tricks=(1, 4, 3, 5), scores=(-139, 63)),
    HandRecord(bids=(3, 3, 4, 2), tricks=(4, 2, 5, 2), scores=(-67, 13)),
)


def read(tmp_path, text, encoding="utf-8", ruleset="classic"):
    (tmp_path / "sheet.csv").write_bytes(text.encode(encoding))
    return list(read_records(tmp_path / "sheet.csv", load_ruleset(ruleset)))


def with_header(header):
    return header + SHEET[SHEET.index("\n") :]


SAVED = {
    "clean": SHEET,
    "semicolons": "sep=;\n" + SHEET.replace(",", ";"),
    "tabs": SHEET.replace(",", "\t"),
    "line ends": SHEET.replace("\n", "\r\n").rstrip(),
    "title and blank rows": "Friday's bids, and tricks\n\n" + SHEET.replace("\n", "\n,,,\n\n"),
    "dealers by name": SHEET.replace("Hand,", "Hand,Dealer,")
    .replace("\n1,", "\n1,Ann,")
    .replace("\n2,", "\n2,Bo,"),
    "upper case": SHEET.upper(),
    "zero": SHEET.replace("nil", "0"),
    "minus": SHEET.replace("-", "−"),
    "Arabic digits": SHEET.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")),
    "column order": "\n".join(",".join(reversed(row.split(","))) for row in SHEET.splitlines()),
    "quotes and spaces": SHEET.replace("nil", '"Nil "').replace(",", ", "),
    "rows made ready": SHEET + "3,,,,,,,,,-67,13\n4,,,,,,,,,,\n",
    "footer": SHEET.replace("-67,13", ",") + "Total,3,6,8,5,5,6,8,7,-67,13\nKept by Ann\n",
    "header again": SHEET.replace("\n2", "\n" + SHEET.splitlines()[0] + "\n2"),
    "long names": with_header(
        "Round,NorthBid,bid_east,Ann (S) bid,West's bid,north won,Tricks E,Seat 2 took,W books,"
        "North-South score,E/W points"
    ),
    "Arabic names": with_header(
        "الجولة,مزايدة الشمال,مزايدة الشرق,مزايدة الجنوب,مزايدة الغرب,لمّات الشمال,لمّات الشرق,لمّات الجنوب,"
        "لمّات الغرب,مجموع الشمال-الجنوب,مجموع الشرق-الغرب"
    ),
    "merged cells": "Hand,North,,East,,South,,West,,NS,EW\n"
    ",Bid,Won,Bid,Won,Bid,Won,Bid,Won,Total,Total\n1,nil,1,3,4,4,3,3,5,-139,63\n2,3,4,3,2,4,5,2,2,-67,13\n",
}


@pytest.mark.parametrize("form", SAVED)
def test_a_sheet_as_people_save_it_reads_like_a_clean_one(tmp_path, form):
    (game,) = read(tmp_path, SAVED[form])
    assert (game.hands, game.excerpt) == (HANDS, False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_any_encoding(tmp_path, encoding):
    (game,) = read(tmp_path, "Café night\n" + SHEET.replace("-", "–"), encoding)
    assert game.hands == HANDS
    assert [hand.line() for hand in game.hands] == [3, 4]


def test_the_rows_settle_whether_a_score_is_the_hands_or_the_total(tmp_path):
    (game,) = read(tmp_path, SHEET.replace("total", "score").replace("-67,13", "72,-50"))
    assert [(hand.points, hand.scores) for hand in game.hands] == [((-139, 63), None), ((72, -50), None)]


def test_a_new_game_starts_at_hand_1_or_with_a_new_name(tmp_path):
    assert [game.hands for game in read(tmp_path, SHEET + SHEET)] == [HANDS, HANDS]
    games = read(tmp_path, SHEET.replace("Hand", "Game").replace("\n2", "\nFinal"))
    assert [(game.name, game.hands) for game in games] == [("1", HANDS[:1]), ("Final", HANDS[1:])]


def test_scores_brought_forward(tmp_path):
    (game,) = read(tmp_path, SHEET.replace("\n1", "\nBefore,,,,,,,,,248,-30\n1"))
    assert (game.start_scores, game.start_bags, game.excerpt, game.hands) == ((248, -30), None, True, HANDS)


def test_a_side_that_makes_one_bid_may_have_one_column(tmp_path):
    (game,) = read(tmp_path, "NS bid,EW bid,NS tricks,EW tricks\n,,6,7\nblind 7,5,8,5\n", ruleset="new-york")
    assert game.hands == (
        HandRecord(tricks=(6, 7, 0, 0)),
        HandRecord(bids=(7, 5, None, None), blind=(0,), tricks=(8, 5, 0, 0)),
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SHEET[:-8], ":3: the row is cut short"),
        (SHEET[:-3], ":3: the row is cut short"),
        (SHEET + '3,"4', ":4: the row is cut short"),
        (SHEET + "3,3,3,3,3,,,,,,\n", ":4:6: the row has bids but no tricks"),
        (SHEET.replace("nil", ""), ":2:2: North's bid is missing"),
        (SHEET.replace("nil", "x"), ':2:2: expected a bid, .* not "x"'),
        (SHEET.replace(",5,2,", ",,2,"), ":3:8: the tricks are missing"),
        (SHEET.replace("63", "6.3"), ':2:11: expected a whole number, not "6.3"'),
        (SHEET.replace("63", "1,063"), ":2: the row has 12 cells"),
        (SHEET.replace("\n2", "\n3"), ":3:1: hand 3 follows hand 1"),
        (SHEET.replace("N bid", "Ann bid"), ':1:2: the column "Ann bid" names no seat'),
        (SHEET.replace("NS total", "NS totl"), ":1:10: .* does not say what it holds"),
        (SHEET.replace("NS total", "N/E total"), ":1:10: .* not partners"),
        (SHEET.replace("E bid", "North bid"), ":1:3: .* says the same as column 2"),
        (SHEET.replace("W tricks", "Weather"), ':1: the header has no column "West tricks"'),
        (
            SHEET.replace("total", "score").replace("-67,13", "72,13"),
            ":1:10: cannot tell what the column holds",
        ),
        (SHEET.splitlines()[0], ":1: the sheet has no hands"),
        ("a,b\n1,2\n", ":1: no header"),
    ],
    ids=range(18),
)
def test_a_cut_or_ambiguous_sheet_is_refused_with_its_place_and_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


def test_numbers_and_bids_in_spreadsheet_formats():
    assert {number(text) for text in ("-1020", "(1,020)", "1.020-", "−1 020", "-1020.0", "-١٬٠٢٠")} == {-1020}
    assert {number(text) for text in ("1.000", "3.5", "1e3", "", "--3", "9" * 40)} == {None}
    assert [bid(text) for text in ("Blind Nil", "BN", "7 blind", "NIL", "-1")] == [
        (0, True),
        (0, True),
        (7, True),
        (0, False),
        (-1, False),
    ]
