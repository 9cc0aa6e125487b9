"""Cases that differ a little from one that went wrong, to show which of its circumstances matter."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from random import Random

from spades_conformance.facts.choices import BidChoice
from spades_conformance.facts.past import Past, standing_at
from spades_conformance.generate.endings import landing_on, second_hand_landing_on
from spades_conformance.generate.hands import hand_story, with_a_trick_moved
from spades_conformance.generate.starts import random_start
from spades_conformance.scenarios.building import trick_step
from spades_conformance.scenarios.story import Story
from spades_conformance.scenarios.vocabulary import turned
from spades_ref import Bid, Card, HandResult, Ruleset
from spades_ref.rules.scoring import Standing


def varied_hand(rules: Ruleset, game: Past, result: HandResult, random: Random, takes_scores: bool) -> Story:
    """Return a game's next hand from another start, and perhaps with other seats, bids or tricks.

    It may keep the hand before, which can leave something behind. Staging turns down what breaks the rules.
    """
    earlier = game.results()[-1:] if game.hands and random.random() < 1 / 2 else []
    start = standing_at(rules, game.before if earlier and game.before else game)
    other = random_start(rules, random) if takes_scores else Standing.start(rules)
    if takes_scores and random.random() < 1 / 2:  # the bags stay, with the last digits that hold them
        unit = rules["contract.points"]
        scores = [new // unit * unit + old % unit for new, old in zip(other.scores, start.scores)]
        other = Standing.start(rules, scores, start.bags)
    if random.random() < 1 / 2:
        giver = random.choice([seat for seat, taken in enumerate(result.tricks) if taken] or [0])
        result = with_a_trick_moved(result, giver, random.randrange(rules.players))
    if random.random() < 1 / 3:
        result = replace(result, auction=_with_a_bid_changed(result.auction, random))
    turn = random.choice((0, random.randrange(rules.players)))
    other = Standing.start(rules, _turned(other.scores, turn), _turned(other.bags, turn))
    return hand_story(rules, other, [_turned_hand(each, turn) for each in (*earlier, result)])


def varied_bid(rules: Ruleset, wrong: BidChoice, random: Random) -> Story:
    """Return the same try at a bid from any seat, with an earlier bid changed, or made after a look."""
    auction = [bid._replace(blind=bid.blind and random.random() < 1 / 2) for bid in wrong.auction]
    other = replace(wrong, auction=_with_a_bid_changed(auction, random))
    return turned((*other.story(rules), *wrong.then_steps(rules)), random.randrange(rules.players), rules)


def varied_ending(rules: Ruleset, game: Past, random: Random) -> Story:
    """Return a hand or two that end on one of the game's totals, with the others changed or moved round.

    Now and then it is the game's only hand instead, with the starting score of one side changed.
    """
    totals = standing_at(rules, game).scores
    if game.hands == 1 and random.random() < 1 / 4:
        start, other = standing_at(rules, game.start()), random_start(rules, random)
        moved = random.randrange(rules.sides)
        starts = [other if side == moved else start for side in range(rules.sides)]
        scores, bags = zip(*((each.scores[side], each.bags[side]) for side, each in enumerate(starts)))
        return hand_story(rules, Standing.start(rules, scores, bags), game.results())
    kept, others = random.randrange(rules.sides), random_start(rules, random).scores
    finals = [total if side == kept else others[side] for side, total in enumerate(totals)]
    finals = [*_turned(finals, random.randrange(rules.sides))]
    is_second = random.random() < 1 / 3
    return (is_second and second_hand_landing_on(rules, finals, random)) or landing_on(rules, finals, random)


def shifted_game(rules: Ruleset, game: Past, shifts: Sequence[int]) -> Iterator[Story]:
    """Yield the same hands, with each shift added to the starting score of each side, and of all."""
    start, sides = standing_at(rules, game.start()), range(rules.sides)
    for shift, moved in product(shifts, (*([side] for side in sides), sides)):
        scores = [score + shift * (side in moved) for side, score in enumerate(start.scores)]
        yield hand_story(rules, Standing.start(rules, scores, start.bags), game.results())


def varied_trick(rules: Ruleset, cards: Sequence[Card], random: Random) -> Story:
    """Return the trick from any leader, with a card or two changed, and perhaps two cards swapped."""
    trick = [*cards]
    for place in random.sample(range(len(trick)), random.choice((1, 1, 2))):
        others = [card for card in rules.deck.cards if card not in trick]
        alike = rules.deck.of_suit(others, rules.deck.suit[trick[place]])
        trick[place] = random.choice(random.choice((others, alike or others)))
    if random.random() < 1 / 3:
        one, other = random.sample(range(len(trick)), 2)
        trick[one], trick[other] = trick[other], trick[one]
    return trick_step(random.randrange(rules.players), trick)


def _with_a_bid_changed(auction: Sequence[Bid], random: Random) -> tuple[Bid, ...]:
    """Return the auction with one bid a trick higher or lower. No nil comes or goes."""
    old = random.choice([bid for bid in auction if bid.tricks] or [None])
    step = random.choice((-1, 1))
    return tuple(bid._replace(tricks=bid.tricks + step or 2) if bid is old else bid for bid in auction)


def _turned_hand(result: HandResult, places: int) -> HandResult:
    auction = (bid._replace(seat=(bid.seat + places) % len(result.tricks)) for bid in result.auction)
    return HandResult(tuple(auction), _turned(result.tricks, places))


def _turned(values: Sequence[int], places: int) -> tuple[int, ...]:
    return tuple(values[(place - places) % len(values)] for place in range(len(values)))
