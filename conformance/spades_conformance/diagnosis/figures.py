"""The figures from which a side's score is worked out, and what another value of each would do to it.

The reference scores the hand again with that value, so no rule of scoring is written here.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from math import fmod
from typing import Literal, NamedTuple

from spades_conformance.facts.past import Past, standing_at
from spades_conformance.facts.scores import NIL_CLAUSES, SideScored
from spades_ref import Ruleset
from spades_ref.rules.contracts import contracts_of
from spades_ref.rules.scoring import SideScore, bag_penalties, nils_of, score_bids

Errors = tuple[int, int]  # in a total, and in its bags
# "Paid bags" are bags with the points that they earn. A "flag" is 1 or 0.
Unit = Literal["points", "bags", "paid bags", "bags shown", "penalties", "tricks", "flag"]


class Figure(NamedTuple):
    clause: str
    unit: Unit
    name: str


CONTRACT = Figure("contract", "tricks", "the contract")
COUNTED = Figure("contract", "tricks", "the count of tricks for the contract")
IS_MADE = Figure("contract", "flag", "the contract were{not} made")
CONTRACT_IS_SCORED = Figure("contract", "flag", "the contract were{not} scored")
NILS = Figure("nil-made", "points", "the score for nils")
CARRIED = Figure("bag-penalty", "bags", "the count of bags before the hand")
NEW_BAGS = Figure("overtricks", "bags", "the count of bags from this hand")
PENALTIES = Figure("bag-penalty", "penalties", "the number of bag penalties")
BAGS_LEFT = Figure("bag-penalty", "bags shown", "the count of bags after the hand")
MORE_IS_SCORED = Figure("bag-penalty", "flag", "the rest of a hand with a bag penalty were{not} scored")
START = Figure("running-total", "points", "the total before the hand")
HAND = Figure("running-total", "points", "the score for the hand")
TOTAL = Figure("running-total", "points", "the total after the hand")
IS_SCORED = Figure("running-total", "flag", "the hand were{not} scored")
_RUNNING = (CARRIED, BAGS_LEFT, START, TOTAL)  # these are meant to be carried from hand to hand
_MOST_BAGS = 100  # that are tried one by one; an engine may show any number
OTHER_SIDES = "the other side's"
# Quantities that are the same figure in other scores, whichever the figure.
ELSEWHERE = (OTHER_SIDES, "the same figure in the hand before", "the same figure in all the earlier hands")
SHORTFALL = "the tricks by which a partner falls short of its own bid"


def line_figure(clause: str, unit: Unit) -> Figure:
    """Return the figure for the points or the bags of a score's lines under one clause."""
    what = "bags, with their points," if unit == "paid bags" else unit
    return Figure(clause, unit, f"the {what} under {clause}")


_PENALTY = line_figure("bag-penalty", "points")
# An engine may give these to a side that has not earned them.
_MAY_STRAY = (
    *(line_figure(clause, "points") for clause in ("bag-penalty", "nil-made", "nil-failed")),
    line_figure("nil-bags", "bags"),
    line_figure("nil-bags", "paid bags"),
)


