"""Faults that apply a rule at the wrong time, or to the wrong seat or side. They may be tuned on."""

from faults.classic_engine import WEST, Engine, of_suit
from faults.entry import fault

# Nil scoring


@fault("nil-partner nil-made contract-made")
class MadeNilReplacesThePartnersPoints(Engine):
    def side_score(self, seats):
        points, bags = super().side_score(seats)
        nils = self.nil_bidders(seats)
        return self.nil_points(nils) if len(nils) == 1 and not self.tricks[nils[0]] else points, bags


@fault("nil-bags")
class TrickThatFailsANilIsNoBag(Engine):
    def nil_bags(self, nils, made):
        failed = sum(self.tricks[seat] > 0 for seat in nils)
        points, bags = super().nil_bags(nils, made)
        return points - failed, bags - failed


@fault("nil-failed")
class FailedNilIsPaidToTheOpponents(Engine):
    def nil_points(self, nils):
        theirs = self.nil_bidders(self.seats_of(1 - self.side))
        made = [seat for seat in nils if not self.tricks[seat]]
        return super().nil_points(made) + self.nil * sum(self.tricks[seat] > 0 for seat in theirs)


@fault("both-nil nil-bags overtricks")
class TwoNilsTricksAreOvertricksToo(Engine):
    def counted(self, seats, nils):
        return super().counted(seats, () if len(nils) == 2 else nils)


@fault("nil-partner overtricks")
class NilsPartnerTakesNoOvertricks(Engine):
    def made(self, contract, taken):
        return super().made(contract, contract if self.nil_bidders(self.seats_of(self.side)) else taken)


@fault("nil-failed nil-partner")
class SetExcusesAFailedNil(Engine):
    def nil_value(self, seat):
        partner = (seat + 2) % 4
        is_set = self.tricks[partner] < self.bids[partner]
        return 0 if is_set and self.tricks[seat] else super().nil_value(seat)


@fault("nil-made nil-failed")
class NilIsJudgedOnTheSidesFirstSeat(Engine):
    def nil_value(self, seat):
        return super().nil_value(seat % 2)


# Legal plays


@fault("follow-suit")
class SpadeLeadNeedNotBeFollowed(Engine):
    def follows(self, hand, following):
        return hand if self.trick[0][1] == "S" else super().follows(hand, following)


@fault("follow-suit void")
class FollowsTheWinningCard(Engine):
    def legal_cards(self, seat):
        if self.trick and self.trick[0][1] != "S" and of_suit(self.trick, "S"):
            return of_suit(self.hands[seat], "S") or self.hands[seat]
        return super().legal_cards(seat)


@fault("spades-broken spade-lead")
class OnlyTheFirstDiscardOfATrickCanBreak(Engine):
    def breaks(self, card):
        return super().breaks(card) and all(other[1] == self.trick[0][1] for other in self.trick[:-1])


@fault("spade-lead only-spades")
class OneSideCardCountsAsOnlySpades(Engine):
    def leads(self, hand):
        return hand if len(of_suit(hand, "S")) >= len(hand) - 1 else super().leads(hand)


@fault("spades-broken spade-lead")
class BrokenSpadesMustBeLed(Engine):
    def leads(self, hand):
        return (of_suit(hand, "S") or hand) if self.broken else super().leads(hand)


@fault("spade-lead refusal")
class ListsRightlyButTakesAnEarlySpadeLead(Engine):
    def takes_card(self, seat, card):
        return super().takes_card(seat, card) or (not self.trick and card in self.hands[seat])


@fault("void")
class NoHeartMayBeThrownOnTheFirstTrick(Engine):
    def discards(self, hand):
        cards = super().discards(hand)
        return cards if self.played else [card for card in cards if card[1] != "H"] or cards


# Shown state


