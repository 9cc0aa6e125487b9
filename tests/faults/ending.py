"""Faults in the end of the game."""

from faults.classic_engine import Engine
from faults.entry import fault


@fault("target", hides="over winner")
class OnlyNorthSouthCanWin(Engine):
    def at_target(self, side):
        return side == 0 and super().at_target(side)


@fault("target")
class TargetMustBePassed(Engine):
    def at_target(self, side):
        return self.scores[side] > self.target


@fault("target")
class TargetMustBeHitExactly(Engine):
    def at_target(self, side):
        return self.scores[side] == self.target


@fault("target floor")
class TestsTheTotalsBeforeTheHand(Engine):
    def at_target(self, side):
        return self.before[side] >= self.target


@fault("target floor")
class TestsTheHandsOwnPoints(Engine):
    def at_target(self, side):
        return self.scores[side] - self.before[side] >= self.target

    def at_floor(self, side):
        return self.scores[side] - self.before[side] <= self.floor


@fault("target floor")
class ARuinousHandEndsTheGame(Engine):
    def at_floor(self, side):
        return super().at_floor(side) or self.scores[side] - self.before[side] <= -350


@fault("target bag-penalty")
class TargetIsTestedBeforeThePenalty(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        self.paid = {**getattr(self, "paid", {}), self.side: penalty}
        return penalty, left

    def at_target(self, side):
        return self.scores[side] + self.paid[side] >= self.target


@fault("floor")
class NoFloorForEastWest(Engine):
    def at_floor(self, side):
        return side == 0 and super().at_floor(side)


@fault("floor")
class SideAtTheFloorWins(Engine):
    def champion(self):
        return self.scores.index(max(self.scores) if max(self.scores) >= self.target else min(self.scores))


@fault("tie")
class TieGoesToEastWest(Engine):
    def tie(self):
        return True, 1


@fault("tie")
class TieIsADrawOnlyAtTheFloor(Engine):
    def tie(self):
        return self.scores[0] < 0, None


@fault("higher-wins")
class BothPastTheTargetAndEastWestWin(Engine):
    def champion(self):
        return 1 if self.at_target(1) else super().champion()


@fault("higher-wins")
class BothPastTheTargetPlaysOn(Engine):
    def ending(self):
        return (False, None) if min(self.scores) >= self.target else super().ending()


@fault("higher-wins")
class BothUnderTheFloorAndNorthSouthLose(Engine):
    def champion(self):
        return 1 if self.at_floor(0) else super().champion()


@fault("game-over")
class DealsAfterTheEnd(Engine):
    def check_not_over(self, op):
        if op != "deal":
            super().check_not_over(op)


@fault("game-over refusal")
class TakesABidAfterTheEnd(Engine):
    def bid(self, request):
        if not self.over:
            super().bid(request)


@fault("target")
class LeaderIsShownAsTheWinner(Engine):
    def ending(self):
        over, winner = super().ending()
        return over, winner if over else self.champion()


@fault("boston", house_rule={"boston.wins": True})
class ABostonWinsTheGame(Engine):
    def ending(self):
        for side in (0, 1):
            seats = self.seats_of(side)
            if self.counted(seats, self.nil_bidders(seats)) == 13 == self.contract(seats):
                return True, side
        return super().ending()


@fault("hand-limit", house_rule={"end.hands": 20})
class EndsAfterTwentyHands(Engine):
    def at_target(self, side):
        return super().at_target(side) or self.hands_dealt >= 20


@fault("target floor")
class AGreatLeadWins(Engine):
    def at_target(self, side):
        return super().at_target(side) or self.scores[side] - self.scores[1 - side] >= 650
