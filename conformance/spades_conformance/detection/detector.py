"""`spadespec detect`: read the table, fit each area's options by probing, then check the result."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from spades_conformance.check import check_under
from spades_conformance.detection.certainty import Certainty, hidden_by
from spades_conformance.detection.closing import run_closing
from spades_conformance.detection.first_game import tainted_options
from spades_conformance.detection.table import read_table
from spades_conformance.detection.weeding import Weeded, reverted, weeded
from spades_conformance.findings.candidates import Changes
from spades_conformance.findings.evidence import STRUCTURE, Evidence
from spades_conformance.findings.fitting import simplified
from spades_conformance.findings.probing import Prober
from spades_conformance.reports.model import FORMAT, Report
from spades_conformance.reports.phrases import assignments
from spades_conformance.request import Progress, Request
from spades_conformance.running.session import Session
from spades_conformance.wire.connection import Connection
from spades_conformance.workload import connected_and_ready
from spades_ref import InputError, Ruleset, load_ruleset, shipped_rulesets
from spades_ref.rulesets.loading import with_settings
from spades_ref.rulesets.options import OPTIONS, spell
from spades_ref.rulesets.ruleset import DEFAULTS

_PASSES = 3  # over all the areas, since what one shows can make another's probes legal
_CHECKS = 3


@dataclass
class Reading:
    rules: Ruleset  # `parent` with `values`
    parent: Ruleset
    values: dict[str, Any]
    evidence: dict[str, str]  # for each of `values`
    unknown: dict[str, str]  # why, by option
    twins: list[Changes]  # other values that the probes could not tell from these


@dataclass
class Detection:
    reading: Reading
    report: Report

    def as_json(self) -> dict[str, Any]:
        reading, checked = self.reading, self.report.as_json()
        return {
            "format": FORMAT,
            "name": reading.rules.name,
            "engine": checked["engine"],
            "extends": reading.parent.name,
            "options": dict(reading.rules.options),
            "evidence": reading.evidence,
            "unknown": list(reading.unknown),
            "why_unknown": reading.unknown,
            "idle": [name for name in OPTIONS if reading.rules.is_idle(name)],
            "clauses": checked["clauses"],
            "findings": checked["findings"],
        }


def detect(request: Request, progress: Progress | None = None) -> Detection:
    with connected_and_ready(request) as engine:
        detective = Detective(engine)
        for _ in range(_CHECKS):
            reading = detective.read()
            held = reading.rules.varied(
                {name: reading.rules[name] for name in reading.rules.open if name not in reading.unknown}
            )
            again = replace(
                request,
                rulesets=(reading.parent.name,),
                settings=tuple((name, spell(value)) for name, value in reading.values.items()),
            )
            suite = partial(run_closing, detective.prober.probes)
            report = check_under(engine, held, again, progress=progress, configure=False, suite=suite)
            missed = report.house_rules | {
                name: value for name, value in report.chosen.items() if value != held[name]
            }
            missed = missed or _twin_favoured(reading, report)
            if not missed or report.interrupted:
                break
            detective.take(missed)
        return Detection(_in_the_light_of(report, reading), report)


def _in_the_light_of(report: Report, reading: Reading) -> Reading:
    """Where the clause that a named variant sets is broken, that variant is only the nearest."""
    failed = {finding.clause for finding in report.findings}
    words = [name for name, value in reading.rules.differences(DEFAULTS).items() if isinstance(value, str)]
    hidden = {name: hidden_by(OPTIONS[name].clause) for name in words if OPTIONS[name].clause in failed}
    unknown = hidden | reading.unknown
    return replace(reading, unknown={name: unknown[name] for name in OPTIONS if name in unknown})


def _twin_favoured(reading: Reading, report: Report) -> Changes:
    """The check may reach a case that parts two readings, and it must not be taken for a fault."""
    failed = {finding.clause for finding in report.findings}
    return next((twin for twin in reading.twins if any(OPTIONS[name].clause in failed for name in twin)), {})


class Detective:
    def __init__(self, engine: Connection) -> None:
        self.engine = engine
        self.rules, self.seen = read_table(engine, DEFAULTS)
        self.plainest = self.rules
        self.trusted: set[str] = set()  # options whose values a closing check has found
        self.prober = Prober(Session(engine, self.rules), Evidence())

    def take(self, values: Changes) -> None:
        self.rules = self.rules.varied(values)
        self.trusted.update(values)

    def read(self) -> Reading:
        for _ in range(_PASSES):
            before = self.rules
            self.rules = self._pass(before)
            if self.rules.options == before.options:
                break
        rules, doubts = self._without_faults(self.rules)
        self.rules = rules = simplified(rules, self.plainest, self.prober.known)
        certainty = Certainty(rules, self.prober.known)
        unseen = {name: "the engine does not show it" for name in STRUCTURE if name not in self.seen}
        hidden = {name: hidden_by(clause) for name, clause in doubts.items() if not rules.is_idle(name)}
        unknown = certainty.unknown() | hidden | unseen
        parent, values, resolved = _nearest_shipped(rules, unknown)
        evidence = {
            name: self.seen.get(name) or _evidence(certainty, name, parent, unknown) for name in values
        }
        return Reading(
            replace(resolved, name=self.engine.name or "detected"),
            parent,
            values,
            evidence,
            unknown,
            certainty.twins,
        )

    def _without_faults(self, rules: Ruleset) -> Weeded:
        tainted = tainted_options(self.engine, rules) if rules.differences(self.plainest) else []
        tainted = [name for name in tainted if name not in self.trusted]
        rules, doubts = weeded(
            reverted(rules, self.plainest, tainted), self.plainest, self.prober.known, self.trusted
        )
        return Weeded(rules, doubts | dict.fromkeys(tainted, "fresh-start"))

    def _pass(self, rules: Ruleset) -> Ruleset:
        prober = self.prober
        rules = prober.refine(rules, ("bids", "order"))
        rules = prober.refine(rules, ("tricks", "plays"))
        rules = prober.measure_all(rules, "bids")
        rules = prober.refine(rules, ("scores",))
        rules = prober.measure_all(prober.play_long(rules), "endings")
        return prober.refine(rules, ("endings",))


def _nearest_shipped(rules: Ruleset, unknown: Iterable[str]) -> tuple[Ruleset, dict[str, Any], Ruleset]:
    """The shipped ruleset that takes fewest lines to turn into these rules, those lines, and the result."""
    ways = []
    for parent in map(load_ruleset, shipped_rulesets()):
        differences = rules.differences(parent)
        for values in (
            {name: value for name, value in differences.items() if not rules.is_idle(name)},
            differences,
        ):
            try:
                resolved = with_settings(parent, values)
            except InputError:
                continue
            if all(map(rules.is_idle, resolved.differences(rules))):
                ways.append((parent, values, resolved))
                break
    return min(ways, key=lambda way: (len(way[1]), not set(unknown).isdisjoint(way[1])))


def _evidence(certainty: Certainty, name: str, parent: Ruleset, unknown: dict[str, str]) -> str:
    """The simplest thing that the engine did which the parent's value does not allow."""
    fact = certainty.simplest_refuter({name: parent[name]})
    if fact is None:
        return unknown.get(name, "it has no effect under these rules")
    account = fact.describe(certainty.rules.varied({name: parent[name]}))
    is_word = isinstance(certainty.rules[name], str)
    twins = [" with ".join(assignments(each)) for each in (certainty.stand_ins(name) if is_word else ())]
    return f"{account.situation} Got: {account.got}." + "".join(
        f" {each} says the same." for each in twins[:1]
    )
