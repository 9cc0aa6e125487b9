"""Games of many hands, for what is counted from one hand to the next: hands, sets and bags."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random
from typing import Literal

from spades_conformance.generate.auctions import void_deals
from spades_conformance.generate.hands import SideBids, SideHand, hand_story, hands_in_turn, whole_hand
from spades_conformance.generate.scores import side_classes
from spades_conformance.generate.starts import one_side_at, score_near
from spades_conformance.scenarios.story import Step, Story
from spades_conformance.staging.route import unbid_opening
from spades_ref import HandResult, Ruleset
from spades_ref.rules import bidding, ending, standings
from spades_ref.rules.scoring import Standing, score_side

# What becomes of one side in one hand.
Fate = Literal["made", "made with bags", "made beside a failed nil", "no contract", "set", "set beside a nil"]
MADE: list[Fate] = ["made"]
SET: list[Fate] = ["set"]

_FULL_LENGTHS = (30, 16)  # in hands, for each of two sides
_TRIES = 6
_SMALL = 4  # a contract that costs less than a nil is likely to earn


def long_game(
    rules: Ruleset, side: int, fates: Sequence[Fate], random: Random, start: Standing | None = None
) -> Story:
    start = start or _roomy_start(rules)
    return hand_story(rules, start, _hands(rules, side, fates, random, start))


def _roomy_start(rules: Ruleset) -> Standing:
    """Return a start that leaves room for a long game.

    Where the cards dictate the bids, sets are many, and from 0 the floor would soon end it.
    """
    high = (rules["end.target"] or 0) // 2 * bidding.bids_follow_cards(rules)
    return Standing.start(rules, [score_near(rules, high, 0)] * rules.sides)


def full_length_games(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield games as long as real ones get, with a side that is set at times and often pays for bags."""
    for side, length in enumerate(_FULL_LENGTHS):
        yield long_game(
            rules, side, ["set" if n % 4 == 2 else "made with bags" for n in range(length)], random
        )


