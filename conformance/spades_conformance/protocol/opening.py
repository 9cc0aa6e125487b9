"""From a source to a running adapter."""

import sys
from importlib.util import find_spec

from spades_conformance.common.exits import NothingToCheck
from spades_conformance.protocol.child import Child
from spades_conformance.protocol.source import BUNDLED, AdapterSource
from spades_conformance.protocol.transport import Broke, Log, Transport


def open_transport(source: AdapterSource, log: Log) -> Transport:
    """Start the adapter, or raise Broke. What only one way in needs is imported only for it."""
    if source.url:
        from spades_conformance.protocol.endpoint import Endpoint

        return Endpoint(source.url)
    if source.python:
        from spades_conformance.protocol.instance import Instance

        return Instance(source.python, source.folder)
    return Child(source.command or _bundled(source.engine or "reference"), source.folder, log)


def seconds_to_start(source: AdapterSource, timeout: float) -> float:
    """Return how long to wait for a greeting, since a short timeout is not meant for loading a runtime."""
    return timeout + (4 if source.command or source.url else 60)


def not_started(broke: Broke, last_words: str) -> NothingToCheck:
    hint = "If it is slow to start, raise --timeout. `spadespec doctor` looks for other causes."
    lines = [f"Nothing can be checked: {broke}.", last_words, hint if broke.how == "hung" else ""]
    return NothingToCheck("\n".join(filter(None, lines)))


def _bundled(name: str) -> list[str]:
    if name not in BUNDLED:
        raise Broke("died", f'there is no bundled adapter "{name}". Choose from {", ".join(BUNDLED)}')
    if find_spec(BUNDLED[name]) is None:
        from importlib.metadata import requires

        (wanted,) = (
            each.partition(";")[0] for each in requires("spadespec") or () if each.endswith(f"'{name}'")
        )
        raise Broke("died", f"{name} is not installed. Install it with: pip install {wanted}")
    return [sys.executable, "-P", "-m", f"spades_conformance.adapters.{name.replace('-', '_')}"]
