"""Measuring a limit on the totals, or a margin between them, by doubling and then halving."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import product
from random import Random

from spades_conformance.diagnosis.candidates import LIMIT_SIGNS, is_usual
from spades_conformance.diagnosis.evidence import cost
from spades_conformance.diagnosis.probes import Probes
from spades_conformance.facts.endings import Ended
from spades_conformance.generate import auctions, endings
from spades_conformance.generate.hands import SideBids
from spades_ref import Ruleset
from spades_ref.rules.standings import score_grain
from spades_ref.rulesets.options import OPTIONS

# The options that are measured, each with its area.
MEASURED = {
    "end.floor": "endings",
    "end.target": "endings",
    "blind_nil.behind_by": "bids",
    "blind_bid.behind_by": "bids",
}
_FARTHEST = 20_000  # no limit or margin is looked for beyond this
_NEVER_BEHIND = 100_000
_ROUND = 50  # most tables play to a multiple of this
_HANDS = 4  # tried in landing on one total
_CLOSE = 13  # grains between two totals; it is not round, so their sum cannot pass for a limit


def measure_margin(probes: Probes, rules: Ruleset, option: str) -> Counter[int | None]:
    """Return how far behind a side must be to bid blind, if that shows."""
    roomy = rules.varied({"end.floor": None})  # so scores may go wherever the probe needs them

    def is_reached(value: int) -> bool | None:
        at, beyond = roomy.varied({option: value}), roomy.varied({option: _NEVER_BEHIND})
        facts = probes.tell(at, "bids", [auctions.blind_question(at, 0, value)])
        difference = cost(at, facts) - cost(beyond, facts)
        return difference < 0 if difference else None

    found = _least(is_reached, rules[option], score_grain(rules), -1, _FARTHEST)
    return Counter(value for value in found if value is not None)


def measure_limit(probes: Probes, rules: Ruleset, option: str) -> Counter[int | None]:
    """Return the totals at which games begin to end, None being never, each with how often it was found.

    A fault may end the game of one side only, or go by the lead. So, until a limit is found that leaves
    no ending wrong, it is measured again for the other side, and with the two totals close.
    """
    sign = LIMIT_SIGNS[option]
    grain = score_grain(rules) * sign
    found: Counter[int | None] = Counter()
    for gap, side in product((None, _CLOSE * grain), range(2)):
        is_reached = partial(_ends_at, probes, rules, option, side, gap)
        if gap and not side:  # a total that ends no close game for either side was only a great lead
            retried = product(range(2), filter(None, found))
            if all(_ends_at(probes, rules, option, each, gap, total) is False for each, total in retried):
                found = +Counter[int | None]({None: found[None]})
        # An engine is not sent past a limit that it has been seen to have.
        limits = [abs(each) for each in found if each and is_usual(option, each)]
        farthest = max(*limits, abs(probes.session.asked[option] or 0)) if limits else _FARTHEST
        values = _least(is_reached, rules[option] or OPTIONS[option].default, grain, 0, farthest)
        if values == [None] and gap is None:  # a limit that must be hit exactly is passed by doubling
            round_totals = range(_ROUND, min(2 * abs(OPTIONS[option].default), farthest) + 1, _ROUND)
            values = [next(filter(is_reached, (each * sign for each in round_totals)), None)]
        found.update(value for value in values if value or not limits)
        is_in_doubt = all(
            value is None or probes.known.wrong(rules.varied({option: value}), "endings") for value in found
        )
        if not (found and is_in_doubt and "set_scores" in probes.engine.can):
            break
    return found


def _least(
    is_reached: Callable[[int], bool | None], expected: int | None, grain: int, short: int, farthest: int
) -> list[int | None]:
    """Return the least value that is reached, or None for never; or nothing, if no probe could tell.

    `short` is a number of grains that is known to be too few.
    """
    reached, is_cut_short = None, False
    held = guess = max(-(-(expected or 0) // grain), short + 1)
    last = farthest // abs(grain)
    while short < last and (reached is None or reached - short > 1):
        guess = min(guess, last)
        near = [each for each in range(guess, guess + 4) if reached is None or each < reached]
        answers = ((each, is_reached(each * grain)) for each in near)
        guess, answer = next(((each, it) for each, it in answers if it is not None), (guess, None))
        if answer is None and reached is None and short > 0 and (guess - short) * abs(grain) > _ROUND:
            guess = (short + guess) // 2  # an engine may take no start that is past its limit
            is_cut_short, last = True, guess
            continue
        if answer is None:
            return [] if reached is None else [reached * grain]
        short, reached = (short, guess) if answer else (guess, reached)
        if reached is None:
            guess = max(2 * guess, 100 // abs(grain), 1)
        else:
            # The expected value is often right, and one step below it settles that.
            guess = reached - 1 if reached == held else (short + reached) // 2
    return [None] * (not is_cut_short) if reached is None else [reached * grain]


def _ends_at(
    probes: Probes, rules: Ruleset, option: str, side: int, gap: int | None, total: int
) -> bool | None:
    """Return whether the game ends when a side lands on the total; None if it could not be landed there."""
    beyond = rules.varied({"end.floor": None, "end.target": None})
    at, random = beyond.varied({option: total}), Random(f"{total} {side}")
    farther = rules.varied({option: total + (1 if total > 0 else -1)})
    other = None if gap is None else total - gap
    finals = [total if each == side else other for each in range(rules.sides)]
    nils = [*SideBids(rules, random).nils()]
    # A fault may make one kind of hand miss its total, and not another.
    for attempt in range(_HANDS if "set_scores" in probes.engine.can else 1):
        story = endings.landing_on(at, finals, random, nils * (attempt % 2))
        told = probes.tell(beyond if probes.known.misreadings else at, "endings", [story])
        # A wrong score may have taken some side farther than was meant, or past the other limit.
        facts = [
            each for each in told if isinstance(each, Ended) and (not each.over or each.distance(farther))
        ]
        landed = [fact for fact in facts if total in (fact.past.scores or [total])]
        if difference := cost(at, landed) - cost(beyond, landed):
            return difference < 0
        # A hand that leads up to the probe may already have passed the limit.
        if any(fact.over and fact.distance(at) for fact in facts):
            return True
    return None
