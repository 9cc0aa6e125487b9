"""Score sheets in the layouts that tables keep. Each of the first kind is the same game."""

import csv
import io
import re
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook, load_workbook

from audited import found, house_rules, report_on
from recorded_games import random_record
from spades_conformance.audit.run import audit
from spades_conformance.audit.running_score import as_text
from spades_ref import load_ruleset, shipped_rulesets
from spades_ref.records import read_records, write_records
from spades_ref.records.offence_words import offence_named
from spades_ref.rulebook.markdown import as_markdown
from spades_ref.rulebook.outline import rulebook
from spades_ref.rulebook.spreadsheet import sheet_csv, sheet_workbook
from spades_ref.rulebook.wording import language

# Each side's bid, tricks and total. The first side makes 5 with 2 over, is set on 8, and makes 3 with
# 8 over, which is its tenth bag.
GAME = [((5, 7, 52), (6, 6, 60)), ((8, 6, -28), (5, 7, 112)), ((3, 11, -90), (4, 2, 72))]
RIGHT = [[52, 60], [-28, 112], [-90, 72]]


def wide(header, row="{n},{a[0]},{a[1]},{a[2]},{b[0]},{b[1]},{b[2]}"):
    return "\n".join([header, *(row.format(n=n, a=a, b=b) for n, (a, b) in enumerate(GAME, 1))]) + "\n"


def named(one, other):
    return wide(f"Hand,{one} bid,{one} books,{one} total,{other} bid,{other} books,{other} total")


LAYOUTS = {
    **{
        f"{one} and {other}": named(one, other)
        for one, other in [
            ("Us", "Them"),
            ("We", "They"),
            ("NS", "WE"),
            ("Team 1", "Team 2"),
            ("Side 1", "Side 2"),
            ("Side 0", "Side 1"),
            ("A", "B"),
            ("Ann & Cy", "Bo & Di"),
            ("West End", "Kings"),
            ("لنا", "لهم"),
        ]
    },
    "second side first": wide(
        "Hand,They bid,They won,They total,We bid,We won,We total",
        "{n},{b[0]},{b[1]},{b[2]},{a[0]},{a[1]},{a[2]}",
    ),
    "run together": wide("Round,Team1Bid,Team1Tricks,Team1Score,Team2Bid,Team2Tricks,Team2Score"),
    "snake case": wide("round,bid_a,tricks_a,score_a,bid_b,tricks_b,score_b"),
    "names above": wide("League night\n,Jacks,,,Trick Stars,,\n#,Bid,Won,Total,Bid,Won,Total"),
    "kinds above": wide(
        "Hand,Bid,,Books,,Total,\n,Us,Them,Us,Them,Us,Them", "{n},{a[0]},{b[0]},{a[1]},{b[1]},{a[2]},{b[2]}"
    ),
    "packed": wide("#,We,We total,They,They total", "{n},{a[0]}/{a[1]},{a[2]},{b[0]}/{b[1]},{b[2]}"),
    "packed the other way": wide(
        "#,Us won/bid,Us score,Them won/bid,Them score", "{n},{a[1]}/{a[0]},{a[2]},{b[1]} / {b[0]},{b[2]}"
    ),
    "a row to a side": wide(
        "Hand,Team,Bid,Books,Total", "{n},Aces,{a[0]},{a[1]},{a[2]}\n,Kings,{b[0]},{b[1]},{b[2]}"
    ),
    "bags in the last digit": named("Us", "Them").replace("-28", "-32"),
    "bids by seat, and Us is East-West": "N bid,S bid,E bid,W bid,Them books,Them total,Us books,Us total\n"
    "2,3,3,3,7,52,6,60\n4,4,2,3,6,-28,7,112\n1,2,2,2,11,-90,2,72\n",
    "players under their team": "Ann bid,Cy bid,Ann & Cy won,Ann & Cy total,Bo bid,Di bid,Bo & Di won,"
    "Bo & Di total\n2,3,7,52,3,3,6,60\n4,4,6,-28,2,3,7,112\n1,2,11,-90,2,2,2,72\n",
    "a long title": "A line of the title\n" * 70 + named("Us", "Them"),
}


