"""Which clause a fault breaks."""

from collections import Counter
from collections.abc import Sequence

from spades_conformance.diagnosis.candidates import ROUND_NUMBER
from spades_conformance.diagnosis.circumstances import Claim
from spades_conformance.diagnosis.evidence import spread
from spades_conformance.diagnosis.parts import Part, shared_suspects
from spades_conformance.diagnosis.slips import NEARLY_ALL, SAMPLE, Slip, shared_slips
from spades_conformance.facts.scores import SideScored
from spades_conformance.facts.turns import TrickWon
from spades_conformance.referee.history import Violation
from spades_ref import Ruleset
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
# The clauses of Classic whose steps can slip in each way. The last is blamed if none of the others applies.
_STEPS: dict[Slip, tuple[str, ...]] = {
    "bags": ("both-nil", "nil-bags", "overtricks", "contract-set", "bag-penalty"),
    "paid bags": ("both-nil", "nil-bags", "contract-set", "overtricks"),
    "nil": ("both-nil", "nil-failed", "nil-made"),
    "penalty": ("bag-penalty",),
    "contract": ("both-nil", "nil-partner", "contract"),
    "made or set": ("nil-partner", "contract-set", "contract-made"),
    "tricks": ("nil-partner", "nil-bags", "contract-set", "contract-made", "partners"),
    "points": (
        *("both-nil", "nil-made", "nil-failed", "nil-bags"),
        *("overtricks", "contract-made", "contract-set", "running-total"),
    ),
}
_PARTICULAR = ("both-nil", "nil-partner", "nil-bags")  # a condition names these only when they matter
_NILS = ("nil-made", "nil-failed")
_WINS_A_TRICK = {"trump-wins", "led-suit-wins"}
_ANY_CARD = {"follow-suit", "void", "only-spades", "spades-broken", "winner-leads", "turn-order"}


def family(clause: str) -> tuple[str, ...]:
    """Return the clauses that are worked out together with this one."""
    return next((each for each in _FAMILIES if clause in each), (clause,))


def clause_of(parts: Sequence[Part], claims: Sequence[Claim], rules: Ruleset) -> str:
    """Return the clause that a fault with these parts breaks. `claims` are those that it alone spoils."""
    match claims[0].fact.area:
        case "scores":
            return _of_scores(parts, claims, rules)
        case "endings":
            return _of_endings(claims, _brought(parts), rules)
        case "tricks":
            return _of_tricks(claims)
    # No clause but that of breaking makes the cards that may be led turn on whether spades are broken.
    clause = shared_suspects(claims)[0]
    return "spades-broken" if clause == "winner-leads" and "spades-broken" in _brought(parts) else clause


def _of_tricks(claims: Sequence[Claim]) -> str:
    """Blame `deck` only if each trick went to a lower card of the right suit, and not always to the lead."""
    winners = Counter(clause for claim in claims for clause in claim.suspects if clause != "deck")
    is_by_rank = "led-suit-wins" in winners and all("deck" in claim.suspects for claim in claims)
    tricks = [claim.fact for claim in claims if isinstance(claim.fact, TrickWon)]
    leads = {trick.cards[0][0] for trick in tricks}  # by rank
    is_by_place = len(leads) > 1 and all(trick.winner == trick.seats[0] for trick in tricks)
    return "deck" if is_by_rank and not is_by_place else winners.most_common(1)[0][0]


def _of_endings(claims: Sequence[Claim], brought: set[str], rules: Ruleset) -> str:
    shared = shared_suspects(claims)
    if claims[0].kind[-1] == "not over" and len(brought) == 1 and shared[0] in ("target", "floor"):
        shared = [*brought, *shared]  # no limit was reached, so the nearest one is only a guess
    is_for_any_limit = claims[0].kind[-1] == "winner" and not all(
        shared[0] in each.suspects for each in claims
    )
    settling = [clause for clause in shared if clause in family("tie")] or ["higher-wins"] * is_for_any_limit
    return next((clause for clause in (*settling, *shared) if clauses()[clause].in_force(rules)), "target")


