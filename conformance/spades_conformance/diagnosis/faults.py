"""Sorting wrong facts into faults, each with its condition and the clause that it breaks."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from spades_conformance.diagnosis.blame import brought_by, clause_of, family
from spades_conformance.diagnosis.circumstances import Circumstance
from spades_conformance.diagnosis.claims import (
    TOO_LATE,
    TOO_SOON,
    WRONG_WINNER,
    Claim,
    Kind,
    claims_in,
    facts_of,
)
from spades_conformance.diagnosis.conditions import OUTWEIGHS, ClaimTable, Test, meets
from spades_conformance.diagnosis.evidence import Evidence, spread
from spades_conformance.diagnosis.parts import Part, largest, own_claims, parts_of, shared_suspects
from spades_conformance.diagnosis.score_faults import sorted_by_slips
from spades_conformance.diagnosis.slips import FEWEST_ALIKE, NEARLY_ALL, Slip
from spades_conformance.facts.base import Fact
from spades_conformance.facts.choices import PlayChoice
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.turns import Breaking, TrickWon
from spades_ref import Ruleset

_MOST_APART = 2  # faults that are told apart in one kind of claim about cards
MOST_COMPARED = 1500  # facts of one type that the wrong ones are compared with


class Fault(NamedTuple):
    clause: str
    parts: tuple[Part, ...]
    slip: Slip | None = None  # of a fault in the scores
    also_breaks: tuple[str, ...] = ()  # if its parts are really several faults

    @property
    def is_ragged(self) -> bool:
        """Whether its conditions only go along with the true one, which the circumstances may lack."""
        main = largest(self.parts)
        loose = sum(part.wrong.bit_count() for part in self.parts if part.condition is None)
        return main.is_ragged or len(self.parts) > 2 or loose * OUTWEIGHS > main.wrong.bit_count()

    @property
    def kind(self) -> Kind:
        """The kind of claim that its first part gets wrong."""
        return self.parts[0].table.kind

    @property
    def claims(self) -> list[Claim]:
        return [claim for part in self.parts for claim in part.claims]

    @property
    def facts(self) -> list[Fact]:
        return facts_of(self.claims)

    @property
    def covered(self) -> list[Fact]:
        """The facts that one of its conditions holds of."""
        return facts_of(claim for part in self.parts if part.condition is not None for claim in part.claims)

    def shows_in(self, fact: Fact, rules: Ruleset) -> bool:
        """Return whether a fact is wrong in this fault's way, under its condition."""
        return any(part.covers(claim) for claim in claims_in(fact, rules, ()) for part in self.parts)

    def covers(self, facts: Sequence[Fact], rules: Ruleset) -> bool:
        """Return whether it shows in nearly all of these facts."""
        return sum(self.shows_in(fact, rules) for fact in facts) > NEARLY_ALL * len(facts)


def find_faults(rules: Ruleset, known: Evidence, areas: Iterable[str]) -> list[Fault]:
    """Return the faults that account for all that is wrong in these areas under the rules."""
    return [fault for area in areas for fault in known.remembered(rules, area, _faults_of)]


def _faults_of(rules: Ruleset, known: Evidence, area: str) -> list[Fault]:
    wrong = [
        fact for fact in known.wrong(rules, area) if fact.could_arise(rules) and not fact.judge(rules).ok
    ]
    right = (fact for fact in _sample_of_each_type(known.right(rules, area)) if fact.could_arise(rules))
    kinds: dict[Kind, list[Claim]] = defaultdict(list)
    for claim in (claim for fact in wrong for claim in claims_in(fact, rules, ())):
        if claim.is_wrong:
            kinds[claim.kind].append(claim)
    partly_right = () if area == "scores" else wrong  # a score makes just one claim
    for fact in (*partly_right, *right) if wrong else ():
        for claim in claims_in(fact, rules, kinds):
            if claim.kind in kinds and not claim.is_wrong:
                kinds[claim.kind].append(claim)
    tables = [*map(parts_of, map(ClaimTable, kinds.values()))]
    own = own_claims([part for parts in tables for part in parts])
    if area == "scores":
        return [Fault(*each) for each in sorted_by_slips(own, rules)]

    def blamed(parts: Sequence[Part]) -> Fault:
        alike = [part for part in parts if part.table is parts[0].table]
        claims = [claim for part in alike for claim in own[part]]
        return Fault(clause_of(alike, claims, rules), tuple(parts))

    faults = [blamed(group) for parts in tables for group in _grouped(parts, own, rules)]
    while True:
        faults.sort(key=lambda fault: (fault.parts[0].condition is None, -len(fault.facts)))
        pairs = ((first, second) for place, second in enumerate(faults) for first in faults[:place])
        if not (same := next((pair for pair in pairs if _is_one(*pair)), None)):
            return faults
        # What ends a game early, if that is known, also says why it has the wrong winner.
        first, second = sorted(same, key=lambda each: (_has_a_guessed_clause(each), each.kind != TOO_SOON))
        whole = blamed(first.parts + second.parts)
        if first.clause == second.clause:
            whole = whole._replace(clause=first.clause)
        faults = [*(each for each in faults if each not in same), whole]


