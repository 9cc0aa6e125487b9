"""Faults that plain play does not show: in the shuffle, the computer player, an exchange and a second try."""

from functools import cmp_to_key
from itertools import chain
from random import Random

from faults.classic_engine import DECK, WEST, Engine
from faults.entry import fault
from faults.house import Spoilt
from spades_conformance.kit import Refused
from spades_ref import Move


class Shuffler(Engine):
    """Deals 13 cards at a time from a deck that `mix` has shuffled."""

    can = (*Engine.can, "shuffle")

    def mix(self, cards):
        self.random.shuffle(cards)

    def shuffle(self):
        self.mix(cards := DECK[:])
        return [cards[start : start + 13] for start in range(0, 52, 13)]


@fault("fair-deal")
class NeverShuffles(Shuffler):
    def mix(self, cards):
        pass


@fault("fair-deal")
class SameDealInEveryGame(Shuffler):
    def new_game(self, request):
        return super().new_game(request | {"seed": 1})


@fault("fair-deal")
class SameDealAllThroughAGame(Shuffler):
    def new_game(self, request):
        self.seed = request["seed"]
        return super().new_game(request)

    def mix(self, cards):
        Random(self.seed).shuffle(cards)


@fault("fair-deal")
class CutsForAShuffle(Shuffler):
    def mix(self, cards):
        cut = self.random.randrange(52)
        cards[:] = cards[cut:] + cards[:cut]


@fault("fair-deal")
class SortsByARandomComparison(Shuffler):
    def mix(self, cards):
        cards.sort(key=cmp_to_key(lambda *_: self.random.random() - 0.5))


@fault("fair-deal")
class NoCardStaysInItsPlace(Shuffler):
    """Sattolo's shuffle, which is Fisher and Yates's with an off-by-one."""

    def partner(self, place):
        return self.random.randrange(place or 1)

    def mix(self, cards):
        for place in reversed(range(52)):
            other = self.partner(place)
            cards[place], cards[other] = cards[other], cards[place]


@fault("fair-deal")
class SwapsWithAnyPlace(NoCardStaysInItsPlace):
    def partner(self, place):
        return self.random.randrange(52)


@fault("deal deck")
class OneShuffleInFiveHundredDoublesACard(Shuffler):
    def mix(self, cards):
        super().mix(cards)
        if self.random.random() < 0.002:
            cards[0] = cards[-1]


class Player(Engine):
    """Has a computer player that bids 3 and plays its lowest card."""

    def choose(self, request):
        seat = request["seat"]
        return {"bid": self.offer(seat)} if self.bidding() else {"card": self.card(seat)}

    def offer(self, seat):
        return 3

    def card(self, seat):
        return min(self.legal_cards(seat), key=lambda card: (self.rank(card), card))


@fault("fair-player")
class PlayerCrashesOnWestsLastCard(Player):
    def card(self, seat):
        return self.hands[seat][1] if seat == WEST and len(self.played) == 12 else super().card(seat)


@fault("fair-player")
class PlayerCrashesOnceItsNilHasFailed(Player):
    def card(self, seat):
        assert self.bids[seat] or not self.tricks[seat]
        return super().card(seat)


@fault("fair-player")
class PlayerRevokesToKeepItsNil(Player):
    def card(self, seat):
        if len(self.played) > 8 and not self.bids[seat] and not self.tricks[seat]:
            return min(self.hands[seat], key=lambda card: (card in self.legal_cards(seat), card))
        return super().card(seat)


@fault("fair-player")
class PlayerCrashesWithOnlySpadesToLead(Player):
    def card(self, seat):
        assert self.trick or self.broken or any(card[1] != "S" for card in self.hands[seat])
        return super().card(seat)


@fault("fair-player")
class NilsPartnerCrashesWithOneLongSuit(Player):
    def card(self, seat):
        is_covering = self.bids[(seat + 2) % 4] == 0
        assert not is_covering or len({card[1] for card in self.hands[seat]}) > 1 or len(self.hands[seat]) < 6
        return super().card(seat)


@fault("fair-player")
class PlayerBidsOneForEachSpadeAndEachAce(Player):
    def offer(self, seat):
        return sum((card[1] == "S") + (card[0] == "A") for card in self.hands[seat])


@fault("fair-player")
class PlayerBidsFourteenLateInAGame(Player):
    def offer(self, seat):
        return 14 if self.hands_dealt > 2 else 3


@fault("fair-player")
class PlayerPeeksInTheLastTricks(Player):
    def card(self, seat):
        legal, next_hand = sorted(self.legal_cards(seat)), self.hands[(seat + 1) % 4]
        return legal[sum(map(self.rank, next_hand)) % len(legal) if len(self.played) > 8 else 0]


@fault("follow-suit")
class ARevokeIsTakenWhenSentAgain(Engine):
    refused = None

    def takes_card(self, seat, card):
        if super().takes_card(seat, card):
            return True
        attempt = (self.games, len(self.played), card)
        is_again, self.refused = self.refused == attempt, attempt
        return is_again and card in self.hands[seat] and bool(self.trick)


class Exchanger(Spoilt):
    plays = "pagat"


@fault("hidden-cards", ruleset="pagat")
class CardsInTransitAreShownToAll(Exchanger):
    def view(self, request):
        hand = self.game.hand
        in_transit = [*chain(*hand.parted_with)] if hand and hand.phase == "pass" else []
        return {"cards": super().view(request)["cards"] + in_transit}


@fault("nil-exchange", ruleset="pagat")
class ThePartnerMayPassFirst(Exchanger):
    def pass_(self, request):
        passes = self.game.hand.passes
        if len(passes) == 2 and request["seat"] == passes[1].giver:
            passes.reverse()
            self.game.hand.start_play()
        super().pass_(request)


@fault("nil-exchange", ruleset="pagat")
class CardsMayBePassedBackAfterTheExchange(Exchanger):
    def pass_(self, request):
        hand, seat, cards = self.game.hand, request["seat"], request["cards"]
        partner = (seat + 2) % 4
        if hand.phase != "play" or sorted(cards) != sorted(hand.parted_with[partner]):
            return super().pass_(request)
        hand.held[seat] = [card for card in hand.held[seat] if card not in cards]
        hand.held[partner] += cards


@fault("blind-nil", ruleset="pagat")
class BlindNilIsTakenAfterLooking(Exchanger):
    def blind_bid(self, request):
        hand, seat = self.game.hand, request["seat"]
        looked, hand.looked = hand.looked, hand.looked - {seat}
        if self.game.refusal(Move("blind_bid", seat, request["bid"])):
            hand.looked = looked
        super().blind_bid(request)


@fault("sets-in-a-row higher-wins")
class TheWrongSideWinsWhenBothAreSetOut(Spoilt):
    settings = (("end.sets_in_a_row", "2"),)

    def state(self, request):
        state = super().state(request)
        if min(self.game.standing.sets_in_a_row) == 2 and state["winner"] is not None:
            state["winner"] = 1 - state["winner"]
        return state


class RefusesANeedlessLook(Exchanger):
    """No fault."""

    def look(self, request):
        if not self.game.hand.legal_blind_bids(request["seat"]):
            raise Refused("no blind bid is open")
        super().look(request)
