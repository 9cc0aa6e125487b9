"""The reference implementation, behind the protocol."""

from collections import deque
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from spades_conformance.kit import Adapter, Refused, Unsupported
from spades_conformance.kit.adapter import METHODS
from spades_conformance.kit.serving import serve_in_groups
from spades_conformance.protocol.messages import CAN, Message
from spades_conformance.protocol.requests import move_in
from spades_conformance.version import VERSION
from spades_ref import Card, Game, IllegalMove, InputError, Ruleset, load_ruleset, shipped_rulesets
from spades_ref.hand import GIVING, PHASE_OF
from spades_ref.rules import bidding, ending, play
from spades_ref.rules.scoring import HandResult, Standing
from spades_ref.ruleset_files.loading import with_settings
from spades_ref.rulesets.options import OPTIONS, is_penalty, spell
from spades_ref.rulesets.ruleset import DEFAULTS
from spades_ref.view import view_of


class ReferenceAdapter(Adapter):
    """The reference as an adapter. It plays the ruleset given, or else classic until it is sent `rules`."""

    name = "spadespec reference"
    version = VERSION
    can = CAN
    refusals = (IllegalMove,)

    def __init__(self, rules: Ruleset | None = None) -> None:
        self._fixed = rules is not None
        self.in_force = rules or DEFAULTS
        self.refused_by: deque[str] = deque(maxlen=1000)  # the clauses of its latest refusals at the table
        self.ruleset = _shipped_name(rules) if rules else DEFAULTS.name

    def make_game(
        self, rules: Ruleset, *, seed: int, dealer: int | None, scores: Sequence[int], bags: Sequence[int]
    ) -> Game:
        return Game(rules, seed=seed, dealer=dealer, scores=scores, bags=bags)

    @cached_property
    def game(self) -> Game:
        return self.make_game(self.in_force, seed=0, dealer=None, scores=(), bags=())

    def hello(self, request: Message) -> Message:
        reply = super().hello(request)
        if self._fixed:
            reply["ops"].remove("rules")
        return reply

    def rules(self, request: Message) -> None:
        if self._fixed:
            raise Unsupported(f"this adapter plays only {self.in_force.name}")
        options = request["options"]
        settings = [(name, spell(options[name])) for name in options if name in OPTIONS or is_penalty(name)]
        try:
            self.in_force = _ruleset_with(tuple(settings))
        except InputError as error:
            raise Unsupported(str(error)) from None

    def new_game(self, request: Message) -> Message:
        self.game = self.make_game(
            self.in_force,
            seed=request.get("seed", 0),
            dealer=request.get("dealer"),
            scores=request.get("scores") or (),
            bags=request.get("bags") or (),
        )
        return {"dealer": self.game.dealer}

    def deal(self, request: Message) -> None:
        try:
            self.game.deal(request.get("hands") or (), stock=request.get("stock") or ())
        except IllegalMove as refusal:
            raise self._refused(refusal) from None

    def move(self, request: Message) -> None:
        try:
            self.game.move(move_in(request["op"], request))
        except IllegalMove as refusal:
            raise self._refused(refusal) from None

    def _refused(self, refusal: IllegalMove) -> Refused:
        self.refused_by.append(refusal.clause)
        return Refused(str(refusal))

    def state(self, request: Message) -> Message:
        game = self.game
        hand, standing, outcome = game.hand, game.standing, game.outcome
        turn = hand.turn if hand else None
        seats = game.rules.players
        state: Message = {
            "turn": turn,
            "dealer": game.dealer,
            "hands": list(map(list, hand.held if hand else [()] * seats)),
            "bids": hand.bids if hand else [None] * seats,
            "trick": hand.trick[:] if hand else [],
            "tricks": hand.tricks[:] if hand else [0] * seats,
            "broken": hand.broken if hand else False,
            "scores": list(standing.scores),
            "bags": list(standing.bags),
            "over": outcome.over,
            "winner": outcome.winner,
        }
        if hand is None or turn is None:
            return state
        state["phase"] = phase = hand.phase
        if phase == "play":
            state["legal"] = list(dict.fromkeys(game.legal_plays()))
        elif phase == "bid":
            state["legal"] = game.legal_bids()
            state["legal_blind"] = hand.legal_blind_bids(turn)
        elif phase in GIVING:
            state["passing"] = hand.counts_to_give()[0]
        else:
            state["stock"] = hand.stock[:]
        return state

    def view(self, request: Message) -> Message:
        _check_seat(self.game.rules, request["seat"])
        return {"cards": self.game.view(request["seat"]).cards if self.game.hand else []}

    def choose(self, request: Message) -> Message:
        from spades_ref.players import advise

        seat, hand = request["seat"], copy(self.game.hand)
        if hand is None or seat != hand.turn or hand.phase not in ("bid", "play"):
            raise Unsupported("that seat is not to bid or play")
        hand.looked = {*hand.looked, seat}
        move = advise(replace(view_of(hand, seat), may_redeal=False), request.get("seed", 0)).move
        return {"card" if move.kind == "play" else "bid": move.value}

    def legal_bids(self, request: Message) -> Message:
        rules, bids = self.in_force, request["bids"]
        _check_seat(rules, request["seat"], request["dealer"])
        _check_count(rules.players, "seats", bids)
        _check_count(rules.sides, "sides", request.get("scores"))
        _check_cards(rules, request["hand"])
        order = rules.round_from(bidding.first_bidder(rules, request["dealer"]))
        auction = [bidding.Bid(seat, bids[seat]) for seat in order if bids[seat] is not None]
        return {"legal": bidding.legal_bids(rules, request["seat"], request["hand"], auction)}

    def legal_plays(self, request: Message) -> Message:
        rules, hand, trick, played = self.in_force, request["hand"], request["trick"], request["played"]
        _check_seat(rules, request["seat"])
        _check_count(rules.players, "seats", *played)
        if len(trick) >= rules.players:
            raise Refused(f"turn-order: a trick here has {rules.players} cards")
        _check_cards(rules, [*hand, *trick, *[card for cards in played for card in cards]])
        legal = play.legal_plays(rules, hand, trick, len(played) + 1, request["broken"])
        return {"legal": list(dict.fromkeys(legal))}

    def trick_winner(self, request: Message) -> Message:
        rules, cards = self.in_force, request["cards"]
        _check_seat(rules, request["leader"])
        _check_count(rules.players, "seats", cards)
        _check_cards(rules, cards)
        return {"winner": play.trick_winner(rules, request["leader"], cards)}

    def score(self, request: Message) -> Message:
        rules = self.in_force
        standing = Standing.start(rules, request.get("scores") or (), request.get("bags") or ())
        _check_count(rules.sides, "sides", standing.scores, standing.bags)
        for hand in request["hands"]:
            bids, tricks, blind = hand["bids"], hand["tricks"], hand.get("blind")
            _check_count(rules.players, "seats", bids, tricks, blind)
            if sum(tricks) != rules.tricks or min(tricks) < 0:
                raise Refused(f"thirteen-tricks: a hand here has {rules.tricks} tricks")
            offences = [(each["side"], each["offence"]) for each in hand.get("offences") or ()]
            if any(side not in range(rules.sides) for side, _ in offences):
                raise Refused(f"partners: this table has {rules.sides} sides")
            result = HandResult.of(bids, tricks, blind or (), offences, bool(hand.get("time_called")))
            standing = standing.after(rules, result)
        over, winner, _ = ending.outcome(rules, standing) if request["hands"] else ending.Outcome()
        return {"scores": list(standing.scores), "bags": list(standing.bags), "over": over, "winner": winner}


