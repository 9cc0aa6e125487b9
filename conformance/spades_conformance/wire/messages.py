"""The protocol's names, and its messages as text. Both ends use this, so it imports little."""

import json
from collections.abc import Callable
from typing import Any

Message = dict[str, Any]

PROTOCOL = 1
TABLE_OPS = ("new_game", "deal", "bid", "play", "state")
QUESTION_OPS = ("legal_bids", "legal_plays", "trick_winner", "score")
OPS = ("rules", *TABLE_OPS, "view", "look", "blind_bid", "pass", "redeal", "draw", "choose", *QUESTION_OPS)
CAN = ("set_deal", "set_dealer", "set_scores", "refuse", "shuffle", "score_blind")


def _as_data(value: Any) -> Any:
    """Engines hand back sets, ranges and NumPy numbers where JSON has lists and numbers."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, set | frozenset | range):
        return list(value)
    raise TypeError(f"JSON cannot hold a {type(value).__name__}: {value!r:.80}")


def _encoder() -> Callable[[Any], str]:
    # `json.dumps` builds its C encoder afresh for each call, which costs more than a short message does.
    make = getattr(json.encoder, "c_make_encoder", None)
    if make is None:
        return json.JSONEncoder(separators=(",", ":"), default=_as_data).encode
    pieces = make(None, _as_data, json.encoder.encode_basestring_ascii, None, ":", ",", False, False, True)
    return lambda message: "".join(pieces(message, 0))


encode = _encoder()
decode_start = json.JSONDecoder().raw_decode


def decode(line: str) -> Message | None:
    """The JSON object that fills the line, or None."""
    try:
        message, end = decode_start(line)
    except (ValueError, RecursionError):
        bare = line.lstrip("\ufeff \t\r\n")
        return decode(bare) if bare != line else None
    return message if type(message) is dict and (end == len(line) or line[end:].isspace()) else None


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")