def report(tmp_path, text, ruleset=None, **settings):
    (tmp_path / "sheet.csv").write_text(text, "utf-8")
    return report_on(tmp_path / "sheet.csv", ruleset, **settings)


def totals(audited):
    return [[side["total"] for side in hand["sides"]] for hand in audited.running_score]


def problems(tmp_path, text, ruleset=None, name="sheet.csv"):
    (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return "\n".join(str(each).partition(name)[2] for each in audit([tmp_path / name], ruleset).problems)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_is_the_same_game_and_shows_a_slip(tmp_path, layout):
    right = report(tmp_path, LAYOUTS[layout])
    assert (right.findings, totals(right), right.clauses["bag-penalty"]) == ([], RIGHT, "passed")
    wrong = report(tmp_path, LAYOUTS[layout].replace("-90", "10"))
    assert [(clause, place[-6:]) for clause, place in found(wrong)] == [("bag-penalty", "hand 3")]
    assert house_rules(wrong) == [None]


def test_the_report_uses_the_sheets_names_and_only_what_it_shows(tmp_path):
    audited = report(tmp_path, named("Aces", "Kings").replace("112", "122"))
    assert audited.findings[0].situation == "East-West (Kings) have 60, bid 5, and take 7."
    assert re.search(r"1 +Aces +\+52", as_text(audited.running_score))


def test_a_row_to_a_seat_in_any_order(tmp_path):
    rows = "Hand,Seat,Bid,Tricks\n1,N,nil,1\n1,E,3,4\n1,S,4,3\n1,W,3,5\n"
    rows += "2,E,3,3\n2,S,3,3\n2,W,3,3\n2,N,4,4\n"
    assert totals(report(tmp_path, rows)) == [[-139, 63], [-69, 123]]
    assert problems(tmp_path, rows.replace("2,W,3,3\n", "")) == ':6: the hand has no row for "W".'


def test_each_game_may_have_its_own_teams(tmp_path):
    audited = report(tmp_path, named("Aces", "Kings") + "\n" + named("Jacks", "Tens"))
    assert [hand["sides"][1]["name"] for hand in audited.running_score] == ["Kings"] * 3 + ["Tens"] * 3
    assert totals(audited) == RIGHT * 2


def test_call_break_in_tenths(tmp_path):
    header = "Ann,Ann total,Bo,Bo total,Cy,Cy total,Di,Di total\n"
    audited = report(tmp_path, header + "2/4,2.2,3/3,3,5/4,-5,1/2,1.1\n", "call-break")
    assert (audited.findings, totals(audited)) == ([], [[22, 30, -50, 11]])
    assert re.search(r"Ann +\+2.2 +2.2 ", as_text(audited.running_score))


@pytest.mark.parametrize(
    ("cells", "total"),
    [
        ("Nil+4/0+5,", 141),
        ("4 + nil/4+1,", -59),
        ("Nil+4/5,141", 141),
        ("Nil+4/5,-59", -59),
        ("Nil+4/5,-138", -138),
    ],
)
def test_a_nils_tricks_are_read_or_settled_by_the_score(tmp_path, cells, total):
    audited = report(tmp_path, f"Us,Us total,Them,Them total\n{cells},7/8,71\n")
    assert (audited.findings, totals(audited)) == ([], [[total, 71]])


def test_a_nils_tricks_are_asked_for_where_nothing_settles_them(tmp_path):
    assert re.match(r":2:1: .* the nil bidder took.*0\+5", problems(tmp_path, "Us,Them\nNil+4/5,7/8\n"))
    (finding,) = report(tmp_path, "Us,Us total,Them,Them total\nNil+4/5,131,7/8,71\n").findings
    assert (finding.expected[:3], '"0+5"' in finding.situation) == ("141", True)


def test_a_sides_contract_is_held_to_what_partners_may_bid(tmp_path):
    assert found(report(tmp_path, "Us,Them\n3/6,7/7\n", bidding__team_min="4")) == [
        ("contract-min", "2, hand 1")
    ]
    assert report(tmp_path, "Us,Them\n4/6,7/7\n", bidding__team_min="4").findings == []


def test_the_last_bid_in_a_cell_binds_where_the_second_partners_does(tmp_path):
    assert totals(report(tmp_path, "Us,Them\n2+6/6,7/7\n", bidding__form="second_binds")) == [[60, 70]]


def test_all_of_a_headers_problems_come_with_one_that_would_work(tmp_path):
    lines = problems(
        tmp_path, "Us bid,Us books,Us totl,Them bid,Them total,Them nil\n5,7,52,6,60,yes\n"
    ).split("\n")
    assert [line[:5] for line in lines] == [":1:3:", ":1:6:", ":1: t", ":1: t"]
    assert '"Them tricks"' in lines[2]
    assert totals(report(tmp_path, wide(lines[3].partition("work: ")[2]))) == RIGHT


def test_names_alone_do_not_say_who_partners_whom(tmp_path):
    assert "who partners whom" in problems(tmp_path, "Ann,Bo,Cy,Di\n3/3,3/3,3/3,3/4\n")


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        ("8,9,81,3,4,31\n3,3,111,8,10,103", "the winner.* to Us after hand 2.* to Them after hand 2"),
        ("8,9,101,3,4,31", "the hand on which.* to Us after hand 1.* not over after hand 1"),
        ("10,10,90,3,3,30\n4,4,130,9,9,120", "the hand on which.* to Us after hand 2.* to Us after hand 1"),
        ("8,9,71,3,4,31\n4,4,111,3,9,67", None),
    ],
)
def test_it_says_when_a_slip_changes_the_result(tmp_path, rows, told):
    audited = report(
        tmp_path, f"Us bid,Us won,Us total,Them bid,Them won,Them total\n{rows}\n", end__target="100"
    )
    changes = [note for note in audited.notes if "A slip changes" in note]
    assert (house_rules(audited), len(changes)) == ([None], bool(told))
    assert not told or re.search(told, changes[0])


