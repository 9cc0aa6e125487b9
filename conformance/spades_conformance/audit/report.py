"""From what each file showed to the report, which is that of `check` with a finding for each wrong place."""

import hashlib
from collections import Counter
from dataclasses import dataclass, field
from itertools import islice

from spades_conformance.audit.inquiry import Inquiry
from spades_conformance.audit.notes import Wrong
from spades_conformance.audit.running_score import RunningScore, running_score
from spades_conformance.audit.tally import MAX_LISTED, Changes, Kind, Tally, clause_of
from spades_conformance.common.exits import Exit
from spades_conformance.common.words import counted, set_flags
from spades_conformance.diagnosis.blame import Cause, causes
from spades_conformance.diagnosis.shrinking import passes_on_reference, rules_steps
from spades_conformance.diagnosis.to_scenario import retellings
from spades_conformance.findings.report import Finding, Report
from spades_conformance.findings.statuses import statuses
from spades_conformance.referee.history import Violation
from spades_conformance.referee.ledger import Ledger
from spades_conformance.runner.route import CaseStatus
from spades_conformance.scenarios.story import step
from spades_conformance.scenarios.writer import feature_text
from spades_ref import Ruleset, load_ruleset, shipped_rulesets
from spades_ref.rulesets.clauses import clauses, clauses_in_force

_RETELLINGS_TRIED = 3


@dataclass
class AuditReport(Report):
    hands: int = 0
    unlisted: dict[str, int] = field(default_factory=dict)  # findings past the limit, by clause
    unreadable: int = 0  # games or files that could not be read, in the whole audit
    running_score: list[RunningScore] = field(default_factory=list)

    @property
    def complete(self) -> bool:
        return super().complete and not self.unreadable

    @property
    def exit_code(self) -> Exit:
        return Exit.BAD_INPUT if self.unreadable else super().exit_code


class Compiler:
    """Gathers the files that were held to one ruleset."""

    def __init__(self, asked: Ruleset) -> None:
        self.asked = asked
        self.report = AuditReport({"name": "", "version": ""}, asked.name, {}, [], settings=_settings(asked))
        self._files: list[str] = []
        self._ledger = Ledger()
        self._causes: list[Cause] = []
        self._left_to_caller: dict[str, str] = {}
        self._disputed: set[str] = set()
        self._cases: Counter[CaseStatus] = Counter()

    def add(self, file: str, inquiry: Inquiry, is_trace: bool) -> None:
        report, tally = self.report, inquiry.tally
        self._files.append(file)
        self._ledger.merge(tally.ledger)
        self._left_to_caller |= inquiry.unchecked
        self._cases += tally.cases
        report.hands += 0 if is_trace else tally.hands
        for name, value in inquiry.chosen.items():
            if report.chosen.setdefault(name, value) != value:
                self._disputed.add(name)
        self._add_findings(file, tally, is_trace)
        report.running_score += running_score(tally.rules, file, tally.running)
        if len(tally.running) < tally.hands and tally.running:
            report.notes.append(
                f"The running score of {file} stops after {counted(len(tally.running), 'hand')}."
            )

    def _add_findings(self, file: str, tally: Tally, is_trace: bool) -> None:
        # Other house rules may have rested on one that a later game refuted.
        house_rules = [] if tally.refuted else tally.house_rules
        faults = [wrong.violation for wrong, kind in tally.listed if kind.house_rule is None or tally.refuted]
        blamed = _blamed_together(tally, faults) if is_trace else {}
        named: dict[Kind, str] = {}
        for wrong, kind in tally.listed:
            violation = wrong.violation
            house_rule = house_rules[kind.house_rule] if house_rules and kind.house_rule is not None else None
            clause = kind.clause if house_rule else blamed.get(id(violation.fact)) or clause_of(violation)
            named[kind] = clause
            self._causes.append(Cause(clause, [violation], house_rule))
            self.report.findings.append(_finding(tally.rules, file, wrong, clause, house_rule))
        unlisted = self.report.unlisted
        for kind, count in tally.counts.items():
            if count > MAX_LISTED:
                unlisted[named[kind]] = unlisted.get(named[kind], 0) + count - MAX_LISTED

    def finish(self, unreadable: int) -> AuditReport:
        report, files = self.report, self._files
        report.engine["name"] = files[0] if len(files) == 1 else counted(len(files), "file")
        report.cases, report.unreadable = dict(self._cases), unreadable
        in_force = clauses_in_force(self.asked)
        report.clauses, reasons = statuses(in_force, self._causes, self._ledger, self._left_to_caller)
        report.texts = {clause: clauses()[clause].text(self.asked) for clause in report.clauses}
        unchecked = [clause for clause, status in report.clauses.items() if status == "unchecked"]
        report.unchecked = {
            clause: reasons.get(clause, "nothing in the records depends on it") for clause in unchecked
        }
        for name in sorted(self._disputed):
            del report.chosen[name]
            report.notes.append(f"The files make different permitted choices on {name}.")
        fits = Counter(set_flags(found.house_rule) for found in report.findings if found.house_rule)
        for flags in (flags for flags, count in fits.items() if count == 1):
            report.notes.append(f"Only one finding points to {flags}, so it may just as well be a slip.")
        if report.unlisted:
            more = ", ".join(f"{count:,} under {clause}" for clause, count in report.unlisted.items())
            report.notes.append(
                f"Only the first {MAX_LISTED} findings of a kind in a file are listed. Not listed: {more}."
            )
        if unreadable:
            report.gates.append(
                f"{counted(unreadable, 'problem')} in reading left part of the input unchecked."
            )
        return report


def _blamed_together(tally: Tally, faults: list[Violation]) -> dict[int, str]:
    """An engine's errors have common causes, as a person's slips do not, so they are blamed as in `check`."""
    ledger = Ledger()
    ledger.violations, ledger.passes = faults, tally.ledger.passes
    found = causes(tally.rules, tally.rules, ledger)
    return {id(violation.fact): cause.clause for cause in found for violation in cause.violations}


def _settings(rules: Ruleset) -> Changes:
    """What was set on top of the named ruleset."""
    if rules.name in shipped_rulesets() and rules.source == load_ruleset(rules.name).source:
        return rules.differences(load_ruleset(rules.name))
    return {name: rules[name] for name, place in rules.origins.items() if place.file.startswith("--set")}


def _finding(rules: Ruleset, file: str, wrong: Wrong, clause_id: str, house_rule: Changes | None) -> Finding:
    clause, violation, place = clauses()[clause_id], wrong.violation, wrong.where.in_file(file)
    account, heading = violation.fact.describe(rules), rules_steps(rules, None)
    stories = ((*heading, *story) for story in islice(retellings(violation, rules, False), _RETELLINGS_TRIED))
    story = next((story for story in stories if passes_on_reference(story, clause_id)), None)
    return Finding(
        clause=clause.id,
        text=clause.text(rules),
        standing=clause.standing,
        situation=account.situation,
        expected=account.expected,
        got=account.got,
        scenario=feature_text(
            clause.id,
            clause.text(rules),
            [clause.id],
            story or (*heading, step("play_out"), step("kept")),
            rules,
        ),
        cases=[],
        fingerprint=hashlib.sha256(repr((place, account[:3])).encode("utf-8", "replace")).hexdigest()[:16],
        house_rule=house_rule,
        broke=violation.fact.area == "crash",
        place=place,
        cards={caption: list(cards) for caption, cards in account.cards.items()},
    )
