"""From what each file showed to the report, which is that of `check` with a finding for each wrong place."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from spades_conformance.audit.inquiry import Inquiry
from spades_conformance.audit.results import change_in_words, game_results
from spades_conformance.audit.running_score import RunningScore, running_score
from spades_conformance.audit.tally import MAX_LISTED, Tally, clause_of
from spades_conformance.common.exits import Exit
from spades_conformance.common.words import counted, set_flags
from spades_conformance.diagnosis.candidates import Changes
from spades_conformance.diagnosis.causes import candidates
from spades_conformance.diagnosis.evidence import Evidence
from spades_conformance.diagnosis.explanation import Cause, Explanation, retold
from spades_conformance.diagnosis.headings import is_shipped
from spades_conformance.findings.describe import to_finding
from spades_conformance.findings.report import Report, settings_of
from spades_conformance.findings.statuses import clause_statuses
from spades_conformance.runner.ledger import Ledger
from spades_ref import Ruleset, load_ruleset
from spades_ref.errors import Place
from spades_ref.records.model import SheetStyle
from spades_ref.records.source import Source
from spades_ref.rulesets.clauses import clauses, clauses_in_force

_ONLY_IN_RECORDS = ("penalty", "time-limit")  # an engine need not offer these, but a record is held to them
_NOTATIONS = {
    "tenths": "The sheet writes its scores in tenths, so its 3.1 is 31 points in a finding.",
    "bags_last": "The sheet keeps its bags in the last digit, so its -53 is -50 and 3 bags, or -47 points.",
}


@dataclass(frozen=True)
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


def audit_report(asked: Ruleset, files: Sequence[tuple[Source, Inquiry]], unreadable: int) -> AuditReport:
    """Return the report on the files that were held to one ruleset."""
    ledger, found, notes = Ledger(), [], []
    unlisted: Counter[str] = Counter()
    choices: dict[str, set[Any]] = defaultdict(set)
    for source, inquiry in files:
        tally = inquiry.tally
        ledger.merge(tally.ledger.observations(tally.rules))
        for name, value in inquiry.chosen.items():
            choices[name].add(value)
        named = {}
        for (wrong, kind), cause in zip(tally.listed, _causes(tally, source.kind == "trace")):
            named[kind] = cause.clause
            finding = to_finding(cause, tally.rules, wrong.where.in_file(str(source.path)))
            situation = _with_own_names(tally.rules, wrong.where.style, finding.situation)
            found.append((cause, replace(finding, situation=f"{situation} {wrong.remark}".rstrip())))
        for kind, count in tally.counts.items():
            unlisted += Counter({named[kind]: count - MAX_LISTED})
        if 0 < len(tally.running) < tally.hands:
            notes.append(
                f"The running score of {source.path} stops after {counted(len(tally.running), 'hand')}."
            )
        notes += _sheet_notes(source, tally)
        notes += [f"{source.path}: {aside}" for aside in sorted(tally.asides)]
        notes += map(str, source.unread)
    ledger.accuse(cause.violations[0] for cause, _ in found)
    observed = replace(
        ledger.observations(asked),
        why_unseen=dict.fromkeys(clauses(), "nothing in the records depends on it"),
        left_to_caller={clause: why for _, inquiry in files for clause, why in inquiry.unchecked.items()},
    )
    explanation = Explanation(tuple(cause for cause, _ in found), observed.decided)
    in_force = clauses_in_force(asked) + [
        name for name in _ONLY_IN_RECORDS if clauses()[name].in_force(asked)
    ]
    statuses, why_unchecked = clause_statuses(in_force, observed, explanation)
    notes += [
        f"The files make different permitted choices on {name}."
        for name in sorted(choices)
        if len(choices[name]) > 1
    ]
    fits = Counter(set_flags(cause.house_rule) for cause, _ in found if cause.house_rule)
    notes += [
        f"Only one finding points to {flags}, so it may just as well be a slip."
        for flags in fits
        if fits[flags] == 1
    ]
    notes += [f"This rule is only a note, so it was not judged: {note}" for note in asked.notes]
    if unlisted:
        more = ", ".join(f"{count:,} under {clause}" for clause, count in unlisted.items())
        notes.append(
            f"Only the first {MAX_LISTED} findings of a kind in a file are listed. Not listed: {more}."
        )
    gate = f"{counted(unreadable, 'problem')} in reading left part of the input unchecked."
    return AuditReport(
        {"name": str(files[0][0].path) if len(files) == 1 else counted(len(files), "file"), "version": ""},
        asked.name,
        statuses,
        [finding for _, finding in found],
        texts={clause: clauses()[clause].text(asked) for clause in statuses},
        settings=_settings(asked),
        chosen={name: values.pop() for name, values in choices.items() if len(values) == 1},
        unchecked=why_unchecked,
        cases=dict(sum((inquiry.tally.cases for _, inquiry in files), Counter())),
        gates=[gate] if unreadable else [],
        notes=notes,
        hands=sum(inquiry.tally.hands for source, inquiry in files if source.kind != "trace"),
        unlisted=dict(unlisted),
        unreadable=unreadable,
        running_score=[
            hand
            for source, each in files
            for hand in running_score(each.tally.rules, str(source.path), each.tally.running)
        ],
    )


def _with_own_names(rules: Ruleset, style: SheetStyle, text: str) -> str:
    """Return the text with the sheet's name for a side after its first mention."""
    names = {rules.side_name(side): name for side, name in enumerate(style.names)}
    named = re.search("|".join(names), text) if names else None
    return f"{text[: named.end()]} ({names[named[0]]}){text[named.end() :]}" if named else text


def _sheet_notes(source: Source, tally: Tally) -> Iterator[str]:
    """Yield how a sheet's figures were read, and each game whose result a slip changes."""
    for notation in dict.fromkeys(hand.where.style.notation for hand in tally.running):
        if notation in _NOTATIONS:
            yield f"{source.path}: {_NOTATIONS[notation]}"
    is_cut_off = len(tally.running) < tally.hands
    for result in [*game_results(tally.running)][: -1 if is_cut_off else None]:
        if result.is_changed and not tally.house_rules:
            place = Place(str(source.path), result.written.where.line)
            yield f"{place}: {change_in_words(tally.rules, result)}"


def _causes(tally: Tally, is_trace: bool) -> Iterator[Cause]:
    """Yield a cause for each wrong place that is listed."""
    # Other house rules may have rested on one that a later game refuted.
    house_rules = [] if tally.refuted else tally.house_rules
    faults = tuple(
        wrong.violation for wrong, kind in tally.listed if kind.house_rule is None or tally.refuted
    )
    # An engine's errors have common causes, as a person's slips do not, so they are blamed as in `check`.
    observed = replace(tally.ledger.observations(tally.rules), violations=faults)
    found = (
        candidates(observed, tally.rules, Evidence([*tally.facts, *(each.fact for each in faults)]))
        if is_trace
        else []
    )
    blamed = {
        id(violation.fact): each.suspect.clause for each in found for violation in each.suspect.violations
    }
    for (_, violation, *_), kind in tally.listed:
        house_rule = house_rules[kind.house_rule] if house_rules and kind.house_rule is not None else None
        clause = (
            kind.clause if house_rule else blamed.get(id(violation.fact)) or clause_of(violation, tally.rules)
        )
        yield Cause(clause, (violation,), retold(violation, tally.rules), house_rule)


def _settings(rules: Ruleset) -> Changes:
    """Return what was set on top of the named ruleset, by a record or with --set."""
    return rules.differences(load_ruleset(rules.name)) if is_shipped(rules) else settings_of(rules)
