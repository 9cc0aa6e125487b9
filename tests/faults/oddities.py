"""More faults of every area, most of which turn on some detail of a hand."""

from faults.classic_engine import DECK, Engine, of_suit
from faults.entry import fault

# Nil scoring


@fault("nil-failed")
class NilIsSettledBeforeTheLastTrick(Engine):
    def nil_value(self, seat):
        took_only_the_last = self.tricks[seat] == 1 and getattr(self, "taker", None) == seat
        return self.nil if took_only_the_last else super().nil_value(seat)


@fault("nil-failed thirteen-tricks running-total")
class FailedNilIsChargedAtOnceAndAgainWithTheHand(Engine):
    def credit(self, seat):
        if self.bids[seat] == 0 and not self.tricks[seat]:
            self.scores[seat % 2] -= self.nil
        super().credit(seat)


@fault("nil-made contract-made contract-set")
class AnySeatWithNoTrickEarnsANil(Engine):
    def nil_points(self, nils):
        others = [seat for seat in self.seats_of(self.side) if seat not in nils and not self.tricks[seat]]
        return super().nil_points([*nils, *others])


@fault("nil-bags")
class PartnersShortfallUsesUpAFailedNilsBags(Engine):
    def nil_bags(self, nils, made):
        seats = self.seats_of(self.side)
        short = max(self.contract(seats) - self.counted(seats, nils), 0)
        return tuple(max(figure - short, 0) for figure in super().nil_bags(nils, made))


@fault("nil-made nil-failed partners")
class NilPointsAreNotClearedBetweenTheSides(Engine):
    def nil_points(self, nils):
        left_over = super().nil_points(self.nil_bidders(self.seats_of(0))) if self.side else 0
        return left_over + super().nil_points(nils)


@fault("nil-partner contract-made overtricks nil-bags")
class FailedNilsTricksComeOffThePartners(Engine):
    def counted(self, seats, nils):
        return max(super().counted(seats, nils) - sum(self.tricks[seat] for seat in nils), 0)


@fault("nil-failed nil-made contract-made contract-set")
class BidOfOneIsScoredAsANilAsWell(Engine):
    def nil_points(self, nils):
        ones = [seat for seat in self.seats_of(self.side) if self.bids[seat] == 1]
        return super().nil_points([*nils, *ones])


# Contract scoring


@fault("overtricks contract-set nil-bags")
class EastWestGetEveryTrickThatNorthSouthDoNotCount(Engine):
    def counted(self, seats, nils):
        theirs = self.nil_bidders(self.seats_of(0)) if self.side else ()
        return super().counted(seats, nils) + sum(self.tricks[seat] for seat in theirs)


@fault("overtricks")
class OvertricksAreTheRemainderOfADivision(Engine):
    def made(self, contract, taken):
        return super().made(contract, contract + taken % contract if contract else taken)


@fault("contract contract-made contract-set nil-partner")
class PartnersBidsAreJoinedAsText(Engine):
    def contract(self, seats):
        return int("".join(str(self.bids[seat]) for seat in seats))


@fault("contract-made contract nil-partner")
class OnlyTheSecondSeatsBidIsMultipliedByTen(Engine):
    def made(self, contract, taken):
        points, bags = super().made(contract, taken)
        return points - 9 * self.bids[self.seats_of(self.side)[0]], bags


@fault("contract-set")
class OnlyOneSideIsChargedWhenBothAreSet(Engine):
    def set(self, contract, taken):
        first = self.seats_of(0)
        first_is_set = self.counted(first, self.nil_bidders(first)) < self.contract(first)
        return (0, 0) if self.side and first_is_set else super().set(contract, taken)


@fault("contract-set")
class SetIsChargedOnceForEachPartnerWhoBidTricks(Engine):
    def set(self, contract, taken):
        points, bags = super().set(contract, taken)
        return points * sum(self.bids[seat] > 0 for seat in self.seats_of(self.side)), bags


# Bags


@fault("bag-penalty nil-bags bags-carry")
class NilsBagsAreAddedAfterTheTestForAPenalty(Engine):
    def bag_penalty(self, carried, new):
        late = min(self.nil_bags(self.nil_bidders(self.seats_of(self.side)), True)[1], new)
        penalty, left = super().bag_penalty(carried, new - late)
        return penalty, left + late


@fault("bag-penalty bags-carry")
class OnlyOneSideIsPenalisedInAHand(Engine):
    def bag_penalty(self, carried, new):
        if self.side and self.first_side_paid:
            return 0, carried + new
        penalty, left = super().bag_penalty(carried, new)
        self.first_side_paid = bool(penalty)
        return penalty, left


@fault("bags-carry bag-penalty")
class BagsLeftOverAreSubtractedTheWrongWayRound(Engine):
    def bag_penalty(self, carried, new):
        if carried + new < self.limit:
            return 0, carried + new
        penalty, left = super().bag_penalty(carried, new)
        return penalty, -left


