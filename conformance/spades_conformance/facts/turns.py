"""Facts about the course of a hand: whose turn it is, who wins a trick, and when spades are broken."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import ClassVar

from spades_conformance.facts import grounds
from spades_conformance.facts.base import Account, Area, Fact, Judgment, could_be_bid, spell_auction
from spades_conformance.facts.grounds import Clauses
from spades_conformance.scenarios.building import bid_steps, start_steps, trick_step
from spades_conformance.scenarios.moves import PHASES
from spades_conformance.scenarios.story import Step, Story
from spades_conformance.scenarios.vocabulary import spell_cards
from spades_ref import Bid, Card, Move, Ruleset
from spades_ref.cards import SPADES
from spades_ref.hand import GIVING, Hand
from spades_ref.rules import bidding, dealing, kitty, play
from spades_ref.rules.scoring import Standing


def _whose_turn(rules: Ruleset, turn: int | None, phase: str | None = None, cards: int | None = None) -> str:
    if turn is None:
        return "nobody to move"
    doing = PHASES[phase].doing if phase in PHASES else "to move"
    return f"{rules.seat_name(turn)} {doing}" + (f" ({cards})" if cards else "")


@dataclass(slots=True, unsafe_hash=True)
class _BeforePlay(Fact):
    area: ClassVar[Area] = "order"
    dealer: int
    first_hand: bool
    hands: tuple[tuple[Card, ...], ...]
    auction: tuple[Bid, ...]
    still_due: tuple[str, ...] = field(default=(), kw_only=True)  # the kinds of giving not yet made

    def could_arise(self, rules: Ruleset) -> bool:
        return could_be_bid(rules, self.auction)

    def hand(self, rules: Ruleset, scores: tuple[int, ...] = ()) -> Hand | None:
        """None if the rules would have closed the bidding sooner, or take a kitty from another deck."""
        if rules["deal.kitty"] and not {*rules.deck.distinct}.issuperset(chain(*self.hands)):
            return None
        standing = Standing.start(rules, scores)._replace(hands=int(not self.first_hand))
        hand = Hand(rules, self.dealer, standing, self.hands)
        self._discard(hand)
        for bid in self.auction:
            if hand.phase != "bid":
                return None
            hand.apply(Move("blind_bid" if bid.blind else "bid", bid.seat, bid.tricks))
        self._discard(hand)
        return hand

    def _discard(self, hand: Hand) -> None:
        if hand.phase == "discard" and hand.phase not in self.still_due:
            hand.apply(hand.giving_back())


@dataclass(slots=True, unsafe_hash=True)
class Opening(_BeforePlay):
    """Who was to do what, at some point between the deal and the first lead."""

    passes_made: int
    turn: int | None
    phase: str | None  # None where the engine does not tell
    passing: int | None

    def right(self, rules: Ruleset) -> tuple[int | None, str, int | None]:
        hand = self.hand(rules)
        if hand is None or len(hand.passes) < self.passes_made:
            return -1, "", None
        if self.passes_made:
            del hand.passes[: self.passes_made]
            hand.start_play()
        return hand.turn, hand.phase, hand.counts_to_give()[0] if hand.phase in GIVING else None

    def doubts(self, rules: Ruleset) -> Clauses:
        # A lead that is out by as many seats as the bidding was only follows from that.
        if not self.auction or self.turn is None:
            return ()
        shift = self.auction[0].seat - bidding.first_bidder(rules, self.dealer)
        return ("bid-order",) * (((self.right(rules)[0] or 0) + shift) % rules.players == self.turn)

    def _phases(self, right: str) -> set[str]:
        return {right, "thrown in" if self.turn is None else self.phase or right}

    def distance(self, rules: Ruleset) -> int:
        turn, phase, passing = self.right(rules)
        return (
            (turn != self.turn) + 2 * (len(self._phases(phase)) > 1) + (self.passing not in (None, passing))
        )

    def judge(self, rules: Ruleset) -> Judgment:
        turn, phase, passing = self.right(rules)
        phases = self._phases(phase)
        ok = turn == self.turn and len(phases) == 1 and self.passing in (None, passing)
        clauses: tuple[str, ...]
        if "thrown in" in phases:
            clauses = ("total-min",) if rules["bidding.total_min"] or phase == "play" else ("bid-once",)
        elif giving := [kind for kind in GIVING if kind in phases]:
            clauses = (PHASES[giving[0]].clause,)
        elif len(phases) > 1:
            clauses = ("bid-once",) if self.auction or not self.first_hand else ("unbid-hand",)
        else:
            clauses = ("bid-order",) if phase == "bid" else ("first-lead",)
        if not ok:
            return Judgment(False, clauses, broken=clauses)
        if phase == "bid":
            return Judgment(True, clauses, () if self.auction else clauses)
        return Judgment(True, clauses, (*clauses, "bid-once") if self.auction else clauses)

    def describe(self, rules: Ruleset) -> Account:
        bids = f" {spell_auction(rules, self.auction)}." if self.auction else ""
        return Account(
            f"{rules.seat_name(self.dealer)} deals.{bids}",
            _whose_turn(rules, *self.right(rules)),
            _whose_turn(rules, self.turn, self.phase, self.passing),
        )

    def then_steps(self, rules: Ruleset) -> Story:
        turn = self.right(rules)[0]
        if turn == self.turn:
            return ()
        return (Step("thrown_in") if turn is None else Step("turn", turn),)

    def story(self, rules: Ruleset) -> Story:
        return (Step("dealer", self.dealer), *(bid_steps(self.auction) or (Step("dealt"),)))

    def size(self) -> int:
        return len(self.auction) + 10 * (not self.first_hand)


@dataclass(slots=True, unsafe_hash=True)
class OwnCardsShown(_BeforePlay):
    """A seat that had not looked was shown its cards."""

    seat: int
    scores: tuple[int, ...]

    def judge(self, rules: Ruleset) -> Judgment:
        hand = self.hand(rules, self.scores)
        return Judgment(not (hand and hand.is_face_down(self.seat)), ("hidden-cards",))

    def distance(self, rules: Ruleset) -> int:
        return 0  # an engine may take blind bids and show the cards too, so this refutes no ruleset

    def describe(self, rules: Ruleset) -> Account:
        return Account(
            f"{rules.seat_name(self.seat)} may still bid blind.", "no card shown", "its hand shown"
        )

    def then_steps(self, rules: Ruleset) -> Story:
        return (Step("sees_none", self.seat),)

    def story(self, rules: Ruleset) -> Story:
        return (*start_steps(rules, self.scores), Step("dealer", self.dealer), Step("dealt"))


@dataclass(slots=True, unsafe_hash=True)
class NextDealer(Fact):
    area: ClassVar[Area] = "order"
    last: int
    thrown_in: bool
    dealer: int
    shown: bool  # or else worked out from who moved first

    def judge(self, rules: Ruleset) -> Judgment:
        ok = self.dealer == dealing.next_dealer(rules, self.last, self.thrown_in)
        clauses = ("dealer-rotates",) if self.shown else ("dealer-rotates", "bid-order")
        return Judgment(ok, clauses, clauses[:1] * (ok and not self.thrown_in))

    def describe(self, rules: Ruleset) -> Account:
        right = dealing.next_dealer(rules, self.last, self.thrown_in)
        return Account(
            f"{rules.seat_name(self.last)} dealt the last hand{', which was thrown in' * self.thrown_in}.",
            f"{rules.seat_name(right)} to deal",
            rules.seat_name(self.dealer) + ", to judge by who bids first" * (not self.shown),
        )

    def then_steps(self, rules: Ruleset) -> Story:
        right = dealing.next_dealer(rules, self.last, self.thrown_in)
        first = Hand(rules, right, Standing.start(rules)._replace(hands=1)).turn
        return (
            Step("is_dealer", right) if self.shown or kitty.comes_first(rules) else Step("turn", first or 0),
        )

    def story(self, rules: Ruleset) -> Story:
        return () if self.thrown_in else (Step("dealer", self.last), Step("next_hand"))


@dataclass(slots=True, unsafe_hash=True)
class NextPlayer(Fact):
    area: ClassVar[Area] = "order"
    last: int
    turn: int

    def judge(self, rules: Ruleset) -> Judgment:
        return Judgment(self.turn == rules.after(self.last), ("turn-order",), ("turn-order",))

    def describe(self, rules: Ruleset) -> Account:
        situation = f"{rules.seat_name(self.last)} has played, and the trick is not finished."
        return Account(situation, _whose_turn(rules, rules.after(self.last)), _whose_turn(rules, self.turn))

    def then_steps(self, rules: Ruleset) -> Story:
        return (Step("turn", rules.after(self.last)),)

    def story(self, rules: Ruleset) -> Story:
        return trick_step(self.last, rules.deck.cards[1:2])


@dataclass(slots=True, unsafe_hash=True)
class TrickWon(Fact):
    area: ClassVar[Area] = "tricks"
    seats: tuple[int, ...]
    cards: tuple[Card, ...]
    winner: int
    shown: bool  # or else worked out from who leads next
    number: int = 0  # in its hand, where it was played in one

    @property
    def first(self) -> bool:
        return self.number == 1

    def players(self, rules: Ruleset) -> Sequence[int]:
        return self.seats

    def right(self, rules: Ruleset) -> int:
        return self.players(rules)[play.winning_place(rules, self.cards, self.first)]

    def judge(self, rules: Ruleset) -> Judgment:
        clauses = grounds.trick_grounds(rules, self.cards, self.first)
        by_lead = () if self.shown else ("winner-leads",)
        right = self.right(rules)
        if self.winner == right:
            return Judgment(True, clauses + by_lead, clauses + by_lead)
        # The ranks are in doubt only if it preferred another card of the winning suit.
        suits = {seat: rules.deck.suit[card] for seat, card in zip(self.players(rules), self.cards)}
        winning = tuple(clause for clause in clauses if clause != "deck")
        suspects = clauses if suits.get(self.winner) == suits[right] else winning
        return Judgment(False, suspects + by_lead, broken=winning[-1:] * self.shown)

    def describe(self, rules: Ruleset) -> Account:
        does = "wins it" if self.shown else "leads next"
        return Account(
            f"{rules.seat_name(self.seats[0])} leads, and the trick is {spell_cards(self.cards)}.",
            f"{rules.seat_name(self.right(rules))} {does}",
            f"{rules.seat_name(self.winner)} {does}",
            {rules.seat_name(seat): [card] for seat, card in zip(self.players(rules), self.cards)},
        )

    def then_steps(self, rules: Ruleset) -> Story:
        return (Step("wins_trick", self.right(rules)),)

    def story(self, rules: Ruleset) -> Story:
        if self.first and play.opens_with_lowest_clubs(rules):
            return ()  # who held what must be told too
        return trick_step(self.seats[0], self.cards)

    def size(self) -> int:
        return len({card[1] for card in self.cards})


class TrickAnswered(TrickWon):
    """A question names only the leader. Who played the other cards depends on the direction of play."""

    __slots__ = ()

    def players(self, rules: Ruleset) -> Sequence[int]:
        return rules.round_from(self.seats[0])


@dataclass(slots=True, unsafe_hash=True)
class Breaking(Fact):
    """Whether the engine had spades broken after a trick."""

    area: ClassVar[Area] = "plays"
    before: bool
    leader: int
    tricks: tuple[tuple[Card, ...], ...]  # since it last showed this
    after: bool
    is_first: bool = False  # the hand's first trick
    from_first: bool = False  # `tricks` start with that one

    def judge(self, rules: Ruleset) -> Judgment:
        if rules.is_idle("play.broken_by") or self._is_of_no_account(rules):
            return Judgment(True)
        first = self.is_first or self.from_first
        right = self.before or any(
            play.breaks_spades(rules, trick, first and not place) for place, trick in enumerate(self.tricks)
        )
        return Judgment(
            self.after == right, ("spades-broken",), ("spades-broken",) * (right and not self.before)
        )

    def _is_of_no_account(self, rules: Ruleset) -> bool:
        """Return whether they stay unbroken by leads that nobody can follow. The leader has nothing else."""
        spades = rules.deck.suits[SPADES]
        return not (self.before or self.after) and all(
            led in spades and spades.isdisjoint(rest) for led, *rest in self.tricks
        )

    def describe(self, rules: Ruleset) -> Account:
        words = ["unbroken", "broken"]
        trick = "first trick" if self.is_first and not rules["play.first_trick_breaks"] else "trick"
        situation = f"Spades are {words[self.before]}, and the {trick} is {spell_cards(self.tricks[-1])}."
        return Account(situation, words[not self.after], words[self.after], {"Trick": self.tricks[-1]})

    def then_steps(self, rules: Ruleset) -> Story:
        return (Step("is_broken", flag=not self.after),)

    def story(self, rules: Ruleset) -> Story:
        return (Step("broken", flag=self.before), *trick_step(self.leader, self.tricks[-1]))

    def size(self) -> int:
        return len(self.tricks)
