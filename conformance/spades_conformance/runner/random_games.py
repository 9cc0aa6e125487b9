"""Random games, with illegal moves and looks at each seat's view mixed in."""

from contextlib import suppress
from random import Random

from spades_conformance.generate.random_moves import illegal_moves, moves_towards, random_moves, skewed_deal
from spades_conformance.generate.starts import random_start
from spades_conformance.referee.stop import Stop
from spades_conformance.runner.fairness import plays_fair
from spades_conformance.runner.table_route import TableRoute
from spades_conformance.staging.script import Moves
from spades_ref import Move
from spades_ref.hand import Hand
from spades_ref.rules import dealing, ending
from spades_ref.rules.scoring import Standing

MAX_HANDS = 6  # some engines never end a game
_SHORT_GAMES = 8  # after each long one, where an illegal move costs the whole game


def play_random_game(table: TableRoute, random: Random, forgiving: bool = False) -> None:
    """Play one random game. With `forgiving`, a game that cannot go on does not stop the case."""
    with suppress(*[Stop] * forgiving):
        _play_game(table, random)
    for _ in range(_SHORT_GAMES if _refusal_is_final(table) else 0):
        with suppress(Stop):
            _play_to_an_illegal_move(table, random)


def _refusal_is_final(table: TableRoute) -> bool:
    return table.traits.refusal_ends_game and not table.traits.repeats_its_deals


def _new_game(table: TableRoute, random: Random, start: Standing | None = None) -> None:
    rules = table.rules
    table.new_game(random.randrange(2**31), random.randrange(rules.players), start or Standing.start(rules))


def _play_game(table: TableRoute, random: Random) -> None:
    rules = table.rules
    takes_scores = "set_scores" in table.engine.can
    _new_game(table, random, random_start(rules, random) if takes_scores and random.random() < 0.6 else None)
    for _ in range(random.randint(2, MAX_HANDS)):
        _play_hand(table, random)
        if table.referee.over or ending.outcome(rules, table.standing).over:
            _try_after_the_end(table, random)
            return
    table.ask_whether_over()


def _play_to_an_illegal_move(table: TableRoute, random: Random) -> None:
    _new_game(table, random)
    hand = table.deal()
    moves = random_moves(hand, random, table.engine.ops)
    # Early in a hand, most seats hold cards that they may not play.
    table.play(Moves(moves[: int(len(moves) * random.random() ** 2)], False))
    if hand.turn is not None:
        wrong = _wrong_moves(table, hand, hand.turn, random)
        barred = [move for move in wrong if move.seat == hand.turn and move.value in hand.held[hand.turn]]
        for move in (barred if barred and hand.phase == "play" and random.random() < 0.7 else wrong)[:1]:
            table.attempt(move, illegal=True)


def _play_hand(table: TableRoute, random: Random) -> None:
    rules, engine = table.rules, table.engine
    if "set_deal" not in engine.can or ("shuffle" in engine.can and random.random() < 0.25):
        hand = table.deal()
    elif rules["deal.method"] == "draw" and "draw" in engine.ops and random.random() < 0.5:
        hand = table.deal(stock=dealing.shuffled(rules, random))
    else:
        hand = table.deal(skewed_deal(rules, random))
    moves = moves_towards(table.unseen, hand, random, engine.ops)
    early = random.randrange(min(len(moves), rules.players + 2))
    pauses = sorted({early, *(random.randrange(len(moves)) for _ in range(4))})
    table.strayed = False
    for begin, end in zip([0, *pauses], [*pauses, len(moves)]):
        try:
            table.play(Moves(moves[begin:end], False))
        except Stop as stop:
            # After the engine gave a turn to another seat, the rest of the hand is played afresh.
            if stop.status != "blocked" or table.referee.stop or hand.turn is None:
                raise
            break
        if hand.turn is not None:
            _probe(table, hand, hand.turn, random)
    while hand.turn is not None:
        # The engine may have strayed from the order of play, so nothing is worked out ahead.
        cards = hand.legal_plays(hand.turn) if hand.phase == "play" else ()
        moves = [Move("play", hand.turn, random.choice(cards))] if cards else []
        table.play(Moves(moves or random_moves(hand, random, engine.ops)[:1], False))


def _probe(table: TableRoute, hand: Hand, seat: int, random: Random) -> None:
    viewers = random.sample(range(table.rules.players), 2)
    costs_a_replay = table.traits.refusal_ends_game
    tries = table.refuses and not _refusal_is_final(table) and not (costs_a_replay and random.random() < 0.8)
    moves = _wrong_moves(table, hand, seat, random)[:3] if tries else []
    table.expect_tries(moves, moves, viewers)
    for move in moves:
        table.attempt(move, illegal=True)
    for viewer in viewers:  # last, since a refused card must stay hidden too
        table.view(viewer)


def _wrong_moves(table: TableRoute, hand: Hand, seat: int, random: Random) -> list[Move]:
    """Return the moves that this engine is to refuse, in a random order."""
    moves = [move for move in illegal_moves(hand, seat, random) if move.kind in table.engine.ops]
    wrong = [move for move in moves if hand.refusal(move) not in (None, *table.engine.unchecked)]
    return random.sample(wrong, len(wrong))


def _try_after_the_end(table: TableRoute, random: Random) -> None:
    if table.refuses_a_deal():
        seat = random.randrange(table.rules.players)
        table.attempt(
            random.choice((Move("bid", seat, 3), Move("play", seat, table.rules.deck.cards[0]))), illegal=True
        )


def watch_the_player(table: TableRoute, random: Random) -> None:
    """Ask the engine's computer player for its move at a few points of one hand."""
    rules = table.rules
    _new_game(table, random)
    dealt = dealing.share_out(rules, dealing.shuffled(rules, random))
    hand = table.deal(dealt if "set_deal" in table.engine.can else ())
    moves = random_moves(hand, random, table.engine.ops)
    pauses = sorted(
        {
            random.randrange(min(len(moves), limit))
            for limit in (rules.players, 4 * rules.players, 9 * rules.players)
        }
    )
    for begin, end in zip([0, *pauses], pauses):
        table.play(Moves(moves[begin:end], False))
        plays_fair(table)
