import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from random_rulesets import random_ruleset
from spades_ref import InputError, load_ruleset, shipped_rulesets
from spades_ref.rulebook.document import Cards, Ledger, Paragraph, Table, bare
from spades_ref.rulebook.html import as_html
from spades_ref.rulebook.inherited import inherited_rules
from spades_ref.rulebook.markdown import as_markdown
from spades_ref.rulebook.outline import rulebook
from spades_ref.rulebook.wording import language, languages
from spades_ref.ruleset_files.loading import parse_ruleset
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS


def book(name="classic", settings=(), code="en", form="book"):
    return rulebook(load_ruleset(name, settings), language(code), form)


def blocks(document, kind):
    return [block for section in document.sections for block in section.blocks if isinstance(block, kind)]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.ids, self.links, self.text = set(), [], set(), ""
        self.feed(re.sub("(?s)<style>.*?</style>", "", html, count=1))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.ids += [value for name, value in attributes if name == "id"]
        self.links |= {value for name, value in attributes if name in ("href", "src")}

    def handle_data(self, data):
        self.text += data


def pages(document):
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return Page(as_html(document)), Page(markdown.render(as_markdown(document)))


# Every rule is on in one of these, so that each option has a table at which it matters.
EVERYTHING = {
    "deck.packs": 2,
    "contract.overtrick_limit": 4,
    "big_bid.from": 9,
    "boston.bonus": 50,
    "blind_bid.min": 6,
    "blind_nil.points": 200,
    "nil.both": "together",
}
MORE = {
    "deck.top_trumps": ["BJ", "LJ"],
    "deal.redeal": ["no_spades"],
    "boston.wins": True,
    "nil.exchange": 1,
    "end.sets": 3,
    "end.minutes": 30,
}
TABLES = [
    ("classic", {}),
    ("classic", EVERYTHING),
    ("jokers", {}),
    ("two-player", {}),
    ("six-player", {}),
    ("classic", MORE),
]
FIRST_TABLE = {"contract.overtrick_limit_spares": 1, "nil.failure": -1}
NUMBERS = {"blind_bid.max": [7], "blind_nil.per_side": [1]}


def other_values(option, value):
    if option.type == "integer":
        numbers = NUMBERS.get(option.name, [5, -5]) if value is None else [value + 1, value - 1, value + 2]
        values = numbers + [None] * option.nullable
    elif option.type == "array":
        values = [(item,) for item in option.choices or ("2D", "3D")]
    else:
        values = option.choices or (True, False)
    return [other for other in values if other != value]


def changes(option):
    """Each other value of the option, at the first table where it is valid and has an effect."""
    for value in other_values(option, option.default):
        for name, settings in TABLES[FIRST_TABLE.get(option.name, 0) :]:
            before = load_ruleset(name, settings)
            try:
                after = load_ruleset(name, settings | {option.name: value})
            except InputError:
                continue
            if not after.is_idle(option.name) and after.differences(before):
                yield before, after
                break


def rules_told(rules, code):
    """The clauses of the book alone: the list of differences would change whatever they said."""
    sections = rulebook(rules, language(code)).sections
    sentences = [one for part in sections for block in part.blocks for one in getattr(block, "sentences", ())]
    return [bare(sentence.text) for sentence in sentences if sentence.anchor]


@pytest.mark.parametrize("name", OPTIONS)
def test_changing_any_one_option_changes_the_book(name):
    pairs = list(changes(OPTIONS[name]))
    if name == "deal.method":
        pairs = [(load_ruleset("two-player", {name: "even"}), load_ruleset("two-player"))]
    assert pairs
    for before, after in pairs:
        for code in languages():
            assert rules_told(before, code) != rules_told(after, code), (after[name], code)


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize("name", shipped_rulesets())
def test_each_clause_in_force_has_one_anchor_and_every_link_lands(name, code):
    rules = load_ruleset(name)
    in_force = sorted(clause.id for clause in clauses().values() if clause.in_force(rules))
    in_force.remove("fair-player")  # a table has no computer player
    for page in pages(book(name, code=code)):
        assert sorted(anchor for anchor in page.ids if anchor in clauses()) == in_force
        assert page.links <= {f"#{anchor}" for anchor in page.ids}
        assert not re.search(r"[{}*]|None", page.text)


@pytest.mark.parametrize("seed", range(25))
def test_any_ruleset_has_a_book_and_the_arabic_has_no_english(seed):
    rules = replace(random_ruleset(seed), name="الجمعة", source="", description="")
    for form in ("book", "summary"):
        english, arabic = (rulebook(rules, language(code), form) for code in ("en", "ar"))
        assert [len(part.blocks) for part in english.sections] == [
            len(part.blocks) for part in arabic.sections
        ]
        assert not re.search("[a-z]", re.sub("<.*?>|\\(#.*?\\)", "", as_markdown(arabic)))


@pytest.mark.parametrize("removed", ["CDH", "S", "HD"])
def test_examples_use_only_cards_of_the_deck(removed):
    cards = [rank + suit for suit in removed for rank in "23456789TJQKA"]
    document = book(settings={"deck.removed": cards})
    drawn = {shown.card.text[-1] for figure in blocks(document, Cards) for shown in figure.cards}
    assert drawn and drawn.isdisjoint("♣♦♥♠"["CDHS".index(suit)] for suit in removed)


