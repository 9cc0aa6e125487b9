"""What each stage of an event changes."""

from collections.abc import Iterator

from spades_ref.rulebook.document import Block, BookSentence, Bullets, Heading, Paragraph, Text, joined
from spades_ref.rulebook.numbering import CLAUSE_ORDER, rule_numbers
from spades_ref.rulebook.wording import Wording, changed_clauses
from spades_ref.rulesets.clauses import clauses


def in_full(words: Wording) -> Iterator[Block]:
    """Yield each stage under its own heading."""
    yield Paragraph([BookSentence(words.say("stages.about"))])
    for name in words.rules.stages:
        yield Heading(words.language.stage(name))
        yield Bullets([BookSentence(change) for change in _changes(words, name)])


def in_brief(words: Wording) -> Iterator[Block]:
    """Yield each stage as one paragraph."""
    for name in words.rules.stages:
        told = joined([words.language.stage(name, strong=True), joined(_changes(words, name))], ": ")
        yield Paragraph([BookSentence(told)])


def _changes(event: Wording, name: str) -> list[Text]:
    """Return the rules that read differently in the stage, each with its number, and the stage's notes."""
    stage, numbers = Wording(event.rules.stages[name], event.language), rule_numbers(event.rules)
    changes = [
        event.say("stages.change", told=told, number=numbers.get(clause))
        for told, clause in _reworded(event, stage).items()
    ]
    changes += [stage.written(note) for note in stage.rules.notes if note and note not in event.rules.notes]
    return changes or [event.say("stages.same")]


def _reworded(event: Wording, stage: Wording) -> dict[Text, str]:
    """Return each sentence that the stage changes, with its clause."""
    changes: dict[Text, str] = {}
    telling = changed_clauses(stage, event.rules)
    for clause in CLAUSE_ORDER:
        if clause == "penalty":
            for each in dict.fromkeys(event.rules.offences + stage.rules.offences):
                if stage.offence(each) != event.offence(each):
                    changes[stage.offence(each)] = clause
        elif stage.clause(clause) != event.clause(clause) and (
            # "There is no nil" stands for every rule that goes with it.
            clause in telling or clauses()[clause].in_force(stage.rules)
        ):
            changes.setdefault(stage.clause(clause), clause)
    return changes
