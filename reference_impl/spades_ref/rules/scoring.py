"""Scoring a hand. A side's score is a list of lines, each of which names its clause."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import starmap
from typing import Any, Literal, NamedTuple

from spades_ref.rules.bidding import Bid, is_nil
from spades_ref.rules.contracts import (
    Contract,
    contracts_of,
    counted_tricks,
    is_boston,
    made_lines,
    set_by,
    set_line,
)
from spades_ref.rules.lines import Line, count
from spades_ref.rules.penalties import (
    Offence,
    Transfer,
    is_given_its_bids,
    is_set_by_penalty,
    penalty_lines,
    transfers,
    tricks_gained,
    with_tricks,
)
from spades_ref.rulesets.ruleset import Ruleset

Ruling = Literal["set", "made"] | None  # what a penalty makes of a side's contracts


@dataclass(frozen=True, slots=True, order=True)
class HandResult:
    """All that scoring needs to know of a hand. An unbid hand has an empty auction."""

    auction: tuple[Bid, ...]  # in the order made
    tricks: tuple[int, ...]  # by seat, as really taken
    offences: tuple[Offence, ...] = ()
    time_called: bool = False  # during this hand

    @classmethod
    def of(
        cls,
        bids: Sequence[int | None],
        tricks: Sequence[int],
        blind: Sequence[bool] = (),
        offences: Iterable[tuple[int, str]] = (),
        time_called: bool = False,
    ) -> "HandResult":
        """Return the result of lists by seat, with the seats bidding in the order 0, 1, 2 and so on.

        Each offence is a side and a name.
        """
        made = [
            Bid(seat, bid, bool(blind and blind[seat])) for seat, bid in enumerate(bids) if bid is not None
        ]
        return cls(tuple(made), tuple(tricks), tuple(starmap(Offence, offences)), time_called)

    def __iter__(self) -> Iterator[Any]:
        """Unpack as `auction, tricks`, which programs may rely on."""
        return iter((self.auction, self.tricks))


class Nil(NamedTuple):
    blind: bool
    taken: int


class SideScore(NamedTuple):
    lines: tuple[Line, ...]
    points: int
    bags: int  # carried out of the hand
    is_set: bool = False  # for the limits on sets
    boston: bool = False


class Standing(NamedTuple):
    """Where a game stands between hands. The first four are by side."""

    scores: tuple[int, ...]
    bags: tuple[int, ...]
    sets: tuple[int, ...]
    sets_in_a_row: tuple[int, ...]
    hands: int = 0
    boston: int | None = None  # the side that made one in the last hand
    too_few: tuple[int, ...] = ()  # the sides that took too few tricks in the last hand, if it was the first
    offences: tuple[Offence, ...] = ()  # of the whole game
    time_called: bool = False

    @classmethod
    def start(cls, rules: Ruleset, scores: Sequence[int] = (), bags: Sequence[int] = ()) -> "Standing":
        none = (0,) * rules.sides
        return cls(tuple(scores) or none, tuple(bags) or none, none, none)

    def after(self, rules: Ruleset, result: HandResult, hand: Sequence[SideScore] = ()) -> "Standing":
        """Return the standing after a hand, which is scored here unless its scores are given."""
        scores, bags, sets, runs = [*self.scores], [*self.bags], [*self.sets], [*self.sets_in_a_row]
        boston = None
        for side, score in enumerate(hand or score_hand(rules, result, self.bags)):
            scores[side] += score.points
            bags[side] = score.bags
            sets[side] += score.is_set
            runs[side] = runs[side] + 1 if score.is_set else 0
            boston = side if score.boston else boston
        return Standing(
            tuple(scores),
            tuple(bags),
            tuple(sets),
            tuple(runs),
            self.hands + 1,
            boston,
            () if self.hands else _sides_with_too_few(rules, result),
            self.offences + result.offences,
            self.time_called or result.time_called,
        )


def _sides_with_too_few(rules: Ruleset, result: HandResult) -> tuple[int, ...]:
    """Return the sides whose tricks, after any penalties, are below the least for a first hand."""
    if rules["end.first_hand_min"] is None:
        return ()
    moved = _transfers(rules, result)
    taken = [
        sum(result.tricks[side :: rules.sides]) + tricks_gained(moved, side) for side in range(rules.sides)
    ]
    return tuple(side for side, tricks in enumerate(taken) if tricks < rules["end.first_hand_min"])


def score_hand(rules: Ruleset, result: HandResult, bags: Sequence[int] = ()) -> list[SideScore]:
    """Return each side's score for the hand, given the bags that each carries into it."""
    carried = bags or [0] * rules.sides
    sides = [score_side(rules, result, side, carried[side]) for side in range(rules.sides)]
    if not rules["boston.scored"] and rules["boston.wins"] and any(side.boston for side in sides):
        unscored = (Line("boston", 0, "hand not scored, as a Boston wins the game"),)
        return [side._replace(lines=unscored, points=0, bags=kept) for side, kept in zip(sides, carried)]
    return _pay_penalties_across(sides) if rules["bags.paid_to_opponents"] else sides


