"""The suite's cases as JSON vectors: what it asks of the reference, with the answers that any engine owes."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.generate.jobs import Effort, RandomGame
from spades_conformance.generate.suite import all_jobs
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.messages import QUESTION_OPS, Message, encode
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.runner.ledger import Ledger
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
_FEW = {"question": 12, "exchange": 2}  # for each clause, in the small set


class _Vector(NamedTuple):
    id: str
    kind: str
    clauses: list[str]
    steps: str  # as JSON
    is_written: bool  # it comes from a shipped scenario, and not from a sweep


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
    rules: Ruleset, effort: Effort, only: Sequence[str] = (), kind: str | None = None, small: bool = False
) -> Iterator[str]:
    """Yield one JSON document, in pieces, with a vector on each line."""
    head: dict[str, Any] = {"format": FORMAT, "suite": VERSION, "ruleset": rules.name, "seed": effort.seed}
    head |= {"options": dict(rules.options), "open": dict(rules.open)}
    yield json.dumps(head)[:-1] + ', "vectors": ['
    vectors = _vectors(rules, effort, only, kind)
    for number, vector in enumerate(_a_few_of_each(vectors) if small else vectors):
        label = encode({"id": vector.id, "kind": vector.kind, "clauses": vector.clauses})
        yield f'{"," * bool(number)}\n{label[:-1]},"steps":[{vector.steps}]}}'
    yield "\n]}\n"


def _vectors(rules: Ruleset, effort: Effort, only: Sequence[str], wanted: str | None) -> Iterator[_Vector]:
    recorder = _Recorder(rules)
    seen: set[bytes] = set()
    with Connection(AdapterSource(python=lambda: recorder), _TIMEOUT) as engine:
        session = Session(engine, rules, has_table=wanted != "question")
        for job in all_jobs(session.scope, effort, shipped_cases(), only):
            session.ledger = Ledger()
            session.run(job)
            tagged = (
                [each for each in job.clauses if clauses()[each].in_force(rules)]
                if isinstance(job, Case)
                else []
            )
            taken = [*recorder.take()]
            # A batch has a vector for each question, and any other job has its own clauses or those judged.
            asked = (
                []
                if isinstance(job, Case | RandomGame)
                else [each for each in job.questions() if each.request.op in engine.ops]
            )
            judged = [each for each in clauses() if each in (session.ledger.decided or session.ledger.passes)]
            abouts = [[*each.at_stake()[0]] for each in asked] or [tagged or judged] * len(taken)
            for number, ((kind, steps), about) in enumerate(zip(taken, abouts), 1):
                body = ",".join(steps)
                digest = blake2b(body.encode(), digest_size=12).digest()
                if wanted in (None, kind) and digest not in seen and (not only or {*only} & {*about}):
                    seen.add(digest)
                    yield _Vector(
                        f"{job.id}#{number}", kind, about, body, isinstance(job, Case) and bool(job.home)
                    )


def _a_few_of_each(vectors: Iterable[_Vector]) -> list[_Vector]:
    """Return a few short vectors of each clause and kind. Written scenarios, which show edges, come first."""
    counts: Counter[tuple[str, str]] = Counter()
    kept = []
    for vector in sorted(vectors, key=lambda each: (not each.is_written, "/" in each.id, len(each.steps))):
        keys = [(clause, vector.kind) for clause in vector.clauses]
        if any(counts[key] < _FEW[vector.kind] for key in keys):
            counts.update(keys)
            kept.append(vector)
    return kept
