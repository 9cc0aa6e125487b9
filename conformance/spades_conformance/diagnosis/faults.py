"""Sorting wrong facts into faults, each with its condition and the clause that it breaks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from math import log
from operator import or_
from typing import NamedTuple

from spades_conformance.diagnosis.circumstances import Claim, Kind, claims_in
from spades_conformance.diagnosis.conditions import BY_CHANCE, ClaimTable, Condition, Found, members
from spades_conformance.diagnosis.evidence import Evidence, spread
from spades_conformance.facts.base import Fact
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.scores import SideScored
from spades_conformance.facts.turns import TrickWon
from spades_conformance.referee.history import Violation
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses

_MOST_PARTS = 6  # conditions tried for one kind of claim
_SEEDS = 4  # claims that a condition is grown from
_MOST_RIGHT = 1500  # facts of an area that its wrong ones are compared with
_SURPRISE = 12  # so a condition is not taken for real if one in e**12 would fit as well by chance
# Clauses that are worked out together, from the most particular to the most ordinary.
_FAMILIES = (
    ("both-nil", "nil-made", "nil-failed", "nil-partner", "nil-bags"),
    ("bag-penalty", "bags-carry"),
    ("running-total",),
    ("overtricks", "contract-made", "contract-set", "contract"),
    ("tie", "higher-wins"),
    ("trump-wins", "led-suit-wins", "winner-leads"),
    ("follow-suit", "void"),
)
_WINS_A_TRICK = {"trump-wins", "led-suit-wins"}
_ANY_CARD = {"follow-suit", "void", "only-spades", "spades-broken", "winner-leads", "turn-order"}
_PARTICULAR = ("both-nil", "nil-partner", "nil-bags")  # a condition names these only when they matter


class Part(NamedTuple):
    """The wrong claims that one condition covers; or, with None, those that none was found for."""

    table: ClaimTable
    condition: Condition | None
    wrong: int  # as a set in the table
    held: int  # all that the condition holds of
    others: tuple[Condition, ...] = ()  # where it has none, those that cover the other wrong claims

    def covers(self, claim: Claim) -> bool:
        """Return whether a claim, which need not be in the table, is one of the part's."""
        holds = [
            all(test.holds(claim.circumstances) for test in condition)
            for condition in (self.condition or (), *self.others)
        ]
        return claim.is_wrong and claim.kind == self.table.claims[0].kind and holds[0] and not any(holds[1:])

    @property
    def claims(self) -> list[Claim]:
        return [self.table.claims[place] for place in members(self.wrong)]

    def apart_from(self, parts: Iterable["Part"]) -> "Part":
        """Return the part without the claims that the condition of another covers too."""
        others = (other for other in parts if other is not self and other.table is self.table)
        return self._replace(wrong=self.wrong & ~_held(others))


class Fault(NamedTuple):
    clause: str
    parts: tuple[Part, ...]

    @property
    def facts(self) -> list[Fact]:
        return [*dict.fromkeys(claim.fact for part in self.parts for claim in part.claims)]

    def shows_in(self, fact: Fact, rules: Ruleset) -> bool:
        """Return whether a fact is wrong in this fault's way, under its condition."""
        return any(part.covers(claim) for claim in claims_in(fact, rules, ()) for part in self.parts)


def find_faults(rules: Ruleset, known: Evidence, areas: Iterable[str]) -> list[Fault]:
    """Return the faults that account for all that is wrong in these areas under the rules."""
    return [fault for area in areas for fault in known.remembered(rules, area, _faults_of)]


def _faults_of(rules: Ruleset, known: Evidence, area: str) -> list[Fault]:
    faults: list[Fault] = []
    wrong = [
        fact for fact in known.wrong(rules, area) if fact.could_arise(rules) and not fact.judge(rules).ok
    ]
    right = (fact for fact in spread(known.right(rules, area), _MOST_RIGHT) if fact.could_arise(rules))
    kinds: dict[Kind, list[Claim]] = defaultdict(list)
    for claim in (claim for fact in wrong for claim in claims_in(fact, rules, ())):
        if claim.is_wrong:
            kinds[claim.kind].append(claim)
    for fact in (*wrong, *right) if wrong else ():
        for claim in claims_in(fact, rules, kinds):
            if claim.kind in kinds and not claim.is_wrong:
                kinds[claim.kind].append(claim)
    tables = map(ClaimTable, kinds.values())
    found = [fault for table in tables for fault in _faults_in(table, rules)]
    for fault in sorted(found, key=lambda fault: (fault.parts[0].condition is None, -len(fault.facts))):
        place = next((n for n, other in enumerate(faults) if _is_one(other, fault, rules)), None)
        if place is None:
            faults.append(fault)
        else:
            faults[place] = faults[place]._replace(parts=faults[place].parts + fault.parts)
    return faults