for _kind in PHASE_OF:  # each kind of move is an op
    setattr(ReferenceAdapter, METHODS[_kind], ReferenceAdapter.move)


def _shipped_name(rules: Ruleset) -> str | None:
    shipped = rules.name in shipped_rulesets() and not rules.differences(load_ruleset(rules.name))
    return rules.name if shipped else None


@lru_cache(maxsize=256)
def _ruleset_with(settings: tuple[tuple[str, str], ...]) -> Ruleset:
    changes = [(name, value) for name, value in settings if value != spell(DEFAULTS[name])]
    return with_settings(DEFAULTS, changes, "option")


def _check_seat(rules: Ruleset, *seats: int) -> None:
    for seat in seats:
        if not 0 <= seat < rules.players:
            raise Refused(f"partners: this table has no seat {seat}")


def _check_count(count: int, noun: str, *lists: Sequence[Any] | None) -> None:
    for items in lists:
        if items is not None and len(items) != count:
            raise Refused(f"partners: this table has {count} {noun}, not {len(items)}")


def _check_cards(rules: Ruleset, cards: Sequence[Card]) -> None:
    if strangers := set(cards).difference(rules.deck.distinct):
        raise Refused(f"deck: this deck has no {min(strangers)}")


def main(rules: Ruleset | None = None) -> None:
    serve_in_groups(ReferenceAdapter(rules), 24)


if __name__ == "__main__":
    main()
