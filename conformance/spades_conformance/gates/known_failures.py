"""Known failures: findings that a team has accepted, which a run lets through.

An entry says what its fault is: a house rule, or the ways in which it goes wrong. A finding is let through
if the entries account for its wrong answers, however the run came by those.
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from spades_conformance.common.words import assignments
from spades_conformance.findings.report import Finding, Report, are_rival_scores
from spades_conformance.gates import format_1
from spades_conformance.gates.ways import Way, symptoms_of, ways_of
from spades_conformance.referee.history import Violation
from spades_conformance.version import VERSION
from spades_ref import Ruleset

DEFAULT_FILE = Path("known-failures.yaml")
_REWRITE = "--write-known-failures"
_STRAYS = 10  # a condition is learnt from a sample, so one wrong answer in this many may fall outside it
_SURE_TO_SHOW = 5  # a fault that this many cases showed will show under any seed
_EFFORT = re.compile(r"--(seed|games) \d+|--thorough")


@dataclass(frozen=True)
class Entry:
    clause: str
    summary: str = ""
    note: str = ""  # the team's own, kept when the file is written again
    house_rule: Mapping[str, Any] = field(default_factory=dict)
    ways: tuple[Way, ...] = ()
    seen: int = 0  # in how many cases
    cases: frozenset[str] = frozenset()  # the team's own scenarios; or, with a fingerprint, every case
    fingerprint: str = ""  # in place of the house rule and the ways, in an entry of format 1
    line: int = 0

    def is_contradicted_by(self, finding: Finding) -> bool:
        """Return whether the finding gives another wrong answer in the entry's own example."""
        return self.clause == finding.clause and are_rival_scores(self.summary, finding.summary)

    def has_fingerprint_of(self, finding: Finding, is_comparable: bool) -> bool:
        """Return whether an entry of format 1 is this finding. It holds only for the cases that it lists."""
        if not self.fingerprint or self.clause != finding.clause or self.is_contradicted_by(finding):
            return False
        if not is_comparable:
            return not self.cases.isdisjoint(finding.cases)
        # A case that is now staged otherwise has other answers, though the fault is the same.
        prints = format_1.fingerprints(finding, self.cases)
        return self.fingerprint in prints or format_1.is_told_by(finding, self.summary)


@dataclass(frozen=True)
class KnownRun:
    ruleset: str
    features: tuple[str, ...] = ()  # relative to the file; none for the shipped suite
    suite: str = VERSION
    flags: str = "--seed 0"
    entries: tuple[Entry, ...] = ()

    def is_under(self, ruleset: str) -> bool:
        return self.ruleset.casefold() == ruleset.casefold()

    @property
    def rule_flags(self) -> list[str]:
        """Return the flags that change what is right, as the seed and the effort do not."""
        return _EFFORT.sub("", self.flags).split()

    @property
    def earlier_cases(self) -> frozenset[str]:
        """Return the cases that its entries of format 1 list, without which they match nothing."""
        return frozenset(case for each in self.entries if each.fingerprint for case in each.cases)

    def is_outgrown_by(self, finding: Finding) -> bool:
        """Return whether the finding shows in cases that passed when entries of format 1 were written."""
        unlisted = {*finding.cases} - self.earlier_cases
        if self.features:
            return bool(unlisted)
        return sum(map(format_1.was_released, unlisted)) * _STRAYS > len(finding.cases)


def accounting_for(entries: Sequence[Entry], violations: Sequence[Violation], rules: Ruleset) -> list[Entry]:
    """Return the entries that account for these wrong answers between them, or none if they do not."""
    house = [
        entry
        for entry in entries
        if entry.house_rule
        and any(_is_eased(each, rules, rules.varied(entry.house_rule)) for each in violations)
    ]
    fitted = rules.varied({name: value for entry in house for name, value in entry.house_rule.items()})
    used, strays = [*house], 0
    for violation in violations:
        for symptom in symptoms_of(violation, fitted):
            meeting = [entry for entry in entries if any(map(symptom.meets, entry.ways))]
            going = [entry for entry in meeting if any(map(symptom.goes, entry.ways))]
            # Where two faults meet, their errors add up to one that neither lists.
            if not going and len(meeting) < 2:
                strays += 1
                break
            used += [entry for entry in going if entry not in used]
    return used if strays * _STRAYS <= len(violations) else []


def _is_eased(violation: Violation, rules: Ruleset, other: Ruleset) -> bool:
    fact = violation.fact
    return fact.distance(other) < fact.distance(rules) or fact.could_arise(other) < fact.could_arise(rules)


