from adapter import FridayAdapter

from spades_conformance.pytest import Spades

spades = Spades(
    adapter=FridayAdapter, ruleset="friday.yaml", known_failures="known-failures.yaml", require=36
)
spades.suite()
spades.features("features")
