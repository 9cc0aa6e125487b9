"""One hand, from the deal to the last trick: whose turn it is, and what each move does."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Final, Literal, NamedTuple, cast

from spades_ref.cards import Card
from spades_ref.rules import bidding, dealing, kitty, play
from spades_ref.rules.bidding import Bid, Pass
from spades_ref.rules.penalties import Offence
from spades_ref.rules.scoring import HandResult, Standing
from spades_ref.rulesets.ruleset import Ruleset

Phase = Literal["draw", "discard", "bid", "pass", "play", "scored", "thrown in"]
MoveKind = Literal["draw", "discard", "look", "redeal", "blind_bid", "bid", "pass", "play"]
MoveValue = float | Card | Sequence[Card] | bool | None
PHASE_OF: dict[MoveKind, Phase] = {
    "draw": "draw",
    "discard": "discard",
    "look": "bid",
    "redeal": "bid",
    "blind_bid": "bid",
    "bid": "bid",
    "pass": "pass",
    "play": "play",
}
# The moves, and their phases, in which a seat gives up several cards, in the order of a hand.
GIVING: Final = ("discard", "pass")
_TURN_CLAUSE = {
    "draw": "draw",
    "discard": "kitty",
    "bid": "bid-once",
    "pass": "nil-exchange",
    "play": "turn-order",
}


class Move(NamedTuple):
    """One seat's move. `value` is a bid, a card, several cards, or whether a drawn card is kept."""

    kind: MoveKind
    seat: int
    value: MoveValue = None

    @property
    def tricks(self) -> int:
        """Return the value of a bid or a blind bid."""
        return cast("int", self.value)

    @property
    def card(self) -> Card:
        """Return the value of a play."""
        return cast("Card", self.value)

    @property
    def cards(self) -> Sequence[Card]:
        """Return the value of a pass or a discard."""
        return cast("Sequence[Card]", self.value)


class Trick(NamedTuple):
    seats: tuple[int, ...]
    cards: tuple[Card, ...]
    winner: int


