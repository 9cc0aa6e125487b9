"""The shipped features run through pytest-bdd, on the reference. `conftest.py` takes a sample of them."""

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.pytest import Spades
from spades_ref.resources import FEATURES

# On the reference, a case that cannot be run is a failure.
Spades(adapter=ReferenceAdapter, require="all").features(*sorted(FEATURES.glob("*.feature")))