def _sample_of_each_type(facts: Iterable[Fact]) -> list[Fact]:
    """Return some facts of each type. One sample would lose a rare type, whose fault would seem constant."""
    by_type: dict[type[Fact], list[Fact]] = defaultdict(list)
    for fact in facts:
        by_type[type(fact)].append(fact)
    return [fact for alike in by_type.values() for fact in spread(alike, MOST_COMPARED)]


def _has_a_guessed_clause(fault: Fault) -> bool:
    """Return whether the clause of another part of the same fault is the surer.

    A game that ends too soon, but for a Boston, has reached no limit. An engine that mistakes the suit led
    takes a void seat to hold it.
    """
    return (fault.kind == TOO_SOON and fault.clause != "boston") or fault.clause == "void"


def _grouped(parts: Sequence[Part], own: Mapping[Part, list[Claim]], rules: Ruleset) -> Iterable[list[Part]]:
    """Return each plain part by itself, and together the ragged parts that go wrong in the same way."""
    stated = [part for part in parts if part.condition is not None]

    def way(part: Part) -> Hashable:
        area, claims = part.table.claims[0].fact.area, own[part]
        # Where cards need many conditions, each is only a piece of one that cannot be stated.
        is_whole = area == "endings" or (area in ("tricks", "plays") and len(stated) <= _MOST_APART)
        if is_whole and not part.is_ragged:
            return part
        if area not in ("endings", "tricks"):  # the kind of claim all but names the clause
            return shared_suspects(own[parts[0]] if part.is_ragged or area == "plays" else claims)[0]
        return family(clause_of([part], claims, rules)) if area == "tricks" else None

    groups: dict[Hashable, list[Part]] = defaultdict(list)
    for part in parts:
        groups[way(part)].append(part)
    return groups.values()


def _is_one(first: Fault, second: Fault) -> bool:
    """Return whether the second is more of the first fault. The second has no more facts than the first."""
    if 2 * len({*second.facts}.intersection(first.facts)) > len(second.facts):
        return True  # a list that is wrong in both directions
    by_area = {
        "bids": _is_one_in_bids,
        "plays": _is_one_in_plays,
        "tricks": _is_one_in_tricks,
        "endings": _is_one_in_endings,
    }
    return by_area.get(first.kind[0], _is_one_by_clause)(first, second)


def _is_one_by_clause(first: Fault, second: Fault) -> bool:
    return first.clause == second.clause or (_are_akin(first, second) and _are_branches(first, second))


def _is_one_in_bids(first: Fault, second: Fault) -> bool:
    is_same_way = first.clause == second.clause and first.kind[1] == second.kind[1]
    return is_same_way or (first.is_ragged and second.is_ragged)  # nothing clear sets either apart


def _is_one_in_plays(first: Fault, second: Fault) -> bool:
    if all("follow-suit" in brought_by(each.parts) for each in (first, second)):
        return True  # an engine that takes another card's suit for the one led errs in every way
    is_one_kind = type(first.facts[0]) is type(second.facts[0])
    if is_one_kind and isinstance(first.facts[0], Breaking) and first.kind != second.kind:
        return True  # where the wrong cards break spades, the right ones do not
    if first.clause == second.clause:
        is_clear = is_one_kind and len(second.facts) >= FEWEST_ALIKE and _tested(first) and _tested(second)
        return not is_clear or _may_be_alike(first, second)
    are_of_spade_leads = {first.clause, second.clause} == {"spade-lead", "spades-broken"}
    if are_of_spade_leads and _spoils_most(first) and _spoils_most(second):
        return True  # its test of whether spades are broken is the wrong way round
    are_lax = _directions(first) == _directions(second) == {"allowed"}
    if are_lax and {first.clause, second.clause} == {"spade-lead", "follow-suit"}:
        return False  # what bars a lead has nothing in common with what bars a later card
    if is_one_kind and first.parts[0].condition is None and second.parts[0].condition is None:
        return True  # nothing sets either apart, so nothing shows that they are two
    if first.is_ragged and second.is_ragged and first.kind[1] == second.kind[1]:
        return True  # nor does a long condition, if both deny cards or both allow them
    are_leads = all(isinstance(each, PlayChoice) and not each.trick for each in (*first.facts, *second.facts))
    is_same_way = bool(_directions(first) & _directions(second) or {*second.facts}.intersection(first.facts))
    return (_are_akin(first, second) or are_leads) and is_same_way and (first.is_ragged or second.is_ragged)