@fault("own-card")
class CardIsShownInTheHandUntilTheTrickEnds(Engine):
    def shown(self):
        fields = super().shown()
        if fields.get("trick"):
            down = list(zip(self.trick_seats, self.trick))
            fields["hands"] = [
                [*hand, *(card for player, card in down if player == seat)]
                for seat, hand in enumerate(self.hands)
            ]
        return fields


@fault("bag-penalty bags-carry overtricks")
class BagsAreShownAsTheScoresLastDigit(Engine):
    def state(self, request):
        fields = super().state(request)
        if "bags" in fields:
            fields["bags"] = [abs(score) % self.limit for score in self.scores]
        return fields


@fault("spades-broken")
class BrokenIsShownForThisTrickOnly(Engine):
    def shown(self):
        fields = super().shown()
        if "broken" in fields:
            fields["broken"] = self.broken and bool(of_suit(self.trick, "S"))
        return fields


@fault("bid-once bid-order contract")
class BidsAreShownInTheOrderMade(Engine):
    def state(self, request):
        fields = super().state(request)
        if "bids" in fields:
            first = self.first_bidder()
            fields["bids"] = [*fields["bids"][first:], *fields["bids"][:first]]
        return fields


# Game end


@fault("target")
class OvertrickPointsDoNotReachTheTarget(Engine):
    def at_target(self, side):
        return super().at_target(side) and self.scores[side] - self.bags[side] >= self.target


@fault("higher-wins")
class BothPastTheTargetAndTheBetterHandWins(Engine):
    def champion(self):
        if self.at_target(0) and self.at_target(1):
            gains = [now - before for now, before in zip(self.scores, self.before)]
            return gains.index(max(gains))
        return super().champion()


@fault("tie")
class FewerBagsBreakATie(Engine):
    def tie(self):
        return super().tie() if self.bags[0] == self.bags[1] else (True, self.bags.index(min(self.bags)))


@fault("floor")
class NoWinnerAtTheFloor(Engine):
    def champion(self):
        return super().champion() if self.at_target(0) or self.at_target(1) else None


@fault("floor")
class FloorIsTestedOnlyAfterASet(Engine):
    def at_floor(self, side):
        seats = self.seats_of(side)
        is_set = self.counted(seats, self.nil_bidders(seats)) < self.contract(seats)
        return is_set and super().at_floor(side)


@fault("running-total target higher-wins")
class NorthSouthWinBeforeEastWestAreScored(Engine):
    def score_hand(self):
        score, bags = self.scores[1], self.bags[1]
        super().score_hand()
        if self.at_target(0):
            self.scores[1], self.bags[1] = score, bags


# Deal and turn order


@fault("dealer-rotates")
class DealerComesFromTheHandsNumber(Engine):
    def next_dealer(self):
        return (WEST + self.hands_dealt) % 4


@fault("dealer-rotates")
class DealPassesTwice(Engine):
    def next_dealer(self):
        return (super().next_dealer() + 1) % 4


@fault("first-lead")
class FirstHandsLeaderOpensEveryHand(Engine):
    def first_leader(self):
        if self.hands_dealt == 1:
            self.opener = super().first_leader()
        return self.opener


@fault("bid-order")
class PartnersBidOneAfterTheOther(Engine):
    def next_bidder(self, seat):
        partner = (seat + 2) % 4
        return partner if self.bids[partner] is None else super().next_bidder(partner)


@fault("winner-leads")
class WinningSidesFirstSeatLeads(Engine):
    def next_leader(self, taker):
        return super().next_leader(taker) % 2


# Contract scoring


@fault("contract-set")
class SetCostsAPointForEachTrickShortAsWell(Engine):
    def set(self, contract, taken):
        points, bags = super().set(contract, taken)
        return points + taken - contract, bags


@fault("overtricks contract")
class OvertricksAreCountedSeatBySeat(Engine):
    def made(self, contract, taken):
        seats = [seat for seat in self.seats_of(self.side) if self.bids[seat]]
        over = sum(max(self.tricks[seat] - self.bids[seat], 0) for seat in seats)
        return super().made(contract, contract + over)


