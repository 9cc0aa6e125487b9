from typing import get_args

import pytest
from click.testing import CliRunner

from spades_conformance.cli import spadespec
from spades_conformance.scenarios.phrases import FORMS, read
from spades_conformance.scenarios.reader import parse_cases, shipped_cases
from spades_conformance.scenarios.story import Offer, Step, StepKind, by_seat
from spades_conformance.scenarios.vocabulary import THEN_KINDS, render_step, turned
from spades_conformance.scenarios.writer import feature_text
from spades_ref import load_ruleset

CLASSIC = load_ruleset()


def parse_step(text, keyword_type, language="en"):
    return read(text, keyword_type.lower() in ("outcome", "then"), language).step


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
        ("NS have −52 with 8 bags", Step("total_bags", 0, number=-52, bags=8)),
        ("east–west  HAVE 7", Step("total", 1, number=7)),
        ("Side 2 has 1 bag", Step("bags", 2, number=1)),
        ("it is West’s turn", Step("turn", 3)),
        ("East may play 10h, A♠ and bj", Step("may_play", 1, cards=("TH", "AS", "BJ"))),
        ("East may play AD or 4D", Step("may_play", 1, cards=("AD", "4D"))),
        ("Seat 5 may bid nil, 2 to 4 or 2.5", Step("may_bid", 5, offers=offers(0, 2, 3, 4, 2.5))),
        ("North may bid blind 6 to 8", Step("may_bid", 0, offers=offers(6, 7, 8, blind=True))),
        ("the bids stand at blind nil, none", Step("bids_shown", bids=by_seat((Offer(0, True), None)))),
    ],
)
def test_english_as_people_type_it(text, expected):
    assert parse_step(text, "Outcome") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ياخذ الشمال ١ لمة، ويأخذُ المقعد ٢ ٣", Step("takes", takes=((0, 1), (2, 3)))),
        (
            "يزايد الغرب نيل أعمى و يزايد الشمال بـ٧ عمياء",
            Step("bids", bids=((3, Offer(0, True)), (0, Offer(7, True)))),
        ),
        ("رصيد الشرق-الغرب \u200e−٥٢", Step("start_score", 1, number=-52)),
        ("يرمي المقعد 1 الورقة العليا", Step("draws", 1, flag=False)),
    ],
)
def test_arabic_as_people_type_it(text, expected):
    assert parse_step(text, "Context", "ar") == expected


@pytest.mark.parametrize(
    ("ruleset", "given", "text"),
    [
        ("classic", Step("start", 2, number=201, bags=1), "North-South have 201 with 1 bag"),
        ("solo", Step("start", 2, number=1, bags=2), "South has 1 with 2 bags"),
        ("six-player", Step("wins_game", 4), "Side 1 wins the game"),
        ("three-player", Step("hand_score", 2, number=-10), "Seat 2 scores -10 for the hand"),
        ("classic", Step("may_bid_only", 0, offers=offers(*range(14))), "North may bid only nil, 1 to 13"),
        ("three-player", Step("may_bid", 0, offers=offers(0, 1, 2, 4, 5)), "Seat 0 may bid 0 to 2, 4, 5"),
        (
            "classic",
            Step("may_not_bid", 0, offers=offers(-3, -2, -1, 2.5)),
            "North may not bid -3, -2, -1, 2.5",
        ),
        ("pagat", Step("may_bid", 0, offers=offers(0, 7, blind=True)), "North may bid blind nil, blind 7"),
        ("classic", Step("left_with", 1, cards=()), "East is left with nothing"),
        ("classic", Step("random_games", number=1), "1 game is played at random"),
        (
            "classic",
            Step("takes", takes=((0, 2), (1, 1), (3, 0))),
            "North takes 2 tricks, East takes 1 and West takes 0",
        ),
    ],
)
def test_a_step_is_written_in_good_english(ruleset, given, text):
    assert render_step(given, load_ruleset(ruleset)) == text


def test_turning_moves_seats_sides_and_lists_and_keeps_the_order_of_bidding():
    story = (
        Step("start", 0, number=55, bags=5),
        Step("all_bids", bids=by_seat((*offers(0, 3), None, Offer(5)))),
        Step("takes", takes=((3, 4),)),
        Step("tricks_won", takes=by_seat((1, 2, 6, 4))),
        Step("goes_on"),
    )
    assert turned(story, 1, CLASSIC) == (
        Step("start", 1, number=55, bags=5),
        Step("bids", bids=((1, Offer(0)), (2, Offer(3)), (0, Offer(5)))),
        Step("takes", takes=((0, 4),)),
        Step("tricks_won", takes=((1, 1), (2, 2), (3, 6), (0, 4))),
        Step("goes_on"),
    )
    assert turned(story, 4, CLASSIC) == story


def test_every_shipped_case_reads_back_as_it_was_written():
    for case in shipped_cases():
        text = feature_text("Title", case.name, case.clauses, case.story, case.home)
        (again,) = parse_cases(text, "again.feature", CLASSIC)
        assert [step[:-1] for step in again.story] == [step[:-1] for step in case.story]
        assert again.clauses == case.clauses


def test_the_writer_chooses_natural_keywords():
    story = (
        Step("start_score", 0, number=60),
        Step("bids", bids=((0, Offer(0)),)),
        Step("leads", 0, card="5H"),
        Step("turn", 1),
        Step("hand_goes_on"),
        Step("plays", 1, card="9H"),
        Step("turn", 2),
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


def test_the_kinds_of_step_are_those_of_the_specification_and_the_sweeps_own():
    assert set(get_args(StepKind)) - FORMS.keys() == {"to_play", "try_bids", "try_plays"}
    assert FORMS.keys() <= set(get_args(StepKind))