def _spoils_most(fault: Fault) -> bool:
    """Return whether it spoils most claims of its kind."""
    return 2 * fault.parts[0].wrong.bit_count() > len(fault.parts[0].table.claims)


def _is_one_in_tricks(first: Fault, second: Fault) -> bool:
    if first.is_ragged and second.is_ragged:
        return True  # nothing clear sets either apart
    claims = (*first.claims, *second.claims)
    is_by_rank = "deck" in (first.clause, second.clause) and all("deck" in each.suspects for each in claims)
    is_akin = _are_akin(first, second) or is_by_rank or bool(_errors(first) & _errors(second))
    return is_akin and _may_be_alike(first, second)


def _is_one_in_endings(first: Fault, second: Fault) -> bool:
    kinds, clauses = {first.kind, second.kind}, {first.clause, second.clause}
    if kinds == {TOO_SOON, TOO_LATE} and clauses == {"target", "floor"}:
        return _may_be_alike(first, second)  # a limit that is tested on the wrong figure errs both ways
    if kinds == {WRONG_WINNER} and "tie" not in clauses:
        return True  # one step picks the winner, whichever limit was reached
    soon, other = (first, second) if first.kind == TOO_SOON else (second, first)
    if kinds == {TOO_SOON, WRONG_WINNER} and _lies_under(other, soon):
        return True  # what ends a game without a limit also wins one that a limit would have ended
    if kinds == {WRONG_WINNER, TOO_LATE} and any(map(_always_names_the_loser, (first, second))):
        return False  # no test of a limit does that
    if kinds == {TOO_LATE} and second.clause in family("tie"):
        # With two sides at a limit, a limit that is not tested looks like a game that is not settled.
        return all(first.clause in claim.suspects for claim in second.claims)
    return _is_one_by_clause(first, second)


def _lies_under(fault: Fault, other: Fault) -> bool:
    """Return whether the other's plain condition holds of all the fault's cases."""
    tests = other.parts[0].plain_tests
    return bool(tests) and all(meets(claim, tests) for claim in fault.claims)


def _always_names_the_loser(fault: Fault) -> bool:
    return fault.kind == WRONG_WINNER and fault.parts[0].condition == () and len(fault.facts) >= FEWEST_ALIKE


def _may_be_alike(first: Fault, second: Fault) -> bool:
    """Return False if each has a plain condition, and the two turn on different circumstances."""
    return first.is_ragged or second.is_ragged or not _tested(first).isdisjoint(_tested(second))


def _tested(fault: Fault) -> set[Circumstance]:
    return {test.circumstance for test in fault.parts[0].condition or ()}


def _are_akin(first: Fault, second: Fault) -> bool:
    return family(first.clause) == family(second.clause)


def _directions(fault: Fault) -> set[str]:
    """Return how a fault in the legal moves errs: "allowed", "denied" or both."""
    return {part.table.kind[1] for part in fault.parts}


def _are_branches(first: Fault, second: Fault) -> bool:
    """Return whether two faults turn on the same number or name, or mostly make the same error."""
    errors = _errors(second)
    is_same_error = bool(errors) and errors == _errors(first)
    return is_same_error or bool(_numbered(first.parts[0]) & _numbered(second.parts[0]))


def _numbered(part: Part) -> set[Test]:
    return {test for test in part.condition or () if type(test.value) is not bool}


def _errors(fault: Fault) -> set[object]:
    """Return what the engine did instead in most of the fault's cases, if it was one thing."""
    errors = Counter(map(_error, fault.facts))
    # Of two sides, one is always named the winner more often than the other.
    share = NEARLY_ALL if isinstance(fault.facts[0], Ended) else 1 / 2
    return {error for error, count in errors.items() if count > share * errors.total()}


def _error(fact: Fact) -> object:
    match fact:
        case TrickWon():
            return fact.winner in fact.seats and fact.seats.index(fact.winner)
        case Ended():
            return fact.winner
    return None
