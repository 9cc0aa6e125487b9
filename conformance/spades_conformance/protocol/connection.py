"""A conversation with an adapter that goes on whatever the adapter does."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

from spades_conformance.protocol.children import guard_against_signals
from spades_conformance.protocol.greeting import HELLO, Greeting, read_greeting
from spades_conformance.protocol.messages import QUESTION_OPS, TABLE_OPS, Message, encode
from spades_conformance.protocol.opening import not_started, open_transport, seconds_to_start
from spades_conformance.protocol.replies import DONE, SKIPPED, Reply, read_reply
from spades_conformance.protocol.requests import Request
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.protocol.tape import Tape
from spades_conformance.protocol.transport import Broke, Log, Transport

DEFAULT_TIMEOUT = 5.0
MAX_HANGS, MAX_DEATHS = 3, 8  # on one op
MAX_LOGS, MAX_LOG_LENGTH = 10_000, 1000  # in a trace
_TRIES_TO_RESTART = 2


class Connection:
    """A link to one adapter. Entering it starts and greets the adapter, or raises NothingToCheck."""

    name: str
    version: str
    ops: frozenset[str]
    can: frozenset[str]
    ruleset: str | None
    unchecked: dict[str, str]

    def __init__(
        self, source: AdapterSource, timeout: float = DEFAULT_TIMEOUT, trace: Log | None = None
    ) -> None:
        self.source = source
        self.timeout = timeout
        self.requests = 0
        self.withdrawn: dict[str, str] = {}
        self.declined = ""  # the first reason that the adapter gave for not supporting a request
        self.isolates_games = False  # each is then played on a fresh engine
        self.tape: Tape | None = None
        self._trace = trace
        self._logs = 0
        self._transport: Transport | None = None
        self._rules: Request | None = None
        self._breaks: Counter[tuple[str, bool]] = Counter()
        self._batch: Iterator[Reply] = iter(())
        self._awaited = 0  # replies that the adapter still owes
        self._lost = ""  # why it cannot be started again
        guard_against_signals()

    def __enter__(self) -> Self:
        try:
            self.name, self.version, self.ops, self.can, self.ruleset, self.unchecked = self._start()
        except Broke as broke:
            raise not_started(broke, self._stop()) from None
        except BaseException:
            self._stop()
            raise
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        self._stop(gently=kind is None and not self._awaited)

    def ask(self, requests: Sequence[Request]) -> Iterator[Reply]:
        """Send the requests now, and yield one reply to each as it is wanted. They are not changed."""
        return self.tape.ask(requests, self._ask) if self.tape else self._ask(requests)

    def _ask(self, requests: Sequence[Request]) -> Iterator[Reply]:
        deque(self._batch, maxlen=0)
        if self._awaited:  # the last batch was interrupted, so its replies cannot be told from new ones
            self._stop()
        if self.isolates_games and requests and requests[0].op == "new_game":
            self.restart()
        if self._transport is None and requests:
            self._start_again()
        unsent = [self._why_unsent(request) for request in requests] if self.withdrawn else None
        first = self._send([r for r, why in zip(requests, unsent) if not why] if unsent else requests)
        self._batch = self._replies(tuple(requests), unsent, first)
        return self._batch

    def set_rules(self, options: Mapping[str, Any]) -> bool:
        """Send the options, and again after each restart. Return whether the engine took them."""
        if "rules" not in self.ops:
            return False
        request = Request.of("rules", options=dict(options))
        (reply,) = self.ask([request])
        if reply.status == "done":
            self._rules = request
        return reply.status == "done"

    @property
    def cut_short(self) -> str:
        """Return why games or questions are no longer sent to the adapter; empty while they are."""
        return next((why for op, why in self.withdrawn.items() if op in (*TABLE_OPS, *QUESTION_OPS)), "")

    @property
    def has_broken(self) -> bool:
        """Return whether the adapter has died, hung or garbled its output in this run."""
        return bool(self._breaks or self.withdrawn)

    def own_ruleset(self) -> str:
        """Return the name or the file of the ruleset that the adapter means to play."""
        file = self.source.folder / (self.ruleset or "")
        return str(file) if file.is_file() else self.ruleset or "classic"

    def restart(self) -> None:
        """Stop the adapter, so that the next request goes to a fresh one. An endpoint is left as it is."""
        if not self.source.url:
            deque(self._batch, maxlen=0)
            self._stop()

    def _send(self, requests: Sequence[Request]) -> int:
        """Send the requests, and return the first one's id."""
        first = self.requests + 1
        if requests and self._transport:
            lines = [f'{{"id":{number},{each.text[1:]}' for number, each in enumerate(requests, first)]
            self.requests += len(lines)
            self._awaited = len(lines)
            self._transport.send(lines)
        return first

    def _replies(self, requests: Sequence[Request], unsent: list[str] | None, number: int) -> Iterator[Reply]:
        for place, request in enumerate(requests):
            if unsent and unsent[place]:
                yield Reply("unsupported", reason=f"not sent: {unsent[place]}")
                continue
            try:
                reply = self._receive(request, number, self.timeout)
            except Broke as broke:
                self._count(request, broke)
                yield Reply("error", reason=self._last_words(broke), breakdown=broke.how)
                yield from [SKIPPED] * (len(requests) - place - 1)
                return
            number += 1
            if reply.status == "unsupported":
                self.declined = self.declined or reply.reason
            yield reply

    def _receive(self, request: Request, number: int, timeout: float) -> Reply:
        assert self._transport
        reply = None
        try:
            reply = self._transport.receive(number, timeout)
            if (given := reply.get("id")) != number or given is True:
                raise Broke("garbled", f"the adapter's reply has the wrong id, {given!r:.40} for {number}")
        except Broke as broke:
            self._record(request=_sent(request, number), reply=reply, broke=broke.how, error=str(broke))
            raise
        self._awaited -= 1
        if self._trace:
            self._record(request=_sent(request, number), reply=reply)
        del reply["id"]
        return DONE if not reply and request.op in ("play", "bid") else read_reply(request.op, reply)

    def _start(self) -> Greeting:
        self._transport = open_transport(self.source, self._log)
        seconds = seconds_to_start(self.source, self.timeout)
        greeting = read_greeting(self._receive(HELLO, self._send([HELLO]), seconds))
        if self._rules:
            reply = self._receive(self._rules, self._send([self._rules]), seconds)
            if reply.status != "done":
                raise Broke("garbled", f"it no longer takes the rules: {reply.reason}")
        return greeting

    def _start_again(self) -> None:
        why = ""
        for _ in range(0 if self._lost else _TRIES_TO_RESTART):
            try:
                self._start()
                return
            except Broke as broke:
                why = self._last_words(broke)
        self._lost = self._lost or f"the adapter did not start again: {why}"
        self.withdrawn = dict.fromkeys(sorted(self.ops), self._lost) | self.withdrawn

    def _stop(self, *, gently: bool = False) -> str:
        transport, self._transport, self._awaited = self._transport, None, 0
        return transport.stop(gently=gently) if transport else ""

    def _last_words(self, broke: Broke) -> str:
        """Stop the adapter, and say what happened to it."""
        words = self._stop()
        if words:
            self._log(words)
        return f"{broke}. {words}" if words else str(broke)

    def _count(self, request: Request, broke: Broke) -> None:
        kind, hung = _kind(request), broke.how == "hung"
        self._breaks[kind, hung] += 1
        if (times := self._breaks[kind, hung]) >= (MAX_HANGS if hung else MAX_DEATHS):
            self.withdrawn[kind] = f"the adapter {'hung' if hung else 'broke down'} {times} times on {kind}"

    def _why_unsent(self, request: Request) -> str:
        return self._lost or self.withdrawn.get(_kind(request)) or self.withdrawn.get(request.op, "")

    def _log(self, text: str) -> None:
        self._logs += 1
        if self._logs <= MAX_LOGS:
            self._record(log=text[:MAX_LOG_LENGTH])

    def _record(self, **entry: Any) -> None:
        if self._trace:
            self._trace(encode(entry) + "\n")


def _kind(request: Request) -> str:
    return f"illegal {request.op}" if request.is_illegal else request.op


def _sent(request: Request, number: int) -> Message:
    return {"id": number, "op": request.op, **request.fields}
