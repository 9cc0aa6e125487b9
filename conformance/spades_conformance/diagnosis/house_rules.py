"""The house rules that an engine's violations bear out, and none that fits only by chance."""

from collections.abc import Sequence

from spades_conformance.diagnosis.blame import NEARLY_ALL, VAGUE, Group, by_clause, causes
from spades_conformance.diagnosis.evidence import Evidence
from spades_conformance.diagnosis.fitting import fit, simplified
from spades_conformance.diagnosis.probing import Prober
from spades_conformance.facts.base import Mismatch
from spades_conformance.runner.ledger import Observations
from spades_conformance.runner.session import Session
from spades_ref import Ruleset
from spades_ref.cards import SPADES
from spades_ref.ruleset_files.clashes import clashes

_THE_TABLE = ("partners", "deal")
_FEW_FACTS = 200
_MOST_SPADES_PROMOTED = 6


def house_rules(session: Session, observed: Observations) -> Ruleset:
    """The rules in force, with each house rule that fits all that was seen and stands up to more probing."""
    rules = session.rules
    if any(
        isinstance(each.fact, Mismatch) and each.judgment.involved[0] in _THE_TABLE
        for each in observed.violations
    ):
        return rules  # too little can be staged at another table to trust any value; `detect` reads it
    areas = [
        area
        for area in dict.fromkeys(violation.fact.area for violation in observed.violations)
        if area not in ("shown", "crash")
    ]
    if not areas:
        return rules
    known = Evidence(observed.facts())
    fitted = fit(rules, known, areas)
    if fitted is rules and "endings" not in areas:
        return rules
    prober = Prober(session, known)
    changed = [
        area
        for area in areas
        if area == "endings"
        or any(
            v.fact.area == area and v.fact.distance(fitted) < v.fact.distance(rules)
            for v in observed.violations
        )
    ]
    for area in changed:
        fitted = prober.measure_all(fitted, area)
        # A few cases fit many rules; and the sweeps so far were not made for a number's boundaries, or for
        # the positions that another rule of play opens.
        if (
            area == "plays"
            or len(observed.right.get(area, ())) < _FEW_FACTS
            or any(
                type(value) is not bool and not isinstance(value, str | None)
                for value in fitted.differences(rules).values()
            )
        ):
            fitted = prober.refine(fitted, [area])
    if "bids" in changed:  # a bid that was not expected has not been seen scored
        fitted = prober.refine(fitted, ["scores"])
    fitted = _fitting_everything(rules, simplified(fitted, rules, known), known)
    return _without_coincidences(rules, fitted, observed) if fitted.differences(rules) else rules


def _fitting_everything(rules: Ruleset, fitted: Ruleset, known: Evidence) -> Ruleset:
    """The fit without any change that leaves some observation worse explained than it was."""
    for names in by_clause(fitted.differences(rules)).values():
        without = fitted.varied({name: rules[name] for name in names})
        bearing = known.bearing_on(names, fitted)
        if any(distance and not fact.distance(without) for fact, distance in bearing):
            fitted = without
    return rules if clashes(fitted) else fitted


def _without_coincidences(rules: Ruleset, fitted: Ruleset, observed: Observations) -> Ruleset:
    """The fit without any house rule that matches only a part of some fault, or of each observation."""
    while fitted is not rules:
        found = causes(rules, fitted, observed)
        faults = [cause for cause in found if not cause.house_rule]
        false = [
            cause.house_rule for cause in found if cause.house_rule and _is_coincidence(cause, faults, rules)
        ]
        borne_out = {
            name for cause in found if cause.house_rule not in false for name in cause.house_rule or ()
        }
        if borne_out == fitted.differences(rules).keys():
            break
        fitted = rules.varied({name: fitted[name] for name in borne_out})
        if clashes(fitted) or not fitted.differences(rules):
            return rules
    return fitted


def is_a_suit_reordered(value: object) -> bool:
    """A list of top trumps that holds most of the spades is a wrong order of that suit in disguise."""
    return isinstance(value, tuple) and sum(card[1:] == SPADES for card in value) > _MOST_SPADES_PROMOTED


def _is_coincidence(cause: Group, faults: Sequence[Group], rules: Ruleset) -> bool:
    if any(map(is_a_suit_reordered, (cause.house_rule or {}).values())):
        return True
    area = cause.violations[0].fact.area
    left = [(fault, each) for fault in faults for each in fault.violations if each.fact.area == area]
    alike = sum(fault.clause == cause.clause for fault, _ in left)
    near = sum(cause.clause in each.judgment.involved for _, each in left)
    # Commoner faults may well be behind all that the house rule explains.
    faulty = {fault.clause for fault, _ in left}.difference(VAGUE)
    if len(left) > len(cause.violations) and all(
        faulty & {*each.judgment.involved} for each in cause.violations
    ):
        return True
    # A rule that is applied in the wrong place is not switched off.
    hidden = sum(
        cause.clause not in each.judgment.involved and cause.clause in each.fact.judge(rules).involved
        for _, each in left
    )
    return max(alike / (1 - NEARLY_ALL), near / 3, hidden) > len(cause.violations)
