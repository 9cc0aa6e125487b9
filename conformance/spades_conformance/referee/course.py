"""Judging the course of a hand from each `state`: the deal, whose turn it is, and who took each trick."""

from typing import TYPE_CHECKING

from spades_conformance.facts import grounds
from spades_conformance.facts.base import Mismatch, spell_cards
from spades_conformance.facts.turns import Breaking, NextDealer, NextPlayer, Opening, TrickWon
from spades_conformance.protocol.messages import Message
from spades_conformance.referee import mirror
from spades_conformance.referee.history import HandLog
from spades_conformance.scenarios.story import step
from spades_ref import Move
from spades_ref.hand import Hand
from spades_ref.rules import dealing

if TYPE_CHECKING:
    from spades_conformance.referee.referee import Referee


def after_deal(referee: "Referee", request: Message, shown: Message) -> None:
    rules, last = referee.rules, referee.hand
    stock = request.get("stock") or (shown.get("stock") if "hands" not in request else None) or ()
    hands = () if stock else request.get("hands") or shown.get("hands")
    if hands is None:
        referee.lost = "the engine does not show the hands that it deals"
        return
    if not (dealing.is_proper_stock(rules, stock) if stock else dealing.is_proper_deal(rules, hands)):
        got = " / ".join(spell_cards(cards) for cards in hands or [stock])
        expected = f"{rules.players} hands of {rules.tricks} cards, each card once from the deck"
        return referee.give_up(
            Mismatch(("deal",), "The engine shuffles and deals.", expected, got, (step("whole_deal"),))
        )
    if last is None:
        referee.past = mirror.check_start(referee, shown)
    expected_dealer = referee.next_dealer
    first = Hand(rules, expected_dealer, referee.standing, hands, stock)
    dealer = shown.get("dealer", expected_dealer) % rules.players
    inferred = (
        last is not None and "dealer" not in shown and shown["turn"] is not None and first.turn is not None
    )
    if inferred and first.phase != "play":
        dealer = (
            expected_dealer + shown["turn"] - (first.turn or 0) - referee.first_turn_offset
        ) % rules.players
    referee.hand = hand = (
        first if dealer == expected_dealer else Hand(rules, dealer, referee.standing, hands, stock)
    )
    referee.hand_log = HandLog(dealer, tuple(map(tuple, hands)), tuple(stock), referee.standing[:2])
    referee.dealt = referee.hand_log.hands
    referee.muted = set()
    referee.tricks_seen = 0
    referee.broken_seen = False
    if referee.log:
        referee.log.hands.append(referee.hand_log)
    if last is not None:
        referee.note(NextDealer(referee.dealer, last.phase == "thrown in", dealer, "dealer" in shown))
    referee.dealer = dealer
    referee.first_turn_offset = (shown["turn"] or 0) - (hand.turn or 0)
    if "hands" not in request and "stock" not in request:
        referee.notes.credits.add("deal")
    after_other(referee, hand, None, shown)


def after_other(referee: "Referee", hand: Hand, move: Move | None, shown: Message) -> None:
    turn, phase = shown["turn"], mirror.phase_of(shown)
    if hand.phase == "draw" or (move and move.kind == "redeal"):
        if turn == hand.turn:
            return
        clause = "draw" if hand.phase == "draw" else "redeal"
        return referee.give_up(mirror.wrong_turn(referee.rules, (clause,), move, hand.turn, turn))
    if hand.phase == "pass" and "pass" not in referee.ops:
        referee.lost = "the adapter does not list the op pass"
        return None
    if not referee.dealt or hand.phase == "play":
        referee.dealt = tuple(map(tuple, hand.held))
    passes = sum(made.kind == "pass" for made in referee.hand_log.moves)
    first_hand = not hand.standing.hands
    opening = Opening(
        hand.dealer,
        first_hand,
        referee.dealt,
        tuple(hand.auction),
        passes,
        turn,
        phase,
        shown.get("passing"),
    )
    if referee.note(opening):
        return None
    same_phase = turn is not None and phase in (None, hand.phase)
    if same_phase and (hand.phase == "play" or (hand.phase == "bid" and hand.bids[turn] is None)):
        hand.turn = turn
    else:
        referee.lost = (
            f"the game could not go on past a difference in {opening.judge(referee.rules).involved[0]}"
        )
    return None


def after_play(referee: "Referee", hand: Hand, moves: list[Move], shown: Message) -> None:
    turn = shown["turn"]
    if (turn is None) != (hand.turn is None):
        situation = f"{len(hand.played)} of the {referee.rules.tricks} tricks are finished."
        expected, got = ("the hand goes on", "the hand is over")[:: 1 if turn is None else -1]
        then = (step("hand_goes_on"),) * (turn is None)
        return referee.give_up(Mismatch(("thirteen-tricks",), situation, expected, got, then))
    if not hand.trick:
        _after_trick(referee, hand, shown)
    elif not referee.note(NextPlayer(moves[-1].seat, turn)):
        hand.turn = turn
        if turn in hand.trick_seats:
            referee.lost = "the game could not go on past a difference in turn-order"
    return None


def _after_trick(referee: "Referee", hand: Hand, shown: Message) -> None:
    rules, trick, turn = referee.rules, hand.played[-1], shown["turn"]
    referee.trick_winner = turn
    if "tricks" in shown and "tricks" not in referee.muted:
        hand.tricks[trick.winner] -= 1
        gains = [now - before for now, before in zip(shown["tricks"], hand.tricks)]
        hand.tricks[trick.winner] += 1
        if sorted(gains) == [0] * (rules.players - 1) + [1]:
            referee.trick_winner = gains.index(1)
            referee.note(TrickWon(trick.seats, trick.cards, referee.trick_winner, True))
        else:
            suspects = (*grounds.trick_grounds(rules, trick.cards), "thirteen-tricks")
            situation = f"Trick {len(hand.played)} is {spell_cards(trick.cards)}."
            then = (step("tricks_won", tuple(hand.tricks)),)
            referee.note(
                Mismatch(suspects, situation, f"tricks won {hand.tricks}", str(shown["tricks"]), then)
            )
            referee.trick_winner = trick.winner
        hand.tricks[:] = shown["tricks"]
        if turn == referee.trick_winner:
            referee.notes.credits.add("winner-leads")
        elif turn not in (None, trick.winner):
            referee.note(mirror.wrong_turn(rules, ("winner-leads",), None, trick.winner, turn, trick.cards))
    elif turn is not None and not referee.note(TrickWon(trick.seats, trick.cards, turn, False)):
        referee.muted.add("score")
    if turn is not None:
        hand.turn = turn
        if "broken" in shown:
            since = tuple([past.cards for past in hand.played[referee.tricks_seen :]])
            referee.note(Breaking(referee.broken_seen, trick.seats[0], since, shown["broken"]))
            hand.broken = referee.broken_seen = shown["broken"]
            referee.tricks_seen = len(hand.played)
