"""Adapter for github.com/c-m-jagielski/spades at 2ad8a73. Usage: python jagielski.py CHECKOUT [POINTS_TO_WIN]

The engine has one human and three computer players. Here every seat goes through the human's prompts.
"""

import importlib
import json
import logging
import os
import random
import sys
from pathlib import Path
from types import SimpleNamespace

from spades_conformance.kit import LoopAdapter, Unsupported, serve

os.chdir(sys.argv[1])  # it opens cards.json by a relative path
sys.path.insert(0, str(Path.cwd()))
engine = importlib.import_module("spades")
engine.time = SimpleNamespace(sleep=lambda seconds: None)
engine.print = lambda *words: None
engine.logger = logging.getLogger()  # a global that the engine defines only when it is the main program
if len(sys.argv) > 2:
    engine.spades.pointsToWin = int(sys.argv[2])

SEATS, TEAMS = ["p1", "p2", "p3", "p4"], ["team1", "team2"]
shuffle = engine.deck.shuffle


def name(card):
    return str(card["value"]).replace("10", "T")[0] + card["suit"][0].upper()


CARDS = {name(card): card for card in json.loads(Path("cards.json").read_text())}


class Game(engine.spades):
    def __init__(self, adapter):
        super().__init__(engine.logger)
        # These are class attributes, and the real program plays one game per process.
        self.teamPoints, self.teamSandbags = dict.fromkeys(TEAMS, 0), dict.fromkeys(TEAMS, 0)
        self.adapter, self.winner = adapter, None
        self.hands, self.tricks = [], dict.fromkeys(SEATS, 0)
        self.hand, self.bidding, self.suit_led = None, True, None  # what the open prompt is about

    def playRound(self, leadUser):
        hands = self.adapter.next_deal((SEATS.index(leadUser) - 1) % 4)
        stacked = [CARDS[card] for hand in hands or [] for card in hand]
        engine.deck.shuffle = shuffle if hands is None else lambda *_: stacked
        self.hands, self.tricks = [], dict.fromkeys(SEATS, 0)
        return super().playRound(leadUser)

    def sortHand(self, hand):
        self.hands.append(super().sortHand(hand))
        return self.hands[-1]

    def playHand(self, leadUser, playerCards, trickTotals):
        self.tricks = trickTotals
        return super().playHand(leadUser, playerCards, trickTotals)

    def hasTeamWon(self):
        self.winner = super().hasTeamWon()
        return self.winner

    def displayHand(self, hand):
        self.hand = hand

    def prepareResponse(self):
        self.adapter.refuse("the engine turns it down")

    def userLeads(self, hand):
        self.suit_led = None
        return super().userLeads(hand)

    def userPlays(self, hand, leadSuit):
        self.suit_led = leadSuit
        return super().userPlays(hand, leadSuit)

    def obtainCpuBid(self, hand):
        self.hand = hand
        return self.obtainUserBid()

    def selectCPULeadCard(self, hand, *_):
        return self.userLeads(hand)

    def selectCPUCard(self, hand, roundCards, leadSuit, *_):
        return self.userPlays(hand, leadSuit)

    def answer(self, prompt):
        seat = [hand is self.hand for hand in self.hands].index(True)
        self.bidding = "bid" in prompt
        if self.bidding:
            return str(self.adapter.next_bid(seat))
        return str(self.hand.index(CARDS[self.adapter.next_card(seat)]) + 1)

    def computer_move(self, seat):
        hand = list(self.hand)  # the computer player takes its card out of the hand
        if self.bidding:
            return {"bid": super().obtainCpuBid(hand)}
        if self.suit_led is None:
            return {"card": name(super().selectCPULeadCard(hand, seat, self.tricks))}
        return {"card": name(super().selectCPUCard(hand, {}, self.suit_led, None, seat, self.tricks))}


class Jagielski(LoopAdapter):
    name, version = "c-m-jagielski/spades", "2ad8a73"
    can = ("set_deal", "shuffle", "refuse")

    def play_game(self, request):
        random.seed(request["seed"])
        self.game = Game(self)
        engine.input = self.game.answer
        self.game.startGame()

    def play(self, request):
        game = self.game
        if game.hands and not game.winner and CARDS.get(request["card"]) not in game.hands[request["seat"]]:
            raise Unsupported("a card is chosen by its place in the hand")
        return super().play(request)

    def choose(self, request):
        shuffling = random.getstate()
        random.seed(request["seed"])
        try:
            return self.game.computer_move(SEATS[request["seat"]])
        finally:
            random.setstate(shuffling)

    def observe(self):
        game = self.game
        return {
            "hands": [[name(card) for card in hand] for hand in game.hands] or None,
            "tricks": [game.tricks[seat] for seat in SEATS],
            "broken": game.spadesUsed,
            "scores": [game.teamPoints[team] for team in TEAMS],
            "bags": [game.teamSandbags[team] for team in TEAMS],
            "winner": TEAMS.index(game.winner) if game.winner else None,
        }


if __name__ == "__main__":
    serve(Jagielski())
