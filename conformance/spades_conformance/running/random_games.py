"""Random games that lean towards the rare, with illegal moves and looks at each seat's view mixed in."""

from collections.abc import Iterator
from random import Random

from spades_conformance.running.fairness import plays_fair
from spades_conformance.running.questions import Question, legal_moves_question, trick_question
from spades_conformance.running.route import Stop
from spades_conformance.running.table import Table
from spades_conformance.search.starts import random_start
from spades_conformance.staging.script import Moves
from spades_conformance.staging.steering import clone, play_out
from spades_ref import Card, Move, Ruleset
from spades_ref.cards import SUITS
from spades_ref.hand import Hand
from spades_ref.rules import dealing, ending
from spades_ref.rules.scoring import Standing

MAX_HANDS = 6  # some engines never end a game


def play_random_game(table: Table, random: Random, forgiving: bool = False) -> None:
    """With `forgiving`, a game that cannot go on is no reason to stop the case."""
    rules, can = table.rules, table.engine.can
    start = (
        random_start(rules, random)
        if "set_scores" in can and random.random() < 0.6
        else Standing.start(rules)
    )
    try:
        table.new_game(random.randrange(2**31), random.randrange(rules.players), start)
        for hands_left in reversed(range(random.randint(2, MAX_HANDS))):
            _play_hand(table, random, is_last=not hands_left)
            if table.referee.over or ending.outcome(rules, table.standing).over:
                _try_after_the_end(table, random)
                return
        table.ask_whether_over()
    except Stop:
        if not forgiving:
            raise


def skewed_deal(rules: Ruleset, random: Random) -> list[list[Card]]:
    """Voids and long suits come far more often than from a fair shuffle."""
    clumping = random.choice((0, 0, 0.3, 0.6, 1, 2, 5))
    centre = {suit: random.random() * clumping for suit in SUITS}
    by_rank = random.choice((0, 0, 0, 0.1))
    suit, rank = rules.deck.suit, rules.deck.rank
    cards = sorted(
        rules.deck.cards, key=lambda card: centre[suit[card]] + rank[card] * by_rank + random.random()
    )
    hands = dealing.share_out(rules, random.choice((cards, cards[::-1])))
    return random.sample(hands, len(hands))


def random_moves(hand: Hand, random: Random, ops: frozenset[str]) -> list[Move]:
    """A legal way to the end of the hand, with bids that lie close to the tricks that will be taken."""
    hand = clone(hand)
    moves: list[Move] = []
    plays: list[Move] = []
    tricks: list[int] = []
    while (seat := hand.turn) is not None and hand.phase != "play":
        if hand.phase == "bid" and not tricks:
            trial = clone(hand)
            trial.start_play()
            plays, tricks = play_out(trial, random)
        moves.append(_before_play(hand, seat, tricks, random, ops))
        hand.apply(moves[-1])
    if hand.phase == "play" and (not plays or plays[0].seat != hand.turn or any(hand.parted_with)):
        plays = play_out(hand, random)[0]
    return moves + plays * (hand.phase == "play")


def _before_play(hand: Hand, seat: int, tricks: list[int], random: Random, ops: frozenset[str]) -> Move:
    rules = hand.rules
    if hand.phase == "draw":
        return Move("draw", seat, random.random() < 0.5)
    if hand.phase == "pass":
        return Move("pass", seat, tuple(random.sample(hand.held[seat], hand.passes[0].cards)))
    if (blind := hand.legal_blind_bids(seat)) and "blind_bid" in ops and random.random() < 0.4:
        return random.choice(
            [Move("blind_bid", seat, random.choice(blind[:3])), *[Move("look", seat)] * ("look" in ops)]
        )
    if "redeal" in ops and dealing.may_claim_redeal(rules, hand.held[seat]) and random.random() < 0.3:
        return Move("redeal", seat)
    taken = (
        tricks[seat] if rules["bidding.form"] == "each" else sum(tricks[rules.side_of(seat) :: rules.sides])
    )
    wish = random.choice(
        (
            taken,
            taken,
            taken - 1,
            taken - 2,
            taken + 1,
            1,
            0 if taken < 2 else taken,
            random.randint(0, taken),
        )
    )
    return Move(
        "bid",
        seat,
        min(hand.legal_bids(seat), key=lambda bid: abs(bid - max(wish, min(taken, 1) * (wish != 0)))),
    )