@fault("contract-set overtricks bag-penalty")
class TricksShortAreBags(Engine):
    def set(self, contract, taken):
        return super().set(contract, taken)[0], abs(taken - contract)


@fault("contract-set contract partners")
class EastWestsSetCostsNorthSouthsContract(Engine):
    def set(self, contract, taken):
        return super().set(self.contract(self.seats_of(0)), taken)


@fault("running-total contract-set")
class LossIsSubtractedFromANegativeTotalsSize(Engine):
    def total(self, score, points):
        return super().total(score, -points if score < 0 and points < 0 else points)


# Bag penalty


@fault("bag-penalty bags-carry")
class PenaltyComesAHandLate(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, 0)
        return penalty, left + new


@fault("bags-carry bag-penalty")
class PenaltyClearsOnlyTheOldBags(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        return penalty, new % self.limit if penalty else left


@fault("bag-penalty running-total")
class PenaltyReplacesTheHandsPoints(Engine):
    def side_score(self, seats):
        points, bags = super().side_score(seats)
        return 0 if self.bags[self.side] + bags >= self.limit else points, bags


@fault("bag-penalty")
class PenaltyIsAdded(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        return -penalty, left


@fault("bag-penalty bags-carry")
class PenaltyClearsBothSidesBags(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        if penalty:
            self.bags[1 - self.side] = 0
        return penalty, left


# Bidding


@fault("bid-range refusal")
class HighBidIsCutToThirteen(Engine):
    def bid(self, request):
        return super().bid(request | {"bid": min(request["bid"], 13)})


@fault("bid-once refusal bid-order")
class NilBidderMayBidAgain(Engine):
    def bid(self, request):
        seat, bid = request["seat"], request["bid"]
        is_open = self.turn is not None and self.bidding()
        if is_open and seat in range(4) and self.bids[seat] == 0 and self.takes_bid(seat, bid):
            self.bids[seat] = bid
            return None
        return super().bid(request)


@fault("bid-range")
class SideInTheLeadMayNotBidNil(Engine):
    def legal_bids_of(self, seat):
        is_ahead = self.scores[seat % 2] > self.scores[1 - seat % 2]
        return [bid for bid in super().legal_bids_of(seat) if bid or not is_ahead]


@fault("contract-cap bid-range")
class CapCountsThePreviousBidder(Engine):
    def legal_bids_of(self, seat):
        return [bid for bid in super().legal_bids_of(seat) if bid + (self.bids[seat - 1] or 0) <= 13]


# Trick winner


@fault("led-suit-wins trump-wins")
class EachCardIsComparedWithTheLead(Engine):
    def trick_taker(self):
        lead = self.strength(self.trick[0])
        return [seat for seat, card in zip(self.trick_seats, self.trick) if self.strength(card) >= lead][-1]


@fault("trump-wins")
class TrumpBonusIsTooSmall(Engine):
    def strength(self, card):
        is_trump, is_led, rank = super().strength(card)
        return (is_trump or is_led, rank + 10 * is_trump, is_trump)


# Hidden cards


@fault("hidden-cards")
class ViewAddsTheHandOfTheLastTaker(Engine):
    def visible(self, seat):
        return [
            *super().visible(seat),
            *(self.hands[self.taker] if self.played and not self.trick and seat != self.taker else ()),
        ]


# Left-over state


@fault("fresh-start nil-made")
class FailedNilStaysFailedInLaterHands(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.failed_nils = set()

    def nil_value(self, seat):
        if self.tricks[seat]:
            self.failed_nils.add(seat)
        return -self.nil if seat in self.failed_nils else super().nil_value(seat)


# Crash


@fault("contract-cap contract-set contract")
class CrashesOnAContractAboveThirteen(Engine):
    def contract(self, seats):
        return list(range(14))[super().contract(seats)]
