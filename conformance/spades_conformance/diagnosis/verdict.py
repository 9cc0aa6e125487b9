"""Whether the facts bear out a proposed house rule."""

from collections import Counter
from collections.abc import Sequence

from spades_conformance.diagnosis.blame import brought_by
from spades_conformance.diagnosis.claims import TOO_SOON, WRONG_WINNER, claims_in, facts_of
from spades_conformance.diagnosis.conditions import BY_CHANCE, OUTWEIGHS
from spades_conformance.diagnosis.faults import Fault, find_faults
from spades_conformance.diagnosis.imitations import (
    faults_against,
    is_a_chance_number,
    is_belied,
    is_only_a_lost_penalty,
    is_part_of_a_slip,
    is_told,
    tidies_the_errors,
)
from spades_conformance.diagnosis.parts import Part
from spades_conformance.diagnosis.proposal import Proposal
from spades_conformance.facts.base import Fact
from spades_conformance.facts.choices import Choice
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.past import standing_at
from spades_ref import Ruleset
from spades_ref.cards import SPADES
from spades_ref.rules import ending
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS

_MOST_SPADES_PROMOTED = 6  # more top trumps than this only spell out a wrong order of the spades
_REWARDS = ("big_bid.made", "big_bid.bonus", "boston.points", "nil.both_points", "blind_nil.points")
_NEVER_WRITTEN = [("big_bid.from", 1), ("play.spades_free_from", 1), *((name, 0) for name in _REWARDS)]


def holds(proposal: Proposal, was_probed: bool) -> bool:
    """Return whether it is a house rule. Less can be asked of one that was never put to fresh cases."""
    unusual = proposal.odd_values()
    if _is_ruled_out(proposal):
        return False
    count = sum(map(len, proposal.mended.values()))
    if not was_probed:  # each odd value could have been picked to fit one slip
        return not proposal.spoilt and count > len(unusual)
    # Each number was worked out from one fact. Beside a fault, a word too may fit one fact by chance.
    is_beside_a_fault = any(proposal.known.wrong(proposal.rules, area) for area in proposal.mended)
    if count <= len(proposal.names if is_beside_a_fault else proposal.numbers()):
        return False
    areas = [area for area in proposal.known.areas if area in proposal.mended or proposal.is_new]
    verdicts = (
        _holds_beside_wrong_scores(proposal, bool(unusual))
        if area == "scores" and proposal.known.wrong(proposal.rules, area)
        else _holds_in(proposal, area, bool(unusual))
        for area in areas
    )
    # One area bears out a change: a card may rank as a top trump, though it follows its own suit.
    return not is_a_chance_number(proposal) and (all if proposal.is_new else any)(verdicts)


def may_stand(proposal: Proposal) -> bool:
    """Return whether a value may be a house rule, though a fault spoils the scores that would show it."""
    return not _is_ruled_out(proposal) and (proposal.is_number or not is_belied(proposal))


def _is_ruled_out(proposal: Proposal) -> bool:
    """Return whether it is no house rule, however many facts it mends."""
    return (
        any(_spells_out_a_fault(name, proposal.rules[name]) for name in proposal.names)
        or proposal.is_left_over()
        or is_only_a_lost_penalty(proposal)
    )


def _holds_beside_wrong_scores(proposal: Proposal, is_unusual: bool) -> bool:
    if not tidies_the_errors(proposal) or is_part_of_a_slip(proposal):
        return False
    if is_unusual:
        return not any(map(proposal.bears_on, proposal.known.wrong(proposal.rules, "scores")))
    if proposal.is_new or proposal.is_number:
        return _holds_in(proposal, "scores", is_unusual)
    faults = find_faults(proposal.rules, proposal.known, ["scores"])
    if is_belied(proposal):
        return False
    # A rule is not switched off if a fault shows that the engine still applies it somewhere.
    off = {
        OPTIONS[name].clause
        for name in proposal.names
        if proposal.rules[name] is None or proposal.is_zero(name)
    }
    return proposal.outweighs(OUTWEIGHS) and off.isdisjoint(_applied(faults, proposal.rules))


