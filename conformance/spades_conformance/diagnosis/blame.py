"""Which clause a fault breaks."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import or_
from statistics import mode

from spades_conformance.diagnosis.claims import TOO_LATE, TOO_SOON, WRONG_WINNER, Claim
from spades_conformance.diagnosis.conditions import BY_CHANCE, OUTWEIGHS, Test, members
from spades_conformance.diagnosis.ending_circumstances import AFTER_A_TIE
from spades_conformance.diagnosis.figures import (
    BAGS_LEFT,
    CARRIED,
    CONTRACT,
    COUNTED,
    HAND,
    IS_MADE,
    IS_SCORED,
    NILS,
    PENALTIES,
    Figure,
    Working,
)
from spades_conformance.diagnosis.parts import Part, bounding_part, largest, shared_suspects
from spades_conformance.diagnosis.score_circumstances import CONTRACT_SIZE, HAS_A_NIL, SIZE
from spades_conformance.diagnosis.slips import FEWEST_ALIKE, NEARLY_ALL, Slip
from spades_conformance.facts.base import Fact
from spades_conformance.facts.scores import SideScored
from spades_conformance.facts.turns import TrickWon
from spades_conformance.referee.history import Violation
from spades_ref import Card, Ruleset
from spades_ref.cards import SPADES
from spades_ref.rulesets.clauses import clauses

# Clauses that are worked out together, from the most particular to the most ordinary.
_FAMILIES = (
    ("both-nil", "nil-made", "nil-failed", "nil-partner", "nil-bags"),
    ("bag-penalty", "bags-carry"),
    ("overtricks", "contract-made", "contract-set", "contract"),
    ("tie", "higher-wins"),
    ("trump-wins", "led-suit-wins", "winner-leads"),
    ("follow-suit", "void"),
)
_WINS_A_TRICK = {"trump-wins", "led-suit-wins"}
_ANY_CARD = {"follow-suit", "void", "only-spades", "spades-broken", "winner-leads", "turn-order"}


def family(clause: str) -> tuple[str, ...]:
    """Return the clauses that are worked out together with this one."""
    return next((each for each in _FAMILIES if clause in each), (clause,))


def clause_of(parts: Sequence[Part], claims: Sequence[Claim], rules: Ruleset) -> str:
    """Return the clause that a fault outside the scores breaks. `claims` are those that it alone spoils."""
    match claims[0].fact.area:
        case "endings":
            return _of_endings(claims, largest(parts), rules)
        case "tricks":
            return _of_tricks(claims, parts[0].table.claims, rules)
    # No clause but that of breaking makes the cards that may be led turn on whether spades are broken.
    clause = shared_suspects(claims)[0]
    return "spades-broken" if clause == "winner-leads" and "spades-broken" in brought_by(parts) else clause


def _of_tricks(claims: Sequence[Claim], every: Sequence[Claim], rules: Ruleset) -> str:
    """Return the clause on winning a trick; or `deck`, if a lower card of the right suit won by its rank."""
    # Where a spade is led, the two clauses give the same winner, so such tricks do not tell them apart.
    telling = [claim for claim in claims if not _is_led_by_a_spade(claim.fact, rules)] or claims
    winners = Counter(clause for claim in telling for clause in claim.suspects if clause != "deck")
    is_by_rank = "led-suit-wins" in winners and all("deck" in claim.suspects for claim in claims)
    tricks = [claim.fact for claim in claims if isinstance(claim.fact, TrickWon)]
    leads = {trick.cards[0][0] for trick in tricks}  # by rank
    is_by_place = len(leads) > 1 and all(trick.winner == trick.seats[0] for trick in tricks)
    if is_by_rank and not is_by_place and _is_steady(tricks, every, rules):
        return "deck"
    return winners.most_common(1)[0][0]


def _is_led_by_a_spade(fact: Fact, rules: Ruleset) -> bool:
    return isinstance(fact, TrickWon) and rules.deck.suit[fact.cards[0]] == SPADES


def _is_steady(wrong: Sequence[TrickWon], every: Sequence[Claim], rules: Ruleset) -> bool:
    """Return whether the cards that wrongly beat others seldom lose to them, if played in the same order."""

    def contests(trick: TrickWon) -> dict[int, tuple[Card, Card, bool]]:
        places = {seat: place for place, seat in enumerate(trick.players(rules))}
        best = places[trick.right(rules)]
        return {seat: (trick.cards[place], trick.cards[best], place < best) for seat, place in places.items()}

    upsets = {contests(trick)[trick.winner] for trick in wrong}
    leaders = {trick.seats[0] for trick in wrong}  # from another, a fault in the seats may cancel this one
    right = (claim.fact for claim in every if isinstance(claim.fact, TrickWon) and not claim.is_wrong)
    alike = (trick for trick in right if trick.seats[0] in leaders)
    return sum(not upsets.isdisjoint(contests(trick).values()) for trick in alike) * OUTWEIGHS < len(wrong)


def _of_endings(claims: Sequence[Claim], part: Part, rules: Ruleset) -> str:
    kind, shared = claims[0].kind, shared_suspects(claims)
    if kind == TOO_SOON and "boston" in brought_by([part]):
        return "boston"  # whether or not the rules let one win
    # It has the limits tested afresh after a tie. A few such cases may be strays of a larger fault.
    is_after_a_tie = any(test.circumstance == AFTER_A_TIE for test in part.plain_tests)
    if is_after_a_tie and 2 * part.wrong.bit_count() > part.table.wrong.bit_count():
        return "tie"
    at_target = sum("floor" not in claim.suspects for claim in claims)
    if shared == ["floor"] and kind == TOO_LATE and at_target * BY_CHANCE > len(claims):
        shared = ["target"]  # neither limit ends games, whichever was tried more often
    if kind == TOO_SOON and len(limits := _limits_like(part)) == 1 and shared[0] in ("target", "floor"):
        shared = [*limits, *shared]  # no limit was reached, so the nearest one is only a guess
    is_for_any_limit = kind == WRONG_WINNER and not all(shared[0] in each.suspects for each in claims)
    settling = [clause for clause in shared if clause in family("tie")] or ["higher-wins"] * is_for_any_limit
    return next((clause for clause in (*settling, *shared) if clauses()[clause].in_force(rules)), "target")


def _limits_like(part: Part) -> set[str]:
    """Return the limits that a plain condition on the totals acts like: 300 or more is like a target.

    Where there is none, one that only bounds the fault will do.
    """
    tests = ((part.is_ragged and bounding_part(part.table, part.table.wrong)) or part).plain_tests
    return {_limit_like(test) for test in tests if test.circumstance[1]}


def _limit_like(test: Test) -> str:
    if test.bound == " or more" and test.value >= 0:
        return "target"
    return "floor" if test.bound == " or less" and test.value <= 0 else test.circumstance[1]


def clause_of_slip(slip: Slip | None, parts: Sequence[Part], scores: Sequence[Working]) -> str:
    """Return the clause of the figure that slipped, or a narrower one that the wrong scores share."""
    counts = Counter(clause for each in scores for clause in each.fact.grounds(each.rules).involved)
    if [(test.circumstance, test.bound) for test in largest(parts).plain_tests] == [(SIZE, " or more")]:
        return "running-total"  # the number is too large for the engine, whichever line made it so
    # Only two failed nils may bring a total as low as a fault in the totals needs.
    is_of_two_nils = counts["both-nil"] == len(scores) and "running-total" not in brought_by(parts)
    if slip is None and brought_by(parts) == {"running-total"}:
        return "running-total"
    if slip is None or (is_of_two_nils and _all_rest_on("both-nil", parts, scores[0].rules)):
        return next(iter(_shared(counts, scores)), "running-total")
    return _clause_in_its_stead(slip, parts, scores, counts) or _clause_of_figure(slip, scores, counts)


def _shared(counts: Counter[str], scores: Sequence[Working]) -> list[str]:
    return [clause for clause, count in counts.items() if count >= NEARLY_ALL * len(scores)]


def _all_have_a_nil(scores: Sequence[Working]) -> bool:
    return sum(bool(each.nils) for each in scores) >= NEARLY_ALL * len(scores)


def _has_wrong_bags_left_over(score: Working) -> bool:
    """Return whether a penalty is rightly charged, and should leave some bags."""
    return bool(score.values[PENALTIES] and score.values[BAGS_LEFT]) and not score.errors[0]


def _is_stray(figure: Figure, scores: Sequence[Working]) -> bool:
    """Return whether the figure has no part in most of the scores."""
    return 2 * sum(figure in each.absent for each in scores) > len(scores)


def _clause_in_its_stead(
    slip: Slip, parts: Sequence[Part], scores: Sequence[Working], counts: Counter[str]
) -> str | None:
    """Return the clause that the condition points to, where the figure may only stand for another."""
    figure, shared, brought = slip.figure, _shared(counts, scores), brought_by(parts)
    is_exact = slip.gives_nearly_all(scores)
    if brought == {"running-total"} and figure.unit in ("points", "tricks") and not is_exact:
        return "running-total"  # any line's points can stand for an error in the total
    if sum(map(_has_wrong_bags_left_over, scores)) >= max(NEARLY_ALL * len(scores), FEWEST_ALIKE):
        return "bags-carry"
    # The whole hand's figure stands for some line of it, unless the condition too is about the totals.
    is_of_a_line = figure in (HAND, IS_SCORED) and "running-total" not in brought
    lines, is_unclear = brought - {"running-total", "contract"}, slip.fits_any_line or not is_exact
    if figure.clause == "running-total" and not is_of_a_line and is_unclear and len(lines) == 1:
        return lines.pop()  # the total stands for the line that the condition needs
    if _all_have_a_nil(scores) and (is_of_a_line or figure.clause == "contract"):
        return "nil-partner"
    # Where the bags are hidden, any fault in them shows only with a penalty.
    may_be_a_penalty = brought == {"bag-penalty"} or not (brought or scores[0].fact.bags is None)
    is_by_a_penalty = may_be_a_penalty and is_unclear
    if (is_of_a_line or is_by_a_penalty) and "bag-penalty" in shared:
        return "bag-penalty"
    tested = {test.circumstance for test in largest(parts).plain_tests}
    is_by_size = _is_stray(figure, scores) and tested == {CONTRACT_SIZE}
    is_by_the_contract = is_of_a_line and brought == {"contract"}
    if is_by_size or (is_by_the_contract and 2 * sum(map(slip.gives, scores)) > len(scores)):
        return max(("contract-made", "contract-set"), key=counts.__getitem__)  # the right one is paid wrongly
    if figure == CONTRACT or is_by_the_contract:
        return "contract-set" if counts["contract-set"] == len(scores) else "contract"
    # Any count of bags can stand for a nil's. Where none is shown, only a penalty gives them away.
    is_by_a_nil = figure == CARRIED and all(any(nil.taken for nil in each.nils) for each in scores)
    is_unseen = figure.clause == "bag-penalty" and any(each.fact.bags is None for each in scores)
    if (is_by_a_nil and "bag-penalty" not in shared) or (is_unseen and "nil-bags" in brought):
        return "nil-bags"
    # A line of the contract is right without a nil, so what is wrong is how a nil bears on it.
    if figure.clause in family("contract") and _needs_a_nil(figure.clause, parts):
        return "nil-bags" if "bags" in figure.unit and "nil-bags" in shared else "nil-partner"
    return None


def _clause_of_figure(slip: Slip, scores: Sequence[Working], counts: Counter[str]) -> str:
    """Return the clause that gives the figure in these scores."""
    figure, shared = slip.figure, _shared(counts, scores)
    if figure in (COUNTED, IS_MADE):
        turned = [each.values[IS_MADE] for each in scores if IS_MADE in each.implied]
        if len(turned) * OUTWEIGHS < len(scores):
            return "overtricks"
        return "contract-made" if mode(turned) else "contract-set"
    if figure == NILS and counts["blind-nil"] == len(scores):
        return "blind-nil"
    is_failed = counts["nil-failed"] > counts["nil-made"] and _all_have_a_nil(scores)
    clause = "nil-failed" if figure == NILS and is_failed else figure.clause
    # Any error in the points can be put down to a line that is not due, so that needs a clear pattern.
    is_absent = figure.unit == "points" and figure.clause in {*family("contract")}.difference(shared)
    is_unclear = slip.is_vague or slip.is_off_the_grain(scores[0].rules)
    is_guessed = is_unclear and (is_absent or _is_stray(figure, scores))
    return next(iter(shared), "running-total") if is_guessed else clause


def _needs_a_nil(clause: str, parts: Sequence[Part]) -> bool:
    """Return whether the conditions hold only beside a nil, and the clause is often right without one."""
    if brought_by(parts).isdisjoint(family("nil-made")):
        return False  # a nil's bags may be all that gives the fault away
    table = parts[0].table
    plain = table.where(lambda claim: not claim.circumstances[HAS_A_NIL])
    right = table.where(lambda claim: clause in claim.suspects) & table.right & plain
    held = reduce(or_, (part.held | part.wrong for part in parts))
    return right.bit_count() >= FEWEST_ALIKE and (held & plain).bit_count() * BY_CHANCE < held.bit_count()


def _all_rest_on(clause: str, parts: Sequence[Part], rules: Ruleset) -> bool:
    """Return whether all the scores under the conditions rest on the clause, those of other faults too."""
    held = (part.table.claims[place].fact for part in parts for place in members(part.held))
    return all(clause in fact.grounds(rules).involved for fact in held if isinstance(fact, SideScored))


def brought_by(parts: Sequence[Part]) -> set[str]:
    """Return the clauses that the largest part's condition brings into play, if it is a plain one.

    A test that only rules something out brings none, unless it is of the contract or is not always asked.
    """
    part = largest(parts)
    return {
        test.circumstance[1]
        for test in part.plain_tests
        if test.value is not False
        or test.circumstance[1] == "contract"
        or any(claim.circumstances.get(test.circumstance) is None for claim in part.table.claims)
    } - {""}


def group_by_suspects(
    violations: Sequence[Violation], passes: Counter[str], has_house_rules: bool
) -> dict[str, list[Violation]]:
    """Group violations that have nothing right to be compared with, such as crashes, by clause.

    The clause blamed is in most of them and in fewest right answers, by Ochiai's measure.
    """
    groups: dict[str, list[Violation]] = {}
    while violations:
        failures = Counter(clause for each in violations for clause in each.judgment.involved)
        simplest = min((each.judgment.involved for each in violations), key=len)
        suspects = [clause for clause in simplest if clause != "refusal"] or simplest
        # Some were met before the engine's house rules were known, and so lack the clause that most share.
        if has_house_rules:
            common = (each for each in failures if 2 * failures[each] > len(violations))
            suspects = [*suspects, *(each for each in common if each != "refusal")]
        # What breaks only on a trick's last card is not broken by what every card involves.
        if all(not _WINS_A_TRICK.isdisjoint(each.judgment.involved) for each in violations):
            suspects = [clause for clause in suspects if clause not in _ANY_CARD]
        # An engine that has scored other hands knows when one is over.
        if passes["running-total"] and "running-total" in suspects:
            suspects = [clause for clause in suspects if clause != "thirteen-tricks"]
        # What breaks only on a hand's last card is not broken by what every trick involves.
        if "running-total" in simplest:
            suspects = [clause for clause in suspects if clause not in (*_WINS_A_TRICK, "deck")]
        # A rare clause that mostly passes, and that some of them lack, was only met on the way.
        telling = [
            each for each in suspects if failures[each] > passes[each] or failures[each] == len(violations)
        ]
        suspects = telling or suspects
        clause = max(suspects, key=lambda clause: failures[clause] ** 2 / (failures[clause] + passes[clause]))
        groups[clause] = [each for each in violations if clause in each.judgment.involved]
        violations = [each for each in violations if clause not in each.judgment.involved]
    return groups
