"""What the computer player answers with."""

from typing import NamedTuple

from spades_ref.hand import Move


class Advice(NamedTuple):
    move: Move
    reason: str  # one line, addressed to the seat
