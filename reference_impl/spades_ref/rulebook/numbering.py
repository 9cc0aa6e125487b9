"""The order of a rulebook, which is the same in every language, and the numbers that it gives the rules."""

from typing import NamedTuple

from spades_ref.rulebook.document import Text
from spades_ref.rulebook.wording import Wording, language
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.ruleset import Ruleset

# One line to a paragraph: clauses by id, "+" a passage, "#" a heading, and "=" a worked example.
OUTLINE = {
    "aim": ["+aim", "+goal"],
    "deal": [
        "partners",
        "deck top-trumps",
        "=trumps",
        "+first_dealer deal",
        "draw",
        "kitty",
        "=kitty",
        "redeal",
        "=redeal",
        "dealer-rotates",
    ],
    "bidding": [
        "unbid-hand",
        "+bidding bid-order bid-once",
        "contract",
        "bid-mode bid-range contract-min contract-cap",
        "total-not-all total-min",
        "blind-bid",
        "=blind_range",
        "blind-nil",
        "=second_blind_nil",
        "nil-exchange",
        "=exchange",
        "+bidding_hint",
    ],
    "play": [
        "+leading first-lead turn-order",
        "lowest-clubs",
        "=lowest_clubs",
        "#legal",
        "own-card follow-suit void first-trick-trump",
        "must-beat must-trump",
        "spade-lead spades-broken only-spades spades-free",
        "=first_trick_spade",
        "#trick",
        "trump-wins led-suit-wins duplicate-cards",
        "=tricks",
        "winner-leads thirteen-tricks",
    ],
    "scoring": [
        "running-total",
        "#contracts",
        "contract-made",
        "overtricks",
        "contract-set overtrick-limit",
        "=contracts",
        "big-bid",
        "=big_bids",
        "boston",
        "=boston",
        "=blind_bids",
        "#bags",
        "bag-penalty bags-carry bags-paid",
        "=bags",
        "#nil",
        "nil-made nil-failed nil-sets",
        "nil-partner nil-bags both-nil",
        "=nils",
        "#penalties",
        "penalty",
        "=offences",
        "#scores",
        "=scores",
    ],
    "winning": [
        "target",
        "floor",
        "hand-limit",
        "set-limit",
        "sets-in-a-row",
        "first-hand-min",
        "=first_hand",
        "time-limit",
        "=clock",
        "higher-wins tie game-over",
    ],
    "conduct": ["fair-deal fresh-start", "refusal", "hidden-cards"],
}
_LINES = [
    [name for name in line.split() if name in clauses()] for lines in OUTLINE.values() for line in lines
]
CLAUSE_ORDER = [name for line in _LINES for name in line]


class Rule(NamedTuple):
    """A clause as one table's book tells it."""

    clause: str
    number: int | None  # None where the book leaves it out, as it does what is switched off
    text: Text


def rule_numbers(rules: Ruleset) -> dict[str, int]:
    """Return the number of the rule that tells each clause. A paragraph is a rule, and may tell several."""
    in_force = ([name for name in line if clauses()[name].in_force(rules)] for line in _LINES)
    return {name: number for number, line in enumerate(filter(None, in_force), 1) for name in line}


def rule_for(rules: Ruleset, clause: str, code: str = "en") -> Rule:
    """Return a clause's number and its sentences, in the table's words and the language with this code."""
    return Rule(clause, rule_numbers(rules).get(clause), Wording(rules, language(code)).clause(clause))
