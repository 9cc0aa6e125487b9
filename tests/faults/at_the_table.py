"""More faults in the deal, the bids, the play and what is shown, some of which seldom show."""

from faults.classic_engine import EAST, NORTH, SOUTH, WEST, Engine, of_suit
from faults.entry import fault


def _is_set(engine, side):
    seats = engine.seats_of(side)
    return engine.counted(seats, engine.nil_bidders(seats)) < engine.contract(seats)


def _is_ruffed(trick):
    return trick[0][1] != "S" and bool(of_suit(trick, "S"))


def _without_spades(cards):
    return [card for card in cards if card[1] != "S"]


def _best_seat(engine, cards):
    return engine.trick_seats[engine.trick.index(max(cards, key=engine.strength))]


# Legal plays and breaking spades


@fault("follow-suit")
class SpadeLeadMustBeBeatenIfItCanBe(Engine):
    def follows(self, hand, following):
        cards = super().follows(hand, following)
        if self.trick[0][1] != "S":
            return cards
        best = max(map(self.strength, self.trick))
        return [card for card in cards if self.strength(card) > best] or cards


@fault("spades-broken")
class EachSeatMustBreakSpadesForItself(Engine):
    def remove(self, seat, card):
        if not self.played and not self.trick:
            self.breakers = set()
        if self.trick and card[1] == "S" != self.trick[0][1]:
            self.breakers.add(seat)
        super().remove(seat, card)

    def leads(self, hand):
        cards = super().leads(hand)
        if self.broken and self.turn not in getattr(self, "breakers", ()):
            return _without_spades(cards) or cards
        return cards


@fault("spade-lead only-spades")
class SpadesMayBeLedOnceAnySeatHoldsNothingElse(Engine):
    def leads(self, hand):
        return super().leads(hand) if all(map(_without_spades, self.hands)) else hand


@fault("spades-broken")
class SpadesBreakOnlyOnTheSecondRuff(Engine):
    def breaks(self, card):
        ruffs = sum(len(of_suit(trick, "S")) for trick in (*self.played, self.trick) if _is_ruffed(trick))
        return super().breaks(card) and ruffs > 1


@fault("void")
class SeatWithALiveNilMayNotTrump(Engine):
    def discards(self, hand):
        cards = super().discards(hand)
        is_live = self.bids[self.turn] == 0 and not self.tricks[self.turn]
        return (_without_spades(cards) or cards) if is_live else cards


@fault("follow-suit")
class EitherRedSuitFollowsARedLead(Engine):
    def follows(self, hand, following):
        if self.trick[0][1] in "DH":
            following = [card for card in hand if card[1] in "DH"]
        return super().follows(hand, following)


@fault("winner-leads follow-suit spade-lead spades-broken")
class LegalCardsAreRefreshedOnlyWhenTheTurnChangesSeat(Engine):
    """So a seat that wins a trick with its fourth card must lead that suit again."""

    def leads(self, hand):
        if self.played and self.trick_seats[-1] == self.turn:
            suit = self.played[-1][0][1]
            return of_suit(hand, suit) or (hand if self.played[-1][-1][1] != suit else super().leads(hand))
        return super().leads(hand)


@fault("follow-suit spade-lead only-spades")
class ForcedSpadeLeadMayNotBeFollowedWhileUnbroken(Engine):
    def follows(self, hand, following):
        if self.trick[0][1] == "S" and not self.broken:
            return _without_spades(hand) or hand
        return super().follows(hand, following)


@fault("own-card")
class CardIsRemovedByItsPlaceAmongTheLegalCards(Engine):
    def remove(self, seat, card):
        legal = self.legal_cards(seat)
        super().remove(seat, self.hands[seat][legal.index(card)] if card in legal else card)


@fault("first-lead")
class FirstLeadMustBeAClubIfOneIsHeld(Engine):
    def leads(self, hand):
        cards = super().leads(hand)
        return cards if self.played else of_suit(cards, "C") or cards


