"""Facts about what a seat was allowed to do."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import filterfalse
from typing import Any, ClassVar, Self

from spades_conformance.facts import grounds
from spades_conformance.facts.base import Account, Area, Fact, Judgment, could_be_bid, spell_auction
from spades_conformance.facts.grounds import Clauses
from spades_conformance.scenarios.building import bid_steps, start_steps, trick_step
from spades_conformance.scenarios.story import Offer, Step, Story
from spades_conformance.scenarios.vocabulary import spell_bid, spell_cards
from spades_ref import Bid, Card, Ruleset
from spades_ref.cards import SPADES
from spades_ref.hand import Hand
from spades_ref.rules import bidding, dealing, play

_FOR_LACK_OF_CARDS = {"void", "only-spades", "must-beat", "must-trump"}  # a card may be legal by these


@dataclass(slots=True, unsafe_hash=True)
class Choice(Fact):
    """Either the engine's whole list of legal moves is `allowed`, or one move was tried."""

    seat: int
    allowed: tuple[Any, ...]
    refused: tuple[Any, ...]
    listed: bool

    def listing(self, moves: Iterable[Any]) -> Self:
        """Return the fact that these moves were listed in the same position."""
        return replace(self, allowed=tuple(moves))

    def legal(self, rules: Ruleset) -> Iterable[Any]:
        raise NotImplementedError

    def refusals(self, rules: Ruleset) -> dict[Any, str | None]:
        """Each move that could be legal here, with the clause that refuses it or None."""
        raise NotImplementedError

    def against(self, rules: Ruleset, move: Any, clause: str | None) -> Clauses:
        """The suspects if the move is allowed though `clause`, or the lack of one, rules it out."""
        raise NotImplementedError

    def in_favour(self, rules: Ruleset, move: Any) -> Clauses:
        """The suspects if this legal move is denied."""
        raise NotImplementedError

    def credits(self, rules: Ruleset, refusals: dict[Any, str | None]) -> Iterable[str]:
        """The clauses that show in what was allowed."""
        return ()

    def errors(self, refusals: dict[Any, str | None]) -> tuple[list[Any], list[Any]]:
        """The moves wrongly allowed, and those wrongly denied."""
        extra = [move for move in self.allowed if refusals.get(move, "") is not None]
        denied = filterfalse({*self.allowed}.__contains__, refusals) if self.listed else self.refused
        return extra, [move for move in denied if refusals.get(move, "") is None]

    def distance(self, rules: Ruleset) -> int:
        legal, allowed = {*self.legal(rules)}, {*self.allowed}
        return len(legal ^ allowed) if self.listed else len(allowed - legal) + len(legal & {*self.refused})

    def judge(self, rules: Ruleset) -> Judgment:
        refusals = self.refusals(rules)
        extra, missing = self.errors(refusals)
        in_favour = self.in_favour(rules, missing[0]) if missing else ()
        if extra:
            move = min(extra, key=lambda move: move in refusals)
            unchecked = () if self.listed else ("refusal",)
            against = self.against(rules, move, refusals.get(move))
            return Judgment(False, (*against, *unchecked), broken=(*against[-1:], *in_favour[:1]))
        if missing:
            return Judgment(False, in_favour, broken=in_favour[:1])
        if self.listed:
            kept = {clause for clause in refusals.values() if clause}
        else:
            kept = {self.against(rules, move, refusals.get(move))[-1] for move in self.refused}
        decided = tuple(kept.union(self.credits(rules, refusals)))
        return Judgment(True, decided, decided)

    def _got(self, spell: Any) -> str:
        if self.listed:
            return f"{spell(self.allowed)} listed"
        return f"{spell(self.allowed)} accepted" if self.allowed else f"{spell(self.refused)} refused"


