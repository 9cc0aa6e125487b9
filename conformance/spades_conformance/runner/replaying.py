"""Bringing an engine back to a position by sending it the same game again."""

from collections.abc import Iterator
from dataclasses import dataclass

from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.replies import Shown
from spades_conformance.protocol.requests import STATE, Request, deal_request
from spades_conformance.referee.mismatches import differences

_TRIES_FOR_THE_SAME_DEALER = 60


@dataclass
class Start:
    """What the engine chose for itself, and must choose again."""

    dealer: int | None
    deals: list[Shown | None]  # the state after each of its own shuffles; None for a given deal
    deals_matched: bool = True  # in the last replay


def replay(engine: Connection, requests: list[Request], start: Start) -> Shown | None:
    """Return the state that the requests lead to, or None if the game goes otherwise than it did."""
    new_game, *rest = requests
    dealers = (next(engine.ask([new_game])).shown.get("dealer") for _ in range(_TRIES_FOR_THE_SAME_DEALER))
    if start.dealer not in dealers:
        return None
    deals = iter(start.deals)
    state: Shown = {"turn": None}
    for batch in _batches(rest, one_by_one="refuse" not in engine.can):
        if not _may_follow(state, batch[0]):
            return None
        replies = [*engine.ask([*batch, STATE])]
        if any(reply.status != "done" for reply in replies):
            return None
        state = replies[-1].shown
        shuffled = next(deals) if batch[0].op == "deal" else None
        if shuffled and _cards_differ(shuffled, state):
            start.deals_matched = False
            return None
    return state


def _batches(requests: list[Request], one_by_one: bool) -> Iterator[list[Request]]:
    """Yield the requests in batches. No move is sent ahead of a shuffle, which may come out differently."""
    batch: list[Request] = []
    for request in requests:
        if batch and (one_by_one or request.op == "deal" or batch == [deal_request()]):
            yield batch
            batch = []
        batch.append(request)
    if batch:
        yield batch


def _may_follow(state: Shown, request: Request) -> bool:
    if request.op == "deal":
        return state["turn"] is None
    move = request.move
    unlisted = request.op in ("bid", "play") and move.value not in state.get("legal", [move.value])
    return state["turn"] == move.seat and not unlisted


def _cards_differ(before: Shown, after: Shown) -> bool:
    return "hands" in differences(before, after) or before.get("stock") != after.get("stock")
