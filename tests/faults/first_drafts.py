"""Faults of a hobby programmer's first draft, written apart from the suite and labelled from the clauses."""

from faults.classic_engine import DECK, EAST, NORTH, RANKS, WEST, Engine, of_suit
from faults.entry import fault

# Dealing and bidding


@fault("dealer-rotates")
class DealerWrapsToSeatOne(Engine):
    def next_dealer(self):
        return EAST if self.dealer == WEST else self.dealer + 1


@fault("dealer-rotates")
class DealPassesFromTheLastCardPlayed(Engine):
    def next_dealer(self):
        return (self.trick_seats[-1] + 1) % 4 if len(self.played) == 13 else super().next_dealer()


@fault("dealer-rotates")
class DealerAdvancesByTheHandNumber(Engine):
    def next_dealer(self):
        return (self.dealer + self.hands_dealt) % 4


@fault("fair-deal")
class ShuffleLoopsOverOneHandsWorth(Engine):
    can = (*Engine.can, "shuffle")

    def shuffle(self):
        cards = DECK[:]
        for place in range(13):
            other = self.random.randrange(52)
            cards[place], cards[other] = cards[other], cards[place]
        return [cards[seat::4] for seat in range(4)]


@fault("fair-deal")
class ShuffleSortsByASmallRandomKey(Engine):
    can = (*Engine.can, "shuffle")

    def shuffle(self):
        cards = sorted(DECK, key=lambda card: self.random.randrange(4))
        return [cards[13 * seat : 13 * seat + 13] for seat in range(4)]


@fault("deal deck")
class HandSlicesOverlap(Engine):
    can = (*Engine.can, "shuffle")

    def shuffle(self):
        cards = self.random.sample(DECK, 52)
        return [cards[12 * seat : 12 * seat + 13] for seat in range(4)]

    def remove(self, seat, card):
        self.hands[seat].remove(card)


@fault("bid-order")
class FirstBidderClampedInsteadOfWrapped(Engine):
    def first_bidder(self):
        return min(self.dealer + 1, WEST)


@fault("bid-order")
class BiddingGoesOnFromTheLowestSeat(Engine):
    def next_bidder(self, seat):
        return self.bids.index(None)


@fault("bid-range contract")
class OnlyTheFirstDigitOfABidIsRead(Engine):
    def bid(self, request):
        super().bid(request)
        self.bids[request["seat"]] = int(str(request["bid"])[0])


@fault("bid-range contract-cap")
class CapCountsTheOtherSidesBids(Engine):
    def legal_bids_of(self, seat):
        theirs = sum(self.bids[other] or 0 for other in self.seats_of(1 - seat % 2))
        return list(range(max(14 - theirs, 1)))


@fault("bid-range contract-min")
class SidesFirstBidMustBeNilOrAtLeastFour(Engine):
    def legal_bids_of(self, seat):
        return [0, *range(4, 14)] if self.bids[(seat + 2) % 4] is None else super().legal_bids_of(seat)


@fault("bid-range total-min")
class LastBidMustBringTheTableToThirteen(Engine):
    def legal_bids_of(self, seat):
        made = [bid for bid in self.bids if bid is not None]
        return list(range(max(13 - sum(made), 0) if len(made) == 3 else 0, 14))


# What may be played


@fault("follow-suit")
class MatchingRankMayBePlayed(Engine):
    def follows(self, hand, following):
        return [card for card in hand if card in following or card[0] == self.trick[0][0]]


@fault("follow-suit")
class VoidFlagsAreKeptBySide(Engine):
    voids = frozenset()

    def breaks(self, card):
        if card[1] != self.trick[0][1]:
            self.voids |= {(self.games, self.hands_dealt, self.turn % 2, self.trick[0][1])}
        return super().breaks(card)

    def follows(self, hand, following):
        shown_out = (self.games, self.hands_dealt, self.turn % 2, self.trick[0][1]) in self.voids
        return hand if shown_out else following


@fault("void")
class OneTrumpToATrick(Engine):
    def discards(self, hand):
        trumped = of_suit(self.trick, "S")
        return [card for card in hand if not (trumped and card[1] == "S")] or hand


@fault("void")
class TrumpingIsForcedOnceSpadesAreBroken(Engine):
    def discards(self, hand):
        return (self.broken and of_suit(hand, "S")) or hand


@fault("spade-lead only-spades")
class OnlySpadesTestLooksAtOneCard(Engine):
    def leads(self, hand):
        return hand if hand and hand[0][1] == "S" else super().leads(hand)


@fault("follow-suit")
class SuitIsLookedForInTheLeadersHand(Engine):
    def follows(self, hand, following):
        return following if of_suit(self.hands[self.trick_seats[0]], self.trick[0][1]) else hand


