"""What every format says about a report, so that they all say the same."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import get_args

from spades_conformance.common.exits import Exit
from spades_conformance.common.words import assignments, counted, parted
from spades_conformance.findings.report import Finding, Report, ScenarioResult
from spades_conformance.referee.stop import CaseStatus
from spades_ref import shipped_rulesets
from spades_ref.ruleset_files.writing import ruleset_yaml

_OF_THE_TABLE = ("partners", "deck", "top-trumps", "deal")  # if these differ, nearly every case does
_MANY_FINDINGS = 8
_SCENARIO_OUTCOMES = {
    "unsupported": "not run",
    "blocked": "not run",
    "known": "known failure",
    "broke": "failed",
}


def engine_name(report: Report) -> str:
    return f"{report.engine.get('name', '')} {report.engine.get('version', '')}".strip() or "The engine"


def rules_name(report: Report) -> str:
    return report.ruleset + (f" with {', '.join(assignments(report.settings))}" if report.settings else "")


def title(report: Report) -> str:
    return f"{engine_name(report)} against {rules_name(report)}" if report.ruleset else "No check was made"


def sections(report: Report) -> dict[str, list[Finding]]:
    """The findings under their headings: faults, house rules, then those that are let through."""
    new = [finding for finding in report.findings if not finding.known]
    groups = {
        "Faults": [finding for finding in new if not finding.house_rule],
        "House rules": [finding for finding in new if finding.house_rule],
        "Known failures": [finding for finding in report.findings if finding.known],
    }
    return {heading: findings for heading, findings in groups.items() if findings}


def weight(finding: Finding) -> str:
    """The clause's standing, and how many cases show the finding."""
    parts = (finding.standing, counted(len(finding.cases), "case") if finding.cases else "")
    return "; ".join(filter(None, (*parts, "the engine broke" * finding.broke)))


def accepting_yaml(report: Report) -> str:
    """A ruleset file that takes in the house rules; for a user's own ruleset, the lines to add to it."""
    _, extends, options = ruleset_yaml("house", report.ruleset, report.settings | report.house_rules).split(
        "\n", 2
    )
    return f"{extends}\n{options}" if report.ruleset in shipped_rulesets() else options


def why_unchecked(report: Report, clause: str) -> str:
    return report.unchecked.get(clause) or "no case decided it"


def unchecked_by_reason(report: Report) -> dict[str, list[str]]:
    unchecked = [clause for clause, status in report.clauses.items() if status == "unchecked"]
    return by_reason({clause: why_unchecked(report, clause) for clause in unchecked})


def by_reason(reasons: Mapping[str, str]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for name, reason in reasons.items():
        groups.setdefault(reason, []).append(name)
    return groups


def coverage(report: Report) -> str:
    """How many clauses the verdict covers. No format gives a ruling without it."""
    statuses = Counter(report.clauses.values())
    passed, failed, unchecked = statuses["passed"], statuses["failed"], statuses["unchecked"]
    if passed == len(report.clauses) > 1:
        return f"All {passed} clauses passed."
    return (
        f"Of {counted(len(report.clauses), 'clause')}, {passed} passed, {failed} failed "
        f"and {unchecked} {'was' if unchecked == 1 else 'were'} not checked."
    )


def ruling(report: Report) -> str:
    """Return the verdict in a sentence or two, which say that the run passed only if its exit code does."""
    kinds = {
        heading: counted(len(found), heading.lower()[:-1]) for heading, found in sections(report).items()
    }
    start = "Interrupted. " * report.interrupted
    missed = " What was asked for could not be checked." * report.misses_its_aim
    if any(not finding.known for finding in report.findings):
        return f"{start}Differs from {report.ruleset}: {', '.join(kinds.values())}.{missed}"
    if report.gates:
        return f"{start}Fails, though no new fault was found in the engine. The reason is marked ✗."
    if kinds and report.exit_code == Exit.OK:
        return f"Passes: nothing differs from {report.ruleset} but {kinds['Known failures']}."
    if kinds:
        return f"{start}There is no verdict beyond {kinds['Known failures']}.{missed}"
    if report.verdict == "unchecked":
        return "Interrupted, so there is no verdict." if report.interrupted else "Nothing could be checked."
    whole = report.complete and not report.partial and not report.features and not report.not_run
    whose = " No engine was named, so this is spadespec's own reference." if report.is_default_engine else ""
    return f"Conforms to {report.ruleset}{'' if whole else ' as far as it was checked'}.{whose}"


def effort(report: Report) -> str:
    """How many cases ended each way, and what narrowed or widened the run."""
    counts = [f"{report.cases[each]:,} {each}" for each in get_args(CaseStatus) if report.cases.get(each)]
    sentences = [f"Cases: {', '.join(counts)}."] if counts else []
    if report.only:
        sentences.append(f"Only {', '.join(report.only)}.")
    if report.tags:
        sentences.append(f"Only scenarios with {report.tags}.")
    if report.shard[1] > 1:
        sentences.append(f"Shard {report.shard[0]} of {report.shard[1]}.")
    if report.thorough and not report.partial and not report.features:
        missed = report.cases.get("unsupported", 0) + report.cases.get("blocked", 0)
        sentences.append(
            f"--thorough could not run {counted(missed, 'case')}."
            if missed
            else "--thorough covered every case of its sweeps."
        )
    return " ".join(sentences)


def clause_outcomes(report: Report) -> dict[str, str]:
    """Each clause's status, with "house rule" or "known" for a failure that is nothing worse."""
    outcomes: dict[str, str] = dict(report.clauses)
    for finding in sorted(report.findings, key=lambda found: (not found.known, not found.house_rule)):
        outcomes[finding.clause] = (
            "known" if finding.known else "house rule" if finding.house_rule else "failed"
        )
    return outcomes


def much_differs(report: Report) -> str:
    """Return the advice to start with `detect` if the engine seems to play another game, or nothing."""
    new = [finding for finding in report.findings if not finding.known and finding.rerun]
    # A wrong order of the cards fails most cases too, but most clauses can be shown around it.
    is_little_kept = all(
        counts.get("passed", 0) * 2 < sum(counts.values())
        for counts in (report.cases, Counter(report.clauses.values()))
    )
    is_elsewhere = is_little_kept and any(each.clause in _OF_THE_TABLE for each in new)
    has_own_rules = len(new) >= _MANY_FINDINGS and any(each.house_rule for each in new)
    if report.features or not (is_elsewhere or has_own_rules):
        return ""
    return (
        f"Much differs from {report.ruleset}, so this engine may play another kind of Spades. "
        "Run `spadespec detect` on it to find which, and check it against the ruleset that detect writes."
    )


def working(outcome: str) -> list[tuple[str, str]]:
    """Return the sum behind an expected score, as each figure with what it is for; or nothing."""
    start, *lines = re.split(r" (?=[-+]\d+ )", parted(outcome)[1])
    if not re.fullmatch(r"-?\d+", start):
        return []
    parts = (line.partition(" ") for line in lines)
    return [(start, "before the hand"), *((figure, label.removeprefix("for ")) for figure, _, label in parts)]


def scenario_outcome(scenario: ScenarioResult) -> str:
    return _SCENARIO_OUTCOMES.get(scenario.status, scenario.status)
