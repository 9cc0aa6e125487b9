"""The way in to the diagnosis: from what a run showed to its causes."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from spades_conformance.diagnosis.candidates import Changes
from spades_conformance.diagnosis.causes import candidates
from spades_conformance.diagnosis.decide import decide
from spades_conformance.diagnosis.evidence import Evidence
from spades_conformance.diagnosis.examples import with_examples
from spades_conformance.diagnosis.explanation import Explanation
from spades_conformance.diagnosis.fitting import fit
from spades_conformance.diagnosis.other_table import of_the_table, other_table
from spades_conformance.diagnosis.probing import Prober
from spades_conformance.diagnosis.read_rules import RuleReader
from spades_conformance.referee.history import Violation
from spades_conformance.runner.ledger import Observations
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case
from spades_ref import Ruleset


def diagnose(
    observed: Observations,
    session: Session,
    wanted: Collection[str],
    own: Sequence[Case] = (),
    reader: RuleReader | None = None,
) -> Explanation:
    """Return the wrong observations arranged by cause. The engine is asked more, unless it was interrupted.

    A fault that only those further cases show is added if its clause is `wanted`. `own` are the user's cases,
    if those were run. A `reader` that is given has found the engine's rules already.
    """
    prober = reader.prober if reader else None
    if not prober and not observed.interrupted and (cause := other_table(observed, session)):
        return Explanation.accounting_for(observed, [cause])
    rules = fitted = observed.rules
    known = prober.known if prober else Evidence(observed.facts() if observed.violations else ())
    # Too little can be staged to trust any value, where the seats or sides are not as they should be.
    is_unseated = bool(of_the_table(observed.violations, ["partners"]))
    if not prober and known.wrong(rules) and not observed.interrupted and not is_unseated:
        prober = Prober(session.under(rules), known, seed=1, is_brief=True)
        fitted = _engines_rules(rules, prober)
    elif reader and reader.unsettled:
        fitted = rules.varied(reader.unsettled)
    run = sorted(observed.violations, key=lambda each: each.case)
    probed = prober.probes.observations(fitted) if prober else None
    further = [*probed.violations] if probed else []
    if probed and fitted is not rules:  # a house rule may hide a fault behind answers that look right
        further += _wrong_only_under(fitted, observed, known)
    chosen = _late_choices(rules, fitted, run)
    every = replace(observed, rules=rules.varied(chosen) if chosen else rules, violations=(*run, *further))
    every = replace(every, inspections=observed.inspections + (probed.inspections if probed else ()))
    ours = {id(each.fact) for each in run}
    found = [
        each
        for each in candidates(every, fitted, known)
        if each.suspect.clause in wanted
        or any(id(violation.fact) in ours for violation in each.suspect.violations)
    ]
    causes = with_examples(found, session, {case.id: case for case in own}, not observed.interrupted)
    # A cause is told by the run's own cases, where it has any. No clause that the others break can pass.
    causes = [
        replace(
            cause,
            violations=tuple(each for each in cause.violations if id(each.fact) in ours) or cause.violations,
            also_changes=tuple(sorted(cause.clouded())),
        )
        for cause in causes
    ]
    added = [each for cause in causes for each in cause.violations if id(each.fact) not in ours]
    decided = observed.decided - _shown_only_under(rules, fitted, observed, known)
    decided |= probed.decided if probed and not own else set()
    whole = replace(observed, violations=(*run, *added), decided=decided)
    return replace(Explanation.accounting_for(whole, causes), chosen=chosen)


def _late_choices(asked: Ruleset, fitted: Ruleset, run: Sequence[Violation]) -> Changes:
    """Return the choices on open points that show only under a house rule, as a tie at another target."""
    changes = fitted.differences(asked)
    chosen = {name: value for name, value in changes.items() if value in asked.open.get(name, ())}
    return {} if chosen and any(each.fact.judge(asked.varied(chosen)).ok for each in run) else chosen


def _engines_rules(asked: Ruleset, prober: Prober) -> Ruleset:
    """Return the rules with the engine's house rules; the very same object if it has none."""
    known = prober.known
    rules = decide(asked, fit(asked, known), known, prober).rules
    was_swept = prober.try_own_bidding(asked, rules)
    # That may be the first sight of a further rule, such as the order of a blind nil's exchange.
    if was_swept and (further := fit(rules, known, ("bids", "order"))) is not rules:
        rules = decide(asked, further, known, prober).rules
        prober.try_own_bidding(asked, rules)
    return rules if rules.differences(asked) else asked


def _shown_only_under(asked: Ruleset, fitted: Ruleset, observed: Observations, known: Evidence) -> set[str]:
    """Return the clauses that only seemed kept, as by a tie at the floor where the engine has no floor."""
    areas = known.areas_reading(fitted.differences(asked), fitted)
    facts = [fact for area in areas for fact in observed.right.get(area, ())]
    seemed, shown = ({each for fact in facts for each in fact.judge(it).decided} for it in (asked, fitted))
    return seemed - shown


def _wrong_only_under(fitted: Ruleset, observed: Observations, known: Evidence) -> list[Violation]:
    wrong = {*known.wrong(fitted)}
    return [
        Violation(fact, fact.judge(fitted), case=case)
        for facts in observed.right.values()
        for fact, case in facts.items()
        if known.read(fact) in wrong and fact.could_arise(fitted) and not fact.judge(fitted).ok
    ]
