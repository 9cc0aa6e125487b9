"""Facts are judged again quickly under other rules, and never differently."""

from functools import cache, partial
from itertools import islice

import pytest

from random_rulesets import random_ruleset
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.diagnosis.evidence import STRUCTURE, Evidence
from spades_conformance.generate.jobs import Effort
from spades_conformance.generate.suite import all_jobs
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.runner.session import Session
from spades_ref import load_ruleset

PAGAT = load_ruleset("pagat")
RIVALS = [
    rules
    for rules in map(random_ruleset, range(30))
    if rules.deck.cards == PAGAT.deck.cards and all(rules[name] == PAGAT[name] for name in STRUCTURE)
]


@cache
def facts():
    with Connection(AdapterSource(python=partial(ReferenceAdapter, PAGAT))) as engine:
        session = Session(engine, PAGAT)
        for job in islice(all_jobs(session.scope, Effort(games=0), []), 0, None, 19):
            session.run(job)
    return [*session.observations().facts()]


def test_remembered_distances_are_those_of_a_fresh_judgment():
    known = Evidence(facts()[::2])
    for rules in [PAGAT, *RIVALS[:4]]:
        known.wrong(rules)
    known.add(facts())
    assert known.areas.keys() == {"bids", "order", "tricks", "plays", "scores", "endings"}
    assert known.wrong(PAGAT) == []
    for rules in RIVALS:
        assert known.wrong(rules) == [fact for fact in known if fact.distance(rules)] != []


@pytest.mark.parametrize("rules", [each for each in RIVALS if each["bags.limit"]][:8], ids=repr)
def test_a_fact_is_at_some_distance_just_when_it_is_judged_wrong(rules):
    assert [fact for fact in facts() if bool(fact.distance(rules)) == fact.judge(rules).ok] == []
