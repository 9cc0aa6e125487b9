"""The reference as a loop that asks again after an illegal move. It runs under every release."""

from spades_conformance.kit import LoopAdapter, serve
from spades_ref import Game, IllegalMove, load_ruleset

CLASSIC = load_ruleset()


class Loop(LoopAdapter):
    can = ("set_deal", "set_dealer", "set_scores", "refuse")

    def play_game(self, request):
        start = {name: request[name] for name in ("seed", "dealer", "scores", "bags") if name in request}
        self.game = game = Game(CLASSIC, **start)
        dealer = game.dealer
        while not game.outcome.over:
            game.deal(self.next_deal(dealer) or ())
            while game.turn is not None:
                self.take_turn(game, game.turn)
            dealer = CLASSIC.after(dealer)

    def take_turn(self, game, seat):
        try:
            if bids := game.legal_bids():
                game.bid(seat, self.next_bid(seat, bids))
            else:
                game.play(seat, self.next_card(seat, game.legal_plays()))
        except IllegalMove as refusal:
            self.refuse(refusal.clause)

    def observe(self):
        game, hand = self.game, self.game.hand
        state = {"scores": game.scores, "bags": game.bags, "winner": game.outcome.winner}
        if hand is None:
            return state
        return state | {"hands": hand.held, "bids": hand.bids, "trick": hand.trick, "tricks": hand.tricks}


serve(Loop())
