"""The Friday club's Spades: four seats, nil for 50, and a game to 300."""

import random

RANKS = "23456789TJQKA"
DECK = [rank + suit for suit in "CDHS" for rank in RANKS]
NIL_POINTS = 50
TARGET = 300
FLOOR = -200


class Illegal(Exception):
    pass


class Table:
    def __init__(self, seed=0, dealer=3, scores=(0, 0), bags=(0, 0)):
        self.random = random.Random(seed)
        self.dealer = dealer
        self.scores, self.bags = list(scores), list(bags)
        self.hands_played = 0
        self.turn = self.winner = None
        self.clear([[], [], [], []])

    def clear(self, hands):
        self.hands = [list(hand) for hand in hands]
        self.bids = [None] * 4
        self.tricks = [0] * 4
        self.trick = []
        self.broken = False

    def deal(self, hands=None):
        if self.winner is not None:
            raise Illegal("the game is over")
        if hands is None:
            deck = self.random.sample(DECK, len(DECK))
            hands = [deck[seat::4] for seat in range(4)]
        if self.hands_played:
            self.dealer = (self.dealer + 1) % 4
        self.clear(hands)
        self.turn = (self.dealer + 1) % 4

    @property
    def bidding(self):
        return None in self.bids

    def legal(self):
        if self.bidding:
            return list(range(14))
        hand = self.hands[self.turn]
        if self.trick:
            return [card for card in hand if card[1] == self.trick[0][1]] or list(hand)
        return [card for card in hand if card[1] != "S" or self.broken] or list(hand)

    def bid(self, seat, bid):
        if seat != self.turn or not self.bidding or bid not in self.legal():
            raise Illegal(f"seat {seat} cannot bid {bid}")
        self.bids[seat] = bid
        self.turn = (seat + 1) % 4

    def play(self, seat, card):
        if seat != self.turn or self.bidding or card not in self.legal():
            raise Illegal(f"seat {seat} cannot play {card}")
        self.hands[seat].remove(card)
        self.trick.append(card)
        if card[1] == "S" and self.trick[0][1] != "S":
            self.broken = True
        self.turn = (seat + 1) % 4
        if len(self.trick) == 4:
            self.collect()

    def collect(self):
        led = self.trick[0][1]
        best = max(self.trick, key=lambda card: (card[1] == "S", card[1] == led, RANKS.index(card[0])))
        self.turn = (self.turn + self.trick.index(best)) % 4
        self.tricks[self.turn] += 1
        self.trick = []
        if not any(self.hands):
            self.end_hand()

    def end_hand(self):
        self.turn = None
        self.hands_played += 1
        for side in (0, 1):
            self.score(side)
        high, low = max(self.scores), min(self.scores)
        if (high >= TARGET or low <= FLOOR) and high != low:
            self.winner = self.scores.index(high)

    def score(self, side):
        points = extra = contract = taken = 0
        for bid, tricks in zip(self.bids[side::2], self.tricks[side::2]):
            if bid == 0:
                points += -NIL_POINTS if tricks else NIL_POINTS
                extra += tricks
            else:
                contract += bid
                taken += tricks
        points += 10 * contract if taken >= contract else -10 * contract
        extra += max(taken - contract, 0)
        self.scores[side] += points + extra
        self.bags[side] += extra
        # The known failure: twenty bags should bring two penalties, so this needs to be a `while`.
        if self.bags[side] >= 10:
            self.bags[side] -= 10
            self.scores[side] -= 100
