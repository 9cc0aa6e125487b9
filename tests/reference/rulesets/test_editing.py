"""Rulesets as text: reading one with no file, and writing changes back into it."""

from pathlib import Path
from random import Random

import pytest
import yaml
from jsonschema import Draft7Validator

from random_rulesets import random_ruleset
from spades_ref import InputError, load_ruleset
from spades_ref.files.yaml_tree import comments, tidied
from spades_ref.resources import languages
from spades_ref.ruleset_files.describing import resolved_yaml, starter_yaml
from spades_ref.ruleset_files.editing import edit_ruleset
from spades_ref.ruleset_files.layer import read_file_layer
from spades_ref.ruleset_files.loading import MAX_BYTES, parse_ruleset
from spades_ref.rulesets.options import SCHEMA_PATH

EXAMPLES = sorted((Path(__file__).parents[3] / "examples" / "rulesets").glob("*.yaml"))
TWO_LANGUAGES = """\
name: {en: Cup, ar: الكأس}
description: {ar: وصف}
words: [books, board]
notes:
  - Plain.
  - {ar: لا هواتف., en: No phones.}
stages:
  Final: {notes: [{en: Best of three., ar: ثلاث لعبات.}]}
"""


@pytest.mark.parametrize("parent", ["../x", "./classic", "other.yaml", str(EXAMPLES[0])])
def test_a_text_can_extend_no_file(parent, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("other.yaml").write_text("extends: classic")
    for use in (parse_ruleset, lambda text: edit_ruleset(text, {"nil.points": 50})):
        with pytest.raises(InputError, match=r"^ruleset.yaml:1:1: .* is not a shipped ruleset"):
            use(f"extends: {parent}")


def test_a_text_reads_as_its_file_would():
    rules = parse_ruleset("extends: New York\r\nend.target: 300\r\n".encode("utf-16"), "club.yaml")
    assert (rules.name, rules.differences(load_ruleset("new-york"))) == ("club", {"end.target": 300})
    with pytest.raises(InputError, match="over the limit"):
        parse_ruleset("#" * (MAX_BYTES + 1))


def test_texts_in_each_language_are_read_and_shown():
    written = parse_ruleset(TWO_LANGUAGES)
    for rules in (written, parse_ruleset(resolved_yaml(written))):
        assert (rules.name, rules.description, rules.notes) == ("Cup", "وصف", ("Plain.", "No phones."))
        assert rules.words == ("books", "board")
        final = rules.stages["Final"]
        told = [final.translated(text, "ar") for text in (final.name, *final.notes)]
        assert told == ["الكأس (Final)", "Plain.", "لا هواتف.", "ثلاث لعبات."]


def test_the_schema_takes_each_language():
    schema = Draft7Validator(yaml.safe_load(SCHEMA_PATH.read_text("utf-8")))
    schema.validate(yaml.safe_load(TWO_LANGUAGES))
    schema.validate({"name": dict.fromkeys(languages(), "x")})
    assert not schema.is_valid({"name": {"xx": "x"}})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("notes:\n  - Warning: be kind", "2:5: a note is text. Put it in quotes"),
        ("name: {en: A, EN: B}", '1:15: "en" is given twice'),
        ("words: [book]", 'Did you mean "books"'),
        ("deck:\n  removed: [2C, 2H\nnil:\n  points: 50", '2:12: the "[" here is never closed'),
        ("nil: {points: 50\n\nnotes:\n  - a\nend: {target: 1}", '1:6: the "{" here is never closed'),
        ("deck: {removed: [2C, 2H}\nname: a", '1:17: the "[" here is never closed'),
        ("name: a\ndeck.removed: [2C,\n", '2:15: the "[" here is never closed'),
        ('name: "Cup\nend.target: 300\n', "1:7: the quote here is never closed"),
    ],
)
def test_a_slip_is_named_at_its_place(text, message):
    with pytest.raises(InputError) as error:
        parse_ruleset(text)
    assert message in str(error.value)