def totals(document):
    return [bare(ledger.rows[-1][1]) for ledger in blocks(document, Ledger)]


def test_the_worked_scores_follow_the_ruleset():
    # Bid 5, taking 7 and 4; taking 8 with 8 bags; 3 and nil, taking 3 and 0, then 2 and 1.
    assert totals(book()) == ["+52", "−50", "−47", "+130", "−129"]
    house = {"contract.points": 5, "nil.points": 50, "bags.penalty": 30, "nil.failed_tricks": "help_partner"}
    assert totals(book(settings=house)) == ["+27", "−25", "−2", "+65", "−35"]


@pytest.mark.parametrize(
    ("settings", "caption", "total"),
    [
        ({"big_bid.from": 10, "big_bid.bonus": 50}, "A big bid made", "+150"),
        ({"big_bid.from": 10, "big_bid.set": 200, "big_bid.exact": True}, "A big bid with an over", "−200"),
        ({"boston.points": 200}, "A Boston", "+200"),
        ({"boston.wins": True, "boston.scored": False}, "That wins the game", "0"),
        ({"blind_bid.min": 6, "blind_bid.behind_by": 100}, "A blind bid set", "−120"),
        ({"blind_bid.min": 3, "blind_bid.form": "seat"}, "A blind bid made", "+80"),  # 3 blind, and 2
        ({"contract.scored": "alone"}, "bid 3 and 2, and take 2 and 3", "−9"),
        ({"nil.lost": 0}, "A nil failed", "−29"),  # the partner bids 3 and takes 2
        ({"nil.failure": "sets_contract"}, "take 3 and 1", "−129"),
        ({"nil.failure": "counts_as_set", "end.sets": 2}, "counts as a set", "−69"),
        ({"nil.both": "together", "nil.both_lost": 50}, "Two nils", "−49"),
    ],
)
def test_a_rule_of_scoring_has_its_example(settings, caption, total):
    ledgers = blocks(book(settings=settings), Ledger)
    assert [bare(one.rows[-1][1]) for one in ledgers if caption in bare(one.caption)] == [total]


def test_each_offence_is_told_and_scored():
    penalties = {
        "renege": {"tricks": 3, "to_opponents": True, "second": "loses"},
        "false_call": {"result": "set_and_made"},
        "late_start": {"points": 30},
    }
    document = book(settings={"penalties": penalties})
    assert "**late start**: the side loses 30 points." in as_markdown(document)
    # One side bids 5 and takes 7; the other bids 7 and takes 6.
    assert [[*map(bare, row)] for row in blocks(document, Table)[0].rows] == [
        ["None", "+52", "−70"],
        ["Renege", "−50", "+72"],
        ["Renege, the second time", "Loses the game", ""],
        ["False call", "−50", "+70"],
        ["late start", "+22", "−70"],
    ]


def test_the_first_hand_and_the_clock_have_examples():
    text = as_markdown(book(settings={"end.first_hand_min": 4, "end.minutes": 30, "end.min_hands": 4}))
    assert "take 3 and 10 tricks in the first hand. Side 1 has too few" in text
    assert re.search(r"called in hand 3\..*The game goes on\.\s+.*called in hand 4\..*Side 1 wins", text)


@pytest.fixture
def event(tmp_path):
    (tmp_path / "event.yaml").write_text(
        "penalties: {renege: {tricks: 3}, table_talk: {points: 30}}\n"
        "stages:\n"
        "  Heats: {end.minutes: 20}\n"
        "  Semis: {}\n"
        "  Final: {penalties.renege.result: loses, penalties.renege.tricks: 0, notes: [Best of three.]}\n"
    )
    return load_ruleset(tmp_path / "event.yaml")


def test_a_stage_tells_only_what_it_changes(event):
    section = (
        as_markdown(rulebook(event, language("en"))).split("## Stages of the event")[1].split("\n## ")[0]
    )
    assert re.findall("(?m)^(?:###|-) (.*)", section) == [
        "Heats",
        "Time is called after 20 minutes. Finish and score the hand under way, "
        "and the highest total then wins.",
        "Semis",
        "Nothing changes.",
        "Final",
        "**Renege** (not following suit when you could): the side loses the game. (This changes rule 20.)",
        "Best of three.",
    ]


def test_the_card_and_the_sheet_show_penalties_the_clock_and_stages(event):
    card, sheet = (as_markdown(rulebook(event, language("en"), form)) for form in ("summary", "sheet"))
    assert "**Heats**: Time is called after 20 minutes." in card
    assert "the side loses 30 points" in card and "the side loses 30 points" in sheet
    assert sheet.count("| Penalty |") == 2
    assert "Time limit" in sheet and re.findall(r"☐\s(\w+)", sheet) == ["Heats", "Semis", "Final"]


def test_the_table_of_scores_has_the_legal_contracts():
    rows = [[*map(bare, row)] for row in blocks(book("new-york"), Table)[0].rows]
    assert rows[0] == ["4", "−40", "−40", "40", "40", "40", "−40"]
    assert rows[-1] == ["10", "−200", "−200", "200", "200", "200", "200"]


