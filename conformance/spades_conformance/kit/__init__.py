"""The kit for writing an adapter in Python. The names in `__all__` are the public API."""

from spades_conformance.kit.adapter import Adapter, Refused, Unsupported
from spades_conformance.kit.loop import LoopAdapter
from spades_conformance.kit.serving import serve

__all__ = ["Adapter", "LoopAdapter", "Refused", "Unsupported", "serve"]
