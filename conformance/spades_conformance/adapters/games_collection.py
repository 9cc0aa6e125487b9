"""The Spades of `games-collection`, driven as its own command-line game drives it."""

from importlib.metadata import version
from random import Random
from typing import Any

from card_games.common.cards import Deck
from card_games.spades.game import SpadesGame, SpadesPlayer

from spades_conformance.kit import Adapter, Refused, Unsupported, serve
from spades_conformance.protocol.messages import Message

SEATS = 4
NAMES = {card: card.rank + card.suit.name[0] for card in Deck().cards}
CARDS = {name: card for card, name in NAMES.items()}


class _StackedShuffler(Random):
    """A shuffler that can be told the order, so that a given deal goes through the engine's own dealing."""

    order: list[Any] | None = None

    def shuffle(self, cards: Any) -> None:
        if self.order:
            cards[:] = self.order
        else:
            super().shuffle(cards)


class GamesCollectionAdapter(Adapter):
    name = "games-collection"
    version = version("games-collection")
    can = ("set_deal", "set_scores", "refuse", "shuffle")

    def __init__(self) -> None:
        self.unchecked = {
            "bid-order": "It takes bids in whatever order its caller gives them.",
            "bid-once": "Its caller asks each seat for one bid, and then starts the play.",
            "dealer-rotates": "It has no dealer.",
            "game-over": "Its caller stops dealing when the game is over.",
        }
        self.new_game({})

    def new_game(self, request: Message) -> Message:
        self._game = _make_game(request)
        self._in_hand = False
        return {"dealer": SEATS - 1}

    def deal(self, request: Message) -> None:
        hands = request.get("hands") or []
        cards = [card for round_of_cards in zip(*hands) for card in round_of_cards]
        if hands and (
            len(hands) != SEATS or sum(map(len, hands)) != len(CARDS) or set(cards) != CARDS.keys()
        ):
            raise Unsupported("it deals one plain pack to four seats")
        self._game.rng.order = [CARDS[card] for card in cards]
        self._game.start_new_round()
        self._in_hand = True

    def _bidder(self) -> int | None:
        """Return the next seat to bid, or None. The engine's own caller asks them in order from 0."""
        return next((seat for seat, player in enumerate(self._game.players) if player.bid is None), None)

    def bid(self, request: Message) -> None:
        if not self._in_hand or request["seat"] != self._bidder():
            raise Unsupported("it leaves the turn to bid to its caller")
        try:
            self._game.register_bid(self._game.players[request["seat"]], request["bid"])
        except ValueError as error:
            raise Refused(str(error)) from None

    def play(self, request: Message) -> None:
        game = self._game
        if self._bidder() is not None:
            raise Unsupported("it leaves the start of play to its caller")
        if request["card"] not in CARDS or request["seat"] not in range(SEATS):
            raise Unsupported("it has one plain pack and four seats")
        try:
            game.play_card(game.players[request["seat"]], CARDS[request["card"]])
        except ValueError as error:
            raise Refused(str(error)) from None
        if len(game.current_trick) == SEATS:
            game.complete_trick()
            if not any(player.hand for player in game.players):
                game.calculate_round_score()
                self._in_hand = False

    def state(self, request: Message) -> Message:
        game, bidder = self._game, self._bidder()
        state = {"turn": None, "tricks": [player.tricks_won for player in game.players], **_standing(game)}
        if not self._in_hand:
            return state
        if bidder is None:
            state["legal"] = _names(game.get_valid_plays(game.players[game.current_player_index]))
        return state | {
            "turn": game.current_player_index if bidder is None else bidder,
            "hands": [_names(player.hand) for player in game.players],
            "bids": [player.bid for player in game.players],
            "trick": [NAMES[card] for _, card in game.current_trick],
            "broken": game.spades_broken,
        }

    def choose(self, request: Message) -> Message:
        game, bidder = self._game, self._bidder()
        if not self._in_hand or request["seat"] != (game.current_player_index if bidder is None else bidder):
            raise Unsupported("that seat is not to bid or play")
        player = game.players[request["seat"]]
        if bidder is None:
            return {"card": NAMES[game.select_card_to_play(player)]}
        return {"bid": game.suggest_bid(player)}

    def score(self, request: Message) -> Message:
        game = _make_game(request)
        for hand in request["hands"]:
            if len(hand["bids"]) != SEATS or None in hand["bids"]:
                raise Unsupported("it has four seats, and each of them bids")
            game.start_new_round()
            for player, bid, tricks in zip(game.players, hand["bids"], hand["tricks"]):
                try:
                    game.register_bid(player, bid)
                except ValueError as error:
                    raise Refused(str(error)) from None
                player.tricks_won = tricks
            game.calculate_round_score()
        return _standing(game)


def _make_game(request: Message) -> Any:
    scores, bags = request.get("scores") or [0, 0], request.get("bags") or [0, 0]
    if len(scores) != 2 or len(bags) != 2:
        raise Unsupported("it has two sides")
    players = [SpadesPlayer(f"Seat {seat}") for seat in range(SEATS)]
    game = SpadesGame(players, rng=_StackedShuffler(request.get("seed", 0)))
    game.team_scores, game.bags = list(scores), list(bags)
    return game


def _standing(game: Any) -> Message:
    return {
        "scores": list(game.team_scores),
        "bags": list(game.bags),
        "over": game.is_game_over(),
        "winner": game.get_winner(),
    }


def _names(cards: list[Any]) -> list[str]:
    return [NAMES[card] for card in cards]


if __name__ == "__main__":
    serve(GamesCollectionAdapter())