@fault("only-spades")
class ForcedSpadeLeadMustBeTheLowestSpade(Engine):
    def leads(self, hand):
        cards = super().leads(hand)
        return cards if self.broken or _without_spades(hand) else sorted(cards, key=self.rank)[:1]


@fault("void")
class RuffMustBeOvertrumpedIfItCanBe(Engine):
    def discards(self, hand):
        cards = super().discards(hand)
        if not _is_ruffed(self.trick):
            return cards
        best = max(map(self.strength, self.trick))
        return [card for card in cards if self.strength(card) > best] or cards


@fault("spade-lead first-lead")
class SpadesAreStruckFromTheLeadsWhileLoopingOverThem(Engine):
    """So the second of two neighbouring spades stays in the list."""

    def leads(self, hand):
        allowed, cards = super().leads(hand), sorted(hand, key=lambda card: (card[1], self.rank(card)))
        for card in cards:
            if card not in allowed:
                cards.remove(card)
        return cards


@fault("follow-suit spades-broken")
class BrokenSpadesMayBePlayedInPlaceOfFollowing(Engine):
    def follows(self, hand, following):
        cards = super().follows(hand, following)
        return [card for card in hand if card in cards or (self.broken and card[1] == "S")]


# Trick winner


@fault("trump-wins")
class AceOfTheSuitLedEndsTheSearchForTheWinner(Engine):
    def trick_taker(self):
        ace = "A" + self.led_suit()
        if ace in self.trick:
            return _best_seat(self, self.trick[: self.trick.index(ace) + 1])
        return super().trick_taker()


@fault("led-suit-wins trump-wins winner-leads")
class WinnersPlaceIsCountedBackwardsFromTheLeader(Engine):
    def trick_taker(self):
        return self.trick_seats[-self.trick_seats.index(super().trick_taker())]


@fault("led-suit-wins trump-wins")
class CardsAfterADiscardAreNotLookedAt(Engine):
    def trick_taker(self):
        for place, card in enumerate(self.trick):
            if place and card[1] not in (self.led_suit(), "S"):
                return _best_seat(self, self.trick[:place])
        return super().trick_taker()


@fault("trump-wins")
class NewBestOfTheSuitLedTakesTheTrickBackFromARuff(Engine):
    def trick_taker(self):
        taker, best = None, {}
        for seat, card in zip(self.trick_seats, self.trick):
            if card[1] in (self.trick[0][1], "S") and (
                card[1] not in best or self.rank(card) > best[card[1]]
            ):
                taker, best[card[1]] = seat, self.rank(card)
        return taker


@fault("led-suit-wins trump-wins winner-leads")
class WinnersPlaceIsReadFromASortedCopyOfTheTrick(Engine):
    def trick_taker(self):
        best = self.trick[self.trick_seats.index(super().trick_taker())]
        return self.trick_seats[sorted(self.trick).index(best)]


@fault("led-suit-wins trump-wins winner-leads")
class OvertakingThePartnerLeavesTheTrickWithThePartner(Engine):
    def trick_taker(self):
        taker = super().trick_taker()
        place, partner = self.trick_seats.index(taker), (taker + 2) % 4
        return partner if place > 1 and _best_seat(self, self.trick[:place]) == partner else taker


@fault("led-suit-wins")
class TrickAfterARuffIsSearchedForSpadesOnly(Engine):
    """With no spade in it, it stays with its leader."""

    def trick_taker(self):
        if self.played and _is_ruffed(self.played[-1]) and not of_suit(self.trick, "S"):
            return self.trick_seats[0]
        return super().trick_taker()


# Bidding


@fault("bid-range contract")
class BidOfThirteenWrapsRoundToNil(Engine):
    def bid(self, request):
        super().bid(request)
        self.bids[request["seat"]] %= 13


@fault("bid-once bid-order")
class BiddingClosesOnceEveryTrickIsBidFor(Engine):
    """The seats that have not bid are left at 0."""

    def bid(self, request):
        super().bid(request)
        if self.bidding() and sum(filter(None, self.bids)) >= 13:
            self.bids = [bid or 0 for bid in self.bids]
            self.turn = self.first_leader()