@fault("bag-penalty")
class NoBagsAtAllCountAsAMultipleOfTheLimit(Engine):
    def bag_penalty(self, carried, new):
        return super().bag_penalty(carried, new) if carried + new else (self.penalty, 0)


@fault("bag-penalty bags-carry")
class SideIsPenalisedOnlyOnceInAGame(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.penalised = set()

    def bag_penalty(self, carried, new):
        penalty, left = super().bag_penalty(carried, new)
        if self.side in self.penalised:
            return 0, left
        if penalty:
            self.penalised.add(self.side)
        return penalty, left


# Game end


@fault("thirteen-tricks target")
class HandStopsOnceAMadeContractWouldReachTheTarget(Engine):
    def hand_is_done(self):
        for side in (0, 1):
            seats = self.seats_of(side)
            contract = sum(self.bids[seat] for seat in seats)
            taken = sum(self.tricks[seat] for seat in seats if self.bids[seat])
            if 0 < contract <= taken and self.scores[side] + 10 * contract >= self.target:
                return True
        return super().hand_is_done()


@fault("tie target floor")
class HandAfterATieEndsTheGameWhateverTheTotals(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.was_tied = False

    def ending(self):
        over, winner = super().ending()
        if self.scores[0] == self.scores[1]:
            self.was_tied |= self.at_target(0) or self.at_floor(0)
        elif self.was_tied:
            return True, self.champion()
        return over, winner


@fault("higher-wins tie target floor")
class TotalsInTheSameTenAreATie(Engine):
    def ending(self):
        over, winner = super().ending()
        return self.tie() if over and self.scores[0] // 10 == self.scores[1] // 10 else (over, winner)


@fault("target floor")
class LimitsAreTestedOnlyAfterAFullRoundOfDeals(Engine):
    def ending(self):
        return (False, None) if self.hands_dealt % 4 else super().ending()


@fault("target floor")
class EndIsNoticedOnlyWhenTheNextDealIsAskedFor(Engine):
    def finish_trick(self):
        super().finish_trick()
        self.unannounced = self.over, self.winner
        self.over, self.winner = False, None

    def check_not_over(self, op):
        if op == "deal" and self.hands_dealt and self.turn is None:
            self.over, self.winner = self.unannounced
        super().check_not_over(op)


@fault("running-total")
class TotalsAreClearedAsTheGameEnds(Engine):
    def ending(self):
        over, winner = super().ending()
        if over:
            self.scores = [0, 0]
        return over, winner


# Legal plays and breaking spades


@fault("follow-suit void")
class SuitOfTheFirstLeadIsFollowedAllThroughTheHand(Engine):
    def legal_cards(self, seat):
        if not (self.trick and self.played):
            return super().legal_cards(seat)
        hand = self.hands[seat]
        following = of_suit(hand, self.played[0][0][1])
        return self.follows(hand, following) if following else self.discards(hand)


@fault("follow-suit")
class SuitFoundAtTheFrontOfTheHandCountsAsNotHeld(Engine):
    def follows(self, hand, following):
        return super().follows(hand, following) if hand.index(following[0]) > 0 else self.discards(hand)


@fault("spades-broken")
class EachRuffFlipsWhetherSpadesAreBroken(Engine):
    def play(self, request):
        is_mending = self.turn is not None and self.broken and self.trick and self.trick[0][1] != "S"
        super().play(request)
        if is_mending and request["card"][1] == "S":
            self.broken = False


@fault("spades-broken spade-lead")
class SpadesMayBeLedOnlyATrickAfterTheyAreBroken(Engine):
    def leads(self, hand):
        cards = super().leads(hand)
        if self.broken and not any(of_suit(trick, "S") for trick in self.played[:-1]):
            return [card for card in cards if card[1] != "S"] or cards
        return cards


@fault("void")
class PartnersWinningCardMayNotBeTrumped(Engine):
    def discards(self, hand):
        cards = super().discards(hand)
        best = max(self.trick, key=lambda card: Engine.strength(self, card))
        if len(self.trick) > 1 and self.trick[-2] == best:
            return [card for card in cards if card[1] != "S"] or cards
        return cards


@fault("own-card refusal")
class LastCardIsPlayedWhicheverCardIsNamed(Engine):
    def play(self, request):
        if self.turn is not None and len(self.hands[self.turn]) == 1:
            request = request | {"card": self.hands[self.turn][0]}
        super().play(request)


# Trick winner


@fault("trump-wins")
class OvertrumpMustOutrankTheSuitLedToo(Engine):
    def trick_taker(self):
        best, highest = self.trick[0], self.rank(self.trick[0])
        for card in self.trick[1:]:
            if card[1] == "S" != best[1] or (card[1] == best[1] and self.rank(card) > highest):
                best, highest = card, max(highest, self.rank(card))
        return self.trick_seats[self.trick.index(best)]


@fault("led-suit-wins trump-wins")
class WinningCardIsLookedUpByItsRankAlone(Engine):
    def trick_taker(self):
        best = self.trick[self.trick_seats.index(super().trick_taker())]
        return self.trick_seats[[card[0] for card in self.trick].index(best[0])]


@fault("trump-wins")
class RuffMustBeatTheSpadesOfEarlierTricks(Engine):
    def strength(self, card):
        is_trump, is_led, rank = super().strength(card)
        earlier = [self.rank(spade) for trick in self.played for spade in of_suit(trick, "S")]
        return (is_trump and rank > max(earlier, default=-1), is_led, rank)


# Bidding


@fault("bid-range")
class HolderOfTheAceOfSpadesMayNotBidNil(Engine):
    def legal_bids_of(self, seat):
        return [bid for bid in super().legal_bids_of(seat) if bid or "AS" not in self.hands[seat]]


@fault("bid-range")
class NumberThatAnotherSeatHasBidIsRefused(Engine):
    def legal_bids_of(self, seat):
        return [bid for bid in super().legal_bids_of(seat) if not bid or bid not in self.bids]


@fault("refusal bid-range bid-once")
class BidIsWrittenDownBeforeItIsChecked(Engine):
    def takes_bid(self, seat, bid):
        takes = super().takes_bid(seat, bid)
        self.bids[seat] = bid
        return takes


@fault("bid-once bid-order refusal")
class AnySeatsBidIsEnteredForTheSeatAtTurn(Engine):
    def bid(self, request):
        super().bid(request if self.turn is None else request | {"seat": self.turn})


# Deal and turn order


@fault("dealer-rotates bid-order first-lead")
class DealPassesBeforeTheFirstHandToo(Engine):
    def deal(self, request):
        if not self.hands_dealt:
            self.dealer = (self.dealer + 1) % 4
        super().deal(request)


@fault("bid-order")
class FirstBidderIsChosenBeforeTheDealPasses(Engine):
    def first_bidder(self):
        return (super().first_bidder() - (self.hands_dealt > 1)) % 4


@fault("fair-deal")
class BottomCardIsLeftOutOfTheShuffle(Engine):
    can = (*Engine.can, "shuffle")

    def shuffle(self):
        cards = [*self.random.sample(DECK[:-1], 51), DECK[-1]]
        return [cards[seat::4] for seat in range(4)]


@fault("winner-leads")
class WinnerOfTheTrickBeforeLastLeads(Engine):
    def next_leader(self, taker):
        leader = self.earlier_taker if len(self.played) > 1 else taker
        self.earlier_taker = taker
        return super().next_leader(leader)


# Shown state


@fault("led-suit-wins trump-wins")
class EachSeatIsShownWithItsSidesTricks(Engine):
    def shown(self):
        fields = super().shown()
        if "tricks" in fields:
            fields["tricks"] = [sum(fields["tricks"][seat % 2 :: 2]) for seat in range(4)]
        return fields


@fault("turn-order")
class FinishedTrickIsShownUntilTheNextLead(Engine):
    def shown(self):
        fields = super().shown()
        if self.turn is not None and self.played and not self.trick:
            fields["trick"] = self.played[-1]
        return fields


@fault("running-total partners")
class ScoreOfTheSideAtTurnIsShownFirst(Engine):
    def shown(self):
        fields = super().shown()
        if self.turn is not None and self.turn % 2:
            fields["scores"] = fields["scores"][::-1]
        return fields


# Hidden cards


@fault("hidden-cards")
class SeatZeroIsTakenForASpectatorAndSeesEveryHand(Engine):
    def visible(self, seat):
        return [*super().visible(seat), *(() if seat else (card for hand in self.hands[1:] for card in hand))]


# Left-over state


@fault("follow-suit fresh-start")
class SeatStaysMarkedAsVoidInLaterHands(Engine):
    def clear_table(self):
        super().clear_table()
        if self.hands_dealt == 1:
            self.voids = set()

    def legal_cards(self, seat):
        hand = self.hands[seat]
        if self.trick:
            mark = seat, self.trick[0][1]
            if not of_suit(hand, mark[1]):
                self.voids.add(mark)
            elif mark in self.voids:
                return self.discards(hand)
        return super().legal_cards(seat)


# Crashes


@fault("running-total contract-set nil-failed")
class CrashesOnATotalBelowZero(Engine):
    def total(self, score, points):
        total = super().total(score, points)
        if total < 0:
            raise OverflowError("cannot convert a negative value to unsigned")
        return total


@fault("led-suit-wins trump-wins")
class CrashesWhenNobodyFollowsTheLead(Engine):
    def trick_taker(self):
        if not of_suit(self.trick[1:], self.trick[0][1]):
            raise ValueError("max() of an empty sequence")
        return super().trick_taker()
