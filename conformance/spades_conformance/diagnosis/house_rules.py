"""Giving each house rule that was decided on the violations that show it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from spades_conformance.common.words import counted
from spades_conformance.diagnosis.candidates import LIMIT_STEP, far_limit, is_usual, value_step
from spades_conformance.diagnosis.evidence import Evidence, mixed
from spades_conformance.diagnosis.proposal import by_clause
from spades_conformance.diagnosis.suspects import Candidate, Suspect
from spades_conformance.facts.base import Mismatch
from spades_conformance.facts.scores import SideScored
from spades_conformance.referee.history import Violation
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS


class _Readings(NamedTuple):
    """The rules that one house rule is told by."""

    asked: Ruleset
    alone: Ruleset  # with it, and no other house rule
    without: Ruleset  # with all the others
    fitted: Ruleset


class _Shown(NamedTuple):
    violations: list[Violation]
    shows_in: Callable[[Violation], bool]


def house_rule_candidates(
    rules: Ruleset, fitted: Ruleset, explained: list[Violation], every: Sequence[Violation], known: Evidence
) -> Iterator[Candidate]:
    """Yield a candidate for each house rule. `explained` are the violations that `fitted` mends."""
    for clause, names in _grouped(rules, fitted).items():
        values = {name: fitted[name] for name in names}
        without = fitted.varied({name: rules[name] for name in names})
        readings = _Readings(rules, rules.varied(values), without, fitted)
        needing = [each for each in explained if _needs(each, readings)]
        own, shows_in = _mended(needing, every, readings, known)
        is_known = not own or all(_is_pinned(name, fitted, known) for name in names)
        cases = counted(len(own), "case")
        if not own:
            shows_in = partial(_has_another_score, without, fitted)
            own = [*filter(shows_in, every)]
            cases = counted(len(own), "case")
            condition = f"A fault spoils all {cases} that show it, and has a plainer pattern with this value."
        elif is_known:
            is_spoilt = not any(each.fact.judge(fitted).ok for each in own)
            condition = f"The value is borne out by {cases}."
            condition += (
                " A fault is at work in them too, so it gives only a part of each answer." * is_spoilt
            )
        else:
            condition = f"It plays another rule here, whose value {cases} did not settle."
        if own:
            altered = [each.id for each in clauses().values() if each.text(without) != each.text(fitted)]
            violations = [*own, *(each for each in needing if not any(each is other for other in own))]
            suspect = Suspect(_clause_shown(clause, own, altered), violations, rules, shows_in)
            yield Candidate(suspect, condition, None, values if is_known else None, tuple(altered))


def _grouped(rules: Ruleset, fitted: Ruleset) -> dict[str, list[str]]:
    """Return the changed options by clause, with the details of a new rule under that rule."""
    groups = by_clause(fitted.differences(rules))
    for clause, names in [*groups.items()]:
        for other in (other for other in groups if other != clause):
            without = fitted.varied({name: rules[name] for name in groups[other]})
            if all(rules.is_idle(name) and without.is_idle(name) for name in names):
                groups[other] += groups.pop(clause)
                break
    return groups


def _needs(violation: Violation, readings: _Readings) -> bool:
    """Return whether the house rule has a part in explaining a violation. Another may explain it too."""
    fact, (asked, alone, without, fitted) = violation.fact, readings
    return (
        not fact.judge(without).ok
        or fact.judge(alone).ok > fact.judge(asked).ok
        or fact.could_arise(without) > fact.could_arise(fitted)
    )


def _mended(
    needing: Sequence[Violation], every: Sequence[Violation], readings: _Readings, known: Evidence
) -> _Shown:
    """Return the clearest of the violations that the house rule brings nearer."""
    asked, alone, without, fitted = readings
    shows_in = partial(_is_mended, known, without, fitted, None)
    own = [*filter(shows_in, needing)] or [
        each for each in every if shows_in(each) and not each.fact.judge(asked).ok
    ]
    if not own:  # something kept the run from showing it, so only the probes did
        seen = (Violation(fact, fact.judge(asked), case="probe") for fact in known.wrong(without))
        own = [each for each in seen if not each.judgment.ok and shows_in(each)]
    # The clearest cases are those that no other house rule bears on, and then those that no fault does.
    for wholly_under in (alone, fitted):
        clearly = partial(_is_mended, known, without, fitted, wholly_under)
        if clearest := [*filter(clearly, own)]:
            return _Shown(clearest, clearly)
    return _Shown(own, shows_in)


def _clause_shown(clause: str, own: Sequence[Violation], altered: Sequence[str]) -> str:
    """Return the options' clause; or, if no violation rests on it, the altered one that most do."""
    judgments = (violation.judgment for violation in own)
    suspected = Counter(each for it in judgments for each in (*it.involved, *it.decided) if each in altered)
    is_kept = clause in suspected or clauses()[clause].standing == "house" or clause == "bags-carry"
    return clause if is_kept or not suspected else suspected.most_common(1)[0][0]


def _has_another_score(without: Ruleset, fitted: Ruleset, violation: Violation) -> bool:
    fact = violation.fact
    return isinstance(fact, SideScored) and fact.tells_apart(without, fitted)


def _is_mended(
    known: Evidence, without: Ruleset, fitted: Ruleset, wholly_under: Ruleset | None, violation: Violation
) -> bool:
    fact = violation.fact if violation.fact.judge(fitted).ok else known.read(violation.fact)
    is_nearer = not isinstance(fact, Mismatch) and fact.distance(fitted) < fact.distance(without)
    return is_nearer and (wholly_under is None or (fact.judge(wholly_under).ok and fact.could_arise(fitted)))


def _is_pinned(name: str, rules: Ruleset, known: Evidence) -> bool:
    """Return whether something that the engine did rules out a number's neighbour, or a limit farther off.

    An unusual number must be told from both its neighbours. A round total may be the only one that fits.
    """
    option, value = OPTIONS[name], rules[name]
    if type(value) is not int and (value is not None or option.unit != "total"):
        return True
    if any(value and each and abs(each - value) == 1 for each in known.limits.get(name, ())):
        return is_usual(name, value)  # a limit that must be passed, and not only reached
    judged = mixed(known.bearing_on([name], rules))

    def ruled_out(*values: int) -> Iterator[bool]:
        for rival in (rules.varied({name: each}) for each in values if option.allows(each)):
            yield any(fact.distance(rival) > distance for fact, distance in judged)

    if value is None:
        return any(ruled_out(far_limit(option)))
    step, is_round_total = value_step(option, rules), option.unit == "total" and not value % LIMIT_STEP
    if is_round_total and all(ruled_out(value - LIMIT_STEP, value + LIMIT_STEP)):
        return True
    is_likely = is_round_total if option.unit == "total" else is_usual(name, value)
    return (any if is_likely else all)(ruled_out(value - step, value + step))
