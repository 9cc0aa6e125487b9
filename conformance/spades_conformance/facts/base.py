"""A fact is one thing that an engine did, with all that the rules need in order to judge it.

Facts hold no ruleset, so the same ones can be judged again under another: that is how house rules are found.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from spades_conformance.facts.grounds import Clauses
from spades_conformance.facts.past import Past
from spades_conformance.protocol.replies import Reply
from spades_conformance.scenarios.story import Step, Story
from spades_conformance.scenarios.vocabulary import render_step, spell_bid
from spades_ref import Bid, Card, Ruleset
from spades_ref.rules.penalties import Offence
from spades_ref.rulesets.clauses import clauses

Area = Literal["bids", "order", "tricks", "plays", "scores", "endings", "shown", "crash"]


class Judgment(NamedTuple):
    """Whether a fact is right under a ruleset, and the clauses that bear on it."""

    ok: bool
    involved: Clauses = ()  # narrowest first; the suspects, if it is not ok
    decided: Clauses = ()  # if ok, those that it shows to be kept; if not, those that the error points at
    broken: Clauses = ()  # those that it contradicts, whatever the cause; none of them can pass


class Account(NamedTuple):
    situation: str
    expected: str
    got: str
    cards: Mapping[str, Sequence[Card]] = {}
    caveat: str = ""  # on what the situation takes for granted


class Fact:
    __slots__ = ()
    area: ClassVar[Area]

    def judge(self, rules: Ruleset) -> Judgment:
        raise NotImplementedError

    def distance(self, rules: Ruleset) -> int:
        """Return how many things about it are wrong, which shows whether other rules come nearer."""
        return int(not self.judge(rules).ok)

    def could_arise(self, rules: Ruleset) -> bool:
        """Return whether a game under these rules can reach the fact's position."""
        return True

    def doubts(self, rules: Ruleset) -> Clauses:
        """Return clauses further off, a fault in which would give just this error."""
        return ()

    def describe(self, rules: Ruleset) -> Account:
        """Return a wrong fact in words: the position, the right answer and the engine's."""
        raise NotImplementedError

    def then_steps(self, rules: Ruleset) -> Story:
        """Return the Then steps that the engine failed, at the moment when it did."""
        raise NotImplementedError

    def story(self, rules: Ruleset) -> Story:
        """Return the fewest steps that lead to that moment, if the fact alone says enough."""
        return ()

    def size(self) -> int:
        """Return a measure of how hard the fact is to read."""
        return 0

    def left_behind(self, rules: Ruleset) -> int:
        """Higher if its story leaves more that an engine could wrongly carry into another game."""
        return 0


@dataclass(slots=True, unsafe_hash=True)
class Mismatch(Fact):
    """What is wrong under any ruleset: a played card still shown in the hand, say."""

    area: ClassVar[Area] = "shown"
    suspects: Clauses
    situation: str
    expected: str
    got: str
    then: Story = ()
    whole: Story = ()  # a short story that may show it, outcome and all
    likeliest: Clauses = ()  # of the suspects
    also_broken: Clauses = ()  # beside the first suspect
    unscored: Past | None = None  # the game, with the hand that the engine broke in scoring
    caveat: str = ""  # kept out of the situation, whose words known failures of format 1 hold
    is_judged_once: bool = False  # it is of a field that is then passed over for the rest of the hand

    def judge(self, rules: Ruleset) -> Judgment:
        return Judgment(False, self.suspects, self.likeliest, broken=(*self.suspects[:1], *self.also_broken))

    def describe(self, rules: Ruleset) -> Account:
        return Account(self.situation, self.expected, self.got, caveat=self.caveat)

    def then_steps(self, rules: Ruleset) -> Story:
        return self.then


class Crash(Mismatch):
    __slots__ = ()
    area: ClassVar[Area] = "crash"

    def judge(self, rules: Ruleset) -> Judgment:
        return Judgment(False, self.suspects, self.likeliest)  # no answer contradicts no clause


class Hang(Crash):
    __slots__ = ()


def crash_of(reply: Reply, suspects: Clauses, situation: str, then: Story) -> Crash:
    kind = Hang if reply.breakdown == "hung" else Crash
    return kind(suspects, situation, "an answer", reply.reason, then)


def spell_auction(rules: Ruleset, auction: Sequence[Bid]) -> str:
    return ", ".join(f"{rules.seat_name(bid.seat)} bids {spell_bid(rules, *bid[1:])}" for bid in auction)


def spell_offences(rules: Ruleset, offences: Sequence[Offence]) -> str:
    """Return a sentence for each offence, each after a space."""
    sentences = Counter(render_step(Step("offends", side, word=name), rules) for side, name in offences)
    return "".join(f" {words}{f' {times} times' * (times > 1)}." for words, times in sentences.items())


def could_be_bid(rules: Ruleset, auction: Sequence[Bid]) -> bool:
    """Return whether the rules have each kind of blind bid that the auction has."""
    return all(
        clauses()["blind-bid" if bid.tricks else "blind-nil"].in_force(rules) for bid in auction if bid.blind
    )
