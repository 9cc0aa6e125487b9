"""Sweeps of scoring and of the ending, with boundaries taken from the ruleset's own numbers."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from spades_conformance.referee.facts import start_steps
from spades_conformance.referee.scores import hand_steps
from spades_conformance.scenarios.story import Offer, Story, step
from spades_conformance.search.starts import random_start, score_near
from spades_conformance.staging.auction import bids_follow_cards, fit_auction, hands_for_bids
from spades_conformance.staging.errors import Impossible
from spades_conformance.staging.route import side_auctions, unbid_opening
from spades_ref import HandResult, Ruleset, score_hand
from spades_ref.rules import bidding, ending, standings
from spades_ref.rules.scoring import Standing

_MOST_BAG_COUNTS = 12


class SideHand(NamedTuple):
    """One side's part in a hand. Its bids and tricks are in the order that its seats bid."""

    bids: tuple[int, ...]
    takes: tuple[int, ...]
    carried: int | None = None  # None for any
    sign: int = 1  # of its score beforehand
    blind: bool = False


def random_split(total: int, parts: int, random: Random) -> tuple[int, ...]:
    cuts = sorted(random.randint(0, total) for _ in range(parts - 1))
    return tuple(high - low for low, high in zip([0, *cuts], [*cuts, total]))


def whole_hand(
    rules: Ruleset,
    side: int,
    part: SideHand,
    random: Random,
    first: int = 0,
    scores: Sequence[int] = (),
    plain: bool = False,
) -> HandResult | None:
    """The side's part, with the other seats bidding near the tricks that are left; exactly, if `plain`."""
    seats = [seat for seat in rules.round_from(first) if rules.side_of(seat) == side]
    others = [seat for seat in range(rules.players) if seat not in seats]
    takes = dict(zip(seats, part.takes)) | dict(
        zip(others, random_split(rules.tricks - sum(part.takes), len(others), random))
    )
    tricks = tuple(takes[seat] for seat in range(rules.players))
    stated = {
        seat: Offer(bid, part.blind and place == 0) for place, (seat, bid) in enumerate(zip(seats, part.bids))
    }
    aims = [won if plain else max(won + random.choice((0, 0, 0, -1, -1, -2, 1)), 0) for won in tricks]
    hands = hands_for_bids(rules, stated, random) if bids_follow_cards(rules) else []
    try:
        return HandResult(tuple(fit_auction(rules, first, stated, aims, hands, scores, adapt=True)), tricks)
    except Impossible:
        return None


