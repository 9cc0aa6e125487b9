"""A game of Spades: a thin shell that deals hands, refuses illegal moves and keeps the score."""

from collections.abc import Sequence
from random import Random

from spades_ref.cards import Card
from spades_ref.errors import IllegalMove
from spades_ref.hand import Hand, Move
from spades_ref.rules import dealing, ending
from spades_ref.rules.penalties import Offence
from spades_ref.rules.scoring import SideScore, Standing, score_hand
from spades_ref.ruleset_files.loading import load_ruleset
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.ruleset import Ruleset
from spades_ref.view import View, view_of


class Game:
    """A game. Call `deal`, make each seat's move until `turn` is None, and repeat until `outcome.over`."""

    def __init__(
        self,
        rules: Ruleset | None = None,
        *,
        seed: int | None = None,
        dealer: int | None = None,
        scores: Sequence[int] = (),
        bags: Sequence[int] = (),
    ) -> None:
        self.rules = rules = rules or load_ruleset()
        self.dealer = rules.after(0, -1) if dealer is None else dealer
        self.standing = Standing.start(rules, scores, bags)
        if self.dealer not in range(rules.players) or not len(self.scores) == len(self.bags) == rules.sides:
            raise self._refused("partners")
        self.outcome = ending.GOES_ON
        self.hand: Hand | None = None
        self.last_score: list[SideScore] = []  # by side, for the last hand scored
        self._seed = seed
        self._random: Random | None = None  # slow to make, and not needed for given deals
        self._legal: Sequence[Card] = ()  # worked out once a turn

    @property
    def turn(self) -> int | None:
        """Return the seat to move; None before a deal, and once the hand is scored or thrown in."""
        return self.hand.turn if self.hand else None

    @property
    def scores(self) -> tuple[int, ...]:
        return self.standing.scores

    @property
    def bags(self) -> tuple[int, ...]:
        return self.standing.bags

    def deal(self, hands: Sequence[Sequence[Card]] = (), *, stock: Sequence[Card] = ()) -> None:
        """Start the next hand: from these hands, from this stock for the draw, or from a shuffle."""
        rules = self.rules
        if self.outcome.over:
            raise self._refused("game-over")
        if self.turn is not None:
            raise self._refused("thirteen-tricks")
        if (hands and not dealing.is_proper_deal(rules, hands)) or (
            stock and (hands or not dealing.is_proper_stock(rules, stock))
        ):
            raise self._refused("deal")
        if not hands and not stock:
            self._random = self._random or Random(self._seed)
            stock = dealing.shuffled(rules, self._random)
            if rules["deal.method"] == "even":
                hands, stock = dealing.share_out(rules, stock), ()
        last = self.hand
        if last:
            self.dealer = dealing.next_dealer(rules, self.dealer, last.phase == "thrown in")
        self.hand = Hand(rules, self.dealer, self.standing, hands, stock)
        if last and last.phase == "thrown in":  # what was noted in it goes to the hand that replaces it
            self.hand.offences, self.hand.time_called = last.offences, last.time_called
        self._legal = ()

    def legal_bids(self) -> list[int]:
        """Return what the seat whose turn it is may bid, once it has looked."""
        hand = self.hand
        return hand.legal_bids(hand.turn) if hand and hand.turn is not None and hand.phase == "bid" else []

    def legal_plays(self) -> Sequence[Card]:
        """Return what the seat whose turn it is may play."""
        hand = self.hand
        if not self._legal and hand is not None and hand.turn is not None and hand.phase == "play":
            self._legal = tuple(hand.legal_plays(hand.turn))
        return self._legal

    def view(self, seat: int) -> View:
        if self.hand is None:
            raise ValueError("no hand has been dealt")
        if seat not in range(self.rules.players):
            raise ValueError(f"there is no seat {seat!r} at a table of {self.rules.players}")
        return view_of(self.hand, seat)

    def bid(self, seat: int, tricks: int, *, blind: bool = False) -> None:
        self.move(Move("blind_bid" if blind else "bid", seat, tricks))

    def play(self, seat: int, card: Card) -> None:
        hand = self.hand
        if hand is None or seat != hand.turn or card not in (self._legal or self.legal_plays()):
            raise self._refused(self.refusal(Move("play", seat, card)) or "turn-order")
        self._legal = ()
        hand.lay(seat, card)
        if hand.turn is None:
            self.last_score = score_hand(self.rules, hand.result, self.bags)
            self.standing = self.standing.after(self.rules, hand.result, self.last_score)
            self.outcome = ending.outcome(self.rules, self.standing)

    def record_offence(self, side: int, name: str) -> None:
        """Note an offence in the hand under way. Its penalty is applied when the hand is scored."""
        if side not in range(self.rules.sides):
            raise ValueError(f"there is no side {side!r} at a table of {self.rules.sides} sides")
        self._under_way().offences.append(Offence(side, name))

    def call_time(self) -> None:
        """Note that time has been called during the hand under way."""
        self._under_way().time_called = True

    def _under_way(self) -> Hand:
        if self.hand is None or self.hand.turn is None:
            raise ValueError("no hand is under way")
        return self.hand

    def move(self, move: Move) -> None:
        """Make a move of any kind. An illegal one raises IllegalMove and changes nothing."""
        if move.kind == "play":
            self.play(move.seat, move.card)
        elif clause := self.refusal(move):
            raise self._refused(clause)
        elif self.hand:
            self.hand.apply(move)

    def refusal(self, move: Move) -> str | None:
        """Return the id of the clause that refuses the move, or None if it is legal."""
        if self.outcome.over:
            return "game-over"
        return self.hand.refusal(move) if self.hand else "deal"

    def _refused(self, clause: str) -> IllegalMove:
        return IllegalMove(clause, clauses()[clause].text(self.rules))
