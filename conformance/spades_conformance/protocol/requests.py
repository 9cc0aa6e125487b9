"""Requests as typed values, and moves as requests."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypedDict, Unpack, cast

from spades_conformance.protocol.messages import Message, encode
from spades_ref import Card, Move
from spades_ref.hand import GIVING, MoveKind


class RequestFields(TypedDict, total=False):
    """Every field that a request may have. `spec/PROTOCOL.md` says which op takes which."""

    protocol: int
    options: Mapping[str, Any]
    seed: int
    dealer: int
    scores: Sequence[int]
    bags: Sequence[int]
    hands: Sequence[Any]  # of cards for `deal`, and of bids and tricks for `score`
    stock: Sequence[Card]
    seat: int
    bid: float
    card: Card
    cards: Sequence[Card]
    keep: bool
    hand: Sequence[Card]
    bids: Sequence[int | None]
    trick: Sequence[Card]
    played: Sequence[Sequence[Card]]
    broken: bool
    leader: int


class Request(NamedTuple):
    op: str
    fields: RequestFields
    text: str  # the JSON that is sent, less its id
    is_illegal: bool = False  # known to the harness alone: the engine ought to refuse it

    @classmethod
    def of(cls, op: str, **fields: Unpack[RequestFields]) -> "Request":
        return cls(op, fields, encode({"op": op, **fields}))

    @classmethod
    def from_message(cls, message: Message) -> "Request":
        """Return the request in a JSON object, whose fields are taken on trust."""
        fields = {name: value for name, value in message.items() if name not in ("id", "op")}
        return cls(message["op"], cast("RequestFields", fields), encode({"op": message["op"], **fields}))

    @property
    def move(self) -> Move:
        return move_in(self.op, self.fields)


STATE = Request.of("state")
_VALUE_FIELDS = {
    "play": "card",
    "bid": "bid",
    "blind_bid": "bid",
    "draw": "keep",
    **dict.fromkeys(GIVING, "cards"),
}


def move_in(op: str, fields: Mapping[str, Any]) -> Move:
    """Return the move that a request makes."""
    value = fields[_VALUE_FIELDS[op]] if op in _VALUE_FIELDS else None
    return Move(cast("MoveKind", op), fields["seat"], tuple(fields["cards"]) if op in GIVING else value)


@lru_cache(maxsize=1024)
def move_request(move: Move, is_illegal: bool = False) -> Request:
    value = {_VALUE_FIELDS[move.kind]: move.value} if move.kind in _VALUE_FIELDS else {}
    return Request.from_message({"op": move.kind, "seat": move.seat, **value})._replace(is_illegal=is_illegal)


def deal_request(hands: Sequence[Sequence[Card]] = (), stock: Sequence[Card] = ()) -> Request:
    """Return the request for a deal of these hands, a draw from this stock, or else a shuffle."""
    if stock:
        return Request.of("deal", stock=tuple(stock))
    return Request.of("deal", hands=tuple(map(tuple, hands))) if hands else Request.of("deal")


def start_fields(scores: Sequence[int], bags: Sequence[int]) -> RequestFields:
    """Return the fields that start a game from these figures; none if all are 0."""
    return {"scores": scores, "bags": bags} if any(scores) or any(bags) else {}
