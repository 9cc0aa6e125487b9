"""Scoring a hand. A side's score is a list of lines, each of which names its clause."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from spades_ref.rules.bidding import Auction, Bid, contract, is_nil
from spades_ref.rulesets.ruleset import Ruleset


class HandResult(NamedTuple):
    """All that scoring needs to know of a hand. An unbid hand has an empty auction."""

    auction: tuple[Bid, ...]  # in the order made
    tricks: tuple[int, ...]  # by seat

    @classmethod
    def of(
        cls, bids: Sequence[int | None], tricks: Sequence[int], blind: Sequence[bool] = ()
    ) -> "HandResult":
        """Return the result of lists by seat, with the seats bidding in the order 0, 1, 2 and so on."""
        made = [
            Bid(seat, bid, bool(blind and blind[seat])) for seat, bid in enumerate(bids) if bid is not None
        ]
        return cls(tuple(made), tuple(tricks))


class Nil(NamedTuple):
    blind: bool
    taken: int


class Line(NamedTuple):
    clause: str
    points: int
    label: str
    bags: int = 0

    def __str__(self) -> str:
        return f"{self.points:+} {'for ' * self.label[0].isdigit()}{self.label}"


class SideScore(NamedTuple):
    lines: tuple[Line, ...]
    points: int
    bags: int  # carried out of the hand
    is_set: bool = False
    boston: bool = False


class Standing(NamedTuple):
    """Where a game stands between hands. The tuples are by side."""

    scores: tuple[int, ...]
    bags: tuple[int, ...]
    sets: tuple[int, ...]
    sets_in_a_row: tuple[int, ...]
    hands: int = 0
    boston: int | None = None  # the side that made one in the last hand

    @classmethod
    def start(cls, rules: Ruleset, scores: Sequence[int] = (), bags: Sequence[int] = ()) -> "Standing":
        none = (0,) * rules.sides
        return cls(tuple(scores) or none, tuple(bags) or none, none, none)

    def after(self, hand: Sequence[SideScore]) -> "Standing":
        """Return the standing after a hand. Scores add up from hand to hand."""
        scores, bags, sets, runs = [*self.scores], [*self.bags], [*self.sets], [*self.sets_in_a_row]
        boston = None
        for side, score in enumerate(hand):
            scores[side] += score.points
            bags[side] = score.bags
            sets[side] += score.is_set
            runs[side] = runs[side] + 1 if score.is_set else 0
            boston = side if score.boston else boston
        return Standing(tuple(scores), tuple(bags), tuple(sets), tuple(runs), self.hands + 1, boston)


def score_hand(rules: Ruleset, result: HandResult, bags: Sequence[int] = ()) -> list[SideScore]:
    """Return each side's score for the hand, given the bags that each carries into it."""
    sides = [score_side(rules, result, side, bags[side] if bags else 0) for side in range(rules.sides)]
    return _pay_penalties_across(sides) if rules["bags.paid_to_opponents"] else sides


def score_side(rules: Ruleset, result: HandResult, side: int, carried: int = 0) -> SideScore:
    taken = sum(result.tricks[side :: rules.sides])
    if not result.auction:
        points = taken * rules["contract.points"]
        return SideScore((Line("unbid-hand", points, f"{_count(taken, 'trick')}, unbid"),), points, carried)

    bids, nils, blind = [], [], False
    for seat, tricks, unseen in result.auction:
        if seat % rules.sides == side:
            bids.append(tricks)
            if is_nil(rules, tricks):
                nils.append(Nil(unseen, result.tricks[seat]))
            elif unseen and tricks:
                blind = True
    return _score(rules, contract(rules, bids), blind, tuple(nils), taken, carried)


@lru_cache(maxsize=8192)
def _score(
    rules: Ruleset, size: int, blind: bool, nils: tuple[Nil, ...], taken: int, carried: int
) -> SideScore:
    """Return the score for a contract of this size, with the side's nils and all the tricks that it took."""
    counted = _counted(rules, taken, sum([nil.taken for nil in nils]))
    is_set = counted < size or _is_too_far_over(rules, size, counted, blind)
    boston = not is_set and counted == rules.tricks and size >= rules.boston_bid

    lines = (
        [_set_line(rules, size, counted, blind)] if is_set else [*_made_lines(rules, size, counted, blind)]
    )
    if boston and rules["boston.bonus"]:
        lines.append(Line("boston", rules["boston.bonus"], "Boston"))
    if nils:
        lines += _nil_lines(rules, nils)
        lines += _nil_bag_lines(rules, taken - counted, is_set)
    bags = carried + sum([line.bags for line in lines])
    for penalty in _bag_penalty_lines(rules, bags):
        lines.append(penalty)
        bags += penalty.bags
    return SideScore(tuple(lines), sum([line.points for line in lines]), bags, is_set, boston)