def _holds_in(proposal: Proposal, area: str, is_unusual: bool) -> bool:
    """Return whether the facts of one area bear it out."""
    mended, spoilt, rules = proposal.mended.get(area, set()), proposal.spoilt.get(area, set()), proposal.rules
    measured = proposal.known.limits.get(proposal.names[0], Counter())
    if area == "endings" and not _ends_games(proposal):
        return False
    if measured.total() > 1 and proposal.known.wrong(rules, area):
        # Beside a fault, a limit can be moved until it mends most endings, so it must be measured twice.
        value = rules[proposal.names[0]]
        if value is not None or measured[value] < 2:
            is_commonest = measured[value] > max(measured[proposal.base[proposal.names[0]]], 1)
            return is_commonest and len([*filter(None, measured)]) <= 2 and not is_unusual
    if (area == "scores" or not proposal.is_new) and not is_unusual and len(spoilt) * BY_CHANCE < len(mended):
        spoilt = set()  # those were right only because two errors cancelled
    if proposal.is_number and not spoilt and not is_unusual:
        return True  # no fault gives a round number by accident in every case that depends on it
    if not (faults := faults_against(proposal, area)):
        return True
    if _leaves_its_own_rule_broken(proposal, area):
        return False
    inside = [sum(map(proposal.bears_on, fault.facts)) for fault in faults if proposal.is_new]
    if not mended:  # here it only brings new cases, and a fault that shows without them spoils those too
        inside = [count * (2 * count > len(fault.facts)) for count, fault in zip(inside, faults)]
    # A fault has one area, so a rule that two areas bear out is not a part of one.
    is_borne_out_twice = proposal.is_new and not is_unusual and len(proposal.mended) > 1
    if is_borne_out_twice and (sum(inside) + len(spoilt)) * BY_CHANCE < len(mended):
        return True
    if sum(inside) > len(mended) or any(count == len(fault.facts) for count, fault in zip(inside, faults)):
        return False  # the engine has some rule of this kind, but not one that these options express
    # Some threshold fits any fault that grows more common as a hand or a game goes on.
    is_threshold = proposal.is_new and area != "scores" and proposal.numbers()
    beside = (fault for fault in faults if is_threshold and fault.parts[0].condition != ())
    if any(fault.covers(proposal.some_mended(area), proposal.without) for fault in beside):
        return False
    before = find_faults(proposal.without, proposal.known, [area])
    if _drops_a_limit(proposal) and _kinds(faults) <= _kinds(before):
        return True  # whatever ends its games, this limit does not
    # A limit on the totals can be moved until it mends most endings, whatever the fault.
    outweighs = proposal.is_number and area != "endings" and len(spoilt) * OUTWEIGHS < len(mended)
    if spoilt and (
        _size(faults, rules) >= _size(before, proposal.without) + outweighs
        or not (proposal.is_number or len(spoilt) * BY_CHANCE < len(mended))
    ):
        return False
    if is_borne_out_twice and not spoilt:
        return True
    left = _rest_of_its_fault(proposal, area, faults, before)
    if not left or proposal.is_new or is_unusual:
        return not left
    return proposal.is_number or len(left) * OUTWEIGHS < len(mended)


def _rest_of_its_fault(
    proposal: Proposal, area: str, faults: Sequence[Fault], before: Sequence[Fault]
) -> list[Fact]:
    """Return the facts that stay wrong, of the faults that were there without it and that it mends."""
    mended, own = proposal.mended.get(area, set()), {OPTIONS[name].clause for name in proposal.names}
    # The rest of a fault in the scores may well come under another clause.
    is_any_kin = proposal.is_new and area == "scores"
    left: list[Fact] = []
    for fault in before:
        others = [part for other in before if other is not fault for part in other.parts]
        shares = {part: {claim.fact for claim in part.apart_from(others).claims} for part in fault.parts}
        whole = set[Fact]().union(*shares.values())
        kin = ({*each.facts} for each in faults if is_any_kin or each.clause in (fault.clause, *own))
        # One that lies mostly elsewhere is another fault, which only has some cases in common with this.
        rest = set[Fact]().union(*(facts for facts in kin if 2 * len(facts & whole) > len(facts))) - mended
        for part in (each for each in fault.parts if _mends_part(proposal, each, [*others, *fault.parts])):
            left += shares[part] & rest
    return left


