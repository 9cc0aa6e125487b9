"""What a header leaves open and only the rows can settle, such as whether "Score" is a running total."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from spades_ref.errors import InputError, Problem
from spades_ref.records.sheets.grid import GridRow
from spades_ref.records.sheets.hands import read_play, result_of
from spades_ref.records.sheets.header import Header
from spades_ref.records.sheets.rows import Row, is_yes_or_no, seat_named
from spades_ref.records.words import quoted
from spades_ref.rules.scoring import score_hand
from spades_ref.rulesets.ruleset import Ruleset

_SCORES = ("figure", "points", "scores")


def settled(header: Header, sample: Sequence[GridRow], rules: Ruleset, unread: list[Problem]) -> Header:
    """Return the header as these rows bear it out. Raises InputError where they leave it in doubt."""
    for others in (_other_order, _other_notations, _other_sides):
        if rivals := [*others(header, rules)]:
            header = max([header, *rivals], key=lambda each: _votes(each, sample, rules, _SCORES)["fits"])
    header = _with_figures_settled(header, sample, rules)
    for kind, why in [*_unreadable_kinds(header, sample, rules)]:
        unread += [
            Problem(
                header.row.place_of(index), f"the column {quoted(header.row.cells[index])} is not read{why}."
            )
            for index in header.of_kind(kind)
        ]
        header = header.renamed(kind, "unread")
    return header.renamed("clock", "time")


def _other_order(header: Header, rules: Ruleset) -> Iterator[Header]:
    if header.of_kind("packed"):
        yield replace(header, tricks_first=True)


def _other_notations(header: Header, rules: Ruleset) -> Iterator[Header]:
    if any(map(header.of_kind, _SCORES)):
        yield replace(header, style=header.style._replace(notation="tenths"))
        if rules["contract.overtrick_points"] == 1:
            yield replace(header, style=header.style._replace(notation="bags_last"))


def _other_sides(header: Header, rules: Ruleset) -> Iterator[Header]:
    """Yield the header with "Us" as East-West, where some columns go by compass point and some by name."""
    if header.is_mixed and rules.sides == 2:
        columns = {
            index: column._replace(owner=column.owner ^ column.is_named)
            for index, column in header.columns.items()
        }
        yield replace(header, columns=columns, style=header.style._replace(names=header.style.names[::-1]))


def _with_figures_settled(header: Header, sample: Sequence[GridRow], rules: Ruleset) -> Header:
    """Return the header with each column such as "NS score" as either the hand's score or the total."""
    if not (loose := header.of_kind("figure")):
        return header
    place, has_points, has_totals = header.row.place_of(loose[0]), *map(header.of_kind, ("points", "scores"))
    if has_points and has_totals:
        raise InputError.at(place, "the column repeats either the hand's score or the total.")
    if has_points or has_totals:
        return header.renamed("figure", "points" if has_totals else "scores")
    votes = _votes(header, sample, rules, ["figure"])
    if votes["telling"] and max(votes["hand"], votes["running"]) <= 2 * min(votes["hand"], votes["running"]):
        raise InputError.at(
            place, 'cannot tell what the column holds. Name it like "NS total" or "NS hand score".'
        )
    return header.renamed("figure", "points" if votes["hand"] > votes["running"] else "scores")


def _unreadable_kinds(header: Header, sample: Sequence[GridRow], rules: Ruleset) -> Iterator[tuple[str, str]]:
    """Yield each kind of column whose cells hold something else than its heading suggests, and why."""
    rows = [Row(header, each) for each in sample]
    if {seat_named(row.cell("dealer"), rules) for row in rows if row.cell("dealer")} == {None}:
        yield "dealer", ": it names no dealer by seat"
    if header.of_kind("time") or not all(is_yes_or_no(row.cell("clock")) for row in rows):
        yield "clock", ""
    votes = _votes(header, sample if header.of_kind("bags") else (), rules, ["bags"])
    if votes["hand"] > max(2 * votes["running"], 1):
        yield "bags", ": it holds each hand's own bags, not those carried"


def _votes(header: Header, sample: Sequence[GridRow], rules: Ruleset, kinds: Sequence[str]) -> Counter[str]:
    """Count what "fits" the rules; and of the "telling" cells, those that fit "hand" or "running"."""
    votes: Counter[str] = Counter()
    before: dict[tuple[str, int], int | None] = {}
    columns = [key for key in header.indexes if key[0] in kinds]
    for row in (Row(header, each) for each in sample):
        figures = {key: row.figure(*key) for key in columns}
        try:
            result = result_of(read_play(row, rules))
        except InputError:
            before = figures
            continue
        votes["fits"] += sum(result.tricks) == rules.tricks
        scored = score_hand(rules, result) if result.tricks else []
        for (kind, side), figure in figures.items():
            if figure is not None and scored:
                own, last = (
                    scored[side].bags if kind == "bags" else scored[side].points,
                    before.get((kind, side)),
                )
                meaning = "hand" if figure == own else "running" if figure - (last or 0) == own else ""
                votes.update(["fits"] * bool(meaning) + ["telling", meaning] * bool(last))
        before = figures
    return votes
