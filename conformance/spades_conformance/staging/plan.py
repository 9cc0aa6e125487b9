"""A story sorted into games and hands, with all that it states about each gathered up front."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import dropwhile
from typing import Any

from spades_conformance.scenarios.seating import offence_in
from spades_conformance.scenarios.story import Offer, Step, StepKind, Story
from spades_conformance.scenarios.vocabulary import THEN_KINDS
from spades_conformance.staging.errors import Impossible
from spades_ref import Card, Ruleset
from spades_ref.rules.penalties import Offence

BID_QUESTIONS = frozenset({"may_bid", "may_bid_only", "may_not_bid", "try_bids"})
PLAY_QUESTIONS = frozenset({"may_play", "may_play_only", "may_not_play", "try_plays"})
AT_TURN_TO_BID = frozenset({"looks", "redeal", "may_redeal", "may_not_redeal"}) | BID_QUESTIONS
# What only `score` can tell an engine, each with the ability that it needs.
RULINGS = {"offends": "score_offences", "time_called": "score_time"}
_PLAINER: dict[StepKind, StepKind] = {"all_bids": "bids", "all_takes": "takes"}


@dataclass(eq=False)
class HandPlan:
    steps: list[Step] = field(default_factory=list)
    dealer: int | None = None
    holds: dict[int, tuple[Card, ...]] = field(default_factory=dict)
    stock: tuple[Card, ...] | None = None
    broken: bool | None = None
    leader: int | None = None
    plays: list[tuple[int, Card]] = field(default_factory=list)
    also_holds: list[tuple[int, Card]] = field(default_factory=list)
    bids: dict[int, Offer] = field(default_factory=dict)
    first_named: int | None = None  # in the bidding
    takes: dict[int, int] = field(default_factory=dict)
    offences: list[Offence] = field(default_factory=list)
    kinds: set[str] = field(default_factory=set)
    leads_in: bool = False  # it is no part of the story, and only brings the score about

    @property
    def names_cards(self) -> bool:
        return bool(self.holds or self.plays or self.also_holds or self.stock or self.broken is not None)

    def line_of(self, *kinds: str) -> int:
        """Return the line of the last step of these kinds, or 0."""
        return next((step.line for step in reversed(self.steps) if step.kind in kinds), 0)

    def is_fully_dealt(self, rules: Ruleset) -> bool:
        return len(self.holds) == rules.players and all(
            len(held) == rules.tricks for held in self.holds.values()
        )

    def tricks_before(self, rules: Ruleset) -> int | None:
        """Return how many tricks come before the stated position; None where staging may choose."""
        for held in self.holds.values():
            return rules.tricks - len(held)
        return 0 if self.dealer is not None or self.leader is None else None


@dataclass
class GamePlan:
    starts: dict[int, tuple[int, int | None]] = field(default_factory=dict)  # by side: score and bags
    line: int = 0
    seed: int = 1
    random_games: int = 0
    hands: list[HandPlan] = field(default_factory=lambda: [HandPlan()])


def plan_story(story: Story, rules: Ruleset) -> list[GamePlan]:
    games = [GamePlan()]
    for step in story:
        game = games[-1]
        if step.kind == "new_game":
            games.append(GamePlan())
        elif step.kind == "next_hand":
            game.hands[-1].steps.append(step._replace(kind="play_out"))
            game.hands.append(HandPlan())
        elif step.kind in ("start", "start_score"):
            side = rules.side_of(step.seat)
            if len(game.hands) > 1 or game.hands[0].takes or side in game.starts:
                raise Impossible(
                    "a side's score is given once, before the game's first hand is played", step.line
                )
            game.starts[side] = (step.number, step.bags if step.kind == "start" else None)
            game.line = step.line
        elif step.kind == "seed":
            game.seed = step.number % 2**31
        elif step.kind == "random_games":
            game.random_games += step.number
        elif step.kind not in ("ruleset", "house_rule"):
            _note(game.hands[-1], step._replace(kind=_PLAINER.get(step.kind, step.kind)), rules)
    return games


def plays_of(step: Step, rules: Ruleset) -> list[tuple[int, Card]]:
    cards = [step.card, *step.cards]
    if len(cards) > rules.players:
        raise Impossible(f"a trick has {rules.players} cards", step.line)
    return list(zip(rules.round_from(step.seat), cards))


def _note(hand: HandPlan, step: Step, rules: Ruleset) -> None:
    kind, seat = step.kind, step.seat
    if kind in RULINGS and _is_scored(hand):
        raise Impossible("the hand has been scored: state this before its outcome", step.line)
    hand.steps.append(step)
    hand.kinds.add(kind)
    if kind == "offends":
        hand.offences.append(offence_in(step, rules))
    elif kind == "dealer":
        hand.dealer = seat
    elif kind == "holds":
        _state_once(hand.holds, [(seat, step.cards)], step, rules)
        if len({len(held) for held in hand.holds.values()}) > 1 or not 0 < len(step.cards) <= rules.tricks:
            raise Impossible(f"the seats hold equally many cards, from 1 to {rules.tricks}", step.line)
    elif kind == "stock":
        hand.stock = step.cards
    elif kind == "draws":
        hand.stock = hand.stock or ()
    elif kind == "broken":
        hand.broken = step.flag
    elif kind in ("bids", "takes"):
        _state_once(hand.bids, step.bids, step, rules)
        _state_once(hand.takes, step.takes, step, rules)
    elif kind in ("leads", "trick", "plays"):
        hand.plays += plays_of(step, rules)
    elif kind in ("may_play", "may_play_only") and seat not in hand.holds:
        raise Impossible(f"say what {rules.seat_name(seat)} holds first", step.line)
    elif kind == "may_not_play" and seat not in hand.holds:
        hand.also_holds += [(seat, card) for card in step.cards]
    if hand.first_named is None and ((kind == "bids" and step.bids) or kind in AT_TURN_TO_BID):
        hand.first_named = step.bids[0][0] if step.bids else seat
    tried_at_once = kind == "may_not_play" and hand.dealer is not None
    if hand.leader is None and (kind in ("to_lead", "leads", "trick", "plays") or kind in PLAY_QUESTIONS):
        hand.leader = None if tried_at_once else seat


def _is_scored(hand: HandPlan) -> bool:
    """Return whether a Then step has followed the hand's last trick."""
    since_the_end = dropwhile(lambda step: step.kind not in ("takes", "play_out"), hand.steps)
    return any(step.kind in THEN_KINDS for step in since_the_end)


def _state_once(stated: dict[int, Any], pairs: Sequence[tuple[int, Any]], step: Step, rules: Ruleset) -> None:
    for seat, value in pairs:
        if seat in stated or not 0 <= seat < rules.players:
            raise Impossible(f"{rules.seat_name(seat)} is named twice, or is not at the table", step.line)
        stated[seat] = value
