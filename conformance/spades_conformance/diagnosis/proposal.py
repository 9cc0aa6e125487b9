"""Whether the facts bear out a proposed house rule, or it only imitates a part of some fault."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import inf

from spades_conformance.diagnosis.blame import brought_by, family
from spades_conformance.diagnosis.candidates import is_usual
from spades_conformance.diagnosis.circumstances import facts_of
from spades_conformance.diagnosis.conditions import BY_CHANCE, OUTWEIGHS
from spades_conformance.diagnosis.evidence import Evidence, spread
from spades_conformance.diagnosis.faults import TOO_SOON, Fault, find_faults
from spades_conformance.diagnosis.parts import SURPRISE
from spades_conformance.diagnosis.scatter import is_one_of_many, scatter_removed
from spades_conformance.diagnosis.slips import NEARLY_ALL, exact_slips, most_gained
from spades_conformance.facts.base import Fact
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.past import standing_at
from spades_conformance.facts.scores import SideScored
from spades_ref import Ruleset
from spades_ref.cards import SPADES
from spades_ref.rules import ending
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS

_SAMPLE = 30
_MOST_SPADES_PROMOTED = 6  # more top trumps than this only spell out a wrong order of the spades
_REWARDS = ("big_bid.made", "big_bid.bonus", "boston.points", "nil.both_points", "blind_nil.points")
_NEVER_WRITTEN = [("big_bid.from", 1), ("play.spades_free_from", 1), *((name, 0) for name in _REWARDS)]


def _spells_out_a_fault(name: str, value: object) -> bool:
    """Return whether no table would write the value, such as a Boston worth nothing or a big bid of 1."""
    if isinstance(value, tuple) and not OPTIONS[name].choices:
        return sum(card[1:] == SPADES for card in value) > _MOST_SPADES_PROMOTED
    return (name, value) in _NEVER_WRITTEN


class Proposal:
    """That the options of one clause have these values, with the facts that speak for it and against it."""

    def __init__(self, names: Sequence[str], rules: Ruleset, base: Ruleset, known: Evidence) -> None:
        self.names, self.rules, self.base, self.known = names, rules, base, known
        self.without = without = rules.varied({name: base[name] for name in names})
        self.mended: dict[str, set[Fact]] = defaultdict(set)  # by area, as is the next
        self.spoilt: dict[str, set[Fact]] = defaultdict(set)
        for fact, gain in known.gains(rules, without):
            if gain > 0:
                self.mended[fact.area].add(fact)
            elif fact.could_arise(rules):
                self.spoilt[fact.area].add(fact)
        # It brings in a rule that the table did not have, and does not only change one.
        self.is_new = any(
            each.in_force(rules) > each.in_force(without) for each in clauses().values()
        ) or any(without.is_idle(name) > rules.is_idle(name) for name in OPTIONS)
        self.is_number = not self.is_new and all(
            type(rules[name]) is type(without[name]) is int and rules[name] for name in names
        )

    def strength(self) -> tuple[bool, bool, bool, int]:
        return not self.spoilt, self.is_number, not self.is_new, sum(map(len, self.mended.values()))

    def is_left_over(self) -> bool:
        """Return whether the engine's first game did without it."""
        if self._is_of_points() and not self.outweighs(OUTWEIGHS):
            return False  # that game shows too few scores to tell a leftover from another fault
        # That the game paid something there speaks against no points at all, whatever it paid.
        is_nothing = any(map(self._is_zero, self.names))
        return any(
            not fact.judge(self.rules).ok
            and (self._depends_on_it(fact) if is_nothing else fact.judge(self.without).ok)
            for fact in map(self.known.read, self.known.first_game)
        )

    def _is_of_points(self) -> bool:
        return all(OPTIONS[name].unit == "points" for name in self.names)

    def outweighs(self, times: int) -> bool:
        """Return whether it mends so many times the facts that it spoils."""
        spoilt, mended = (sum(map(len, each.values())) for each in (self.spoilt, self.mended))
        return spoilt * times < mended

    def _is_ruled_out(self) -> bool:
        """Return whether it is no house rule, however many facts it mends."""
        return any(_spells_out_a_fault(name, self.rules[name]) for name in self.names) or self.is_left_over()

    def holds(self, was_probed: bool) -> bool:
        unusual = self.odd_values()
        if self._is_ruled_out():
            return False
        count = sum(map(len, self.mended.values()))
        if not was_probed:  # each odd value could have been picked to fit one slip
            return not self.spoilt and count > len(unusual)
        if count <= len(self._numbers()):  # each was worked out from one fact, and has predicted no other
            return False
        areas = [area for area in self.known.areas if area in self.mended or self.is_new]
        verdicts = (
            self._holds_beside_wrong_scores(bool(unusual))
            if area == "scores" and self.known.wrong(self.rules, area)
            else self._holds_in(area, bool(unusual))
            for area in areas
        )
        # One area bears out a change: a card may rank as a top trump, though it follows its own suit.
        return not self.is_a_chance_number() and (all if self.is_new else any)(verdicts)

    def _numbers(self) -> list[str]:
        return [name for name in self.names if type(self.rules[name]) is int]

    def odd_values(self) -> list[str]:
        """Return the options whose value a table would hardly choose, as with 9 bags in place of 10."""
        return [name for name in self.names if self._is_odd(name)]

    def _is_odd(self, name: str) -> bool:
        value, usual = self.rules[name], self.without[name]
        is_one_off = OPTIONS[name].unit == "bags" and value and usual and abs(value - usual) == 1
        return is_one_off or not is_usual(name, value)

    def _holds_in(self, area: str, is_unusual: bool) -> bool:
        mended, spoilt, rules = self.mended.get(area, set()), self.spoilt.get(area, set()), self.rules
        measured = self.known.limits.get(self.names[0], Counter())
        if area == "endings" and not self._ends_games():
            return False
        if measured.total() > 1 and self.known.wrong(rules, area):
            # Beside a fault, a limit can be moved until it mends most endings, so it must be measured twice.
            value = rules[self.names[0]]
            if value is not None or measured[value] < 2:
                return measured[value] > 1 and not is_unusual
        if not self.is_new and not is_unusual and len(spoilt) * BY_CHANCE < len(mended):
            spoilt = set()  # those were right only because two errors cancelled
        if self.is_number and not spoilt and not is_unusual:
            return True  # no fault gives a round number by accident in every case that depends on it
        if not (faults := find_faults(rules, self.known, [area])):
            return True
        if self._leaves_its_own_rule_broken(area):
            return False
        own = {OPTIONS[name].clause for name in self.names}
        inside = [sum(map(self._depends_on_it, fault.facts)) for fault in faults if self.is_new]
        # A fault has one area, so a rule that two areas bear out is not a part of one.
        is_borne_out_twice = self.is_new and not is_unusual and len(self.mended) > 1
        if is_borne_out_twice and (sum(inside) + len(spoilt)) * BY_CHANCE < len(mended):
            return True
        if sum(inside) > len(mended) or any(
            count == len(fault.facts) for count, fault in zip(inside, faults)
        ):
            return False  # the engine has some rule of this kind, but not one that these options express
        # Some threshold fits any fault that grows more common as a hand or a game goes on.
        is_threshold = self.is_new and area != "scores" and self._numbers()
        partial = (fault for fault in faults if is_threshold and fault.parts[0].condition != ())
        if any(fault.covers(self._some_mended(area), self.without) for fault in partial):
            return False
        before = find_faults(self.without, self.known, [area])
        if self._drops_a_limit() and _kinds(faults) <= _kinds(before):
            return True  # whatever ends its games, this limit does not
        # A limit on the totals can be moved until it mends most endings, whatever the fault.
        outweighs = self.is_number and area != "endings" and len(spoilt) * OUTWEIGHS < len(mended)
        if spoilt and (
            _size(faults) >= _size(before) + outweighs
            or not (self.is_number or len(spoilt) * BY_CHANCE < len(mended))
        ):
            return False
        if is_borne_out_twice and not spoilt:
            return True
        # Otherwise it may only fit some of the cases of one fault, which is still there.
        blamed = {fact: fault.clause for fault in faults for fact in fault.facts}
        left: list[Fact] = []
        parts = [(fault.clause, part) for fault in before for part in fault.parts]
        for clause, part in parts:
            facts = facts_of(part.claims)
            alone = {claim.fact for claim in part.apart_from(other for _, other in parts).claims}
            if 2 * len(mended.intersection(facts)) > len(mended) or (not self.is_number and alone & mended):
                # The rest of a fault in the scores may well come under another clause.
                kin = {*blamed.values()} if self.is_new and area == "scores" else {clause, *own}
                left += [fact for fact in facts if fact not in mended and blamed.get(fact) in kin]
        if not left or self.is_new or is_unusual:
            return not left
        return self.is_number or len(left) * OUTWEIGHS < len(mended)

    def _holds_beside_wrong_scores(self, is_unusual: bool) -> bool:
        if not self._tidies_the_errors() or self.is_part_of_a_slip():
            return False
        if is_unusual:
            return not any(map(self._depends_on_it, self.known.wrong(self.rules, "scores")))
        faults = find_faults(self.rules, self.known, ["scores"])
        if self.is_new or self.is_number:
            # Points are worked out exactly, but a limit may only be the one that fits a fault best.
            is_misplaced = not self._is_of_points() and any(map(self._brings_about, faults))
            return not is_misplaced and self._holds_in("scores", is_unusual)
        if any(map(self._is_undone_by, faults)):
            return False
        # A rule is not switched off if a fault shows that the engine still applies it somewhere.
        off = {OPTIONS[name].clause for name in self.names if self.rules[name] is None or self._is_zero(name)}
        return self.outweighs(OUTWEIGHS) and off.isdisjoint(_applied(faults))

    def _brings_about(self, fault: Fault) -> bool:
        return self.spoilt.get("scores", set()).issuperset(fault.facts)

    def _is_undone_by(self, fault: Fault) -> bool:
        """Return whether a fault only takes the value back, wholly or in part, or is most of its cases."""
        facts = [fact for fact in fault.facts if isinstance(fact, SideScored)]
        against = sum(
            fact in self.spoilt["scores"] or fact.error(self.rules) * fact.error(self.without) < 0
            for fact in facts
        )
        mended = self.mended["scores"]
        is_within = sum(map(self._depends_on_it, facts)) >= NEARLY_ALL * len(facts)
        return (is_within and len({*facts} - mended) > len(mended)) or 2 * against > len(facts)

    def _is_zero(self, name: str) -> bool:
        return OPTIONS[name].unit == "points" and self.rules[name] == 0

    def is_a_chance_number(self) -> bool:
        """Return whether it is a number that puts no figure right, or about as many as others would."""
        if not self.is_number:
            return False
        mended = (fact for facts in self.mended.values() for fact in facts)
        points = [self.rules[name] for name in self.names if self._is_of_points()]
        return not any(_mends_a_figure(fact, self.without, self.rules) for fact in mended) or any(
            is_one_of_many(each, self.without, self.rules, self.known) for each in points
        )

    def _tidies_the_errors(self) -> bool:
        """Return whether the scores are wrong in fewer ways. Some number fits a few by luck."""
        # A lower limit adds penalties, which were seen, and each carries the errors of any fault in them.
        limit = self.rules["bags.limit"] or inf
        if limit < (self.without["bags.limit"] or 0) and not self._is_passed_for_free(limit):
            return True
        return scatter_removed(self.without, self.rules, self.known) >= SURPRISE * self.is_number

    def _is_passed_for_free(self, limit: float) -> bool:
        """Return whether sides often show more bags than this limit, and have lost nothing by it."""
        scores = [fact for fact in self.known["scores"] if isinstance(fact, SideScored)]
        unlimited = self.without.varied({"bags.limit": None})
        free = sum((fact.bags or 0) > limit and fact.error(unlimited) >= 0 for fact in scores)
        return free * BY_CHANCE > len(scores)

    def _leaves_its_own_rule_broken(self, area: str) -> bool:
        """Return whether it switches off a rule, or its points, that the engine still applies somewhere."""
        is_nothing = any(map(self._is_zero, self.names))
        faults = find_faults(self.rules, self.known, [area])
        # No finding is put under a limit that is switched off, though most games may have ended next to it.
        too_soon = (claim for fault in faults for claim in fault.claims if claim.kind == TOO_SOON)
        nearest = Counter(claim.suspects[0] for claim in too_soon)
        names = [clause for clause, count in nearest.items() if 2 * count > nearest.total()]
        names += _applied(faults)
        return any(
            each.in_force(self.without)
            and (
                not each.in_force(self.rules)
                or (is_nothing and each.text(self.rules) != each.text(self.without))
            )
            for each in map(clauses().__getitem__, names)
        )

    def is_part_of_a_slip(self) -> bool:
        """Return whether one slip gives the scores that it puts right, and also some that it leaves wrong.

        Two values may share the work, so it is also tried together with those of kindred clauses.
        """
        if not (faults := find_faults(self.rules, self.known, ["scores"])):
            return False
        slips = {*exact_slips(mended := self._some_mended("scores"), self.without)}
        for fault in faults if slips else ():
            # A new rule has few cases, so the fault's condition may have been drawn round them.
            is_within = self.is_new or (not fault.is_ragged and fault.covers(mended, self.without))
            if is_within and not slips.isdisjoint(exact_slips(fault.facts, self.without)):
                return True
        kin = {clause for name in self.names for clause in family(OPTIONS[name].clause)}
        akin = {name: self.base[name] for name in OPTIONS if OPTIONS[name].clause in kin}
        plainer = self.without.varied(akin)
        return any(
            map(self._is_outdone, [self.without, *[plainer] * bool(plainer.differences(self.without))])
        )

    def _some_mended(self, area: str) -> Sequence[Fact]:
        """Return a sample of the facts that it makes wholly right."""
        right = self.known.right(self.rules, area)
        return spread([fact for fact in right if fact in self.mended.get(area, ())], _SAMPLE)

    def _is_outdone(self, plainer: Ruleset) -> bool:
        scores = self.known["scores"]
        judged = zip(scores, *(self.known.distances(each, "scores") for each in (plainer, self.rules)))
        by_wrongness: dict[tuple[bool, bool], list[SideScored]] = defaultdict(list)
        for fact, was, now in judged:
            if isinstance(fact, SideScored):
                by_wrongness[bool(was), bool(now)].append(fact)
        mended, right = by_wrongness[True, False], by_wrongness[False, False]
        # Another fault may well be out by the same number, so a number is held only to its own cases.
        left = [fact for fact in by_wrongness[True, True] if not self.is_number or self._depends_on_it(fact)]
        slips = exact_slips(mended, plainer) if left else []
        return most_gained(slips, left, right, plainer) * BY_CHANCE > len(mended)

    def _ends_games(self) -> bool:
        """Return whether a fair share of games end at this limit; or, if it is dropped, games end elsewhere.

        If not, a fault keeps the games going, and whatever limits the engine has cannot be seen.
        """
        endings = [fact for fact in self.known["endings"] if isinstance(fact, Ended)]
        clause = OPTIONS[self.names[0]].clause

        def is_at_limit(fact: Ended, rules: Ruleset) -> bool:
            return clause in ending.outcome(rules, standing_at(rules, fact.past)).clauses

        if self._drops_a_limit():
            return any(fact.over and not is_at_limit(fact, self.without) for fact in endings)
        ended = Counter(fact.over for fact in endings if is_at_limit(fact, self.rules))
        return ended[True] * OUTWEIGHS >= ended[False]

    def _drops_a_limit(self) -> bool:
        mended, spoilt = (len(facts.get("endings", ())) for facts in (self.mended, self.spoilt))
        return spoilt * OUTWEIGHS < mended and all(self.rules[name] is None for name in self.names)

    def _depends_on_it(self, fact: Fact) -> bool:
        if not fact.could_arise(self.without) or not fact.distance(self.without):
            return True
        return fact.describe(self.without).expected != fact.describe(self.rules).expected


def _mends_a_figure(fact: Fact, before: Ruleset, after: Ruleset) -> bool:
    """Return whether the second rules, which bring a fact nearer, put its total or bags or the like right."""
    errors = zip(fact.errors(before), fact.errors(after)) if isinstance(fact, SideScored) else ()
    return isinstance(fact, Ended) or not fact.distance(after) or any(old and not new for old, new in errors)


def _applied(faults: Sequence[Fault]) -> set[str]:
    """Return the clauses that the faults break, or that their conditions turn on."""
    brought = (brought_by([part]) for fault in faults for part in fault.parts)
    return {fault.clause for fault in faults}.union(*brought)


def _kinds(faults: Sequence[Fault]) -> set[tuple[str, ...]]:
    return {part.table.claims[0].kind for fault in faults for part in fault.parts}


def _size(faults: Sequence[Fault]) -> int:
    return sum(len(fault.parts) for fault in faults)
