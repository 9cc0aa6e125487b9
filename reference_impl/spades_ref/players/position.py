"""What a seat can work out from its view during the play."""

from functools import cached_property

from spades_ref.cards import SPADES, SUITS, Card
from spades_ref.rules.bidding import binding_bids, nil_bidders
from spades_ref.rules.contracts import Contract, contracts_of
from spades_ref.rules.play import winning_place
from spades_ref.rules.scoring import HandResult
from spades_ref.view import View


class Position:
    def __init__(self, view: View, legal: list[Card]) -> None:
        self.view, self.legal = view, legal
        self.rules = rules = view.rules
        self.suit, self.rank = rules.deck.suit, rules.deck.rank
        self.side = rules.side_of(view.seat)
        self.nils = nil_bidders(rules, view.auction)
        self.unspoilt_nils = [seat for seat in self.nils if not view.tricks[seat]]
        self.yet_to_play = [rules.after(view.seat, n) for n in range(1, rules.players - len(view.trick))]
        self.opponents_to_play = [seat for seat in self.yet_to_play if not self.is_ours(seat)]
        # The seat and the card that hold the trick so far, and the legal cards that would take it over.
        self.holder: int | None = None
        self.best: Card = ""
        self.winners = legal
        if view.trick:
            first = not view.played
            place = winning_place(rules, view.trick, first)
            self.holder, self.best = view.trick_seats[place], view.trick[place]
            self.winners = [
                card for card in legal if winning_place(rules, (*view.trick, card), first) > place
            ]
        self.losers = [card for card in legal if card not in self.winners]

    def is_ours(self, seat: int | None) -> bool:
        return seat is not None and self.rules.side_of(seat) == self.side

    def contract(self, seat: int) -> Contract:
        """Return the contract that a seat's tricks go towards: its side's, or its own if scored alone."""
        rules, view, side = self.rules, self.view, self.rules.side_of(seat)
        contracts = contracts_of(rules, view.auction, view.tricks, side)
        bidders = [bid.seat for bid in binding_bids(rules, view.auction, side)]
        return dict(zip(bidders, contracts)).get(seat, contracts[0])

    def needs(self, seat: int) -> int:
        """Return the tricks that a seat's contract still needs; negative once it has overtricks."""
        contract = self.contract(seat)
        return contract.size - contract.counted

    def is_better_left_to(self, seat: int | None) -> bool:
        """Return whether a trick is as useful with that seat as with this one."""
        if seat is None or not self.is_ours(seat) or seat in self.nils:
            return False
        return self.needs(seat) > 0 or self.needs(self.view.seat) <= 0

    @property
    def has_too_few(self) -> bool:
        """Return whether the side would lose the game with no more tricks in this hand."""
        rules, view = self.rules, self.view
        if rules["end.first_hand_min"] is None:
            return False
        return self.side in view.standing.after(rules, HandResult(view.auction, view.tricks)).too_few

    @cached_property
    def unseen(self) -> dict[str, list[int]]:
        """Return, by suit, the ranks that other seats may still hold."""
        view = self.view
        cards = list(self.rules.deck.cards)
        discarded = (
            () if self.rules.exchanges else view.parted_with
        )  # a card that was passed is still in play
        for seen in (view.hand, view.trick, discarded, *[trick.cards for trick in view.played]):
            for card in seen:
                if card in cards:
                    cards.remove(card)
        ranks: dict[str, list[int]] = {suit: [] for suit in SUITS}
        for card in cards:
            ranks[self.suit[card]].append(self.rank[card])
        return ranks

    def above(self, card: Card) -> int:
        """Return how many unseen cards of its suit outrank the card."""
        return sum(rank > self.rank[card] for rank in self.unseen[self.suit[card]])

    def height(self, card: Card) -> float:
        """Return the share of its suit's unseen cards that the card beats."""
        unseen = len(self.unseen[self.suit[card]])
        return 1 - self.above(card) / unseen if unseen else 1

    def cost(self, card: Card) -> tuple[bool, int]:
        """Return a key that orders cards by how much is given up in playing them."""
        return self.suit[card] == SPADES, self.rank[card]

    def length(self, suit: str) -> int:
        return len(self.rules.deck.of_suit(self.view.hand, suit))

    def may_trump(self, seats: list[int], suit: str) -> bool:
        """Return whether one of these seats is known to lack the suit, and may still hold a spade."""
        if suit == SPADES or not self.unseen[SPADES]:
            return False
        gone = not self.unseen[suit]
        return any(
            (gone or (seat, suit) in self._voids) and (seat, SPADES) not in self._voids for seat in seats
        )

    @cached_property
    def _voids(self) -> set[tuple[int, str]]:
        suit = self.suit
        return {
            (seat, suit[trick.cards[0]])
            for trick in self.view.played
            for seat, card in zip(trick.seats, trick.cards)
            if suit[card] != suit[trick.cards[0]]
        }
