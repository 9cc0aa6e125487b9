"""The reference as a process that errors, dies or hangs on some requests: `shape_process.py HOW WHEN`."""

import os
import sys
import time
from pathlib import Path

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.kit import serve
from spades_ref import load_ruleset

COMMAND = (sys.executable, __file__)


def scores_two_nils(game, request):
    if request["op"] == "score":
        hands = [hand["bids"] for hand in request["hands"]]
    else:
        is_last_card = request["op"] == "play" and game.hand and sum(map(len, game.hand.held)) == 1
        hands = [game.hand.bids] if is_last_card else []
    return any(bids[side::2] == [0, 0] for bids in hands for side in (0, 1))


def has_played_a_while(game, request):
    return request["id"] > 9000


class Rough(ReferenceAdapter):
    def __init__(self, how, when, signal_file=None):
        super().__init__(load_ruleset("classic"))
        self.how, self.when, self.signal_file = how, globals()[when], signal_file

    def handle(self, request):
        if not self.when(self.game, request):
            return super().handle(request)
        if self.how == "dies":
            os._exit(7)
        if self.signal_file:
            Path(self.signal_file).write_text(str(os.getpid()))
        if self.how == "hangs":
            time.sleep(60)
        return {"id": request["id"], "error": "KeyError: 2"}


if __name__ == "__main__":
    serve(Rough(*sys.argv[1:]))
