"""What a rulebook says, and in which order. The order is the same in every language."""

from collections.abc import Callable, Iterable, Iterator

from spades_ref.rulebook import event_examples, examples, score_examples, stages
from spades_ref.rulebook.document import (
    Block,
    BookSentence,
    Bullets,
    Document,
    Heading,
    Paragraph,
    Section,
    Text,
    typed,
)
from spades_ref.rulebook.sheet import score_sheet
from spades_ref.rulebook.wording import Language, Wording, changed_clauses
from spades_ref.ruleset_files.loading import load_ruleset, shipped_rulesets
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.ruleset import Ruleset

# One line to a paragraph: clauses by id, "+" a passage, "#" a heading, and "=" a worked example.
_OUTLINE = {
    "aim": ["+aim", "+goal"],
    "deal": [
        "partners",
        "deck top-trumps",
        "=trumps",
        "+first_dealer deal",
        "draw",
        "kitty",
        "redeal dealer-rotates",
    ],
    "bidding": [
        "unbid-hand",
        "+bidding bid-order bid-once",
        "bid-mode bid-range",
        "contract contract-min contract-cap",
        "total-not-all total-min",
        "blind-bid",
        "blind-nil",
        "nil-exchange",
        "+bidding_hint",
    ],
    "play": [
        "+leading first-lead turn-order",
        "lowest-clubs",
        "#legal",
        "own-card follow-suit void first-trick-trump",
        "must-beat must-trump",
        "spade-lead spades-broken only-spades spades-free",
        "#trick",
        "trump-wins led-suit-wins duplicate-cards",
        "=tricks",
        "winner-leads thirteen-tricks",
    ],
    "scoring": [
        "running-total",
        "#contracts",
        "contract-made overtricks",
        "contract-set overtrick-limit",
        "=contracts",
        "big-bid",
        "=big_bids",
        "boston",
        "=boston",
        "=blind_bids",
        "#bags",
        "bag-penalty bags-carry bags-paid",
        "=bags",
        "#nil",
        "nil-made nil-failed nil-sets",
        "nil-partner nil-bags both-nil",
        "=nils",
        "#penalties",
        "penalty",
        "=offences",
        "#scores",
        "=scores",
    ],
    "winning": [
        "target floor hand-limit",
        "set-limit",
        "sets-in-a-row",
        "first-hand-min",
        "=first_hand",
        "time-limit",
        "=clock",
        "higher-wins tie game-over",
    ],
    "conduct": ["fair-deal fresh-start refusal", "hidden-cards fair-player"],
}
_CLAUSE_ORDER = [
    name for lines in _OUTLINE.values() for line in lines for name in line.split() if name in clauses()
]
_EXAMPLES: dict[str, Callable[[Wording], Iterable[Block]]] = {
    "=trumps": examples.trump_order,
    "=tricks": examples.tricks,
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
_NOT_IN_SUMMARY = {"own-card", "bid-once", "thirteen-tricks", "running-total", "game-over"}
_SUMMARY_SECTIONS = ("deal", "bidding", "play", "scoring", "winning")


def rulebook(rules: Ruleset, language: Language, form: str = "book") -> Document:
    """Return the whole book, its one-page `summary`, or the score `sheet` alone."""
    builder = _SectionBuilder(Wording(rules, language))
    words, shipped = builder.words, _is_shipped(rules)
    if form == "book":
        sections = [*builder.differences(), *builder.chapters(), *builder.appendices(), score_sheet(words)]
        footer = words.say("source", source=typed(rules.source)) if rules.source else ()
    elif form == "summary":
        sections = [*builder.summary(), *builder.notes()]
        footer = words.say("marks", base=_name(builder.base, language)) if builder.changed else ()
    else:
        sections, footer = [score_sheet(words)], ()
    return Document(
        form=form,
        language=language.code,
        direction=language.locale.text_direction,
        title=words.say(f"title.{form}"),
        name=_name(rules, language),
        # A shipped description is in English alone, and says nothing of what was set on top.
        description=typed(rules.description) if rules.description and not shipped and form == "book" else (),
        sections=sections,
        footer=footer,
    )


def _is_shipped(rules: Ruleset) -> bool:
    return rules.name in shipped_rulesets() and rules.description == load_ruleset(rules.name).description


def _name(rules: Ruleset, language: Language) -> Text:
    return typed(language.words["rulesets"].get(rules.name, rules.name) if _is_shipped(rules) else rules.name)


class _SectionBuilder:
    def __init__(self, words: Wording) -> None:
        self.words = words
        self.rules = rules = words.rules
        self.base = base = rules.parent or load_ruleset()
        self.changed = changed_clauses(words, base)
        self.marked = {*self.changed, *self._reworded()} if self.changed else set()
        self.open: list[tuple[str, list[Text]]] = list(words.open_points())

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
            changes = [
                self._repeat(name, self.words.clause(name)) for name in _CLAUSE_ORDER if name in self.changed
            ]
            title = self.words.say("heading.differences", base=_name(self.base, self.words.language))
            yield Section("the-differences", title, [self._paragraph("+differences"), Bullets(changes)])

    def chapters(self) -> Iterator[Section]:
        for name, lines in _OUTLINE.items():
            blocks = [block for line in lines for block in self._blocks(line)]
            after = [*blocks[1:], Heading(())]
            filled = [block for block, then in zip(blocks, after) if {type(block), type(then)} != {Heading}]
            yield self._section(name, filled)

    def appendices(self) -> Iterator[Section]:
        words = self.words
        if self.rules.stages:
            yield self._section("stages", stages.in_full(words, _CLAUSE_ORDER))
        yield from self.notes()
        if self.open:
            points = [self._repeat(clause, words.either(readings)) for clause, readings in self.open]
            yield self._section("open", [self._paragraph("+open"), Bullets(points)])
        entries = filter(None, map(words.render, words.language.book["glossary"]))
        yield self._section("glossary", [Bullets([BookSentence(entry) for entry in entries])])

    def notes(self) -> Iterator[Section]:
        if notes := [BookSentence(typed(note)) for note in self.rules.notes if note]:
            yield self._section("notes", [Bullets(notes)])

    def summary(self) -> Iterator[Section]:
        for name in _SUMMARY_SECTIONS:
            paragraphs = [
                [
                    BookSentence(self.words.clause(clause), anchor=clause, differs=clause in self.marked)
                    for clause in line.split()
                    if self._in_force(clause) and clause not in _NOT_IN_SUMMARY
                ]
                for line in _OUTLINE[name]
            ]
            yield self._section(name, [Paragraph(sentences) for sentences in paragraphs if sentences])
        if self.rules.stages:
            yield self._section("stages", stages.in_brief(self.words, _CLAUSE_ORDER))

    def _section(self, name: str, blocks: Iterable[Block]) -> Section:
        # The prefix keeps a section's anchor apart from a clause's.
        return Section(f"the-{name}", self.words.say(f"heading.{name}"), list(blocks))

    def _blocks(self, line: str) -> Iterator[Block]:
        if line in _EXAMPLES:
            yield from _EXAMPLES[line](self.words)
        elif line.startswith("#"):
            yield Heading(self.words.say(f"heading.{line[1:]}"))
        elif (paragraph := self._paragraph(line)).sentences:
            yield paragraph

    def _paragraph(self, line: str) -> Paragraph:
        sentences = []
        for name in line.split():
            if self._in_force(name):
                is_open = any(name == clause for clause, _ in self.open)
                sentences.append(
                    BookSentence(self.words.clause(name), name, "", name in self.marked, is_open)
                )
            elif name.startswith("+") and (text := self.words.say(name[1:])):
                sentences.append(BookSentence(text))
        return Paragraph(sentences)

    def _repeat(self, clause: str, text: Text) -> BookSentence:
        return BookSentence(text, link=clause if self._in_force(clause) else "")

    def _in_force(self, name: str) -> bool:
        return name in clauses() and clauses()[name].in_force(self.rules)