@dataclass
class KnownFailures:
    path: Path
    runs: list[KnownRun] = field(default_factory=list)

    def earlier_cases(self) -> dict[str, frozenset[str]]:
        """Return by ruleset the cases that entries of format 1 list."""
        cases: dict[str, frozenset[str]] = defaultdict(frozenset)
        for run in self.runs:
            cases[run.ruleset.casefold()] |= run.earlier_cases
        return cases

    def run_for(self, report: Report) -> KnownRun | None:
        """Return the list for this ruleset and these features, written under the likest conditions."""
        now = self._conditions(report)
        alike = [run for run in self.runs if run.is_under(now.ruleset) and run.features == now.features]
        return max(
            alike, key=lambda run: (run.rule_flags == now.rule_flags, run.flags == now.flags), default=None
        )

    def entries_under(self, ruleset: str) -> list[Entry]:
        """Return every entry for a ruleset. A fault is the same in the suite and in a team's scenarios."""
        return [entry for run in self.runs if run.is_under(ruleset) for entry in run.entries]

    def applied_to(self, report: Report) -> Report:
        """Return the report with its known findings marked, and a gate for each entry that is stale."""
        run, now = self.run_for(report), self._conditions(report)
        if (
            run is None
            and not report.features
            and not report.partial
            and any(each.entries for each in self.runs)
        ):
            gate = f"{self.path} has no list for {report.ruleset}. Add one with {_REWRITE}."
            report = replace(report, gates=[*report.gates, gate])
        run = run or now
        matches = [self._matching(run, finding, report) for finding in report.findings]
        findings = [replace(finding, known=bool(found)) for finding, found in zip(report.findings, matches)]
        stale = [
            entry
            for entry in run.entries
            if not report.partial and not any(entry in each for each in matches)
        ]
        is_same_sample = (run.suite, run.flags) == (now.suite, now.flags) or bool(report.features)
        unsure = [
            each for each in stale if not (is_same_sample or each.fingerprint or each.seen >= _SURE_TO_SHOW)
        ]
        notes = [
            f"{self._place(each)}: the rare known failure of {each.clause} did not show." for each in unsure
        ]
        if any(entry.fingerprint for entry in run.entries):
            notes.append(
                f"{self.path} is of format 1, which holds only for {run.flags}. {_REWRITE} upgrades it."
            )
        excused = {case for each in findings if each.known for case in each.cases}
        excused -= {case for each in findings if not each.known for case in each.cases}
        return replace(
            report,
            findings=findings,
            scenarios=[
                replace(each, status="known") if each.id in excused else each for each in report.scenarios
            ],
            gates=report.gates
            + [self._why_stale(entry, findings, report) for entry in stale if entry not in unsure],
            notes=report.notes + notes,
        )

    def _matching(self, run: KnownRun, finding: Finding, report: Report) -> list[Entry]:
        is_comparable = not report.partial or run.flags != self._conditions(report).flags
        old = [each for each in run.entries if each.has_fingerprint_of(finding, is_comparable)]
        if old and not run.is_outgrown_by(finding):
            return old
        if finding.evidence is None:
            return []
        cause, rules = finding.evidence
        entries = [
            each for each in self.entries_under(report.ruleset) if not each.is_contradicted_by(finding)
        ]
        if same := [each for each in entries if each.house_rule and each.house_rule == finding.house_rule]:
            return same
        # What a fault does is told apart from the house rules that this run has found.
        rules = rules if finding.house_rule else rules.varied(report.house_rules)
        return accounting_for(entries, cause.violations, rules)

    def accept(self, reports: Iterable[Report]) -> None:
        """List these reports' findings in place of what the same runs listed before."""
        for report in reports:
            now, before = self._conditions(report), self.run_for(report) or self._conditions(report)
            entries = tuple(self._entry(before, finding, report) for finding in report.findings)
            outdated = [
                run
                for run in self.runs
                if run.is_under(now.ruleset)
                and (run.features, run.rule_flags) == (now.features, now.rule_flags)
            ]
            place = self.runs.index(outdated[0]) if outdated else len(self.runs)
            self.runs = [run for run in self.runs if run not in outdated]
            self.runs.insert(place, replace(now, entries=entries))

    def _entry(self, before: KnownRun, finding: Finding, report: Report) -> Entry:
        kin = [
            each
            for each in (*self._matching(before, finding, report), *before.entries)
            if each.clause == finding.clause
        ]
        ways: tuple[Way, ...] = ()
        if finding.evidence and not finding.house_rule:
            ways = ways_of(finding.evidence[0], finding.evidence[1].varied(report.house_rules))
        return Entry(
            clause=finding.clause,
            summary=finding.summary,
            note=kin[0].note if kin else "",
            house_rule=finding.house_rule or {},
            ways=ways,
            seen=len(finding.cases),
            cases=frozenset(finding.cases if report.features else ()),
        )

    def _conditions(self, report: Report) -> KnownRun:
        flags = [f"--seed {report.seed}"]
        flags += ["--strict"] * report.strict + ["--thorough"] * report.thorough
        flags += [] if report.games is None else [f"--games {report.games}"]
        flags += [f"--set {assignment}" for assignment in sorted(assignments(report.settings))]
        features = sorted({self._relative(Path(path)) for path in report.features})
        return KnownRun(report.ruleset, tuple(features), VERSION, " ".join(flags))

    def _relative(self, path: Path) -> str:
        try:
            return Path(os.path.relpath(path.resolve(), self.path.resolve().parent)).as_posix()
        except ValueError:  # on another drive
            return path.resolve().as_posix()

    def _place(self, entry: Entry) -> str:
        return f"{self.path}:{entry.line}" if entry.line else str(self.path)

    def _why_stale(self, entry: Entry, findings: Sequence[Finding], report: Report) -> str:
        if any(each.clause == entry.clause and not each.known for each in findings):
            what = "no longer fails in the way that is listed. Review its findings and edit the file"
        elif report.clauses.get(entry.clause, "unchecked") == "unchecked":
            what = "matches nothing, as its clause was not checked. Remove it"
        else:
            what = "now passes. Remove it"
        return f"{self._place(entry)}: the known failure of {entry.clause} {what}, or use {_REWRITE}."
