"""From what the engine did in a case to how its test ends."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn

import pytest

from spades_conformance.common.exits import Exit
from spades_conformance.common.printable import printable
from spades_conformance.findings.report import Report, settings_of
from spades_conformance.gates.known_failures import Entry, KnownFailures, accounting_for
from spades_conformance.gates.required import narrowed, shortfalls, with_requirements
from spades_conformance.generate.suite import applies, scenario_jobs
from spades_conformance.pytest.shared_engine import SharedEngine, plain_failures
from spades_conformance.reports.text import render
from spades_conformance.runner.case_result import CaseResult
from spades_conformance.runner.on_reference import impossible_position, mistake_in
from spades_conformance.scenarios.story import Case
from spades_ref import InputError, Ruleset
from spades_ref.rulesets.clauses import clauses_in_force

_WRONG = ("failed", "broke")


@dataclass
class Judge:
    shared: SharedEngine
    known: KnownFailures | None
    required: tuple[str, ...]

    # Whether each case met so far could be run, by whether it is shipped and its id.
    _has_run: dict[tuple[bool, str], bool] = field(default_factory=dict)

    def whole_check(self) -> None:
        """Fail unless `spadespec check` would exit 0."""
        with plain_failures():
            report = with_requirements(self._gated_report(), self.required)
        if report.exit_code != Exit.OK:
            _fail(render([report]))

    def require_some_run(self, cases: Iterable[Case]) -> None:
        """Fail if none of the cases can be run."""
        if not any(map(self._can_run, cases)):
            _fail("Nothing could be checked: the engine can run none of the selected cases.")

    def require_coverage(self, cases: Sequence[Case]) -> None:
        """Fail as `--require` would, were the clauses of these shipped cases given to `--only`."""
        rules = self.shared.rules
        cases, in_force = [case for case in cases if applies(case, rules)], clauses_in_force(rules)
        selected = [each for each in in_force if any(each in case.clauses for case in cases)]
        required = narrowed(self.required, selected)
        statuses: dict[str, str] = dict.fromkeys(selected, "unchecked")
        for case in cases:
            if not shortfalls(required, statuses):
                return
            if any(statuses.get(clause) == "unchecked" for clause in case.clauses):
                self._can_run(case)
                statuses |= dict.fromkeys(self.shared.decided().intersection(selected), "passed")
        if shortfalls(required, statuses):  # the sweeps may show what these cases did not
            unshown = tuple(clause for clause in selected if statuses[clause] == "unchecked")
            with plain_failures():
                report = self.shared.check(unshown)
            statuses |= {clause: report.clauses.get(clause, "unchecked") for clause in unshown}
            if gates := shortfalls(required, statuses):
                reasons = [f"{each}: {why}" for each, why in report.unchecked.items() if each in unshown]
                _fail("\n".join([*gates, *reasons]))

    def _can_run(self, case: Case) -> bool:
        """Return whether the engine can run the case, which another worker may have been given."""
        if (case.shipped, case.id) not in self._has_run:
            self._results(case)
        return self._has_run[case.shipped, case.id]

    def _results(self, case: Case) -> list[CaseResult]:
        """Run a user's case, or a shipped one from every seat."""
        home = case.home if case.home and not case.shipped else self.shared.rules
        with plain_failures(), self.shared.session(home) as session:
            results = [*map(session.run, scenario_jobs(session.scope, [case]) if case.shipped else [case])]
        self._has_run[case.shipped, case.id] = any(result.status in ("passed", *_WRONG) for result in results)
        return results

    def shipped(self, case: Case) -> None:
        """Run a shipped case from every seat, and end the test as it went."""
        results = self._results(case)
        entries = [entry for entry in self._entries(()) if entry.fingerprint]
        listed = [entry for entry in entries if any(each.split("/")[0] == case.id for each in entry.cases)]
        if wrong := [result for result in results if result.status in _WRONG]:
            self._expect_if_known(wrong, self.shared.rules)
            # An entry is made from a sample of cases, so a whole check decides the rest.
            kin = self.known.entries_under(self.shared.rules.name) if self.known else ()
            if _explains(listed, wrong) or (_explains(kin, wrong) and self._check_is_green()):
                pytest.xfail(_known(listed or kin, wrong))
            _fail(f"{case.place}: {_account(wrong[0])}")
        if not any(result.status == "passed" for result in results):
            if not results:
                pytest.skip("the case is about a rule or a player that this engine is not held to")
            elsewhere = "the case cannot be set up under these rules: " * bool(results[0].unstageable)
            pytest.skip(printable(elsewhere + results[0].reason))
        # In a whole check, a case can also fail by what an earlier one left behind.
        if listed and not self._check_is_green():
            self._now_passes(case.id, listed[0])

    def story_so_far(self, case: Case, paths: Sequence[Path]) -> str:
        """Run a team's own case. Returns why it could not be run, if it could not."""
        if problem := impossible_position(case):
            raise InputError(problem)
        for settled in (False, True):  # settling is slow, and literals that hold need none
            with self.shared.session(case.home or self.shared.rules, settled) as session:
                result = session.run(case)
            if result.status == "passed" or not session.asked.open:
                break
        self._has_run[False, case.id] = result.status in ("passed", *_WRONG)
        if result.status in _WRONG:
            if result.status == "failed" and (mistake := mistake_in(case, session.rules_for(case))):
                _fail(str(mistake))
            self._expect_if_known([result], session.rules_for(case))
            listed = [entry for entry in self._entries(paths) if entry.fingerprint and case.id in entry.cases]
            if _explains(listed, [result]):
                pytest.xfail(_known(listed, [result]))
            _fail(f"{case.place._replace(line=case.story[-1].line)}: {_account(result)}")
        return "" if result.status == "passed" else result.reason

    def shown_after(self, case: Case) -> dict[str, Any]:
        """Return what the engine shows at a case's last Then step."""
        if problem := impossible_position(case):
            raise InputError(problem)
        with self.shared.session(case.home or self.shared.rules, settled=False) as session:
            result = session.run(case)
        if result.last_step is None:
            _fail(f"{case.place}: the scenario so far cannot be run: {result.reason}")
        return dict(result.last_step.shown)

    def _expect_if_known(self, wrong: Sequence[CaseResult], rules: Ruleset) -> None:
        entries = self.known.entries_under(self.shared.rules.name) if self.known else ()
        if known := accounting_for(entries, [each for result in wrong for each in result.violations], rules):
            pytest.xfail(f"a known failure of {known[0].clause}")

    def story_told(self, case_id: str, not_run: str, paths: Sequence[Path]) -> None:
        if not_run and self.required:
            _fail(f"Required, but not run: {not_run}.")
        if not_run:
            pytest.skip(printable(not_run))
        for entry in self._entries(paths) if paths else ():
            if case_id in entry.cases:
                self._now_passes(case_id, entry)

    def _entries(self, features: Sequence[Path]) -> Sequence[Entry]:
        if self.known is None:
            return ()
        rules, paths = self.shared.rules, list(map(str, features))
        conditions = Report(
            {},
            rules.name,
            {},
            [],
            settings=settings_of(rules),
            features=paths,
            strict=self.shared.config.strict,
        )
        run = self.known.run_for(conditions)
        return run.entries if run else ()

    def _gated_report(self) -> Report:
        report = self.shared.check()
        return self.known.applied_to(report) if self.known else report

    def _check_is_green(self) -> bool:
        with plain_failures():
            return self._gated_report().exit_code == Exit.OK

    def _now_passes(self, case_id: str, entry: Entry) -> NoReturn:
        place = f"{self.known.path if self.known else ''}:{entry.line}"
        _fail(f"{place}: {case_id} is listed as a known failure, and now passes. Use --write-known-failures.")


def _explains(entries: Sequence[Entry], results: Sequence[CaseResult]) -> bool:
    """Whether all that went wrong bears on the entries' clauses. Anything may be left over from before."""
    listed = {entry.clause for entry in entries}
    return "fresh-start" in listed or all(
        not listed.isdisjoint(violation.judgment.involved)
        for result in results
        for violation in result.violations
    )


def _known(entries: Sequence[Entry], results: Sequence[CaseResult]) -> str:
    suspects = results[0].violations[0].judgment.involved
    return (
        f"a known failure of {next((each for each in entries if each.clause in suspects), entries[0]).clause}"
    )


def _account(result: CaseResult) -> str:
    return f"{result.reason}\nClauses involved: {', '.join(result.violations[0].judgment.involved)}"


def _fail(message: str) -> NoReturn:
    pytest.fail(printable(message, keep_lines=True), pytrace=False)