def _faults_in(table: ClaimTable, rules: Ruleset) -> list[Fault]:
    parts = _parts(table)
    if table.claims[0].fact.area not in ("scores", "endings", "tricks"):  # there the kind names the clause
        return [Fault(_shared_suspects([claim for part in parts for claim in part.claims])[0], tuple(parts))]
    return [Fault(_clause_of(part, parts, rules), (part,)) for part in parts]


def _parts(table: ClaimTable) -> list[Part]:
    """Cover the wrong claims with conditions, the best first. Those that have none are a last part."""
    parts: list[Part] = []
    while len(parts) < _MOST_PARTS and (part := _best_part(table, table.wrong & ~_held(parts))):
        parts.append(part)
    # Another fault's claims may have drawn a condition wider than its own need, or may be all that it has.
    for part in parts[::-1]:
        own = part.apart_from(parts).wrong
        better = _best_part(table, own) if own != part.wrong else part
        parts = [each for each in (better if other is part else other for other in parts) if each]
    while chance := [part for part in parts if not _is_surprising(part, table.wrong & ~_held(parts))]:
        parts = [part for part in parts if part not in chance]
    parts = [
        part._replace(wrong=part.held & table.wrong & ~_held(parts[:place]))
        for place, part in enumerate(parts)
    ]
    loose = Part(table, None, table.wrong & ~_held(parts), 0, tuple(part.condition or () for part in parts))
    return [part for part in (*parts, loose) if part.wrong]


def _held(parts: Iterable[Part]) -> int:
    return reduce(or_, (part.held for part in parts), 0)


