"""From one answer on the page to the ruleset's text with that answer in it."""

from typing import Any

from spades_ref.resources import languages
from spades_ref.ruleset_files.draft import Draft
from spades_ref.ruleset_files.editing import edit_ruleset
from spades_ref.rulesets.options import TABLE_WORDS, find_option

Versions = str | dict[str, str]  # a text, or its version in each language


def answered(text: str, draft: Draft, name: str, answer: str, code: str) -> str:
    """Return the text with one field of the page changed. Raises ValueError if the answer cannot be used."""
    field, _, detail = name.partition(":")
    stage, confirmed = draft.stage or None, []
    changes: dict[str, Any] = {}
    if field == "new_stage":
        stage = answer.strip() or stage
    elif field == "keep":
        confirmed = [find_option(each).name for each in answer.split()]
        changes = {each: draft.values[each] for each in confirmed}
    elif field == "extends":
        changes = {field: answer}
    elif field == "words":
        changes = {field: TABLE_WORDS.read(answer.split())}
    elif field in ("name", "description"):
        changes = {field: _rewritten(draft, draft.layer.texts.get(field, ""), answer, code)}
    elif field == "note":
        notes = [_versions(draft, note) for note in own_notes(draft)]
        place = int(detail)
        notes[place : place + 1] = [
            _rewritten(draft, "".join(own_notes(draft)[place : place + 1]), answer, code)
        ]
        changes = {"notes": [*filter(None, notes)]}
    else:
        option = find_option(name)
        changes = {
            option.name: option.read(
                answer.strip() or ("null" if option.nullable or option.type == "array" else "")
            )
        }
    return edit_ruleset(text, changes, confirmed=confirmed, stage=stage)


def own_notes(draft: Draft) -> list[str]:
    return (draft.layer.stages[draft.stage] if draft.stage else draft.layer).notes


def in_language(draft: Draft, text: str, code: str) -> str:
    """Return the table's name, description or note as it reads in a language."""
    versions = _versions(draft, text)
    return versions if isinstance(versions, str) else versions.get(code, text)


def _versions(draft: Draft, text: str) -> Versions:
    layers = (draft.layer, *draft.layer.stages.values())
    return next((dict(layer.translations[text]) for layer in layers if text in layer.translations), text)


def _rewritten(draft: Draft, old: str, new: str, code: str) -> Versions:
    """Return a text with its version in one language replaced. A text in no language is taken for English."""
    versions, new = _versions(draft, old), " ".join(new.split())
    if not old or (isinstance(versions, str) and (code == "en" or not new)):
        return new if code == "en" or not new else {code: new}
    versions = ({"en": versions} if isinstance(versions, str) else versions) | {code: new}
    return {each: versions[each] for each in languages() if versions.get(each)}
