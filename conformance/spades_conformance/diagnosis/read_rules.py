"""EngineRules the rules from an engine: its table first, and then each area's options by probing."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from spades_conformance.common.words import assignments
from spades_conformance.diagnosis.candidates import Changes
from spades_conformance.diagnosis.certainty import Certainty, hidden_by
from spades_conformance.diagnosis.evidence import STRUCTURE, Evidence
from spades_conformance.diagnosis.first_game import tainted_options
from spades_conformance.diagnosis.fitting import AREAS, fit, simplified
from spades_conformance.diagnosis.probing import Prober
from spades_conformance.diagnosis.table_shape import read_table
from spades_conformance.diagnosis.weeding import Weeded, reverted, weeded
from spades_conformance.protocol.connection import Connection
from spades_conformance.runner.session import Session
from spades_ref import InputError, Ruleset, load_ruleset, shipped_rulesets
from spades_ref.ruleset_files.loading import with_settings
from spades_ref.rulesets.ruleset import DEFAULTS

_PASSES = 3  # over all the areas, since what one shows can make another's probes legal


@dataclass
class EngineRules:
    rules: Ruleset  # `parent` with `values`
    parent: Ruleset
    values: dict[str, Any]
    evidence: dict[str, str]  # for each of `values`
    unknown: dict[str, str]  # why, by option
    twins: list[Changes]  # other values that the probes could not tell from these
    unreached: set[str]  # the unknown options that no fault disputes


class RuleReader:
    def __init__(self, engine: Connection) -> None:
        self.engine = engine
        self.rules, self.seen = read_table(engine, DEFAULTS)
        self.plainest = self.rules
        self.trusted: set[str] = set()  # options whose values a closing check has found
        self.prober = Prober(Session(engine, self.rules), Evidence())

    def take(self, values: Changes) -> None:
        self.rules = self.rules.varied(values)
        self.trusted.update(values)

    def can_read_more(self, reading: EngineRules) -> bool:
        """Whether something seen since is explained by an option that the probes could not reach."""
        known, rules = self.prober.known, reading.rules
        areas = [area for area in AREAS if reading.unreached.intersection(known.options_read(rules, area))]
        return not reading.unreached.isdisjoint(fit(rules, known, areas).differences(rules))

    def read(self) -> EngineRules:
        for _ in range(_PASSES):
            before = self.rules
            self.rules = self._pass(before)
            if self.rules.options == before.options:
                break
        rules, doubts = self._without_faults(simplified(self.rules, self.plainest, self.prober.known))
        self.rules = rules = simplified(rules, self.plainest, self.prober.known) if doubts else rules
        certainty = Certainty(rules, self.prober.known)
        unseen = {name: "the engine does not show it" for name in STRUCTURE if name not in self.seen}
        hidden = {name: hidden_by(clause) for name, clause in doubts.items() if not rules.is_idle(name)}
        unknown = certainty.unknown() | hidden | unseen
        parent, values, resolved = _nearest_shipped(rules, unknown)
        evidence = {
            name: self.seen.get(name) or _evidence(certainty, name, parent, unknown) for name in values
        }
        return EngineRules(
            replace(resolved, name=self.engine.name or "detected"),
            parent,
            values,
            evidence,
            unknown,
            certainty.twins,
            unknown.keys() - hidden.keys() - unseen.keys(),
        )

    def _without_faults(self, rules: Ruleset) -> Weeded:
        is_plain = not rules.differences(self.plainest)
        tainted = [] if is_plain else tainted_options(self.engine, rules, self.trusted)
        rules, doubts = weeded(
            reverted(rules, self.plainest, tainted), self.plainest, self.prober.known, self.trusted
        )
        return Weeded(rules, doubts | dict.fromkeys(tainted, "fresh-start"))

    def _pass(self, rules: Ruleset) -> Ruleset:
        prober = self.prober
        # Asking costs little, and after an unbid hand no bid is reached until its tricks go as foreseen.
        if "trick_winner" in self.engine.ops:
            rules = prober.refine(rules, ("tricks",))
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