@dataclass(slots=True, unsafe_hash=True)
class PlayChoice(Choice):
    area: ClassVar[Area] = "plays"
    hand: tuple[Card, ...]
    trick: tuple[Card, ...]
    played: tuple[tuple[Card, ...], ...]
    flag: bool | None  # whether spades are broken, where the engine showed it or was told
    auction: tuple[Bid, ...] = field(default=(), compare=False)  # no rule of play reads it, but a fault may

    def broken(self, rules: Ruleset) -> bool:
        if self.flag is not None or self.trick:
            return bool(self.flag)
        return any(play.breaks_spades(rules, trick, not place) for place, trick in enumerate(self.played))

    def legal(self, rules: Ruleset) -> Iterable[Any]:
        return play.legal_plays(rules, self.hand, self.trick, len(self.played) + 1, self.broken(rules))

    def refusals(self, rules: Ruleset) -> dict[Any, str | None]:
        refusals: dict[Any, str | None] = dict.fromkeys(self.hand)
        refusals.update(
            play.play_refusals(rules, self.hand, self.trick, len(self.played) + 1, self.broken(rules))
        )
        return refusals

    def against(self, rules: Ruleset, move: Any, clause: str | None) -> Clauses:
        spade_played = any(rules.deck.of_suit(trick, SPADES) for trick in self.played)
        led = self.trick[:1]
        following = [card for each in led for card in rules.deck.of_suit(self.hand, rules.deck.suit[each])]
        # If the weakest card that could follow is a top trump, the engine may not count it as a spade.
        cards = [move, *led, *rules.deck.sorted(following)[:1]]
        return grounds.why_unplayable(rules, clause or "own-card", cards, spade_played)

    def in_favour(self, rules: Ruleset, move: Any) -> Clauses:
        return grounds.why_playable(
            rules, self.hand, self.trick, len(self.played) + 1, self.broken(rules), move
        )

    def doubts(self, rules: Ruleset) -> Clauses:
        # An engine that still has a played card in the hand may want that one played.
        rests_on_a_lack = any(_FOR_LACK_OF_CARDS & {*self.in_favour(rules, card)} for card in self.refused)
        return ("own-card",) * bool(self.played and not self.listed and rests_on_a_lack)

    def credits(self, rules: Ruleset, refusals: dict[Any, str | None]) -> Iterable[str]:
        if self.listed and self.played:
            yield "own-card"
        for card in (self.allowed if self.trick else rules.deck.of_suit(self.allowed, SPADES))[:1]:
            reasons = self.in_favour(rules, card)
            if self.trick:
                yield from grounds.PERMISSIONS.intersection(reasons[-1:] * (len(self.hand) > 1))
            elif len(reasons) == 1 and (reasons[0] != "spade-lead" or not self.broken(rules)):
                yield reasons[0]

    def describe(self, rules: Ruleset) -> Account:
        order = rules.deck.sorted
        name, hand = rules.seat_name(self.seat), order(self.hand)
        spades = "broken" if self.broken(rules) else "unbroken"
        where = f"is to lead to trick {len(self.played) + 1}, with spades {spades}"
        if self.trick:
            where = f"is to play to trick {len(self.played) + 1}, after {spell_cards(self.trick)}"
        legal = order(card for card, clause in self.refusals(rules).items() if clause is None)
        return Account(
            f"{name} holds {spell_cards(hand)} and {where}.",
            f"{spell_cards(legal)} legal",
            self._got(lambda cards: spell_cards(order(cards))),
            {f"{name} holds": hand, **({"Trick": self.trick} if self.trick else {})},
        )

    def then_steps(self, rules: Ruleset) -> Story:
        extra, missing = self.errors(self.refusals(rules))
        return (Step("may_not_play" if extra else "may_play", self.seat, cards=((extra or missing)[0],)),)

    def story(self, rules: Ruleset) -> Story:
        holds = Step("holds", self.seat, cards=tuple(rules.deck.sorted(self.hand)))
        if self.trick:
            return (holds, *trick_step(rules.after(self.seat, -len(self.trick)), self.trick))
        if self.since_a_forced_lead(rules):
            return ()  # the engine may hold that lead to have broken spades, so it must be told too
        return (holds, Step("broken", flag=self.broken(rules)), Step("to_lead", self.seat))

    def since_a_forced_lead(self, rules: Ruleset) -> int:
        """Return how many tricks ago a spade was led, where that may have broken spades unseen; else 0."""
        led = [number for number, trick in enumerate(self.played) if rules.deck.suit[trick[0]] == SPADES]
        return len(self.played) - led[0] if led and self.flag is None and not self.broken(rules) else 0

    def size(self) -> int:
        after_a_spade_lead = bool(self.played) and self.played[-1][0][1] == SPADES and not self.trick
        return len(self.hand) + len(self.trick) - len(self.hand) * after_a_spade_lead * (self.flag is None)


def _spell_bids(rules: Ruleset, bids: Iterable[float], blind: bool = False) -> str:
    ordered = sorted(set(bids))
    if len(ordered) > 3 and ordered[-1] - ordered[0] == len(ordered) - 1:
        return f"{'blind ' * blind}{ordered[0]} to {ordered[-1]}"
    return ", ".join(spell_bid(rules, bid, blind) for bid in ordered) or f"no {'blind ' * blind}bid"


