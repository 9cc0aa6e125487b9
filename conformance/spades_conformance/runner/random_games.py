"""Random games, with illegal moves and looks at each seat's view mixed in."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random

from spades_conformance.generate.jobs import RandomGame
from spades_conformance.generate.random_moves import (
    each_seats_moves,
    illegal_moves,
    moves_towards,
    nil_deal,
    random_moves,
    skewed_deal,
)
from spades_conformance.generate.starts import random_start
from spades_conformance.protocol.requests import STATE
from spades_conformance.referee.mismatches import differences
from spades_conformance.referee.stop import Stop
from spades_conformance.runner.fairness import ask_the_player
from spades_conformance.runner.table_route import TableRoute
from spades_conformance.staging.script import Moves
from spades_ref import Move
from spades_ref.hand import Hand
from spades_ref.rules import bidding, dealing
from spades_ref.rules.scoring import Standing

MAX_HANDS = 6  # some engines never end a game
_SHORT_GAMES = 8  # after each long one, where an illegal move costs the whole game
_MOST_PLAYER_HANDS = 12
_PEEKS = 8  # about so many times in a hand, the hidden cards are moved under the computer player


def play_job(job: RandomGame, table: TableRoute) -> None:
    """Play the game that a job asks for."""
    if job.purpose == "player":
        _watch_the_player(table, Random(job.seed), job.number)
    elif job.purpose == "retry":
        _play_to_an_illegal_move(table, Random(job.seed), twice=True)
    elif job.purpose == "turns":
        _try_every_seat(table, Random(job.seed), dealer=job.number)
    else:
        play_random_game(table, Random(job.seed))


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


def _some_start(table: TableRoute, random: Random) -> Standing | None:
    takes_scores = "set_scores" in table.engine.can
    return random_start(table.rules, random) if takes_scores and random.random() < 0.6 else None


def _play_game(table: TableRoute, random: Random) -> None:
    _new_game(table, random, _some_start(table, random))
    for _ in range(random.randint(2, MAX_HANDS)):
        _play_hand(table, random)
        if table.is_over:
            _try_after_the_end(table, random)
            return
    table.ask_whether_over()


def _play_to_an_illegal_move(table: TableRoute, random: Random, twice: bool = False) -> None:
    _new_game(table, random)
    hand = table.deal(skewed_deal(table.rules, random) if twice and "set_deal" in table.engine.can else ())
    moves = random_moves(hand, random, table.engine.ops)
    # Early in a hand, most seats hold cards that they may not play.
    table.play(Moves(moves[: int(len(moves) * random.random() ** 2)], False))
    if hand.turn is not None:
        wrong = _wrong_moves(table, hand, hand.turn, random)
        barred = [move for move in wrong if move.seat == hand.turn and move.value in hand.held[hand.turn]]
        for move in (barred if barred and hand.phase == "play" and random.random() < 0.7 else wrong)[:1]:
            if table.attempt(move, illegal=True) is False and twice and not table.traits.refusal_ends_game:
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
    play_out(table, hand, moves, random, pauses)


def play_out(
    table: TableRoute, hand: Hand, moves: list[Move], random: Random, pauses: Sequence[int] = ()
) -> None:
    """Finish the hand, by these moves if the engine keeps to them, with a probe at each of the pauses."""
    table.strayed = False
    for begin, end in zip([0, *pauses], [*pauses, len(moves)]):
        try:
            table.play(Moves(moves[begin:end], False))
        except Stop as stop:
            # After the engine gave a turn to another seat, the rest of the hand is played afresh.
            if stop.status != "blocked" or table.referee.stop or hand.turn is None:
                raise
            break
        if pauses and hand.turn is not None:
            _probe(table, hand, hand.turn, random)
    while hand.turn is not None:
        table.go_on()
        # The engine may have strayed from the order of play, so nothing is worked out ahead.
        table.play(Moves([_any_move(table, hand, random)], False))


def _any_move(table: TableRoute, hand: Hand, random: Random) -> Move:
    if hand.phase == "play" and hand.turn is not None:
        return Move("play", hand.turn, random.choice(hand.legal_plays(hand.turn)))
    return random_moves(hand, random, table.engine.ops)[0]


def _probe(table: TableRoute, hand: Hand, seat: int, random: Random) -> None:
    viewers = random.sample(range(table.rules.players), 2)
    costs_a_replay = table.traits.refusal_ends_game
    tries = table.refuses and not _refusal_is_final(table) and not (costs_a_replay and random.random() < 0.8)
    _try_and_look(table, _wrong_moves(table, hand, seat, random)[:3] if tries else [], viewers)


def _try_and_look(table: TableRoute, moves: Sequence[Move], viewers: Sequence[int]) -> None:
    table.expect_tries(moves, moves, viewers)
    for move in moves:
        table.attempt(move, illegal=True)
    for viewer in viewers:  # last, since a refused card must stay hidden too
        table.view(viewer)


def _wrong_moves(table: TableRoute, hand: Hand, seat: int, random: Random) -> list[Move]:
    """Return the moves that this engine is to refuse, in a random order."""
    wrong = _to_be_refused(table, hand, illegal_moves(hand, seat, random))
    return random.sample(wrong, len(wrong))


def _to_be_refused(table: TableRoute, hand: Hand, moves: Iterable[Move]) -> list[Move]:
    known = (move for move in moves if move.kind in table.engine.ops)
    return [move for move in known if hand.refusal(move) not in (None, *table.engine.unchecked)]


def _try_every_seat(table: TableRoute, random: Random, dealer: int) -> None:
    """Play a hand with a nil. At each turn before the play and in three tricks, all look and try to move."""
    rules, seats = table.rules, range(table.rules.players)
    table.new_game(random.randrange(2**31), dealer, _some_start(table, random) or Standing.start(rules))
    probed, nil = (0, random.randrange(rules.tricks), rules.tricks - 1), Move("bid", random.choice(seats), 0)
    for _ in range(1 + bidding.is_unbid(rules, 0)):
        hand = table.deal(skewed_deal(rules, random) if "set_deal" in table.engine.can else ())
        while hand.turn is not None:
            if len(hand.played) in probed:
                tries = table.refuses and not table.traits.refusal_ends_game
                _try_and_look(
                    table, _to_be_refused(table, hand, each_seats_moves(hand, random)) * tries, seats
                )
            table.play(Moves([_any_move(table, hand, random) if hand.refusal(nil) else nil], False))
        if table.is_over:
            return


def _try_after_the_end(table: TableRoute, random: Random) -> None:
    if table.refuses_a_deal():
        seat = random.randrange(table.rules.players)
        table.attempt(
            random.choice((Move("bid", seat, 3), Move("play", seat, table.rules.deck.cards[0]))), illegal=True
        )


def _watch_the_player(table: TableRoute, random: Random, number: int) -> None:
    """Let the computer player play every seat: through a nil made, a nil failed or a game, by `number`."""
    rules, (kind, nil_seat) = table.rules, divmod(number % (3 * table.rules.players), table.rules.players)
    is_whole_game, takes_deals = kind == 2, "set_deal" in table.engine.can
    _new_game(table, random, None if is_whole_game else _some_start(table, random))
    opening = 1 + bidding.is_unbid(rules, 0)  # the hands as far as the first that is bid
    for count in range(_MOST_PLAYER_HANDS if is_whole_game else opening):
        dealt = dealing.random_hands(rules, random)
        dealt = dealt if is_whole_game else nil_deal(rules, random, nil_seat, makes=kind == 0)
        hand = table.deal(dealt if takes_deals else ())
        while hand.turn is not None:
            # Moving the hidden cards costs replays of the whole game, so that is done only early in it.
            before, is_early = table.shown, count < opening
            move = ask_the_player(table, is_early and random.random() * len(rules.deck.cards) < _PEEKS)
            if is_early and differences(before, table.query(STATE)):
                raise Stop("blocked", "asking the computer player changed the table")
            if not is_whole_game and not hand.refusal(nil := Move("bid", nil_seat, 0)):
                move = nil
            table.play(Moves([move or _any_move(table, hand, random)], False))
        if table.is_over:
            return
