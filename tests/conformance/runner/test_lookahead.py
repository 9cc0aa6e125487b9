"""Sending requests before their turn changes how long a check takes, and nothing that it finds."""

from itertools import islice

import pytest

import shape_faults as faults
from spades_conformance.generate.jobs import Effort, RandomGame
from spades_conformance.generate.suite import scenario_jobs, sweep_jobs
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.runner.lookahead import Lookahead
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.reader import shipped_cases
from spades_ref import load_ruleset

RULES = load_ruleset("classic")


def outcome(fault):
    with Connection(AdapterSource(python=lambda: faults.FaultyAdapter(RULES, fault()))) as engine:
        session = Session(engine, RULES)
        jobs = [
            *(RandomGame(f"game/{seed}", seed) for seed in "12"),
            *islice(sweep_jobs(session.scope, Effort(), "plays"), 0, 60, 6),
            *islice(scenario_jobs(session.scope, shipped_cases()), 0, None, 25),
        ]
        statuses = [session.run(job).status for job in jobs]
    observed = session.observations()
    return statuses, observed.decided, [(each.case, each.fact) for each in observed.violations]


@pytest.mark.parametrize("fault", [faults.Sound, faults.NoDiscardedClubs, faults.SetCostsOneMore])
def test_guessing_changes_no_result(fault, monkeypatch):
    guesses, guess = [], Lookahead.guess
    monkeypatch.setattr(Lookahead, "guess", lambda self, requests: guesses.append(guess(self, requests)))
    guessed = outcome(fault)
    assert len(guesses) > 10
    assert ("failed" in guessed[0]) == (fault is not faults.Sound)
    monkeypatch.setattr(Lookahead, "is_welcome", lambda self: False)
    assert outcome(fault) == guessed
