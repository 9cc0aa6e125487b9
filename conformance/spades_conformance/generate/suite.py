"""All the work of a check, as a list of jobs that can be filtered, shared out and counted."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random

from spades_conformance.facts.past import Past
from spades_conformance.generate import (
    auctions,
    corners,
    endings,
    forms_of_play,
    hands,
    long_games,
    rulings,
    scores,
    tricks,
)
from spades_conformance.generate.jobs import Effort, Job, QuestionBatch, RandomGame, Scope
from spades_conformance.generate.random_moves import random_questions
from spades_conformance.referee.questions import Question, in_seat_order, score_question, trick_question
from spades_conformance.scenarios.story import Case, Step, Story
from spades_conformance.scenarios.vocabulary import turned
from spades_conformance.staging.route import side_auctions, unbid_opening
from spades_ref import HandResult, Ruleset
from spades_ref.cards import PACK
from spades_ref.rules import bidding
from spades_ref.rules.bidding import bids_follow_cards
from spades_ref.rulesets.clauses import clauses

GAMES, THOROUGH_GAMES, _FEWEST_GAMES = 24, 300, 6
_DEALS, _THOROUGH_DEALS, _BRIEF_DEALS = 2000, 64_000, 500  # by which a shuffle is judged
_BATCH = 200  # single questions sent at once
_MOST_SIDE_HANDS = 300_000  # past this, even --thorough asks one of each set of hands that score alike
_SETS_SCORES = ("start", "start_score")
ASKED_BY = {"tricks": "trick_winner", "scores": "score", "endings": "score"}  # the sweeps that need no table
# The areas of the clauses, and the sweeps that bear on each.
SWEEPS_FOR = {
    "deal": ("order", "bids"),
    "bidding": ("order", "bids", "scores"),
    "play": ("order", "tricks", "plays"),
    "scoring": ("bids", "scores"),
    "ending": ("endings",),
    "conduct": ("order", "bids", "scores"),
}
_MAY_END_A_GAME = frozenset({"boston", "nil-sets", "penalty"})  # though their area is scoring


def applies(case: Case, rules: Ruleset) -> bool:
    """Return whether the rules have a shipped case's table and its clause."""
    home = case.home or rules
    same_table = (home.players, home.sides, home.tricks) == (rules.players, rules.sides, rules.tricks)
    return same_table and clauses()[case.clauses[0]].in_force(rules)


def scenario_jobs(scope: Scope, cases: Iterable[Case], brief: bool = False) -> Iterator[Case]:
    """Yield the shipped cases that apply, each from every seat where the rules are its own."""
    rules, can = scope.rules, scope.can
    for number, case in enumerate(cases):
        home, about = case.home or rules, clauses()[case.clauses[0]]
        if not applies(case, rules) or (about.optional and not scope.offers(about)):
            continue
        native = home.options == scope.asked.options or (
            home.name == "classic" and not home.origins.keys() - home.open.keys()
        )
        costly = "set_scores" not in can and any(step.kind in _SETS_SCORES for step in case.story)
        turns = range(rules.players if native and not costly else 1)
        for places in [turns[number % len(turns)]] if brief else turns:
            story = turned(case.story, places, rules) if places else case.story
            yield replace(case, id=f"{case.id}/{places}" if places else case.id, story=story)


def _stories(stories: Iterable[Story], *about: str, name: str = "") -> Iterator[Case]:
    for number, story in enumerate(stories, 1):
        yield Case(f"sweep/{name or about[0]}/{number}", story, clauses=about)


def _each_about_its_clause(stories: Iterable[tuple[str, Story]], name: str) -> Iterator[Case]:
    """Yield a case for each story. An empty one keeps its number, so that the other ids stay."""
    for number, (clause, story) in enumerate(stories, 1):
        if story:
            yield Case(f"sweep/{name}/{number}", story, clauses=(clause,))


def is_large(rules: Ruleset) -> bool:
    return rules.players * rules.tricks > len(PACK) or rules.players > 2 * rules.sides


