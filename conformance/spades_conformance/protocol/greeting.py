"""What an adapter says of itself in reply to `hello`."""

from typing import NamedTuple

from spades_conformance.protocol.messages import OPS, PROTOCOL, QUESTION_OPS, TABLE_OPS, Message
from spades_conformance.protocol.replies import Reply
from spades_conformance.protocol.requests import Request
from spades_conformance.protocol.transport import Broke

HELLO = Request.of("hello", protocol=PROTOCOL)


class Greeting(NamedTuple):
    name: str
    version: str
    ops: frozenset[str]
    can: frozenset[str]
    ruleset: str | None
    unchecked: dict[str, str]


def read_greeting(answer: Reply) -> Greeting:
    """Return the greeting in a reply. Raises Broke unless the adapter offers something to check."""
    if answer.status != "done":
        raise _unusable(f"it answered hello with {answer.status}: {answer.reason}")
    reply: Message = {**answer.shown}
    if reply.get("op") == "hello" and "ops" not in reply:
        raise _unusable("it only echoed hello")
    protocol = reply.get("protocol")
    if protocol != PROTOCOL or protocol is True:
        raise _unusable(f"it speaks protocol {protocol!r:.40}, and this release speaks {PROTOCOL}")
    ops, can = _names(reply, "ops"), _names(reply, "can")
    missing = [op for op in TABLE_OPS if op not in ops]
    if 0 < len(missing) < len(TABLE_OPS):
        raise _unusable(f"it must list all of {', '.join(TABLE_OPS)} or none, but lacks {', '.join(missing)}")
    if missing and ops.isdisjoint(QUESTION_OPS):
        raise _unusable(f'its "ops" offer neither a table nor any of {", ".join(QUESTION_OPS)}')
    ruleset, unchecked = reply.get("ruleset") or None, reply.get("unchecked") or {}
    if not isinstance(ruleset, str | None):
        raise _unusable('"ruleset" in its reply to hello must be a name or a file')
    if not isinstance(unchecked, dict):
        raise _unusable('"unchecked" in its reply to hello must be an object from clause id to reason')
    return Greeting(
        name=str(reply.get("name") or "unnamed engine")[:200],
        version="" if reply.get("version") is None else str(reply["version"])[:200],
        ops=ops.intersection(OPS),
        can=can,
        ruleset=ruleset,
        unchecked={clause: str(reason)[:500] for clause, reason in unchecked.items()},
    )


def _names(reply: Message, field: str) -> frozenset[str]:
    names = reply.get(field) or []
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise _unusable(f'"{field}" in its reply to hello must be a list of names')
    return frozenset(names)


def _unusable(why: str) -> Broke:
    return Broke("garbled", why)
