"""Signs that a proposed value of scoring only imitates a part of some fault."""

from collections import defaultdict
from collections.abc import Sequence

from spades_conformance.diagnosis.blame import family
from spades_conformance.diagnosis.conditions import BY_CHANCE, OUTWEIGHS
from spades_conformance.diagnosis.faults import Fault, find_faults
from spades_conformance.diagnosis.parts import SURPRISE
from spades_conformance.diagnosis.proposal import Proposal
from spades_conformance.diagnosis.scatter import is_one_of_many, scatter_removed
from spades_conformance.diagnosis.score_faults import scores_of
from spades_conformance.diagnosis.slips import NEARLY_ALL, exact_slips, most_gained, sample_of
from spades_conformance.facts.base import Fact
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset
from spades_ref.rules.scoring import bag_penalties
from spades_ref.rulesets.clauses import clauses_in_force
from spades_ref.rulesets.options import OPTIONS


def is_a_chance_number(proposal: Proposal) -> bool:
    """Return whether it is a number that puts no figure right, or about as many as others would."""
    if not proposal.is_number:
        return False
    mended = (fact for facts in proposal.mended.values() for fact in facts)
    points = [proposal.rules[name] for name in proposal.names if proposal.is_of_points()]
    return not any(_mends_a_figure(fact, proposal.without, proposal.rules) for fact in mended) or any(
        is_one_of_many(each, proposal.without, proposal.rules, proposal.known) for each in points
    )


def is_only_a_lost_penalty(proposal: Proposal) -> bool:
    """Return whether it resets the bags, but was seen only to take one penalty where two were due."""
    if proposal.names != ["bags.after_penalty"] or proposal.rules["bags.after_penalty"] != "reset":
        return False
    mended = (fact for fact in proposal.mended["scores"] if isinstance(fact, SideScored))
    return all(bag_penalties(proposal.without, fact.right(proposal.without)) > 1 for fact in mended)


def tidies_the_errors(proposal: Proposal) -> bool:
    """Return whether the scores are wrong in fewer ways. Some number fits a few by luck."""
    with_bags = not proposal.is_of_points()  # points can put a total right, though its bags stay wrong
    removed = scatter_removed(proposal.without, proposal.rules, proposal.known, with_bags)
    return removed >= SURPRISE * proposal.is_number


def is_part_of_a_slip(proposal: Proposal) -> bool:
    """Return whether one slip gives the scores that it puts right, and also some that it leaves wrong.

    Two values may share the work, so it is also tried together with the points of kindred clauses.
    """
    if not (faults := find_faults(proposal.rules, proposal.known, ["scores"])):
        return False
    slips = {*exact_slips(mended := proposal.some_mended("scores"), proposal.without)}
    for fault in faults if slips else ():
        # A new rule has few cases, so the fault's condition may have been drawn round them.
        is_within = proposal.is_new or (not fault.is_ragged and fault.covers(mended, proposal.without))
        if is_within and not slips.isdisjoint(exact_slips(fault.facts, proposal.without)):
            return True
    kin = {clause for name in proposal.names for clause in family(OPTIONS[name].clause)}
    points = (name for name, each in OPTIONS.items() if each.clause in kin and each.unit == "points")
    akin = {name: proposal.base[name] for name in points}
    plainer = proposal.without.varied(akin)
    readings = [proposal.without, *[plainer] * bool(plainer.differences(proposal.without))]
    return any(_is_outdone(proposal, each, faults) for each in readings)


