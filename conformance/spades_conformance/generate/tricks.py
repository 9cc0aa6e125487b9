"""Sweeps of the play: who wins a trick, and which cards are legal."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, permutations, product
from random import Random

from spades_conformance.scenarios.building import bid_steps, trick_step
from spades_conformance.scenarios.story import Step, Story
from spades_ref import Bid, Card, Ruleset, trick_winner
from spades_ref.cards import SPADES, SUITS
from spades_ref.rules import bidding

PLAIN_SUITS = [suit for suit in SUITS if suit != SPADES]


def _suits(rules: Ruleset) -> dict[str, list[Card]]:
    """Return each suit's different cards, from the lowest."""
    return {suit: list(dict.fromkeys(rules.deck.of_suit(rules.deck.cards, suit))) for suit in SUITS}


def tricks(rules: Ruleset, random: Random, every: bool) -> Iterator[tuple[Card, ...]]:
    """Yield tricks in which neighbouring ranks meet, and in which each card is discarded or trumps.

    Neighbours meet in both orders, or with `every` in all places.
    """
    seats, suits = rules.players, _suits(rules)
    places = list(permutations(range(seats), 2))
    for suit, cards in suits.items():
        twins = [(card, card) for card in cards[-2:]] * (rules["deck.packs"] > 1)
        for low, high in [*pairwise(cards), *twins]:
            first = random.choice(places)
            for low_at, high_at in places if every else (first, first[::-1]):
                lower = cards[: cards.index(low)]
                discards = [card for other in PLAIN_SUITS if other != suit for card in suits[other]]
                if 0 not in (low_at, high_at) and not lower and suit != SPADES:
                    low_at, high_at = (0, high_at) if low_at < high_at else (low_at, 0)
                may_follow = suit != SPADES or random.random() < 0.5
                rest = random.sample(lower, min(len(lower), seats)) if may_follow else []
                rest = rest[: random.randint(1, seats)] + random.sample(discards, min(len(discards), seats))
                if len(rest) >= seats - 2:
                    yield tuple(
                        low if at == low_at else high if at == high_at else rest.pop(0) for at in range(seats)
                    )
    for led in PLAIN_SUITS:
        others = [card for suit in PLAIN_SUITS if suit != led for card in suits[suit]]
        others = random.sample(others, len(others))
        for start in range(0, len(others) - seats + 2, seats - 1) if suits[led] else ():
            yield (suits[led][0], *others[start : start + seats - 1])
    for number, spade in enumerate(suits[SPADES]):
        ways = [(led, at) for at in range(1, seats) for led in PLAIN_SUITS if len(suits[led]) >= seats]
        for led, at in ways if every else ways[number % max(len(ways), 1) :][:1]:
            best = random.sample(suits[led][1 - seats :], seats - 1)
            yield (*best[:at], spade, *best[at:])


def trick_stories(rules: Ruleset, random: Random, every: bool) -> Iterator[Story]:
    for number, cards in enumerate(tricks(rules, random, every)):
        leader = number % rules.players
        trumped = rules.deck.suit[cards[0]] != SPADES and rules.deck.of_suit(cards, SPADES)
        then = [Step("try_plays", trick_winner(rules, leader, cards))] * bool(trumped)
        yield (*trick_step(leader, cards), *then)


def _holding(
    rules: Ruleset, cards: Sequence[Card], suits: Sequence[str], size: int, random: Random
) -> list[Card]:
    """Return a hand with each of these suits and no other, or nothing if the cards do not allow it."""
    pools = [random.sample(pool, len(pool)) for pool in (rules.deck.of_suit(cards, suit) for suit in suits)]
    if not all(pools) or not len(suits) <= size <= sum(map(len, pools)):
        return []
    held = [pool.pop() for pool in pools]
    return rules.deck.sorted(
        held + random.sample([card for pool in pools for card in pool], size - len(held))
    )