def test_the_notes_that_cannot_be_judged_are_listed(tmp_path):
    (tmp_path / "club.yaml").write_text("notes: [Losers buy the tea.]")
    assert report(tmp_path, named("Us", "Them"), str(tmp_path / "club.yaml")).notes[-1].endswith("the tea.")


def test_a_sheet_by_side_is_the_same_game_when_written_as_a_record(tmp_path):
    report(tmp_path, named("Us", "Them").replace("-90", "10"))
    write_records(tmp_path / "game.json", read_records(tmp_path / "sheet.csv"))
    assert [clause for clause, _ in found(report_on(tmp_path / "game.json"))] == ["bag-penalty"]


def workbook(**tabs):
    book, data = Workbook(), io.BytesIO()
    for title, rows in tabs.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([float(cell) if re.fullmatch(r"-?\d+", str(cell)) else cell for cell in row])
    book.save(data)
    return data.getvalue()


def test_each_score_sheet_of_a_workbook_is_read(tmp_path):
    rows = [*csv.reader(named("Us", "Them").splitlines())]
    wrong = [[], *rows[:-1], [*rows[-1][:-1], 82]]
    (tmp_path / "night.xlsx").write_bytes(workbook(Notes=[["Bring cake"]], One=rows, Two=wrong))
    audited = report_on(tmp_path / "night.xlsx")
    assert totals(audited) == RIGHT * 2
    assert audited.findings[0].place.endswith("night.xlsx[Two]:5, hand 3")
    assert any("[Notes]: the worksheet has no header" in note for note in audited.notes)


