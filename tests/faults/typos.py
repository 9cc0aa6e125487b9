"""Faults that a wrong variable, a stale value or an early return would make. They may be tuned on."""

from faults.classic_engine import NORTH, RANKS, WEST, Engine, of_suit
from faults.entry import fault


@fault("contract-made")
class ContractIsPaidOnlyOnceForTwoEqualBids(Engine):
    def made(self, contract, taken):
        first, second = (self.bids[seat] for seat in self.seats_of(self.side))
        return 10 * sum({first, second}) + taken - contract, taken - contract


@fault("contract-made contract-set")
class SideWithFewerTricksIsAlwaysSet(Engine):
    def is_made(self, contract, taken):
        return taken >= contract and (sum(self.tricks[self.side :: 2]) > 6 or not contract)


@fault("contract-set contract contract-made")
class ContractIsMadeIfEitherPartnerMakesItsBid(Engine):
    def is_made(self, contract, taken):
        return taken >= contract or any(0 < self.bids[s] <= self.tricks[s] for s in self.seats_of(self.side))


@fault("contract-set")
class SetCostsTheOtherSidesContract(Engine):
    def set(self, contract, taken):
        return -10 * self.contract(self.seats_of(1 - self.side)), 0


@fault("contract-set")
class SetCostsTheContractAndTheShortfall(Engine):
    def set(self, contract, taken):
        return -10 * contract - (contract - taken), 0


@fault("contract-set overtricks bag-penalty")
class TricksOfASetSideAreBags(Engine):
    def set(self, contract, taken):
        return -10 * contract, taken


@fault("overtricks contract")
class OvertricksAreCountedSeatBySeat(Engine):
    def made(self, contract, taken):
        seats = [seat for seat in self.seats_of(self.side) if self.bids[seat]]
        over = sum(max(self.tricks[seat] - self.bids[seat], 0) for seat in seats)
        return 10 * contract + over, over


@fault("overtricks")
class OvertricksScoreOnePointInAll(Engine):
    def made(self, contract, taken):
        return 10 * contract + (taken > contract), taken - contract


@fault("overtricks")
class EastWestsOvertricksScoreNothing(Engine):
    def made(self, contract, taken):
        return 10 * contract + (taken - contract) * (not self.side), taken - contract


@fault("overtricks bag-penalty")
class OvertricksAreNotScoredInAHandWithAPenalty(Engine):
    def made(self, contract, taken):
        over = taken - contract
        return 10 * contract + over * (self.bags[self.side] + over < self.limit), over


@fault("nil-partner contract contract-made contract-set")
class NilsPartnerHasNoContract(Engine):
    def side_score(self, seats):
        nils = self.nil_bidders(seats)
        if not nils:
            return super().side_score(seats)
        points, bags = self.nil_bags(nils, True)
        return self.nil_points(nils) + points, bags


@fault("nil-partner nil-made contract-set")
class MadeNilSavesThePartnersContract(Engine):
    def is_made(self, contract, taken):
        nils = self.nil_bidders(self.seats_of(self.side))
        return taken >= contract or any(not self.tricks[seat] for seat in nils)


@fault("nil-made")
class MadeNilIsPaidTwice(Engine):
    def nil_value(self, seat):
        return -self.nil if self.tricks[seat] else self.nil * (1 + (seat < 2))


@fault("nil-made nil-failed")
class NilIsJudgedOnTheNextSeatsTricks(Engine):
    def nil_value(self, seat):
        return -self.nil if self.tricks[(seat + 1) % 4] else self.nil


@fault("nil-failed")
class NilFailsOnlyOnExactlyOneTrick(Engine):
    def nil_value(self, seat):
        return -self.nil if self.tricks[seat] == 1 else self.nil


@fault("nil-failed nil-partner")
class FailedNilIsForgivenIfThePartnerMakesIt(Engine):
    def nil_value(self, seat):
        partner = (seat + 2) % 4
        is_covered = self.tricks[seat] and 0 < self.bids[partner] <= self.tricks[partner]
        return 0 if is_covered else super().nil_value(seat)


