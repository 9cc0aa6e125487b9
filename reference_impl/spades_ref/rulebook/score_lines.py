"""A hand's score, line by line, in a table's words and with the rule behind each line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spades_ref.rulebook.document import Text, joined
from spades_ref.rulebook.numbering import Rule, rule_numbers
from spades_ref.rulebook.wording import Wording, language
from spades_ref.rules.contracts import counted_tricks
from spades_ref.rules.lines import Line
from spades_ref.rules.penalties import is_given_its_bids, penalty_lines, transfers
from spades_ref.rules.scoring import HandResult, SideScore, score_hand
from spades_ref.rulesets.ruleset import Ruleset


class ExplainedLine(NamedTuple):
    label: Text
    points: int
    rule: Rule


class ExplainedScore(NamedTuple):
    score: SideScore
    lines: list[ExplainedLine]


def explain_score(
    rules: Ruleset, result: HandResult, bags: Sequence[int] = (), code: str = "en"
) -> list[ExplainedScore]:
    """Return each side's score as `score_hand` gives it, with its lines in the language with this code."""
    words = Wording(rules, language(code))
    return [
        ExplainedScore(score, [*_lines(words, result, side, score)])
        for side, score in enumerate(score_hand(rules, result, bags))
    ]


def line_label(words: Wording, line: Line) -> Text:
    return words.say(f"example.line.{line.clause}")


def _lines(words: Wording, result: HandResult, side: int, score: SideScore) -> Iterator[ExplainedLine]:
    numbers, charges = rule_numbers(words.rules), dict(_charges(words, result, side))
    for line in score.lines:
        if line in charges:
            label, text = charges[line]
        elif line.clause == "penalty":
            is_given = is_given_its_bids(words.rules, result.offences, side)
            label = words.say("penalty_line.given" if is_given else "penalty_line.set")
            text = joined(map(words.offence, dict.fromkeys(name for _, name in result.offences)))
        else:
            label, text = line_label(words, line), words.clause(line.clause)
        yield ExplainedLine(label, line.points, Rule(line.clause, numbers.get(line.clause), text))


def _charges(words: Wording, result: HandResult, side: int) -> Iterator[tuple[Line, tuple[Text, Text]]]:
    """Yield each line for the tricks or the points of one offence, with its label and that offence's rule."""
    rules, name = words.rules, words.language.offence
    counts = [counted_tricks(rules, result.auction, result.tricks, each) for each in range(rules.sides)]
    for moved in transfers(rules, result.offences, counts):
        passage = "penalty_line.gained" if moved.to == side else "penalty_line.lost"
        label = words.say(passage, offence=name(moved.offence.name), moved=moved.tricks)
        for line in penalty_lines(rules, (), [moved], side):
            yield line, (label, words.offence(moved.offence.name))
    for offence in result.offences:
        for line in penalty_lines(rules, [offence], (), side):
            yield line, (name(offence.name), words.offence(offence.name))