def test_the_cards_drawn():
    trumps, *tricks = blocks(book("new-york"), Cards)
    assert [shown.card.text for shown in trumps.cards[:5]] == ["big joker", "little joker", "2♦", "2♠", "A♠"]
    assert [[shown.card.text for shown in trick.cards if shown.wins] for trick in tricks] == [["K♥"], ["3♠"]]


def test_it_opens_with_what_differs_and_marks_the_place():
    text = as_markdown(book(settings={"nil.points": 50, "big_bid.made": 150}))
    opening = text.split("\n## ")[1]
    assert opening.startswith("What differs from Classic")
    assert re.findall("(?m)^- .*", opening) == [
        "- A nil bidder who takes no trick earns the side 50 points. ([rule 18](#nil-made))"
    ]
    assert re.findall(r'id="([\w-]+)"></a>[^<\n]*◆', text) == ["nil-made", "nil-failed"]
    assert "◆" not in as_markdown(book())


def test_a_rule_that_a_change_brings_with_it_is_a_difference():
    assert "played later wins" in as_markdown(book("six-player")).split("## The aim")[0]


def test_a_figure_that_comes_out_the_same_is_not_marked():
    marked = re.findall(r'id="([\w-]+)"></a>[^<\n]*◆', as_markdown(book("two-player")))
    assert marked == ["partners", "deal", "draw", "contract"]


def test_it_gives_one_way_to_play():
    text = as_markdown(book("relaxed"))
    assert not re.search("(?i)open point|computer|−200", text)


def test_the_card_and_both_languages_number_a_rule_alike():
    def numbers(**how):
        paragraphs = blocks(book("pagat", **how), Paragraph)
        return {one.anchor: each.number for each in paragraphs for one in each.sentences if one.anchor}

    assert numbers(form="summary").items() < numbers().items() == numbers(code="ar").items()
    assert numbers()["partners"] == 1


def test_it_uses_the_tables_words_and_leaves_its_notes_alone():
    rules = parse_ruleset("words: [books, sandbags]\nnotes: [One trick pony]")
    text = as_markdown(rulebook(rules, language("en"), "summary"))
    assert re.findall(r"(?i)\btricks?\b(?![-\"])|\bbags?\b(?![-\"])", text) == ["trick"]
    assert "10 sandbags" in text


def test_a_name_and_a_note_may_be_given_in_each_language():
    rules = parse_ruleset("name: {en: Friday, ar: الجمعة}\nnotes: [{en: No phones, ar: لا هواتف}]")
    english, arabic = (as_markdown(rulebook(rules, language(code))) for code in ("en", "ar"))
    assert [word in english for word in ("Friday", "No phones", "هواتف")] == [True, True, False]
    assert [word in arabic for word in ("الجمعة", "لا هواتف", "phones")] == [True, True, False]


def test_a_rule_is_inherited_until_the_table_chooses_it():
    def inherited(text):
        return [each.rule.clause for each in inherited_rules(parse_ruleset(text))]

    assert "floor" in inherited("end: {target: 300}")
    assert "target" not in inherited("end: {target: 300}")
    assert "floor" not in inherited("end: {floor: -200}")


def test_a_note_cannot_act_on_a_terminal_or_start_a_block():
    rules = replace(load_ruleset(), notes=("a\x1b[2J\u202eb\n\n# c",))
    assert "** a\ufffd\\[2J\ufffdb \\# c\n" in as_markdown(rulebook(rules, language("en")))


def test_signs_and_cards_read_left_to_right_in_arabic():
    document = book("classic", {"deck.removed": ["2C", "TH"]}, "ar")
    html, markdown = as_html(document), as_markdown(document)
    assert '<html lang="ar" dir="rtl">' in html
    assert html.count("−") == html.count('<bdi dir="ltr">−') > 0
    assert markdown.count("−") == markdown.count("\u200e−") > 0
    assert "\u200e2♣\u200e\u200f و\u200e10♥\u200e\u200f" in markdown


@pytest.mark.parametrize(
    ("name", "sides", "hands", "columns"),
    [
        ("classic", 2, 20, "Hand Bids Tricks Score Bags Total"),
        ("new-york", 2, 24, "Hand Bid Tricks Score Sets Total"),
        ("call-break", 4, 5, "Hand Bid Tricks Score Total"),
    ],
)
def test_the_score_sheet_fits_the_ruleset(name, sides, hands, columns):
    tables = blocks(book(name, form="sheet"), Table)
    assert [(len(table.rows), " ".join(map(bare, table.head))) for table in tables] == [
        (hands, columns)
    ] * sides


def test_the_summary_has_the_figures_and_the_notes_and_no_examples():
    rules = replace(load_ruleset("classic", {"bags.limit": 7}), notes=("No talking.",))
    summary = rulebook(rules, language("en"), "summary")
    assert all(part in as_markdown(summary) for part in ("collects 7 bags", "500 points", "** No talking."))
    assert not blocks(summary, Ledger | Cards | Table)