def _share(rules: Ruleset) -> float:
    """Return the part of its hands that a brief check plays: half, and less where a hand is more work."""
    cards = rules.players * rules.tricks * (1 + bidding.is_unbid(rules, 0))
    must_be_steered = bids_follow_cards(rules)
    return min(len(PACK) / cards, 1) / (4 if must_be_steered else 2)


def _some(jobs: Iterable[Job], share: float) -> Iterator[Job]:
    """Yield this share of the jobs, at random, since every other one is often for the same side."""
    random = Random(0)
    return (job for job in jobs if random.random() < share)


def sweep_jobs(scope: Scope, effort: Effort, sweep: str) -> Iterator[Job]:
    """Yield the jobs of one sweep that the engine can take."""
    rules, random, every = scope.rules, effort.random(sweep), effort.thorough
    takes_scores = "set_scores" in scope.can
    # What the probes have asked in full need not all be played out at the table as well.
    was_asked = effort.brief and ASKED_BY.get(sweep) in scope.ops
    share = _share(rules) if was_asked else 1
    if sweep == "order" and scope.has_table:
        yield from _stories(
            auctions.order_stories(rules, random),
            "bid-order",
            "first-lead",
            "total-min",
            "nil-exchange",
        )
        if "pass" in scope.ops:
            yield from _stories(auctions.exchange_stories(rules, random), "nil-exchange")
            transit = corners.transit_stories(rules, effort.random("transit"))
            yield from _stories(transit, "nil-exchange", "hidden-cards", name="transit")
            forms = forms_of_play.exchange_form_stories(rules, effort.random("exchange-forms"))
            yield from _stories(forms, "nil-exchange", name="exchange-forms")
        if "discard" in scope.ops:
            yield from _stories(forms_of_play.kitty_stories(rules, effort.random("kitty")), "kitty")
    elif sweep == "bids":
        yield from _stories(auctions.bid_stories(rules, random, every), "bid-range")
        if "redeal" in scope.ops and scope.has_table:
            yield from _stories(auctions.redeal_stories(rules, random), "redeal")
            yield from _stories(forms_of_play.two_spade_stories(rules), "redeal", name="two-spades")
        if not scope.ops.isdisjoint(("blind_bid", "look")) and scope.has_table:
            yield from _stories(auctions.blind_stories(rules, random), "blind-nil", "blind-bid")
            partners = forms_of_play.blind_partner_stories(rules)
            yield from _stories(partners, "blind-nil", "blind-bid", name="blind-partners")
    elif sweep == "tricks":
        if scope.has_table and "set_deal" in scope.can:
            yield from _some(_stories(tricks.trick_stories(rules, random, every), name="tricks"), share)
        if "trick_winner" in scope.ops:
            yield QuestionBatch("sweep/tricks/asked", partial(_trick_questions, rules, random))
    elif sweep == "plays":
        yield from _stories(tricks.play_stories(rules, random, every), name="plays")
        first = forms_of_play.first_trick_stories(rules, effort.random("first-trick"))
        yield from _stories(first, "spades-broken", "lowest-clubs", name="first-trick")
        ruffs = corners.ruffs_by_a_nil(rules, effort.random("ruffs"))
        yield from _stories(ruffs, "spades-broken", name="ruffs")
        yield from _stories(tricks.free_lead_stories(rules, effort.random("free")), "spades-free")
        for number in range(
            (200 if every else 16) * (not scope.ops.isdisjoint(("legal_plays", "legal_bids")))
        ):
            name = f"sweep/plays/asked/{number}"
            yield QuestionBatch(name, partial(random_questions, rules, effort.random(name)))
    elif sweep == "scores":
        turns = rules.sides if every else 1 if effort.one_side else 2
        stories = scores.score_stories(rules, random, takes_scores, turns)
        yield from _some(_stories(stories, "bag-penalty", "bags-carry"), share)
        if takes_scores and "set_deal" in scope.can and scope.has_table:
            yield from _stories(scores.sweeps_by_trumps(rules), "bags-carry")
        sequels = long_games.sequels(rules, effort.random("sequels"))
        yield from _some(_stories(sequels, name="sequels"), share)
        nils = long_games.nils_in_turn(rules, effort.random("nils-in-turn"))
        yield from _some(_stories(nils, name="sequels/nils"), share)
        yield from _stories(scores.unbid_sweeps(rules), "unbid-hand", "boston", name="unbid")
        yield from _every_score(scope, effort) if every else ()
        if "score_offences" in scope.can:
            yield from _stories(rulings.offence_stories(rules, effort.random("penalty")), "penalty")
    elif sweep == "endings":
        yield from _some(_ending_jobs(rules, random, takes_scores), share)
        yield from _some(_finish_jobs(rules, effort.random("finishes")), share) if takes_scores else ()
        all_set = corners.all_set_stories(rules, takes_scores)
        yield from _stories(all_set, "set-limit", "sets-in-a-row", name="all-set")
        yield from _stories(long_games.failed_nil_games(rules, effort.random("nil-sets")), "nil-sets")
        yield from _stories(
            rulings.first_hand_stories(rules, effort.random("first-hand-min")), "first-hand-min"
        )
        if "score_offences" in scope.can:
            again = rulings.second_offence_stories(rules, effort.random("second-offence"))
            yield from _stories(again, "penalty", name="second-offence")