@fault("nil-made nil-failed")
class DealersNilIsNotScored(Engine):
    def nil_value(self, seat):
        return 0 if seat == self.dealer else super().nil_value(seat)


@fault("both-nil")
class TwoMadeNilsEarnFourHundred(Engine):
    def nil_points(self, nils):
        points = super().nil_points(nils)
        return points * (1 + (points == 2 * self.nil))


@fault("nil-bags")
class NilsFirstTrickIsNoBag(Engine):
    def nil_bags(self, nils, made):
        bags = sum(max(self.tricks[seat] - 1, 0) for seat in nils)
        return bags, bags


@fault("nil-bags")
class NilsBagsCountOnlyWhenSet(Engine):
    def nil_bags(self, nils, made):
        return (0, 0) if made else super().nil_bags(nils, made)


@fault("nil-bags nil-failed")
class NilsTricksScoreTenEach(Engine):
    def nil_bags(self, nils, made):
        _, bags = super().nil_bags(nils, made)
        return 10 * bags, bags


@fault("bag-penalty")
class PenaltyIsAdded(Engine):
    def bag_penalty(self, carried, new):
        points, left = super().bag_penalty(carried, new)
        return -points, left


@fault("bag-penalty bags-carry")
class PenaltyComesAHandLate(Engine):
    def bag_penalty(self, carried, new):
        points, left = super().bag_penalty(carried, 0)
        return points, left + new


@fault("bag-penalty bags-carry")
class BagsAfterAPenaltyAreThisHands(Engine):
    def bag_penalty(self, carried, new):
        points, left = super().bag_penalty(carried, new)
        return points, new % self.limit if points else left


@fault("bag-penalty")
class PenaltyIsWaivedBelowAHundred(Engine):
    def bag_penalty(self, carried, new):
        points, left = super().bag_penalty(carried, new)
        return points * (self.scores[self.side] >= 100), left


@fault("bag-penalty bags-carry")
class EastWestCarryNorthSouthsBags(Engine):
    def bag_penalty(self, carried, new):
        return super().bag_penalty(self.bags[0], new)


@fault("bag-penalty")
class PenaltyTakesThePointsOfItsBagsToo(Engine):
    def bag_penalty(self, carried, new):
        points, left = super().bag_penalty(carried, new)
        return points + carried * bool(points), left


@fault("running-total")
class NegativeTotalIsAddedAsPositive(Engine):
    def total(self, score, points):
        return abs(score) + points


@fault("running-total contract-set")
class LosingHandIsNotAdded(Engine):
    def total(self, score, points):
        return score + max(points, 0)


@fault("running-total")
class TotalWrapsInASignedByte(Engine):
    def total(self, score, points):
        return score + (points + 128) % 256 - 128


@fault("running-total contract-set")
class LosingHandReplacesTheTotal(Engine):
    def total(self, score, points):
        return points if points < 0 else score + points


@fault("target")
class TargetNeedsALeadOfFifty(Engine):
    def at_target(self, side):
        return super().at_target(side) and abs(self.scores[0] - self.scores[1]) >= 50


@fault("target")
class OnlyTheDealersSideIsTestedAtTheTarget(Engine):
    def at_target(self, side):
        return side == self.dealer % 2 and super().at_target(side)


@fault("floor")
class FloorMustBePassed(Engine):
    def at_floor(self, side):
        return self.scores[side] < self.floor


@fault("floor")
class BothSidesMustReachTheFloor(Engine):
    def at_floor(self, side):
        return max(self.scores) <= self.floor


@fault("floor target")
class FloorIsTestedWithoutItsSign(Engine):
    def at_floor(self, side):
        return abs(self.scores[side]) >= -self.floor and self.scores[side] < self.scores[1 - side]


@fault("higher-wins target floor")
class SideWithTheBetterLastHandWins(Engine):
    def champion(self):
        gains = [now - before for now, before in zip(self.scores, self.before)]
        return gains.index(max(gains))


@fault("higher-wins target floor")
class TotalsAreComparedAsText(Engine):
    def champion(self):
        return self.scores.index(max(self.scores, key=str))


@fault("higher-wins")
class FewerBagsWinWhenBothPassTheTarget(Engine):
    def champion(self):
        if min(self.scores) >= self.target and self.bags[0] != self.bags[1]:
            return self.bags.index(min(self.bags))
        return super().champion()


