"""Faults in counting bags and in their penalty."""

from faults.classic_engine import Engine
from faults.entry import fault


@fault("bags-carry bag-penalty", hides="bags")
class OnePenaltyAtMost(Engine):
    def bag_penalty(self, carried, new):
        return (
            (self.penalty, carried + new - self.limit) if carried + new >= self.limit else (0, carried + new)
        )


@fault("bag-penalty bags-carry", hides="bags")
class PenaltyOnlyOnExactlyTen(Engine):
    def bag_penalty(self, carried, new):
        return self.penalty * (carried + new == self.limit), (carried + new) % self.limit


@fault("bag-penalty")
class PenaltyOnlyPastTen(Engine):
    def bag_penalty(self, carried, new):
        penalties = max(carried + new - 1, 0) // self.limit
        return self.penalty * penalties, carried + new - self.limit * penalties


@fault("bag-penalty bags-carry")
class BagsReadFromTheLastDigit(Engine):
    hides = ("bags",)

    def bag_penalty(self, carried, new):
        return super().bag_penalty(carried, new % self.limit)


@fault("bag-penalty bags-carry", hides="bags")
class BagsLostOnANegativeScore(Engine):
    def bag_penalty(self, carried, new):
        return super().bag_penalty(carried * (self.scores[self.side] >= 0), new)


@fault("bag-penalty bags-carry")
class BagsDoNotAddUp(Engine):
    def bag_penalty(self, carried, new):
        return super().bag_penalty(0, new)


@fault("bag-penalty bags-carry contract-set", hides="bags")
class SetWipesTheBags(Engine):
    def set(self, contract, taken):
        self.bags[self.side] = 0
        return super().set(contract, taken)


@fault("bag-penalty contract-set overtricks")
class ShortfallTakesBagsOff(Engine):
    def set(self, contract, taken):
        return -10 * contract, max(taken - contract, -self.bags[self.side])


@fault("bag-penalty")
class EastWestPayNoPenalty(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        return penalty * (self.side == 0), left


@fault("bags-carry bag-penalty", hides="bags")
class PenaltyKeepsTheBags(Engine):
    def bag_penalty(self, carried, new):
        return self.penalty * (carried + new >= self.limit), carried + new


@fault("bags-carry", hides="bags", house_rule={"bags.after_penalty": "reset"})
class BagsResetAfterAPenalty(Engine):
    def bag_penalty(self, carried, new):
        return (self.penalty, 0) if carried + new >= self.limit else (0, carried + new)


@fault("bag-penalty bags-carry")
class ThirdPenaltyIsDoubled(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.penalties = [0, 0]

    def bag_penalty(self, carried, new):
        points, left = super().bag_penalty(carried, new)
        self.penalties[self.side] += bool(points)
        return points * (1 + (self.penalties[self.side] == 3)), left


@fault("bag-penalty nil-bags bags-carry")
class NoPenaltyWhenSet(Engine):
    def is_made(self, contract, taken):
        self.is_set = not super().is_made(contract, taken)
        return not self.is_set

    def bag_penalty(self, carried, new):
        return (0, carried + new) if self.is_set else super().bag_penalty(carried, new)
