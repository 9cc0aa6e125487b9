"""The right running score of a score sheet, with each line explained."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from spades_conformance.audit.notes import Scored, side_title
from spades_conformance.common.printable import printable
from spades_ref import Ruleset
from spades_ref.records.model import SheetStyle

RunningScore = dict[str, Any]  # one hand's, as the report's JSON has it
_UNDER = " " * 8


def running_score(rules: Ruleset, file: str, hands: Sequence[Scored]) -> Iterator[RunningScore]:
    for where, scored, totals, bags, remark, *_ in hands:
        sides = [
            {
                "side": rules.side_name(side),
                "name": side_title(rules, where.style, side),
                "points": scored[side].points if scored else None,
                "total": totals[side],
                "bags": bags[side] if rules["bags.limit"] else None,
                "lines": [
                    {"clause": line.clause, "points": line.points, "label": line.label}
                    for line in scored[side].lines
                ]
                if scored
                else [],
            }
            for side in range(rules.sides)
        ]
        yield {
            "file": file,
            "line": where.line,
            "game": where.game,
            "hand": where.hand,
            "sides": sides,
            "remark": remark,
            "notation": where.style.notation,
        }


def as_text(hands: Sequence[RunningScore], columns: int | None = None) -> str:
    """Return a table for each game, or nothing.

    An explanation that does not fit `columns` goes under its row.
    """
    games: list[list[RunningScore]] = []
    for hand in hands:
        if hand["hand"] == 1 or not games:
            games.append([])
        games[-1].append(hand)
    return "".join("\n".join(_table(game, columns)) + "\n\n" for game in games)


def _signed(style: SheetStyle, points: int) -> str:
    return "+" * (points >= 0) + style.written(points)


def _explained(style: SheetStyle, line: dict[str, Any]) -> str:
    """Return a line's label and points. A penalty in tricks has its points in the contract's line."""
    has_points = line["points"] or line["clause"] != "penalty"
    return f"{line['label']} {_signed(style, line['points'])}" if has_points else str(line["label"])


def _table(hands: list[RunningScore], columns: int | None) -> Iterator[str]:
    first = hands[0]
    width = max(len("side"), *(len(printable(side["name"])) for side in first["sides"]))
    # Totals that keep their bags in the last digit cannot be added up, so those are shown as plain points.
    style = SheetStyle(notation="tenths" if first["notation"] == "tenths" else "points")
    yield printable(", ".join(filter(None, [f"Running score of {first['file']}", first["game"]])))
    yield f"hand  {'side':<{width}}  score  total  bags"
    for hand in hands:
        for place, side in enumerate(hand["sides"]):
            points = "" if side["points"] is None else _signed(style, side["points"])
            total = "" if side["total"] is None else style.written(side["total"])
            bags = "" if side["bags"] is None else side["bags"]
            lines = ", ".join(_explained(style, line) for line in side["lines"])
            figures = f"{points:>5}  {total:>5}  {bags:>4}"
            number = "" if place else hand["hand"]
            row = f"{number:>4}  {printable(side['name']):<{width}}  {figures}"
            if columns is None or len(f"{row}  {lines}") <= columns:
                yield f"{row}  {lines}".rstrip()
            else:
                yield row.rstrip()
                yield from textwrap.wrap(lines, columns, initial_indent=_UNDER, subsequent_indent=_UNDER)
        if hand["remark"]:
            yield f"      ({printable(hand['remark'])})"
