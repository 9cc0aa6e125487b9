"""Writing a ruleset file. Names and comments are other people's text, and stay text."""

import re
import textwrap
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from spades_ref.rulesets.options import OPTIONS, PENALTY_FIELDS, spell

_WIDTH = 100
_BARE = re.compile(r"[A-Za-z][\w-]*(?: [\w-]+)*", re.ASCII)
_NOT_TEXT = ("null", "true", "false", "yes", "no", "on", "off", "y", "n")

Prose = str | Mapping[str, str]  # a text, or the same text by language


def ruleset_yaml(
    name: Prose,
    extends: str,
    values: Mapping[str, Any],
    comments: Mapping[str, str] = {},
    header: Sequence[str] = (),
    *,
    texts: Mapping[str, Prose] = {},
    open_points: Mapping[str, Sequence[Any]] = {},
    notes: Sequence[Prose] = (),
    words: Sequence[str] = (),
) -> str:
    """Return a ruleset file. `values` and `comments` are by dotted name, and `header` is comment lines."""
    lines = [line for text in header for line in comment(text)]
    lines += [f"{key}: {_prose(text)}" for key, text in {"name": name, **texts, "extends": extends}.items()]
    if words:
        lines.append(f"words: {spell(words)}")
    lines += change_lines(values, comments, open_points, notes)
    return "\n".join(lines) + "\n"


def change_lines(
    values: Mapping[str, Any],
    comments: Mapping[str, str],
    open_points: Mapping[str, Sequence[Any]],
    notes: Sequence[Prose],
) -> list[str]:
    """Return the lines of a ruleset or a stage that give its options, its open points and its notes."""
    lines = [*_option_lines(values, comments)]
    if open_points:
        lines += ["open:", *(f"  {option}: {spell(choices)}" for option, choices in open_points.items())]
    if notes:
        lines += ["notes:", *(f"  - {_prose(note)}" for note in notes)]
    return lines


def _option_lines(values: Mapping[str, Any], comments: Mapping[str, str]) -> Iterator[str]:
    last_groups: list[str] = []
    for option in in_order(values):
        *groups, member = option.split(".")
        for depth, group in enumerate(groups):
            if groups[: depth + 1] != last_groups[: depth + 1]:
                yield f"{'  ' * depth}{quote(group)}:"
        last_groups = groups
        line = f"{'  ' * len(groups)}{member}: {spell(values[option])}"
        yield f"{line:<30}  # {_one_line(comments[option])}" if comments.get(option) else line


def in_order(names: Collection[str]) -> list[str]:
    """Return the options in the schema's order, and then the penalties, offence by offence."""
    offences = dict.fromkeys(name.split(".")[1] for name in names if name not in OPTIONS)
    penalties = [f"penalties.{offence}.{part}" for offence in offences for part in PENALTY_FIELDS]
    return sorted(names, key=[*OPTIONS, *penalties].index)


def comment(text: str) -> list[str]:
    """Return the text as comment lines."""
    lines = textwrap.wrap(_one_line(text), _WIDTH, break_long_words=False, break_on_hyphens=False)
    return [f"# {line}" for line in lines] or ["#"]


def quote(text: str) -> str:
    """Return the text as a YAML scalar on one line, which every reader takes for that text."""
    if _BARE.fullmatch(text) and text.lower() not in _NOT_TEXT:
        return text
    return '"' + _escaped(text.replace("\\", "\\\\").replace('"', '\\"')) + '"'


def _prose(text: Prose) -> str:
    if isinstance(text, str):
        return quote(text)
    return "{" + ", ".join(f"{quote(code)}: {quote(version)}" for code, version in text.items()) + "}"


def _one_line(text: str) -> str:
    return _escaped(" ".join(text.split()))


def _escaped(text: str) -> str:
    # Half a surrogate pair has no spelling in YAML.
    text = re.sub("[\ud800-\udfff]", "\ufffd", text)
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