def play_stories(rules: Ruleset, random: Random, every: bool) -> Iterator[Story]:
    """Yield a story for each set of suits that a seat can hold: leading, broken or not, and following."""
    seats, full = rules.players, rules.tricks
    for suits in (suits for count in range(1, 5) for suits in combinations(SUITS, count)):
        most = sum(len(rules.deck.of_suit(rules.deck.cards, suit)) for suit in suits)
        for broken in (False, True):
            for seat in range(seats) if every else [random.randrange(seats)]:
                yield from _leading(rules, seat, suits, min(full - 2, most - 4), broken, random)
        for led in SUITS:
            for place in range(1, seats) if every else [random.randrange(1, seats)]:
                for size in (full, min(full - 2, most - 5))[led == SPADES :]:
                    yield from _following(rules, suits, led, place, size, random)
    for size in range(full, 1, -1):
        seat = random.randrange(seats)
        yield from _leading(rules, seat, (random.choice(PLAIN_SUITS), SPADES), size, False, random)
        for led, other in (random.sample(PLAIN_SUITS, 2), (random.choice(PLAIN_SUITS), SPADES)):
            yield from _following(rules, (led, other), led, random.randrange(1, seats), size, random)
    for seat in range(seats):
        yield from _after_a_forced_spade_lead(rules, seat, random)
        yield from _playing_a_card_again(rules, seat, random)
        yield from _out_of_turn(rules, seat, random)
    for size in (full, full - 3)[not rules["play.trump_first_trick"] :]:
        yield from _after_a_ruff(rules, size, random)
    for trump in rules["deck.top_trumps"]:
        for suit in PLAIN_SUITS:
            yield from _following(
                rules, [other for other in PLAIN_SUITS if other != suit], suit, 1, full - 2, random, trump
            )


