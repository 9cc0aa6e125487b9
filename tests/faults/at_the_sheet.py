"""More faults in scoring and in the ending, some of which seldom show."""

from faults.classic_engine import Engine, of_suit
from faults.entry import fault


def _is_set(engine, side):
    seats = engine.seats_of(side)
    return engine.counted(seats, engine.nil_bidders(seats)) < engine.contract(seats)


def _own_nils(engine):
    return engine.nil_bidders(engine.seats_of(engine.side))


def _is_ruffed(trick):
    return trick[0][1] != "S" and bool(of_suit(trick, "S"))


# Nil scoring


@fault("nil-made nil-failed nil-partner")
class SetTurnsTheSignOfTheNilsPointsToo(Engine):
    def nil_points(self, nils):
        return super().nil_points(nils) * (-1 if _is_set(self, self.side) else 1)


@fault("nil-made nil-failed fresh-start")
class NilIsJudgedOnTheTricksOfTheHandBefore(Engine):
    def score_hand(self):
        if self.hands_dealt == 1:
            self.tricks_on_file = self.tricks[:]
        super().score_hand()
        self.tricks_on_file = self.tricks[:]

    def nil_value(self, seat):
        return -self.nil if self.tricks_on_file[seat] else self.nil


@fault("nil-failed")
class TrickWonByARuffDoesNotFailANil(Engine):
    ruffs_won = ()

    def credit(self, seat):
        self.ruffs_won = (*(self.ruffs_won if self.played else ()), *[seat] * _is_ruffed(self.trick))
        super().credit(seat)

    def nil_value(self, seat):
        return self.nil if self.ruffs_won.count(seat) == self.tricks[seat] else super().nil_value(seat)


@fault("nil-made")
class NilFailsByLeadingToTheFirstTrick(Engine):
    """Whoever has led is taken to have won a trick."""

    def nil_value(self, seat):
        return -self.nil if seat == self.first_leader() else super().nil_value(seat)


@fault("nil-made")
class NilFailsOnARuffThatIsOvertrumped(Engine):
    ruffers = ()

    def finish_trick(self):
        ruffers = [
            seat for seat, card in zip(self.trick_seats, self.trick) if card[1] == "S" != self.trick[0][1]
        ]
        self.ruffers = (*(self.ruffers if self.played else ()), *ruffers[:1])
        super().finish_trick()

    def nil_value(self, seat):
        return -self.nil if seat in self.ruffers else super().nil_value(seat)


@fault("nil-made both-nil")
class OneFailedNilFailsEveryNilAtTheTable(Engine):
    def nil_value(self, seat):
        any_failed = any(bid == 0 and taken for bid, taken in zip(self.bids, self.tricks))
        return -self.nil if any_failed else super().nil_value(seat)


@fault("nil-bags")
class FailedNilsBagsAreFiledUnderTheOtherSide(Engine):
    def nil_bags(self, nils, made):
        theirs = self.nil_bidders(self.seats_of(1 - self.side))
        return super().nil_bags(nils, made)[0], super().nil_bags(theirs, made)[1]


@fault("overtricks nil-bags nil-partner")
class FailedNilsBagsOverwriteThePartnersBags(Engine):
    def side_score(self, seats):
        points, bags = super().side_score(seats)
        return points, self.nil_bags(self.nil_bidders(seats), not _is_set(self, self.side))[1] or bags


@fault("nil-failed")
class NilStandsIfTheSideTakesNoMoreThanItsContract(Engine):
    def nil_value(self, seat):
        seats = self.seats_of(seat % 2)
        is_within = sum(self.tricks[each] for each in seats) <= self.contract(seats)
        return self.nil if is_within else super().nil_value(seat)


@fault("nil-made nil-failed")
class NilFromAHundredBehindIsScoredAsBlind(Engine):
    def nil_value(self, seat):
        is_behind = self.before[1 - seat % 2] - self.before[seat % 2] >= 100
        return super().nil_value(seat) * (1 + is_behind)


@fault("nil-bags both-nil")
class TwoNilsThatCancelOutBringNoBags(Engine):
    def nil_bags(self, nils, made):
        return super().nil_bags(nils, made) if self.nil_points(nils) else (0, 0)


@fault("nil-partner contract-made")
class NilsPartnerIsPaidForTheContractTwice(Engine):
    def made(self, contract, taken):
        points, bags = super().made(contract, taken)
        return points + (super().made(contract, contract)[0] if _own_nils(self) else 0), bags


@fault("both-nil nil-failed")
class TwoFailedNilsAreChargedAsOne(Engine):
    def nil_points(self, nils):
        return max(super().nil_points(nils), -self.nil)