def _ending_jobs(rules: Ruleset, random: Random, takes_scores: bool) -> Iterator[Job]:
    yield from _each_about_its_clause(endings.ending_stories(rules, random, takes_scores), "endings")
    counting = long_games.counting_games(rules, random)
    yield from _stories(counting, "hand-limit", "set-limit", "sets-in-a-row")
    yield from _stories(endings.swings(rules, random), name="swings")


def _finish_jobs(rules: Ruleset, random: Random) -> Iterator[Job]:
    yield from _each_about_its_clause(endings.finishes(rules, random), "finishes")
    yield from _stories(endings.wins_past_a_penalty(rules, random), "target", name="finishes/penalty")
    yield from _stories(filter(None, [endings.tie_then_a_fall(rules, random)]), "tie", name="finishes/fall")
    yield from _each_about_its_clause(endings.finishes_by_a_nil(rules, random), "finishes/nil")
    yield from _stories(endings.ties_with_other_bags(rules, random), "tie", name="finishes/bags")
    yield from _stories(endings.leads_with_other_bags(rules, random), "higher-wins", name="finishes/lead")
    yield from _stories(corners.ties_running(rules, random), "tie", name="finishes/again")
    yield from _each_about_its_clause(endings.held_back_by_a_nil(rules, random), "finishes/held")


