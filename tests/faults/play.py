"""Faults in which cards may be played, and by whom."""

from faults.classic_engine import EAST, Engine, of_suit
from faults.entry import TERSE, fault


@fault("turn-order")
class PlayGoesBackwards(Engine):
    def next_player(self, seat):
        return (seat - 1) % 4


@fault("turn-order refusal")
class CardOutOfTurn(Engine):
    def check_turn(self, op, seat):
        super().check_turn(op, self.turn if op == "play" else seat)


@fault("turn-order winner-leads first-lead refusal")
class PartnerMayLeadInstead(Engine):
    def check_turn(self, op, seat):
        super().check_turn(
            op, self.turn if op == "play" and not self.trick and (seat + 2) % 4 == self.turn else seat
        )


@fault("own-card", hides="hands legal")
class PlayedCardStaysInTheHand(Engine):
    def remove(self, seat, card):
        pass


@fault("own-card")
class AceOfHeartsStaysInTheHand(Engine):
    def remove(self, seat, card):
        if card != "AH":
            super().remove(seat, card)


@fault("own-card")
class TakesAnotherSeatsCard(Engine):
    def takes_card(self, seat, card):
        return super().takes_card(seat, card) or any(
            card in hand for hand in self.hands if hand is not self.hands[seat]
        )


@fault("own-card")
class TakesACardAlreadyPlayed(Engine):
    def takes_card(self, seat, card):
        return super().takes_card(seat, card) or any(card in trick for trick in self.played)


@fault("follow-suit", hides="legal")
class NeedNotFollow(Engine):
    def follows(self, hand, following):
        return hand


@fault("follow-suit")
class MayAlwaysTrump(Engine):
    def follows(self, hand, following):
        return [card for card in hand if card in following or card[1] == "S"]


@fault("follow-suit", hides=TERSE)
class NeedNotFollowDiamondsInLastPlace(Engine):
    def follows(self, hand, following):
        return hand if len(self.trick) == 3 and self.led_suit() == "D" else following


@fault("follow-suit refusal")
class ListsRightlyButTakesARevoke(Engine):
    def takes_card(self, seat, card):
        return card in self.hands[seat] if self.trick else super().takes_card(seat, card)


@fault("follow-suit")
class SingletonNeedNotFollow(Engine):
    def follows(self, hand, following):
        return following if len(following) > 1 else hand


@fault("follow-suit void")
class FollowsThePreviousCard(Engine):
    def legal_cards(self, seat):
        hand = self.hands[seat]
        return (of_suit(hand, self.trick[-1][1]) or hand) if self.trick else self.leads(hand)


@fault("follow-suit", hides="legal")
class NeedNotFollowAtTrickTwelve(Engine):
    def follows(self, hand, following):
        return hand if len(self.played) == 11 else following


@fault("follow-suit")
class NilBidderNeedNotFollow(Engine):
    def follows(self, hand, following):
        return hand if self.bids[self.turn] == 0 else following


@fault("void must-trump", hides="legal")
class VoidSeatMustPlayASpade(Engine):
    def discards(self, hand):
        return of_suit(hand, "S") or hand


@fault("void spades-broken")
class NoTrumpingUntilBroken(Engine):
    def discards(self, hand):
        return self.leads(hand)


@fault("void")
class NoUndertrumping(Engine):
    def discards(self, hand):
        best = max(map(self.strength, self.trick))
        return [card for card in hand if card[1] != "S" or self.strength(card) > best] or hand


@fault("void first-trick-trump", house_rule={"play.trump_first_trick": False})
class NoTrumpOnTheFirstTrick(Engine):
    def discards(self, hand):
        return hand if self.played else [card for card in hand if card[1] != "S"] or hand


@fault("spade-lead first-lead", hides="legal broken")
class SpadeMayOpenTheHand(Engine):
    def leads(self, hand):
        return super().leads(hand) if self.played else hand


@fault("spade-lead", hides="legal")
class AceOfSpadesMayAlwaysBeLed(Engine):
    def leads(self, hand):
        return list(dict.fromkeys([*super().leads(hand), *{"AS"}.intersection(hand)]))


@fault("spade-lead")
class EastMayAlwaysLeadSpades(Engine):
    def leads(self, hand):
        return hand if self.turn == EAST else super().leads(hand)


@fault("only-spades", hides="legal broken")
class AllSpadeHandCannotLead(Engine):
    def leads(self, hand):
        return hand if self.broken else [card for card in hand if card[1] != "S"]


@fault("only-spades spade-lead")
class OnlySpadesOverlooksDiamonds(Engine):
    def leads(self, hand):
        return super().leads(hand) if of_suit(hand, "C") or of_suit(hand, "H") else hand


@fault("spades-broken", hides="broken")
class SpadesNeverBreak(Engine):
    def breaks(self, card):
        return False


@fault("spades-broken spade-lead", hides="broken")
class AnyDiscardBreaksSpades(Engine):
    def breaks(self, card):
        return self.led_suit() not in (card[1], "S")


@fault("spades-broken", hides=TERSE)
class LastCardDoesNotBreakSpades(Engine):
    def breaks(self, card):
        return super().breaks(card) and len(self.trick) < 4


@fault("spades-broken")
class SpadesMendAfterATrick(Engine):
    def finish_trick(self):
        self.broken = bool(of_suit(self.trick, "S")) and self.broken
        super().finish_trick()


@fault("spades-broken", hides="broken", house_rule={"play.broken_by": "any_spade"})
class ForcedLeadBreaksSpades(Engine):
    def breaks(self, card):
        return card[1] == "S"


@fault("follow-suit", hides="legal")
class RevokeOnTheTwelfthTrick(Engine):
    def follows(self, hand, following):
        return hand if len(hand) == 2 else following


@fault("turn-order")
class LastPlayersPartnerMayPlayForIt(Engine):
    def check_turn(self, op, seat):
        if not (op == "play" and len(self.trick) == 3 and seat == (self.turn + 2) % 4):
            super().check_turn(op, seat)
