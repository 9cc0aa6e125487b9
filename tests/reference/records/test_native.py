import json
from dataclasses import fields

import jsonschema
import pytest

from random_rulesets import random_ruleset
from recorded_games import random_record
from spades_ref import InputError, load_ruleset
from spades_ref.errors import Problem
from spades_ref.records import GameRecord, HandRecord, RecordedGame, TrickRecord, read_records, write_records
from spades_ref.records.reading import games_in
from spades_ref.records.source import MAX_DOCUMENT, MAX_LINE, Source
from spades_ref.records.writing import as_data
from spades_ref.resources import SPEC

SCHEMA = json.loads((SPEC / "schemas" / "record.schema.json").read_text("utf-8"))
GOOD = '{"format": 1, "hands": [{"bids": [3, 0, 4, 5]}]}'


def read(tmp_path, name, text, encoding="utf-8"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return list(read_records(tmp_path / name))


@pytest.mark.parametrize("suffix", ["jsonl", "json", "yaml"])
def test_what_is_written_fits_the_schema_and_reads_back(tmp_path, suffix):
    names = ["classic", "pagat", "new-york", "two-player", "six-player"]
    rulesets = [*map(load_ruleset, names), *map(random_ruleset, range(6))]
    games = [random_record(rules, seed, 2) for seed, rules in enumerate(rulesets)]
    games.append(
        GameRecord((HandRecord(plays=(TrickRecord((None, "AS", "2S", None), by_seat=True),)),), "🂡\\ud83c")
    )
    write_records(tmp_path / f"games.{suffix}", games)
    back = list(read_records(tmp_path / f"games.{suffix}"))
    for rules, game, again in zip([*rulesets, load_ruleset()], games, back, strict=True):
        assert load_ruleset(again.ruleset or "classic", again.options).options == rules.options
        again.options = game.options
        assert again == game
    if suffix == "json":
        jsonschema.validate(json.loads((tmp_path / "games.json").read_text("utf-8")), SCHEMA)


def test_the_schema_and_the_model_have_the_same_fields():
    for name, model in (("game", GameRecord), ("hand", HandRecord), ("trick", TrickRecord)):
        described = set(SCHEMA["$defs"][name]["properties"]) - {"$schema", "format", "notes"}
        assert described == {
            field.name for field in fields(model) if field.compare or field.name == "by_side"
        }


def test_an_unfinished_hand_is_recorded_as_far_as_it_went():
    game = RecordedGame(seed=1, dealer=0, scores=(120, -40))
    game.deal()
    game.bid(1, 4)
    data = as_data(game.record())
    assert (data["start_scores"], data["start_bags"], data["over"]) == ([120, -40], [0, 0], False)
    assert data["hands"][0].keys() == {"dealer", "deal", "first_bidder", "bids"}
    assert data["hands"][0]["bids"] == [None, 4, None, None]


def test_a_record_as_a_person_types_it(tmp_path):
    text = """Format: 1
Hands:
  - Dealer: West
    first bidder: n
    bids: [Nil, ٣, 4.0, 5]
    plays:
      - {cards: "10h, A♥ 2H 3h"}
    scores: [−139, "1,020"]
winner: East-West
"""
    (game,) = read(tmp_path, "game.yaml", text)
    trick = TrickRecord(("TH", "AH", "2H", "3H"))
    assert game == GameRecord(
        (HandRecord(3, None, 0, (0, 3, 4, 5), plays=(trick,), scores=(-139, 1020)),), winner=1
    )
    hand = game.hands[0]
    assert (hand.line(), hand.line("bids"), hand.plays[0].line, hand.line("scores")) == (3, 5, 7, 8)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("name", ["log.jsonl", "log.txt"])
def test_a_log_reads_the_same_in_any_encoding(tmp_path, encoding, name):
    line = '{"format": 1, "name": "café", "hands": []}'
    games = read(tmp_path, name, f"\r\n{line}\r\n\r\n{line}", encoding)
    assert [(game.name, game.line()) for game in games] == [("café", 2), ("café", 4)]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.json", "", r"a.json:1: the file is empty"),
        ("a.json", '{"format": 1,\n "hands": [', r"a.json:2:12: not valid JSON: it is cut short"),
        ("a.json", '{\n"hands": []}', r'a.json:1:1: a game needs "format": 1'),
        ("a.json", '{\n"format": 2, "later": 1}', r"a.json:2:11: format: .* later release"),
        ("a.json", '{\n"format": 1,\n"format": 1}', r'a.json:3:1: "format" is given twice'),
        ("a.json", "[]", "holds no game"),
        ("a.jsonl", '{"format": 1, "hands": [], "hands": []}', r'a.jsonl:1: "hands" is given twice'),
        ("a.jsonl", "[" * 100_000, "nested too deeply"),
        ("a.jsonl", '{"format": 1, "hands": [{"dealer": true}]}', r"hands\[0\].dealer: expected a seat"),
        ("a.jsonl", '{"format": 1, "hands": [{"scores": [NaN, 1]}]}', "expected a whole number"),
        ("a.yaml", "format: 1\nhands:\n- score: [1, 2]", r'a.yaml:3:10: .*Did you mean "scores"'),
        ("a.yaml", "format: 1\nhands:\n- plays:\n  - cards: [AS,\n      ZZ]", r'a.yaml:5:7: .*card "ZZ"'),
        ("a.yaml", "format: 1\nhands:\n- plays: [{leader: 1}]", 'either "cards" or "by_seat"'),
        ("a.yaml", "format: 1", 'no "hands"'),
        ("a.csv", "PK\x03\x04\0", "not a text file"),
        ("a.jsonl", "x" * (MAX_LINE + 1), "a.jsonl:1: the line is over the limit"),
        ("a.yaml", ("#" * 1023 + "\n") * (MAX_DOCUMENT // 1024 + 1), "over the limit .* JSON Lines"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_is_refused_with_its_place_and_cause(tmp_path, name, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, name, text)


@pytest.mark.parametrize(
    ("name", "text"), [("a.jsonl", f"{GOOD}\n{GOOD[:20]}\n{GOOD}"), ("a.json", f"[{GOOD},\n7,\n{GOOD}]")]
)
def test_one_bad_game_does_not_hide_the_rest(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    with Source(tmp_path / name) as source:
        first, bad, last = games_in(source, load_ruleset())
    assert isinstance(bad, Problem) and bad.place.line == 2
    assert first == last == GameRecord((HandRecord(bids=(3, 0, 4, 5)),))
