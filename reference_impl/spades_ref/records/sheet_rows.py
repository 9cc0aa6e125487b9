"""One row of a score sheet, and the headings whose meaning only the rows can settle."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from spades_ref.errors import InputError, Place, Problem
from spades_ref.records import words
from spades_ref.records.model import MAX_OFFENCES, Figures, HandRecord
from spades_ref.records.offence_words import offences_in
from spades_ref.records.sheet_header import Header
from spades_ref.records.source import Source
from spades_ref.records.words import quoted
from spades_ref.rules import bidding
from spades_ref.rules.penalties import Offence
from spades_ref.rules.scoring import HandResult, SideScore, score_hand
from spades_ref.rulesets.ruleset import Ruleset

_NOTHING = ("", "-", "--")
_YES = ("yes", "y", "x", "true", "1", "called", "\u2713", "\u2714", "نعم")
_NO = ("", "no", "n", "false", "0", "لا")
_TIME_OF_DAY = re.compile(r"\d\d?([:.]\d\d){1,2} ?([ap]m)?")


class Row(NamedTuple):
    header: Header
    place: Place
    cells: list[str]
    ended: bool  # by a line end

    def column(self, kind: str, owner: int = 0) -> int | None:
        return self.header.indexes.get((kind, owner))

    def cell(self, kind: str, owner: int = 0) -> str:
        index = self.column(kind, owner)
        text = self.cells[index] if index is not None and index < len(self.cells) else ""
        return "" if text in _NOTHING else text

    def place_of(self, kind: str, owner: int = 0) -> Place:
        index = self.column(kind, owner)
        return self.place._replace(column=0 if index is None else index + 1)

    @property
    def is_played(self) -> bool:
        return any(
            self.cell(kind, owner) for kind, owner in self.header.indexes if kind in ("bids", "tricks")
        )

    def require_whole(self) -> None:
        have, want = len(self.cells), len(self.header.cells)
        if have <= max(self.header.columns) and not self.ended:
            raise InputError.at(
                self.place, f"the row is cut short: it has {have} of the header's {want} cells."
            )
        last = self.header.columns.get(have - 1)
        if last and not self.ended and not self.cells[-1] and last.owner and self.cell(last.kind):
            raise InputError.at(
                self.place, "the row is cut short: the file ends where its last cell should be."
            )
        if any(self.cells[want:]):
            raise InputError.at(self.place, f"the row has {have} cells, but the header has {want}.")

    def figures(self, kind: str, count: int) -> Figures | None:
        figures = []
        for owner in range(count):
            text = self.cell(kind, owner)
            figures.append(words.number(text) if text else None)
            if text and figures[-1] is None:
                raise InputError.at(
                    self.place_of(kind, owner), f"expected a whole number, not {quoted(text)}."
                )
        return None if figures.count(None) == count else tuple(figures)

    def offences(self, rules: Ruleset) -> tuple[Offence, ...]:
        found: list[Offence] = []
        for side in range(rules.sides):
            try:
                found += [
                    Offence(side, name) for name in offences_in(self.cell("offences", side), rules.offences)
                ]
            except ValueError as error:
                raise InputError.at(self.place_of("offences", side), str(error)) from None
        if len(found) > MAX_OFFENCES:
            raise InputError.at(self.place, f"the hand is over the limit of {MAX_OFFENCES} offences.")
        return tuple(found)

    def time_called(self) -> bool:
        text = self.cell("time").lower()
        if not _is_yes_or_no(text) and not _TIME_OF_DAY.fullmatch(text):
            cause = f'expected "yes" in the hand in which time was called, not {quoted(text)}.'
            raise InputError.at(self.place_of("time"), cause)
        return text not in _NO


def _is_yes_or_no(text: str) -> bool:
    return text.lower() in (*_YES, *_NO) or words.says_time(text)


def read_hand(row: Row, rules: Ruleset) -> HandRecord:
    row.require_whole()
    hand = HandRecord(
        dealer=_dealer(row, rules),
        points=row.figures("points", rules.sides),
        scores=row.figures("scores", rules.sides),
        bags=row.figures("bags", rules.sides),
        lines={"": row.place.line},
        offences=row.offences(rules),
        time_called=row.time_called(),
    )
    _read_bids(row, rules, hand)
    tricks = row.figures("tricks", rules.players)
    if tricks is None:
        if not _may_be_unplayed(rules, hand):
            raise InputError.at(row.place_of("tricks"), "the row has bids but no tricks.")
        return hand
    if sum(filter(None, tricks)) != rules.tricks:  # otherwise an empty cell can only be 0
        for seat, taken in enumerate(tricks):
            if taken is None and row.column("tricks", seat) is not None:
                raise InputError.at(row.place_of("tricks", seat), "the tricks are missing. Write 0 for none.")
    hand.tricks = tuple(taken or 0 for taken in tricks)
    return hand


def _may_be_unplayed(rules: Ruleset, hand: HandRecord) -> bool:
    """Return whether the bids, in some order, throw the hand in, or an offence may have ended it."""
    auction = _result(hand).auction
    orders = [auction[first:] + auction[:first] for first in range(len(auction))]
    penalties = [rules.penalty(name) for _, name in hand.offences]
    return any(bidding.is_thrown_in(rules, order) for order in orders) or any(
        penalty.result != "none" or penalty.second == "loses" for penalty in penalties
    )


def _dealer(row: Row, rules: Ruleset) -> int | None:
    if not (text := row.cell("dealer")):
        return None
    if (seat := _seat(text, rules)) is None:
        raise InputError.at(row.place_of("dealer"), f"expected the dealer's seat, not {quoted(text)}.")
    return seat


def _seat(text: str, rules: Ruleset) -> int | None:
    seat = words.SEATS.get(text.lower()) if rules.players == 4 else None
    seat = words.number(text.lower().removeprefix("seat")) if seat is None else seat
    return seat if seat in range(rules.players) else None


def _read_bids(row: Row, rules: Ruleset, hand: HandRecord) -> None:
    calls = []
    for seat in range(rules.players):
        text = row.cell("bids", seat)
        calls.append(words.bid(text) if text else None)
        if text and calls[-1] is None:
            cause = f'expected a bid, such as 4, nil or "blind nil", not {quoted(text)}.'
            raise InputError.at(row.place_of("bids", seat), cause)
    if not any(calls) and bidding.is_unbid(rules, 0):
        return
    hand.bids = tuple(call[0] if call else None for call in calls)
    hand.blind = tuple(seat for seat, call in enumerate(calls) if call and call[1])
    for seat in bidding.yet_to_bid(rules, _result(hand).auction, 0):
        raise InputError.at(row.place_of("bids", seat), f"{rules.seat_name(seat)}'s bid is missing.")


def _result(hand: HandRecord) -> HandResult:
    bids = hand.bids or ()
    blind = [seat in hand.blind for seat in range(len(bids))]
    return HandResult.of(bids, [taken or 0 for taken in hand.tricks or ()], blind, hand.offences)


def settle_headings(source: Source, header: Header, rules: Ruleset, rows: list[Row]) -> None:
    """Settle from the rows whether "NS score", "NS bags" and the like are the hand's or running totals."""
    dealers = [_seat(row.cell("dealer"), rules) for row in rows if row.cell("dealer")]
    if dealers and set(dealers) == {None}:
        place = source.at(header.line, header.of_kind("dealer")[0] + 1)
        source.unread.append(Problem(place, "the column is not read: it names no dealer by seat."))
        header.rename("dealer", "unread")
    _settle_clock(source, header, rows)
    loose = header.of_kind("figure")
    if loose and header.of_kind("points") and header.of_kind("scores"):
        cause = "the column repeats either the hand's score or the total."
        raise InputError.at(source.at(header.line, min(loose.values()) + 1), cause)
    if loose and (header.of_kind("points") or header.of_kind("scores")):
        header.rename("figure", "points" if header.of_kind("scores") else "scores")
    elif loose:
        votes = Counter(_votes(rows, rules, "figure"))
        most, least = max(votes["hand"], votes["running"]), min(votes["hand"], votes["running"])
        if votes["rows"] and most <= 2 * least:
            cause = 'cannot tell what the column holds. Name it like "NS total" or "NS hand score".'
            raise InputError.at(source.at(header.line, min(loose.values()) + 1), cause)
        header.rename("figure", "points" if votes["hand"] > votes["running"] else "scores")
    votes = Counter(_votes(rows, rules, "bags"))
    if votes["hand"] > 2 * votes["running"] and votes["hand"] > 1:
        cause = "the column is not read: it holds each hand's own bags, not those carried."
        source.unread += [
            Problem(source.at(header.line, at + 1), cause) for at in header.of_kind("bags").values()
        ]
        header.rename("bags", "unread")


def _settle_clock(source: Source, header: Header, rows: list[Row]) -> None:
    """Read a column headed only "Time" as the calling of time, unless it holds something else."""
    for index in header.of_kind("clock").values():
        if header.of_kind("time") or not all(_is_yes_or_no(row.cell("clock")) for row in rows):
            cause = f"the column {quoted(header.cells[index])} is not read."
            source.unread.append(Problem(source.at(header.line, index + 1), cause))
        else:
            header.rename("clock", "time")


def _votes(rows: list[Row], rules: Ruleset, kind: str) -> Iterator[str]:
    """Yield "rows" for each cell that would differ by the column's meaning, and the meaning that it fits."""
    before: Figures = ()
    for row in rows:
        try:
            figures, hand = row.figures(kind, rules.sides) or (), read_hand(row, rules)
        except InputError:
            before = ()
            continue
        scored: list[SideScore] = score_hand(rules, _result(hand)) if hand.tricks else []
        for side, last, figure in zip(scored, before, figures):
            own = side.bags if kind == "bags" else side.points
            if last and figure is not None:
                yield "rows"
                if figure == own or figure - last == own:
                    yield "hand" if figure == own else "running"
        before = figures
