"""A connection on which every reply is held to the protocol's JSON Schema."""

import json
from contextlib import suppress
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import ValidationError

from spades_conformance.doctor.results import Results
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.messages import Message
from spades_conformance.protocol.replies import Reply, Shown
from spades_conformance.protocol.requests import Request
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.protocol.transport import Log
from spades_ref import parse_card
from spades_ref.resources import SPEC


class Stuck(Exception):
    """This examination cannot go on. The results say why."""


@cache
def _validator(op: str) -> Draft202012Validator:
    schema = json.loads((SPEC / "schemas" / "protocol.schema.json").read_text("utf-8"))
    return Draft202012Validator({"$defs": schema["$defs"], "$ref": f"#/$defs/{op}_reply"})


def _is_about_a_card(error: ValidationError) -> bool:
    return isinstance(error.schema, dict) and "pattern" in error.schema


def _spelling(card: object) -> str:
    wrong = f"{json.dumps(card, ensure_ascii=False):.60} is not a card."
    for guess in (str(card), str(card)[1:] + str(card)[:1]):
        with suppress(ValueError):
            return f'{wrong} Write "{parse_card(guess)}".'
    return f"{wrong} Write the rank (2 to 9, T, J, Q, K, A) and then the suit (C, D, H, S)."


class CheckedConnection:
    """A connection that notes each reply that breaks the protocol."""

    def __init__(self, source: AdapterSource, timeout: float, trace: Log | None, results: Results) -> None:
        self.results, self._trace = results, trace
        self._last: Message = {}  # the latest exchange
        self.connection = Connection(source, timeout, self._watch)

    def _watch(self, line: str) -> None:
        """Read a line of the trace, which has each reply as it came, before the connection tidies it."""
        entry = json.loads(line)
        if "request" in entry:
            self._last = entry
            if "broke" not in entry:
                self._validate(entry["request"], entry["reply"])
        if self._trace:
            self._trace(line)

    def _validate(self, request: Message, reply: Message) -> None:
        op = request["op"]
        self.results.add("fine", "schema", "its replies fit the protocol's schema")
        for error in _validator(op).iter_errors(reply):
            field = str(error.path[0]) if error.path else "reply"
            if field == "phase":
                self.results.add("note", "phase", "it is not draw, bid, pass or play, and so is ignored")
                continue
            topic, text = f"{op} {field}", f"off the schema: {error.message:.200}"
            if _is_about_a_card(error):
                topic, text = "card spelling", _spelling(error.instance)
            self.results.add("mistake", topic, text, request, {field: reply[field]} if error.path else reply)
            self.results.add("note", "schema", "not every reply fits the protocol's schema")

    def ask(self, op: str, is_illegal: bool = False, **fields: Any) -> Reply:
        """Return the reply, which may be a refusal or `unsupported`. Raises Stuck if the adapter breaks."""
        return self.ask_ahead([Request.of(op, **fields)._replace(is_illegal=is_illegal)])[0]

    def ask_ahead(self, requests: list[Request]) -> list[Reply]:
        replies = []
        for request, reply in zip(requests, self.connection.ask(requests)):
            if reply.status == "error":
                self._diagnose(request, reply)
                raise Stuck
            replies.append(reply)
        return replies

    def _diagnose(self, request: Request, reply: Reply) -> None:
        last, op = self._last, request.op
        if "broke" in last and last["reply"] is not None:
            self.mistake("id", "each request has one reply, in order, which carries the request's id")
        elif reply.breakdown == "garbled" and "broke" not in last:
            if _validator(op).is_valid(last["reply"]):  # otherwise the schema has said it better
                self.mistake(f"{op} reply", reply.reason)
        elif request.is_illegal and not reply.breakdown:
            text = 'an illegal move gave "error". If that is how the engine refuses, answer "refused".'
            self.results.add("breakdown", f"illegal {op}", text, last["request"], last["reply"])
        else:
            hint = "\nIs every reply flushed, and is every line of a read answered?"
            text = reply.reason + hint * (reply.breakdown == "hung")
            self.results.add("breakdown", op, text, last["request"])

    def mistake(self, topic: str, text: str) -> None:
        """Note a mistake that the last exchange shows."""
        self.results.add("mistake", topic, text, self._last["request"], self._last["reply"])

    def need(self, op: str, **fields: Any) -> Shown:
        """Return the answer to an ordinary request. A refusal is the engine's doing, so it is only noted."""
        reply = self.ask(op, **fields)
        if reply.status != "done":
            text = f"an ordinary request was not taken ({reply.reason:.200}), so the rest was not examined"
            self.results.add("note", op, text, self._last["request"])
            raise Stuck
        return reply.shown

    def listed_ops(self) -> list[str]:
        """Return every name in the greeting's `ops`, known or not. For use before any other request."""
        return list(self._last["reply"]["ops"])
