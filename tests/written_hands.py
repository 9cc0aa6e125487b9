"""One hand written out card by card, for the tests of auditing."""

from dataclasses import replace

from spades_ref.records import GameRecord, HandRecord, TrickRecord

# North leads and wins tricks 1 to 3, East trumps the fourth, and each seat's cards are those that it plays.
TRICKS = [
    (0, "AC 4C 3C 2C", 0),
    (0, "KC 7C 6C 5C", 0),
    (0, "QC TC 9C 8C", 0),
    (0, "JC 2S 2D 2H", 1),
    (1, "AD 5D 4D 3D", 1),
    (1, "KD 8D 7D 6D", 1),
    (1, "9D QD JD TD", 2),
    (2, "AH 5H 4H 3H", 2),
    (2, "KH 8H 7H 6H", 2),
    (2, "9H QH JH TH", 3),
    (3, "AS 5S 4S 3S", 3),
    (3, "KS 8S 7S 6S", 3),
    (3, "QS JS TS 9S", 3),
]


def a_hand(played=TRICKS, **changes):
    """North-South bid 6 and take 6; East-West bid 5 and take 7."""
    deal = [[], [], [], []]
    for leader, cards, _ in TRICKS:
        for place, card in enumerate(cards.split()):
            deal[(leader + place) % 4].append(card)
    plays = tuple(TrickRecord(tuple(cards.split()), leader, winner) for leader, cards, winner in played)
    hand = HandRecord(3, tuple(map(tuple, deal)), 0, (3, 2, 3, 3), plays=plays, tricks=(3, 3, 3, 4))
    return replace(hand, **{"points": (60, 52), "scores": (60, 52), "bags": (0, 2), **changes})


def game_of(*hands, **fields):
    return GameRecord(hands, **fields)


def with_tricks(**changed):
    return [changed.get(f"t{number}", trick) for number, trick in enumerate(TRICKS, 1)]


# South throws a diamond on the third club, and plays that club to the fourth.
REVOKE = with_tricks(t3=(0, "QC TC 2D 8C", 0), t4=(0, "JC 2S 9C 2H", 1))
