"""Faults in scoring a contract, and in the running total."""

from faults.classic_engine import EAST, SOUTH, Engine
from faults.entry import TERSE, fault


@fault("contract-made overtricks")
class PaysForTricksTaken(Engine):
    def made(self, contract, taken):
        return 10 * taken, taken - contract


@fault("partners")
class NeighboursArePartners(Engine):
    def seats_of(self, side):
        return (2 * side, 2 * side + 1)


@fault("partners")
class SidesScoresAreSwapped(Engine):
    def seats_of(self, side):
        return (1 - side, 3 - side)


@fault("partners contract contract-made contract-set")
class EastWestTricksFromTheWrongSeats(Engine):
    def counted(self, seats, nils):
        return super().counted((EAST, SOUTH) if self.side and not nils else seats, nils)


@fault("contract")
class ContractIsTheHigherBid(Engine):
    def contract(self, seats):
        return max(self.bids[seat] for seat in seats)


@fault("contract contract-made")
class EachPartnerMustMakeTheirOwnBid(Engine):
    def is_made(self, contract, taken):
        return all(self.tricks[seat] >= self.bids[seat] for seat in self.seats_of(self.side))


@fault("contract contract-cap contract-set")
class ContractOverThirteenCountsAsThirteen(Engine):
    def contract(self, seats):
        return min(super().contract(seats), 13)


@fault("contract-made", hides=TERSE)
class ExactContractIsSet(Engine):
    def is_made(self, contract, taken):
        return taken > contract


@fault("contract-set")
class OneShortIsMade(Engine):
    def set(self, contract, taken):
        return (10 * contract, 0) if taken == contract - 1 else super().set(contract, taken)


@fault("contract-made")
class SevenScoresSixty(Engine):
    def made(self, contract, taken):
        points, bags = super().made(contract, taken)
        return points - 10 * (contract == 7), bags


@fault("contract-set")
class SetKeepsAPointATrick(Engine):
    def set(self, contract, taken):
        return taken - 10 * contract, 0


@fault("contract-set")
class EastWestLoseNothingForASet(Engine):
    def set(self, contract, taken):
        return (0, 0) if self.side else super().set(contract, taken)


@fault("contract-set")
class SetCostsAHundredAtMost(Engine):
    def set(self, contract, taken):
        return -min(10 * contract, 100), 0


@fault("overtricks", hides="bags")
class OvertricksStopAtFive(Engine):
    def made(self, contract, taken):
        return super().made(contract, min(taken, contract + 5))


@fault("running-total")
class HandIsAddedTwice(Engine):
    def total(self, score, points):
        return score + 2 * points


@fault("running-total")
class TotalIsTheLastHand(Engine):
    def total(self, score, points):
        return points


@fault("running-total contract-set")
class TotalStopsAtZero(Engine):
    def total(self, score, points):
        return max(score + points, min(score, 0))


@fault("running-total target")
class TotalStopsAtTheTarget(Engine):
    def total(self, score, points):
        return min(score + points, self.target)


@fault("running-total")
class ThirdHandIsNotAdded(Engine):
    def total(self, score, points):
        return score if self.hands_dealt == 3 else score + points


@fault("running-total")
class TotalStopsAtMinus300(Engine):
    def total(self, score, points):
        return max(score + points, -300)
