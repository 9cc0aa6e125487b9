"""Telling that an engine has other seats, sides or cards, so that its answers cannot be judged."""

from spades_conformance.diagnosis.table_shape import read_table
from spades_conformance.referee.history import Violation
from spades_conformance.runner.ledger import Observations
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case, Step
from spades_conformance.scenarios.vocabulary import spell_cards
from spades_ref import Ruleset


def is_of_the_table(violation: Violation) -> bool:
    """Return whether the engine would not take, or did not show, the seats, sides or cards of the rules."""
    return violation.fact.area == "shown" and violation.judgment.involved[0] in ("partners", "deal")


def other_table(observed: Observations, session: Session) -> str:
    """Return in words the table that the engine plays at, if it played no card at the ruleset's."""
    if observed.passes["turn-order"] or not any(map(is_of_the_table, observed.violations)):
        return ""
    table = read_table(session.engine, observed.rules).rules
    if not table.differences(observed.rules):
        return ""
    # A fault in the deal may only look like another deck, so the engine must play a hand there.
    trial = session.under(table).run(Case("trial", (Step("play_out"), Step("kept"))))
    return "" if any(map(is_of_the_table, trial.violations)) else _in_words(table, observed.rules)


def _in_words(table: Ruleset, asked: Ruleset) -> str:
    cards, usual = table.deck.distinct, asked.deck.distinct
    ways = {
        f"{table.players} seats in {table.sides} sides": True,
        f"a deck of {len(table.deck.cards)} cards": len(table.deck.cards) != len(asked.deck.cards),
        f"with {spell_cards(table.deck.sorted(cards - usual))}": cards - usual,
        f"without {spell_cards(asked.deck.sorted(usual - cards))}": usual - cards,
        "where the hands are drawn": table["deal.method"] == "draw",
    }
    return ", ".join(words for words, is_so in ways.items() if is_so)
