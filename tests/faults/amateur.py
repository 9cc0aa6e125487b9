"""Faults of amateur engines: a wrong operator, a wrong variable, or a special case for one seat."""

from faults.classic_engine import EAST, NORTH, RANKS, SOUTH, WEST, Engine, of_suit
from faults.entry import fault
from spades_conformance.kit import Refused

# Scoring: the contract


@fault("contract")
class ContractIsTwiceTheAverageBidRoundedDown(Engine):
    def contract(self, seats):
        return 2 * (super().contract(seats) // 2)


@fault("contract")
class BidOfOneIsFilteredOutWithTheNils(Engine):
    def contract(self, seats):
        return sum(self.bids[seat] for seat in seats if self.bids[seat] > 1)


@fault("contract partners")
class LoopOverTheBidsStopsBeforeWest(Engine):
    def contract(self, seats):
        return sum(self.bids[seat] for seat in range(3) if seat in seats)


@fault("contract-made")
class ContractOfTwoDigitsIsPaidForItsLastDigit(Engine):
    def made(self, contract, taken):
        return 10 * (contract % 10) + taken - contract, taken - contract


@fault("contract-made contract-set")
class SideIsSetWhenATrickBidderTakesNothing(Engine):
    def is_made(self, contract, taken):
        blank = any(self.bids[seat] and not self.tricks[seat] for seat in self.seats_of(self.side))
        return taken >= contract and not blank


@fault("contract-made fresh-start contract-set")
class SideOnceSetStaysSetForTheGame(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.was_set = [False, False]

    def is_made(self, contract, taken):
        self.was_set[self.side] |= taken < contract
        return not self.was_set[self.side]


@fault("contract-made")
class ExactContractIsPaidInBothBranches(Engine):
    def made(self, contract, taken):
        points, bags = super().made(contract, taken)
        return points + (10 * contract if taken == contract else 0), bags


# Scoring: overtricks


@fault("overtricks")
class OvertricksAreCountedFromTheHigherBid(Engine):
    def made(self, contract, taken):
        extra = taken - max(self.bids[seat] for seat in self.seats_of(self.side))
        return 10 * contract + extra, extra


@fault("overtricks")
class OvertricksAreClampedToTheContract(Engine):
    def made(self, contract, taken):
        extra = min(taken - contract, contract)
        return 10 * contract + extra, extra


@fault("overtricks")
class LoneOvertrickIsMissedByAStrictTest(Engine):
    def made(self, contract, taken):
        return super().made(contract, taken) if taken - contract > 1 else (10 * contract, 0)


@fault("overtricks bag-penalty")
class EastWestsOvertricksAreBaggedForNorthSouth(Engine):
    def made(self, contract, taken):
        points, bags = super().made(contract, taken)
        if self.side == 0:
            return points, bags
        penalties, self.bags[0] = divmod(self.bags[0] + bags, self.limit)
        self.scores[0] -= self.penalty * penalties
        return points, 0


# Scoring: a set


@fault("contract-set")
class SetLoopChargesOneTrickTooFew(Engine):
    def set(self, contract, taken):
        return sum(-10 for _ in range(1, contract)), 0


@fault("contract-set")
class SetByOneTrickFallsBetweenTheBranches(Engine):
    def set(self, contract, taken):
        return (-10 * contract if taken < contract - 1 else 0), 0


@fault("contract-set running-total")
class SetIsChargedAgainOnATotalBelowZero(Engine):
    def set(self, contract, taken):
        return -10 * contract * (2 if self.scores[self.side] < 0 else 1), 0


@fault("contract-set")
class SetIsMultipliedByTheTricksShort(Engine):
    def set(self, contract, taken):
        return -10 * contract * (contract - taken), 0


# Scoring: nil


@fault("nil-made")
class MadeNilIsPaidOnlyBesideAnExactContractOrASet(Engine):
    def nil_value(self, seat):
        mate = (seat + 2) % 4
        if not self.tricks[seat] and 0 < self.bids[mate] < self.tricks[mate]:
            return 0  # the branch for overtricks returns before the nil is looked at
        return super().nil_value(seat)


@fault("nil-made fresh-start")
class SeatIsPaidForOneNilInAGame(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.paid = []

    def nil_value(self, seat):
        if self.tricks[seat]:
            return -self.nil
        self.paid.append(seat)
        return self.nil if self.paid.count(seat) == 1 else 0


@fault("nil-failed")
class SouthsFailedNilHasTheWrongSign(Engine):
    def nil_value(self, seat):
        return self.nil if seat == SOUTH else super().nil_value(seat)


@fault("nil-failed")
class FailedNilCannotTakeATotalBelowZero(Engine):
    def nil_value(self, seat):
        return -min(self.nil, max(self.scores[self.side], 0)) if self.tricks[seat] else self.nil


@fault("nil-failed")
class EastWestsFailedNilOnlyLosesItsBonus(Engine):
    def nil_value(self, seat):
        return 0 if self.tricks[seat] and self.side == 1 else super().nil_value(seat)


@fault("nil-partner nil-failed")
class FailedNilWipesOutThePartnersPoints(Engine):
    def made(self, contract, taken):
        failed = any(self.tricks[seat] for seat in self.nil_bidders(self.seats_of(self.side)))
        return (taken - contract, taken - contract) if failed else super().made(contract, taken)


@fault("both-nil", house_rule={"nil.both": "together"})
class OneFailedNilFailsThePartnersNil(Engine):
    def nil_points(self, nils):
        return len(nils) * (-self.nil if any(self.tricks[seat] for seat in nils) else self.nil)


@fault("both-nil nil-bags")
class OnlyTheFirstOfTwoNilsBringsBags(Engine):
    def nil_bags(self, nils, made):
        return super().nil_bags(nils[:1], made)


@fault("nil-bags")
class FailedNilsBagsAreCountedPastThePartnersBid(Engine):
    def nil_bags(self, nils, made):
        bags = sum(max(self.tricks[seat] - self.bids[(seat + 2) % 4], 0) for seat in nils)
        return bags, bags


# Scoring: bags and totals


@fault("bag-penalty")
class PenaltyIsTestedOnTheHandsOwnBags(Engine):
    def bag_penalty(self, carried, new):
        return self.penalty * (new // self.limit), (carried + new) % self.limit


@fault("bag-penalty")
class PenaltyMovesANegativeTotalTowardsZero(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        return (-penalty if self.scores[self.side] < 0 else penalty), left


@fault("bags-carry bag-penalty")
class OneBagAtMostIsCarriedPastAPenalty(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        return penalty, (min(left, 1) if penalty else left)


@fault("bags-carry overtricks")
class BagsLeftAfterAPenaltyScoreASecondTime(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        return (penalty - left if penalty else 0), left


@fault("running-total")
class TotalThatClimbsOutOfTheRedStopsAtZero(Engine):
    def total(self, score, points):
        return min(score + points, 0) if score < 0 else score + points


@fault("running-total fresh-start")
class HandPointsAreNotClearedBetweenHands(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.hand_points = [0, 0]

    def total(self, score, points):
        self.hand_points[self.side] += points
        return score + self.hand_points[self.side]


# The end of the game


@fault("target")
class EastWestMustPassTheTarget(Engine):
    def at_target(self, side):
        return self.scores[side] > self.target if side else super().at_target(side)


@fault("target")
class TargetIsTestedOnARoundedTotal(Engine):
    def at_target(self, side):
        return (self.scores[side] + 5) // 10 * 10 >= self.target


@fault("target")
class TargetIsLookedForInTheHundredsDigit(Engine):
    def at_target(self, side):
        return self.scores[side] // 100 == self.target // 100


@fault("target")
class BagsAreAddedToTheTotalInTheTestForTheTarget(Engine):
    def at_target(self, side):
        return self.scores[side] + self.bags[side] >= self.target


@fault("target")
class NoWinWhileTheOtherSideIsBelowZero(Engine):
    def at_target(self, side):
        return super().at_target(side) and self.scores[1 - side] >= 0


@fault("floor")
class FloorIsTestedOnHundredsRoundedDown(Engine):
    def at_floor(self, side):
        return self.scores[side] // 100 <= self.floor // 100


@fault("floor")
class FloorIsTestedOnlyForTheDealersSide(Engine):
    def at_floor(self, side):
        return side == self.dealer % 2 and super().at_floor(side)


@fault("floor")
class FloorCountsOnlyOnTheSecondHandRunning(Engine):
    def at_floor(self, side):
        return super().at_floor(side) and self.before[side] <= self.floor


@fault("floor higher-wins")
class SearchForTheWinnerStartsFromZero(Engine):
    def champion(self):
        best, winner = 0, 0
        for side, score in enumerate(self.scores):
            if score > best:
                best, winner = score, side
        return winner


@fault("higher-wins")
class BothPastTheTargetAndTheDealersSideWins(Engine):
    def champion(self):
        return self.dealer % 2 if self.at_target(0) and self.at_target(1) else super().champion()


@fault("higher-wins floor")
class BothAtTheFloorAndNobodyWins(Engine):
    def champion(self):
        standing = [side for side in (0, 1) if not self.at_floor(side)]
        return max(standing, key=self.scores.__getitem__, default=None)


@fault("tie")
class TieGoesToTheSideWithMoreTricksInTheHand(Engine):
    def tie(self):
        return True, int(self.tricks[EAST] + self.tricks[WEST] > 6)


@fault("tie running-total")
class TieStartsBothTotalsAgainFromZero(Engine):
    def tie(self):
        self.scores = [0, 0]
        return False, None


@fault("higher-wins tie")
class GapOfOnePointCountsAsATie(Engine):
    def ending(self):
        return super().ending() if abs(self.scores[0] - self.scores[1]) > 1 else (False, None)


# Winning a trick


@fault("led-suit-wins deck trump-wins")
class KingAndQueenAreSwappedInTheRanks(Engine):
    def rank(self, card):
        return "23456789TJKQA".index(card[0])


@fault("led-suit-wins trump-wins deck")
class NineAndTenShareARank(Engine):
    def rank(self, card):
        return RANKS.index("9" if card[0] == "T" else card[0])


@fault("led-suit-wins")
class SuitsRankAsInBridge(Engine):
    def strength(self, card):
        return ("CDHS".index(card[1]), self.rank(card))


@fault("trump-wins")
class FourthSeatsRuffIsNotSeenAsATrump(Engine):
    def strength(self, card):
        return (card[1] == "S" and card in self.trick[:3], card[1] == self.led_suit(), self.rank(card))


@fault("trump-wins")
class DiamondLeadCannotBeTrumped(Engine):
    def strength(self, card):
        return (card[1] == "S" and self.led_suit() != "D", card[1] == self.led_suit(), self.rank(card))


@fault("trump-wins")
class LoneSpadeIsMissedByAStrictCount(Engine):
    def strength(self, card):
        trumped = len(of_suit(self.trick, "S")) > 1
        return (trumped and card[1] == "S", card[1] == self.led_suit(), self.rank(card))


@fault("led-suit-wins")
class AceOfAnySuitCountsAsFollowing(Engine):
    def strength(self, card):
        return (card[1] == "S", card[1] == self.led_suit() or card[0] == "A", self.rank(card))


@fault("led-suit-wins trump-wins")
class WinnersSeatIsClampedInsteadOfWrapped(Engine):
    def trick_taker(self):
        return min(self.trick_seats[0] + self.trick.index(max(self.trick, key=self.strength)), WEST)


# Legal plays and breaking spades


@fault("follow-suit")
class DealerNeedNotFollow(Engine):
    def follows(self, hand, following):
        return hand if self.turn == self.dealer else following


@fault("follow-suit")
class TwoIsFalsyAndDoesNotCountAsHoldingTheSuit(Engine):
    def follows(self, hand, following):
        return following if any(self.rank(card) for card in following) else hand


@fault("follow-suit")
class FollowingIsNotCheckedOnTheFirstTrick(Engine):
    def follows(self, hand, following):
        return following if self.played else hand


@fault("void")
class SecondDiscardMustMatchTheFirst(Engine):
    def discards(self, hand):
        return of_suit(hand, self.trick[-1][1]) or hand


@fault("spade-lead")
class LeadIsCheckedOnlyInTheFirstHand(Engine):
    def leads(self, hand):
        return hand if self.hands_dealt > 1 else super().leads(hand)


@fault("only-spades")
class OnlySpadesTestCountsToThirteen(Engine):
    def leads(self, hand):
        if self.broken or len(of_suit(hand, "S")) == 13:
            return hand
        return [card for card in hand if card[1] != "S"]


@fault("spades-broken")
class NorthsRuffIsFalsyAndBreaksNothing(Engine):
    def breaks(self, card):
        return super().breaks(card) and self.trick_seats[-1] != NORTH


@fault("spades-broken")
class OnlyARuffOfHeartsOrDiamondsBreaksSpades(Engine):
    def breaks(self, card):
        return card[1] == "S" and "CDHS".index(self.trick[0][1]) in (1, 2)


@fault("spade-lead only-spades")
class LastSpadeHeldMayBeLedUnbroken(Engine):
    def leads(self, hand):
        return hand if len(of_suit(hand, "S")) == 1 else super().leads(hand)


# Bidding, dealing, turns and refusals


@fault("bid-range")
class BidIsLimitedByTheCardsOutsideSpades(Engine):
    def legal_bids_of(self, seat):
        return list(range(14 - len(of_suit(self.hands[seat], "S"))))


@fault("bid-range")
class NilsPartnerMayNotBidOne(Engine):
    def legal_bids_of(self, seat):
        return [bid for bid in range(14) if bid != 1 or self.bids[(seat + 2) % 4] != 0]


@fault("bid-order")
class SideThatIsBehindBidsFirst(Engine):
    def first_bidder(self):
        seat = super().first_bidder()
        return (seat + 1) % 4 if self.scores[seat % 2] > self.scores[1 - seat % 2] else seat


@fault("dealer-rotates")
class DealGoesBackAndForthBetweenNeighbours(Engine):
    def next_dealer(self):
        return self.dealer ^ 1


@fault("first-lead")
class FirstLeadComesFromTheDealerBeforeInLaterHands(Engine):
    """Nothing shows in the first hand, when the two variables still agree."""

    def first_leader(self):
        return self.dealer if self.hands_dealt > 1 else super().first_leader()


@fault("winner-leads")
class WestsWinLeavesTheLeadWithTheOldLeader(Engine):
    def next_leader(self, taker):
        return taker if taker < WEST else self.trick_seats[0]


@fault("turn-order")
class TurnIsNotCheckedForTheLeadOfALaterTrick(Engine):
    def check_turn(self, op, seat):
        if not (op == "play" and self.turn is not None and self.played and not self.trick):
            super().check_turn(op, seat)


@fault("refusal")
class RefusedCardClearsTheTrickSoFar(Engine):
    def takes_card(self, seat, card):
        if super().takes_card(seat, card):
            return True
        for player, played in zip(self.trick_seats if self.trick else (), self.trick):
            self.hands[player].append(played)
        self.turn, self.trick = (self.trick_seats[0] if self.trick else seat), []
        return False


@fault("game-over")
class DealIsRefusedOnlyAfterAWinAtTheTarget(Engine):
    def check_not_over(self, op):
        if self.over and max(self.scores) >= self.target:
            raise Refused("the game is over")