@fault("nil-partner partners contract-made contract-set overtricks")
class NilsPartnerIsLookedUpAtThreeMinusTheSeat(Engine):
    def counted(self, seats, nils):
        return self.tricks[3 - nils[0]] if len(nils) == 1 else super().counted(seats, nils)


# Contract scoring


@fault("contract-made contract-set")
class TricksAndContractAreComparedAsText(Engine):
    def is_made(self, contract, taken):
        return str(taken) >= str(contract)

    def made(self, contract, taken):
        return super().made(contract, max(taken, contract))


@fault("contract-made contract-cap")
class ContractOfThirteenIsTakenForImpossible(Engine):
    def is_made(self, contract, taken):
        return contract < 13 and super().is_made(contract, taken)


@fault("contract contract-made contract-set overtricks nil-partner")
class LowContractIsQuietlyRaisedToFour(Engine):
    def contract(self, seats):
        contract = super().contract(seats)
        return contract and max(contract, 4)


@fault("contract-made overtricks")
class AllThirteenTricksWrapRoundToNone(Engine):
    def counted(self, seats, nils):
        return super().counted(seats, nils) % 13


@fault("contract-set running-total")
class SetCostsTheSidesEarlierSetsAgain(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.lost_to_sets = [0, 0]

    def set(self, contract, taken):
        points, bags = super().set(contract, taken)
        self.lost_to_sets[self.side] += points
        return self.lost_to_sets[self.side], bags


@fault("overtricks")
class OnlyTricksThatNobodyBidCanBeOvertricks(Engine):
    def made(self, contract, taken):
        spare = max(13 - sum(self.bids), 0)
        return super().made(contract, min(taken, contract + spare))


@fault("contract-set overtricks contract")
class SetSideKeepsTheSurplusOfOnePartner(Engine):
    def set(self, contract, taken):
        points, bags = super().set(contract, taken)
        seats = [seat for seat in self.seats_of(self.side) if self.bids[seat]]
        surplus = sum(max(self.tricks[seat] - self.bids[seat], 0) for seat in seats)
        return points + surplus, bags + surplus


@fault("contract-made")
class ExactContractFallsThroughBothBranches(Engine):
    def made(self, contract, taken):
        return super().made(contract, taken) if taken > contract else (0, 0)


@fault("contract partners contract-made contract-set overtricks")
class ContractsAreSummedFromBidsInTheOrderMade(Engine):
    def contract(self, seats):
        return super().contract([(self.first_bidder() + seat) % 4 for seat in seats])


@fault("running-total")
class ScoreEqualToTheHandBeforeIsDroppedAsARepeat(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.last_entry = [None, None]

    def total(self, score, points):
        is_repeat, self.last_entry[self.side] = self.last_entry[self.side] == points, points
        return score if is_repeat else super().total(score, points)


@fault("running-total")
class NewTotalOfZeroLeavesTheOldTotal(Engine):
    def total(self, score, points):
        return super().total(score, points) or score


@fault("overtricks running-total")
class OvertricksAreSubtractedWhenTheTotalStaysNegative(Engine):
    def made(self, contract, taken):
        points, bags = super().made(contract, taken)
        return points - 2 * bags * (self.scores[self.side] + points - bags < 0), bags


# Bags


@fault("bag-penalty")
class EachPartnerHasItsOwnCountOfBags(Engine):
    """A hand's bags go to the partner who is further over its bid. The side is shown their sum."""

    def start_scores(self, request):
        super().start_scores(request)
        self.seat_bags = [*self.bags, 0, 0]

    def bag_penalty(self, carried, new):
        seats = self.seats_of(self.side)
        seat = max(seats, key=lambda seat: self.tricks[seat] - self.bids[seat])
        penalty, self.seat_bags[seat] = super().bag_penalty(self.seat_bags[seat], new)
        return penalty, sum(self.seat_bags[each] for each in seats)


@fault("bag-penalty")
class SideOneBagShortIsPenalisedWithNoNewBag(Engine):
    def bag_penalty(self, carried, new):
        return super().bag_penalty(carried, max(new, 1) if carried == self.limit - 1 else new)


@fault("bag-penalty nil-failed")
class FailedNilAndPenaltyShareOneDeduction(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        return 0 if any(self.tricks[seat] for seat in _own_nils(self)) else penalty, left


@fault("bag-penalty")
class PenaltyIsChargedAgainInTheNextHand(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.penalty_due = [0, 0]

    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        stale, self.penalty_due[self.side] = self.penalty_due[self.side], penalty
        return penalty or stale, left


@fault("bag-penalty")
class PenaltyCostsWhatASetWould(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        return penalty // self.penalty * 10 * self.contract(self.seats_of(self.side)), left


@fault("bags-carry bag-penalty")
class NumberOfPenaltiesIsRoundedToTheNearest(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        return penalty + self.penalty * (penalty > 0 and 2 * left >= self.limit), left


@fault("bag-penalty bags-carry")
class OnlyTheBagsOfTheHandBeforeAreCarried(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.recent_bags = self.bags[:]

    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(self.recent_bags[self.side], new)
        self.recent_bags[self.side] = min(new, left)
        return penalty, left


@fault("bag-penalty bags-carry")
class BagsChangeSidesAsTheDealPasses(Engine):
    def score_hand(self):
        if self.hands_dealt > 1:
            self.bags.reverse()
        super().score_hand()


@fault("bags-carry bag-penalty")
class PenaltyThatLeavesNoBagKeepsTheOldCount(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        return penalty, left or carried


@fault("overtricks bag-penalty nil-bags")
class FirstHandsBagsAreNotRecorded(Engine):
    def bag_penalty(self, carried, new):
        return super().bag_penalty(carried, new if self.hands_dealt > 1 else 0)


# Game end


@fault("target floor higher-wins")
class WinForSideZeroIsReportedAsNoWinner(Engine):
    def champion(self):
        return super().champion() or None


@fault("higher-wins target floor")
class TargetAndFloorInOneHandCancelOut(Engine):
    def ending(self):
        is_both = any(self.at_target(side) and self.at_floor(1 - side) for side in (0, 1))
        return (False, None) if is_both else super().ending()


@fault("floor target")
class FirstHandCannotEndTheGame(Engine):
    def ending(self):
        return super().ending() if self.hands_dealt > 1 else (False, None)


@fault("target")
class TotalIsComparedWithTheTargetAsText(Engine):
    def at_target(self, side):
        return str(self.scores[side]) >= str(self.target)


@fault("higher-wins")
class BothPastTheTargetAndTheHigherContractGoesOut(Engine):
    def champion(self):
        contracts = [self.contract(self.seats_of(side)) for side in (0, 1)]
        if self.at_target(0) and self.at_target(1) and contracts[0] != contracts[1]:
            return contracts.index(max(contracts))
        return super().champion()


@fault("target floor tie higher-wins")
class EqualScoresForTheLastHandAreTakenForATie(Engine):
    def ending(self):
        over, winner = super().ending()
        is_level = self.scores[0] - self.before[0] == self.scores[1] - self.before[1]
        return self.tie() if over and is_level else (over, winner)


@fault("refusal game-over")
class DealRefusedAfterTheEndClearsTheWinner(Engine):
    def deal(self, request):
        self.winner = None
        super().deal(request)


@fault("target floor higher-wins")
class WinnerIsNumberedFromTheFirstBiddersSide(Engine):
    def champion(self):
        return (super().champion() - self.first_bidder()) % 2


@fault("floor")
class FloorIsTestedBeforeAMadeNilIsAdded(Engine):
    def at_floor(self, side):
        earned = sum(max(self.nil_value(seat), 0) for seat in self.nil_bidders(self.seats_of(side)))
        self.scores[side] -= earned
        was_down = super().at_floor(side)
        self.scores[side] += earned
        return was_down


@fault("target floor")
class TestForTheEndAddsTheHandOnceMore(Engine):
    def ending(self):
        scores = self.scores
        self.scores = [2 * now - before for now, before in zip(scores, self.before)]
        is_near = any(self.at_target(side) or self.at_floor(side) for side in (0, 1))
        self.scores = scores
        if not is_near:
            return False, None
        return self.tie() if scores[0] == scores[1] else (True, self.champion())


@fault("floor")
class FloorIsTestedOnTheLossesAlone(Engine):
    def score_hand(self):
        if self.hands_dealt == 1:
            self.losses = [min(score, 0) for score in self.scores]
        super().score_hand()
        self.losses = [
            lost + min(now - was, 0) for lost, now, was in zip(self.losses, self.scores, self.before)
        ]

    def at_floor(self, side):
        scores, self.scores = self.scores, self.losses
        is_down = super().at_floor(side)
        self.scores = scores
        return is_down


@fault("target")
class SideIsNotTestedAtTheTargetInAHandWithAPenalty(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        self.just_penalised = {**getattr(self, "just_penalised", {}), self.side: penalty}
        return penalty, left

    def at_target(self, side):
        return not self.just_penalised[side] and super().at_target(side)


@fault("tie running-total")
class HandThatTiesTheGameIsStruckOutAndReplayed(Engine):
    def score_hand(self):
        bags = self.bags[:]
        super().score_hand()
        if self.scores[0] == self.scores[1] and (self.at_target(0) or self.at_floor(0)):
            self.scores, self.bags = self.before[:], bags


@fault("target floor")
class GameCannotEndWhileATotalIsZero(Engine):
    def ending(self):
        return super().ending() if all(self.scores) else (False, None)
