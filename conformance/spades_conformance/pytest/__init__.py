"""The suite, and a team's own features, as pytest tests. Nothing happens until a test file asks for it."""

from spades_conformance.pytest.spades import Spades

__all__ = ["Spades"]
