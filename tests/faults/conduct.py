"""Faults in what is left over, what a refusal changes, and what is shown."""

from faults.classic_engine import EAST, WEST, Engine
from faults.entry import fault


@fault("fresh-start", hides="bags")
class BagsSurviveIntoANewGame(Engine):
    bags = (0, 0)

    def start_scores(self, request):
        super().start_scores({"bags": self.bags} | request)


@fault("fresh-start")
class ScoresSurviveIntoANewGame(Engine):
    scores = (0, 0)

    def start_scores(self, request):
        super().start_scores({"scores": self.scores} | request)


@fault("fresh-start spades-broken", hides="broken")
class SpadesStayBrokenIntoANewHand(Engine):
    def clear_table(self):
        broken = self.hands_dealt > 1 and self.broken
        super().clear_table()
        self.broken = broken


@fault("fresh-start", hides="tricks")
class WestsTricksSurviveIntoANewHand(Engine):
    def clear_table(self):
        kept = self.tricks[WEST] if self.hands_dealt > 1 else 0
        super().clear_table()
        self.tricks[WEST] = kept


@fault("fresh-start game-over")
class FinishedGameStaysOver(Engine):
    over = False

    def new_game(self, request):
        over, reply = self.over, super().new_game(request)
        self.over = over
        return reply


@fault("fresh-start nil-made nil-failed")
class SecondGameHasNoNil(Engine):
    def nil_points(self, nils):
        return super().nil_points(nils) if self.games == 1 else 0


@fault("refusal", hides="hands legal")
class RefusedCardLeavesTheHand(Engine):
    def takes_card(self, seat, card):
        taken = super().takes_card(seat, card)
        if not taken and card in self.hands[seat]:
            self.remove(seat, card)
        return taken


@fault("refusal", hides="broken legal")
class RefusedSpadeBreaksSpades(Engine):
    def takes_card(self, seat, card):
        taken = super().takes_card(seat, card)
        self.broken |= not taken and card[1] == "S"
        return taken


@fault("refusal")
class RefusedBidPassesTheTurn(Engine):
    def takes_bid(self, seat, bid):
        if bid not in range(14):
            self.turn = self.next_bidder(seat)
        return bid in range(14)


@fault("hidden-cards")
class EveryoneSeesTheLegalCards(Engine):
    def visible(self, seat):
        return [
            *super().visible(seat),
            *(self.legal_cards(self.turn) if self.turn is not None and self.trick else ()),
        ]


@fault("hidden-cards")
class WestSeesThePartnersHandWhileBidding(Engine):
    def visible(self, seat):
        return [*super().visible(seat), *(self.hands[EAST] if seat == WEST and self.bidding() else ())]


@fault("hidden-cards")
class NilBiddersHandIsShownToThePartner(Engine):
    def visible(self, seat):
        partner = (seat + 2) % 4
        return [*super().visible(seat), *(self.hands[partner] if self.bids[partner] == 0 else ())]


@fault("hidden-cards")
class LastCardsAreShown(Engine):
    def visible(self, seat):
        return (
            [card for hand in self.hands for card in hand]
            if len(self.played) == 12
            else super().visible(seat)
        )


@fault("bid-once bid-range")
class NilIsShownAsNoBid(Engine):
    def shown(self):
        fields = super().shown()
        return fields | {"bids": [bid or None for bid in fields.get("bids", [None] * 4)]}


@fault("turn-order")
class TrickIsShownBackwards(Engine):
    def shown(self):
        fields = super().shown()
        return fields | {"trick": fields.get("trick", [])[::-1]}


@fault("fresh-start")
class WinnerOutlivesItsGame(Engine):
    winner = None

    def new_game(self, request):
        winner, reply = self.winner, super().new_game(request)
        self.winner = winner
        return reply


@fault("fresh-start")
class UnfinishedTrickOutlivesItsGame(Engine):
    trick = ()

    def clear_table(self):
        trick = self.trick
        super().clear_table()
        self.trick = list(trick)


@fault("hidden-cards refusal")
class RefusedCardIsShownToAll(Engine):
    refused = ()

    def takes_card(self, seat, card):
        takes = super().takes_card(seat, card)
        self.refused = () if takes else (*self.refused, *[card] * (card in self.hands[seat]))
        return takes

    def clear_table(self):
        super().clear_table()
        self.refused = ()

    def visible(self, seat):
        return [*super().visible(seat), *self.refused]
