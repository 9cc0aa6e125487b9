"""The reference under each shipped ruleset."""

from functools import partial
from random import Random

import pytest

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.check.config import Config
from spades_conformance.check.stages import check
from spades_conformance.generate.jobs import Effort
from spades_conformance.generate.suite import all_jobs
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.reader import shipped_cases
from spades_ref import load_ruleset, shipped_rulesets
from spades_ref.rulesets.clauses import clauses_in_force

SAMPLE = {"games": 2, "shard": (1, 12), "strict": True}
ONE_IN = 24


@pytest.mark.parametrize("name", shipped_rulesets())
def test_the_reference_passes_every_clause(name, pytestconfig):
    """It takes a sample of the jobs, and then more for each clause until that has been decided."""
    rules = load_ruleset(name)
    with Connection(AdapterSource(python=partial(ReferenceAdapter, rules))) as engine:
        session = Session(engine, rules)
        jobs = [*all_jobs(session.scope, Effort(), shipped_cases())]
        Random(name).shuffle(jobs)
        for job in jobs if pytestconfig.getoption("whole") else jobs[: len(jobs) // ONE_IN]:
            session.run(job)
        for clause in clauses_in_force(rules):
            for job in sorted(jobs, key=lambda job: clause not in getattr(job, "clauses", ())):
                if clause in session.ledger.decided:
                    break
                session.run(job)
    observed = session.observations()
    assert [(each.case, each.fact.describe(rules)) for each in observed.violations] == []
    assert set(clauses_in_force(rules)) - observed.decided == set()


@pytest.mark.parametrize(
    ("asked", "settings", "played", "clause", "house_rule"),
    [
        ("classic", {"nil.points": "50"}, {"bidding.zero": "plain"}, "nil-made", {"bidding.zero": "plain"}),
        ("classic", {"bags.limit": "5"}, {}, "bag-penalty", {"bags.limit": 10}),
        ("classic", {}, {"end.target": 420}, "target", {"end.target": 420}),
        ("three-player", {}, {}, "partners", None),
    ],
)
def test_an_engine_that_plays_other_rules_differs(asked, settings, played, clause, house_rule):
    engine = AdapterSource(python=partial(ReferenceAdapter, load_ruleset("classic", played)))
    (report,) = check(Config(engine, (asked,), tuple(settings.items()), only=(clause,), **SAMPLE))
    assert {str(finding.house_rule) for finding in report.findings} == {str(house_rule)}


def test_a_deck_that_lacks_a_suit_is_checked():
    clubs = ",".join(f"{rank}C" for rank in "23456789TJQKA")
    settings = (("deck.removed", f"[{clubs}]"),)
    (report,) = check(
        Config(AdapterSource(python=ReferenceAdapter), settings=settings, only=("void",), **SAMPLE)
    )
    assert (report.findings, report.clauses["void"]) == ([], "passed")
