"""Single questions: the request for each, and the facts that its answer shows."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from spades_conformance.facts import grounds
from spades_conformance.facts.base import Fact, Mismatch, crash_of
from spades_conformance.facts.choices import BidChoice, PlayChoice, choice_at
from spades_conformance.facts.endings import ending_in
from spades_conformance.facts.grounds import Clauses
from spades_conformance.facts.past import Past, past_after, standing_at
from spades_conformance.facts.scores import scores_in
from spades_conformance.facts.turns import TrickAnswered
from spades_conformance.protocol.messages import Message
from spades_conformance.protocol.replies import Reply, Shown
from spades_conformance.protocol.requests import Request, RequestFields, start_fields
from spades_conformance.referee.crashes import scoring_at_stake
from spades_conformance.referee.mismatches import early_winner, wrong_table
from spades_conformance.referee.notes import Notes
from spades_conformance.scenarios.building import hand_steps, start_steps
from spades_conformance.scenarios.story import Step, Story
from spades_ref import Bid, Card, HandResult, Ruleset
from spades_ref.hand import Hand
from spades_ref.rules import bidding, ending, play
from spades_ref.rulesets.options import spell


class Question(NamedTuple):
    request: Request
    facts: Callable[[Shown], Sequence[Fact]]  # from the answer
    at_stake: Callable[[], tuple[Clauses, Story]]  # the suspects and a scenario, should the engine break
    unscored: Past | None = None  # the game with the hand that is to be scored, if one is

    def note_answer(self, notes: Notes, reply: Reply) -> None:
        """Judge the engine's reply."""
        situation = f"The engine is asked {self.request.op}."
        if reply.status == "error":
            if hand := self.unscored and self.unscored.result:
                bids, tricks = spell([bid.tricks for bid in hand.auction]), spell(hand.tricks)
                situation = f"The engine is asked to score the bids {bids} with the tricks {tricks}."
            suspects, story = self.at_stake()
            notes.add(replace(crash_of(reply, suspects, situation, story), unscored=self.unscored))
        elif reply.status == "refused":
            got, story = f"refused: {reply.reason}", self.at_stake()[1]
            notes.add(Mismatch(("partners", "deck", "deal"), situation, "an answer", got, story))
        elif reply.status == "done":
            for fact in self.facts(reply.shown):
                # An engine that is told whether spades are broken has not shown what breaks them.
                notes.add(fact, unproven="spades-broken")


def legal_question(rules: Ruleset, position: PlayChoice | BidChoice, dealer: int = 0) -> Question:
    """Return the question of what the seat may do in this position."""
    seat, hand = position.seat, position.hand
    if isinstance(position, PlayChoice):
        position = replace(position, auction=())  # the question does not tell the bids
        trick, played, broken = position.trick, position.played, position.broken(rules)
        request = Request.of("legal_plays", seat=seat, hand=hand, trick=trick, played=played, broken=broken)
    else:
        bids = _bids_by_seat(position.auction, rules.players)
        request = Request.of(
            "legal_bids", seat=seat, hand=hand, dealer=dealer, bids=bids, scores=position.scores
        )
    return Question(
        request,
        lambda shown: [position.listing(shown["legal"])],
        lambda: (position.judge(rules).involved, (*position.story(rules), *position.then_steps(rules))),
    )


def turn_question(hand: Hand) -> Question:
    """Return the question of what the seat in turn may bid or play."""
    return legal_question(hand.rules, choice_at(hand, hand.phase), hand.dealer)


def trick_question(rules: Ruleset, leader: int, cards: tuple[Card, ...]) -> Question:
    fact = TrickAnswered(tuple(rules.round_from(leader)), cards, -1, True)
    return Question(
        Request.of("trick_winner", leader=leader, cards=cards),
        lambda shown: [replace(fact, winner=shown["winner"] or 0)],
        lambda: (grounds.trick_grounds(rules, cards), (*fact.story(rules), *fact.then_steps(rules))),
    )


def trick_questions(hand: Hand) -> list[Question]:
    """Return a question on each finished trick, but for a first one that has a rule of its own."""
    tricks = hand.played[1:] if play.opens_with_lowest_clubs(hand.rules) else hand.played
    return [trick_question(hand.rules, trick.seats[0], trick.cards) for trick in tricks]


def can_be_asked(hand: Hand) -> bool:
    """Return whether `turn_question` tells all that matters, though it cannot say that a bid was blind."""
    sighted = [bid._replace(blind=False) for bid in hand.auction]
    is_alike = bidding.table_total(hand.rules, sighted) == bidding.table_total(hand.rules, hand.auction)
    return hand.phase == "play" or (hand.phase == "bid" and is_alike)


def score_question(rules: Ruleset, before: Past, result: HandResult) -> Question:
    """Return the question of how the game stands after one more hand, which is `in_seat_order`."""
    start, hands = before.start(), [_hand_message(hand) for hand in (*before.results(), result)]

    def facts(shown: Shown) -> Sequence[Fact]:
        if wrong := wrong_table(rules, shown):
            return [wrong]
        past = past_after(before, result, shown)
        scores = scores_in(past)
        if ending.turns_on_contracts(rules) and not all(fact.judge(rules).ok for fact in scores):
            return scores
        early = early_winner(rules, shown)
        others = (ending_in(past, shown), early and replace(early, then=(*story(), *early.then)))
        return [*scores, *filter(None, others)]

    def story() -> Story:
        return (*start_steps(rules, *standing_at(rules, before)[:2]), *hand_steps(result))

    return Question(
        Request.of(
            "score", **RequestFields(hands=hands) | start_fields(start.scores or (), start.bags or ())
        ),
        facts,
        lambda: (scoring_at_stake(rules, standing_at(rules, before), result), (*story(), Step("kept"))),
        past_after(before, result, {}),
    )


def in_seat_order(rules: Ruleset, result: HandResult) -> HandResult:
    """Return the hand as `score` takes it, with seats that bid in the order 0, 1, 2 and so on."""
    if rules["bidding.form"] == "each":
        return replace(result, auction=tuple(sorted(result.auction)))
    auction, tricks = [], list(result.tricks)
    for side in range(rules.sides):
        bids = [bid for bid in result.auction if rules.side_of(bid.seat) == side]
        order = [*dict.fromkeys([*(bid.seat for bid in bids), *rules.seats_of(side)])]
        auction += [Bid(seat, bid.tricks, bid.blind) for seat, bid in zip(rules.seats_of(side), bids)]
        tricks[side :: rules.sides] = [result.tricks[seat] for seat in order]
    return replace(result, auction=tuple(sorted(auction)), tricks=tuple(tricks))


def _bids_by_seat(auction: Sequence[Bid], seats: int) -> list[int | None]:
    made = {bid.seat: bid.tricks for bid in auction}
    return [made.get(seat) for seat in range(seats)]


def _hand_message(result: HandResult) -> Message:
    seats = len(result.tricks)
    blind = [any(bid.blind for bid in result.auction if bid.seat == seat) for seat in range(seats)]
    message: Message = {"bids": _bids_by_seat(result.auction, seats), "tricks": result.tricks}
    if any(blind):
        message["blind"] = blind
    if result.offences:
        message["offences"] = [{"side": side, "offence": name} for side, name in result.offences]
    if result.time_called:
        message["time_called"] = True
    return message
