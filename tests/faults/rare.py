"""Faults that mostly show in rare positions: overflows, and what is kept from an earlier hand or trick."""

from faults.classic_engine import EAST, NORTH, RANKS, SOUTH, WEST, Engine, of_suit
from faults.entry import fault
from spades_conformance.kit import Refused

# Scoring: the contract


@fault("contract contract-cap contract-set")
class ContractOverflowsItsFourBits(Engine):
    def contract(self, seats):
        return super().contract(seats) & 15


@fault("contract")
class LoopOverTheBidsMeetsTheFirstBidderTwice(Engine):
    def contract(self, seats):
        order = [(self.dealer + step) % 4 for step in range(1, 6)]
        return sum(self.bids[seat] for seat in order if seat in seats)


@fault("contract fresh-start")
class TricksShortAreOwedInTheNextContract(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.owed = [0, 0]

    def contract(self, seats):
        contract = super().contract(seats) + self.owed[self.side]
        self.owed[self.side] = max(contract - self.counted(seats, self.nil_bidders(seats)), 0)
        return contract


@fault("contract")
class BidsOfTwoDigitsAreAddedByTheirLastDigit(Engine):
    def contract(self, seats):
        return sum(int(str(self.bids[seat])[-1]) for seat in seats)


@fault("contract-set contract-made")
class SevenTricksMakeAnyContract(Engine):
    def is_made(self, contract, taken):
        return taken >= min(contract, 7)

    def made(self, contract, taken):
        return super().made(contract, max(taken, contract))


@fault("contract-made")
class EastWestArePaidInTheElseOfNorthSouthsSet(Engine):
    def is_made(self, contract, taken):
        if self.side == 0:
            self.first_side_set = taken < contract
        return taken >= contract

    def made(self, contract, taken):
        points, bags = super().made(contract, taken)
        return (bags if self.side == 1 and self.first_side_set else points), bags


@fault("contract-made overtricks")
class ContractsPointsAreCutToTwoDigits(Engine):
    def made(self, contract, taken):
        points, bags = super().made(contract, taken)
        return min(points, 99), bags


@fault("contract-made partners")
class OnlyThePartnerWhoMadeItsOwnBidIsPaid(Engine):
    def made(self, contract, taken):
        seats = self.seats_of(self.side)
        paid = sum(self.bids[seat] for seat in seats if self.tricks[seat] >= self.bids[seat])
        return 10 * paid + taken - contract, taken - contract


# Scoring: overtricks


@fault("overtricks contract-made")
class OvertricksAreJoinedToThePointsWithABitwiseOr(Engine):
    def made(self, contract, taken):
        return 10 * contract | taken - contract, taken - contract


@fault("overtricks")
class OvertricksOverflowTheirThreeBits(Engine):
    def made(self, contract, taken):
        return super().made(contract, contract + (taken - contract) % 8)


@fault("overtricks")
class EachOvertrickScoresTheCountSoFar(Engine):
    def made(self, contract, taken):
        extra = taken - contract
        return 10 * contract + sum(range(extra + 1)), extra


@fault("overtricks bag-penalty")
class TricksThatSetTheOpponentsAreNoBags(Engine):
    def made(self, contract, taken):
        others = self.seats_of(1 - self.side)
        short = max(self.contract(others) - self.counted(others, self.nil_bidders(others)), 0)
        points, bags = super().made(contract, taken)
        return points, max(bags - short, 0)


@fault("overtricks fresh-start")
class ExactContractScoresTheLastOvertricksAgain(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.extra = [0, 0]

    def made(self, contract, taken):
        if taken > contract:
            self.extra[self.side] = taken - contract
        return 10 * contract + self.extra[self.side], taken - contract


# Scoring: a set


@fault("contract-set")
class SetIsNegatedWithATilde(Engine):
    def set(self, contract, taken):
        return ~(10 * contract), 0


@fault("contract-set fresh-start")
class SecondSetRunningIsTakenAsAlreadyCharged(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.set_in = [None, None]

    def set(self, contract, taken):
        last, self.set_in[self.side] = self.set_in[self.side], self.hands_dealt
        return (0, 0) if last == self.hands_dealt - 1 else super().set(contract, taken)


@fault("contract-set")
class SetLoopsOverTheTricksThatTheOpponentsTook(Engine):
    def set(self, contract, taken):
        lost = sum(self.tricks[seat] for seat in self.seats_of(1 - self.side))
        return -10 * min(contract, lost), 0


@fault("contract-set running-total")
class SetTakesBackThePointsOfTheBagsCarried(Engine):
    def set(self, contract, taken):
        return -10 * contract - self.bags[self.side], 0


@fault("contract-set")
class SetOfThirteenOrMoreOverflowsASignedByte(Engine):
    def set(self, contract, taken):
        return (-10 * contract + 128) % 256 - 128, 0


# Scoring: nil


@fault("nil-made fresh-start")
class FailedNilLeavesTheSharedValueNegated(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.worth = self.nil

    def nil_value(self, seat):
        if self.tricks[seat]:
            self.worth = -self.nil
        return self.worth


@fault("nil-made")
class MadeNilIsPaidOnlyUpToTheTarget(Engine):
    def nil_value(self, seat):
        room = max(self.target - self.scores[self.side], 0)
        return -self.nil if self.tricks[seat] else min(self.nil, room)


@fault("nil-made")
class NilIsUnpaidWhenAnOpponentAlsoTakesNoTrick(Engine):
    def nil_value(self, seat):
        if not self.tricks[seat] and self.tricks.index(0) % 2 != seat % 2:
            return 0  # the seat is found by searching the tricks for a zero
        return super().nil_value(seat)


@fault("bag-penalty nil-made bags-carry")
class MadeNilZeroesTheSidesBags(Engine):
    def bag_penalty(self, carried, new):
        made = any(not self.tricks[seat] for seat in self.nil_bidders(self.seats_of(self.side)))
        return super().bag_penalty(0 if made else carried, new)


@fault("nil-failed")
class EachTrickFlipsWhetherANilHasFailed(Engine):
    def nil_value(self, seat):
        return -self.nil if self.tricks[seat] % 2 else self.nil


@fault("nil-failed")
class NilFailedOnTrickZeroCountsAsUnfailed(Engine):
    failed_at = (None,) * 4

    def clear_table(self):
        super().clear_table()
        self.failed_at = [None] * 4

    def credit(self, seat):
        super().credit(seat)
        self.failed_at[seat] = len(self.played)

    def nil_value(self, seat):
        return self.nil if self.failed_at[seat] == 0 else super().nil_value(seat)


@fault("nil-failed nil-partner")
class SideIsChargedTheWorseOfAFailedNilAndASet(Engine):
    def side_score(self, seats):
        points, bags = super().side_score(seats)
        nils, contract = self.nil_bidders(seats), self.contract(seats)
        if self.nil_points(nils) < 0 and self.counted(seats, nils) < contract:
            points += min(self.nil, 10 * contract)
        return points, bags


@fault("nil-partner")
class NilsTricksRescueAPartnerWhoIsOneShort(Engine):
    def counted(self, seats, nils):
        taken = super().counted(seats, nils)
        spare = any(self.tricks[seat] for seat in nils)
        return taken + 1 if spare and taken == self.contract(seats) - 1 else taken


@fault("nil-partner contract-made")
class NilInTheFirstSeatEndsTheCountOfTricks(Engine):
    def counted(self, seats, nils):
        return 0 if seats[0] in nils else super().counted(seats, nils)


@fault("both-nil")
class SideWithNoContractIsSetForOneTrick(Engine):
    def made(self, contract, taken):
        return super().made(contract, taken) if contract else (-10, 0)


@fault("both-nil nil-failed nil-made")
class BothNilsAreJudgedOnTheSecondSeatsTricks(Engine):
    def nil_points(self, nils):
        return sum(self.nil_value(nils[-1]) for _ in nils)


@fault("both-nil nil-failed")
class SignsOfTwoNilsAreMultiplied(Engine):
    def nil_points(self, nils):
        if len(nils) == 2 and all(self.tricks[seat] for seat in nils):
            return 2 * self.nil
        return super().nil_points(nils)


@fault("nil-bags")
class NilsBagsAreDroppedBesideOvertricks(Engine):
    def nil_bags(self, nils, made):
        seats = self.seats_of(self.side)
        return (0, 0) if self.counted(seats, nils) > self.contract(seats) else super().nil_bags(nils, made)


@fault("nil-bags fresh-start")
class NilsBagsAreNotClearedBeforeTheSeatsNextNil(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.nil_tricks = [0] * 4

    def nil_bags(self, nils, made):
        for seat in nils:
            self.nil_tricks[seat] += self.tricks[seat]
        bags = sum(self.nil_tricks[seat] for seat in nils if self.tricks[seat])
        return bags, bags


@fault("nil-bags")
class NilsBagsTakeTheSignOfTheSet(Engine):
    def nil_bags(self, nils, made):
        points, bags = super().nil_bags(nils, made)
        return (points if made else -points), bags


# Scoring: bags and totals


@fault("bag-penalty bags-carry")
class BagsOverflowTheirFourBitsBeforeTheTest(Engine):
    def bag_penalty(self, carried, new):
        return super().bag_penalty(0, (carried + new) & 15)


@fault("bag-penalty")
class PenaltyIsSkippedOnceTheHandReachesTheTarget(Engine):
    def side_score(self, seats):
        self.gained, bags = super().side_score(seats)
        return self.gained, bags

    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        return (0 if self.scores[self.side] + self.gained >= self.target else penalty), left


@fault("bag-penalty")
class PenaltyIsChargedInsideTheLoopOverPartnersWithOvertricks(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        return penalty * sum(self.tricks[seat] > self.bids[seat] for seat in self.seats_of(self.side)), left


@fault("bag-penalty bags-carry")
class LimitMovesOnAfterAPenaltyThoughTheBagsAreCutToo(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.due_at = [self.limit] * 2

    def bag_penalty(self, carried, new):
        penalties, left = divmod(carried + new, self.due_at[self.side])
        self.due_at[self.side] += self.limit * penalties
        return self.penalty * penalties, left


@fault("bags-carry bag-penalty")
class BagsLeftOverAreHandedToTheOtherSide(Engine):
    def score_hand(self):
        self.spilt = [0, 0]
        super().score_hand()
        self.bags = [self.bags[side] + self.spilt[1 - side] for side in (0, 1)]

    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        self.spilt[self.side] = left if penalty else 0
        return penalty, left - self.spilt[self.side]


@fault("bags-carry")
class PenaltyTakesOneBagTooManyFromEastWest(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        return penalty, (max(left - self.side, 0) if penalty else left)


@fault("running-total")
class TotalThatFallsThroughZeroLosesItsSign(Engine):
    def total(self, score, points):
        return abs(score + points) if score > 0 else score + points


@fault("running-total")
class TotalIsSummedFromTheLastSixHands(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.sheet = [[], []]

    def total(self, score, points):
        column = self.sheet[self.side]
        column.append(points)
        return score + points - (column.pop(0) if len(column) > 6 else 0)


@fault("running-total")
class UnitsDoNotCarryIntoTheTens(Engine):
    def total(self, score, points):
        carries = score > 0 and points > 0 and score % 10 + points % 10 >= 10
        return score + points - 10 * carries


# The end of the game


@fault("target")
class TargetIsTestedOnlyForATotalEndingInZero(Engine):
    def at_target(self, side):
        return self.scores[side] in range(self.target, 10 * self.target, 10)


@fault("target")
class TargetCountsOnlyForTheSideWithMoreTricks(Engine):
    def at_target(self, side):
        return super().at_target(side) and self.tricks[side] + self.tricks[side + 2] > 6


@fault("target")
class TargetIsTestedBeforeAFailedNilIsCharged(Engine):
    def at_target(self, side):
        failed = sum(1 for seat in self.nil_bidders(self.seats_of(side)) if self.tricks[seat])
        return self.scores[side] + self.nil * failed >= self.target


@fault("target tie")
class TargetCountsOnlyInTheHandThatCrossesIt(Engine):
    def at_target(self, side):
        return self.before[side] < self.target <= self.scores[side]


@fault("target floor")
class EndIsNotTestedInAHandWithANil(Engine):
    def ending(self):
        return (False, None) if 0 in self.bids else super().ending()


@fault("floor")
class FloorIsComparedAsText(Engine):
    def at_floor(self, side):
        return self.scores[side] < 0 and str(self.scores[side]) >= str(self.floor)


@fault("floor")
class FloorIsTestedOnlyOnATotalThatWasAlreadyNegative(Engine):
    def at_floor(self, side):
        return self.before[side] < 0 and super().at_floor(side)


@fault("floor")
class FloorIsTestedWithTheBagsTakenOff(Engine):
    def at_floor(self, side):
        return self.scores[side] - self.bags[side] <= self.floor


@fault("higher-wins")
class WinnerPastTheTargetIsFoundFromClampedTotals(Engine):
    def champion(self):
        return max((0, 1), key=lambda side: (min(self.scores[side], self.target), self.tricks[side]))


@fault("higher-wins floor")
class BothAtTheFloorAndTheLargerDebtWins(Engine):
    def champion(self):
        if self.at_floor(0) and self.at_floor(1):
            return self.scores.index(min(self.scores))
        return super().champion()


@fault("tie")
class SecondTieOfAGameGoesToNorthSouth(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.ties = 0

    def tie(self):
        self.ties += 1
        return (True, 0) if self.ties > 1 else (False, None)


@fault("tie bag-penalty bags-carry")
class HandAfterATieStartsWithNoBags(Engine):
    def tie(self):
        self.bags = [0, 0]
        return False, None


@fault("tie target floor")
class TieSwitchesTheTestForTheEndOffForOneHand(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.extra_hand = False

    def tie(self):
        self.extra_hand = True
        return False, None

    def ending(self):
        skip, self.extra_hand = self.extra_hand, False
        return (False, None) if skip else super().ending()


@fault("game-over")
class DealIsTakenAfterAWinForSideZero(Engine):
    def check_not_over(self, op):
        if self.winner:
            raise Refused("the game is over")


# Winning a trick


@fault("trump-wins")
class TwoOfSpadesTiesWithTheAceOfTheSuitLed(Engine):
    def strength(self, card):
        if card[1] == "S":
            return self.rank(card) + len(RANKS) - 1
        return self.rank(card) if card[1] == self.led_suit() else -1


@fault("trump-wins")
class SearchForTheBestSpadeStopsAtTheSecond(Engine):
    def strength(self, card):
        if card[1] == "S" != self.led_suit() and card in of_suit(self.trick, "S")[2:]:
            return (False, False, 0)
        return super().strength(card)


@fault("trump-wins")
class SpadesAreNotTrumpsInTheLastTrick(Engine):
    def strength(self, card):
        trump, follows, rank = super().strength(card)
        return (trump and len(self.played) < 12, follows, rank)


@fault("trump-wins")
class RuffOfThePartnersLeadCountsAsADiscard(Engine):
    def strength(self, card):
        trump, follows, rank = super().strength(card)
        return (trump and (follows or card != self.trick[2]), follows, rank)


@fault("trump-wins deck")
class AceOfSpadesWrapsToTheBottomOfTheTrumps(Engine):
    def rank(self, card):
        return -1 if card == "AS" else super().rank(card)


@fault("led-suit-wins")
class DiscardOfTheWinningRankTakesTheTrick(Engine):
    def trick_taker(self):
        best = max(self.trick, key=self.strength)
        if best[1] == "S":
            return super().trick_taker()
        return [seat for seat, card in zip(self.trick_seats, self.trick) if card[0] == best[0]][-1]


@fault("led-suit-wins")
class SuitLedIsTheCommonestInTheTrick(Engine):
    def led_suit(self):
        suits = [card[1] for card in self.trick]
        return max(suits, key=suits.count)


@fault("led-suit-wins")
class SuitOfTheTrickBeforeStillCompetes(Engine):
    def strength(self, card):
        suits = [self.led_suit(), *(trick[0][1] for trick in self.played[-1:])]
        return (card[1] == "S", card[1] in suits, self.rank(card))


@fault("led-suit-wins trump-wins")
class LeadThatNobodyFollowsGoesToTheLastSeat(Engine):
    def trick_taker(self):
        if not any(card[1] in (self.led_suit(), "S") for card in self.trick[1:]):
            return self.trick_seats[-1]  # the search starts at the second card and returns -1
        return super().trick_taker()


# Legal plays and breaking spades


@fault("follow-suit")
class OnlyTheFirstFiveCardsOfASuitAreCollected(Engine):
    def follows(self, hand, following):
        return following[:5]


@fault("follow-suit")
class SeatNeedNotFollowOnceItsPartnerHasShownOut(Engine):
    def follows(self, hand, following):
        return hand if len(self.trick) == 3 and self.trick[1][1] != self.led_suit() else following


@fault("follow-suit")
class FourthRoundOfASuitIsTakenForExhausted(Engine):
    def follows(self, hand, following):
        rounds = sum(trick[0][1] == self.led_suit() for trick in self.played)
        return hand if rounds >= 3 else following


@fault("follow-suit")
class QueenOfSpadesMayBePlayedToAnyTrick(Engine):
    def follows(self, hand, following):
        return [card for card in hand if card in following or card == "QS"]


@fault("void")
class SeatThatHasRuffedASuitMustRuffItAgain(Engine):
    def clear_table(self):
        super().clear_table()
        self.ruffed = set()

    def remove(self, seat, card):
        super().remove(seat, card)
        if self.trick and card[1] == "S":
            self.ruffed.add((seat, self.led_suit()))

    def discards(self, hand):
        return ((self.turn, self.led_suit()) in self.ruffed and of_suit(hand, "S")) or hand


@fault("void")
class DiscardOnASpadeLeadMustComeFromTheFirstSuitHeld(Engine):
    def discards(self, hand):
        return of_suit(hand, min(card[1] for card in hand)) if self.led_suit() == "S" else hand


@fault("spade-lead")
class SideThatHasMadeItsContractMayLeadSpades(Engine):
    def leads(self, hand):
        seats = self.seats_of(self.turn % 2)
        return hand if 0 < self.contract(seats) <= self.counted(seats, ()) else super().leads(hand)


@fault("spade-lead")
class TenOfSpadesSlipsPastTheTestOfALead(Engine):
    def leads(self, hand):
        names = {card: card.replace("T", "10") for card in hand}
        if self.broken or len(of_suit(hand, "S")) == len(hand):
            return hand
        return [card for card in hand if names[card][1] != "S"]


@fault("only-spades")
class OnlySpadesTestLooksAtThePartnersCardsToo(Engine):
    def leads(self, hand):
        if self.broken or all(card[1] == "S" for card in hand + self.hands[(self.turn + 2) % 4]):
            return hand
        return [card for card in hand if card[1] != "S"]


@fault("spades-broken")
class NilBiddersRuffBreaksNothing(Engine):
    def breaks(self, card):
        return super().breaks(card) and self.bids[self.trick_seats[-1]] != 0


@fault("spades-broken")
class TwoSpadesInATrickAreTakenForASpadeLead(Engine):
    def finish_trick(self):
        super().finish_trick()
        self.broken = any(trick[0][1] != "S" and len(of_suit(trick, "S")) == 1 for trick in self.played)


@fault("spades-broken spade-lead")
class DiscardOnAForcedSpadeLeadBreaksSpades(Engine):
    def breaks(self, card):
        return (card[1] == "S") != (self.trick[0][1] == "S")


# Bidding, dealing, turns, refusals and what is shown


@fault("bid-range")
class BidsOnOfferShrinkWithTheNumberOfTheHand(Engine):
    def legal_bids_of(self, seat):
        return list(range(max(15 - self.hands_dealt, 2)))


@fault("bid-range")
class BidIsCheckedByItsLowFourBits(Engine):
    def takes_bid(self, seat, bid):
        return isinstance(bid, int) and bid >= 0 and bid & 15 <= 13


@fault("bid-range")
class NilIsRefusedStraightAfterAnOpponentsNil(Engine):
    def legal_bids_of(self, seat):
        return list(range(self.bids[(seat - 1) % 4] == 0, 14))


@fault("bid-order")
class NilSendsTheBiddingToThePartner(Engine):
    def next_bidder(self, seat):
        steps = (2, 1, 3) if self.bids[seat] == 0 else (1, 2, 3)
        return next((seat + step) % 4 for step in steps if self.bids[(seat + step) % 4] is None)


@fault("dealer-rotates")
class BagPenaltyReturnsBeforeTheDealPasses(Engine):
    def score_hand(self):
        self.penalised = False
        super().score_hand()

    def bag_penalty(self, carried, new):
        self.penalised |= carried + new >= self.limit
        return super().bag_penalty(carried, new)

    def next_dealer(self):
        return self.dealer if getattr(self, "penalised", False) else super().next_dealer()


@fault("first-lead")
class FirstLeadWrapsToEastInLaterHands(Engine):
    def first_leader(self):
        return EAST if self.dealer == WEST and self.hands_dealt > 1 else super().first_leader()


@fault("winner-leads")
class OvertrumpedSeatLeadsNext(Engine):
    def next_leader(self, taker):
        trick = self.played[-1]
        ruffs = [seat for seat, card in zip(self.trick_seats, trick) if card[1] == "S" != trick[0][1]]
        return ruffs[0] if ruffs else taker


@fault("turn-order")
class LastTrickIsPlayedTheOtherWayRound(Engine):
    def next_player(self, seat):
        return (seat - 1) % 4 if len(self.played) == 12 else super().next_player(seat)


@fault("turn-order bid-order")
class SeatZeroIsFalsyAndSkipsTheTestOfTheTurn(Engine):
    def check_turn(self, op, seat):
        if seat != NORTH or self.turn is None:
            super().check_turn(op, seat)


@fault("refusal")
class CardOutOfTurnIsRefusedButTakesTheTurn(Engine):
    def check_turn(self, op, seat):
        if op == "play" and self.turn not in (None, seat) and not self.bidding() and seat in range(4):
            self.turn = seat
            raise Refused("out of turn")
        super().check_turn(op, seat)


@fault("refusal")
class RefusedBidWipesThePartnersBid(Engine):
    def takes_bid(self, seat, bid):
        if super().takes_bid(seat, bid):
            return True
        if self.bids[(seat + 2) % 4]:
            self.bids[(seat + 2) % 4] = 0
        return False


@fault("hidden-cards")
class SouthIsShownTheSpadesLeftOnceTheyAreBroken(Engine):
    def visible(self, seat):
        others = [card for other in (NORTH, EAST, WEST) for card in of_suit(self.hands[other], "S")]
        return super().visible(seat) + (others if seat == SOUTH and self.broken else [])


@fault("hidden-cards")
class FourthSeatIsShownTheLeadersHand(Engine):
    def visible(self, seat):
        last = len(self.trick) == 3 and seat == self.turn
        return super().visible(seat) + (self.hands[self.trick_seats[0]] if last else [])
