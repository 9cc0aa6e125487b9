"""OpenSpiel's `spades`. One of its states is one hand, and the scores are carried over by its caller."""

import re

import pyspiel

from spades_conformance.kit import Adapter, Refused, Unsupported, serve
from spades_conformance.protocol.messages import Message

CARDS = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
ACTIONS = {card: action for action, card in enumerate(CARDS)}
FIRST_BID = len(CARDS)
SEATS = 4
_HELD = re.compile(r"\b([CDHS]) ([2-9TJQKA]+)\b")
_PLAYED = re.compile(r"\b([CDHS])([2-9TJQKA])\b")


class OpenSpielAdapter(Adapter):
    name = "OpenSpiel"
    version = pyspiel.__version__
    can = ("set_deal", "set_scores", "refuse")

    def __init__(self) -> None:
        self.unchecked = {
            "dealer-rotates": "It has no dealer: a state is one hand, and seat 0 starts it.",
            "game-over": "It has no next hand of its own to refuse.",
        }
        self._game = pyspiel.load_game("spades")
        self._hand = self._game.new_initial_state()

    def new_game(self, request: Message) -> Message:
        scores, bags = request.get("scores") or [0, 0], request.get("bags") or [0, 0]
        if len(scores) != 2 or [score % 10 for score in scores] != bags:
            raise Unsupported("it has two sides, and keeps their bags in the last digit of the score")
        self._start_hand(scores)
        return {"dealer": SEATS - 1}

    def _start_hand(self, scores: list[int]) -> None:
        self._hand = self._game.new_initial_state()
        self._hand.set_current_scores(scores)

    def deal(self, request: Message) -> None:
        hands = request.get("hands") or []
        cards = [card for round_of_cards in zip(*hands) for card in round_of_cards]
        if len(hands) != SEATS or sum(map(len, hands)) != len(CARDS) or set(cards) != ACTIONS.keys():
            raise Unsupported("it deals one plain pack to four seats")
        self._start_hand(self._hand.get_current_scores())
        for card in cards:
            self._hand.apply_action(ACTIONS[card])

    def bid(self, request: Message) -> None:
        bid = request["bid"]
        if type(bid) is not int or not 0 <= bid < 2**30:
            raise Unsupported(f"it has no action for a bid of {bid}")
        self._act(request["seat"], FIRST_BID + bid)

    def play(self, request: Message) -> None:
        if request["card"] not in ACTIONS:
            raise Unsupported(f"it has no action for {request['card']}")
        self._act(request["seat"], ACTIONS[request["card"]])

    def _act(self, seat: int, action: int) -> None:
        if seat != self._hand.current_player():
            raise Unsupported("an action names no seat: it is always the current player's")
        try:
            self._hand.apply_action_with_legality_check(action)
        except pyspiel.SpielError as error:
            if "illegal action" not in str(error):
                raise
            raise Refused("illegal action") from None

    def state(self, request: Message) -> Message:
        hand = self._hand
        turn = hand.current_player()
        state = {"turn": None, "scores": hand.get_current_scores(), "over": hand.is_game_over()}
        if hand.is_chance_node():
            return state
        _, counted, tricks = str(hand).partition("Tricks taken:")
        state["tricks"] = (
            [int(count) for count in tricks.split()[SEATS : 2 * SEATS]] if counted else [0] * SEATS
        )
        if hand.is_terminal():
            return state
        moves = [_move(action) for action in hand.history()[len(CARDS) :]]
        played = moves[SEATS:]
        return state | {
            "turn": turn,
            "legal": [_move(action) for action in hand.legal_actions()],
            "hands": [_held(hand.observation_string(seat)) for seat in range(SEATS)],
            "bids": [*moves[:SEATS], *[None] * SEATS][:SEATS],
            "trick": played[len(played) - len(played) % SEATS :],
        }

    def view(self, request: Message) -> Message:
        if request["seat"] not in range(SEATS):
            raise Unsupported("it has four seats")
        shown = self._hand.observation_string(request["seat"])
        return {"cards": _held(shown) + [rank + suit for suit, rank in _PLAYED.findall(shown)]}


def _move(action: int) -> int | str:
    return CARDS[action] if action < FIRST_BID else action - FIRST_BID


def _held(shown: str) -> list[str]:
    """Return the cards in an observation, which writes a hand a suit at a time, as in "S AT62"."""
    return [rank + suit for suit, ranks in _HELD.findall(shown) for rank in ranks]


if __name__ == "__main__":
    serve(OpenSpielAdapter())
