"""Sweeps of the ending, with boundaries taken from the ruleset's own numbers."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from spades_conformance.generate.hands import SideBids, SideHand, bag_counts, hand_story, whole_hand
from spades_conformance.generate.starts import one_side_at, score_near
from spades_conformance.scenarios.building import hand_steps
from spades_conformance.scenarios.story import Step, Story
from spades_conformance.staging.route import random_split
from spades_ref import HandResult, Ruleset, score_hand
from spades_ref.rules import ending, standings
from spades_ref.rules.scoring import Standing

_ATTEMPTS = 60  # at a random hand that ends as is wanted
_SWINGS = 4  # under an engine's house rules, the greatest may be another hand


def landing_on(
    rules: Ruleset,
    finals: Sequence[int | None],
    random: Random,
    parts: Sequence[SideHand] = (),
    plain: bool = True,
) -> Story:
    """Return one hand that ends on exactly these totals, None being any quiet one; or an empty story.

    If `plain`, the other sides just make their bids, where that will do.
    """
    found = _landing(rules, finals, random, parts, plain=plain)
    return hand_story(rules, found[0], [found[1]]) if found else ()


def second_hand_landing_on(rules: Ruleset, finals: Sequence[int], random: Random) -> Story:
    """Return two hands that end on these totals, or an empty story."""
    second = _landing(rules, finals, random, dealer=rules.after(0))
    first = second and _landing(rules, second[0].scores, random)
    return hand_story(rules, first[0], [first[1], second[1]]) if first and second else ()


def _landing(
    rules: Ruleset,
    finals: Sequence[int | None],
    random: Random,
    parts: Sequence[SideHand] = (),
    dealer: int = 0,
    plain: bool = True,
) -> tuple[Standing, HandResult] | None:
    side = next(side for side, final in enumerate(finals) if final is not None)
    bids = SideBids(rules, random)
    for attempt in range(_ATTEMPTS):
        # Where a set costs nothing, only a failed nil or a bag penalty takes a side down.
        if attempt == _ATTEMPTS // 2 and not parts:
            parts = [*bids.nils()] or [bids.over_by(rules["bags.limit"] or 0)]
        size = random.randint(2, rules.tricks * 2 // rules.sides // 2 + 2)
        is_positive = (finals[side] or 0) > 0
        margins = (0, 0, 1, 2) if is_positive else (-1, -2)
        part = random.choice(parts) if parts else bids.taking(size, size + random.choice(margins))
        result = whole_hand(rules, side, part, random, dealer, plain=plain and attempt < 5 and is_positive)
        if result and (start := _start_before(rules, result, finals)):
            return start, result
    return None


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
    after = start.after(rules, result)
    lands = all(final in (None, score) for final, score in zip(finals, after.scores))
    return start if lands and not after.too_few and not ending.outcome(rules, start).over else None


def _finals(rules: Ruleset, side: int, own: int, other: int | None = None) -> list[int | None]:
    """Return the totals by side: this side's, the next side's, and any quiet ones for the rest."""
    wanted = {(side + 1) % rules.sides: other, side: own}
    return [wanted.get(each) for each in range(rules.sides)]


def ending_stories(rules: Ruleset, random: Random, takes_scores: bool) -> Iterator[tuple[str, Story]]:
    """Yield stories that end near each limit, each with the clause that it is about.

    A limit that is switched off is tried where Classic has it.
    """
    grain, unit = standings.score_grain(rules), standings.score_unit(rules)
    high = -(-(rules["end.target"] or 500) // grain) * grain
    low = (rules["end.floor"] or -200) // grain * grain
    wishes: list[tuple[str, int, int | None]] = [
        ("tie", high + unit, high + unit),
        ("tie", low - unit, low - unit),
        *[("target", high + margin, None) for margin in (0, -grain, grain, 4 * unit)],
        *[("floor", low - margin, None) for margin in (0, -grain, grain, 4 * unit)],
        ("higher-wins", high + 3 * unit, high),
        ("higher-wins", low, low - 2 * unit),
        ("higher-wins", high, low),
        ("higher-wins", high + grain, high),
        ("tie", high, high),
        ("target", high, high - grain),
        ("target", high - unit, high - unit),
        ("target", high - grain, low + grain),
    ]
    bids = SideBids(rules, random)
    nils = [part for part in bids.nils() if sum(part.takes) < rules.tricks - 2]
    for side in range(rules.sides):
        # Totals are slow to reach by play. With these two, the winner sits before the loser and after it.
        is_tried = takes_scores or side in (0, rules.sides - 1)
        for number, (clause, own, other) in enumerate(wishes if is_tried else ()):
            if story := landing_on(rules, _finals(rules, side, own, other), random):
                yield clause, (*story, *[Step("finished")] * (number % 3 == 0))
        if nils and takes_scores:
            for clause, final in (("target", high), ("floor", low), ("target", high - grain)):
                if story := landing_on(rules, _finals(rules, side, final), random, nils):
                    yield clause, story
        if rules["bags.limit"] and takes_scores:
            # Past the target until the bag penalty is taken off; and past the floor by that alone.
            part, bags = bids.over_by(2), rules["bags.limit"] - 1
            for clause, score in (("target", high - unit), ("floor", low + 2 * unit)):
                start = one_side_at(rules, side, score_near(rules, score, bags), bags)
                if result := whole_hand(rules, side, part, random, plain=True):
                    yield clause, hand_story(rules, start, [result])
        if tie := landing_on(rules, _finals(rules, 0, high + unit, high + unit), random):
            result = whole_hand(rules, side, bids.taking(6, 3 + 3 * side), random, rules.after(0))
            if result and rules["end.tie"] == "play_on":
                yield "tie", (*tie, Step("next_hand"), *hand_steps(result))


def finishes(rules: Ruleset, random: Random) -> Iterator[tuple[str, Story]]:
    """Yield hands that take a side past a limit, each with the clause that it is about.

    Only the totals may settle these. So where another side passes it too, each ends ahead and level, with the
    better hand and the worse, and with other bags if the totals allow. Where none does, another ends on 0.
    """
    bids, most, unit = SideBids(rules, random), rules.tricks, standings.score_unit(rules)
    small, large = most // 4, most - most // 4
    endings = (
        ("target", 1, [bids.taking(small, small + 2), bids.taking(large, large)]),
        ("floor", -1, [bids.taking(small, small - 1), bids.taking(large, large - 1)]),
    )
    for (clause, sign, parts), side in product(endings, range(rules.sides)):
        if not (limit := rules[f"end.{clause}"]):
            continue
        past = _just_past(rules, limit, sign)
        for part, lead in product(parts, (unit, 0)):
            if story := landing_on(rules, _finals(rules, side, past + lead, past), random, [part]):
                yield "higher-wins" if lead else "tie", story
        if story := landing_on(rules, _finals(rules, side, past, 0), random):
            yield clause, story


def _just_past(rules: Ruleset, limit: int, sign: int) -> int:
    """Return a total a little past the limit, which goes with two bags."""
    unit = standings.score_unit(rules)
    return limit // unit * unit + sign * unit + 2 * standings.score_grain(rules)


def ties_with_other_bags(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield ties at the target in which one side has ten bags more, as it can where they have no limit."""
    if rules["bags.limit"] or not rules["end.target"]:
        return
    grain, unit = standings.score_grain(rules), standings.score_unit(rules)
    bids, small, high = SideBids(rules, random), rules.tricks // 4, -(-rules["end.target"] // unit) * unit
    for side, over in product(range(rules.sides), (1, 2, 3)):
        level = high + (over - 1) * grain  # so the side comes to it from 9 bags
        if story := landing_on(
            rules, _finals(rules, side, level, level), random, [bids.taking(small, small + over)]
        ):
            yield story


