"""Sorting violations into house rules and faults, once the engine's rules have been decided."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import partial
from itertools import chain

from spades_conformance.common.words import counted
from spades_conformance.diagnosis.blame import group_by_suspects
from spades_conformance.diagnosis.claims import TOO_LATE, TOO_SOON
from spades_conformance.diagnosis.conditions import BY_CHANCE
from spades_conformance.diagnosis.crashes import as_unscored
from spades_conformance.diagnosis.evidence import Evidence
from spades_conformance.diagnosis.faults import Fault, find_faults
from spades_conformance.diagnosis.figures import CARRIED
from spades_conformance.diagnosis.house_rules import house_rule_candidates
from spades_conformance.diagnosis.inspected import favour_the_same_seat, with_a_plainer_condition
from spades_conformance.diagnosis.limits import figure_tested, with_wrong_figures_joined
from spades_conformance.diagnosis.misreadings import Misreading
from spades_conformance.diagnosis.nested_faults import with_nested
from spades_conformance.diagnosis.slips import NEARLY_ALL
from spades_conformance.diagnosis.suspects import Candidate, Suspect
from spades_conformance.diagnosis.wording import condition_of, shared_circumstances
from spades_conformance.facts.base import Fact, Mismatch
from spades_conformance.facts.scores import SideScored
from spades_conformance.referee.history import Violation
from spades_conformance.runner.ledger import Observations
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses


def candidates(observed: Observations, fitted: Ruleset, known: Evidence) -> list[Candidate]:
    """Return a candidate for each house rule of `fitted`, and for each fault that is left."""
    rules = observed.rules
    explained, misread, odd = [], defaultdict(list), []
    wrong: dict[Fact, list[Violation]] = defaultdict(list)
    for violation in observed.violations:
        fact = violation.fact
        judged = violation._replace(judgment=fact.judge(fitted)) if fitted is not rules else violation
        if isinstance(fact, Mismatch):
            odd.append(violation)
        elif judged.judgment.ok or (fitted is not rules and not fact.could_arise(fitted)):
            explained.append(violation)
        elif fact.area in known.misreadings and known.read(fact).judge(fitted).ok:
            misread[fact.area].append(judged)
        else:
            wrong[known.read(fact)].append(judged)
    house_rules = [*house_rule_candidates(rules, fitted, explained, observed.violations, known)]
    found = []
    for area, violations in misread.items():
        # The wrong figures may never come near enough to a limit to settle it.
        unsettled = [each for each in house_rules if not each.house_rule and _area_of(each) == area]
        house_rules = [each for each in house_rules if each not in unsettled]
        found.append(_misread(known.misreadings[area], violations, unsettled, fitted))
    faults = find_faults(fitted, known, dict.fromkeys(fact.area for fact in wrong))
    for fault in with_nested(with_wrong_figures_joined(faults, fitted, known), fitted):
        # A user's scenario must not be answered with a condition that does not hold of it.
        facts = fault.covered if observed.own_cases and not fault.is_ragged else fault.facts
        if violations := [each for fact in facts for each in wrong.pop(fact, ())]:
            found.append(
                with_a_plainer_condition(_fault(fault, violations, fitted, known), observed.inspections)
            )
    odd += chain(*wrong.values())
    for is_crash in (False, True):
        kind = [each for each in odd if (each.fact.area == "crash") == is_crash]
        for clause, violations in group_by_suspects(
            kind, observed.passes, is_crash and fitted is not rules
        ).items():
            suspect = Suspect(clause, violations, fitted, partial(_is_like, violations[0], clause))
            if unscored := as_unscored(suspect, known):
                found.append(Candidate(suspect, condition_of(unscored, fitted)))
            else:
                seen = Candidate(suspect, shared_circumstances(violations, fitted))
                found.append(with_a_plainer_condition(seen, observed.inspections))
    return [*house_rules, *(_with_no_option(each, known) for each in _joined(found, observed))]


def _area_of(candidate: Candidate) -> str:
    return candidate.suspect.violations[0].fact.area


def _with_no_option(fault: Candidate, known: Evidence) -> Candidate:
    """Return the fault, saying that it is a rule of the engine's own if its clause is not in force."""
    clause, violations, rules, _ = fault.suspect
    if clauses()[clause].in_force(rules):
        return fault
    dropped = (rules.varied(each.values) for each in known.refuted)
    is_near = any(2 * sum(each.fact.judge(it).ok for each in violations) > len(violations) for it in dropped)
    rule = "the options express only in part" if is_near else "no option expresses"
    return fault._replace(condition=f"{fault.condition} The engine has a rule here that {rule}.")


def _is_like(first: Violation, clause: str, other: Violation) -> bool:
    return other.fact.area == first.fact.area and clause in other.judgment.involved


def _fault(fault: Fault, violations: list[Violation], rules: Ruleset, known: Evidence) -> Candidate:
    suspect = Suspect(
        fault.clause, violations, rules, lambda each: fault.shows_in(known.read(each.fact), rules)
    )
    as_shown = None if fault.facts[0].area in known.misreadings else fault
    condition = condition_of(fault, rules)
    if fault.kind in (TOO_SOON, TOO_LATE) and (figure := figure_tested(fault.clause, rules, known)):
        condition += f" Games end as if the {fault.clause} were tested on {figure}."
    return Candidate(suspect, condition, as_shown, also_changes=_in_doubt(fault, rules, known))


