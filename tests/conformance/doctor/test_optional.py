"""The doctor on what an adapter need not have."""

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.doctor.examination import examine
from spades_conformance.protocol.source import AdapterSource


def examined(adapter):
    return examine(AdapterSource(python=adapter), 10)


def test_it_tries_the_house_rule_ops_and_the_computer_player():
    results = examined(ReferenceAdapter)
    assert {results.entries[op].kind for op in ("look", "blind_bid", "pass", "redeal", "choose")} == {"fine"}
    assert results.gains == []


def test_it_finds_an_op_that_crashes_and_a_choice_that_is_made():
    class Careless(ReferenceAdapter):
        def blind_bid(self, request):
            raise KeyError("blind")

        def choose(self, request):
            choice = super().choose(request)
            self.move(request | choice | {"op": "bid" if "bid" in choice else "play"})
            return choice

    entries = examined(Careless).entries
    assert (entries["illegal blind_bid"].kind, entries["choose"].kind) == ("breakdown", "mistake")


def test_it_says_what_a_missing_field_or_ability_would_add():
    class Forgetful(ReferenceAdapter):
        can = ("set_deal", "set_dealer", "refuse", "shuffle")

        def state(self, request):
            state = super().state(request)
            return state | {"tricks": None} if state["turn"] is None else state

    results = examined(Forgetful)
    assert (results.healthy, [*dict(results.gains)]) == (
        True,
        ['"set_scores" in can', "tricks once a hand is scored"],
    )
    assert "a house rule may be taken for a fault" in " ".join(results.as_text([]).split())
