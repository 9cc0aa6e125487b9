"""The conformance suite. The names in `__all__` are the public API."""

__all__: list[str] = []
