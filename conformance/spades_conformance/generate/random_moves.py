"""Random deals and moves that lean towards the rare."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from spades_conformance.facts.base import Fact
from spades_conformance.facts.choices import choice_at
from spades_conformance.facts.past import Past
from spades_conformance.facts.scores import scores_in
from spades_conformance.generate.starts import random_start
from spades_conformance.referee.questions import Question, trick_questions, turn_question
from spades_conformance.scenarios.moves import MOVES
from spades_conformance.staging.steering import clone, play_out
from spades_ref import Card, Move, Ruleset
from spades_ref.cards import SPADES, SUITS
from spades_ref.hand import GIVING, Hand
from spades_ref.rules import dealing, ending

_WAYS_COMPARED = 6


def skewed_deal(rules: Ruleset, random: Random) -> list[list[Card]]:
    """Return a deal in which voids and long suits come far more often than from a fair shuffle."""
    clumping = random.choice((0, 0, 0.3, 0.6, 1, 2, 5))
    centre = {suit: random.random() * clumping for suit in SUITS}
    by_rank = random.choice((0, 0, 0, 0.1))
    suit, rank = rules.deck.suit, rules.deck.rank
    cards = sorted(
        rules.deck.cards, key=lambda card: centre[suit[card]] + rank[card] * by_rank + random.random()
    )
    hands = dealing.share_out(rules, random.choice((cards, cards[::-1])))
    return random.sample(hands, len(hands))


def nil_deal(rules: Ruleset, random: Random, seat: int, makes: bool) -> list[list[Card]]:
    """Return a deal on which a nil by the seat is likely to be made, or else is likely to fail."""
    deck = rules.deck
    cards = sorted(deck.cards, key=lambda card: deck.rank[card] + 9 * (deck.suit[card] == SPADES))
    own = random.sample(cards[: rules.tricks * 3 // 2] if makes else cards[rules.tricks :], rules.tricks)
    rest = [*(Counter(cards) - Counter(own)).elements()]
    hands = dealing.share_out(rules, own + random.sample(rest, len(rest)))
    return hands[-seat:] + hands[:-seat]


def random_moves(hand: Hand, random: Random, ops: frozenset[str]) -> list[Move]:
    """Return a legal way to the end of the hand, with bids close to the tricks that will be taken."""
    hand = clone(hand)
    moves: list[Move] = []
    plays: list[Move] = []
    tricks: list[int] = []
    while (seat := hand.turn) is not None and hand.phase != "play":
        if hand.phase == "bid" and not tricks:
            trial = clone(hand)
            trial.skip_to_lead()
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
    if hand.phase in GIVING:
        full, *fewer = hand.counts_to_give()
        count = fewer[0] if fewer and random.random() < 0.25 else full
        return Move(hand.phase, seat, tuple(random.sample(hand.held[seat], count)))
    if (blind := hand.legal_blind_bids(seat)) and "blind_bid" in ops and random.random() < 0.4:
        return random.choice(
            [Move("blind_bid", seat, random.choice(blind[:3])), *[Move("look", seat)] * ("look" in ops)]
        )
    if "redeal" in ops and dealing.may_claim_redeal(rules, hand.held[seat]) and random.random() < 0.3:
        return Move("redeal", seat)
    taken = (
        tricks[seat] if rules["bidding.form"] == "each" else sum(tricks[rules.side_of(seat) :: rules.sides])
    )
    nil_if_likely = 0 if taken < 2 else taken
    wishes = (taken, taken, taken - 1, taken - 2, taken + 1, 1, nil_if_likely, random.randint(0, taken))
    wish = random.choice(wishes)
    wish = max(wish, min(taken, 1)) if wish else 0
    return Move("bid", seat, min(hand.legal_bids(seat), key=lambda bid: abs(bid - wish)))


def moves_towards(unseen: frozenset[str], hand: Hand, random: Random, ops: frozenset[str]) -> list[Move]:
    """Return, of several ways to the end of the hand, the one in which most of these clauses decide."""
    if not unseen:
        return random_moves(hand, random, ops)
    ways = [random_moves(hand, random, ops) for _ in range(_WAYS_COMPARED)]
    return max(ways, key=lambda moves: len(unseen.intersection(_clauses_shown(hand, moves))))


def _clauses_shown(hand: Hand, moves: list[Move]) -> Iterator[str]:
    hand, rules, before = clone(hand), hand.rules, hand.standing
    facts: list[Fact] = []
    for move in moves:
        if move.kind in ("bid", "play"):
            legal = hand.legal_bids(move.seat) if move.kind == "bid" else hand.legal_plays(move.seat)
            facts.append(choice_at(hand, move.kind).listing(legal))
        else:
            yield MOVES[move.kind].clause
        hand.apply(move)
    if hand.phase == "scored":
        after = before.after(rules, hand.result)
        past = Past(after.scores, after.bags, hand.result, Past(before.scores, before.bags))
        facts += scores_in(past)
        yield from ending.outcome(rules, after).clauses
    for fact in facts:
        yield from fact.judge(rules).decided


def illegal_moves(hand: Hand, seat: int, random: Random) -> Iterator[Move]:
    """Yield moves of every kind that are likely to be illegal here."""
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
    elif hand.phase in GIVING:
        count = hand.counts_to_give()[0]
        yield Move(hand.phase, seat, tuple(hand.held[seat][: count - 1]))
        yield Move(hand.phase, seat, tuple(hand.held[other][:count]))
    elif hand.phase == "draw":
        yield Move("draw", other, True)
    else:
        yield Move("bid", seat, random.randint(1, 3))
        gone = [*hand.trick, *(card for trick in hand.played for card in trick.cards)]
        barred = [card for card in hand.held[seat] if card not in hand.legal_plays(seat)]
        for cards in (gone, hand.held[other], barred, barred):
            if cards:
                yield Move("play", seat, random.choice(cards))


def each_seats_moves(hand: Hand, random: Random) -> Iterator[Move]:
    """Yield a bid and a card from every seat, and any cards to give, such as it might offer in its turn."""
    for seat, held in enumerate(hand.held):
        yield Move("bid", seat, random.randint(1, 3))
        if held:
            yield Move("play", seat, random.choice(hand.legal_plays(seat)))
        if hand.phase in GIVING:
            yield Move(hand.phase, seat, tuple(held[: hand.counts_to_give()[0]]))


def random_questions(rules: Ruleset, random: Random) -> list[Question]:
    """Return a question on every position and every trick of one random hand."""
    standing = random_start(rules, random)._replace(hands=1)
    hand = Hand(rules, random.randrange(rules.players), standing, skewed_deal(rules, random))
    questions = []
    for move in random_moves(hand, random, frozenset()):
        if move.kind in ("bid", "play"):
            questions.append(turn_question(hand))
        hand.apply(move)
    return questions + trick_questions(hand)
