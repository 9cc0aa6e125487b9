"""Writing a ruleset file. Names and comments are other people's text, and stay text."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from spades_ref.rulesets.options import OPTIONS, spell

_WIDTH = 100
_BARE = re.compile(r"[A-Za-z][\w-]*(?: [\w-]+)*", re.ASCII)
_NOT_TEXT = ("null", "true", "false", "yes", "no", "on", "off", "y", "n")


def ruleset_yaml(
    name: str,
    extends: str,
    values: Mapping[str, Any],
    comments: Mapping[str, str] = {},
    header: Sequence[str] = (),
    *,
    texts: Mapping[str, str] = {},
    open_points: Mapping[str, Sequence[Any]] = {},
    notes: Sequence[str] = (),
) -> str:
    """Return a ruleset file. `values` and `comments` are by dotted name, and `header` is comment lines."""
    lines = [line for text in header for line in comment(text)]
    lines += [f"{key}: {quote(text)}" for key, text in {"name": name, **texts, "extends": extends}.items()]
    lines += _option_lines(values, comments)
    if open_points:
        lines += ["open:", *(f"  {option}: {spell(choices)}" for option, choices in open_points.items())]
    if notes:
        lines += ["notes:", *(f"  - {quote(note)}" for note in notes)]
    return "\n".join(lines) + "\n"


def _option_lines(values: Mapping[str, Any], comments: Mapping[str, str]) -> Iterator[str]:
    last_group = None
    for option in sorted(values, key=list(OPTIONS).index):
        group, member = option.split(".")
        if group != last_group:
            yield f"{group}:"
        last_group = group
        line = f"  {member}: {spell(values[option])}"
        yield f"{line:<30}  # {_one_line(comments[option])}" if comments.get(option) else line


def comment(text: str) -> list[str]:
    """Return the text as comment lines."""
    lines = textwrap.wrap(_one_line(text), _WIDTH, break_long_words=False, break_on_hyphens=False)
    return [f"# {line}" for line in lines] or ["#"]


def quote(text: str) -> str:
    """Return the text as a YAML scalar on one line, which every reader takes for that text."""
    if _BARE.fullmatch(text) and text.lower() not in _NOT_TEXT:
        return text
    return '"' + _escaped(text.replace("\\", "\\\\").replace('"', '\\"')) + '"'


def _one_line(text: str) -> str:
    return _escaped(" ".join(text.split()))


def _escaped(text: str) -> str:
    # Half a surrogate pair has no spelling in YAML.
    text = re.sub("[\ud800-\udfff]", "\ufffd", text)
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
