"""One recorded hand, from the deal to the count of tricks."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from spades_conformance.audit import bids
from spades_conformance.audit.bids import Auction, GameSoFar
from spades_conformance.audit.by_side import judge_contracts, with_each_share
from spades_conformance.audit.discards import after_discarding, judge_blind_bids, takers_of
from spades_conformance.audit.holdings import Holdings, dealt_cards, judge_deal
from spades_conformance.audit.notes import PlacedNotes
from spades_conformance.audit.passes import after_passing
from spades_conformance.audit.tricks import JudgedPlay, judge_play, leader_by_deal
from spades_conformance.facts.choices import RedealClaim
from spades_conformance.facts.turns import Opening
from spades_ref import HandResult, Ruleset
from spades_ref.records import HandRecord
from spades_ref.rules import bidding, dealing, kitty, play


class JudgedHand(NamedTuple):
    results: list[HandResult]  # each that the record allows, the likeliest first; none if it says too little
    thrown_in: bool | None  # None if it does not say
    in_doubt: bool = False  # the record does not tell the order of the bids, or a nil's own tricks


def dealer_of(rules: Ruleset, hand: HandRecord) -> int | None:
    """Return the stated dealer, or the one that the first bidder implies, or None."""
    if hand.dealer is not None or hand.first_bidder is None:
        return hand.dealer
    return bidding.dealer_opened_by(rules, hand.first_bidder)


def judge_hand(notes: PlacedNotes, hand: HandRecord, so_far: GameSoFar) -> JudgedHand:
    rules = notes.rules
    notes.move_to(hand, "deal")
    sound = judge_deal(notes, hand)
    dealt: Holdings = dealt_cards(rules, hand) if sound else [None] * rules.players
    went_on = bool(hand.plays) or hand.tricks is not None
    orders = bids.orders_of(rules, hand, so_far.dealer)
    has_contracts = "bids" in hand.by_side and all(
        bidding.side_bids(rules, order, side) for order in orders for side in range(rules.sides)
    )
    auction = orders[0] if orders and (has_contracts or bids.is_whole(rules, orders[0])) else None
    if hand.bids is None and so_far.first_hand and bidding.is_unbid(rules, 0):
        auction, orders = (), [()]

    whole_orders = orders if auction is not None else []
    notes.move_to(hand, "discard")
    takers = takers_of(rules, so_far.dealer, whole_orders, dealt)
    held = after_discarding(notes, hand, dealt, takers)
    kitty_is_late = bool(takers) and kitty.comes_after_bidding(rules)
    at_bidding = dealt if kitty_is_late else held
    notes.move_to(hand, "passes")
    held = after_passing(notes, hand, held, whole_orders)
    played, leader = _judge_cards(notes, hand, so_far, held, whole_orders) if sound else (None, None)
    none_passed = auction is not None and not hand.passes and not bidding.exchanges(rules, auction)
    if (
        played
        and played.finished == rules.tricks
        and None in at_bidding
        and none_passed
        and not kitty_is_late
    ):
        at_bidding = list(played.held)

    notes.move_to(hand, "bids")
    if has_contracts and auction:
        judge_contracts(notes, so_far, auction)
    else:
        orders = bids.judge_bids(notes, so_far, orders, at_bidding)
    if hand.blind and orders and len(takers) == 1 and not kitty_is_late:
        judge_blind_bids(notes, so_far, orders[0], takers[0])
    if auction is not None and not has_contracts:
        _judge_opening(notes, hand, so_far, orders, played, leader)
    if hand.redeal is not None:
        _judge_redeal(notes, hand, at_bidding[hand.redeal], went_on)
    is_pooled = "tricks" in hand.by_side and hand.tricks is not None
    pooled = replace(hand, tricks=tuple(won or 0 for won in hand.tricks or ())) if is_pooled else hand
    counts = _judge_counts(notes, pooled, None if is_pooled else played)
    if is_pooled and counts:
        counts = with_each_share(notes, hand, counts[0])
    if not went_on:
        return JudgedHand([], _thrown_in(rules, hand, orders if auction is not None else []))
    if auction is None or any(not 0 <= bid.tricks <= rules.tricks for bid in auction):
        return JudgedHand([], False)
    if any(bid.blind and not bidding.has_blind_score(rules, bid.tricks) for bid in auction):
        return JudgedHand([], False)
    if bidding.bids_add_up(rules) and rules["contract.scored"] != "alone":  # so the order cannot matter
        orders = orders[:1]
    played_on = [order for order in orders if not bidding.is_thrown_in(rules, order)] or orders
    results = [HandResult(order, tricks) for order in played_on for tricks in counts]
    return JudgedHand(
        results, False, (len(orders) > 1 and so_far.dealer is None) or (is_pooled and len(counts) > 1)
    )


def _thrown_in(rules: Ruleset, hand: HandRecord, orders: list[Auction]) -> bool | None:
    if hand.redeal is not None or any(order and bidding.is_thrown_in(rules, order) for order in orders):
        return True
    return None if dealing.may_be_thrown_in(rules) and not orders else False


def _judge_cards(
    notes: PlacedNotes, hand: HandRecord, so_far: GameSoFar, held: Holdings, orders: list[Auction]
) -> tuple[JudgedPlay | None, int | None]:
    """Return the play, and its first leader if the record shows one."""
    if not hand.plays:
        return None, None
    rules, first = notes.rules, hand.plays[0]
    shown = leader_by_deal(rules, first, held) if first.leader is None else first.leader
    if shown is not None:
        return judge_play(notes, hand, held, shown), shown
    # Nothing is held against a record that is right from some seat that may have led.
    leaders: Sequence[int] = range(rules.players)
    if so_far.dealer is not None and orders and not play.leader_follows_cards(rules):
        readings = bids.open_readings(rules, "play.first_lead")
        leaders = [play.first_leader(each, so_far.dealer, order, ()) for each in readings for order in orders]
    errors = {}
    for leader in dict.fromkeys(leaders):
        trial = PlacedNotes(rules, {}, False)
        _judge_counts(trial, hand, judge_play(trial, hand, held, leader))
        errors[leader] = len(trial.violations)
    best = [leader for leader, count in errors.items() if count == min(errors.values())]
    played = judge_play(notes, hand, held, best[0])
    return (played if len(best) == 1 else None), None


def _judge_opening(
    notes: PlacedNotes,
    hand: HandRecord,
    so_far: GameSoFar,
    orders: list[Auction],
    played: JudgedPlay | None,
    leader: int | None,
) -> None:
    """Judge who bid first, whether the bidding was as long as it should be, and who led."""
    rules, dealer, auction = notes.rules, so_far.dealer, orders[0]
    first_hand = bool(so_far.first_hand)
    if auction and not bids.is_bid_once(notes, first_hand, auction):
        return
    if auction and hand.dealer is not None and hand.first_bidder is not None:
        first_is_right = hand.first_bidder == bidding.first_bidder(rules, hand.dealer)
        if notes.thorough or not first_is_right:
            notes.move_to(hand, "first_bidder" if "first_bidder" in hand.lines else "bids")
            notes.add(Opening(hand.dealer, first_hand, (), (), 0, hand.first_bidder, "bid", None))
    if auction and (hand.plays or hand.tricks) and all(bidding.is_thrown_in(rules, each) for each in orders):
        notes.add(Opening(dealer or 0, first_hand, (), auction, 0, leader or 0, "play", None))
        return
    held = tuple(played.held) if played and all(len(cards) == rules.tricks for cards in played.held) else ()
    if leader is None or dealer is None or (play.leader_follows_cards(rules) and not held):
        return
    if not notes.thorough and leader == play.first_leader(rules, dealer, auction, held):
        return
    notes.move_to_trick(hand, 1)
    passes = len(bidding.exchanges(rules, auction))
    facts = [Opening(dealer, first_hand, held, order, passes, leader, "play", None) for order in orders]
    fact = next((fact for fact in facts[1:] if fact.judge(rules).ok), facts[0])
    if hand.dealer is None and fact.judge(rules).ok:
        notes.credits.add("first-lead")  # but a dealer who is only inferred shows no choice on it
    else:
        notes.add(fact)


def _judge_redeal(notes: PlacedNotes, hand: HandRecord, cards: Sequence[str] | None, went_on: bool) -> None:
    rules = notes.rules
    notes.move_to(hand, "redeal")
    if cards is not None or not rules["deal.redeal"]:
        notes.add(RedealClaim(hand.redeal or 0, tuple(cards or ()), True))
    if went_on and rules["deal.redeal"]:
        notes.misfit("redeal", "A new deal is claimed.", "the hand thrown in", "the hand played")


def _judge_counts(notes: PlacedNotes, hand: HandRecord, played: JudgedPlay | None) -> list[tuple[int, ...]]:
    """Return the tricks by seat that the hand may have been scored on."""
    rules, claimed = notes.rules, hand.tricks
    counted = played.won if played and played.finished == rules.tricks else []
    if claimed is None:
        return counted
    notes.move_to(hand, "tricks")
    stated = [(seat, count) for seat, count in enumerate(claimed) if count is not None]
    whole = tuple(count for _, count in stated) if len(stated) == rules.players else None
    if fits := [won for won in counted if all(won[seat] == count for seat, count in stated)]:
        notes.credits.add("thirteen-tricks")
        return fits
    total, got = sum(count for _, count in stated), ", ".join("?" if n is None else str(n) for n in claimed)
    by_side = ", ".join(str(sum(filter(None, claimed[side :: rules.sides]))) for side in range(rules.sides))
    told = f"by side are {by_side}" if "tricks" in hand.by_side else f"by seat are {got}"
    if counted:
        notes.misfit(
            "thirteen-tricks", "The tricks are counted, by seat.", ", ".join(map(str, counted[-1])), got
        )
    elif any(count < 0 for _, count in stated) or total > rules.tricks or (whole and total < rules.tricks):
        notes.misfit("thirteen-tricks", f"The tricks {told}.", f"{rules.tricks} in all", str(total))
        return []
    elif played and not any(all(won[seat] <= count for seat, count in stated) for won in played.won):
        least = f"at least {', '.join(map(str, played.won[-1]))}"
        notes.misfit("thirteen-tricks", f"{played.finished} tricks are counted, by seat.", least, got)
    elif whole:
        notes.credits.add("thirteen-tricks")
    return [whole, *counted] if whole and min(whole) >= 0 and total == rules.tricks else counted
