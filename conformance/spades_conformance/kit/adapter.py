"""The base class of an adapter: one method to an op."""

from collections.abc import Mapping, Sequence

from spades_conformance.protocol.messages import OPS, PROTOCOL, Message, describe

METHODS = {op: "pass_" if op == "pass" else op for op in ("hello", *OPS)}


class Refused(Exception):
    """The engine says that the move is illegal. With `ended`, its game cannot go on."""

    def __init__(self, reason: str = "", *, ended: bool = False) -> None:
        super().__init__(reason)
        self.ended = ended


class Unsupported(Exception):
    """This request cannot be put to this engine."""


class Adapter:
    """The base class of an adapter.

    Define a method for each op that the engine answers; the one for `pass` is `pass_`.

    A method takes the request and returns the reply's fields, or None if there are none.
    """

    name = ""
    version = ""
    can: Sequence[str] = ()
    ruleset: str | None = None
    unchecked: Mapping[str, str] = {}
    refusals: tuple[type[Exception], ...] = ()  # the engine's own exceptions for an illegal move

    def hello(self, request: Message) -> Message:
        reply = {
            "protocol": PROTOCOL,
            "name": self.name or type(self).__name__,
            "version": self.version,
            "ops": [op for op in OPS if callable(getattr(self, METHODS[op], None))],
            "can": list(self.can),
        }
        if self.ruleset:
            reply["ruleset"] = self.ruleset
        if self.unchecked:
            reply["unchecked"] = dict(self.unchecked)
        return reply

    def handle(self, request: Message) -> Message:
        """Return the whole reply to a request, whatever the engine raises."""
        number = request.get("id")
        try:
            method = getattr(self, METHODS.get(request["op"], ""), None)
            if method is None:
                raise Unsupported(f"no op {request['op']}")
            fields = method(request)
            return {"id": number, **fields} if fields else {"id": number}
        except Refused as refusal:
            reply = {"id": number, "refused": str(refusal) or "refused"}
            return {**reply, "ended": True} if refusal.ended else reply
        except Unsupported as reason:
            return {"id": number, "unsupported": str(reason) or "unsupported"}
        except self.refusals as refusal:
            return {"id": number, "refused": str(refusal) or type(refusal).__name__}
        except Exception as error:
            return {"id": number, "error": describe(error)}
