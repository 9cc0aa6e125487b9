"""What the doctor has found, and how it is printed."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from spades_conformance.common.printable import printable
from spades_conformance.common.shell import join_command
from spades_conformance.common.words import counted
from spades_conformance.protocol.messages import Message, encode

# A mistake is the adapter's. A breakdown is a crash or a hang, which may be the adapter's or the engine's.
Severity = Literal["fine", "note", "breakdown", "mistake"]
_SIGNS = {"fine": "✓", "note": "-", "breakdown": "?", "mistake": "✗"}


class Remark(NamedTuple):
    kind: Severity
    text: str
    request: Message | None = None
    reply: Message | None = None


@dataclass
class Results:
    """The doctor's remarks, one to a topic: the first of the worst kind."""

    entries: dict[str, Remark] = field(default_factory=dict)
    shown_in_a_hand: set[str] = field(default_factory=set)  # the fields of `state`
    shown_between_hands: set[str] | None = None  # None unless a hand was scored
    gains: list[tuple[str, str]] = field(default_factory=list)  # what is lacking, and what it would add

    def add(
        self,
        kind: Severity,
        topic: str,
        text: str,
        request: Message | None = None,
        reply: Message | None = None,
    ) -> None:
        worse = list(_SIGNS).index
        if topic not in self.entries or worse(kind) > worse(self.entries[topic].kind):
            self.entries[topic] = Remark(kind, text, request, reply)

    def count(self, kind: Severity) -> int:
        return sum(entry.kind == kind for entry in self.entries.values())

    @property
    def healthy(self) -> bool:
        return not self.count("mistake") and not self.count("breakdown")

    def as_text(self, flags: Sequence[str]) -> str:
        """Return the remarks and the verdict. `flags` would name the same rules and engine to a check."""
        lines = []
        for topic, (kind, text, request, reply) in self.entries.items():
            first, *rest = text.split("\n")
            lines += [f"{_SIGNS[kind]} {topic}: {first}", *[f"    {line}" for line in rest]]
            lines += [f"    sent  {encode(request):.300}"] if request else []
            lines += [f"    got   {encode(reply):.300}"] if reply else []
        if self.gains:
            lines += ["", "None of these is a mistake, but each would add to the check if the engine has it."]
        for lacking, gain in self.gains:
            lines += textwrap.wrap(f"+ {lacking}: {gain}", 100, subsequent_indent="    ")
        lines.append("")
        if mistakes := self.count("mistake"):
            lines.append(f"The adapter has {counted(mistakes, 'mistake')}.")
        if self.count("breakdown"):
            lines.append("What is marked ? broke down. The cause may be in the adapter or in the engine.")
        if self.healthy:
            lines.append("No mistake was found in the adapter. To check the engine's rules:")
            lines.append(f"  {join_command(['spadespec', 'check', *flags])}")
        return "\n".join(map(printable, lines))
