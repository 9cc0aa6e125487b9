"""A small Classic engine that shares no rule code with the reference. Each fault overrides a method."""

from random import Random

from spades_conformance.kit import Adapter, Refused

RANKS = "23456789TJQKA"
DECK = [rank + suit for suit in "CDHS" for rank in RANKS]
NORTH, EAST, SOUTH, WEST = range(4)


def of_suit(cards, suit):
    return [card for card in cards if card[1] == suit]


class Engine(Adapter):
    can = ("set_deal", "set_dealer", "set_scores", "refuse")
    hides = ()  # fields left out of `state`
    games = 0
    nil, limit, penalty, target, floor = 100, 10, 100, 500, -200  # which a house rule may change

    def new_game(self, request):
        self.games += 1
        self.random = Random(request["seed"])
        self.dealer = request.get("dealer", WEST)
        self.start_scores(request)
        self.turn, self.over, self.winner, self.hands_dealt = None, False, None, 0
        return {"dealer": self.dealer}

    def start_scores(self, request):
        self.scores, self.bags = list(request.get("scores", (0, 0))), list(request.get("bags", (0, 0)))

    def deal(self, request):
        self.check_not_over("deal")
        if self.hands_dealt:
            self.dealer = self.next_dealer()
        self.hands_dealt += 1
        self.hands = [list(hand) for hand in request.get("hands") or self.shuffle()]
        self.clear_table()
        self.turn = self.first_bidder()

    def shuffle(self):
        cards = self.random.sample(DECK, 52)
        return [cards[seat::4] for seat in range(4)]

    def next_dealer(self):
        return (self.dealer + 1) % 4

    def clear_table(self):
        self.bids, self.tricks, self.trick, self.played, self.broken = [None] * 4, [0] * 4, [], [], False

    def check_not_over(self, op):
        if self.over:
            raise Refused("the game is over")

    def check_turn(self, op, seat):
        if self.turn is None or seat != self.turn:
            raise Refused("out of turn")

    def check_phase(self, op):
        if self.bidding() != (op == "bid"):
            raise Refused(f"no time to {op}")

    def bidding(self):
        return None in self.bids

    def first_bidder(self):
        return (self.dealer + 1) % 4

    def next_bidder(self, seat):
        return (seat + 1) % 4

    def legal_bids_of(self, seat):
        return list(range(14))

    def takes_bid(self, seat, bid):
        return bid in self.legal_bids_of(seat)

    def bid(self, request):
        seat, bid = request["seat"], request["bid"]
        self.check_not_over("bid")
        self.check_turn("bid", seat)
        self.check_phase("bid")
        if not self.takes_bid(seat, bid):
            raise Refused("no such bid")
        self.bids[seat] = bid
        self.turn = self.next_bidder(seat) if self.bidding() else self.first_leader()

    def first_leader(self):
        return (self.dealer + 1) % 4

    def legal_cards(self, seat):
        hand = self.hands[seat]
        if not self.trick:
            return self.leads(hand)
        following = of_suit(hand, self.trick[0][1])
        return self.follows(hand, following) if following else self.discards(hand)

    def leads(self, hand):
        return hand if self.broken else [card for card in hand if card[1] != "S"] or hand

    def follows(self, hand, following):
        return following

    def discards(self, hand):
        return hand

    def takes_card(self, seat, card):
        return card in self.legal_cards(seat)

    def play(self, request):
        seat, card = request["seat"], request["card"]
        self.check_not_over("play")
        self.check_turn("play", seat)
        self.check_phase("play")
        if not self.takes_card(seat, card):
            raise Refused("not that card")
        self.remove(seat, card)
        self.trick_seats = [*self.trick_seats, seat] if self.trick else [seat]
        self.trick.append(card)
        self.broken = self.broken or self.breaks(card)
        if len(self.trick) < 4:
            self.turn = self.next_player(seat)
        else:
            self.finish_trick()

    def remove(self, seat, card):
        for hand in self.hands:
            if card in hand:
                hand.remove(card)

    def breaks(self, card):
        return card[1] == "S" and self.trick[0][1] != "S"

    def next_player(self, seat):
        return (seat + 1) % 4

    def rank(self, card):
        return RANKS.index(card[0])

    def led_suit(self):
        return self.trick[0][1]

    def strength(self, card):
        return (card[1] == "S", card[1] == self.led_suit(), self.rank(card))

    def trick_taker(self):
        return self.trick_seats[self.trick.index(max(self.trick, key=self.strength))]

    def finish_trick(self):
        self.taker = self.trick_taker()
        self.credit(self.taker)
        self.played.append(self.trick)
        self.trick = []
        self.turn = self.next_leader(self.taker)
        if self.hand_is_done():
            self.turn = None
            self.score_hand()
            self.over, self.winner = self.ending()

    def credit(self, seat):
        self.tricks[seat] += 1

    def next_leader(self, taker):
        return taker

    def hand_is_done(self):
        return len(self.played) == 13

    def score_hand(self):
        self.before = self.scores[:]
        for side in (0, 1):
            self.side = side
            points, bags = self.side_score(self.seats_of(side))
            penalty, self.bags[side] = self.bag_penalty(self.bags[side], bags)
            self.scores[side] = self.total(self.scores[side], points - penalty)

    def seats_of(self, side):
        return (side, side + 2)

    def side_score(self, seats):
        """The points and the new bags."""
        nils = self.nil_bidders(seats)
        contract, taken = self.contract(seats), self.counted(seats, nils)
        points, bags = (
            self.made(contract, taken) if self.is_made(contract, taken) else self.set(contract, taken)
        )
        nil_points, nil_bags = self.nil_bags(nils, self.is_made(contract, taken))
        return points + self.nil_points(nils) + nil_points, bags + nil_bags

    def nil_bidders(self, seats):
        return [seat for seat in seats if self.bids[seat] == 0]

    def contract(self, seats):
        return sum(self.bids[seat] for seat in seats)

    def counted(self, seats, nils):
        return sum(self.tricks[seat] for seat in seats if seat not in nils)

    def is_made(self, contract, taken):
        return taken >= contract

    def made(self, contract, taken):
        return 10 * contract + taken - contract, taken - contract

    def set(self, contract, taken):
        return -10 * contract, 0

    def nil_points(self, nils):
        return sum(self.nil_value(seat) for seat in nils)

    def nil_value(self, seat):
        return -self.nil if self.tricks[seat] else self.nil

    def nil_bags(self, nils, made):
        bags = sum(self.tricks[seat] for seat in nils)
        return bags, bags

    def bag_penalty(self, carried, new):
        """The points lost and the bags left."""
        penalties, left = divmod(carried + new, self.limit)
        return self.penalty * penalties, left

    def total(self, score, points):
        return score + points

    def at_target(self, side):
        return self.scores[side] >= self.target

    def at_floor(self, side):
        return self.scores[side] <= self.floor

    def ending(self):
        if not any(self.at_target(side) or self.at_floor(side) for side in (0, 1)):
            return False, None
        return self.tie() if self.scores[0] == self.scores[1] else (True, self.champion())

    def tie(self):
        return False, None

    def champion(self):
        return self.scores.index(max(self.scores))

    def listed(self):
        return self.legal_bids_of(self.turn) if self.bidding() else self.legal_cards(self.turn)

    def shown(self):
        fields = {
            name: getattr(self, name) for name in ("turn", "dealer", "scores", "bags", "over", "winner")
        }
        if self.hands_dealt:
            fields |= {name: getattr(self, name) for name in ("hands", "bids", "trick", "tricks", "broken")}
        if self.turn is not None and "legal" not in self.hides and (legal := self.listed()):
            fields["legal"] = legal
        return fields

    def state(self, request):
        return {name: value for name, value in self.shown().items() if name not in self.hides}

    def visible(self, seat):
        return [*self.hands[seat], *self.trick, *(self.played[-1] if self.played else ())]

    def view(self, request):
        return {"cards": self.visible(request["seat"]) if self.hands_dealt else []}


def questioned(kind):
    """The engine's scoring and tricks as single questions, which are far quicker than its table."""

    class Questioned(Adapter):
        can = ("set_scores",)

        def __init__(self):
            self.engine = kind()

        def score(self, request):
            engine = self.engine
            engine.new_game({"seed": 0} | request)
            for hand in request["hands"]:
                engine.hands_dealt += 1
                engine.bids, engine.tricks = hand["bids"], hand["tricks"]
                engine.score_hand()
            over, winner = engine.ending()
            reply = {"scores": engine.scores, "bags": engine.bags, "over": over, "winner": winner}
            return {
                name: value for name, value in reply.items() if name not in engine.hides or name == "scores"
            }

        def trick_winner(self, request):
            self.engine.trick, self.engine.played = request["cards"], []
            self.engine.trick_seats = [(request["leader"] + place) % 4 for place in range(4)]
            return {"winner": self.engine.trick_taker()}

    return Questioned