def test_a_workbook_that_cannot_be_used_is_refused_with_the_cause(tmp_path):
    dated = workbook(One=[["Us", "Them"], ["6/7", "5/6"], [date(2026, 5, 7), "6/6"]])
    assert re.match(":3:1: .*has made it a date", problems(tmp_path, dated, name="a.xlsx"))
    assert "not a workbook" in problems(tmp_path, dated[:900], name="a.xlsx")
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("big.xml", bytes(40 * 2**20))
    assert "limit of 32 MB" in problems(tmp_path, data.getvalue(), name="a.xlsx")


def played(rules):
    """Return the cells of a few hands, by hand and by side: bids, tricks, score, bags and total."""
    rows = []
    for hand in [hand for hand in random_record(rules, 3, most_hands=3).hands if hand.tricks]:
        sides = []
        for side in range(rules.sides):
            seats = [seat for seat in rules.round_from(hand.first_bidder or 0) if rules.side_of(seat) == side]
            bids = [
                f"{'blind ' * (seat in hand.blind)}{hand.bids[seat]}"
                for seat in seats
                if hand.bids and hand.bids[seat] is not None
            ]
            tricks = "+".join(str(hand.tricks[seat]) for seat in seats)
            sides.append(
                {
                    "bid": "+".join(bids),
                    "bids": "+".join(bids),
                    "tricks": tricks,
                    "score": hand.points[side],
                    "bags": hand.bags[side],
                    "total": hand.scores[side],
                }
            )
        rows.append(sides)
    return rows


@pytest.mark.parametrize("code", ["en", "ar"])
@pytest.mark.parametrize("name", shipped_rulesets())
def test_every_sheet_that_is_printed_audits_once_it_is_filled_in(tmp_path, name, code):
    rules = load_ruleset(name)
    hands, kinds = (
        played(rules),
        {text: kind for kind, text in language(code).book["sheet"].items() if isinstance(text, str)},
    )
    right = [[side["total"] for side in hand] for hand in hands]

    def cells(head, sides):
        return [side.get(kinds[heading], "") for side in sides for heading in head]

    names, header, *blank = csv.reader(sheet_csv(rules, code).decode("utf-8-sig").splitlines())
    own = header[1 : 1 + (len(header) - 1) // rules.sides]
    rows = [[number, *cells(own, sides)] for number, sides in enumerate(hands, 1)]
    with (tmp_path / "sheet.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([names, header, *rows, *blank[len(rows) :]])

    book = load_workbook(io.BytesIO(sheet_workbook(rules, code)))
    for line, row in enumerate(rows, 4):
        for column, cell in enumerate(row, 1):
            book.active.cell(line, column, cell)
    book.save(tmp_path / "sheet.xlsx")

    page = as_markdown(rulebook(rules, language(code), "sheet"))
    for side in range(rules.sides):
        for number, sides in enumerate(hands, 1):
            filled = " | ".join(map(str, [number, *cells(own, [sides[side]])]))
            page = re.sub(rf"(?m)^\| \W?{number} \|[^\d\n]*$", f"| {filled} |", page, count=1)
    (tmp_path / "sheet.md").write_text(page, "utf-8")

    for file in ("sheet.csv", "sheet.xlsx", "sheet.md"):
        audited = report_on(tmp_path / file, name)
        assert (audited.findings, totals(audited)) == ([], right)
        assert "passed" in (audited.clauses["contract-made"], audited.clauses["contract-set"])


def test_a_rulesets_name_stays_text_in_a_workbook(tmp_path):
    (tmp_path / "club.yaml").write_text('name: "=1+1"')
    cell = load_workbook(io.BytesIO(sheet_workbook(load_ruleset(tmp_path / "club.yaml")))).active["A1"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


@pytest.mark.parametrize("code", ["en", "ar"])
def test_an_offence_is_read_by_the_name_that_the_sheet_prints(code):
    printed = language(code).words["offences"]
    assert [offence_named(each["name"], ()) for each in printed.values()] == [*printed]
