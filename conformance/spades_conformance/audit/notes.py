"""The referee's notes on one game, each with its place in the file."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from spades_conformance.facts.base import Fact, Mismatch
from spades_conformance.facts.choices import Choice
from spades_conformance.referee.history import Violation
from spades_conformance.referee.notes import Notes
from spades_conformance.scenarios.story import Step, Story
from spades_ref import Ruleset
from spades_ref.records import HandRecord
from spades_ref.records.model import SheetStyle
from spades_ref.rules.scoring import SideScore

PART_HANDS = 20  # in each part of a long game, not counting its lead-in


class Where(NamedTuple):
    line: int = 0
    game: str = ""
    hand: int = 0
    trick: int = 0
    style: SheetStyle = SheetStyle()

    def in_file(self, file: str) -> str:
        parts = [f"{file}:{self.line}", self.game, f"hand {self.hand}" * bool(self.hand)]
        return ", ".join(filter(None, [*parts, f"trick {self.trick}" * bool(self.trick)]))


class Wrong(NamedTuple):
    where: Where
    violation: Violation
    remark: str = ""  # follows the situation in its finding
    side: int | None = None  # whose it is, where its fact does not say

    @property
    def key(self) -> tuple[Where, type[Fact], object, object]:
        """Return what identifies this thing in the record, whatever the ruleset that finds it wrong."""
        fact = self.violation.fact
        return self.where, type(fact), getattr(fact, "seat", None), getattr(fact, "side", None)


class Ending(NamedTuple):
    over: bool = False
    winner: int | None = None

    def in_words(self, rules: Ruleset, style: SheetStyle) -> str:
        if self.winner is None:
            return "the game is drawn" if self.over else ""
        return f"the game goes to {side_title(rules, style, self.winner)}"


def side_title(rules: Ruleset, style: SheetStyle, side: int) -> str:
    """Return what the sheet calls a side."""
    return style.names[side] if style.names else rules.side_name(side)


class Scored(NamedTuple):
    """One hand of the running score as the rules have it. The lists are by side."""

    where: Where
    sides: list[SideScore] | None  # None if the record does not say enough, or the hand was thrown in
    totals: list[int | None]
    bags: list[int | None]
    remark: str
    record: HandRecord
    ending: Ending
    written_ending: Ending  # by the record's own totals


class PlacedNotes(Notes):
    """Notes that say where each violation is. Only `thorough` ones hear of cards rightly played."""

    def __init__(self, rules: Ruleset, unchecked: Mapping[str, str], thorough: bool) -> None:
        super().__init__(rules, unchecked)
        self.thorough = thorough
        self.at = Where()
        self.places: list[Where] = []  # one for each violation
        self.remarks: dict[int, str] = {}  # by the place of a violation
        self.sides: dict[int, int] = {}  # whose a violation is, where its fact does not say
        self.asides: set[str] = set()  # for the report's notes
        self.echoes: list[Fact] = []  # wrong only because of what is already noted
        self.running: list[Scored] | None = None  # kept for a score sheet

    @property
    def wrong(self) -> list[Wrong]:
        pairs = enumerate(zip(self.places, self.violations))
        return [Wrong(*pair, self.remarks.get(place, ""), self.sides.get(place)) for place, pair in pairs]

    @property
    def facts(self) -> list[Fact]:
        return [*(each.fact for each in self.violations), *self.echoes, *(fact for fact, _ in self.right)]

    def accuse(self, violation: Violation) -> None:
        super().accuse(violation)
        self.places.append(self.at)

    def acquit(self, clause: str) -> None:
        """Take a clause out of the suspects of the last violation, unless it is the only one."""
        last = self.violations[-1]
        involved, decided = (
            tuple([each for each in named if each != clause]) for named in last.judgment[1:3]
        )
        self.violations[-1] = Violation(
            last.fact, last.judgment._replace(involved=involved or last.judgment.involved, decided=decided)
        )

    def move_to(self, hand: HandRecord, field: str) -> None:
        line, at = hand.line(field), self.at
        if line != at.line or at.trick:
            self.at = at._replace(line=line, trick=0)

    def move_to_trick(self, hand: HandRecord, number: int) -> None:
        self.at = self.at._replace(line=hand.plays[number - 1].line or hand.line("plays"), trick=number)

    def chose(self, choice: Choice) -> bool:
        """Judge a move and return whether it was legal. A legal one shows the clauses that barred others."""
        right = self.add(choice)
        if right and self.thorough:
            self.credits.update(filter(None, choice.refusals(self.rules).values()))
        return right

    def misfit(self, clause: str, situation: str, expected: str, got: str, story: Story = ()) -> None:
        """Note what is wrong under any ruleset. With no `story`, its scenario only plays a hand."""
        self.add(Mismatch((clause,), situation, expected, got, story or (Step("play_out"), Step("kept"))))

    def forget_after(self, count: int) -> None:
        del self.violations[count:], self.places[count:]


class Episode(NamedTuple):
    """A game, or another part of a file that is judged by itself, and again under other rules."""

    rules: Ruleset
    size: int  # in hands, or the like in effort
    judge: Callable[[PlacedNotes], None]
    unchecked: Mapping[str, str] = {}
    parts: Sequence["Episode"] = ()  # of a game that is too long to judge under many rulesets

    def part_with(self, hand: int) -> "Episode":
        """Return the part that holds the hand of this number, or the whole if it has no parts."""
        return self.parts[(hand - 1) // PART_HANDS] if self.parts else self

    def under(self, rules: Ruleset, thorough: bool = False) -> PlacedNotes:
        notes = PlacedNotes(rules, self.unchecked, thorough)
        self.judge(notes)
        return notes
