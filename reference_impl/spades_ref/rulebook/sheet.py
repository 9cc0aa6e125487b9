"""A blank score sheet, with the columns and the rows that a ruleset needs in any of its stages."""

from collections.abc import Iterator

from spades_ref.rulebook.document import (
    BookSentence,
    Paragraph,
    Piece,
    Section,
    Table,
    Text,
    bare,
    joined,
    number,
    typed,
)
from spades_ref.rulebook.wording import Wording
from spades_ref.rules.bidding import bids_add_up
from spades_ref.rulesets.ruleset import Ruleset

# By the number of sides: as many hands as fit one page, with two sides' tables abreast.
_HANDS = {2: 24, 3: 12, 4: 12, 5: 8, 6: 8}
_HANDS_ABOVE_NOTES = {2: 20, 3: 10, 4: 10, 5: 6, 6: 6}


def score_sheet(words: Wording) -> Section:
    rules = words.rules
    stages = [rules, *rules.stages.values()]
    above = [Paragraph([BookSentence(text)]) for text in _to_fill_in(words, stages)]
    below = [Paragraph([BookSentence(words.clause("penalty"))])] if rules.offences else []
    if rules.partners and rules["bidding.zero"] == "nil" and rules["bidding.form"] != "side":
        below.append(Paragraph([BookSentence(words.say("sheet.nil"))]))
    head = [words.say(f"sheet.{column}") for column in ("hand", *_columns(rules))]
    blank: list[Text] = [()] * (len(head) - 1)
    sides = max(stage.sides for stage in stages)
    room = (_HANDS_ABOVE_NOTES if above or below else _HANDS)[sides]
    rows = [[number(hand + 1), *blank] for hand in range(max(stage["end.hands"] or room for stage in stages))]
    if all(stage["bidding.first_hand"] == "unbid" for stage in stages):
        rows[0][1] = (Piece("—"),)
    tables = [Table(words.say("sheet.side", number=side + 1), head, rows) for side in range(sides)]
    return Section("the-sheet", words.say("heading.sheet"), [*above, *tables, *below])


def sheet_grid(words: Wording) -> list[list[str]]:
    """Return the sheet as the cells of a spreadsheet: the sides' names, the header, and a row to a hand."""
    rules, stages = words.rules, [words.rules, *words.rules.stages.values()]
    own = [bare(words.say(f"sheet.{column}")) for column in _columns(rules)]
    clock = [bare(words.say("sheet.time"))] * any(stage["end.minutes"] for stage in stages)
    sides = [bare(words.say("sheet.side", number=side + 1)).rstrip(":") for side in range(rules.sides)]
    header = [bare(words.say("sheet.hand")), *own * rules.sides, *clock]
    names = ["", *(cell for side in sides for cell in (side, *[""] * (len(own) - 1))), *[""] * len(clock)]
    hands = max(stage["end.hands"] or _HANDS[2] for stage in stages)
    return [names, header, *([str(hand + 1), *[""] * (len(header) - 1)] for hand in range(hands))]


def _columns(rules: Ruleset) -> list[str]:
    """Return the columns that each side has."""
    stages = [rules, *rules.stages.values()]
    columns = {
        "bids" if rules.partners and bids_add_up(rules) else "bid": True,
        "tricks": True,
        "penalty": any(stage.offences for stage in stages),
        "score": True,
        "bags": any(stage["bags.limit"] for stage in stages),
        "sets": any(stage["end.sets"] or stage["end.sets_in_a_row"] for stage in stages),
        "total": True,
    }
    return [column for column, needed in columns.items() if needed]


def _to_fill_in(words: Wording, stages: list[Ruleset]) -> Iterator[Text]:
    """Yield a box to tick for each stage, and the places to note the clock."""
    if names := words.rules.stages:
        yield words.say(
            "sheet.stage", stages=joined((Piece("☐\N{NO-BREAK SPACE}"), *typed(name)) for name in names)
        )
    limits = {stage["end.minutes"] for stage in stages}
    if any(limits):
        minutes = words.rules["end.minutes"] if len(limits) == 1 else None
        yield words.say("sheet.clock", minutes=minutes, blank=(Piece("…" * 5),))
