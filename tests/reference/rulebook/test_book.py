import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from random_rulesets import random_ruleset
from spades_ref import InputError, load_ruleset, shipped_rulesets
from spades_ref.rulebook.document import Cards, Ledger, Table, bare
from spades_ref.rulebook.html import as_html
from spades_ref.rulebook.markdown import as_markdown
from spades_ref.rulebook.outline import rulebook
from spades_ref.rulebook.wording import language, languages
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
        "- A nil bidder who takes no trick earns the side 50 points. [§](#nil-made)"
    ]
    assert re.findall(r'id="([\w-]+)"></a>[^<\n]*◆', text) == ["nil-made", "nil-failed"]
    assert "◆" not in as_markdown(book())


def test_a_rule_that_a_change_brings_with_it_is_a_difference():
    assert "played later wins" in as_markdown(book("six-player")).split("## The aim")[0]


def test_a_figure_that_comes_out_the_same_is_not_marked():
    marked = re.findall(r'id="([\w-]+)"></a>[^<\n]*◆', as_markdown(book("two-player")))
    assert marked == ["partners", "deal", "draw", "contract"]


def test_it_gives_each_reading_of_an_open_point():
    section = as_markdown(book("relaxed")).split("## Open points")[1]
    assert "No score is low enough to end the game. **Or:** A side that has −200 points" in section


def test_what_is_switched_off_is_left_out():
    body = as_markdown(book("call-break")).split("## The aim")[1].lower()
    assert not re.search(r"\b(nil|bags?|blind|broken|side|500)\b", body)


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> &amp; </title>",
        "{{ 7*7 }} {% raw %} {nil.points} **x** _y_ `z` ~~w~~",
        "![a](b) [c](javascript:d) <http://e> \\",
        "# Heading #",
        "1. first",
        "- item | cell",
        "---",
    ],
)
def test_names_and_notes_stay_text(text, code):
    def written(text):
        parent = replace(load_ruleset(), name=text)
        rules = replace(load_ruleset("pagat"), name=text, notes=(text,), description=text, source=text)
        return pages(rulebook(replace(rules, parent=parent), language(code)))

    for page, harmless in zip(written(text), written("harmless")):
        assert page.text == harmless.text.replace("harmless", text)
        assert (page.tags, page.links) == (harmless.tags, harmless.links)


def test_a_note_cannot_act_on_a_terminal_or_start_a_block():
    rules = replace(load_ruleset(), notes=("a\x1b[2J\u202eb\n\n# c",))
    assert "- a\ufffd\\[2J\ufffdb \\# c\n" in as_markdown(rulebook(rules, language("en")))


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
        ("classic", 2, 24, "Hand Bids Tricks Score Bags Total"),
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
    assert all(part in as_markdown(summary) for part in ("collects 7 bags", "500 points", "- No talking."))
    assert not blocks(summary, Ledger | Cards | Table)
