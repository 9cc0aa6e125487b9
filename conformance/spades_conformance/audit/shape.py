"""Whether a record is of a table with the ruleset's seats and sides. One that is not cannot be judged."""

from collections.abc import Iterator
from typing import Literal

from spades_ref import Ruleset
from spades_ref.records import GameRecord, HandRecord
from spades_ref.records.offence_words import not_understood, offence_named

Misshape = tuple[int, str]  # a line, and what is wrong there


def misshapes(rules: Ruleset, game: GameRecord) -> Iterator[Misshape]:
    yield from _miscounted(rules, game, ("start_scores", "start_bags"), "sides")
    if min(game.start_bags or (0,)) < 0:
        yield game.line("start_bags"), '"start_bags" cannot be below 0.'
    if game.winner is not None and game.winner >= rules.sides:
        sides = f"{rules.name} has {rules.sides} sides"
        yield game.line("winner"), f"the winner is side {game.winner}, but {sides}, counted from 0."
    if game.winner is not None and game.over is False:
        yield game.line("winner"), "the game has a winner, but is not over."
    for number, hand in enumerate(game.hands, 1):
        for line, cause in _of_hand(rules, hand):
            yield line, f"in hand {number}, {cause}"


def _miscounted(
    rules: Ruleset, record: GameRecord | HandRecord, names: tuple[str, ...], unit: Literal["seats", "sides"]
) -> Iterator[Misshape]:
    count = rules.players if unit == "seats" else rules.sides
    for name in names:
        if (figures := getattr(record, name)) is not None and len(figures) != count:
            cause = f'"{name}" has {len(figures)} entries, but {rules.name} has {count} {unit}.'
            yield record.line(name), cause


def _of_hand(rules: Ruleset, hand: HandRecord) -> Iterator[Misshape]:
    players = rules.players
    yield from _miscounted(rules, hand, ("deal", "bids", "tricks"), "seats")
    yield from _miscounted(rules, hand, ("points", "scores", "bags"), "sides")
    seats = [hand.dealer, hand.first_bidder, hand.redeal, *hand.blind, *[seat for seat, _ in hand.passes]]
    if hand.discard:
        seats.append(hand.discard.seat)
    for side, name in hand.offences:
        if side >= rules.sides:
            sides = f"{rules.name} has {rules.sides} sides"
            yield hand.line("offences"), f"side {side} offends, but {sides}, counted from 0."
        if not offence_named(name, rules.offences):
            yield hand.line("offences"), not_understood(name, rules.offences)
    for trick in hand.plays:
        seats += (trick.leader, trick.winner)
        if trick.by_seat and len(trick.cards) != players:
            cause = f"a trick has cards for {len(trick.cards)} seats, but {rules.name} has {players}."
            yield trick.line or hand.line("plays"), cause
    if (highest := max(filter(None, seats), default=0)) >= players:
        yield hand.line(), f"seat {highest} is named, but {rules.name} has {players} seats, counted from 0."
