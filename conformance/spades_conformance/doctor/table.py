"""Examining the table's ops and claims.

A faulty engine gets any one thing wrong, so a claim is called untrue only when nothing bears it out.
"""

from collections.abc import Sequence
from random import Random

from spades_conformance.doctor.checked_connection import CheckedConnection, Stuck
from spades_conformance.protocol.messages import Message
from spades_conformance.protocol.replies import SKIPPED, Reply, Shown
from spades_conformance.protocol.requests import move_request
from spades_conformance.referee.mismatches import dealt_in
from spades_conformance.scenarios.moves import MOVES
from spades_ref import Card, Move, Ruleset
from spades_ref.hand import GIVING, Hand
from spades_ref.rules import dealing
from spades_ref.rules.scoring import Standing

_PLAIN_BID = 3

OTHER_TABLE = "Another table needs --ruleset."


def starting_scores(rules: Ruleset) -> Message:
    """Return the scores of one made contract a side, which any engine's own play could reach."""
    return {"scores": [(4 + side) * rules["contract.points"] for side in range(rules.sides)]}


def some_hands(rules: Ruleset) -> list[list[Card]]:
    return dealing.random_hands(rules, Random(1))


def examine_set_dealer(adapter: CheckedConnection, rules: Ruleset) -> None:
    given = [
        adapter.ask("new_game", seed=1, dealer=seat).shown.get("dealer") for seat in range(rules.players)
    ]
    if sum(dealer == seat for seat, dealer in enumerate(given)) > 1:
        adapter.results.add("fine", "set_dealer", "the engine takes a first dealer")
    else:
        text = f'"can" has it, but asking for each dealer in turn from 0 gave {given}'
        adapter.results.add("mistake", "set_dealer", text)


def examine_set_scores(adapter: CheckedConnection, rules: Ruleset) -> None:
    if adapter.ask("new_game", seed=1, **starting_scores(rules)).status == "unsupported":
        adapter.mistake("set_scores", '"can" has it, but scores that one hand reaches are unsupported')
        return
    before = adapter.need("state").get("scores")
    _deal(adapter, rules)
    after = adapter.need("state").get("scores")
    if any(before or ()) or any(after or ()):
        adapter.results.add("fine", "set_scores", "the engine takes starting scores")
    elif before or after:
        adapter.mistake("set_scores", f'"can" has it, but {starting_scores(rules)["scores"]} was not taken')


def examine_shuffle(adapter: CheckedConnection, rules: Ruleset) -> None:
    adapter.need("new_game", seed=1)
    if adapter.ask("deal").status == "unsupported" or not adapter.need("state").get("hands"):
        adapter.mistake("shuffle", '"can" has it, but a deal with no hands does not show any in state')
    else:
        adapter.results.add("fine", "shuffle", "the engine shuffles when it is given no hands")


def examine_refuse(adapter: CheckedConnection, rules: Ruleset) -> None:
    """Note whether refusals come through. Each illegal move has its own game, since it may spoil one."""
    replies = [_try_bid(adapter, rules, bid) for bid in (rules.tricks + 1, -1)]
    replies += [_try_card(adapter, rules, fault) for fault in ("not held", "out of turn", "revoke")]
    if any(reply.status == "refused" for reply in replies):
        adapter.results.add("fine", "refuse", "refusals come through")
    elif any(reply.status == "done" for reply in replies):
        text = '"can" has it, but no illegal bid or card was refused. Pass refusals on, or leave it out.'
        adapter.results.add("mistake", "refuse", text)


def _try_bid(adapter: CheckedConnection, rules: Ruleset, bid: int) -> Reply:
    hand = start_a_hand(adapter, rules)
    return adapter.ask("bid", seat=hand.turn, bid=bid, is_illegal=True)


def _try_card(adapter: CheckedConnection, rules: Ruleset, fault: str) -> Reply:
    hand = start_a_hand(adapter, rules)
    while hand.phase == "bid" or (hand.phase == "play" and fault == "revoke" and not hand.trick):
        make_a_move(adapter, hand)
    seat = adapter.need("state")["turn"]
    if hand.phase != "play" or seat is None or seat not in range(rules.players):
        return SKIPPED
    other = rules.after(seat)
    cards = hand.held[seat] if fault == "revoke" else hand.held[other]
    for card in cards:
        if card not in hand.legal_plays(seat):
            return adapter.ask(
                "play", seat=other if fault == "out of turn" else seat, card=card, is_illegal=True
            )
    return SKIPPED


def examine_a_hand(adapter: CheckedConnection, rules: Ruleset) -> None:
    hand = start_a_hand(adapter, rules)
    lists: dict[str, list[bool]] = {"bid": [], "play": []}
    before: Shown = {}
    while hand.phase in lists:
        phase = hand.phase
        before = make_a_move(adapter, hand, ask_more=len(lists[phase]) == 0)
        lists[phase].append(before.get("legal") == [])
    if any(empty and all(empty) for empty in lists.values()):
        adapter.results.add(
            "mistake", "legal", "leave it out, and never give [], where the engine lists no moves"
        )
    state = adapter.need("state")
    adapter.results.shown_between_hands = {*state} if hand.phase == "scored" else None
    dealt_again = dealing.is_proper_deal(rules, state.get("hands", ()))
    if hand.phase == "scored" and state["turn"] is not None and dealt_again:
        adapter.mistake("turn", "if the engine deals again by itself, give null until the next deal")
    elif hand.phase == "scored" and any(before.get("tricks", ())) and {*state.get("tricks", ())} == {0}:
        adapter.mistake("tricks", "keep the scored hand's counts until the next deal, or leave them out")
    elif hand.phase == "scored":
        adapter.results.add("fine", "table", "a whole hand was bid and played")


