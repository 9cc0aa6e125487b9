"""The protocol's names, and its messages as text. Both ends use this, so it imports little."""

import json
from typing import Any

import orjson

Message = dict[str, Any]

PROTOCOL = 1
TABLE_OPS = ("new_game", "deal", "bid", "play", "state")
QUESTION_OPS = ("legal_bids", "legal_plays", "trick_winner", "score")
OPS = (
    "rules",
    *TABLE_OPS,
    "view",
    "look",
    "blind_bid",
    "pass",
    "redeal",
    "draw",
    "discard",
    "choose",
    *QUESTION_OPS,
)
CAN = (
    "set_deal",
    "set_dealer",
    "set_scores",
    "refuse",
    "shuffle",
    "score_blind",
    "score_offences",
    "score_time",
)


def _as_data(value: Any) -> Any:
    """Return a set, a range or a NumPy value, which engines hand back, as a list or a number for JSON."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, set | frozenset | range):
        return list(value)
    try:  # so that an enum, say, is the same whichever library writes the message
        return orjson.loads(orjson.dumps(value))
    except TypeError:
        raise TypeError(f"JSON cannot hold a {type(value).__name__}: {value!r:.80}") from None


def encode(message: Any) -> str:
    """Return the message as ASCII JSON. orjson is several times quicker, and `json` takes the rest."""
    try:
        if (line := orjson.dumps(message)).isascii():
            return line.decode()
    except TypeError:
        pass
    return json.dumps(message, separators=(",", ":"), default=_as_data)


def decode(line: str) -> Message | None:
    """Return the JSON object that fills the line, or None."""
    try:
        message = orjson.loads(line)
    except ValueError:
        try:
            message = json.loads(line.lstrip("\ufeff \t\r\n").rstrip())
        except (ValueError, RecursionError):
            return None
    return message if type(message) is dict else None


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")
