"""Adapter for github.com/bmck039/FinalProject at 2dd3bce. Usage: python bmck.py CHECKOUT"""

import importlib
import sys

from spades_conformance.kit import LoopAdapter, serve

sys.path.insert(0, sys.argv[1])
util = importlib.import_module("util")

RANKS = "A23456789TJQK"
SUITS = {suit.name[0]: suit for suit in util.Suit}
shuffled_hands = util.Spades.generateHands


def name(card):
    return RANKS[card.value - 1] + card.suit.name[0]


def parse(text):
    return util.Card(RANKS.index(text[0]) + 1, SUITS[text[1]])


def cards_in(value):
    if isinstance(value, util.Card):
        return [name(value)] if value.value else []  # a value of 0 is the engine's "no card"
    return [card for item in value for card in cards_in(item)] if isinstance(value, list) else []


def starting(request):
    return {key: list(request.get(key) or [0, 0]) for key in ("scores", "bags")}


class Remote(util.basePlayer):
    def __init__(self, adapter, seat):
        super().__init__()
        self.adapter, self.seat, self.asked_at = adapter, seat, None

    def getBid(self, state):
        self.adapter.follow(state)
        self.asked_at = None
        return self.adapter.next_bid(self.seat)

    def play(self, state):
        if self.asked_at == len(state["seenCards"]):
            self.adapter.refuse("the engine asks again")
        self.asked_at = len(state["seenCards"])
        return parse(self.adapter.next_card(self.seat, map(name, self.rules.validMoves(self.hand, state))))

    def update(self, score):
        """The engine calls this when the game is won."""
        self.adapter.won = True


class Bmck(LoopAdapter):
    name, version = "bmck039/FinalProject", "2dd3bce"
    can = ("set_deal", "shuffle", "set_scores", "refuse")

    def play_game(self, request):
        util.Spades.generateHands = self.hands
        self.table, self.tricks, self.dealt, self.won = starting(request), [0] * 4, None, False
        self.players = [Remote(self, seat) for seat in range(4)]
        game = util.Game(util.Spades, self.players, request["seed"])
        game.playTurn()  # starting scores do not end a game
        game.playUntilWin()

    def hands(self, seats):
        hands = self.next_deal(3)  # it has no dealer, and seat 0 always bids first
        self.dealt = shuffled_hands(seats) if hands is None else [list(map(parse, hand)) for hand in hands]
        return self.dealt

    def follow(self, state):
        """The engine's state first comes within reach when it asks for a bid."""
        state.update(scores=self.table["scores"], bags=self.table["bags"])
        self.table, self.tricks = state, state["tricks"]

    def observe(self):
        table = self.table
        seen = {"scores": table["scores"], "bags": table["bags"], "tricks": self.tricks, "over": self.won}
        if self.dealt is None:
            return seen
        bids = table["bids"]
        # A player object gets its hand only just before it bids.
        hands = [player.hand for player in self.players] if len(bids) == 4 else self.dealt
        return seen | {
            "hands": [[name(card) for card in hand] for hand in hands],
            "bids": bids + [None] * (4 - len(bids)),
            "trick": cards_in(table["discardPile"]),
            "broken": table["spadesBroken"],
        }

    def view(self, request):
        """What a player object is given: its hand, and the whole state."""
        return {"cards": cards_in([self.players[request["seat"]].hand, *self.table.values()])}

    def score(self, request):
        table = starting(request)
        for hand in request["hands"]:
            table = util.Spades.updateScores(table | {"bids": hand["bids"], "tricks": hand["tricks"]})
        return {"scores": table["scores"], "bags": table["bags"], "over": util.Spades.isWon(table)}


if __name__ == "__main__":
    serve(Bmck())
