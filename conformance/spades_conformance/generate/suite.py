"""All the work of a check, as a list of jobs that can be filtered, shared out and counted."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from spades_conformance.facts.scores import Past
from spades_conformance.generate import auctions, endings, hands, long_games, scores, tricks
from spades_conformance.runner import random_games
from spades_conformance.runner.questions import in_seat_order, score_question, trick_question
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case, Story
from spades_conformance.scenarios.vocabulary import turned
from spades_conformance.staging.auction import bids_follow_cards
from spades_conformance.staging.route import side_auctions, unbid_opening
from spades_ref import HandResult, Ruleset
from spades_ref.cards import PACK
from spades_ref.rules import bidding
from spades_ref.rulesets.clauses import clauses

GAMES, THOROUGH_GAMES, _FEWEST_GAMES = 24, 300, 6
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


class Job(NamedTuple):
    id: str
    sweep: str  # or "scenario" or "game"
    run: Callable[[Session], object]
    clauses: tuple[str, ...] = ()
    story: Story = ()


@dataclass(frozen=True)
class Effort:
    seed: int = 0
    thorough: bool = False
    games: int | None = None
    one_side: bool = False  # each class of score falls to one side, and not to two
    brief: bool = False  # for the check that ends a detection, whose probes have covered much of the ground

    def random(self, name: str) -> Random:
        return Random(f"{self.seed} {name}")


def case_job(case: Case, sweep: str = "scenario") -> Job:
    return Job(case.id, sweep, lambda session: session.run(case), case.clauses, case.story)


def scenario_jobs(session: Session, cases: Iterable[Case], brief: bool = False) -> Iterator[Job]:
    """Shipped scenarios keep their moves under any ruleset that has their table and their clause."""
    rules, can = session.rules, session.engine.can
    for number, case in enumerate(cases):
        home, about = case.home or rules, clauses()[case.clauses[0]]
        same_table = (home.players, home.sides, home.tricks) == (rules.players, rules.sides, rules.tricks)
        if (
            not same_table
            or not about.in_force(rules)
            or (about.optional and "choose" not in session.engine.ops)
        ):
            continue
        native = home.options == session.asked.options or (
            home.name == "classic" and not home.origins.keys() - home.open.keys()
        )
        costly = "set_scores" not in can and any(step.kind in _SETS_SCORES for step in case.story)
        turns = range(rules.players if native and not costly else 1)
        for places in [turns[number % len(turns)]] if brief else turns:
            story = turned(case.story, places, rules) if places else case.story
            yield case_job(replace(case, id=f"{case.id}/{places}" if places else case.id, story=story))


def _stories(sweep: str, stories: Iterable[Story], *about: str) -> Iterator[Job]:
    for number, story in enumerate(stories, 1):
        yield case_job(Case(f"sweep/{about[0] if about else sweep}/{number}", story, clauses=about), sweep)


def is_large(rules: Ruleset) -> bool:
    return rules.players * rules.tricks > len(PACK) or rules.players > 2 * rules.sides


def _share(rules: Ruleset) -> float:
    """The part of its hands that a brief check plays: half, and less where a hand is more work."""
    cards = rules.players * rules.tricks * (1 + bidding.is_unbid(rules, 0))
    must_be_steered = bids_follow_cards(rules)
    return min(len(PACK) / cards, 1) / (4 if must_be_steered else 2)


def _some(jobs: Iterable[Job], share: float) -> Iterator[Job]:
    """At random, since every other job of a sweep is often for the same side."""
    random = Random(0)
    return (job for job in jobs if random.random() < share)


def sweep_jobs(session: Session, effort: Effort, sweep: str) -> Iterator[Job]:
    rules, engine, random, every = session.rules, session.engine, effort.random(sweep), effort.thorough
    takes_scores = "set_scores" in engine.can
    # What the probes have asked in full need not all be played out at the table as well.
    was_asked = effort.brief and ASKED_BY.get(sweep) in engine.ops
    share = _share(rules) if was_asked else 1
    if sweep == "order" and session.has_table:
        yield from _stories(
            sweep,
            auctions.order_stories(rules, random),
            "bid-order",
            "first-lead",
            "total-min",
            "nil-exchange",
        )
        if "pass" in engine.ops:
            yield from _stories(sweep, auctions.exchange_stories(rules, random), "nil-exchange")
    elif sweep == "bids":
        yield from _stories(sweep, auctions.bid_stories(rules, random, every), "bid-range")
        if "redeal" in engine.ops and session.has_table:
            yield from _stories(sweep, auctions.redeal_stories(rules, random), "redeal")
        if not engine.ops.isdisjoint(("blind_bid", "look")) and session.has_table:
            yield from _stories(sweep, auctions.blind_stories(rules, random), "blind-nil", "blind-bid")
    elif sweep == "tricks":
        if session.has_table and "set_deal" in engine.can:
            yield from _some(_stories(sweep, tricks.trick_stories(rules, random, every)), share)
        if "trick_winner" in engine.ops:
            yield Job("sweep/tricks/asked", sweep, partial(_ask_tricks, random))
    elif sweep == "plays":
        yield from _stories(sweep, tricks.play_stories(rules, random, every))
        for number in range(
            (200 if every else 16) * (not engine.ops.isdisjoint(("legal_plays", "legal_bids")))
        ):
            yield Job(f"sweep/plays/asked/{number}", sweep, partial(_ask_positions, effort, number))
    elif sweep == "scores":
        turns = rules.sides if every else 1 if effort.one_side else 2
        stories = scores.score_stories(rules, random, takes_scores, turns)
        yield from _some(_stories(sweep, stories, "bag-penalty", "bags-carry"), share)
        yield from _every_score(session, effort) if every else ()
    elif sweep == "endings":
        yield from _some(_ending_jobs(rules, random, takes_scores), share)


def _ending_jobs(rules: Ruleset, random: Random, takes_scores: bool) -> Iterator[Job]:
    for number, (clause, story) in enumerate(endings.ending_stories(rules, random, takes_scores), 1):
        yield case_job(Case(f"sweep/endings/{number}", story, clauses=(clause,)), "endings")
    counting = long_games.counting_games(rules, random)
    yield from _stories("endings", counting, "hand-limit", "set-limit", "sets-in-a-row")
    yield from _stories("swings", endings.swings(rules, random))


def _ask_tricks(random: Random, session: Session) -> None:
    rules = session.rules
    every = enumerate(tricks.tricks(rules, random, every=True))
    session.ask(
        "sweep/tricks/asked",
        [trick_question(rules, number % rules.players, cards) for number, cards in every],
    )


def _ask_positions(effort: Effort, number: int, session: Session) -> None:
    name = f"sweep/plays/asked/{number}"
    session.ask(name, random_games.random_questions(session.rules, effort.random(name)))


def _every_score(session: Session, effort: Effort) -> Iterator[Job]:
    rules = session.rules
    in_bulk = "score" in session.engine.ops and "set_scores" in session.engine.can
    too_many = (
        len(side_auctions(rules)) * rules.tricks ** (rules.players // rules.sides) * 5 > _MOST_SIDE_HANDS
    )
    for side in range(rules.sides):
        parts = scores.every_side_hand(rules, distinct=too_many or not in_bulk)
        for number, batch in enumerate(iter(lambda parts=parts: list(islice(parts, _BATCH)), [])):  # type: ignore[misc]
            name = f"sweep/every-score/{side}/{number}"
            yield Job(
                name, "scores", partial(_ask_scores if in_bulk else _play_scores, name, side, batch, effort)
            )


def _ask_scores(
    name: str, side: int, parts: Sequence[hands.SideHand], effort: Effort, session: Session
) -> None:
    rules, random = session.rules, effort.random(name)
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
    session.ask(name, questions)


def _play_scores(
    name: str, side: int, parts: Sequence[hands.SideHand], effort: Effort, session: Session
) -> None:
    rules, random = session.rules, effort.random(name)
    for number, part in enumerate(parts):
        start = scores.start_for(rules, side, part, random, "set_scores" in session.engine.can)
        if result := hands.whole_hand(rules, side, part, random):
            session.run(Case(f"{name}/{number}", hands.hand_story(rules, start, [result])))


def game_jobs(session: Session, effort: Effort) -> Iterator[Job]:
    if not session.has_table:
        return
    games = (THOROUGH_GAMES if effort.thorough else GAMES) if effort.games is None else effort.games
    if "set_deal" not in session.engine.can and effort.games is None:
        games *= 3  # they stand in for the positions that cannot be set up
    elif effort.brief:
        games = max(round(games * _share(session.rules)), _FEWEST_GAMES)
    plays: list[tuple[str, int, Callable[..., None]]] = [("game", games, random_games.play_random_game)]
    if "choose" in session.engine.ops:
        plays.append(("player", 40 if effort.thorough else 6, random_games.watch_the_player))
    for kind, count, play in plays:
        for number in range(1, count + 1):
            yield Job(f"{kind}/{number}", "game", partial(_play, f"{kind}/{number}", play, effort))


def _play(name: str, play: Callable[..., None], effort: Effort, session: Session) -> None:
    session.run_at_table(name, lambda table: play(table, effort.random(name)))


def all_jobs(
    session: Session,
    effort: Effort,
    shipped: Iterable[Case],
    only: Sequence[str] = (),
    done: Collection[str] = (),
) -> Iterator[Job]:
    """Tricks come before scores, so that a miscount is known of before any score is blamed.

    The sweeps named in `done` are left out.
    """
    areas = {clauses()[clause].area for clause in only} or SWEEPS_FOR.keys()
    wanted = {sweep for area in areas for sweep in SWEEPS_FOR[area]}
    games = game_jobs(session, effort)
    yield from islice(games, 2)
    for sweep in ("tricks", "order", "bids", "plays"):
        yield from sweep_jobs(session, effort, sweep) if sweep in wanted.difference(done) else ()
    for job in scenario_jobs(session, shipped, effort.brief):
        if any(clauses()[clause].area in areas for clause in job.clauses):
            yield job
    for sweep in ("scores", "endings"):
        yield from sweep_jobs(session, effort, sweep) if sweep in wanted.difference(done) else ()
    if not wanted.isdisjoint(("scores", "endings")):
        yield from _stories("long-games", long_games.full_length_games(session.rules, effort.random("long")))
    yield from games
