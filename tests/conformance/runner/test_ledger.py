from spades_conformance.facts.base import Mismatch
from spades_conformance.facts.turns import NextPlayer
from spades_conformance.referee.notes import Notes
from spades_conformance.runner import ledger
from spades_ref import load_ruleset

RULES = load_ruleset("classic")


def observed(*facts):
    book = ledger.Ledger()
    for number, fact in enumerate(facts):
        notes = Notes(RULES, {})
        notes.add(fact)
        book.enter(notes, f"case/{number}")
    return book.observations(RULES)


def test_a_common_fault_does_not_crowd_out_a_rare_one():
    common, rare = (Mismatch((clause,), "", "", "") for clause in ("deal", "tie"))
    violations = observed(*[common] * (ledger.MAX_VIOLATIONS + 5), rare).violations
    assert [each.fact for each in violations] == [*[common] * ledger.MAX_VIOLATIONS, rare]


def test_right_facts_past_the_limit_are_counted_and_not_kept(monkeypatch):
    monkeypatch.setattr(ledger, "MAX_FACTS", 2)
    result = observed(*(NextPlayer(seat, seat + 1) for seat in range(3)))
    assert (len(result.facts()), result.passes["turn-order"]) == (2, 3)
