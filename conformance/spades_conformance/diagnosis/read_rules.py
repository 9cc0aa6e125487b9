"""Reading the rules from an engine: its table first, and then each area's options by probing."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from spades_conformance.common.words import assignments
from spades_conformance.diagnosis.candidates import LIMIT_SIGNS, Changes
from spades_conformance.diagnosis.certainty import HIDDEN, Certainty
from spades_conformance.diagnosis.decide import decide
from spades_conformance.diagnosis.evidence import STRUCTURE, Evidence
from spades_conformance.diagnosis.fitting import fit
from spades_conformance.diagnosis.probing import Prober
from spades_conformance.diagnosis.table_shape import read_table
from spades_conformance.protocol.connection import Connection
from spades_conformance.runner.session import Session
from spades_ref import InputError, Ruleset, load_ruleset, shipped_rulesets
from spades_ref.cards import JOKERS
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


class RuleReader:
    """Reads an engine's rules, and reads them again when more has been seen."""

    def __init__(self, engine: Connection) -> None:
        self.engine = engine
        self.rules, self.seen = read_table(engine, DEFAULTS)
        self.plainest = self.rules
        self._doubts: set[str] = set()
        self.unsettled: Changes = {}  # limits that an engine's wrong figures never came near enough to settle
        self._twins: list[Changes] = []  # other values that the probes could not tell from these
        self.prober = Prober(Session(engine, self.rules), Evidence())
        if "score_blind" in engine.can and "blind_bid" not in engine.ops:
            self.prober.score_blind_nils(self.rules)

    def read(self) -> EngineRules:
        """Return the rules that the engine is found to play, probing each area under the best guess."""
        known = self.prober.known
        self.rules = fit(self.rules, known, hints=self._twins)
        for _ in range(_PASSES):
            before = self.rules
            self.rules = self._pass(before)
            if self.rules.options == before.options:
                break
        rules, doubts = decide(self.plainest, self.rules, known, self.prober)
        limits = (
            Certainty(rules, known).unknown().keys() & LIMIT_SIGNS if "endings" in known.misreadings else ()
        )
        self.unsettled = {name: rules[name] for name in limits if rules[name] != self.plainest[name]}
        self.rules, self._doubts = rules, self._doubts.union(doubts, limits)
        rules = rules.varied({name: self.plainest[name] for name in self.unsettled})
        certainty = Certainty(rules, known)
        unseen = {name: "the engine does not show it" for name in STRUCTURE if name not in self.seen}
        hidden = {
            name: HIDDEN
            for name in self._doubts
            if not rules.is_idle(name) and rules[name] == self.plainest[name]
        }
        unknown = {name: why for name, why in certainty.unknown().items() if name not in self.seen}
        unknown |= hidden | unseen
        if "deck.removed" in unseen and {*JOKERS}.isdisjoint(rules["deck.top_trumps"]):
            unknown.setdefault("deck.top_trumps", "the engine does not show its deck, so no joker was tried")
        if self.prober.has_a_clock(rules):
            unknown["end.minutes"] = "a game ends once time is called, but no engine is asked when that is"
        self._twins = certainty.twins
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
        )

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
    """Return the shipped ruleset that fewest lines turn into these rules, the lines, and the result."""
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
    """Return the simplest thing that the engine did which the parent's value does not allow."""
    fact = certainty.simplest_refuter({name: parent[name]})
    if fact is None and certainty.fits_spoilt_cases_better({name: parent[name]}):
        return "a fault spoils each case that shows it, and they are nearest with this value"
    if fact is None:
        is_default = certainty.rules[name] == DEFAULTS[name]
        why = unknown.get(name, "it has no effect under these rules")
        return f"the default, since {why}" if is_default else why
    account = fact.describe(certainty.rules.varied({name: parent[name]}))
    is_word = isinstance(certainty.rules[name], str)
    twins = [" with ".join(assignments(each)) for each in (certainty.stand_ins(name) if is_word else ())]
    return f"{account.situation} Got: {account.got}." + "".join(
        f" {each} says the same." for each in twins[:1]
    )
