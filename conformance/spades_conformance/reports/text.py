"""The report as a terminal shows it."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import click

from spades_conformance.common.exits import Exit
from spades_conformance.common.printable import printable
from spades_conformance.common.words import assignments, counted, parted, set_flags
from spades_conformance.findings.report import NOT_ASKED_FOR, Finding, Report
from spades_conformance.reports import phrases

WIDTH = 100
_NARROWEST = 40
_MAX_STEPS = 10
_MAX_TEXT = 2000
_MAX_VALUE = 32  # a longer one is prose, and is not set in a column
_LABEL = "    {:<10}"
_NOT_A_STEP = re.compile(r"\s*($|@|Feature:|Scenario:)")
_LOOKS = {"Faults": ("✗", "red"), "House rules": ("≠", "yellow"), "Known failures": ("·", "cyan")}


def render(reports: Sequence[Report], width: int = WIDTH, *, colour: bool = False) -> str:
    page = _Page(max(width, _NARROWEST), colour)
    return "\n\n\n".join("\n\n".join(map("\n".join, page.blocks(report))) for report in reports) + "\n"


def render_finding(finding: Finding) -> str:
    """One finding, plain, for a test's failure message."""
    return "\n".join(_Page(WIDTH, colour=False).finding(finding, *_LOOKS["Faults"], most_steps=None))


