"""Faults in blind bids, on the reference under the rules that have them."""

from faults.house import Spoilt
from faults.measure import run
from spades_conformance.kit import Refused
from spades_ref.rules import ending


class UnderPagat(Spoilt):
    plays = "pagat"


def test_a_blind_bid_that_is_still_listed_after_a_look_is_found_though_it_is_refused():
    class KeepsOffering(UnderPagat):
        def state(self, request):
            state, hand = super().state(request), self.game.hand
            if "legal_blind" in state:
                looked, hand.looked = hand.looked, set()
                state["legal_blind"], hand.looked = hand.legal_blind_bids(hand.turn), looked
            return state

    (found,) = run(KeepsOffering, "pagat", only=("blind-nil",)).findings
    assert (found.clause, found.expected, found.got) == ("blind-nil", "no blind bid", "blind nil listed")
    assert "the seat could bid blind until it looked" in found.condition


def test_a_blind_nil_that_loses_half_is_not_a_cheaper_one_that_wins_double():
    class LosesAHundred(UnderPagat):
        def play(self, request):
            super().play(request)
            game, hand = self.game, self.game.hand
            if hand.phase == "scored":
                scores = list(game.standing.scores)
                for bid in hand.auction:
                    scores[bid.seat % 2] += 100 * bool(bid.blind and hand.tricks[bid.seat])
                game.standing = game.standing._replace(scores=tuple(scores))
                game.outcome = ending.outcome(game.rules, game.standing)

    report = run(LosesAHundred, "pagat", only=("blind-nil",))
    assert [(found.clause, found.house_rule) for found in report.findings] == [("blind-nil", None)]


def test_a_blind_nil_that_is_refused_after_the_partners_has_that_condition():
    class OneASide(UnderPagat):
        def blind_bid(self, request):
            if any(bid.blind and bid.seat % 2 == request["seat"] % 2 for bid in self.game.hand.auction):
                raise Refused("one blind bid a side")
            super().blind_bid(request)

    (found,) = run(OneASide, "pagat", only=("blind-nil",)).findings
    assert "the partner has bid blind" in found.condition