def test_a_new_file_has_only_what_differs():
    changes = {
        "end.floor": None,
        "nil.points": 100,
        "end.target": 500,
        "deck.removed": ["2C", "2H"],
        "penalties.renege.tricks": 3,
        "notes": ["Table #3: quiet"],
        "words": ["books"],
        "name": {"en": "no", "ar": "لا"},
    }
    assert edit_ruleset("", changes, confirmed=["end.target"]) == (
        'name:\n  en: "no"\n  ar: "لا"\nextends: classic\nwords: [books]\ndeck:\n  removed: [2C, 2H]\n'
        "end:\n  target: 500\n  floor: null\npenalties:\n  renege:\n    tricks: 3\n"
        'notes:\n  - "Table #3: quiet"\n'
    )


@pytest.mark.parametrize(
    ("text", "changes", "edited"),
    [
        ("Nil:\n  Points: 50  # ours\n", {"nil.points": 60}, "Nil:\n  Points: 60  # ours\n"),
        ("nil.points: 50  # ours\n", {"nil.points": 100}, "nil.points: 100 # ours\n"),
        ("name: A\nnil: {points: 50}\n", {"nil.points": 100}, "name: A\n"),
        ("nil:\nend.hands: 010\n", {"bags.limit": 5}, "nil:\nend.hands: 010\nbags:\n  limit: 5\n"),
        ("open:\n  end.tie: [play_on, draw]\n", {"end.tie": "draw"}, "end:\n  tie: draw\n"),
        ("end.floor: no\n", {"extends": "pagat", "end.floor": None}, "extends: pagat\n"),
        ("notes:\n  - A  # why\n", {"notes": ["B"]}, "notes:\n  - B\n# why\n"),
    ],
)
def test_only_what_changes_is_rewritten(text, changes, edited):
    assert edit_ruleset(text, changes) == edited


def test_a_stage_is_edited_against_its_event():
    text = "end.target: 300\nstages:\n  Final:\n    end.target: 400\n"
    assert edit_ruleset(text, {"end.target": 500}, stage="final") == text.replace("400", "500")
    rules = parse_ruleset(edit_ruleset(text, {"end.target": 300, "end.hands": 4}, stage="Semi: one"))
    assert rules.stages["Semi: one"].differences(rules) == {"end.hands": 4}


@pytest.mark.parametrize(
    "text",
    [
        *(path.read_text("utf-8") for path in EXAMPLES),
        starter_yaml("A", "classic", load_ruleset()),
        '{"nil": {"points": 50}, "deck.removed": ["2C"], "end": {"floor": null}}',
        "```yaml\n# top\n---\nnil:\n\tpoints: 50\ndeck.removed:\n- 2C # one\n# next\nnotes: |\n  a # b\n```",
        "penalties:\n  false_call: &cost {tricks: 3}\n  revoke: *cost\n",
    ],
    ids=lambda text: text[:12],
)
def test_an_edit_changes_what_was_asked_and_keeps_the_rest(text):
    before, random = parse_ruleset(text), Random(text)
    other = random_ruleset(random.randrange(100))
    names = [*random.sample(sorted(other.options), 25), "deck.removed", "nil.points", "end.floor"]
    changes = {name: other[name] for name in names} | {"penalties.renege.tricks": 2}
    edited = edit_ruleset(text, changes)
    layer = read_file_layer(edited, "f")
    assert not layer.problems
    assert load_ruleset().varied(layer.values).differences(before.varied(changes)) == {}
    assert (tuple(layer.notes), [*layer.stages]) == (before.notes, [*before.stages])
    assert set(comments(tidied(text))) <= set(comments(edited))


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_no_change_leaves_a_file_as_it_was(path):
    assert edit_ruleset(path.read_bytes(), {}) == path.read_text("utf-8")