def one_way_game(rules: Ruleset, side: int, limit: int, random: Random) -> Story:
    """Return a game from 0 in which the side passes the limit by small contracts, all made or all set.

    No side makes a contract exactly, and no total is aimed at, so few faults in the scores can divert it.
    """
    bids, results = SideBids(rules, random), [unbid_opening(rules)] * bidding.is_unbid(rules, 0)
    standing = _standings_through(rules, Standing.start(rules), results)[-1]

    def roughness(result: HandResult) -> tuple[int, int]:
        after = standing.after(rules, result)
        others = [score_side(rules, result, each, 0) for each in range(rules.sides) if each != side]
        unusual = sum(each.bags not in (1, 2) for each in others) + sum(
            not bid.tricks for bid in result.auction
        )
        return unusual, max(abs(score) for each, score in enumerate(after.scores) if each != side)

    while standing.scores[side] / limit < 1 and len(results) < _FULL_LENGTHS[0]:
        size = random.randint(rules.tricks // rules.sides, rules.tricks * 2 // 3)
        part, first = bids.taking(size, size + (1 if limit > 0 else -1)), rules.after(0, len(results))
        hands = [*filter(None, (whole_hand(rules, side, part, random, first) for _ in range(2 * _TRIES)))]
        if not hands or ending.outcome(rules, standing).over:
            break
        results.append(min(hands, key=roughness))
        standing = standing.after(rules, results[-1])
    return hand_story(rules, Standing.start(rules), results)


def sequels(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield games in which each kind of score is followed by the same again, and by another kind.

    An engine may keep something from one hand that only such a second hand shows.
    """
    start, last = _roomy_start(rules), rules.sides - 1
    kinds: dict[tuple[str, ...], SideHand] = {}
    for part in side_classes(rules, random) if not bidding.is_unbid(rules, 0) else ():
        if not part.blind and (result := whole_hand(rules, 0, part, random, plain=True)):
            kinds.setdefault(tuple(line.clause for line in score_side(rules, result, 0, 0).lines), part)
    others = random.sample([*kinds.values()], len(kinds))
    # The last side's seats bid in the same order in both hands, so the same seat has the same fate.
    for part, other in zip(kinds.values(), others):
        yield from _two_hands(rules, start, last, [part, part], random)
        yield from _two_hands(rules, start, 0, [part, other], random)


def nils_in_turn(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield games in which a seat bids zero twice, and takes a trick in just one of the two hands."""
    start, fates = _roomy_start(rules), defaultdict[int, dict[bool, SideHand]](dict)
    for part in SideBids(rules, random).nils() if not bidding.is_unbid(rules, 0) else ():
        if part.bids.count(0) == 1 and (place := part.bids.index(0)) < len(part.takes):
            fates[place].setdefault(part.takes[place] > 0, part)
    for parts in (pair for by_fate in fates.values() for pair in permutations(by_fate.values(), 2)):
        yield from _two_hands(rules, start, rules.sides - 1, parts, random)


def _two_hands(
    rules: Ruleset, start: Standing, side: int, parts: Sequence[SideHand], random: Random
) -> Iterator[Story]:
    """Yield a game in which the side has these parts in turn, if the rules allow one."""
    results = hands_in_turn(rules, side, parts, random)
    if results and not ending.outcome(rules, start.after(rules, results[0])).over:
        yield hand_story(rules, start, results)


def counting_games(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield games up to each limit on hands or sets, or with none, as far as a table might have one."""
    hands, in_all, in_a_row = (rules[f"end.{name}"] or 0 for name in ("hands", "sets", "sets_in_a_row"))
    for side in range(rules.sides):
        yield long_game(rules, side, SET * max(in_a_row, in_all, 3), random)
        yield long_game(rules, side, (SET + MADE) * max(in_all, 2), random)
        if side < 2:
            length = max(hands + 1, 9 - 4 * side)
            yield long_game(rules, side, random.choices(SET + MADE * 4, k=length), random)
    for number in range(4 if hands else 0):
        yield _tied_game(rules, number % rules.sides, MADE * hands, random)
        yield from _interrupted(rules, number % rules.sides, MADE * hands, hands - 2, random)
    for count in filter(None, dict.fromkeys((in_all, in_a_row))):
        for side in range(2):
            yield from _near_set_limit(rules, side, count, random)


def failed_nil_games(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield games in which failed nils alone reach a limit on sets, where they count towards it."""
    limit = min(filter(None, (rules["end.sets"], rules["end.sets_in_a_row"])), default=0)
    fates: list[Fate] = ["made beside a failed nil"]
    for side in range(2) if limit and rules["nil.failure"] != "alone" else ():
        start = one_side_at(rules, side, score_near(rules, (rules["end.target"] or 0) // 2, 0))
        yield long_game(rules, side, fates * limit, random, start)


def _near_set_limit(rules: Ruleset, side: int, count: int, random: Random) -> Iterator[Story]:
    """Yield games in which, one set short of the limit, something might wrongly raise or wipe the count."""
    nearly = SET * (count - 1)
    distractions: list[Fate] = ["made", "made beside a failed nil", "no contract"]
    for distraction in distractions:
        yield long_game(rules, side, [*nearly, distraction, *SET * count], random)
    yield from _interrupted(rules, side, SET * count, count - 1, random)
    if nearly:
        yield (
            *long_game(rules, side, nearly, random),
            Step("new_game"),
            *long_game(rules, side, SET, random),
        )
    # Its last set leaves the side ahead, or even past the target.
    yield _ending_ahead(rules, side, SET * count, random)
    yield _ending_ahead(rules, side, nearly + MADE + SET, random)
    with_nils: list[Fate] = ["set beside a nil"]
    yield _ending_ahead(rules, side, with_nils * count, random, rules["end.target"])


def _ending_ahead(
    rules: Ruleset, side: int, fates: list[Fate], random: Random, of: int | None = None
) -> Story:
    """Return a game that leaves the side just ahead `of` this score, or else of the other sides."""
    zero = Standing.start(rules)
    results = _hands(rules, side, fates, random, zero)
    scores = _standings_through(rules, zero, results)[-1].scores
    wanted = (of or max(scores)) - scores[side] + standings.score_unit(rules)
    score = score_near(rules, min(wanted, (rules["end.target"] or wanted + 1) - 1), 0)
    start = one_side_at(rules, side, score)
    return hand_story(rules, start, results[: len(_standings_through(rules, start, results)) - 1])


def _interrupted(rules: Ruleset, side: int, fates: list[Fate], place: int, random: Random) -> Iterator[Story]:
    """Yield games in which, after `place` hands, a deal is thrown in and so counts for nothing."""
    start, zero = _roomy_start(rules), Standing.start(rules)
    place = max(place, bidding.is_unbid(rules, 0))
    for void in void_deals(rules, rules.after(0, place), random):
        results = _hands(rules, side, fates, random, start)
        if len(results) > place:
            before = (*hand_story(rules, start, results[:place]), *[Step("next_hand")] * bool(place))
            yield (*before, *void, Step("next_hand"), *hand_story(rules, zero, results[place:]))


def _tied_game(rules: Ruleset, side: int, fates: list[Fate], random: Random) -> Story:
    """Return a game that leaves the best two sides level at its end, played on for as long as it goes."""
    zero = Standing.start(rules)
    for _ in range(_TRIES):  # the bags that the start needs may bring a penalty
        results = _hands(rules, side, fates, random, zero)
        scores = _standings_through(rules, zero, results)[-1].scores
        second, best = sorted(range(rules.sides), key=scores.__getitem__)[-2:]
        lead = scores[best] - scores[second]
        bags = next((n for n in range(10) if standings.penalties_behind(rules, lead, n) == 0), 0)
        start, *history = _standings_through(rules, one_side_at(rules, second, lead, bags), results)
        if not history or "tie" in ending.outcome(rules, history[-1]).clauses:
            break
    more = _hands(rules, side, MADE * 2, random, history[-1]) if history else []
    return hand_story(rules, start, results[: len(history)] + more)


def _standings_through(rules: Ruleset, start: Standing, results: Sequence[HandResult]) -> list[Standing]:
    """Return the start, and the standing after each hand until the game is over."""
    history = [start]
    for result in results:
        history.append(history[-1].after(rules, result))
        if ending.outcome(rules, history[-1]).over:
            break
    return history


def _hands(
    rules: Ruleset, side: int, fates: Sequence[Fate], random: Random, standing: Standing
) -> list[HandResult]:
    """Return hands in which the side meets these fates until the game is over, with scores kept near 0."""
    bids = SideBids(rules, random)
    results = [unbid_opening(rules)] * bidding.is_unbid(rules, standing.hands)
    standing = _standings_through(rules, standing, results)[-1]
    for fate in fates:
        if ending.outcome(rules, standing).over:
            break
        first, tries = rules.after(0, standing.hands), []
        for part in _parts(bids, fate):
            if result := whole_hand(rules, side, part, random, first, plain=fate == "set beside a nil"):
                after = _standings_through(rules, standing, [result])[-1]
                astray = (after.sets[side] > standing.sets[side]) != fate.startswith("set")
                over = ending.outcome(rules, after).over
                tries.append((astray, over, max(map(abs, after.scores)), result, after))
        if not tries:
            break
        *_, result, standing = min(tries)
        results.append(result)
    return results


def _parts(bids: SideBids, fate: Fate) -> list[SideHand]:
    """Return a few ways for the side to meet the fate; none if its bids do not allow it."""
    random = bids.random
    if margins := {"made": (0, 0), "made with bags": (3, 6), "set": (-1, -1)}.get(fate):
        sizes = [
            min(bids.plain, key=lambda legal: abs(legal - random.randint(2, 6)) + (legal == 0) * 99)
            for _ in range(_TRIES)
        ]
        return [bids.taking(size, size + random.randint(*margins)) for size in sizes]
    sizes_by_run = {
        run: bidding.contract(bids.rules, run) for runs in bids.with_zero.values() for run in runs
    }
    runs = [
        run for run, size in sizes_by_run.items() if size <= _SMALL and (fate == "no contract") == (not size)
    ]
    parts = []
    for run in random.choices(runs, k=_TRIES) if runs else ():
        takes = [0] * bids.seats
        takes[run.index(max(run))] = sizes_by_run[run] - (fate == "set beside a nil")
        takes[run.index(0)] += fate == "made beside a failed nil"
        parts += [SideHand(run, tuple(takes))] * (sum(takes) <= bids.rules.tricks)
    return parts