def score_one_side(rules: Ruleset, result: HandResult, side: int, bags: Sequence[int]) -> SideScore:
    """Return one side's entry of `score_hand`. The others are scored only if some rule looks across."""
    if rules["bags.paid_to_opponents"] or not rules["boston.scored"]:
        return score_hand(rules, result, bags)[side]
    return score_side(rules, result, side, bags[side])


def score_side(rules: Ruleset, result: HandResult, side: int, carried: int = 0) -> SideScore:
    """Return one side's score, before the rules that look at all the scores together."""
    contracts = contracts_of(rules, result.auction, result.tricks, side)
    nils = nils_of(rules, result, side)
    if result.offences:
        return _score_with_offences(rules, result, side, contracts, nils, carried)
    if not result.auction:
        return _score_unbid(rules, contracts[0].counted, carried)
    return score_bids(rules, tuple(contracts), tuple(nils), carried)


def nils_of(rules: Ruleset, result: HandResult, side: int) -> list[Nil]:
    return [
        Nil(bid.blind, result.tricks[bid.seat])
        for bid in result.auction
        if is_nil(rules, bid.tricks) and rules.side_of(bid.seat) == side
    ]


def _score_with_offences(
    rules: Ruleset, result: HandResult, side: int, contracts: list[Contract], nils: list[Nil], carried: int
) -> SideScore:
    """Return the score once penalties have moved tricks, set contracts or made them, and taken points."""
    moved = _transfers(rules, result)
    contracts = [*with_tricks(contracts, tricks_gained(moved, side))]
    lines = [*penalty_lines(rules, result.offences, moved, side)]
    if not result.auction:
        score = _score_unbid(rules, contracts[0].counted, carried)
    elif is_given_its_bids(rules, result.offences, side):
        exact = tuple(contract._replace(counted=contract.size) for contract in contracts)
        score = score_bids(rules, exact, tuple(nil._replace(taken=0) for nil in nils), carried, "made")
        lines.append(Line("penalty", 0, "bid given by the other side's offence"))
    else:
        ruling: Ruling = "set" if is_set_by_penalty(rules, result.offences, side) else None
        score = score_bids(rules, tuple(contracts), tuple(nils), carried, ruling)
    return score._replace(
        lines=(*score.lines, *lines), points=score.points + sum(line.points for line in lines)
    )


def _transfers(rules: Ruleset, result: HandResult) -> list[Transfer]:
    counts = [counted_tricks(rules, result.auction, result.tricks, side) for side in range(rules.sides)]
    return transfers(rules, result.offences, counts)


def _score_unbid(rules: Ruleset, tricks: int, carried: int) -> SideScore:
    points = tricks * rules["contract.points"]
    return SideScore((Line("unbid-hand", points, f"{count(tricks, 'trick')}, unbid"),), points, carried)


