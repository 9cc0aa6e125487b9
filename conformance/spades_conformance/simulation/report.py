"""What a simulation shows, as a table."""

import shutil
from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from spades_conformance.common.printable import printable
from spades_conformance.simulation.estimates import Estimate, Sample
from spades_conformance.simulation.games import MOST_DEALS
from spades_ref import Ruleset


class Measure(NamedTuple):
    label: str
    what: str
    per: str
    percent: bool = False
    always: bool = True  # else it is shown only where it happened


MEASURES = (
    Measure("Hands a game", "hands", "games"),
    Measure("Contracts set, %", "sets", "contracts", percent=True),
    Measure("Nils a hand", "nils", "hands"),
    Measure("Nils made, %", "nils_made", "nils", percent=True),
    Measure("Bag penalties a game", "bag_penalties", "games"),
    Measure("Deals thrown in, %", "thrown_in", "deals", percent=True, always=False),
    Measure(f"Games cut off at {MOST_DEALS} deals, %", "unfinished", "games", percent=True, always=False),
)


def report(sample: Sample, rulesets: Sequence[Ruleset], names: Sequence[str]) -> str:
    columns = [(name, {which: 1}) for which, name in enumerate(names)]
    notes = [f"{sample.games:,} games a ruleset between computer players, with 95% confidence intervals."]
    if len(names) == 2:
        columns.append(("difference", {0: 1, 1: -1}))
        notes.append("* marks a difference whose interval leaves out 0.")
    if any(rules["end.minutes"] for rules in rulesets):
        notes.append("The clock is ignored: time is never called.")
    if any(rules.offences for rules in rulesets):
        notes.append("Penalties are ignored: the computer players commit no offences.")
    headings = [Column(Text(printable(name, 60)), justify="right", overflow="fold") for name, _ in columns]
    table = Table(Column(overflow="fold"), *headings, box=None, pad_edge=False)
    for measure in MEASURES:
        if measure.always or any(sample.sums[which, measure.what] for which in range(len(names))):
            cells = [
                _cell(sample.ratio(measure.what, measure.per, signs), measure.percent, len(signs) > 1)
                for _, signs in columns
            ]
            table.add_row(measure.label, *cells)
    console = Console(width=shutil.get_terminal_size((100, 24)).columns, color_system=None)
    with console.capture() as captured:
        console.print(table, "", *notes, sep="\n")
    return "\n".join(line.rstrip() for line in captured.get().splitlines())


def _cell(estimate: Estimate | None, percent: bool, is_difference: bool) -> str:
    if estimate is None:
        return "-"
    scale, places = (100, 1) if percent else (1, 2)
    value, margin = estimate.value * scale, estimate.margin * scale
    if not is_difference:
        return f"{value:.{places}f} ± {margin:.{places}f}"
    return f"{'* ' * (abs(value) > margin)}{value:+z.{places}f} ± {margin:.{places}f}"
