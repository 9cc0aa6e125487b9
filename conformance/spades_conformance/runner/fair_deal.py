"""Having an engine shuffle many times, to see whether it deals fairly."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from spades_conformance.facts.base import Mismatch
from spades_conformance.generate.jobs import shows_its_shuffle
from spades_conformance.generate.random_moves import random_moves
from spades_conformance.protocol.replies import Shown
from spades_conformance.protocol.requests import STATE, deal_request
from spades_conformance.referee.shuffles import DealTally
from spades_conformance.referee.stop import Stop
from spades_conformance.runner.random_games import play_out
from spades_conformance.runner.table_route import TableRoute
from spades_conformance.scenarios.story import Step
from spades_ref import Card, Ruleset
from spades_ref.rules import dealing
from spades_ref.rules.scoring import Standing

_BATCH = 125  # games sent at once; the deals are judged after the first, and whenever their number doubles
_GAMES_TRIED = 4  # for repeats within a game


def deals_fairly(story: TableRoute, least: int) -> bool | None:
    """Return whether at least this many shuffles are fair, in games of their own; None if unseen."""
    if not shows_its_shuffle(story.rules, story.engine.ops, story.engine.can):
        return None
    story.leave()
    table = TableRoute(
        story.engine, story.notes, story.traits, story.breakdowns, careful=story.careful, watch=False
    )
    seed, tally = story.sent[0].fields["seed"], DealTally(table.rules)

    def accuse(situation: str, expected: str, got: str, deals: int) -> bool:
        then = Step("fair_deal", number=deals)
        whole = (Step("seed", number=seed), then)
        return table.notes.add(Mismatch(("fair-deal",), situation, expected, got, (then,), whole))

    random = Random(seed)
    while tally.wants_more(least):
        for _ in range(tally.deals // _BATCH or 1):
            for hands in _first_deals(table, random.sample(range(2**31), _BATCH)):
                tally.add(hands)
        if wrong := tally.judge():
            situation = f"{tally.deals:,} games are dealt, each from a random seed."
            return accuse(situation, *wrong, min(least, tally.deals))
    for attempt in range(_GAMES_TRIED):
        with suppress(Stop):
            if repeat := _repeated_hand(table, Random(f"{seed} {attempt}")):
                number, got = repeat
                return accuse(f"The engine shuffles for hand {number} of a game.", "a new deal", got, _BATCH)
            if table.is_over and attempt < _GAMES_TRIED - 1:  # too soon, unless every game is so short
                continue
            table.notes.credits.add("fair-deal")
            table.notes.fair_deals = max(table.notes.fair_deals, tally.deals)
            return True
    raise Stop("blocked", "no game went on for long enough to compare its deals")


def _first_deals(table: TableRoute, seeds: Sequence[int]) -> Iterator[Sequence[Sequence[Card]]]:
    """Yield the first deal from each seed. One that goes wrong is shown to the referee, and raises Stop."""
    rules, deal, start = table.rules, deal_request(), Standing.start(table.rules)
    games = [(table.new_game_request(seed, None, start), deal, STATE) for seed in seeds]
    replies = table.ask([request for game in games for request in game])
    for game, answers in zip(games, zip(replies, replies, replies)):
        if all(reply.status == "done" for reply in answers) and (hands := _dealt(rules, answers[-1].shown)):
            yield hands
            continue
        for request, reply in zip(game, answers):
            table.observe(request, reply)
            table.go_on(reply)
        raise Stop("blocked", "the engine did not show a proper deal")


def _dealt(rules: Ruleset, shown: Shown) -> Sequence[Sequence[Card]]:
    """Return the hands of a proper deal, or as many parts from the top of a proper stock; else nothing."""
    if stock := shown.get("stock"):
        return dealing.share_out(rules, stock) if dealing.is_proper_stock(rules, stock) else ()
    return shown["hands"] if dealing.is_proper_deal(rules, shown.get("hands", ())) else ()


def _repeated_hand(table: TableRoute, random: Random) -> tuple[int, str] | None:
    """Play the start of a game, and return the number of the first hand that repeats a deal, and how it does.

    An engine that gathers the tricks and does not shuffle them repeats a deal of their places.
    """
    table.new_game(random.randrange(2**31), None, Standing.start(table.rules))
    by_card, by_place = DealTally(table.rules), DealTally(table.rules)
    places: dict[Card, str] = {}
    while not table.is_over:
        hand = table.deal()
        hands = _dealt(table.rules, table.shown)
        if not by_card.add(hands):
            return by_card.deals, "the hands of an earlier deal"
        if places and not by_place.add([[places.get(card, "") for card in cards] for cards in hands]):
            return by_card.deals, "the last hand's cards, dealt by the order of their play as before"
        if by_card.deals > table.rules.players:  # the first dealer has dealt again
            break
        play_out(table, hand, random_moves(hand, random, table.engine.ops), random)
        played = (card for trick in hand.played for card in trick.cards)
        places = {card: str(place) for place, card in enumerate(played)}
    return None
