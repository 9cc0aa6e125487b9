"""House rule or fault? This is the one place that decides, for `check`, `detect` and `audit`.

`fitting` proposes values. One is named only if it predicts the facts that depend on it, and does not merely
imitate a part of some fault.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from math import inf
from statistics import mode
from typing import NamedTuple

from spades_conformance.diagnosis.bag_limit import at_first_penalty, measured_bag_limit
from spades_conformance.diagnosis.candidates import LIMIT_STEP, Changes, is_odd, limit_meant
from spades_conformance.diagnosis.conditions import BY_CHANCE
from spades_conformance.diagnosis.contrasts import contrasted
from spades_conformance.diagnosis.evidence import STRUCTURE, Evidence, spread
from spades_conformance.diagnosis.faults import find_faults
from spades_conformance.diagnosis.fitting import fit, simplified, with_commonest_points, with_stand_ins_solved
from spades_conformance.diagnosis.imitations import is_a_chance_number, is_part_of_a_slip
from spades_conformance.diagnosis.isolation import with_faults_expressed
from spades_conformance.diagnosis.limits import with_odd_limits_refitted, with_true_limits
from spades_conformance.diagnosis.probing import Prober
from spades_conformance.diagnosis.proposal import Proposal, by_clause
from spades_conformance.diagnosis.reading_costs import scoring_changes
from spades_conformance.diagnosis.refutations import Refutation
from spades_conformance.diagnosis.rereading import past_misreadings
from spades_conformance.diagnosis.rivals import with_cheapest_scoring
from spades_conformance.diagnosis.verdict import holds
from spades_conformance.facts.base import Fact
from spades_ref import Ruleset
from spades_ref.ruleset_files.clashes import clashes
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS

_ROUNDS = 3
_FEW = 60  # wrong answers, which are too few to show their condition


class Decision(NamedTuple):
    rules: Ruleset  # with the house rules
    doubts: set[str]  # the options of which a value only imitated a fault


def decide(base: Ruleset, proposal: Ruleset, known: Evidence, prober: Prober | None) -> Decision:
    """Return `base` with those of the proposal's values, or of better ones, that are house rules.

    With a `prober`, each value is put to fresh cases. A record has none, so less can be said of it.
    """
    doubts: set[str] = set()
    if prober and known.wrong(proposal, "endings"):  # the sweeps reach most limits in a game's first hand
        prober.vary(proposal, _by_suspects(known.wrong(base, "endings"), base))
        proposal = prober.measure_all(proposal, "endings")  # or limits out of reach pass for a misreading
    rules = past_misreadings(base, proposal, known) if prober else proposal

    def sifted(rules: Ruleset, areas: Collection[str] = ()) -> Ruleset:
        """Drop each false value, the weakest first since it may confuse the others, and look for better."""
        refits, is_changed = _ROUNDS, False
        while True:
            measured = _measured(base, rules, known) if prober else {}
            rules = with_stand_ins_solved(rules.varied(measured), base, known)
            rules = simplified(rules, base, known).varied(measured)
            groups = by_clause(name for name in rules.differences(base) if name not in measured)
            proposals = [
                Proposal(names, rules, base, known)
                for clause, names in groups.items()
                if not areas or clauses()[clause].area in areas
            ]
            # One number of a rule must not stand on the strength of another.
            parts = (
                Proposal([name], rules, base, known)
                for each in proposals
                if each.names[1:]
                for name in each.names
            )
            proposals += [part for part in [*parts] if is_a_chance_number(part) or is_part_of_a_slip(part)]
            false = (
                each
                for each in sorted(proposals, key=Proposal.strength)
                if not clashes(each.without) and not holds(each, bool(prober))
            )
            if worst := next(false, None):
                _refute(worst)
                doubts.update(worst.names)
                rules, is_changed = worst.without, True
            elif refits and ((numbered := with_commonest_points(rules, known)) is not rules or is_changed):
                rules, refits, is_changed = fit(numbered, known), refits - 1, False
            else:
                return rules

    if prober and known.wrong(rules, "scores"):
        # The sweeps tie some circumstances together, such as a set and a total below zero.
        prober.vary(rules, _by_suspects(known.wrong(base, "scores"), base))
        afresh = rules.varied({name: base[name] for name in scoring_changes(rules, base)})
        rules = past_misreadings(base, fit(afresh, known), known)
    # A value that leaves nothing wrong is put to fresh cases first. So are those that must be measured.
    if not prober or known.wrong(rules):
        rules = sifted(rules, ("scoring", "play") if prober else ())
    for _ in range(_ROUNDS if prober else 0):
        assert prober
        tested = past_misreadings(base, prober.put_to_test(base, rules), known)
        if (rules := sifted(tested)).options == tested.options:
            break
    rules = _with_round_limits(base, simplified(rules, base, known))
    if (lower := at_first_penalty(rules, known)) is not rules:
        doubts |= rules.differences(base).keys() & {"bags.limit"}
        rules = _with_a_lower_limit(Proposal(["bags.limit"], lower, base, known), rules, bool(prober))
    if prober:
        doubts.update(rules.differences(base).keys() - STRUCTURE)  # should a rival do without them
        rules = with_faults_expressed(base, rules, prober)
        measured = _measured(base, rules, known)
        measured |= contrasted(base, rules.varied(measured), prober.probes)
        rules = with_true_limits(with_cheapest_scoring(base, rules.varied(measured), known, measured), prober)
        parts = [part for fault in find_faults(rules, known, ("scores", "endings")) for part in fault.parts]
        prober.vary(rules, [[claim.fact for claim in part.claims] for part in parts])
        rules = _with_round_limits(base, with_odd_limits_refitted(rules, known))
        for area in ("bids", "tricks", "scores"):
            parts = [part for fault in find_faults(rules, known, [area]) for part in fault.parts]
            few = [claim.fact for part in parts if len(part.claims) < _FEW for claim in part.claims]
            prober.vary(rules, [[fact] for fact in spread(few, _FEW // 10)])
    # A detail may outlast the rule that it was a detail of.
    rules = rules.varied({name: base[name] for name in rules.differences(base) if rules.is_idle(name)})
    return Decision(rules, {name for name in doubts if rules[name] == base[name]})


def _measured(base: Ruleset, rules: Ruleset, known: Evidence) -> Changes:
    """Return the values that were measured, and so need no verdict."""
    # The games that a fault ends would outvote a limit that each measurement agrees on.
    values = {name: mode(found) for name, found in known.limits.items() if len(found) == 1 < found.total()}
    values["bags.limit"] = measured_bag_limit(rules, known) if known.wrong(rules, "scores") else None
    return {name: value for name, value in values.items() if value and not is_odd(name, value, base)}


def _with_a_lower_limit(limit: Proposal, rules: Ruleset, was_probed: bool) -> Ruleset:
    """Return the rules with a lower bag limit that fits as well as their own, if it holds."""
    if holds(limit, was_probed):
        return limit.rules
    _refute(limit)  # so that it may return as a rival
    base = limit.base
    if rules["bags.limit"] > (base["bags.limit"] or inf):  # a late penalty passes for a higher limit
        return limit.without.varied({"bags.penalty": base["bags.penalty"]})  # which was fitted with it
    return rules


def _refute(false: Proposal) -> None:
    """Note that a proposal is false."""
    is_left_over = false.is_left_over() and false.outweighs(BY_CHANCE)
    is_of_any_number, odd = false.is_new or is_left_over, false.odd_values()
    # A usual value may have fallen only with an odd one beside it, so it can be tried again.
    values = {name: false.rules[name] for name in (not is_of_any_number and odd) or false.names}
    may_return = false.is_number and not odd and "scores" in false.mended
    false.known.refuted.append(Refutation(values, is_of_any_number, may_return))


def _by_suspects(facts: Iterable[Fact], rules: Ruleset) -> list[list[Fact]]:
    groups: dict[tuple[str, ...], list[Fact]] = defaultdict(list)
    for fact in facts:
        groups[fact.judge(rules).involved].append(fact)
    return [*groups.values()]


def _with_round_limits(base: Ruleset, rules: Ruleset) -> Ruleset:
    """Return the rules with a limit such as 301 or 495 put back to 300 or to the ruleset's 500.

    No table plays to those, but code that compares or rounds wrongly does.
    """
    slips: Changes = {}
    for name, value in rules.differences(base).items():
        if value and OPTIONS[name].unit == "total":
            if base[name] and value % LIMIT_STEP and abs(value - base[name]) < LIMIT_STEP:
                slips[name] = base[name]
            elif meant := limit_meant(value):
                slips[name] = meant
    return rules.varied(slips) if slips else rules
