"""The first exchange, made by hand, since an adapter that gets it wrong cannot be connected to."""

from contextlib import suppress

from spades_conformance.doctor.results import Results
from spades_conformance.protocol.child import Child
from spades_conformance.protocol.greeting import HELLO, read_greeting
from spades_conformance.protocol.messages import Message, encode
from spades_conformance.protocol.opening import not_started, open_transport, seconds_to_start
from spades_conformance.protocol.replies import read_reply
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.protocol.transport import Broke, Transport

_NUMBER = 7  # not 0 or 1, so that an adapter that counts for itself is caught
_HELLO = {"id": _NUMBER, "op": HELLO.op, **HELLO.fields}
_SECONDS_TO_EXIT = 2


def examine_framing(source: AdapterSource, timeout: float, results: Results) -> bool:
    """Greet the adapter and return whether it can converse. Raises NothingToCheck if it is no adapter."""
    printed: list[str] = []

    def keep(text: str) -> None:
        if "protocol" in text and "ops" in text:
            printed[:] = [text]

    transport = None
    try:
        transport = open_transport(source, keep)
        reply = _greet(transport, seconds_to_start(source, timeout), results)
        if reply is None or not _is_usable(reply, results):
            return False
        results.add("fine", "framing", "it answers hello at once, with the request's id")
        if isinstance(transport, Child):
            _examine_exit(transport, max(timeout, _SECONDS_TO_EXIT), results)
        return True
    except Broke as broke:
        last_words = transport.stop() if transport else ""
        transport = None
        if printed:
            text = 'a reply must be one JSON object on one line, with the request\'s "id". It printed:\n'
            results.add("mistake", "framing", text + printed[0][:300])
        elif '"protocol"' in last_words and '"ops"' in last_words:
            results.add("mistake", "framing", "replies belong on standard output, not standard error")
        else:
            raise not_started(broke, last_words) from None
        return False
    finally:
        if transport:
            transport.stop()


def _greet(transport: Transport, seconds: float, results: Results) -> Message | None:
    transport.send([encode(_HELLO)])
    try:
        return transport.receive(_NUMBER, seconds)
    except Broke as broke:
        if broke.how == "hung" and isinstance(transport, Child):
            transport.end_input()
            with suppress(Broke):
                if "ops" in transport.receive(_NUMBER, 1):
                    text = "its reply came only once its input ended. Read a line at a time, end each reply"
                    results.add("mistake", "flush", f"{text} with a line break, and flush it.")
                    return None
        raise


def _is_usable(reply: Message, results: Results) -> bool:
    try:
        read_greeting(read_reply("hello", {"id": None, **reply}))
    except Broke as broke:
        if not reply.get("ops"):
            raise
        results.add("mistake", "hello", str(broke), _HELLO, reply)
        return False
    if reply.get("id") != _NUMBER:
        results.add("mistake", "id", "a reply must carry its request's id, unchanged", _HELLO, reply)
        return False
    return True


def _examine_exit(child: Child, seconds: float, results: Results) -> None:
    child.end_input()
    try:
        extra = child.receive(_NUMBER + 1, seconds)
        results.add("mistake", "framing", "one request had two replies", _HELLO, extra)
    except Broke as broke:
        if broke.how == "hung":
            results.add("mistake", "exit", "it must exit when its input ends")
