"""What each stage of an event changes."""

from collections.abc import Iterator, Sequence

from spades_ref.rulebook.document import Block, BookSentence, Bullets, Heading, Paragraph, Text, joined, typed
from spades_ref.rulebook.wording import Wording, changed_clauses
from spades_ref.rulesets.clauses import clauses


def in_full(words: Wording, order: Sequence[str]) -> Iterator[Block]:
    """Yield each stage under its own heading. `order` is that of the book's clauses."""
    yield Paragraph([BookSentence(words.say("stages.about"))])
    for name in words.rules.stages:
        yield Heading(typed(name))
        yield Bullets([BookSentence(change) for change in _changes(words, name, order)])


def in_brief(words: Wording, order: Sequence[str]) -> Iterator[Block]:
    """Yield each stage as one paragraph."""
    for name in words.rules.stages:
        told = joined([typed(name, strong=True), joined(_changes(words, name, order))], ": ")
        yield Paragraph([BookSentence(told)])


def _changes(event: Wording, name: str, order: Sequence[str]) -> list[Text]:
    """Return the rules that read differently in the stage, its own open points, and its own notes."""
    stage = Wording(event.rules.stages[name], event.language)
    changes: list[Text] = []
    telling = changed_clauses(stage, event.rules)
    for clause in order:
        if clause == "penalty":
            names = dict.fromkeys(event.rules.offences + stage.rules.offences)
            changes += [stage.offence(each) for each in names if stage.offence(each) != event.offence(each)]
        elif stage.clause(clause) != event.clause(clause) and (
            # "There is no nil" stands for every rule that goes with it.
            clause in telling or clauses()[clause].in_force(stage.rules)
        ):
            changes.append(stage.clause(clause))
    known = [readings for _, readings in event.open_points()]
    changes += [stage.either(readings) for _, readings in stage.open_points() if readings not in known]
    changes += [typed(note) for note in stage.rules.notes if note and note not in event.rules.notes]
    return [*dict.fromkeys(changes)] or [event.say("stages.same")]