def leads_with_other_bags(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield hands that take two sides past the target, the one ahead with more bags and with fewer."""
    grain, unit = standings.score_grain(rules), standings.score_unit(rules)
    if not (rules["end.target"] and grain < unit):
        return
    past = _just_past(rules, rules["end.target"], 1)
    for side, lead in product(range(2), (grain, unit - grain)):
        if story := landing_on(rules, _finals(rules, side, past + lead, past), random):
            yield story


def finishes_by_a_nil(rules: Ruleset, random: Random) -> Iterator[tuple[str, Story]]:
    """Yield hands in which a side is set and reaches the target, or is not and falls to the floor."""
    parts: dict[str, list[SideHand]] = {"target": [], "floor": []}
    for part in SideBids(rules, random).nils():
        if result := whole_hand(rules, 0, part, random, plain=True):
            score = score_hand(rules, result, [0] * rules.sides)[0]
            if any(part.bids) and (score.points > 0) == score.is_set:
                parts["target" if score.is_set else "floor"].append(part)
    for clause, side in product(parts, range(2)):
        if parts[clause] and (limit := rules[f"end.{clause}"]):
            yield clause, landing_on(rules, _finals(rules, side, limit), random, parts[clause])


def held_back_by_a_nil(rules: Ruleset, random: Random) -> Iterator[tuple[str, Story]]:
    """Yield hands whose contract would take a side past a limit, but for a nil that goes the other way."""
    nils = [part for part in SideBids(rules, random).nils() if part.bids.count(0) == 1 < len(part.bids)]
    for (clause, sign), side in product((("target", 1), ("floor", -1)), range(2)):
        if not (limit := rules[f"end.{clause}"]):
            continue
        start = one_side_at(rules, side, score_near(rules, limit - sign * standings.score_unit(rules), 0))
        for part in random.sample(nils, len(nils)):
            if result := whole_hand(rules, side, part, random, plain=True):
                score = score_hand(rules, result, start.bags)[side]
                if score.is_set == (sign < 0) and sign * score.points < 0:
                    yield clause, hand_story(rules, start, [result])
                    break


def tie_then_a_fall(rules: Ruleset, random: Random) -> Story:
    """Return a tie at the target and then a hand that leaves every side short of it; or an empty story."""
    if not (rules["end.target"] and rules["end.tie"] == "play_on"):
        return ()
    unit, part = standings.score_unit(rules), SideBids(rules, random).taking(rules.tricks // 2, 0)
    level = -(-rules["end.target"] // unit) * unit
    start = Standing.start(rules, [level if side < 2 else 0 for side in range(rules.sides)])
    tie = landing_on(rules, _finals(rules, 0, level, level), random)
    for _ in range(_ATTEMPTS if tie else 0):
        result = whole_hand(rules, 0, part, random, rules.after(0))
        if result and not ending.outcome(rules, start.after(rules, result)).clauses:
            return (*tie, Step("next_hand"), *hand_steps(result))
    return ()


def wins_past_a_penalty(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield hands that are worth enough to reach the target, though they bring a bag penalty."""
    if not (rules["bags.limit"] and rules["end.target"]):
        return
    part, bags = SideBids(rules, random).taking(rules.tricks - 1, rules.tricks), rules["bags.limit"] - 1
    for side in range(rules.sides):
        start = one_side_at(rules, side, score_near(rules, rules["end.target"] - 1, bags), bags)
        if result := whole_hand(rules, side, part, random, plain=True):
            yield hand_story(rules, start, [result])


def swings(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield the worst hands from a high score and the best from a low one: only a total may end a game."""
    bids, most = SideBids(rules, random), rules.tricks
    high, low = (rules["end.target"] or 500) - 1, (rules["end.floor"] or -200) + standings.score_unit(rules)
    parts = [*bids.nils(), bids.taking(most, 0), bids.taking(most, most)]
    parts += [SideHand(runs[0], random_split(most, bids.seats, random)) for runs in bids.with_zero.values()]
    for side in range(2):
        results = [result for part in parts if (result := whole_hand(rules, side, part, random, plain=True))]
        for sign, limit, carried in ((1, high, bag_counts(rules)[-1]), (-1, low, 0)):
            start = one_side_at(rules, side, score_near(rules, limit, carried), carried)
            points = {result: sign * score_hand(rules, result, start.bags)[side].points for result in results}
            for result in sorted(points, key=points.__getitem__)[:_SWINGS]:
                yield hand_story(rules, start, [result])
