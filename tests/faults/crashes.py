"""Engines that raise an exception where they should apply a rule."""

from faults.classic_engine import Engine, of_suit
from faults.entry import fault


@fault("both-nil")
class CrashesOnTwoNils(Engine):
    def nil_points(self, nils):
        return {0: 0, 1: super().nil_points(nils)}[len(nils)]


@fault("bag-penalty bags-carry")
class CrashesOnABagPenalty(Engine):
    def bag_penalty(self, carried, new):
        return 0, list(range(self.limit))[carried + new]


@fault("tie")
class CrashesOnATie(Engine):
    def tie(self):
        raise ValueError("no winner")


@fault("only-spades", hides="legal")
class CrashesOnAnAllSpadeLead(Engine):
    def leads(self, hand):
        if not self.broken and len(of_suit(hand, "S")) == len(hand):
            raise IndexError("no card to lead")
        return super().leads(hand)


@fault("own-card refusal")
class CrashesOnACardNotHeld(Engine):
    def takes_card(self, seat, card):
        return self.hands[seat].index(card) >= 0 and super().takes_card(seat, card)


@fault("bid-range refusal")
class CrashesOnAFraction(Engine):
    def takes_bid(self, seat, bid):
        return int(str(bid)) in range(14)


@fault("trump-wins")
class CrashesOnAnOvertrump(Engine):
    def trick_taker(self):
        if self.led_suit() != "S" and len(of_suit(self.trick, "S")) > 1:
            raise TypeError("cannot compare two trumps")
        return super().trick_taker()


@fault("deal dealer-rotates")
class CrashesOnTheFifthDeal(Engine):
    def next_dealer(self):
        return (self.dealer + [1, 1, 1, 1][self.hands_dealt]) % 4


@fault("trump-wins led-suit-wins")
class CrashesOnEveryTrick(Engine):
    def trick_taker(self):
        raise AttributeError("no attribute 'brokn'")