def _in_doubt(fault: Fault, rules: Ruleset, known: Evidence) -> tuple[str, ...]:
    """Return the clauses that cannot pass beside the fault, though they are not blamed."""
    # With no condition to stage around, a clause that is mostly wrong may be right only by chance.
    hidden: Counter[str] = Counter()
    for part in (part for part in fault.parts if part.condition is None):
        hidden.update(clause for claim in part.claims for clause in claim.suspects)
        hidden.subtract(
            clause for claim in part.table.claims if not claim.is_wrong for clause in claim.suspects
        )
    if fault.kind == ("tricks",) and fault.clause == "winner-leads":  # and no other sign shows who won
        hidden = Counter(clause for claim in fault.claims for clause in claim.suspects)
    # A narrower clause that all the wrong scores rest on is broken too, whatever its other cases show.
    grounds = [fact.grounds(rules).involved for fact in fault.facts if isinstance(fact, SideScored)]
    narrower = [
        each.id
        for each in clauses().values()
        if grounds and fault.clause in each.builds_on and all(each.id in involved for involved in grounds)
    ]
    if fault.slip and fault.slip.figure == CARRIED and fault.slip.times != 1:
        narrower.append("bags-carry")  # the bags that a penalty leaves are lost with the rest
    if wrong := _combinations(fault.facts, rules):
        narrower += (clause for clause, _ in wrong - _combinations(known.right(rules, "scores"), rules))
    return (*+hidden, *narrower, *fault.also_breaks)


def _combinations(facts: Iterable[Fact], rules: Ruleset) -> set[tuple[str, frozenset[str]]]:
    """Return each clause of these scores that builds on others, with those that it was met together with.

    Such a clause is kept only if each combination is right somewhere, as one nil made and one failed.
    """
    grounds = {fact.grounds(rules).involved for fact in facts if isinstance(fact, SideScored)}
    met = ((each, frozenset(clauses()[each].builds_on).intersection(it)) for it in grounds for each in it)
    return {(clause, bases) for clause, bases in met if bases}


def _misread(
    misreading: Misreading, violations: list[Violation], unsettled: list[Candidate], rules: Ruleset
) -> Candidate:
    """Return the misreading as a fault, with the cases of any house rules whose values it hides."""

    def shows_in(violation: Violation) -> bool:
        return violation.fact.area == misreading.area and misreading.corrected(violation.fact).judge(rules).ok

    hidden = [each.suspect.clause for each in unsettled]
    every = [*violations, *(each for rule in unsettled for each in rule.suspect.violations)]
    condition = f"All {counted(len(every), 'wrong answer')} are right if {misreading.words}"
    condition += "".join(f", and {clause} has another value, which they do not settle" for clause in hidden)
    suspect = Suspect(misreading.clause, every, rules, shows_in)
    return Candidate(suspect, f"{condition}.", also_changes=tuple(hidden))


def _joined(found: list[Candidate], observed: Observations) -> list[Candidate]:
    """Return the faults, with each that follows from another, or is a second sight of it, put under it."""
    takes_every_move = not observed.passes["refusal"]
    kept = sorted((_under_its_root(each) for each in found), key=lambda each: len(each.suspect.violations))
    for candidate in [*kept]:
        candidate = next(each for each in kept if each.suspect.shows_in is candidate.suspect.shows_in)
        kin = (
            each
            for each in kept
            if each is not candidate
            and (
                _follows_from(candidate.suspect, each.suspect, takes_every_move)
                or favour_the_same_seat(candidate, each)
            )
        )
        if root := next(kin, None):
            suspect = root.suspect._replace(
                violations=[*root.suspect.violations, *candidate.suspect.violations]
            )
            also = (*root.also_changes, *candidate.also_changes, candidate.suspect.clause)
            joined = root._replace(suspect=suspect, also_changes=also)
            kept = [joined if each is root else each for each in kept if each is not candidate]
    return kept


def _shared_doubts(suspect: Suspect) -> list[str]:
    """Return the clauses further off, a fault in which would give nearly all of the suspect's errors."""
    doubts = Counter(
        doubt for each in suspect.violations for doubt in dict.fromkeys(each.all_doubts(suspect.rules))
    )
    return [doubt for doubt, count in doubts.most_common() if count >= NEARLY_ALL * len(suspect.violations)]


def _under_its_root(candidate: Candidate) -> Candidate:
    """Return a fault that no condition accounts for under the clause that would explain it, if any."""
    fault, suspect = candidate.fault, candidate.suspect
    loose = sum(part.wrong.bit_count() for part in fault.parts if part.condition is None) if fault else 0
    roots = _shared_doubts(suspect) if loose > max((1 - NEARLY_ALL) * len(suspect.violations), 1) else []
    return candidate._replace(suspect=suspect._replace(clause=roots[0])) if roots else candidate


def _follows_from(one: Suspect, other: Suspect, takes_every_move: bool) -> bool:
    first, second = (each.violations[0] for each in (one, other))
    if "crash" in (first.fact.area, second.fact.area):
        errors = {(each.fact.area, each.fact.describe(one.rules).got) for each in (first, second)}
        areas = {clauses()[each.clause].area for each in (one, other)}
        is_in_scoring = all("running-total" in each.judgment.involved for each in (first, second))
        # A hand's last card ends a trick too, so a few crashes on tricks look like crashes in scoring.
        is_stray = "running-total" in first.judgment.involved and len(one.violations) * BY_CHANCE < len(
            other.violations
        )
        return len(errors) == 1 and (len(areas) == 1 or is_in_scoring or is_stray)
    if takes_every_move and all("refusal" in each.judgment.involved for each in (first, second)):
        return True
    sights = {first.fact.area, second.fact.area}
    # A bid that is taken when no choice is open says nothing of a wrong choice of bids.
    is_apart = sights == {"bids", "shown"} and any(
        "refusal" in each.judgment.involved for each in (first, second)
    )
    is_second_sight = one.clause == other.clause and len(sights) > 1 and not is_apart
    return other.clause in _shared_doubts(one) or (
        is_second_sight and one.clause not in _shared_doubts(other)
    )
