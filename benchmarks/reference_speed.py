"""Random legal hands a second, every move validated: the reference against OpenSpiel driven from Python.

Each side shuffles in Python, lists the legal moves at every turn, makes one through its checked entry
point, and reads the hand's score. Rounds alternate and are timed by CPU, so a busy machine slows both alike.
"""

from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

import pyspiel

from spades_ref import Game, load_ruleset

ROUNDS, HANDS_A_ROUND = 21, 300

CLASSIC = load_ruleset("classic", {"bidding.team_max": 13})  # OpenSpiel caps a contract
OPEN_SPIEL = pyspiel.load_game("spades")


def reference_hand(random: Random) -> object:
    cards = list(CLASSIC.deck.cards)
    random.shuffle(cards)
    game = Game(CLASSIC)
    game.deal([cards[:13], cards[13:26], cards[26:39], cards[39:]])
    for _ in range(4):
        game.bid(game.turn, random.choice(game.legal_bids()))
    while (seat := game.turn) is not None:
        game.play(seat, random.choice(game.legal_plays()))
    return game.scores


def open_spiel_hand(random: Random) -> object:
    cards = list(range(52))
    random.shuffle(cards)
    state = OPEN_SPIEL.new_initial_state()
    for card in cards:
        state.apply_action_with_legality_check(card)
    while not state.is_terminal():
        state.apply_action_with_legality_check(random.choice(state.legal_actions()))
    return state.returns()


def hands_a_second(play_hand: Callable[[Random], object], seed: int) -> float:
    random = Random(seed)
    start = process_time()
    for _ in range(HANDS_A_ROUND):
        play_hand(random)
    return HANDS_A_ROUND / (process_time() - start)


if __name__ == "__main__":
    rounds = [(hands_a_second(reference_hand, n), hands_a_second(open_spiel_hand, n)) for n in range(ROUNDS)]
    ours, theirs = map(median, zip(*rounds))
    ratio = median(reference / open_spiel for reference, open_spiel in rounds)
    print(f"reference / OpenSpiel: {ratio:.2f} ({ours:,.0f} against {theirs:,.0f} hands a second)")