def free_lead_stories(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield leads from each plain suit and spades, on the trick that frees spades and on the one before."""
    first = rules["play.spades_free_from"]
    for number, suit in product((first, first - 1) if first else (), PLAIN_SUITS):
        seat = random.randrange(rules.players)
        yield from _leading(rules, seat, (suit, SPADES), rules.tricks + 1 - number, False, random)


def player_stories(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield positions for the computer player that hands seldom reach: its seat holds just a suit or two.

    A player often has other code for a nil and for a nil's partner, so each is tried as those too.
    """
    plain, other, absent = random.sample(PLAIN_SUITS, len(PLAIN_SUITS))
    size = min(rules.tricks - 2, len(rules.deck.of_suit(rules.deck.cards, SPADES)) - rules.players - 1)
    to_a_nil = range(0, rules.players, rules.sides)[:2] if bidding.is_nil(rules, 0) else ()  # from the seat
    for suits, places in product(([SPADES], [plain], [plain, SPADES], [plain, other]), (None, *to_a_nil)):
        stories: list[Story] = []
        for broken in (False, True):
            stories += _leading(rules, random.randrange(rules.players), suits, size, broken, random)
        for led in (plain, absent, SPADES):
            stories += _following(rules, suits, led, random.randrange(1, rules.players), size, random)
        for *position, last in stories:
            nil = () if places is None else bid_steps([Bid(rules.after(last.seat, places), 0)])
            to_lead = [Step("to_lead", last.seat)] * (position[-1].kind == "broken")
            yield (*nil, *position, *to_lead, Step("fair"))


def _leading(
    rules: Ruleset, seat: int, suits: Sequence[str], size: int, broken: bool, random: Random
) -> Iterator[Story]:
    if held := _holding(rules, rules.deck.cards, suits, size, random):
        yield (Step("holds", seat, cards=tuple(held)), Step("broken", flag=broken), Step("try_plays", seat))


def _following(
    rules: Ruleset, suits: Sequence[str], led: str, place: int, size: int, random: Random, also: Card = ""
) -> Iterator[Story]:
    cards = list(rules.deck.cards)
    of_led = [card for card in rules.deck.of_suit(cards, led) if card != also]
    trick = random.sample(of_led, min(place, len(of_led)))
    spades = [card for card in rules.deck.of_suit(cards, SPADES) if card != also]
    if len(trick) > 1 and led != SPADES and spades and random.random() < 0.3:
        trick[-1] = random.choice(spades)
    for card in filter(None, [*trick, also]):
        cards.remove(card)
    seat = random.randrange(rules.players)
    if len(trick) == place and (held := _holding(rules, cards, suits, size - bool(also), random)):
        holds = Step("holds", seat, cards=(*held, *filter(None, [also])))
        yield (holds, *trick_step(rules.after(seat, -place), trick), Step("try_plays", seat))


def _after_a_ruff(rules: Ruleset, size: int, random: Random) -> Iterator[Story]:
    """Yield stories in which a seat plays after the trick has been trumped.

    The seat can follow suit high or low; or it cannot, and has spades that win, that lose, or both.
    """
    suits = _suits(rules)
    if rules.players < 3 or min(map(len, suits.values())) < 3:
        return
    for lower, higher, follows in ((1, 0, 0), (0, 1, 0), (1, 1, 0), (1, 1, 1)):
        led, *others = random.sample(PLAIN_SUITS, len(PLAIN_SUITS))
        (under, card_led, over), (low, ruff, high) = (
            sorted(random.sample(suits[suit], 3), key=rules.deck.rank.__getitem__) for suit in (led, SPADES)
        )
        held = [low] * lower + [high] * higher + [under, over] * follows
        seat = random.randrange(rules.players)
        if rest := _holding(rules, rules.deck.cards, others, size - len(held), random):
            trick = trick_step(rules.after(seat, -2), (card_led, ruff))
            yield (Step("holds", seat, cards=(*rest, *held)), *trick, Step("try_plays", seat))


def _out_of_turn(rules: Ruleset, leader: int, random: Random) -> Iterator[Story]:
    """Yield, for each place in a trick, a story in which the other seats offer cards out of turn."""
    cards, seats = _suits(rules)[random.choice(PLAIN_SUITS)], rules.round_from(leader)
    for place in range(rules.players) if len(cards) > 2 * rules.players else ():
        spare = random.sample(cards, len(cards))
        rising = rules.deck.sorted(spare.pop() for _ in range(place))  # which is legal whatever else is held
        trick = trick_step(leader, rising) if place else [Step("to_lead", leader)]
        yield (
            *trick,
            *(Step("may_not_play", seat, cards=(spare.pop(),)) for seat in seats if seat != seats[place]),
        )


def _playing_a_card_again(rules: Ruleset, seat: int, random: Random) -> Iterator[Story]:
    """Yield a story that leads a trick's winning card again, where only its having gone could bar it."""
    cards = _suits(rules)[random.choice(PLAIN_SUITS)][::-1][: rules.players]
    if len(cards) == rules.players and rules["deck.packs"] == 1:
        yield (*trick_step(seat, cards), Step("may_not_play", seat, cards=(cards[0],)))


def _after_a_forced_spade_lead(rules: Ruleset, seat: int, random: Random) -> Iterator[Story]:
    """Yield a story in which a seat with only spades leads one, as early in the hand as they allow.

    The winner of that trick still has both kinds of card.
    """
    spades = rules.deck.of_suit(rules.deck.cards, SPADES)
    size = min(len(spades) - rules.players, rules.tricks - 1)
    if size > 1:
        trick = (spades[0], *spades[size + 1 : size + rules.players])
        winner = trick_winner(rules, seat, trick)
        plain = rules.deck.of_suit(rules.deck.cards, random.choice(PLAIN_SUITS))[: size - 2]
        held = (trick[rules.round_from(seat).index(winner)], spades[size], *plain)
        holds = (Step("holds", seat, cards=tuple(spades[:size])), Step("holds", winner, cards=held))
        yield (*holds, Step("broken", flag=False), *trick_step(seat, trick), Step("try_plays", winner))
