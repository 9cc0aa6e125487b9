"""Telling that an engine has other seats, sides or cards, so that its answers cannot be judged."""

from collections.abc import Collection, Iterable

from spades_conformance.diagnosis.examples import scenario_of
from spades_conformance.diagnosis.explanation import Cause
from spades_conformance.diagnosis.shrinking import Shrinker
from spades_conformance.diagnosis.suspects import Suspect
from spades_conformance.diagnosis.table_shape import Shape, read_table
from spades_conformance.referee.history import Violation
from spades_conformance.runner.ledger import Observations
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case, Step
from spades_conformance.scenarios.vocabulary import spell_cards
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses


def of_the_table(
    violations: Iterable[Violation], about: Collection[str] = ("partners", "deal")
) -> list[Violation]:
    """Return those in which the engine did not take or show the seats, sides or cards of the rules."""
    return [each for each in violations if each.fact.area == "shown" and each.judgment.involved[0] in about]


def other_table(observed: Observations, session: Session) -> Cause | None:
    """Return the one cause of every wrong answer, if the engine plays only at another table."""
    if observed.passes["turn-order"] or not of_the_table(observed.violations):
        return None
    shape = read_table(session.engine, observed.rules)
    if not shape.rules.differences(observed.rules):
        return None
    # A fault in the deal may only look like another deck, so the engine must play a hand there.
    trial = session.under(shape.rules).run(Case("trial", (Step("play_out"), Step("kept"))))
    return None if of_the_table(trial.violations) else _cause(shape, observed, session)


def _cause(shape: Shape, observed: Observations, session: Session) -> Cause:
    """Return the table as a cause, which leaves no other clause checked."""
    suspects = min((each.judgment.involved for each in of_the_table(observed.violations)), key=len)

    def shows_in(violation: Violation) -> bool:
        return violation.fact.area == "shown" and violation.judgment.involved == suspects

    shown = [*filter(shows_in, observed.violations)]
    shrinker = Shrinker(session, Suspect(suspects[0], shown, observed.rules, shows_in))
    words = _in_words(shape, observed.rules)
    condition = f"The engine plays at another table: {words}. Its other answers cannot be judged at this one."
    example = shrinker.as_example(scenario_of(shrinker, {}, True))
    return Cause(suspects[0], observed.violations, example, None, tuple(clauses()), condition)


def _in_words(shape: Shape, asked: Ruleset) -> str:
    table = shape.rules
    drawn = "the hands are drawn" if "deal.method" in shape.evidence else "the hands take half the deck"
    cards, usual = table.deck.distinct, asked.deck.distinct
    ways = {
        f"{table.players} seats in {table.sides} sides": True,
        f"a deck of {len(table.deck.cards)} cards": len(table.deck.cards) != len(asked.deck.cards),
        f"with {spell_cards(table.deck.sorted(cards - usual))}": cards - usual,
        f"without {spell_cards(asked.deck.sorted(usual - cards))}": usual - cards,
        f"where {drawn}": table["deal.method"] == "draw",
    }
    return ", ".join(words for words, is_so in ways.items() if is_so)
