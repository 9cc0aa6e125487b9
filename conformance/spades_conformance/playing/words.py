"""What the table says. Until a hand is scored, all of it comes from the person's own view."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from spades_conformance.scenarios.vocabulary import spell_bid
from spades_ref import Card, Game, Move, Ruleset, View
from spades_ref.cards import face
from spades_ref.hand import Trick
from spades_ref.rules.bidding import nil_bidders, side_contract
from spades_ref.rules.contracts import counted_tricks
from spades_ref.rulesets.clauses import clauses


def cards(some: Iterable[Card]) -> str:
    return " ".join(map(face, some))


def hand(view: View) -> str:
    suits = groupby(reversed(view.hand), view.rules.deck.suit.__getitem__)
    return "   ".join(cards(suit) for _, suit in suits)


def laid(rules: Ruleset, seats: Sequence[int], trick: Sequence[Card]) -> str:
    return ", ".join(f"{rules.seat_name(seat)} {cards([card])}" for seat, card in zip(seats, trick))


def finished(rules: Ruleset, trick: Trick) -> str:
    return f"{laid(rules, trick.seats, trick.cards)}: {rules.seat_name(trick.winner)} wins."


def as_typed(rules: Ruleset, move: Move) -> str:
    """Return the move as a person would type it."""
    if move.kind in ("bid", "blind_bid"):
        return spell_bid(rules, move.tricks, move.kind == "blind_bid")
    if move.kind in ("play", "pass"):
        return cards([move.card] if move.kind == "play" else move.cards)
    if move.kind == "draw":
        return "keep" if move.value else "discard"
    return move.kind


def announced(rules: Ruleset, move: Move) -> str | None:
    """Return what the whole table learns of a move, other than a card played."""
    name = rules.seat_name(move.seat)
    if move.kind in ("bid", "blind_bid"):
        return f"{name} bids {as_typed(rules, move)}."
    if move.kind == "pass":
        return f"{name} passes {len(move.cards)} face down."
    return f"{name} claims a new deal." if move.kind == "redeal" else None


def progress(view: View) -> str:
    """Return the tricks taken, against what was bid."""
    rules = view.rules
    nils = nil_bidders(rules, view.auction)
    parts = []
    for side in range(rules.sides):
        size = side_contract(rules, view.auction, side)
        taken = counted_tricks(rules, view.auction, view.tricks, side)
        parts.append(f"{rules.side_name(side)} {taken}" + f" of {size}" * bool(view.auction))
    parts += [f"{rules.seat_name(seat)}'s nil {'failed' if view.tricks[seat] else 'holds'}" for seat in nils]
    if view.broken and clauses()["spades-broken"].in_force(rules):
        parts.append("spades broken")
    return ", ".join(parts)


def standing(game: Game) -> str:
    rules = game.rules
    return ", ".join(
        f"{rules.side_name(side)} {score}" + f" (bags {bags})" * bool(bags and rules["bags.limit"])
        for side, (score, bags) in enumerate(zip(game.scores, game.bags))
    )


def hand_score(game: Game, view: View) -> Iterator[str]:
    rules = game.rules
    for side, score in enumerate(game.last_score):
        taken = sum(view.tricks[seat] for seat in rules.seats_of(side))
        yield f"{rules.side_name(side)} took {taken}: {score.points:+}"
        yield from (f"  {line.points:+5} {line.label} ({line.clause})" for line in score.lines)


def ending(game: Game) -> str:
    rules, (_, winner, reasons) = game.rules, game.outcome
    result = "The game is drawn." if winner is None else f"The game goes to {rules.side_name(winner)}."
    return " ".join([result, *(clauses()[clause].text(rules) for clause in reasons)])
