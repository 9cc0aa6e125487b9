"""Bringing an engine back to a position by sending it the same game again."""

from collections.abc import Iterator
from dataclasses import dataclass

from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.messages import Encoded, Message
from spades_conformance.referee import mirror

STATE: Message = Encoded({"op": "state"})
_TRIES_FOR_THE_SAME_DEALER = 60


@dataclass
class Start:
    """What the engine chose for itself, and must choose again."""

    dealer: int | None
    deals: list[Message | None]  # the state after each of its own shuffles; None for a given deal
    deals_matched: bool = True  # in the last replay


def replay(engine: Connection, requests: list[Message], start: Start) -> Message | None:
    """The state that the requests lead to, or None if the game goes otherwise than it did."""
    new_game, *rest = requests
    dealers = (next(engine.ask([new_game])).get("dealer") for _ in range(_TRIES_FOR_THE_SAME_DEALER))
    if start.dealer not in dealers:
        return None
    deals = iter(start.deals)
    state: Message = {"turn": None}
    for batch in _batches(rest, one_by_one="refuse" not in engine.can):
        if not _may_follow(state, batch[0]):
            return None
        *replies, state = engine.ask([*batch, STATE])
        if "turn" not in state or any(
            reply.keys() & {"refused", "error", "unsupported"} for reply in replies
        ):
            return None
        shuffled = next(deals) if batch[0]["op"] == "deal" else None
        if shuffled and _cards_differ(shuffled, state):
            start.deals_matched = False
            return None
    return state


def _batches(requests: list[Message], one_by_one: bool) -> Iterator[list[Message]]:
    """No move is sent ahead of a shuffle, which may come out differently."""
    batch: list[Message] = []
    for request in requests:
        if batch and (one_by_one or request["op"] == "deal" or batch == [{"op": "deal"}]):
            yield batch
            batch = []
        batch.append(request)
    if batch:
        yield batch


def _may_follow(state: Message, request: Message) -> bool:
    if request["op"] == "deal":
        return state["turn"] is None
    move = request.get("card", request.get("bid"))
    unlisted = request["op"] in ("bid", "play") and move not in state.get("legal", [move])
    return bool(state["turn"] == request["seat"]) and not unlisted


def _cards_differ(before: Message, after: Message) -> bool:
    return "hands" in mirror.differences(before, after) or before.get("stock") != after.get("stock")
