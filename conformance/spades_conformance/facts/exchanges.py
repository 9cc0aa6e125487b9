"""Facts about the form of an exchange after a nil: whether it may be declined, and when its cards arrive."""

from dataclasses import dataclass
from typing import ClassVar

from spades_conformance.facts.base import Account, Area, Fact, Judgment
from spades_conformance.scenarios.story import Step, Story
from spades_conformance.scenarios.vocabulary import spell_cards
from spades_ref import Card, Ruleset
from spades_ref.rules.bidding import Pass

_CLAUSES = ("nil-exchange",)


@dataclass(slots=True, unsafe_hash=True)
class PassDeclined(Fact):
    """A nil bidder offered to pass no cards."""

    area: ClassVar[Area] = "order"
    due: Pass
    accepted: bool

    def judge(self, rules: Ruleset) -> Judgment:
        ok = self.accepted == self.due.may_be_declined(rules)
        return Judgment(ok, _CLAUSES, broken=() if ok else _CLAUSES)

    def describe(self, rules: Ruleset) -> Account:
        answers = ["accepted", "refused"]
        situation = f"{rules.seat_name(self.due.giver)} has bid nil, and passes no cards."
        return Account(situation, answers[self.accepted], answers[not self.accepted])

    def then_steps(self, rules: Ruleset) -> Story:
        return (Step("may_not_pass" if self.accepted else "may_pass", self.due.giver),)


@dataclass(slots=True, unsafe_hash=True)
class CardsArrived(Fact):
    """Whether the partner had a nil bidder's cards before passing its own."""

    area: ClassVar[Area] = "order"
    made: Pass
    cards: tuple[Card, ...]
    own: tuple[Card, ...]  # the partner's, without those
    arrived: bool
    passed_back: tuple[Card, ...] = ()  # where a try showed it, and not the engine's state

    def judge(self, rules: Ruleset) -> Judgment:
        ok = self.arrived == self.made.is_seen_at_once(rules)
        return Judgment(ok, _CLAUSES, broken=() if ok else _CLAUSES)

    def describe(self, rules: Ruleset) -> Account:
        giver, taker = map(rules.seat_name, self.made[:2])
        answers = [f"{taker} has them only after passing", f"{taker} has them before passing"]
        situation = f"{giver} has bid nil, and passes {spell_cards(self.cards)}."
        return Account(situation, answers[not self.arrived], answers[self.arrived])

    def then_steps(self, rules: Ruleset) -> Story:
        taker = self.made.taker
        if self.passed_back:
            return (Step("may_not_pass" if self.arrived else "may_pass", taker, cards=self.passed_back),)
        held = self.own if self.arrived else (*self.own, *self.cards)
        return (Step("left_with", taker, cards=tuple(rules.deck.sorted(held))),)
