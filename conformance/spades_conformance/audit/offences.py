"""The offences of one recorded game: those that it lists, and the revokes that its cards show."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from spades_conformance.audit.hands import JudgedHand
from spades_conformance.audit.notes import PlacedNotes
from spades_conformance.facts.choices import PlayChoice
from spades_ref import HandResult, Ruleset, score_hand
from spades_ref.records import HandRecord, Offence
from spades_ref.records.offence_words import offence_named
from spades_ref.rules.penalties import forfeits


class ScoredFrom(NamedTuple):
    """What a hand was scored from."""

    result: HandResult
    bags: tuple[int, ...]  # carried into it


class _Revoke(NamedTuple):
    violation: int  # its place in the notes
    offence: Offence
    is_listed: bool


class Offences:
    def __init__(self, notes: PlacedNotes) -> None:
        self.notes, self.rules = notes, notes.rules
        self.listed: tuple[Offence, ...] = ()  # in the game so far
        self.unlisted: tuple[Offence, ...] = ()  # the revokes that only its cards show
        self.time_called = False
        self._unpaid: tuple[Offence, ...] = ()  # since the last hand that was not thrown in
        self._may_be_paid = False  # in a hand that the record does not show to be thrown in
        self._revokes: list[_Revoke] = []  # of this hand

    @property
    def are_pending(self) -> bool:
        """Return whether some offences wait for the hand that replaces one thrown in."""
        return bool(self._unpaid)

    def enter(self, hand: HandRecord, judged: JudgedHand, first_violation: int) -> JudgedHand:
        """Return the hand with the offences and the clock in its results.

        A revoke that is not listed may have been paid for or not, so both results are allowed.
        """
        rules = self.rules
        listed = tuple(
            [Offence(side, offence_named(name, rules.offences) or name) for side, name in hand.offences]
        )
        self._note_what_has_no_effect(hand, listed)
        self.listed += listed
        self.time_called |= hand.time_called
        self._revokes = [*self._revokes_since(first_violation, listed)]
        unlisted = tuple(each.offence for each in self._revokes if not each.is_listed)
        self.unlisted += unlisted
        due, is_in_doubt = self._unpaid + listed, self._may_be_paid
        self._unpaid = () if judged.thrown_in is False else due
        self._may_be_paid = bool(self._unpaid) and (is_in_doubt or judged.thrown_in is None)
        if is_in_doubt:
            return judged._replace(results=[])
        if not (due or unlisted or self.time_called):
            return judged
        results = [
            replace(result, offences=offences, time_called=self.time_called)
            for offences in dict.fromkeys([due, due + unlisted])
            for result in judged.results
        ]
        return judged._replace(results=results)

    def _note_what_has_no_effect(self, hand: HandRecord, listed: Sequence[Offence]) -> None:
        rules = self.rules
        for _, name in listed:
            if name not in rules.offences:
                words = name.replace("_", " ")
                self.notes.asides.add(f'{rules.name} has no penalty for "{words}", so it costs nothing.')
        if hand.time_called and not rules["end.minutes"]:
            self.notes.asides.add(f"{rules.name} has no time limit, so calling time ends no game.")

    def _revokes_since(self, first_violation: int, listed: Sequence[Offence]) -> Iterator[_Revoke]:
        rules, violations = self.rules, self.notes.violations
        earlier: Counter[Offence] = Counter()
        for place in range(first_violation, len(violations)):
            fact = violations[place].fact
            if isinstance(fact, PlayChoice) and fact.refusals(rules).get(fact.allowed[0]) == "follow-suit":
                offence = Offence(rules.side_of(fact.seat), offence_named("renege", rules.offences) or "")
                earlier[offence] += 1
                yield _Revoke(place, offence, earlier[offence] <= listed.count(offence))

    def price_revokes(self, scored: ScoredFrom | None) -> None:
        """Add to the finding of each of the hand's revokes what it costs."""
        for revoke in self._revokes:
            self.notes.remarks[revoke.violation] = " ".join(self._cost(revoke, scored))

    def _cost(self, revoke: _Revoke, scored: ScoredFrom | None) -> Iterator[str]:
        rules, (side, name) = self.rules, revoke.offence
        if revoke.is_listed:
            yield "The record lists the revoke."
        if name not in rules.offences:
            yield "The ruleset has no penalty for a revoke."
            return
        yield f"For a revoke, a side {rules.penalty(name)}."
        in_game = self.listed if revoke.is_listed else (*self.listed, revoke.offence)
        if side in forfeits(rules, in_game):
            yield f"Here that costs {rules.side_name(side)} the game."
        elif scored:
            others = [*scored.result.offences]
            listed = sum(each.is_listed for each in self._revokes if each.offence == revoke.offence)
            if others.count(revoke.offence) > (0 if revoke.is_listed else listed):  # it was paid for
                others.remove(revoke.offence)
            paid, unpaid = (_points(rules, scored, each) for each in ([*others, revoke.offence], others))
            yield f"With the penalty the hand scores {paid}; without it, {unpaid}."


def _points(rules: Ruleset, scored: ScoredFrom, offences: Sequence[Offence]) -> str:
    sides = score_hand(rules, replace(scored.result, offences=tuple(offences)), scored.bags)
    return " and ".join(f"{rules.side_name(side)} {score.points:+}" for side, score in enumerate(sides))