def _best_part(table: ClaimTable, wanted: int) -> Part | None:
    """Return the best condition that grows from one of a few wanted claims, the most ordinary included."""
    ranked = sorted(members(wanted), key=lambda place: len(table.claims[place].suspects))
    found: list[Found] = []
    for seed in ranked[:: len(ranked) // _SEEDS + 1]:
        if not any(each.held >> seed & 1 for each in found) and (each := table.condition_for(seed, wanted)):
            found.append(each)
    # A condition that has a test for each claim that it covers only lists them.
    real = [each for each in found if (each.held & wanted).bit_count() > len(each.condition)]
    best = max(real, key=lambda each: each.worth, default=None)
    return best and Part(table, best.condition, best.held & wanted, best.held)


def _is_surprising(part: Part, loose: int) -> bool:
    """Return whether the condition stands out, given how often other claims like its own are wrong."""
    table, shared = part.table, set(_shared_suspects(part.claims)[:1])
    alike = table.where(lambda claim: shared.issubset(claim.suspects)) & ~part.held if loose else 0
    wrong, right = (alike & loose).bit_count(), (alike & table.right).bit_count()
    return not wrong or (wrong < right and part.wrong.bit_count() * log((wrong + right) / wrong) > _SURPRISE)


def _shared_suspects(claims: Sequence[Claim]) -> list[str]:
    """Return the clauses that all the claims rest on, narrowest first; or else the commonest one."""
    counts = Counter(clause for claim in claims for clause in claim.suspects)
    return [clause for clause in claims[0].suspects if counts[clause] == len(claims)] or [
        max(counts, key=counts.__getitem__)
    ]


def _family(clause: str) -> tuple[str, ...]:
    return next((family for family in _FAMILIES if clause in family), (clause,))


def _clause_of(part: Part, parts: Sequence[Part], rules: Ruleset) -> str:
    """Return the clause that the condition brings into play, judged by the claims that no other covers."""
    claims = part.apart_from(parts).claims or part.claims
    shared, fact = _shared_suspects(claims), claims[0].fact
    if isinstance(fact, TrickWon):  # `deck` is a suspect only if it went to a lower card of the right suit
        winners = Counter(clause for claim in claims for clause in claim.suspects if clause != "deck")
        is_by_rank = "led-suit-wins" in winners and all("deck" in claim.suspects for claim in claims)
        return "deck" if is_by_rank else winners.most_common(1)[0][0]
    if isinstance(fact, Ended):
        is_for_any_limit = claims[0].kind[-1] == "winner" and not all(
            shared[0] in each.suspects for each in claims
        )
        settling = [clause for clause in shared if clause in _family("tie")] or [
            "higher-wins"
        ] * is_for_any_limit
        return next(
            (clause for clause in (*settling, *shared) if clauses()[clause].in_force(rules)), "target"
        )
    # A test that only rules something out brings no clause into play, unless that is being set.
    brought = [
        test.circumstance[1]
        for test in part.condition or ()
        if test.value is not False or test.circumstance[1] == "contract"
    ]
    brought = sorted(
        filter(None, brought),
        key=lambda clause: next((n for n, family in enumerate(_FAMILIES) if clause in family), -1),
    )
    if not brought:
        sized = Counter(clause for claim in claims for clause in claim.fact.judge(rules).decided)
        fitting = [clause for clause in shared if 2 * sized[clause] > len(claims)]  # by the size of the error
        return next((clause for clause in (*fitting, *shared) if clause != "partners"), "running-total")
    sized = Counter(clause for claim in claims for clause in {*claim.fact.judge(rules).decided})
    if pointed_at := [clause for clause in brought if sized[clause] == len(claims)]:
        brought = [clause for clause in brought if clause in _family(pointed_at[0])]
    family = _family(brought[0])
    if particular := [clause for clause in brought if clause in family and clause in _PARTICULAR]:
        return particular[0]
    pointed = [
        next((clause for clause in claim.fact.judge(rules).decided if clause in family), "")
        for claim in claims
    ]
    if pointed.count("") * 2 < len(pointed):
        return Counter(filter(None, pointed)).most_common(1)[0][0]
    # The size of the error says more than a condition, whose tests may only go along with the true ones.
    by_size = [clause for clause in shared if sized[clause] == len(claims)]
    return next((clause for clause in (*by_size, *family) if clause in shared), brought[0])


def _is_one(first: Fault, second: Fault, rules: Ruleset) -> bool:
    """Return whether the second is more of the first fault. The second has no more facts than the first."""
    one, other = first.parts[0], second.parts[0]
    kinds, facts = [part.table.claims[0].kind for part in (one, other)], second.facts
    if kinds[0][0] != kinds[1][0]:
        return False
    if 2 * len({*facts}.intersection(first.facts)) > len(facts):  # a list that is wrong in both directions
        return True
    if kinds[0][0] == "bids":
        return first.clause == second.clause and kinds[0][1] == kinds[1][1]
    if kinds[0][0] == "scores" and other.condition is None:
        is_a_fringe = len(facts) * BY_CHANCE < len(first.facts)  # which the first's condition just misses
        is_akin = _family(first.clause) == _family(second.clause)
        return sum(first.clause in claim.suspects for claim in other.claims) * 2 > len(facts) and (
            is_a_fringe or is_akin or second.clause in ("contract", "running-total")
        )
    if first.clause == second.clause:
        # The branches of one fault exclude each other. Two faults share cases, but not tests or errors.
        tested = [
            {test.circumstance for test in part.condition or () if type(test.value) is not bool}
            for part in (one, other)
        ]
        return (
            kinds[0][0] != "scores"
            or not one.held & other.held
            or bool(tested[0] & tested[1])
            or bool(_errors(first, rules) & _errors(second, rules))
        )
    is_akin = _family(first.clause) == _family(second.clause)
    if is_akin and any(
        type(test.value) is not bool and test in (other.condition or ()) for test in one.condition or ()
    ):
        return True
    return is_akin and (
        kinds[0][0] == "tricks"
        or (len(errors := _errors(second, rules)) == 1 and errors == _errors(first, rules))
    )


def _errors(fault: Fault, rules: Ruleset) -> set[object]:
    """Return what the engine most often did instead: the size of its error, or the side that it made win."""
    errors = Counter(
        abs(fact.error(rules))
        if isinstance(fact, SideScored)
        else fact.winner
        if isinstance(fact, Ended)
        else None
        for fact in fault.facts
    )
    return {error for error, count in errors.items() if count * 2 > errors.total()}


def group_by_suspects(violations: Sequence[Violation], passes: Counter[str]) -> dict[str, list[Violation]]:
    """Group violations that have nothing right to be compared with, such as crashes, by clause.

    The clause blamed is in most of them and in fewest right answers, by Ochiai's measure.
    """
    groups: dict[str, list[Violation]] = {}
    while violations:
        failures = Counter(clause for each in violations for clause in each.judgment.involved)
        simplest = min((each.judgment.involved for each in violations), key=len)
        suspects = [clause for clause in simplest if clause != "refusal"] or simplest
        # What breaks only on a trick's last card is not broken by what every card involves.
        if all(not _WINS_A_TRICK.isdisjoint(each.judgment.involved) for each in violations):
            suspects = [clause for clause in suspects if clause not in _ANY_CARD]
        clause = max(suspects, key=lambda clause: failures[clause] ** 2 / (failures[clause] + passes[clause]))
        groups[clause] = [each for each in violations if clause in each.judgment.involved]
        violations = [each for each in violations if clause not in each.judgment.involved]
    return groups
