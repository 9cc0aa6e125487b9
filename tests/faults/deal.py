"""Faults in the deal, the order of turns and the bidding."""

from faults.classic_engine import NORTH, WEST, Engine
from faults.entry import TERSE, fault


@fault("dealer-rotates", hides="dealer")
class DealerNeverMoves(Engine):
    def next_dealer(self):
        return self.dealer


@fault("dealer-rotates")
class DealerMovesBackwards(Engine):
    def next_dealer(self):
        return (self.dealer - 1) % 4


@fault("dealer-rotates")
class DealerSticksAtWest(Engine):
    def next_dealer(self):
        return min(self.dealer + 1, WEST)


@fault("dealer-rotates")
class FourthHandSkipsADealer(Engine):
    def next_dealer(self):
        return (self.dealer + 1 + (self.hands_dealt == 3)) % 4


@fault("dealer-rotates bid-order first-lead")
class NextHandStartsFromLastTaker(Engine):
    def next_dealer(self):
        return (self.taker - 1) % 4


@fault("deal deck")
class ShuffleRepeatsACard(Engine):
    can = ("set_dealer", "set_scores", "refuse")

    def shuffle(self):
        return [["AS" if card == "2C" else card for card in hand] for hand in super().shuffle()]


@fault("deal")
class WestIsDealtTwelveInTheSecondHand(Engine):
    def deal(self, request):
        super().deal(request)
        del self.hands[WEST][: self.hands_dealt == 2]


@fault("bid-order")
class NorthAlwaysBidsFirst(Engine):
    def first_bidder(self):
        return NORTH


@fault("bid-order bid-once")
class BiddingGoesBackwards(Engine):
    def next_bidder(self, seat):
        return (seat - 1) % 4


@fault("bid-once bid-order refusal", hides=TERSE)
class BidOutOfTurn(Engine):
    def check_turn(self, op, seat):
        super().check_turn(
            op, self.turn if op == "bid" and self.turn is not None and self.bids[seat] is None else seat
        )


@fault("bid-once refusal")
class BidChangedDuringPlay(Engine):
    def check_phase(self, op):
        if op == "play":
            super().check_phase(op)


@fault("bid-once refusal")
class CardBeforeAllHaveBid(Engine):
    def check_phase(self, op):
        if op == "bid":
            super().check_phase(op)


@fault("bid-range")
class TakesAFraction(Engine):
    def takes_bid(self, seat, bid):
        return 0 <= bid <= 13


@fault("bid-range")
class TakesANegativeBid(Engine):
    def takes_bid(self, seat, bid):
        return bid == int(bid) and bid <= 13


@fault("bid-range", hides="legal")
class TakesFourteen(Engine):
    def legal_bids_of(self, seat):
        return list(range(15))


@fault("bid-range")
class ListsThirteenButRefusesIt(Engine):
    def takes_bid(self, seat, bid):
        return bid in range(13)


@fault("bid-range", hides="legal")
class DealerMayNotBidNil(Engine):
    def legal_bids_of(self, seat):
        return list(range(seat == self.dealer, 14))


@fault("bid-range")
class WestMayNotBidEleven(Engine):
    hides = ("legal",)

    def takes_bid(self, seat, bid):
        return bid in range(14) and (seat, bid) != (WEST, 11)


@fault("contract-cap bid-range", house_rule={"bidding.team_max": 12})
class CapOfTwelve(Engine):
    def legal_bids_of(self, seat):
        return list(range(13 - (self.bids[(seat + 2) % 4] or 0)))


@fault("contract-cap")
class CapForOneSideOnly(Engine):
    def legal_bids_of(self, seat):
        return list(range(14 - (self.bids[(seat + 2) % 4] or 0) * (seat % 2)))


@fault("contract-cap bid-range")
class CapCountsTheWholeTable(Engine):
    def legal_bids_of(self, seat):
        return list(range(14 - sum(filter(None, self.bids))))


@fault("both-nil", house_rule={"nil.both": "illegal"})
class NoSecondNil(Engine):
    def legal_bids_of(self, seat):
        return list(range(self.bids[(seat + 2) % 4] == 0, 14))


@fault("first-lead", hides=TERSE)
class NorthAlwaysLeadsFirst(Engine):
    def first_leader(self):
        return NORTH


@fault("first-lead")
class LastTakerOpensTheNextHand(Engine):
    def first_leader(self):
        return self.taker if self.hands_dealt > 1 else super().first_leader()


@fault("first-lead")
class NilBidderNeverLeadsFirst(Engine):
    def first_leader(self):
        seat = super().first_leader()
        return (seat + (self.bids[seat] == 0)) % 4
