"""Moves as protocol requests, as words and as steps."""

from collections.abc import Sequence
from functools import lru_cache

from spades_conformance.facts.base import spell_bid, spell_cards
from spades_conformance.protocol.messages import Encoded, Message
from spades_conformance.scenarios.story import Offer, Story, step
from spades_ref import Card, Move, Ruleset

# Each op that makes a move, with the clause that gives a seat that move.
MOVE_OPS = {
    "play": "turn-order",
    "bid": "bid-once",
    "blind_bid": "blind-bid",
    "look": "blind-nil",
    "pass": "nil-exchange",
    "redeal": "redeal",
    "draw": "draw",
}
_FIELDS = {"play": "card", "bid": "bid", "blind_bid": "bid", "pass": "cards", "draw": "keep"}


@lru_cache(maxsize=1024)
def request_of(move: Move) -> Message:
    kind, seat, value = move
    field = {_FIELDS[kind]: list(value) if kind == "pass" else value} if kind in _FIELDS else {}
    return Encoded({"op": kind, "seat": seat, **field})


def try_request(move: Move, illegal: bool) -> Message:
    """For a move that is no part of the game."""
    return request_of(move) | {"_try": illegal}


def deal_request(hands: Sequence[Sequence[Card]], stock: Sequence[Card]) -> Message:
    if stock:
        return {"op": "deal", "stock": list(stock)}
    return {"op": "deal", "hands": [*map(list, hands)]} if hands else {"op": "deal"}


def move_of(request: Message) -> Move:
    value = request.get(_FIELDS.get(request["op"], ""))
    return Move(request["op"], request["seat"], tuple(value) if isinstance(value, list) else value)


def spell_move(rules: Ruleset, move: Move) -> str:
    kind, seat, value = move
    if kind in ("bid", "blind_bid"):
        action = f"bids {spell_bid(rules, value, kind == 'blind_bid')}"
    elif kind in ("play", "pass"):
        action = f"plays {value}" if kind == "play" else f"passes {spell_cards(value)}"
    else:
        draw = f"{'keeps' if value else 'discards'} the top card"
        action = {"look": "looks at the cards", "redeal": "claims a new deal", "draw": draw}[kind]
    return f"{rules.seat_name(seat)} {action}"


def move_step(move: Move) -> Story:
    kind, seat, value = move
    if kind in ("bid", "blind_bid"):
        return (step("bids", ((seat, Offer(value, kind == "blind_bid")),)),)
    name = {"play": "plays", "look": "looks", "pass": "passes", "redeal": "redeal", "draw": "draws"}[kind]
    return (step(name, seat) if value is None else step(name, seat, value),)


def try_step(move: Move, refusal: str | None) -> Story:
    """The steps that put the move to an engine and expect the right answer."""
    kind, seat, value = move
    may = "may_not" if refusal else "may"
    if refusal == "game-over":
        return (step("finished"),)
    if kind == "play":
        return (step(f"{may}_play", seat, (value,)),)
    if kind in ("bid", "blind_bid"):
        return (step(f"{may}_bid", seat, (Offer(value, kind == "blind_bid"),)),)
    if kind == "redeal":
        return (step(f"{may}_redeal", seat),)
    return (
        (step("may_not_pass", seat, value),)
        if kind == "pass" and refusal
        else (*move_step(move), step("kept"))
    )
