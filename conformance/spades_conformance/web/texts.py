"""The page's own words, from `spec/text/LANGUAGE/page.yaml`, with a table's words for the usual ones."""

from dataclasses import replace
from functools import cache
from typing import Any

from markupsafe import Markup

from spades_ref import load_ruleset
from spades_ref.files.yaml_tree import load_shipped
from spades_ref.rulebook.document import bare, typed
from spades_ref.rulebook.html import text_html
from spades_ref.rulebook.wording import TEXT, Wording, language


@cache
def _passages(code: str, name: str) -> dict[str, Any]:
    """Return a file's passages, with the English for any that the language lacks."""
    paths = [TEXT / each / f"{name}.yaml" for each in ("en", code)]
    return {
        key: text
        for path in paths
        if path.exists()
        for key, text in load_shipped(path.read_text("utf-8")).items()
    }


class Texts:
    def __init__(self, code: str, words: tuple[str, ...] = ()) -> None:
        self.code, self.language = code, language(code)
        self.page, self.questions = _passages(code, "page"), _passages(code, "questions")
        self._wording = Wording(replace(load_ruleset(), words=words), self.language)

    def __call__(self, key: str, **figures: Any) -> Markup:
        """Return a passage of the page as HTML. A figure that is a string is a user's text."""
        given = {name: typed(value) if isinstance(value, str) else value for name, value in figures.items()}
        return text_html(self._wording.render(self.page[key], **given))

    def plain(self, passage: str) -> str:
        return bare(self._wording.render(passage))


@cache
def texts_in(code: str, words: tuple[str, ...] = ()) -> Texts:
    return Texts(code, words)
