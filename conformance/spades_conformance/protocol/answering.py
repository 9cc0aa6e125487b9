"""One request answered by a Python adapter, whichever way it is reached."""

from typing import Protocol

from spades_conformance.protocol.messages import Message, decode, describe, encode


class Handler(Protocol):
    def handle(self, request: Message) -> Message: ...


def answer(adapter: Handler, line: str) -> str:
    """Return the line that replies to a line."""
    request = decode(line)
    if request is None:
        return '{"id":null,"error":"the request is not a JSON object"}\n'
    number = request.get("id")
    try:
        return encode(adapter.handle(request)) + "\n"
    except Exception as error:
        return encode({"id": number, "error": describe(error)}) + "\n"
