"""More faults that the diagnosis may be tuned on."""

from faults.classic_engine import EAST, NORTH, SOUTH, WEST, Engine, of_suit
from faults.entry import fault

# Partners and the contract


@fault("partners")
class NorthIsScoredWithWest(Engine):
    def seats_of(self, side):
        return (EAST, SOUTH) if side else (NORTH, WEST)


@fault("partners contract-made overtricks")
class FirstSeatsTricksAreCountedForBothPartners(Engine):
    def counted(self, seats, nils):
        return super().counted(seats if nils else (seats[0], seats[0]), nils)


@fault("contract nil-partner")
class ContractIsTheFirstSeatsBidTwice(Engine):
    def contract(self, seats):
        return super().contract((seats[0], seats[0]))


@fault("contract nil-partner")
class ContractLeavesOutTheDealersBid(Engine):
    def contract(self, seats):
        return super().contract([seat for seat in seats if seat != self.dealer])


@fault("contract-made contract partners")
class EastWestArePaidForNorthSouthsContract(Engine):
    def made(self, contract, taken):
        paid_for = self.contract(self.seats_of(0))
        return super().made(paid_for, paid_for + taken - contract)


@fault("contract-made")
class EastWestAreSetOnAnExactContract(Engine):
    def is_made(self, contract, taken):
        return super().is_made(contract, taken - self.side)


@fault("contract-made")
class OvertricksReplaceTheContractsPoints(Engine):
    def made(self, contract, taken):
        return super().made(0, taken - contract) if taken > contract else super().made(contract, taken)


# Overtricks


@fault("overtricks contract-made both-nil")
class OvertricksAreOneTooMany(Engine):
    def made(self, contract, taken):
        return super().made(contract, taken + 1)


@fault("overtricks")
class FirstOvertrickIsNotCounted(Engine):
    def made(self, contract, taken):
        return super().made(contract, max(taken - 1, contract))


@fault("overtricks bag-penalty")
class EveryTrickOfAMadeContractIsABag(Engine):
    def made(self, contract, taken):
        return super().made(contract, taken)[0], taken


@fault("overtricks bag-penalty")
class OvertricksBringOneBagInAll(Engine):
    def made(self, contract, taken):
        points, bags = super().made(contract, taken)
        return points, min(bags, 1)


@fault("overtricks running-total contract-made")
class CarriedBagsScoreAgain(Engine):
    def made(self, contract, taken):
        points, bags = super().made(contract, taken)
        return points + self.bags[self.side], bags


# Sets


@fault("contract-set")
class SetIsAdded(Engine):
    def set(self, contract, taken):
        points, bags = super().set(contract, taken)
        return -points, bags


@fault("contract-set")
class SetCostsTheTricksTaken(Engine):
    def set(self, contract, taken):
        return super().set(taken, taken)


@fault("contract-set")
class SetCostsOnePointForEachTrickBid(Engine):
    def set(self, contract, taken):
        return -contract, 0


@fault("contract-set contract")
class SetCostsOnlyTheBidsOfSeatsThatFellShort(Engine):
    def set(self, contract, taken):
        short = [seat for seat in self.seats_of(self.side) if self.tricks[seat] < self.bids[seat]]
        return super().set(self.contract(short), taken)


@fault("contract-set")
class SetWithNoTrickCostsNothing(Engine):
    def set(self, contract, taken):
        return super().set(contract, taken) if taken else (0, 0)


# One nil


@fault("nil-failed")
class FailedNilIsAdded(Engine):
    def nil_value(self, seat):
        return abs(super().nil_value(seat))


@fault("nil-made nil-partner both-nil")
class NilIsJudgedOnTheSidesTricks(Engine):
    def nil_value(self, seat):
        return min(super().nil_value(seat), super().nil_value((seat + 2) % 4))


@fault("nil-made nil-failed partners")
class NilIsScoredForTheOtherSide(Engine):
    def nil_points(self, nils):
        return super().nil_points(self.nil_bidders(self.seats_of(1 - self.side)))


@fault("nil-partner contract both-nil")
class NilAddsOneToTheContract(Engine):
    def contract(self, seats):
        return super().contract(seats) + len(self.nil_bidders(seats))


@fault("nil-partner contract-set")
class NilsPartnerLosesNothingForASet(Engine):
    def set(self, contract, taken):
        return (0, 0) if self.nil_bidders(self.seats_of(self.side)) else super().set(contract, taken)


@fault("nil-bags")
class FailedNilBringsOneBagInAll(Engine):
    def nil_bags(self, nils, made):
        failed = sum(self.tricks[seat] > 0 for seat in nils)
        return failed, failed


