"""Faults that the diagnosis is never tuned on."""

from random import Random

from faults.classic_engine import DECK, Engine, of_suit
from faults.entry import fault

# Contracts, nils and totals


@fault("contract-made overtricks contract contract-set partners")
class EqualTricksOfPartnersAreCountedOnce(Engine):
    def counted(self, seats, nils):
        return super().counted({self.tricks[seat]: seat for seat in seats if seat not in nils}.values(), nils)


@fault("contract contract-set contract-made overtricks nil-partner")
class BidOfASeatWithNoTrickIsLeftOutOfTheContract(Engine):
    def contract(self, seats):
        return super().contract([seat for seat in seats if self.tricks[seat]])


@fault("contract fresh-start contract-set contract-made")
class SetContractIsAddedToTheNextOne(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.uncleared_bids = [0] * 4

    def side_score(self, seats):
        bids, nils = self.bids, self.nil_bidders(seats)
        self.bids = [bid and bid + old for bid, old in zip(bids, self.uncleared_bids)]
        result = super().side_score(seats)
        made = self.is_made(self.contract(seats), self.counted(seats, nils))
        self.bids = bids
        for seat in seats:
            self.uncleared_bids[seat] = 0 if made else bids[seat]
        return result


@fault("contract-made")
class ExactContractIsPaidTwice(Engine):
    def made(self, contract, taken):
        points, bags = super().made(contract, taken)
        return points * (2 if taken == contract else 1), bags


@fault("overtricks contract contract-made")
class OvertricksAreCountedAboveTheHigherBid(Engine):
    def made(self, contract, taken):
        points, bags = super().made(contract, taken)
        lower = min(self.bids[seat] for seat in self.seats_of(self.side))
        return points + lower, bags + lower


@fault("contract-set running-total")
class SetIsPaidToTheOpponents(Engine):
    def set(self, contract, taken):
        points, bags = super().set(contract, taken)
        self.scores[1 - self.side] -= points
        return 0, bags


@fault("contract-set contract")
class SetCostsOnlyTheBidOfTheSidesSecondSeat(Engine):
    def set(self, contract, taken):
        return super().set(self.bids[self.seats_of(self.side)[1]] or contract, taken)


@fault("nil-partner nil-failed nil-sets contract-made")
class FailedNilReplacesThePartnersPoints(Engine):
    def side_score(self, seats):
        points, bags = super().side_score(seats)
        nils = self.nil_bidders(seats)
        if any(self.tricks[seat] for seat in nils):
            points = self.nil_points(nils) + bags
        return points, bags


@fault("nil-made running-total")
class MadeNilIsPaidToBothSides(Engine):
    def nil_points(self, nils):
        others = self.nil_bidders(self.seats_of(1 - self.side))
        return super().nil_points(nils) + sum(max(self.nil_value(seat), 0) for seat in others)


@fault("nil-made nil-failed both-nil")
class EveryNilIsJudgedOnTheFirstNilAtTheTable(Engine):
    def nil_value(self, seat):
        return super().nil_value(self.bids.index(self.bids[seat]))


@fault("both-nil contract contract-set")
class TwoNilsHaveAContractOfOne(Engine):
    def contract(self, seats):
        return super().contract(seats) or 1


@fault("contract-made contract nil-failed contract-set nil-made bid-range")
class BidOfTenIsTakenForANil(Engine):
    def nil_bidders(self, seats):
        return [*super().nil_bidders(seats), *(seat for seat in seats if self.bids[seat] == 10)]

    def contract(self, seats):
        return super().contract([seat for seat in seats if self.bids[seat] != 10])


@fault("fresh-start nil-made nil-failed running-total")
class NilPointsAreScoredAgainUntilTheSidesNextNil(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.stale_nil_points = [0, 0]

    def nil_points(self, nils):
        if nils:
            self.stale_nil_points[self.side] = super().nil_points(nils)
        return self.stale_nil_points[self.side]


@fault("running-total")
class GainIsAddedToANegativeTotalOnlyUpToZero(Engine):
    def total(self, score, points):
        total = super().total(score, points)
        return min(total, 0) if score < 0 else total


# Bags


@fault("bag-penalty bags-carry")
class BagsWrapRoundBeforeThePenaltyIsWorkedOut(Engine):
    def bag_penalty(self, carried, new):
        return super().bag_penalty(0, new)[0], super().bag_penalty(carried, new)[1]


@fault("bags-carry bag-penalty")
class TwoPenaltiesRemoveTheBagsOfOne(Engine):
    def bag_penalty(self, carried, new):
        lost, left = super().bag_penalty(carried, new)
        return lost, carried + new - self.limit if carried + new >= 2 * self.limit else left


@fault("bag-penalty bags-paid running-total")
class PenaltyIsChargedToBothSides(Engine):
    def bag_penalty(self, carried, new):
        lost, left = super().bag_penalty(carried, new)
        self.scores[1 - self.side] -= lost
        return lost, left


@fault("bag-penalty bags-carry")
class EachPenaltyRaisesTheLimitThoughTheBagsAreRemoved(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.added_to_limit = [0, 0]

    def bag_penalty(self, carried, new):
        added = self.added_to_limit[self.side]
        if carried + new < self.limit + added:
            return 0, carried + new
        self.added_to_limit[self.side] += self.limit
        lost, left = super().bag_penalty(carried - added, new)
        return lost, left + added


@fault("bag-penalty nil-bags bags-carry nil-partner")
class SideWithANilIsNotTestedForAPenalty(Engine):
    def bag_penalty(self, carried, new):
        if self.nil_bidders(self.seats_of(self.side)):
            return 0, carried + new
        return super().bag_penalty(carried, new)


@fault("bag-penalty running-total")
class PenaltyTakesNoMoreThanTheHandEarned(Engine):
    def side_score(self, seats):
        self.earned_this_hand, bags = super().side_score(seats)
        return self.earned_this_hand, bags

    def bag_penalty(self, carried, new):
        lost, left = super().bag_penalty(carried, new)
        return min(lost, max(self.earned_this_hand, 0)), left


# The ending


@fault("floor bag-penalty")
class FloorIsTestedBeforeThePenalty(Engine):
    penalties_after_the_test = (0, 0)

    def bag_penalty(self, carried, new):
        lost, left = super().bag_penalty(carried, new)
        self.penalties_after_the_test = list(self.penalties_after_the_test)
        self.penalties_after_the_test[self.side] = lost
        return lost, left

    def at_floor(self, side):
        return (
            super().at_floor(side) and self.scores[side] + self.penalties_after_the_test[side] <= self.floor
        )


@fault("target nil-made")
class TargetIsTestedBeforeTheNilsAreScored(Engine):
    def at_target(self, side):
        nils = self.nil_bidders(self.seats_of(side))
        return self.scores[side] - sum(self.nil_value(seat) for seat in nils) >= self.target


@fault("target")
class BagsAreAddedToTheTotalInTheTestForTheTarget(Engine):
    def at_target(self, side):
        return super().at_target(side) or self.scores[side] + self.bags[side] >= self.target


@fault("target higher-wins")
class OnlyTheSideWithTheBetterHandIsTestedAtTheTarget(Engine):
    def at_target(self, side):
        gains = [score - before for score, before in zip(self.scores, self.before)]
        return gains[side] == max(gains) and super().at_target(side)


@fault("floor")
class TotalIsRoundedDownToTensInTheTestForTheFloor(Engine):
    def at_floor(self, side):
        return super().at_floor(side) or self.scores[side] // 10 * 10 <= self.floor


@fault("higher-wins floor")
class BothUnderTheFloorPlaysOn(Engine):
    def at_floor(self, side):
        return super().at_floor(side) and not super().at_floor(1 - side)


@fault("tie higher-wins")
class TieGoesToTheSideWithMoreTricksInTheLastHand(Engine):
    def tie(self):
        return True, max((0, 1), key=lambda side: sum(self.tricks[seat] for seat in self.seats_of(side)))


@fault("higher-wins target")
class BothPastTheTargetAndTheCloserToItWins(Engine):
    def champion(self):
        if self.at_target(0) and self.at_target(1):
            return min((0, 1), key=lambda side: abs(self.scores[side] - self.target))
        return super().champion()


# Dealing and bidding


@fault("dealer-rotates")
class DealPassesBetweenNorthAndEastOnly(Engine):
    def next_dealer(self):
        return super().next_dealer() % 2


@fault("fair-deal")
class EachSuitIsShuffledByItself(Engine):
    can = (*Engine.can, "shuffle")

    def shuffle(self):
        cards = [card for suit in "CDHS" for card in self.random.sample(of_suit(DECK, suit), 13)]
        return [cards[seat::4] for seat in range(4)]


@fault("fair-deal")
class EachDealerAlwaysDealsTheSameCardsInAGame(Engine):
    can = (*Engine.can, "shuffle")

    def shuffle(self):
        game = self.random
        self.random = Random(sum(game.getstate()[1]) + self.dealer)
        hands = super().shuffle()
        self.random = game
        return hands


@fault("bid-order dealer-rotates")
class FirstBidderComesFromTheHandsNumber(Engine):
    def first_bidder(self):
        return (super().first_bidder() - self.dealer + self.hands_dealt - 2) % 4


@fault("bid-range contract contract-min bid-mode")
class SecondPartnerMayNotBidLessThanTheFirst(Engine):
    def legal_bids_of(self, seat):
        bids, least = super().legal_bids_of(seat), self.bids[(seat + 2) % 4] or 0
        return [bid for bid in bids if bid == 0 or bid >= least] or bids


@fault("bid-range fresh-start bid-once bid-mode")
class SeatMayNotRepeatItsBidOfTheHandBefore(Engine):
    def clear_table(self):
        self.bids_last_seen = self.bids if self.hands_dealt > 1 else [None] * 4
        super().clear_table()

    def legal_bids_of(self, seat):
        bids = super().legal_bids_of(seat)
        return [bid for bid in bids if bid != self.bids_last_seen[seat]] or bids


# Which cards may be played


@fault("spades-broken spade-lead")
class RuffOfAClubDoesNotBreakSpades(Engine):
    def breaks(self, card):
        return super().breaks(card) and bool("CDHS".index(self.trick[0][1]))


@fault("spades-broken spade-lead")
class DiscardOfASideSuitMendsSpades(Engine):
    def remove(self, seat, card):
        super().remove(seat, card)
        if self.trick and card[1] not in ("S", self.trick[0][1]):
            self.broken = False


@fault("spade-lead first-lead spades-broken")
class HeartsMayNotBeLedUntilSpadesAreBroken(Engine):
    def leads(self, hand):
        cards = super().leads(hand)
        return cards if self.broken else [card for card in cards if card[1] != "H"] or cards


@fault("follow-suit")
class SeatThatHasOnceBeenVoidNeedNotFollowAgain(Engine):
    def clear_table(self):
        super().clear_table()
        self.once_void = set()

    def legal_cards(self, seat):
        cards, hand = super().legal_cards(seat), self.hands[seat]
        if self.trick and not of_suit(hand, self.trick[0][1]):
            self.once_void.add(seat)
        elif self.trick and seat in self.once_void:
            return hand
        return cards


@fault("follow-suit")
class TenIsNotSeenAsACardOfTheSuitLed(Engine):
    def follows(self, hand, following):
        # As if the suit were read from the second character of "10H".
        seen = [card for card in following if card[0] != "T"]
        return super().follows(hand, seen) if seen else hand


@fault("void")
class VoidSeatMayNotPlayTheLastCardInItsHand(Engine):
    def discards(self, hand):
        cards = super().discards(hand)
        return [card for card in cards if card != hand[-1]] or cards


@fault("void follow-suit")
class VoidSeatMustFollowAnEarlierDiscard(Engine):
    def discards(self, hand):
        cards = super().discards(hand)
        thrown = [card[1] for card in self.trick if card[1] not in ("S", self.trick[0][1])]
        return (of_suit(cards, thrown[-1]) if thrown else cards) or cards


# Who wins a trick


@fault("deck led-suit-wins trump-wins")
class QueenOutranksTheKing(Engine):
    def rank(self, card):
        return super().rank({"Q": "K", "K": "Q"}.get(card[0], card[0]) + card[1])


@fault("led-suit-wins")
class DiscardOfAHigherSuitWins(Engine):
    def strength(self, card):
        return ("CDHS".index(card[1]), super().strength(card))


@fault("trump-wins")
class OvertrumpIsComparedWithTheFirstSpadeOnly(Engine):
    def trick_taker(self):
        spades = of_suit(self.trick, "S")
        higher = [card for card in spades[1:] if self.rank(card) > self.rank(spades[0])]
        return self.trick_seats[self.trick.index(higher[-1])] if higher else super().trick_taker()


@fault("led-suit-wins trump-wins deck")
class LeadersCardRanksBelowAnyThatFollows(Engine):
    def rank(self, card):
        return -1 if self.trick[:1] == [card] else super().rank(card)


@fault("led-suit-wins winner-leads")
class TrickIsJudgedByTheSuitLedToTheOneBefore(Engine):
    def led_suit(self):
        stale = self.played[-1][0][1] if self.played else None
        return stale if of_suit(self.trick, stale) else super().led_suit()


# What the state shows


@fault("running-total contract-set nil-failed")
class NegativeTotalIsShownWithoutItsSign(Engine):
    def shown(self):
        fields = super().shown()
        return fields | {"scores": [abs(score) for score in fields["scores"]]}


@fault("led-suit-wins trump-wins winner-leads thirteen-tricks")
class TricksAreShownFromTheDealersLeft(Engine):
    def shown(self):
        fields = super().shown()
        if "tricks" in fields:
            fields["tricks"] = [fields["tricks"][(self.dealer + 1 + place) % 4] for place in range(4)]
        return fields
