"""A fact is one thing that an engine did, with all that the rules need in order to judge it.

Facts hold no ruleset, so the same ones can be judged again under another: that is how house rules are found.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from spades_conformance.facts.grounds import Clauses
from spades_conformance.scenarios.story import Story
from spades_ref import Bid, Card, Ruleset
from spades_ref.rules.bidding import is_nil


class Judgment(NamedTuple):
    ok: bool
    involved: Clauses = ()  # narrowest first; the suspects, if it is not ok
    decided: Clauses = ()  # if ok, those that it shows to be kept; if not, those that the error points at
    also: Clauses = ()  # broken as well, as a consequence


class Account(NamedTuple):
    situation: str
    expected: str
    got: str
    cards: Mapping[str, Sequence[Card]] = {}


class Fact:
    __slots__ = ()
    area: ClassVar[str]

    def judge(self, rules: Ruleset) -> Judgment:
        raise NotImplementedError

    def distance(self, rules: Ruleset) -> int:
        """How many things about it are wrong, which shows whether other rules come nearer."""
        return int(not self.judge(rules).ok)

    def doubts(self, rules: Ruleset) -> Clauses:
        """Clauses further off, a fault in which would give just this error. Alone, that may be chance."""
        return ()

    def describe(self, rules: Ruleset) -> Account:
        """Only for a fact that the rules find wrong, as are the next two."""
        raise NotImplementedError

    def then_steps(self, rules: Ruleset) -> Story:
        """The Then steps that the engine failed, at the moment when it did."""
        raise NotImplementedError

    def story(self, rules: Ruleset) -> Story:
        """The fewest steps that lead to that moment, if the fact alone says enough."""
        return ()

    def size(self) -> int:
        """Lower for a fact that is easier to read."""
        return 0

    def left_behind(self, rules: Ruleset) -> int:
        """Higher if its story leaves more that an engine could wrongly carry into another game."""
        return 0


@dataclass(slots=True, unsafe_hash=True)
class Mismatch(Fact):
    """What is wrong under any ruleset: a played card still shown in the hand, say."""

    area = "shown"
    suspects: Clauses
    situation: str
    expected: str
    got: str
    then: Story = ()
    whole: Story = ()  # a short story that may show it, outcome and all
    likeliest: Clauses = ()  # of the suspects

    def judge(self, rules: Ruleset) -> Judgment:
        return Judgment(False, self.suspects, self.likeliest)

    def describe(self, rules: Ruleset) -> Account:
        return Account(self.situation, self.expected, self.got)

    def then_steps(self, rules: Ruleset) -> Story:
        return self.then


class Crash(Mismatch):
    __slots__ = ()
    area = "crash"


class Hang(Crash):
    __slots__ = ()


def crash_of(reply: Mapping[str, Any], suspects: Clauses, situation: str, then: Story) -> Crash:
    return (Hang if reply.get("broke") == "hung" else Crash)(
        suspects, situation, "an answer", reply["error"], then
    )


def spell_cards(cards: Iterable[Card]) -> str:
    return " ".join(cards) or "nothing"


def spell_bid(rules: Ruleset, tricks: float, blind: bool = False) -> str:
    return "blind " * blind + ("nil" if tricks == 0 and (blind or is_nil(rules, 0)) else str(tricks))


def spell_auction(rules: Ruleset, auction: Sequence[Bid]) -> str:
    return ", ".join(f"{rules.seat_name(bid.seat)} bids {spell_bid(rules, *bid[1:])}" for bid in auction)
