"""Faults in rules that Classic lacks. These engines are the reference, spoilt, with table messages only."""

from faults.entry import fault
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.kit import Refused
from spades_ref import load_ruleset
from spades_ref.rules import ending


class Spoilt(ReferenceAdapter):
    legal_bids = legal_plays = trick_winner = score = choose = None
    plays = "classic"
    settings = ()

    def __init__(self):
        super().__init__(load_ruleset(self.plays, self.settings))


def differing(name, ruleset, clauses, options):
    """An engine that says that it plays the ruleset, and has these options otherwise."""

    def make_game(self, rules, **start):
        return Spoilt.make_game(self, load_ruleset(ruleset).varied(options), **start)

    engine = type(name, (Spoilt,), {"plays": ruleset, "make_game": make_game, "__module__": __name__})
    fault(clauses, house_rule=options, ruleset=ruleset)(engine)


differing("BlindNilWithoutBeingBehind", "pagat", "blind-nil", {"blind_nil.behind_by": 0})
differing("NeedNotTrump", "solo", "must-trump", {"play.must_trump": False})
differing("LittleJokerOnTop", "jokers", "top-trumps", {"deck.top_trumps": ("LJ", "BJ", "2S")})
differing("SixHandsForFive", "call-break", "hand-limit", {"end.hands": 6})


@fault("hidden-cards blind-nil", ruleset="pagat")
class HandIsShownBeforeTheBlindChoice(Spoilt):
    plays = "pagat"

    def view(self, request):
        return {"cards": self.game.hand.held[request["seat"]] if self.game.hand else []}


@fault("blind-nil", ruleset="pagat")
class MadeBlindNilEarnsTenLess(Spoilt):
    plays = "pagat"

    def play(self, request):
        super().play(request)
        game, hand = self.game, self.game.hand
        if hand.phase == "scored":
            scores = list(game.standing.scores)
            for bid in hand.auction:
                scores[bid.seat % 2] -= 10 * (bid.blind and not hand.tricks[bid.seat])
            game.standing = game.standing._replace(scores=tuple(scores))
            game.outcome = ending.outcome(game.rules, game.standing)


@fault("top-trumps", ruleset="new-york")
class PromotedTwoStillFollowsDiamonds(Spoilt):
    plays = "new-york"

    def state(self, request):
        state = super().state(request)
        led = state["trick"][:1]
        if state.get("phase") == "play" and led and led[0][1] == "D" and led != ["2D"]:
            diamonds = [card for card in state["hands"][state["turn"]] if card[1] == "D"]
            state["legal"] = diamonds or state["legal"]
        return state


@fault("bid-mode", ruleset="whiz")
class WhizOffersNoNil(Spoilt):
    plays = "whiz"

    def state(self, request):
        state = super().state(request)
        if state.get("phase") == "bid":
            state["legal"] = [max(state["legal"])]
        return state


@fault("nil-exchange", ruleset="pagat")
class OneCardMayBePassedTwice(Spoilt):
    plays = "pagat"

    def pass_(self, request):
        hand, cards = self.game.hand, request["cards"]
        if hand.phase == "pass" and len(cards) == 2 and cards[0] == cards[1]:
            cards = [cards[0], next(card for card in hand.held[hand.turn] if card != cards[0])]
        super().pass_(request | {"cards": cards})


@fault("redeal", house_rule={"deal.redeal": ("no_spades", "no_honours")})
class AnAceIsACourtCard(Spoilt):
    settings = (("deal.redeal", "[no_spades, no_court_cards]"),)

    def redeal(self, request):
        held = self.game.hand.held[request["seat"]]
        if any(card[0] == "A" for card in held) and any(card[1] == "S" for card in held):
            raise Refused("an ace is held")
        super().redeal(request)


@fault("must-trump", ruleset="call-break")
class ALosingSpadeMustBePlayed(Spoilt):
    plays = "call-break"

    def state(self, request):
        state = super().state(request)
        if state.get("phase") == "play" and state["trick"]:
            state["legal"] = [card for card in state["legal"] if card[1] == "S"] or state["legal"]
        return state
