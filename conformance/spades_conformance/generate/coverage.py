"""Choosing the cases of a default check by what they newly cover. `--thorough` runs them all."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from hashlib import sha256

from spades_conformance.generate.jobs import Effort, Job, RandomGame
from spades_conformance.scenarios.story import Case, Step
from spades_ref import Bid, HandResult, Ruleset, trick_winner
from spades_ref.cards import SPADES
from spades_ref.rules import bidding, contracts, scoring

_MANY = 3  # tricks; further from a boundary than this, one figure is as good as another


def covering_ids(jobs: Sequence[Job], rules: Ruleset, effort: Effort) -> set[str]:
    """Return the ids of the jobs that each cover something which those before them do not.

    They are looked at in a random order, so that no seat or side always comes first. A job's place in it
    depends on its id alone, so that a new case leaves the choice among the others as it was.
    """
    covered: set[Hashable] = set()
    kept = set()
    for job in sorted(jobs, key=lambda job: sha256(f"{effort.seed} {job.id}".encode()).digest()):
        if not covered.issuperset(covers := [*_covers(job, rules, effort)]):
            covered.update(covers)
            kept.add(job.id)
    return kept


def _covers(job: Job, rules: Ruleset, effort: Effort) -> Iterator[Hashable]:
    """Yield what the job shows. A job that is like no other yields its own id."""
    if isinstance(job, RandomGame) and job.purpose == "rules" and effort.games is None:
        yield (job.purpose, (job.number + 1) // 2)  # one of each two
    elif not isinstance(job, Case):
        yield job.id
    elif job.home:
        scenario, _, turn = job.id.partition("/")
        yield scenario
        yield from ((clause, turn) for clause in job.clauses)
    elif job.id.startswith("sweep/tricks/"):
        yield from _trick_covers(rules, job.story[0])
    elif job.id.startswith("sweep/bag-penalty/") and (result := _only_hand(job.story)):
        starts = {step.seat: step for step in job.story if step.kind in ("start", "start_score")}
        for side in range(rules.sides):
            yield from _score_covers(rules, result, side, starts.get(side, Step("start")))
    else:
        yield job.id


def _only_hand(story: Collection[Step]) -> HandResult | None:
    steps = {step.kind: step for step in story}
    if "next_hand" in steps or "bids" not in steps:
        return None
    auction = tuple(Bid(seat, int(offer.tricks), offer.blind) for seat, offer in steps["bids"].bids)
    return HandResult(auction, tuple(won for _, won in steps["all_takes"].takes))


def _score_covers(rules: Ruleset, result: HandResult, side: int, start: Step) -> Iterator[Hashable]:
    """Yield each boundary of the side's score in detail, and in outline with its side and its sign."""
    bids = [bid for bid in result.auction if rules.side_of(bid.seat) == side]
    size, blind = bidding.side_contract(rules, result.auction, side), tuple(bid.blind for bid in bids)
    counted = contracts.counted_tricks(rules, result.auction, result.tricks, side)
    margin = max(min(counted - size, _MANY), 1 - _MANY)
    score = scoring.score_side(rules, result, side, start.bags)
    lines = tuple(line.clause for line in score.lines)
    zeros = sorted(result.tricks[bid.seat] for bid in bids if not bid.tricks)
    reached = start.bags + sum(max(line.bags, 0) for line in score.lines)
    yield ("lines", lines, side)
    yield ("sign", lines, start.number < 0)
    yield ("margin", margin, side, counted in (0, rules.tricks))
    yield (
        ("zeros", *zeros, margin, blind)
        if zeros
        else ("contract", size, margin, counted == rules.tricks, blind)
    )
    yield ("seats", *((bid.seat, result.tricks[bid.seat] > 0) for bid in result.auction if not bid.tricks))
    yield from (
        ("seat", bid.seat, min(result.tricks[bid.seat], 2), score.is_set) for bid in bids if not bid.tricks
    )
    if reached > start.bags:
        yield ("bags", reached, start.number < 0, side)
        yield ("carried", start.bags, scoring.bag_penalties(rules, score), score.bags == 0)


def _trick_covers(rules: Ruleset, trick: Step) -> Iterator[Hashable]:
    """Yield which card beats which, and in which order cards of those ranks come."""
    cards, suit = [trick.card, *trick.cards], rules.deck.suit
    place = rules.round_from(trick.seat).index(winner := trick_winner(rules, trick.seat, cards))
    best = cards[place]
    yield ("seat", winner, place, suit[best] == suit[cards[0]])
    yield ("best", best, suit[best] == suit[cards[0]])
    yield from (("discard", card) for card in cards if suit[card] not in (suit[cards[0]], SPADES))
    rivals = [at for at, card in enumerate(cards) if at != place and suit[card] == suit[best]]
    if rivals:
        second = max(rivals, key=lambda at: rules.deck.rank[cards[at]])
        yield ("beats", best, cards[second])
        yield ("order", best[0], cards[second][0], suit[best] == SPADES, place < second)