@fault("follow-suit")
class OnlyTheLastCardHeldDecidesWhetherToFollow(Engine):
    """`for card in hand: has_suit = card.suit == led`."""

    def follows(self, hand, following):
        return following if hand[-1] in following else hand


@fault("follow-suit")
class SeatThatCannotBeatTheLeadNeedNotFollow(Engine):
    def follows(self, hand, following):
        return following if max(map(self.rank, following)) > self.rank(self.trick[0]) else hand


@fault("follow-suit void")
class FourthSeatFollowsItsPartnersCard(Engine):
    def legal_cards(self, seat):
        if len(self.trick) < 3:
            return super().legal_cards(seat)
        return of_suit(self.hands[seat], self.trick[1][1]) or self.hands[seat]


@fault("follow-suit winner-leads spades-broken")
class LeaderMustFollowTheTrickBefore(Engine):
    """The suit led is not cleared with the trick."""

    def leads(self, hand):
        allowed = super().leads(hand)
        return (self.played and of_suit(allowed, self.played[-1][0][1])) or allowed


@fault("spades-broken spade-lead")
class SpadeLeadClearsTheBrokenFlag(Engine):
    """`if card.suit == SPADES: broken = led != SPADES`."""

    def finish_trick(self):
        self.broken = self.broken and self.trick[0][1] != "S"
        super().finish_trick()


@fault("own-card")
class FirstCardOfTheSameRankLeavesTheHand(Engine):
    def remove(self, seat, card):
        hand = self.hands[seat]
        hand.remove(next((held for held in hand if held[0] == card[0]), card))


# Who wins a trick, and who leads


@fault("led-suit-wins")
class LedSuitIsReadFromSeatZero(Engine):
    def led_suit(self):
        return self.trick[self.trick_seats.index(NORTH)][1]


@fault("winner-leads")
class WinnerInSeatZeroIsFalsy(Engine):
    def next_leader(self, taker):
        return taker or self.trick_seats[0]


@fault("led-suit-wins")
class DiscardRaisesTheRankToBeat(Engine):
    def trick_taker(self):
        if of_suit(self.trick, "S"):
            return super().trick_taker()
        best, highest = 0, -1
        for place, card in enumerate(self.trick):
            if self.rank(card) > highest:
                highest = self.rank(card)
                if card[1] == self.led_suit():
                    best = place
        return self.trick_seats[best]


@fault("led-suit-wins trump-wins")
class SameSuitOrHigherRankTakesTheTrick(Engine):
    def trick_taker(self):
        best = self.trick[0]
        for card in self.trick[1:]:
            if card[1] == "S" != best[1] or card[1] == best[1] or self.rank(card) > self.rank(best):
                best = card
        return self.trick_seats[self.trick.index(best)]


@fault("led-suit-wins trump-wins winner-leads")
class WinnersPlaceIsCountedFromTheHandsFirstLeader(Engine):
    def trick_taker(self):
        taker = super().trick_taker()
        return (self.first_leader() + self.trick_seats.index(taker)) % 4 if self.played else taker


@fault("led-suit-wins trump-wins deck")
class AceIsWorthEleven(Engine):
    def rank(self, card):
        return RANKS.index("J" if card[0] == "A" else card[0])


@fault("winner-leads")
class TurnAdvancesOnceMoreAfterATrick(Engine):
    def next_leader(self, taker):
        return (taker + 1) % 4


@fault("first-lead")
class TurnAdvancesOnceMoreAfterTheBidding(Engine):
    def first_leader(self):
        return (self.dealer + 2) % 4


# Scoring


@fault("contract contract-made contract-set")
class BidsAreJoinedWithOr(Engine):
    """`first or second` for `first + second`."""

    def contract(self, seats):
        return next((self.bids[seat] for seat in seats if self.bids[seat]), 0)


@fault("contract-set contract")
class OnlyTheFirstBidIsNegated(Engine):
    """`10 * (-first + second)`."""

    def set(self, contract, taken):
        first, second = (self.bids[seat] for seat in self.seats_of(self.side))
        return 10 * (second - first), 0


@fault("contract-made contract-set overtricks partners")
class SecondPartnersTricksOverwriteTheFirsts(Engine):
    def counted(self, seats, nils):
        return super().counted([seat for seat in seats if seat not in nils][-1:], nils)


@fault("contract-made contract-set contract")
class TricksAreComparedWithTheOtherSidesContract(Engine):
    def is_made(self, contract, taken):
        return taken >= self.contract(self.seats_of(1 - self.side))

    def made(self, contract, taken):
        return super().made(contract, max(taken, contract))


@fault("overtricks")
class SecondBidIsAddedToTheOvertricks(Engine):
    """`taken - first + second`."""

    def made(self, contract, taken):
        return super().made(contract, taken + 2 * self.bids[self.side + 2])


