"""A rulebook as one self-contained HTML page."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from spades_ref.rulebook.document import Bullets, Document, Form, Paragraph, Text, bare
from spades_ref.rulebook.outline import rulebook
from spades_ref.rulebook.wording import language
from spades_ref.rulesets.ruleset import Ruleset

# A summary's printed type shrinks as its text grows, so that it stays one page.
_LARGEST_TYPE, _SMALLEST_TYPE = 11.0, 5.0
_CHARACTERS_AT_TEN_POINTS = {"ltr": 3500, "rtl": 3000}  # with room left for a wider font


def book_html(rules: Ruleset, code: str = "en", form: Form = "book") -> str:
    """Return the ruleset's book, or its rule card (the `summary`), in the language with this code."""
    return as_html(rulebook(rules, language(code), form))


def as_html(document: Document) -> str:
    return _templates().get_template("book.html").render(book=document, summary_type=_summary_type(document))


def text_html(text: Text) -> Markup:
    """Return a text as it stands in the book, to be put in another page."""
    line: Markup = vars(_templates().get_template("text.html").module)["line"](text)
    return line


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"bare": bare, "kind": lambda block: type(block).__name__}
    return environment


def _summary_type(document: Document) -> float:
    blocks = [block for section in document.sections for block in section.blocks]
    sentences = [one for block in blocks if isinstance(block, Paragraph | Bullets) for one in block.sentences]
    # Each sentence is allowed a part of a line left empty.
    characters = sum(len(bare(sentence.text)) + 20 for sentence in sentences) + 1
    size: float = 10 * (_CHARACTERS_AT_TEN_POINTS[document.direction] / characters) ** 0.5
    return round(max(_SMALLEST_TYPE, min(_LARGEST_TYPE, size)), 1)
