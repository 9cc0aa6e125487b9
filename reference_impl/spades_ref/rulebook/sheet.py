"""A blank score sheet, with the columns and the rows that a ruleset needs."""

from spades_ref.rulebook.document import Piece, Section, Table, Text, number
from spades_ref.rulebook.wording import Wording

# By the number of sides: as many hands as fit one page, with two sides' tables abreast.
_HANDS = {2: 24, 3: 12, 4: 12, 5: 8, 6: 8}


def score_sheet(words: Wording) -> Section:
    rules = words.rules
    columns = {
        "hand": True,
        "bids" if rules.partners and rules["bidding.form"] != "side" else "bid": True,
        "tricks": True,
        "score": True,
        "bags": rules["bags.limit"] is not None,
        "sets": rules["end.sets"] is not None or rules["end.sets_in_a_row"] is not None,
        "total": True,
    }
    head = [words.say(f"sheet.{column}") for column, needed in columns.items() if needed]
    blank: list[Text] = [()] * (len(head) - 1)
    rows = [[number(hand + 1), *blank] for hand in range(rules["end.hands"] or _HANDS[rules.sides])]
    if rules["bidding.first_hand"] == "unbid":
        rows[0][1] = (Piece("—"),)
    tables = [Table(words.say("sheet.side", number=side + 1), head, rows) for side in range(rules.sides)]
    return Section("the-sheet", words.say("heading.sheet"), tables)
