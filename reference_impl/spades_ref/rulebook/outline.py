"""What a rulebook, a rule card and a score sheet say. Each gives one way to play."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from spades_ref.rulebook import event_examples, examples, score_examples, stages, table_examples
from spades_ref.rulebook.document import (
    Block,
    BookSentence,
    Bullets,
    Document,
    Form,
    Heading,
    Paragraph,
    Section,
    bare,
    typed,
)
from spades_ref.rulebook.numbering import CLAUSE_ORDER, OUTLINE, rule_numbers
from spades_ref.rulebook.sheet import score_sheet
from spades_ref.rulebook.wording import Language, Wording, changed_clauses
from spades_ref.ruleset_files.loading import is_shipped, load_ruleset
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.ruleset import Ruleset

_EXAMPLES: dict[str, Callable[[Wording], Iterable[Block]]] = {
    "=trumps": examples.trump_order,
    "=tricks": examples.tricks,
    "=lowest_clubs": examples.lowest_clubs,
    "=first_trick_spade": examples.first_trick_spade,
    "=redeal": table_examples.redeal,
    "=kitty": table_examples.kitty,
    "=blind_range": table_examples.blind_range,
    "=second_blind_nil": table_examples.second_blind_nil,
    "=exchange": table_examples.exchange,
    "=contracts": score_examples.contracts,
    "=big_bids": score_examples.big_bids,
    "=boston": score_examples.boston,
    "=blind_bids": score_examples.blind_bids,
    "=bags": score_examples.bag_penalty,
    "=nils": score_examples.nils,
    "=scores": score_examples.score_table,
    "=offences": event_examples.offences,
    "=first_hand": event_examples.first_hand,
    "=clock": event_examples.clock,
}
# What nobody who has played a hand needs to look up.
_NOT_IN_SUMMARY = {"own-card", "bid-once", "thirteen-tricks", "game-over"}
_SUMMARY_SECTIONS = ("deal", "bidding", "play", "scoring", "winning")


def rulebook(rules: Ruleset, language: Language, form: Form = "book") -> Document:
    """Return the whole book, its one-page `summary`, or the score `sheet` alone.

    Each open point is told at its first value.
    """
    builder = _SectionBuilder(Wording(rules, language))
    words = builder.words
    if form == "book":
        sections = [*builder.differences(), *builder.chapters(), *builder.appendices(), score_sheet(words)]
        footer = words.say("source", source=typed(rules.source)) if rules.source else ()
    elif form == "summary":
        sections = [*builder.summary(), *builder.notes()]
        footer = words.say("card_footer", base=language.name(builder.base), has_marks=bool(builder.changed))
    else:
        sections, footer = [score_sheet(words)], ()
    # A shipped description is in English alone, and says nothing of what was set on top.
    is_described = rules.description and not is_shipped(rules) and form == "book"
    return Document(
        form=form,
        language=language.code,
        direction=language.locale.text_direction,
        title=words.say(f"title.{form}"),
        name=language.name(rules),
        description=words.written(rules.description) if is_described else (),
        sections=sections,
        footer=footer,
    )


class _SectionBuilder:
    def __init__(self, words: Wording) -> None:
        self.words = words
        self.rules = rules = words.rules
        self.numbers = rule_numbers(rules)
        # In the table's words, so that another word for a trick is not marked as another rule.
        self.base = replace(rules.parent or load_ruleset(), words=rules.words)
        self.changed = changed_clauses(words, self.base)
        self.marked = {*self.changed, *self._reworded()} if self.changed else set()

    def _reworded(self) -> Iterator[str]:
        """Yield the clauses that a change reaches. Saying "player" for "side" is no change."""
        seating = {name: self.rules[name] for name in ("table.players", "table.sides")}
        before = [Wording(base, self.words.language) for base in (self.base, self.base.varied(seating))]
        for name, clause in clauses().items():
            told_anew = self.words.clause(name) not in [words.clause(name) for words in before]
            if told_anew or clause.text(self.rules) != clause.text(self.base):
                yield name

    def differences(self) -> Iterator[Section]:
        if self.changed:
            changes = [self._repeat(name) for name in CLAUSE_ORDER if name in self.changed]
            title = self.words.say("heading.differences", base=self.words.language.name(self.base))
            yield Section("the-differences", title, [self._paragraph(["+differences"]), Bullets(changes)])

    def chapters(self) -> Iterator[Section]:
        for name, lines in OUTLINE.items():
            blocks = [block for line in lines for block in self._blocks(line)]
            after = [*blocks[1:], Heading(())]
            filled = [block for block, then in zip(blocks, after) if {type(block), type(then)} != {Heading}]
            yield self._section(name, filled)

    def appendices(self) -> Iterator[Section]:
        words = self.words
        if self.rules.stages:
            yield self._section("stages", stages.in_full(words))
        yield from self.notes()
        entries = [*filter(None, map(words.render, words.language.book["glossary"]))]
        if words.own_words:
            entries.sort(key=bare)
        yield self._section("glossary", [Bullets([BookSentence(entry) for entry in entries])])

    def notes(self) -> Iterator[Section]:
        """Yield the table's notes, which are numbered on from its other rules."""
        numbered = enumerate(filter(None, self.rules.notes), max(self.numbers.values()) + 1)
        if notes := [Paragraph([BookSentence(self.words.written(note))], place) for place, note in numbered]:
            yield self._section("notes", notes)

    def summary(self) -> Iterator[Section]:
        told = self.numbers.keys() - _NOT_IN_SUMMARY
        for name in _SUMMARY_SECTIONS:
            lines = ([clause for clause in line.split() if clause in told] for line in OUTLINE[name])
            yield self._section(name, map(self._paragraph, filter(None, lines)))
        if self.rules.stages:
            yield self._section("stages", stages.in_brief(self.words))

    def _section(self, name: str, blocks: Iterable[Block]) -> Section:
        # The prefix keeps a section's anchor apart from a clause's.
        return Section(f"the-{name}", self.words.say(f"heading.{name}"), list(blocks))

    def _blocks(self, line: str) -> Iterator[Block]:
        if line in _EXAMPLES:
            yield from _EXAMPLES[line](self.words)
        elif line.startswith("#"):
            yield Heading(self.words.say(f"heading.{line[1:]}"))
        elif (paragraph := self._paragraph(line.split())).sentences:
            yield paragraph

    def _paragraph(self, names: list[str]) -> Paragraph:
        sentences, number = [], None
        for name in names:
            if name in self.numbers:
                sentences.append(BookSentence(self.words.clause(name), name, differs=name in self.marked))
                number = self.numbers[name]
            elif name.startswith("+") and (text := self.words.say(name[1:])):
                sentences.append(BookSentence(text))
        return Paragraph(sentences, number)

    def _repeat(self, clause: str) -> BookSentence:
        if clause not in self.numbers:
            return BookSentence(self.words.clause(clause))
        cited = self.words.say("rule", number=self.numbers[clause])
        return BookSentence(self.words.clause(clause), link=clause, link_text=cited)
