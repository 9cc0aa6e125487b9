"""Sending requests before their turn changes how long a check takes, and nothing that it finds."""

import pytest

from faults.catalogue import FAULTS
from faults.classic_engine import Engine
from faults.measure import EIGHTH, run
from spades_conformance.runner.lookahead import Lookahead


def outcome(report):
    return report.clauses, report.cases, [(found.clause, found.cases) for found in report.findings]


@pytest.mark.parametrize("name", [None, "play/no-trumping-until-broken", "bags/bags-reset-after-a-penalty"])
def test_guessing_changes_no_result(name, monkeypatch):
    engine, guesses, guess = FAULTS[name].engine if name else Engine, [], Lookahead.guess
    monkeypatch.setattr(Lookahead, "guess", lambda self, requests: guesses.append(guess(self, requests)))
    guessed = outcome(run(engine, shard=EIGHTH))
    assert len(guesses) > 50
    monkeypatch.setattr(Lookahead, "is_welcome", lambda self: False)
    assert outcome(run(engine, shard=EIGHTH)) == guessed
