import re
import shutil

import pytest

from spades_ref import load_ruleset
from spades_ref.rulebook import wording
from spades_ref.rulebook.document import bare
from spades_ref.rulebook.markdown import as_markdown
from spades_ref.rulebook.outline import rulebook
from spades_ref.rulebook.wording import Language, language, languages
from spades_ref.ruleset_files.loading import shipped_rulesets
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS


@pytest.mark.parametrize(
    ("value", "arabic", "english"),
    [
        (1, "كيس واحد", "1 bag"),
        (2, "كيسين", "2 bags"),
        (3, "3 أكياس", "3 bags"),
        (10, "10 أكياس", "10 bags"),
        (11, "11 كيسًا", "11 bags"),
        (100, "100 كيس", "100 bags"),
        (103, "103 أكياس", "103 bags"),
    ],
)
def test_a_noun_agrees_with_its_number(value, arabic, english):
    assert [bare(language(code).count(value, "bags")) for code in ("ar", "en")] == [arabic, english]


@pytest.mark.parametrize("code", languages())
def test_a_language_is_complete(code):
    texts, english = language(code), language("en")
    assert set(texts.clauses) == {*clauses(), "absent"}
    assert set(texts.clauses["absent"]) == {clause.id for clause in clauses().values() if clause.when}
    assert set(texts.words["rulesets"]) == set(shipped_rulesets())
    assert set(texts.book) == set(english.book)
    assert set(texts.words["offences"]) == set(english.words["offences"])
    assert set(texts.words["choices"]) == set(OPTIONS["deal.redeal"].choices)
    for part in english.book.keys() - {"bidding_hint"}:  # whose keys are conditions
        if isinstance(english.book[part], dict):
            assert set(texts.book[part]) == set(english.book[part])


@pytest.mark.parametrize("code", languages())
def test_a_players_wording_names_every_figure_that_the_clause_does(code):
    def figures(passage):
        return set(re.findall(r"[a-z_]+\.[a-z_]+|highest_bid|boston_bid|deck_size", str(passage)))

    said_another_way = {"table.direction", "contract.overtrick_points", "contract.overtrick_limit_spares"}
    for clause in clauses().values():
        stated = figures(re.findall(r"\{.+?\}", str(clause.wordings))) - said_another_way
        assert stated <= figures(language(code).clauses[clause.id]), clause.id


def test_another_language_is_text_files_alone(tmp_path, monkeypatch):
    shutil.copytree(wording.TEXT / "en", tmp_path / "text" / "pl")
    words = tmp_path / "text" / "pl" / "words.yaml"
    polish = '{one: "# worek", few: "# worki", other: "# worków"}'
    words.write_text(words.read_text("utf-8").replace('{one: "# bag", other: "# bags"}', polish), "utf-8")
    monkeypatch.setattr(wording, "TEXT", tmp_path / "text")
    monkeypatch.setattr("spades_ref.resources.SPEC", tmp_path)
    assert languages() == ["pl"]
    assert "22 worki" in as_markdown(rulebook(load_ruleset("classic", {"bags.limit": 22}), Language("pl")))
