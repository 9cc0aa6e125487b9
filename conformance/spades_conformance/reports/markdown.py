"""The report as GitHub-flavoured Markdown, for a job summary."""

import re
from collections.abc import Iterator, Sequence

from spades_conformance.common.exits import Exit
from spades_conformance.common.printable import printable
from spades_conformance.common.words import assignments, parted, set_flags
from spades_conformance.findings.report import Finding, Report
from spades_conformance.reports import phrases

_MAX_TEXT = 2000
# Marks anywhere; what starts a list or a rule; and the colon or dot that would make a bare address a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$@]|^[-+=]|^\d+[.)](?!\S)|:(?=\S)|(?i:www)\.")


def render(reports: Sequence[Report]) -> str:
    return "\n\n".join(block for report in reports for block in _blocks(report) if block) + "\n"


def escaped(text: str) -> str:
    """The text on one line, with nothing in it that Markdown would act on."""
    line = printable(" ".join(text.split()), _MAX_TEXT)
    return _MARKUP.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", line)


def table(rows: Sequence[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(map(escaped, row))} |" for row in rows)
    return "\n".join((head, "|" + "---|" * len(rows[0]), *body))


def _fenced(text: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{printable(text.rstrip(), keep_lines=True)}\n{fence}"


def _blocks(report: Report) -> Iterator[str]:
    yield f"## {'✅' if report.exit_code == Exit.OK else '❌'} {escaped(phrases.title(report))}"
    yield f"**{escaped(phrases.ruling(report))}** {phrases.coverage(report)}"
    yield escaped(phrases.much_differs(report))
    yield escaped(phrases.effort(report))
    yield from (f"❌ {escaped(gate)}" for gate in report.gates)
    yield from (f"Note: {escaped(note)}" for note in report.notes)
    for heading, findings in phrases.sections(report).items():
        yield f"### {heading}"
        if findings[0].known:
            yield "\n".join(f"- **{escaped(found.clause)}**: {escaped(found.summary)}" for found in findings)
            continue
        for finding in findings:
            yield from _finding(finding)
        if findings[0].house_rule:
            yield "If these house rules are meant, accept them with flags or in a ruleset file:"
            yield _fenced(set_flags(report.house_rules), "sh")
            yield _fenced(phrases.accepting_yaml(report), "yaml")
    if report.chosen:
        yield "### Permitted choices on open points"
        yield "\n".join(f"- {escaped(choice)}" for choice in assignments(report.chosen))
    if report.scenarios:
        results = [
            (phrases.scenario_outcome(each), f"{each.file}:{each.line}", each.name, each.reason)
            for each in report.scenarios
        ]
        yield "### Scenarios"
        yield table([("Result", "Place", "Scenario", "Why"), *results])
    elif groups := phrases.unchecked_by_reason(report):
        yield "### Not checked"
        yield table([("What", "Why"), *((", ".join(names), reason) for reason, names in groups.items())])
    rows = [
        (clause, outcome, report.texts.get(clause, ""))
        for clause, outcome in phrases.clause_outcomes(report).items()
    ]
    yield _folded("Clause by clause", table([("Clause", "Outcome", "Rule"), *rows]))


def _finding(finding: Finding) -> Iterator[str]:
    yield f"#### {escaped(finding.clause)} ({escaped(phrases.weight(finding))})"
    yield f"> {escaped(finding.text)}"
    yield escaped(finding.condition)
    yield escaped(finding.situation)
    facts = {
        "Expected": _outcome(finding.expected),
        "Got": _outcome(finding.got),
        "Right": finding.nearest,
        "At": finding.place,
    }
    facts["Fits"] = ", ".join(assignments(finding.house_rule or {}))
    yield "\n".join(f"- **{label}:** {escaped(fact)}" for label, fact in facts.items() if fact)
    rerun = _fenced(finding.rerun, "sh") if finding.rerun else ""
    yield _folded("Scenario", f"{_fenced(finding.scenario, 'gherkin')}\n\n{rerun}".rstrip())


def _outcome(text: str) -> str:
    value, explanation = parted(text)
    explanation = ", ".join(map(" ".join, phrases.working(text))) or explanation
    return f"{value} ({explanation})" if explanation else value


def _folded(summary: str, body: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>"
