"""The report as one HTML page that needs nothing else: no script, font or image."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from spades_conformance.common.printable import printable
from spades_conformance.common.words import assignments, counted, parted, set_flags
from spades_conformance.findings.report import Report
from spades_conformance.reports import phrases
from spades_conformance.version import VERSION

_SUITS = {"C": ("♣", "clubs"), "D": ("♦", "diamonds"), "H": ("♥", "hearts"), "S": ("♠", "spades")}
_RANKS = {rank: rank for rank in "23456789"} | {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_JOKERS = {"BJ": "big joker", "LJ": "little joker"}


class _Face(NamedTuple):
    rank: str
    pip: str
    name: str
    red: bool


def template(name: str) -> Template:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        finalize=_as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(name)


def render(reports: Sequence[Report]) -> str:
    return template("report.html").render(
        reports=reports,
        say=phrases,
        parted=parted,
        face=_face,
        counted=counted,
        assignments=assignments,
        set_flags=set_flags,
        version=VERSION,
    )


def _as_text(value: object) -> object:
    return (
        printable(value, keep_lines=True)
        if isinstance(value, str) and not isinstance(value, Markup)
        else value
    )


def _face(card: str) -> _Face:
    if card in _JOKERS:
        return _Face(card, "★", _JOKERS[card], red=card == "BJ")
    if card[:1] not in _RANKS or card[1:] not in _SUITS:  # an engine may name anything
        return _Face(card[:8], "?", card, red=False)
    pip, suit = _SUITS[card[1]]
    return _Face(card[0].replace("T", "10"), pip, f"{_RANKS[card[0]]} of {suit}", red=card[1] in "DH")