@dataclass(slots=True, unsafe_hash=True)
class BidChoice(Choice):
    area: ClassVar[Area] = "bids"
    hand: tuple[Card, ...]
    auction: tuple[Bid, ...]
    scores: tuple[int, ...]
    blind: bool = False
    looked: tuple[int, ...] = ()  # the seats that have seen their cards, and have not bid

    def could_arise(self, rules: Ruleset) -> bool:
        return could_be_bid(rules, self.auction)

    def legal(self, rules: Ruleset) -> Iterable[Any]:
        if self.blind:
            return bidding.legal_blind_bids(rules, self.seat, self.auction, self.scores, self.looked)
        return bidding.legal_bids(rules, self.seat, self.hand, self.auction)

    def refusals(self, rules: Ruleset) -> dict[Any, str | None]:
        if not self.blind:
            return dict(enumerate(bidding.bid_refusals(rules, self.seat, self.hand, self.auction)))
        refusals: dict[Any, str | None] = dict.fromkeys(range(rules.tricks + 1), "blind-bid")
        return refusals | {0: "blind-nil"} | dict.fromkeys(self.legal(rules))

    def against(self, rules: Ruleset, move: Any, clause: str | None) -> Clauses:
        return (clause or "bid-range",)

    def in_favour(self, rules: Ruleset, move: Any) -> Clauses:
        if self.blind:
            return ("blind-bid" if move else "blind-nil",)
        return grounds.why_biddable(rules, self.seat, self.auction, move)

    def credits(self, rules: Ruleset, refusals: dict[Any, str | None]) -> Iterable[str]:
        if self.listed and not self.blind:
            yield "bid-range"
        for bid in () if self.blind else self.allowed[-1:]:
            yield from {"contract-cap"}.intersection(self.in_favour(rules, bid))

    def describe(self, rules: Ruleset) -> Account:
        name, hand = rules.seat_name(self.seat), rules.deck.sorted(self.hand)
        by_cards = "bid-mode" in self.judge(rules).involved
        situation = f"{spell_auction(rules, self.auction)}, and " if self.auction else ""
        situation += f"{name} is to bid" + f", holding {spell_cards(hand)}" * by_cards
        if self.blind:
            situation += f", unseen, at {' to '.join(map(str, self.scores))}"
        legal = [bid for bid, clause in self.refusals(rules).items() if clause is None]
        return Account(
            f"{situation}.",
            f"{_spell_bids(rules, legal, self.blind)} legal",
            self._got(lambda bids: _spell_bids(rules, bids, self.blind)),
            {f"{name} holds": hand} if by_cards else {},
        )

    def then_steps(self, rules: Ruleset) -> Story:
        extra, missing = self.errors(self.refusals(rules))
        offer = Offer((extra or missing)[0], self.blind)
        return (Step("may_not_bid" if extra else "may_bid", self.seat, offers=(offer,)),)

    def story(self, rules: Ruleset) -> Story:
        holds = Step("holds", self.seat, cards=tuple(rules.deck.sorted(self.hand)))
        return (*start_steps(rules, self.scores), holds, *bid_steps(self.auction))

    def size(self) -> int:
        return len(self.auction) + any(self.scores)


@dataclass(slots=True, unsafe_hash=True)
class RedealClaim(Fact):
    area: ClassVar[Area] = "bids"
    seat: int
    hand: tuple[Card, ...]
    accepted: bool

    def judge(self, rules: Ruleset) -> Judgment:
        ok = self.accepted == dealing.may_claim_redeal(rules, self.hand)
        return Judgment(ok, ("redeal",), ("redeal",) * self.accepted)

    def describe(self, rules: Ruleset) -> Account:
        name, hand = rules.seat_name(self.seat), rules.deck.sorted(self.hand)
        answers = ["the claim accepted", "the claim refused"]
        situation = f"{name} holds {spell_cards(hand)} and claims a new deal."
        return Account(situation, answers[self.accepted], answers[not self.accepted], {f"{name} holds": hand})

    def then_steps(self, rules: Ruleset) -> Story:
        return (Step("may_not_redeal" if self.accepted else "may_redeal", self.seat),)

    def story(self, rules: Ruleset) -> Story:
        return (Step("holds", self.seat, cards=tuple(rules.deck.sorted(self.hand))),)


def choice_at(hand: Hand, kind: str, knows_broken: bool = True) -> PlayChoice | BidChoice:
    """Return the position of the seat that is to play or bid, as the fact that it was allowed nothing."""
    seat = hand.turn or 0
    held = tuple(hand.held[seat])
    if kind != "play":
        blind = kind != "bid"
        looked = tuple(sorted(other for other in hand.looked if hand.bids[other] is None)) if blind else ()
        return BidChoice(seat, (), (), True, held, tuple(hand.auction), hand.standing.scores, blind, looked)
    played, flag = tuple([trick.cards for trick in hand.played]), hand.broken if knows_broken else None
    return PlayChoice(seat, (), (), True, held, tuple(hand.trick), played, flag, tuple(hand.auction))