def _of_scores(parts: Sequence[Part], claims: Sequence[Claim], rules: Ruleset) -> str:
    """Of the steps that could have slipped so, blame the narrowest that the wrong scores all go through."""
    table, sample, brought = parts[0].table, spread(claims, SAMPLE), _brought(parts)
    facts = [claim.fact for claim in sample if isinstance(claim.fact, SideScored)]
    slips = shared_slips(facts, rules)
    pointed = Counter(clause for fact in facts for clause in {*fact.judge(rules).decided})  # by error size

    def rank(clause: str) -> tuple[bool, bool, bool, int]:
        spared = table.right & table.where(lambda claim: clause in claim.suspects)
        return (
            not brought.isdisjoint(family(clause)),
            clause in brought and clause in _PARTICULAR,
            2 * pointed[clause] > len(facts),
            -spared.bit_count(),
        )

    suspects = _steps_taken(facts, slips or ("points", "bags"), brought, rules)
    if not suspects and not brought.isdisjoint(_NILS):  # two faults of a nil may share no one slip
        suspects = _steps_taken(facts, ("points",), brought, rules)
    # A penalty may have been taken where none was due. But a nil can give the same error.
    is_like_a_penalty = pointed["bag-penalty"] >= NEARLY_ALL * len(facts) or (
        "bag-penalty" in brought and "points" in slips and _err_by_one_sum(facts, rules)
    )
    if is_like_a_penalty and {*suspects}.isdisjoint(family("nil-made")):
        suspects.append("bag-penalty")
    fallbacks = [
        *(clause for clause in _PARTICULAR if clause in brought),
        *(_STEPS[slip][-1] for slip in slips if slip != "nil" or _have_nils(facts)),
        *sorted(brought),
    ]
    return max(suspects, key=rank, default=[*fallbacks, "running-total"][0])


def _steps_taken(
    facts: Sequence[SideScored], slips: Sequence[Slip], brought: set[str], rules: Ruleset
) -> list[str]:
    """Return the clauses that could slip in these ways, and that nearly all of the scores go through."""
    steps = {clause for slip in slips for clause in _STEPS[slip]}
    counts = Counter(clause for fact in facts for clause in fact.grounds(rules).involved)
    if "paid bags" in slips:  # overtricks are counted for any made contract, even where there are none
        counts["overtricks"] = max(counts["overtricks"], counts["contract-made"])
    taken = [
        clause
        for clause, count in counts.items()
        if count >= NEARLY_ALL * len(facts) and (clause in steps or _is_beyond_classic(clause))
    ]
    if "bags" in slips and "nil-failed" in brought:  # which may be another side's nil
        taken.append("nil-bags")
    if "nil" in slips and _have_nils(facts):
        brought = brought | {"nil-made"} if brought.isdisjoint(_NILS) else brought
    if "points" in slips:
        taken += brought & {"running-total"}
        for outcomes, named in ((_NILS, _NILS), (("contract-made", "contract-set"), ("contract",))):
            if not brought.isdisjoint(named) and {*outcomes}.isdisjoint(taken):  # wrong, made or not
                # A test of a failed nil says which step it is, even where that nil is another side's.
                only = [each for each in outcomes if each in brought and outcomes[0] not in brought]
                taken.append(max(only or outcomes, key=counts.__getitem__))
    return taken


def _err_by_one_sum(facts: Sequence[SideScored], rules: Ruleset) -> bool:
    """Return whether most of the totals are out by the same round number, as a penalty would make them."""
    ((error, count),) = Counter(abs(fact.error(rules)) for fact in facts).most_common(1)
    return error % ROUND_NUMBER == 0 and 2 * count > len(facts)


def _have_nils(facts: Sequence[SideScored]) -> bool:
    with_a_nil = sum(any(not bid.tricks for bid in fact.result.auction) for fact in facts)
    return with_a_nil >= NEARLY_ALL * len(facts)


def _is_beyond_classic(clause: str) -> bool:
    return clause != "bags-carry" and not any(clause in steps for steps in _STEPS.values())


def _brought(parts: Sequence[Part]) -> set[str]:
    """Return the clauses that the largest part's condition brings into play, if it is a plain one.

    A test that only rules something out brings none, unless it is of the contract or is not always asked.
    """
    part = max(parts, key=lambda part: part.wrong.bit_count())
    return {
        test.circumstance[1]
        for test in (() if part.is_ragged else part.condition or ())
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
        # A rare clause that mostly passes, and that some of them lack, was only met on the way.
        telling = [
            each for each in suspects if failures[each] > passes[each] or failures[each] == len(violations)
        ]
        suspects = telling or suspects
        clause = max(suspects, key=lambda clause: failures[clause] ** 2 / (failures[clause] + passes[clause]))
        groups[clause] = [each for each in violations if clause in each.judgment.involved]
        violations = [each for each in violations if clause not in each.judgment.involved]
    return groups