def counted_tricks(rules: Ruleset, auction: Auction, tricks: Sequence[int], side: int) -> int:
    """Return the tricks that count towards a side's contract."""
    nils = [bid.seat for bid in auction if is_nil(rules, bid.tricks) and rules.side_of(bid.seat) == side]
    return _counted(rules, sum(tricks[side :: rules.sides]), sum([tricks[seat] for seat in nils]))


def _counted(rules: Ruleset, taken: int, by_nils: int) -> int:
    """Return the tricks that count: a nil bidder's do not, unless they are pooled."""
    return taken if not by_nils or rules["nil.failed_tricks"] == "help_partner" else taken - by_nils


def is_big(rules: Ruleset, size: int) -> bool:
    return rules["big_bid.from"] is not None and size >= rules["big_bid.from"]


def _is_too_far_over(rules: Ruleset, size: int, counted: int, blind: bool) -> bool:
    """Return whether more overtricks than the limit make it a set. A contract of 0 is never set."""
    limit, spares = rules["contract.overtrick_limit"], rules["contract.overtrick_limit_spares"]
    if limit is None or size == 0:
        return False
    spared = ("big_bid" in spares and is_big(rules, size)) or ("blind_bid" in spares and blind)
    return counted - size > limit and not spared


def _made_lines(rules: Ruleset, size: int, counted: int, blind: bool) -> Iterator[Line]:
    """Yield a made contract's lines: it scores for each trick bid, and each one over scores and is a bag."""
    if size:
        big = is_big(rules, size)
        points = rules["big_bid.made"] if big else size * rules["contract.points"]
        if blind:
            yield Line("blind-bid", points * rules["blind_bid.made_times"], f"blind contract of {size}")
        else:
            yield Line("big-bid" if big else "contract-made", points, f"contract of {size}")
    if over := counted - size:
        yield Line("overtricks", over * rules["contract.overtrick_points"], _count(over, "overtrick"), over)


def _set_line(rules: Ruleset, size: int, counted: int, blind: bool) -> Line:
    """Return the line for a set, which costs each trick bid, or each trick short, or nothing."""
    charged = {"minus_bid": size, "minus_shortfall": size - counted, "zero": 0}[rules["contract.set"]]
    clause, loss = "contract-set", charged * rules["contract.points"]
    if is_big(rules, size) and rules["big_bid.set"] is not None:
        clause, loss = "big-bid", rules["big_bid.set"]
    if blind:
        clause, loss = "blind-bid", loss * rules["blind_bid.set_times"]
    name = f"{'blind ' * blind}contract of {size}"
    if counted > size:
        return Line("overtrick-limit", -loss, f"{name} set by {_count(counted - size, 'overtrick')}")
    return Line(clause, -loss, f"{name} set")


def _nil_lines(rules: Ruleset, nils: Sequence[Nil]) -> Iterator[Line]:
    """Yield the lines for nils: a nil wins its points by taking no trick, and otherwise loses them."""
    if len(nils) > 1 and rules["nil.both"] == "together":
        if any(nil.taken for nil in nils):
            yield Line("both-nil", -rules["nil.both_points"], "double nil failed")
        else:
            yield Line("both-nil", rules["nil.both_points"], "double nil")
        return
    for nil in nils:
        points = rules["blind_nil.points" if nil.blind else "nil.points"]
        if points is None:  # a referee also scores a blind nil that the table should not have allowed
            points = rules["nil.points"]
        name = "blind nil" if nil.blind else "nil"
        if nil.taken:
            yield Line("blind-nil" if nil.blind else "nil-failed", -points, f"{name} failed")
        else:
            yield Line("blind-nil" if nil.blind else "nil-made", points, name)


def _nil_bag_lines(rules: Ruleset, nil_tricks: int, is_set: bool) -> Iterator[Line]:
    """Yield the line for a failed nil's tricks, where they are bags."""
    if nil_tricks and rules["nil.failed_tricks"] == "bags" and (rules["nil.bags_when_set"] or not is_set):
        each = rules["contract.overtrick_points"] if rules["nil.bag_points"] else 0
        yield Line("nil-bags", nil_tricks * each, f"{_count(nil_tricks, 'bag')} from nil", nil_tricks)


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


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
