"""Records of random games, for the tests of reading and of auditing."""

from dataclasses import replace
from random import Random

from random_play import random_move
from spades_ref.records import RecordedGame


def random_record(rules, seed, most_hands=6):
    random = Random(seed)
    rulings = Random(f"rulings {seed}")
    game = RecordedGame(rules, seed=seed)
    for _ in range(most_hands):
        if not game.outcome.over:
            game.deal()
            _call_offences_and_time(game, rulings)
        while game.turn is not None:
            game.move(random_move(game.view(game.turn), random))
    return game.record(f"game {seed}")


def _call_offences_and_time(game, random):
    rules = game.rules
    while rules.offences and random.random() < 0.35:
        game.record_offence(random.randrange(rules.sides), random.choice(rules.offences))
    if rules["end.minutes"] and random.random() < 0.3:
        game.call_time()


def as_sheet(rules, game, dealer=True):
    """The text of a game's score sheet, which has no row for a hand in which a new deal was claimed."""
    seats, sides = range(rules.players), range(rules.sides)
    header = [f"Seat {seat} {kind}" for kind in ("bid", "tricks") for seat in seats]
    header += [f"Side {side} {kind}" for kind in ("total", "penalty") for side in sides]
    rows, offences, time_called = [[*header, "Time called", "Dealer"]], [], False
    for hand in game.hands:
        offences += hand.offences
        time_called |= hand.time_called
        if hand.redeal is None:
            bids = hand.bids or [None] * rules.players
            row = [
                "" if bid is None else "blind " * (at in hand.blind) + str(bid) for at, bid in enumerate(bids)
            ]
            row += [*(hand.tricks or [""] * rules.players), *(hand.scores or [""] * rules.sides)]
            row += [" and ".join(name for by, name in offences if by == side) for side in sides]
            rows.append([*row, "yes" * time_called, hand.dealer if dealer else ""])
            offences, time_called = [], False
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def with_gaps(game, random):
    """The game with fields, tricks and first hands left out at random."""

    def gaps(record, *names):
        return replace(record, **{name: None for name in names if random.random() < 0.3})

    def thinned(hand):
        hand = gaps(hand, "dealer", "deal", "first_bidder", "tricks", "points", "scores", "bags", "discard")
        plays = hand.plays[: random.choice([0, 5, 99, 99, 99])]
        hand.plays = tuple(gaps(trick, "leader", "winner") for trick in plays)
        hand.deal = hand.deal and tuple(cards if random.random() < 0.8 else None for cards in hand.deal)
        hand.passes = hand.passes * (random.random() < 0.5)
        return replace(hand, bids=None, blind=()) if random.random() < 0.1 else hand

    cut = random.choice([0, 0, 1, 2]) % len(game.hands)
    if any(hand.offences and not hand.scores for hand in game.hands[:cut]):
        cut = 0  # they are paid for in a later hand
    return replace(gaps(game, "over", "winner"), hands=tuple(map(thinned, game.hands[cut:])), excerpt=cut > 0)