def _deal(adapter: CheckedConnection, rules: Ruleset) -> list[list[Card]]:
    if "set_deal" not in adapter.connection.can:
        adapter.need("deal")
        return []
    hands = some_hands(rules)
    if (reply := adapter.ask("deal", hands=hands)).status == "unsupported":
        adapter.mistake("set_deal", f'"can" has it, but a deal is unsupported. {OTHER_TABLE}')
    elif reply.status == "refused":
        adapter.results.add("note", "deal", f"the engine refused a deal. {OTHER_TABLE}")
    else:
        return hands
    raise Stuck


def start_a_hand(adapter: CheckedConnection, rules: Ruleset) -> Hand:
    """Start a game and deal. Return the reference's copy of the hand, from which to choose moves."""
    dealer = adapter.need("new_game", seed=1)["dealer"]
    if adapter.need("state")["turn"] is not None:
        adapter.mistake("turn", "it must be null from new_game until deal, even if the engine has dealt")
    given = _deal(adapter, rules)
    state = adapter.need("state")
    shown = state.get("hands")
    if state["turn"] is None:
        adapter.mistake("turn", "after a deal it must be the seat that is to move")
        raise Stuck
    if not given and shown is None:
        adapter.mistake("hands", 'state must give them unless "can" has set_deal')
        raise Stuck
    if given and shown and any(shown):
        kept = sum(card in hand for hand, cards in zip(given, shown) for card in cards)
        if kept * 2 < sum(map(len, shown)):
            adapter.mistake("set_deal", '"can" has it, but the seats do not hold the hands given')
            raise Stuck
        adapter.results.add("fine", "set_deal", "the engine takes the hands given")
    hands = given or dealt_in(rules, state)
    if not dealing.is_proper_deal(rules, hands):
        adapter.results.add("note", "deal", f"its deal is not one of {rules.name}, so no hand was played")
        raise Stuck
    for name, by_seat in (("bids", state.get("bids", ())), ("tricks", state.get("tricks", ()))):
        if rules.partners and len(by_seat) == rules.sides:
            adapter.mistake(name, f"the list is by seat, not by side. {OTHER_TABLE}")
    hand = Hand(rules, dealer % rules.players, Standing.start(rules), hands)
    _give_cards_due(adapter, hand)
    return hand


def _give_cards_due(adapter: CheckedConnection, hand: Hand) -> None:
    """Have each seat that must give up cards give those that it got last."""
    while hand.phase in GIVING:
        move = hand.giving_back()
        op, clause = move.kind, MOVES[move.kind].clause
        if op not in adapter.connection.ops:
            text = f"{hand.rules.name} has the rule {clause}, so the hand cannot go on without this op"
            adapter.results.add("note", op, text)
            raise Stuck
        if adapter.ask(op, **move_request(move).fields).status != "done":
            adapter.results.add("note", op, "the engine did not take the cards; `spadespec check` says why")
            raise Stuck
        adapter.results.add("fine", op, "a seat gives up cards")
        hand.apply(move)


def make_a_move(adapter: CheckedConnection, hand: Hand, *, ask_more: bool = False) -> Shown:
    """Make a plain move for whichever seat the engine names. Return the state before it."""
    state = adapter.need("state")
    adapter.results.shown_in_a_hand |= state.keys()
    seat, bidding = -1 if state["turn"] is None else state["turn"], hand.phase == "bid"
    if seat == hand.rules.players:
        adapter.mistake("turn", f"seats are numbered from 0, so there is no seat {seat}")
        raise Stuck
    if bidding and any(bid.seat == seat for bid in hand.auction):
        adapter.results.add("note", "turn", f"seat {seat} has bid, and it is given the turn to bid again")
        raise Stuck
    moves: Sequence[int | Card] = ()
    if seat in range(hand.rules.players) and bidding:
        moves = sorted(hand.legal_bids(seat), key=lambda bid: abs(bid - _PLAIN_BID))
    elif seat in range(hand.rules.players):
        moves = hand.legal_plays(seat)
    moves = [move for move in moves if move in (state.get("legal") or moves)]
    if not moves:
        adapter.results.add(
            "note", "table", "the engine left the rules in mid-hand; `spadespec check` says how"
        )
        raise Stuck
    if ask_more and "view" in adapter.connection.ops:
        adapter.ask("view", seat=seat)
    move = Move("bid" if bidding else "play", seat, moves[0])
    adapter.need(move.kind, **move_request(move).fields)
    hand.apply(move)
    _give_cards_due(adapter, hand)
    return state
