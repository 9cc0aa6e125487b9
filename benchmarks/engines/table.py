"""The reference with table messages only, as most adapters are. It runs under every release.

With the argument `faulty` it has two faults.
"""

import sys

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.kit import serve

OPS = ["new_game", "deal", "bid", "play", "state", "view"]


class TableOnly(ReferenceAdapter):
    def hello(self, request):
        can = ["set_deal", "set_dealer", "set_scores", "refuse"]
        return super().hello(request) | {"ops": OPS, "can": can}


class TwoFaults(TableOnly):
    """It takes a bid of 14 as 13, and a side that is set loses its bags."""

    def bid(self, request):
        return super().bid(request | {"bid": 13} if request["bid"] == 14 else request)

    def play(self, request):
        super().play(request)
        game = self.game
        if game.turn is None:
            bags = [0 if score.is_set else count for score, count in zip(game.last_score, game.bags)]
            game.standing = game.standing._replace(bags=tuple(bags))


serve(TwoFaults() if "faulty" in sys.argv else TableOnly())
