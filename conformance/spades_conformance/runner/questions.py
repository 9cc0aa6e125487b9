"""The route of single questions, for engines made of plain functions and for score keepers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from spades_conformance.facts import grounds
from spades_conformance.facts.base import Fact, Mismatch, crash_of
from spades_conformance.facts.choices import BidChoice, PlayChoice
from spades_conformance.facts.grounds import Clauses
from spades_conformance.facts.scores import Past, facts_of_hand, may_have_been_drawn, standing_at
from spades_conformance.facts.turns import TrickAnswered, TrickWon
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.messages import Message
from spades_conformance.referee import crashes, mirror
from spades_conformance.referee.ledger import Notes
from spades_conformance.runner.route import SHUNNED, TIE_NOT_SHOWN, Stop
from spades_conformance.runner.traits import Breakdowns
from spades_conformance.scenarios.building import hand_steps, start_steps
from spades_conformance.scenarios.story import Story, step
from spades_conformance.staging.script import Moves
from spades_ref import Bid, Card, HandResult, Move, Ruleset
from spades_ref.hand import PHASE_OF, Hand
from spades_ref.rules import ending
from spades_ref.rules.scoring import Standing

QUESTION_OPS = ("legal_bids", "legal_plays", "trick_winner", "score")
_MOST_REMEMBERED = 5000


class Question(NamedTuple):
    request: Message
    facts: Callable[[Message], list[Fact]]  # from the answer
    at_stake: Callable[[], tuple[Clauses, Story]]  # should the engine break


def legal_moves_question(hand: Hand) -> Question:
    rules, seat = hand.rules, hand.turn or 0
    held = tuple(hand.held[seat])
    request: Message = {"seat": seat, "hand": list(held)}
    if hand.phase == "bid":
        auction, scores = tuple(hand.auction), hand.standing.scores
        request |= {"op": "legal_bids", "dealer": hand.dealer, "bids": hand.bids, "scores": list(scores)}

        def choice(legal: Sequence[object]) -> BidChoice | PlayChoice:
            return BidChoice(seat, tuple(legal), (), True, held, auction, scores)

    else:
        trick, played, broken = tuple(hand.trick), tuple([trick.cards for trick in hand.played]), hand.broken
        request |= {
            "op": "legal_plays",
            "trick": list(trick),
            "played": list(map(list, played)),
            "broken": broken,
        }

        def choice(legal: Sequence[object]) -> BidChoice | PlayChoice:
            return PlayChoice(seat, tuple(legal), (), True, held, trick, played, broken)

    def at_stake() -> tuple[Clauses, Story]:
        nothing = choice(())
        return nothing.judge(rules).involved, (*nothing.story(rules), *nothing.then_steps(rules))

    return Question(request, lambda reply: [choice(reply["legal"])] if "legal" in reply else [], at_stake)


def trick_question(rules: Ruleset, leader: int, cards: tuple[Card, ...]) -> Question:
    seats = tuple(rules.round_from(leader))

    def at_stake() -> tuple[Clauses, Story]:
        fact = TrickWon(seats, cards, -1, True)
        return grounds.trick_grounds(rules, cards), (*fact.story(rules), *fact.then_steps(rules))

    return Question(
        {"op": "trick_winner", "leader": leader, "cards": list(cards)},
        lambda reply: (
            [TrickAnswered(seats, cards, reply["winner"], True)] if reply.get("winner") is not None else []
        ),
        at_stake,
    )


def in_seat_order(rules: Ruleset, result: HandResult) -> HandResult:
    """`score` has seats bid in the order 0, 1, 2, so partners change places where their order matters."""
    if rules["bidding.form"] == "each":
        return result._replace(auction=tuple(sorted(result.auction)))
    auction, tricks = [], list(result.tricks)
    for side in range(rules.sides):
        bids = [bid for bid in result.auction if rules.side_of(bid.seat) == side]
        order = [*dict.fromkeys([*(bid.seat for bid in bids), *rules.seats_of(side)])]
        auction += [Bid(seat, bid.tricks, bid.blind) for seat, bid in zip(rules.seats_of(side), bids)]
        tricks[side :: rules.sides] = [result.tricks[seat] for seat in order]
    return HandResult(tuple(sorted(auction)), tuple(tricks))


def past_after(before: Past, result: HandResult, reply: Message) -> Past:
    scores, bags = (tuple(reply[field]) if field in reply else None for field in ("scores", "bags"))
    return Past(scores, bags, result, before)


def score_question(rules: Ruleset, before: Past, result: HandResult) -> Question:
    """`result` is in seat order."""
    start, results = before.start(), [*before.results(), result]
    request: Message = {"op": "score", "hands": [_hand_message(hand) for hand in results]}
    if any(start.scores or ()) or any(start.bags or ()):
        request |= {"scores": list(start.scores or ()), "bags": list(start.bags or ())}

    def facts(reply: Message) -> list[Fact]:
        if wrong := mirror.wrong_table(rules, reply):
            return [wrong]
        past = past_after(before, result, reply)
        seen = facts_of_hand(past, reply.get("over"), reply.get("winner"), "winner" in reply)
        if early := mirror.early_winner(rules, reply):
            seen.append(replace(early, then=(*story(), *early.then)))
        if ending.turns_on_contracts(rules) and not all(fact.judge(rules).ok for fact in seen[: rules.sides]):
            return seen[: rules.sides]
        return seen

    def story() -> Story:
        return (*start_steps(rules, *standing_at(rules, before)[:2]), *hand_steps(result))

    def at_stake() -> tuple[Clauses, Story]:
        return crashes.scoring_at_stake(rules, standing_at(rules, before), result), (*story(), step("kept"))

    return Question(request, facts, at_stake)


def _hand_message(result: HandResult) -> Message:
    bids: list[int | None] = [None] * len(result.tricks)
    blind = [False] * len(bids)
    for bid in result.auction:
        bids[bid.seat], blind[bid.seat] = bid.tricks, bid.blind
    return {"bids": bids, "tricks": list(result.tricks), **({"blind": blind} if any(blind) else {})}


def ask_all(
    engine: Connection, notes: Notes, questions: Sequence[Question], breakdowns: Breakdowns
) -> list[Message]:
    """Put those of the questions that the engine takes, all at once. Returns their answers."""
    waiting = [question for question in questions if question.request["op"] in engine.ops]
    replies: list[Message] = []
    while waiting := [question for question in waiting if not is_shunned(question, breakdowns)]:
        asked, waiting = waiting, []
        for question, reply in zip(asked, engine.ask([question.request for question in asked])):
            if "skipped" in reply:
                waiting.append(question)
                continue
            replies.append(reply)
            if "broke" in reply:
                breakdowns.record(question.at_stake()[0])
            _take_note(notes, question, reply)
    return replies


def is_shunned(question: Question, breakdowns: Breakdowns) -> bool:
    return bool(breakdowns.shunned) and not breakdowns.shunned.isdisjoint(question.at_stake()[0])


def _take_note(notes: Notes, question: Question, reply: Message) -> None:
    if "error" in reply or "refused" in reply:
        suspects, story = question.at_stake()
        situation = f"The engine is asked {question.request['op']}."
        if "error" in reply:
            notes.add(crash_of(reply, suspects, situation, story))
        else:
            got = f"refused: {reply['refused']}"
            notes.add(Mismatch(("partners", "deck", "deal"), situation, "an answer", got, story))
    elif "unsupported" not in reply:
        known = len(notes.right)
        for fact in question.facts(reply):
            notes.add(fact)
        for place, (fact, judgment) in enumerate(notes.right[known:], known):
            # An engine that is told whether spades are broken has not shown that it knows what breaks them.
            if "spades-broken" in judgment.decided:
                decided = tuple(clause for clause in judgment.decided if clause != "spades-broken")
                notes.right[place] = (fact, judgment._replace(decided=decided))


class QuestionRoute:
    """Follows a story on a hand of its own, and asks the engine whatever it can about each step."""

    def __init__(
        self,
        engine: Connection,
        notes: Notes,
        breakdowns: Breakdowns,
        scored: dict[tuple[Past, HandResult], Message],
    ) -> None:
        self.engine, self.notes, self.rules = engine, notes, notes.rules
        self.scored = scored  # answers already judged right; many routes to a score start alike
        self.breakdowns = breakdowns
        self.fields: set[str] = set()  # that the engine has given in `score`
        self.strayed = False
        self.hand: Hand | None = None
        self.past = Past(None, None)
        self.shown: Message = {}
        self.trick_winner: int | None = None
        self._trusted = True  # its last score was right, and the game goes on
        self._unanswered = self._may_be_over = False

    @property
    def standing(self) -> Standing:
        return standing_at(self.rules, self.past)

    def new_game(self, start: Standing) -> None:
        self.past, self.hand, self.shown = Past(start.scores, start.bags), None, {}
        self._trusted, self._unanswered, self._may_be_over = True, False, False

    def deal(self, dealer: int, hands: Sequence[Sequence[Card]], stock: Sequence[Card]) -> None:
        self.hand, self.shown = Hand(self.rules, dealer, self.standing, hands, stock), {}

    def play(self, run: Moves) -> None:
        hand = self.hand
        assert hand
        for move in run.moves:
            hand.apply(move)
            self.trick_winner = None
            if run.stated and move.kind == "play" and not hand.trick:
                trick = hand.played[-1]
                self.trick_winner = self._ask(trick_question(self.rules, trick.seats[0], trick.cards)).get(
                    "winner"
                )
        if hand.phase == "scored":
            self.score(hand.result)

    def score(self, result: HandResult) -> None:
        if self._unanswered:
            raise Stop("unsupported", "the engine could not be asked to score an earlier hand")
        if not self._trusted:
            raise Stop("blocked", "an earlier hand was scored wrongly, or ended the game")
        if self._may_be_over:
            raise Stop("unsupported", TIE_NOT_SHOWN)
        result, before = in_seat_order(self.rules, result), self.past
        known = len(self.notes.violations)
        reply = self.scored.get((before, result))
        if reply is None:
            can_say = "score_blind" in self.engine.can or not any(bid.blind for bid in result.auction)
            reply = self._ask(score_question(self.rules, before, result)) if can_say else {}
        self.shown = reply if "scores" in reply and not mirror.wrong_table(self.rules, reply) else {}
        self.fields.update(self.shown)
        self.past = past_after(before, result, self.shown)
        self._may_be_over = may_have_been_drawn(self.rules, self.standing, self.shown)
        self._unanswered = not reply or "unsupported" in reply
        self._trusted = bool(self.shown) and len(self.notes.violations) == known and not reply.get("over")
        if self._trusted and "set_scores" not in self.engine.can and len(self.scored) < _MOST_REMEMBERED:
            self.scored[before, result] = reply

    def allows(self, moves: Sequence[Move], thoroughly: bool) -> dict[Move, bool]:
        hand = self.hand
        moves = [move for move in moves if hand and (move.kind, move.seat) == (hand.phase, hand.turn)]
        if hand is None or not moves or PHASE_OF[moves[0].kind] not in ("bid", "play"):
            return {}
        legal = self._ask(legal_moves_question(hand)).get("legal")
        self.shown = {} if legal is None else {"legal": legal}
        return {} if legal is None else {move: move.value in legal for move in moves}

    def view(self, seat: int) -> list[Card] | None:
        return None

    def _ask(self, question: Question) -> Message:
        if is_shunned(question, self.breakdowns):
            raise Stop("blocked", SHUNNED)
        for reply in ask_all(self.engine, self.notes, [question], self.breakdowns):
            if "error" in reply:
                raise Stop("broke", "the engine broke")
            return reply
        return {}
