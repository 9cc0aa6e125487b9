"""A whole ruleset written out: resolved, or as a starter file to edit."""

import json
from collections.abc import Collection, Iterator

from spades_ref.ruleset_files.stages import stage_changes
from spades_ref.ruleset_files.writing import Prose, change_lines, comment, quote, ruleset_yaml
from spades_ref.rulesets.options import OPTIONS, PENALTY_FIELDS, TABLE_WORDS, USUAL_OFFENCES, spell
from spades_ref.rulesets.ruleset import Ruleset

_ABOUT_PENALTIES = (
    f"What each offence costs. The usual offences are {', '.join(USUAL_OFFENCES)}. "
    "Copy these lines for any of them, or for an offence with a name of your own."
)


def origin(rules: Ruleset, option: str) -> str:
    """Return where the option got its value: a file and its line, a `--set` flag, or Classic."""
    place = rules.origins.get(option)
    return str(place._replace(column=0)) if place else "classic"


def resolved_yaml(rules: Ruleset) -> str:
    """Return a ruleset file that states every option, each with its origin."""
    texts = {
        key: _prose(rules, text)
        for key, text in (("description", rules.description), ("source", rules.source))
        if text
    }
    header = ["Every option, with where its value came from."]
    text = ruleset_yaml(
        _prose(rules, rules.name),
        "classic",
        rules.options,
        _comments(rules),
        header,
        texts=texts,
        open_points=rules.open,
        notes=[_prose(rules, note) for note in rules.notes],
        words=rules.words,
    )
    return text + "".join(f"{line}\n" for line in _stage_lines(rules))


def _prose(rules: Ruleset, text: str) -> Prose:
    return rules.translations.get(text, text)


def _comments(rules: Ruleset) -> dict[str, str]:
    names = {**rules.options, **rules.origins}
    return {name: origin(rules, name) + ", no effect here" * rules.is_idle(name) for name in names}


def _stage_lines(rules: Ruleset) -> Iterator[str]:
    if rules.stages:
        yield "stages:"
    for name, stage in rules.stages.items():
        own = stage_changes(rules, name)
        notes = [_prose(stage, note) for note in own.notes]
        yield f"  {quote(name)}:"
        yield from (f"    {line}" for line in change_lines(own.values, _comments(stage), own.open, notes))


def resolved_json(rules: Ruleset) -> str:
    document = {
        "name": rules.name,
        "options": dict(rules.options),
        "open": dict(rules.open),
        "notes": rules.notes,
        "origins": {name: origin(rules, name) for name in rules.options},
        "stages": {name: stage.differences(rules) for name, stage in rules.stages.items()},
    }
    return json.dumps(document, indent=2) + "\n"


def starter_yaml(name: str, extends: str, rules: Ruleset, chosen: Collection[str] = ()) -> str:
    """Return a file that lists every option as a comment, except those chosen."""
    lines = [
        '# To change a rule, take the "# " from the start of its line and edit the value.',
        '# Then try "spadespec rules validate" and "spadespec rules book" on this file.',
        "",
        f"name: {quote(name)}",
        f"extends: {quote(extends)}",
        "",
        "## Rules of the table that change no score. The rulebook prints them.",
        "# notes:",
        "#   - No phones at the table.",
        "",
        *(f"#{line}" for line in comment(TABLE_WORDS.description)),
        f"# words: {spell(rules.words or TABLE_WORDS.choices)}",
        "",
        "## Points on which an engine may choose. The reference takes the first value.",
        "# open:",
        f"#   end.tie: {spell(sorted(OPTIONS['end.tie'].choices, key=lambda tie: tie != rules['end.tie']))}",
    ]
    lines += [
        "",
        "## Named changes for parts of an event. The rulebook prints them, and --stage chooses one.",
    ]
    lines += ["# stages:", "#   Final:", f"#     end.target: {spell(rules['end.target'])}"]
    offences = dict.fromkeys(
        ["renege", *rules.offences, *(name.split(".")[1] for name in chosen if name not in OPTIONS)]
    )
    penalties = [OPTIONS[f"penalties.{offence}.{part}"] for offence in offences for part in PENALTY_FIELDS]
    for option in (*OPTIONS.values(), *penalties):
        if option is penalties[0]:
            lines += ["", *(f"#{line}" for line in comment(_ABOUT_PENALTIES))]
        lines += ["", *(f"#{line}" for line in comment(f"{option.description} Takes {option.takes}."))]
        lines.append(f"{'' if option.name in chosen else '# '}{option.name}: {spell(rules[option.name])}")
    return "\n".join(lines) + "\n"
