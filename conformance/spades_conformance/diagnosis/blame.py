"""Which clause a fault breaks. Faults in the scores have their own module."""

from collections import Counter
from collections.abc import Sequence

from spades_conformance.diagnosis.claims import TOO_LATE, TOO_SOON, WRONG_WINNER, Claim
from spades_conformance.diagnosis.conditions import BY_CHANCE, OUTWEIGHS, Test
from spades_conformance.diagnosis.ending_circumstances import AFTER_A_TIE
from spades_conformance.diagnosis.parts import Part, bounding_part, largest, shared_suspects
from spades_conformance.facts.base import Fact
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