def _is_outdone(proposal: Proposal, plainer: Ruleset, faults: Sequence[Fault]) -> bool:
    """Return whether some slip under the plainer rules gives the scores that it mends, and many more."""
    scores = proposal.known["scores"]
    judged = zip(scores, *(proposal.known.distances(each, "scores") for each in (plainer, proposal.rules)))
    by_wrongness: dict[tuple[bool, bool], list[SideScored]] = defaultdict(list)
    for fact, was, now in judged:
        if isinstance(fact, SideScored):
            by_wrongness[bool(was), bool(now)].append(fact)
    mended, left, right = by_wrongness[True, False], by_wrongness[True, True], by_wrongness[False, False]
    # The mended scores do not suggest a fault's slip if its quantity is 0 in them.
    slips = exact_slips(mended, plainer, [fault.slip for fault in faults if fault.slip]) if left else []
    if proposal.is_number:
        # Another fault may be out by the same number, so it is held to its own cases.
        left, right = [*filter(proposal.bears_on, left)], by_wrongness[False, True]
        # A fixed number in a figure's place would only be the same value again.
        slips = [each for each in slips if each.times or each.of or not each.plus]
    # A slip gives a score or two by chance, however few the value mends.
    return most_gained(slips, left, right, plainer) > max(len(mended) / BY_CHANCE, 2)


def is_belied(proposal: Proposal) -> bool:
    """Return whether a fault that is left shows the engine to have only some rule like this one."""
    faults = faults_against(proposal, "scores")
    return any(_is_undone_by(proposal, fault) or _is_of_its_rule(proposal, fault) for fault in faults)


def faults_against(proposal: Proposal, area: str) -> list[Fault]:
    """Return the faults that may speak against it. A plain slip in the bags says nothing of new points."""
    faults = find_faults(proposal.rules, proposal.known, [area])
    is_of_points = proposal.is_new and not any(name.startswith("bags.") for name in proposal.names)
    of_bags = (each for each in faults if is_of_points and each.slip and "bags" in each.slip.figure.unit)
    beside = [each for each in of_bags if is_told(each, proposal.rules)]
    return [each for each in faults if each not in beside]


def _is_undone_by(proposal: Proposal, fault: Fault) -> bool:
    """Return whether a fault takes the value back, is far larger with it, or is most of its cases."""
    facts = [fact for fact in fault.facts if isinstance(fact, SideScored)]
    errors = ((fact, fact.error(proposal.rules), fact.error(proposal.without)) for fact in facts)
    against = sum(
        fact in proposal.spoilt["scores"] or now * was < 0 or abs(now) > OUTWEIGHS * abs(was)
        for fact, now, was in errors
    )
    mended = proposal.mended["scores"]
    if not proposal.spoilt["scores"] and len(facts) * BY_CHANCE < len(mended):
        return False  # it is too small for the value to be a part of it
    # A slip that gives its scores shows that a large fault is one of its own.
    is_much = len({*facts} - mended) * (1 if is_told(fault, proposal.rules) else OUTWEIGHS) > len(mended)
    return (is_much and all(map(proposal.bears_on, facts))) or 2 * against > len(facts)


def _is_of_its_rule(proposal: Proposal, fault: Fault) -> bool:
    """Return whether a fault lies just where a rule applies that is brought in, or is dropped whole."""
    before, after = ({*clauses_in_force(each)} for each in (proposal.without, proposal.rules))
    dropped = {clause for clause in before if after.isdisjoint(family(clause))}
    if not proposal.is_new and fault.clause in {*family("bag-penalty")} - dropped:
        return False  # it may take so many bags that only a bid of 0 brings them
    within = sum(
        proposal.bears_on(fact)
        if proposal.is_new
        else not dropped.isdisjoint(fact.grounds(proposal.without).involved)
        for fact in fault.facts
        if isinstance(fact, SideScored)
    )
    return within > NEARLY_ALL * len(fault.facts)


def is_told(fault: Fault, rules: Ruleset) -> bool:
    """Return whether the fault's slip gives nearly all its scores."""
    return bool(fault.slip and fault.slip.gives_nearly_all(sample_of(scores_of(fault.claims), rules)))


def _mends_a_figure(fact: Fact, before: Ruleset, after: Ruleset) -> bool:
    """Return whether the second rules, which bring a fact nearer, put its total or bags or the like right."""
    errors = zip(fact.errors(before), fact.errors(after)) if isinstance(fact, SideScored) else ()
    return isinstance(fact, Ended) or not fact.distance(after) or any(old and not new for old, new in errors)
