"""Whether an engine's computer player is fair: its choice is legal, and the same from the same view."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random
from typing import Any

from spades_conformance.facts.base import Mismatch
from spades_conformance.facts.inspections import Position, spell_turn_of_the_player
from spades_conformance.protocol.replies import Shown
from spades_conformance.protocol.requests import Request, deal_request
from spades_conformance.runner.table_route import TableRoute
from spades_conformance.scenarios.moves import MOVES
from spades_conformance.scenarios.story import Step
from spades_ref import Card, Move, Ruleset
from spades_ref.cards import SUITS
from spades_ref.hand import GIVING, Hand

_OTHER_DEALS = 2
_SHUFFLES = 30
_CONFIRMATIONS = 12  # of each choice, before a player is accused


def plays_fair(table: TableRoute) -> bool | None:
    """Return whether the player's choice here is legal and fair; None if that cannot be told."""
    known = len(table.notes.violations)
    move = ask_the_player(table, move_cards=False)
    is_fair = move and _ignores_hidden_cards(table, move)
    wrong = any("fair-player" in each.judgment.involved for each in table.notes.violations[known:])
    return False if wrong else is_fair


def ask_the_player(table: TableRoute, move_cards: bool) -> Move | None:
    """Judge the player's choice for the seat in turn, and return it if it is legal."""
    hand = table.hand
    if hand is None or hand.turn is None or hand.phase not in ("bid", "play"):
        return None
    choice = _choice(table.query(_question(table, hand.turn)))
    if choice is None:
        return None
    move = Move("bid" if hand.phase == "bid" else "play", hand.turn, choice)
    if (clause := hand.refusal(move)) and _is_engines_rule(table, move, clause):
        table.traits.player_broke |= {clause}
        return None
    with table.referee.inspecting_a_choice():
        if clause:
            _accuse(table, "a legal move", str(choice))
            return None
    if move_cards and _has_a_choice(hand, move.seat):
        _ignores_hidden_cards(table, move)
    return move


def _is_engines_rule(table: TableRoute, move: Move, clause: str) -> bool:
    """Return whether the engine itself allows an illegal move. Its player is then not at fault."""
    listed = table.listed(move)
    if listed is None and table.refuses and clause not in ("bid-range", "own-card", *table.engine.unchecked):
        return table.attempt(move, illegal=True) is not False
    return bool(listed) or clause in table.engine.unchecked


def _ignores_hidden_cards(table: TableRoute, move: Move) -> bool | None:
    """Return whether the player makes the same move with the hidden cards moved; None if unknown."""
    hand, random, request = table.hand, Random(len(table.sent)), _question(table, move.seat)
    if hand is None or "set_deal" not in table.engine.can or not table.traits.player_repeats:
        return None
    others = [_with_cards_moved(table, hand, move.seat, random) for _ in range(_OTHER_DEALS)]
    seen = [(other, _choice_after(table, other, request)) for other in others if other]
    choice = move.value
    if any(instead != choice for _, instead in seen):  # perhaps from its earlier choices, which no replay has
        choice = _choice_after(table, table.sent, request)
    for other, instead in seen:
        if None not in (instead, choice) and instead != choice:
            pair = ((table.sent, choice), (other, instead))
            order = [random.choice(pair) for _ in range(2 * _CONFIRMATIONS)]
            if any(_choice_after(table, requests, request) != expected for requests, expected in order):
                table.traits.player_repeats = False
                return None
            _accuse(table, "the same choice", f"{choice}, but {instead} with the hidden cards moved")
            return False
    alike = [other for other, instead in seen if instead == choice]
    if choice != move.value or not alike:
        return None
    if _has_a_choice(hand, move.seat) and any(other is not table.sent for other in alike):
        table.notes.credits.add("fair-player")
    return True


def _has_a_choice(hand: Hand, seat: int) -> bool:
    return len(hand.legal_plays(seat) if hand.phase == "play" else hand.legal_bids(seat)) > 1


def _question(table: TableRoute, seat: int) -> Request:
    return Request.of("choose", seat=seat, seed=len(table.sent))


def _accuse(table: TableRoute, expected: str, got: str) -> None:
    assert table.hand
    situation = spell_turn_of_the_player(Position.of(table.hand, table.hand.turn), table.rules)
    table.referee.note(Mismatch(("fair-player",), situation, expected, got, (Step("fair"),)))


def _choice(reply: Shown) -> Any:
    return reply.get("card", reply.get("bid"))


def _choice_after(table: TableRoute, requests: list[Request], question: Request) -> Any:
    if table.replay(requests) is None:
        return None
    (reply,) = table.engine.ask([question])
    return _choice(reply.shown)


def _with_cards_moved(table: TableRoute, hand: Hand, seat: int, random: Random) -> list[Request] | None:
    """Return the same game with the other seats' unplayed cards dealt anew, and every move still legal.

    Where the voids shown leave each card in its place, that is `table.sent` itself.
    """
    at = max(place for place, request in enumerate(table.sent) if request.op == "deal")
    moves = [request.move for request in table.sent[at:] if request.op in MOVES]
    if "hands" not in table.sent[at].fields or any(move.kind == "pass" for move in moves):
        return None
    dealt: Sequence[Sequence[Card]] = table.sent[at].fields["hands"]
    # Once a seat has taken and given up cards, its own and those that were not dealt stay as they are.
    takers = {move.seat for move in moves if move.kind in GIVING}
    kept = {seat, *takers}
    hidden = [card for other, held in enumerate(hand.held) if other not in kept for card in held]
    unseen = [] if takers else [*(Counter(table.rules.deck.cards) - Counter(chain(*dealt))).elements()]
    for pool in _redeals(hidden, unseen, table.rules, random):
        hands = [
            cards
            if other in kept
            else [m.card for m in moves if (m.kind, m.seat) == ("play", other)]
            + [next(pool) for _ in hand.held[other]]
            for other, cards in enumerate(dealt)
        ]
        twin = Hand(table.rules, hand.dealer, hand.standing, hands)
        for move in moves:
            if twin.refusal(move):
                break
            twin.apply(move)
        else:
            is_same = [*map(sorted, hands)] == [*map(sorted, dealt)]
            return table.sent if is_same else [*table.sent[:at], deal_request(hands), *table.sent[at + 1 :]]
    return None


def _redeals(
    hidden: list[Card], unseen: list[Card], rules: Ruleset, random: Random
) -> Iterator[Iterator[Card]]:
    """Yield cards to put in the hidden ones' places: any at first, and then each of the same suit."""
    for _ in range(_SHUFFLES):
        yield iter(random.sample(hidden + unseen, len(hidden)))
    # Once several seats have shown a void, next to no shuffle of all the cards keeps to that.
    for _ in range(_SHUFFLES):
        mixed = random.sample(hidden, len(hidden))
        by_suit = {suit: rules.deck.of_suit(mixed, suit) for suit in SUITS}
        yield (by_suit[rules.deck.suit[card]].pop() for card in hidden)