class _Bids:
    """One side's legal bids, sorted by what they amount to."""

    def __init__(self, rules: Ruleset, random: Random) -> None:
        self.rules, self.random = rules, random
        self.seats = rules.players // rules.sides
        self.plain: dict[int, list[tuple[int, ...]]] = {}  # by contract
        self.with_zero: dict[tuple[bool, ...], list[tuple[int, ...]]] = {}  # by which bids are zero
        for run in side_auctions(rules):
            if 0 in run:
                self.with_zero.setdefault(tuple(bid == 0 for bid in run), []).append(run)
            if 0 not in run or rules["bidding.mode"] == "suicide":
                self.plain.setdefault(bidding.contract(rules, run), []).append(run)
        self.plain = self.plain or {0: side_auctions(rules)}

    def taking(self, size: int, taken: int) -> SideHand:
        """A contract as near this size as the rules allow, with no nil failing."""
        bids = self.random.choice(self.plain[min(self.plain, key=lambda legal: abs(legal - size))])
        takers = [place for place in range(self.seats) if bids[place : place + 1] != (0,)] or [0]
        shares = dict(
            zip(takers, random_split(min(max(taken, 0), self.rules.tricks), len(takers), self.random))
        )
        return SideHand(bids, tuple(shares.get(place, 0) for place in range(self.seats)))

    def over_by(self, overtricks: int) -> SideHand:
        sizes = [size for size in self.plain if size + overtricks <= self.rules.tricks] or [min(self.plain)]
        size = self.random.choice(sorted(sizes)[:6])
        return self.taking(size, size + overtricks)

    def nils(self) -> Iterator[SideHand]:
        """Each way of bidding zero, taking few tricks or many, with the partner short, exact or over."""
        most = self.rules.tricks
        for zeros, runs in self.with_zero.items():
            counts = (
                (0, 1, 2, 3, most // 2, most - 2, most) if zeros.count(True) == 1 else (0, 1, 2, most // 2)
            )
            for nil_takes in (
                product(counts, repeat=zeros.count(True)) if zeros.count(True) < 3 else [(0, 0, 0), (0, 1, 2)]
            ):
                few = sum(nil_takes) < 3
                for margin in (0,) if all(zeros) else (-1, 0, 1, -2, 3) if few else (-1, 0):
                    room = most - sum(nil_takes)
                    fitting = [
                        run for run in runs if 0 <= bidding.contract(self.rules, run) + margin <= room
                    ] or runs
                    bids = self.random.choice(fitting)
                    rest = 0 if all(zeros) else min(max(bidding.contract(self.rules, bids) + margin, 0), room)
                    shares, nil_shares = (
                        [*random_split(rest, max(self.seats - zeros.count(True), 1), self.random)],
                        [*nil_takes],
                    )
                    if room >= 0:
                        yield SideHand(
                            bids,
                            tuple(
                                (nil_shares if zeros[place : place + 1] == (True,) else shares).pop()
                                for place in range(self.seats)
                            ),
                        )


def bag_counts(rules: Ruleset) -> list[int]:
    limit = rules["bags.limit"] or 10
    return [0, *range(max(limit - _MOST_BAG_COUNTS, 1), limit)]


def side_classes(rules: Ruleset, random: Random) -> Iterator[SideHand]:
    bids, most = _Bids(rules, random), rules.tricks
    limit, far = rules["bags.limit"] or 10, rules["contract.overtrick_limit"]
    for size in bids.plain:
        edges = {
            size - 1,
            size,
            size + 1,
            size + 2,
            most,
            random.randrange(max(size - 1, 1)),
            *([size + far, size + far + 1] if far is not None else []),
        }
        for taken in sorted(edges if size <= most else {most}):
            if 0 <= taken <= most:
                yield bids.taking(size, taken)
    yield bids.taking(4, 0)
    nils = list(bids.nils())
    yield from nils
    for carried in bag_counts(rules):
        for reached in (limit - 1, limit, limit + 1 + carried % 3, 2 * limit - 1, 2 * limit, 2 * limit + 1):
            if 0 <= reached - carried < most:
                yield bids.over_by(reached - carried)._replace(carried=carried, sign=random.choice((1, -1)))
    for sign in (1, -1):
        yield bids.taking(5, 3)._replace(carried=limit - 1, sign=sign)
        yield bids.over_by(1)._replace(carried=limit - 1, sign=sign)
        for nil in random.sample(nils, min(len(nils), 8)):
            yield nil._replace(carried=max(limit - random.randint(1, 2), 0), sign=sign)
    if rules["blind_nil.points"] is not None:
        yield from (nil._replace(blind=True) for nil in nils if nil.bids[0] == 0 and nil.takes[0] < 2)
    for size in range(rules["blind_bid.min"] or most + 1, most + 1):
        for taken in sorted({size - 2, size - 1, size, size + 1, most} & {*range(most + 1)}):
            yield SideHand((size,), random_split(taken, bids.seats, random), blind=True)


def every_side_hand(rules: Ruleset, distinct: bool) -> Iterator[SideHand]:
    """Every run of bids, split of tricks and count of bags; if `distinct`, one of those that score alike."""
    seen = set()
    splits = [
        takes
        for takes in product(range(rules.tricks + 1), repeat=rules.players // rules.sides)
        if sum(takes) <= rules.tricks
    ]
    for run, takes in product(side_auctions(rules), splits):
        zeros = tuple(sorted(won for bid, won in zip(run, takes) if bid == 0))
        kind = (bidding.contract(rules, run), zeros, sum(takes))
        if not distinct or kind not in seen:
            seen.add(kind)
            for carried in bag_counts(rules) if rules["bags.limit"] else (0,):
                yield SideHand(run, takes, carried, 1 if (carried + sum(takes)) % 2 else -1)


def start_for(rules: Ruleset, side: int, part: SideHand, random: Random, takes_scores: bool) -> Standing:
    """Where the engine takes no scores, a start is one that a hand or two will reach."""
    zero = Standing.start(rules)
    unit = rules["contract.points"]
    scores, bags = list(zero.scores), list(zero.bags)
    if part.blind:
        gap = max(rules["blind_nil.behind_by"], rules["blind_bid.behind_by"])
        low = score_near(rules, min(0, (rules["end.target"] or 10**6) - gap - 1 - unit), 0)
        scores = [low if other == side else -score_near(rules, -low - gap, 0) for other in range(rules.sides)]
    elif part.carried is None:
        return random_start(rules, random) if takes_scores and random.random() < 0.3 else zero
    else:
        bags[side] = part.carried
        scores[side] = score_near(
            rules, part.sign * unit * (random.randint(2, 14) if takes_scores else 3), part.carried
        )
    start = Standing.start(rules, scores, bags)
    return zero._replace(bags=start.bags) if ending.outcome(rules, start).over else start


def hand_story(start: Standing, results: Sequence[HandResult]) -> Story:
    steps = [item for result in results for item in (step("next_hand"), *hand_steps(result))]
    return (*start_steps(start.scores, start.bags), *steps[1:])


def score_stories(rules: Ruleset, random: Random, takes_scores: bool, every: bool) -> Iterator[Story]:
    if bidding.is_unbid(rules, 0):
        for _ in range(4):
            yield (step("all_takes", random_split(rules.tricks, rules.players, random)),)
    for turn in range(rules.sides if every else 2):
        for number, part in enumerate(side_classes(rules, random)):
            side = (turn + number * (rules.sides > 2)) % rules.sides
            start = start_for(rules, side, part, random, takes_scores)
            if result := whole_hand(rules, side, part, random, random.randrange(rules.players), start.scores):
                yield hand_story(start, [result])


def landing_on(
    rules: Ruleset, finals: Sequence[int | None], random: Random, parts: Sequence[SideHand] = ()
) -> Story:
    """One hand that ends on exactly these totals, None being any quiet one; or nothing if none is found."""
    side = next(side for side, final in enumerate(finals) if final is not None)
    bids = _Bids(rules, random)
    for attempt in range(60):
        size = random.randint(2, rules.tricks * 2 // rules.sides // 2 + 2)
        part = (
            random.choice(parts)
            if parts
            else bids.taking(
                size, size + random.choice((0, 0, 1, 2) if (finals[side] or 0) > 0 else (-1, -2))
            )
        )
        result = whole_hand(rules, side, part, random, plain=attempt < 5 and (finals[side] or 0) > 0)
        if result and (start := _start_before(rules, result, finals)):
            return hand_story(start, [result])
    return ()


def _start_before(rules: Ruleset, result: HandResult, finals: Sequence[int | None]) -> Standing | None:
    scores, bags = [0] * rules.sides, [0] * rules.sides
    for side, final in enumerate(finals):
        for bags[side] in bag_counts(rules) if final is not None else ():
            scores[side] = (final or 0) - score_hand(rules, result, bags)[side].points
            if standings.penalties_behind(rules, scores[side], bags[side]) is not None:
                break
        if standings.penalties_behind(rules, scores[side], bags[side]) is None:
            return None
    start = Standing.start(rules, scores, bags)
    after = start.after(score_hand(rules, result, bags))
    lands = all(final in (None, score) for final, score in zip(finals, after.scores))
    return start if lands and not ending.outcome(rules, start).over else None


def ending_stories(rules: Ruleset, random: Random, takes_scores: bool) -> Iterator[tuple[str, Story]]:
    """Each with the clause that it is about. A limit that is switched off is tried where Classic has it."""
    grain, unit = standings.score_grain(rules), standings.score_unit(rules)
    high, low = (
        -(-(rules["end.target"] or 500) // grain) * grain,
        (rules["end.floor"] or -200) // grain * grain,
    )
    nils = [part for part in _Bids(rules, random).nils() if sum(part.takes) < rules.tricks - 2]
    for side in range(rules.sides):
        wishes: list[tuple[str, int, int | None]] = [
            ("tie", high + unit, high + unit),
            ("tie", low - unit, low - unit),
        ]
        wishes += [("target", high + margin, None) for margin in (0, -grain, grain, 4 * unit)]
        wishes += [("floor", low - margin, None) for margin in (0, -grain, grain, 4 * unit)]
        wishes += [
            ("higher-wins", high + 3 * unit, high),
            ("higher-wins", low, low - 2 * unit),
            ("higher-wins", high, low),
        ]
        wishes += [
            ("higher-wins", high + grain, high),
            ("tie", high, high),
            ("target", high, high - grain),
            ("target", high - unit, high - unit),
        ]
        for number, (clause, own, other) in enumerate(wishes if takes_scores or side < 2 else ()):
            finals = [
                own if seat == side else other if seat == (side + 1) % rules.sides else None
                for seat in range(rules.sides)
            ]
            if story := landing_on(rules, finals, random):
                yield clause, (*story, *[step("finished")] * (number % 3 == 0))
        for clause, final in (
            (("target", high), ("floor", low), ("target", high - grain)) if nils and takes_scores else ()
        ):
            if story := landing_on(
                rules, [final if other == side else None for other in range(rules.sides)], random, nils
            ):
                yield clause, story
        if rules["bags.limit"] and takes_scores:
            # Past the target until the bag penalty is taken off; and past the floor by that alone.
            part = _Bids(rules, random).over_by(2)
            for clause, score in (("target", high - unit), ("floor", low + 2 * unit)):
                bags = [(rules["bags.limit"] - 1) * (other == side) for other in range(rules.sides)]
                start = Standing.start(
                    rules,
                    [score_near(rules, score, bags[side]) * (other == side) for other in range(rules.sides)],
                    bags,
                )
                if result := whole_hand(rules, side, part, random, plain=True):
                    yield clause, hand_story(start, [result])
        if tie := landing_on(rules, [high + unit] * 2 + [None] * (rules.sides - 2), random):
            result = whole_hand(
                rules, side, _Bids(rules, random).taking(6, 3 + 3 * side), random, rules.after(0)
            )
            if result and rules["end.tie"] == "play_on":
                yield "tie", (*tie, step("next_hand"), *hand_steps(result))


def long_game(
    rules: Ruleset, side: int, sets: Sequence[bool], random: Random, start: Standing | None = None
) -> Story:
    """The side is set, or not, hand by hand, while the scores stay as near 0 as they can."""
    bids = _Bids(rules, random)
    standing = start = start or Standing.start(rules)
    results = [unbid_opening(rules)] * bidding.is_unbid(rules, 0)
    for result in results:
        standing = standing.after(score_hand(rules, result))
    for is_set in sets:
        first = rules.after(0, len(results))
        tries = []
        for _ in range(6):
            size = min(bids.plain, key=lambda legal: abs(legal - random.randint(2, 6)) + (legal == 0) * 99)
            if result_ := whole_hand(rules, side, bids.taking(size, size - is_set), random, first):
                after = standing.after(score_hand(rules, result_, standing.bags))
                astray = (after.sets[side] > standing.sets[side]) != is_set
                tries.append(
                    (astray, ending.outcome(rules, after).over, max(map(abs, after.scores)), result_, after)
                )
        if not tries:
            break
        _, over, _, result, standing = min(tries)
        results.append(result)
        if over:
            break
    return hand_story(start, results)


def long_games(rules: Ruleset, random: Random) -> Iterator[Story]:
    hands = (rules["end.hands"] or 0) + 1
    for side in range(rules.sides):
        yield long_game(
            rules, side, [True] * max(rules["end.sets_in_a_row"] or 0, rules["end.sets"] or 0, 3), random
        )
        yield long_game(rules, side, [True, False] * max(rules["end.sets"] or 0, 2), random)
        if side < 2:
            yield long_game(
                rules, side, [random.random() < 0.2 for _ in range(max(hands, 9 - 4 * side))], random
            )