class Hand:
    """One hand. `refusal` judges a move and `apply` makes it, so a referee can follow an illegal one."""

    def __init__(
        self,
        rules: Ruleset,
        dealer: int,
        standing: Standing,
        hands: Sequence[Sequence[Card]] = (),
        stock: Sequence[Card] = (),
    ) -> None:
        self.rules = rules
        self.dealer = dealer
        self.standing = standing
        self._players, self._step = rules.players, rules.step  # read for every card
        self.dealt = hands  # without the kitty
        self.held = [*map(list, hands)] or [[] for _ in range(rules.players)]
        self.stock = list(stock)
        self.parted_with: list[list[Card]] = [[] for _ in self.held]  # discarded or passed
        self.kitty = kitty.kitty(rules, hands)  # until it is taken
        self.auction: list[Bid] = []
        self.looked: set[int] = set(range(rules.players)) if stock else set()
        self.passes: list[Pass] = []  # still to be made
        self.in_transit: list[Card] = []  # passed, and not to be seen until the taker has passed back
        self.trick: list[Card] = []
        self.trick_seats: list[int] = []
        self.played: list[Trick] = []
        self.tricks = [0] * rules.players
        self.broken = False
        self.offences: list[Offence] = []
        self.time_called = False
        self.phase: Phase = "draw"
        self.turn: int | None = rules.after(dealer)
        if not stock:
            self._start_bidding()

    @property
    def bids(self) -> list[int | None]:
        """Return the bids by seat, with None where none was made."""
        bids: list[int | None] = [None] * self.rules.players
        for bid in self.auction:
            bids[bid.seat] = bid.tricks
        return bids

    @property
    def result(self) -> HandResult:
        return HandResult(tuple(self.auction), tuple(self.tricks), tuple(self.offences), self.time_called)

    def legal_plays(self, seat: int) -> Sequence[Card]:
        return play.legal_plays(self.rules, self.held[seat], self.trick, len(self.played) + 1, self.broken)

    def legal_among(self, cards: Sequence[Card]) -> Sequence[Card]:
        """Return those of these cards that a seat which held just them could play now."""
        return play.legal_plays(self.rules, cards, self.trick, len(self.played) + 1, self.broken)

    def legal_bids(self, seat: int) -> list[int]:
        return bidding.legal_bids(self.rules, seat, self.held[seat], self.auction)

    def legal_blind_bids(self, seat: int) -> list[int]:
        if not self._is_before_bid(seat):
            return []
        if seat not in bidding.yet_to_bid(self.rules, self.auction, self._next_bidder()):
            return []
        return bidding.legal_blind_bids(self.rules, seat, self.auction, self.standing.scores, self.looked)

    def is_face_down(self, seat: int) -> bool:
        """Return whether a seat's cards are face down, as they are while it or its bidder may bid blind."""
        if not self._is_before_bid(seat):
            return False
        as_one = self.rules["bidding.form"] == "side" and self.rules["blind_bid.unseen_by"] == "side"
        speakers = self.rules.seats_of(self.rules.side_of(seat)) if as_one else [seat]
        return any(map(self.legal_blind_bids, speakers))

    def _is_before_bid(self, seat: int) -> bool:
        """Return whether the seat has yet to look at its cards, with bidding still to come."""
        is_bid = not bidding.is_unbid(self.rules, self.standing.hands)
        waits = self.phase == "discard" and is_bid and not self.auction
        return (self.phase == "bid" or waits) and seat not in self.looked

    def _next_bidder(self) -> int:
        return (self.turn or 0) if self.phase == "bid" else bidding.first_bidder(self.rules, self.dealer)

    def counts_to_give(self) -> tuple[int, ...]:
        """Return how many cards the seat at turn may pass or discard: the full number first."""
        if self.phase == "discard":
            return (self.rules.left_over,)
        due = self.passes[0]
        return (due.cards, 0) if due.may_be_declined(self.rules) else (due.cards,)

    def giving_back(self) -> Move:
        """Return the pass or discard that is due, of the cards that the seat got last, such as the kitty."""
        assert self.phase in GIVING and self.turn is not None
        return Move(self.phase, self.turn, tuple(self.held[self.turn][-self.counts_to_give()[0] :]))

    def cards_face_down(self) -> set[Card]:
        """Return the cards that are held, on their way to a partner, in the kitty or discarded for it."""
        discarded = self.parted_with if kitty.has_kitty(self.rules) else ()
        return {*chain(*self.held, self.in_transit, self.kitty, *discarded)}

    def turn_follows_cards(self) -> bool:
        """Return whether the first turn of a hand may have gone by the cards, and not by the dealer."""
        return self.phase == "play" or (self.phase == "discard" and kitty.taker_follows_cards(self.rules))

    def refusal(self, move: Move) -> str | None:
        """Return the clause that refuses the move, or None if it is legal."""
        kind, seat, value = move
        if self.turn is None:
            return "thirteen-tricks"
        if PHASE_OF[kind] != self.phase:
            return _TURN_CLAUSE[self.phase if kind == "play" else PHASE_OF[kind]]
        if seat != self.turn:
            return _TURN_CLAUSE[self.phase]
        hand = self.held[seat]
        if kind == "play":
            if value not in hand:
                return "own-card"
            return play.play_refusals(self.rules, hand, self.trick, len(self.played) + 1, self.broken).get(
                move.card
            )
        is_in_range = type(value) is int and 0 <= value <= self.rules.tricks
        if kind in {"bid", "blind_bid"} and not is_in_range:
            return "bid-range"
        if kind == "bid":
            return bidding.bid_refusals(self.rules, seat, hand, self.auction)[move.tricks]
        if kind == "blind_bid" and value not in self.legal_blind_bids(seat):
            return "blind-bid" if value else "blind-nil"
        if kind == "redeal" and not dealing.may_claim_redeal(self.rules, hand):
            return "redeal"
        if kind in GIVING and (
            len(move.cards) not in self.counts_to_give() or Counter(move.cards) - Counter(hand)
        ):
            return _TURN_CLAUSE[kind]
        return None

    def apply(self, move: Move) -> None:
        kind, seat, value = move
        if kind == "play":
            self.lay(seat, move.card)
        elif kind in ("bid", "blind_bid"):
            self._bid(Bid(seat, move.tricks, kind == "blind_bid"))
        elif kind == "look":
            self.looked.add(seat)
        elif kind == "redeal":
            self.phase, self.turn = "thrown in", None
        elif kind == "pass":
            self._pass(move.cards)
        elif kind == "discard":
            self._discard(seat, move.cards)
        else:
            self._draw(seat, bool(value))

    def lay(self, seat: int, card: Card) -> None:
        """Put a card on the trick. The trick's winner leads the next."""
        trick, seats = self.trick, self.trick_seats
        self.held[seat].remove(card)
        trick.append(card)
        seats.append(seat)
        if len(trick) < self._players:
            self.turn = (seat + self._step) % self._players
            return
        rules, first = self.rules, not self.played
        self.turn = winner = seats[play.winning_place(rules, trick, first)]
        self.tricks[winner] += 1
        self.broken = self.broken or play.breaks_spades(rules, trick, first)
        self.played.append(Trick(tuple(seats), tuple(trick), winner))
        self.trick, self.trick_seats = [], []
        if len(self.played) == rules.tricks:
            self.phase, self.turn = "scored", None

    def _draw(self, seat: int, keep: bool) -> None:
        top, second, *self.stock = self.stock
        self.held[seat].append(top if keep else second)
        self.parted_with[seat].append(second if keep else top)
        self.turn = self.rules.after(seat)
        if len(self.held[self.turn]) == self.rules.tricks:
            self._start_bidding()

    def _start_bidding(self) -> None:
        self.phase, self.turn = "bid", bidding.first_bidder(self.rules, self.dealer)
        if self.kitty and not kitty.comes_after_bidding(self.rules):
            self._take_kitty()
        elif bidding.is_unbid(self.rules, self.standing.hands):
            self.start_play()

    def _take_kitty(self) -> None:
        seat = kitty.taker(self.rules, self.dealer, self.auction, self.held)
        self.held[seat] += self.kitty
        self.looked.add(seat)
        self.phase, self.turn, self.kitty = "discard", seat, []

    def _discard(self, seat: int, cards: Sequence[Card]) -> None:
        self._part_with(seat, cards)
        if kitty.comes_after_bidding(self.rules):
            self.start_play()
        else:
            self._start_bidding()

    def _bid(self, bid: Bid) -> None:
        self.auction.append(bid)
        self.looked.add(bid.seat)
        if waiting := bidding.yet_to_bid(self.rules, self.auction, bid.seat):
            self.turn = waiting[0]
        elif bidding.is_thrown_in(self.rules, self.auction):
            self.phase, self.turn = "thrown in", None
        else:
            self.passes = bidding.exchanges(self.rules, self.auction)
            self.start_play()

    def _pass(self, cards: Sequence[Card]) -> None:
        due = self.passes.pop(0)
        self._part_with(due.giver, cards)
        if not cards and not due.is_return:  # the bidder has declined, so nothing comes back
            del self.passes[:1]
        elif due.is_seen_at_once(self.rules):
            self.held[due.taker] += cards
            self.held[due.giver] += self.in_transit
            self.in_transit = []
        else:
            self.in_transit = [*cards]
        self.start_play()

    def _part_with(self, seat: int, cards: Sequence[Card]) -> None:
        for card in cards:
            self.held[seat].remove(card)
        self.parted_with[seat] += cards

    def start_play(self) -> None:
        """Go on to the first lead, by way of the kitty and any cards still to be passed."""
        if self.kitty:
            self._take_kitty()
        elif self.passes:
            self.phase, self.turn = "pass", self.passes[0].giver
        else:
            self.skip_to_lead()

    def skip_to_lead(self) -> None:
        """Go to the first lead with the cards as they are, whatever else is due."""
        self.phase, self.turn = "play", play.first_leader(self.rules, self.dealer, self.auction, self.held)