@lru_cache(maxsize=8192)
def score_bids(
    rules: Ruleset,
    contracts: tuple[Contract, ...],
    nils: tuple[Nil, ...],
    carried: int,
    ruling: Ruling = None,
) -> SideScore:
    """Return the score for a side's contracts and nils, with the bags that it carries."""
    nil_tricks = sum([nil.taken for nil in nils])
    lines: list[Line] = []
    is_set = boston = False
    for contract in contracts:
        if cause := set_by(rules, contract) or _set_from_outside(rules, contract, nil_tricks, ruling):
            lines.append(set_line(rules, contract, cause))
            is_set = True
        else:
            is_own_boston = ruling != "made" and is_boston(rules, contract)
            lines += made_lines(rules, contract, is_own_boston)
            boston |= is_own_boston
    lines += _nil_lines(rules, nils)
    lines += _nil_bag_lines(rules, nil_tricks, is_set)
    bags = carried + sum([line.bags for line in lines])
    for penalty in _bag_penalty_lines(rules, bags):
        lines.append(penalty)
        bags += penalty.bags
    is_set |= nil_tricks > 0 and rules["nil.failure"] == "counts_as_set"
    return SideScore(tuple(lines), sum([line.points for line in lines]), bags, is_set, boston)


def _set_from_outside(rules: Ruleset, contract: Contract, nil_tricks: int, ruling: Ruling) -> str | None:
    """Return the clause that sets a contract whatever its tricks, or None. A contract of 0 is never set."""
    if contract.size and ruling == "set":
        return "penalty"
    return "nil-sets" if contract.size and nil_tricks and rules["nil.failure"] == "sets_contract" else None


def _nil_lines(rules: Ruleset, nils: Sequence[Nil]) -> Iterator[Line]:
    """Yield the lines for nils: a nil wins its points by taking no trick, and otherwise loses them."""
    if len(nils) > 1 and rules["nil.both"] == "together":
        if any(nil.taken for nil in nils):
            yield Line(
                "both-nil", -_lost(rules["nil.both_lost"], rules["nil.both_points"]), "double nil failed"
            )
        else:
            yield Line("both-nil", rules["nil.both_points"], "double nil")
        return
    for nil in nils:
        points = rules["blind_nil.points" if nil.blind else "nil.points"]
        if points is None:  # a referee also scores a blind nil that the table should not have allowed
            points = rules["nil.points"]
        name = "blind nil" if nil.blind else "nil"
        if nil.taken:
            lost = points if nil.blind else _lost(rules["nil.lost"], points)
            yield Line("blind-nil" if nil.blind else "nil-failed", -lost, f"{name} failed")
        else:
            yield Line("blind-nil" if nil.blind else "nil-made", points, name)


def _lost(stated: int | None, would_have_won: int) -> int:
    return would_have_won if stated is None else stated


def _nil_bag_lines(rules: Ruleset, nil_tricks: int, is_set: bool) -> Iterator[Line]:
    """Yield the line for a failed nil's tricks, where they are bags."""
    if nil_tricks and rules["nil.failed_tricks"] == "bags" and (rules["nil.bags_when_set"] or not is_set):
        each = rules["contract.overtrick_points"] if rules["nil.bag_points"] else 0
        yield Line("nil-bags", nil_tricks * each, f"{count(nil_tricks, 'bag')} from nil", nil_tricks)


def _bag_penalty_lines(rules: Ruleset, bags: int) -> Iterator[Line]:
    """Yield the penalty for each full count of bags. The rest carry on, unless the count is reset."""
    limit = rules["bags.limit"]
    if limit is None or bags < limit:
        return
    penalties, left = (1, 0) if rules["bags.after_penalty"] == "reset" else divmod(bags, limit)
    label = "bag penalty" if penalties == 1 else f"{penalties} bag penalties"
    yield Line("bag-penalty", -penalties * rules["bags.penalty"], label, left - bags)


def bag_penalties(rules: Ruleset, score: SideScore) -> int:
    """Return how many bag penalties a side incurred in a hand."""
    shed = [-line.bags for line in score.lines if line.clause == "bag-penalty"]
    return sum(1 if rules["bags.after_penalty"] == "reset" else bags // rules["bags.limit"] for bags in shed)


def _pay_penalties_across(sides: list[SideScore]) -> list[SideScore]:
    """Return the scores with each bag penalty paid to the other sides. Its own side loses only the bags."""
    owed = [-sum(line.points for line in side.lines if line.clause == "bag-penalty") for side in sides]
    paid = []
    for side, own in zip(sides, owed):
        lines = [line._replace(points=0) if line.clause == "bag-penalty" else line for line in side.lines]
        if gain := sum(owed) - own:
            lines.append(Line("bags-paid", gain, "from opponents' bags"))
        paid.append(side._replace(lines=tuple(lines), points=sum(line.points for line in lines)))
    return paid
