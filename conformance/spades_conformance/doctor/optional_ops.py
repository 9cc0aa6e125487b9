"""Examining the ops for house rules, and the computer player."""

from collections.abc import Iterator

from spades_conformance.doctor.checked_connection import CheckedConnection
from spades_conformance.doctor.results import Severity
from spades_conformance.doctor.table import make_a_move, start_a_hand
from spades_conformance.protocol.messages import Message
from spades_ref import Ruleset
from spades_ref.hand import Hand


def examine_house_rule_ops(adapter: CheckedConnection, rules: Ruleset) -> None:
    """Try each op on a hand of its own. The ruleset may not allow the move, so a refusal is an answer too."""
    for op in ("look", "blind_bid", "redeal", "pass", "discard", "draw"):
        if op in adapter.connection.ops and op not in adapter.results.entries:
            hand = start_a_hand(adapter, rules)
            reply = adapter.ask(op, is_illegal=op != "look", seat=hand.turn, **_fields(op, hand))
            if reply.status == "unsupported":
                adapter.results.add(
                    "note",
                    op,
                    f"it cannot be sent at the first bid ({reply.reason:.200}), so it was not tried",
                )
            else:
                adapter.results.add("fine", op, "it is answered")


def _fields(op: str, hand: Hand) -> Message:
    cards = {"cards": [*hand.held[hand.turn or 0]][:2]}
    fields: dict[str, Message] = {
        "blind_bid": {"bid": 0},
        "pass": cards,
        "discard": cards,
        "draw": {"keep": True},
    }
    return fields.get(op, {})


def examine_choose(adapter: CheckedConnection, rules: Ruleset) -> None:
    hand = start_a_hand(adapter, rules)
    for phase, field in (("bid", "bid"), ("play", "card")):
        if hand.phase == phase:
            for severity, text in _choice_remarks(adapter, hand, field):
                adapter.results.add(severity, "choose", text)
        while hand.phase == phase == "bid":
            make_a_move(adapter, hand)


def _choice_remarks(adapter: CheckedConnection, hand: Hand, field: str) -> Iterator[tuple[Severity, str]]:
    before = adapter.need("state")
    first = adapter.need("choose", seat=before["turn"], seed=1)
    if adapter.need("state") != before:
        yield "mistake", "it must only name the move, and not make it"
    elif field not in first:
        yield "mistake", f'the reply must have "{field}" while the seat is to {hand.phase}'
    elif adapter.need("choose", seat=before["turn"], seed=1) != first:
        yield "note", "the same seed gave another move, so a look at hidden cards cannot be found"
    else:
        yield "fine", "the computer player names a move, and repeats it for the same seed"
