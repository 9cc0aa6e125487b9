"""Playing the games, on every core."""

import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Callable, Sequence

from spades_conformance.simulation.estimates import Sample
from spades_ref import Game, Ruleset
from spades_ref.players import advise
from spades_ref.rules.bidding import nil_bidders
from spades_ref.rules.contracts import contracts_of, set_by
from spades_ref.rules.scoring import bag_penalties

MOST_DEALS = 200  # under some rules a game need never end
_MOST_BATCHES = 1000
_LEAST_BATCH = 10

_rulesets: Sequence[Ruleset] = ()  # a worker's, sent once


def needs_the_clock(rules: Ruleset) -> bool:
    """Return whether a game counts on its clock to end. A floor or a Boston may never come."""
    others = ("end.target", "end.hands", "end.sets", "end.sets_in_a_row")
    return rules["end.minutes"] is not None and all(rules[name] is None for name in others)


def simulate(
    rulesets: Sequence[Ruleset], games: int, seed: int, jobs: int | None, advance: Callable[[int], None]
) -> Sample:
    """Play the same seeds under each ruleset and return the counts, which do not depend on `jobs`."""
    seeds = range(seed << 32, (seed << 32) + games)
    size = max(_LEAST_BATCH, games // _MOST_BATCHES)
    batches = [seeds[start : start + size] for start in range(0, games, size)]
    workers = min(jobs or os.cpu_count() or 1, len(batches))
    sample = Sample()
    with multiprocessing.get_context("spawn").Pool(workers, _start_worker, [rulesets]) as pool:
        for batch in pool.imap_unordered(_play_batch, batches):
            sample.merge(batch)
            advance(batch.games)
    return sample


def count_game(rules: Ruleset, seed: int) -> Counter[str]:
    game, counts = Game(rules, seed=seed), Counter(games=1)
    while not game.outcome.over and counts["deals"] < MOST_DEALS:
        game.deal()
        while game.turn is not None:
            game.move(advise(game.view(game.turn), seed).move)
        counts.update(count_hand(game))
    counts["unfinished"] = int(not game.outcome.over)
    return counts


def count_hand(game: Game) -> dict[str, int]:
    rules, view = game.rules, game.view(0)
    if view.phase == "thrown in":
        return {"deals": 1, "thrown_in": 1}
    nils = nil_bidders(rules, view.auction)
    contracts = [
        each for side in range(rules.sides) for each in contracts_of(rules, view.auction, view.tricks, side)
    ]
    set_by_nils = sum(line.clause == "nil-sets" for side in game.last_score for line in side.lines)
    return {
        "deals": 1,
        "hands": 1,
        "contracts": sum(contract.size > 0 for contract in contracts),
        "sets": sum(set_by(rules, contract) is not None for contract in contracts) + set_by_nils,
        "nils": len(nils),
        "nils_made": sum(not view.tricks[seat] for seat in nils),
        "bag_penalties": sum(bag_penalties(rules, side) for side in game.last_score),
    }


def _start_worker(rulesets: Sequence[Ruleset]) -> None:
    global _rulesets
    _rulesets = rulesets
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends the pool


def _play_batch(seeds: range) -> Sample:
    sample = Sample()
    for seed in seeds:
        sample.add([count_game(rules, seed) for rules in _rulesets])
    return sample
