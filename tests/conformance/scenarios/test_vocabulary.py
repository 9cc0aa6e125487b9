import pytest
from click.testing import CliRunner

from spades_conformance.cli import spadespec
from spades_conformance.scenarios.phrases import FORMS, read
from spades_conformance.scenarios.reader import parse_cases, shipped_cases
from spades_conformance.scenarios.story import Offer, Step, step
from spades_conformance.scenarios.vocabulary import THEN_KINDS, render_step, turned
from spades_conformance.scenarios.writer import feature_text
from spades_ref import load_ruleset

CLASSIC = load_ruleset()


def parse_step(text, keyword_type, language="en"):
    kind, args, _ = read(text, keyword_type.lower() in ("outcome", "then"), language)
    return Step(kind, args)


def offers(*tricks, blind=False):
    return tuple(Offer(number, blind) for number in tricks)


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_forms_examples_are_the_same_step_in_both_languages(form):
    keyword = "then" if form.is_then else "given"
    english = parse_step(form.examples["en"], keyword)
    assert english.kind == form.kind
    assert parse_step(form.examples["ar"], keyword, "ar") == english
    assert parse_step(render_step(english, CLASSIC), keyword) == english


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("NS have −52 with 8 bags", step("total_bags", 0, -52, 8)),
        ("east–west  HAVE 7", step("total", 1, 7)),
        ("Side 2 has 1 bag", step("bags", 2, 1)),
        ("it is West’s turn", step("turn", 3)),
        ("East may play 10h, A♠ and bj", step("may_play", 1, ("TH", "AS", "BJ"))),
        ("East may play AD or 4D", step("may_play", 1, ("AD", "4D"))),
        ("Seat 5 may bid nil, 2 to 4 or 2.5", step("may_bid", 5, offers(0, 2, 3, 4, 2.5))),
        ("North may bid blind 6 to 8", step("may_bid", 0, offers(6, 7, 8, blind=True))),
        ("the bids stand at blind nil, none", step("bids_shown", (Offer(0, True), None))),
    ],
)
def test_english_as_people_type_it(text, expected):
    assert parse_step(text, "Outcome") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ياخذ الشمال ١ لمة، ويأخذُ المقعد ٢ ٣", step("takes", ((0, 1), (2, 3)))),
        (
            "يزايد الغرب نيل أعمى و يزايد الشمال بـ٧ عمياء",
            step("bids", ((3, Offer(0, True)), (0, Offer(7, True)))),
        ),
        ("رصيد الشرق-الغرب \u200e−٥٢", step("start_score", 1, -52)),
        ("يرمي المقعد 1 الورقة العليا", step("draws", 1, False)),
    ],
)
def test_arabic_as_people_type_it(text, expected):
    assert parse_step(text, "Context", "ar") == expected


@pytest.mark.parametrize(
    ("ruleset", "given", "text"),
    [
        ("classic", step("start", 2, 201, 1), "North-South have 201 with 1 bag"),
        ("solo", step("start", 2, 1, 2), "South has 1 with 2 bags"),
        ("six-player", step("wins_game", 4), "Side 1 wins the game"),
        ("three-player", step("hand_score", 2, -10), "Seat 2 scores -10 for the hand"),
        ("classic", step("may_bid_only", 0, offers(*range(14))), "North may bid only nil, 1 to 13"),
        ("three-player", step("may_bid", 0, offers(0, 1, 2, 4, 5)), "Seat 0 may bid 0 to 2, 4, 5"),
        ("classic", step("may_not_bid", 0, offers(-3, -2, -1, 2.5)), "North may not bid -3, -2, -1, 2.5"),
        ("pagat", step("may_bid", 0, offers(0, 7, blind=True)), "North may bid blind nil, blind 7"),
        ("classic", step("left_with", 1, ()), "East is left with nothing"),
        ("classic", step("random_games", 1), "1 game is played at random"),
        (
            "classic",
            step("takes", ((0, 2), (1, 1), (3, 0))),
            "North takes 2 tricks, East takes 1 and West takes 0",
        ),
    ],
)
def test_a_step_is_written_in_good_english(ruleset, given, text):
    assert render_step(given, load_ruleset(ruleset)) == text


def test_turning_moves_seats_sides_and_lists_and_keeps_the_order_of_bidding():
    story = (
        step("start", 0, 55, 5),
        step("all_bids", (*offers(0, 3), None, Offer(5))),
        step("takes", ((3, 4),)),
        step("tricks_won", (1, 2, 6, 4)),
        step("goes_on"),
    )
    assert turned(story, 1, CLASSIC) == (
        step("start", 1, 55, 5),
        step("bids", ((1, Offer(0)), (2, Offer(3)), (0, Offer(5)))),
        step("takes", ((0, 4),)),
        step("tricks_won", (4, 1, 2, 6)),
        step("goes_on"),
    )
    assert turned(story, 4, CLASSIC) == story


def test_every_shipped_case_reads_back_as_it_was_written():
    for case in shipped_cases():
        text = feature_text("Title", case.name, case.clauses, case.story, case.home)
        (again,) = parse_cases(text, "again.feature", CLASSIC)
        assert [read[:2] for read in again.story] == [written[:2] for written in case.story]
        assert again.clauses == case.clauses


def test_the_writer_chooses_natural_keywords():
    story = (
        step("start_score", 0, 60),
        step("bids", ((0, Offer(0)),)),
        step("leads", 0, "5H"),
        step("turn", 1),
        step("hand_goes_on"),
        step("plays", 1, "9H"),
        step("turn", 2),
    )
    text = feature_text("A\ntitle", "A\nname", ["deal", "@void"], story, CLASSIC, ["language: fr\nThen x"])
    keywords = [line.split()[0] for line in text.splitlines()[-7:]]
    assert keywords == ["Given", "And", "When", "Then", "And", "When", "Then"]
    assert parse_cases(text, "x.feature", CLASSIC)[0].clauses == ("deal", "void")


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_steps_command_lists_every_step(language):
    output = CliRunner().invoke(spadespec, ["steps", "--lang", language]).output
    assert [kind for kind, form in FORMS.items() if form.examples[language] not in output] == []


def test_outcomes_are_told_from_set_up():
    assert {"total", "kept"} <= THEN_KINDS
    assert THEN_KINDS.isdisjoint({"start_score", "bids"})
