"""What the table says. Until a hand is scored, all of it comes from the person's own view."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from spades_conformance.scenarios.vocabulary import spell_bid
from spades_ref import Card, Game, Move, Ruleset, View
from spades_ref.cards import face
from spades_ref.hand import GIVING, Trick
from spades_ref.rules.bidding import Auction, Bid, bids_add_up, binding_bids, is_nil, nil_bidders, yet_to_bid
from spades_ref.rules.contracts import contracts_of
from spades_ref.rules.lines import count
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
    if move.kind == "play":
        return cards([move.card])
    if move.kind in GIVING:
        return cards(move.cards) or "none"
    if move.kind == "draw":
        return "keep" if move.value else "discard"
    return move.kind


def side_is_done(rules: Ruleset, auction: Auction, seat: int) -> bool:
    """Return whether no partner of this seat is still to bid."""
    waiting = yet_to_bid(rules, [*auction, Bid(seat, 1)], seat)
    return all(rules.side_of(other) != rules.side_of(seat) for other in waiting)


def bid_prompt(view: View) -> str:
    if bids_add_up(view.rules):
        return "Your bid"
    if side_is_done(view.rules, view.auction, view.seat):
        return "Your side's bid, for your tricks and your partner's together"
    return "The tricks that you expect, as a guide to your partner"


def announced(rules: Ruleset, move: Move, auction: Auction) -> str | None:
    """Return what the whole table learns of a move, other than a card played."""
    name = rules.seat_name(move.seat)
    if move.kind in ("bid", "blind_bid"):
        if not bids_add_up(rules) and not is_nil(rules, move.tricks):
            if side_is_done(rules, auction, move.seat):
                return f"{name} bids {as_typed(rules, move)} for {rules.side_name(rules.side_of(move.seat))}."
            return f"{name} expects {as_typed(rules, move)}, as a guide to the side's bid."
        return f"{name} bids {as_typed(rules, move)}."
    if move.kind == "pass":
        return f"{name} passes {len(move.cards)} face down." if move.cards else f"{name} passes no cards."
    if move.kind == "discard":
        return f"{name} takes the kitty, and discards {len(move.cards)} face down."
    return f"{name} claims a new deal." if move.kind == "redeal" else None


def progress(view: View) -> str:
    """Return the tricks taken, against what was bid."""
    rules = view.rules
    nils = nil_bidders(rules, view.auction)
    parts = [part for side in range(rules.sides) for part in _contracts(view, side)]
    parts += [f"{rules.seat_name(seat)}'s nil {'failed' if view.tricks[seat] else 'holds'}" for seat in nils]
    if view.broken and clauses()["spades-broken"].in_force(rules):
        parts.append("spades broken")
    return ", ".join(parts)


def _contracts(view: View, side: int) -> list[str]:
    """Return how each of a side's contracts stands, under its bidder's name if there are several."""
    rules = view.rules
    contracts = contracts_of(rules, view.auction, view.tricks, side)
    names = [rules.side_name(side)]
    if len(contracts) > 1:
        names = [rules.seat_name(bid.seat) for bid in binding_bids(rules, view.auction, side)]
    return [
        f"{name} {contract.counted} of {contract.size}" if view.auction else f"{name} {contract.counted}"
        for name, contract in zip(names, contracts)
    ]


def minutes_left(minutes: int) -> str:
    return f"Time is called in {count(minutes, 'minute')}." if minutes else "Time is up."


def time_called(game: Game) -> str:
    least = game.rules["end.min_hands"] or 1
    if game.standing.hands + 1 < least:
        return f"Time is called. Play goes on until {least} hands have been scored."
    return "Time is called. Finish this hand, and the highest score wins."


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
        each = _contracts(view, side)
        shares = f" ({', '.join(each)})" if len(each) > 1 else ""
        yield f"{rules.side_name(side)} took {taken}{shares}: {score.points:+}"
        yield from (f"  {line.points:+5} {line.label} ({line.clause})" for line in score.lines)


def ending(game: Game) -> str:
    rules, (_, winner, reasons) = game.rules, game.outcome
    result = "The game is drawn." if winner is None else f"The game goes to {rules.side_name(winner)}."
    return " ".join([result, *(clauses()[clause].text(rules) for clause in reasons)])
