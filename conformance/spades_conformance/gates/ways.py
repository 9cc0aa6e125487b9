"""The ways in which a fault goes wrong, in words that can be stored, and tested on a later run's answers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spades_conformance.diagnosis.circumstances import of_mismatch
from spades_conformance.diagnosis.claims import Claim, claims_in
from spades_conformance.diagnosis.conditions import Test, shared_by
from spades_conformance.diagnosis.explanation import Cause
from spades_conformance.facts.base import Mismatch
from spades_conformance.facts.scores import SideScored
from spades_conformance.referee.history import Violation
from spades_ref import Ruleset

_MOST_ERRORS = 6  # past which an error is taken to vary with the case
_PARTICULAR = r"\b(?:[2-9TJQKA][CDHS]|[BL]J|North|East|South|West)\b|-?\d+(?:\.\d+)?"  # to one case
_PARTICULARS = re.compile(f"(?:{_PARTICULAR})(?:[ ,-]+(?:{_PARTICULAR}))*")
_BOUNDED = re.compile(r"(-?[\d.]+)( or more| or less)")


class Way(NamedTuple):
    """One kind of wrong answer, when it is given, and by how much it is wrong if that is always the same."""

    answer: str
    when: tuple[str, ...]
    errors: tuple[str, ...] = ()


class Symptom(NamedTuple):
    """One wrong thing that an answer says."""

    answer: str
    error: str
    claim: Claim
    scenario: str  # whose own Then step it fails, where no rule is broken

    def meets(self, way: Way) -> bool:
        """Return whether this is that kind of answer under that condition, whatever its error."""
        return self.answer == way.answer and all(map(self._holds, way.when))

    def goes(self, way: Way) -> bool:
        return self.meets(way) and (not way.errors or self.error in way.errors)

    def _holds(self, words: str) -> bool:
        if words == _in_scenario(self.scenario) or words in map(_bearing, self.claim.suspects):
            return True
        bounded, seen = _BOUNDED.search(words), self.claim.circumstances
        for circumstance, value in seen.items():
            if bounded and type(value) in (int, float):
                limit = float(bounded[1]) if "." in bounded[1] else int(bounded[1])
                test = Test(circumstance, limit, " or more" if bounded[2] == " or more" else " or less")
            elif type(value) is str and " is not " in words:
                test = Test(circumstance, words.rpartition(" is not ")[2], "not ")
            else:
                test = Test(circumstance, value)
            if value is not None and str(test) == words:
                return test.holds(seen)
        return False


def symptoms_of(violation: Violation, rules: Ruleset) -> Iterator[Symptom]:
    """Yield what is wrong in an answer under these rules, which is nothing if they account for it."""
    fact, error, tried = violation.fact, "", {}
    if isinstance(fact, SideScored):
        error = f"{fact.error(rules):+} points" if fact.error(rules) else "only the bags"
    elif isinstance(fact, Mismatch):
        error = _PARTICULARS.sub("*", fact.got.partition("\n")[0])[:60].strip()
        tried = of_mismatch(violation._replace(moment=None), rules)
    for claim in claims_in(fact, rules, ()) if fact.could_arise(rules) else ():
        if claim.is_wrong:
            claim = claim._replace(circumstances=claim.circumstances | tried)
            yield Symptom(_answer(claim.kind), error, claim, violation.case if violation.story else "")


def ways_of(cause: Cause, rules: Ruleset) -> tuple[Way, ...]:
    """Return ways that cover all of a cause's wrong answers: its conditions, and then what they leave."""
    left = [symptom for violation in cause.violations for symptom in symptoms_of(violation, rules)]
    ways = []
    for kind, condition in cause.conditions:
        way = Way(_answer(kind), tuple(map(str, condition)))
        if own := [symptom for symptom in left if symptom.meets(way)]:
            ways.append(way._replace(errors=_errors(own)))
            left = [symptom for symptom in left if not symptom.goes(ways[-1])]
    groups: dict[Way, list[Symptom]] = defaultdict(list)
    for symptom in left:
        suspects = symptom.claim.suspects
        bearing = [_bearing(each) for each in ([cause.clause] if cause.clause in suspects else suspects[:1])]
        if isinstance(
            symptom.claim.fact, Mismatch
        ):  # such as whether the bid that was tried is a whole number
            bearing += map(str, shared_by([symptom.claim.circumstances]))
        groups[
            Way(symptom.answer, (_in_scenario(symptom.scenario),) if symptom.scenario else (*bearing,))
        ].append(symptom)
    return (*ways, *(way._replace(errors=_errors(own)) for way, own in groups.items()))


def _errors(symptoms: Sequence[Symptom]) -> tuple[str, ...]:
    """Return the usual errors, or none if there are no such. Another fault may add to a few of them."""
    usual = Counter(each.error for each in symptoms).most_common(_MOST_ERRORS)
    is_steady = (
        len(usual) <= max(2, len(symptoms) // 5) and sum(n for _, n in usual) * 10 >= len(symptoms) * 9
    )
    return tuple(sorted(error for error, _ in usual if error)) if is_steady else ()


def _answer(kind: Sequence[str]) -> str:
    return " ".join(kind).lower()


def _bearing(clause: str) -> str:
    return f"{clause} bears on it"


def _in_scenario(case: str) -> str:
    return f"the scenario is {case}"
