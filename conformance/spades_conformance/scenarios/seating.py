"""Whether a step's seats, sides and lists fit the table of its ruleset."""

from spades_conformance.scenarios.parameters import SeatName
from spades_conformance.scenarios.phrases import FORMS, ParsedStep
from spades_ref import Ruleset

_MAY_BE_EMPTY = ("trick_shown", "left_with")


def seating_fault(parsed: ParsedStep, rules: Ruleset) -> str | None:
    """Return what is wrong with the step at this table, if anything."""
    for name in parsed.names:
        if not _is_at_table(name, rules):
            what = "side" if name.as_side else "seat"
            count = rules.sides if name.as_side else rules.players
            names = map(rules.side_name if name.as_side else rules.seat_name, range(count))
            return f"the table has no such {what}. Its {what}s are {', '.join(names)}."
    if parsed.seats_listed not in (None, rules.players):
        return f"the table has {rules.players} seats, and the step lists {parsed.seats_listed}."
    step = parsed.step
    for kind in {"cards", "offers"}.intersection(FORMS[step.kind].types):
        if not step.cards and not step.offers and step.kind not in _MAY_BE_EMPTY:
            return f"the step needs at least one {'card' if kind == 'cards' else 'bid'}."
    return None


def _is_at_table(name: SeatName, rules: Ruleset) -> bool:
    if name.form == "side":
        return name.number < rules.sides
    if name.form == "pair":
        return rules.players == 4 and rules.partners
    if name.as_side and rules.partners:
        return False
    return rules.players == 4 if name.form == "compass" else name.number < rules.players