@fault("contract-cap bid-range fresh-start")
class CapCountsThePartnersBidOfTheHandBefore(Engine):
    def clear_table(self):
        self.old_bids = self.bids if self.hands_dealt > 1 else [0] * 4
        super().clear_table()

    def legal_bids_of(self, seat):
        partner = (seat + 2) % 4
        taken = self.old_bids[partner] if self.bids[partner] is None else self.bids[partner]
        return [bid for bid in super().legal_bids_of(seat) if bid + (taken or 0) <= 13]


@fault("contract bid-once")
class SecondPartnersBidIsStoredAsTheSidesSum(Engine):
    def bid(self, request):
        super().bid(request)
        seat = request["seat"]
        if self.bids[seat]:
            self.bids[seat] += self.bids[(seat + 2) % 4] or 0


@fault("bid-range")
class NilIsTakenButLeftOutOfTheList(Engine):
    def listed(self):
        return [move for move in super().listed() if move]


@fault("bid-range fresh-start")
class SeatMayNotBidNilInTwoHandsRunning(Engine):
    def deal(self, request):
        earlier = self.bids if self.hands_dealt else [None] * 4
        super().deal(request)
        self.was_nil = [bid == 0 for bid in earlier]

    def legal_bids_of(self, seat):
        return [bid for bid in super().legal_bids_of(seat) if bid or not self.was_nil[seat]]


@fault("refusal bid-once")
class RefusedBidStartsTheBiddingAgain(Engine):
    def takes_bid(self, seat, bid):
        takes = super().takes_bid(seat, bid)
        if not takes:
            self.bids, self.turn = [None] * 4, self.first_bidder()
        return takes


@fault("bid-range")
class BidIsComparedWithThirteenAsText(Engine):
    def legal_bids_of(self, seat):
        return [bid for bid in super().legal_bids_of(seat) if str(bid) <= "13"]


# Deal and turn order


@fault("dealer-rotates")
class DealerDealsAgainWhenBothSidesAreSet(Engine):
    def next_dealer(self):
        is_wash = None not in self.bids and _is_set(self, 0) and _is_set(self, 1)
        return self.dealer if is_wash else super().next_dealer()


@fault("dealer-rotates")
class DealWrapsRoundBeforeItReachesWest(Engine):
    def next_dealer(self):
        dealer = super().next_dealer()
        return NORTH if dealer == WEST else dealer


@fault("fair-deal")
class LaterHandsAreDealtFromTheGatheredTricks(Engine):
    can = (*Engine.can, "shuffle")

    def shuffle(self):
        cards = [card for trick in self.played for card in trick] if self.hands_dealt > 1 else []
        return [cards[seat::4] for seat in range(4)] if len(cards) == 52 else super().shuffle()


@fault("deal")
class GivenHandsAreHandedOutFromTheDealersLeft(Engine):
    def deal(self, request):
        super().deal(request)
        self.hands = [self.hands[(seat - self.dealer - 1) % 4] for seat in range(4)]


@fault("deal fair-deal")
class DealWithAnEightCardSuitIsQuietlyShuffledAgain(Engine):
    def deal(self, request):
        super().deal(request)
        if any(len(of_suit(hand, suit)) >= 8 for hand in self.hands for suit in "CDHS"):
            self.hands = self.shuffle()


@fault("turn-order")
class PlayGoesNorthSouthEastWest(Engine):
    def next_player(self, seat):
        return {NORTH: SOUTH, SOUTH: EAST, EAST: WEST, WEST: NORTH}[seat]


@fault("first-lead")
class SideWithTheHigherContractLeadsFirst(Engine):
    def first_leader(self):
        seat = super().first_leader()
        own, other = (self.contract(self.seats_of(side % 2)) for side in (seat, seat + 1))
        return (seat + (other > own)) % 4


# Shown state


@fault("turn-order")
class TrickIsShownInTheOrderOfTheSeats(Engine):
    def shown(self):
        fields = super().shown()
        if fields.get("trick"):
            fields["trick"] = [card for _, card in sorted(zip(self.trick_seats, fields["trick"]))]
        return fields


