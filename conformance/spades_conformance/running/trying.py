"""Then steps about what is allowed, which are read by putting moves to the engine."""

from collections.abc import Sequence

from spades_conformance.referee.facts import spell_bid, spell_cards
from spades_conformance.running.reading import Asking, Reading, partly_seen
from spades_conformance.running.table import Table
from spades_conformance.scenarios.story import Offer
from spades_ref import Move


def finished(asking: Asking) -> Reading | None:
    table = asking.route
    if not isinstance(table, Table) or "game-over" in table.engine.unchecked:
        return None
    if table.shown.get("over") is False:
        return Reading(False, "the game goes on")
    refused = table.refuses_a_deal()
    if not refused:
        return None if refused is None else Reading(False, "another deal taken")
    rules = table.rules
    first = rules.after(table.referee.next_dealer)
    moves = [Move("bid", first, rules.highest_bid // 2), Move("play", first, rules.deck.cards[0])]
    return legality(asking, moves, ()) or partly_seen(asking, Reading(True, ""))


def legality(
    asking: Asking, moves: Sequence[Move], legal: Sequence[Move], only: bool = False
) -> Reading | None:
    route = asking.route
    known = len(route.notes.violations)
    answers = route.allows(moves, asking.thoroughly)
    if any(each.verdict.involved == ("refusal",) for each in route.notes.violations[known:]):
        return Reading(False, "a refusal that changed the table")
    wrong = [move for move, allowed in answers.items() if allowed != (move in legal)]
    strangers = set(route.shown.get("legal", ())).difference(move.value for move in moves) if only else set()
    if not wrong and not strangers:
        if len(answers) == len(set(moves)):
            return Reading(True, "")
        return partly_seen(asking, Reading(True, "")) if answers else None
    words = [f"{_spell(asking, move)} {'allowed' if answers[move] else 'not allowed'}" for move in wrong]
    return Reading(False, ", ".join([*words, *(f"{value} allowed" for value in strangers)]))


def _spell(asking: Asking, move: Move) -> str:
    if move.kind in ("bid", "blind_bid"):
        return spell_bid(asking.route.rules, move.value, move.kind == "blind_bid")
    return spell_cards(move.value) if move.kind == "pass" else move.value or "the claim"


def plays(seat: int, cards: Sequence[str]) -> list[Move]:
    return [Move("play", seat, card) for card in cards]


def bids(seat: int, offers: Sequence[Offer]) -> list[Move]:
    return [Move("blind_bid" if offer.blind else "bid", seat, offer.tricks) for offer in offers]


def all_plays(asking: Asking, seat: int) -> list[Move]:
    hand = asking.route.hand
    return plays(seat, hand.rules.deck.sorted(set(hand.held[seat])) if hand else ())


def all_bids(asking: Asking, seat: int) -> list[Move]:
    return [Move("bid", seat, bid) for bid in range(asking.route.rules.tricks + 1)]


def only_these(asking: Asking, every: list[Move], legal: list[Move]) -> Reading | None:
    return legality(asking, [*dict.fromkeys([*every, *legal])], legal, only=True)


def just_try(asking: Asking, moves: list[Move]) -> None:
    """A made-up case has no literal: the referee alone judges the answers."""
    asking.route.allows(moves, asking.thoroughly)
