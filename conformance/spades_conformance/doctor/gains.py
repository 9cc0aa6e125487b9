"""What each op, ability or field that an adapter lacks would add to a check."""

from collections.abc import Iterator

from spades_conformance.doctor.results import Results
from spades_conformance.protocol.connection import Connection
from spades_conformance.scenarios.moves import MOVES
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses

_ABILITIES = {
    "set_deal": "Chosen hands could be dealt. Without it, rare positions are met only by luck, and slowly.",
    "set_dealer": "Each seat could be tried in each role, and your own scenarios would keep their seats.",
    "set_scores": "Bags and the end of a game could be reached in one hand, which is quicker and finds more.",
    "refuse": "Illegal bids and cards would be sent, to see that the engine turns them down.",
}
_OPS = {
    "view": "A card that is shown to the wrong player would be found.",
    "choose": "The computer player would be checked for crashes, illegal moves and looks at hidden cards.",
    "score": "Thousands of scores could be checked without playing a card.",
}
_IN_A_HAND = {
    "legal": "The moves that the engine offers would be checked, and not only those that it takes.",
    "hands": "A card that stays in a hand, or a wrong deal, would be found.",
    "tricks": "A trick that is counted to the wrong seat would be found as that, and not as a wrong score.",
    "broken": "What breaks spades would be seen at once, and not only by later leads.",
}
_AFTER_A_HAND = {
    "scores": "No rule of scoring can be checked without it.",
    "tricks": "The last trick would be seen. Without it, a house rule may be taken for a fault.",
    "bags": "A wrong count of bags would be found before it costs a penalty.",
    "over": "The end of a game would be seen at once. Without it, only a refused deal can show that.",
    "winner": "Who wins would be checked.",
}


def gains(engine: Connection, rules: Ruleset, results: Results) -> Iterator[tuple[str, str]]:
    """Yield each thing that the adapter lacks, with what it would add."""
    has_table = "state" in engine.ops
    for name, gain in _ABILITIES.items():
        if name not in engine.can and (has_table or name == "set_scores"):
            yield f'"{name}" in can', gain
    if "set_deal" in engine.can and "shuffle" not in engine.can:
        yield '"shuffle" in can', "The engine's own shuffle would be tested for repeats and bias."
    for op, gain in _OPS.items():
        if op not in engine.ops and (has_table or op == "score"):
            yield f"the op {op}", gain
    for clause in clauses().values() if has_table else ():
        if clause.op in MOVES and clause.op not in engine.ops and clause.in_force(rules):
            yield f"the op {clause.op}", f"The clause {clause.id} would be checked."
    for field, gain in _IN_A_HAND.items() if results.shown_in_a_hand else ():
        if field not in results.shown_in_a_hand:
            yield f"{field} in state", gain
    for field, gain in _AFTER_A_HAND.items():
        is_of_use = has_table or field != "tricks"
        if results.shown_between_hands is not None and field not in results.shown_between_hands and is_of_use:
            yield f"{field} once a hand is scored", gain
