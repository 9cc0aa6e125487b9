"""Whether an engine's computer player peeks: the same view must give the same choice."""

from collections.abc import Sequence
from random import Random
from typing import Any

from spades_conformance.facts.base import Mismatch
from spades_conformance.protocol.replies import Shown
from spades_conformance.protocol.requests import Request, deal_request
from spades_conformance.runner.table_route import TableRoute
from spades_conformance.scenarios.moves import MOVES
from spades_conformance.scenarios.story import Step
from spades_conformance.scenarios.vocabulary import spell_cards
from spades_ref import Card, Move
from spades_ref.hand import Hand

_OTHER_DEALS = 2
_SHUFFLES = 30
_CONFIRMATIONS = 12  # of each choice, before a player is accused


def plays_fair(table: TableRoute) -> bool | None:
    """Return whether the player's choice here is legal and fair; None if that cannot be told."""
    hand = table.hand
    if (
        hand is None
        or hand.turn is None
        or hand.phase not in ("bid", "play")
        or "choose" not in table.engine.ops
    ):
        return None
    seat, name = hand.turn, table.rules.seat_name(hand.turn)
    request = Request.of("choose", seat=seat, seed=len(table.sent))
    choice = _choice(table.query(request))
    if choice is None:
        return None
    situation = f"The computer player is to {hand.phase} for {name}, holding {spell_cards(hand.held[seat])}."
    move = Move("bid" if hand.phase == "bid" else "play", seat, choice)
    if hand.refusal(move):
        # A player that keeps to its engine's own list is not at fault for what the list has wrong.
        if choice in table.shown.get("legal", ()):
            return None
        table.referee.note(
            Mismatch(("fair-player",), situation, "a legal move", str(choice), (Step("fair"),))
        )
        return False
    if "set_deal" not in table.engine.can or not table.traits.player_repeats:
        return None
    random = Random(len(table.sent))
    others = [other for _ in range(_OTHER_DEALS) if (other := _with_cards_moved(table, hand, seat, random))]
    seen = [(other, _choice_after(table, other, request)) for other in others]
    for other, instead in seen:
        if instead not in (None, choice):
            pair = ((table.sent, choice), (other, instead))
            order = [random.choice(pair) for _ in range(2 * _CONFIRMATIONS)]
            if any(_choice_after(table, requests, request) != expected for requests, expected in order):
                table.traits.player_repeats = False
                return None
            got = f"{choice}, but {instead} with the hidden cards moved"
            table.referee.note(Mismatch(("fair-player",), situation, "the same choice", got, (Step("fair"),)))
            return False
    if not any(instead == choice for _, instead in seen):
        return None
    if len(hand.legal_plays(seat) if hand.phase == "play" else hand.legal_bids(seat)) > 1:
        table.notes.credits.add("fair-player")
    return True


def _choice(reply: Shown) -> Any:
    return reply.get("card", reply.get("bid"))


def _choice_after(table: TableRoute, requests: list[Request], question: Request) -> Any:
    if table.replay(requests) is None:
        return None
    (reply,) = table.engine.ask([question])
    return _choice(reply.shown)


def _with_cards_moved(table: TableRoute, hand: Hand, seat: int, random: Random) -> list[Request] | None:
    """Return the same game with the other seats' unplayed cards dealt anew, and every move still legal."""
    at = max(place for place, request in enumerate(table.sent) if request.op == "deal")
    moves = [request.move for request in table.sent[at:] if request.op in MOVES]
    if "hands" not in table.sent[at].fields or any(move.kind == "pass" for move in moves):
        return None
    dealt: Sequence[Sequence[Card]] = table.sent[at].fields["hands"]
    hidden = [card for other, held in enumerate(hand.held) if other != seat for card in held]
    unseen = list(table.rules.deck.cards)
    for card in (card for cards in dealt for card in cards):
        unseen.remove(card)
    for _ in range(_SHUFFLES):
        pool = random.sample(hidden + unseen, len(hidden))
        hands = [
            cards
            if other == seat
            else [m.card for m in moves if (m.kind, m.seat) == ("play", other)]
            + [pool.pop() for _ in hand.held[other]]
            for other, cards in enumerate(dealt)
        ]
        twin = Hand(table.rules, hand.dealer, hand.standing, hands)
        for move in moves:
            if twin.refusal(move):
                break
            twin.apply(move)
        else:
            return [*table.sent[:at], deal_request(hands), *table.sent[at + 1 :]]
    return None
