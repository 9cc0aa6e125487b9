"""The suite's cases as JSON vectors: what it asks of the reference, with the answers that any engine owes."""

import json
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from typing import Any

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.generate.suite import Effort, all_jobs
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.messages import QUESTION_OPS, Message, encode
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.reader import shipped_cases
from spades_conformance.scenarios.story import Case
from spades_conformance.version import VERSION
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses

FORMAT = 1
_NO_ONE_ANSWER = ("view", "choose", "shuffle")
_BETWEEN_HANDS = ("turn", "scores", "bags", "over", "winner")
_TIMEOUT = 600.0


class _Recorder(ReferenceAdapter):
    """The reference, offering only what has one right answer, and noting each step."""

    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        self.questions: list[str] = []
        self.games: list[list[str]] = []

    def hello(self, request: Message) -> Message:
        reply = super().hello(request)
        # Only a table with penalties owes an answer about offences.
        left_out = _NO_ONE_ANSWER if self.in_force.offences else (*_NO_ONE_ANSWER, "score_offences")
        offers = {field: [name for name in reply[field] if name not in left_out] for field in ("ops", "can")}
        return reply | offers

    def handle(self, request: Message) -> Message:
        reply = super().handle(request)
        op = request["op"]
        asked = {name: value for name, value in request.items() if name != "id"}
        owed = {"refused": self.refused_by[-1]} if "refused" in reply else _owed(self.in_force, op, reply)
        step = encode({"request": asked, "reply": owed})
        if op == "new_game":
            self.games.append([])
        if op != "hello":
            (self.questions if op in QUESTION_OPS else self.games[-1]).append(step)
        return reply

    def take(self) -> Iterator[tuple[str, list[str]]]:
        """Yield the kind and the steps of each vector since the last call."""
        questions, games, self.questions, self.games = self.questions, self.games, [], []
        yield from (("question", [step]) for step in questions)
        yield from (("exchange", steps) for steps in games if len(steps) > 1)


def _owed(rules: Ruleset, op: str, reply: Message) -> Message:
    """Return the reply without what the protocol leaves to the engine."""
    free = {"id"}
    if op == "state" and reply["turn"] is None:
        free |= reply.keys() - _BETWEEN_HANDS
    if rules["bags.limit"] is None:
        free.add("bags")
    if reply.get("trick") or rules.is_idle("play.broken_by"):
        free.add("broken")
    return {name: value for name, value in reply.items() if name not in free}


def export(
    rules: Ruleset, effort: Effort, only: Sequence[str] = (), kind: str | None = None
) -> Iterator[str]:
    """Yield one JSON document, in pieces, with a vector on each line."""
    head: dict[str, Any] = {"format": FORMAT, "suite": VERSION, "ruleset": rules.name, "seed": effort.seed}
    head |= {"options": dict(rules.options), "open": dict(rules.open)}
    yield json.dumps(head)[:-1] + ', "vectors": ['
    for number, vector in enumerate(_vectors(rules, effort, only, kind)):
        yield f"{',' * bool(number)}\n{vector}"
    yield "\n]}\n"


def _vectors(rules: Ruleset, effort: Effort, only: Sequence[str], wanted: str | None) -> Iterator[str]:
    recorder = _Recorder(rules)
    seen: set[bytes] = set()
    with Connection(AdapterSource(python=lambda: recorder), _TIMEOUT) as engine:
        session = Session(engine, rules, has_table=wanted != "question")
        for job in all_jobs(session.scope, effort, shipped_cases(), only):
            tagged = job.clauses if isinstance(job, Case) else ()
            about = [clause for clause in tagged if clauses()[clause].in_force(rules)]
            if only and set(only).isdisjoint(about):
                continue
            session.run(job)
            for number, (kind, steps) in enumerate(recorder.take(), 1):
                body = ",".join(steps)
                digest = blake2b(body.encode(), digest_size=12).digest()
                if wanted in (None, kind) and digest not in seen:
                    seen.add(digest)
                    label = encode({"id": f"{job.id}#{number}", "kind": kind, "clauses": about})
                    yield f'{label[:-1]},"steps":[{body}]}}'
