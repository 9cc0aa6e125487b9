"""Known failures: findings that a team has accepted, which a run lets through.

A finding's fingerprint holds for one suite version, ruleset, seed and effort, so the file keeps a list for
each such run. Nothing is let through on a guess: under other conditions the fingerprint must still match.
"""

import os
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from spades_conformance.common.words import assignments
from spades_conformance.findings.report import Finding, Report, fingerprint
from spades_conformance.version import VERSION

DEFAULT_FILE = Path("known-failures.yaml")
_REWRITE = "--write-known-failures"


@dataclass(frozen=True)
class Entry:
    clause: str
    fingerprint: str
    cases: frozenset[str]
    summary: str = ""
    note: str = ""  # the team's own, kept when the file is written again
    line: int = 0

    def matches(self, finding: Finding, suite: str) -> bool:
        """Whether this is the finding. A later suite has more cases, so there only the listed ones count."""
        listed = (each for each in finding.seen if each[0] in self.cases)
        own = [finding.fingerprint, *[fingerprint(listed)] * (suite != VERSION)]
        return self.clause == finding.clause and self.fingerprint in own


@dataclass(frozen=True)
class KnownRun:
    ruleset: str
    features: tuple[str, ...] = ()  # relative to the file; none for the shipped suite
    suite: str = VERSION
    flags: str = "--seed 0"  # all else that fingerprints depend on
    entries: tuple[Entry, ...] = ()

    def lists(self, clause: str, cases: Collection[str]) -> bool:
        """Whether these cases are all among those listed under the clause."""
        listed = [entry.cases for entry in self.entries if entry.clause == clause]
        return bool(cases) and frozenset().union(*listed).issuperset(cases)


@dataclass
class KnownFailures:
    path: Path
    runs: list[KnownRun] = field(default_factory=list)

    def earlier_cases(self) -> dict[str, frozenset[str]]:
        """Return by ruleset the cases that earlier suites listed, without which they match nothing."""
        cases: dict[str, frozenset[str]] = {}
        for run in (run for run in self.runs if run.suite != VERSION):
            cases[run.ruleset] = cases.get(run.ruleset, frozenset()).union(
                *(each.cases for each in run.entries)
            )
        return cases

    def run_for(self, report: Report) -> KnownRun | None:
        """The list for this ruleset and these features, written under the likest conditions."""
        now = self._conditions(report)
        alike = [run for run in self.runs if (run.ruleset, run.features) == (now.ruleset, now.features)]
        return max(alike, key=lambda run: (run.flags == now.flags, run.suite == now.suite), default=None)

    def applied_to(self, report: Report) -> Report:
        """Return the report with its known findings marked, and a gate for each entry that is stale."""
        run, now = self.run_for(report), self._conditions(report)
        if run is None:
            is_missed = (
                not report.features and not report.partial and any(other.entries for other in self.runs)
            )
            gate = f"{self.path} has no list for {report.ruleset}. Add one with {_REWRITE}."
            return replace(report, gates=[*report.gates, gate]) if is_missed else report
        same = (run.suite, run.flags) == (now.suite, now.flags)

        def is_known(finding: Finding) -> bool:
            # Part of a run sees part of a finding, so its fingerprint cannot be compared.
            among = run.flags == now.flags and report.partial and run.lists(finding.clause, finding.cases)
            return among or any(entry.matches(finding, run.suite) for entry in run.entries)

        stale = [
            entry
            for entry in run.entries
            if not any(entry.matches(each, run.suite) for each in report.findings)
        ]
        note = (
            f"{self.path} was written by suite {run.suite} with {run.flags}, and this is suite "
            f"{now.suite} with {now.flags}, so a known failure may look new. "
            f"Review the findings, then use {_REWRITE}."
        )
        return replace(
            report,
            findings=[replace(finding, known=is_known(finding)) for finding in report.findings],
            gates=report.gates + [self._why_stale(entry, report) for entry in stale if not report.partial],
            notes=[*report.notes, note] if stale and not same else report.notes,
        )

    def accept(self, reports: Iterable[Report]) -> None:
        """List these reports' findings in place of what the same runs listed before."""
        for report in reports:
            before, now = self.run_for(report), self._conditions(report)
            entries = tuple(_entry(finding, before.entries if before else ()) for finding in report.findings)
            run = KnownRun(now.ruleset, now.features, now.suite, now.flags, entries)
            if before and before.flags == now.flags:
                self.runs[self.runs.index(before)] = run
            else:
                self.runs.append(run)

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

    def _why_stale(self, entry: Entry, report: Report) -> str:
        what = {
            "passed": "now passes. Remove it",
            "failed": "no longer fails in the way that is listed. Review its findings and edit the file",
        }.get(
            report.clauses.get(entry.clause, ""), "matches nothing, as its clause was not checked. Remove it"
        )
        place = f"{self.path}:{entry.line}" if entry.line else self.path
        return f"{place}: the known failure of {entry.clause} {what}, or use {_REWRITE}."


def _entry(finding: Finding, before: Sequence[Entry]) -> Entry:
    cases = frozenset(finding.cases)
    kin = [entry for entry in before if entry.clause == finding.clause]
    likest = max(
        kin, key=lambda old: (old.fingerprint == finding.fingerprint, len(old.cases & cases)), default=None
    )
    return Entry(finding.clause, finding.fingerprint, cases, finding.summary, likest.note if likest else "")