@fault("contract-set contract")
class SetSideIsPaidForThePartnerWhoMadeItsBid(Engine):
    def set(self, contract, taken):
        made = [seat for seat in self.seats_of(self.side) if self.tricks[seat] >= self.bids[seat]]
        return 10 * (2 * self.contract(made) - contract), 0


@fault("contract-made contract-set")
class SetFlagIsNotClearedBetweenTheSides(Engine):
    def is_made(self, contract, taken):
        first = self.seats_of(0)
        return taken >= contract and self.counted(first, self.nil_bidders(first)) >= self.contract(first)


@fault("overtricks")
class OvertricksAreNotClearedBetweenTheSides(Engine):
    def made(self, contract, taken):
        first = self.seats_of(0)
        stale = max(self.counted(first, self.nil_bidders(first)) - self.contract(first), 0)
        return super().made(contract, taken + (stale if self.side else 0))


@fault("contract contract-made contract-set")
class ContractIsNotClearedBetweenTheSides(Engine):
    def contract(self, seats):
        return sum(self.bids) if EAST in seats else super().contract(seats)


@fault("nil-made nil-failed nil-partner nil-bags")
class NilIsSeenOnlyWhenTheSideBidsZero(Engine):
    def nil_bidders(self, seats):
        return [] if self.contract(seats) else list(seats)


@fault("nil-partner nil-made nil-failed")
class NilsPartnerIsJudgedAsANilToo(Engine):
    def nil_points(self, nils):
        return super().nil_points(self.seats_of(self.side)) if nils else 0


@fault("nil-failed")
class FailedNilCostsTenATrick(Engine):
    def nil_value(self, seat):
        return -10 * self.tricks[seat] or self.nil


@fault("running-total nil-made")
class MadeNilOverwritesTheRunningTotal(Engine):
    """`score = 100` for `score += 100`."""

    def total(self, score, points):
        nils = self.nil_bidders(self.seats_of(self.side))
        return points if any(not self.tricks[seat] for seat in nils) else score + points


@fault("nil-partner contract contract-made contract-set overtricks")
class NilTakesOneOffThePartnersBid(Engine):
    """Nil is stored as -1, and summed with the partner's bid."""

    def contract(self, seats):
        return max(sum(self.bids[seat] or -1 for seat in seats), 0)


@fault("nil-bags")
class NilBagsAreSummedOverTheWholeTable(Engine):
    def nil_bags(self, nils, made):
        return super().nil_bags(self.nil_bidders(range(4)), made)


@fault("bag-penalty overtricks bags-carry")
class BothSidesShareOneCountOfBags(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        self.bags[1 - self.side] = left
        return penalty, left


@fault("bags-carry bag-penalty")
class BagsLeftAreTheQuotient(Engine):
    """`bags //= 10` for `bags %= 10`."""

    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        return penalty, (carried + new) // self.limit or left


@fault("bag-penalty bags-carry")
class CheckForAPenaltyAddsTheNewBagsAgain(Engine):
    def bag_penalty(self, carried, new):
        if carried + new < self.limit <= carried + 2 * new:
            return self.penalty, 0
        return super().bag_penalty(carried, new)


@fault("bag-penalty bags-paid")
class EveryPenaltyComesOffNorthSouth(Engine):
    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        self.scores[0] -= penalty
        return 0, left


@fault("running-total")
class OldTotalIsAddedTwice(Engine):
    """`score += score + points`."""

    def total(self, score, points):
        return 2 * score + points


# How the game ends


@fault("floor")
class FloorNeedsTheOtherSideAboveZero(Engine):
    def at_floor(self, side):
        return super().at_floor(side) and self.scores[1 - side] > 0


@fault("target")
class TargetIsTestedOnTheLeadOverTheOtherSide(Engine):
    def at_target(self, side):
        return self.scores[side] - self.scores[1 - side] >= self.target


@fault("target")
class EastWestStillPlayToAnOldTarget(Engine):
    """The number was changed in one branch of two."""

    def at_target(self, side):
        return self.scores[side] >= self.target - 200 * side


@fault("floor")
class FloorIsTestedOnBothTotalsAdded(Engine):
    def at_floor(self, side):
        return sum(self.scores) <= self.floor


@fault("floor higher-wins")
class EastWestWinUnlessNorthSouthReachTheTarget(Engine):
    def champion(self):
        return super().champion() if self.at_target(0) else 1


@fault("target floor higher-wins")
class WinnerIsWhicheverSideWasScoredLast(Engine):
    def champion(self):
        return self.side


@fault("target floor higher-wins")
class WinnerIsTheFirstOfAnAscendingSort(Engine):
    def champion(self):
        return self.scores.index(min(self.scores))


@fault("tie target")
class TieRaisesTheTargetByAHundred(Engine):
    ties = ()  # the game that each was in

    def tie(self):
        self.ties = (*self.ties, self.games)
        return super().tie()

    def at_target(self, side):
        return self.scores[side] >= self.target + 100 * self.ties.count(self.games)
