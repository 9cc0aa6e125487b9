"""Whether a step's seats, sides and lists fit the table of its ruleset."""

from spades_conformance.scenarios.parameters import SeatName
from spades_conformance.scenarios.phrases import FORMS, ParsedStep
from spades_conformance.scenarios.story import Step
from spades_conformance.scenarios.words import folded
from spades_ref import Ruleset
from spades_ref.errors import did_you_mean
from spades_ref.rules.penalties import Offence
from spades_ref.rulesets.options import USUAL_OFFENCES

_MAY_BE_EMPTY = ("trick_shown", "left_with", "passes", "may_pass", "may_not_pass")


def seating_fault(parsed: ParsedStep, rules: Ruleset) -> str | None:
    """Return what is wrong with the step at this table, if anything."""
    step = parsed.step
    for name in parsed.names:
        is_offending_seat = step.kind == "offends" and _is_at_table(name._replace(as_side=False), rules)
        if not _is_at_table(name, rules) and not is_offending_seat:
            what = "side" if name.as_side else "seat"
            count = rules.sides if name.as_side else rules.players
            names = map(rules.side_name if name.as_side else rules.seat_name, range(count))
            return f"the table has no such {what}. Its {what}s are {', '.join(names)}."
    if parsed.seats_listed not in (None, rules.players):
        return f"the table has {rules.players} seats, and the step lists {parsed.seats_listed}."
    if step.kind == "offends" and offence_in(step, rules).name not in (*USUAL_OFFENCES, *rules.offences):
        hint = did_you_mean(step.word, [*rules.offences, *USUAL_OFFENCES])
        return f'the ruleset has no penalty for "{step.word}".{hint}'
    for kind in {"cards", "offers"}.intersection(FORMS[step.kind].types):
        if not step.cards and not step.offers and step.kind not in _MAY_BE_EMPTY:
            return f"the step needs at least one {'card' if kind == 'cards' else 'bid'}."
    return None


def offence_in(step: Step, rules: Ruleset) -> Offence:
    """Return the offence that a step states, under the name as the ruleset spells it."""
    name = next((name for name in rules.offences if folded(name) == step.word), step.word)
    return Offence(rules.side_of(step.seat), name)


def _is_at_table(name: SeatName, rules: Ruleset) -> bool:
    if name.form == "side":
        return name.number < rules.sides
    if name.form == "pair":
        return rules.players == 4 and rules.partners
    if name.as_side and rules.partners:
        return False
    return rules.players == 4 if name.form == "compass" else name.number < rules.players
