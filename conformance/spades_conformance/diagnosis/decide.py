"""House rule or fault? This is the one place that decides, for `check`, `detect` and `audit`.

`fitting` proposes values. One is named only if it predicts the facts that depend on it, and does not merely
imitate a part of some fault.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from spades_conformance.diagnosis.candidates import COUNTS
from spades_conformance.diagnosis.conditions import BY_CHANCE
from spades_conformance.diagnosis.evidence import STRUCTURE, Evidence, cost, spread
from spades_conformance.diagnosis.faults import Fault, find_faults
from spades_conformance.diagnosis.fitting import fit, simplified, with_commonest_points
from spades_conformance.diagnosis.misreadings import misreadings
from spades_conformance.diagnosis.probing import Prober
from spades_conformance.facts.base import Fact
from spades_conformance.facts.scores import Ended
from spades_ref import Ruleset
from spades_ref.cards import SPADES
from spades_ref.ruleset_files.clashes import clashes
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS

_ROUNDS = 3
_SAMPLE = 60
_OUTWEIGHS = 3  # a named variant stands beside a fault in its own rule if it mends so many times what is left
_MOST_SPADES_PROMOTED = 6  # more top trumps than this only spell out a wrong order of the spades
_ROUND_NUMBER = 5


class Decision(NamedTuple):
    rules: Ruleset  # with the house rules
    doubts: dict[str, str]  # by option, the clause of a fault that a value of it imitated


def decide(base: Ruleset, proposal: Ruleset, known: Evidence, prober: Prober | None) -> Decision:
    """Return `base` with those of the proposal's values, or of better ones, that are house rules.

    With a `prober`, each value is put to fresh cases. A record has none, so less can be said of it.
    """
    doubts: dict[str, str] = {}
    rules = _past_misreadings(base, proposal, known) if prober else proposal

    def sifted(rules: Ruleset, areas: Collection[str] = ()) -> Ruleset:
        """Drop each false value, the weakest first since it may confuse the others, and look for better."""
        refits, is_changed = _ROUNDS, False
        while True:
            rules = simplified(rules, base, known)
            groups = by_clause(rules.differences(base))
            proposals = [
                _Proposal(names, rules, base, known)
                for clause, names in groups.items()
                if not areas or clauses()[clause].area in areas
            ]
            false = (
                each
                for each in sorted(proposals, key=_Proposal.strength)
                if not clashes(each.without) and not each.holds(bool(prober))
            )
            if worst := next(false, None):
                spoilt, mended = (sum(map(len, each.values())) for each in (worst.spoilt, worst.mended))
                is_left_over = worst.is_left_over() and spoilt * BY_CHANCE < mended
                doubts.update(
                    {name: "fresh-start" if is_left_over else OPTIONS[name].clause for name in worst.names}
                )
                known.refuted += [partial(_repeats, name, rules[name], worst.is_new) for name in worst.names]
                rules, is_changed = worst.without, True
            elif refits and ((numbered := with_commonest_points(rules, known)) is not rules or is_changed):
                rules, refits, is_changed = fit(numbered, known), refits - 1, False
            else:
                return rules

    rules = sifted(rules, ("scoring", "play") if prober else ())  # the others must be measured first
    for _ in range(_ROUNDS if prober else 0):
        assert prober
        tested = _past_misreadings(base, prober.put_to_test(base, rules), known)
        if (rules := sifted(tested)).options == tested.options:
            break
    rules = _without_slips_of_one(base, rules)
    return Decision(rules, {name: clause for name, clause in doubts.items() if rules[name] == base[name]})


def by_clause(changes: Iterable[str]) -> dict[str, list[str]]:
    """Return the options grouped as house rules, by the clause that each governs."""
    groups: dict[str, list[str]] = {}
    for name in changes:
        if name not in STRUCTURE:
            groups.setdefault(OPTIONS[name].clause, []).append(name)
    return groups


def _repeats(name: str, value: object, is_new: bool, changes: Mapping[str, Any]) -> bool:
    """Return whether the changes bring back a refuted value, or one that fared no better than it did.

    Counts and lists are tried one by one, so the refuted one was the best of them.
    """
    was_the_best = isinstance(value, tuple) or OPTIONS[name].unit in COUNTS
    return name in changes and (changes[name] == value or was_the_best or (is_new and type(value) is int))


def _without_slips_of_one(base: Ruleset, rules: Ruleset) -> Ruleset:
    """Return the rules with a limit such as 501 put back to 500. No table plays to that; code often does."""
    totals = {name: value for name, value in rules.differences(base).items() if OPTIONS[name].unit == "total"}
    inner = {name: value - (value > 0) + (value < 0) for name, value in totals.items() if value}
    slips = {name: value for name, value in inner.items() if value and value % (2 * _ROUND_NUMBER) == 0}
    return rules.varied(slips) if slips else rules


def _past_misreadings(base: Ruleset, rules: Ruleset, known: Evidence) -> Ruleset:
    """Adopt each misreading that leaves far less wrong than the rules do, or needs far fewer values."""
    for misreading in misreadings(base):
        area = misreading.area
        sample = spread(known[area], _SAMPLE)
        if area in known.misreadings or cost(base, map(misreading.corrected, sample)) >= cost(base, sample):
            continue
        read = Evidence(map(misreading.corrected, known[area]))
        other = fit(
            rules.varied(
                {name: base[name] for name in known.options_read(rules, area) if _is_of(name, area)}
            ),
            read,
        )
        (wrong, values), (were_wrong, were_values) = (
            (len(evidence.wrong(each, area)), len(each.differences(base)))
            for evidence, each in ((read, other), (known, rules))
        )
        # An engine that never ends a game fits any reading of when it would.
        ends = [fact for fact in read[area] if isinstance(fact, Ended) and fact.over]
        is_plain = all(is_usual(name, value) for name, value in other.differences(rules).items())
        is_borne_out = area != "endings" or (is_plain and 2 * cost(other, ends) < len(ends))
        is_better = wrong * _OUTWEIGHS < were_wrong or (wrong <= were_wrong and values + 1 < were_values)
        if is_borne_out and is_better:
            known.adopt(misreading)
            rules = other
    return rules


def _is_of(name: str, area: str) -> bool:
    return name.startswith("end.") if area == "endings" else OPTIONS[name].unit == "points"


def _spells_out_a_fault(name: str, value: object) -> bool:
    """Return whether no table would write the value: a bonus of nothing, or the spades in a wrong order."""
    if isinstance(value, tuple) and not OPTIONS[name].choices:
        return sum(card[1:] == SPADES for card in value) > _MOST_SPADES_PROMOTED
    return name.endswith(".bonus") and value == 0 and OPTIONS[name].nullable


def is_usual(name: str, value: object) -> bool:
    """Return whether a table would be likely to choose the value, as it would a round number."""
    is_round = (
        type(value) is not int or OPTIONS[name].unit not in ("points", "total") or value % _ROUND_NUMBER == 0
    )
    return is_round or OPTIONS[name].default == 1  # an overtrick may be worth anything


class _Proposal:
    """That the options of one clause have these values, with the facts that speak for it and against it."""

    def __init__(self, names: Sequence[str], rules: Ruleset, base: Ruleset, known: Evidence) -> None:
        self.names, self.rules, self.known = names, rules, known
        self.without = without = rules.varied({name: base[name] for name in names})
        self.mended: dict[str, set[Fact]] = defaultdict(set)  # by area, as is the next
        self.spoilt: dict[str, set[Fact]] = defaultdict(set)
        for fact, gain in known.gains(rules, without):
            if gain > 0:
                self.mended[fact.area].add(fact)
            elif fact.could_arise(rules):
                self.spoilt[fact.area].add(fact)
        # It brings in a rule that the table did not have, and does not only change one.
        self.is_new = any(
            each.in_force(rules) > each.in_force(without) for each in clauses().values()
        ) or any(without.is_idle(name) > rules.is_idle(name) for name in OPTIONS)
        self.is_number = not self.is_new and all(
            type(rules[name]) is type(without[name]) is int and rules[name] for name in names
        )

    def strength(self) -> tuple[bool, bool, bool, int]:
        return not self.spoilt, self.is_number, not self.is_new, sum(map(len, self.mended.values()))

    def is_left_over(self) -> bool:
        """Return whether the engine's first game did without it."""
        return any(
            fact.judge(self.without).ok and not fact.judge(self.rules).ok
            for fact in map(self.known.read, self.known.first_game)
        )

    def holds(self, was_probed: bool) -> bool:
        unusual = [name for name in self.names if not is_usual(name, self.rules[name])]
        if any(_spells_out_a_fault(name, self.rules[name]) for name in self.names):
            return False
        if self.is_left_over():
            return False
        if not was_probed:  # each odd value could have been picked to fit one slip
            return not self.spoilt and sum(map(len, self.mended.values())) > len(unusual)
        areas = [area for area in self.known.areas if area in self.mended or self.is_new]
        # One area bears out a change: a card may rank as a top trump, though it follows its own suit.
        return (all if self.is_new else any)(self._holds_in(area, bool(unusual)) for area in areas)

    def _holds_in(self, area: str, is_unusual: bool) -> bool:
        mended, spoilt, rules = self.mended.get(area, set()), self.spoilt.get(area, set()), self.rules
        if self.is_number and all(fact.distance(rules) for fact in mended):
            return False
        if self.is_number and not spoilt and not is_unusual:
            return True  # no fault gives a round number by accident in every case that depends on it
        if not (faults := find_faults(rules, self.known, [area])):
            return True
        inside = [sum(map(self._depends_on_it, fault.facts)) for fault in faults if self.is_new]
        if sum(inside) > len(mended) or any(
            count == len(fault.facts) for count, fault in zip(inside, faults)
        ):
            return False  # the engine has some rule of this kind, but not one that these options express
        before = find_faults(self.without, self.known, [area])
        if self._drops_a_limit() and _kinds(faults) <= _kinds(before):
            return True  # whatever ends its games, this limit does not
        if spoilt and (
            _size(faults) >= _size(before) or not (self.is_number or len(spoilt) * BY_CHANCE < len(mended))
        ):
            return False
        if self.is_new and not is_unusual and not spoilt and len(self.mended) > 1:
            return True  # a fault has one area, so a rule that two areas bear out is not a part of one
        # Otherwise it may only fit some of the cases of one fault, which is still there.
        blamed = {fact: fault.clause for fault in faults for fact in fault.facts}
        left = 0
        parts = [(fault.clause, part) for fault in before for part in fault.parts]
        for clause, part in parts:
            facts = {claim.fact for claim in part.claims}
            alone = {claim.fact for claim in part.apart_from(other for _, other in parts).claims}
            if 2 * len(facts & mended) > len(mended) or (not self.is_number and alone & mended):
                left += sum(blamed.get(fact) == clause for fact in facts - mended)
        return not left or (
            not self.is_new and not is_unusual and (self.is_number or left * _OUTWEIGHS < len(mended))
        )

    def _drops_a_limit(self) -> bool:
        ends_games = any(isinstance(fact, Ended) and fact.over for fact in self.known["endings"])
        mended, spoilt = (len(facts.get("endings", ())) for facts in (self.mended, self.spoilt))
        return (
            ends_games
            and spoilt * _OUTWEIGHS < mended
            and all(self.rules[name] is None for name in self.names)
        )

    def _depends_on_it(self, fact: Fact) -> bool:
        if not fact.could_arise(self.without) or not fact.distance(self.without):
            return True
        return fact.describe(self.without).expected != fact.describe(self.rules).expected


def _kinds(faults: Sequence[Fault]) -> set[tuple[str, ...]]:
    return {part.table.claims[0].kind for fault in faults for part in fault.parts}


def _size(faults: Sequence[Fault]) -> int:
    return sum(len(fault.parts) for fault in faults)
