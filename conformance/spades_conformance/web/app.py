"""The page's routes, and the guards around them."""

import re
from collections.abc import Callable
from io import BytesIO
from pathlib import PurePath
from typing import Any

from flask import Flask, Response, abort, jsonify, render_template, request, send_file

from spades_conformance.audit.marking import mark_sheets
from spades_conformance.web import answers, hand
from spades_conformance.web.questions import question_groups, words_question
from spades_conformance.web.texts import Texts, texts_in
from spades_ref import InputError, Ruleset, load_ruleset, shipped_rulesets
from spades_ref.resources import languages
from spades_ref.rulebook.document import bare
from spades_ref.rulebook.html import book_html, text_html
from spades_ref.rulebook.inherited import inherited_rules
from spades_ref.rulebook.numbering import rule_for
from spades_ref.rulebook.spreadsheet import sheet_csv, sheet_workbook
from spades_ref.rulebook.wording import language
from spades_ref.ruleset_files.draft import Draft, read_draft
from spades_ref.ruleset_files.loading import ruleset_text
from spades_ref.rulesets.options import OPTIONS, is_option, offence_named

MAX_UPLOAD_MB = 2
MAX_ROWS_SHOWN = 1000
_NEW = "extends: classic\n"
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'"
_DOCUMENTS: dict[str, Callable[[Ruleset, str], bytes]] = {
    "book.html": lambda rules, code: book_html(rules, code).encode(),
    "card.html": lambda rules, code: book_html(rules, code, "summary").encode(),
    "sheet.html": lambda rules, code: book_html(rules, code, "sheet").encode(),
    "sheet.csv": sheet_csv,
    "sheet.xlsx": sheet_workbook,
}

app = Flask(__name__)
app.config.update(
    MAX_CONTENT_LENGTH=MAX_UPLOAD_MB * 2**20,
    MAX_FORM_MEMORY_SIZE=MAX_UPLOAD_MB * 2**20,
    TRUSTED_HOSTS=["127.0.0.1", "localhost"],  # so another site cannot point its own name at this machine
)
app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
app.add_template_filter(text_html, "text")
app.add_template_filter(bare, "bare")


@app.before_request
def refuse_other_sites() -> None:
    is_foreign = request.headers.get("Sec-Fetch-Site", "").endswith("site")  # and not our own origin
    if request.method == "POST" and (
        is_foreign or request.origin not in (None, request.host_url.rstrip("/"))
    ):
        abort(403, "Only this page may call this server.")


@app.after_request
def lock_down(response: Response) -> Response:
    response.headers.update({"Content-Security-Policy": _POLICY, "X-Content-Type-Options": "nosniff"})
    response.cache_control.no_store = True
    return response


@app.errorhandler(InputError)
def refuse_input(error: InputError) -> tuple[Response, int]:
    return jsonify(error=str(error)), 400


@app.errorhandler(413)
def refuse_size(error: Exception) -> tuple[Response, int]:
    return jsonify(error=texts_in(_code()).page["too_large"].format(limit=MAX_UPLOAD_MB)), 413


@app.get("/")
def whole_page() -> str:
    return render_template("page.html", **_view(read_draft(_NEW)))


@app.post("/page")
def changed_page() -> Response:
    """Return the ruleset's text, with any answer in it or from any file, and the page and the book for it."""
    form, file = request.form, request.files.get("ruleset")
    text = ruleset_text(file.read(), _name(file.filename)) if file else _text()
    draft = read_draft(text, form.get("stage", ""), _name(file.filename) if file else "ruleset.yaml")
    name, answer, refused = form.get("field"), form.get("answer", ""), None
    if name:
        try:
            changed = answers.answered(text, draft, name, answer, _code())
            text, draft = changed, read_draft(changed, answer.strip() if name == "new_stage" else draft.stage)
        except ValueError as error:
            refused = {"field": name, "answer": answer, "why": _why_refused(name, error)}
    book = book_html(draft.rules, _code()) if draft.rules else None
    html = render_template("page.html", **_view(draft), refused=refused)
    return jsonify(text=text, stage=draft.stage, html=html, book=book)


@app.post("/sheet")
def marked_sheet() -> Response:
    file, rules = request.files["sheet"], _rules()
    data = file.read()
    # The name decides only between a workbook and text, so nothing else that audit reads is let in.
    name = PurePath(_name(file.filename)).stem + (".xlsx" if data.startswith(b"PK") else ".csv")
    html = render_template(
        "marked.html",
        t=texts_in(_code(), rules.words),
        rules=rules,
        sheets=mark_sheets(name, data, rules),
        rule_for=rule_for,
        options=OPTIONS,
        most_rows=MAX_ROWS_SHOWN,
    )
    return jsonify(html=html)


@app.post("/take/<name>")
def document(name: str) -> Response:
    rules = _rules()
    if name != "ruleset.yaml" and name not in _DOCUMENTS:
        abort(404)
    data = _DOCUMENTS[name](rules, _code()) if name in _DOCUMENTS else _text().encode()
    stem = "-".join(re.findall(r"\w+", bare(language(_code()).name(rules)).lower()))[:60] or "spades"
    saved_as = f"{stem}-{name}" if name in _DOCUMENTS else f"{stem}.yaml"
    return send_file(BytesIO(data), download_name=saved_as, as_attachment="open" not in request.args)


def _code() -> str:
    return code if (code := request.args.get("lang", "")) in languages() else "en"


def _text() -> str:
    return ruleset_text(request.form.get("text") or _NEW, "ruleset.yaml")


def _name(filename: str | None) -> str:
    return re.sub(r"[\\/\0]", "_", filename or "file")[-100:]


def _rules() -> Ruleset:
    rules = read_draft(_text(), request.form.get("stage", "")).rules
    return rules or abort(409, texts_in(_code()).page["settle_first"])


def _why_refused(name: str, error: ValueError) -> str:
    t = texts_in(_code())
    if is_option(name) and OPTIONS[name].type == "integer":
        return t("whole_number", least=OPTIONS[name].minimum, most=OPTIONS[name].maximum)
    if is_option(name) and OPTIONS[name].type == "array":
        return t("not_cards")
    return error.problems[0].cause if isinstance(error, InputError) else str(error)


def _view(draft: Draft) -> dict[str, Any]:
    code, rules = _code(), draft.rules
    t: Texts = texts_in(code, draft.values.words)
    offences = [offence_named(each) for each in request.form.getlist("offence")[:10]]
    return {
        "t": t,
        "draft": draft,
        "rules": rules,
        "languages": [language(each) for each in languages()],
        "shipped": [load_ruleset(name) for name in shipped_rulesets()],
        "groups": question_groups(
            draft, t, [each for each in offences if is_option(f"penalties.{each}.points")]
        ),
        "words": words_question(draft, t),
        "own": lambda text: answers.in_language(draft, text, code),
        "notes": answers.own_notes(draft),
        "inherited": inherited_rules(rules, code) if rules else [],
        "hand": hand,
        "form": request.form,
        "ruling": hand.ruling_on(rules, request.form, code) if rules else None,
        "upload_limit": MAX_UPLOAD_MB,
    }
