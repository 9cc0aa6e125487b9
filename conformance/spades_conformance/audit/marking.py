"""A score sheet as it was written, with each slip marked and the right figure beside it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from spades_conformance.audit.notes import Scored, Wrong
from spades_conformance.audit.results import GameResult, game_results
from spades_conformance.audit.rules import RulesFor
from spades_conformance.audit.run import AuditedFile, audited_files
from spades_conformance.audit.tally import Tally
from spades_conformance.diagnosis.candidates import Changes
from spades_conformance.facts.choices import BidChoice
from spades_conformance.facts.endings import Ended
from spades_ref import InputError, Ruleset
from spades_ref.errors import Place, Problem
from spades_ref.records.sheets.grid import GridRow, as_written
from spades_ref.rulesets.clauses import clauses

Cell = tuple[int, int]  # a line and a column


class Mark(NamedTuple):
    kind: Literal["slip", "follows", "unreadable"]  # a figure that "follows" is wrong only by an earlier slip
    right: str = ""


class Slip(NamedTuple):
    hand: Scored
    side: int | None
    clause: str


class MarkedSheet(NamedTuple):
    name: str
    rows: list[GridRow]
    marks: dict[Cell, Mark]
    slips: list[Slip]
    unlisted: int  # slips past the limit
    results: list[GameResult]
    house_rules: list[Changes]  # under which some of the slips would be right
    problems: list[Problem]
    unread: list[Problem]
    remarks: list[str]
    has_scores: bool  # of its own, to be checked


def mark_sheets(name: str, data: bytes, rules: Ruleset) -> list[MarkedSheet]:
    """Return a CSV file marked, or each score sheet of a workbook. No file is read."""
    return [_marked(file, rules) for file in audited_files(Path(name), data, RulesFor(rules))]


def _marked(file: AuditedFile, rules: Ruleset) -> MarkedSheet:
    tally = file.inquiries[rules].tally if rules in file.inquiries else Tally(rules)
    hands = {line: hand for hand in tally.running for line in (hand.where.line, hand.record.line("scores"))}
    marks = {_cell(problem.place): Mark("unreadable") for problem in file.problems}
    slips = []
    for hand in tally.running:
        for side in range(rules.sides):
            marks |= {cell: Mark("follows", right) for cell, right in _wrong_figures(rules, hand, side)}
    for wrong, kind in tally.listed:
        if wrong.where.line in hands:
            slips.append(slip := Slip(hands[wrong.where.line], _side_of(rules, wrong), kind.clause))
            marks |= _slip_marks(rules, slip, wrong)
    try:
        rows = as_written(file.source.again()) if file.was_opened else []
    except InputError:  # which is among the problems already
        rows = []
    return MarkedSheet(
        name=file.source.name,
        rows=rows,
        marks=marks,
        slips=slips,
        unlisted=tally.counts.total() - len(slips),
        results=[*game_results(tally.running)] if len(tally.running) == tally.hands else [],
        house_rules=tally.house_rules,
        problems=file.problems,
        unread=file.source.unread,
        remarks=sorted({*tally.asides, *(wrong.remark for wrong, _ in tally.listed if wrong.remark)}),
        has_scores=any(hand.record.scores or hand.record.points for hand in tally.running),
    )


def _cell(place: Place) -> Cell:
    return place.line, place.column


def _side_of(rules: Ruleset, wrong: Wrong) -> int | None:
    fact = wrong.violation.fact
    return rules.side_of(fact.seat) if isinstance(fact, BidChoice) else getattr(fact, "side", wrong.side)


def _wrong_figures(rules: Ruleset, hand: Scored, side: int) -> Iterator[tuple[Cell, str]]:
    """Yield each of a side's cells whose figure is not the right one, with that one."""
    record, style = hand.record, hand.where.style
    points = hand.sides[side].points if hand.sides else None
    for field, written, right in (
        ("points", record.points, points),
        ("scores", record.scores, hand.totals[side]),
    ):
        if written and right is not None and written[side] not in (None, right):
            yield _cell(record.cells[field, side]), style.written(right)
    count, bags, limit = record.bags and record.bags[side], hand.bags[side], rules["bags.limit"]
    if limit and isinstance(count, int) and bags is not None and count % limit != bags:
        yield _cell(record.cells["bags", side]), str(bags)


def _slip_marks(rules: Ruleset, slip: Slip, wrong: Wrong) -> dict[Cell, Mark]:
    hand, side, area = slip.hand, slip.side, clauses()[slip.clause].area
    if side is not None and area != "bidding" and (figures := dict(_wrong_figures(rules, hand, side))):
        return {cell: Mark("slip", right) for cell, right in figures.items()}
    field = {"bidding": "bids", "play": "tricks"}.get(
        area, "hand" if isinstance(wrong.violation.fact, Ended) else "scores"
    )
    places = [
        place
        for (kind, owner), place in hand.record.cells.items()
        if kind == field and side in (None, rules.side_of(owner))
    ]
    return {_cell(place): Mark("slip") for place in places or [Place("", hand.where.line, 1)]}
