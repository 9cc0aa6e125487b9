"""What a record says of a game. None is what it leaves out; nothing here has been judged."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from spades_ref.cards import Card
from spades_ref.errors import Place
from spades_ref.rules.penalties import Offence

FORMAT = 1
MAX_HANDS = 10_000  # in one game
MAX_OFFENCES = 50  # in one hand
Figures = tuple[int | None, ...]  # by seat or by side


@dataclass(slots=True)
class TrickRecord:
    cards: tuple[Card | None, ...]  # in the order played; with `by_seat`, None for a seat yet to play
    leader: int | None = None
    winner: int | None = None
    by_seat: bool = False
    line: int = field(default=0, compare=False)


Notation = Literal["points", "tenths", "bags_last"]


class SheetStyle(NamedTuple):
    """How a score sheet names its sides and writes its figures."""

    names: tuple[str, ...] = ()  # by side, where they are not compass points
    notation: Notation = "points"  # with "tenths" 3.1 is 31, and with "bags_last" -53 is -50 and 3 bags

    def written(self, points: int) -> str:
        """Return a score as the sheet writes it."""
        if self.notation == "tenths":
            return f"{points / 10:.1f}".removesuffix(".0")
        tens, bags = divmod(points, 10)
        return str(tens * 10 - bags if self.notation == "bags_last" and points < 0 else points)


class PassRecord(NamedTuple):
    """Cards that a seat passes or discards. A pass of no cards declines an exchange."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(slots=True)
class HandRecord:
    dealer: int | None = None
    deal: tuple[tuple[Card, ...] | None, ...] | None = None  # by seat, before the kitty and any passes
    first_bidder: int | None = None
    bids: Figures | None = None  # by seat; None for a seat that made none
    blind: tuple[int, ...] = ()  # the seats that bid unseen
    redeal: int | None = None  # the seat that claimed a new deal
    passes: tuple[PassRecord, ...] = ()
    plays: tuple[TrickRecord, ...] = ()
    tricks: Figures | None = None  # by seat
    points: Figures | None = None  # by side, for this hand
    scores: Figures | None = None  # by side, after this hand
    bags: Figures | None = None  # by side, carried out of this hand
    lines: Mapping[str, int] = field(default_factory=dict, compare=False)  # by field; "" is the hand's own
    discard: PassRecord | None = None  # by the seat that took the kitty
    offences: tuple[Offence, ...] = ()
    time_called: bool = False  # during this hand
    # With "bids", a side's only bid is its whole contract. With "tricks", one seat has its partners' tricks
    # too, and a nil bidder's own are None unless they are known.
    by_side: tuple[str, ...] = field(default=(), compare=False)
    cells: Mapping[tuple[str, int], Place] = field(default_factory=dict, compare=False)  # by field and owner

    def line(self, name: str = "") -> int:
        return self.lines.get(name) or self.lines.get("", 0)


@dataclass(slots=True)
class GameRecord:
    hands: tuple[HandRecord, ...] = ()
    name: str = ""
    ruleset: str | None = None  # a shipped one
    options: Mapping[str, Any] = field(default_factory=dict)  # set on top of it
    excerpt: bool = False  # the hands come from somewhere in a game, and not from its start
    start_scores: tuple[int, ...] | None = None
    start_bags: tuple[int, ...] | None = None
    over: bool | None = None
    winner: int | None = None
    lines: Mapping[str, int] = field(default_factory=dict, compare=False)
    style: SheetStyle = field(default=SheetStyle(), compare=False)

    def line(self, name: str = "") -> int:
        return self.lines.get(name) or self.lines.get("", 0)
