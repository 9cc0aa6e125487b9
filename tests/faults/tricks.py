"""Faults in who takes a trick, and in what follows from it."""

from faults.classic_engine import Engine, of_suit
from faults.entry import TERSE, fault


@fault("led-suit-wins", hides="tricks")
class LastCardSetsTheSuit(Engine):
    def led_suit(self):
        return self.trick[-1][1]


@fault("led-suit-wins")
class HighestCardOfAnySuitWins(Engine):
    def strength(self, card):
        return (card[1] == "S", self.rank(card))


@fault("trump-wins deck", hides=TERSE)
class LowestSpadeWins(Engine):
    def rank(self, card):
        return -super().rank(card) if card[1] == "S" else super().rank(card)


@fault("trump-wins")
class FirstTrumpWins(Engine):
    def rank(self, card):
        return 0 if card[1] == "S" != self.led_suit() else super().rank(card)


@fault("trump-wins")
class SpadesAreNotTrumps(Engine):
    def strength(self, card):
        return super().strength(card)[1:]


@fault("trump-wins", hides="tricks")
class TwoOfSpadesDoesNotTrump(Engine):
    def strength(self, card):
        return (False, False, 0) if card == "2S" else super().strength(card)


@fault("deck")
class AcesAreLow(Engine):
    def rank(self, card):
        return (super().rank(card) + 1) % 13


@fault("deck")
class RanksCompareAsText(Engine):
    def rank(self, card):
        return ord(card[0])


@fault("deck led-suit-wins", hides="tricks")
class JackOfDiamondsBeatsTheQueen(Engine):
    def rank(self, card):
        return super().rank(card) + 1.5 * (card == "JD")


@fault("trump-wins led-suit-wins")
class FourthCardIsOverlooked(Engine):
    def strength(self, card):
        return (False, False, -1) if card == self.trick[3] else super().strength(card)


@fault("trump-wins led-suit-wins winner-leads")
class WinnerIsAPlaceNotASeat(Engine):
    def trick_taker(self):
        return self.trick_seats.index(super().trick_taker())


@fault("trump-wins led-suit-wins thirteen-tricks", hides="tricks")
class LastTrickGoesToItsLeader(Engine):
    def trick_taker(self):
        return self.trick_seats[0] if len(self.played) == 12 else super().trick_taker()


@fault("thirteen-tricks", hides="tricks")
class LastTrickIsNotCounted(Engine):
    def credit(self, seat):
        self.tricks[seat] += len(self.played) < 12


@fault("winner-leads", hides="tricks")
class LastToPlayLeadsNext(Engine):
    def next_leader(self, taker):
        return self.trick_seats[-1]


@fault("winner-leads")
class LeadPassesOnAfterARuff(Engine):
    def next_leader(self, taker):
        trick = self.played[-1]
        return (taker + (trick[0][1] != "S" and bool(of_suit(trick, "S")))) % 4


@fault("thirteen-tricks")
class HandEndsAfterTwelveTricks(Engine):
    def hand_is_done(self):
        return len(self.played) == 12


@fault("thirteen-tricks")
class HandEndsOnceBothContractsAreMade(Engine):
    def hand_is_done(self):
        made = all(0 < self.contract(seats) <= self.counted(seats, ()) for seats in ((0, 2), (1, 3)))
        return super().hand_is_done() or made
