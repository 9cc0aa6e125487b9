"""Sweeps of what a table rules on from outside the score: offences, and too few tricks in the first hand."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from random import Random

from spades_conformance.generate.hands import SideBids, SideHand, hand_story, whole_hand
from spades_conformance.generate.starts import one_side_at, score_near
from spades_conformance.scenarios.story import Offer, Story
from spades_conformance.staging.auction import fit_auction
from spades_conformance.staging.errors import Impossible
from spades_conformance.staging.route import unbid_opening
from spades_ref import HandResult, Ruleset
from spades_ref.rules import bidding
from spades_ref.rules.penalties import Offence
from spades_ref.rules.scoring import Standing
from spades_ref.rulesets.options import USUAL_OFFENCES


def _offences(rules: Ruleset) -> list[Offence]:
    """Return each offence that has a penalty, by each of two sides; and the other usual ones by one."""
    others = [name for name in USUAL_OFFENCES if name not in rules.offences]
    penalised = [Offence(side, name) for name, side in product(rules.offences, range(2))]
    return penalised + [Offence(number % 2, name) for number, name in enumerate(others)]


def offence_stories(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield hands in which the offenders are far over their bid, or on either side of what they lose."""
    bids, share = SideBids(rules, random), rules.tricks // rules.sides
    for offence in _offences(rules):
        lost = rules.penalty(offence.name).tricks
        parts = [bids.taking(2, share + 2), bids.taking(share, share)]
        if offence.name in rules.offences:
            parts.append(bids.taking(2, rules.tricks - 1))  # which tells many lost tricks from a set
            parts += [bids.taking(3, taken) for taken in sorted({2 + lost, 3 + lost, max(lost - 1, 0)})]
            parts += [nil for nil in bids.nils() if lost and any(nil.bids)][:1]
        for part in parts:
            if result := whole_hand(rules, offence.side, part, random, plain=True):
                yield _story(
                    rules, [replace(_others_short(rules, result, offence.side), offences=(offence,))]
                )


def _others_short(rules: Ruleset, result: HandResult, side: int) -> HandResult:
    """Return the hand with the other sides' highest bid raised by one, where that may be bid.

    They then score otherwise if they are given their bid, or a trick.
    """
    others = [bid for bid in result.auction if rules.side_of(bid.seat) != side]
    highest = max(others, key=lambda bid: bid.tricks)
    aims = [won + (seat == highest.seat) for seat, won in enumerate(result.tricks)]
    stated = {bid.seat: Offer(bid.tricks) for bid in result.auction if bid not in others}
    if bidding.bids_follow_cards(rules):
        return result
    with suppress(Impossible):
        return replace(result, auction=tuple(fit_auction(rules, 0, stated, aims, adapt=True)))
    return result


def second_offence_stories(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield games with an offence, and later the same again, the other side's, or another offence."""
    bids, share = SideBids(rules, random), rules.tricks // rules.sides
    for first in _offences(rules):
        seconds = [first]
        if first.name in rules.offences:
            another = next(name for name in (*rules.offences, *USUAL_OFFENCES) if name != first.name)
            seconds += [first._replace(side=1 - first.side), first._replace(name=another)]
        for second in seconds:
            part = bids.taking(share - 1, share)
            if results := _hands(rules, first.side, [part] * 4, random):
                by_hand = ((), (first,), (), (second,))
                yield _story(rules, [replace(hand, offences=each) for hand, each in zip(results, by_hand)])


def first_hand_stories(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield games in which a side takes one trick too few or just enough: in the first hand, or the next."""
    least, bids = rules["end.first_hand_min"], SideBids(rules, random)
    for side, short in product(range(rules.sides), (1, 0)) if least else ():
        few = bids.taking(least - short, least - short)
        for result in _hands(rules, side, [few], random):
            first = replace(result, auction=()) if bidding.is_unbid(rules, 0) else result
            yield _story(rules, [first])
            if short:  # and ahead on points, which does not save it
                ahead = one_side_at(rules, side, score_near(rules, (rules["end.target"] or 0) // 2, 0))
                yield hand_story(rules, ahead, [first])
        even = unbid_opening(rules)  # for its tricks alone; staging finds the bids
        # A Boston shows what it does only where the others' want of tricks does not end the game.
        for result in _hands(
            rules, side, [few if short else bids.taking(rules.tricks, rules.tricks)], random
        ):
            yield _story(rules, [even, result])


def _hands(rules: Ruleset, side: int, parts: list[SideHand], random: Random) -> list[HandResult]:
    """Return a plain hand around each part, or none if one cannot be made."""
    hands = [
        whole_hand(rules, side, part, random, rules.after(0, n), plain=True) for n, part in enumerate(parts)
    ]
    return [*filter(None, hands)] if all(hands) else []


def _story(rules: Ruleset, results: list[HandResult]) -> Story:
    return hand_story(rules, Standing.start(rules), results)
