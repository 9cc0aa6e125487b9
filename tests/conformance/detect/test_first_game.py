"""What an engine does only after other games is no rule of its own."""

from faults.classic_engine import Engine
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.source import AdapterSource
from spades_ref import load_ruleset

ONE_HAND = load_ruleset("classic", {"end.hands": 1})


class PlaysOneHand(Engine):
    def ending(self):
        return True, self.champion()


class CutsLaterGamesShort(PlaysOneHand):
    def ending(self):
        return (False, None) if self.games == 1 else super().ending()


def tainted(adapter, rules=ONE_HAND, trusted=()):
    with Connection(AdapterSource(python=adapter)) as engine:
        [*engine.ask([{"op": "new_game", "seed": 0}])]
        return set(tainted_options(engine, rules, trusted))


def test_a_rule_that_the_first_game_lacks_taints_its_part_of_the_rules_and_no_other():
    found = tainted(CutsLaterGamesShort)
    assert {"end.hands", "end.target"} <= found
    assert "nil.points" not in found


def test_a_value_that_a_check_found_is_tainted_only_by_its_own_clause():
    found = tainted(CutsLaterGamesShort, trusted={"end.hands", "end.target"})
    assert ("end.hands" in found, "end.target" in found) == (True, False)


def test_what_is_the_same_in_every_game_taints_nothing():
    assert tainted(PlaysOneHand) == set()
    assert tainted(PlaysOneHand, load_ruleset()) == set()