@dataclass(frozen=True)
class _Page:
    width: int
    colour: bool

    def blocks(self, report: Report) -> Iterator[list[str]]:
        yield self.heading(phrases.title(report))
        if advice := phrases.much_differs(report):
            yield self.wrap(advice)
        for heading, findings in phrases.sections(report).items():
            if findings[0].known:
                yield self.heading(heading) + [line for found in findings for line in self.known(found)]
                continue
            first, *others = (list(self.finding(found, *_LOOKS[heading])) for found in findings)
            yield self.heading(heading) + first
            yield from others
            if findings[0].house_rule:
                yield list(self.accepting(report))
        if report.chosen:
            choices = ", ".join(assignments(report.chosen))
            yield self.heading("Permitted choices on open points") + self.wrap(choices, "    ")
        if report.scenarios:
            yield [*self.heading("Scenarios"), *self.scenarios(report)]
        else:
            yield from self.reasons("Not checked", phrases.unchecked_by_reason(report))
        yield list(self.closing(report))

    def finding(
        self, finding: Finding, mark: str, hue: str, most_steps: int | None = _MAX_STEPS
    ) -> Iterator[str]:
        name, weight = f"{mark} {printable(finding.clause)}", f"({printable(phrases.weight(finding))})"
        lines = self.wrap(finding.text, f"{name}  ", "    ")
        gap = self.width - len(lines[-1]) - len(weight)
        if gap >= 2:
            lines[-1] += " " * gap + self.paint(weight, dim=True)
        else:
            lines.append(" " * max(self.width - len(weight), 0) + self.paint(weight, dim=True))
        yield self.paint(name, hue, bold=True) + lines[0][len(name) :]
        yield from lines[1:]
        for sentence in filter(None, (finding.condition, finding.situation)):
            yield from self.wrap(sentence, "    ")
        yield from self.outcomes(finding)
        if finding.house_rule:
            yield from self.verbatim("fits", [set_flags(finding.house_rule)])
        if finding.place:
            yield from self.verbatim("at", [finding.place])
        steps = [line.strip() for line in finding.scenario.split("\n") if not _NOT_A_STEP.match(line)]
        if most_steps and len(steps) > most_steps:
            whole = "--save DIR writes" if finding.rerun else "--format json gives"
            left_out = f"… {len(steps) - most_steps + 1} more steps; {whole} the whole scenario"
            steps = [*steps[:2], left_out, *steps[3 - most_steps :]]
        yield from self.verbatim("scenario", steps)
        if finding.rerun:
            yield from self.verbatim("rerun", [finding.rerun])

    def outcomes(self, finding: Finding) -> Iterator[str]:
        rows = {"expected": parted(finding.expected), "got": parted(finding.got)}
        rows |= {"right": (finding.nearest, "")} if finding.nearest else {}
        column = max((len(value) for value, _ in rows.values() if len(value) <= _MAX_VALUE), default=0)
        for label, (value, explanation) in rows.items():
            start = _LABEL.format(label)
            if sums := phrases.working(finding.expected) if label == "expected" else []:
                widest, under = max(len(figure) for figure, _ in sums), " " * (len(start) + 2)
                lines = self.wrap(value, start)
                lines += [
                    line for figure, why in sums for line in self.wrap(why, f"{under}{figure:>{widest}}  ")
                ]
            elif len(value) <= _MAX_VALUE and len(start) + column < self.width // 2 and explanation:
                lines = self.wrap(explanation, f"{start}{printable(value):<{column}}    ")
            else:
                lines = self.wrap(value, start)
                lines += self.wrap(explanation, " " * len(start)) if explanation else []
            yield self.paint(start, dim=True) + lines[0][len(start) :]
            yield from lines[1:]

    def scenarios(self, report: Report) -> Iterator[str]:
        outcomes = [*map(phrases.scenario_outcome, report.scenarios)]
        for each, outcome in zip(report.scenarios, outcomes):
            start = f"    {outcome:<{max(map(len, outcomes))}}  "
            yield from self.wrap(f"{each.file}:{each.line}  {each.name}", start)
            if outcome in ("not run", "failed"):
                yield from (self.paint(line, dim=True) for line in self.wrap(each.reason, " " * len(start)))

    def known(self, finding: Finding) -> list[str]:
        return self.wrap(finding.summary, f"· {printable(finding.clause)}  ", "    ")

    def accepting(self, report: Report) -> Iterator[str]:
        yield from self.wrap("If these house rules are meant, accept them with")
        yield f"    {printable(set_flags(report.house_rules))}"
        lines = phrases.accepting_yaml(report).splitlines()
        is_whole = lines[0].startswith("extends")
        yield from self.wrap(
            "or in a ruleset file, given to --ruleset:" if is_whole else "or in your ruleset file:"
        )
        yield from (f"    {printable(line)}" for line in lines)

    def reasons(self, heading: str, groups: dict[str, list[str]]) -> Iterator[list[str]]:
        lines = []
        for reason, names in groups.items():
            is_the_rest = reason == NOT_ASKED_FOR
            lines += self.wrap(counted(len(names), "clause") if is_the_rest else ", ".join(names), "    ")
            lines += [self.paint(line, dim=True) for line in self.wrap(reason, "        ")]
        if lines:
            yield self.heading(heading) + lines

    def closing(self, report: Report) -> Iterator[str]:
        for note in report.notes:
            yield from self.wrap(note, "Note: ")
        if effort := phrases.effort(report):
            yield from (self.paint(line, dim=True) for line in self.wrap(effort))
        hue = {Exit.OK: "green", Exit.FINDINGS: "red"}.get(report.exit_code, "yellow")
        verdict = f"{phrases.ruling(report)}\n{phrases.coverage(report)}"
        yield from (self.paint(line, hue, bold=True) for line in self.wrap(verdict))
        for gate in report.gates:
            yield from (self.paint(line, "red") for line in self.wrap(gate, "✗ "))

    def heading(self, text: str) -> list[str]:
        return [self.paint(line, bold=True) for line in self.wrap(text)]

    def verbatim(self, label: str, lines: list[str]) -> Iterator[str]:
        """Lines that people copy, so they are never wrapped."""
        for number, line in enumerate(lines):
            yield self.paint(_LABEL.format("" if number else label), dim=True) + printable(line)

    def wrap(self, text: str, start: str = "", indent: str | None = None) -> list[str]:
        indent = " " * len(start) if indent is None else indent
        wrapper = textwrap.TextWrapper(
            self.width, start, indent, break_long_words=False, break_on_hyphens=False
        )
        lines = []
        for paragraph in printable(text, _MAX_TEXT, keep_lines=True).split("\n"):
            lines += wrapper.wrap(paragraph)
            wrapper.initial_indent = indent if lines else start
        return lines or [start.rstrip()]

    def paint(self, text: str, hue: str | None = None, **style: bool) -> str:
        return click.style(text, hue, **style) if self.colour else text
