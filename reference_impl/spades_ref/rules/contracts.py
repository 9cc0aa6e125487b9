"""Contracts: which tricks count towards one, whether it is made, and what it scores."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spades_ref.rules.bidding import Auction, binding_bids, is_nil
from spades_ref.rules.lines import Line, count
from spades_ref.rulesets.ruleset import Ruleset


class Contract(NamedTuple):
    size: int
    counted: int  # the tricks that count towards it
    blind: int = 0  # how many of its tricks were bid blind


def contracts_of(rules: Ruleset, auction: Auction, tricks: Sequence[int], side: int) -> list[Contract]:
    """Return a side's one contract; or one for each partner's bid, where those are scored alone."""
    bids, counted = binding_bids(rules, auction, side), counted_tricks(rules, auction, tricks, side)
    size, blind = sum([bid.tricks for bid in bids]), sum([bid.tricks for bid in bids if bid.blind])
    if blind and not rules.blind_by_seat:
        return [Contract(size, counted, size)]
    if len(bids) > 1 and rules["contract.scored"] == "alone":
        first, *others = [Contract(bid.tricks, tricks[bid.seat], bid.tricks * bid.blind) for bid in bids]
        # Any tricks that a third partner's nil has pooled go to the first contract.
        return [first._replace(counted=counted - sum(other.counted for other in others)), *others]
    return [Contract(size, counted, blind)]


def counted_tricks(rules: Ruleset, auction: Auction, tricks: Sequence[int], side: int) -> int:
    """Return the tricks that count towards a side's contract: a nil's do not, unless they are pooled."""
    counted = sum(tricks[side :: rules.sides])
    for bid in auction:
        if is_nil(rules, bid.tricks) and rules.side_of(bid.seat) == side:
            counted -= 0 if rules["nil.failed_tricks"] == "help_partner" else tricks[bid.seat]
    return counted


def is_big(rules: Ruleset, size: int) -> bool:
    return rules["big_bid.from"] is not None and size >= rules["big_bid.from"]


def set_by(rules: Ruleset, contract: Contract) -> str | None:
    """Return the clause by which its tricks set the contract, or None. A contract of 0 is never set."""
    size, counted, blind = contract
    if counted < size:
        return "contract-set"
    if size == 0:
        return None
    if counted > size and rules["big_bid.exact"] and is_big(rules, size):
        return "big-bid"
    limit, spares = rules["contract.overtrick_limit"], rules["contract.overtrick_limit_spares"]
    is_spared = ("big_bid" in spares and is_big(rules, size)) or ("blind_bid" in spares and blind)
    return "overtrick-limit" if limit is not None and counted - size > limit and not is_spared else None


def is_boston(rules: Ruleset, contract: Contract) -> bool:
    """Return whether a made contract is a Boston."""
    return contract.counted == rules.tricks and contract.size >= rules.boston_bid


def made_lines(rules: Ruleset, contract: Contract, boston: bool) -> Iterator[Line]:
    """Yield a made contract's lines: it scores for each trick bid, and each one over scores and is a bag."""
    over, each_over = contract.counted - contract.size, rules["contract.overtrick_points"]
    if boston and rules["boston.points"] is not None:
        yield Line("boston", rules["boston.points"], f"Boston on a contract of {contract.size}")
        each_over = 0
    elif contract.size:
        yield _made_line(rules, contract)
    if over:
        yield Line("overtricks", over * each_over, count(over, "overtrick"), over)
    if boston and rules["boston.bonus"]:
        yield Line("boston", rules["boston.bonus"], "Boston")


def _made_line(rules: Ruleset, contract: Contract) -> Line:
    clause, points = "contract-made", contract.size * rules["contract.points"]
    if is_big(rules, contract.size):
        bonus = rules["big_bid.bonus"]
        clause, points = "big-bid", rules["big_bid.made"] if bonus is None else points + bonus
    if contract.blind:
        by_the_trick = clause == "contract-made"
        clause, points = (
            "blind-bid",
            _blind(rules, contract, points, rules["blind_bid.made_times"], by_the_trick),
        )
    return Line(clause, points, _name(contract))


def set_line(rules: Ruleset, contract: Contract, cause: str) -> Line:
    """Return the line for a set by this clause. It costs each trick bid, or each trick short, or nothing.

    A side that is set although it has its tricks is short by all of them.
    """
    size, counted, blind = contract
    short = size - counted if counted < size else size
    charged = {"minus_bid": size, "minus_shortfall": short, "zero": 0}[rules["contract.set"]]
    clause, loss = "contract-set", charged * rules["contract.points"]
    if is_big(rules, size) and rules["big_bid.set"] is not None:
        clause, loss = "big-bid", rules["big_bid.set"]
    if blind:
        by_the_trick = clause == "contract-set" and rules["contract.set"] == "minus_bid"
        clause, loss = "blind-bid", _blind(rules, contract, loss, rules["blind_bid.set_times"], by_the_trick)
    if cause == "contract-set":
        return Line(clause, -loss, f"{_name(contract)} set")
    why = {"penalty": "a penalty", "nil-sets": "the failed nil"}.get(
        cause, count(counted - size, "overtrick")
    )
    return Line(cause, -loss, f"{_name(contract)} set by {why}")


def _blind(rules: Ruleset, contract: Contract, points: int, times: int, by_the_trick: bool) -> int:
    """Return the points multiplied: those of the tricks bid blind where they go by the trick, or else all."""
    share: int = contract.blind * rules["contract.points"] if by_the_trick else points
    return points + share * (times - 1)


def _name(contract: Contract) -> str:
    if 0 < contract.blind < contract.size:
        return f"contract of {contract.size} with {contract.blind} blind"
    return f"{'blind ' if contract.blind else ''}contract of {contract.size}"
