"""Recognising the finding that an entry of format 1 stands for, by its fingerprint or its example.

The fingerprint is of every wrong answer that release 1.0.0 saw. A later release may see a few more or fewer.
"""

import re
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from spades_conformance.common.words import summary_of
from spades_conformance.diagnosis.figures import Working
from spades_conformance.diagnosis.slips import exact_slips
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.scores import SideScored, scores_in
from spades_conformance.findings.describe import fingerprint
from spades_conformance.findings.report import Finding
from spades_conformance.referee.history import Violation
from spades_ref import Ruleset


def was_released(case: str) -> bool:
    """Return whether release 1.0.0 shipped the scenario, or the sweep or kind of game that a case is of."""
    return re.sub(r"(/\d+)+$", "", case) in _released_cases()


@cache
def _released_cases() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("cases_of_1_0_0.txt").read_text("utf-8").split())


def fingerprints(finding: Finding, cases: Collection[str]) -> Iterator[str]:
    """Yield the finding's fingerprint, and those that it might have had when only these cases showed it."""
    yield finding.fingerprint
    if finding.evidence:
        cause, rules = finding.evidence
        listed = [each for each in cause.violations if each.case in cases]
        yield fingerprint(listed, rules, finding.broke)
        # That release asked a score keeper nothing more in a game, once it had given a wrong score.
        first = (each for each in listed if each.moment or not _follows_a_wrong_score(each, rules))
        yield fingerprint(first, rules, finding.broke)


def is_told_by(finding: Finding, summary: str) -> bool:
    """Return whether the finding has the wrong answer that is summed up, and its other scores are like that.

    An entry keeps only one answer in words, which says nothing of those that go wrong in another way.
    """
    if not finding.evidence:
        return summary == finding.summary
    cause, rules = finding.evidence
    facts = [each.fact for each in (cause.example.violation, *cause.violations)]
    if not (told := next((each for each in facts if summary_of(*each.describe(rules)[:3]) == summary), None)):
        return summary == finding.summary and not isinstance(facts[0], SideScored)
    if finding.house_rule or not isinstance(told, SideScored):
        return True
    return any(slip.gives(Working(told, rules)) for slip in exact_slips(facts, rules))


def _follows_a_wrong_score(violation: Violation, rules: Ruleset) -> bool:
    fact = violation.fact
    if not isinstance(fact, SideScored | Ended):
        return False
    past = fact.past.before if isinstance(fact, Ended) else fact.before
    while past and past.before:
        if not all(each.judge(rules).ok for each in scores_in(past)):
            return True
        past = past.before
    return False