@fault("dealer-rotates")
class NextDealerIsShownOnceTheBiddingIsOver(Engine):
    def shown(self):
        fields = super().shown()
        if self.turn is not None and not self.bidding():
            fields["dealer"] = (self.dealer + 1) % 4
        return fields


@fault("thirteen-tricks led-suit-wins trump-wins")
class TricksAreShownAsZeroOnceTheHandIsScored(Engine):
    def shown(self):
        fields = super().shown()
        if self.turn is None and "tricks" in fields:
            fields["tricks"] = [0] * 4
        return fields


@fault("thirteen-tricks overtricks bag-penalty")
class OvertricksAreShownAsBagsBeforeTheHandIsScored(Engine):
    def shown(self):
        fields = super().shown()
        if self.turn is not None and not self.bidding():
            sides = [self.seats_of(side) for side in (0, 1)]
            overs = [self.counted(seats, self.nil_bidders(seats)) - self.contract(seats) for seats in sides]
            fields["bags"] = [bags + max(over, 0) for bags, over in zip(fields["bags"], overs)]
        return fields


@fault("bid-once contract")
class BidsAreShownCountingDownAsTricksAreWon(Engine):
    def shown(self):
        fields = super().shown()
        if "bids" in fields:
            fields["bids"] = [bid and max(bid - won, 0) for bid, won in zip(fields["bids"], self.tricks)]
        return fields


# Hidden cards


@fault("hidden-cards")
class DealersLastCardIsTurnedUpUntilTheFirstBid(Engine):
    def visible(self, seat):
        is_up = self.bids == [None] * 4 and seat != self.dealer
        return [*super().visible(seat), *(self.hands[self.dealer][-1:] if is_up else ())]


@fault("hidden-cards")
class SeatThatHasJustPlayedIsSentTheNextSeatsHand(Engine):
    def visible(self, seat):
        has_just_played = self.trick and self.turn is not None and seat == self.trick_seats[-1]
        return [*super().visible(seat), *(self.hands[self.turn] if has_just_played else ())]


# Left-over state


@fault("fresh-start contract contract-made contract-set")
class FirstHandsContractsStandForTheWholeGame(Engine):
    def start_scores(self, request):
        super().start_scores(request)
        self.known_contracts = {}

    def contract(self, seats):
        return self.known_contracts.setdefault(tuple(seats), super().contract(seats))


@fault("fresh-start bid-once")
class BidsOfAGameLeftInTheBiddingOutliveIt(Engine):
    def clear_table(self):
        bids = getattr(self, "bids", ())
        super().clear_table()
        if None in bids:
            self.bids = bids


@fault("fresh-start follow-suit void first-lead own-card")
class LastTricksCardsCannotBePlayedToTheNextHandsFirstTrick(Engine):
    def clear_table(self):
        self.still_down = self.played[-1] if self.hands_dealt > 1 and self.played else ()
        super().clear_table()

    def legal_cards(self, seat):
        cards = super().legal_cards(seat)
        return cards if self.played else [card for card in cards if card not in self.still_down] or cards


@fault("fresh-start")
class LastTrickIsCreditedAgainInTheNextHand(Engine):
    def clear_table(self):
        super().clear_table()
        if self.hands_dealt > 1:
            self.tricks[self.taker] += 1


# Crashes


@fault("both-nil bid-range")
class CrashesWhenAllFourSeatsBidNil(Engine):
    def first_leader(self):
        if not any(self.bids):
            raise ZeroDivisionError("division by the total bid")
        return super().first_leader()


@fault("led-suit-wins trump-wins thirteen-tricks")
class CrashesOnASeatsTenthTrick(Engine):
    def credit(self, seat):
        super().credit(seat)
        self.tricks[seat] = int("0123456789"[self.tricks[seat]])


@fault("deal")
class CrashesOnAHandDealtWithNoSpade(Engine):
    def clear_table(self):
        super().clear_table()
        self.top_spades = [max(of_suit(hand, "S"), key=self.rank) for hand in self.hands]