class Working:
    """The right figures of one side's score, beside the engine's errors in it."""

    def __init__(self, fact: SideScored, rules: Ruleset) -> None:
        self.fact, self.rules, self.errors = fact, rules, fact.errors(rules)
        right, before = fact.right(rules), standing_at(rules, fact.before)
        self._carried, start = before.bags[fact.side], before.scores[fact.side]
        self._first, *self._others = contracts_of(rules, fact.result.auction, fact.result.tricks, fact.side)
        self.nils = tuple(nils_of(rules, fact.result, fact.side))
        self._plain = self._scored()
        size, is_set = self._first.size, self._plain.is_set
        lines: Counter[Figure] = Counter()
        # An engine may give bags where there are none.
        counts = [("contract-set" if is_set else "overtricks", 0)] if size else []
        for line in right.lines:
            lines[line_figure(line.clause, "points")] += line.points
            counts += [(line.clause, line.bags)] * (line.bags > 0)
        for clause, bags in counts:
            lines.update({line_figure(clause, "bags"): bags, line_figure(clause, "paid bags"): bags})
        self.absent = [NILS] * (not self.nils) + [each for each in _MAY_STRAY if each not in lines]
        self.values: dict[Figure, int] = {
            **lines,
            **dict.fromkeys(self.absent, 0),
            NILS: sum(line.points for line in right.lines if line.clause in NIL_CLAUSES),
            CONTRACT: size,
            **({IS_MADE: int(not is_set)} if size else {}),
            **({CONTRACT_IS_SCORED: 1} if size and self.nils else {}),  # with no nil, that is the whole hand
            COUNTED: self._first.counted,
            CARRIED: self._carried,
            NEW_BAGS: sum(count for _, count in counts),
            PENALTIES: bag_penalties(rules, right),
            BAGS_LEFT: right.bags,
            **({MORE_IS_SCORED: 1} if _PENALTY in lines else {}),
            START: start,
            HAND: right.points,
            TOTAL: start + right.points,
            IS_SCORED: 1,
        }

    @cached_property
    def quantities(self) -> dict[str, int]:
        """The numbers that an engine might use in a figure's place, by their names."""
        result, seats = self.fact.result, self.rules.seats_of(self.fact.side)
        bids = [bid.tricks for bid in sorted(result.auction) if bid.seat in seats] or [0]
        size, counted, _ = self._first
        new_bags = sum(max(each.bags, 0) for each in self._plain.lines)
        return {
            "the contract": size,
            "the tricks that count for the contract": counted,
            "the tricks less the contract": counted - size,
            SHORTFALL: sum(
                max(bid.tricks - result.tricks[bid.seat], 0) for bid in result.auction if bid.seat in seats
            ),
            "the tricks that each seat takes over its own bid": sum(
                max(result.tricks[bid.seat] - bid.tricks, 0) for bid in result.auction if bid.seat in seats
            ),
            "the number of nils": len(self.nils),
            "the tricks taken by a nil": sum(nil.taken for nil in self.nils),
            "the bid of the side's first seat": bids[0],
            "the bid of the side's last seat": bids[-1],
            "the side's later bid": next(
                (bid.tricks for bid in result.auction[::-1] if bid.seat in seats), 0
            ),
            "the side's highest bid": max(bids),
            "the tricks of the side's first seat": result.tricks[seats[0]],
            "the tricks of the side's last seat": result.tricks[seats[-1]],
            "the bags before the hand": self._carried,
            "the last digit of the total": int(fmod(self.values[START], 10)),
            "the bags before any penalty": self._carried + new_bags,
            "the bags from this hand": new_bags,
        }

    def quantity(self, name: str, figure: Figure) -> int:
        """Return the named quantity, as it would stand in for this figure."""
        return self._elsewhere[name].get(figure, 0) if name in ELSEWHERE else self.quantities[name]

    @cached_property
    def _elsewhere(self) -> dict[str, Mapping[Figure, int]]:
        fact, rules, past = self.fact, self.rules, self.fact.before
        other = Working(replace(fact, side=(fact.side + 1) % rules.sides), rules)
        return dict(zip(ELSEWHERE, (other.values, *_figures_so_far(rules, past, fact.side))))

    def _scored(self, more_bags: int = 0, **changes: int) -> SideScore:
        contracts = (self._first._replace(**changes) if changes else self._first, *self._others)
        return score_bids(self.rules.scorer, contracts, self.nils, self._carried + more_bags)

    def effect(self, figure: Figure, value: int) -> Errors:
        """Return the errors that would be seen if the figure had this value."""
        rules, more = self.rules, value - self.values[figure]
        if figure.unit == "points" or not more:
            return more, 0
        if figure == IS_SCORED:
            points, bags = -self.values[HAND], self._carried - self.values[BAGS_LEFT]
        elif figure == MORE_IS_SCORED:
            points, bags = self.values[_PENALTY] - self.values[HAND], 0
        elif figure == BAGS_LEFT:
            points, bags = 0, more
        elif figure == PENALTIES:
            points, bags = -more * rules["bags.penalty"], -more * (rules["bags.limit"] or 0)
        else:
            if figure == CONTRACT:
                other = self._scored(size=value)
            elif figure == CONTRACT_IS_SCORED:
                other = self._scored(size=0, counted=0)
            elif figure.clause == "contract":
                other = self._scored(counted=value if figure == COUNTED else self._first.size - 1 + value)
            else:
                other = self._scored(more)
            paid = more * rules["contract.overtrick_points"] * (figure.unit == "paid bags")
            points, bags = other.points - self._plain.points + paid, other.bags - self._plain.bags
        return points, bags if self.fact.bags is not None and rules["bags.limit"] else 0

    def gives(self, figure: Figure, value: int) -> bool:
        """Return whether this value of the figure would give the engine's answer."""
        effect = self.effect(figure, value)
        if figure == IS_MADE and any(effect):  # engines count the bags of such a hand in many ways
            gap, penalty = abs(effect[0] - self.errors[0]), self.rules["bags.penalty"]
            may_turn_a_penalty = effect[1] != self.errors[1] and any(nil.taken for nil in self.nils)
            gaps = (gap, abs(gap - penalty)) if may_turn_a_penalty else (gap,)
            return bool(min(gaps) < self.rules["contract.points"])
        return effect == self.errors

    @cached_property
    def implied(self) -> dict[Figure, list[int]]:
        """By figure, the values that would give the engine's answer, from the nearest to the right one."""
        found = {
            figure: [value for value in self._values_to_try(figure) if self.gives(figure, value)]
            for figure in self.values
        }
        return {
            figure: sorted(values, key=lambda value: abs(value - self.values[figure]))
            for figure, values in found.items()
            if values
        }

    def _values_to_try(self, figure: Figure) -> Iterable[int]:
        right, tricks = self.values[figure], self.rules.tricks
        match figure.unit:
            case "points":
                return [right + self.errors[0]]
            case "bags shown":
                return [right + self.errors[1]]
            case "flag":
                return [1 - right]
            case "penalties":
                return range(min(int(right), _MOST_BAGS) + 3)
            case "tricks":
                return range(2 * tricks + 1)
        return range(-tricks, min(int(right), _MOST_BAGS) + tricks + 1)


@lru_cache(maxsize=4096)
def _figures_so_far(rules: Ruleset, game: Past, side: int) -> tuple[Mapping[Figure, int], Counter[Figure]]:
    """Return what the side earned in the game's last hand, and in all its hands, by figure."""
    if not (game.before and game.result):
        return {}, Counter()
    values = Working(SideScored(game.before, game.result, side, 0, None), rules).values
    last = {figure: value for figure, value in values.items() if figure not in _RUNNING}
    every = _figures_so_far(rules, game.before, side)[1].copy()
    every.update(last)
    return last, every
