"""The referee of one hand: whose turn it is, what may be done, and who takes each trick."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import NoReturn

from spades_conformance.facts import grounds
from spades_conformance.facts.base import Fact, Mismatch
from spades_conformance.facts.choices import BidChoice, PlayChoice, RedealClaim, choice_at
from spades_conformance.facts.turns import Breaking, NextPlayer, Opening, OwnCardsShown, TrickWon
from spades_conformance.protocol.replies import Shown
from spades_conformance.referee.history import GameLog, HandLog, Refusal
from spades_conformance.referee.mismatches import (
    blind_bid_after_a_look,
    early_winner,
    hidden_cards,
    phase_of,
    wrong_field,
    wrong_fields,
    wrong_turn,
)
from spades_conformance.referee.notes import Notes
from spades_conformance.referee.passes import arrival_shown, pass_answered
from spades_conformance.referee.stop import Stop, blocked_by
from spades_conformance.scenarios.moves import MOVES
from spades_conformance.scenarios.story import Step, by_seat
from spades_conformance.scenarios.vocabulary import spell_cards
from spades_ref import Card, HandResult, Move
from spades_ref.hand import GIVING, PHASE_OF, Hand, Trick


class HandReferee:
    """Follows one hand as the engine plays it, right or wrong. It raises Stop where it cannot."""

    def __init__(
        self,
        notes: Notes,
        game: GameLog,
        ops: Collection[str],
        hand: Hand,
        first_turn: int | None,
        opening_doubts: grounds.Clauses = (),
    ) -> None:
        self.hand = hand
        self.first_turn_offset = (first_turn or 0) - (hand.turn or 0)  # from the right first bidder
        self.trick_winner: int | None = None  # of the last trick, by the engine's account
        self.has_lost_count = False  # the engine has given a trick to a wrong seat, and shows no counts
        self.doubts: grounds.Clauses = ()  # broken by figures that it showed, and may also score by
        self.unjudged: grounds.Clauses = ()  # those that a field broke, which is then not judged again
        self._opening_doubts = opening_doubts
        self._notes, self._rules, self._game, self._ops = notes, notes.rules, game, ops
        self._log = HandLog(hand.dealer, tuple(map(tuple, hand.dealt)), tuple(hand.stock), hand.standing[:2])
        self._dealt = self._log.hands
        self._unseen: list[Move] = []  # made since the last state
        self._muted: set[str] = set()  # the fields of `state` that were wrong once
        self._count_doubts: grounds.Clauses = ()  # broken by counts that no tricks could give
        self._shows_broken = False
        self._broken_seen = (0, False)  # after how many tricks it last showed whether spades are broken
        game.hands.append(self._log)

    @property
    def last_unseen(self) -> Move | None:
        """The last move, if no state has been seen since."""
        return self._unseen[-1] if self._unseen else None

    @property
    def card_doubts(self) -> grounds.Clauses:
        """The clause that may explain a wrong choice of cards, once the engine has shown other hands."""
        return ("own-card",) * ("hands" in self._muted)

    def choice(self, move: Move, accepted: bool) -> Fact | None:
        """Return the engine's answer to a move as a fact, if the seat in turn had that choice to make."""
        hand = self.hand
        if (move.seat, PHASE_OF[move.kind]) != (hand.turn, hand.phase):
            return None
        if move.kind == "redeal":
            return RedealClaim(move.seat, tuple(hand.held[move.seat]), accepted)
        if move.kind == "pass":
            return pass_answered(hand, move, accepted)
        if position := self._position(move.kind):
            tried = (move.value,)
            return replace(position, allowed=tried * accepted, refused=tried * (not accepted), listed=False)
        return None

    def _position(self, kind: str) -> PlayChoice | BidChoice | None:
        is_open = kind in ("play", "bid") or (kind == "blind_bid" and self.hand.turn not in self.hand.looked)
        return choice_at(self.hand, kind, self._shows_broken) if is_open else None

    def log_refusal(self, move: Move, clause: str) -> None:
        self._log.refused.append(Refusal(len(self._log.moves), move, clause))

    def has_refused(self, move: Move) -> bool:
        """Return whether the engine has already refused this illegal move, in this very position."""
        return any((each.after, each.move) == (len(self._log.moves), move) for each in self._log.refused)

    def follow(self, move: Move) -> None:
        """Make a move that the engine accepted, legal or not, if it can be made at all."""
        hand = self.hand
        if (move.seat, PHASE_OF[move.kind]) != (hand.turn, hand.phase):
            raise Stop("blocked", "the engine took a move out of turn")
        is_held = move.kind != "play" or move.card in hand.held[move.seat]
        refusal = None if move.kind == "play" else hand.refusal(move)
        if not is_held or refusal == "bid-range" or (refusal and move.kind in GIVING):
            raise Stop("blocked", "the engine took a move that cannot be made")
        hand.apply(move)
        self._unseen.append(move)
        self._log.moves.append(move)

    def follow_plays(self, moves: Sequence[Move]) -> bool:
        """Play cards that the engine accepted, more quickly than `follow`. Returns False if one cannot be."""
        hand = self.hand
        for move in moves:
            seat, card = move.seat, move.card
            if seat != hand.turn or card not in hand.held[seat]:
                return False
            hand.lay(seat, card)
        self._unseen += moves
        self._log.moves += moves
        return True

    def finish(self, wrongness: Callable[[HandResult], int]) -> HandResult:
        """Return the bids and tricks of the finished hand, and log them.

        An engine that shows counts which no tricks could give may not score by them. So it is taken to have
        scored the tricks that were played, unless its counts leave fewer of its totals wrong.
        """
        result = self.hand.result
        if self._count_doubts:
            winners = [trick.winner for trick in self.hand.played]
            played = replace(result, tricks=tuple(map(winners.count, range(self._rules.players))))
            gap = wrongness(played) - wrongness(result)
            result = result if gap > 0 else played
            self.doubts += self._count_doubts * (not gap)
        self._log.result = result
        return result

    def see(self, shown: Shown) -> None:
        """Judge the state after the deal or after some moves."""
        hand, last, self._unseen = self.hand, self.last_unseen, []
        self._shows_broken = "broken" in shown
        if last and last.kind == "play":
            self._see_play(last, shown)
        else:
            self._see_opening(last, shown)
            if (arrival := "hands" in shown and arrival_shown(hand, shown["hands"])) and not self._note(
                arrival
            ):
                raise blocked_by(arrival, self._rules)
        if "winner" not in self._muted and (early := early_winner(self._rules, shown)):
            self._note_once("winner", early)
        if hand.phase != "scored":
            self._see_fields(last, shown)
        if hand.turn is not None:
            self._see_lists(shown.get("legal"), hand.phase)
        if hand.phase == "bid":
            self._see_lists(shown.get("legal_blind"), "blind_bid")
            if too_late := blind_bid_after_a_look(hand, shown.get("legal_blind", ())):
                self._note(too_late)

    def see_view(self, seat: int, cards: Sequence[Card]) -> None:
        """Judge the cards that a seat is shown."""
        hand, rules = self.hand, self._rules
        if hand.turn is None or not cards:
            return
        if leaked := hidden_cards(hand, seat, cards):
            situation = (
                f"{rules.seat_name(hand.turn)} is to move, and {rules.seat_name(seat)} looks at the table."
            )
            got, then = f"shown {spell_cards(leaked)}", (Step("sees_own", seat),)
            self._note(Mismatch(("hidden-cards",), situation, "no card of another seat", got, then))
        elif (
            "look" in self._ops
            and hand.phase == "bid"
            and hand.looked.isdisjoint(rules.seats_of(rules.side_of(seat)))
        ):
            dealt, standing = tuple(map(tuple, hand.held)), hand.standing
            self._note(
                OwnCardsShown(
                    hand.dealer, not standing.hands, dealt, tuple(hand.auction), seat, standing.scores
                )
            )
        else:
            self._notes.credits.add("hidden-cards")

    def _note(self, fact: Fact) -> bool:
        return self._notes.add(fact, self._game)

    def _note_once(self, field: str, wrong: Mismatch) -> None:
        self._muted.add(field)
        self.unjudged += wrong.suspects
        self._note(replace(wrong, is_judged_once=True))

    def _give_up(self, fact: Fact) -> NoReturn:
        self._note(fact)
        raise blocked_by(fact, self._rules)

    def _see_opening(self, move: Move | None, shown: Shown) -> None:
        hand, turn, phase = self.hand, shown["turn"], phase_of(shown)
        if hand.phase == "draw" or (move and move.kind == "redeal"):
            if turn != hand.turn:
                clause = "draw" if hand.phase == "draw" else "redeal"
                self._give_up(wrong_turn(self._rules, (clause,), move, hand.turn, turn))
            return
        if hand.phase in GIVING and hand.phase not in self._ops:
            raise Stop("unsupported", f"the adapter does not list the op {hand.phase}")
        if not self._dealt or hand.phase == "play":
            self._dealt = tuple(map(tuple, hand.held))
        # A bidder who declines settles the partner's pass too.
        passes = sum(1 if made.cards else 2 for made in self._log.moves if made.kind == "pass")
        opening = Opening(
            hand.dealer,
            not hand.standing.hands,
            self._dealt,
            tuple(hand.auction),
            passes,
            turn,
            phase,
            shown.get("passing"),
            still_due=tuple(kind for kind in GIVING if all(made.kind != kind for made in self._log.moves)),
        )
        if self._notes.add(opening, self._game, self._opening_doubts):
            return
        if turn is None or phase not in (None, hand.phase):
            raise blocked_by(opening, self._rules)
        if hand.phase != "play" and (hand.phase != "bid" or hand.bids[turn] is not None):
            raise blocked_by(opening, self._rules)
        hand.turn = turn

    def _see_play(self, move: Move, shown: Shown) -> None:
        hand, turn = self.hand, shown["turn"]
        if (turn is None) != (hand.turn is None):
            situation = f"{len(hand.played)} of the {self._rules.tricks} tricks are finished."
            expected, got = ("the hand goes on", "the hand is over")[:: 1 if turn is None else -1]
            then = (Step("hand_goes_on"),) * (turn is None)
            self._give_up(Mismatch(("thirteen-tricks",), situation, expected, got, then))
        if turn is None or not hand.trick:
            self._see_trick(shown)
            return
        self._note(NextPlayer(move.seat, turn))
        hand.turn = turn
        if turn in hand.trick_seats:  # even the seat to the left, once another has been passed over
            raise Stop("blocked", "the engine gave a seat a second turn in one trick")

    def _see_trick(self, shown: Shown) -> None:
        hand, trick, turn = self.hand, self.hand.played[-1], shown["turn"]
        self.trick_winner, number = turn, len(hand.played)
        if "tricks" in shown and "tricks" not in self._muted:
            self.trick_winner = self._see_count(trick, shown["tricks"])
            if turn == self.trick_winner:
                self._notes.credits.add("winner-leads")
            elif turn not in (None, trick.winner):
                self._note(wrong_turn(self._rules, ("winner-leads",), None, trick.winner, turn, trick))
        elif turn is not None and not self._note(TrickWon(trick.seats, trick.cards, turn, False, number)):
            self.has_lost_count = True
        if turn is not None:
            hand.turn = turn
            if "broken" in shown:
                count, was_broken = self._broken_seen
                since = tuple([past.cards for past in hand.played[count:]])
                self._note(
                    Breaking(was_broken, trick.seats[0], since, shown["broken"], number == 1, not count)
                )
                hand.broken, self._broken_seen = shown["broken"], (len(hand.played), shown["broken"])

    def _see_count(self, trick: Trick, counts: list[int]) -> int:
        """Judge and adopt the engine's count of tricks. Returns the seat that it gave this one to."""
        hand, winner, number = self.hand, trick.winner, len(self.hand.played)
        gains = [now - won + (seat == winner) for seat, (now, won) in enumerate(zip(counts, hand.tricks))]
        if sorted(gains) == [0] * (len(gains) - 1) + [1]:
            winner = gains.index(1)
            self._note(TrickWon(trick.seats, trick.cards, winner, True, number))
        else:
            suspects = (*grounds.trick_grounds(self._rules, trick.cards, number == 1), "thirteen-tricks")
            situation = f"Trick {number} is {spell_cards(trick.cards)}."
            then = (Step("tricks_won", takes=by_seat(hand.tricks)),)
            self._note(Mismatch(suspects, situation, f"tricks won {hand.tricks}", str(counts), then))
            self._count_doubts += suspects
        hand.tricks[:] = counts
        return winner

    def _see_fields(self, move: Move | None, shown: Shown) -> None:
        """Judge the rest of a state. A field that is wrong once is not judged again in the hand."""
        hand, is_other_table = self.hand, False
        for name, right, got in wrong_fields(hand, shown):
            if name in self._muted:
                continue
            self._note_once(name, wrong := wrong_field(hand, name, right, got, move))
            if name == "broken":
                hand.broken, self._broken_seen = got, (0, got)
            is_other_table |= name == "over" or (name == "hands" and (not move or move.kind != "play"))
            self.doubts += wrong.suspects * (name in ("scores", "bags", "tricks", "bids"))
        follows_another = self._game.earlier or hand.standing.hands
        if not move and follows_another and not shown.keys().isdisjoint(("bids", "tricks", "scores")):
            self._notes.credits.add("fresh-start")
        elif move and move.kind in ("draw", *GIVING) and "hands" in shown:
            self._notes.credits.add(MOVES[move.kind].clause)
        if is_other_table:
            raise Stop("blocked", "the engine's table is not the one that was set")

    def _see_lists(self, legal: Sequence[object] | None, kind: str) -> None:
        if legal is not None and (position := self._position(kind)):
            is_right = self._notes.add(position.listing(legal), self._game, self.card_doubts)
            if not is_right and kind == "play" and legal and {*legal}.isdisjoint(position.hand):
                raise Stop("blocked", "the engine's cards are not the ones that were dealt")
