"""Reading a reply, so that its types can be trusted. Written by hand because every reply passes through."""

from collections.abc import Callable
from math import isfinite
from typing import Any, Literal, NamedTuple, TypedDict, cast

from spades_conformance.protocol.messages import Message, encode
from spades_conformance.protocol.transport import Breakdown
from spades_ref import Card
from spades_ref.cards import ALL_CARDS
from spades_ref.hand import PHASE_OF


class Shown(TypedDict, total=False):
    """Every field that a reply may have. One that the engine does not show is left out."""

    turn: int | None
    phase: str
    legal: list[Any]  # bids or cards
    legal_blind: list[int]
    passing: int
    hands: list[list[Card]]
    stock: list[Card]
    dealer: int
    bids: list[int | None]
    trick: list[Card]
    tricks: list[int]
    broken: bool
    scores: list[int]
    bags: list[int]
    over: bool
    winner: int | None
    cards: list[Card]
    bid: int
    card: Card


# A request is skipped when the adapter broke down on an earlier one that was sent with it.
ReplyStatus = Literal["done", "refused", "unsupported", "error", "skipped"]


class Reply(NamedTuple):
    status: ReplyStatus
    shown: Shown = Shown()
    reason: str = ""  # for people to read, unless it is done
    ended: bool = False  # the refusal ended the game
    breakdown: Breakdown | None = None  # for an error that the adapter did not report itself


DONE, SKIPPED = Reply("done"), Reply("skipped")
_NOT_DONE: tuple[ReplyStatus, ...] = ("error", "unsupported", "refused")
_PHASES = tuple(PHASE_OF.values())
_MAX_TEXT = 2000


def _number(value: Any) -> Any:
    if type(value) is int:
        return value
    if type(value) is not float or not isfinite(value):
        raise TypeError
    return int(value) if value.is_integer() else value


def _whole(value: Any) -> Any:
    if type(value) is int or type(value := _number(value)) is int:
        return value
    raise TypeError


def _flag(value: Any) -> Any:
    if type(value) is not bool:
        raise TypeError
    return value


def _card(value: Any) -> Any:
    if value not in ALL_CARDS:
        raise TypeError
    return value


def _cards(value: Any) -> Any:
    if type(value) is not list or not ALL_CARDS.issuperset(value):
        raise TypeError
    return value


def _hands(value: Any) -> Any:
    if type(value) is not list:
        raise TypeError
    for hand in value:
        _cards(hand)
    return value


def _list_of(read: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def read_list(value: Any) -> Any:
        if type(value) is not list:
            raise TypeError
        for item in value:
            if type(item) is not int:
                return list(map(read, value))
        return value

    return read_list


_wholes, _numbers = _list_of(_whole), _list_of(_number)
_bids = _list_of(lambda bid: None if bid is None else _number(bid))


def _moves(value: Any) -> Any:
    return _cards(value) if type(value) is list and value and type(value[0]) is str else _wholes(value)


_EXPECTED = {
    _whole: "a whole number",
    _flag: "true or false",
    _card: 'a card, such as "TH"',
    _cards: 'a list of cards, such as "TH"',
    _hands: 'a list by seat of lists of cards, such as "TH"',
    _wholes: "a list of whole numbers",
    _numbers: "a list of numbers",
    _bids: "a list of numbers and nulls",
    _moves: 'a list of bids, or of cards such as "TH"',
}
_STANDING = {"scores": _numbers, "bags": _numbers, "over": _flag, "winner": _whole}
_FIELDS: dict[str, dict[str, Callable[[Any], Any]]] = {
    "new_game": {"dealer": _whole},
    "state": {
        "turn": _whole,
        "legal": _moves,
        "hands": _hands,
        "dealer": _whole,
        "bids": _bids,
        "trick": _cards,
        "tricks": _wholes,
        "broken": _flag,
        "legal_blind": _wholes,
        "passing": _whole,
        "stock": _cards,
        **_STANDING,
    },
    "view": {"cards": _cards},
    "choose": {"bid": _whole, "card": _card},
    "legal_bids": {"legal": _wholes},
    "legal_plays": {"legal": _cards},
    "trick_winner": {"winner": _whole},
    "score": _STANDING,
}
_REQUIRED = {
    "new_game": "dealer",
    "state": "turn",
    "view": "cards",
    "legal_bids": "legal",
    "legal_plays": "legal",
    "trick_winner": "winner",
    "score": "scores",
}


def read_reply(op: str, message: Message) -> Reply:
    """Return the reply in a message, which is tidied in place. A mistyped field makes it an error."""
    for status in _NOT_DONE:
        reason = message.get(status)
        if reason is not None and reason is not False:
            text = reason if isinstance(reason, str) else "" if reason is True else _show(reason)
            ended = status == "refused" and bool(message.get("ended"))
            return Reply(status, reason=text[:_MAX_TEXT].strip() or "no reason given", ended=ended)
    for name, read in _FIELDS.get(op, {}).items():
        if (value := message.get(name)) is not None:
            try:
                message[name] = read(value)
            except TypeError:
                return _garbled(
                    f'"{name}" in the reply to {op} must be {_EXPECTED[read]}, not {_show(value)}'
                )
        elif name in message and name != "turn" and (name != "winner" or op == "trick_winner"):
            del message[name]
    if op == "choose" and ("bid" in message) == ("card" in message):
        return _garbled('choose needs "bid" or "card"')
    if op in _REQUIRED and _REQUIRED[op] not in message:
        return _garbled(f'the reply to {op} has no "{_REQUIRED[op]}"')
    # An adapter may have had a `phase` of its own before the protocol did.
    if "phase" in message and message["phase"] not in _PHASES:
        del message["phase"]
    return Reply("done", cast("Shown", message))


def _show(value: Any) -> str:
    try:
        text = encode(value)
    except RecursionError:
        return "a deeply nested value"
    return text if len(text) <= 300 else text[:300] + "…"


def _garbled(what: str) -> Reply:
    return Reply("error", reason=what, breakdown="garbled")