@fault("tie")
class TieGoesToTheDealersSide(Engine):
    def tie(self):
        return True, self.dealer % 2


@fault("trump-wins")
class TrumpWinsOnlyOnceSpadesWereBroken(Engine):
    def strength(self, card):
        was_broken = any(of_suit(trick, "S") for trick in self.played)
        return (card[1] == "S" and was_broken, card[1] == self.led_suit(), self.rank(card))


@fault("led-suit-wins trump-wins")
class HeartsAreTrumpsToo(Engine):
    def strength(self, card):
        return (card[1] == "S", card[1] == "H", card[1] == self.led_suit(), self.rank(card))


@fault("led-suit-wins")
class SuitsOfOneColourFollowEachOtherInATrick(Engine):
    def strength(self, card):
        follows = card[1] == self.led_suit() or {card[1], self.led_suit()} == {"D", "H"}
        return (card[1] == "S", follows, self.rank(card))


@fault("led-suit-wins trump-wins deck")
class CardsAreComparedOnlyWithTheLead(Engine):
    def trick_taker(self):
        lead = self.strength(self.trick[0])
        return [seat for seat, card in zip(self.trick_seats, self.trick) if self.strength(card) >= lead][-1]


@fault("deck led-suit-wins")
class FacesAllRankAsTen(Engine):
    def rank(self, card):
        return RANKS.index("T" if card[0] in "JQK" else card[0])


@fault("trump-wins led-suit-wins deck")
class SpadesRankUpsideDownWhenLed(Engine):
    def rank(self, card):
        return super().rank(card) * (-1 if self.led_suit() == "S" else 1)


@fault("winner-leads")
class NilThatTakesATrickDoesNotLead(Engine):
    def next_leader(self, taker):
        return taker if self.bids[taker] else (taker + 2) % 4


@fault("winner-leads")
class LeaderOfTheFirstTrickLeadsTheSecond(Engine):
    def next_leader(self, taker):
        return self.trick_seats[0] if len(self.played) == 1 else taker


@fault("partners trump-wins led-suit-wins nil-made nil-failed")
class TricksAreCountedForASidesFirstSeat(Engine):
    def credit(self, seat):
        self.tricks[seat % 2] += 1


@fault("follow-suit")
class SpadeLeadNeedNotBeFollowed(Engine):
    def follows(self, hand, following):
        return hand if self.led_suit() == "S" else following


@fault("follow-suit")
class NeedNotFollowOnceTheTrickIsTrumped(Engine):
    def follows(self, hand, following):
        return hand if of_suit(self.trick[1:], "S") and self.led_suit() != "S" else following


@fault("follow-suit void")
class SeatMustFollowWithItsFirstCardOfTheSuit(Engine):
    def follows(self, hand, following):
        return following[:1]


@fault("void")
class VoidSeatMayNotThrowAnAce(Engine):
    def discards(self, hand):
        return [card for card in hand if card[0] != "A"] or hand


@fault("spade-lead only-spades")
class SpadesMayBeLedFromAHandOfMostlySpades(Engine):
    def leads(self, hand):
        return hand if 2 * len(of_suit(hand, "S")) > len(hand) else super().leads(hand)


@fault("spades-broken spade-lead")
class OnlyTheSideThatBrokeSpadesMayLeadThem(Engine):
    def breaks(self, card):
        return super().breaks(card) and self.turn % 2 == 0


@fault("spades-broken")
class OnlyAWinningSpadeBreaks(Engine):
    def breaks(self, card):
        return super().breaks(card) and card[0] in "TJQKA"


@fault("bid-range")
class BidMayNotExceedTheBidBefore(Engine):
    def legal_bids_of(self, seat):
        before = self.bids[(seat - 1) % 4]
        return list(range(14 if before is None or before < 7 else before + 1))


@fault("bid-order dealer-rotates first-lead")
class DealPassesOnlyWhenTheDealersSideIsSet(Engine):
    def next_dealer(self):
        return super().next_dealer() if self.dealer in (NORTH, WEST) else self.dealer
