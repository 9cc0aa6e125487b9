"""The games on a score sheet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from spades_ref.errors import InputError, Problem
from spades_ref.records import words
from spades_ref.records.model import MAX_HANDS, GameRecord, HandRecord
from spades_ref.records.sheets.grid import tables
from spades_ref.records.sheets.hands import read_hand
from spades_ref.records.sheets.header import read_header
from spades_ref.records.sheets.layouts import wide_tables
from spades_ref.records.sheets.rows import Row
from spades_ref.records.sheets.settling import settled
from spades_ref.records.source import Source
from spades_ref.rulesets.ruleset import Ruleset

_ROWS_TO_SETTLE = 200
_MOST_UNREAD = 20
_FOOTER = re.compile(r"(?i)((grand|final) )?(totals?|sum|final|scores?|المجموع|الرصيد):?")


@dataclass
class _SheetGame:
    record: GameRecord
    hands: list[HandRecord] = field(default_factory=list)
    number: int | None = None  # of its last row
    spoilt: bool = False  # by a row that could not be read
    time_called: bool = False  # by a row of its own, since the last hand


def read_sheet(source: Source, rules: Ruleset) -> Iterator[GameRecord | Problem]:
    """Yield a sheet's games, for the ruleset's seats and sides. One with a bad row gives only problems."""
    game: _SheetGame | None = None
    has_hands = False
    for row in _rows(source, rules):
        name, number = row.cell("game"), _hand_number(row)
        if game is None or _starts_anew(game, row, name, number):
            yield from _finished(game)
            game = _SheetGame(GameRecord(name=name, lines={"": row.place.line}, style=row.header.style))
        try:
            _add(source, game, row, rules)
        except InputError as error:
            game.spoilt, game.number = True, number
            yield error.problems[0]
        has_hands |= bool(game.hands) or game.spoilt
    if not has_hands:
        yield Problem(source.at(1), "the sheet has no hands under its header.")
    yield from _finished(game)


def _finished(game: _SheetGame | None) -> Iterator[GameRecord]:
    if game and game.hands and not game.spoilt:
        game.hands[-1].time_called |= game.time_called
        game.record.hands = tuple(game.hands)
        yield game.record


def _rows(source: Source, rules: Ruleset) -> Iterator[Row]:
    for table in wide_tables(tables(source), rules):
        sample, unread = [*islice(table.rows, _ROWS_TO_SETTLE)], list[Problem]()
        header = settled(
            read_header(table.header, table.headings, sample, rules, unread), sample, rules, unread
        )
        told = {problem.cause for problem in source.unread}
        source.unread += [problem for problem in unread if problem.cause not in told]
        yield from (Row(header, row) for row in chain(sample, table.rows))


def _hand_number(row: Row) -> int | None:
    match = re.fullmatch(r"[^\d]{0,12}(\d{1,9})(\.0*)?", row.cell("hand"))
    return int(match[1]) if match else None


def _starts_anew(game: _SheetGame, row: Row, name: str, number: int | None) -> bool:
    if _is_footer(row):
        return False
    if (name and name != game.record.name) or row.header.style.names != game.record.style.names:
        return True
    after_throw_in = game.number == 1 and bool(game.hands) and game.hands[-1].tricks is None
    return number in (0, 1) and bool(game.number) and not after_throw_in


def _is_footer(row: Row) -> bool:
    label = next(iter(row.grid.filled), "")
    is_a_hand = _hand_number(row) is not None or (label.lower() == "final" and row.is_played)
    return bool(_FOOTER.fullmatch(label)) and not is_a_hand


def _add(source: Source, game: _SheetGame, row: Row, rules: Ruleset) -> None:
    filled = row.grid.filled
    remark = len(filled) == 1 and words.bid(filled[0]) is None and _hand_number(row) is None
    if not row.is_played and not _is_footer(row) and row.offences(rules):
        raise InputError.at(row.place, "the row has an offence but no bids. Write it in the row of its hand.")
    if remark and words.says_time(filled[0]):
        game.time_called = True
        return
    if remark or _is_footer(row) or not row.is_played:
        game.time_called |= not _is_footer(row) and row.time_called()
        _add_other_row(source, game, row, rules, remark)
        return
    hand = read_hand(row, rules)
    hand.time_called |= game.time_called
    game.time_called = False
    number = _hand_number(row)
    if number is not None and game.number is not None:
        again = number == game.number and bool(game.hands) and game.hands[-1].tricks is None
        if number != game.number + 1 and not again and not game.spoilt:
            cause = f"hand {number} follows hand {game.number}: a row is missing, repeated or out of order."
            raise InputError.at(row.place_of("hand"), cause)
    if not game.hands and number is not None and number > 1 and not game.record.name:
        game.record.excerpt = True
    if len(game.hands) < MAX_HANDS:
        game.hands.append(hand)
    elif not game.spoilt:
        raise InputError.at(row.place, f"the game is over the limit of {MAX_HANDS:,} hands.")
    game.number = number


def _add_other_row(source: Source, game: _SheetGame, row: Row, rules: Ruleset, remark: bool) -> None:
    """Read a row that is no hand: the scores brought forward, the final scores, or a remark."""
    if not remark:
        row.require_whole()
    totals = None if remark else row.figures("scores", rules.sides)
    if totals and not game.hands and None not in totals:
        bags = row.figures("bags", rules.sides) or (None,)
        game.record.start_scores = tuple(total or 0 for total in totals) if any(totals) else None
        game.record.start_bags = None if None in bags else tuple(count or 0 for count in bags)
        game.record.excerpt = any(totals)
    elif totals and game.hands and game.hands[-1].scores is None:
        last = game.hands[-1]
        last.scores, last.lines = totals, {**last.lines, "scores": row.place.line}
    elif len(source.unread) < _MOST_UNREAD and (
        remark or (totals and game.hands and totals != game.hands[-1].scores)
    ):
        source.unread.append(Problem(row.place, "the row is not a hand, and is not read."))
