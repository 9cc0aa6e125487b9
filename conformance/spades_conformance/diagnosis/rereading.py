"""Whether an engine has a misreading, and what its rules are once its facts are read that way."""

from collections import Counter
from dataclasses import replace
from itertools import groupby

from spades_conformance.diagnosis.candidates import LIMIT_SIGNS, LIMIT_STEP, Changes, is_usual
from spades_conformance.diagnosis.conditions import BY_CHANCE, OUTWEIGHS
from spades_conformance.diagnosis.evidence import Evidence, cost, spread
from spades_conformance.diagnosis.fitting import fit, simplified
from spades_conformance.diagnosis.misreadings import Misreading, misreadings
from spades_conformance.facts.base import Fact
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.past import standing_at
from spades_ref import Ruleset
from spades_ref.rulesets.options import OPTIONS

_SAMPLE = 60


def past_misreadings(base: Ruleset, rules: Ruleset, known: Evidence) -> Ruleset:
    """Adopt each misreading that leaves far less wrong than the rules do, spares values, or only mends."""
    for misreading in _likeliest_misreadings(base, known):
        area = misreading.area
        read = Evidence(map(misreading.corrected, known[area]))
        plain = {name: base[name] for name in known.options_read(rules, area) if _is_of(name, area)}
        afresh = rules.varied(plain)
        other = simplified(fit(afresh, read, [area], _farther_limits(afresh, read)), afresh, read)
        unread = Evidence(map(_without_winner, known[area])) if area == "endings" else known
        wrong, were_wrong = len(read.wrong(other, area)), len(unread.wrong(rules, area))
        spared = len(rules.differences(base)) - len(other.differences(base))
        is_plain = all(is_usual(name, value) for name, value in other.differences(rules).items())
        if area == "endings":
            # If one limit alone is tested wrongly, it mends that one's cases and spoils the other's.
            is_clear = is_plain and wrong * OUTWEIGHS <= were_wrong
            is_borne_out = is_clear and _tells_the_ends(read, other, unread, rules)
        else:  # it must be the misreading that puts the scores right, and not the new fit
            is_borne_out = 2 * len(known.right(other, area)) < len(read.right(other, area))
        is_better = wrong * OUTWEIGHS < were_wrong or (wrong <= were_wrong and is_plain and spared > 1)
        # Another fault may leave most scores wrong, however they are read.
        is_sure = area == "scores" and all(_only_mends(misreading, other, known, it) for it in (rules, other))
        if is_sure or (is_borne_out and is_better):
            known.adopt(misreading)
            rules = other
    return rules


def _farther_limits(rules: Ruleset, read: Evidence) -> list[Changes]:
    """Return each limit at the nearest total past it that ended a game. Games that go on suggest no value."""
    ended = [fact for fact in read.right(rules, "endings") if isinstance(fact, Ended) and fact.over]
    totals = {total for fact in ended for total in standing_at(rules, fact.past).scores}
    going = {
        total
        for fact in read.wrong(rules, "endings")
        if isinstance(fact, Ended) and not fact.over
        for total in standing_at(rules, fact.past).scores
    }
    limits: list[Changes] = []
    for name, sign in LIMIT_SIGNS.items():
        passed = max([0, *(sign * each for each in going)])
        if beyond := [each for each in totals if sign * each > passed]:
            limits.append({name: min(beyond, key=abs)})
    return limits


def _without_winner(fact: Fact) -> Fact:
    """A misreading of the endings says nothing of who wins, so it gains nothing by wrong winners."""
    return replace(fact, winner_shown=False) if isinstance(fact, Ended) else fact


def _only_mends(misreading: Misreading, other: Ruleset, known: Evidence, rules: Ruleset) -> bool:
    """Return whether, under `other`, it mends many facts of the rules, and spoils next to none."""
    facts, read = known[misreading.area], misreading.corrected
    turns = Counter((not fact.distance(rules), not read(fact).distance(other)) for fact in facts)
    return (turns[True, False] + 1) * BY_CHANCE < turns[False, True]


def _tells_the_ends(read: Evidence, other: Ruleset, known: Evidence, rules: Ruleset) -> bool:
    """Return whether a misreading gives most games that did end, and no fewer than the rules do.

    The games that go on say little, since an engine that ends none fits any reading of when it would.
    """
    ends, wrong, were_wrong = (
        sum(isinstance(fact, Ended) and fact.over for fact in facts)
        for facts in (read["endings"], read.wrong(other, "endings"), known.wrong(rules, "endings"))
    )
    return 2 * wrong < ends and wrong <= were_wrong


def _likeliest_misreadings(base: Ruleset, known: Evidence) -> list[Misreading]:
    """Return, for each area that has none yet, the misreading that mends most of a sample. A fit is slow."""

    def gain(each: Misreading) -> int:
        sample = spread(known[each.area], _SAMPLE)
        return cost(base, sample) - cost(base, map(each.corrected, sample))

    # A limit that was found twice at one round total is tested on the totals.
    limits = (each for found in known.limits.values() for each, count in found.items() if each and count > 1)
    settled = {*known.misreadings, *("endings" for each in limits if not each % LIMIT_STEP)}
    untried = (each for each in misreadings(base) if each.area not in settled)
    best = [max(alike, key=gain) for _, alike in groupby(untried, key=lambda each: each.area)]
    return [each for each in best if gain(each) > 0]


def _is_of(name: str, area: str) -> bool:
    return name.startswith("end.") if area == "endings" else OPTIONS[name].unit == "points"
