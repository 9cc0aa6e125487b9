"""What the page's server answers, and what it refuses."""

import io
import re
from pathlib import Path

import pytest

from spades_conformance.web import texts
from spades_conformance.web.app import app
from spades_ref import shipped_rulesets
from spades_ref.files.yaml_tree import load_shipped
from spades_ref.rulebook.wording import TEXT
from spades_ref.ruleset_files import clashes
from spades_ref.ruleset_files.loading import parse_ruleset
from spades_ref.rulesets.options import OPTIONS, PENALTY_FIELDS


def post(path="/page", headers=None, **form):
    return app.test_client().post(path, data=form, headers=headers)


def answer(text, *answers, lang="en", stage=""):
    for field, value in answers:
        reply = post(f"/page?lang={lang}", text=text, field=field, answer=value, stage=stage).json
        text, stage = reply["text"], reply["stage"]
    return reply


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://example.org"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "example.org"},
    ],
)
def test_another_site_cannot_call_it(headers):
    assert post(headers=headers).status_code in (400, 403)
    assert post(headers={"Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"}).status_code == 200


def test_nothing_sent_makes_it_read_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("secret.yaml").write_text("name: Hush")
    Path("secret.csv").write_text("Hush,Them\n6/7,5/6\n")
    replies = [
        post(text="extends: secret.yaml"),
        post("/take/book.html", text=f"extends: {tmp_path}/secret.yaml"),
        post(field="extends", answer="./secret.yaml"),
        post(ruleset=(io.BytesIO(b"extends: secret.yaml"), "secret.yaml")),
        post("/sheet", sheet=(io.BytesIO(b""), "secret.csv")),
    ]
    assert [reply.status_code for reply in replies] == [400, 400, 200, 400, 200]
    assert not any("Hush" in reply.text for reply in replies)


def test_an_upload_past_the_limit_is_refused():
    reply = post("/sheet", sheet=(io.BytesIO(bytes(3 * 2**20)), "big.csv"))
    assert (reply.status_code, reply.json) == (413, {"error": "The file is over the limit of 2 MB."})


def test_a_sheets_text_stays_text_and_a_cell_that_cannot_be_read_is_marked():
    sheet = b"<i>Us</i>,Them\n6/7,5/6\n<script>/7,5/6\n"
    html = post("/sheet", sheet=(io.BytesIO(sheet), "<u>.csv")).json["html"]
    assert not re.search("<(i|u|script)>", html)
    assert re.search(r'class="unreadable">.*?&lt;script&gt;/7', html, re.DOTALL)


@pytest.mark.parametrize("name", shipped_rulesets())
def test_each_shipped_ruleset_has_a_page(name):
    reply = answer("", ("extends", name), lang="ar")
    assert (reply["text"], bool(reply["book"])) == (f"extends: {name}\n", True)


@pytest.mark.parametrize(
    ("field", "value"), [("table.players", "5"), ("table.sides", "3"), ("bidding.min", "40")]
)
def test_a_table_that_cannot_exist_is_explained_and_can_be_undone(field, value):
    reply = answer("", (field, value))
    assert ("This clashes" in reply["html"], reply["book"]) == (True, None)
    assert answer(reply["text"], (field, str(OPTIONS[field].default)))["text"] == "extends: classic\n"


def test_a_name_and_a_note_are_kept_in_each_language():
    english = answer("", ("name", "Friday"), ("note:0", "No phones"), ("note:1", "Tea at nine"))["text"]
    rules = parse_ruleset(answer(english, ("name", "الجمعة"), ("note:1", "الشاي"), lang="ar")["text"])
    assert [rules.translated(text, "ar") for text in (rules.name, *rules.notes)] == [
        "الجمعة",
        "No phones",
        "الشاي",
    ]
    assert parse_ruleset(answer(english, ("note:0", ""))["text"]).notes == ("Tea at nine",)


def test_a_stage_has_answers_of_its_own():
    rules = parse_ruleset(answer("end: {target: 300}", ("new_stage", "Final"), ("end.target", "500"))["text"])
    assert (rules["end.target"], rules.stages["Final"]["end.target"]) == (300, 500)


def test_an_option_with_no_question_is_asked_by_its_description(monkeypatch):
    monkeypatch.delitem(texts.texts_in("en", ()).questions, "end.sets")
    assert OPTIONS["end.sets"].description in post().json["html"]


@pytest.mark.parametrize("code", ["en", "ar"])
def test_each_language_has_all_the_words(code):
    page, questions = (
        load_shipped((TEXT / code / name).read_text("utf-8")) for name in ("page.yaml", "questions.yaml")
    )
    assert page.keys() == texts.texts_in("en").page.keys()
    for option in (*OPTIONS.values(), *PENALTY_FIELDS.values()):
        assert all(choice in questions[option.name] for choice in option.choices), option.name
        assert questions[option.name]
    source = Path(clashes.__file__).read_text("utf-8")
    causes = set(re.findall(r'(?:\)|_ENDINGS), "([^"]* [^"]*)"', source))
    assert set(questions["clashes"]) == (causes if code != "en" else set())
