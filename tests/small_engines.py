"""Classic engines for `--class small_engines:NAME`. Most only keep score, so a whole check is quick."""

import sys
from pathlib import Path

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_ref import load_ruleset


class Right(ReferenceAdapter):
    settings = ()

    def __init__(self):
        super().__init__(load_ruleset("classic", self.settings))


class Keeper(Right):
    def hello(self, request):
        return super().hello(request) | {"ops": ["score"]}


class CheapNil(Keeper):
    settings = (("nil.points", "50"),)


class DearNil(Keeper):
    settings = (("nil.points", "150"),)


class FirstSideAtTheTargetWins(Keeper):
    def score(self, request):
        reply = super().score(request)
        return reply | {"winner": 0} if reply["over"] and reply["scores"][0] >= 500 else reply


class LowerScoreWins(Keeper):
    def score(self, request):
        reply = super().score(request)
        return reply | {"winner": 1 - reply["winner"]} if reply["over"] else reply


class BagsNeverDrop(Keeper):
    def score(self, request):
        unlimited = ReferenceAdapter(load_ruleset("classic", {"bags.limit": 99}))
        return super().score(request) | {"bags": unlimited.score(request)["bags"]}


class NeverAnswers(Right):
    def handle(self, request):
        if request["op"] == "hello":
            return super().handle(request)
        return {"id": request["id"], "unsupported": "not today"}


class DiesForGood(CheapNil):
    """It leaves a file in the working folder, and does not start while that is there."""

    def __init__(self):
        super().__init__()
        if Path("dead").exists():
            sys.exit(1)

    def score(self, request):
        if request["id"] > 20:
            Path("dead").touch()
            sys.exit(1)
        return super().score(request)


class ShuffleRepeatsACard(Right):
    def hello(self, request):
        return super().hello(request) | {"can": ["set_dealer", "set_scores", "refuse"]}

    def state(self, request):
        state = super().state(request)
        if len(state["hands"][0]) == len(state["hands"][1]) == 13:
            state["hands"][0][0] = state["hands"][1][0]
        return state


class RepeatsACardOnlyInItsOwnShuffle(ShuffleRepeatsACard):
    hello = Right.hello

    def deal(self, request):
        self.shuffled = "hands" not in request
        return super().deal(request)

    def state(self, request):
        return super().state(request) if getattr(self, "shuffled", False) else Right.state(self, request)


class TakesABidOfMinusOne(Right):
    def bid(self, request):
        return super().bid(request | {"bid": 1} if request["bid"] == -1 else request)


class LeavesFollowingToItsCaller(Right):
    def hello(self, request):
        return super().hello(request) | {"unchecked": {"follow-suit": "the app does it"}}
