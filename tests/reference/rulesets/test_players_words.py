"""What a player types is read where its meaning is plain, or else answered with the line to write."""

from pathlib import Path

import pytest

from spades_ref import InputError, load_ruleset, parse_card
from spades_ref.ruleset_files.writing import ruleset_yaml
from spades_ref.rulesets.options import is_option
from spades_ref.rulesets.words import options_about, term_for, terms


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def read(text):
    Path("f.yaml").write_text(text, "utf-8")
    return load_ruleset("f.yaml")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("end.target: 300 points", {"end.target": 300}),
        ("end.target: 1,000", {"end.target": 1000}),
        ("bidding.team_min: Four books", {"bidding.team_min": 4}),
        ("end: {minutes: 30 mins, floor: no}", {"end.minutes": 30, "end.floor": None}),
        ("table.direction: counter-clockwise", {"table.direction": "anticlockwise"}),
        ("deal.kitty: none", {}),
        ("deal.redeal: no spades or no honors", {"deal.redeal": ("no_spades", "no_honours")}),
        ("deck.top_trumps: [big joker, 2 of diamonds]", {"deck.top_trumps": ("BJ", "2D")}),
        ("deck.top_trumps: jokers and the deuce of spades", {"deck.top_trumps": ("BJ", "LJ", "2S")}),
        ("deck.removed: red twos", {"deck.removed": ("2D", "2H")}),
        ("penalties: {Table-Talk: {points: 30}}", {"penalties.table_talk.points": 30}),
        ("penalties.revoke: {tricks: 3 books}", {"penalties.renege.tricks": 3}),
        ("penalties.wrong call.result: lose the game", {"penalties.false_call.result": "loses"}),
        ("penalties: {الغِشّ: {points: ٥٠}}", {"penalties.الغش.points": 50}),
    ],
    ids=ascii,
)
def test_a_plain_meaning_is_read(text, meant):
    rules = read(text)
    assert (rules.differences(load_ruleset()), rules.warnings) == (meant, ())


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("nil: no", 'Write "bidding.zero: illegal".'),
        ("nil: {enabled: false}", 'Write "bidding.zero: illegal".'),
        ("nil: 50", 'Write "nil.points: 50".'),
        ("blind_nil: yes", 'Write "blind_nil.points: 200".'),
        ("bags: no", 'Write "bags.limit: null".'),
        ("Sandbags: 5", 'Write "bags.limit: 5".'),
        ("board: 4", 'Write "bidding.team_min: 4".'),
        ("bidding: {board: 4 books}", 'Outside "bidding", write "bidding.team_min: 4".'),
        ("end: {time: 30}", 'write "end.minutes: 30".'),
        ("must beat: yes", 'Write "play.must_beat: true".'),
        ("10-for-200: yes", 'Write "big_bid.from: 10" and "big_bid.made: 200".'),
        ("sandbag_count: 4", 'See "bags.limit"'),
        ("books: 3", '"penalties.renege.tricks"'),
        ("stage: {Final: {end.target: 5}}", 'Did you mean "stages"?'),
        ("renege: 3", 'Write "penalties.renege.tricks: 3" or "penalties.renege.points: 3".'),
        ("revoke: 50 points", 'Write "penalties.renege.points: 50".'),
        ("renege: {tricks: 3}", 'Write "penalties.renege.tricks: 3".'),
        ("penalty: {late: {points: 5}}", 'Write "penalties.late.points: 5".'),
        ("penalties: {late: set}", 'Write "penalties.late.result: set".'),
        ("penalties: {renege: {books: 3}}", 'Write "penalties.renege.tricks: 3".'),
        ("penalties: {books: 3}", "Name an offence"),
        ("penalties: {a/b: {points: 3}}", "The name of an offence is"),
        ("penalties: {renege: {tricks: 2}, revoke: {tricks: 3}}", "is given twice"),
        ("end.floor: 200", "Did you mean -200?"),
        ("end.target: 300 books", "takes a whole number"),
        ("nil.lost: none", "takes a whole number from 0"),  # null would lose all the nil's points
        ("deck.top_trumps: [joker]", "BJ for the big joker"),
    ],
)
def test_an_error_says_what_to_write(text, advice):
    with pytest.raises(InputError) as raised:
        read(text)
    [problem] = raised.value.problems
    assert advice in problem.cause


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("nil: {}", 'f.yaml:1:6: "nil" holds no options here, and so changes nothing. To play without it'),
        ("nil: null", 'write "bidding.zero: illegal"'),
        ("penalties: {renage: {tricks: 3, points: 5}}", 'Did you mean "renege"?'),
        ("penalties.any.tricks: 3", "one offence of that name"),
        ("name: Table #3", 'f.yaml:1:7: this name is cut short at "#3"'),
        ("description: #1 in town", "Put quotes round the whole description"),
        (
            "notes:\n  - ليلة 🃏\n    على # 3\n  - 'Table #4' # fine",
            'f.yaml:2:5: this note is cut short at "# 3"',
        ),
        ("stages:\n  Final:\n    notes:\n      - At table #1", 'f.yaml:4:9: in the stage "Final", this note'),
    ],
    ids=ascii,
)
def test_a_doubtful_line_is_warned_of_in_its_file_and_in_a_child(text, warning):
    [found] = read(text).warnings
    assert warning in str(found)
    Path("child.yaml").write_text("extends: f.yaml")
    assert load_ruleset("child.yaml").warnings == (found,)


def test_ordinary_comments_and_offences_bring_no_warning():
    text = "extends: pagat # ours\nnotes: # none yet\nnil:\nbags.limit: 5 #five\nname: C#\n"
    assert read(text + "penalties.late.points: 5").warnings == ()


def test_a_setting_takes_a_whole_penalty_and_gets_advice_as_a_flag():
    rules = load_ruleset("classic", [("penalties.Table talk", "{tricks: 3, to_opponents: yes}")])
    assert str(rules.penalty("table_talk")) == "gives 3 tricks to the other side"
    with pytest.raises(InputError, match=r'Write --set "bidding.team_min=4"'):
        load_ruleset("classic", {"board": 4})


def test_penalties_are_written_as_they_are_read():
    values = {"penalties.no.points": 5, "penalties.الغش.tricks": 2, "nil.lost": 0, "penalties.no.tricks": 1}
    assert read(ruleset_yaml("f", "classic", values)).differences(load_ruleset()) == values


@pytest.mark.parametrize("term", terms(), ids=lambda term: term.words[0])
def test_each_word_has_one_meaning_and_its_advice_can_be_followed(term):
    assert all(map(is_option, [*term.options, *term.value]))
    for word in term.words:
        assert term_for(word) == term
        assert options_about(word)[0].name == term.options[0]
    for lines in filter(None, (term.if_yes, term.if_no)):
        rules = read("\n".join(lines))
        assert not any(map(rules.is_idle, rules.differences(load_ruleset())))


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("Ten of Hearts", "TH"),
        ("10 hearts", "TH"),
        ("the ace of ♠", "AS"),
        ("little-joker", "LJ"),
        ("six clubs", "6C"),
    ],
)
def test_a_card_may_be_named_in_words(text, card):
    assert parse_card(text) == card


@pytest.mark.parametrize("text", ["joker of spades", "big jack", "ace", "spades", "11 of clubs"])
def test_words_that_name_no_one_card_are_refused(text):
    with pytest.raises(ValueError, match="unknown card"):
        parse_card(text)