def _mends_part(proposal: Proposal, part: Part, every: Sequence[Part]) -> bool:
    """Return whether the part has most of the facts that it mends; or, unless it is a number, a fair few."""
    mended = proposal.mended.get(part.claims[0].fact.area, set())
    alone = mended.intersection(facts_of(part.apart_from(every).claims))
    # A list of moves may be wrong in two ways, and be mended in the other.
    touched = [each for each in alone if not (isinstance(each, Choice) and each.distance(proposal.rules))]
    is_touched = not proposal.is_number and len(touched) * BY_CHANCE > len(mended)
    errors = Counter(claim.fact for claim in part.claims if claim.fact in mended)
    eased = sum(
        not isinstance(fact, Choice) or sum(map(part.covers, claims_in(fact, proposal.rules, ()))) < count
        for fact, count in errors.items()
    )
    return is_touched or 2 * eased > len(mended)


def _leaves_its_own_rule_broken(proposal: Proposal, area: str) -> bool:
    """Return whether it switches off a rule, or its points, that the engine still applies somewhere."""
    is_nothing = any(map(proposal.is_zero, proposal.names))
    faults = find_faults(proposal.rules, proposal.known, [area])
    # No finding is put under a limit that is switched off, though most games may have ended next to it.
    too_soon = (claim for fault in faults for claim in fault.claims if claim.kind == TOO_SOON)
    nearest = Counter(claim.suspects[0] for claim in too_soon)
    names = [clause for clause, count in nearest.items() if 2 * count > nearest.total()]
    # A game that has the wrong winner has ended all the same.
    names += _applied([fault for fault in faults if fault.kind != WRONG_WINNER], proposal.rules)
    return any(
        each.in_force(proposal.without)
        and (
            not each.in_force(proposal.rules)
            or (is_nothing and each.text(proposal.rules) != each.text(proposal.without))
        )
        for each in map(clauses().__getitem__, names)
    )


def _ends_games(proposal: Proposal) -> bool:
    """Return whether a fair share of games end at this limit; or, if it is dropped, end as others say.

    If not, a fault keeps the games going, and whatever limits the engine has cannot be seen.
    """
    rules, clause = proposal.rules, OPTIONS[proposal.names[0]].clause
    endings = [
        (fact.over, ending.outcome(rules, standing_at(rules, fact.past)))
        for fact in proposal.known["endings"]
        if isinstance(fact, Ended)
    ]
    if _drops_a_limit(proposal):
        return any(over and due.over for over, due in endings) or not proposal.known.wrong(rules, "endings")
    ended = Counter(over for over, due in endings if clause in due.clauses)
    return ended[True] * OUTWEIGHS >= ended[False]


def _drops_a_limit(proposal: Proposal) -> bool:
    mended, spoilt = (len(facts.get("endings", ())) for facts in (proposal.mended, proposal.spoilt))
    return spoilt * OUTWEIGHS < mended and all(proposal.rules[name] is None for name in proposal.names)


def _spells_out_a_fault(name: str, value: object) -> bool:
    """Return whether no table would write the value, such as a Boston worth nothing or a big bid of 1."""
    if isinstance(value, tuple) and not OPTIONS[name].choices:
        return sum(card[1:] == SPADES for card in value) > _MOST_SPADES_PROMOTED
    return (name, value) in _NEVER_WRITTEN


def _applied(faults: Sequence[Fault], rules: Ruleset) -> set[str]:
    """Return the clauses that the faults break, or that a plain condition with no clear slip turns on."""
    plain = (fault for fault in faults if not fault.is_ragged)
    unclear = (each for each in plain if not is_told(each, rules) or (each.slip and each.slip.fits_any_line))
    brought = (brought_by([part]) for fault in unclear for part in fault.parts)
    return {fault.clause for fault in faults}.union(*brought)


def _kinds(faults: Sequence[Fault]) -> set[tuple[str, ...]]:
    return {part.table.kind for fault in faults for part in fault.parts}


def _size(faults: Sequence[Fault], rules: Ruleset) -> int:
    """Return how many things it takes to tell the faults: a slip for each, or else its conditions."""
    return sum(1 if is_told(fault, rules) else len(fault.parts) for fault in faults)
