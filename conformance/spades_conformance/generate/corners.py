"""Corners that the other sweeps pass by: cards in transit, every side set, and a nil that trumps."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise, takewhile
from random import Random

from spades_conformance.generate.auctions import exchange_stories
from spades_conformance.generate.endings import landing_on
from spades_conformance.generate.hands import hand_story
from spades_conformance.generate.starts import score_near
from spades_conformance.generate.tricks import PLAIN_SUITS
from spades_conformance.scenarios.building import bid_steps, hand_steps, trick_step
from spades_conformance.scenarios.story import Step, Story
from spades_conformance.staging.auction import fit_auction
from spades_conformance.staging.errors import Impossible
from spades_conformance.staging.route import even_split, unbid_opening
from spades_ref import Bid, HandResult, Ruleset
from spades_ref.cards import SPADES
from spades_ref.rules import bidding, ending
from spades_ref.rules.scoring import Standing


def transit_stories(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield exchanges in which every seat looks after each pass, and cards are passed too soon or again."""
    looks = [Step("sees_own", seat) for seat in range(rules.players)]
    for story in exchange_stories(rules, random):
        passes = [step for step in story if step.kind == "passes"]
        for there, back in pairwise(passes[:2]):
            again, too_soon = (step._replace(kind="may_not_pass") for step in (there, back))
            yield (
                *takewhile(lambda step: step.kind not in ("passes", "may_not_pass"), story),
                *(too_soon, there, *looks, again, back, *looks),
                *(again._replace(cards=back.cards), too_soon._replace(cards=there.cards)),
                Step("may_not_play", there.seat, cards=there.cards),
            )


def all_set_stories(rules: Ruleset, takes_scores: bool) -> Iterator[Story]:
    """Yield games in which every side is set in every hand, and each side in turn bids the most."""
    limit = min(filter(None, (rules["end.sets"], rules["end.sets_in_a_row"])), default=0)
    tricks = tuple(even_split(rules.tricks, rules.players))
    high = score_near(rules, (rules["end.target"] or 0) * 3 // 4, 0) * takes_scores  # clear of the floor
    for worst in range(rules.sides if limit and not bidding.bids_follow_cards(rules) else 0):
        aims = [won + (seat < rules.sides) + 2 * (seat == worst) for seat, won in enumerate(tricks)]
        start = standing = Standing.start(rules, [high] * rules.sides)
        results: list[HandResult] = []
        with suppress(Impossible):
            while len(results) <= limit and not ending.outcome(rules, standing).over:
                auction = fit_auction(rules, rules.after(0, len(results)), {}, aims, [], (), adapt=True)
                is_unbid = bidding.is_unbid(rules, len(results))
                results.append(unbid_opening(rules) if is_unbid else HandResult(tuple(auction), tricks))
                standing = standing.after(rules, results[-1])
            yield hand_story(rules, start, results)


def ties_running(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield ties at a limit after which every side is set alike, if that makes it a tie again."""
    tricks = tuple(even_split(rules.tricks, rules.players))
    for limit in filter(None, (rules["end.target"], rules["end.floor"])):
        totals = [score_near(rules, limit, 0)] * rules.sides
        with suppress(Impossible):
            aims = [tricks[0] + 1] * rules.players
            auction = fit_auction(rules, rules.after(0), {}, aims, [], (), adapt=True)
            again = HandResult(tuple(auction), tricks)
            outcome = ending.outcome(rules, Standing.start(rules, totals).after(rules, again))
            if "tie" in outcome.clauses and not outcome.over and (tie := landing_on(rules, totals, random)):
                yield (*tie, Step("next_hand"), *hand_steps(again))


def ruffs_by_a_nil(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield, for each place in a trick, a story in which a nil is the first to trump, and then leads."""
    deck = rules.deck
    for place in range(1, rules.players) if bidding.is_nil(rules, 0) else ():
        seat = random.randrange(rules.players)
        led, other, spades = (
            deck.of_suit(deck.cards, suit) for suit in (*random.sample(PLAIN_SUITS, 2), SPADES)
        )
        holds = Step("holds", seat, cards=(*spades[:2], *other[: rules.tricks - 4]))
        cards = (*led[:place], spades[0], *led[place : rules.players - 1])
        trick = trick_step(rules.after(seat, -place), cards)
        yield (*bid_steps([Bid(seat, 0)]), holds, Step("broken", flag=False), *trick, Step("try_plays", seat))