def _play_hand(table: Table, random: Random, is_last: bool) -> None:
    rules, engine = table.rules, table.engine
    if "set_deal" not in engine.can or ("shuffle" in engine.can and random.random() < 0.25):
        hand = table.deal()
    elif rules["deal.method"] == "draw" and "draw" in engine.ops and random.random() < 0.5:
        hand = table.deal(stock=dealing.shuffled(rules, random))
    else:
        hand = table.deal(skewed_deal(rules, random))
    moves = random_moves(hand, random, engine.ops)
    early = random.randrange(min(len(moves), rules.players + 2))
    pauses = sorted({early, *(random.randrange(len(moves)) for _ in range(4))})
    table.strayed = False
    for begin, end in zip([0, *pauses], [*pauses, len(moves)]):
        try:
            table.play(Moves(moves[begin:end], False))
        except Stop as stop:
            # After the engine gave a turn to another seat, the rest of the hand is played afresh.
            if stop.outcome != "blocked" or table.referee.lost or hand.turn is None:
                raise
            break
        if hand.turn is not None:
            _probe(table, hand, hand.turn, random, is_last)
    while hand.turn is not None:
        table.play(Moves(random_moves(hand, random, engine.ops)[:1], False))


def _probe(table: Table, hand: Hand, seat: int, random: Random, is_last: bool) -> None:
    for viewer in random.sample(range(table.rules.players), 2):
        table.view(viewer)
    if not table.refuses:
        return
    # Where a refusal ends the game, each costs a replay, or else the rest of the game.
    can_go_on = is_last or table.habits.repeats_its_deals
    if table.habits.refusal_ends_game and (not can_go_on or random.random() < 0.8):
        return
    for move in random.sample(wrong := [*_illegal_moves(hand, seat, random)], min(len(wrong), 3)):
        clause = hand.refusal(move)
        if clause and clause not in table.engine.unchecked and move.kind in table.engine.ops:
            table.attempt(move, illegal=True)


def _illegal_moves(hand: Hand, seat: int, random: Random) -> Iterator[Move]:
    """Moves of every kind that are likely to be illegal here."""
    rules = hand.rules
    other = rules.after(seat, random.randrange(1, rules.players))
    yield Move("bid", other, random.randint(1, 3))
    if hand.held[other]:
        yield Move("play", other, random.choice(hand.held[other]))
    if hand.phase == "bid":
        yield Move("play", seat, random.choice(hand.held[seat]))
        yield Move("bid", seat, random.choice((-1, -3, 2.5, 0.5, rules.tricks + 1, 99)))
        yield Move("bid", seat, random.randint(0, rules.tricks))
        if rules["blind_nil.points"] is not None or rules["blind_bid.min"]:
            yield Move("blind_bid", seat, random.choice((0, random.randint(1, rules.tricks))))
        if rules["deal.redeal"]:
            yield Move("redeal", seat)
    elif hand.phase == "pass":
        yield Move("pass", seat, tuple(hand.held[seat][: hand.passes[0].cards - 1]))
        yield Move("pass", seat, tuple(hand.held[other][: hand.passes[0].cards]))
    elif hand.phase == "draw":
        yield Move("draw", other, True)
    else:
        yield Move("bid", seat, random.randint(1, 3))
        gone = [*hand.trick, *(card for trick in hand.played for card in trick.cards)]
        barred = [card for card in hand.held[seat] if card not in hand.legal_plays(seat)]
        for cards in (gone, hand.held[other], barred, barred):
            if cards:
                yield Move("play", seat, random.choice(cards))


def _try_after_the_end(table: Table, random: Random) -> None:
    if table.refuses_a_deal():
        seat = random.randrange(table.rules.players)
        table.attempt(
            random.choice((Move("bid", seat, 3), Move("play", seat, table.rules.deck.cards[0]))), illegal=True
        )


def watch_the_player(table: Table, random: Random) -> None:
    """Ask the engine's computer player for its move at a few points of one hand."""
    rules = table.rules
    table.new_game(random.randrange(2**31), random.randrange(rules.players), Standing.start(rules))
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


def random_questions(rules: Ruleset, random: Random) -> list[Question]:
    """Every position and every trick of one random hand."""
    standing = random_start(rules, random)._replace(hands=1)
    hand = Hand(rules, random.randrange(rules.players), standing, skewed_deal(rules, random))
    questions = []
    for move in random_moves(hand, random, frozenset()):
        if move.kind in ("bid", "play"):
            questions.append(legal_moves_question(hand))
        hand.apply(move)
    return questions + [trick_question(rules, trick.seats[0], trick.cards) for trick in hand.played]
