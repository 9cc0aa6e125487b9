"""Engines with one fault each, which shows alike at the table and in single questions."""

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_ref import Game, HandResult
from spades_ref.hand import Hand
from spades_ref.rules import ending, play
from spades_ref.rules.scoring import Standing, score_hand


class Sound:
    """Each method is given the right answer, and returns the engine's."""

    def first_leader(self, hand, right):
        return right

    def legal_bids(self, right):
        return right

    def legal_plays(self, held, trick, right):
        return right

    def winning_place(self, rules, cards, right):
        return right

    def credited_seat(self, hand, right):
        return right

    def side_score(self, right):
        return right

    def outcome(self, right):
        return right

    def next_dealer(self, last, right):
        return right


class WrongFirstLeader(Sound):
    def first_leader(self, hand, right):
        return hand.rules.after(hand.dealer, 2)


class DealerStays(Sound):
    def next_dealer(self, last, right):
        return last


class NoBidOfSeven(Sound):
    def legal_bids(self, right):
        return [bid for bid in right if bid != 7] or right


class TrumpsAtWill(Sound):
    def legal_plays(self, held, trick, right):
        return [card for card in held if card in right or (trick and card[1] == "S")]


class NoDiscardedClubs(Sound):
    def legal_plays(self, held, trick, right):
        discarding = trick and trick[0][1] != "C"
        return [card for card in right if not (discarding and card[1] == "C")] or right


class LowestSpadeWins(Sound):
    def winning_place(self, rules, cards, right):
        spades = [card for card in cards if card[1] == "S"]
        trumped = spades and cards[0][1] != "S"
        return cards.index(min(spades, key=rules.deck.rank.get)) if trumped else right


class FifthTrickMiscounted(Sound):
    def credited_seat(self, hand, right):
        return hand.rules.after(right) if len(hand.played) == 5 else right


class SetCostsOneMore(Sound):
    def side_score(self, right):
        return right._replace(points=right.points - 10 * any(x.clause == "contract-set" for x in right.lines))


class OneBagPenaltyAtMost(Sound):
    def side_score(self, right):
        lost = -sum(line.points for line in right.lines if line.clause == "bag-penalty")
        return right._replace(points=right.points + 100, bags=right.bags + 10) if lost > 100 else right


class OnlySideZeroWins(Sound):
    def outcome(self, right):
        return ending.Outcome() if right.winner == 1 and right.clauses == ("target",) else right


class FaultyHand(Hand):
    fault = Sound()

    def legal_plays(self, seat):
        return self.fault.legal_plays(self.held[seat], self.trick, super().legal_plays(seat))

    def legal_bids(self, seat):
        return self.fault.legal_bids(super().legal_bids(seat))

    def refusal(self, move):
        right = super().refusal(move)
        if (move.kind, move.seat) == ("bid", self.turn) and not right:
            return None if move.value in self.legal_bids(move.seat) else "bid-range"
        return right

    def start_play(self):
        super().start_play()
        if self.phase == "play":
            self.turn = self.fault.first_leader(self, self.turn)

    def lay(self, seat, card):
        super().lay(seat, card)
        if not self.trick:
            seats, cards, right = self.played[-1]
            winner = seats[self.fault.winning_place(self.rules, cards, seats.index(right))]
            self.tricks[right] -= 1
            self.tricks[self.fault.credited_seat(self, winner)] += 1
            self.turn = None if self.turn is None else winner


def _after(fault, rules, standing, result):
    standing = standing.after(
        rules, result, [fault.side_score(side) for side in score_hand(rules, result, standing.bags)]
    )
    return standing, fault.outcome(ending.outcome(rules, standing))


class FaultyGame(Game):
    fault = Sound()

    def deal(self, hands=(), *, stock=()):
        last = self.hand
        super().deal(hands, stock=stock)
        if last:
            self.dealer = self.fault.next_dealer(last.dealer, self.dealer)
        self.hand = FaultyHand(self.rules, self.dealer, self.standing, self.hand.held, self.hand.stock)
        self.hand.fault = self.fault

    def play(self, seat, card):
        before = self.standing
        super().play(seat, card)
        if self.turn is None:
            self.standing, self.outcome = _after(self.fault, self.rules, before, self.hand.result)


class FaultyAdapter(ReferenceAdapter):
    def __init__(self, rules, fault):
        super().__init__(rules)
        self.fault = fault

    def make_game(self, rules, **start):
        game = FaultyGame(rules, **start)
        game.fault = self.fault
        return game

    def legal_bids(self, request):
        return {"legal": self.fault.legal_bids(super().legal_bids(request)["legal"])}

    def legal_plays(self, request):
        right = super().legal_plays(request)["legal"]
        return {"legal": self.fault.legal_plays(request["hand"], request["trick"], right)}

    def trick_winner(self, request):
        rules, cards = self.in_force, request["cards"]
        place = self.fault.winning_place(rules, cards, play.winning_place(rules, cards))
        return {"winner": rules.after(request["leader"], place)}

    def score(self, request):
        standing = Standing.start(self.in_force, request.get("scores", ()), request.get("bags", ()))
        for hand in request["hands"]:
            result = HandResult.of(hand["bids"], hand["tricks"], hand.get("blind", ()))
            standing, (over, winner, _) = _after(self.fault, self.in_force, standing, result)
        return {"scores": list(standing.scores), "bags": list(standing.bags), "over": over, "winner": winner}