@fault("nil-bags nil-failed")
class FailedNilsTricksCostAPointEach(Engine):
    def nil_bags(self, nils, made):
        points, bags = super().nil_bags(nils, made)
        return -points, bags


@fault("nil-bags nil-partner")
class FailedNilsBagsAreThePartnersTricks(Engine):
    def nil_bags(self, nils, made):
        return super().nil_bags([(seat + 2) % 4 for seat in nils if self.tricks[seat]], made)


# Two nils


@fault("both-nil nil-failed")
class OneMadeNilSavesBoth(Engine):
    def nil_points(self, nils):
        return len(nils) * max(map(self.nil_value, nils), default=0)


@fault("both-nil nil-made nil-failed")
class SecondNilOverwritesTheFirst(Engine):
    def nil_points(self, nils):
        return super().nil_points(nils[-1:])


@fault("both-nil nil-made nil-failed nil-bags")
class SideWithNoContractIsNotScored(Engine):
    def side_score(self, seats):
        return super().side_score(seats) if self.contract(seats) else (0, 0)


# Bags


@fault("bags-carry bag-penalty")
class PenaltyLeavesOneBagTooMany(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        return penalty, left + bool(penalty)


@fault("bag-penalty")
class PenaltyIsTakenFromTheOtherSide(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        self.scores[1 - self.side] -= penalty
        return 0, left


@fault("bag-penalty bags-carry")
class EachBagPastTheLimitIsPenalisedToo(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        return penalty * (1 + left), left


@fault("bag-penalty overtricks nil-bags")
class NewBagsAreAddedTwice(Engine):
    def bag_penalty(self, carried, new):
        return super().bag_penalty(carried + new, new)


@fault("bag-penalty bags-carry")
class HandWithNoBagClearsTheBags(Engine):
    def bag_penalty(self, carried, new):
        return super().bag_penalty(carried if new else 0, new)


# Running total


@fault("running-total")
class NegativeTotalRestartsFromZero(Engine):
    def total(self, score, points):
        return super().total(max(score, 0), points)


@fault("running-total")
class EastWestsHandIsAddedToNorthSouthsOldTotal(Engine):
    def total(self, score, points):
        return super().total(self.before[0] if self.side else score, points)


@fault("running-total overtricks")
class OldTotalLosesItsLastDigit(Engine):
    def total(self, score, points):
        return super().total(int(score / 10) * 10, points)


# Game end


@fault("target")
class OnlyEastWestReachTheTarget(Engine):
    def at_target(self, side):
        return side == 1 and super().at_target(side)


@fault("target")
class TargetIsTestedOnBothTotalsTogether(Engine):
    def at_target(self, side):
        return sum(self.scores) >= self.target


@fault("target")
class BothSidesMustReachTheTarget(Engine):
    def at_target(self, side):
        return super().at_target(side) and super().at_target(1 - side)


@fault("target")
class TargetIsTestedOnlyAfterAMadeContract(Engine):
    def at_target(self, side):
        seats = self.seats_of(side)
        is_made = self.counted(seats, self.nil_bidders(seats)) >= self.contract(seats)
        return is_made and super().at_target(side)


@fault("floor")
class FloorMustBeHitExactly(Engine):
    def at_floor(self, side):
        return self.scores[side] == self.floor


@fault("floor")
class FloorIsTestedOnTheTotalBeforeTheHand(Engine):
    def at_floor(self, side):
        return self.before[side] <= self.floor


@fault("floor")
class FloorIsTestedOnTheGapBetweenTheSides(Engine):
    def at_floor(self, side):
        return self.scores[side] - self.scores[1 - side] <= self.floor


@fault("floor higher-wins target")
class TotalFurthestFromZeroWins(Engine):
    def champion(self):
        return self.scores.index(max(self.scores, key=abs))


@fault("higher-wins")
class BothPastTheTargetAndNorthSouthWin(Engine):
    def champion(self):
        return 0 if self.at_target(0) else super().champion()


@fault("target floor higher-wins")
class LeaderBeforeTheLastHandWins(Engine):
    def champion(self):
        return self.before.index(max(self.before))


@fault("tie")
class TieGoesToNorthSouth(Engine):
    def tie(self):
        return True, 0


@fault("tie target floor")
class LevelTotalsEndTheGameAtAnyScore(Engine):
    def ending(self):
        return (True, None) if self.scores[0] == self.scores[1] else super().ending()


# Legal cards


@fault("follow-suit")
class SecondPlayerNeedNotFollow(Engine):
    def follows(self, hand, following):
        return super().follows(hand, following) if len(self.trick) > 1 else hand


@fault("follow-suit")
class ClubLeadNeedNotBeFollowed(Engine):
    def follows(self, hand, following):
        return hand if self.trick[0][1] == "C" else super().follows(hand, following)


@fault("follow-suit")
class AceIsOverlookedWhenFollowing(Engine):
    def follows(self, hand, following):
        below = [card for card in following if card[0] != "A"]
        return super().follows(hand, below) if below else hand


@fault("follow-suit")
class AnySuitInTheTrickMayBeFollowed(Engine):
    def follows(self, hand, following):
        return [card for card in hand if of_suit(self.trick, card[1])]


@fault("void")
class VoidSeatMayTrumpOnlyWithNothingElse(Engine):
    def discards(self, hand):
        cards = super().discards(hand)
        return [card for card in cards if card[1] != "S"] or cards


@fault("spade-lead spades-broken")
class SpadesMayBeLedOnlyUntilBroken(Engine):
    def leads(self, hand):
        return ([card for card in hand if card[1] != "S"] or hand) if self.broken else hand


@fault("spade-lead only-spades")
class AnyOneSuitMissingCountsAsOnlySpades(Engine):
    def leads(self, hand):
        return super().leads(hand) if all(of_suit(hand, suit) for suit in "CDH") else hand


@fault("spades-broken spade-lead")
class HeartsBreakSpades(Engine):
    def breaks(self, card):
        return card[1] == "H" and self.trick[0][1] != "H"


# Trick winner and counting of tricks


@fault("trump-wins")
class LastTrumpWins(Engine):
    def rank(self, card):
        return self.trick.index(card) if card[1] == "S" != self.led_suit() else super().rank(card)


@fault("deck led-suit-wins trump-wins")
class TenRanksAsOne(Engine):
    def rank(self, card):
        return -1 if card[0] == "T" else super().rank(card)


@fault("led-suit-wins")
class SecondCardSetsTheSuit(Engine):
    def led_suit(self):
        return self.trick[:2][-1][1]


@fault("led-suit-wins trump-wins")
class EachCardIsComparedWithTheOneBefore(Engine):
    def trick_taker(self):
        strengths = [self.strength(card) for card in self.trick]
        rises = [place for place in (1, 2, 3) if strengths[place] > strengths[place - 1]]
        return self.trick_seats[max(rises, default=0)]


@fault("trump-wins")
class TrumpMustOutrankTheSuitLed(Engine):
    def strength(self, card):
        is_trump, is_led, rank = super().strength(card)
        return (is_trump or is_led, rank, is_trump)


@fault("led-suit-wins trump-wins")
class TrickIsCountedForItsLeader(Engine):
    def credit(self, seat):
        super().credit(self.trick_seats[0])


# Bidding and turn order


@fault("bid-order")
class DealersPartnerBidsFirst(Engine):
    def first_bidder(self):
        return (super().first_bidder() + 1) % 4


@fault("bid-range both-nil")
class OnlyOneNilAtTheTable(Engine):
    def legal_bids_of(self, seat):
        return [bid for bid in super().legal_bids_of(seat) if bid or 0 not in self.bids]


@fault("first-lead")
class SeatBeforeTheDealerLeadsFirst(Engine):
    def first_leader(self):
        return (self.dealer - 1) % 4


@fault("turn-order")
class SeatsFollowTheLeaderInOrderFromNorth(Engine):
    def next_player(self, seat):
        return min(other for other in range(4) if other not in self.trick_seats)


# Left-over state


@fault("fresh-start")
class AllTricksSurviveIntoANewHand(Engine):
    def clear_table(self):
        kept = self.tricks if self.hands_dealt > 1 else [0] * 4
        super().clear_table()
        self.tricks = kept


@fault("fresh-start")
class EastWestsTotalSurvivesIntoANewGame(Engine):
    scores = (0, 0)

    def start_scores(self, request):
        super().start_scores({"scores": (0, self.scores[1])} | request)


@fault("fresh-start nil-failed nil-made contract-made")
class NilBidderStaysOneInLaterHands(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.ever_nil = set()

    def nil_bidders(self, seats):
        self.ever_nil.update(super().nil_bidders(seats))
        return [seat for seat in seats if seat in self.ever_nil]


@fault("contract-set overtricks fresh-start bag-penalty")
class SetSideTakesItsLastOvertricksAsBagsAgain(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.last_overtricks = [0, 0]

    def side_score(self, seats):
        points, bags = super().side_score(seats)
        contract, taken = self.contract(seats), self.counted(seats, self.nil_bidders(seats))
        if not self.is_made(contract, taken):
            return points, bags + self.last_overtricks[self.side]
        self.last_overtricks[self.side] = self.made(contract, taken)[1]
        return points, bags
