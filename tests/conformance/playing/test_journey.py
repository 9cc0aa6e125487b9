"""Each set deal must teach its lesson: the hints meet the goal, and the lesson's mistake misses it."""

import pytest

from spades_conformance.playing.journey import lessons
from spades_ref import Game, Move, trick_winner
from spades_ref.players import advise

NORTH, SOUTH = 0, 2


def bids(tricks):
    return lambda view: Move("bid", SOUTH, tricks) if view.phase == "bid" else None


def counts_every_king_and_queen(view):
    return bids(sum(card[0] in "AKQ" for card in view.hand))(view)


def plays(pick):
    return lambda view: (
        Move("play", SOUTH, pick(view.legal, key=view.rules.deck.rank.get)) if view.phase == "play" else None
    )


def overtakes_partner(view):
    if view.trick and trick_winner(view.rules, view.trick_seats[0], view.trick) == NORTH:
        for card in reversed(view.legal):
            if trick_winner(view.rules, view.trick_seats[0], (*view.trick, card)) == SOUTH:
                return Move("play", SOUTH, card)
    return None


MISTAKES = {
    "Count your sure tricks": bids(1),
    "Kings and queens are not sure": counts_every_king_and_queen,
    "Long spades win late": bids(1),
    "Leave your partner's tricks alone": overtakes_partner,
    "Mind the bags": plays(max),
    "Bid nil": bids(1),
    "No nil with the ace of spades": bids(0),
    "Cover your partner's nil": plays(min),
}


def points(lesson, mistake=lambda view: None):
    game = Game(dealer=lesson.dealer, scores=lesson.scores, bags=lesson.bags)
    game.deal(lesson.hands)
    while game.turn is not None:
        view = game.view(game.turn)
        game.move((view.seat == SOUTH and mistake(view)) or advise(view).move)
    return game.last_score[0].points


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.title)
def test_the_hints_meet_the_goal_and_the_mistake_misses_it(lesson):
    assert points(lesson, MISTAKES[lesson.title]) < lesson.goal <= points(lesson)
