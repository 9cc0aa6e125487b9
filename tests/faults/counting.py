"""Faults in the count of hands and sets, which only house rules keep."""

from faults.entry import fault
from faults.house import Spoilt
from spades_ref import Game
from spades_ref.rules import ending

TWO_SETS_RUNNING = (("end.sets_in_a_row", "2"), ("bidding.total_min", "8"))


class Miscounting(Spoilt):
    """After each hand, `recount` gives the standing and `judge` the outcome."""

    def recount(self, game, before):
        return game.standing

    def judge(self, game):
        return ending.outcome(game.rules, game.standing)

    def play(self, request):
        game, before = self.game, self.game.standing
        super().play(request)
        if game.turn is None:
            game.standing = self.recount(game, before)
            game.outcome = self.judge(game)


@fault("hand-limit tie", ruleset="call-break")
class NoEndAfterATiedLastHand(Miscounting):
    plays = "call-break"

    def judge(self, game):
        is_past = game.standing.hands > game.rules["end.hands"]
        return ending.outcome(game.rules.varied({"end.hands": None} if is_past else {}), game.standing)


@fault("hand-limit redeal")
class ARedealCountsAsAHand(Spoilt):
    settings = (("end.hands", "4"), ("deal.redeal", "[no_spades]"))

    def redeal(self, request):
        super().redeal(request)
        self.game.standing = self.game.standing._replace(hands=self.game.standing.hands + 1)


@fault("sets-in-a-row")
class AThrownInHandEndsTheRunOfSets(Spoilt):
    settings = TWO_SETS_RUNNING

    def bid(self, request):
        super().bid(request)
        if self.game.hand.phase == "thrown in":
            self.game.standing = self.game.standing._replace(sets_in_a_row=(0, 0))


@fault("sets-in-a-row")
class TwoNilsLeaveTheRunOfSetsStanding(Miscounting):
    settings = TWO_SETS_RUNNING

    def recount(self, game, before):
        pasts = [game.standing if any(game.hand.bids[side::2]) else before for side in (0, 1)]
        runs = tuple(past.sets_in_a_row[side] for side, past in enumerate(pasts))
        return game.standing._replace(sets_in_a_row=runs)


@fault("sets-in-a-row target")
class TheTargetComesBeforeTheSets(Miscounting):
    settings = TWO_SETS_RUNNING

    def judge(self, game):
        by_scores = ending.outcome(game.rules.varied({"end.sets_in_a_row": None}), game.standing)
        return by_scores if by_scores.over else super().judge(game)


@fault("fresh-start")
class SetsOutliveTheGame(Spoilt):
    settings = (("end.sets", "3"),)

    def make_game(self, rules, **start):
        game = Game(rules, **start)
        if "game" in vars(self):
            game.standing = game.standing._replace(sets=self.game.standing.sets)
        return game