def _every_score(scope: Scope, effort: Effort) -> Iterator[Job]:
    rules = scope.rules
    in_bulk = "score" in scope.ops and "set_scores" in scope.can
    too_many = (
        len(side_auctions(rules)) * rules.tricks ** (rules.players // rules.sides) * 5 > _MOST_SIDE_HANDS
    )
    for side in range(rules.sides):
        parts = scores.every_side_hand(rules, distinct=too_many or not in_bulk)
        for number, batch in enumerate(iter(lambda parts=parts: list(islice(parts, _BATCH)), [])):  # type: ignore[misc]
            name = f"sweep/every-score/{side}/{number}"
            if in_bulk:
                yield QuestionBatch(name, partial(_score_questions, rules, side, batch, effort.random(name)))
            else:
                yield from _score_cases(scope, name, side, batch, effort.random(name))


def _trick_questions(rules: Ruleset, random: Random) -> list[Question]:
    every = enumerate(tricks.tricks(rules, random, every=True))
    return [trick_question(rules, number % rules.players, cards) for number, cards in every]


def _score_questions(
    rules: Ruleset, side: int, parts: Sequence[hands.SideHand], random: Random
) -> list[Question]:
    opening = unbid_opening(rules) if bidding.is_unbid(rules, 0) else None
    results: dict[tuple[object, ...], HandResult | None] = {}
    questions = []
    for part in parts:
        if part[:2] not in results:
            result = hands.whole_hand(rules, side, part, random)
            results[part[:2]] = result and in_seat_order(rules, result)
        start = scores.start_for(rules, side, part, random, True)
        past = Past(start.scores, start.bags)
        if result := results[part[:2]]:
            questions.append(
                score_question(rules, Past(None, None, opening, past) if opening else past, result)
            )
    return questions


def _score_cases(
    scope: Scope, name: str, side: int, parts: Sequence[hands.SideHand], random: Random
) -> Iterator[Case]:
    rules = scope.rules
    for number, part in enumerate(parts):
        start = scores.start_for(rules, side, part, random, "set_scores" in scope.can)
        if result := hands.whole_hand(rules, side, part, random):
            yield Case(f"{name}/{number}", hands.hand_story(rules, start, [result]))


def game_jobs(scope: Scope, effort: Effort) -> Iterator[Job]:
    """Yield the random games, the computer player's jobs, and those that move twice or out of turn."""
    if not scope.has_table:
        return
    games = (THOROUGH_GAMES if effort.thorough else GAMES) if effort.games is None else effort.games
    if "set_deal" not in scope.can and effort.games is None:
        games *= 3  # they stand in for the positions that cannot be set up
    elif effort.brief:
        games = max(round(games * _share(scope.rules)), _FEWEST_GAMES)
    for number in range(1, games + 1):
        yield RandomGame(f"game/{number}", f"{effort.seed} game/{number}", "rules", number)
    seats = scope.rules.players
    for number in range(12 * seats if effort.thorough else 2 * seats + 1) if "choose" in scope.ops else ():
        yield RandomGame(f"player/{number + 1}", f"{effort.seed} player/{number + 1}", "player", number)
    if "choose" in scope.ops and "set_deal" in scope.can:
        yield from _stories(tricks.player_stories(scope.rules, effort.random("player")), "fair-player")
        yield from _stories(auctions.player_stories(scope.rules), "fair-player", name="fair-bids")
    for number in range(1, games + 1) if "refuse" in scope.can else ():
        yield RandomGame(f"retry/{number}", f"{effort.seed} retry/{number}", "retry")
    for number in range(min(games, seats)) if "refuse" in scope.can or "view" in scope.ops else ():
        yield RandomGame(f"turns/{number + 1}", f"{effort.seed} turns/{number + 1}", "turns", number)


def all_jobs(
    scope: Scope,
    effort: Effort,
    shipped: Iterable[Case],
    only: Sequence[str] = (),
    done: Collection[str] = (),
) -> Iterator[Job]:
    """Yield the jobs of a check: those that bear on the `only` clauses, less the sweeps that are `done`.

    Tricks come before scores, so that a miscount is known of before any score is blamed.
    """
    areas = {clauses()[clause].area for clause in only} or SWEEPS_FOR.keys()
    wanted = {sweep for area in areas for sweep in SWEEPS_FOR[area]}
    wanted.update(SWEEPS_FOR["ending"] if _MAY_END_A_GAME.intersection(only) else ())
    games = game_jobs(scope, effort)
    yield from islice(games, 2)
    for sweep in ("tricks", "order", "bids", "plays"):
        yield from sweep_jobs(scope, effort, sweep) if sweep in wanted.difference(done) else ()
    for case in scenario_jobs(scope, shipped, effort.brief):
        if any(clauses()[clause].area in areas for clause in case.clauses):
            yield case
    for sweep in ("scores", "endings"):
        yield from sweep_jobs(scope, effort, sweep) if sweep in wanted.difference(done) else ()
    if not wanted.isdisjoint(("scores", "endings")):
        yield from _stories(
            long_games.full_length_games(scope.rules, effort.random("long")), name="long-games"
        )
    yield from games
    if scope.has_table and scope.offers(clauses()["fair-deal"]) and (not only or "fair-deal" in only):
        deals = _THOROUGH_DEALS if effort.thorough else _BRIEF_DEALS if effort.brief else _DEALS
        seed = Step("seed", number=effort.random("shuffle").randrange(1_000_000))
        yield from _stories([(seed, Step("fair_deal", number=deals))], "fair-deal")
